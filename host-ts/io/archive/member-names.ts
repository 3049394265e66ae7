// An archive keeps hashes of bytes, not of text, so finding a name means finding the bytes that its maker used.
import { tidyPath } from "../files/paths.ts";

/** Old editors wrote names in the system's code page: Western, Cyrillic, Central European, Chinese, Korean, Japanese. */
const LEGACY_CODE_PAGES = [
  "windows-1252",
  "windows-1251",
  "windows-1250",
  "gbk",
  "euc-kr",
  "big5",
  "shift_jis",
];
const FIRST_NON_ASCII = 0x80;
const FIRST_TRAIL_BYTE = 0x40;
const REPLACEMENT = "\ufffd";

const utf8 = new TextEncoder();
const legacyTables = new Map<string, Map<string, number[]>>();

/** The bytes that a path may be stored under, the likeliest first. */
export function* spellingsOf(path: string): Generator<Uint8Array> {
  const tidy = tidyPath(path);
  // Some map tools store forward slashes, and those hash differently.
  const forms = new Set([tidy, path, tidy.replaceAll("\\", "/")]);
  for (const form of forms) yield utf8.encode(form);
  if (!/[^\0-\x7f]/.test(path)) return;
  for (const codePage of LEGACY_CODE_PAGES) {
    const bytes = encodeLegacy(tidy, codePage);
    if (bytes) yield bytes;
  }
}

/** The text of a name from a listfile: one that `spellingsOf` turns back into these bytes. */
export function nameOf(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  return text.includes(REPLACEMENT) ? new TextDecoder(LEGACY_CODE_PAGES[0]).decode(bytes) : text;
}

function encodeLegacy(text: string, codePage: string): Uint8Array | undefined {
  const table = legacyTables.get(codePage) ?? invertCodePage(codePage);
  legacyTables.set(codePage, table);
  const bytes: number[] = [];
  for (const character of text) {
    const code = character.charCodeAt(0);
    const encoded = code < FIRST_NON_ASCII ? [code] : table.get(character);
    if (!encoded) return undefined;
    bytes.push(...encoded);
  }
  return Uint8Array.from(bytes);
}

// The platform decodes these code pages but encodes only UTF-8.
function invertCodePage(codePage: string): Map<string, number[]> {
  const decoder = new TextDecoder(codePage);
  const table = new Map<string, number[]>();

  function learn(bytes: number[]): boolean {
    const character = decoder.decode(Uint8Array.from(bytes));
    if (character.length !== 1 || character === REPLACEMENT) return false;
    if (!table.has(character)) table.set(character, bytes);
    return true;
  }

  for (let lead = FIRST_NON_ASCII; lead <= 0xff; lead++) {
    if (learn([lead])) continue;
    for (let trail = FIRST_TRAIL_BYTE; trail <= 0xff; trail++) learn([lead, trail]);
  }
  return table;
}
