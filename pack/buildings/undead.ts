import { beam, box, gem, plate, post } from "../kit/primitives.ts";
import { group, repeat } from "../kit/shape.ts";
import { oneTier, type Recipe } from "./design.ts";
import { flame, floater, plume, spinner, swinger } from "./movers.ts";
import {
  arc,
  archway,
  banner,
  barrel,
  basin,
  circle,
  corners,
  curve,
  doorway,
  gable,
  pane,
  plinth,
  row,
  skull,
  spike,
  stairs,
  turned,
} from "./parts.ts";
import { headstone, obelisk, skullGate, talon, terraces } from "./undead-parts.ts";

const LEAD_ROOF = { wall: "graveStone", rows: ["verdigris", "verdigris", "team"], ridge: "bone" } as const;

const necropolis: Recipe = () => {
  const base = group(
    terraces(8, 2, 184, 118, 64),
    stairs("paleStone", 4, [84, 70, 60]).at(116, 0, 0),
    skullGate(52, 62).at(102, 0, 60),
  );
  const bastion = group(
    turned(
      "obsidian",
      8,
      [60, 104],
      [130, 88, "venom"],
      [138, 88, "graveStone"],
      [160, 112, "bone"],
      [170, 104],
    ),
    arc(2, pane("venom", 14, 40).at(96, 0, 100), -45, 45),
  );
  const fangs = circle(8, spike("bone", [106, 0, 154], [132, 0, 214], 10), 22.5);
  const cap = turned("verdigris", 8, [170, 88], [204, 52, "team"], [222, 44, "black"]);
  const stage = group(
    turned(
      "graveStone",
      8,
      [170, 74],
      [236, 56, "venom"],
      [243, 56, "obsidian"],
      [260, 76, "team"],
      [272, 50, "black"],
    ),
    arc(3, pane("venom", 12, 34).at(65, 0, 204), -45, 45),
  );
  const needle = turned("obsidian", 4, [268, 34], [350, 20, "team"], [366, 32, "black"]);
  const obelisks = (height: number, radius: number) => corners(obelisk(height, radius), 122, 122);
  const buttresses = circle(
    4,
    curve(
      "bone",
      [
        [166, 0, 150],
        [150, 0, 260],
        [62, 0, 250],
      ],
      8,
      6,
    ),
    45,
  );
  const soul = (z: number, swatch: "venom" | "glow") => [
    floater([0, 0, z], gem(swatch, 5, 21, 38)),
    ...plume([0, 0, z], swatch, 12),
  ];
  return {
    tiers: [
      { shape: group(base, bastion, fangs, cap, obelisks(130, 20)), movers: soul(262, "venom") },
      {
        shape: group(
          base,
          bastion,
          fangs,
          stage,
          obelisks(200, 23),
          circle(4, talon(58, 84, 9).at(0, 0, 266), 45),
        ),
        movers: soul(318, "glow"),
        attackSeconds: 0.7,
      },
      {
        shape: group(
          base,
          bastion,
          fangs,
          stage,
          needle,
          obelisks(290, 27),
          buttresses,
          circle(4, talon(28, 96, 9).at(0, 0, 360), 45),
        ),
        movers: soul(412, "glow"),
        attackSeconds: 0.7,
      },
    ],
  };
};

const ziggurat: Recipe = () => {
  const base = group(
    terraces(4, 3, 84, 30, 84),
    stairs("paleStone", 3, [48, 30, 78]).at(42, 0, 0),
    corners(spike("bone", [0, 0, 20], [0, 0, 68], 8), 68, 68),
    pane("venom", 20, 9).at(78, 42, 10).paired(),
    skull(22, "venom").turn(0, -24, 0).at(62, 36, 42).paired(),
  );
  const pillar = turned("obsidian", 4, [84, 22], [128, 14, "bone"], [136, 22, "black"]);
  const haunt = group(skull(38, "venom"), gem("venom", 4, 15, 30).at(-6, 0, 14));
  const icicles = circle(6, spike("ice", [22, 0, 80], [54, 0, 160], 11), 30);
  return {
    branches: true,
    tiers: [
      {
        shape: group(
          base,
          turned("verdigris", 4, [84, 22], [104, 12]),
          circle(4, talon(26, 56, 5).at(0, 0, 84), 45),
        ),
        movers: [floater([0, 0, 126], gem("venom", 4, 13, 22))],
      },
      {
        shape: group(base, pillar, circle(4, talon(40, 124, 9).at(0, 0, 76), 45)),
        movers: [floater([0, 0, 168], haunt)],
        attackSeconds: 1.2,
      },
      {
        shape: group(base, pillar, icicles),
        movers: [floater([0, 0, 180], gem("glow", 5, 18, 40))],
        attackSeconds: 1.2,
      },
    ],
  };
};

const crypt: Recipe = () => {
  const tomb = group(
    plinth("graveStone", [190, 136, 104], 1),
    gable(LEAD_ROOF, [190, 136, 92]).at(0, 0, 104),
    skullGate(56, 76).at(96, 0, 14),
    row(4, 48, spike("bone", [0, 0, 200], [0, 0, 238], 7)).turn(0, 0, 90),
  ).at(-22, 0, 0);
  const buttress = group(
    obelisk(120, 13, "bone").at(0, 108, 0),
    beam("graveStone", [0, 108, 64], [0, 62, 104], 7),
  );
  const coffin = plate("darkWood", 16, [
    [-30, -7],
    [14, -14],
    [30, -8],
    [30, 8],
    [14, 14],
    [-30, 7],
  ])
    .turn(90, 0, 180)
    .at(104, 78, 22);
  return oneTier(
    group(
      plinth("obsidian", [250, 250, 14]).topped("stone"),
      tomb,
      repeat(3, (index) => buttress.at(50 - index * 72, 0, 0)).paired(),
      coffin.paired(),
    ),
    [
      flame([104, 44, 16], 13, "venom"),
      flame([104, -44, 16], 13, "venom"),
      ...plume([104, 0, 30], "venom", 12),
    ],
    -16,
  );
};

const graveyard: Recipe = (random) => {
  const graves = [
    [66, -78],
    [70, -28],
    [66, 70],
    [0, -84],
    [4, -34],
    [2, 34],
    [-2, 86],
  ].map(([x, y], index) =>
    headstone(index % 3 === 1)
      .turn(random.spread(9), random.spread(9), random.spread(12))
      .at(x, y, 4),
  );
  const railing = group(
    row(5, 42, spike("black", [0, 0, 0], [0, 0, 62], 4)),
    box("obsidian", [10, 236, 20]),
  ).at(120, 0, 0);
  const shrine = group(
    plinth("graveStone", [70, 80, 62], 1),
    gable({ ...LEAD_ROOF, rows: ["verdigris", "team"] }, [70, 80, 46]).at(0, 0, 62),
    doorway("bone", "venom", 24, 42).at(36, 0, 4),
  ).at(-76, -56, 0);
  const tree = group(
    curve(
      "darkLeather",
      [
        [0, 0, -6],
        [10, 24, 80],
        [0, -14, 170],
      ],
      14,
    ),
    curve(
      "darkLeather",
      [
        [4, 10, 70],
        [6, 56, 84],
        [14, 58, 142],
      ],
      7,
    ),
    curve(
      "darkLeather",
      [
        [4, 6, 96],
        [10, -44, 100],
        [16, -52, 140],
      ],
      6,
    ),
  ).at(-74, 58, 0);
  return oneTier(
    group(
      plinth("obsidian", [244, 244, 5]).topped("stone"),
      ...graves,
      arc(3, railing, 90, 270),
      corners(obelisk(84, 11), 118, 118),
      shrine,
      tree,
    ),
    [
      floater([20, 0, 76], circle(3, gem("venom", 4, 6, 11).at(62, 0, 0))),
      ...plume([30, 30, 10], "venom", 11),
    ],
    -12,
  );
};

const altar: Recipe = () => {
  const wing = repeat(4, (index) =>
    plate(index === 0 ? "bone" : "team", 9 - index, [
      [0, -6],
      [84 - index * 8, -22],
      [112 - index * 14, 6],
      [0, 8],
    ]).turn(0, index * 21 - 52, 90),
  );
  const reaper = group(
    turned("obsidian", 6, [30, 34], [110, 18, "verdigris"], [134, 30], [150, 17], [176, 18], [200, 0]),
    skull(24, "venom").at(13, 0, 160),
    wing.at(-12, 12, 116).paired(),
  ).at(-52, 0, 0);
  const slab = group(box("graveStone", [44, 84, 26], 1.15), box("bone", [38, 76, 3]).at(0, 0, 26)).at(
    18,
    0,
    40,
  );
  return oneTier(
    group(
      terraces(6, 2, 108, 70, 40),
      post("graveStone", 6, 4, 64).at(0, 0, 40),
      stairs("paleStone", 3, [44, 50, 36]).at(70, 0, 0),
      reaper,
      slab,
      arc(2, talon(92, 96, 10), -58, 58),
      basin("bone", "black", 5, 13, 22).at(66, 46, 18).paired(),
    ),
    [flame([66, 46, 38], 14, "venom"), flame([66, -46, 38], 14, "venom"), ...plume([18, 0, 70], "venom", 11)],
  );
};

const slaughterhouse: Recipe = () => {
  const roof = { wall: "darkWood", rows: ["darkSteel", "darkSteel", "team"], ridge: "black" } as const;
  const shed = group(
    plinth("graveStone", [150, 150, 86], 1),
    gable(roof, [150, 150, 52]).at(0, 0, 86),
    doorway("bone", "crimson", 66, 66).at(76, 0, 4),
    row(4, 15, spike("bone", [85, 0, 54], [85, 0, 30], 5)),
  ).at(-42, -40, 0);
  const stack = (height: number) =>
    turned(
      "obsidian",
      5,
      [0, 24],
      [height * 0.6, 14, "bronze"],
      [height * 0.66, 14, "obsidian"],
      [height - 16, 13],
      [height, 22, "black"],
      [height, 14, "venom"],
    );
  const gibbet = group(post("darkWood", 4, 130, 6), beam("darkWood", [0, 6, 124], [0, -84, 132], 5)).at(
    88,
    108,
    0,
  );
  const carcass = group(
    beam("black", [0, 0, 0], [0, 0, -26], 1.5),
    turned("crimson", 5, [-84, 0], [-66, 17, "flesh"], [-42, 15, "bone"], [-24, 4]),
  );
  const cleaver = group(
    plate("blade", 5, [
      [-44, 0],
      [30, 0],
      [30, 40],
      [-44, 46],
    ]),
    beam("darkWood", [30, 0, 32], [72, 0, 32], 6),
  )
    .turn(-24, -14, 90)
    .at(6, -40, 136);
  return oneTier(
    group(
      plinth("obsidian", [250, 250, 6]).topped("stone"),
      shed,
      stack(216).at(-88, 66, 0),
      stack(164).at(-44, 92, 0),
      basin("bronze", "venom", 7, 36, 46).at(24, 76, 4),
      gibbet,
      cleaver,
      box("crimson", [80, 46, 5], 0.9).at(78, -40, 6),
      barrel("darkWood").at(92, -98, 6),
    ),
    [swinger([88, 40, 128], carcass, [16, 0, 0]), ...plume([-88, 66, 220], "venom", 15)],
    -16,
  );
};

const temple: Recipe = () => {
  const prong = curve(
    "bone",
    [
      [0, 50, 60],
      [0, 140, 190],
      [0, 36, 310],
    ],
    30,
  ).paint("team", ([, , z]) => z > 220);
  const sanctuary = group(
    turned(
      "graveStone",
      6,
      [40, 78],
      [116, 64, "bone"],
      [126, 72, "verdigris"],
      [160, 46],
      [176, 16, "black"],
    ),
    skullGate(42, 52).at(72, 0, 40),
  );
  return oneTier(
    group(
      terraces(6, 2, 132, 92, 42),
      stairs("paleStone", 3, [52, 56, 38]).at(92, 0, 0),
      group(sanctuary, prong.paired()).at(-12, 0, 0),
      obelisk(104, 13, "bone").at(84, 78, 0).paired(),
    ),
    [
      floater(
        [-12, 0, 232],
        group(
          turned("violet", 6, [-30, 0], [-15, 26], [15, 26], [30, 0]),
          circle(4, gem("venom", 3, 5, 10).at(48, 0, 0)),
        ),
      ),
      ...plume([-12, 0, 250], "violet", 11),
    ],
  );
};

const pit: Recipe = () => {
  const well = turned(
    "obsidian",
    10,
    [-24, 136],
    [30, 120, "graveStone"],
    [44, 118, "team"],
    [44, 96, "black"],
    [16, 78, "venom"],
  );
  const gallows = group(
    curve(
      "graveStone",
      [
        [-120, 0, 0],
        [-150, 0, 220],
        [-4, 0, 196],
      ],
      18,
      7,
    ),
    skull(30, "venom").at(2, 0, 200),
  );
  const cage = group(
    beam("black", [0, 0, 0], [0, 0, -44], 2),
    post("darkSteel", 5, 16, 21, 4).at(0, 0, -58),
    circle(5, beam("darkSteel", [20, 0, -58], [20, 0, -104], 2, 2, 3)),
    post("darkSteel", 5, 5, 22).at(0, 0, -108),
    skull(18).at(0, 0, -92),
  );
  return oneTier(
    group(
      well,
      arc(6, talon(112, 110, 13).at(0, 0, 30), 36, 324),
      gallows,
      stairs("paleStone", 3, [40, 52, 42]).at(108, 0, 0),
    ),
    [
      swinger([-4, 0, 190], cage, [12, 0, 0]),
      spinner([0, 0, 17], circle(3, skull(18).turn(0, -60, 0).at(48, 0, 0)), [0, 0, 1], true),
      ...plume([20, 20, 20], "venom", 16),
    ],
  );
};

const boneyard: Recipe = () => {
  const ribs = repeat(5, (index) => {
    const height = 150 - Math.abs(index - 1.5) * 18;
    return group(
      curve(
        "bone",
        [
          [0, 4, height],
          [0, height * 0.86, height * 0.96],
          [8, height * 0.5, 0],
        ],
        8,
        4,
      ).paired(),
      gem("bone", 4, 13, 26).at(0, 0, height + 6),
    ).at(36 - index * 36, 0, 0);
  });
  const spine = curve(
    "bone",
    [
      [76, 0, 80],
      [10, 0, 214],
      [-134, 0, 74],
    ],
    9,
    6,
  );
  const head = group(
    box("bone", [48, 54, 40], 0.8),
    box("bone", [56, 36, 22], 0.8).at(42, 0, 4),
    pane("glow", 14, 12).at(22, 14, 30).paired(),
    curve(
      "graveStone",
      [
        [-8, 18, 32],
        [-20, 56, 50],
        [-52, 44, 88],
      ],
      8,
    ).paired(),
    spike("bone", [60, 12, 6], [62, 12, -18], 5).paired(),
  )
    .turn(0, 14, 0)
    .at(78, 0, 58);
  return oneTier(
    group(
      terraces(8, 1, 140, 112, 20),
      post("ice", 8, 3, 104).at(0, 0, 20),
      ribs,
      spine,
      head,
      corners(obelisk(110, 13), 96, 96),
    ),
    [floater([-18, 0, 72], gem("glow", 5, 22, 32)), ...plume([-18, 0, 110], "ice", 13)],
    -28,
  );
};

const tomb: Recipe = () => {
  const pyramid = group(
    turned(
      "graveStone",
      4,
      [-24, 106],
      [70, 62, "gold"],
      [80, 58, "team"],
      [124, 34, "graveStone"],
      [140, 26, "black"],
    ),
    archway("gold", 70, 78, 50).at(72, 0, 0),
    archway("black", 50, 64, 54).at(72, 0, 0),
    banner(20, 40).at(99, 44, 56).paired(),
  ).at(-26, 0, 0);
  const chest = group(
    box("darkWood", [28, 42, 22]),
    gem("yellow", 5, 15, 11).at(0, 0, 22),
    box("gold", [5, 42, 26]).turn(0, -20, 0).at(-14, 0, 20),
  );
  const urn = turned("purple", 5, [0, 8], [20, 16, "gold"], [32, 7], [38, 11, "venom"]);
  return oneTier(
    group(
      plinth("obsidian", [244, 236, 8]).topped("stone"),
      pyramid,
      chest.at(94, 66, 8),
      urn.at(96, -60, 8),
      urn.scale(1.3).at(84, -92, 8),
    ),
    [
      floater(
        [-26, 0, 176],
        group(turned("gold", 4, [-16, 28], [26, 0]).toned(0.4), gem("venom", 4, 9).at(0, 0, -22)),
      ),
      ...plume([94, 66, 36], "yellow", 8),
    ],
    -16,
  );
};

export const UNDEAD_BUILDINGS: Record<string, Recipe> = {
  Necropolis: necropolis,
  Ziggurat: ziggurat,
  Crypt: crypt,
  Graveyard: graveyard,
  AltarOfDarkness: altar,
  Slaughterhouse: slaughterhouse,
  TempleOfTheDamned: temple,
  SacrificialPit: pit,
  BoneYard: boneyard,
  TombOfRelics: tomb,
};
