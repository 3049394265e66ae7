// Buildings that no row of the pack uses. They stand in for stock models that maps name.
import { oneTier, type Recipe, wild } from "../buildings/design.ts";
import { chimney, drum, house, WINDOW } from "../buildings/human-parts.ts";
import { flame, floater, spinner } from "../buildings/movers.ts";
import { hornedSkull } from "../buildings/orc-parts.ts";
import {
  archway,
  barrel,
  basin,
  circle,
  cog,
  corners,
  curve,
  dais,
  doorway,
  FOOTING,
  pane,
  patch,
  plinth,
  type Roofing,
  row,
  spike,
  stairs,
  strewn,
  turned,
} from "../buildings/parts.ts";
import { ball } from "../kit/curves.ts";
import type { Swatch } from "../kit/palette.ts";
import { beam, box, gem, plate, post } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";

function roofed(wall: Swatch, tiles: Swatch): Roofing {
  return { wall, rows: [tiles, tiles, tiles], ridge: "darkWood" };
}

const townHouse: Recipe = () =>
  oneTier(
    group(
      house([150, 130, 120], 70, roofed("linen", "roof")),
      doorway("stone", "darkWood", 32, 50).at(76, 0, 0),
      row(3, 40, WINDOW.at(76, 0, 92)),
      chimney(200).at(-36, 40, 0),
      barrel().at(92, -50, 0),
    ),
    [],
    -12,
  );

const manor: Recipe = () => {
  const slates = roofed("linen", "slate");
  return oneTier(
    group(
      house([270, 120, 130], 70, slates).turn(0, 0, 90).at(-30, 0, 0),
      group(house([130, 96, 120], 60, slates), row(2, 44, WINDOW.at(66, 0, 90))).at(40, -70, 0),
      doorway("stone", "darkWood", 38, 58).at(32, 30, 0),
      drum(36, 170).at(40, 108, 0),
      turned("roof", 8, [170, 50], [196, 26], [256, 0]).at(40, 108, 0),
    ),
    [],
    -12,
  );
};

const barn: Recipe = () =>
  oneTier(
    group(
      house([150, 130, 76], 76, roofed("crimson", "straw")),
      doorway("linen", "darkWood", 56, 62).at(76, 0, 0),
      turned("straw", 6, [0, 26], [26, 22], [46, 0]).at(84, 76, 0),
    ),
    [],
    -12,
  );

const elvenHouse: Recipe = () => {
  const turret = (radius: number, height: number): Shape =>
    turned(
      "linen",
      8,
      [-FOOTING, radius],
      [height, radius * 0.9, "gold"],
      [height + 6, radius * 1.2, "teal"],
      [height + radius * 0.6, radius * 0.55],
      [height + radius * 1.2, radius * 0.16, "gold"],
      [height + radius * 1.8, 0],
    );
  return oneTier(
    group(
      turret(60, 84).at(-8, -14, 0),
      turret(28, 120).at(14, 58, 0),
      doorway("gold", "navy", 28, 48).at(50, -14, 0),
      pane("glow", 12, 26).at(41, 58, 76),
    ),
    [],
  );
};

const ruin: Recipe = (random) =>
  oneTier(
    group(
      plinth("stone", [150, 140, 8]),
      box("paleStone", [16, 130, 84], 0.8).at(-62, 0, 0),
      box("paleStone", [96, 16, 52], 0.7).at(-16, 60, 0),
      beam("darkWood", [50, -50, 6], [-58, -20, 96], 6),
      beam("darkWood", [30, 10, 6], [-58, 30, 84], 5),
      strewn(["paleStone", "teal", "darkStone"], 7, 66, random),
    ),
    [],
    -12,
  );

const tepee: Recipe = () =>
  oneTier(
    group(
      turned("hide", 7, [-10, 78], [36, 54, "crimson"], [54, 44, "linen"], [124, 8, "black"]),
      circle(4, beam("darkWood", [12, 0, 100], [-20, 0, 164], 3), 30),
      archway("black", 36, 52, 26).at(62, 0, 0),
    ),
    [],
  );

const stiltHut: Recipe = () =>
  oneTier(
    group(
      corners(post("darkWood", 4, 70, 6).at(0, 0, -FOOTING), 48, 48),
      box("wood", [124, 116, 8]).at(0, 0, 42),
      box("bark", [80, 84, 50]).at(-10, 0, 50),
      turned("straw", 4, [94, 52], [122, 30, "crimson"], [160, 0]).at(-14, 0, 0),
      archway("black", 28, 40, 6).at(30, 0, 50),
      stairs("wood", 3, [40, 34, 42]).at(60, 0, 0),
      hornedSkull(20).at(54, 46, 76).paired(),
    ),
    [],
  );

function nestOf(radius: number, eggs: Swatch): Shape {
  return group(
    basin("bark", "straw", 8, radius, radius * 0.4),
    circle(
      9,
      spike("wood", [radius * 0.9, -radius * 0.4, radius * 0.3], [radius, radius * 0.7, radius * 0.5], 5),
    ),
    circle(
      3,
      ball(eggs, radius * 0.22)
        .scale(1, 1, 1.3)
        .at(radius * 0.28, 0, radius * 0.5),
    ),
  );
}

const nest: Recipe = () =>
  wild(
    group(
      turned("bark", 6, [-FOOTING, 46], [30, 26], [110, 22]),
      circle(4, spike("bark", [10, 0, 40], [84, 0, -10], 16), 40),
      nestOf(70, "ice").at(0, 0, 100),
    ),
    [],
  );

const roost: Recipe = (random) =>
  wild(
    group(
      turned("darkStone", 7, [-FOOTING, 136], [70, 104, "stone"], [150, 70]).roughen(random, 10),
      circle(5, turned("darkStone", 4, [-10, 34], [90, 22, "stone"], [170, 0]).at(116, 0, 0), 36),
      archway("black", 60, 76, 40).at(112, 0, 0),
      nestOf(72, "orange").at(0, 0, 146),
    ),
    [],
  );

const vault: Recipe = () =>
  oneTier(
    group(
      dais("stone", 8, 12, 96),
      box("navy", [84, 116, 56]).at(0, 0, 12),
      box("navy", [90, 122, 30], 0.7).at(0, 0, 68),
      row(2, 70, group(box("gold", [90, 12, 58]).at(0, 0, 11), box("gold", [96, 12, 33], 0.7).at(0, 0, 68))),
      pane("glow", 20, 28).at(44, 0, 56),
    ),
    [],
  );

const cage: Recipe = () =>
  oneTier(
    group(
      turned("darkWood", 8, [-10, 84], [14, 80, "straw"]),
      circle(10, beam("darkSteel", [72, 0, 10], [64, 0, 120], 4)),
      circle(10, beam("darkSteel", [64, 0, 118], [0, 0, 156], 4)),
      gem("gold", 4, 12).at(0, 0, 160),
    ),
    [],
  );

const generator: Recipe = () =>
  oneTier(
    group(
      dais("darkSteel", 6, 16, 60),
      turned("bronze", 6, [16, 40], [52, 34, "team"], [66, 34, "darkSteel"], [84, 16]),
      circle(3, beam("gold", [44, 0, 14], [36, 0, 136], 7, 3), 60),
    ),
    [
      floater([0, 0, 122], gem("glow", 4, 18, 28)),
      spinner([42, 0, 44], cog("gold", 6, 18, 8), [1, 0, 0], true),
    ],
  );

function pedestal(relic: Shape): Recipe {
  const stand = turned("paleStone", 6, [14, 34], [26, 20], [58, 18, "gold"], [68, 32, "navy"]);
  return () => oneTier(group(dais("stone", 6, 14, 58), stand), [floater([0, 0, 92], relic.toned(0.4))]);
}

const OPEN_BOOK = group(box("crimson", [40, 30, 4]), box("linen", [35, 26, 6]).at(0, -1, 4))
  .at(0, 15, 0)
  .turn(14, 0, 0)
  .paired();
const SWORD = group(
  plate("ice", 5, [
    [0, -18],
    [9, 0],
    [8, 60],
    [-8, 60],
    [-9, 0],
  ]),
  box("gold", [42, 8, 8]).at(0, 0, 60),
  post("obsidian", 4, 22, 3.5).at(0, 0, 68),
);

const portal: Recipe = () => {
  const jamb = group(
    turned("obsidian", 4, [-FOOTING, 40], [50, 32, "graveStone"], [250, 24]).at(0, 112, 0),
    spike("bone", [0, 124, 260], [0, 172, 340], 16),
    pane("venom", 16, 60).at(28, 112, 150),
  );
  return oneTier(
    group(
      plinth("obsidian", [150, 320, 14]),
      jamb.paired(),
      box("obsidian", [66, 300, 40], 0.9).at(0, 0, 244),
      box("purple", [8, 190, 236]).at(-12, 0, 12).toned(0.4),
      hornedSkull(52).turn(0, -20, 0).at(30, 0, 272),
    ),
    [
      spinner(
        [0, 0, 130],
        circle(
          5,
          curve(
            "venom",
            [
              [10, 0, 0],
              [60, 10, 0],
              [64, 62, 0],
            ],
            11,
          ),
        ).turn(0, 90, 0),
        [1, 0, 0],
        true,
      ),
      flame([56, 130, 14], 22, "venom"),
      flame([56, -130, 14], 22, "venom"),
    ],
  );
};

function coral(swatch: Swatch, height: number): Shape {
  return group(
    spike(swatch, [0, 0, -10], [0, 0, height], height / 8),
    circle(3, beam(swatch, [0, 0, height * 0.25], [height * 0.36, 0, height * 0.75], height / 14, 2, 3)),
  );
}

const WHORLS = ["linen", "team", "pink", "linen"] as const;

function conch(radius: number, height: number): Shape {
  return repeat(4, (index, share) =>
    turned(
      "linen",
      7,
      [height * share - 6, radius * (0.8 - share * 0.8)],
      [height * (share + 0.08), radius * (1 - share * 0.95), WHORLS[index]],
      [height * (share + 0.3), index === 3 ? 0 : radius * (0.6 - share * 0.7)],
    ).turn(0, 0, index * 25),
  );
}

function reef(radius: number, corals: number): Shape {
  return group(
    patch("clay", 4, radius),
    repeat(corals, (index, share) =>
      coral(index % 2 ? "orange" : "violet", 30 + radius * 0.45)
        .at(radius * 0.78, 0, 0)
        .turn(0, 0, 50 + share * 310),
    ),
  );
}

const seaTemple: Recipe = () =>
  oneTier(
    group(
      reef(176, 6),
      turned("teal", 8, [0, 110], [70, 92]).at(-16, 0, 0),
      conch(106, 190).at(-16, 0, 68),
      doorway("gold", "black", 44, 58).at(90, 0, 0),
    ),
    [],
  );

const seaPool: Recipe = () =>
  oneTier(group(reef(100, 4), basin("teal", "water", 7, 62, 28), conch(24, 50).at(0, 0, 20)), [
    floater([0, 0, 96], ball("white", 10)),
  ]);

const seaSpire: Recipe = () => ({
  tiers: [
    {
      shape: group(reef(66, 3), turned("teal", 6, [0, 34], [100, 22]), conch(40, 90).at(0, 0, 96)),
      movers: [floater([0, 0, 214], gem("glow", 4, 12, 18))],
      attackSeconds: 0.7,
    },
  ],
});

export const LANDMARKS: Readonly<Record<string, Recipe>> = {
  TownHouse: townHouse,
  Manor: manor,
  Barn: barn,
  ElvenHouse: elvenHouse,
  Ruin: ruin,
  Tepee: tepee,
  StiltHut: stiltHut,
  Nest: nest,
  Roost: roost,
  Vault: vault,
  Cage: cage,
  Generator: generator,
  Lectern: pedestal(OPEN_BOOK),
  Relic: pedestal(SWORD),
  Portal: portal,
  SeaTemple: seaTemple,
  SeaPool: seaPool,
  SeaSpire: seaSpire,
};
