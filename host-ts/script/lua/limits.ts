// What a Lua script may hold. The limits that both languages share are in runtime/limits.ts.
import { MEBIBYTE } from "../../io/bytes/size-limit.ts";

export const MOST_STRING_BYTES = MEBIBYTE;
/** An estimate of all that the script can still reach. */
export const MOST_HELD_BYTES = 256 * MEBIBYTE;
