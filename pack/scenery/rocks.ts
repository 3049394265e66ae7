import { FOOTING } from "../buildings/parts.ts";
import { horn, lathe, tube } from "../kit/curves.ts";
import type { Swatch } from "../kit/palette.ts";
import { beam, gem, loft, lump, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around, type Vector } from "../kit/space.ts";
import { bobbing, patch, pebbles, tossed } from "./parts.ts";
import { nth, type Recipes } from "./recipe.ts";

function capped(shape: Shape, random: Random): Shape {
  return shape.topped("moss", 0.82).mottle(random, 0.09);
}

/** A block of stone with leaning sides and a flat top. */
function crag(random: Random, radius: number, height: number, swatch: Swatch = "stone"): Shape {
  const rings = [
    { z: -FOOTING, radius: radius * 0.95 },
    { z: height * 0.55, radius: radius * 0.9, x: random.spread(radius * 0.12) },
    { z: height, radius: radius * 0.52, x: random.spread(radius * 0.2) },
  ];
  return tossed(loft(swatch, 5, rings).roughen(random, Math.min(radius, height) * 0.15), random, 7);
}

function boulders(random: Random, variation: number): Shape {
  const main = nth(
    variation,
    () => group(crag(random, 46, 76), crag(random, 27, 40, "darkStone").at(34, 30, 0)),
    () => lump("stone", 56, random, 6).scale(1.1, 0.9, 0.9).at(0, 0, 20),
    () => patch(3, 46, (index) => crag(random, 36 - index * 5, 62 - index * 15)),
    () => group(crag(random, 52, 40).scale(1.15, 0.9, 1), crag(random, 30, 84).at(-14, 10, 0)),
  )();
  return capped(group(main, pebbles(random, 2, 60, 15)), random);
}

/** In layers, as wind leaves it. */
function spire(random: Random, radius: number, height: number): Shape {
  const stack = lathe(
    "darkStone",
    5,
    [-2 * FOOTING, radius * 1.1],
    [height * 0.3, radius * 0.78, 0, "stone"],
    [height * 0.58, radius * 0.7, random.spread(12), "darkStone"],
    [height * 0.64, radius * 0.54, 0, "stone"],
    [height, radius * 0.3, random.spread(20)],
  );
  return tossed(stack.roughen(random, radius * 0.12), random, 4);
}

export function shards(random: Random, swatch: Swatch, count: number, height: number): Shape {
  return patch(count, height * 0.36, (index) => {
    const tall = height * (1 - (0.62 * index) / count);
    const shard = lathe(swatch, 5, [-16, tall * 0.1], [tall * 0.76, tall * 0.15], [tall, 0]);
    return shard.turn(0, index === 0 ? 4 : random.between(12, 30), index * 137.5).mottle(random, 0.16);
  });
}

/** A ring of heaved rock round a floor. */
function crater(random: Random, radius: number, height: number, floor: Swatch): Shape {
  return lathe(
    "darkStone",
    9,
    [-FOOTING, radius * 1.12],
    [height * 0.55, radius * 0.8, 0, "stone"],
    [height, radius * 0.62, 0, "darkStone"],
    [height * 0.55, radius * 0.42, 0, floor],
  )
    .roughen(random, Math.min(radius, height) * 0.13)
    .mottle(random, 0.1);
}

/** Jagged lines that run out from the origin. */
function cracks(random: Random, swatch: Swatch, count: number, reach: number, width: number): Shape {
  return repeat(count, (_, share) => {
    const joint = (step: number): Vector => around(share + random.spread(0.07), (reach * step) / 3, 0);
    return horn(swatch, width, [0, 0, 0], joint(1), joint(2), joint(random.between(2.5, 3.2)));
  })
    .scale(1, 1, 0.3)
    .at(0, 0, 3);
}

function floe(random: Random, radius: number): Shape {
  const ripple = random.spread(3);
  return lathe("ice", 7, [-20, radius * 0.9], [10, radius], [14, radius * 0.84, 0, "snow"], [19, 0])
    .warp(([x, y, z]) => [
      x * (1 + 0.16 * Math.sin(y / 50 + ripple)),
      y * (0.86 + 0.14 * Math.cos(x / 40 + ripple)),
      z,
    ])
    .mottle(random, 0.06);
}

function berg(random: Random, radius: number, height: number): Shape {
  return patch(3, radius * 0.75, (index) =>
    crag(random, radius * (0.72 - index * 0.12), height * (1 - index * 0.28), "ice"),
  )
    .topped("snow", 0.6)
    .mottle(random, 0.1);
}

function floatingRock(random: Random, radius: number): Shape {
  const island = lathe(
    "darkStone",
    6,
    [-radius * 1.3, 0],
    [-radius * 0.45, radius * 0.9, 0, "stone"],
    [0, radius * 0.8],
  );
  const peak = lump("stone", radius * 0.5, random).at(-radius * 0.2, radius * 0.2, radius * 0.1);
  return capped(group(island.roughen(random, radius * 0.13), peak), random);
}

/** Its feet stand on the cells that an arch blocks. */
function rockArch(random: Random, swatch: Swatch): Shape {
  const span = tube(
    swatch,
    5,
    [0, -320, -50, 84],
    [0, -300, 150, 58],
    [10, -190, 310, 52],
    [0, 0, 372, 38],
    [-10, 200, 316, 54],
    [0, 305, 140, 62],
    [0, 320, -50, 86],
  ).roughen(random, 13);
  const feet = group(
    crag(random, 44, 80, swatch).at(66, 330, 0),
    crag(random, 40, 60, swatch).at(-60, -310, 0),
  );
  return capped(group(span, feet), random);
}

export const ROCKS = {
  rock: boulders,
  rockPile: (random) =>
    capped(
      group(
        patch(5, 62, () => lump("stone", random.between(30, 40), random, 4).at(0, 0, 14)),
        lump("stone", 42, random).at(0, 0, 62),
      ),
      random,
    ),
  rockFall: (random) =>
    capped(
      repeat(7, (index) =>
        crag(random, random.between(34, 52), random.between(36, 86)).at(
          random.spread(22),
          index * 52 - 156,
          0,
        ),
      ),
      random,
    ),
  scree: (random) =>
    capped(
      patch(12, 150, (index) => lump("stone", 58 - index * 3.4, random, 4).at(0, 0, 46 - index * 3.6)),
      random,
    ),
  standingStone: (random) =>
    capped(group(crag(random, 34, 150).scale(0.7, 1.1, 1), pebbles(random, 3, 46, 14)), random),
  spires: (random) =>
    capped(
      patch(4, 140, (index) => spire(random, 104 - index * 14, random.between(420, 500) - index * 104)),
      random,
    ),
  rockPillar: (random) => capped(group(spire(random, 52, 230), crag(random, 46, 30).at(0, 0, 226)), random),
  stalagmites: (random) =>
    patch(5, 54, (index) => {
      const height = random.between(170, 210) - index * 34;
      return lathe("stone", 5, [-FOOTING, 30 - index * 3], [height * 0.4, 16 - index * 2], [height, 0]);
    })
      .roughen(random, 3)
      .mottle(random, 0.12),
  webbedRocks: (random) =>
    group(
      capped(
        repeat(3, (index, share) => crag(random, 46, 160 - index * 36).at(...around(share, 86))),
        random,
      ),
      repeat(9, (_, share) =>
        group(
          beam("white", [0, 0, 84], around(share, 118, 14), 1.2, 1.2, 3),
          ...[40, 76].map((reach) => {
            const height = 84 - reach * 0.59;
            return beam("white", around(share, reach, height), around(share + 1 / 9, reach, height), 1, 1, 3);
          }),
        ),
      ),
    ),
  crater: (random) => group(crater(random, 180, 44, "earth"), pebbles(random, 5, 176, 20)),
  fieryCrater: (random) => ({
    body: crater(random, 96, 52, "orange"),
    vents: [
      { kind: "flame", at: [0, 0, 40], size: 46 },
      { kind: "smoke", at: [0, 0, 70], size: 50 },
    ],
  }),
  volcano: (random) => ({
    body: group(crater(random, 190, 190, "orange"), pebbles(random, 6, 190, 30)),
    vents: [
      { kind: "flame", at: [0, 0, 150], size: 110 },
      { kind: "smoke", at: [0, 0, 230], size: 120 },
    ],
  }),
  geyser: (random) => ({
    body: crater(random, 62, 48, "water"),
    vents: [{ kind: "steam", at: [0, 0, 44], size: 44 }],
  }),
  fissure: (random) => ({
    body: group(cracks(random, "black", 4, 128, 20), capped(pebbles(random, 6, 70, 22), random)),
    vents: [{ kind: "steam", at: [0, 0, 8], size: 44 }],
  }),
  lavaCracks: (random) => cracks(random, "orange", 5, 110, 8),
  glowingCracks: (random) => cracks(random, "glow", 5, 110, 8),
  magmaRock: (random) => ({
    body: group(
      patch(4, 96, (index) => crag(random, 58 - index * 6, 130 - index * 24, "obsidian")).mottle(
        random,
        0.12,
      ),
      cracks(random, "orange", 6, 150, 20),
    ),
    vents: [{ kind: "smoke", at: [20, 20, 60], size: 50 }],
  }),
  crystals: (random) => group(shards(random, "glow", 6, 230), capped(pebbles(random, 5, 84, 34), random)),
  iceShards: (random) => group(shards(random, "ice", 4, 140), lump("snow", 50, random).scale(1, 1, 0.36)),
  iceBlock: (random) => berg(random, 44, 74),
  iceBoulder: (random) => berg(random, 124, 170),
  glacier: (random) => berg(random, 190, 380),
  iceberg: (random) => bobbing(berg(random, 120, 190), 4, 1.5),
  iceFloe: (random) => floe(random, 112),
  iceEdge: (random) => repeat(3, (index) => floe(random, 62).at(random.spread(20), index * 92 - 92, -index)),
  floatingRock: (random) => bobbing(floatingRock(random, 96).at(0, 0, 190), 14, 1.5),
  floatingRocks: (random) =>
    bobbing(
      patch(6, 300, (index) => floatingRock(random, 84 - index * 10).at(0, 0, random.between(120, 300))),
      14,
      1,
    ),
  rockArch: (random) => rockArch(random, "stone"),
  iceArch: (random) => rockArch(random, "ice"),
  caveMouth: (random) =>
    group(
      capped(rockArch(random, "darkStone").scale(0.8, 0.3, 0.36), random),
      gem("black", 6, 92, 12).turn(0, 90, 0).at(-10, 0, 36),
    ),
  blightPatch: (random) =>
    patch(5, 90, (index) =>
      post("graveStone", 7, 3 + index * 0.5, random.between(44, 62))
        .toned(random.spread(0.12) - 0.3)
        .at(0, 0, -1),
    ),
  footprint: () =>
    group(
      gem("black", 6, 34, 3),
      repeat(3, (index) =>
        gem("black", 4, 11, 3)
          .scale(2.4, 1, 1)
          .at(58, 0, 0)
          .turn(0, 0, index * 32 - 32),
      ),
    ).at(0, 0, 2),
} satisfies Recipes;
