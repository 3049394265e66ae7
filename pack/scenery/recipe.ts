import type { Random } from "../kit/random.ts";
import type { Shape } from "../kit/shape.ts";

/** Makes one variation of a model. The generator is seeded by the model's name and the variation. */
export type Recipe = (random: Random, variation: number) => Shape;

/**
 * Turns a shape drawn over its pathing texture (X east, Y north) into model space.
 * A footprint lies as drawn when its object faces south.
 */
export function overFootprint(shape: Shape): Shape {
  return shape.turn(0, 0, 90);
}
