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
/** Spaces and comment lines. Bounded, so that no file can exhaust the matcher. */
const FILLER = String.raw`(?:\s+(?!\s)|//.*$){0,256}`;
/** Up to the text: past the brace, and past its line end unless the text starts on that line. */
const OPENING = new RegExp(
  String.raw`^[ \t\ufeff]*STRING[ \t]+(\d+)${FILLER}\{(?:[ \t]*(?:\r\n|\r|\n))?`,
  "gim",
);
const ANY_FILLER = new RegExp(FILLER, "my");
const ENTRY_OR_END = /\s*(?:STRING[ \t]+\d+\s*(?:\{|\/\/)|$)/iy;
const LINE_END = /[ \t]*(?:[\r\n]|$)/y;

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
  const source = withoutEndMarks(decodeText(reader.view(reader.remaining)));
  const texts = new Map<number, string>();
  const lineAt = (index: number) => splitLines(source.slice(0, index)).length;
  let firstStray: number | undefined;
  let end = 0;
  OPENING.lastIndex = 0;
  for (let opening = OPENING.exec(source); opening; opening = OPENING.exec(source)) {
    firstStray ??= findStrayText(source, end, opening.index);
    const id = Number(opening[1]);
    const start = OPENING.lastIndex;
    const brace = findClosingBrace(source, start);
    if (brace < 0) warn(`${reader.file}: line ${lineAt(opening.index)}: cut short: string ${id} has no "}"`);
    const text = source.slice(start, brace < 0 ? undefined : endOfText(source, brace));
    // The game keeps the first text of an id.
    if (!texts.has(id)) texts.set(id, text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text);
    end = brace < 0 ? source.length : brace + 1;
    OPENING.lastIndex = end;
  }
  firstStray ??= findStrayText(source, end, source.length);
  if (firstStray !== undefined) {
    if (texts.size === 0) throw new InputError(reader.file, 'not a string table: no "STRING" entry');
    warn(`${reader.file}: line ${lineAt(firstStray)}: text outside any "STRING" entry is ignored`);
  }
  return new StringTable(texts);
}

/** Where something other than spaces and comments stands between entries, as a damaged heading leaves it. */
function findStrayText(source: string, from: number, to: number): number | undefined {
  matchesAt(ANY_FILLER, source, from);
  return ANY_FILLER.lastIndex < to ? ANY_FILLER.lastIndex : undefined;
}

/** A brace alone on its line ends a text. One after words does so only where the next entry follows. */
function findClosingBrace(source: string, start: number): number {
  for (let brace = source.indexOf("}", start); brace >= 0; brace = source.indexOf("}", brace + 1)) {
    if (!matchesAt(LINE_END, source, brace + 1)) continue;
    const isAlone = endOfText(source, brace) < brace;
    if (isAlone || matchesAt(ENTRY_OR_END, source, brace + 1)) return brace;
  }
  return -1;
}

/** Before the line end that precedes the brace; at the brace, where it follows words. */
function endOfText(source: string, brace: number): number {
  let before = brace - 1;
  while (source[before] === " " || source[before] === "\t") before--;
  if (source[before] === "\n") return source[before - 1] === "\r" ? before - 1 : before;
  return source[before] === "\r" ? before : brace;
}

function matchesAt(sticky: RegExp, source: string, index: number): boolean {
  sticky.lastIndex = index;
  return sticky.test(source);
}

/** Tools leave zero bytes or the DOS end-of-file mark after the last brace. */
function withoutEndMarks(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\0" || text[end - 1] === "\x1a") end--;
  return text.slice(0, end);
}
