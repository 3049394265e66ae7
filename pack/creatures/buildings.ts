// Neutral buildings. They have no owner, so each has colours of its own instead of a team's.
import { oneTier, type Recipe } from "../buildings/design.ts";
import { chimney, drum, house, WINDOW } from "../buildings/human-parts.ts";
import { flame, floater, spinner, swinger } from "../buildings/movers.ts";
import { hornedSkull, palisade } from "../buildings/orc-parts.ts";
import {
  archway,
  barrel,
  basin,
  circle,
  cog,
  curve,
  dais,
  doorway,
  FOOTING,
  pane,
  type Roofing,
  row,
  turned,
  woodpile,
} from "../buildings/parts.ts";
import type { Swatch } from "../kit/palette.ts";
import { beam, box, gem, post } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";

const TILES: Roofing = { wall: "linen", rows: ["roof", "roof", "roof"], ridge: "darkWood" };
const GREEN_TILES: Roofing = { wall: "linen", rows: ["teal", "teal", "teal"], ridge: "gold" };
const CRATE = box("wood", [28, 28, 26]).topped("straw");

/** A striped roof on two poles, which slopes down to the front. */
function awning(stripe: Swatch, depth: number, width: number, height: number): Shape {
  const cloth = repeat(5, (index) =>
    box(index % 2 ? "linen" : stripe, [depth, width / 5, 4]).at(0, ((index - 2) * width) / 5, 0),
  );
  return group(
    cloth.turn(0, 16, 0).at(0, 0, height),
    post("darkWood", 4, height - depth * 0.12, 3)
      .at(depth * 0.42, width * 0.46, 0)
      .paired(),
  );
}

function stall(stripe: Swatch, wares: Swatch): Shape {
  return group(
    awning(stripe, 76, 104, 82),
    box("wood", [30, 90, 30]).at(26, 0, 0),
    row(3, 27, gem(wares, 4, 10).at(28, 0, 38)),
    box("darkWood", [6, 100, 90]).at(-34, 0, 0),
  );
}

function tent(cloth: Swatch, band: Swatch, radius: number): Shape {
  const canvas = turned(
    cloth,
    8,
    [-10, radius],
    [radius * 0.55, radius * 0.92, band],
    [radius * 0.72, radius * 0.8, cloth],
    [radius * 1.5, 0],
  );
  return group(
    canvas,
    archway("black", radius * 0.5, radius * 0.62, 14).at(radius * 0.93, 0, 0),
    post("darkWood", 4, radius * 1.75, 2.5),
  );
}

const tavern: Recipe = () => {
  const sign = group(box("darkWood", [5, 44, 36]).at(0, 0, -40), gem("gold", 4, 12, 14).at(2, 0, -22));
  const hall = group(
    house([170, 150, 104], 84, TILES),
    doorway("darkWood", "orange", 40, 62).at(84, 0, 0),
    WINDOW.at(87, 50, 62).paired(),
    WINDOW.at(87, 0, 128),
  );
  return oneTier(
    group(
      hall.at(-14, -34, 0),
      house([96, 110, 70], 52, TILES).turn(0, 0, 90).at(-24, 88, 0),
      chimney(210).at(-60, -84, 0),
      barrel().at(62, 74, 0),
      barrel().at(66, 104, 0),
      barrel().at(92, 88, 0),
      beam("darkWood", [70, -104, 104], [134, -128, 104], 4),
    ),
    [swinger([120, -123, 102], sign, [0, 16, 0])],
    -12,
  );
};

const tradingPost: Recipe = () =>
  oneTier(
    group(
      house([120, 170, 92], 66, GREEN_TILES).at(-50, 0, 0),
      stall("crimson", "pink").scale(1, 1.3, 1).at(52, 0, 0),
      CRATE.at(76, 104, 0),
      CRATE.turn(0, 0, 25).at(44, 112, 0),
      barrel().at(72, -104, 0),
    ),
    [floater([20, 0, 190], turned("gold", 8, [-4, 24], [4, 24]).turn(0, 90, 0).toned(0.4))],
    -12,
  );

const marketplace: Recipe = () =>
  oneTier(
    group(
      dais("paleStone", 8, 5, 164),
      stall("crimson", "orange").at(-84, 0, 4),
      stall("navy", "venom").at(-104, 0, 4).turn(0, 0, 72),
      stall("leaf", "yellow").at(-104, 0, 4).turn(0, 0, -72),
      CRATE.at(84, 60, 4),
      barrel().at(90, -56, 4),
      basin("stone", "water", 6, 30, 26).at(24, 0, 4),
    ),
    [],
  );

const laboratory: Recipe = () => {
  const dome = turned(
    "darkStone",
    8,
    [-FOOTING, 104],
    [70, 98, "bronze"],
    [82, 106],
    [124, 82],
    [152, 40, "darkSteel"],
    [176, 18],
  );
  const vat = group(
    turned("darkSteel", 6, [-10, 32], [24, 32, "venom"], [84, 30, "bronze"], [104, 12]),
    curve(
      "bronze",
      [
        [0, 0, 100],
        [0, -20, 170],
        [-20, -70, 124],
      ],
      7,
      7,
    ),
  );
  return oneTier(
    group(
      dome.at(-16, -16, 0),
      doorway("bronze", "black", 48, 62).at(84, -16, 0),
      vat.at(34, 112, 0),
      turned("darkSteel", 5, [60, 14], [200, 12, "red"], [216, 17, "black"]).at(-70, -76, 0),
      barrel("red").at(96, -92, 0),
      CRATE.at(108, 56, 0),
    ),
    [
      spinner([66, -16, 124], cog("gold", 8, 30, 10), [1, 0, 0], true),
      floater([-16, -16, 200], gem("glow", 4, 14, 20)),
    ],
  );
};

const mercenaryCamp: Recipe = () =>
  oneTier(
    group(
      tent("hide", "crimson", 104).at(-50, 44, 0),
      tent("linen", "navy", 66).at(-10, -118, 0),
      palisade(9, 186, 86, 110, 250),
      basin("darkStone", "black", 6, 26, 12).at(112, -30, 0),
      woodpile(56).at(104, 96, 0),
      hornedSkull(34).at(38, 44, 92),
    ),
    [flame([112, -30, 12], 26)],
  );

function fountain(water: Swatch, stone: Swatch): Recipe {
  const jet = curve(
    water,
    [
      [8, 0, 140],
      [64, 0, 190],
      [82, 0, 30],
    ],
    5,
    4,
  ).toned(0.4);
  return () =>
    oneTier(
      group(
        dais("darkStone", 8, 10, 142),
        basin(stone, water, 8, 122, 44),
        turned(stone, 6, [30, 28], [84, 15]),
        basin(stone, water, 6, 52, 24).at(0, 0, 82),
        turned(stone, 6, [96, 11], [142, 8]),
        circle(4, turned(stone, 4, [0, 15], [62, 12, "gold"], [82, 0]).at(124, 0, 0), 45),
      ),
      [
        spinner([0, 0, 0], circle(4, jet), [0, 0, 1], true),
        floater([0, 0, 172], gem(water, 4, 14, 22).toned(0.6)),
      ],
    );
}

const wayGate: Recipe = () => {
  const pillar = group(
    curve(
      "moonstone",
      [
        [0, 130, -10],
        [0, 160, 170],
        [0, 36, 250],
      ],
      26,
      12,
    ),
    turned("darkStone", 4, [-FOOTING, 38], [36, 32]).at(0, 132, 0),
    gem("glow", 4, 10, 16).at(26, 138, 96),
  );
  const swirl = circle(
    5,
    curve(
      "glow",
      [
        [10, 0, 0],
        [60, 10, 0],
        [70, 66, 0],
      ],
      11,
    ),
  ).turn(0, 90, 0);
  return oneTier(group(dais("darkStone", 8, 4, 150), turned("navy", 8, [0, 100], [6, 96]), pillar.paired()), [
    spinner([0, 0, 124], swirl, [1, 0, 0], true),
    floater([0, 0, 258], gem("glow", 4, 16, 24)),
  ]);
};

const circleOfPower: Recipe = () =>
  oneTier(turned("stone", 10, [-8, 62], [4, 60], [4, 50, "navy"], [4.5, 0]), [
    spinner([0, 0, 5], circle(6, gem("glow", 4, 7, 2).at(36, 0, 0)), [0, 0, 1], true),
  ]);

const hut: Recipe = () =>
  oneTier(
    group(
      turned("wood", 7, [-FOOTING, 62], [52, 60]),
      turned("straw", 7, [44, 82], [84, 46], [128, 0]),
      archway("black", 34, 46, 12).at(58, 0, 0),
      hornedSkull(22).at(64, 0, 68),
    ),
    [],
  );

function tower(stone: Swatch, crystal: Swatch): Recipe {
  const shaft = turned(stone, 6, [-FOOTING, 52], [24, 46], [120, 32, "team"], [140, 34, stone], [160, 46]);
  const prong = curve(
    "gold",
    [
      [36, 0, 156],
      [54, 0, 190],
      [24, 0, 226],
    ],
    7,
  );
  return () => ({
    tiers: [
      {
        shape: group(shaft, circle(3, prong, 60)),
        movers: [floater([0, 0, 196], gem(crystal, 4, 15, 26))],
        attackSeconds: 0.7,
      },
    ],
  });
}

const obelisk: Recipe = () =>
  oneTier(
    group(
      dais("darkStone", 4, 16, 78),
      turned("moonstone", 4, [16, 42], [40, 34], [190, 22], [226, 0]),
      circle(4, pane("glow", 16, 60).at(29, 0, 120)),
    ),
    [],
  );

const observatory: Recipe = () =>
  oneTier(
    group(
      drum(96, 130),
      turned("team", 8, [130, 88], [176, 72], [208, 30]),
      doorway("stone", "darkWood", 44, 64).at(92, 0, 0),
      beam("gold", [20, 0, 176], [116, 0, 250], 13, 19, 6),
    ),
    [],
  );

/** By the names of the stock model files that share the recipe. */
export const NEUTRAL_BUILDINGS: Readonly<Record<string, Recipe>> = {
  Tavern: tavern,
  Merchant: tradingPost,
  Marketplace: marketplace,
  AmmoDump: laboratory,
  Mercenary: mercenaryCamp,
  FountainOfHealth: fountain("pink", "paleStone"),
  FountainOfMana: fountain("water", "moonstone"),
  FountainOfPower: fountain("violet", "paleStone"),
  Waygate: wayGate,
  CircleOfPower: circleOfPower,
  "GnollHut MurlocHut0 MurlocHut1 FurbolgHut2": hut,
  "Tent Tent1": () => oneTier(tent("linen", "crimson", 70), []),
  TowerDefenseTower: tower("stone", "glow"),
  ElvenGuardFireTower: tower("paleStone", "orange"),
  "IcecrownObelisk RessurectionStoneSE SacrificialAltar": obelisk,
  ArcaneObservatory: observatory,
};
