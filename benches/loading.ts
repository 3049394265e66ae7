// How fast maps open, beside mdx-m3-viewer, and how little of a large archive a mount reads.
// `npm run bench:loading [-- FOLDER]`, where the folder holds maps. See docs/archives.md.
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { diskFolder, fileSource } from "../host-ts/cli/files/disk.ts";
import { openArchive } from "../host-ts/io/archive/mpq-archive.ts";
import { writeArchive } from "../host-ts/io/archive/mpq-writer.ts";
import type { ByteSource } from "../host-ts/io/bytes/byte-source.ts";
import { mountInstall } from "../host-ts/io/files/install.ts";
import { loadMapInfo } from "../host-ts/io/map/load-map.ts";
import { CORPUS_FOLDER } from "./corpus.ts";

const WARM_UP_ROUNDS = 5;
/** The smallest maps open in a tenth of a millisecond, where fewer rounds would measure mostly noise. */
const ROUNDS = 101;
const MEMBER_COUNT = 20_000;
const ARCHIVE_BYTES = 500e6;
const MOST_MOUNT_BYTES = 5e6;

interface ViewerMap {
  load(bytes: Uint8Array, readonly: boolean): void;
  getMapInformation(): { name: string; author: string; description: string; players: { name: string }[] };
  readStringTable(): { getString(reference: string): string | undefined } | undefined;
}

const viewer: { default: new () => ViewerMap } = createRequire(import.meta.url)(
  "mdx-m3-viewer/dist/cjs/parsers/w3x/map.js",
);

const isReference = (text: string) => text.startsWith("TRIGSTR_");

// Both start from a path and end with the map's info, with the texts that a list of maps shows resolved.
async function openWithWarflow(path: string): Promise<string> {
  return (await loadMapInfo(await openArchive(await fileSource(path)), () => {})).name;
}

async function openWithViewer(path: string): Promise<string> {
  const map = new viewer.default();
  const file = readFileSync(path);
  map.load(new Uint8Array(file.buffer, file.byteOffset, file.length), true);
  const info = map.getMapInformation();
  const texts = [info.name, info.author, info.description, ...info.players.map((player) => player.name)];
  const strings = texts.some(isReference) ? map.readStringTable() : undefined;
  return texts.map((text) => (isReference(text) && strings?.getString(text)) || text)[0];
}

/** Milliseconds, or NaN where it fails. */
async function time(open: (path: string) => Promise<string>, path: string): Promise<number> {
  const start = performance.now();
  return open(path).then(
    () => performance.now() - start,
    () => Number.NaN,
  );
}

function median(times: readonly number[]): number {
  return times.slice(WARM_UP_ROUNDS).sort((a, b) => a - b)[ROUNDS >> 1];
}

async function compareOpening(folder: string): Promise<boolean> {
  const names = readdirSync(folder).filter((name) => /\.w3[mx]$/i.test(name));
  const maps = names.map((name) => ({ name, ourTimes: [] as number[], theirTimes: [] as number[] }));
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const { name, ourTimes, theirTimes } of maps) {
      const turns = [
        async () => ourTimes.push(await time(openWithWarflow, join(folder, name))),
        async () => theirTimes.push(await time(openWithViewer, join(folder, name))),
      ];
      for (const turn of round % 2 ? turns.reverse() : turns) await turn();
    }
  }
  const rows = maps.map((map) => ({
    name: map.name,
    ours: median(map.ourTimes),
    theirs: median(map.theirTimes),
  }));
  const cell = (ms: number) => (Number.isNaN(ms) ? "fails" : ms.toFixed(3)).padStart(15);
  console.log(
    `${`Median ms of ${ROUNDS}`.padEnd(40)}${"Warflow".padStart(15)}${"mdx-m3-viewer".padStart(15)}`,
  );
  for (const { name, ours, theirs } of rows) console.log(name.padEnd(40) + cell(ours) + cell(theirs));
  const both = rows.filter((row) => !Number.isNaN(row.ours + row.theirs));
  const total = (side: "ours" | "theirs") => cell(both.reduce((sum, row) => sum + row[side], 0));
  console.log(`The ${both.length} that both open`.padEnd(40) + total("ours") + total("theirs"));
  const lost = rows.filter((row) => Number.isNaN(row.ours) || row.ours > row.theirs);
  console.log(`Slower or failed on ${lost.length} of ${rows.length}.`, ...lost.map((row) => row.name));
  return lost.length === 0;
}

/** Packing half a gigabyte would take minutes, so one-byte members are followed by a hole of that size. */
function writeLargeArchive(path: string): void {
  const names = Array.from(
    { length: MEMBER_COUNT },
    (_, index) => `Units\\Set${index % 97}\\Model${index}.mdx`,
  );
  const small = writeArchive(new Map(names.map((name) => [name, Uint8Array.of(1)])));
  const header = new Uint32Array(small.buffer, 0, 8);
  const tablesOffset = header[4];
  for (const field of [2, 4, 5]) header[field] += ARCHIVE_BYTES;
  writeFileSync(path, small.subarray(0, tablesOffset));
  truncateSync(path, tablesOffset + ARCHIVE_BYTES);
  writeFileSync(path, small.subarray(tablesOffset), { flag: "a" });
}

async function measureMount(): Promise<boolean> {
  const root = mkdtempSync(join(tmpdir(), "warflow-bench-"));
  try {
    writeLargeArchive(join(root, "War3.mpq"));
    const folder = diskFolder(root);
    let bytesRead = 0;
    async function open(path: string): Promise<ByteSource> {
      const source = await folder.open(path);
      async function read(offset: number, length: number): Promise<Uint8Array> {
        const bytes = await source.read(offset, length);
        bytesRead += bytes.length;
        return bytes;
      }
      return { ...source, read };
    }
    const start = performance.now();
    const { layers } = await mountInstall({ ...folder, open }, console.error);
    const member = await layers[0].read("units/set5/model5.mdx");
    const cost = `${(bytesRead / 1e6).toFixed(2)} MB in ${(performance.now() - start).toFixed(1)} ms`;
    console.log(`Mounting ${ARCHIVE_BYTES / 1e6} MB with ${MEMBER_COUNT} members and reading one: ${cost}`);
    return member?.[0] === 1 && bytesRead < MOST_MOUNT_BYTES;
  } finally {
    rmSync(root, { recursive: true });
  }
}

const mapsFolder = process.argv[2] ?? join(CORPUS_FOLDER, "maps");
const hasMaps = existsSync(mapsFolder);
if (!hasMaps) console.error("Name a folder of maps, or set WARFLOW_CORPUS.");
const results = [hasMaps && (await compareOpening(mapsFolder)), await measureMount()];
process.exitCode = results.every(Boolean) ? 0 : 1;
