// Bones, graves and what a battle leaves.
import { plinth, skull } from "../buildings/parts.ts";
import { horn, lathe, spike } from "../kit/curves.ts";
import { beam, box, gem, lump, plate, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { blocks, patch, planks, pulsing, stake, tossed, weathered } from "./parts.ts";
import { nth, type Recipes } from "./recipe.ts";

const SKULL_SIZE = 20;

function ribs(count: number, size: number): Shape {
  const gap = size * 0.34;
  const cage = repeat(count, (index) => {
    const reach = size * (1 - Math.abs(index - 1) * 0.14);
    return horn(
      "bone",
      size * 0.085,
      [0, 0, 2],
      [0, reach * 0.55, reach * 0.25],
      [0, reach * 0.55, reach * 0.8],
      [0, reach * 0.2, reach * 1.1],
    )
      .paired()
      .at((count / 2 - index) * gap, 0, 0);
  });
  return group(
    cage,
    beam("bone", [count * gap * 0.7, 0, 3], [-count * gap * 0.8, 0, 2], size * 0.08, 1.5),
  ).toned(0.2);
}

function looseBones(random: Random, count: number, reach: number): Shape {
  return patch(count, reach, () => tossed(beam("bone", [-15, 0, 3], [15, 0, 4], 2.2, 2.2, 3), random)).toned(
    0.3,
  );
}

function hornedSkull(size: number): Shape {
  const tusk = horn("bone", 0.13, [0, 0.3, 0.25], [0, 0.8, 0.35], [0.25, 0.85, 0.9]).scale(size);
  return group(skull(size), tusk.paired());
}

function headstone(variation: number): Shape {
  const slab = plate("paleStone", 10, [
    [-17, -10],
    [17, -10],
    [17, 40],
    [8, 52],
    [-8, 52],
    [-17, 40],
  ]).turn(0, 0, 90);
  const cross = group(
    box("paleStone", [10, 11, 76]).at(0, 0, -10),
    box("paleStone", [9, 40, 11]).at(0, 0, 38),
  );
  return nth(variation, slab, cross, lathe("paleStone", 4, [-10, 14], [56, 9], [70, 0]));
}

function grave(random: Random, marker: Shape): Shape {
  return group(
    marker.turn(random.spread(6), random.spread(6), 0).at(-26, 0, 0),
    lump("earth", 22, random).scale(1.5, 0.85, 0.45).at(10, 0, 0),
  );
}

export const REMAINS = {
  ribs: (random) => group(ribs(4, 40), looseBones(random, 2, 50)),
  greatBones: (random, variation) =>
    nth(
      variation,
      () => ribs(5, 96),
      () => group(hornedSkull(64).turn(8, -24, 0).at(0, 0, 18), looseBones(random, 3, 50).scale(1.7)),
      () => group(ribs(4, 64).at(-24, 0, 0), hornedSkull(38).at(62, 8, 12)),
      () =>
        horn("bone", 15, [-40, 0, -10], [-26, 0, 66], [20, -10, 120], [66, -24, 128]).at(0, 44, 0).paired(),
    )(),
  greatSkull: (random) => hornedSkull(92).turn(random.spread(12), -26, random.spread(20)).at(0, 0, 24),
  skullPile: (random) =>
    group(
      lump("bone", 34, random).scale(1, 1, 0.6).toned(-0.3),
      patch(5, 42, (index) =>
        skull(SKULL_SIZE)
          .turn(0, -20, random.spread(70))
          .at(0, 0, 28 - index * 4.2),
      ),
      looseBones(random, 4, 60),
    ),
  skeleton: (random) =>
    group(
      ribs(3, 19).at(-6, 0, 0),
      skull(SKULL_SIZE).turn(0, -40, 20).at(20, 0, 7),
      looseBones(random, 4, 30).at(-16, 0, 0),
    ),
  skullPole: (random, variation) =>
    group(
      stake(88, 3),
      nth(variation, skull(SKULL_SIZE), hornedSkull(SKULL_SIZE)).at(0, 0, 92),
      spike("red", 5, [3, 0, 76], [6, 4, 40]),
    ).turn(random.spread(8), random.spread(8), 0),
  stakes: (random) =>
    patch(4, 28, (index) => tossed(spike("wood", 7, [0, 0, -12], [0, 0, 130 - index * 20]), random, 16)),
  grave: (random, variation) => grave(random, headstone(variation)),
  plainGrave: (random) => grave(random, group(stake(56, 3.5, "wood"), box("wood", [5, 36, 7]).at(0, 0, 34))),
  tomb: (random, variation) =>
    weathered(
      group(
        plinth("stone", [104, 62, 10]),
        box("paleStone", [80, 42, 30], 0.9).at(6, 0, 8),
        headstone(variation).scale(1.4).at(-42, 0, 8),
      ),
      random,
      0.3,
    ),
  scorchedRemains: (random) => ({
    body: group(
      lump("black", 46, random).scale(1, 1, 0.16).toned(0.4),
      planks(random, 4, 36, 60).monochrome("darkLeather"),
    ),
    vents: [{ kind: "smoke", at: [0, 0, 12], size: 28 }],
  }),
  junk: (random) =>
    group(
      lump("earth", 42, random).scale(1, 1, 0.4),
      planks(random, 4, 44, 74).at(0, 0, 12),
      tossed(post("darkSteel", 6, 26, 12, 15), random, 60).at(26, -30, 12),
      blocks(random, 2, 50, 28).at(-24, 24, 0),
    ),
  shells: (random) =>
    patch(3, 34, () =>
      tossed(
        post(random.pick(["linen", "pink", "flesh"]), 5, 8, 9, 0)
          .scale(1.3, 1, 1)
          .toned(0.3),
        random,
      ),
    ),
  eggs: (random) => ({
    seconds: 2.5,
    body: lump("purple", 36, random).scale(1, 1, 0.3),
    movers: [
      pulsing(patch(4, 28, (index) => gem("deadSkin", 6, 15, 27 - index * 3).at(0, 0, 20)).toned(0.3), 0.05),
    ],
  }),
} satisfies Recipes;
