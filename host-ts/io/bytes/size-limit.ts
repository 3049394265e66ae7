import { InputError } from "./input-error.ts";

export const MEBIBYTE = 2 ** 20;

export interface SizeLimit {
  readonly mebibytes: number;
  /** What it applies to, such as "a map". */
  readonly subject: string;
}

export function checkSize(file: string, size: number, { mebibytes, subject }: SizeLimit): void {
  if (size > mebibytes * MEBIBYTE) {
    throw new InputError(file, `${size} bytes is over the limit of ${mebibytes} MiB for ${subject}`);
  }
}
