import type { Swatch } from "../kit/palette.ts";
import { beam, box, loft, lump, plate, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { patch } from "./plants.ts";
import { overFootprint, type Recipe } from "./recipe.ts";

/** Foundations go this deep, so that nothing floats on a slope. */
const FOOTING = 20;

function boulders(stone: Swatch, top: Swatch): Recipe {
  return (random) => {
    const great = lump(stone, random.between(50, 60), random, 6)
      .scale(1.1, 0.9, random.between(0.8, 1.15))
      .at(0, 0, 22);
    const small = repeat(2, (index) =>
      lump(stone, random.between(17, 30), random, 4).at(...around(index * 0.3 + random.spread(0.08), 52, 7)),
    );
    return group(great, small).topped(top, 0.8).mottle(random, 0.08).turn(0, 0, random.spread(180));
  };
}

function spire(random: Random, height: number): Shape {
  return loft("darkStone", 5, [
    { z: -FOOTING, radius: height * 0.23 },
    { z: height * 0.6, radius: height * 0.15 },
    { z: height, radius: height * 0.05, swatch: "moss" },
  ]).roughen(random, height * 0.035);
}

/** Two courses of rough blocks along X. */
function wall(random: Random, length: number, height: number): Shape {
  const count = Math.round(length / 64);
  const block = length / count;
  const course = (blocks: number, z: number, rise: number, thickness: number): Shape =>
    repeat(blocks, (index) =>
      box("stone", [block - 2, thickness, rise + random.spread(4)], 0.93)
        .toned(random.spread(0.16))
        .at((index - (blocks - 1) / 2) * block, random.spread(2), z),
    );
  return group(
    course(count, -FOOTING, FOOTING + height * 0.55, 50),
    course(count - 1, height * 0.5, height * 0.5, 42),
  );
}

function stoneWall(length: number, yaw: number): Recipe {
  return (random) => overFootprint(wall(random, length, 84).turn(0, 0, yaw));
}

function pier(radius: number, height: number): Shape {
  return loft("paleStone", 4, [
    { z: -FOOTING, radius },
    { z: height - 14, radius: radius * 0.92 },
    { z: height - 12, radius: radius * 1.15 },
    { z: height, radius: radius * 0.7 },
  ]);
}

const lowWall = group(
  box("stone", [128, 30, 44 + FOOTING]).at(0, 0, -FOOTING),
  box("paleStone", [128, 38, 9]).at(0, 0, 44),
);

/** Overlapping courses of tiles, for the side of a roof that faces forward. */
function roofSlope(random: Random, swatch: Swatch): Shape {
  return repeat(4, (course) =>
    repeat(3, (panel) =>
      box(swatch, [30, 51, 7])
        .toned(random.spread(0.1) - 0.2)
        .turn(0, 37 + random.spread(3), 0)
        .at(54 - course * 15.5, (panel - 1) * 50 + random.spread(3), 86 + course * 17),
    ),
  );
}

function cottage(random: Random, roof: Swatch): Shape {
  const walls = plate("linen", 130, [
    [-48, -FOOTING],
    [48, -FOOTING],
    [48, 88],
    [0, 140],
    [-48, 88],
  ]);
  const half = group(
    roofSlope(random, roof),
    box("darkWood", [9, 9, 86]).at(46, 63, 0).paired(),
    beam("darkWood", [0, 64, 50], [44, 64, 84], 3).paired(),
  );
  return group(
    walls,
    half,
    half.turn(0, 0, 180),
    box("darkWood", [12, 160, 9]).at(0, 0, 146),
    box("darkWood", [98, 134, 7]).at(0, 0, 80),
    box("darkStone", [104, 136, 16 + FOOTING]).at(0, 0, -FOOTING),
    box("darkWood", [8, 28, 60]).at(51, -22, 0),
    box("yellow", [100, 22, 20]).at(0, 26, 34),
    box("yellow", [18, 133, 20]).at(0, 0, 96),
    box("stone", [22, 22, 66], 0.85).at(-24, 36, 106),
    // It stands askew, so that a gable shows when it faces the camera.
  ).turn(0, 0, random.pick([-24, 24]));
}

export const STONEWORK = {
  rock: boulders("stone", "stone"),
  mossyRock: boulders("darkStone", "moss"),
  redRock: boulders("redStone", "redStone"),
  snowyRock: boulders("darkStone", "snow"),
  spires: (random) =>
    patch(3, 62, (index) => spire(random, random.between(170, 210) - index * 52)).mottle(random, 0.08),
  wall: stoneWall(320, 0),
  crossWall: stoneWall(320, 90),
  risingWall: stoneWall(390, 45),
  fallingWall: stoneWall(390, -45),
  lowWall: () => overFootprint(lowWall.turn(0, 0, 90)),
  lowCrossWall: () => overFootprint(lowWall),
  wallPost: () => pier(24, 92),
  column: () =>
    group(pier(40, 30), post("paleStone", 8, 170, 25, 21).at(0, 0, 26), pier(28, 20).at(0, 0, 205)),
  brokenColumn: (random) =>
    group(
      pier(29, 22),
      post("paleStone", 7, random.between(70, 150), 20, 18)
        .roughen(random, 4)
        .topped("moss")
        .turn(0, random.spread(6), 0)
        .at(0, 0, 12),
    ).mottle(random, 0.08),
  obelisk: (random) =>
    group(
      pier(46, 32),
      loft("stone", 4, [
        { z: 28, radius: 25 },
        { z: 180, radius: 16, swatch: "gold" },
        { z: 208, radius: 0 },
      ]).mottle(random, 0.06),
    ),
  rubble: (random) =>
    patch(6, 52, (index) =>
      box("stone", [46 - index * 4, 32 - index * 2, 30 - index * 2], 0.88)
        .toned(random.spread(0.2))
        .turn(random.spread(24), random.spread(24), random.spread(180))
        .at(0, 0, -4),
    ),
  fountain: () =>
    group(
      loft("paleStone", 8, [
        { z: -FOOTING, radius: 112 },
        { z: 36, radius: 112 },
        { z: 36, radius: 96 },
        { z: 24, radius: 94, swatch: "water" },
      ]),
      loft("paleStone", 6, [
        { z: 20, radius: 22 },
        { z: 72, radius: 11 },
        { z: 92, radius: 46 },
        { z: 92, radius: 38, swatch: "water" },
        { z: 96, radius: 8, swatch: "glow" },
        { z: 140, radius: 0 },
      ]),
    ),
  well: () =>
    group(
      loft("stone", 7, [
        { z: -FOOTING, radius: 46 },
        { z: 38, radius: 44 },
        { z: 38, radius: 32 },
        { z: 20, radius: 31, swatch: "water" },
      ]),
      box("darkWood", [8, 8, 100]).at(0, 40, 0).paired(),
      plate("roof", 100, [
        [-30, 92],
        [30, 92],
        [0, 120],
      ]),
    ),
  cottage: (random, variation) => cottage(random, (["roof", "straw", "darkSteel"] as const)[variation]),
  grave: (random) =>
    group(
      plate("stone", 9, [
        [-16, -8],
        [16, -8],
        [16, 36],
        [8, 47],
        [-8, 47],
        [-16, 36],
      ])
        .turn(6, 0, 90)
        .at(-24, 0, 0),
      lump("darkWood", 22, random).scale(1.4, 0.8, 0.4).at(10, 0, 0),
    ),
  runes: (random) =>
    repeat(5, (_, share) =>
      beam("glow", around(share, 26, 2), around(share + random.pick([0.2, 0.4]), 26, 2), 1.5, 1.5, 3),
    ).toned(0.5),
} satisfies Record<string, Recipe>;
