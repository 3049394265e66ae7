// Spreadsheets escape what SYLK cannot hold: ";;" is a semicolon, ESC and two characters spell one byte
// by its halves (a line break is ESC, space, ":"), and ESC "N" opens an ISO 6937 letter.
const ESCAPE = "\u001b";
const ESCAPE_SEQUENCE = new RegExp(`${ESCAPE}(?:([ -/])([0-?])|N([A-O])(.)|N(.))`, "g");

const COMBINING_ACCENTS: Readonly<Record<string, string>> = {
  A: "\u0300",
  B: "\u0301",
  C: "\u0302",
  D: "\u0303",
  H: "\u0308",
  J: "\u030a",
  K: "\u0327",
  O: "\u030c",
};
const LETTER_CODES = "aijlqyz{|!?0#'+;";
const LETTERS = "ÆØŒÞæøœßþ¡¿°£§«»";

export function unescapeSlkText(text: string, quotesAreDoubled: boolean): string {
  let plain = text.includes(";;") ? text.replaceAll(";;", ";") : text;
  if (quotesAreDoubled) plain = plain.replaceAll('""', '"');
  return plain.includes(ESCAPE) ? plain.replace(ESCAPE_SEQUENCE, decodeSequence) : plain;
}

const WINDOWS_1252 = new TextDecoder("windows-1252");

function decodeSequence(
  whole: string,
  high: string | undefined,
  low: string,
  accent: string | undefined,
  accented: string,
  letter: string,
): string {
  if (high !== undefined) {
    const byte = ((high.charCodeAt(0) & 0xf) << 4) | (low.charCodeAt(0) & 0xf);
    return WINDOWS_1252.decode(Uint8Array.of(byte));
  }
  if (accent !== undefined) return (accented + (COMBINING_ACCENTS[accent] ?? "")).normalize("NFC");
  return LETTERS[LETTER_CODES.indexOf(letter)] ?? whole;
}
