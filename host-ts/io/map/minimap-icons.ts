// war3map.mmp: u32 version 0, then counted icons of the lobby's map preview.
import type { ByteReader } from "../bytes/byte-reader.ts";
import { type Color, readColor, readVersion } from "./fields.ts";

export const ICON_START_LOCATION = 2;
export const PREVIEW_SIZE = 256;

export interface MinimapIcon {
  /** 0 gold mine, 1 neutral building, 2 start location. */
  kind: number;
  /** Pixels from the top left of a preview `PREVIEW_SIZE` across. */
  x: number;
  y: number;
  color: Color;
}

export function readMinimapIcons(reader: ByteReader): MinimapIcon[] {
  readVersion(reader, 0, 0);
  return reader.list("icons", 16, () => ({
    kind: reader.i32(),
    x: reader.i32(),
    y: reader.i32(),
    color: readColor(reader),
  }));
}
