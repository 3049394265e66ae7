// war3map.wpm, little-endian: "MP3W", u32 version, u32 width, u32 height,
// then one byte of flags per 32x32 cell, row by row from the south-west.
import type { ByteReader } from "../bytes/byte-reader.ts";
import { readVersion } from "./fields.ts";
import type { Terrain } from "./terrain.ts";

export const CELL_SIZE = 32;
export const CELLS_PER_TILE = 4;

export const CELL_NO_WALK = 0x02;
export const CELL_NO_FLY = 0x04;
export const CELL_NO_BUILD = 0x08;
export const CELL_BLIGHT = 0x20;
export const CELL_NOT_WATER = 0x40;
/** Set where even amphibious units cannot go: cliff faces and the map's edge. */
export const CELL_NO_AMPHIBIOUS = 0x80;

export interface PathingMap {
  /** In cells; always four to each tile of the terrain. */
  width: number;
  height: number;
  /** The `CELL_` bits, before any destructable or building is placed. */
  cells: Uint8Array;
}

export function readPathingMap(reader: ByteReader, terrain: Pick<Terrain, "width" | "height">): PathingMap {
  reader.expectTag("MP3W");
  readVersion(reader, 0, 0);
  const width = reader.u32();
  const height = reader.u32();
  const [neededWidth, neededHeight] = cellsAcross(terrain);
  if (width !== neededWidth || height !== neededHeight) {
    throw reader.error(`${width}x${height} cells do not cover a terrain of ${neededWidth}x${neededHeight}`);
  }
  return { width, height, cells: reader.view(width * height) };
}

/** war3map.shd has no header: one byte per pathing cell, 255 in shadow and 0 in light. */
export function readShadowMap(reader: ByteReader, terrain: Pick<Terrain, "width" | "height">): Uint8Array {
  const [width, height] = cellsAcross(terrain);
  return reader.view(width * height);
}

export function cellsAcross(terrain: Pick<Terrain, "width" | "height">): [width: number, height: number] {
  return [(terrain.width - 1) * CELLS_PER_TILE, (terrain.height - 1) * CELLS_PER_TILE];
}
