// What war3map.doo and war3mapUnits.doo share. Both begin "W3do", u32 version, u32 subversion, u32 count,
// and each record begins: id, u32 variation, f32 x, y, z, f32 angle, f32 scale x, y, z, [skin id].
import type { ByteReader } from "../bytes/byte-reader.ts";
import { readEitherLayout } from "../bytes/either-layout.ts";
import { readId, readReal, readVector, readVersion, type Vector3, type WeightedType } from "./fields.ts";

export const PLACEMENT_BYTES = 36;
/** A skin id starts with a letter; the flags byte that stands there otherwise is far smaller. */
const FIRST_PRINTABLE = 0x20;

export interface PlacementFormat {
  version: number;
  subversion: number;
  /** Editors from 1.32 add a skin id to each record without raising either version. */
  hasSkins: boolean;
}

export interface Placement {
  typeId: string;
  /** The type whose art it wears; its own where the file has no skins. */
  skinId: string;
  variation: number;
  x: number;
  y: number;
  z: number;
  /** Radians, anticlockwise from east. */
  angle: number;
  scale: Vector3;
}

/** Reads the header, then the body in whichever layout fits this file, whatever the map's other files use. */
export function readPlacementFile<Body>(
  reader: ByteReader,
  readBody: (format: PlacementFormat) => Body,
): Body {
  reader.expectTag("W3do");
  const version = readVersion(reader, 7, 8);
  const subversion = reader.u32();
  const seemsSkinned = reader.bytes[reader.offset + 4 + PLACEMENT_BYTES] >= FIRST_PRINTABLE;
  return readEitherLayout(reader, seemsSkinned, (hasSkins) => readBody({ version, subversion, hasSkins }));
}

export function readPlacement(reader: ByteReader, format: PlacementFormat): Placement {
  const typeId = reader.tag();
  const variation = reader.u32();
  const [x, y, z] = readVector(reader);
  const angle = readReal(reader);
  const scale = readVector(reader);
  const skinId = (format.hasSkins && readId(reader)) || typeId;
  return { typeId, skinId, variation, x, y, z, angle, scale };
}

export function readWeightedTypes(reader: ByteReader, what: string): WeightedType[] {
  return reader.list(what, 8, () => ({ typeId: readId(reader), chance: reader.i32() }));
}

/** One item is drawn from each set. */
export function readItemSets(reader: ByteReader): WeightedType[][] {
  return reader.list("item sets", 4, () => readWeightedTypes(reader, "dropped items"));
}
