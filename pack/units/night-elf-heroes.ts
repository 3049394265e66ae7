import { type Actor, attach, resized, withAlternate } from "../kit/actor.ts";
import { beast } from "../kit/beast.ts";
import { fin, glowing, horn, lathe } from "../kit/curves.ts";
import { BOW, CLAWS, STAFF, TWO_HANDED } from "../kit/fighting-styles.ts";
import { leatheryWing, winged } from "../kit/flyer.ts";
import { humanoid } from "../kit/humanoid.ts";
import { AVERAGE, BRAWNY, SLENDER } from "../kit/physique.ts";
import { group, repeat } from "../kit/shape.ts";
import { timed } from "../kit/timing.ts";
import { deerBody, horse, saddlecloth } from "./parts/animals.ts";
import {
  badge,
  cloak,
  kilt,
  loincloth,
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
  elfFace,
  face,
  hair,
  helmet,
  horns,
  mohawk,
  pointedEars,
  ponytail,
} from "./parts/heads.ts";
import { arrow, blade, bow, claws, cleaver, crescent, flame, haft, orb, staff } from "./parts/weapons.ts";

export function demonHunter(): Actor {
  const sabre = group(cleaver(54, 12), orb("orange", 3.5).at(0, 0, 8));
  const brokenHorn = horn("black", 2.4, [4, 7, 17], [5, 14, 24], [0, 15, 38]);
  const hunter = humanoid({
    physique: { ...AVERAGE, legBone: 17, armBone: 15, depth: 0.88, arm: 4, leg: 4.6, hunch: 8 },
    style: { ...CLAWS, guard: { ...CLAWS.guard, leftGrip: [-14, 70, 14], rightGrip: [14, 70, -14] } },
    size: 1.1,
    casts: true,
    head: group(
      elfFace("white", { jaw: 1, scowl: 2.4, eyes: "orange" }),
      mohawk("white", 12),
      brokenHorn,
      brokenHorn.scale(1, -1, 0.75),
    ),
    chest: group(
      torso("elfSkin"),
      sash("team"),
      shoulderPad("team", "gold", 11),
      shoulderSpikes("blade", 13),
      badge("orange", 6).at(0, -5, 4),
    ),
    hips: kilt("team", "gold", 17),
    cape: tatters("team", 44, 30).turn(0, 12, 0),
    arms: ["elfSkin", "darkLeather", "elfSkin"],
    legs: ["obsidian", "obsidian", "darkLeather"],
    right: sabre,
    left: sabre,
  });
  const demon = humanoid({
    physique: { ...BRAWNY, legBone: 17 },
    style: CLAWS,
    size: 1.35,
    casts: true,
    head: group(
      face("purple", { eyes: "yellow", brows: "black", scowl: 3, jaw: 1.1 }),
      pointedEars("purple", 17),
      horns("black", 26),
    ),
    chest: group(torso("purple", "obsidian"), shoulderSpikes("orange", 16).paired(), badge("orange", 13)),
    hips: loincloth("team", "obsidian"),
    arms: ["purple", "obsidian", "obsidian"],
    legs: ["purple", "obsidian", "black"],
    right: group(claws("black", 18), flame("orange", 22).at(0, 0, 6)),
    left: group(claws("black", 18), flame("orange", 22).at(0, 0, 6)),
  });
  const wingedDemon = winged(demon, leatheryWing(74, "black", "team"), 0.2, [-16, 0, 26]);
  return withAlternate(timed(hunter, 300, 0.3, 0.6), timed(wingedDemon, 350, 0.26, 0.64));
}

export function groveKeeper(): Actor {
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

export function moonPriestess(): Actor {
  const moon = glowing(horn("yellow", 1.8, [9, 0, 19], [9, 7, 22], [9, 9, 28], [9, 5, 35])).paired();
  const rider = humanoid({
    physique: SLENDER,
    style: BOW,
    carriage: "seated",
    casts: true,
    head: group(
      elfFace("white", { scowl: 0.4 }),
      hair("white", 18),
      lathe("team", 6, [15.5, 11.2], [18, 10.8]),
      moon,
    ),
    chest: group(torso("navy", "blade"), shoulderPads("team", "blade", 10), quiver("glow")),
    hips: kilt("navy", "blade"),
    cape: cloak("team", 38, 50, "white").turn(0, 30, 0),
    arms: ["elfSkin", "blade", "elfSkin"],
    legs: ["navy", "blade", "blade"],
    left: bow("blade", 48),
    missile: arrow(56, 1.8),
  });
  const steed = horse("white", "ice");
  const elk = beast({
    ...steed,
    casts: true,
    neckPitch: 46,
    legRadius: 3.5,
    body: group(steed.body, saddlecloth(20, 17, 17, "blade").at(-5, 0, 0)),
    head: steed.head && group(steed.head, glowing(antlers("glow", 1.05)).at(-2, 0, -13)),
    tail: deerBody("white", "ice").tail,
  });
  return timed(resized(attach(elk, "mountBody", rider, [-3, 0, 20]), 0.95), 300, 0.3, 0.7);
}

export function warden(): Actor {
  const veil = lathe("teal", 6, [-3, [7, 7], 3], [8.4, [9.8, 9], 1.4]);
  const knives = repeat(5, (index) => blade(26, 5, "blade", "gold").turn((index - 2) * 27, -20, 0)).at(
    -14,
    0,
    20,
  );
  const hero = humanoid({
    physique: { ...SLENDER, legBone: 18, shoulderWidth: 15, depth: 0.82, hunch: 8 },
    style: TWO_HANDED,
    size: 1.15,
    casts: true,
    head: group(
      elfFace("white", { scowl: 2, nose: 0 }),
      veil,
      helmet("teal", "gold"),
      ponytail("white", 40).at(0, 0, 5),
    ),
    chest: group(torso("teal", "obsidian"), shoulderPads("team", "gold", 10), knives),
    hips: kilt("teal", "gold", 12),
    cape: tatters("team", 50, 50),
    arms: ["obsidian", "blade", "darkLeather"],
    legs: ["obsidian", "teal", "blade"],
    right: group(haft(30, 44, "obsidian"), crescent("blade", 24).at(0, 0, 46), orb("venom", 4).at(0, 0, 46)),
  });
  return timed(hero, 300, 0.3, 0.7);
}
