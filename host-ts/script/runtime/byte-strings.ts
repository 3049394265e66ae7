// The game's strings are UTF-8 bytes, which a script can cut in the middle of a character. Here they are JavaScript
// text, in which a byte that is no part of a whole character stands as a lone surrogate, U+DC80 to U+DCFF.
const STRAY_BASE = 0xdc00;
const FIRST_WIDE_BYTE = 0x80;
const STRAY = /[\udc80-\udcff]/u;
const STRAY_OR_RUN = /[\udc80-\udcff]|[^\udc80-\udcff]+/gu;
const NOT_ASCII = /[^\0-\x7f]/;
const LONGEST_CHARACTER = 4;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function isAscii(text: string): boolean {
  return !NOT_ASCII.test(text);
}

export function bytesOfText(text: string): Uint8Array {
  if (!STRAY.test(text)) return encoder.encode(text);
  const parts = text.match(STRAY_OR_RUN) ?? [];
  return Uint8Array.from(
    parts.flatMap((part) => (STRAY.test(part) ? part.charCodeAt(0) - STRAY_BASE : [...encoder.encode(part)])),
  );
}

/** The character that starts there, if the bytes are a whole one. */
function characterAt(bytes: Uint8Array, start: number): [text: string, length: number] | undefined {
  if (bytes[start] < FIRST_WIDE_BYTE) return [String.fromCharCode(bytes[start]), 1];
  // The leading ones of the first byte count the bytes.
  const length = Math.clz32(~(bytes[start] << 24));
  if (length < 2 || length > LONGEST_CHARACTER) return undefined;
  const text = decoder.decode(bytes.subarray(start, start + length));
  return text.includes("\ufffd") ? undefined : [text, length];
}

export function textOfBytes(bytes: Uint8Array): string {
  const plain = decoder.decode(bytes);
  if (!plain.includes("\ufffd")) return plain;
  let text = "";
  for (let at = 0; at < bytes.length; ) {
    const [character, length] = characterAt(bytes, at) ?? [String.fromCharCode(STRAY_BASE + bytes[at]), 1];
    text += character;
    at += length;
  }
  return text;
}

/** Joins characters up again that a script has put together byte by byte. */
export function wholeText(text: string): string {
  return STRAY.test(text) ? decoder.decode(bytesOfText(text)) : text;
}
