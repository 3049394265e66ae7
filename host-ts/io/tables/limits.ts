import type { SizeLimit } from "../bytes/size-limit.ts";

/** Parsed, a table takes several times its stored size. The game's largest is under 2 MiB. */
export const TABLE_SIZE_LIMIT: SizeLimit = { mebibytes: 32, subject: "a table" };
