import { InputError } from "../bytes/input-error.ts";

const MEBIBYTE = 1024 * 1024;

export const MOST_MAP_BYTES = 512 * MEBIBYTE;
export const MOST_MEMBER_BYTES = 256 * MEBIBYTE;
/** Archives within archives, and folders within folders. */
export const MOST_NESTING = 256;
/** In a map folder or an install. The largest extracted install is far below it. */
export const MOST_FOLDER_FILES = 500_000;
/** Of a hash or block table: 64 MiB. The format's own tools stop at an eighth of this. */
export const MOST_TABLE_ENTRIES = 1 << 22;

export function checkMapSize(file: string, size: number): void {
  checkSize(file, "map", size, MOST_MAP_BYTES);
}

export function checkMemberSize(file: string, size: number): void {
  checkSize(file, "member", size, MOST_MEMBER_BYTES);
}

function checkSize(file: string, kind: string, size: number, limit: number): void {
  if (size > limit) {
    throw new InputError(file, `${size} bytes is over the limit of ${limit / MEBIBYTE} MiB for a ${kind}`);
  }
}
