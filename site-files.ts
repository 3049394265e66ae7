// What the site serves besides its pages and scripts: the core, and the pack in pieces. `build.ts` makes both first.
import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { type Plugin, transformWithOxc } from "vite";
import { openArchive } from "./host-ts/io/archive/mpq-archive.ts";
import { memorySource } from "./host-ts/io/bytes/byte-source.ts";
import { cutIntoPieces, PACK_FOLDER, PACK_LIST, type PieceList } from "./host-ts/io/files/pieces.ts";

const ASSETS = new URL("dist/assets/", import.meta.url);
const OFFLINE_SOURCE = new URL("host-ts/app/offline/worker.ts", import.meta.url);
const OFFLINE_WORKER = "offline.js";
const PACK = "warflow.mpq";
/** Smaller pieces cost more requests, and larger ones more bytes that nobody asked for. */
const LEAST_PIECE_BYTES = 12 * 1024;
const NAME_DIGITS = 12;

async function packInPieces(): Promise<Map<string, Uint8Array>> {
  const bytes = await readFile(new URL(PACK, ASSETS));
  const archive = await openArchive(memorySource(PACK, bytes));
  const members = await Promise.all((await archive.list()).map((name) => archive.slices(name)));
  const offsets = members.flatMap((member) => member?.block.position ?? []);
  const named = cutIntoPieces(bytes, [...offsets, archive.header.hashTable.position], LEAST_PIECE_BYTES).map(
    (piece) =>
      [`${createHash("sha256").update(piece).digest("hex").slice(0, NAME_DIGITS)}.bin`, piece] as const,
  );
  const list: PieceList = named.map(([name, piece]) => [name, piece.length]);
  const files = new Map(named.map(([name, piece]) => [PACK_FOLDER + name, piece]));
  return files.set(PACK_LIST, new TextEncoder().encode(JSON.stringify(list)));
}

async function readSiteFiles(): Promise<Map<string, Uint8Array>> {
  const files = await packInPieces();
  for (const name of await readdir(ASSETS)) {
    if (name.endsWith(".wasm")) files.set(name, await readFile(new URL(name, ASSETS)));
  }
  return files;
}

/** The service worker, with the list of the site's files before it. Any change to them changes it, so browsers fetch it anew. */
async function offlineWorker(site: ReadonlyMap<string, string | Uint8Array>): Promise<Uint8Array> {
  const names = [...site.keys()].sort();
  const hash = createHash("sha256");
  for (const name of names) hash.update(name).update(site.get(name) ?? "");
  const isPiece = (name: string) => name.startsWith(PACK_FOLDER) && name !== PACK_LIST;
  const list = {
    version: hash.digest("hex").slice(0, NAME_DIGITS),
    shell: names.filter((name) => !isPiece(name)),
    pieces: names.filter(isPiece),
  };
  const { code } = await transformWithOxc(await readFile(OFFLINE_SOURCE, "utf8"), OFFLINE_SOURCE.pathname);
  return new TextEncoder().encode(`const SITE = ${JSON.stringify(list)};\n${code}`);
}

export const siteFiles: Plugin = {
  name: "site-files",
  // Last, so that the pages are in the bundle by then.
  enforce: "post",
  async generateBundle(_, bundle) {
    const files = await readSiteFiles();
    const built = Object.entries(bundle).map(
      ([name, file]) => [name, file.type === "chunk" ? file.code : file.source] as const,
    );
    files.set(OFFLINE_WORKER, await offlineWorker(new Map([...built, ...files])));
    for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
  },
  async configureServer(server) {
    const files = await readSiteFiles();
    server.middlewares.use((request, response, next) => {
      const name = request.url?.slice(1) ?? "";
      if (!files.has(name)) return next();
      if (name.endsWith(".wasm")) response.setHeader("Content-Type", "application/wasm");
      response.end(files.get(name));
    });
  },
};
