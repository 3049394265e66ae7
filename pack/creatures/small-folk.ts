// Bipeds of a man's height or less.

import type { Actor } from "../kit/actor.ts";
import { ball, fin, horn, lathe } from "../kit/curves.ts";
import { SPEAR } from "../kit/fighting-styles.ts";
import { leatheryWing, winged } from "../kit/flyer.ts";
import { type HumanoidRecipe, humanoid } from "../kit/humanoid.ts";
import type { Swatch } from "../kit/palette.ts";
import { AVERAGE, BRAWNY, LANKY, type Physique, SLENDER, STOCKY } from "../kit/physique.ts";
import { box, gem } from "../kit/primitives.ts";
import { group, type Shape } from "../kit/shape.ts";
import { ridge } from "../units/parts/animals.ts";
import {
  badge,
  cloak,
  kilt,
  loincloth,
  mantle,
  ribcage,
  robe,
  sash,
  shoulderPad,
  tatters,
  torso,
} from "../units/parts/garb.ts";
import {
  beard,
  brimmedHat,
  face,
  feathers,
  hair,
  helmet,
  hood,
  horns,
  mohawk,
  orcFace,
  pointedEars,
  skull,
  tusks,
} from "../units/parts/heads.ts";
import {
  axe,
  blade,
  cleaver,
  crescent,
  doubleAxe,
  flame,
  haft,
  kiteShield,
  orb,
  pickaxe,
  roundShield,
  spear,
} from "../units/parts/weapons.ts";
import {
  bare,
  beastFace,
  clawed,
  club,
  conjuring,
  fishHead,
  type Gear,
  hurling,
  MAUL,
  NOTHING,
  shag,
  shooting,
  simply,
  tail,
  trident,
  wielding,
} from "./parts.ts";
import type { Recipes } from "./recipes.ts";

const SCRAWNY: Physique = {
  ...STOCKY,
  legBone: 10.5,
  shoulderWidth: 15,
  depth: 0.9,
  arm: 3.4,
  leg: 4,
  hunch: 24,
};

function outlaw(coat: Swatch, hat: Shape, gear: Gear, cape?: Shape): Actor {
  return humanoid({
    physique: AVERAGE,
    size: 0.9,
    casts: true,
    ...gear,
    cape,
    head: group(face("skin", { scowl: 2 }), lathe("crimson", 6, [-3, 4, 8], [7.5, [10.6, 10], 1.2]), hat),
    chest: group(torso(coat), sash("team"), shoulderPad("leather", "darkSteel", 9)),
    hips: kilt(coat),
    arms: [coat, "leather", "skin"],
    legs: ["darkLeather", "leather", "darkLeather"],
  });
}

function robed(cloth: Swatch, trim: Swatch, head: Shape, gear: Gear, hands: Swatch = "skin"): Actor {
  return humanoid({
    physique: { ...AVERAGE, shoulderWidth: 16, arm: 3.8, hunch: 8 },
    carriage: "robed",
    size: 0.92,
    casts: true,
    ...gear,
    head,
    chest: group(torso(cloth), mantle(cloth, "team")),
    hips: robe(cloth, trim),
    arms: [cloth, cloth, hands],
    legs: [cloth, cloth, "darkLeather"],
  });
}

function gnoll(coat: Swatch, gear: Gear, ornament = NOTHING): Actor {
  return humanoid({
    physique: { ...BRAWNY, legBone: 12, shoulderWidth: 18, depth: 1, arm: 4.2, leg: 4.6, hunch: 34 },
    size: 0.8,
    casts: true,
    ...gear,
    head: group(beastFace(coat, "darkLeather", 11, 12).scale(1.15), mohawk("crimson", 8), ornament),
    chest: group(
      torso(coat),
      sash("darkLeather"),
      ridge("crimson", 3, -4, -12, 22, 12),
      shoulderPad("team", "darkSteel", 9),
    ),
    hips: group(loincloth("team"), tail(coat, 20, 3.4)),
    ...bare(coat, "darkLeather"),
  });
}

function kobold(coat: Swatch, gear: Gear): Actor {
  const lamp = group(helmet("bronze", "darkLeather").at(0, 0, 1), orb("yellow", 4).at(10, 0, 21));
  return humanoid({
    physique: SCRAWNY,
    size: 0.82,
    casts: true,
    ...gear,
    head: group(
      beastFace("redStone", "pink", 12, 0, "red"),
      ball("pink", 6, 4).scale(0.4, 1, 1).at(-2, 13, 16).paired(),
      lamp,
    ).scale(1.15),
    chest: group(
      torso(coat),
      box("team", [12, 20, 20], 0.85).at(-16, 0, 4),
      gem("gold", 4, 6).at(-16, 0, 25),
    ),
    hips: group(kilt(coat), tail("pink", 30, 2)),
    arms: [coat, "redStone", "redStone"],
    legs: ["redStone", "redStone", "pink"],
  });
}

function fishman(scales: Swatch, fins: Swatch, gear: Gear, size = 0.66): Actor {
  return humanoid({
    physique: { ...SCRAWNY, shoulderHeight: 16, neckHeight: 14, hunch: 30 },
    size,
    casts: true,
    ...gear,
    head: fishHead(scales, fins).scale(1.25),
    chest: torso(scales, "linen"),
    hips: group(kilt(scales, "team", 4), fin(fins, 4, [-8, 4], [-30, 10], [-24, -2], [-30, -16], [-8, -6])),
    ...bare(scales, fins),
    closeup: { bone: "head", center: [10, 0, 14], radius: 30 },
  });
}

function troll(skin: Swatch, crestColor: Swatch, isPriest: boolean): Actor {
  const features = group(
    face(skin, { jaw: 0.85, nose: 2.6, scowl: 2, eyes: "yellow" }),
    tusks(13),
    pointedEars(skin, 17),
  );
  return humanoid({
    physique: LANKY,
    size: 0.92,
    casts: true,
    ...(isPriest ? conjuring(skull("orange").scale(0.6)) : { ...hurling(axe(24, 16)), left: axe(24, 16) }),
    head: group(features, isPriest ? feathers(crestColor, 5, 28) : mohawk(crestColor, 14)),
    chest: group(
      torso(skin),
      isPriest ? mantle("purple", "team") : group(sash("leather"), shoulderPad("team", "bone", 9)),
    ),
    hips: isPriest ? kilt("purple", "bone", 18) : loincloth("team", "fur"),
    arms: [skin, "leather", skin],
    legs: [skin, "leather", skin],
  });
}

function boarfolk(gear: Gear, ornament = NOTHING): Actor {
  return humanoid({
    physique: { ...STOCKY, hunch: 26 },
    size: 0.8,
    casts: true,
    ...gear,
    head: group(beastFace("flesh", "pink", 7, 8, "red"), tusks(13).at(4, 0, 2), ornament).scale(1.15),
    chest: group(torso("flesh"), shag("darkLeather", 20), shag("tawny", 12).at(-6, 0, -9)),
    hips: loincloth("team"),
    ...bare("flesh", "darkLeather"),
  });
}

function satyr(skin: Swatch, fur: Swatch, gear: Gear, size = 0.78): Actor {
  return humanoid({
    physique: { ...LANKY, hunch: 16, leg: 4.8 },
    size,
    casts: true,
    ...gear,
    head: group(
      face(skin, { eyes: "venom", jaw: 0.8, scowl: 2 }),
      pointedEars(skin, 13),
      beard(fur, 10, 3),
      hair(fur, 8),
      horn("bone", 3, [4, 5, 18], [-2, 9, 32], [-16, 12, 32], [-18, 14, 20]).paired(),
    ),
    chest: group(torso(skin), sash("team")),
    hips: group(kilt(fur, fur), tail(fur, 26)),
    arms: [skin, fur, skin],
    legs: [fur, fur, "black"],
  });
}

function walrus(coat: Swatch, gear: Gear): Actor {
  return humanoid({
    physique: { ...STOCKY, shoulderWidth: 22, depth: 1.4, arm: 5.4 },
    size: 1.2,
    casts: true,
    ...gear,
    head: group(
      face("earth", { jaw: 1.3, nose: 0.3 }),
      ball("linen", 5, 4).at(11, 3.6, 5).paired(),
      horn("white", 2, [13, 4, 3], [17, 5, -8], [15, 5, -21]).paired(),
      helmet(coat, "white"),
    ),
    chest: group(torso(coat), mantle("team", "white")),
    hips: kilt(coat, "darkLeather", 14),
    arms: [coat, "white", "earth"],
    legs: [coat, "white", "earth"],
  });
}

function bones(gear: Gear, headgear: Shape, physique: Physique): Actor {
  return humanoid({
    physique,
    size: 0.9,
    casts: true,
    ...gear,
    head: group(skull("glow"), headgear),
    chest: group(ribcage(), shoulderPad("team", "darkSteel", 8)),
    hips: loincloth("crimson").scale(0.8),
    ...bare("bone"),
  });
}

function commoner(clothes: Swatch, head: Shape, hasSkirt: boolean, size: number): Actor {
  return humanoid({
    physique: hasSkirt ? SLENDER : { ...AVERAGE, shoulderWidth: 16, arm: 3.6 },
    style: MAUL,
    size,
    head,
    carriage: hasSkirt ? "robed" : undefined,
    chest: torso("linen", clothes),
    hips: hasSkirt ? robe(clothes, "linen") : kilt(clothes),
    arms: ["linen", "skin", "skin"],
    legs: ["earth", "earth", "darkLeather"],
  });
}

function goblinFace(): Shape {
  return group(
    face("broadleafTop", { nose: 3, scowl: 2, eyes: "yellow" }),
    pointedEars("broadleafTop", 22),
  ).scale(1.2);
}

export function goblin(gear: Gear, pack: Shape, changes: Partial<HumanoidRecipe> = {}): Actor {
  return humanoid({
    physique: { ...SCRAWNY, hunch: 12 },
    size: 0.85,
    casts: true,
    ...gear,
    head: group(goblinFace(), helmet("team", "darkLeather").scale(1.2)),
    chest: group(torso("leather"), pack),
    hips: kilt("darkLeather"),
    arms: ["broadleafTop", "leather", "broadleafTop"],
    legs: ["leather", "broadleafTop", "darkLeather"],
    ...changes,
  });
}

const BONY: Physique = { ...SLENDER, arm: 2.2, leg: 2.6, hunch: 8 };
const OUTCAST_FACE = group(
  face("moonstone", { eyes: "glow", jaw: 1.2, nose: 0.2 }),
  horn("moonstone", 1.8, [9, 4, 3], [13, 6, -5], [11, 6, -14]).paired(),
  hood("earth"),
);

export const SMALL_FOLK: Recipes = {
  Bandit: () =>
    outlaw("leather", hair("darkLeather"), wielding(axe(36, 18), roundShield(13, "darkSteel", "wood"))),
  BanditSpearThrower: () => outlaw("hide", hood("kelp"), hurling(spear(80))),
  BanditLord: () =>
    outlaw(
      "darkSteel",
      group(helmet("darkSteel", "gold"), horns("bone", 14)),
      wielding(blade(60, 9), kiteShield(24, 32)),
      cloak("crimson", 46, 38),
    ),
  "BanditMage Medivh": () =>
    robed(
      "purple",
      "gold",
      group(face("skin", { brows: "white" }), beard("white", 16), brimmedHat("purple", "gold", 17, 26)),
      conjuring(orb("orange", 7)),
    ),
  HumanMage: () => robed("navy", "linen", group(face("skin"), hood("navy")), conjuring(orb("glow", 6))),
  "OrcWarlock OrcWarlockRed ChaosWarlockGreen": () =>
    robed(
      "obsidian",
      "crimson",
      group(orcFace({ eyes: "red" }), hood("crimson")),
      conjuring(group(skull("venom").scale(0.6), flame("venom", 20).at(0, 0, 13))),
      "orcSkin",
    ),
  "Dranai DranaiWhite DranaiAkama": () =>
    robed(
      "earth",
      "tawny",
      OUTCAST_FACE,
      wielding(crescent("blade", 22), crescent("blade", 22)),
      "moonstone",
    ),
  DranaiMage: () => robed("teal", "tawny", OUTCAST_FACE, conjuring(orb("violet", 7)), "moonstone"),
  Gnoll: () => gnoll("tawny", wielding(club(40, 6))),
  GnollArcher: () => gnoll("hide", shooting()),
  GnollWarden: () => gnoll("greyFur", conjuring(orb("glow", 7)), feathers("teal", 3, 26)),
  GnollOverseer: () => gnoll("fur", wielding(doubleAxe(44, 17)), horns("bone", 15)),
  Kobold: () => kobold("leather", wielding(pickaxe(38))),
  KoboldGeomancer: () => kobold("navy", conjuring(orb("orange", 8))),
  "Murloc MurlocWarrior": () => fishman("orcSkin", "orange", wielding(cleaver(34, 9, "bone"))),
  "MurlocNightcrawler MurlocMutant": () => fishman("purple", "venom", clawed("bone", 16)),
  MurlocFlesheater: () => fishman("red", "yellow", clawed("bone", 16)),
  "MurgulTideWarrior MurgulReaver": () =>
    fishman("teal", "crimson", { style: simply(SPEAR), right: trident(90, "gold") }, 0.92),
  "MurgulShadowCaster MurgulBloodGill": () => fishman("navy", "pink", conjuring(orb("glow", 7)), 0.92),
  "ForestTroll ForestTrollTrapper": () => troll("verdigris", "orange", false),
  ForestTrollShadowPriest: () => troll("verdigris", "red", true),
  "DarkTroll DarkTrollTrapper": () => troll("graveStone", "white", false),
  DarkTrollShadowPriest: () => troll("graveStone", "violet", true),
  IceTroll: () => troll("ice", "navy", false),
  IceTrollShadowPriest: () => troll("ice", "white", true),
  RazorMane: () => boarfolk(wielding(club(38, 6))),
  Bristleback: () => boarfolk(hurling(spear(56, "bone"))),
  RazorManeChief: () => boarfolk(wielding(doubleAxe(44, 16)), feathers("red", 5, 26)),
  Satyr: () => satyr("flesh", "crimson", wielding(cleaver(44, 10))),
  SatyrTrickster: () => satyr("elfSkin", "navy", conjuring(orb("venom", 6))),
  satyrhellcaller: () => satyr("red", "obsidian", wielding(doubleAxe(54, 19)), 1.4),
  "tuskar tuskarLord": () => walrus("fur", wielding(club(42, 6))),
  tuskarRanged: () => walrus("slate", hurling(spear(80, "bone"))),
  SkeletonArcher: () => bones(shooting("darkWood"), hood("crimson"), BONY),
  SkeletonOrc: () =>
    bones(wielding(axe(44, 22, "steel")), group(tusks(7), helmet("darkSteel"), horns("bone", 14)), {
      ...BRAWNY,
      arm: 3,
      leg: 3.2,
    }),
  Zombie: () =>
    humanoid({
      physique: { ...AVERAGE, arm: 3.4, hunch: 24 },
      size: 0.8,
      ...clawed("bone", 9),
      head: face("deadSkin", { eyes: "yellow", scowl: -1 }).turn(16, 0, 0),
      chest: group(torso("deadSkin"), sash("team"), badge("crimson")),
      hips: kilt("earth"),
      cape: tatters("earth", 30, 28),
      arms: ["earth", "deadSkin", "deadSkin"],
      legs: ["earth", "deadSkin", "deadSkin"],
    }),
  "Demoness DemonessBlue": () =>
    winged(
      humanoid({
        physique: SLENDER,
        casts: true,
        ...clawed("black", 14),
        head: group(
          face("pink", { eyes: "yellow", jaw: 0.8, nose: 0.5 }),
          hair("obsidian", 14),
          horns("bone", 12),
        ),
        chest: torso("obsidian", "team"),
        hips: group(kilt("obsidian", "gold", 10), tail("pink", 34, 2)),
        arms: ["pink", "obsidian", "pink"],
        legs: ["pink", "obsidian", "black"],
      }),
      leatheryWing(46, "obsidian", "crimson"),
      0.3,
      [-9, 0, 18],
    ),
  GoblinSapper: () =>
    goblin(
      wielding(group(haft(4, 16), flame("orange", 16).at(0, 0, 18))),
      group(
        lathe("red", 6, [0, 12], [9, 15, 0, "darkSteel"], [12, 15.5, 0, "red"], [34, 12]),
        flame("yellow", 12).at(0, 0, 36),
      ).at(-22, 0, 2),
    ),
  "VillagerMan VillagerMan1": () =>
    commoner("moss", group(face("skin"), brimmedHat("straw", "leather", 16, 8)), false, 0.72),
  VillagerWoman: () =>
    commoner("roof", group(face("skin", { jaw: 0.85, scowl: 0 }), hair("hair", 14)), true, 0.8),
  "VillagerKid VillagerKid1": () =>
    commoner("water", group(face("skin", { scowl: 0 }), hair("fur")).scale(1.3), false, 0.46),
};
