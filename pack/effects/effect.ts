import { AT_REST, type Piece, type Placement, sized } from "../buildings/pieces.ts";
import { writePieces } from "../buildings/write-pieces.ts";
import type { Shape } from "../kit/shape.ts";
import { ORIGIN } from "../kit/space.ts";
import { type Emitter, withEmitters } from "./emitters.ts";

/** A small model that appears, loops while it lasts, and goes. */
export interface Effect {
  readonly shape: Shape;
  /** The length of its Stand. */
  readonly seconds: number;
  readonly stand?: (phase: number) => Placement;
  /** What it trails, and what flies apart in its Death. */
  readonly emitters?: readonly Emitter[];
  /** It is gone at once when it dies. Any other dwindles. */
  readonly bursts?: boolean;
}

const BIRTH_SECONDS = 0.2;
const DEATH_SECONDS = 0.4;
const BURSTING_PACE = 8;

function swollen(size: number): Placement | undefined {
  return size > 0.001 ? { scale: sized(size) } : undefined;
}

export function effectModel(
  name: string,
  { shape, seconds, stand, emitters = [], bursts }: Effect,
): Uint8Array {
  const place = (at: (phase: number) => Placement | undefined) => (_: Piece, phase: number) => at(phase);
  const dying = (phase: number) => swollen(1 - phase * (bursts ? BURSTING_PACE : 1));
  const bytes = writePieces({
    name,
    pieces: [{ name: "body", pivot: ORIGIN, faces: shape.faces }],
    scenes: [],
    clips: [
      { name: "Stand", seconds, loops: true, place: place(stand ?? (() => AT_REST)) },
      { name: "Birth", seconds: BIRTH_SECONDS, loops: false, place: place(swollen) },
      { name: "Death", seconds: DEATH_SECONDS, loops: false, place: place(dying) },
    ],
  });
  return withEmitters(bytes, emitters);
}
