import { decodeText } from "../../io/bytes/text.ts";
import { rawcodeOf } from "../api/rawcodes.ts";

/** Comments and strings, which are matched only to step over them, or an id. */
const IDS = /\/\/[^\r\n]*|"[^"\\]*(?:\\.[^"\\]*){0,65536}"?|'(?:\\.|([^'\\]{4}|[^'\\]))'/gs;
const HIGH_BYTE = /[\x80-\xff]/;
/** Either half of UTF-16's mark. */
const WIDE_MARKS = [0xfe, 0xff];
const BYTES_A_PIECE = 8192;

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function characterForEachByte(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += BYTES_A_PIECE)
    text += String.fromCharCode(...bytes.subarray(start, start + BYTES_A_PIECE));
  return text;
}

/** As `decodeText`. An id in single quotes is bytes, which a code page would spoil, so such ids become numbers first. */
export function decodeJass(bytes: Uint8Array): string {
  if (WIDE_MARKS.includes(bytes[0]) || isUtf8(bytes)) return decodeText(bytes);
  const text = characterForEachByte(bytes).replace(IDS, (whole, id = "") =>
    HIGH_BYTE.test(id) ? `(0x${(rawcodeOf(id) >>> 0).toString(16)})` : whole,
  );
  return decodeText(new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)));
}
