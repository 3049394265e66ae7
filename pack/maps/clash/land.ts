// The shape of the land: cliffs and ramps, hills, and the river's bed.

import type { Terrain } from "../../../host-ts/io/map/terrain.ts";
import { smoothStep } from "../../kit/color.ts";
import { shapeRelief } from "../relief.ts";
import { fairNoise, mix, noise } from "../shapes.ts";
import { HALF_TURN } from "../symmetry.ts";
import { HIGH_GROUND, MARGIN } from "./plan.ts";
import { barShare, edgeForestDepth, fordShare, riverHalfWidth, shoreDistance } from "./shapes.ts";

const FORD_DEPTH = 23;
/** How far a sandbar stands out of the water. */
const BAR_HEIGHT = 10;
const RIVER_DEPTH = 170;

export function shapeLand(terrain: Terrain): void {
  shapeRelief(terrain, {
    margin: MARGIN,
    symmetry: HALF_TURN,
    highGround: HIGH_GROUND,
    shoreDistance,
    height: (x, y, shore) => (shore < 0 ? -riverDepth(x, y, -shore) : heightAboveWater(x, y, shore)),
  });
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
