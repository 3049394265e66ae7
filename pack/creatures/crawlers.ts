// Spiders, scorpions and crabs.

import { type Actor, type Closeup, resized } from "../kit/actor.ts";
import { crawler } from "../kit/crawler.ts";
import { barrel, glowing, horn, lathe, tube } from "../kit/curves.ts";
import type { Swatch } from "../kit/palette.ts";
import { gem, post } from "../kit/primitives.ts";
import { group, type Shape } from "../kit/shape.ts";
import { ridge } from "../units/parts/animals.ts";
import { crown } from "../units/parts/heads.ts";
import { bulgingEyes, NOTHING, pincer } from "./parts.ts";
import type { Recipes } from "./recipes.ts";

const FACE: Closeup = { bone: "body", center: [24, 0, 4], radius: 30 };

function spiderFace(eyes: Swatch): Shape {
  return group(
    glowing(group(gem(eyes, 4, 2.8).at(29, 4, 5), gem(eyes, 3, 1.8).at(25, 8.5, 7))).paired(),
    horn("bone", 2.6, [26, 5, -2], [37, 7, -5], [38, 2, -17]).paired(),
  );
}

function spider(shell: Swatch, marks: Swatch, eyes: Swatch, crest = NOTHING): Actor {
  const abdomen = barrel(
    shell,
    6,
    [-66, 0, -6],
    [-56, 15, -9],
    [-44, 22, -9, marks],
    [-36, 24, -9, shell],
    [-26, 22, -8, "team"],
    [-20, 19, -6, shell],
    [-8, 8],
  );
  const body = group(
    abdomen,
    barrel(shell, 6, [-12, 8], [4, [12, 15]], [20, [10, 12]], [30, 6]),
    spiderFace(eyes),
    crest,
  );
  return resized(
    crawler({
      body,
      height: 26,
      reach: 56,
      legs: [shell, marks],
      legRadius: 3.6,
      casts: true,
      closeup: FACE,
    }),
    0.85,
  );
}

function pincers(shell: Swatch, size: number): Shape {
  return group(
    tube(shell, 3, [14, 10, 0, 3], [26, 26, 2, 3]),
    pincer(shell, size).turn(0, -8, -18).at(25, 26, 2),
  ).paired();
}

function scorpion(shell: Swatch): Actor {
  const sting = tube(
    shell,
    4,
    [-26, 0, 0, 9],
    [-48, 0, 14, 7, "team"],
    [-52, 0, 38, 6, shell],
    [-34, 0, 56, 5],
    [-16, 0, 54, 7, "bone"],
    [2, 0, 40, 0],
  );
  const body = group(
    barrel(shell, 6, [-32, 8], [-14, [11, 18]], [14, [11, 16]], [30, 7]),
    sting,
    pincers(shell, 1.1),
    spiderFace("red"),
  );
  return crawler({
    body,
    height: 20,
    reach: 46,
    legs: [shell, "darkLeather"],
    legRadius: 3.2,
    closeup: FACE,
  });
}

function crab(shell: Swatch, size: number, load: Shape): Actor {
  const eye = group(post(shell, 3, 12, 1.4), bulgingEyes(3.2, "white").at(0, 0, 14)).at(19, 7, 4);
  const body = group(
    lathe("linen", 7, [-9, [14, 18]], [0, [24, 31], 0, shell], [10, [18, 24]], [15, [6, 9]]),
    eye.paired(),
    pincers(shell, 1.15),
    load,
  );
  return resized(
    crawler({ body, height: 19, reach: 48, legs: [shell, "orange"], legRadius: 3.2, closeup: FACE }),
    size,
  );
}

const BARBS = ridge("bone", 4, 6, -48, 22, 22);

export const CRAWLERS: Recipes = {
  "Spider SpiderGreen": () => spider("darkLeather", "venom", "red"),
  SpiderBlack: () => spider("obsidian", "red", "red"),
  SpiderBlue: () => spider("navy", "glow", "venom"),
  "Nerubian NerubianSpiderLord": () => spider("redStone", "bone", "glow", BARBS),
  NerubianQueen: () => spider("purple", "gold", "venom", group(BARBS, crown("gold", 12).at(16, 0, -7))),
  "Archnathid ArchnathidGreen": () => scorpion("bronze"),
  SpiderCrabCreep: () => crab("red", 1, ridge("team", 3, 6, -12, 11, 14).at(0, 11, 0).paired()),
  SpiderCrab: () => crab("orange", 0.48, NOTHING),
  HermitCrab: () =>
    crab(
      "orange",
      0.48,
      lathe("pink", 6, [0, 22], [18, 24, -4, "linen"], [34, 14, -10, "pink"], [56, 0, -20]).at(-8, 0, 4),
    ),
};
