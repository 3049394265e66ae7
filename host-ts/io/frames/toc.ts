import { checkSize } from "../bytes/size-limit.ts";
import { decodeText, splitLines } from "../bytes/text.ts";
import { FDF_SIZE_LIMIT } from "./fdf.ts";

/** The files that a TOC lists, one on each line. */
export function readFdfToc(bytes: Uint8Array, file: string): { path: string; line: number }[] {
  checkSize(file, bytes.length, FDF_SIZE_LIMIT);
  return splitLines(decodeText(bytes))
    .map((text, index) => ({ path: text.trim(), line: index + 1 }))
    .filter(({ path }) => path !== "" && !path.startsWith("//") && !path.startsWith("#"));
}
