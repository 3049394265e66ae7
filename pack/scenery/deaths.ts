// How scenery dies: a tree topples, a gate is thrown open, and anything else falls apart.
import { splitSolids } from "../buildings/courses.ts";
import { AT_REST, blendPlacements, type Placement, sized } from "../buildings/pieces.ts";
import { clamp, smoothStep } from "../kit/color.ts";
import { wave } from "../kit/motion.ts";
import type { Face, Shape } from "../kit/shape.ts";
import { centerOf, type Vector } from "../kit/space.ts";

/** `phase` runs from 0 to 1 over the Death. Undefined hides the piece. */
export type Fall = (phase: number) => Placement | undefined;

export const TOPPLING_PIVOT: Vector = [0, -12, 16];
// As shares of the Death.
const LANDS = 0.5;
const SETTLES = 0.7;
const FRAGMENTS = 4;

/** It topples, bounces, and withers into the ground. */
export const toppling: Fall = (phase) => {
  if (phase === 1) return undefined;
  const toppled = clamp(phase / LANDS) ** 2.5;
  const bounce = wave(clamp((phase - LANDS) / (SETTLES - LANDS)) / 2);
  const withered = clamp((phase - SETTLES) / (1 - SETTLES));
  return {
    turn: [82 * toppled - 6 * bounce, 0, 0],
    move: [0, 0, -60 * withered],
    scale: sized(1 - 0.7 * withered ** 2),
  };
};

export function opening(to: Placement): Fall {
  return (phase) => blendPlacements(AT_REST, to, smoothStep(0, 1, phase));
}

/** It falls as a weight does, and lies. */
export function breaking(to: Placement): Fall {
  return (phase) => blendPlacements(AT_REST, to, clamp(phase / LANDS) ** 2);
}

/** Whole solids, in a few groups by where they lie about the middle. */
export function fragmentsOf(body: Shape): Face[][] {
  const fragments = Array.from({ length: FRAGMENTS }, (): Face[] => []);
  for (const solid of splitSolids(body)) {
    const [x, y] = middleOf(solid);
    fragments[Number(x > 0) + 2 * Number(y > 0)].push(...solid);
  }
  return fragments.filter((faces) => faces.length > 0);
}

export function middleOf(faces: readonly Face[]): Vector {
  return centerOf(faces.flatMap((face) => face.points));
}

/** It caves in towards the middle, drops, and dwindles to nothing. */
export function crumbling([x, y, z]: Vector): Fall {
  return (phase) => {
    if (phase === 1) return undefined;
    const fallen = clamp(phase / SETTLES) ** 2;
    const thrown = Math.sqrt(phase) * 18;
    const [east, north] = [x > 0 ? 1 : -1, y > 0 ? 1 : -1];
    return {
      move: [east * thrown, north * thrown, -Math.max(z, 0) * fallen],
      turn: [north * 24 * fallen, -east * 24 * fallen, 0],
      scale: sized(1 - smoothStep(LANDS, 1, phase)),
    };
  };
}
