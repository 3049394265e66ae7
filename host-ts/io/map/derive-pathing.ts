// The rules here are read off the pathing that the World Editor saved in real maps.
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
const SHALLOWEST_FLOATING = 24;
const DEEPEST_WADING = 52;

export const SOLID_CELL = CELL_NO_WALK | CELL_NO_BUILD | CELL_NOT_WATER | CELL_NO_AMPHIBIOUS;
const OUT_OF_BOUNDS = SOLID_CELL | CELL_NO_FLY;

/** The pathing that the terrain alone implies: its edge, cliffs, ramps, water and blight. */
export function derivePathing(terrain: Terrain): PathingMap {
  const [width, height] = cellsAcross(terrain);
  const cells = new Uint8Array(width * height);
  const half = CELLS_PER_TILE / 2;
  for (let tileY = 0; tileY < terrain.height - 1; tileY++) {
    for (let tileX = 0; tileX < terrain.width - 1; tileX++) {
      const tile = tileY * terrain.width + tileX;
      const wholeTile = blockedTileFlags(terrain, tile);
      // Each quarter of an open tile takes after its corner.
      for (let corner = 0; corner < 4; corner++) {
        const east = corner & 1;
        const north = corner >> 1;
        const flags = wholeTile || openPointFlags(terrain, tile + north * terrain.width + east);
        const first = (tileY * CELLS_PER_TILE + north * half) * width + tileX * CELLS_PER_TILE + east * half;
        cells[first] = flags;
        cells[first + 1] = flags;
        cells[first + width] = flags;
        cells[first + width + 1] = flags;
      }
    }
  }
  return { width, height, cells };
}

/** Zero for an open tile. */
function blockedTileFlags(terrain: Terrain, tile: number): number {
  const { flags, cliffLevel, width } = terrain;
  if (flags[tile] & (POINT_MAP_EDGE | POINT_BOUNDARY)) return OUT_OF_BOUNDS;
  const corners = [tile, tile + 1, tile + width, tile + width + 1];
  const ramps = corners.filter((corner) => flags[corner] & POINT_RAMP);
  if (ramps.length === corners.length) return 0;
  const isCliff = corners.some((corner) => cliffLevel[corner] !== cliffLevel[tile]);
  return isCliff || (ramps.length === 2 && isRampSide(terrain, ramps[0], ramps[1])) ? SOLID_CELL : 0;
}

/** A ramp runs a tile beyond its cliff, and the level tile beside that stretch holds its side wall. */
function isRampSide({ flags, cliffLevel, width }: Terrain, first: number, second: number): boolean {
  const step = second - first;
  if (step !== 1 && step !== width) return false;
  return [first - step, second + step].some(
    (beyond) => flags[beyond] & POINT_RAMP && cliffLevel[beyond] > cliffLevel[first],
  );
}

function openPointFlags(terrain: Terrain, point: number): number {
  const blight = terrain.flags[point] & POINT_BLIGHT ? CELL_BLIGHT : 0;
  const depth = terrain.waterHeights[point] + USUAL_WATER_OFFSET - terrain.heights[point];
  if (!(terrain.flags[point] & POINT_WATER) || depth <= 0) return CELL_NOT_WATER | blight;
  if (depth < SHALLOWEST_FLOATING) return CELL_NO_BUILD | CELL_NOT_WATER | blight;
  return CELL_NO_BUILD | (depth > DEEPEST_WADING ? CELL_NO_WALK : 0) | blight;
}
