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
/** ASCII with no folder, as the names of a map's own files are. */
const ONE_SPELLING = /^[\w.()]*$/;
const FIRST_NON_ASCII = 0x80;
const FIRST_TRAIL_BYTE = 0x40;
const REPLACEMENT = "\ufffd";

const utf8 = new TextEncoder();
const legacyTables = new Map<string, Map<string, number[]>>();

/** Tries the bytes that a path may be stored under, the likeliest first, until `lookUp` finds something. */
export function findSpelling<Found>(
  path: string,
  lookUp: (spelling: Uint8Array) => Found | undefined,
): Found | undefined {
  if (ONE_SPELLING.test(path)) return lookUp(encodeAscii(path));
  const tidy = tidyPath(path);
  const isAscii = !/[^\0-\x7f]/.test(path);
  // Some map tools store forward slashes, and those hash differently.
  for (const form of new Set([tidy, path, tidy.replaceAll("\\", "/")])) {
    const found = lookUp(isAscii ? encodeAscii(form) : utf8.encode(form));
    if (found) return found;
  }
  for (const codePage of isAscii ? [] : LEGACY_CODE_PAGES) {
    const bytes = encodeLegacy(tidy, codePage);
    const found = bytes && lookUp(bytes);
    if (found) return found;
  }
  return undefined;
}

// For short names this is several times quicker than a call into `TextEncoder`.
function encodeAscii(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** The text of a name from a listfile: one that `findSpelling` turns back into these bytes. */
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
