import type { ByteWriter } from "../../../host-ts/io/bytes/byte-writer.ts";
import { type Color, NO_ID } from "../../../host-ts/io/map/fields.ts";

export function writeId(writer: ByteWriter, id: string): ByteWriter {
  return writer.tag(id || NO_ID);
}

export function writeColor(writer: ByteWriter, [red, green, blue, alpha]: Color): ByteWriter {
  return writer.bytes([blue, green, red, alpha]);
}

export function writeLetter(writer: ByteWriter, letter: string): ByteWriter {
  return writer.u8(letter ? letter.charCodeAt(0) : 0);
}
