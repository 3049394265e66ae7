/** A fault in compressed bytes. The reader that knows the file and the offset turns it into an `InputError`. */
export class CorruptStream extends Error {}

/**
 * Fills `output`, which holds zeros, from its start and gives the number of bytes written.
 * It never writes past the end, and its time is bounded by the two lengths.
 */
export type Decompressor = (input: Uint8Array, output: Uint8Array) => number;

/** Repeats earlier output. Source and target may overlap, and then the repeat feeds on itself. */
export function repeatOutput(output: Uint8Array, at: number, distance: number, length: number): number {
  const end = Math.min(at + length, output.length);
  for (let to = at; to < end; to++) output[to] = output[to - distance];
  return end;
}
