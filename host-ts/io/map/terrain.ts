// war3map.w3e, little-endian: "W3E!", u32 version, tileset letter, u32 custom-tileset flag, two counted
// lists of ids (ground tiles, cliff tiles), u32 width and height in tile points, f32 origin x and y.
// Then each point, row by row from the south-west:
//   i16 ground height; u16 water height (14 bits) and map-edge bit;
//   ground texture and flags: 4 + 4 bits in version 11, 6 + 4 bits of a u16 in version 12;
//   u8 ground variation (5 bits) and cliff variation; u8 cliff level (4 bits) and cliff texture.
import type { ByteReader } from "../bytes/byte-reader.ts";
import { readReal, readVersion } from "./fields.ts";

export const TILE_SIZE = 128;
export const CLIFF_STEP = 128;
/** The cliff level whose ground lies at height zero. */
export const BASE_CLIFF_LEVEL = 2;
/** The stored height that means zero, and stored steps per world unit. */
export const STORED_HEIGHT_ZERO = 8192;
export const STORED_HEIGHT_SCALE = 4;
export const STORED_MAP_EDGE = 0x4000;
const MOST_TILES = 512;

export const POINT_RAMP = 0x01;
export const POINT_BLIGHT = 0x02;
export const POINT_WATER = 0x04;
/** Painted as out of bounds, inside the camera bounds. Applies to the tile north-east of the point. */
export const POINT_BOUNDARY = 0x08;
/** In the shaded margin outside the playable area. Applies to the tile north-east of the point. */
export const POINT_MAP_EDGE = 0x10;

/** Each array holds one value per tile point, row-major from the south-west. */
export interface Terrain {
  version: number;
  /** One letter. */
  tileset: string;
  customTileset: boolean;
  groundTiles: string[];
  cliffTiles: string[];
  /** In tile points: tiles + 1. */
  width: number;
  height: number;
  /** World position of the south-west point. */
  originX: number;
  originY: number;
  /** World height, cliff level included. */
  heights: Float32Array;
  /** World height before the tileset's water offset. */
  waterHeights: Float32Array;
  /** Index into `groundTiles`. Real maps hold indices past its end. */
  groundTexture: Uint8Array;
  groundVariation: Uint8Array;
  /** Index into `cliffTiles`. Real maps hold 15 where no cliff was ever drawn. */
  cliffTexture: Uint8Array;
  cliffVariation: Uint8Array;
  cliffLevel: Uint8Array;
  /** The `POINT_` bits. */
  flags: Uint8Array;
}

export type TerrainHeader = Pick<
  Terrain,
  | "version"
  | "tileset"
  | "customTileset"
  | "groundTiles"
  | "cliffTiles"
  | "width"
  | "height"
  | "originX"
  | "originY"
>;

/** Level, dry ground of the first tile. */
export function createTerrain(header: TerrainHeader): Terrain {
  const points = header.width * header.height;
  return {
    ...header,
    heights: new Float32Array(points),
    waterHeights: new Float32Array(points),
    groundTexture: new Uint8Array(points),
    groundVariation: new Uint8Array(points),
    cliffTexture: new Uint8Array(points),
    cliffVariation: new Uint8Array(points),
    cliffLevel: new Uint8Array(points).fill(BASE_CLIFF_LEVEL),
    flags: new Uint8Array(points),
  };
}

export function readTerrain(reader: ByteReader): Terrain {
  const header = readHeader(reader);
  const isWide = header.version >= 12;
  const textureBits = isWide ? 6 : 4;
  const pointCount = header.width * header.height;
  const start = reader.offset;
  // Checked whole first, so that a false size fails before the arrays are made.
  reader.skip(pointCount * (isWide ? 8 : 7));
  reader.offset = start;

  const terrain = createTerrain(header);
  for (let point = 0; point < pointCount; point++) {
    const ground = reader.i16();
    const water = reader.u16();
    const textureAndFlags = isWide ? reader.u16() : reader.u8();
    const variations = reader.u8();
    const cliff = reader.u8();
    const level = cliff & 0x0f;
    terrain.heights[point] = worldHeight(ground) + (level - BASE_CLIFF_LEVEL) * CLIFF_STEP;
    terrain.waterHeights[point] = worldHeight(water & (STORED_MAP_EDGE - 1));
    terrain.groundTexture[point] = textureAndFlags & ((1 << textureBits) - 1);
    terrain.flags[point] =
      ((textureAndFlags >> textureBits) & 0x0f) | (water & STORED_MAP_EDGE ? POINT_MAP_EDGE : 0);
    terrain.groundVariation[point] = variations & 0x1f;
    terrain.cliffVariation[point] = variations >> 5;
    terrain.cliffLevel[point] = level;
    terrain.cliffTexture[point] = cliff >> 4;
  }
  return terrain;
}

function worldHeight(stored: number): number {
  return (stored - STORED_HEIGHT_ZERO) / STORED_HEIGHT_SCALE;
}

function readHeader(reader: ByteReader): TerrainHeader {
  reader.expectTag("W3E!");
  const version = readVersion(reader, 11, 12);
  const tileset = String.fromCharCode(reader.u8());
  const customTileset = reader.u32() !== 0;
  const groundTiles = reader.list("ground tiles", 4, () => reader.tag());
  const cliffTiles = reader.list("cliff tiles", 4, () => reader.tag());
  const width = reader.u32();
  const height = reader.u32();
  if (width < 2 || height < 2) throw reader.error(`terrain of ${width}x${height} points has no tiles`);
  if (width > MOST_TILES + 1 || height > MOST_TILES + 1) {
    const size = `${width - 1}x${height - 1}`;
    throw reader.error(`terrain of ${size} tiles is over the limit of ${MOST_TILES}x${MOST_TILES}`);
  }
  const originX = readReal(reader);
  const originY = readReal(reader);
  return { version, tileset, customTileset, groundTiles, cliffTiles, width, height, originX, originY };
}
