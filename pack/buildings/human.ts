import { beam, box, gem, plate, post } from "../kit/primitives.ts";
import { group, repeat } from "../kit/shape.ts";
import { oneTier, type Recipe } from "./design.ts";
import {
  ARROW_SLIT,
  chimney,
  curtainWall,
  drum,
  house,
  merlonRing,
  roofedTower,
  SLATES,
  spire,
  TEAM_SLATES,
  WINDOW,
} from "./human-parts.ts";
import { flag, flame, floater, plume, recoiler, spinner, swinger } from "./movers.ts";
import {
  arc,
  banner,
  barrel,
  basin,
  circle,
  cog,
  corners,
  curve,
  dais,
  doorway,
  gable,
  log,
  pane,
  patch,
  plinth,
  row,
  spike,
  stairs,
  turned,
  woodpile,
} from "./parts.ts";

const townHall: Recipe = () => {
  const yard = group(plinth("stone", [340, 340, 10]), stairs("stone", 1, [24, 100, 5]).at(164, 0, 0));
  const wings = group(
    house([130, 104, 92], 62).turn(0, 0, 90).at(-30, 96, 0),
    row(2, 46, WINDOW).at(22, 108, 58),
  ).paired();
  const nave = group(
    house([210, 128, 116], 84, TEAM_SLATES).at(10, 0, 0),
    doorway("stone", "darkWood", 48, 68).at(118, 0, 10),
    banner(22, 54).at(120, 47, 108).paired(),
    WINDOW.at(117, 20, 140).paired(),
  );
  const belfry = group(
    box("paleStone", [66, 66, 130]).at(0, 0, 140),
    circle(4, pane("black", 26, 36).at(33, 0, 240)),
    spire(4, 45, 88).at(0, 0, 270),
  ).at(-30, 0, 0);
  const stores = group(
    barrel().at(62, 124, 10),
    barrel().at(84, 100, 10),
    box("wood", [34, 34, 30]).at(70, -112, 10),
  );
  const donjon = group(
    plinth("paleStone", [170, 170, 190], 0.92),
    box("stone", [176, 176, 20]).topped("darkStone").at(0, 0, 180),
    circle(4, row(3, 60, box("paleStone", [12, 34, 16])).at(82, 0, 200)),
    row(3, 48, ARROW_SLIT).at(80, 0, 152),
  ).at(-26, 0, 0);
  const walls = group(
    arc(3, curtainWall(250, 78, 4).at(140, 0, 0), 90, 270),
    curtainWall(250, 78, 0).at(140, 0, 0),
    box("paleStone", [56, 104, 112]).at(140, 0, 0),
    gable(SLATES, [104, 56, 30]).turn(0, 0, 90).at(140, 0, 112),
    doorway("stone", "darkWood", 50, 76).at(168, 0, 10),
    banner(26, 52).at(158, 80, 74).paired(),
  );
  const bastions = corners(group(drum(33, 122, "team"), merlonRing(4, 38).at(0, 0, 122)), 134, 134);
  const keepRoof = spire(4, 70, 96).at(-26, 0, 200);
  const highTower = group(
    turned("paleStone", 8, [0, 52], [78, 48, "gold"], [92, 60]),
    arc(3, pane("yellow", 13, 28).at(50, 0, 46), -45, 45),
    spire(8, 68, 130).at(0, 0, 92),
  ).at(-26, 0, 200);
  const smoke = plume([-80, 60, 210]);
  return {
    yaw: -12,
    tiers: [
      {
        shape: group(yard, wings, nave, belfry, stores, chimney(200).at(-80, 60, 0)),
        movers: [flag([140, -140, 10], 150), ...smoke],
      },
      {
        shape: group(yard, donjon, walls, bastions, keepRoof),
        movers: [flag([-26, 0, 280], 70, 1.2), ...smoke],
      },
      {
        shape: group(yard, donjon, walls, corners(roofedTower(35, 170), 134, 134), highTower),
        movers: [flag([-26, 0, 405], 64, 1.3), ...smoke],
      },
    ],
  };
};

const farm: Recipe = (random) => {
  const thatch = { wall: "linen", rows: ["straw", "straw", "straw"], ridge: "team" } as const;
  const cottage = group(
    house([70, 72, 54], 42, thatch),
    doorway("darkWood", "team", 18, 34).at(35, -14, 0),
    WINDOW.scale(0.8).at(37, 17, 34),
    chimney(108, 14).at(-14, 22, 0),
  ).at(-20, 0, 0);
  const crops = repeat(8, (index) =>
    gem(index < 4 ? "broadleafTop" : "broadleaf", 4, 7, 9).at(
      34 + 18 * (index >> 2),
      4 + (index % 4) * 15,
      9,
    ),
  );
  const haystack = turned("straw", 6, [0, 17], [18, 16], [36, 0]).roughen(random, 1.5).at(40, -46, 0);
  return oneTier(
    group(cottage, plinth("earth", [44, 72, 5]).at(42, 26, 0), crops, haystack),
    plume([-34, 22, 110], "paleStone", 10),
    -12,
  );
};

const barracks: Recipe = () => {
  const hall = group(
    plinth("paleStone", [116, 230, 100], 1),
    gable({ ...TEAM_SLATES, wall: "paleStone" }, [230, 116, 66])
      .turn(0, 0, 90)
      .at(0, 0, 100),
  ).at(-58, 0, 0);
  const tower = group(
    turned(
      "stone",
      4,
      [-24, 42],
      [36, 35, "paleStone"],
      [124, 33, "stone"],
      [134, 41],
      [148, 41, "darkStone"],
    ),
    corners(box("paleStone", [22, 22, 16]).at(0, 0, 148), 30, 30),
    banner(32, 66).at(37, 0, 120),
  ).at(68, 88, 0);
  const gate = group(curtainWall(116, 100, 3), doorway("stone", "black", 54, 72).at(14, 0, 0)).at(76, 0, 0);
  const sword = group(beam("blade", [0, 0, -26], [0, 0, 44], 5, 1.5), box("gold", [7, 24, 5]).at(0, 0, -24));
  const arms = group(sword.turn(42, 0, 0).paired(), banner(30, 36).at(5, 0, 18))
    .turn(0, -25, 0)
    .at(98, 0, 118);
  return oneTier(
    group(plinth("stone", [240, 250, 6]), hall, tower.paired(), gate, arms, chimney(180).at(-84, -60, 0)),
    [flag([68, 88, 148]), flag([68, -88, 148]), ...plume([-84, -60, 184])],
    -12,
  );
};

const blacksmith: Recipe = () => {
  const shop = group(
    house([124, 104, 72], 54, TEAM_SLATES),
    doorway("stone", "darkWood", 32, 48).at(64, 0, 0),
  ).at(-34, -46, 0);
  const furnace = group(
    turned(
      "darkStone",
      4,
      [-24, 52],
      [62, 44, "stone"],
      [104, 24],
      [188, 19, "darkStone"],
      [190, 25],
      [204, 25, "black"],
    ),
    doorway("roof", "orange", 38, 44).at(45, 0, 6),
  ).at(-22, 58, 0);
  const anvil = group(
    post("bark", 6, 20, 20),
    turned("darkSteel", 4, [20, 13], [30, 7], [38, 13], [46, 14, "steel"]).scale(1, 1.7, 1),
    spike("steel", [0, 22, 40], [0, 50, 44], 7),
  ).at(76, 36, 0);
  const hammer = group(beam("wood", [0, 0, 0], [0, 48, 0], 3), box("darkSteel", [16, 14, 24]).at(0, 50, -12));
  return oneTier(
    group(
      patch("clay", 4, 132),
      shop,
      furnace,
      anvil,
      basin("darkWood", "water", 6, 20, 24).at(74, -80, 0),
      post("darkWood", 4, 70, 5).at(76, -18, 0),
    ),
    [swinger([76, -18, 70], hammer, [24, 0, 0]), ...plume([-22, 58, 208], "darkStone")],
    -12,
  );
};

const lumberMill: Recipe = () => {
  const planks = { wall: "wood", rows: ["roof", "roof", "roof"], ridge: "team" } as const;
  const mill = group(
    house([130, 120, 100], 66, planks),
    doorway("darkWood", "black", 44, 62).at(66, 0, 0),
  ).at(-52, -56, 0);
  const shed = group(
    corners(box("darkWood", [10, 10, 76]), 42, 46),
    gable({ ...SLATES, wall: "wood" }, [110, 96, 34])
      .turn(0, 0, 90)
      .at(0, 0, 76),
    woodpile(96, 14),
  ).at(-62, 72, 0);
  const bench = group(box("straw", [44, 170, 26]), log(84, 16).toned(0.2).at(0, -66, 42)).at(84, 30, 0);
  const blade = group(
    post("blade", 10, 4, 38),
    circle(10, spike("blade", [34, 0, 2], [50, 12, 2], 6)),
    post("darkSteel", 4, 10, 7).at(0, 0, -2),
  ).turn(0, 90, 0);
  return oneTier(
    group(patch("clay", 4, 164), mill, shed, bench, woodpile(70, 12).turn(0, 0, 90).at(80, -100, 0)),
    [spinner([84, 56, 48], blade, [1, 0, 0], true), ...plume([84, 20, 50], "straw", 9)],
    -12,
  );
};

const altar: Recipe = () => {
  const column = turned("paleStone", 6, [0, 15], [12, 10], [104, 9, "gold"], [116, 15]).at(78, 0, 26);
  const lintel = box("paleStone", [26, 84, 14]).topped("team").at(70, 0, 142);
  const sword = group(
    turned("blade", 4, [0, 2], [26, 12], [104, 14]).scale(0.35, 1, 1),
    box("gold", [13, 74, 12]).at(0, 0, 104),
    post("team", 4, 30, 5).at(0, 0, 116),
    gem("gold", 4, 9, 12).at(0, 0, 152),
  );
  const brazier = basin("gold", "black", 5, 15, 26).at(66, 62, 12);
  return oneTier(
    group(
      dais("stone", 8, 13, 112),
      dais("paleStone", 8, 26, 92),
      box("team", [54, 44, 28]).at(64, 0, 0),
      arc(4, column, 96, 264),
      arc(3, lintel, 124, 236),
      box("darkStone", [54, 54, 30], 0.75).at(12, 0, 26),
      sword.scale(1.25).turn(0, -8, 0).at(14, 0, 44),
      brazier.paired(),
    ),
    [flame([66, 62, 36], 16), flame([66, -62, 36], 16), ...plume([0, 0, 70], "yellow", 10)],
  );
};

const workshop: Recipe = () => {
  const copper = { wall: "wood", rows: ["teal", "teal", "team"], ridge: "darkSteel" } as const;
  const hangar = group(
    plinth("stone", [180, 164, 88], 1),
    gable(copper, [180, 164, 62]).at(0, 0, 88),
    doorway("darkWood", "black", 92, 74).at(90, 0, 0),
  ).at(-22, -34, 0);
  const stack = turned("darkSteel", 6, [0, 13], [150, 10, "gold"], [164, 16, "black"]);
  const boiler = turned("gold", 8, [-20, 34], [66, 34, "darkSteel"], [88, 16]).at(-10, 88, 0);
  const crane = group(
    post("darkWood", 4, 170, 7),
    beam("wood", [-24, 0, 156], [62, -34, 186], 5),
    beam("black", [58, -32, 182], [58, -32, 110], 1.5),
    box("wood", [30, 30, 26]).at(58, -32, 86),
  ).at(56, 104, 0);
  return oneTier(
    group(
      plinth("stone", [250, 256, 5]),
      hangar,
      boiler,
      stack.at(-70, 80, 0),
      stack.scale(1, 1, 1.25).at(-98, 62, 0),
      crane,
      barrel("darkSteel").at(100, -106, 4),
    ),
    [
      spinner([86, -34, 132], cog("gold", 8, 36, 12), [1, 0, 0], true),
      spinner([88, 18, 104], cog("steel", 6, 20, 10), [-1, 0, 0], true),
      ...plume([-98, 62, 210], "darkStone"),
    ],
    -12,
  );
};

const sanctum: Recipe = () => {
  const rotunda = group(
    turned(
      "stone",
      8,
      [-24, 92],
      [28, 82, "paleStone"],
      [100, 80, "gold"],
      [110, 90, "purple"],
      [146, 72],
      [168, 34],
    ),
    arc(2, pane("glow", 20, 44).at(81, 0, 64), -45, 45),
    doorway("gold", "purple", 36, 60).at(85, 0, 12),
    turned("paleStone", 8, [160, 30], [222, 25, "team"], [238, 42]),
    circle(
      4,
      curve(
        "gold",
        [
          [34, 0, 236],
          [58, 0, 270],
          [26, 0, 312],
        ],
        5,
      ),
      45,
    ),
  );
  const minaret = group(
    turned("paleStone", 6, [-24, 26], [140, 18]),
    spire(6, 31, 76).at(0, 0, 140),
    pane("glow", 10, 26).at(19, 0, 112),
  );
  return oneTier(group(dais("stone", 8, 12, 132), rotunda, minaret.at(40, 102, 0).paired()), [
    floater([0, 0, 284], gem("glow", 5, 19, 36)),
    ...plume([0, 0, 300], "glow", 9),
  ]);
};

const aviary: Recipe = (random) => {
  const nest = basin("straw", "darkWood", 7, 44, 24).roughen(random, 3);
  const eggs = circle(3, gem("linen", 5, 9, 13).at(12, 0, 24));
  const feather = (index: number) =>
    plate(index % 2 ? "linen" : "gold", 6, [
      [0, 0],
      [62 - index * 7, -8],
      [78 - index * 9, 8],
      [0, 12],
    ]).turn(0, index * 24 - 56, 90);
  const crest = group(
    repeat(4, feather).paired(),
    gem("linen", 5, 15, 22).at(4, 0, 18),
    spike("gold", [12, 0, 24], [36, 0, 14], 7),
  );
  const loft = group(
    drum(54, 130),
    box("wood", [92, 92, 56]).at(0, 0, 130),
    circle(4, doorway("darkWood", "black", 34, 38).at(42, 0, 132)),
    gable(TEAM_SLATES, [100, 100, 48]).at(0, 0, 186),
    crest.at(52, 0, 236),
    doorway("stone", "darkWood", 32, 50).at(60, 0, 0),
  ).at(-30, 0, 0);
  const perch = (height: number) =>
    group(post("darkWood", 5, height, 11, 8), nest.at(0, 0, height), eggs.at(0, 0, height));
  return oneTier(group(patch("clay", 4, 124), loft, perch(96).at(40, 76, 0), perch(48).at(56, -72, 0)), [
    flag([-70, 0, 236], 56),
    ...plume([40, 76, 124], "linen", 8),
  ]);
};

const vault: Recipe = () => {
  const awning = repeat(5, (index) =>
    box(index % 2 ? "linen" : "team", [70, 30, 5]).at(0, (index - 2) * 30, 0),
  ).turn(0, 20, 0);
  const potion = (index: number) =>
    gem((["red", "glow", "venom", "violet"] as const)[index], 5, 9, 13).at(106, index * 30 - 45, 42);
  const shop = group(
    plinth("paleStone", [140, 170, 104], 0.95),
    turned("gold", 8, [104, 70], [114, 72, "slate"], [150, 64], [178, 36], [188, 8, "gold"]),
    corners(spire(4, 16, 44).at(0, 0, 104), 58, 74),
  ).at(-40, 0, 0);
  const stall = group(
    awning.at(58, 0, 86),
    post("darkWood", 4, 76, 4).at(86, 70, 0).paired(),
    box("wood", [30, 136, 32]).at(104, 0, 0),
    repeat(4, potion),
    pane("black", 100, 50).at(29, 0, 50),
  );
  const coin = post("gold", 8, 7, 22).at(0, 0, -3.5).turn(0, 90, 0).toned(0.4);
  return oneTier(
    group(
      plinth("stone", [244, 236, 5]),
      shop,
      stall,
      barrel().at(62, 100, 4),
      box("wood", [32, 32, 30]).at(62, -100, 4),
    ),
    [floater([-40, 0, 216], coin), ...plume([-40, 0, 200], "yellow", 8)],
    -12,
  );
};

const tower: Recipe = () => {
  const shaft = group(
    drum(42, 130),
    doorway("stone", "darkWood", 20, 34).at(45, 0, 0),
    banner(26, 46).at(43, 0, 104),
  );
  const lookout = group(
    corners(box("darkWood", [6, 6, 44]).at(0, 0, 130), 26, 26),
    spire(4, 40, 48).at(0, 0, 172),
  );
  const hoarding = group(
    turned("wood", 8, [130, 50], [178, 53]),
    circle(8, ARROW_SLIT.at(52, 0, 156)),
    spire(8, 62, 92).at(0, 0, 178),
  );
  const bolts = group(
    beam("darkWood", [20, 0, 0], [70, 0, 0], 4),
    curve(
      "steel",
      [
        [52, -26, 0],
        [76, 0, 0],
        [52, 26, 0],
      ],
      3,
      3,
    ),
  );
  const emplacement = group(
    turned("darkStone", 8, [116, 48], [130, 58], [146, 58, "team"]),
    merlonRing(8, 58).at(0, 0, 146),
  );
  const cannon = group(
    turned("black", 6, [-32, 10], [-22, 19, "darkSteel"], [44, 13, "gold"], [56, 17, "black"]).turn(0, 72, 0),
    box("darkWood", [36, 46, 22]).at(0, 0, -28),
  );
  const prongs = group(
    turned("purple", 8, [130, 42], [170, 24, "gold"], [182, 34, "team"]),
    circle(
      4,
      curve(
        "gold",
        [
          [28, 0, 176],
          [54, 0, 214],
          [22, 0, 262],
        ],
        6,
      ),
      45,
    ),
  );
  return {
    branches: true,
    tiers: [
      { shape: group(shaft, lookout), movers: [flame([0, 0, 138], 14)] },
      { shape: group(shaft, hoarding), movers: [recoiler([0, 0, 146], bolts)], attackSeconds: 0.7 },
      {
        shape: group(shaft, emplacement),
        movers: [recoiler([0, 0, 174], cannon.turn(0, 0, -35))],
        attackSeconds: 0.7,
      },
      {
        shape: group(shaft, prongs),
        movers: [floater([0, 0, 232], gem("glow", 5, 17, 32))],
        attackSeconds: 0.7,
      },
    ],
  };
};

export const HUMAN_BUILDINGS: Record<string, Recipe> = {
  TownHall: townHall,
  Farm: farm,
  HumanBarracks: barracks,
  Blacksmith: blacksmith,
  HumanLumbermill: lumberMill,
  AltarofKings: altar,
  Workshop: workshop,
  ArcaneSanctum: sanctum,
  GryphonAviary: aviary,
  ArcaneVault: vault,
  HumanTower: tower,
};
