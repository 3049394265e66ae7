// Falling water, and what floats.
import { basin, circle, FOOTING, plinth, row } from "../buildings/parts.ts";
import { ball, horn, lathe, sheet, tube } from "../kit/curves.ts";
import type { Swatch } from "../kit/palette.ts";
import { beam, box, gem, lump, plate, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around, type Vector } from "../kit/space.ts";
import { crate } from "./furniture.ts";
import { blocks, bobbing, GOLDEN_TURN, planks, pulsing, stream, weathered } from "./parts.ts";
import type { Prop, Recipes } from "./recipe.ts";

const FALL_HEIGHT = 150;
const FALL_WIDTH = 120;

/** Water leaves its lip level, and falls as anything thrown does. */
function fallAt(share: number): Vector {
  return [-70 + 130 * share, 0, FALL_HEIGHT * (1 - share * share) - 12 * share];
}

function waterfall(random: Random): Prop {
  const ribbons = repeat(4, (ribbon) =>
    tube(
      "water",
      4,
      [-190, 0, FALL_HEIGHT - 26, 3],
      ...[0, 0.3, 0.55, 0.8, 1].map((share) => [...fallAt(share), 5 + (ribbon % 2)] as const),
    )
      .scale(1, FALL_WIDTH / 40, 1)
      .toned(0.1 + (ribbon % 2) * 0.4)
      .at(0, (ribbon - 1.5) * FALL_WIDTH * 0.25, 0),
  );
  const foam = repeat(5, (index) =>
    lump("white", random.between(18, 26), random, 4).at(62, (index - 2) * 28, 0),
  ).toned(0.6);
  const streaks = stream(8, gem("white", 3, 3.2, 30).turn(0, -34, 0).toned(0.8), (share, index) => {
    const [x, , z] = fallAt(share);
    return [x + 5, (((index * GOLDEN_TURN) % 1) - 0.5) * FALL_WIDTH * 0.9, z + 5];
  });
  return {
    body: ribbons,
    seconds: 1.2,
    movers: [pulsing(foam, 0.06), ...streaks],
    vents: [{ kind: "spray", at: [62, 0, 10], size: 60 }],
  };
}

const FOUNTAIN = group(
  basin("paleStone", "water", 8, 112, 36),
  lathe(
    "paleStone",
    6,
    [20, 24],
    [72, 11],
    [92, 48],
    [92, 40, 0, "water"],
    [94, 10, 0, "paleStone"],
    [128, 6],
  ),
);

function drops(from: Vector, reach: number, turnOf: (index: number) => number): Prop["movers"] {
  return stream(8, gem("ice", 4, 5, 8).toned(0.8), (share, index) => {
    const [x, y] = around(turnOf(index), reach * share);
    return [from[0] + x, y, from[2] + 120 * share - (from[2] + 92) * share * share];
  });
}

function hull(length: number, width: number, height: number, deck: Swatch): Shape {
  const [long, wide] = [length / 2, width / 2];
  return lathe(
    "darkWood",
    8,
    [-height * 0.4, [long * 0.7, wide * 0.5]],
    [height * 0.5, [long * 0.94, wide * 0.95], 0, "wood"],
    [height, [long, wide]],
    [height, [long - 7, wide - 6]],
    [height * 0.6, [long - 12, wide - 9], 0, deck],
  ).warp(([x, y, z]) => [x, x > long * 0.6 ? y * 0.3 : y, z + (x / long) ** 2 * height * 0.3]);
}

function rowboat(): Shape {
  return group(
    hull(210, 92, 30, "darkWood"),
    row(2, 70, box("wood", [80, 16, 5]).at(0, 0, 24)).turn(0, 0, 90),
    beam("linen", [10, 20, 32], [-40, 84, 4], 2.4, 4.5),
  );
}

function ship(): Shape {
  const mast = (height: number): Shape =>
    group(
      post("darkWood", 5, height, 6, 3),
      plate("linen", height * 0.56, [
        [6, height * 0.36],
        [26, height * 0.56],
        [22, height * 0.76],
        [6, height * 0.9],
      ]).toned(0.3),
      sheet("red", 3, [0, 0], [-44, 8], [-40, -10]).at(0, 0, height),
    );
  return group(
    hull(380, 140, 66, "wood"),
    box("darkWood", [84, 100, 56], 0.92).at(-122, 0, 44),
    box("roof", [92, 106, 8]).at(-122, 0, 100),
    mast(290).at(-20, 0, 30),
    mast(210).at(84, 0, 30),
    beam("darkWood", [160, 0, 76], [250, 0, 112], 5, 2),
  );
}

function wreck(random: Random): Shape {
  const frames = repeat(4, (index) =>
    horn("darkWood", 7, [0, 0, -6], [0, 56, 16], [0, 62, 100 - index * 14])
      .paired()
      .at(50 + index * 36, 0, 0),
  );
  return group(
    hull(240, 136, 66, "darkWood").turn(20, -10, 180).at(-70, 0, 6),
    frames,
    beam("darkWood", [-60, 0, 30], [-30, -90, 190], 6, 4),
    sheet("linen", 5, [0, 0], [70, 10], [40, 70]).turn(40, 0, 0).at(-50, -70, 90),
    planks(random, 4, 130, 84),
  );
}

export const WATERWORKS = {
  waterfall,
  fountain: () => ({
    body: FOUNTAIN,
    seconds: 1.4,
    movers: drops([0, 0, 128], 84, (index) => index * 0.375),
    vents: [{ kind: "spray", at: [0, 0, 128], size: 24 }],
  }),
  ruinedFountain: (random) =>
    group(
      basin("paleStone", "teal", 8, 112, 32),
      weathered(
        group(post("paleStone", 6, 70, 22, 13).roughen(random, 5), blocks(random, 4, 60, 44).at(50, 40, 18)),
        random,
      ),
    ),
  wallFountain: () => ({
    body: group(
      plinth("paleStone", [44, 280, 170]).at(-110, 0, 0),
      box("stone", [58, 300, 16]).at(-110, 0, 168),
      basin("paleStone", "water", 8, 130, 36),
      ball("gold", 22).at(-84, 0, 120),
    ),
    seconds: 1.2,
    movers: drops([-70, 0, 112], 110, (index) => ((index % 3) - 1) * 0.03),
    vents: [{ kind: "spray", at: [30, 0, 30], size: 30 }],
  }),
  shiningWell: () => ({
    body: group(
      basin("paleStone", "glow", 10, 116, 34),
      circle(5, horn("gold", 10, [108, 0, -FOOTING], [126, 0, 80], [84, 0, 150]), 36),
    ),
    vents: [{ kind: "motes", at: [0, 0, 36], size: 80 }],
  }),
  bubbles: (random) => {
    const spots = Array.from({ length: 4 }, () => [random.spread(22), random.spread(22)]);
    return {
      seconds: 2.4,
      movers: stream(4, gem("white", 4, 4).toned(0.6), (share, index) => [
        spots[index][0],
        spots[index][1],
        share * 22 - 6,
      ]),
    };
  },
  steamingWater: () => ({
    seconds: 2.4,
    movers: stream(3, gem("white", 4, 4).toned(0.6), (share, index) => around(index / 3, 16, share * 22 - 6)),
    vents: [{ kind: "steam", at: [0, 0, 8], size: 44 }],
  }),
  swell: () => ({
    seconds: 4,
    movers: stream(3, gem("ice", 6, 20, 3).scale(1, 9, 1).toned(0.6), (share) => [share * 240 - 120, 0, 6]),
  }),
  driftwood: (random) => bobbing(planks(random, 3, 30, 84)),
  floatingCrate: (random) => bobbing(crate(random, 46).turn(10, 14, 0).at(0, 0, -22), 3, 6),
  rowboat: () => bobbing(rowboat(), 2.5, 2.5),
  brokenRowboat: (random) =>
    group(hull(170, 92, 30, "black").turn(28, 10, 0).at(0, 0, 10), planks(random, 4, 100, 66)),
  ship: () => bobbing(ship(), 4, 2),
  wreck,
} satisfies Recipes;
