import { extname } from "node:path";
import { InputError } from "../../io/bytes/input-error.ts";
import { decodeText } from "../../io/bytes/text.ts";
import { looksLikeTga } from "../../io/texture/tga.ts";

export type FileKind = "archive" | "model" | "texture" | "table";

export const SNIFFED_BYTES = 4096;

const MAGIC_NUMBERS: readonly [RegExp, FileKind][] = [
  [/^(HM3W|MPQ)/, "archive"],
  [/^MDLX/, "model"],
  [/^(BLP\d|DDS )/, "texture"],
];

const EXTENSIONS: readonly [RegExp, FileKind][] = [
  [/^\.(w3[mxn]|mpq)$/i, "archive"],
  [/^\.md[lx]$/i, "model"],
  [/^\.(blp|tga|dds)$/i, "texture"],
  [/^\.(slk|txt|ini)$/i, "table"],
];

const TEXT_OPENINGS: readonly [RegExp, FileKind][] = [
  [/^\s*ID;P/, "table"],
  [/^[ \t]*Version\s*\{\s*FormatVersion/m, "model"],
  [/^[ \t]*\[[\w ]+\][ \t]*$/m, "table"],
];

/** A magic number outranks the extension, which outranks a guess, so that a broken file fails as what it is. */
export function judgeKind(file: string, start: Uint8Array): FileKind {
  if (start.length === 0) throw new InputError(file, "the file is empty");
  const kind =
    firstMatch(MAGIC_NUMBERS, String.fromCharCode(...start.subarray(0, 4))) ??
    firstMatch(EXTENSIONS, extname(file)) ??
    (looksLikeTga(start) ? "texture" : firstMatch(TEXT_OPENINGS, decodeText(start)));
  if (kind) return kind;
  // An archive may begin anywhere in a file, as in an installer. Text never holds one.
  if (start.includes(0)) return "archive";
  throw new InputError(file, "not a map, campaign, archive, model, texture or table");
}

function firstMatch(rules: readonly [RegExp, FileKind][], text: string): FileKind | undefined {
  return rules.find(([pattern]) => pattern.test(text))?.[1];
}
