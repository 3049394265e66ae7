import { type Actor, attach, resized } from "../kit/actor.ts";
import { beast } from "../kit/beast.ts";
import { ball, barrel, fin, glowing, horn, lathe, star, stud } from "../kit/curves.ts";
import { STAFF, THROWING, TWO_HANDED } from "../kit/fighting-styles.ts";
import { humanoid } from "../kit/humanoid.ts";
import { AVERAGE, BRAWNY, HULKING, LANKY } from "../kit/physique.ts";
import { gem } from "../kit/primitives.ts";
import { group } from "../kit/shape.ts";
import { timed } from "../kit/timing.ts";
import { muzzledHead, ridge, saddlecloth } from "./parts/animals.ts";
import {
  cloak,
  kilt,
  loincloth,
  mantle,
  sash,
  scarf,
  shoulderPad,
  shoulderPads,
  shoulderSpikes,
  tatters,
  torso,
} from "./parts/garb.ts";
import {
  beard,
  bullHead,
  feathers,
  hood,
  horns,
  mohawk,
  orcFace,
  shiningEyes,
  trollFace,
} from "./parts/heads.ts";
import { cleaver, crescent, doubleAxe, haft, orb, staff } from "./parts/weapons.ts";

export function bladeMaster(): Actor {
  const strawHat = lathe("straw", 7, [17, 23], [20, 15, 0, "team"], [30, 0]).turn(0, -10, 0);
  const sheath = group(
    haft(22, 22, "crimson", 2.2),
    gem("gold", 4, 4.5, 2).at(0, 0, 22),
    haft(-22, 35, "linen"),
  )
    .turn(38, 0, 0)
    .at(-15, 0, 14);
  const hero = humanoid({
    physique: { ...AVERAGE, legBone: 16, armBone: 15, shoulderWidth: 19, arm: 4.6, hunch: 8 },
    style: TWO_HANDED,
    size: 1.12,
    casts: true,
    head: group(orcFace(), strawHat, horn("black", 1.2, [11, 2, 6], [13, 8, 2], [13, 9, -10]).paired()),
    chest: group(
      torso("obsidian", "orcSkin"),
      lathe("team", 6, [21, [12, 14]], [27, [11, 13]]),
      shoulderPad("team", "gold", 11),
      sheath.paired(),
    ),
    hips: kilt("obsidian", "team", 18),
    cape: scarf("team", 52),
    arms: ["orcSkin", "linen", "orcSkin"],
    legs: ["obsidian", "linen", "darkLeather"],
    right: group(cleaver(82, 12), gem("gold", 4, 6, 2).at(0, 0, 6)),
  });
  return timed(hero, 290, 0.33, 0.84);
}

export function farSeer(): Actor {
  const seer = humanoid({
    physique: { ...BRAWNY, shoulderWidth: 20, arm: 4.8, hunch: 12 },
    style: STAFF,
    carriage: "seated",
    size: 0.85,
    casts: true,
    head: group(
      orcFace({ eyes: "glow", brows: "white" }),
      beard("white", 16, 5),
      hood("team"),
      horns("bone", 16),
    ),
    chest: group(torso("navy"), mantle("team", "white"), shoulderSpikes("bone", 12).paired()),
    hips: kilt("navy", "gold"),
    cape: tatters("team", 36, 36).turn(0, 24, 0),
    arms: ["orcSkin", "white", "orcSkin"],
    legs: ["navy", "navy", "fur"],
    right: staff(
      group(glowing(star("glow", 4, 15, 4)).turn(0, 0, 90), orb("white", 5)).at(0, 0, 9),
      "bone",
      42,
    ),
  });
  const boar = beast({
    build: { legBone: 14, shoulder: [22, 12, -12], neck: [30, 0, 0], neckLength: 12, tail: [-38, 0, 8] },
    girth: 20,
    neckPitch: 88,
    casts: true,
    body: group(
      barrel("greyFur", 6, [-40, 9], [-26, 17], [16, [23, 20], -1], [38, 13]),
      saddlecloth(16, 20, 20).at(-8, 0, 0),
      ridge("white", 3, 36, 18, 18, 14),
    ),
    head: group(
      muzzledHead("greyFur", "flesh", 11, "glow", 7).scale(1.5),
      horn("bone", 2.6, [22, 6, -5], [31, 15, -1], [33, 16, 18]).paired(),
    ),
    tail: horn("white", 2, [2, 0, 0], [-8, 0, 4], [-14, 0, -10]),
    legs: ["greyFur", "greyFur", "black"],
    legRadius: 5,
  });
  return timed(resized(attach(boar, "mountBody", seer, [-7, 0, 22]), 1.1), 260, 0.3, 0.5);
}

export function minotaurChieftain(): Actor {
  const mammothTusks = horn("bone", 3.4, [-2, 20, 24], [-4, 31, 34], [4, 29, 50]).paired();
  const hero = humanoid({
    physique: { ...HULKING, legBone: 14, shoulderWidth: 28 },
    style: TWO_HANDED,
    size: 1.22,
    casts: true,
    head: group(
      bullHead("obsidian", 30),
      mohawk("white", 11),
      gem("gold", 4, 2.5, 3.5).at(19, 0, -3),
      horn("white", 3, [8, 0, -2], [13, 0, -10], [12, 0, -20]),
    ).scale(1.15),
    chest: group(
      torso("obsidian", "bronze"),
      shoulderPads("team", "gold", 10.5),
      mammothTusks,
      ball("white", 13).at(-6, 0, 22),
    ),
    hips: loincloth("team", "gold"),
    cape: cloak("team", 46, 40, "white").at(-3, 0, 0),
    arms: ["obsidian", "bronze", "obsidian"],
    legs: ["obsidian", "white", "black"],
    right: doubleAxe(66, 27),
  });
  return timed(hero, 180, 0.36, 0.97);
}

export function shadowHunter(): Actor {
  const mask = group(
    fin("bone", 7, [0, -8], [9, 4], [11, 22], [0, 31], [-11, 22], [-9, 4])
      .turn(0, 0, 90)
      .paint("team", ([, , z]) => z > 17)
      .at(11, 0, 0),
    stud("black", 7, 5.5).at(13.2, 4, 11).paired(),
    shiningEyes("venom", 0.9).at(4, 0.8, 0),
  );
  const hero = humanoid({
    physique: { ...LANKY, shoulderWidth: 17, arm: 3.8, hunch: 20 },
    style: THROWING,
    size: 1.08,
    casts: true,
    head: group(trollFace({ nose: 0 }), mask, feathers("red", 5, 34)),
    chest: group(
      torso("trollSkin"),
      sash("purple"),
      shoulderPads("team", "bone", 11),
      shoulderSpikes("bone", 15).paired(),
    ),
    hips: group(kilt("purple", "bone", 14), ball("bone", 5, 4).at(8, 13, 0).paired()),
    cape: cloak("team", 42, 36, "straw"),
    arms: ["trollSkin", "purple", "trollSkin"],
    legs: ["trollSkin", "straw", "trollSkin"],
    missile: crescent("gold", 36),
  });
  return timed(hero, 300, 0.3, 0.5);
}
