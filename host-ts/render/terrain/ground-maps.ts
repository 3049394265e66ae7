// Pictures baked once from the ground, with one RGBA texel per ground sample.
import { POINT_BOUNDARY, POINT_MAP_EDGE, type Terrain } from "../../io/map/terrain.ts";
import { type Ground, SAMPLE_SPACING, SAMPLES_PER_TILE } from "../../ui/ground.ts";
import { SUN_DIRECTION } from "../daylight.ts";
import { cliffIndexAt, type GroundArt } from "./ground-art.ts";

/** A surface texel holds water depths from this (above the water) to 255 more. */
export const LEAST_WATER_DEPTH = -32;

/** The height over which a cliff's shadow fades in. */
const PENUMBRA = 36;
/** Ground this many samples away hides the sky, if it is higher. */
const HORIZON_SAMPLES = 2;
const HOLLOW_DARKNESS = 0.004;
const DARKEST_HOLLOW = 0.55;
const CANOPY_DARKNESS = 0.36;

/** Something tall that keeps the sky from the ground round it. */
export interface Canopy {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** The normal's x and y, the share of the sun that arrives, and the share of the sky. */
export function bakeLightMap(ground: Ground, canopies: readonly Canopy[]): Uint8Array {
  const { columns, rows, terrainHeights: heights } = ground;
  const texels = new Uint8Array(columns * rows * 4);
  for (let row = 0; row < rows; row++) {
    const south = Math.max(row - 1, 0) * columns;
    const north = Math.min(row + 1, rows - 1) * columns;
    const farSouth = Math.max(row - HORIZON_SAMPLES, 0) * columns;
    const farNorth = Math.min(row + HORIZON_SAMPLES, rows - 1) * columns;
    const here = row * columns;
    for (let column = 0; column < columns; column++) {
      const slopeX =
        heights[here + Math.min(column + 1, columns - 1)] - heights[here + Math.max(column - 1, 0)];
      const slopeY = heights[north + column] - heights[south + column];
      const length = Math.sqrt(slopeX ** 2 + slopeY ** 2 + (2 * SAMPLE_SPACING) ** 2);
      const around =
        heights[here + Math.max(column - HORIZON_SAMPLES, 0)] +
        heights[here + Math.min(column + HORIZON_SAMPLES, columns - 1)] +
        heights[farSouth + column] +
        heights[farNorth + column];
      const hollow = Math.max(around - 4 * heights[here + column], 0);
      const at = (here + column) * 4;
      texels[at] = 128 - (127 * slopeX) / length;
      texels[at + 1] = 128 - (127 * slopeY) / length;
      texels[at + 3] = 255 * Math.max(1 - hollow * HOLLOW_DARKNESS, DARKEST_HOLLOW);
    }
  }
  castSunShadows(ground, texels);
  for (const canopy of canopies) shadeUnder(ground, canopy, texels);
  return texels;
}

/** Sweeps from the west, where the sun is, carrying the height of the shadow from column to column. */
function castSunShadows({ columns, rows, terrainHeights }: Ground, texels: Uint8Array): void {
  const southwardShare = SUN_DIRECTION[1] / SUN_DIRECTION[0];
  const fall = (SAMPLE_SPACING * SUN_DIRECTION[2]) / -SUN_DIRECTION[0];
  const shadowTops = Float32Array.from({ length: rows }, (_, row) => terrainHeights[row * columns]);
  for (let column = 0; column < columns; column++) {
    for (let row = rows - 1; row >= 0; row--) {
      const at = row * columns + column;
      const sunward = shadowTops[row] + (shadowTops[Math.max(row - 1, 0)] - shadowTops[row]) * southwardShare;
      const depth = sunward - fall - terrainHeights[at];
      texels[at * 4 + 2] = 255 * Math.min(Math.max(1 - depth / PENUMBRA, 0), 1);
      shadowTops[row] = terrainHeights[at] + Math.max(depth, 0);
    }
  }
}

/** Lays a canopy's shade, or lifts it again. */
export function shadeUnder(ground: Ground, canopy: Canopy, texels: Uint8Array, isLaid = true): void {
  const x = (canopy.x - ground.originX) / SAMPLE_SPACING;
  const y = (canopy.y - ground.originY) / SAMPLE_SPACING;
  const radius = canopy.radius / SAMPLE_SPACING;
  const lastRow = Math.min(y + radius, ground.rows - 1);
  const lastColumn = Math.min(x + radius, ground.columns - 1);
  for (let row = Math.max(Math.ceil(y - radius), 0); row <= lastRow; row++) {
    for (let column = Math.max(Math.ceil(x - radius), 0); column <= lastColumn; column++) {
      const nearness = Math.max(1 - ((column - x) ** 2 + (row - y) ** 2) / radius ** 2, 0);
      const share = 1 - CANOPY_DARKNESS * nearness ** 2;
      const at = (row * ground.columns + column) * 4 + 3;
      texels[at] = Math.min(Math.round(texels[at] * (isLaid ? share : 1 / share)), 255);
    }
  }
}

/** Water depth, whether rock may show, whether it is out of bounds, and which cliff's rock. */
export function bakeSurfaceMap(
  terrain: Terrain,
  ground: Ground,
  art: GroundArt,
  waterLevels: Float32Array,
): Uint8Array {
  const { columns, terrainHeights, cliffTiles } = ground;
  const tilesWide = terrain.width - 1;
  const texels = new Uint8Array(columns * ground.rows * 4);
  for (let tile = 0; tile < cliffTiles.length; tile++) {
    const tileY = Math.floor(tile / tilesWide);
    const first = (tileY * columns + (tile % tilesWide)) * SAMPLES_PER_TILE;
    const point = tile + tileY;
    const outOfBounds = terrain.flags[point] & (POINT_BOUNDARY | POINT_MAP_EDGE) ? 255 : 0;
    for (let stepY = 0; stepY <= SAMPLES_PER_TILE; stepY++) {
      for (let stepX = 0; stepX <= SAMPLES_PER_TILE; stepX++) {
        const sample = first + stepY * columns + stepX;
        const at = sample * 4;
        const depth = Math.round(waterLevels[tile] - terrainHeights[sample] - LEAST_WATER_DEPTH);
        texels[at] = Math.min(Math.max(texels[at], depth), 255);
        texels[at + 2] = outOfBounds;
        if (!cliffTiles[tile]) continue;
        texels[at + 1] = 255;
        texels[at + 3] = cliffIndexAt(terrain, art, point);
      }
    }
  }
  return texels;
}
