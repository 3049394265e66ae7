import { AT_REST, type Piece, type Placement, sized } from "../buildings/pieces.ts";
import { writePieces } from "../buildings/write-pieces.ts";
import { wave } from "../kit/motion.ts";
import type { Swatch } from "../kit/palette.ts";
import { gem } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { ORIGIN, type Vector } from "../kit/space.ts";

/** A small model that appears, loops while it lasts, and goes. */
export interface Effect {
  readonly shape: Shape;
  /** The length of its Stand. */
  readonly seconds: number;
  readonly stand?: (phase: number) => Placement;
  /** What flies apart in its Death. */
  readonly burst?: { readonly swatch: Swatch; readonly radius: number };
}

const BIRTH_SECONDS = 0.2;
const DEATH_SECONDS = 0.4;

function shards(swatch: Swatch, radius: number): Shape {
  return repeat(7, (index, share) =>
    gem(swatch, 3, radius * 0.13, radius * 0.3)
      .at(0, 0, radius * 0.7)
      .turn(0, 20 + 70 * share, index * 137.5),
  );
}

function swollen(size: number): Placement | undefined {
  return size > 0.001 ? { scale: sized(size) } : undefined;
}

export function effectModel(name: string, { shape, seconds, stand, burst }: Effect): Uint8Array {
  const body: Piece = { name: "body", pivot: ORIGIN, faces: shape.faces };
  const debris = burst ? shards(burst.swatch, burst.radius) : group();
  const pieces = [body, { name: "burst", pivot: ORIGIN, faces: debris.faces }];
  const bodyOnly = (place: (phase: number) => Placement | undefined) => (piece: Piece, phase: number) =>
    piece === body ? place(phase) : undefined;
  const dying = (piece: Piece, phase: number): Placement | undefined => {
    if (piece === body) return swollen(1 - phase * (burst ? 8 : 1));
    const rise: Vector = [0, 0, (burst?.radius ?? 0) * 0.4 * phase];
    const placement = swollen(wave(Math.sqrt(phase) / 2));
    return placement && { ...placement, move: rise };
  };
  return writePieces({
    name,
    pieces,
    scenes: [],
    clips: [
      { name: "Stand", seconds, loops: true, place: bodyOnly(stand ?? (() => AT_REST)) },
      { name: "Birth", seconds: BIRTH_SECONDS, loops: false, place: bodyOnly(swollen) },
      { name: "Death", seconds: DEATH_SECONDS, loops: false, place: dying },
    ],
  });
}
