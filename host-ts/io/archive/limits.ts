import { checkSize, type SizeLimit } from "../bytes/size-limit.ts";

export const MAP_SIZE_LIMIT: SizeLimit = { mebibytes: 512, subject: "a map" };
export const MEMBER_SIZE_LIMIT: SizeLimit = { mebibytes: 256, subject: "a member" };
/** Archives within archives, and folders within folders. */
export const MOST_NESTING = 256;
/** In a map folder or an install. The largest extracted install is far below it. */
export const MOST_FOLDER_FILES = 500_000;
/** Of a hash or block table: 64 MiB. The format's own tools stop at an eighth of this. */
export const MOST_TABLE_ENTRIES = 1 << 22;

export function checkMapSize(file: string, size: number): void {
  checkSize(file, size, MAP_SIZE_LIMIT);
}

export function checkMemberSize(file: string, size: number): void {
  checkSize(file, size, MEMBER_SIZE_LIMIT);
}
