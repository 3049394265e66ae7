import type { Placement } from "../buildings/pieces.ts";
import type { Random } from "../kit/random.ts";
import type { Shape } from "../kit/shape.ts";
import type { Vector } from "../kit/space.ts";

/** A part that moves. `phase` runs from 0 to 1 over the loop. */
export interface Mover {
  readonly shape: Shape;
  readonly pivot: Vector;
  /** It is carried by this one, which is listed before it. */
  readonly parent?: Mover;
  place(phase: number): Placement;
}

/** A gate's leaf, a lever's arm or a lift's floor: a part that is at rest until its owner dies. */
export interface Leaf {
  readonly shape: Shape;
  readonly pivot: Vector;
  readonly opened: Placement;
  /** Where it ends when it is broken down. Without this, it opens. */
  readonly broken?: Placement;
}

export type VentKind = "flame" | "coldFlame" | "smoke" | "steam" | "spray" | "motes" | "dust";

/** Where particles come out. `size` is their breadth. */
export interface Vent {
  readonly kind: VentKind;
  readonly at: Vector;
  readonly size: number;
}

/** Its front is +X. Seen from above when it faces south, as a footprint is drawn, +Y is east. */
export interface Prop {
  readonly body?: Shape;
  readonly movers?: readonly Mover[];
  /** The length of the movers' loop. */
  readonly seconds?: number;
  readonly vents?: readonly Vent[];
  /** What has leaves stays standing when it dies; anything else falls apart. */
  readonly leaves?: readonly Leaf[];
  /** What has a stump topples instead. */
  readonly stump?: Shape;
}

/** Makes one variation of a model. The generator is seeded by the model's kind and the variation. */
export type Recipe = (random: Random, variation: number) => Shape | Prop;

export type Recipes = Record<string, Recipe>;

/** The variation's own among several, which repeat. */
export function nth<Item>(variation: number, ...items: readonly Item[]): Item {
  return items[variation % items.length];
}
