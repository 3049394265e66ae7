// What a JASS script may hold. The limits that both languages share are in runtime/limits.ts.

/** Of one file. The largest maps known to us have under half of either. */
export const MOST_CHARACTERS = 32_000_000;
export const MOST_TOKENS = 6_000_000;
/** Blocks, brackets and signs inside each other. Chains of `elseif` or of operators are flat, and may be any length. */
export const MOST_NESTING = 250;
/** The game's own limit. */
export const MOST_ARGUMENTS = 31;
/** Of one function, with its parameters. */
export const MOST_LOCALS = 10_000;
export const MOST_TYPES = 2000;
/** After this many in one file, the rest of it is not read. */
export const MOST_ERRORS = 1000;
/** In global arrays, sleeping threads and strings cast to integers, together. */
export const MOST_HELD_BYTES = 512 * 2 ** 20;
/** Work on a string costs an operation for each so many characters. */
export const CHARACTERS_AN_OPERATION = 8;
