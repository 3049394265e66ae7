import { turned } from "../buildings/parts.ts";
import type { TreeKind, TreeTextureName } from "../catalog/destructables/trees.ts";
import type { Recoloring } from "../kit/palette.ts";
import { beam, frond, gem, loft, lump } from "../kit/primitives.ts";
import type { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { add, around, type Vector } from "../kit/space.ts";
import type { Recipe } from "./recipe.ts";

/** Trunks start below the ground, so that they do not float on a slope. */
const ROOT_DEPTH = 24;
const STUMP = turned("bark", 5, [-20, 27], [8, 17], [24, 14, "straw"]).turn(0, 6, 0);

function trunk(height: number, radius: number, lean = 0): Shape {
  return loft("bark", 4, [
    { z: -ROOT_DEPTH, radius: radius * 1.9 },
    { z: height * 0.3, radius, x: lean * 0.15 },
    { z: height, radius: radius * 0.7, x: lean },
  ]);
}

/** Maps give every tree the same facing, so each variation brings a turn and a lean of its own. */
function planted(grow: (random: Random, variation: number) => Shape): Recipe {
  return (random, variation) => ({
    body: grow(random, variation).turn(random.spread(3), random.spread(3), random.between(0, 360)),
    stump: STUMP,
  });
}

function conifer(random: Random, tiers: number, height: number, radius: number): Shape {
  const bareTrunk = 44;
  const tierHeight = (height - bareTrunk) / (1 + (tiers - 1) * 0.56);
  const boughs = repeat(tiers, (tier, share) => {
    const reach = radius * (1 - share * 0.78);
    return loft("leaf", 6, [
      { z: 0, radius: reach },
      { z: tierHeight * 0.16, radius: reach * 0.76, swatch: "leafTop" },
      { z: tierHeight * 1.05, radius: 0 },
    ])
      .roughen(random, reach * 0.1)
      .turn(random.spread(4), random.spread(4), tier * 30)
      .at(0, 0, bareTrunk + tier * tierHeight * 0.56);
  });
  return group(trunk(bareTrunk + 16, 11), boughs.mottle(random, 0.05).toned(random.spread(0.13)));
}

/** A dome of foliage: one lump on top of a ring of others. */
function crown(random: Random, radius: number, lumps: number): Shape {
  const ring = repeat(lumps, (_, share) =>
    lump("broadleaf", radius * random.between(0.6, 0.72), random).at(
      ...around(share, radius * 0.5, random.spread(14)),
    ),
  );
  const top = lump("broadleaf", radius * 0.76, random, 6).at(0, 0, radius * 0.56);
  return group(ring, top).topped("broadleafTop", 0.66).mottle(random, 0.06).toned(random.spread(0.13));
}

function broadleaf(random: Random, height: number, radius: number, lumps: number, girth: number): Shape {
  const lean = random.between(0, 16);
  return group(trunk(height, girth, lean), crown(random, radius, lumps).at(lean, 0, height + radius * 0.2));
}

function palm(random: Random): Shape {
  const height = random.between(170, 250);
  const lean = random.between(14, 44);
  const fronds = (count: number, length: number, lift: number): Shape =>
    repeat(count, (_, share) =>
      frond("leaf", length * random.between(0.85, 1.1), length * 0.52, 20, 30).turn(
        random.spread(12),
        -lift + random.spread(8),
        share * 360 + lift * 2 + random.spread(12),
      ),
    );
  const head = group(
    fronds(7, 118, -6),
    fronds(5, 88, 30).topped("leafTop", 0),
    gem("bark", 4, 13).at(0, 0, -8),
  );
  const undergrowth = lump("broadleaf", 46, random).topped("broadleafTop", 0.7).at(-14, 8, 16);
  return group(trunk(height, 9, lean), head.mottle(random, 0.09).at(lean, 0, height), undergrowth);
}

function acacia(random: Random): Shape {
  const fork: Vector = [8, 0, 74];
  const limbs = repeat(3, (index, share) => {
    const tip = add(
      fork,
      around(share + random.spread(0.06), index === 0 ? 22 : 52, 130 - index * 34 + random.spread(14)),
    );
    const canopy = lump("broadleaf", 78 - index * 10, random)
      .scale(1, 1, 0.36)
      .topped("broadleafTop", 0.9);
    return group(beam("bark", fork, tip, 6, 3.5, 3), canopy.mottle(random, 0.07).at(...tip));
  });
  return group(trunk(fork[2] + 6, 10, fork[0]), limbs);
}

function mushroom(height: number, radius: number, dome: number): Shape {
  return loft("bark", 6, [
    { z: -ROOT_DEPTH, radius: radius * 0.34 },
    { z: height, radius: radius * 0.16, x: height * 0.1, swatch: "leaf" },
    { z: height - 4, radius, x: height * 0.1 },
    { z: height + dome * 0.62, radius: radius * 0.7, x: height * 0.1, swatch: "leafTop" },
    { z: height + dome, radius: 0, x: height * 0.1 },
  ]);
}

function spots(random: Random, height: number, radius: number, dome: number): Shape {
  return repeat(5, (index, share) =>
    gem("broadleafTop", 4, radius * random.between(0.09, 0.14), 6)
      .turn(0, 20, 0)
      .at(radius * (index % 2 ? 0.36 : 0.58), 0, height + dome * (index % 2 ? 0.82 : 0.7))
      .turn(0, 0, share * 360)
      .at(height * 0.1, 0, 2),
  );
}

function mushrooms(random: Random, height: number, radius: number, dome: number): Shape {
  const sapling = mushroom(height * 0.42, radius * 0.52, dome * 0.6)
    .turn(0, 0, 170)
    .at(-44, 12, 0);
  const caps = group(mushroom(height, radius, dome), sapling).roughen(random, 2.5);
  return group(caps.mottle(random, 0.07), spots(random, height, radius, dome));
}

/** Every third variation is a broadleaf. */
function mixedWoodland(random: Random, variation: number): Shape {
  if (variation % 3 === 2) return broadleaf(random, random.between(96, 124), random.between(80, 90), 3, 12);
  return conifer(random, 4 - (variation % 2), random.between(250, 310), random.between(72, 82));
}

export const TREES: Record<TreeKind, Recipe> = {
  pine: planted(mixedWoodland),
  parkTree: planted((random) => broadleaf(random, 110, 76, 3, 10)),
  forestTree: planted((random) =>
    broadleaf(random, random.between(130, 175), random.between(90, 102), 4, 16),
  ),
  canopyTree: planted((random) =>
    group(trunk(330, 17, 14), crown(random, 146, 4).scale(1, 1, 0.5).at(14, 0, 340)),
  ),
  palm: planted(palm),
  acacia: planted(acacia),
  tundraPine: planted((random) => conifer(random, 4, random.between(240, 320), random.between(58, 68))),
  caveMushroom: planted((random) => mushrooms(random, random.between(110, 170), random.between(62, 76), 58)),
  giantMushroom: planted((random) => mushrooms(random, random.between(160, 240), random.between(74, 90), 36)),
};

function foliage(
  leaf: number,
  leafTop: number,
  broadleaf: number,
  broadleafTop: number,
  bark = 0x705036,
): Recoloring {
  return { leaf, leafTop, broadleaf, broadleafTop, bark };
}

/** A tree's replaceable texture is the palette with these colours in place of the usual ones. */
export const TREE_COLORS: Record<TreeTextureName, Recoloring> = {
  summer: foliage(0x4a8c44, 0x34703e, 0x508638, 0x6c9c3e),
  autumn: foliage(0xa88838, 0x8a6a30, 0x9c602c, 0xb88438),
  winter: foliage(0x4c7464, 0x466c60, 0x7c7060, 0x9c9480, 0x5c4c40),
  snowy: foliage(0x3c6c5c, 0xdce8f2, 0x5c7c6c, 0xe4eef6, 0x5c4c40),
  withered: foliage(0x6c7444, 0x606440, 0x806c3c, 0x9c8848, 0x54443c),
  forest: foliage(0x2c6c54, 0x3c8860, 0x2e6c50, 0x468a54, 0x64504c),
  canopy: foliage(0x2c6c54, 0x3c8860, 0x367c4c, 0x58a050, 0x64504c),
  tainted: foliage(0x4c5c40, 0x647444, 0x584c68, 0x76688a, 0x443c3c),
  icy: foliage(0x6c9cbc, 0xd4e8f4, 0x7cacc8, 0xdcecf6, 0x4c5464),
  dry: foliage(0x7c8438, 0x989c40, 0x74843a, 0x94a044, 0x80603c),
  tundra: foliage(0x385c58, 0xc4d6e2, 0x50686c, 0xccdce8, 0x50484c),
  jungle: foliage(0x3a8840, 0x66aa3e, 0x2c6c3c, 0x408442, 0x94744c),
  dungeon: foliage(0x9c4450, 0xc86c5c, 0x9c4450, 0xf0dcb8, 0xc4b498),
  cavern: foliage(0x4864a8, 0x64a4d0, 0x4864a8, 0xb8f0f0, 0xa8b0b8),
  waste: foliage(0x7c4c84, 0xb4688c, 0x7c4c84, 0xe8b070, 0xa48c70),
};
