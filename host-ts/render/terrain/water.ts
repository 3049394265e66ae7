import { POINT_WATER, type Terrain, TILE_SIZE } from "../../io/map/terrain.ts";

/** Far below any ground. */
export const NO_WATER = -1e5;

/** The height of the water over each tile, or `NO_WATER`. A tile is wet if any corner is. */
export function tileWaterLevels(terrain: Terrain, heightOffset: number): Float32Array {
  const { width, height, flags, waterHeights } = terrain;
  const levels = new Float32Array((width - 1) * (height - 1)).fill(NO_WATER);
  for (let tile = 0; tile < levels.length; tile++) {
    const point = tile + Math.floor(tile / (width - 1));
    // Dry corners hold stale heights, which would tilt the surface at the shore.
    for (const corner of [point, point + 1, point + width, point + width + 1]) {
      if (flags[corner] & POINT_WATER)
        levels[tile] = Math.max(levels[tile], waterHeights[corner] + heightOffset);
    }
  }
  return levels;
}

/** Triangles (x, y, z) of the water's surface: a rectangle for each run of level tiles in a row. */
export function waterTriangles(terrain: Terrain, levels: Float32Array): Float32Array {
  const tilesWide = terrain.width - 1;
  const positions: number[] = [];
  for (let first = 0, end = 1; first < levels.length; first = end++) {
    const z = levels[first];
    while (end % tilesWide !== 0 && levels[end] === z) end++;
    if (z === NO_WATER) continue;
    const west = terrain.originX + (first % tilesWide) * TILE_SIZE;
    const east = west + (end - first) * TILE_SIZE;
    const south = terrain.originY + Math.floor(first / tilesWide) * TILE_SIZE;
    const north = south + TILE_SIZE;
    positions.push(west, south, z, east, south, z, east, north, z);
    positions.push(west, south, z, east, north, z, west, north, z);
  }
  return Float32Array.from(positions);
}
