import { splitLines } from "../../io/bytes/text.ts";
import { nameList } from "./name-list.ts";

/** An addon's table of contents: `## Key: value` fields, `#` comments, and a file on each other line. */
export interface Toc {
  /** By lower-case key. */
  readonly fields: ReadonlyMap<string, string>;
  readonly files: readonly { readonly path: string; readonly line: number }[];
}

export function parseToc(text: string): Toc {
  const fields = new Map<string, string>();
  const files: { path: string; line: number }[] = [];
  splitLines(text).forEach((untrimmed, index) => {
    const line = untrimmed.trim();
    const colon = line.indexOf(":");
    if (line.startsWith("##") && colon > 0) {
      fields.set(line.slice(2, colon).trim().toLowerCase(), line.slice(colon + 1).trim());
    } else if (line !== "" && !line.startsWith("#")) {
      files.push({ path: line, line: index + 1 });
    }
  });
  return { fields, files };
}

/** The names in every field whose key matches. */
export function tocNames(toc: Toc, keys: RegExp): string[] {
  return [...toc.fields].flatMap(([key, value]) => (keys.test(key) ? nameList(value) : []));
}
