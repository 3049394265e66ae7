// The plan as smooth functions of a position in tiles.
import { createNoise2D } from "simplex-noise";
import { seededRandom } from "../random.ts";
import {
  BARS,
  bothHalves,
  FORDS,
  MARGIN,
  type Oval,
  ROADS,
  riverCentre,
  type Spot,
  TILES_HIGH,
  TILES_WIDE,
} from "./plan.ts";

const ROAD_SMOOTHING_PASSES = 3;
/** Tiles over which the river bed falls from a ford to its full depth. */
const FORD_SHELF = 4;

const ALL_BARS = bothHalves(BARS);
const simplex = createNoise2D(seededRandom(7));

/** About -1 to 1, in patches `size` tiles across. Each size gives an unrelated pattern. */
export function noise(x: number, y: number, size: number): number {
  return simplex(x / size + size * 3.7, y / size - size * 1.3);
}

/** Like `noise`, but the same in both halves: for whatever bears on the battle. */
export function fairNoise(x: number, y: number, size: number): number {
  return (noise(x, y, size) + noise(-x, -y, size)) * Math.SQRT1_2;
}

export function smoothStep(from: number, to: number, value: number): number {
  const share = Math.min(Math.max((value - from) / (to - from), 0), 1);
  return share * share * (3 - 2 * share);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Under 1 inside the oval, whose outline is a little square and ragged. */
export function ovalReach(oval: Oval, x: number, y: number): number {
  const across = Math.abs(x - oval.x) / oval.radiusX;
  const along = Math.abs(y - oval.y) / oval.radiusY;
  if (across > 2 || along > 2) return 2;
  const size = Math.max(oval.radiusX, 6);
  const lobes = Math.min(size / 80, 0.2) * fairNoise(x, y, size * 0.8);
  return (across ** 2.5 + along ** 2.5) ** 0.4 + lobes + fairNoise(x, y, 6.3) / size / 2;
}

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

const ROAD_LINES = ROADS.map(roundCorners);

export function roadDistance(x: number, y: number): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const line of ROAD_LINES) {
    for (let index = 1; index < line.length; index++) {
      const from = line[index - 1];
      const to = line[index];
      nearest = Math.min(nearest, squaredDistance(from, to, x, y), squaredDistance(from, to, -x, -y));
    }
  }
  return Math.sqrt(nearest);
}

function squaredDistance(from: Spot, to: Spot, x: number, y: number): number {
  const runX = to.x - from.x;
  const runY = to.y - from.y;
  const along = ((x - from.x) * runX + (y - from.y) * runY) / (runX * runX + runY * runY);
  const share = Math.min(Math.max(along, 0), 1);
  const offX = x - from.x - runX * share;
  const offY = y - from.y - runY * share;
  return offX * offX + offY * offY;
}

/** Chaikin's corner cutting. */
function roundCorners(corners: readonly Spot[]): readonly Spot[] {
  let line = corners;
  for (let pass = 0; pass < ROAD_SMOOTHING_PASSES; pass++) {
    const coarse = line;
    const cuts = coarse.slice(1).flatMap((to, index) => {
      const from = coarse[index];
      return [0.25, 0.75].map((share) => ({ x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) }));
    });
    line = [coarse[0], ...cuts, coarse[coarse.length - 1]];
  }
  return line;
}
