import { type Actor, attach, resized } from "../kit/actor.ts";
import { beast } from "../kit/beast.ts";
import { crawler } from "../kit/crawler.ts";
import { barrel, fin, glowing, horn, lathe, spike } from "../kit/curves.ts";
import { CLAWS, ONE_HANDED, STAFF } from "../kit/fighting-styles.ts";
import { leatheryWing, winged } from "../kit/flyer.ts";
import { humanoid } from "../kit/humanoid.ts";
import { vanishing } from "../kit/jointed.ts";
import { AVERAGE, BRAWNY, SLENDER } from "../kit/physique.ts";
import { group, repeat } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { timed } from "../kit/timing.ts";
import { horse, ridge, saddlecloth } from "./parts/animals.ts";
import {
  badge,
  highCollar,
  kilt,
  ribcage,
  shoulderPads,
  shoulderSpikes,
  tatters,
  torso,
  wraithTail,
} from "./parts/garb.ts";
import { crown, face, greatHelm, horns, insectHead, pointedEars, skull } from "./parts/heads.ts";
import { blade, claws, flame, orb } from "./parts/weapons.ts";

export function deathKnight(): Actor {
  const rider = humanoid({
    physique: { ...AVERAGE, shoulderWidth: 19 },
    style: { ...ONE_HANDED, attacks: [ONE_HANDED.attacks[0]] },
    carriage: "seated",
    casts: true,
    head: group(greatHelm("darkSteel", "obsidian", "glow"), crown("steel", 15)),
    chest: group(
      torso("obsidian", "darkSteel"),
      shoulderPads("team", "steel", 12),
      shoulderSpikes("bone", 15).paired(),
      badge("bone"),
    ),
    hips: kilt("obsidian", "steel"),
    cape: tatters("team", 44, 44).turn(0, 28, 0),
    arms: ["obsidian", "darkSteel", "obsidian"],
    legs: ["obsidian", "darkSteel", "darkSteel"],
    right: glowing(blade(74, 12, "ice", "obsidian")),
  });
  const steed = horse("obsidian", "glow", "glow");
  const mount = beast({
    ...steed,
    casts: true,
    body: group(steed.body, saddlecloth(27, 18, 17, "bone").at(-5, 0, 0)),
    head: steed.head && group(steed.head.monochrome("bone"), horns("darkSteel", 13).at(-2, 0, -13)),
    legs: ["obsidian", "bone", "glow"],
  });
  return timed(resized(attach(mount, "mountBody", rider, [-3, 0, 20]), 0.95), 380, 0.56, 0.41);
}

export function lich(): Actor {
  const shards = repeat(5, (index) =>
    orb("ice", 5)
      .scale(1, 1, 2)
      .at(0, 0, 34)
      .turn((index - 2) * 32, -12, 0),
  ).at(-13, 0, 26);
  const hero = humanoid({
    physique: { ...SLENDER, legBone: 19, armBone: 16, shoulderWidth: 16, depth: 0.9, arm: 2.5 },
    style: STAFF,
    carriage: "floating",
    size: 1.15,
    casts: true,
    head: group(skull("glow"), crown("gold", 13).at(0, 0, 1), lathe("purple", 6, [18, 8], [32, 0, -3])),
    chest: group(ribcage(), shoulderPads("team", "gold", 12), highCollar("purple", 22), shards),
    hips: group(wraithTail("purple", "ice"), kilt("team", "gold", 12)),
    cape: tatters("team", 56, 46),
    arms: ["bone", "purple", "bone"],
    right: flame("glow", 26).at(0, 0, 8),
    left: claws("bone", 11),
  });
  return timed(vanishing(hero), 250, 0.46, 0.54);
}

export function dreadLord(): Actor {
  const fangs = glowing(spike("white", 0.6, [10.4, 2, 4.4], [10.8, 2, 0])).paired();
  const sweptHorns = horn("bone", 2.8, [5, 6, 18], [3, 12, 29], [-10, 15, 38], [-22, 12, 36]).paired();
  const hero = humanoid({
    physique: { ...BRAWNY, legBone: 17, shoulderWidth: 20, depth: 1, arm: 4.6, leg: 5, hunch: 8 },
    style: CLAWS,
    size: 1.12,
    casts: true,
    head: group(
      face("greyFur", { eyes: "yellow", brows: "black", scowl: 2.6, jaw: 0.9 }),
      fangs,
      pointedEars("greyFur", 14),
      sweptHorns,
    ),
    chest: group(
      torso("obsidian", "greyFur"),
      shoulderPads("obsidian", "gold", 10),
      shoulderSpikes("gold", 11).paired(),
      badge("venom"),
    ),
    hips: kilt("team", "gold", 15),
    arms: ["greyFur", "obsidian", "greyFur"],
    legs: ["obsidian", "purple", "black"],
    right: claws("black", 19),
    left: claws("black", 19),
  });
  return timed(winged(hero, leatheryWing(72, "obsidian", "team"), 0.2, [-15, 0, 24]), 240, 0.55, 0.55);
}

export function cryptLord(): Actor {
  const scythe = fin("bone", 5, [-4, -4], [6, -2], [12, 20], [2, 46], [0, 20]);
  const upperBody = humanoid({
    physique: { ...BRAWNY, shoulderHeight: 20, neckHeight: 23, hunch: 22 },
    style: CLAWS,
    carriage: "seated",
    casts: true,
    head: group(
      insectHead("darkSteel", "glow"),
      horn("gold", 4, [4, 0, 15], [16, 0, 28], [14, 0, 48]),
      spike("gold", 2, [14, 0, 30], [27, 0, 40]),
    ),
    chest: group(
      torso("darkSteel", "linen"),
      shoulderPads("team", "gold", 12),
      shoulderSpikes("bone", 14).paired(),
    ),
    arms: ["darkSteel", "obsidian", "darkSteel"],
    right: scythe,
    left: scythe,
  });
  const shell = group(
    barrel(
      "darkSteel",
      7,
      [-64, 0],
      [-54, [15, 20], -3, "team"],
      [-26, [24, 30], -7],
      [-8, [22, 27], -6, "gold"],
      [-2, [18, 22], -4, "darkSteel"],
      [26, 13],
    ),
    ridge("gold", 4, -10, -50, 25, 20),
    repeat(3, (index) =>
      spike("bone", 3.4, [-14 - index * 15, 22, 14], around(0.29 + index * 0.05, 48 + index * 8, 28)),
    ).paired(),
  );
  const beetle = crawler({
    body: shell,
    height: 32,
    reach: 56,
    legs: ["darkSteel", "gold"],
    legRadius: 5,
    casts: true,
  });
  return timed(resized(attach(beetle, "body", upperBody, [18, 0, 6]), 1.1), 180, 0.46, 0.54);
}
