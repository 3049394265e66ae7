// The mirrors of host-ts/io/map/terrain.ts and pathing.ts.
import { ByteWriter } from "../../../host-ts/io/bytes/byte-writer.ts";
import type { PathingMap } from "../../../host-ts/io/map/pathing.ts";
import {
  BASE_CLIFF_LEVEL,
  CLIFF_STEP,
  POINT_MAP_EDGE,
  STORED_HEIGHT_SCALE,
  STORED_HEIGHT_ZERO,
  STORED_MAP_EDGE,
  type Terrain,
} from "../../../host-ts/io/map/terrain.ts";
import { writeLetter } from "./write-fields.ts";

export function writeTerrain(terrain: Terrain): Uint8Array {
  const writer = new ByteWriter().tag("W3E!").u32(terrain.version);
  writeLetter(writer, terrain.tileset).u32(Number(terrain.customTileset));
  writer.list(terrain.groundTiles, (id) => writer.tag(id));
  writer.list(terrain.cliffTiles, (id) => writer.tag(id));
  writer.u32(terrain.width).u32(terrain.height).f32(terrain.originX).f32(terrain.originY);
  for (let point = 0; point < terrain.width * terrain.height; point++) {
    const level = terrain.cliffLevel[point];
    const flags = terrain.flags[point] & ~POINT_MAP_EDGE;
    const edge = terrain.flags[point] & POINT_MAP_EDGE ? STORED_MAP_EDGE : 0;
    writer.i16(storedHeight(terrain.heights[point] - (level - BASE_CLIFF_LEVEL) * CLIFF_STEP));
    writer.u16(storedHeight(terrain.waterHeights[point]) | edge);
    if (terrain.version >= 12) writer.u16(terrain.groundTexture[point] | (flags << 6));
    else writer.u8(terrain.groundTexture[point] | (flags << 4));
    writer.u8(terrain.groundVariation[point] | (terrain.cliffVariation[point] << 5));
    writer.u8(level | (terrain.cliffTexture[point] << 4));
  }
  return writer.finish();
}

function storedHeight(height: number): number {
  return Math.round(height * STORED_HEIGHT_SCALE) + STORED_HEIGHT_ZERO;
}

export function writePathingMap({ width, height, cells }: PathingMap): Uint8Array {
  return new ByteWriter().tag("MP3W").u32(0).u32(width).u32(height).bytes(cells).finish();
}
