import { zlibSync } from "fflate";
import { implode } from "node-pkware/simple";
import { decompressSector } from "../../../host-ts/io/archive/compression/decompress.ts";
import { CorruptStream } from "../../../host-ts/io/archive/compression/stream.ts";
import { type MpqArchive, openArchive, openNestedArchive } from "../../../host-ts/io/archive/mpq-archive.ts";
import { BLOCK_TABLE_KEY, decrypt, encrypt, HASH_TABLE_KEY } from "../../../host-ts/io/archive/mpq-crypto.ts";
import { findHeaders } from "../../../host-ts/io/archive/mpq-header.ts";
import { writeArchive } from "../../../host-ts/io/archive/mpq-writer.ts";
import { describeStorage } from "../../../host-ts/io/archive/storage.ts";
import { memorySource } from "../../../host-ts/io/bytes/byte-source.ts";
import { InputError } from "../../../host-ts/io/bytes/input-error.ts";
import { corpusSeeds, type FuzzTarget, type SeedFile } from "../target.ts";

const lines = Array.from(
  { length: 16 },
  (_, at) => `unit ${at * at} walks to ${at % 7}${"!".repeat(at % 9)}\n`,
);
const TEXT = new TextEncoder().encode(lines.join(""));
/** `TEXT` as the standard bzip2 and LZMA encoders pack it. We have no encoder for either. */
const BZIP2_TEXT =
  "QlpoOTFBWSZTWRs9TlgAAKNZgHwQYAB/YCAtjoAgAJUGp6BIGg9QACqnqJqaZAAM1MxbjrYyvJW/DO33aJKRSIiIkJTYMNt9" +
  "JlC7K7Oy3gCTSDQCCNSAGrD3LVlSQhVnrStKLSsLzOMpkjW2lqVl5wtgNw3D8GA8BgMBqGAgfxdyRThQkBs9Tlg=";
const LZMA_TEXT =
  "AF0AAIAA//////////8AOpuJYkEtTi+zWhxNUmda5m5EhYoNfaafYisiGAdJCRtgH7A5IZBULanZkkctcwfFGXm7zxs7kcod" +
  "aO+3fm9TDCXlTopVI2UP2Y9gcwVwAGJVzovK9LdEGKMy/wMpDj3c+Z7+/V0UXxutMCL+UeN//5yn+SA=";
const NESTED = "inner.mpq";

function archiveSeeds(): SeedFile[] {
  const inner = writeArchive(new Map([["war3map.j", TEXT]]));
  const members = new Map([
    ["Units\\text.txt", TEXT],
    ["two-sectors.bin", new Uint8Array(70_000)],
    [NESTED, inner],
  ]);
  return [
    { name: "inner.mpq", bytes: inner },
    { name: "outer.w3x", bytes: writeArchive(members, { prefix: new TextEncoder().encode("HM3W") }) },
    ...corpusSeeds("archives", /\.mpq$/),
  ];
}

async function readEverything(archive: MpqArchive): Promise<void> {
  const names = await archive.list();
  archive.countOthers(names);
  for (const name of names) {
    const member = await archive.slices(name);
    if (!member) throw new Error(`${name} is listed but absent`);
    await describeStorage(member);
    const { length } = await member.read(0, member.size);
    if (length !== member.size) throw new Error(`${name} has ${length} of its ${member.size} bytes`);
  }
  await (await openNestedArchive(archive, NESTED))?.list();
}

async function parseArchive(bytes: Uint8Array, file: string): Promise<void> {
  await readEverything(await openArchive(memorySource(file, bytes)));
}

/** One changed byte scrambles the rest of an enciphered table, so single fields are mutated in the clear. */
async function recipherTables(bytes: Uint8Array, cipher: typeof encrypt): Promise<Uint8Array> {
  const copy = new Uint8Array(bytes);
  const first = await findHeaders(memorySource("", bytes)).next();
  if (first.done) return copy;
  const tables = [
    [first.value.hashTable, HASH_TABLE_KEY],
    [first.value.blockTable, BLOCK_TABLE_KEY],
  ] as const;
  for (const [{ position, storedBytes }, key] of tables) {
    const table = copy.subarray(position, position + storedBytes);
    table.set(cipher(table, key));
  }
  return copy;
}

/** Mutates the stream alone, so that every case reaches the decompressor. */
function compression(name: string, flags: number, streams: () => Uint8Array[]): FuzzTarget {
  return {
    format: `mpq-${name}`,
    seeds: () => streams().map((bytes, index) => ({ name: `${name}-${index}`, bytes })),
    parse(bytes, file) {
      const sector = new Uint8Array(bytes.length + 1).fill(flags);
      sector.set(bytes, 1);
      try {
        decompressSector(sector, new Uint8Array(TEXT.length));
      } catch (error) {
        throw error instanceof CorruptStream ? new InputError(file, error.message) : error;
      }
    },
  };
}

const imploded = (mode: "ascii" | "binary") => new Uint8Array(implode(TEXT.slice().buffer, mode, "small"));
const fromBase64 = (text: string) => new Uint8Array(Buffer.from(text, "base64"));
/** Almost any bytes are a Huffman or an ADPCM stream, after the right first ones. */
const startingWith = (...header: number[]) => Uint8Array.of(...header, ...TEXT, ...TEXT, ...TEXT);
const sparseText = () =>
  Uint8Array.of(0, 0, 1, TEXT.length - 256, 0xff, ...TEXT.subarray(0, 128), 0x7f, 0x7f);

export const targets: FuzzTarget[] = [
  { format: "mpq", seeds: archiveSeeds, parse: parseArchive },
  {
    format: "mpq-tables",
    seeds: () =>
      Promise.all(
        archiveSeeds().map(async ({ name, bytes }) => ({
          name,
          bytes: await recipherTables(bytes, decrypt),
        })),
      ),
    parse: async (bytes, file) => parseArchive(await recipherTables(bytes, encrypt), file),
  },
  compression("zlib", 0x02, () => [zlibSync(TEXT), zlibSync(TEXT, { level: 0 })]),
  compression("pkware", 0x08, () => [imploded("ascii"), imploded("binary")]),
  compression("bzip2", 0x10, () => [fromBase64(BZIP2_TEXT)]),
  compression("lzma", 0x12, () => [fromBase64(LZMA_TEXT)]),
  compression("huffman", 0x01, () => [0, 1, 2, 3, 4, 5, 6, 7, 8].map((kind) => startingWith(kind))),
  compression("adpcm", 0x80, () => [startingWith(0, 4)]),
  compression("sparse", 0x20, () => [sparseText()]),
];
