// Smooth functions of a position in tiles, from which the maps draw their outlines.
import { createNoise2D } from "simplex-noise";
import type { Oval, Spot } from "./layout.ts";
import { seededRandom } from "./random.ts";
import { HALF_TURN, imagesOf } from "./symmetry.ts";

const SMOOTHING_PASSES = 3;

const simplex = createNoise2D(seededRandom(7));

/** About -1 to 1, in patches `size` tiles across. Each size gives an unrelated pattern. */
export function noise(x: number, y: number, size: number): number {
  return simplex(x / size + size * 3.7, y / size - size * 1.3);
}

/** Like `noise`, but the same in every part: for whatever bears on the battle. */
export function fairNoise(x: number, y: number, size: number, symmetry = HALF_TURN): number {
  const sum = imagesOf(symmetry, x, y).reduce((total, image) => total + noise(image.x, image.y, size), 0);
  return sum * Math.sqrt(1 / symmetry.length);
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

/** The distance to the nearest of some lines or their images. Each line bends smoothly past its corners. */
export function distanceToLines(
  corners: readonly (readonly Spot[])[],
  symmetry = HALF_TURN,
): (x: number, y: number) => number {
  const lines = corners
    .map(roundCorners)
    .flatMap((line) => symmetry.map((image) => line.map(({ x, y }) => image(x, y))));
  return (x, y) => {
    let nearest = Number.POSITIVE_INFINITY;
    for (const line of lines) {
      for (let index = 1; index < line.length; index++) {
        nearest = Math.min(nearest, squaredDistance(line[index - 1], line[index], x, y));
      }
    }
    return Math.sqrt(nearest);
  };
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
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    const coarse = line;
    const cuts = coarse.slice(1).flatMap((to, index) => {
      const from = coarse[index];
      return [0.25, 0.75].map((share) => ({ x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) }));
    });
    line = [coarse[0], ...cuts, coarse[coarse.length - 1]];
  }
  return line;
}
