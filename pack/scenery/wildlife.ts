import { beam, gem, post } from "../kit/primitives.ts";
import { group, repeat } from "../kit/shape.ts";
import { patch } from "./plants.ts";
import type { Recipe } from "./recipe.ts";

const fish = group(gem("orange", 4, 4, 13).turn(0, 90, 0), beam("orange", [-20, 0, 0], [-8, 0, 0], 3, 0, 3));

export const WILDLIFE = {
  shells: (random) =>
    patch(3, 30, () =>
      post(random.pick(["linen", "pink"]), 5, 7, 8, 0)
        .scale(1.3, 1, 1)
        .toned(0.3)
        .turn(0, 0, random.spread(180)),
    ),
  fish: (random) => patch(3, 56, () => fish.turn(0, 0, random.spread(25)).at(0, 0, random.between(10, 22))),
  bubbles: (random) =>
    repeat(5, (index) =>
      gem("snow", 4, 2 + index * 0.5).at(random.spread(9), random.spread(9), 6 + index * 14),
    ),
} satisfies Record<string, Recipe>;
