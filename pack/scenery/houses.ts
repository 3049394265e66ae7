// Buildings that are only scenery. A house's ridge runs along X.
import { archway, circle, corners, dais, doorway, FOOTING, gable, plinth, row } from "../buildings/parts.ts";
import { horn, lathe } from "../kit/curves.ts";
import type { Swatch } from "../kit/palette.ts";
import { beam, box, gem, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around, type Vector } from "../kit/space.ts";
import { blockWall } from "./masonry.ts";
import { blocks, pier, planks, spinning, stake, swinging, weathered } from "./parts.ts";
import { nth, type Prop, type Recipes } from "./recipe.ts";

const STOREY = 84;
const BAY = 76;

const WINDOW = group(box("darkWood", [5, 30, 34]), box("yellow", [7, 20, 24]).at(0, 0, 5));

function roof(tiles: Swatch, wall: Swatch, size: Vector): Shape {
  return gable({ wall, rows: [tiles, tiles, tiles], ridge: "darkWood" }, size);
}

/** Timber-framed, on a stone foot. */
function house(length: number, width: number, storeys: number, tiles: Swatch, wall: Swatch = "linen"): Shape {
  const height = storeys * STOREY;
  const bays = Math.max(Math.floor(length / BAY), 1);
  const floors = repeat(storeys, (storey) =>
    group(
      box("darkWood", [length + 6, width + 6, 8]).at(0, 0, STOREY - 8),
      row(bays, BAY, WINDOW)
        .turn(0, 0, 90)
        .at(0, width / 2, 32)
        .paired(),
    ).at(0, 0, storey * STOREY),
  );
  return group(
    plinth("stone", [length + 10, width + 10, 22], 1),
    box(wall, [length, width, height]),
    corners(box("darkWood", [11, 11, height]), length / 2 - 2, width / 2 - 2),
    floors,
    archway("darkWood", 38, 68, 16).at(length / 2, 0, 0),
    circle(2, WINDOW.at(length / 2, 0, height + 4)),
    roof(tiles, wall, [length, width, width * 0.56]).at(0, 0, height),
  );
}

function withChimney(body: Shape, [x, y, top]: Vector): Prop {
  const stack = lathe(
    "stone",
    4,
    [top - 110, 15],
    [top - 10, 13],
    [top - 10, 17],
    [top, 17],
    [top, 10, 0, "black"],
  );
  return { body: group(body, stack.at(x, y, 0)), vents: [{ kind: "smoke", at: [x, y, top + 6], size: 22 }] };
}

/** Stumps of walls, and charred rafters over a heap. */
function shell(random: Random, length: number, width: number, courses: number): Shape {
  const walls = group(
    blockWall(random, width, courses + 1).at(24 - length / 2, 0, 0),
    blockWall(random, length * 0.8, courses)
      .turn(0, 0, 90)
      .at(-length * 0.06, width / 2 - 22, 0),
    blockWall(random, length * 0.6, courses - 1)
      .turn(0, 0, 90)
      .at(length * 0.1, 22 - width / 2, 0),
  );
  const rafters = repeat(3, (index) => {
    const x = (index - 1) * length * 0.24;
    return beam(
      "darkLeather",
      [x, width * 0.42, courses * 36],
      [x + random.spread(30), -width * 0.2, random.between(10, 130)],
      6,
    );
  });
  const tiles = box("roof", [length * 0.34, width * 0.44, 8])
    .turn(18, 8, 14)
    .at(length * 0.14, 0, 26);
  return group(
    weathered(walls, random, 0.3),
    plinth("darkStone", [length - 20, width - 20, 5]),
    rafters,
    tiles,
    blocks(random, 4, width * 0.4, 44),
  );
}

function smoking(body: Shape): Prop {
  return { body, vents: [{ kind: "smoke", at: [0, 0, 40], size: 50 }] };
}

function tower(radius: number, height: number, cap: Swatch): Shape {
  const shaft = lathe(
    "paleStone",
    8,
    [-FOOTING, radius * 1.1],
    [height * 0.8, radius * 0.86, 0, "stone"],
    [height * 0.86, radius * 1.05],
    [height, radius * 1.05],
  );
  const cone = lathe(
    cap,
    8,
    [height, radius * 1.25],
    [height + radius * 0.7, radius * 0.55],
    [height + radius * 2.1, 0],
  );
  return group(
    shaft,
    cone,
    circle(4, archway("glow", radius * 0.3, radius * 0.6, 8).at(radius * 0.9, 0, height * 0.55)),
  );
}

function brokenTower(random: Random, radius: number, height: number): Shape {
  const staves = repeat(9, (_, share) => {
    const tall = height * (0.62 - 0.36 * around(share, 1)[0]) + random.spread(height * 0.1);
    return plinth(random.pick(["paleStone", "paleStone", "stone"]), [radius * 0.3, radius * 0.72, tall], 0.9)
      .at(radius * 0.82, 0, 0)
      .turn(0, 0, share * 360);
  });
  return weathered(
    group(
      dais("stone", 9, 20, radius * 1.1),
      staves,
      blocks(random, 5, radius * 0.8, radius * 0.46).at(radius * 0.5, 0, 14),
    ),
    random,
  );
}

function roundHouse(radius: number, height: number): Shape {
  const walls = lathe("paleStone", 8, [-FOOTING, radius * 0.86], [height, radius * 0.74]);
  const dome = lathe(
    "roof",
    8,
    [height - 8, radius * 1.04],
    [height + radius * 0.36, radius * 0.66, 0, "gold"],
    [height + radius * 0.42, radius * 0.6, 0, "roof"],
    [height + radius * 0.8, radius * 0.18],
    [height + radius * 1.3, 0],
  );
  return group(
    walls,
    dome,
    doorway("gold", "darkWood", radius * 0.36, height * 0.66).at(radius * 0.8, 0, 0),
    circle(3, gem("yellow", 4, 9, 17).at(radius * 0.77, 0, height * 0.55), 90),
  );
}

function sails(): Shape {
  const sail = group(
    beam("darkWood", [0, 0, 0], [0, 0, 150], 4),
    box("linen", [3, 38, 110]).turn(0, 0, 14).at(0, 21, 38).toned(0.2),
  );
  return group(
    gem("darkWood", 4, 12),
    repeat(4, (_, share) => sail.turn(share * 360, 0, 0)),
  );
}

function millTower(): Shape {
  return group(
    lathe("stone", 8, [-FOOTING, 92], [50, 84, 0, "linen"], [220, 58]),
    lathe("roof", 8, [214, 74], [270, 44], [300, 0]),
    doorway("darkWood", "black", 36, 66).at(84, 0, 0),
  );
}

function pierDeck(random: Random, boards: number): Shape {
  const deck = repeat(boards, (index) =>
    box("wood", [29, 130 + random.spread(8), 8])
      .toned(random.spread(0.15))
      .at(index * 32 - 176, 0, 84),
  );
  return group(
    deck,
    repeat(3, (index) =>
      stake(180, 9)
        .at(index * 165 - 170, 62, -64)
        .paired(),
    ),
  );
}

export const HOUSES = {
  cottage: (_, variation) =>
    withChimney(
      house(128, 104, 1, nth(variation, "roof", "straw", "slate")).turn(0, 0, nth(variation, 62, -62, 90)),
      [-16, 22, 176],
    ),
  townHouse: (_, variation) =>
    withChimney(house(300, 176, nth(variation, 2, 1, 2), nth(variation, "roof", "slate", "slate")), [
      -80,
      40,
      nth(variation, 290, 206, 290),
    ]),
  manor: () =>
    withChimney(
      group(
        house(480, 220, 2, "slate").at(10, -100, 0),
        house(300, 176, 2, "slate").turn(0, 0, 90).at(-130, 74, 0),
        tower(50, 250, "roof").at(-40, 30, 0),
      ),
      [120, -140, 320],
    ),
  inn: () => ({
    ...withChimney(
      group(
        house(250, 170, 2, "roof"),
        house(90, 110, 1, "roof").turn(0, 0, -90).at(30, -90, 0),
        beam("darkWood", [124, 56, 124], [184, 56, 124], 4),
      ),
      [-70, 36, 290],
    ),
    seconds: 4,
    movers: [swinging(box("gold", [40, 5, 34]).at(0, 0, -38), [162, 56, 122], [12, 0, 0])],
  }),
  barn: () =>
    group(
      plinth("roof", [290, 180, 110], 1),
      corners(box("linen", [12, 12, 110]), 142, 87),
      roof("straw", "roof", [290, 180, 104]).at(0, 0, 110),
      circle(2, doorway("linen", "darkWood", 84, 104).at(145, 0, 0)),
    ),
  granary: () =>
    row(
      2,
      124,
      group(
        lathe("stone", 8, [-FOOTING, 60], [36, 58, 0, "wood"], [150, 56]),
        lathe("straw", 8, [144, 70], [190, 36], [216, 0]),
        post("darkWood", 8, 8, 59).at(0, 0, 90),
        archway("darkWood", 32, 56, 10).at(57, 0, 10),
      ),
    ),
  windmill: () => ({
    body: group(millTower(), beam("darkWood", [40, 0, 206], [100, 0, 206], 7)),
    seconds: 8,
    movers: [spinning(sails(), [102, 0, 206], [1, 0, 0])],
  }),
  burntMill: (random) =>
    smoking(group(brokenTower(random, 84, 210), sails().scale(0.7).turn(20, -66, 0).at(84, 20, 36))),
  burntHouse: (random) => smoking(shell(random, 290, 180, 3)),
  burntFarm: (random) => smoking(shell(random, 190, 170, 2)),
  ruinedHouse: (random) => shell(random, 300, 186, 3),
  ruinedManor: (random) =>
    group(
      shell(random, 470, 230, 4).at(10, -100, 0),
      shell(random, 230, 180, 3).turn(0, 0, -90).at(-130, 116, 0),
    ),
  foundations: (random) =>
    weathered(group(plinth("stone", [300, 200, 6]), blocks(random, 9, 130, 52)), random, 0.3),
  ruinedTower: (random) => brokenTower(random, 110, 300),
  towerStump: (random) => brokenTower(random, 110, 120),
  ruinedCitadel: (random) =>
    group(
      brokenTower(random, 150, 440),
      brokenTower(random, 64, 230).at(90, 150, 0),
      brokenTower(random, 60, 160).at(100, -150, 0),
    ),
  tower: (_, variation) =>
    group(
      tower(96, nth(variation, 300, 240), "roof"),
      tower(40, 190, "roof").at(56, 80, 0),
      doorway("gold", "darkWood", 44, 84).at(100, 0, 0),
    ),
  citadel: () =>
    group(
      dais("stone", 8, 30, 200),
      tower(110, 440, "roof"),
      circle(4, tower(48, 260, "roof").at(150, 0, 0), 45),
      doorway("gold", "darkWood", 60, 120).at(116, 0, 26),
    ),
  cathedral: () =>
    group(
      plinth("paleStone", [560, 250, 230], 1),
      roof("slate", "paleStone", [560, 250, 170]).at(0, 0, 230),
      group(
        plinth("paleStone", [500, 180, 200], 1),
        roof("slate", "paleStone", [500, 180, 130]).at(0, 0, 200),
      )
        .turn(0, 0, 90)
        .at(-110, 0, 0),
      tower(66, 400, "slate").at(250, 150, 0).paired(),
      doorway("gold", "darkWood", 84, 150).at(282, 0, 0),
      post("glow", 8, 8, 40).turn(0, 90, 0).at(278, 0, 250),
      row(3, 70, archway("glow", 30, 110, 8))
        .turn(0, 0, 90)
        .at(90, 126, 80)
        .paired(),
    ),
  ruinedCathedral: (random) =>
    group(
      shell(random, 540, 300, 5),
      brokenTower(random, 70, 340).at(250, 150, 0),
      brokenTower(random, 70, 190).at(250, -150, 0),
    ),
  temple: (random, variation) =>
    weathered(
      group(
        plinth("stone", [250, 190, 30]),
        box("paleStone", [130, 130, 130], 0.9).at(-40, 0, 28),
        pier(15, 130).at(84, 56, 28).paired(),
        doorway("stone", "black", 44, 84).at(22, 0, 30),
        repeat(nth(variation, 3, 1, 2), (tier) =>
          box("paleStone", [226 - tier * 60, 166 - tier * 44, 26], 0.9).at(-tier * 10, 0, 156 + tier * 26),
        ),
      ),
      random,
      0.6,
    ),
  crypt: (random) =>
    weathered(
      group(
        plinth("stone", [236, 200, 20]),
        box("paleStone", [180, 150, 130]).at(-12, 0, 0),
        roof("slate", "paleStone", [190, 150, 70]).at(-6, 0, 130),
        doorway("stone", "black", 54, 96).at(78, 0, 18),
        pier(14, 130).at(92, 62, 0).paired(),
      ),
      random,
      0.2,
    ),
  roundHouse: (_, variation) =>
    group(roundHouse(nth(variation, 112, 100), nth(variation, 110, 160)), roundHouse(52, 80).at(-30, 92, 0)),
  ruinedRoundHouse: (random) => group(brokenTower(random, 100, 130), planks(random, 4, 60, 110).at(0, 0, 30)),
  hideHut: () =>
    group(
      lathe("hide", 8, [-FOOTING, 160], [90, 146, 0, "roof"], [110, 156], [200, 50], [214, 0]),
      circle(6, horn("bone", 14, [160, 0, -10], [176, 0, 120], [130, 0, 230]), 30),
      doorway("darkWood", "black", 64, 96).at(152, 0, 0),
    ),
  igloo: (random) =>
    group(
      lathe("snow", 8, [-12, 66], [30, 62], [60, 42], [76, 0]),
      doorway("snow", "black", 28, 36).scale(3, 1, 1).at(56, 0, -2),
    ).mottle(random, 0.08),
  pier: (random) => pierDeck(random, 12),
  brokenPier: (random) => group(pierDeck(random, 6), planks(random, 4, 70, 110).at(100, 0, 60)),
} satisfies Recipes;
