import { decodeLegacyText } from "./code-pages.ts";

const REPLACEMENT_CHARACTER = 0xfffd;
const LAST_ASCII = 0x7f;
const UTF16_SAMPLE_BYTES = 256;
/** Double-byte code pages form valid UTF-8 by chance, but far less often than this. */
const SOUND_CHARACTERS_PER_FAULT = 2;

/** Tools that convert a file take its BOM for text: they keep it after their own, or as three Western letters. */
const LEFTOVER_MARKS = /^(?:\ufeff|ï»¿)+/;

const utf8 = new TextDecoder("utf-8");

/** Text as editors save it: UTF-8 or UTF-16, with or without a BOM, or a legacy Windows code page. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Encoding(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrowText(bytes);
  return text.replace(LEFTOVER_MARKS, "");
}

/** UTF-8 or a legacy code page, for text that cannot be UTF-16 because a zero byte ends it. */
export function decodeNarrowText(bytes: Uint8Array): string {
  const text = utf8.decode(bytes);
  if (!text.includes("\ufffd") || isMostlySound(text)) return text;
  return decodeLegacyText(hasUtf8Mark(bytes) ? bytes.subarray(3) : bytes);
}

/** Splits at LF, CRLF or a bare CR. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

function hasUtf8Mark(bytes: Uint8Array): boolean {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
}

/** The World Editor cuts long strings in mid-character; one such cut must not garble the rest. */
function isMostlySound(text: string): boolean {
  let sound = 0;
  let faults = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === REPLACEMENT_CHARACTER) faults++;
    else if (code > LAST_ASCII) sound++;
  }
  return sound >= faults * SOUND_CHARACTERS_PER_FAULT;
}

function utf16Encoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";

  // Without a mark, the ASCII in UTF-16 shows as zeros on one side of each pair.
  const pairs = Math.min(bytes.length, UTF16_SAMPLE_BYTES) >> 1;
  let littleEndian = 0;
  let bigEndian = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const first = bytes[pair * 2];
    const second = bytes[pair * 2 + 1];
    if (first !== 0 && second === 0) littleEndian++;
    if (first === 0 && second !== 0) bigEndian++;
  }
  if (pairs < 2) return undefined;
  if (littleEndian > pairs / 2) return "utf-16le";
  return bigEndian > pairs / 2 ? "utf-16be" : undefined;
}
