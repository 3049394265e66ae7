import { BIPED_AT_EASE, type BipedPose, type Build, bipedRig } from "../kit/biped.ts";
import { animatedModel } from "../kit/model.ts";
import { cycle, type Gait, idle, keyframes, running } from "../kit/motion.ts";
import { box, loft } from "../kit/primitives.ts";
import { group } from "../kit/shape.ts";
import { cape, crest, fist, legs, pauldron, segment, shield, sword } from "./gear.ts";

const BUILD: Build = {
  legBone: 15,
  armBone: 14,
  hipWidth: 8,
  shoulderWidth: 18,
  shoulderHeight: 21,
  neckHeight: 26,
};
const GAIT: Gait = { seconds: 0.66, moveSpeed: 228, planted: 0.28, lift: 13 };
const DAMAGE_POINT = 0.5;

const helmet = group(
  loft("skin", 6, [
    { z: 0, radius: 8, x: 1 },
    { z: 12, radius: 10.5 },
  ]).paint("darkSteel", ([x]) => x < 3),
  box("black", [2, 13, 2.6]).at(10, 0, 7.5),
  loft("darkSteel", 6, [
    { z: 10.5, radius: 13.5 },
    { z: 13, radius: 12, swatch: "steel" },
    { z: 20, radius: 10 },
    { z: 24, radius: 5 },
  ]),
  box("steel", [3, 3, 8]).at(11.5, 0, 4),
  crest("team", 6.5).at(0, 0, 23),
);

const cuirass = loft("steel", 6, [
  { z: 0, radius: [10, 11.5] },
  { z: 14, radius: [13.5, 16], x: 1.5 },
  { z: 26, radius: [8.5, 12] },
]).paint("team", (_, [x]) => Math.abs(x) > 0.75);

const tunic = loft("team", 6, [
  { z: -7, radius: [14, 16.5] },
  { z: 3, radius: [10.5, 12.5], swatch: "darkLeather" },
  { z: 8, radius: [10.5, 12.5] },
]);

const arm = segment("darkSteel", BUILD.armBone, 4.5, 4);
const gauntlet = segment("steel", BUILD.armBone - 3, 4, 5);

const GUARD: BipedPose = {
  ...BIPED_AT_EASE,
  hips: [0, 0, -1.5],
  chestTurn: [0, 3, -8],
  headTurn: [0, -5, 8],
  capeTurn: [0, 8, 0],
  leftHand: [14, 19, 47],
  leftGrip: [0, -16, 28],
  rightHand: [11, -25, 45],
  rightGrip: [8, 26, 0],
  leftFoot: [6, 11, 0],
  leftFootTurn: [0, 0, 10],
  rightFoot: [-6, -11, 0],
  rightFootTurn: [0, 0, -25],
};

const chop = keyframes("Attack", GUARD, [
  [
    0.32,
    {
      hips: [-5, 0, 0],
      chestTurn: [0, -14, -38],
      headTurn: [0, 8, 32],
      rightHand: [-8, -24, 84],
      rightGrip: [12, -70, 0],
      leftHand: [24, 10, 54],
      leftGrip: [0, -10, 5],
      leftFoot: [8, 11, 5],
    },
  ],
  [
    0.43,
    {
      hips: [4, 0, -1],
      chestTurn: [0, 4, -4],
      headTurn: [0, -2, 4],
      rightHand: [16, -17, 82],
      rightGrip: [8, 0, 0],
      leftFoot: [18, 11, 4],
    },
    "strike",
  ],
  [
    DAMAGE_POINT,
    {
      root: [16, 0, 0],
      rightFoot: [-14, -11, 0],
      hips: [10, 0, -7],
      chestTurn: [0, 24, 30],
      headTurn: [0, -18, -24],
      rightHand: [33, -5, 52],
      rightGrip: [0, 88, 10],
      leftHand: [4, 27, 48],
      leftGrip: [0, -10, 70],
      leftFoot: [23, 11, 0],
      capeTurn: [0, 30, 0],
    },
    "settle",
  ],
  [
    0.64,
    { chestTurn: [0, 29, 40], rightHand: [27, 3, 40], rightGrip: [0, 118, 22], capeTurn: [0, 5, 0] },
    "settle",
  ],
  [1, GUARD],
]);

const slash = keyframes("Attack - 2", GUARD, [
  [
    0.33,
    {
      hips: [-4, -2, -4],
      hipsTurn: [0, 0, -18],
      chestTurn: [0, 0, -48],
      headTurn: [0, 0, 55],
      rightHand: [-20, -26, 62],
      rightGrip: [0, 62, -150],
      leftHand: [24, 2, 54],
      leftGrip: [0, -10, -10],
      leftFoot: [10, 11, 4],
    },
  ],
  [
    DAMAGE_POINT,
    {
      root: [16, 0, 0],
      rightFoot: [-14, -11, 0],
      hips: [9, 0, -6],
      hipsTurn: [0, 0, 8],
      chestTurn: [0, 14, 20],
      headTurn: [0, -10, -22],
      rightHand: [31, -12, 57],
      rightGrip: [0, 84, 0],
      leftHand: [0, 28, 48],
      leftGrip: [0, -10, 80],
      leftFoot: [21, 12, 0],
      capeTurn: [-15, 28, 0],
    },
    "strike",
  ],
  [
    0.66,
    {
      chestTurn: [0, 16, 48],
      headTurn: [0, -10, -45],
      rightHand: [25, 16, 54],
      rightGrip: [0, 92, 70],
      leftHand: [-10, 24, 48],
      leftGrip: [0, -10, 115],
      capeTurn: [10, 12, 0],
    },
    "settle",
  ],
  [1, GUARD],
]);

/** Thrown back off his feet, he lands spread-eagled. */
const death = keyframes("Death", GUARD, [
  [
    0.16,
    {
      hips: [-6, 0, 0],
      chestTurn: [0, -24, 10],
      headTurn: [0, -25, 0],
      rightHand: [8, -36, 68],
      rightGrip: [35, 10, 0],
      leftHand: [12, 34, 60],
      leftFoot: [14, 11, 7],
    },
    "settle",
  ],
  [
    0.42,
    {
      root: [2, 0, 2],
      rootTurn: [0, -22, 0],
      hips: [-6, 0, -7],
      headTurn: [0, 12, 15],
      leftFoot: [18, 12, 10],
      capeTurn: [0, -5, 0],
    },
  ],
  [
    0.72,
    {
      root: [26, 0, 13],
      rootTurn: [0, -90, 0],
      hips: [0, 0, 0],
      chestTurn: [0, 0, 0],
      rightHand: [8, -38, 72],
      rightGrip: [50, 0, 0],
      leftHand: [6, 40, 56],
      leftGrip: [-20, 0, 10],
      leftFoot: [14, 14, 4],
      rightFoot: [8, -13, 3],
      capeTurn: [0, -10, 0],
    },
    "strike",
  ],
  [0.84, { root: [24, 0, 16], chestTurn: [0, 8, 0], leftFoot: [18, 15, 6] }, "settle"],
  [
    1.05,
    {
      root: [23, 0, 12],
      chestTurn: [0, 0, 0],
      headTurn: [0, 4, 55],
      rightHand: [-7, -42, 68],
      rightGrip: [38, 0, 90],
      leftHand: [-7, 42, 52],
      leftGrip: [-30, 0, 6],
      leftFoot: [-6, 17, 0],
      rightFoot: [-6, -15, 3],
      leftFootTurn: [0, 20, 40],
      rightFootTurn: [0, 20, -40],
    },
    "strike",
  ],
  [1.3, { headTurn: [0, 4, 70] }],
]);

export function buildFootman(): Uint8Array {
  return animatedModel({
    name: "Footman",
    rig: bipedRig(BUILD),
    size: 0.92,
    stance: GUARD,
    parts: {
      ...legs(BUILD, "darkLeather", "darkSteel", 5),
      hips: tunic,
      chest: group(cuirass, pauldron(BUILD, "team", "steel", 10).paired()),
      head: helmet,
      cape: cape("team", 38, 32),
      leftArm: arm,
      rightArm: arm,
      leftForearm: gauntlet,
      rightForearm: gauntlet,
      leftHand: shield(31, 41),
      rightHand: group(fist("leather", 8), sword(60, 9)),
    },
    motions: [
      cycle({ name: "Stand", seconds: 2.4 }, GUARD, idle),
      running(GUARD, GAIT, 7),
      chop,
      slash,
      death,
    ],
  });
}
