// Runs of zeros: a big-endian u32 unpacked size, then control bytes. With the top bit set, the low bits plus 1
// count plain bytes that follow. With it clear, the low bits plus 3 count zeros.
import { CorruptStream } from "./stream.ts";

const HEADER_BYTES = 4;
const PLAIN_BIT = 0x80;
const FEWEST_ZEROS = 3;

export function expandSparse(input: Uint8Array, output: Uint8Array): number {
  const size = input.subarray(0, HEADER_BYTES).reduce((sum, byte) => sum * 256 + byte, 0);
  if (size > output.length) throw new CorruptStream("sparse data is longer than declared");
  let at = HEADER_BYTES;
  let written = 0;
  while (written < size) {
    if (at >= input.length) throw new CorruptStream("sparse data is cut short");
    const control = input[at++];
    if (control & PLAIN_BIT) {
      const plain = input.subarray(at, at + Math.min(control - PLAIN_BIT + 1, size - written));
      output.set(plain, written);
      at += plain.length;
      written += plain.length;
    } else {
      written += control + FEWEST_ZEROS;
    }
  }
  return size;
}
