import { type Actor, attach, resized } from "../kit/actor.ts";
import { beast } from "../kit/beast.ts";
import { ball, fin, glowing, horn, lathe, star, stud } from "../kit/curves.ts";
import { STAFF, THROWING, TWO_HANDED } from "../kit/fighting-styles.ts";
import { humanoid } from "../kit/humanoid.ts";
import { AVERAGE, BRAWNY, HULKING, LANKY } from "../kit/physique.ts";
import { gem } from "../kit/primitives.ts";
import { group, repeat } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { timed } from "../kit/timing.ts";
import { saddlecloth, wolf } from "./parts/animals.ts";
import {
  backBanner,
  cloak,
  kilt,
  loincloth,
  mantle,
  sash,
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
  orcFace,
  ponytail,
  shiningEyes,
  trollFace,
} from "./parts/heads.ts";
import { cleaver, crescent, doubleAxe, orb, staff } from "./parts/weapons.ts";

export function blademaster(): Actor {
  const beads = repeat(8, (_, share) => gem("crimson", 4, 3).at(...around(share, 13)))
    .turn(0, 32, 0)
    .at(4, 0, 22);
  const strawHat = lathe("straw", 7, [17, 19], [20, 13, 0, "team"], [28, 0]).turn(0, -10, 0);
  const hero = humanoid({
    physique: { ...AVERAGE, legBone: 16, armBone: 15, shoulderWidth: 19, arm: 4.6, hunch: 8 },
    style: TWO_HANDED,
    size: 1.1,
    casts: true,
    head: group(
      orcFace({ brows: "white" }),
      beard("white", 15, 3.5),
      strawHat,
      ponytail("white", 26).at(0, 0, -9),
    ),
    chest: group(torso("orcSkin"), beads, shoulderPad("team", "gold", 11), backBanner(72)),
    hips: kilt("team", "gold", 15),
    arms: ["orcSkin", "linen", "orcSkin"],
    legs: ["crimson", "linen", "darkLeather"],
    right: group(cleaver(82, 10), gem("gold", 4, 6, 2).at(0, 0, 6)),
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
  const shape = wolf("white", "greyFur", "glow");
  const mount = beast({
    ...shape,
    casts: true,
    body: group(shape.body, saddlecloth(16, 16, 15).at(-6, 0, 0)),
  });
  return timed(resized(attach(mount, "mountBody", seer, [-5, 0, 17]), 1.12), 260, 0.3, 0.5);
}

export function taurenChieftain(): Actor {
  const pole = group(
    lathe("wood", 5, [0, 4], [26, 4.5, 0, "team"], [34, 5, 0, "wood"], [44, 5, 0, "gold"], [50, 0]),
    fin("team", 3, [0, 34], [16, 38], [20, 50], [0, 44]).turn(0, 0, 90),
  )
    .turn(-12, -14, 0)
    .at(-13, 8, 4);
  const hero = humanoid({
    physique: { ...HULKING, legBone: 14, shoulderWidth: 28 },
    style: TWO_HANDED,
    size: 1.18,
    casts: true,
    head: group(
      bullHead("darkLeather", 30),
      feathers("white", 7, 27),
      gem("gold", 4, 2.5, 3.5).at(19, 0, -3),
      horn("white", 3, [8, 0, -2], [13, 0, -10], [12, 0, -20]),
    ).scale(1.15),
    chest: group(
      torso("darkLeather", "bone"),
      shoulderPads("team", "gold", 10),
      shoulderSpikes("bone", 10).paired(),
      pole.paired(),
    ),
    hips: loincloth("team", "gold"),
    arms: ["darkLeather", "bronze", "darkLeather"],
    legs: ["darkLeather", "white", "black"],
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
