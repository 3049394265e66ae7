// war3map.w3r: u32 version, then counted regions. Only the editor reads it; the script repeats it.
import type { ByteReader } from "../bytes/byte-reader.ts";
import { type Color, readColor, readId, readReal, readVersion } from "./fields.ts";

export const REGIONS_VERSION = 5;

export interface MapRegion {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
  name: string;
  editorId: number;
  weatherId: string;
  /** The variable name of one of the map's sounds, or empty. */
  ambientSound: string;
  color: Color;
}

export function readRegions(reader: ByteReader): MapRegion[] {
  readVersion(reader, REGIONS_VERSION, REGIONS_VERSION);
  return reader.list("regions", 30, () => ({
    minX: readReal(reader),
    minY: readReal(reader),
    maxX: readReal(reader),
    maxY: readReal(reader),
    name: reader.string(),
    editorId: reader.i32(),
    weatherId: readId(reader),
    ambientSound: reader.string(),
    color: readColor(reader),
  }));
}
