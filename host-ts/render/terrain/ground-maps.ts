// Pictures baked once from the ground, with one RGBA texel per ground sample.
import { POINT_BOUNDARY, POINT_MAP_EDGE, type Terrain } from "../../io/map/terrain.ts";
import { clamp } from "../../io/numbers.ts";
import type { CliffPiece } from "../../ui/terrain/cliff-layout.ts";
import { type Ground, SAMPLE_SPACING, SAMPLES_PER_TILE } from "../../ui/terrain/ground.ts";
import { SUN_DIRECTION } from "../daylight.ts";
import { cliffIndexAt, type GroundArt } from "./ground-art.ts";
import { shoreDistances } from "./shore.ts";
import { NO_WATER } from "./water.ts";

/** A surface texel holds water depths, and distances from the shore, from this (on land) to 255 more. */
export const LEAST_WATER_DEPTH = -32;

/** Ground that rises more than this from one sample to the next is a cliff's face, if it is on a cliff's tile. */
const STEEPEST_TURF = 24;
/** The height over which a cliff's shadow fades in. */
const PENUMBRA = 36;
/** Ground this many samples away hides the sky, if it is higher. */
const HORIZON_SAMPLES = 2;
const HOLLOW_DARKNESS = 0.0012;
/** Ground below the mean of this many samples each way is shaded too, which shows a cliff that faces away. */
const VALLEY_SAMPLES = 7;
const VALLEY_DARKNESS = 0.0095;
const DARKEST_HOLLOW = 0.5;
const CANOPY_DARKNESS = 0.28;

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
  const onCliff = cliffSamples(ground);
  const means = blurred(blurred(heights, columns, rows), rows, columns);
  // Cliffs are lit by their own normals, so the turf on them must not lean with their faces.
  const rise = (from: number, to: number): number => {
    const step = heights[to] - heights[from];
    return onCliff[from] && onCliff[to] && Math.abs(step) > STEEPEST_TURF ? 0 : step;
  };
  for (let row = 0; row < rows; row++) {
    const south = Math.max(row - 1, 0) * columns;
    const north = Math.min(row + 1, rows - 1) * columns;
    const farSouth = Math.max(row - HORIZON_SAMPLES, 0) * columns;
    const farNorth = Math.min(row + HORIZON_SAMPLES, rows - 1) * columns;
    const here = row * columns;
    for (let column = 0; column < columns; column++) {
      const sample = here + column;
      const slopeX =
        rise(here + Math.max(column - 1, 0), sample) + rise(sample, here + Math.min(column + 1, columns - 1));
      const slopeY = rise(south + column, sample) + rise(sample, north + column);
      const length = Math.sqrt(slopeX ** 2 + slopeY ** 2 + (2 * SAMPLE_SPACING) ** 2);
      const around =
        heights[here + Math.max(column - HORIZON_SAMPLES, 0)] +
        heights[here + Math.min(column + HORIZON_SAMPLES, columns - 1)] +
        heights[farSouth + column] +
        heights[farNorth + column];
      const hollow = Math.max(around - 4 * heights[here + column], 0);
      const valley = Math.max(means[sample] - heights[sample], 0);
      const at = sample * 4;
      texels[at] = 128 - (127 * slopeX) / length;
      texels[at + 1] = 128 - (127 * slopeY) / length;
      texels[at + 3] =
        255 * Math.max(1 - hollow * HOLLOW_DARKNESS - valley * VALLEY_DARKNESS, DARKEST_HOLLOW);
    }
  }
  castSunShadows(ground, texels);
  for (const canopy of canopies) shadeUnder(ground, canopy, texels);
  return texels;
}

/** The running mean along each line of a grid, with lines turned into columns, so that twice blurs both ways. */
function blurred(values: Float32Array, length: number, lines: number): Float32Array {
  const means = new Float32Array(values.length);
  for (let line = 0; line < lines; line++) {
    const valueAt = (place: number): number => values[line * length + clamp(place, 0, length - 1)];
    let sum = 0;
    for (let place = -VALLEY_SAMPLES - 1; place < VALLEY_SAMPLES; place++) sum += valueAt(place);
    for (let place = 0; place < length; place++) {
      sum += valueAt(place + VALLEY_SAMPLES) - valueAt(place - VALLEY_SAMPLES - 1);
      means[place * lines + line] = sum / (2 * VALLEY_SAMPLES + 1);
    }
  }
  return means;
}

function cliffSamples(ground: Ground): Uint8Array {
  const onCliff = new Uint8Array(ground.terrainHeights.length);
  for (const piece of ground.cliffs)
    eachSampleOf(ground, piece, (sample) => {
      onCliff[sample] = 1;
    });
  return onCliff;
}

type Tiles = Pick<CliffPiece, "west" | "south" | "tilesWide" | "tilesHigh">;

function eachSampleOf({ columns }: Ground, tiles: Tiles, visit: (sample: number) => void): void {
  const first = (tiles.south * columns + tiles.west) * SAMPLES_PER_TILE;
  for (let row = 0; row <= tiles.tilesHigh * SAMPLES_PER_TILE; row++) {
    for (let column = 0; column <= tiles.tilesWide * SAMPLES_PER_TILE; column++)
      visit(first + row * columns + column);
  }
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

/** Water depth, distance from the shore, whether it is out of bounds, and the number from 1 of the cliff that is there. */
export function bakeSurfaceMap(
  terrain: Terrain,
  ground: Ground,
  art: GroundArt,
  waterLevels: Float32Array,
): Uint8Array {
  const { terrainHeights } = ground;
  const tilesWide = terrain.width - 1;
  const texels = new Uint8ClampedArray(terrainHeights.length * 4);
  const depths = new Float32Array(terrainHeights.length).fill(NO_WATER);
  waterLevels.forEach((level, tile) => {
    const south = Math.floor(tile / tilesWide);
    const outOfBounds = terrain.flags[tile + south] & (POINT_BOUNDARY | POINT_MAP_EDGE) ? 255 : 0;
    eachSampleOf(ground, { west: tile % tilesWide, south, tilesWide: 1, tilesHigh: 1 }, (sample) => {
      depths[sample] = Math.max(depths[sample], level - terrainHeights[sample]);
      texels[sample * 4 + 2] = outOfBounds;
    });
  });
  shoreDistances(depths, ground.columns).forEach((distance, sample) => {
    texels[sample * 4] = depths[sample] - LEAST_WATER_DEPTH;
    texels[sample * 4 + 1] = distance - LEAST_WATER_DEPTH;
  });
  for (const piece of ground.cliffs) {
    const cliff = cliffIndexAt(terrain, art, piece.point);
    eachSampleOf(ground, piece, (sample) => {
      texels[sample * 4 + 3] = cliff + 1;
    });
  }
  return new Uint8Array(texels.buffer);
}
