// From a literal's text to its value. Each gives undefined for text that the game refuses.
import { rawcodeOf } from "../api/rawcodes.ts";
import { bytesOfText } from "../runtime/byte-strings.ts";

const ESCAPES = new Map(
  Object.entries({ b: "\b", t: "\t", n: "\n", f: "\f", r: "\r", '"': '"', "'": "'", "\\": "\\" }),
);
const RAWCODE_LENGTHS = [1, 4];

/** Decimal, octal after a 0, or hexadecimal after 0x or $. One that is too large wraps. */
export function integerOf(text: string): number | undefined {
  const digits = text.replace(/^(?:0x|\$)/i, "");
  const plainRadix = text.startsWith("0") ? 8 : 10;
  const radix = digits === text ? plainRadix : 16;
  let value = 0;
  for (const character of digits) {
    const digit = Number.parseInt(character, radix);
    if (Number.isNaN(digit)) return undefined;
    value = (value * radix + digit) | 0;
  }
  return value;
}

/** `text` is what stands between the quotes. */
export function stringOf(text: string): string | undefined {
  if (!text.includes("\\")) return text;
  let isValid = true;
  const value = text.replace(/\\(.)/gs, (_, letter: string) => {
    isValid &&= ESCAPES.has(letter);
    return ESCAPES.get(letter) ?? "";
  });
  return isValid ? value : undefined;
}

/** One byte, which may be an escape, or four, which may not. */
export function rawcodeLiteralOf(text: string): number | undefined {
  if (text.includes("\\")) return text.length === 2 ? stringOf(text)?.charCodeAt(0) : undefined;
  const bytes = bytesOfText(text);
  return RAWCODE_LENGTHS.includes(bytes.length) ? rawcodeOf(String.fromCharCode(...bytes)) : undefined;
}
