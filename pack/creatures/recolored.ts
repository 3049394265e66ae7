import type { Actor } from "../kit/actor.ts";
import type { Swatch } from "../kit/palette.ts";
import { Shape } from "../kit/shape.ts";

/** The same figure, with some swatches exchanged for others. */
export function recolored(actor: Actor, swaps: Partial<Record<Swatch, Swatch>>): Actor {
  const repainted = ({ faces }: Shape): Shape =>
    new Shape(faces.map((face) => ({ ...face, swatch: swaps[face.swatch] ?? face.swatch })));
  const parts = Object.entries(actor.parts).map(([bone, shape]) => [bone, shape && repainted(shape)]);
  return { ...actor, parts: Object.fromEntries(parts) };
}
