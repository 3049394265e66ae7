import {
  CELL_BLIGHT,
  CELL_NO_AMPHIBIOUS,
  CELL_NO_BUILD,
  CELL_NO_FLY,
  CELL_NO_WALK,
  CELL_NOT_WATER,
  CELLS_PER_TILE,
  cellsAcross,
  type PathingMap,
} from "./pathing.ts";
import {
  POINT_BLIGHT,
  POINT_BOUNDARY,
  POINT_MAP_EDGE,
  POINT_RAMP,
  POINT_WATER,
  type Terrain,
} from "./terrain.ts";

/** The water offset of most tilesets. The true one is in the tables, which a map is read without. */
export const USUAL_WATER_OFFSET = -89.6;
const DEEPEST_WADING = 64;

const CLIFF = CELL_NO_WALK | CELL_NO_BUILD | CELL_NOT_WATER | CELL_NO_AMPHIBIOUS;
const OUT_OF_BOUNDS = CLIFF | CELL_NO_FLY;

/** The pathing that the terrain alone implies: its edge, cliffs, water and blight. */
export function derivePathing(terrain: Terrain): PathingMap {
  const [width, height] = cellsAcross(terrain);
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells[y * width + x] = cellFlags(terrain, x, y);
  }
  return { width, height, cells };
}

function cellFlags(terrain: Terrain, x: number, y: number): number {
  const { flags, cliffLevel, width } = terrain;
  const tile = Math.floor(y / CELLS_PER_TILE) * width + Math.floor(x / CELLS_PER_TILE);
  if (flags[tile] & (POINT_MAP_EDGE | POINT_BOUNDARY)) return OUT_OF_BOUNDS;
  const corners = [tile, tile + 1, tile + width, tile + width + 1];
  const isCliff = corners.some((corner) => cliffLevel[corner] !== cliffLevel[tile]);
  if (isCliff && !corners.every((corner) => flags[corner] & POINT_RAMP)) return CLIFF;
  const point = corners[((x % CELLS_PER_TILE) >> 1) + ((y % CELLS_PER_TILE) >> 1) * 2];
  const blight = flags[point] & POINT_BLIGHT ? CELL_BLIGHT : 0;
  const depth = terrain.waterHeights[point] + USUAL_WATER_OFFSET - terrain.heights[point];
  if (!(flags[point] & POINT_WATER) || depth <= 0) return CELL_NOT_WATER | blight;
  return CELL_NO_BUILD | (depth > DEEPEST_WADING ? CELL_NO_WALK : 0) | blight;
}
