import { type MpqArchive, openArchive } from "../io/archive/mpq-archive.ts";
import { InputError } from "../io/bytes/input-error.ts";
import { PACK_FOLDER, PACK_LIST, type PieceList, piecedSource } from "../io/files/pieces.ts";
import { download } from "./browser/download.ts";

const PACK_NAME = "The built-in pack";
/** Art is fetched in mid-match, when a moment without the network should not cost a unit its model. */
const RETRY_DELAYS_MS = [300, 2000];

async function downloadPatiently(address: URL): Promise<Uint8Array> {
  for (const delayMs of RETRY_DELAYS_MS) {
    try {
      return await download(address.href, PACK_NAME);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, delayMs));
    }
  }
  return download(address.href, PACK_NAME);
}

function parseList(bytes: Uint8Array): PieceList {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    // Some hosts answer any address with their front page.
    throw new InputError(PACK_NAME, `${PACK_LIST} is not a list of its pieces`);
  }
}

/** Only the archive's tables are fetched now, and each member when it is first read. */
export async function openPack(siteUrl: string): Promise<MpqArchive> {
  const list = parseList(await download(new URL(PACK_LIST, siteUrl).href, PACK_NAME));
  const fetchPiece = (piece: string) => downloadPatiently(new URL(PACK_FOLDER + piece, siteUrl));
  return openArchive(piecedSource(PACK_NAME, list, fetchPiece));
}
