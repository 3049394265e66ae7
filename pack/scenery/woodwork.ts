import { beam, box, gem, loft, lump, plate, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { patch } from "./plants.ts";
import { overFootprint, type Recipe } from "./recipe.ts";

function stake(height: number, radius = 4): Shape {
  return post("darkWood", 4, height + 16, radius, radius * 0.85).at(0, 0, -16);
}

function fence(length: number, yaw: number): Recipe {
  const spans = Math.round(length / 84);
  return (random) => {
    const posts = repeat(spans + 1, (index) =>
      stake(60, 5)
        .turn(random.spread(4), random.spread(4), 0)
        .at((index / spans - 0.5) * (length - 14), 0, 0),
    );
    const rails = [22, 46].map((z) =>
      beam("wood", [-length / 2, 0, z + random.spread(3)], [length / 2, 0, z + random.spread(3)], 3.4),
    );
    return overFootprint(group(posts, ...rails).turn(0, 0, yaw));
  };
}

const barrel = loft("wood", 7, [
  { z: -2, radius: 17 },
  { z: 14, radius: 21, swatch: "darkSteel" },
  { z: 19, radius: 21.5, swatch: "wood" },
  { z: 33, radius: 21.5, swatch: "darkSteel" },
  { z: 38, radius: 21, swatch: "wood" },
  { z: 52, radius: 17, swatch: "darkWood" },
]);

function crate(random: Random, size: number): Shape {
  const band = box("darkWood", [size + 2, size * 0.18, size + 1]);
  return group(box("wood", [size, size, size]), band.at(0, size * 0.3, 0).paired()).turn(
    0,
    0,
    random.spread(25),
  );
}

const flame = group(gem("orange", 4, 8, 17).at(0, 0, 8), gem("yellow", 3, 5, 12).at(3, 3, 16)).toned(0.4);

const skull = group(
  loft("linen", 5, [
    { z: 0, radius: 4, x: 3 },
    { z: 8, radius: 8 },
    { z: 16, radius: 5 },
  ]),
  box("black", [2, 3.4, 3.4]).at(7.4, 2.8, 6.5).paired(),
);

export const WOODWORK = {
  longFence: fence(256, 0),
  shortFence: fence(128, 0),
  longSlantedFence: fence(340, 45),
  shortSlantedFence: fence(170, 45),
  barrel: () => barrel,
  barrels: () => repeat(3, (index, share) => barrel.scale(0.9 - index * 0.1).at(...around(share, 21))),
  crates: (random) =>
    group(
      crate(random, 54).at(-22, 20, 0),
      crate(random, 44).at(30, -8, 0),
      crate(random, 36).at(-18, 18, 54),
    ),
  barricade: (random) =>
    group(
      beam("darkWood", [0, -62, 34], [0, 62, 34], 6),
      repeat(6, (index) => {
        const side = index % 2 === 0 ? 1 : -1;
        return beam(
          "wood",
          [side * 36, index * 20 - 50, -4],
          [-side * 50, index * 20 - 50 + random.spread(6), 86],
          6,
          0,
        );
      }),
    ),
  cage: () =>
    group(
      box("darkWood", [96, 96, 12]),
      repeat(10, (_, share) => post("darkSteel", 3, 80, 2).at(...around(share, 43, 10))),
      box("wood", [100, 100, 14], 0.7).at(0, 0, 88),
    ),
  lamp: () =>
    group(
      stake(122),
      loft("yellow", 4, [
        { z: 120, radius: 6 },
        { z: 142, radius: 9, swatch: "darkSteel" },
        { z: 143, radius: 12 },
        { z: 156, radius: 0 },
      ]).toned(0.2),
    ),
  torch: () => group(stake(84, 3), post("darkSteel", 4, 12, 4, 9).at(0, 0, 80), flame.at(0, 0, 92)),
  brazier: () =>
    group(
      loft("darkSteel", 6, [
        { z: -6, radius: 18 },
        { z: 24, radius: 7 },
        { z: 44, radius: 25, swatch: "red" },
      ]),
      flame.scale(1.7).at(0, 0, 40),
    ),
  fire: (random) => patch(4, 30, () => flame.scale(random.between(1.6, 2.8))),
  banner: () =>
    group(
      stake(190, 3),
      beam("gold", [0, -30, 176], [0, 30, 176], 2),
      plate("red", 3, [
        [0, 76],
        [24, 100],
        [24, 174],
        [-24, 174],
        [-24, 100],
      ])
        .turn(0, 0, 90)
        .at(5, 0, 0),
    ),
  target: () =>
    group(
      stake(60),
      group(post("straw", 8, 8, 28), post("linen", 8, 9, 19), post("red", 8, 10, 9))
        .turn(0, 72, 0)
        .at(3, 0, 56),
    ),
  driftwood: (random) =>
    patch(3, 30, () =>
      box("wood", [84, 16, 5])
        .toned(random.spread(0.2))
        .turn(0, 0, random.spread(40))
        .at(0, 0, random.next() * 3),
    ),
  signpost: () =>
    group(
      stake(96),
      plate("wood", 5, [
        [-24, 0],
        [24, 0],
        [36, 10],
        [24, 20],
        [-24, 20],
      ])
        .turn(0, -5, 90)
        .at(5, 0, 68),
    ),
  skullPole: (random) =>
    group(stake(84, 2.5), skull.scale(1.3).at(0, 0, 80)).turn(random.spread(8), random.spread(8), 0),
  bones: (random) =>
    patch(6, 40, (index) =>
      (index % 2 === 0 ? skull : beam("linen", [-15, 0, 3], [15, 0, 4], 1.8, 1.8, 3)).turn(
        0,
        0,
        random.spread(180),
      ),
    ).toned(0.2),
  treasure: (random) =>
    group(
      lump("gold", 44, random, 6).scale(1, 1, 0.5).mottle(random, 0.2).toned(0.2),
      group(box("darkWood", [30, 44, 26]), box("gold", [32, 46, 12], 0.75).at(0, 0, 26))
        .turn(0, 8, 30)
        .at(-30, 26, 0),
    ),
} satisfies Record<string, Recipe>;
