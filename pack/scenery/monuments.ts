// Statues, obelisks, altars and thrones.
import { circle, corners, dais, plinth, skull } from "../buildings/parts.ts";
import { ball, fin, horn, lathe, spike, stud, tube } from "../kit/curves.ts";
import type { Swatch } from "../kit/palette.ts";
import { beam, box, gem, plate, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { blocks, burning, pier, spinning, stake, weathered } from "./parts.ts";
import { nth, type Recipes } from "./recipe.ts";
import { shards } from "./rocks.ts";

const ROBE = lathe("paleStone", 6, [0, [26, 30]], [76, [15, 19]], [118, [19, 29]], [132, [8, 10]]);
const HEAD = ball("paleStone", 14).at(2, 0, 144);
const FOLDED_ARMS = tube("paleStone", 4, [0, 30, 120, 10], [12, 34, 92, 8], [32, 4, 88, 6]).paired();

const KNIGHT = group(
  ROBE,
  lathe("paleStone", 6, [130, 13], [154, 14], [168, 0]),
  FOLDED_ARMS,
  ball("paleStone", 15, 4).at(0, 31, 122).paired(),
  beam("steel", [34, 0, 80], [34, 0, 0], 6, 2),
  box("gold", [7, 36, 7]).at(34, 0, 76),
  box("stone", [8, 62, 118], 0.8).turn(0, 6, 0).at(-30, 0, 4),
);

const WARDEN = group(
  ROBE,
  HEAD,
  FOLDED_ARMS,
  group(
    horn("paleStone", 4, [0, 8, 154], [-4, 26, 170], [0, 30, 200]),
    spike("paleStone", 3, [-4, 24, 168], [0, 48, 180]),
  ).paired(),
  gem("glow", 5, 11, 16).at(36, 0, 104),
);

const WINGED = group(
  ROBE,
  HEAD,
  FOLDED_ARMS,
  fin("stone", 10, [0, 60], [66, 84], [84, 186], [10, 130]).turn(0, 0, 112).at(-12, 10, 0).paired(),
  post("gold", 5, 10, 11, 15).at(2, 0, 153),
);

function statue(random: Random, figure: Shape): Shape {
  const base = group(
    plinth("stone", [190, 190, 18]),
    pier(62, 78, "stone"),
    stud("gold", 50, 30, 4).at(58, 0, 42),
  );
  return weathered(group(base, figure.scale(1.35).at(0, 0, 76)), random, 0.15);
}

function obelisk(height: number): Shape {
  const runes = repeat(3, (index) => stud("glow", 14, 22, 4).at(23 - index * 1.9, 0, 66 + index * 34));
  return group(
    pier(48, 32, "stone"),
    lathe("paleStone", 4, [28, 26], [height, 16, 0, "gold"], [height + 28, 0]),
    circle(4, runes),
  );
}

function throne(seat: Swatch, trim: Swatch): Shape {
  return group(
    plinth("stone", [116, 116, 12]),
    box(seat, [58, 64, 40]).at(0, 0, 10),
    box(trim, [46, 44, 6]).at(6, 0, 50),
    plate(seat, 14, [
      [-34, 0],
      [34, 0],
      [38, 120],
      [0, 156],
      [-38, 120],
    ])
      .turn(0, 0, 90)
      .at(-28, 0, 10),
    box(trim, [4, 40, 70]).at(-20, 0, 54),
    box(seat, [56, 13, 64]).at(0, 35, 10).paired(),
    gem("gold", 4, 8, 12).at(-26, 0, 170),
  );
}

function totemFace(swatch: Swatch): Shape {
  return group(
    post(swatch, 6, 42, 19, 22),
    stud("white", 11, 9, 4).at(20, 8, 28).paired(),
    spike("gold", 6, [16, 0, 18], [38, 0, 10]),
  );
}

export const MONUMENTS = {
  knightStatue: (random) => statue(random, KNIGHT),
  wardenStatue: (random) => statue(random, WARDEN),
  wingedStatue: (random) => statue(random, WINGED),
  idol: (random, variation) =>
    weathered(
      group(pier(46, 36, "stone"), nth(variation, WARDEN, WINGED).scale(1.05).at(0, 0, 34)),
      random,
      0.7,
    ),
  brokenStatue: (random) =>
    weathered(
      group(
        pier(46, 36, "stone"),
        lathe("paleStone", 6, [34, 29], [96, 20]).roughen(random, 6),
        HEAD.at(52, 30, -134),
        blocks(random, 2, 30, 30).at(40, -44, 0),
      ),
      random,
    ),
  fishStatue: () =>
    group(
      pier(46, 44, "stone"),
      tube("teal", 6, [34, 0, 60, 8], [16, 0, 70, 27], [-20, 0, 92, 20], [-24, 0, 140, 7]),
      fin("teal", 8, [0, 0], [32, 34], [0, 22], [-32, 34]).turn(0, 0, 90).at(-24, 0, 134),
    ),
  spiderStatue: () =>
    group(
      pier(52, 34, "stone"),
      ball("obsidian", 32, 6).at(-20, 0, 84),
      ball("obsidian", 19).at(22, 0, 74),
      repeat(4, (index) =>
        horn("obsidian", 6, [0, 10, 70], [0, 46, 108], [0, 56, 34]).turn(0, 0, index * 30 - 45),
      ).paired(),
      stud("glow", 8, 8, 4).at(38, 7, 78).paired(),
    ).toned(0.2),
  snowman: () =>
    group(
      ball("snow", 30, 6).at(0, 0, 20),
      ball("snow", 21, 6).at(0, 0, 58),
      ball("snow", 15, 6).at(0, 0, 86),
      spike("tawny", 3, [12, 0, 86], [30, 0, 85]),
      lathe("black", 6, [96, 17], [99, 17], [99, 10], [116, 11]),
      spike("darkWood", 2.5, [0, 16, 62], [4, 48, 80]).paired(),
    ).toned(0.2),
  obelisk: (random, variation) => weathered(obelisk(nth(variation, 190, 160, 220)), random, 0.3),
  brokenObelisk: (random) =>
    weathered(
      group(
        pier(48, 32, "stone"),
        box("paleStone", [52, 52, 74], 0.85).roughen(random, 7).at(0, 0, 26),
        lathe("paleStone", 4, [0, 19], [60, 16], [84, 0]).turn(82, 0, random.spread(40)).at(56, 36, 14),
      ),
      random,
    ),
  shrine: () => ({
    seconds: 6,
    body: group(
      dais("stone", 8, 16, 66),
      circle(3, horn("paleStone", 13, [46, 0, 10], [58, 0, 90], [24, 0, 170]), 60),
    ),
    movers: [spinning(gem("glow", 4, 17, 34), [0, 0, 96], [0, 0, 1])],
    vents: [{ kind: "motes", at: [0, 0, 40], size: 40 }],
  }),
  altar: (random) =>
    burning(
      weathered(
        group(
          plinth("stone", [112, 124, 12]),
          box("paleStone", [52, 84, 44]),
          box("paleStone", [66, 104, 12]).at(0, 0, 44),
          box("crimson", [68, 36, 24]).at(0, 0, 34),
          skull(18).at(0, 0, 65),
        ),
        random,
        0.2,
      ),
      [
        [0, 40, 58],
        [0, -40, 58],
      ],
      13,
    ),
  throne: () => throne("paleStone", "crimson"),
  ruinedThrone: (random) =>
    weathered(
      group(throne("paleStone", "stone").turn(5, -6, 0), blocks(random, 3, 40, 30).at(50, 30, 0)),
      random,
    ),
  iceThrone: (random) => group(throne("ice", "navy"), shards(random, "ice", 5, 190).at(-70, 0, 0)),
  greatThrone: () =>
    group(
      plinth("stone", [300, 300, 4]),
      box("crimson", [190, 90, 6]).at(56, 0, 0),
      throne("paleStone", "crimson").scale(1.4).at(-60, 0, 0),
      corners(pier(16, 70), 128, 128),
    ),
  totem: (_, variation) =>
    group(
      stake(20, 17),
      repeat(3, (index) =>
        totemFace(nth(index + variation, "wood", "roof", "teal")).at(0, 0, 10 + index * 42),
      ),
      fin("linen", 7, [0, -10], [50, 6], [56, 26], [0, 14]).turn(0, 0, 90).at(0, 14, 112).paired(),
    ),
  supportBeam: () =>
    group(
      stake(230, 17),
      box("wood", [40, 130, 26]).at(0, 0, 222),
      beam("wood", [0, 0, 160], [0, 54, 226], 7).paired(),
      box("darkSteel", [38, 38, 12]).at(0, 0, 60),
    ),
} satisfies Recipes;
