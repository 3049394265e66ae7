import type { Swatch } from "../kit/palette.ts";
import { beam, box, frond, gem, lump, post } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around, type Vector } from "../kit/space.ts";
import { type Ancient, ancient, canopy, toadstools } from "./ancient.ts";
import { BLOW_PHASE, type Design, type Mover, oneTier, type Recipe } from "./design.ts";
import { flame, floater, plume, spinner } from "./movers.ts";
import {
  arc,
  banner,
  basin,
  circle,
  corners,
  curve,
  doorway,
  gable,
  patch,
  plinth,
  spike,
  stairs,
  turned,
} from "./parts.ts";

const GREEN = ["leaf", "leafTop"] as const;

/** A moon on its back, facing forward, that rests on the origin. */
function crescent(size: number, swatch: Swatch = "moonstone"): Shape {
  const horn = curve(
    swatch,
    [
      [0, -0.05, 0.14],
      [0, 1.05, 0.2],
      [0, 0.5, 1.3],
    ],
    0.17,
  );
  return horn.paired().scale(size).turn(0, -18, 0).toned(0.35);
}

function lantern(swatch: Swatch, drop = 26): Shape {
  return group(
    beam("darkWood", [0, 0, 0], [0, 0, -drop], 1.5, 1.5, 3),
    gem(swatch, 4, 8, 13).at(0, 0, -drop - 10),
  );
}

function wisps(height: number, radius: number, count = 3): Mover {
  return floater([0, 0, height], circle(count, gem("glow", 4, 6, 8).at(radius, 0, 0)));
}

function antler(swatch: Swatch, size: number): Shape {
  const tine = (from: Vector, to: Vector): Shape => spike(swatch, from, to, 0.06);
  return group(
    curve(
      swatch,
      [
        [0, 0, 0],
        [0, 0.7, 0.2],
        [0, 0.75, 1],
      ],
      0.1,
    ),
    tine([0, 0.36, 0.2], [0.1, 0.24, 0.72]),
    tine([0, 0.6, 0.44], [0.05, 1.05, 0.66]),
  ).scale(size);
}

/** `blowSeconds` is the weapon's damage point. */
function walkingTree(
  { trunk, limbs, gait }: Ancient,
  blowSeconds: number,
  ...tiers: (readonly [Shape, readonly Mover[]])[]
): Design {
  return {
    gait,
    tiers: tiers.map(([crown, movers]) => ({
      shape: group(trunk, crown),
      movers: [...limbs, ...movers],
      attackSeconds: blowSeconds / BLOW_PHASE,
    })),
  };
}

const treeOfLife: Recipe = (random) => {
  const tree = ancient({ girth: 62, height: 230, bark: "bark", moveSpeed: 100 }, random);
  const boughs = arc(
    4,
    curve(
      "bark",
      [
        [20, 0, 200],
        [70, 0, 214],
        [92, 0, 262],
      ],
      15,
      7,
    ),
    70,
    290,
  );
  const blossom = (radius: number, z: number) =>
    arc(4, lump("team", 27, random, 4).scale(1, 1, 0.7).at(radius, 0, z), 40, 320).at(-40, 0, 0);
  const lanterns = lantern("glow").at(20, 108, 252).paired();
  const diadem = crescent(34, "gold").at(54, 0, 186);
  const sparks = plume([0, 0, 330], "glow", 10);
  const ages = group(
    boughs,
    lanterns,
    diadem,
    canopy(["teal", "leafTop"], 140, 5, random).at(0, 0, 276),
    blossom(88, 322),
  );
  const eternity = group(
    boughs,
    lanterns,
    diadem,
    canopy(["purple", "elfSkin"], 146, 5, random).at(0, 0, 276),
    blossom(92, 324),
    crescent(70).at(-30, 0, 356),
  );
  return walkingTree(
    tree,
    0.4,
    [group(boughs, canopy(GREEN, 128, 5, random).at(0, 0, 272), blossom(78, 316)), sparks],
    [group(ages, antler("moonstone", 84).at(-24, 26, 344).paired()), sparks],
    [eternity, [floater([-48, 0, 424], gem("glow", 5, 15, 24)), wisps(200, 140, 5), ...sparks]],
  );
};

const ancientOfWar: Recipe = (random) => {
  const club = group(lump("darkStone", 25, random), circle(3, spike("bone", [14, 0, 0], [44, 0, 6], 7)));
  const tree = ancient({ girth: 52, height: 180, bark: "darkWood", moveSpeed: 100, held: club }, random);
  const horns = curve(
    "bone",
    [
      [14, 30, 156],
      [24, 108, 170],
      [34, 76, 262],
    ],
    13,
  ).paired();
  const thorns = arc(5, spike("darkWood", [26, 0, 160], [72, 0, 246], 11), 110, 250);
  return walkingTree(tree, 0.59, [
    group(horns, thorns, canopy(["bronze", "tawny"], 70, 4, random).at(0, 0, 194)),
    plume([0, 0, 230], "glow", 9),
  ]);
};

const ancientOfLore: Recipe = (random) => {
  const tree = ancient(
    { girth: 48, height: 196, bark: "greyFur", moveSpeed: 100, held: gem("glow", 5, 13, 20).at(10, 0, 22) },
    random,
  );
  const willow = arc(9, frond("teal", 130, 46, 34, 104).at(10, 0, 226), 58, 302)
    .mottle(random, 0.15)
    .at(-14, 0, 0);
  const cap = canopy(["teal", "reed"], 66, 3, random).at(0, 0, 222);
  const runes = circle(4, box("moonstone", [6, 18, 28]).at(52, 0, 0));
  return walkingTree(tree, 0.5, [
    group(willow, cap, crescent(26, "gold").at(42, 0, 156)),
    [
      floater([-16, 0, 288], group(runes, gem("violet", 5, 15, 24).at(0, 0, 14))),
      ...plume([0, 0, 290], "violet", 9),
    ],
  ]);
};

const ancientOfWind: Recipe = (random) => {
  const tree = ancient({ girth: 42, height: 214, bark: "paleStone", moveSpeed: 100 }, random);
  const wing = repeat(5, (index) =>
    frond(index % 2 === 0 ? "broadleafTop" : "linen", 138 - index * 8, 52, 8, 0).turn(
      48,
      -8 - index * 15,
      98,
    ),
  ).at(-14, 12, 196);
  const nest = group(
    basin("straw", "darkWood", 7, 42, 24).roughen(random, 3),
    circle(3, gem("ice", 5, 8, 12).at(12, 0, 24)),
  ).at(-8, 0, 210);
  const vane = circle(4, frond("team", 52, 26, 4, 0).turn(30, 0, 0));
  return walkingTree(tree, 0.5, [
    group(wing.paired(), nest, post("paleStone", 4, 100, 5, 3).at(-36, 0, 204)),
    [spinner([-36, 0, 304], vane, [0, 0, 1], true), ...plume([0, 0, 240], "linen", 8)],
  ]);
};

const ancientOfWonders: Recipe = (random) => {
  const wares = group(
    basin("straw", "darkWood", 5, 20, 16),
    circle(3, gem("violet", 4, 6, 10).at(8, 0, 18)),
  ).at(10, 0, 12);
  const tree = ancient({ girth: 50, height: 150, bark: "wood", moveSpeed: 100, held: wares }, random);
  const lanterns = (["yellow", "glow", "venom", "orange"] as const).map((swatch, index) =>
    lantern(swatch).at(...around([0.13, 0.24, 0.76, 0.87][index], 104, 176)),
  );
  return walkingTree(tree, 0.5, [
    group(
      canopy(["pink", "pink"], 116, 5, random).scale(1, 1, 0.7).at(0, 0, 186),
      arc(3, lump("team", 20, random, 4).at(56, 0, 216), 0, 240).at(-30, 0, 0),
      ...lanterns,
    ),
    plume([0, 0, 220], "yellow", 8),
  ]);
};

const protector: Recipe = (random) => {
  const tree = ancient(
    { girth: 36, height: 190, bark: "bark", moveSpeed: 125, held: lump("stone", 21, random).at(4, 0, -10) },
    random,
  );
  const boughs = repeat(3, (tier) =>
    turned("kelp", 6, [0, 52 - tier * 12], [10, 40 - tier * 10, tier === 2 ? "team" : "leaf"], [62, 0])
      .roughen(random, 3)
      .turn(0, 0, tier * 30)
      .at(-14, 0, 176 + tier * 32),
  );
  return walkingTree(tree, 0.4, [boughs, []]);
};

const moonWell: Recipe = (random) => {
  const pool = turned(
    "darkStone",
    8,
    [-24, 76],
    [12, 68, "moonstone"],
    [34, 70, "team"],
    [36, 58, "moonstone"],
    [26, 52, "glow"],
  );
  const arch = curve(
    "bark",
    [
      [-24, 66, -8],
      [-52, 84, 90],
      [-52, 4, 104],
    ],
    11,
    6,
  ).paired();
  const leaves = lump("leaf", 21, random).topped("leafTop").at(-42, 60, 74).paired();
  const stones = arc(2, turned("moonstone", 4, [-10, 12], [44, 9], [58, 0]).at(74, 0, 0), -45, 45);
  return oneTier(group(pool, arch, leaves, stones, crescent(40).at(-50, 0, 100)), [
    floater([0, 0, 56], gem("white", 4, 7, 12)),
    ...plume([0, 0, 34], "glow", 9),
  ]);
};

const huntersHall: Recipe = (random) => {
  const roof = { wall: "wood", rows: ["purple", "purple", "team"], ridge: "moonstone" } as const;
  const lodge = group(
    plinth("wood", [140, 124, 76], 1),
    gable(roof, [150, 140, 84]).at(0, 0, 76),
    corners(
      curve(
        "bark",
        [
          [0, 0, -10],
          [10, 0, 40],
          [0, 1, 84],
        ],
        14,
        9,
      ),
      66,
      60,
    ),
    doorway("moonstone", "black", 40, 56).at(72, 0, 10),
    antler("bone", 64).at(88, 4, 150).paired(),
    gem("glow", 4, 9, 14).at(78, 0, 112),
  ).at(-24, -14, 0);
  const glaive = group(
    circle(
      3,
      curve(
        "blade",
        [
          [0, 0, 0],
          [26, 0, 0],
          [30, 24, 0],
        ],
        6,
        0,
        3,
      ),
    ),
    gem("team", 5, 8, 6),
  ).turn(0, 66, 0);
  const tree = group(post("bark", 5, 110, 12, 8), canopy(GREEN, 52, 3, random).at(14, 0, 124)).at(-56, 76, 0);
  return oneTier(
    group(
      patch("kelp", 10, 130),
      toadstools(1).at(70, -76, 8),
      lodge,
      tree,
      stairs("moonstone", 2, [40, 52, 16]).at(56, -14, 0),
      post("darkWood", 4, 56, 5).at(66, 70, 0),
    ),
    [spinner([72, 70, 60], glaive, [0, 0, 1]), ...plume([70, 70, 70], "glow", 7)],
    -18,
  );
};

const altar: Recipe = (random) => {
  const ring = curve(
    "moonstone",
    [
      [0, 46, 20],
      [0, 122, 130],
      [0, 10, 196],
    ],
    16,
    4,
    5,
  )
    .paired()
    .at(-44, 0, 0)
    .toned(0.2);
  const menhir = group(
    turned("moonstone", 4, [0, 13], [54, 10, "team"], [66, 14], [88, 0]),
    lump("leaf", 17, random, 4).at(8, 8, 16),
  ).at(90, 0, 0);
  const vine = curve(
    "bark",
    [
      [-30, 88, -6],
      [-70, 104, 70],
      [-46, 66, 128],
    ],
    10,
    4,
  );
  const floor = turned(
    "darkStone",
    10,
    [-24, 114],
    [12, 106, "kelp"],
    [14, 84, "moonstone"],
    [28, 80],
    [28, 58, "team"],
    [29, 42, "purple"],
  );
  return oneTier(
    group(
      floor,
      ring,
      arc(2, menhir, -52, 52),
      group(vine, lump("leaf", 28, random).topped("leafTop").at(-50, 74, 132)).paired(),
      stairs("moonstone", 2, [36, 48, 22]).at(78, 0, 0),
    ),
    [
      floater([-44, 0, 120], turned("white", 7, [-26, 0], [-13, 22], [13, 22], [26, 0]).toned(0.4)),
      wisps(60, 44),
      ...plume([0, 0, 34], "glow", 11),
    ],
  );
};

const roost: Recipe = (random) => {
  const stem = turned("darkWood", 6, [-24, 64], [30, 40], [140, 28]).roughen(random, 3);
  const roots = circle(
    5,
    curve(
      "darkWood",
      [
        [24, 0, 50],
        [76, 0, 34],
        [116, 0, -10],
      ],
      16,
    ),
    36,
  );
  const limb = (height: number): Shape =>
    group(
      curve(
        "darkWood",
        [
          [0, 0, 110],
          [0, 70, 130],
          [0, 68, height],
        ],
        23,
        13,
        5,
      ),
      group(
        basin("bark", "straw", 7, 46, 26).roughen(random, 3),
        circle(7, spike("wood", [38, 0, 16], [60, 16, 40], 5)),
        circle(2, gem("violet", 5, 10, 15).at(12, 0, 28)),
      ).at(0, 68, height - 6),
      banner(30, 60).at(42, 68, height + 8),
      lump("team", 25, random, 4).at(-44, 78, height + 20),
    );
  return oneTier(
    group(
      patch("kelp", 5, 116),
      stem,
      roots,
      limb(250),
      limb(190).mirror(),
      doorway("moonstone", "black", 26, 48).at(44, 0, 4),
      canopy(["kelp", "teal"], 62, 3, random).at(-24, 0, 168),
    ),
    [flame([84, 40, 4], 12, "glow"), flame([84, -40, 4], 12, "glow"), ...plume([0, 68, 280], "violet", 9)],
  );
};

export const NIGHT_ELF_BUILDINGS: Record<string, Recipe> = {
  TreeofLife: treeOfLife,
  AncientOfWar: ancientOfWar,
  AncientOfLore: ancientOfLore,
  AncientOfWind: ancientOfWind,
  AncientOfWonder: ancientOfWonders,
  AncientProtector: protector,
  MoonWell: moonWell,
  HuntersHall: huntersHall,
  AltarOfElders: altar,
  ChimaeraRoost: roost,
};
