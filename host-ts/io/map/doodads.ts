// war3map.doo. After each placement: u8 flags, u8 life, [version 8: i32 item table, item sets], u32 editor id.
// After the list: u32 version, then counted terrain doodads (id, u32 variation, i32 tile x, i32 tile y).
import type { ByteReader } from "../bytes/byte-reader.ts";
import type { WeightedType } from "./fields.ts";
import {
  PLACEMENT_BYTES,
  type Placement,
  type PlacementFormat,
  readItemSets,
  readPlacement,
  readPlacementFile,
} from "./placements.ts";

/** Clear for a destructable that the map's script creates, so that a trigger can refer to it. */
export const DOODAD_NOT_IN_SCRIPT = 0x02;
/** Its height was set by hand and does not follow the ground. */
export const DOODAD_FIXED_HEIGHT = 0x04;

/** A doodad or a destructable; only the object data tells which. */
export interface PlacedDoodad extends Placement {
  /** The `DOODAD_` bits. */
  flags: number;
  /** Percent. */
  life: number;
  /** The id of one of the map's random item tables, or -1. */
  itemTable: number;
  itemSets: WeightedType[][];
  editorId: number;
}

/** A piece that replaces terrain, such as a special cliff. */
export interface TerrainDoodad {
  typeId: string;
  variation: number;
  tileX: number;
  tileY: number;
}

export interface DoodadFile {
  format: PlacementFormat;
  doodads: PlacedDoodad[];
  terrainDoodads: TerrainDoodad[];
}

export function readDoodads(reader: ByteReader): DoodadFile {
  return readPlacementFile(reader, (format) => ({
    format,
    doodads: reader.list("doodads", PLACEMENT_BYTES + 6, () => readDoodad(reader, format)),
    terrainDoodads: readTerrainDoodads(reader),
  }));
}

function readDoodad(reader: ByteReader, format: PlacementFormat): PlacedDoodad {
  const hasDrops = format.version >= 8;
  return Object.assign(readPlacement(reader, format), {
    flags: reader.u8(),
    life: reader.u8(),
    itemTable: hasDrops ? reader.i32() : -1,
    itemSets: hasDrops ? readItemSets(reader) : [],
    editorId: reader.i32(),
  });
}

function readTerrainDoodads(reader: ByteReader): TerrainDoodad[] {
  // Some tools end the file after the main list.
  if (reader.remaining === 0) return [];
  reader.skip(4);
  return reader.list("terrain doodads", 16, () => ({
    typeId: reader.tag(),
    variation: reader.u32(),
    tileX: reader.i32(),
    tileY: reader.i32(),
  }));
}
