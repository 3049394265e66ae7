// The shape of the land: cliffs and ramps, hills, and the river's bed.
import { USUAL_WATER_OFFSET } from "../../../host-ts/io/map/derive-pathing.ts";
import {
  BASE_CLIFF_LEVEL,
  CLIFF_STEP,
  POINT_MAP_EDGE,
  POINT_RAMP,
  POINT_WATER,
  STORED_HEIGHT_SCALE,
  type Terrain,
} from "../../../host-ts/io/map/terrain.ts";
import {
  HIGH_GROUND,
  type HighGround,
  MARGIN,
  type Ramp,
  type Spot,
  TILES_HIGH,
  TILES_WIDE,
} from "./plan.ts";
import {
  barShare,
  edgeForestDepth,
  fairNoise,
  fordShare,
  mix,
  noise,
  ovalReach,
  riverHalfWidth,
  shoreDistance,
  smoothStep,
} from "./shapes.ts";

export const WATER_LEVEL = -48;
const FORD_DEPTH = 23;
/** How far a sandbar stands out of the water. */
const BAR_HEIGHT = 10;
const RIVER_DEPTH = 170;
/** Tiles beyond the waterline that still carry the water flag, so that the surface runs on under the bank. */
const WATER_OVERLAP = 1.6;
/** Points of straight cliff edge kept clear above a ramp; twice as many below. */
const RAMP_LANDING = 4;

/** The index of the tile point nearest to a position in tiles. */
export function pointAt(x: number, y: number): number {
  const column = Math.min(Math.max(Math.round(x) + TILES_WIDE / 2, 0), TILES_WIDE);
  const row = Math.min(Math.max(Math.round(y) + TILES_HIGH / 2, 0), TILES_HIGH);
  return row * (TILES_WIDE + 1) + column;
}

export function forEachPoint(visit: (x: number, y: number, point: number) => void): void {
  for (let y = -TILES_HIGH / 2; y <= TILES_HIGH / 2; y++) {
    for (let x = -TILES_WIDE / 2; x <= TILES_WIDE / 2; x++) visit(x, y, pointAt(x, y));
  }
}

/** Whether the point is a corner of a tile that changes level. */
export function touchesCliff({ cliffLevel }: Terrain, x: number, y: number): boolean {
  const level = cliffLevel[pointAt(x, y)];
  return [-1, 0, 1].some((east) =>
    [-1, 0, 1].some((north) => cliffLevel[pointAt(x + east, y + north)] !== level),
  );
}

export function shapeLand(terrain: Terrain): void {
  for (const ground of HIGH_GROUND) raiseHighGround(terrain, ground);
  forEachPoint((x, y, point) => {
    const shore = shoreDistance(x, y);
    const ground = WATER_LEVEL + (shore < 0 ? -riverDepth(x, y, -shore) : heightAboveWater(x, y, shore));
    const cliffs = (terrain.cliffLevel[point] - BASE_CLIFF_LEVEL) * CLIFF_STEP;
    terrain.heights[point] = asStored(ground) + cliffs;
    terrain.waterHeights[point] = asStored(WATER_LEVEL - USUAL_WATER_OFFSET);
    if (shore < WATER_OVERLAP && cliffs === 0) terrain.flags[point] |= POINT_WATER;
    if (isInMargin(x, TILES_WIDE) || isInMargin(y, TILES_HIGH)) terrain.flags[point] |= POINT_MAP_EDGE;
  });
}

/** Pathing is derived from these heights, so they must be the very ones that the file can hold. */
function asStored(height: number): number {
  return Math.round(height * STORED_HEIGHT_SCALE) / STORED_HEIGHT_SCALE;
}

/** The flag covers the tile north-east of its point, hence the uneven comparison. */
function isInMargin(position: number, tiles: number): boolean {
  return position < MARGIN - tiles / 2 || position >= tiles / 2 - MARGIN;
}

function riverDepth(x: number, y: number, fromShore: number): number {
  const bed = (FORD_DEPTH + 11 * fairNoise(x, y * 0.5, 3.4)) * smoothStep(-1.2, 2, fromShore);
  const ford = mix(bed, -BAR_HEIGHT, barShare(x, y));
  const channel = RIVER_DEPTH * smoothStep(-0.5, riverHalfWidth(y), fromShore);
  return mix(channel, ford, fordShare(y) ** 0.5) * Math.min(fromShore * 2, 1);
}

function heightAboveWater(x: number, y: number, shore: number): number {
  const bank = mix(60, 44, fordShare(y)) * (1 - Math.exp(-shore / mix(1.5, 2.6, fordShare(y))));
  const hills = 190 + 150 * fairNoise(x, y, 34) + 75 * fairNoise(x, y, 15);
  const rim = 150 * smoothStep(-7, 5, edgeForestDepth(x, y));
  const bumps = 5 * noise(x, y, 4.5);
  return bank + Math.max(hills + rim, 0) * smoothStep(1, 22, shore) + bumps * smoothStep(0.5, 3, shore);
}

function raiseHighGround(terrain: Terrain, ground: HighGround): void {
  const level = BASE_CLIFF_LEVEL + ground.rise;
  forEachPoint((x, y) => {
    if (ovalReach(ground, x, y) < 1) setInBothHalves(terrain.cliffLevel, x, y, level);
  });
  for (const ramp of ground.ramps) cutRamp(terrain, ground, ramp);
}

/** As the editor does: a straight piece of edge, with its top point and the two below flagged as ramp. */
function cutRamp(terrain: Terrain, ground: HighGround, { down, shift, width }: Ramp): void {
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
      setInBothHalves(terrain.cliffLevel, x, y, step <= 0 ? level : level - 1);
      const isRamp = step >= 0 && step <= 2 && Math.abs(side) <= width / 2;
      if (isRamp) setInBothHalves(terrain.flags, x, y, POINT_RAMP);
    }
  }
}

function setInBothHalves(values: Uint8Array, x: number, y: number, value: number): void {
  values[pointAt(x, y)] = value;
  values[pointAt(-x, -y)] = value;
}
