// Animals on four legs, from the rat to the mammoth.

import { type Actor, attach } from "../kit/actor.ts";
import { type BeastRecipe, beast } from "../kit/beast.ts";
import { ball, barrel, fin, horn, lathe, sheet, spike, tube } from "../kit/curves.ts";
import { featheredWing, wings } from "../kit/flyer.ts";
import type { Swatch } from "../kit/palette.ts";
import { gem, lump } from "../kit/primitives.ts";
import { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { around, mix, ORIGIN, type Vector } from "../kit/space.ts";
import {
  beakedHead,
  deerBody,
  horse,
  muzzledHead,
  ridge,
  saddlecloth,
  wolf,
} from "../units/parts/animals.ts";
import { antlers, tusks } from "../units/parts/heads.ts";
import { bulgingEyes, NOTHING } from "./parts.ts";
import type { Recipes } from "./recipes.ts";

interface Bulk {
  /** Half the body's length, and half its girth. */
  readonly length: number;
  readonly girth: number;
  readonly legBone: number;
  readonly legRadius: number;
}

const STOUT: Bulk = { length: 38, girth: 22, legBone: 14, legRadius: 6.5 };
const LOW: Bulk = { length: 44, girth: 20, legBone: 11, legRadius: 6.5 };
const PLUMP: Bulk = { length: 30, girth: 20, legBone: 10, legRadius: 3.6 };

function animal(
  { length, girth, legBone, legRadius }: Bulk,
  coat: Swatch,
  feet: Swatch,
  head: Shape,
  back = NOTHING,
): BeastRecipe {
  return {
    build: {
      legBone,
      shoulder: [length * 0.58, girth * 0.62, -girth * 0.45],
      neck: [length * 0.8, 0, girth * 0.15],
      neckLength: 14,
      tail: [-length + 2, 0, girth * 0.15],
    },
    girth,
    legRadius,
    head,
    neckPitch: 72,
    pounces: true,
    casts: true,
    body: group(
      barrel(
        coat,
        6,
        [-length, girth * 0.45],
        [-length * 0.55, girth * 0.92],
        [length * 0.45, girth],
        [length, girth * 0.6],
      ),
      back,
    ),
    legs: [coat, coat, feet],
  };
}

function wildWolf(coat: Swatch, ruff: Swatch, eyes: Swatch): Actor {
  const recipe = wolf(coat, ruff, eyes);
  const body = group(recipe.body, ridge(ruff, 4, 18, -20, 13, 15));
  return beast({ ...recipe, body, size: 0.9, pounces: true, casts: true });
}

function bear(coat: Swatch, muzzle: Swatch): Actor {
  const collar = lathe("team", 6, [-3, 19], [3, 17]).turn(0, 80, 0).at(32, 0, 2);
  return beast({
    ...animal(
      STOUT,
      coat,
      "black",
      muzzledHead(coat, muzzle, 8, "black", 4).scale(1.5),
      group(ball(coat, 17).at(14, 0, 13), collar),
    ),
    size: 1.1,
  });
}

export function lizard(hide: Swatch, plates: Swatch): Actor {
  const head = group(
    muzzledHead(hide, hide, 11, "yellow", 0),
    horn(plates, 3, [12, 0, 2], [17, 0, 11], [14, 0, 21]),
  ).scale(1.6);
  const sail = fin(plates, 6, [26, 14], [22, 44], [10, 32], [0, 52], [-10, 32], [-24, 42], [-32, 12]);
  const recipe = animal(
    LOW,
    hide,
    "bone",
    head,
    group(sail, ridge("team", 3, 20, -24, 14, 12).at(0, 12, 0).paired()),
  );
  return beast({
    ...recipe,
    size: 1.25,
    plods: true,
    tail: horn(hide, 9, [4, 0, 0], [-26, 0, -8], [-60, 0, -14]),
  });
}

function hound(hide: Swatch, feelers: Swatch): Actor {
  const recipe = wolf(hide, "obsidian", "venom");
  const feeler = horn(feelers, 2.4, [12, 9, 12], [4, 18, 38], [26, 18, 48], [40, 14, 38]);
  return beast({
    ...recipe,
    pounces: true,
    casts: true,
    body: group(recipe.body, feeler.paired(), ridge("team", 4, 10, -28, 13, 16)),
  });
}

function turtle(shell: Swatch, skin: Swatch): Actor {
  const dome = lathe(
    "linen",
    7,
    [-12, [36, 30]],
    [-3, [50, 42], 0, shell],
    [14, [40, 34]],
    [28, [18, 15]],
  ).mottle(new Random(shell), 0.18);
  const spikes = repeat(6, (_, share) => spike("bone", 4.5, around(share, 26, 16), around(share, 38, 38)));
  const recipe = animal(
    { ...LOW, length: 50, girth: 30, legBone: 9, legRadius: 8 },
    skin,
    skin,
    beakedHead(skin, "bone", 8).scale(1.7),
  );
  return beast({
    ...recipe,
    size: 1.25,
    plods: true,
    body: group(dome, spikes, spike("team", 8, [0, 0, 26], [0, 0, 48])),
    neck: lathe(skin, 4, [-6, 11], [16, 9]),
    tail: spike(skin, 5, [0, 0, -8], [-22, 0, -14]),
  });
}

function hydra(): Actor {
  const head = group(
    muzzledHead("leaf", "broadleafTop", 12, "red", 0),
    fin("orange", 4, [4, 7], [-4, 22], [-8, 12], [-18, 14], [-8, 2]),
  );
  const neck = (side: number) =>
    tube(
      "leaf",
      4,
      [0, side * 8, -6, 9],
      [-5, side * 19, 20, 6.5],
      [0, side * 25, 46 - Math.abs(side) * 10, 5.5],
    );
  const recipe = animal(
    { ...LOW, length: 34, girth: 22 },
    "leaf",
    "bone",
    group(head.at(3, 0, 0), head.turn(0, 0, 16).at(0, 25, -9).paired()),
    ridge("team", 4, 10, -28, 19, 16),
  );
  return beast({
    ...recipe,
    size: 1.1,
    plods: true,
    neckPitch: 18,
    build: { ...recipe.build, neckLength: 48 },
    neck: group(neck(0), neck(1), neck(-1)),
    tail: horn("leaf", 9, [4, 0, 0], [-26, 0, -8], [-58, 0, -12]),
  });
}

function mammoth(): Actor {
  const head = group(
    ball("fur", 21, 6),
    tube("earth", 4, [14, 0, -2, 8], [28, 0, -20, 5.5], [30, 0, -42, 4], [40, 0, -48, 3]),
    horn("white", 4, [10, 11, -12], [32, 20, -28], [56, 17, -16], [60, 10, 6]).paired(),
    bulgingEyes(2.6, "white").turn(0, 0, 40).at(14, 12, 5).paired(),
    ball("earth", 12, 4).scale(0.3, 1, 1.2).at(-6, 22, 2).paired(),
  );
  const back = group(ball("darkLeather", 24).at(14, 0, 18), saddlecloth(12, 30, 29, "bone").at(-18, 0, 0));
  return beast({
    ...animal({ length: 44, girth: 31, legBone: 20, legRadius: 9 }, "fur", "bone", head.at(4, 0, 8), back),
    plods: true,
  });
}

function porcupine(): Actor {
  const quills = repeat(14, (index) => {
    const [x, side] = [22 - index * 3.6, ((index % 3) - 1) * 12];
    return spike(index % 4 ? "linen" : "team", 2.6, [x, side, 10], [x - 22, side * 2.2, 44 - Math.abs(side)]);
  });
  return beast({
    ...animal(PLUMP, "darkLeather", "black", muzzledHead("earth", "hide", 10, "red", 3).scale(1.15), quills),
    size: 0.8,
  });
}

/** A harmless head: beady eyes, no fangs. */
function gentleHead(coat: Swatch, nose: Swatch, length: number, ear: Vector): Shape {
  return group(
    barrel(coat, 5, [-8, 6], [0, 10], [8, 8], [8 + length, 4.6, 2]).paint(
      nose,
      (_, [forward]) => forward > 0.95,
    ),
    gem("black", 4, 1.9).at(6, 7.6, 4).paired(),
    horn(coat, 2.6, [-2, 5, 5], mix([-2, 5, 5], ear, 0.6), ear).paired(),
  );
}

function sheep(): Actor {
  const random = new Random("fleece");
  const fleece = repeat(4, (index) =>
    lump("white", 21, random).at(14 - (index >> 1) * 28, index % 2 ? 7 : -7, 5),
  );
  return beast({
    ...animal(PLUMP, "black", "black", gentleHead("obsidian", "black", 7, [-4, 19, 3]).at(4, 0, 2)),
    body: fleece,
    size: 0.75,
  });
}

function pig(coat: Swatch, extra = NOTHING, size = 0.8): Actor {
  const head = group(gentleHead(coat, "flesh", 6, [4, 13, 16]), extra).scale(1.35);
  return beast({
    ...animal({ ...PLUMP, legBone: 8 }, coat, "darkLeather", head),
    size,
    tail: horn(coat, 2, [0, 0, 0], [-8, 0, 8], [-3, 3, 12]),
  });
}

function rodent(coat: Swatch, ear: Vector, tailShape: Shape, size: number): Actor {
  return beast({
    ...animal(
      { ...PLUMP, length: 26, girth: 17, legBone: 7 },
      coat,
      coat,
      gentleHead(coat, "pink", 7, ear).scale(1.3),
    ),
    size,
    tail: tailShape,
  });
}

function stag(): Actor {
  const recipe = deerBody("fur", "linen");
  return beast({
    ...recipe,
    size: 0.55,
    neckPitch: 24,
    build: { ...recipe.build, neck: [22, 0, 4], neckLength: 26 },
    neck: lathe("fur", 4, [-4, 8], [27, 5]),
    head: group(gentleHead("fur", "black", 12, [-6, 16, 11]).scale(0.8), antlers("bone", 1).at(-3, 0, -13)),
  });
}

function frog(): Actor {
  const head = group(
    barrel("broadleafTop", 5, [-10, [10, 15]], [6, [9, 17]], [17, [3, 11], 2]),
    bulgingEyes(5.5).at(4, 10, 11).paired(),
  );
  return beast({
    ...animal({ length: 22, girth: 18, legBone: 7, legRadius: 5 }, "broadleaf", "yellow", head),
    size: 0.58,
  });
}

export const BEASTS: Recipes = {
  TimberWolf: () => wildWolf("greyFur", "linen", "yellow"),
  DireWolf: () => wildWolf("obsidian", "greyFur", "red"),
  WhiteWolf: () => wildWolf("snow", "ice", "glow"),
  GrizzlyBear: () => bear("fur", "tawny"),
  PolarBear: () => bear("white", "linen"),
  ThunderLizard: () => lizard("teal", "yellow"),
  "ThunderLizardSalamander ThunderLizardVizier": () => lizard("red", "orange"),
  "felhound FelstalkerPurple": () => hound("crimson", "violet"),
  "SeaTurtle SeaTurtleRange GiantSeaTurtle GiantSeaTurtleRange": () => turtle("kelp", "reed"),
  DragonSeaTurtle: () => turtle("crimson", "tawny"),
  Hydra: hydra,
  Mammoth: mammoth,
  QuillBeast: porcupine,
  KnightNoRider: () => beast(horse("fur", "black")),
  Sheep: sheep,
  FlyingSheep: () =>
    attach(sheep(), "mountBody", wings(featheredWing(60, "white", "linen"), [0, 14, 16], 0.6), ORIGIN),
  Pig: () => pig("pink"),
  "Felboar SpiritPig": () => pig("earth", tusks(8).at(2, 0, -6), 0.92),
  BlackStagMale: stag,
  BrownWolf: () => beast({ ...wolf("tawny", "linen", "black"), size: 0.55 }),
  EasterRabbit: () => rodent("linen", [-9, 9, 32], ball("white", 7, 4), 0.58),
  "Rat Raccoon": () =>
    rodent("greyFur", [-3, 12, 15], horn("pink", 2.4, [2, 0, 0], [-22, 0, -8], [-46, 6, -6]), 0.58),
  Skink: () =>
    beast({
      ...animal(
        { length: 30, girth: 10, legBone: 6, legRadius: 3 },
        "teal",
        "yellow",
        gentleHead("teal", "teal", 10, [-6, 8, 9]),
      ),
      size: 0.55,
      tail: horn("water", 5, [2, 0, 0], [-24, 6, -3], [-50, -6, -6]),
    }),
  Seal: () =>
    beast({
      ...animal(
        { length: 36, girth: 17, legBone: 4, legRadius: 5 },
        "slate",
        "slate",
        gentleHead("slate", "black", 5, [-4, 8, 8]).scale(1.2).at(0, 0, 7),
      ),
      size: 0.65,
      plods: true,
      tail: sheet("slate", 6, [4, 0], [-22, 14], [-15, 0], [-22, -14]),
    }),
  Frog: frog,
};
