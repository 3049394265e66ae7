import { type Actor, attach, resized, withAlternate } from "../kit/actor.ts";
import { beast } from "../kit/beast.ts";
import { fin, glowing, horn, lathe, star } from "../kit/curves.ts";
import { BOW, CLAWS, ONE_HANDED, STAFF } from "../kit/fighting-styles.ts";
import { leatheryWing, winged } from "../kit/flyer.ts";
import { humanoid } from "../kit/humanoid.ts";
import { AVERAGE, BRAWNY, SLENDER } from "../kit/physique.ts";
import { box } from "../kit/primitives.ts";
import { group, repeat } from "../kit/shape.ts";
import { timed } from "../kit/timing.ts";
import { deerBody, greatCat, saddlecloth } from "./parts/animals.ts";
import {
  badge,
  cloak,
  kilt,
  loincloth,
  mantle,
  quiver,
  sash,
  shoulderPad,
  shoulderPads,
  shoulderSpikes,
  tatters,
  torso,
} from "./parts/garb.ts";
import {
  antlers,
  beard,
  crest,
  elfFace,
  face,
  greatHelm,
  hair,
  horns,
  pointedEars,
  ponytail,
  shiningEyes,
} from "./parts/heads.ts";
import { arrow, bow, claws, crescent, flame, orb, staff } from "./parts/weapons.ts";

export function demonHunter(): Actor {
  const blindfold = group(
    lathe("black", 6, [9, [10, 9.6], 0.7], [13, [10, 9.6], 0.7]),
    shiningEyes("venom", 0.8).at(0.8, 0, 0),
  );
  const warglaive = glowing(crescent("venom", 36)).paint("blade", ([, , z]) => Math.abs(z) > 12);
  const hunter = humanoid({
    physique: { ...AVERAGE, legBone: 17, armBone: 15, depth: 0.88, arm: 4, leg: 4.6, hunch: 8 },
    style: { ...CLAWS, guard: { ...CLAWS.guard, leftGrip: [-14, 70, 14], rightGrip: [14, 70, -14] } },
    size: 1.1,
    casts: true,
    head: group(
      elfFace("black", { jaw: 1, scowl: 2 }),
      blindfold,
      hair("black", 4),
      ponytail("black", 30).at(0, 0, 3),
    ),
    chest: group(
      torso("elfSkin"),
      sash("team"),
      shoulderPad("team", "gold", 11),
      shoulderSpikes("blade", 13),
      badge("venom", 6).at(0, -5, 4),
    ),
    hips: kilt("team", "gold", 17),
    cape: tatters("team", 44, 22).turn(0, 12, 0),
    arms: ["elfSkin", "darkLeather", "elfSkin"],
    legs: ["obsidian", "obsidian", "darkLeather"],
    right: warglaive,
    left: warglaive,
  });
  const demon = humanoid({
    physique: { ...BRAWNY, legBone: 17 },
    style: CLAWS,
    size: 1.35,
    casts: true,
    head: group(
      face("purple", { eyes: "venom", brows: "black", scowl: 3, jaw: 1.1 }),
      pointedEars("purple", 17),
      horns("black", 26),
    ),
    chest: group(torso("purple", "obsidian"), shoulderSpikes("venom", 16).paired(), badge("venom", 13)),
    hips: loincloth("team", "obsidian"),
    arms: ["purple", "obsidian", "obsidian"],
    legs: ["purple", "obsidian", "black"],
    right: group(claws("black", 18), flame("venom", 22).at(0, 0, 6)),
    left: group(claws("black", 18), flame("venom", 22).at(0, 0, 6)),
  });
  const wingedDemon = winged(demon, leatheryWing(74, "black", "team"), 0.2, [-16, 0, 26]);
  return withAlternate(timed(hunter, 300, 0.3, 0.6), timed(wingedDemon, 350, 0.26, 0.64));
}

export function keeperOfTheGrove(): Actor {
  const sprig = repeat(3, (index) =>
    fin("broadleafTop", 3, [0, 0], [5, 10], [0, 22], [-5, 10]).turn(30, 0, 120 * index),
  );
  const upperBody = humanoid({
    physique: { ...AVERAGE, depth: 0.9 },
    style: STAFF,
    carriage: "seated",
    size: 0.85,
    casts: true,
    head: group(
      elfFace("leaf", { jaw: 1, eyes: "yellow" }),
      hair("leaf", 14),
      beard("leaf", 18),
      antlers("straw", 1.25),
    ),
    chest: group(torso("elfSkin"), shoulderPads("team", "broadleaf", 11), sash("broadleaf")),
    hips: kilt("leaf", "gold", 6),
    arms: ["elfSkin", "bark", "bark"],
    right: staff(group(sprig, orb("yellow", 5).at(0, 0, 12)), "bark"),
    left: claws("bark", 20).turn(0, 70, 0),
  });
  const stag = deerBody("fur", "linen");
  const lowerBody = beast({
    ...stag,
    casts: true,
    legRadius: 3.8,
    body: group(stag.body, saddlecloth(17, 12.5, 12.5).at(-10, 0, 0)),
  });
  return timed(resized(attach(lowerBody, "mountBody", upperBody, [19, 0, 11]), 1.22), 240, 0.4, 0.77);
}

export function priestessOfTheMoon(): Actor {
  const moon = glowing(crescent("white", 13)).turn(0, 90, 90).at(4, 0, 31);
  const rider = humanoid({
    physique: SLENDER,
    style: BOW,
    carriage: "seated",
    size: 0.88,
    casts: true,
    head: group(
      elfFace("navy", { scowl: 0.4 }),
      hair("navy", 18),
      lathe("blade", 6, [15.5, 11], [17.5, 10.8]),
      moon,
    ),
    chest: group(torso("white", "blade"), shoulderPads("team", "blade", 10), quiver("glow")),
    hips: kilt("white", "blade"),
    cape: cloak("team", 38, 50, "white").turn(0, 30, 0),
    arms: ["elfSkin", "blade", "elfSkin"],
    legs: ["white", "blade", "blade"],
    left: bow("blade", 48),
    missile: arrow(56, 1.8),
  });
  const cat = greatCat("white", "ice", "water");
  const stripes = repeat(3, (index) =>
    box("navy", [3, 27, 15], 0.6).at([-33, 17, 25][index], 0, index === 0 ? -2.5 : 0.6),
  );
  const mount = beast({
    ...cat,
    casts: true,
    body: group(cat.body, stripes, saddlecloth(17, 15, 14, "blade").at(-7, 0, 0)),
  });
  return timed(resized(attach(mount, "mountBody", rider, [-2, 0, 17]), 1.18), 300, 0.3, 0.7);
}

export function warden(): Actor {
  const knives = repeat(5, (index) =>
    fin("blade", 2, [-3, 0], [3, 0], [0, -13])
      .turn(0, 0, 90)
      .at(-5, (index - 2) * 11, -50),
  );
  const hero = humanoid({
    physique: { ...SLENDER, legBone: 18, shoulderWidth: 15, depth: 0.82 },
    style: ONE_HANDED,
    size: 1.12,
    casts: true,
    head: group(
      greatHelm("teal", "gold", "white"),
      pointedEars("elfSkin", 18),
      crest("white", 4).at(-2, 0, 23),
      horn("gold", 1.8, [9, 2, 15], [8, 10, 22], [2, 13, 34]).paired(),
    ),
    chest: group(
      torso("teal", "blade"),
      mantle("team", "gold"),
      fin("blade", 5, [8, 20], [26, 19], [40, 38], [22, 28]).turn(0, 0, 90).paired(),
    ),
    hips: kilt("teal", "gold", 12),
    cape: group(cloak("team", 51, 58, "gold"), knives),
    arms: ["teal", "blade", "darkLeather"],
    legs: ["darkLeather", "teal", "blade"],
    right: group(star("blade", 6, 25, 15, 4), orb("teal", 7)).at(0, 0, 20),
  });
  return timed(hero, 300, 0.3, 0.7);
}
