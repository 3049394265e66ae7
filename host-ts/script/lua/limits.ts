// What a Lua script may hold. The limits that both languages share are in runtime/limits.ts.

export const MEBIBYTE = 2 ** 20;
export const MOST_STRING_BYTES = MEBIBYTE;
/** An estimate of all that the script can still reach. */
export const MOST_HELD_BYTES = 256 * MEBIBYTE;
