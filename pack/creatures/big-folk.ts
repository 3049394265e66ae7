// Brutes, golems, demons, and those with a beast's body under a man's.

import { type Actor, attach, resized } from "../kit/actor.ts";
import { beast } from "../kit/beast.ts";
import { barrel, fin, glowing, horn, lathe, sheet, spike, stud, tube } from "../kit/curves.ts";
import { SPEAR } from "../kit/fighting-styles.ts";
import { leatheryWing, type Wing, winged } from "../kit/flyer.ts";
import { type HumanoidRecipe, humanoid } from "../kit/humanoid.ts";
import type { Swatch } from "../kit/palette.ts";
import { BRAWNY, HULKING, type Physique, SLENDER } from "../kit/physique.ts";
import { box, lump } from "../kit/primitives.ts";
import { Random } from "../kit/random.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { beakedHead, deerBody, ridge } from "../units/parts/animals.ts";
import {
  badge,
  kilt,
  loincloth,
  mantle,
  sash,
  shoulderPad,
  shoulderPads,
  shoulderSpikes,
  torso,
} from "../units/parts/garb.ts";
import {
  antlers,
  beard,
  crown,
  face,
  feathers,
  hair,
  helmet,
  horns,
  mohawk,
  pointedEars,
  ponytail,
  shiningEyes,
  tusks,
} from "../units/parts/heads.ts";
import { axe, claws, cleaver, doubleAxe, flame, haft, hammer, orb } from "../units/parts/weapons.ts";
import {
  bare,
  beastFace,
  belly,
  bulgingEyes,
  clawed,
  club,
  coils,
  conjuring,
  type Gear,
  MAUL,
  NOTHING,
  pincer,
  shag,
  shooting,
  simply,
  tail,
  trident,
  wielding,
} from "./parts.ts";
import type { Recipes } from "./recipes.ts";

function ogre(skin: Swatch, gear: Gear, headgear: Shape, shoulders: Shape): Actor {
  return humanoid({
    physique: { ...HULKING, legBone: 12, hunch: 10 },
    size: 1.02,
    casts: true,
    ...gear,
    head: group(face(skin, { jaw: 1.4, nose: 1.2, scowl: 2 }), tusks(5), pointedEars(skin, 5), headgear).at(
      3,
      0,
      -1,
    ),
    chest: group(torso(skin), belly(skin), shoulders),
    hips: loincloth("team", "fur"),
    arms: [skin, "darkLeather", skin],
    legs: [skin, "fur", skin],
  });
}

function shaggy(
  coat: Swatch,
  pale: Swatch,
  head: Shape,
  gear: Gear,
  size: number,
  trappings = NOTHING,
): Actor {
  return humanoid({
    physique: { ...HULKING, armBone: 20, hunch: 24 },
    size,
    casts: true,
    ...gear,
    head: head.at(3, 0, -2),
    chest: group(torso(coat), belly(pale).scale(0.9), shag(pale, 10), trappings),
    hips: kilt(coat, "team", 7),
    ...bare(coat, pale),
    closeup: { bone: "head", center: [11, 0, 9], radius: 26 },
  });
}

function bearfolk(coat: Swatch, pale: Swatch, isShaman: boolean): Actor {
  const head = group(beastFace(coat, pale, 7, 5).scale(1.3), isShaman ? feathers("teal", 5, 34) : NOTHING);
  return shaggy(
    coat,
    pale,
    head,
    isShaman ? conjuring(orb("venom", 7)) : clawed("bone", 18),
    1.1,
    sash("team"),
  );
}

function ape(coat: Swatch, skin: Swatch, crown: Shape): Actor {
  const head = group(
    face(skin, { jaw: 1.35, nose: 0.2, scowl: 2.5, eyes: "yellow" }),
    tusks(5),
    hair(coat, 8).scale(1.1),
    crown,
  ).scale(1.1);
  return shaggy(coat, skin, head, { style: MAUL }, 1.25);
}

function golem(rock: Swatch, top: Swatch, fire: Swatch, size: number, isAblaze = false): Actor {
  const random = new Random(rock);
  const boulder = (radius: number) => lump(rock, radius, random).topped(top, 0.7);
  const flames = group(flame(fire, 34).at(-4, 19, 30).paired(), flame(fire, 42).at(-10, 0, 26));
  return humanoid({
    physique: { ...HULKING, armBone: 20, arm: 7, leg: 8, hunch: 14 },
    style: MAUL,
    size,
    casts: true,
    head: group(
      box(rock, [19, 18, 17], 0.8).at(1, 0, -1),
      box(top, [8, 20, 4]).at(7, 0, 13),
      shiningEyes(fire, 1.2).at(0, 0, -1),
      glowing(stud(fire, 9, 2)).at(10.5, 0, 3),
    ).at(5, 0, -2),
    chest: group(
      torso(rock).roughen(random, 1.6).mottle(random, 0.15),
      boulder(12).at(0, 20, 23),
      boulder(11).at(0, -20, 23),
      boulder(13).at(-8, 0, 20),
      glowing(badge(fire, 9)),
      isAblaze ? flames : NOTHING,
    ),
    hips: kilt(rock, "team", 5).roughen(random, 1),
    arms: [isAblaze ? fire : top, rock, rock],
    legs: [isAblaze ? fire : top, rock, rock],
    right: boulder(14),
    left: boulder(14),
    closeup: { bone: "head", center: [10, 0, 6], radius: 24 },
  });
}

export function demon(skin: Swatch, armor: Swatch, gear: Gear, size: number): Actor {
  return humanoid({
    physique: { ...BRAWNY, legBone: 17, hunch: 8 },
    size,
    casts: true,
    ...gear,
    head: group(
      face(skin, { eyes: "venom", jaw: 1.2, scowl: 3, brows: "black" }),
      tusks(4),
      horns("obsidian", 19),
    ),
    chest: group(torso(skin), shoulderPads(armor, "gold", 10), shoulderSpikes("bone", 14).paired()),
    hips: group(loincloth("team", armor), tail(skin, 34, 3.6)),
    arms: [skin, armor, skin],
    legs: [skin, armor, "black"],
  });
}

function centaur(coat: Swatch, gear: Gear, headgear: Shape): Actor {
  const man = humanoid({
    physique: { ...BRAWNY, shoulderWidth: 18, depth: 0.95, arm: 4.4, hunch: 4 },
    carriage: "seated",
    size: 0.85,
    casts: true,
    ...gear,
    head: group(face("hide", { scowl: 2, brows: "black" }), beard("black", 8, 5), headgear),
    chest: group(torso("hide"), sash("team")),
    hips: kilt(coat, "team", 4),
    arms: ["hide", "leather", "hide"],
  });
  const body = beast({
    ...deerBody(coat, coat),
    tail: horn("black", 3.6, [2, 0, 0], [-12, 0, -4], [-18, 0, -30]),
    legRadius: 3.8,
    casts: true,
  });
  return resized(attach(body, "mountBody", man, [20, 0, 11]), 0.85);
}

/** A giant's trunk on a heavy four-legged body. */
export function hexaped(
  hide: Swatch,
  skin: Swatch,
  trunk: Pick<HumanoidRecipe, "head" | "chest"> & Gear,
  wing?: Wing,
): Actor {
  const man = humanoid({
    physique: { ...HULKING, hunch: 6 },
    carriage: "seated",
    size: 0.9,
    casts: true,
    arms: [skin, hide, skin],
    ...trunk,
  });
  const body = beast({
    build: { legBone: 15, shoulder: [24, 15, -10], neck: [0, 0, 0], neckLength: 0, tail: [-42, 0, 2] },
    girth: 22,
    plods: true,
    casts: true,
    body: group(
      barrel(hide, 6, [-45, 10], [-26, [19, 21]], [18, [21, 22]], [36, 13]),
      ridge("bone", 3, -4, -32, 19, 15),
    ),
    tail: horn(hide, 7, [2, 0, 0], [-22, 0, -10], [-46, 0, -14]),
    legs: [hide, hide, "bone"],
    legRadius: 7,
  });
  return attach(body, "mountBody", wing ? winged(man, wing, 0.25, [-14, 0, 22]) : man, [20, 0, 15]);
}

export function serpent(scales: Swatch, fins: Swatch, physique: Physique, head: Shape, gear: Gear): Actor {
  return humanoid({
    physique,
    size: 1.05,
    casts: true,
    ...gear,
    head,
    carriage: "robed",
    chest: group(
      torso(scales, "linen"),
      shoulderPads("team", "gold", 8),
      fin(fins, 4, [-9, 2], [-26, 10], [-18, 17], [-25, 32], [-7, 25]),
    ),
    hips: coils(scales, fins),
    arms: [scales, "gold", scales],
  });
}

function lobster(shell: Swatch): Actor {
  const claw = pincer(shell, 1.25).turn(0, -60, 0);
  return humanoid({
    physique: { ...HULKING, legBone: 11, arm: 4.4, leg: 4.4, hunch: 18 },
    style: MAUL,
    size: 1.35,
    casts: true,
    head: group(
      lathe(shell, 6, [-4, 11], [10, 10, 2], [22, 0, 14]),
      bulgingEyes(3.4).at(11, 6, 14).paired(),
      horn("orange", 1.2, [8, 3, 16], [14, 12, 36], [-10, 24, 46]).paired(),
    ),
    chest: group(torso(shell, "linen"), shoulderSpikes("bone", 10).paired()),
    hips: group(
      kilt(shell, "team", 5),
      tube(shell, 4, [-4, 0, 2, 10], [-20, 0, -12, 8], [-34, 0, -24, 4]),
      sheet("orange", 4, [0, 0], [-14, 12], [-18, 0], [-14, -12]).at(-31, 0, -24),
    ),
    ...bare(shell),
    right: claw,
    left: claw,
  });
}

const ONE_HORN = spike("bone", 2.6, [5, 0, 18], [10, 0, 31]);
const TENTACLES = repeat(4, (index) =>
  horn("pink", 2.4, [9, index * 4 - 6, 7], [17, index * 6 - 9, -2], [15, index * 7 - 10, -20]),
);

export const BIG_FOLK: Recipes = {
  Ogre: () => ogre("skin", wielding(club(54, 8)), ONE_HORN, sash("darkLeather")),
  OgreMagi: () =>
    ogre(
      "trollSkin",
      wielding(group(haft(10, 40), orb("violet", 9).at(0, 0, 44))),
      ONE_HORN,
      mantle("purple", "gold"),
    ),
  OgreLord: () =>
    ogre(
      "flesh",
      wielding(hammer(50, 14, "darkSteel")),
      group(helmet("darkSteel", "gold"), horns("bone", 16)),
      group(shoulderPads("darkSteel", "gold", 10), shoulderSpikes("bone", 13).paired()),
    ),
  "Furbolg FurbolgTracker FurbolgElder": () => bearfolk("fur", "tawny", false),
  FurbolgShaman: () => bearfolk("greyFur", "linen", true),
  "PolarFurbolg FurbolgPanda": () => bearfolk("white", "greyFur", false),
  PolarFurbolgTracker: () => bearfolk("white", "ice", true),
  "Sasquatch SasquatchShaman": () => ape("darkLeather", "hide", NOTHING),
  "Wendigo WendigoShaman": () => ape("snow", "slate", horns("bone", 14)),
  JungleBeast: () => ape("kelp", "graveStone", mohawk("orange", 8)),
  Owlbear: () =>
    shaggy(
      "earth",
      "linen",
      group(beakedHead("earth", "gold", 7).scale(1.35).at(0, 0, 11), antlers("bone", 0.7).at(0, 0, 3)),
      clawed("black", 17),
      1.05,
    ),
  RockGolem: () => golem("darkStone", "stone", "glow", 1.45),
  GolemStatue: () => golem("bronze", "darkSteel", "yellow", 1.2),
  FleshGolem: () => golem("flesh", "graveStone", "red", 1.2),
  Infernal: () => golem("obsidian", "darkStone", "venom", 1.55, true),
  "SeaGiant SeaGiantGreen": () =>
    humanoid({
      physique: HULKING,
      size: 1.6,
      casts: true,
      ...wielding(
        group(
          haft(10, 46, "darkSteel", 2.4),
          horn("darkSteel", 3.4, [0, 0, 46], [0, 14, 42], [0, 20, 26]).paired().turn(0, 0, 90),
        ),
      ),
      head: group(face("teal", { eyes: "white", jaw: 1.2 }), beard("kelp", 20), crown("pink", 9)),
      chest: group(
        torso("teal"),
        belly("ice"),
        shoulderPad("paleStone", "pink", 11),
        shoulderSpikes("orange", 12),
      ),
      hips: kilt("kelp", "team", 12),
      ...bare("teal"),
    }),
  FacelessOne: () =>
    humanoid({
      physique: { ...HULKING, hunch: 26 },
      style: MAUL,
      casts: true,
      head: group(
        lathe("purple", 6, [-2, 8], [12, 10], [24, 8, -4], [30, 0, -12]),
        shiningEyes("yellow"),
        TENTACLES,
      ),
      chest: group(torso("purple"), shag("graveStone", 12)),
      hips: loincloth("team", "obsidian"),
      ...bare("purple", "graveStone"),
      right: horn("pink", 7, [0, 0, 0], [6, 0, 24], [22, 0, 40]),
      left: claws("bone", 16),
    }),
  Felgaurd: () => demon("flesh", "darkSteel", wielding(cleaver(58, 15)), 1),
  FelgaurdBlue: () => demon("slate", "obsidian", wielding(doubleAxe(50, 19)), 1),
  "DoomGuard Kiljaeden Warlock": () =>
    winged(
      demon("red", "obsidian", wielding(cleaver(66, 13, "orange")), 1.15),
      leatheryWing(70, "obsidian", "crimson"),
      0.3,
      [-12, 0, 20],
    ),
  Centaur: () => centaur("fur", wielding(axe(44, 20)), ponytail("black", 20)),
  CentaurArcher: () => centaur("tawny", shooting(), ponytail("black", 20)),
  CentaurKhan: () =>
    centaur("obsidian", wielding(doubleAxe(52, 18)), group(helmet("gold", "fur"), horns("bone", 14))),
  "Magnataur MagnataurBlue MagnataurBrown": () =>
    hexaped("fur", "hide", {
      ...wielding(club(60, 8)),
      head: group(face("hide", { jaw: 1.3, scowl: 2 }), tusks(26), hair("white", 12)),
      chest: group(torso("hide"), mantle("team", "white")),
    }),
  DragonSpawnBlue: () =>
    resized(
      hexaped("navy", "water", {
        ...wielding(cleaver(54, 12)),
        head: group(beastFace("water", "ice", 12, 0), horns("bone", 12)),
        chest: group(torso("water", "ice"), shoulderPads("team", "gold", 9)),
      }),
      0.85,
    ),
  NagaMyrmidon: () =>
    serpent("teal", "orange", BRAWNY, group(beastFace("teal", "kelp", 11, 0), mohawk("orange", 12)), {
      style: simply(SPEAR),
      right: trident(100, "gold"),
    }),
  NagaSiren: () =>
    serpent(
      "trollSkin",
      "violet",
      SLENDER,
      group(face("trollSkin", { eyes: "yellow", jaw: 0.8, nose: 0.4 }), feathers("violet", 5, 22)),
      conjuring(orb("glow", 6)),
    ),
  Lobstrokkred: () => lobster("red"),
  "Lobstrokkblue Lobstrokkgreen": () => lobster("teal"),
};
