// war3-model's MDL parser loops for ever on some broken text, refuses what common exporters write, and leaves
// out fields that its MDX parser fills in. So MDL is translated to MDX, and both forms give the same model.
import { decodeText } from "../bytes/text.ts";
import { CHUNKS } from "./chunks.ts";
import { inVersion } from "./layout-fields.ts";
import { IRREGULAR_TRANSLATORS } from "./mdl-records.ts";
import { lineError, MdlTokens } from "./mdl-tokens.ts";
import { MdlTranslator } from "./mdl-translator.ts";
import { findAll, parseStatements } from "./mdl-tree.ts";
import { describeBadVersion, type NoteRepair, OLDEST_VERSION } from "./model.ts";

const SNIFFED_BYTES = 16 * 1024;
const FIRST_BLOCK = /^\s*(?:Version\s*\{|Model\s*")/i;
const KNOWN_BLOCKS = new Set(["version", ...CHUNKS.map(({ block }) => block.toLowerCase())]);

export function looksLikeMdl(bytes: Uint8Array): boolean {
  return FIRST_BLOCK.test(decodeText(bytes.subarray(0, SNIFFED_BYTES)).replace(/\/\/[^\r\n]*/g, ""));
}

export function mdlToMdx(bytes: Uint8Array, file: string, note: NoteRepair): Uint8Array {
  const tokens = new MdlTokens(decodeText(bytes), file);
  const root = parseStatements(tokens);
  const last = root.children.at(-1);
  if (last && !last.hasBody) throw lineError(file, last.line, "cut short: the last block has no body");
  if (findAll(root, "Model").length === 0) throw tokens.error("the model has no Model block");
  const unknown = root.children.find(({ keyword }) => !KNOWN_BLOCKS.has(keyword));
  if (unknown) note(`skipped unknown blocks, the first on line ${unknown.line}`);

  const stated = findAll(root, "Version.FormatVersion").at(0);
  const version = Math.trunc(stated?.numbers[0] ?? OLDEST_VERSION);
  const fault = describeBadVersion(version);
  if (fault) throw lineError(file, stated?.line ?? 1, fault);

  const translator = new MdlTranslator(file, version);
  const { writer } = translator;
  writer.tag("MDLX").tag("VERS").u32(4).u32(version);
  for (const { tag, block, item, record } of inVersion(CHUNKS, version)) {
    const statements = findAll(root, item ? `${block}.${item}` : block);
    if (statements.length === 0) continue;
    const start = writer.tag(tag).u32(0).length;
    for (const statement of statements) {
      if (typeof record === "string") IRREGULAR_TRANSLATORS[record](translator, statement);
      else translator.record(record, statement);
    }
    writer.patchU32(start - 4, writer.length - start);
  }
  return writer.finish();
}
