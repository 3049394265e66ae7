// What people leave about a farm, a street, a camp or a dungeon.
import { corners, plinth, row, skull } from "../buildings/parts.ts";
import { ball, fin, horn, lathe, spike } from "../kit/curves.ts";
import type { Swatch } from "../kit/palette.ts";
import { beam, box, gem, lump, plate, post } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { pier, planks, stake, swinging, wheel } from "./parts.ts";
import { nth, type Prop, type Recipes } from "./recipe.ts";

function fence(random: Random, length: number): Shape {
  const spans = Math.round(length / 84);
  const posts = repeat(spans + 1, (index) =>
    stake(60, 5.5)
      .turn(random.spread(4), random.spread(4), 0)
      .at(0, (index / spans - 0.5) * (length - 14), 0),
  );
  const rail = (z: number): Shape =>
    beam("wood", [0, -length / 2, z + random.spread(3)], [0, length / 2, z + random.spread(3)], 3.8);
  return group(posts, rail(22), rail(46));
}

function cask(staves: Swatch = "wood"): Shape {
  return lathe(
    staves,
    7,
    [-2, 17],
    [14, 21, 0, "darkSteel"],
    [19, 21.5, 0, staves],
    [33, 21.5, 0, "darkSteel"],
    [38, 21, 0, staves],
    [52, 17, 0, "darkWood"],
  );
}

export function crate(random: Random, size: number): Shape {
  const band = box("darkWood", [size + 2, size * 0.18, size + 1]);
  return group(box("wood", [size, size, size]), band.at(0, size * 0.3, 0).paired()).turn(
    0,
    0,
    random.spread(25),
  );
}

/** An open box on the origin. */
function tub(swatch: Swatch, filling: Swatch, length: number, width: number, height: number): Shape {
  return lathe(
    swatch,
    4,
    [0, [length * 0.42, width * 0.42]],
    [height, [length / 2, width / 2]],
    [height, [length / 2 - 5, width / 2 - 5]],
    [height * 0.6, [length / 2 - 7, width / 2 - 7], 0, filling],
  );
}

function cart(load: Shape): Shape {
  const shafts = beam("darkWood", [30, 20, 32], [98, 16, 10], 3).paired();
  return group(
    tub("wood", "darkWood", 100, 60, 28).at(0, 0, 26),
    wheel(26).at(-8, 36, 24).paired(),
    shafts,
    load.at(0, 0, 52),
  ).turn(0, 0, 90);
}

function mineCart(load: Shape): Shape {
  return group(
    tub("darkSteel", "black", 70, 50, 38).at(0, 0, 12),
    corners(wheel(11), 20, 24).at(0, 0, 10),
    load.at(0, 0, 46),
  );
}

function cage(bars: number): Shape {
  return group(
    box("darkWood", [96, 96, 16]).at(0, 0, -4),
    repeat(bars, (index) => post("darkSteel", 3, 80, 2.4).at(...around(index / 12, 43, 10))),
  );
}

const CAGE_ROOF = box("wood", [100, 100, 14], 0.7);

function table(length: number, width: number, height: number, top: Swatch = "wood"): Shape {
  return group(
    box(top, [width, length, 7]).at(0, 0, height - 7),
    corners(stake(height - 6, 3.5), width / 2 - 6, length / 2 - 8),
  );
}

const CHAIR = group(table(32, 32, 26), box("wood", [5, 32, 38]).at(-14, 0, 26));

function shelves(random: Random, width: number, height: number): Shape {
  const levels = Math.floor(height / 36);
  const books = repeat(levels, (level) =>
    group(
      box("wood", [34, width, 5]),
      repeat(4, (index) =>
        box(random.pick(["crimson", "navy", "teal", "tawny"]), [20, width / 5, random.between(17, 26)])
          .toned(0.4)
          .at(4, ((index - 1.5) * width) / 4.6, 5),
      ),
    ).at(0, 0, level * 36 + 4),
  );
  return group(
    box("darkWood", [8, width, height]).at(-14, 0, 0),
    row(2, width, box("darkWood", [36, 6, height])),
    box("wood", [40, width + 10, 6]).at(0, 0, height),
    books,
  );
}

function cloth(swatch: Swatch, width: number, length: number, badge: Swatch): Shape {
  const half = width / 2;
  const sheet = plate(swatch, 3, [
    [0, -length],
    [half, half * 0.8 - length],
    [half, 0],
    [-half, 0],
    [-half, half * 0.8 - length],
  ]);
  return group(
    sheet.turn(0, 0, 90),
    gem(badge, 4, half * 0.44, half * 0.7)
      .scale(0.35, 1, 1)
      .at(0, 0, -length * 0.4),
  ).toned(0.2);
}

function standard(finial: Shape, hanging: Shape, height: number): Prop {
  return {
    body: group(
      stake(height, 3.6),
      beam("darkWood", [5, -32, height - 14], [5, 32, height - 14], 2.6),
      finial.at(0, 0, height),
    ),
    seconds: 4,
    movers: [swinging(hanging.turn(0, -7, 0), [8, 0, height - 16], [3, 6, 5])],
  };
}

function chain(links: number): Shape {
  return repeat(links, (index) =>
    gem("darkSteel", 4, 6, 11)
      .scale(1, 0.4, 1)
      .turn(0, 0, index * 90)
      .at(0, 0, -8 - index * 16),
  ).toned(0.3);
}

const LANTERN = lathe("yellow", 4, [-30, 6], [-10, 9.5, 0, "darkSteel"], [-9, 13], [2, 0]).toned(0.2);
const RACK = group(row(2, 60, stake(66)), beam("wood", [0, -36, 58], [0, 36, 58], 3));

export const FURNITURE = {
  longFence: (random) => fence(random, 256),
  shortFence: (random) => fence(random, 128),
  longSlantedFence: (random) => fence(random, 340),
  shortSlantedFence: (random) => fence(random, 170),
  hitchingPost: () => RACK.scale(1, 1, 0.75),
  barrel: () => cask(),
  oldBarrel: () => cask("darkWood").turn(90, 0, 30).at(-12, 22, 19),
  powderKeg: () => group(cask("red"), horn("linen", 2, [0, 0, 50], [2, 0, 64], [12, 0, 68])),
  barrels: () =>
    repeat(3, (index, share) =>
      cask()
        .scale(0.9 - index * 0.1)
        .at(...around(share, 21)),
    ),
  crates: (random) =>
    group(
      crate(random, 54).at(-22, 20, -2),
      crate(random, 44).at(30, -8, -2),
      crate(random, 36).at(-18, 18, 52),
    ),
  emptyCrates: (random) =>
    group(
      tub("wood", "darkWood", 46, 46, 38).turn(0, 0, random.spread(40)).at(-8, -12, -2),
      crate(random, 28).at(18, 24, -2),
    ),
  barricade: (random) =>
    group(
      beam("darkWood", [0, -62, 34], [0, 62, 34], 6),
      repeat(6, (index) => {
        const side = index % 2 === 0 ? 1 : -1;
        return beam(
          "wood",
          [side * 36, index * 20 - 50, -4],
          [-side * 50, index * 20 - 50 + random.spread(6), 86],
          6,
          0,
        );
      }),
    ),
  spikes: () => repeat(9, (_, share) => spike("steel", 7, around(share, 36, -6), around(share, 62, 56))),
  cage: () => group(cage(12), CAGE_ROOF.at(0, 0, 88)),
  openCage: () => group(cage(9).turn(0, 0, 60), CAGE_ROOF.at(0, 0, 88)),
  brokenCage: (random) =>
    group(cage(6).turn(0, 0, 100), CAGE_ROOF.turn(0, 48, 0).at(24, 0, 40), planks(random, 2, 70, 50)),
  hayCart: (random) => cart(lump("straw", 36, random).scale(1.35, 0.85, 0.7).toned(0.2)),
  brokenCart: (random) =>
    group(
      tub("wood", "darkWood", 100, 60, 28).turn(24, 8, 20).at(0, 0, 8),
      wheel(26).turn(80, 0, 0).at(34, -50, 6),
      planks(random, 3, 70, 56),
    ),
  wheelbarrow: () =>
    group(
      tub("wood", "earth", 56, 42, 22).at(0, 0, 20),
      wheel(15).at(36, 0, 14),
      beam("darkWood", [36, 6, 14], [-58, 20, 34], 2.6).paired(),
      stake(22, 2.5).at(-22, 15, 0).paired(),
    ).turn(0, 0, 90),
  mineCart: (random) =>
    mineCart(lump("gold", 24, random).scale(1.2, 0.85, 0.6).mottle(random, 0.2).toned(0.2)),
  emptyMineCart: () => mineCart(group()),
  trough: (_, variation) => tub("wood", nth(variation, "water", "straw"), 48, 116, 34).at(0, 0, -4),
  well: () =>
    group(
      lathe("stone", 7, [-20, 46], [38, 44], [38, 32], [20, 31, 0, "water"]),
      box("darkWood", [8, 8, 100]).at(0, 40, 0).paired(),
      plate("roof", 100, [
        [-30, 92],
        [30, 92],
        [0, 120],
      ]),
    ),
  bench: () => table(96, 30, 26),
  parkBench: () =>
    group(table(110, 36, 28), box("wood", [5, 110, 22]).at(-18, 0, 38), stake(56, 3).at(-20, 46, 0).paired()),
  stoneBench: () =>
    group(row(2, 76, plinth("stone", [32, 18, 24])), box("paleStone", [42, 116, 11]).at(0, 0, 23)),
  chair: () => CHAIR,
  table: () =>
    group(
      table(104, 66, 42),
      post("steel", 5, 12, 5).at(8, 26, 42),
      box("linen", [24, 30, 2]).turn(0, 0, 20).at(0, -16, 42),
    ),
  tableAndChair: () =>
    group(
      table(92, 56, 42).at(18, 0, 0),
      CHAIR.at(-34, 0, 0),
      post("linen", 4, 14, 2.5).at(18, 20, 42),
      gem("yellow", 3, 3, 6).at(18, 20, 61),
    ),
  rackTable: () =>
    group(
      table(116, 56, 40, "darkWood"),
      row(2, 100, beam("darkSteel", [-32, 0, 46], [32, 0, 46], 7, 7, 6)),
      wheel(18).turn(0, 0, 90).at(36, 50, 46),
    ),
  ironCoffin: () =>
    group(
      plinth("stone", [70, 70, 8]),
      lathe("darkSteel", 6, [6, 20], [92, 29], [112, 17], [136, 14], [144, 0]),
      skull(18).at(12, 0, 114),
    ).toned(0.2),
  bookshelf: (random) => shelves(random, 60, 112),
  wideBookshelf: (random) => shelves(random, 122, 148),
  treasure: (random) =>
    group(
      lump("gold", 46, random, 6).scale(1, 1, 0.5).mottle(random, 0.2).toned(0.3),
      group(box("darkWood", [30, 44, 26]), box("gold", [32, 46, 12], 0.75).at(0, 0, 26))
        .turn(0, 8, 30)
        .at(-30, 26, 0),
      gem("red", 4, 6).at(18, -10, 20),
      gem("glow", 4, 5).at(6, 20, 21),
    ),
  target: () =>
    group(
      stake(60),
      group(post("straw", 8, 8, 28), post("linen", 8, 9, 19), post("red", 8, 10, 9))
        .turn(0, 72, 0)
        .at(3, 0, 56),
    ),
  weaponRack: () =>
    group(
      RACK,
      row(3, 18, group(beam("wood", [20, 0, 0], [-2, 0, 84], 1.8), gem("blade", 3, 4, 14).at(-4, 0, 94))),
    ),
  armorStand: () =>
    group(
      stake(70),
      lathe("steel", 6, [36, [10, 13]], [68, [13, 19]], [76, 6]),
      ball("steel", 10).at(0, 0, 86),
      ball("darkSteel", 9, 4).at(0, 21, 68).paired(),
    ),
  signpost: () =>
    group(
      stake(96),
      plate("wood", 5, [
        [-24, 0],
        [24, 0],
        [36, 10],
        [24, 20],
        [-24, 20],
      ])
        .turn(0, -5, 90)
        .at(5, 0, 68),
    ),
  shopSign: () => ({
    body: group(stake(136, 5), beam("darkWood", [0, -8, 128], [0, 62, 128], 3.5)),
    seconds: 4,
    movers: [
      swinging(
        group(box("wood", [5, 44, 36]), gem("gold", 4, 8, 12).at(0, 0, 18)).at(0, 0, -42),
        [0, 36, 126],
        [0, 12, 0],
      ),
    ],
  }),
  lanternPost: () => ({
    body: group(stake(140, 4.5), beam("darkWood", [-6, 0, 132], [38, 0, 136], 3)),
    seconds: 4,
    movers: [swinging(LANTERN, [32, 0, 130], [8, 4, 0])],
  }),
  streetLamp: () =>
    group(lathe("darkSteel", 5, [-12, 12], [20, 5], [128, 3.5]), LANTERN.scale(1.25).at(0, 0, 164)),
  banner: (_, variation) =>
    standard(gem("gold", 4, 5, 12), cloth(nth(variation, "navy", "red"), 52, 100, "gold"), 190),
  longBanner: () => standard(gem("gold", 4, 6, 14), cloth("navy", 58, 190, "gold"), 280),
  whiteBanner: () => standard(gem("gold", 4, 6, 14), cloth("white", 58, 190, "navy"), 280),
  warBanner: (_, variation) =>
    standard(
      group(skull(20), fin("bone", 5, [0, 0], [26, 8], [30, 34]).turn(0, 0, 90).at(0, 6, 8).paired()),
      cloth(nth(variation, "crimson", "hide"), 54, 92, "black"),
      176,
    ),
  hangingChain: () => ({ seconds: 5, movers: [swinging(chain(11), [0, 0, 220], [4, 2, 0])] }),
  chainPost: () => group(pier(15, 92, "stone"), chain(5).turn(0, -24, 0).at(14, 0, 78)),
  lever: () => ({
    body: group(plinth("stone", [54, 44, 14]), ball("darkSteel", 14).at(0, 0, 14)),
    leaves: [
      {
        shape: group(beam("darkWood", [0, 0, 14], [0, 34, 68], 3.5), ball("red", 8).at(0, 34, 68)),
        pivot: [0, 0, 14],
        opened: { turn: [64, 0, 0] },
      },
    ],
  }),
} satisfies Recipes;
