import { plainText } from "./plain-text.ts";

/** A reference that the map's string table has no text for. */
const UNRESOLVED_TEXT = /^TRIGSTR_\d+$/;

/** A name that a map gives, as plain text. Undefined if it gives none. */
export function ownText(text: string): string | undefined {
  const plain = plainText(text);
  return plain === "" || UNRESOLVED_TEXT.test(plain) ? undefined : plain;
}

export function mapTitle(map: { readonly file: string; readonly info: { readonly name: string } }): string {
  return ownText(map.info.name) ?? map.file;
}
