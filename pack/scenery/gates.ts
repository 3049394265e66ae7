import { row, skull } from "../buildings/parts.ts";
import { horn, lathe } from "../kit/curves.ts";
import type { Swatch } from "../kit/palette.ts";
import { box, gem, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { pier, weathered } from "./parts.ts";
import type { Leaf, Prop, Recipes } from "./recipe.ts";
import { shards } from "./rocks.ts";

/** From the middle to a post's inner face. The posts stand on the cells that an open gate still blocks. */
const HALF_OPENING = 256;
const POST_RADIUS = 40;
const SUNK = 30;
const LEAF_HEIGHT = 200;
const PLANKS = 6;

function posts(cap: Shape): Shape {
  const shaft = group(pier(POST_RADIUS + 8, 50, "stone"), pier(POST_RADIUS, 260)).scale(1.4, 1, 1);
  return group(shaft, cap.at(0, 0, 258))
    .at(0, HALF_OPENING + POST_RADIUS - 6, 0)
    .paired();
}

/** The left one, which rises towards the middle. */
function boardedLeaf(random: Random, boards: Swatch, bands: Swatch): Shape {
  const width = HALF_OPENING / PLANKS;
  const planks = repeat(PLANKS, (index) =>
    box(boards, [22, width - 2, SUNK + LEAF_HEIGHT + 40 - index * index * 1.6])
      .toned(random.spread(0.13))
      .at(0, (index + 0.5) * width, -SUNK),
  );
  const band = box(bands, [30, HALF_OPENING - 6, 18]).at(0, HALF_OPENING / 2, 0);
  return group(planks, band.at(0, 0, 36), band.at(0, 0, 150), gem("gold", 4, 20, 16).at(0, 28, 104));
}

function bars(width: number): Shape {
  const uprights = row(
    Math.round(width / 36),
    36,
    lathe("darkSteel", 4, [-SUNK, 5.5], [LEAF_HEIGHT + 10, 5.5], [LEAF_HEIGHT + 40, 0]),
  );
  return group(uprights, ...[30, 105, 180].map((z) => box("darkSteel", [15, width, 12]).at(0, 0, z))).toned(
    0.25,
  );
}

function hinged(left: Shape): Leaf[] {
  return [1, -1].map((side) => ({
    shape: left.scale(1, side, 1),
    pivot: [0, side * HALF_OPENING, 0],
    opened: { turn: [0, 0, side * -86] },
    broken: { turn: [0, -87, side * -16], move: [0, 0, 2], scale: [0.5, 0.86, 0.8] },
  }));
}

function gate(random: Random, cap: Shape, left: Shape): Prop {
  return { body: weathered(posts(cap), random, 0.3), leaves: hinged(left) };
}

export const GATES = {
  gate: (random) => gate(random, post("roof", 4, 56, 54, 0), boardedLeaf(random, "wood", "darkSteel")),
  ornateGate: (random) =>
    gate(
      random,
      group(lathe("roof", 6, [0, 46], [30, 30], [90, 0]), gem("glow", 4, 11, 20).at(0, 0, 100)),
      boardedLeaf(random, "roof", "gold"),
    ),
  ironGate: (random) =>
    gate(random, gem("darkSteel", 4, 24, 34).at(0, 0, 24), bars(HALF_OPENING - 4).at(0, HALF_OPENING / 2, 0)),
  stoneGate: (random) => gate(random, pier(26, 44, "stone"), boardedLeaf(random, "stone", "bronze")),
  dreadGate: (random) =>
    gate(
      random,
      group(
        skull(62, "glow").at(0, 0, 26),
        horn("bone", 10, [0, 20, 30], [0, 56, 44], [10, 60, 104]).paired(),
      ),
      boardedLeaf(random, "obsidian", "steel"),
    ),
  iceGate: (random) => gate(random, shards(random, "ice", 3, 110), boardedLeaf(random, "ice", "snow")),
  portcullis: (random) => ({
    body: weathered(posts(pier(26, 36, "stone")), random, 0.3),
    leaves: [
      { shape: bars(2 * HALF_OPENING), pivot: [0, 0, 0], opened: { move: [0, 0, -LEAF_HEIGHT - 34] } },
    ],
  }),
  rollingDoor: (random) => {
    const radius = 190;
    const disc = group(
      post("stone", 12, 48, radius),
      post("paleStone", 12, 60, radius * 0.74).at(0, 0, -6),
      post("glow", 6, 68, 34).at(0, 0, -10),
    );
    const jamb = group(pier(60, 250).at(0, 260, 0), pier(40, 170, "stone").at(0, 196, 0)).paired();
    return {
      body: weathered(jamb, random),
      leaves: [
        {
          shape: disc.mottle(random, 0.08).at(0, 0, -24).turn(0, 90, 0).at(0, 0, 130),
          pivot: [0, 0, 130],
          opened: { move: [0, 430, 0], turn: [-130, 0, 0] },
        },
      ],
    };
  },
} satisfies Recipes;
