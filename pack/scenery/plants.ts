import type { Swatch } from "../kit/palette.ts";
import { beam, frond, gem, loft, lump, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around, type Vector } from "../kit/space.ts";
import { overFootprint, type Recipe } from "./recipe.ts";

const PETALS: readonly Swatch[] = ["yellow", "linen", "pink", "violet", "red"];
const GOLDEN_TURN = 0.382;

/** Spreads things evenly over a disc, as a sunflower does its seeds. */
export function patch(count: number, radius: number, make: (index: number) => Shape): Shape {
  return repeat(count, (index, share) =>
    make(index).at(...around(index * GOLDEN_TURN, radius * Math.sqrt(share))),
  );
}

function blades(
  random: Random,
  swatch: Swatch,
  count: number,
  radius: number,
  height: number,
  width: number,
): Shape {
  return patch(count, radius, () => {
    const tip: Vector = [
      random.spread(height * 0.25),
      random.spread(height * 0.25),
      height * random.between(0.6, 1),
    ];
    return beam(swatch, [0, 0, -6], tip, width, 0, 3).toned(random.between(0, 0.25));
  });
}

function rosette(random: Random, swatch: Swatch, count: number, length: number, lift: number): Shape {
  return repeat(count, (_, share) =>
    frond(swatch, length * random.between(0.8, 1.1), length * 0.4, length * 0.2, 0)
      .turn(0, -lift + random.spread(10), share * 360 + lift)
      .toned(random.between(0, 0.2)),
  );
}

function bush(random: Random, radius: number): Shape {
  const lumps = patch(3, radius * 1.1, (index) =>
    lump("broadleaf", radius * (1 - index * 0.17), random).at(0, 0, radius * 0.45),
  );
  return lumps.topped("broadleafTop", 0.66).mottle(random, 0.06);
}

function bloom(random: Random, swatch: Swatch): Shape {
  return gem(swatch, 4, random.between(3.5, 5), 3)
    .toned(0.1)
    .turn(random.spread(20), random.spread(20), random.spread(45));
}

function toadstool(cap: Swatch): Shape {
  return loft("linen", 5, [
    { z: -3, radius: 3.5 },
    { z: 15, radius: 2.5, swatch: cap },
    { z: 14, radius: 11 },
    { z: 23, radius: 0 },
  ]);
}

export const PLANTS = {
  bush: (random) => bush(random, 36),
  shrub: (random) => group(rosette(random, "leafTop", 6, 58, 14), rosette(random, "broadleafTop", 4, 48, 48)),
  fern: (random) => group(rosette(random, "leaf", 7, 78, 12), rosette(random, "leafTop", 5, 70, 46)),
  flowers: (random, variation) =>
    group(
      rosette(random, "broadleaf", 6, 34, 16),
      patch(7, 28, () => bloom(random, PETALS[variation % PETALS.length]).at(0, 0, random.between(14, 26))),
    ),
  flowerBed: (random) =>
    overFootprint(
      group(
        loft("paleStone", 4, [
          { z: -10, radius: [60, 26] },
          { z: 16, radius: [62, 28] },
          { z: 16, radius: [55, 21], swatch: "leaf" },
        ]),
        repeat(10, (index) =>
          bloom(random, random.pick(PETALS))
            .scale(1.5)
            .at(index * 10 - 45, random.spread(14), 22),
        ),
      ),
    ),
  pottedPlant: (random) =>
    group(post("roof", 6, 30, 14, 21), lump("broadleaf", 26, random).topped("broadleafTop").at(0, 0, 46)),
  reeds: (random) =>
    group(
      blades(random, "reed", 11, 34, 92, 2.6),
      patch(3, 26, () => {
        const height = random.between(70, 96);
        return group(post("reed", 3, height + 14, 1.4, 0), gem("leather", 3, 2.6, 11).at(0, 0, height - 10));
      }),
    ),
  seaweed: (random) => blades(random, "kelp", 7, 34, 84, 4.5),
  coral: (random, variation) =>
    patch(3, 80, () =>
      repeat(4, (_, share) =>
        beam(
          (["pink", "orange", "violet"] as const)[variation],
          [0, 0, -6],
          around(share, random.between(12, 34), random.between(34, 66)),
          4,
          6,
          3,
        ),
      ),
    ),
  lilyPads: (random, variation) =>
    group(
      patch(4, 52, (index) =>
        gem("broadleaf", 6, random.between(11, 19), 1.5)
          .toned(random.between(0.45, 0.75))
          .at(0, 0, 3 + index * 0.4),
      ),
      bloom(random, PETALS[variation]).scale(1.3).at(2, 2, 8),
    ),
  wheat: (random) => blades(random, "straw", 22, 56, 66, 5.5).toned(0.3),
  corn: (random) =>
    patch(4, 50, () =>
      group(
        post("reed", 3, 110, 2.5, 0),
        rosette(random, "reed", 3, 40, 30).at(0, 0, 42),
        gem("yellow", 3, 3, 10).at(4, 0, 70),
      ),
    ),
  haystack: (random) =>
    loft("straw", 6, [
      { z: -6, radius: 36 },
      { z: 30, radius: 31 },
      { z: 56, radius: 16 },
      { z: 68, radius: 0 },
    ])
      .roughen(random, 3)
      .mottle(random, 0.1),
  toadstools: (random, variation) =>
    patch(3, 30, (index) =>
      toadstool((["red", "violet", "orange"] as const)[variation])
        .scale(1.5 - index * 0.35)
        .turn(0, random.spread(12), 0),
    ),
  vines: (random) =>
    repeat(6, (index) =>
      frond("leaf", random.between(70, 125), 30, 14, 0)
        .turn(0, -72, 180)
        .at(30, index * 20 - 50, 0)
        .toned(random.spread(0.2)),
    ),
} satisfies Record<string, Recipe>;
