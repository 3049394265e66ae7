// war3map.wts and war3campaign.wts, text. Each entry is:
//   STRING 12
//   // any comments
//   {
//   the text, on any number of lines
//   }
import type { ByteReader } from "../bytes/byte-reader.ts";
import { InputError, type Warn } from "../bytes/input-error.ts";
import { decodeText, splitLines } from "../bytes/text.ts";
import type { FileLayer } from "../files/file-layer.ts";
import { optionalMember } from "./members.ts";

export type ResolveText = (text: string) => string;

const REFERENCE = /^TRIGSTR_(\d+)/;
const HEADER = /^\s*STRING\s+(\d+)\s*/i;

/** The texts that other files refer to as `TRIGSTR_012`. Lines within a text end in LF. */
export class StringTable {
  constructor(readonly texts: ReadonlyMap<number, string> = new Map()) {}

  /** The text that a reference stands for. Other text, and a reference to nothing, is returned as it is. */
  readonly resolve: ResolveText = (text) => {
    const reference = REFERENCE.exec(text);
    return (reference && this.texts.get(Number(reference[1]))) ?? text;
  };
}

/** Empty where the member is absent or broken. */
export async function loadStrings(layer: FileLayer, path: string, warn: Warn): Promise<StringTable> {
  return (
    (await optionalMember(layer, path, warn, (reader) => readStrings(reader, warn))) ?? new StringTable()
  );
}

export function readStrings(reader: ByteReader, warn: Warn): StringTable {
  const lines = splitLines(withoutEndMarks(decodeText(reader.view(reader.remaining))));
  const texts = new Map<number, string>();
  let id: number | undefined;
  for (let index = 0; index < lines.length; index++) {
    const header = HEADER.exec(lines[index]);
    if (header) id = Number(header[1]);
    const rest = lines[index].slice(header?.[0].length).trimStart();
    if (id === undefined || !rest.startsWith("{")) continue;

    lines[index] = rest.slice(1);
    const last = findClosingLine(lines, index);
    if (last === lines.length) warn(`${reader.file}: line ${index + 1}: cut short: string ${id} has no "}"`);
    // The game keeps the first text of an id.
    if (!texts.has(id)) texts.set(id, joinText(lines.slice(index, last + 1), last < lines.length));
    id = undefined;
    index = last;
  }
  if (texts.size === 0 && lines.some((line) => !isFiller(line))) {
    throw new InputError(reader.file, 'not a string table: no "STRING" entry');
  }
  return new StringTable(texts);
}

/** A brace alone on its line ends a text. One after other words does so only where the next entry follows. */
function findClosingLine(lines: readonly string[], first: number): number {
  let next = first;
  for (let index = first; index < lines.length; index++) {
    const line = lines[index].trim();
    if (line === "}") return index;
    if (!line.endsWith("}")) continue;
    next = Math.max(next, index + 1);
    while (next < lines.length && isFiller(lines[next])) next++;
    if (next === lines.length || HEADER.test(lines[next])) return index;
  }
  return lines.length;
}

function isFiller(line: string): boolean {
  const trimmed = line.trim();
  return trimmed === "" || trimmed.startsWith("//");
}

/** The lines of the two braces count only where they also hold text. */
function joinText(lines: string[], isClosed: boolean): string {
  if (isClosed) {
    const closing = lines.pop() ?? "";
    const beforeBrace = closing.slice(0, closing.lastIndexOf("}"));
    if (beforeBrace.trim() !== "") lines.push(beforeBrace);
  }
  if (lines[0]?.trim() === "") lines.shift();
  return lines.join("\n");
}

/** Tools leave zero bytes or the DOS end-of-file mark after the last brace. */
function withoutEndMarks(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\0" || text[end - 1] === "\x1a") end--;
  return text.slice(0, end);
}
