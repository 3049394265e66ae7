import { turned } from "../buildings/parts.ts";
import { AT_REST, type Piece, type Placement, sized } from "../buildings/pieces.ts";
import { writePieces } from "../buildings/write-pieces.ts";
import { clamp } from "../kit/color.ts";
import { wave } from "../kit/motion.ts";
import type { Shape } from "../kit/shape.ts";
import { ORIGIN } from "../kit/space.ts";

const STUMP = turned("bark", 5, [-20, 27], [8, 17], [24, 14, "straw"]).turn(0, 6, 0);
const DEATH_SECONDS = 2;
// As shares of the Death.
const LANDS = 0.5;
const SETTLES = 0.7;

/** It topples, bounces, and withers into the ground. */
function falling(phase: number): Placement | undefined {
  if (phase === 1) return undefined;
  const toppled = clamp(phase / LANDS) ** 2.5;
  const bounce = wave(clamp((phase - LANDS) / (SETTLES - LANDS)) / 2);
  const withered = clamp((phase - SETTLES) / (1 - SETTLES));
  return {
    turn: [82 * toppled - 6 * bounce, 0, 0],
    move: [0, 0, -60 * withered],
    scale: sized(1 - 0.7 * withered ** 2),
  };
}

/** A tree whose Death ends on its stump. */
export function fellableTree(name: string, shape: Shape, replaceableId?: number): Uint8Array {
  const tree: Piece = { name: "tree", pivot: [0, -12, 16], faces: shape.faces };
  const stump: Piece = { name: "stump", pivot: ORIGIN, faces: STUMP.faces };
  return writePieces({
    name,
    pieces: [tree, stump],
    scenes: [[tree], [stump]],
    clips: [
      { name: "Stand", seconds: 1, loops: true, place: (piece) => (piece === tree ? AT_REST : undefined) },
      {
        name: "Death",
        seconds: DEATH_SECONDS,
        loops: false,
        place: (piece, phase) => (piece === tree ? falling(phase) : AT_REST),
      },
    ],
    replaceableId,
  });
}
