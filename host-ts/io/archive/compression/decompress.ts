// A compressed sector starts with a byte of flags, one for each method that was applied.
import { decodeMonoAdpcm, decodeStereoAdpcm } from "./adpcm.ts";
import { decodeBzip2 } from "./bzip2.ts";
import { decodeHuffman } from "./huffman.ts";
import { decodeLzma } from "./lzma.ts";
import { explode } from "./pkware.ts";
import { expandSparse } from "./sparse.ts";
import { CorruptStream, type Decompressor } from "./stream.ts";
import { inflate } from "./zlib.ts";

export const ZLIB = 0x02;

interface Method {
  readonly flag: number;
  readonly name: string;
  readonly decompress: Decompressor;
  /**
   * Whether a sector that comes out short is padded with zeros, as the game does, and not refused.
   * True where a checksum vouches for it, and for sound, which drops a last odd byte.
   */
  readonly mayFallShort?: true;
}

const PKWARE: Method = { flag: 0x08, name: "pkware", decompress: explode };
/** Its byte is not a sum of flags: it stands alone. */
const LZMA: Method = { flag: 0x12, name: "lzma", decompress: decodeLzma };
/** In the order that they are undone. */
const METHODS: readonly Method[] = [
  { flag: 0x10, name: "bzip2", decompress: decodeBzip2, mayFallShort: true },
  PKWARE,
  { flag: ZLIB, name: "zlib", decompress: inflate, mayFallShort: true },
  { flag: 0x01, name: "huffman", decompress: decodeHuffman },
  { flag: 0x80, name: "adpcm-stereo", decompress: decodeStereoAdpcm, mayFallShort: true },
  { flag: 0x40, name: "adpcm-mono", decompress: decodeMonoAdpcm, mayFallShort: true },
  { flag: 0x20, name: "sparse", decompress: expandSparse },
];

function methodsOf(flags: number): readonly Method[] {
  if (flags === LZMA.flag) return [LZMA];
  const methods = METHODS.filter((method) => flags & method.flag);
  return methods.reduce((sum, method) => sum + method.flag, 0) === flags ? methods : [];
}

/** Such as "zlib" or "huffman+adpcm-mono". */
export function compressionName(flags: number): string {
  const names = methodsOf(flags).map((method) => method.name);
  return names.join("+") || `0x${flags.toString(16).padStart(2, "0")}`;
}

/** `output` holds zeros and has the sector's declared length. */
export function decompressSector(stored: Uint8Array, output: Uint8Array): void {
  if (stored.length === 0) throw new CorruptStream("it has no bytes");
  const methods = methodsOf(stored[0]);
  if (methods.length === 0) throw new CorruptStream(`unknown compression ${compressionName(stored[0])}`);
  let input = stored.subarray(1);
  for (const method of methods.slice(0, -1)) {
    // A method is kept only when it shrinks its input, so no stage is longer than the sector.
    const stage = new Uint8Array(output.length);
    input = stage.subarray(0, method.decompress(input, stage));
  }
  finish(methods[methods.length - 1], input, output);
}

/** The older flag for PKWARE, whose sectors have no compression byte. */
export function explodeSector(stored: Uint8Array, output: Uint8Array): void {
  finish(PKWARE, stored, output);
}

function finish(method: Method, input: Uint8Array, output: Uint8Array): void {
  const length = method.decompress(input, output);
  if (length < output.length && !method.mayFallShort) {
    throw new CorruptStream(`${method.name} data gives ${length} bytes where ${output.length} are declared`);
  }
}
