import { type Actor, attach, resized } from "../kit/actor.ts";
import { beast } from "../kit/beast.ts";
import { fin, glowing, horn, lathe, spike, star, stud } from "../kit/curves.ts";
import { STAFF, SWORD_AND_SHIELD, TWO_HANDED } from "../kit/fighting-styles.ts";
import { humanoid } from "../kit/humanoid.ts";
import { AVERAGE, SLENDER, STOCKY } from "../kit/physique.ts";
import { box } from "../kit/primitives.ts";
import { group, repeat } from "../kit/shape.ts";
import { timed } from "../kit/timing.ts";
import { horse, saddlecloth } from "./parts/animals.ts";
import { badge, cloak, kilt, mantle, robe, shoulderPads, shoulderSpikes, torso } from "./parts/garb.ts";
import { beard, brimmedHat, crown, face, hair, helmet, hood, horns } from "./parts/heads.ts";
import { flame, hammer, orb, roundShield, staff } from "./parts/weapons.ts";

export function paladin(): Actor {
  const sunburst = glowing(star("gold", 9, 25, 15, 4))
    .turn(0, -18, 90)
    .at(-15, 0, 40);
  const hero = humanoid({
    physique: { ...AVERAGE, shoulderWidth: 20, depth: 1.1, arm: 4.8, leg: 5.5 },
    style: TWO_HANDED,
    size: 1.15,
    casts: true,
    head: group(
      face("skin", { brows: "fur", jaw: 1.1 }),
      hair("fur", 2),
      beard("fur", 3),
      lathe("gold", 6, [15.5, 11], [17.5, 10.8]),
    ),
    chest: group(torso("blade", "team"), shoulderPads("gold", "blade", 12), badge("gold", 11), sunburst),
    hips: group(kilt("white", "gold", 13), box("team", [2, 11, 24], 1.2).turn(0, -10, 0).at(16.5, 0, -21)),
    cape: cloak("team", 52, 46, "gold"),
    arms: ["steel", "blade", "gold"],
    legs: ["darkSteel", "blade", "gold"],
    right: hammer(46, 15, "blade"),
  });
  return timed(hero, 250, 0.433, 0.567);
}

export function archmage(): Actor {
  const prongs = horn("gold", 1.8, [0, 0, -2], [0, 9, 8], [0, 4, 22]).paired();
  const wizard = humanoid({
    physique: { ...AVERAGE, shoulderWidth: 16, depth: 0.9, arm: 3.8 },
    style: STAFF,
    carriage: "seated",
    casts: true,
    head: group(
      face("skin", { brows: "white", nose: 1.4, scowl: 1.6 }),
      hair("white", 10),
      beard("white", 24),
      brimmedHat("team", "gold", 18, 30),
    ),
    chest: group(torso("navy"), mantle("team", "gold")),
    hips: kilt("navy", "gold"),
    cape: cloak("team", 36, 40, "gold").turn(0, 22, 0),
    arms: ["navy", "white", "skin"],
    legs: ["navy", "navy", "leather"],
    right: staff(group(prongs, orb("glow", 7).at(0, 0, 11)), "wood", 44),
  });
  const steed = horse("greyFur", "white");
  const mount = beast({
    ...steed,
    casts: true,
    body: group(steed.body, saddlecloth(22, 18, 17).at(-4, 0, 0)),
  });
  return timed(resized(attach(mount, "mountBody", wizard, [-3, 0, 20]), 0.92), 260, 0.55, 0.85);
}

export function mountainKing(): Actor {
  const braid = horn("gold", 2.4, [9, 7, 3], [15, 10, -8], [16, 10, -22]).paired();
  const hero = humanoid({
    physique: { ...STOCKY, shoulderWidth: 22, arm: 5.6 },
    style: SWORD_AND_SHIELD,
    size: 1.15,
    casts: true,
    head: group(
      face("skin", { brows: "black", nose: 1.5, scowl: 2 }),
      beard("black", 22, 8),
      braid,
      helmet("darkSteel", "gold"),
      horns("bone", 20),
      spike("gold", 2, [0, 0, 23], [0, 0, 35]),
    ),
    chest: group(
      torso("darkSteel", "bronze"),
      shoulderPads("team", "gold", 11.5),
      shoulderSpikes("steel", 9).paired(),
    ),
    hips: group(kilt("team", "darkLeather", 14), stud("gold", 11, 9, 3).at(10.8, 0, 5)),
    cape: cloak("team", 46, 42, "white"),
    arms: ["skin", "bronze", "leather"],
    legs: ["darkLeather", "darkSteel", "bronze"],
    right: hammer(32, 13, "steel", "glow"),
    left: roundShield(18, "gold"),
  });
  return timed(hero, 250, 0.35, 0.65);
}

export function bloodMage(): Actor {
  const vanes = repeat(3, (index) =>
    fin("gold", 4, [0, 0], [12, -3], [26 - 4 * index, 6 + 8 * index], [6, 6])
      .turn(0, 0, 90)
      .at(4 - 5 * index, 17, 24),
  );
  const hero = humanoid({
    physique: { ...SLENDER, legBone: 18, shoulderWidth: 15.5, depth: 0.85 },
    style: STAFF,
    carriage: "robed",
    size: 1.15,
    casts: true,
    head: group(
      face("gold", { eyes: "orange", jaw: 0.85, brows: "obsidian", scowl: 2 }),
      hood("obsidian"),
      crown("gold", 14).scale(1.05, 0.95, 1).at(0, 0, 3),
    ),
    chest: group(
      torso("obsidian", "black"),
      shoulderPads("team", "gold", 11),
      vanes.paired(),
      badge("orange", 8),
    ),
    hips: robe("orange", "obsidian", "gold"),
    cape: cloak("team", 56, 54, "gold"),
    arms: ["obsidian", "gold", "skin"],
    legs: ["obsidian", "obsidian", "black"],
    right: group(flame("orange", 30).at(0, 0, 10), flame("yellow", 18).at(3, 0, 9)),
    left: flame("orange", 20).at(0, 0, 8),
  });
  return timed(hero, 250, 0.55, 0.85);
}
