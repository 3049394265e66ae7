import { inflateSync } from "fflate";
import { CorruptStream } from "./stream.ts";

const HEADER_BYTES = 2;

/** Skips the Adler-32 sum at the end, which is wrong in many maps that the game plays. */
export function inflate(input: Uint8Array, output: Uint8Array): number {
  try {
    return inflateSync(input.subarray(HEADER_BYTES), { out: output }).length;
  } catch {
    throw new CorruptStream("bad zlib data");
  }
}
