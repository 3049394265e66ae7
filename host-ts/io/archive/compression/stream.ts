/** A fault in compressed bytes. The reader that knows the file and the offset turns it into an `InputError`. */
export class CorruptStream extends Error {}

/**
 * Fills `output` from its start and gives the number of bytes written.
 * It never writes past the end, and its time is bounded by the two lengths.
 */
export type Decompressor = (input: Uint8Array, output: Uint8Array) => number;
