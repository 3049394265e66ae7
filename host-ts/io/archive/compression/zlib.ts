// zlib: two header bytes, a deflate stream, and a big-endian Adler-32 sum of the unpacked bytes.
import { Inflate, inflateSync } from "fflate";
import { CorruptStream } from "./stream.ts";

const HEADER_BYTES = 2;
const SUM_BYTES = 4;
const ADLER_MODULUS = 65521;
/** Deflate expands at most about a thousand times, so a piece this long cannot do much before it is stopped. */
const PIECE_BYTES = 32 * 1024;

/** The sum is wrong in many maps that the game plays, so it is asked only when the length is wrong too. */
export function inflate(input: Uint8Array, output: Uint8Array): number {
  const stream = input.subarray(HEADER_BYTES);
  let length: number;
  try {
    length = stream.length <= PIECE_BYTES ? inflateAtOnce(stream, output) : inflateByPieces(stream, output);
  } catch (error) {
    throw error instanceof CorruptStream ? error : new CorruptStream("bad zlib data");
  }
  if (length < output.length && !endsWithSumOf(input, output.subarray(0, length))) {
    throw new CorruptStream("zlib data is shorter than declared and fails its checksum");
  }
  return length;
}

function inflateAtOnce(stream: Uint8Array, output: Uint8Array): number {
  // The library drops what does not fit without a word, and one spare byte shows that it did.
  const unpacked = inflateSync(stream, { out: scratchOf(output.length + 1) });
  append(output, 0, unpacked);
  return unpacked.length;
}

function inflateByPieces(stream: Uint8Array, output: Uint8Array): number {
  let written = 0;
  const inflater = new Inflate((piece) => {
    append(output, written, piece);
    written += piece.length;
  });
  for (let at = 0; at < stream.length; at += PIECE_BYTES) {
    inflater.push(stream.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= stream.length);
  }
  return written;
}

function append(output: Uint8Array, at: number, piece: Uint8Array): void {
  if (at + piece.length > output.length) throw new CorruptStream("zlib data is longer than declared");
  output.set(piece, at);
}

/** Holds any usual sector, which spares an allocation for each. */
const scratch = new Uint8Array(64 * 1024 + 1);

function scratchOf(length: number): Uint8Array {
  return length <= scratch.length ? scratch.subarray(0, length) : new Uint8Array(length);
}

function endsWithSumOf(input: Uint8Array, unpacked: Uint8Array): boolean {
  let low = 1;
  let high = 0;
  for (const byte of unpacked) {
    low = (low + byte) % ADLER_MODULUS;
    high = (high + low) % ADLER_MODULUS;
  }
  const stored = input.subarray(-SUM_BYTES).reduce((sum, byte) => (sum << 8) | byte, 0);
  return stored === ((high << 16) | low);
}
