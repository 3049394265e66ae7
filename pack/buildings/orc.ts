import { beam, box, gem, lump, plate, post } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { oneTier, type Recipe } from "./design.ts";
import { flame, floater, plume, recoiler, spinner, swinger } from "./movers.ts";
import {
  hideRoof,
  hornedSkull,
  ironSpikes,
  logWall,
  longhouse,
  palisade,
  stake,
  tusk,
  tuskGate,
  warBanner,
  warDrum,
} from "./orc-parts.ts";
import {
  arc,
  archway,
  banner,
  barrel,
  basin,
  circle,
  corners,
  curve,
  dais,
  pane,
  patch,
  row,
  skull,
  spike,
  stairs,
  turned,
} from "./parts.ts";

function axe(size: number): Shape {
  const blade = plate("blade", 4, [
    [3, 26],
    [24, 14],
    [30, 34],
    [24, 54],
    [3, 42],
  ]);
  return group(beam("darkWood", [0, 0, -40], [0, 0, 52], 3.5), blade)
    .turn(0, 0, -90)
    .scale(size);
}

const greatHall: Recipe = () => {
  const ground = group(patch("earth", 5, 200), logWall(8, 128, 84), tuskGate(56, 74).at(136, 0, 0));
  const skirt = turned("hide", 8, [84, 150], [116, 106, "team"], [130, 84]);
  const ribs = circle(
    6,
    curve(
      "bone",
      [
        [150, 0, -6],
        [196, 0, 70],
        [156, 0, 150],
      ],
      12,
    ),
    30,
  ).paint("darkWood", ([, , z]) => z < 30);
  const stockade = palisade(17, 172, 74, 44, 316);
  const upper = group(
    turned("bark", 8, [120, 82], [150, 78, "wood"], [184, 76]),
    arc(3, pane("orange", 20, 16).at(77, 0, 166), -45, 45),
  );
  const ironSkirt = group(
    turned("darkSteel", 8, [84, 150], [98, 150], [122, 104, "team"], [132, 84]),
    ironSpikes(8, 156, 36).at(0, 0, 92),
  );
  const turret = group(
    turned(
      "darkStone",
      5,
      [-24, 42],
      [120, 29, "darkSteel"],
      [134, 42],
      [148, 42, "team"],
      [176, 16, "steel"],
      [222, 0],
    ),
    ironSpikes(3, 40, 22).at(0, 0, 140),
  ).at(154, 0, 0);
  const crown = group(
    turned("darkSteel", 8, [184, 98], [196, 100], [222, 56, "bark"], [262, 50]),
    hideRoof(6, 70, 70).at(0, 0, 262),
    tusk(120, 12).at(0, 70, 200).paired(),
  );
  const banners = [warBanner([140, 108, 0], 150), warBanner([140, -108, 0], 150)];
  return {
    tiers: [
      {
        shape: group(ground, hideRoof(8, 150, 140).at(0, 0, 84), ribs, warDrum(22).at(160, 70, 4)),
        movers: [...banners, ...plume([0, 0, 230])],
      },
      {
        shape: group(ground, skirt, upper, hideRoof(8, 98, 104).at(0, 0, 184), stockade, ribs),
        movers: [...banners, ...plume([0, 0, 294])],
      },
      {
        shape: group(ground, ironSkirt, upper, crown, circle(4, turret, 45), palisade(9, 172, 84, 72, 288)),
        movers: [flame([0, 0, 332], 26), ...plume([0, 0, 360], "darkStone")],
      },
    ],
  };
};

const barracks: Recipe = () => {
  const arms = group(
    axe(1).turn(38, 0, 0).paired(),
    post("team", 6, 8, 22).turn(0, 90, 0),
    spike("steel", [6, 0, 0], [26, 0, 0], 7),
  ).turn(0, -28, 0);
  const flank = row(5, 44, stake(70, 11).turn(0, 22, 0))
    .turn(0, 0, 90)
    .at(-8, 108, 0)
    .paired();
  return oneTier(
    group(
      patch("earth", 5, 164),
      longhouse([210, 190, 128]).at(-16, 0, 0),
      tuskGate(58, 70).at(96, 0, 0),
      arms.at(96, 0, 138),
      flank,
    ),
    [warBanner([112, 100, 0], 130), warBanner([112, -100, 0], 130), ...plume([-60, 0, 130])],
    -20,
  );
};

const warMill: Recipe = () => {
  const forge = group(
    turned(
      "darkStone",
      5,
      [-24, 46],
      [50, 38, "redStone"],
      [112, 19, "darkSteel"],
      [134, 26, "black"],
      [134, 17, "orange"],
    ),
    archway("orange", 26, 34, 10).at(39, 0, 4),
    ironSpikes(5, 22, 16).at(0, 0, 122),
  ).at(-42, 46, 0);
  const shed = group(
    logWall(6, 40, 56),
    hideRoof(6, 52, 58).at(0, 0, 56),
    archway("black", 24, 40, 8).at(41, 0, 0),
  ).at(-34, -44, 0);
  const saw = group(
    post("steel", 7, 5, 34),
    circle(7, spike("blade", [28, 0, 2], [52, 16, 2], 9)),
    post("team", 5, 11, 12).at(0, 0, -3),
  ).turn(0, 90, 0);
  return oneTier(
    group(
      patch("earth", 5, 104),
      forge,
      shed,
      box("darkWood", [26, 110, 20]).at(58, -14, 0),
      post("bark", 6, 26, 16).topped("straw").at(52, 62, 0),
      axe(0.7).turn(150, 0, 0).at(52, 66, 54),
    ),
    [spinner([58, -16, 46], saw, [1, 0, 0], true), ...plume([-42, 46, 138], "darkStone", 14)],
  );
};

const altar: Recipe = (random) => {
  const monolith = group(
    turned("darkStone", 4, [0, 22], [110, 17, "team"], [136, 15, "darkStone"], [164, 4]).roughen(random, 2),
    pane("glow", 10, 40).turn(0, 0, 180).at(-19, 0, 74),
  )
    .turn(0, -6, 0)
    .at(84, 0, 0);
  const idol = group(
    turned("bark", 5, [20, 20], [130, 14]),
    hornedSkull(54).turn(0, -20, 0).at(6, 0, 146),
    banner(34, 70).at(20, 0, 116),
  ).at(-66, 0, 0);
  return oneTier(
    group(
      dais("redStone", 6, 16, 108),
      dais("darkStone", 6, 30, 74),
      post("team", 6, 3, 52).at(0, 0, 30),
      stairs("redStone", 2, [40, 60, 24]).at(72, 0, 0),
      arc(2, monolith, 108, 252),
      idol,
      tusk(104).at(62, 66, 10).paired(),
      basin("darkSteel", "black", 6, 34, 26).at(0, 0, 30),
    ),
    [flame([0, 0, 54], 34), ...plume([0, 0, 100], "glow", 10)],
  );
};

const burrow: Recipe = (random) => {
  const mound = turned("earth", 8, [-24, 86], [22, 74, "redStone"], [46, 56]).roughen(random, 3);
  const lid = turned("hide", 8, [52, 66], [72, 44, "team"], [84, 16, "darkWood"], [88, 0]);
  const stakes = arc(7, stake(62, 7).turn(0, 38, 0).at(58, 0, 8), 45, 315);
  const spears = row(
    3,
    18,
    group(beam("wood", [-30, 0, 0], [20, 0, 0], 2), spike("blade", [20, 0, 0], [40, 0, 0], 5)),
  );
  const shape = group(
    mound,
    post("black", 8, 14, 50).at(0, 0, 42),
    lid,
    stakes,
    archway("darkWood", 44, 42, 30).at(68, 0, 0),
    archway("black", 28, 32, 34).at(68, 0, 0),
    hornedSkull(22).at(8, 0, 96),
  );
  return {
    tiers: [
      {
        shape,
        movers: [recoiler([46, 0, 50], spears), ...plume([0, 0, 96], "paleStone", 10)],
        attackSeconds: 0.7,
      },
    ],
  };
};

const watchTower: Recipe = () => {
  const leg = beam("bark", [44, 44, -20], [27, 27, 140], 8, 6);
  const braces = group(
    beam("wood", [42, -40, 14], [33, 32, 96], 3.5),
    beam("wood", [43, 40, 14], [34, -32, 96], 3.5),
  );
  const nest = group(
    turned("darkWood", 6, [112, 34], [126, 50, "wood"], [152, 52, "black"]),
    ironSpikes(6, 52, 16).at(0, 0, 128),
    circle(3, post("darkWood", 4, 40, 3.5).at(38, 0, 150), 60),
  );
  const bow = group(
    beam("darkWood", [0, 0, 0], [52, 0, 0], 3.5),
    curve(
      "bone",
      [
        [36, -24, 0],
        [60, 0, 0],
        [36, 24, 0],
      ],
      3,
      3,
    ),
  );
  const shape = group(
    circle(4, group(leg, braces)),
    nest,
    hideRoof(6, 52, 52).at(0, 0, 186),
    banner(28, 48).at(50, 0, 122),
  );
  return { tiers: [{ shape, movers: [recoiler([10, 0, 158], bow)], attackSeconds: 0.7 }] };
};

const beastiary: Recipe = (random) => {
  const den = group(
    lump("darkStone", 92, random, 6).at(-62, -20, 34),
    lump("darkStone", 62, random).at(-70, 68, 22),
    lump("darkStone", 48, random).at(-16, -92, 14),
  )
    .topped("stone", 0.8)
    .mottle(random, 0.1);
  const mouth = group(
    archway("black", 74, 78, 60).at(0, -16, 0),
    row(3, 37, box("team", [74, 36, 5]))
      .paint("hide", ([, y]) => Math.abs(y) < 18.5)
      .turn(0, 16, 0)
      .at(22, -16, 92),
    post("darkWood", 4, 88, 5).at(52, 50, 0).paired().at(0, -16, 0),
  );
  const trophy = group(
    skull(66),
    curve(
      "bone",
      [
        [16, 22, -14],
        [60, 84, -10],
        [56, 54, 70],
      ],
      11,
    ).paired(),
    spike("bone", [26, 0, 4], [54, 0, 40], 8),
  )
    .turn(0, -18, 0)
    .at(-34, -16, 142);
  const rail = beam("wood", around(-0.04, 134, 34), around(0.04, 134, 34), 4);
  const fence = group(arc(8, stake(60, 7).at(136, 0, 0), -100, 100), arc(7, rail, -86, 86));
  return oneTier(
    group(
      patch("earth", 5, 152),
      den,
      mouth,
      trophy,
      fence,
      basin("darkWood", "water", 4, 15, 18).scale(1, 2, 1).at(90, -30, 4),
      turned("straw", 6, [0, 26], [22, 22], [42, 0]).at(60, 80, 0),
    ),
    [warBanner([-60, 84, 60], 110), ...plume([40, -16, 10], "hide", 14)],
  );
};

const spiritLodge: Recipe = () => {
  const tepee = group(
    hideRoof(7, 98, 216, "linen").at(0, 0, 4),
    archway("black", 44, 76, 44).at(76, 0, 0),
    hornedSkull(28).turn(0, -30, 0).at(76, 0, 92),
  ).at(-26, 0, 0);
  const spiritPole = group(
    beam("darkWood", [0, 0, -10], [0, 0, 112], 5, 4),
    skull(22, "glow").at(3, 0, 84),
    basin("bone", "black", 5, 13, 12).at(0, 0, 112),
  );
  const stones = arc(7, gem("darkStone", 4, 13, 22).at(124, 0, 4), 80, 280);
  return oneTier(
    group(
      patch("earth", 5, 148),
      tepee,
      spiritPole.at(78, 84, 0).paired(),
      stones,
      basin("darkStone", "glow", 6, 22, 16).at(110, 0, 4),
    ),
    [
      flame([78, 84, 122], 18, "glow"),
      flame([78, -84, 122], 18, "glow"),
      floater([-26, 0, 170], circle(3, gem("glow", 4, 8, 14).at(78, 0, 0))),
      ...plume([-26, 0, 230], "glow", 12),
    ],
  );
};

const totem: Recipe = () => {
  const face = (index: number): Shape =>
    group(
      turned(
        (["wood", "team", "tawny"] as const)[index],
        6,
        [0, 36],
        [14, 44],
        [54, 44],
        [68, 36, "darkWood"],
      ),
      pane("linen", 16, 12).at(44, 14, 46).paired(),
      pane("black", 34, 10).at(44, 0, 19),
      spike("darkWood", [40, 0, 36], [66, 0, 26], 8),
    ).at(0, 0, 26 + index * 68);
  const wing = repeat(3, (index) =>
    plate(index === 1 ? "linen" : "team", 22 - index, [
      [30, -12],
      [116 - index * 20, -8],
      [128 - index * 20, 12],
      [30, 12],
    ])
      .turn(0, index * 16 - 12, 90)
      .at(0, 0, 196 - index * 10),
  );
  const head = group(
    box("fur", [62, 66, 52], 0.86),
    box("hide", [34, 40, 28], 0.9).at(38, 0, 0),
    pane("yellow", 11, 8).at(29, 17, 38).paired(),
    curve(
      "bone",
      [
        [0, 24, 38],
        [0, 104, 30],
        [18, 82, 104],
      ],
      13,
    ).paired(),
  ).at(0, 0, 230);
  return oneTier(
    group(
      patch("earth", 5, 146),
      dais("redStone", 8, 26, 84).at(-16, 0, 0),
      group(repeat(3, face), wing.paired(), head).at(-22, 0, 0),
      warDrum(30).at(74, 76, 4).paired(),
      palisade(7, 124, 62, 110, 250),
      basin("darkStone", "black", 6, 20, 14).at(102, 0, 4),
    ),
    [flame([102, 0, 16], 20), ...plume([102, 0, 50], "paleStone", 12)],
  );
};

const lounge: Recipe = () => {
  const thatch = group(
    turned("kelp", 6, [120, 100], [142, 78, "reed"], [176, 44, "team"], [222, 0]),
    circle(3, spike("wood", [0, 0, 196], [24, 0, 254], 5)),
  );
  const cabin = group(
    corners(post("bark", 4, 60, 8).at(0, 0, -14), 56, 62),
    box("wood", [150, 160, 10]).at(0, 0, 44),
    post("darkWood", 6, 74, 66).at(0, 0, 52),
    archway("black", 40, 56, 8).at(66, 0, 54),
    thatch,
    stairs("wood", 3, [52, 48, 44]).at(72, 0, 0),
  ).at(-34, -14, 0);
  const mask = group(
    gem("team", 4, 24, 52).scale(0.3, 1, 1),
    pane("yellow", 12, 10).at(7, 10, 10).paired(),
    pane("bone", 20, 9).at(6, 0, -16),
    repeat(3, (index) => spike("teal", [0, 0, 34], [0, index * 24 - 24, 84], 7)),
  ).turn(0, -16, 0);
  const cauldron = turned(
    "black",
    7,
    [0, 20],
    [18, 33],
    [40, 28, "darkSteel"],
    [44, 32],
    [44, 25],
    [40, 24, "venom"],
  ).at(78, 76, 4);
  return oneTier(
    group(
      patch("earth", 5, 146),
      cabin,
      cauldron,
      post("darkWood", 4, 100, 4).at(78, -90, 0),
      barrel().at(18, 104, 4),
      barrel("teal").at(-14, 110, 4),
    ),
    [
      swinger([84, -90, 92], mask, [12, 0, 0]),
      floater([78, 76, 58], circle(3, gem("venom", 4, 5).at(12, 0, 0))),
      ...plume([78, 76, 50], "venom", 11),
    ],
  );
};

export const ORC_BUILDINGS: Record<string, Recipe> = {
  GreatHall: greatHall,
  OrcBarracks: barracks,
  WarMill: warMill,
  AltarofStorms: altar,
  TrollBurrow: burrow,
  WatchTower: watchTower,
  Beastiary: beastiary,
  SpiritLodge: spiritLodge,
  TaurenTotem: totem,
  VoodooLounge: lounge,
};
