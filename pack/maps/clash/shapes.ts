// The plan as smooth functions of a position in tiles.

import { smoothStep } from "../../kit/color.ts";
import { bothHalves } from "../layout.ts";
import { distanceToLines, fairNoise, mix } from "../shapes.ts";
import { BARS, FORDS, MARGIN, ROADS, riverCentre, TILES_HIGH, TILES_WIDE } from "./plan.ts";

/** Tiles over which the river bed falls from a ford to its full depth. */
const FORD_SHELF = 4;

const ALL_BARS = bothHalves(BARS);

/** 1 on a ford, 0 in the deep stretches. */
export function fordShare(y: number): number {
  const distance = Math.abs(y);
  const beyond = Math.min(...FORDS.map(([from, to]) => Math.max(from - distance, distance - to)));
  return 1 - smoothStep(-1, FORD_SHELF, beyond);
}

export function riverHalfWidth(y: number): number {
  return mix(4.2, 5, fordShare(y)) + 1.5 * (1 - smoothStep(2, 13, Math.abs(y)));
}

/** Tiles from the waterline; negative in the river. */
export function shoreDistance(x: number, y: number): number {
  const slope = riverCentre(y + 0.5) - riverCentre(y - 0.5);
  const fromCentre = Math.abs(x - riverCentre(y)) / Math.hypot(1, slope * 0.6);
  return fromCentre - riverHalfWidth(y) + 0.7 * fairNoise(x, y, 6) + 0.3 * fairNoise(x, y, 2.9);
}

/** 1 on top of a sandbar, 0 clear of them all. Bars lie along the current. */
export function barShare(x: number, y: number): number {
  const across = x - riverCentre(y);
  const reaches = ALL_BARS.map((bar) =>
    Math.hypot((across - bar.x) / bar.radiusX, (y - bar.y) / bar.radiusY),
  );
  return 1 - smoothStep(0.3, 1.5, Math.min(...reaches) + 0.15 * fairNoise(x, y, 2.7));
}

/** Tiles into the forest that rings the map; negative on the field. */
export function edgeForestDepth(x: number, y: number): number {
  const fromEdge = Math.min(TILES_WIDE / 2 - Math.abs(x), TILES_HIGH / 2 - Math.abs(y));
  const thickness = MARGIN + 3 + 2.2 * fairNoise(x, y, 19) + 0.9 * fairNoise(x, y, 6);
  return Math.max(thickness, MARGIN + 1) - fromEdge;
}

export const roadDistance = distanceToLines(ROADS);
