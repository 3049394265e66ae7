// Cliffs, ramps, heights and water for a map that is centred on the origin.
import { USUAL_WATER_OFFSET } from "../../host-ts/io/map/derive-pathing.ts";
import {
  BASE_CLIFF_LEVEL,
  CLIFF_STEP,
  POINT_MAP_EDGE,
  POINT_RAMP,
  POINT_WATER,
  STORED_HEIGHT_SCALE,
  type Terrain,
} from "../../host-ts/io/map/terrain.ts";
import type { HighGround, Ramp, Spot } from "./layout.ts";
import { ovalReach } from "./shapes.ts";
import { imagesOf, type Symmetry } from "./symmetry.ts";

export const WATER_LEVEL = -48;
/** Tiles beyond the waterline that still carry the water flag, so that the surface runs on under the bank. */
const WATER_OVERLAP = 1.6;
/** Points of straight cliff edge kept clear above a ramp; twice as many below. */
const RAMP_LANDING = 4;

export interface Relief {
  margin: number;
  symmetry: Symmetry;
  highGround: readonly HighGround[];
  /** Tiles from the waterline; negative in the water. */
  shoreDistance(x: number, y: number): number;
  /** Above the water's surface, without the cliffs. */
  height(x: number, y: number, shore: number): number;
}

/** The index of the tile point nearest to a position in tiles. */
export function pointAt({ width, height }: Terrain, x: number, y: number): number {
  const column = Math.min(Math.max(Math.round(x) + (width - 1) / 2, 0), width - 1);
  const row = Math.min(Math.max(Math.round(y) + (height - 1) / 2, 0), height - 1);
  return row * width + column;
}

export function forEachPoint(terrain: Terrain, visit: (x: number, y: number, point: number) => void): void {
  const east = (terrain.width - 1) / 2;
  const north = (terrain.height - 1) / 2;
  for (let y = -north; y <= north; y++) {
    for (let x = -east; x <= east; x++) visit(x, y, pointAt(terrain, x, y));
  }
}

function pointsAround(terrain: Terrain, x: number, y: number): number[] {
  return [-1, 0, 1].flatMap((east) => [-1, 0, 1].map((north) => pointAt(terrain, x + east, y + north)));
}

/** Whether the point is a corner of a tile that changes level. */
export function touchesCliff(terrain: Terrain, x: number, y: number): boolean {
  const level = terrain.cliffLevel[pointAt(terrain, x, y)];
  return pointsAround(terrain, x, y).some((point) => terrain.cliffLevel[point] !== level);
}

export function touchesRamp(terrain: Terrain, x: number, y: number): boolean {
  return pointsAround(terrain, x, y).some((point) => terrain.flags[point] & POINT_RAMP);
}

/** For a position on a row of points. */
export function isOnCliffFace(terrain: Terrain, x: number, y: number): boolean {
  const { cliffLevel, flags } = terrain;
  const west = pointAt(terrain, Math.floor(x), y);
  const east = pointAt(terrain, Math.ceil(x), y);
  return cliffLevel[west] !== cliffLevel[east] || ((flags[west] | flags[east]) & POINT_RAMP) !== 0;
}

export function shapeRelief(terrain: Terrain, relief: Relief): void {
  for (const ground of relief.highGround) raiseHighGround(terrain, relief.symmetry, ground);
  forEachPoint(terrain, (x, y, point) => {
    const shore = relief.shoreDistance(x, y);
    const cliffs = (terrain.cliffLevel[point] - BASE_CLIFF_LEVEL) * CLIFF_STEP;
    terrain.heights[point] = asStored(WATER_LEVEL + relief.height(x, y, shore)) + cliffs;
    terrain.waterHeights[point] = asStored(WATER_LEVEL - USUAL_WATER_OFFSET);
    if (shore < WATER_OVERLAP && cliffs === 0) terrain.flags[point] |= POINT_WATER;
    if (isInMargin(x, terrain.width - 1, relief.margin) || isInMargin(y, terrain.height - 1, relief.margin)) {
      terrain.flags[point] |= POINT_MAP_EDGE;
    }
  });
}

/** Pathing is derived from these heights, so they must be the very ones that the file can hold. */
function asStored(height: number): number {
  return Math.round(height * STORED_HEIGHT_SCALE) / STORED_HEIGHT_SCALE;
}

/** The flag covers the tile north-east of its point, hence the uneven comparison. */
function isInMargin(position: number, tiles: number, margin: number): boolean {
  return position < margin - tiles / 2 || position >= tiles / 2 - margin;
}

function raiseHighGround(terrain: Terrain, symmetry: Symmetry, ground: HighGround): void {
  const level = BASE_CLIFF_LEVEL + ground.rise;
  forEachPoint(terrain, (x, y, point) => {
    const isHigh = imagesOf(symmetry, x, y).some((image) => ovalReach(ground, image.x, image.y) < 1);
    if (isHigh) terrain.cliffLevel[point] = level;
  });
  for (const ramp of ground.ramps) cutRamp(terrain, symmetry, ground, ramp);
}

/** As the editor does: a straight piece of edge, with its top point and the two below flagged as ramp. */
function cutRamp(
  terrain: Terrain,
  symmetry: Symmetry,
  ground: HighGround,
  { down, shift, width }: Ramp,
): void {
  const level = BASE_CLIFF_LEVEL + ground.rise;
  const spotAt = (along: number, side: number): Spot => ({
    x: ground.x + down.x * along + Math.abs(down.y) * (shift + side),
    y: ground.y + down.y * along + Math.abs(down.x) * (shift + side),
  });
  const isHigh = ({ x, y }: Spot) => ovalReach(ground, x, y) < 1;
  // The last line at which both sides of the ramp still have high ground beside them.
  let edge = 0;
  while (isHigh(spotAt(edge + 1, -width / 2)) && isHigh(spotAt(edge + 1, width / 2))) edge++;
  for (let side = -width / 2 - 1; side <= width / 2 + 1; side++) {
    for (let step = 1 - RAMP_LANDING; step <= RAMP_LANDING * 2; step++) {
      const { x, y } = spotAt(edge + step, side);
      const isRamp = step >= 0 && step <= 2 && Math.abs(side) <= width / 2;
      for (const image of imagesOf(symmetry, x, y)) {
        const point = pointAt(terrain, image.x, image.y);
        terrain.cliffLevel[point] = step <= 0 ? level : level - 1;
        if (isRamp) terrain.flags[point] = POINT_RAMP;
      }
    }
  }
}
