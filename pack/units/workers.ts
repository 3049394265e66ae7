import { type Actor, withProp } from "../kit/actor.ts";
import type { BipedPose } from "../kit/biped.ts";
import { type BipedMotion, standing, walking } from "../kit/biped-motions.ts";
import { ball, fin, glowing, horn, lathe, spike, star, stud } from "../kit/curves.ts";
import { type BipedKeys, CLAWS, ONE_HANDED, STAFF, SWORD_AND_SHIELD } from "../kit/fighting-styles.ts";
import { type HumanoidRecipe, humanoid } from "../kit/humanoid.ts";
import { GONE, jointed } from "../kit/jointed.ts";
import { cycle, keyframes, wave } from "../kit/motion.ts";
import { AVERAGE, BRAWNY, LANKY, SLENDER } from "../kit/physique.ts";
import { box, gem, post } from "../kit/primitives.ts";
import { group, repeat } from "../kit/shape.ts";
import { around } from "../kit/space.ts";
import { timed } from "../kit/timing.ts";
import { kilt, loincloth, mantle, robe, sash, shoulderPads, tatters, torso } from "./parts/garb.ts";
import {
  beard,
  brimmedHat,
  face,
  hair,
  helmet,
  hood,
  orcFace,
  pointedEars,
  shiningEyes,
} from "./parts/heads.ts";
import { axe, blade, claws, pickaxe, roundShield } from "./parts/weapons.ts";

const GOLD_SACK = group(
  lathe("straw", 6, [-13, 8], [-4, 14], [7, 12.5], [11, 13.5, 0, "yellow"]),
  glowing(
    repeat(4, (_, share) =>
      gem("gold", 4, 5, 6)
        .turn(30, 20, 0)
        .at(...around(share, 6, 13)),
    ),
  ),
)
  .turn(-10, -12, 0)
  .at(-23, 5, 23);

const LOG = post("bark", 5, 58, 5)
  .paint("straw", (_, [, , z]) => Math.abs(z) > 0.9)
  .at(0, 0, -29)
  .turn(90, 0, 0);
const LOGS = group(LOG, LOG.at(-9, 4, -5), LOG.at(-8, -4, 5))
  .turn(12, 0, 8)
  .at(-15, 0, 27);

function carrying(guard: BipedPose, load: "Gold" | "Lumber"): BipedMotion[] {
  const laden: BipedPose = { ...guard, chestTurn: [0, 12, 0], headTurn: [0, -12, 0], leftHand: [2, 21, 68] };
  return [standing(laden), walking(laden)].map((motion) => ({ ...motion, name: `${motion.name} ${load}` }));
}

function hammering(guard: BipedPose): BipedMotion {
  const struck: BipedPose = {
    ...guard,
    hips: [2, 0, -6],
    chestTurn: [0, 24, 14],
    headTurn: [0, -4, -14],
    rightHand: [28, -12, 46],
    rightGrip: [0, 86, 8],
    leftHand: [22, 16, 42],
  };
  const swing = keyframes("Stand Work", struck, [
    [
      0.45,
      {
        hips: [-1, 0, -3],
        chestTurn: [0, 4, -18],
        headTurn: [0, 10, 18],
        rightHand: [6, -24, 76],
        rightGrip: [8, -30, 0],
      },
    ],
    [0.62, struck, "strike"],
    [0.72, struck],
  ]);
  return { ...swing, loops: true };
}

function chopping(guard: BipedPose, stroke: BipedKeys): BipedMotion {
  return keyframes("Attack Lumber", guard, [...stroke, [1, guard]]);
}

/** One who builds, mines and fells with the tool in his hand. */
function labourer(recipe: HumanoidRecipe): Actor {
  const { guard, attacks } = recipe.style;
  const moreMotions = [
    hammering(guard),
    chopping(guard, attacks[1]),
    ...carrying(guard, "Gold"),
    ...carrying(guard, "Lumber"),
  ];
  return withLogs(withProp(humanoid({ ...recipe, moreMotions }), "chest", "gold", GOLD_SACK, /Gold/));
}

function withLogs(worker: Actor): Actor {
  return withProp(worker, "chest", "lumber", LOGS, /(Stand|Walk) Lumber/);
}

const VILLAGER = {
  physique: { ...AVERAGE, legBone: 13, shoulderWidth: 16.5, hunch: 6 },
  size: 0.86,
  legs: ["leather", "darkLeather", "darkLeather"],
} as const;

export function peasant(): Actor {
  const worker = labourer({
    ...VILLAGER,
    style: ONE_HANDED,
    head: group(
      face("skin", { scowl: -0.4, nose: 1.3, brows: "fur" }),
      hair("fur"),
      brimmedHat("straw", "team", 16, 9),
    ),
    chest: group(
      torso("team"),
      box("leather", [3, 14, 20], 0.8).turn(0, 10, 0).at(10.5, 0, -1),
      shoulderPads("team", "team", 8),
    ),
    hips: kilt("team", "leather"),
    arms: ["linen", "skin", "skin"],
    right: pickaxe(36),
  });
  return timed(worker, 150, 0.433, 0.567);
}

export function militia(): Actor {
  const levy = humanoid({
    ...VILLAGER,
    style: SWORD_AND_SHIELD,
    head: group(
      face("skin", { nose: 1.3, brows: "fur" }),
      beard("fur", 3),
      helmet("steel"),
      lathe("darkSteel", 6, [14.5, 16], [18, 9]),
    ),
    chest: group(torso("leather", "team"), shoulderPads("team", "darkLeather", 8)),
    hips: kilt("team"),
    arms: ["linen", "leather", "skin"],
    right: axe(40, 17),
    left: roundShield(14, "wood"),
  });
  return timed(levy, 150, 0.39, 0.44);
}

export function peon(): Actor {
  const bandanna = group(
    lathe("team", 6, [14.8, 10.3], [21.5, 6.5]),
    spike("team", 2, [-9, 0, 17], [-20, 5, 10]).paired(),
  );
  const worker = labourer({
    physique: { ...BRAWNY, legBone: 12, shoulderWidth: 19.5, arm: 4.8, hunch: 24 },
    style: ONE_HANDED,
    size: 0.84,
    head: group(orcFace({ scowl: -0.5 }), bandanna),
    chest: group(torso("orcSkin"), sash("team"), box("team", [4, 20, 17], 0.8).at(-11, 0, 7)),
    hips: kilt("team", "leather", 10),
    arms: ["orcSkin", "orcSkin", "orcSkin"],
    legs: ["leather", "orcSkin", "darkLeather"],
    right: axe(34, 15, "steel"),
  });
  return timed(worker, 180, 0.5, 0.5);
}

/** Sways with arms outstretched, to summon a building or draw gold from a mine. */
function chanting(name: string): BipedMotion {
  const raised: BipedPose = {
    ...STAFF.guard,
    chestTurn: [0, -4, 0],
    headTurn: [0, -14, 0],
    leftHand: [20, 22, 68],
    rightHand: [20, -22, 68],
  };
  return cycle({ name, seconds: 1.6 }, raised, (phase) => ({
    hips: [0, 0, -1 + wave(phase)],
    chestTurn: [0, -12 * wave(phase), 0],
    leftHand: [-5 * wave(phase), 3 * wave(phase), 12 * wave(phase)],
    rightHand: [-5 * wave(phase), -3 * wave(phase), 12 * wave(phase)],
  }));
}

export function acolyte(): Actor {
  const cultist = humanoid({
    physique: { ...SLENDER, legBone: 14, shoulderWidth: 15, depth: 0.85, hunch: 16 },
    style: { ...STAFF, guard: ONE_HANDED.guard, attacks: [ONE_HANDED.attacks[0]] },
    carriage: "robed",
    size: 0.88,
    head: group(
      face("deadSkin", { eyes: "venom", jaw: 0.85, brows: "black" }),
      hood("team"),
      box("obsidian", [6, 13, 8], 1.1).at(8.5, 0, -0.5),
    ),
    chest: group(torso("obsidian"), mantle("team", "bone")),
    hips: robe("obsidian", "purple", "bone"),
    arms: ["obsidian", "purple", "deadSkin"],
    legs: ["obsidian", "obsidian", "black"],
    right: blade(26, 6, "blade", "bone"),
    moreMotions: [chanting("Stand Work"), chanting("Stand Work Gold")],
  });
  return timed(cultist, 150, 0.4, 0.5);
}

/** Crouched over a corpse, tearing at it. */
function feeding(): BipedMotion {
  const crouched: BipedPose = {
    ...CLAWS.guard,
    hips: [0, 0, -10],
    chestTurn: [0, 14, 0],
    headTurn: [0, 16, 0],
    leftHand: [14, 12, 50],
    rightHand: [14, -12, 50],
  };
  return cycle({ name: "Stand Channel", seconds: 0.9 }, crouched, (phase) => ({
    chestTurn: [0, 9 * wave(phase), 0],
    headTurn: [0, 14 * wave(phase), 16 * wave(2 * phase)],
    leftHand: [6 * wave(phase), 0, -5 * wave(phase)],
    rightHand: [-6 * wave(phase), 0, 5 * wave(phase)],
  }));
}

export function ghoul(): Actor {
  const fangs = repeat(4, (index) =>
    spike("white", 0.9, [11.6, index * 2.8 - 4.2, 0], [12, index * 2.8 - 4.2, 5.5]),
  );
  const spine = repeat(4, (index) => spike("bone", 2.2, [-11, 0, 5 + index * 6], [-25, 0, 9 + index * 7]));
  const creature = humanoid({
    physique: { ...LANKY, legBone: 14, shoulderWidth: 17, depth: 0.85, hunch: 50 },
    style: CLAWS,
    size: 0.9,
    head: group(
      face("deadSkin", { eyes: "yellow", jaw: 1.2, nose: 0, scowl: 2.5, brows: "black" }),
      stud("crimson", 14, 8).at(10.4, 0, 3.5),
      fangs,
      pointedEars("deadSkin", 11),
    ),
    chest: group(torso("deadSkin"), mantle("team"), spine),
    hips: loincloth("team", "purple"),
    cape: tatters("team", 22, 26).turn(0, -12, 0),
    arms: ["deadSkin", "flesh", "deadSkin"],
    legs: ["deadSkin", "bone", "deadSkin"],
    right: claws("bone", 20),
    left: claws("bone", 20),
    moreMotions: [feeding(), chopping(CLAWS.guard, CLAWS.attacks[0]), ...carrying(CLAWS.guard, "Lumber")],
  });
  return timed(withLogs(creature), 220, 0.39, 0.44);
}

/** A seed of light, with leaves that circle it. */
export function wisp(): Actor {
  const core = group(
    glowing(
      group(
        ball("glow", 13, 6),
        horn("glow", 5, [-2, 0, 7], [-7, 0, 17], [-3, 0, 28]),
        horn("ice", 5, [-3, 0, -7], [-11, 0, -17], [-24, 0, -20]),
      ),
    ),
    shiningEyes("navy", 1.1).toned(-1.5).scale(1, 1.2, 1.6).at(0.4, 0, -17),
  );
  const leaf = fin("team", 4, [0, 0], [9, 8], [26, 3], [10, -6]).turn(70, -10, 60).at(15, -6, -7);
  const spark = glowing(star("white", 4, 5, 1.8).turn(50, 0, 0));
  const spirit = jointed(
    {
      core: { shape: core, at: [0, 0, 50] },
      leaves: { shape: repeat(5, (_, share) => leaf.turn(0, 0, 360 * share)), parent: "core" },
      sparks: {
        shape: repeat(3, (index, share) => spark.at(...around(share, 24, 4 + 7 * index))),
        parent: "core",
      },
    },
    (rest) => {
      const drifting = (name: string, seconds: number, lean: number, orbit: number) =>
        cycle({ name, seconds }, rest, (phase) => ({
          core: [0, lean, 0],
          coreShift: around(phase, orbit, 4 * wave(phase)),
          coreSize: [0.06 * wave(2 * phase), 0, 0],
          leaves: [0, 0, 360 * phase],
          sparks: [0, 0, -360 * phase],
        }));
      return [
        drifting("Stand", 3, 0, 0),
        drifting("Walk", 1.5, 18, 0),
        drifting("Stand Work", 1.5, 0, 8),
        drifting("Stand Lumber", 2.4, 0, 30),
        keyframes("Death", rest, [
          [0.25, { coreSize: [1.5, 0, 0], leaves: [0, 0, 60] }, "settle"],
          [0.9, { coreSize: GONE, coreShift: [0, 0, 30], leaves: [0, 0, 200] }],
        ]),
      ];
    },
    { bone: "core", center: [0, 0, 3], radius: 29 },
  );
  return timed(spirit, 200);
}
