import type { ByteSource } from "../../io/bytes/byte-source.ts";
import { InputError } from "../../io/bytes/input-error.ts";
import type { Folder } from "../../io/files/folder.ts";
import { FILES_ADDRESS, LISTING_ADDRESS, type ServedListing } from "../../io/files/served-install.ts";

const LOOPBACK_NAMES = ["127.0.0.1", "localhost", "[::1]"];
const PARTIAL_CONTENT = 206;

/** The folder of `warflow play --data`. Undefined without one, and on any other server. */
export async function findServedFolder(): Promise<Folder | undefined> {
  if (!LOOPBACK_NAMES.includes(location.hostname)) return undefined;
  const response = await fetch(LISTING_ADDRESS).catch(() => undefined);
  // Other servers answer an unknown address with an error or with the page itself.
  if (!response?.ok || response.headers.get("Content-Type") !== "application/json") return undefined;
  const listing: ServedListing | null = await response.json();
  if (!listing) return undefined;
  const sizes = new Map(listing.files);
  return {
    name: listing.name,
    paths: [...sizes.keys()],
    open: async (path) => servedSource(`${listing.name}/${path}`, path, sizes.get(path) ?? 0),
  };
}

function servedSource(name: string, path: string, size: number): ByteSource {
  const address = FILES_ADDRESS + path.split("/").map(encodeURIComponent).join("/");

  async function fetchRange(start: number, end: number): Promise<Uint8Array> {
    // Without "no-store" the browser's cache makes requests for one address wait for each other.
    const response = await fetch(address, {
      cache: "no-store",
      headers: { Range: `bytes=${start}-${end - 1}` },
    });
    if (response.status !== PARTIAL_CONTENT) {
      throw new InputError(name, `the local server answered with status ${response.status}`, start);
    }
    return new Uint8Array(await response.arrayBuffer());
  }

  return {
    name,
    size,
    async read(offset, length) {
      const end = Math.min(offset + length, size);
      if (end <= offset) return new Uint8Array(0);
      return fetchRange(offset, end).catch((error: unknown) => {
        if (!(error instanceof TypeError)) throw error;
        throw new InputError(name, "the local server does not answer; is `warflow play` still running?");
      });
    },
  };
}
