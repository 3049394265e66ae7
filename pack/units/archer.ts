import { BIPED_AT_EASE, type BipedPose, type Build, bipedRig } from "../kit/biped.ts";
import { animatedModel, stillModel } from "../kit/model.ts";
import { cycle, type Gait, idle, keyframes, running } from "../kit/motion.ts";
import { beam, box, loft, post } from "../kit/primitives.ts";
import { group } from "../kit/shape.ts";
import type { Vector } from "../kit/space.ts";
import { arrow, cape, fist, legs, segment } from "./gear.ts";

const BUILD: Build = {
  legBone: 17,
  armBone: 14,
  hipWidth: 6,
  shoulderWidth: 13,
  shoulderHeight: 19,
  neckHeight: 24,
};
const GAIT: Gait = { seconds: 0.6, moveSpeed: 315, planted: 0.25, lift: 17 };
const DAMAGE_POINT = 0.72;
const NOCKED: Vector = [1, 1, 1];
const LOOSED: Vector = [0.02, 0.02, 0.02];

// No metal, and a pointed hood: from above she must not be taken for a footman.
const hoodedHead = group(
  loft("skin", 5, [
    { z: 0, radius: 4.5, x: 5 },
    { z: 6, radius: 7, x: 4 },
    { z: 13, radius: 7, x: 4 },
  ]),
  box("black", [1, 2.2, 3]).at(11, 2.8, 6.5).paired(),
  box("hair", [6, 15, 4], 0.8).at(9, 0, 11.5),
  beam("hair", [4, 7, 9], [10, 8, -12], 2.8, 1.4, 3).paired(),
  loft("team", 6, [
    { z: -1, radius: [7, 9], x: -3 },
    { z: 10, radius: [9.5, 11], x: -2.5 },
    { z: 16, radius: [11.5, 9], x: 1 },
    { z: 23, radius: [6, 5], x: -5 },
    { z: 27, radius: 0, x: -22 },
  ]),
);

const quiver = group(post("leather", 5, 30, 3.2, 4.6), post("linen", 3, 11, 2, 3.2).at(0, 0, 30))
  .turn(28, -8, 0)
  .at(-16, 7, 0);

const jerkin = group(
  loft("leather", 6, [
    { z: 0, radius: [6.5, 7.5] },
    { z: 12, radius: [9, 10.5], x: 1 },
    { z: 20, radius: [6, 9] },
  ]),
  loft("linen", 6, [
    { z: 14, radius: [11, 17], x: -1 },
    { z: 16, radius: [10.5, 16.5], x: -1, swatch: "team" },
    { z: 25, radius: [5, 8] },
  ]),
  quiver,
);

const skirt = loft("moss", 6, [
  { z: -8, radius: [11, 13] },
  { z: 4, radius: [7, 8.5], swatch: "gold" },
  { z: 7, radius: [7, 8.5] },
]);

const bowLimb = group(
  beam("straw", [2, 0, 0], [0, 0, 20], 2.4, 2.6),
  beam("straw", [0, 0, 19], [-11, 0, 35], 2.6, 1.6),
  beam("linen", [-11, 0, 34], [-7, 0, 44], 1.8, 0),
);
const bow = group(bowLimb, bowLimb.turn(180, 0, 0), beam("linen", [-11, 0, -35], [-11, 0, 35], 0.4, 0.4, 3));

const arm = segment("skin", BUILD.armBone, 3.2, 2.8);
const bracer = segment("darkLeather", BUILD.armBone - 2, 2.8, 3.4);

const READY: BipedPose = {
  ...BIPED_AT_EASE,
  hips: [0, 0, -1],
  hipsTurn: [0, 0, -12],
  headTurn: [0, -4, 12],
  capeTurn: [0, 10, 0],
  leftHand: [20, 15, 49],
  leftGrip: [-42, 20, 0],
  rightHand: [3, -19, 44],
  rightGrip: [0, 35, 10],
  ammunition: LOOSED,
  leftFoot: [7, 8, 0],
  rightFoot: [-6, -9, 0],
  rightFootTurn: [0, 0, -35],
};

/** Takes an arrow from the quiver, nocks it, draws side-on, and lets go. */
const shoot = keyframes("Attack", READY, [
  [
    0.16,
    {
      rightHand: [-10, -14, 78],
      rightGrip: [0, 100, 40],
      chestTurn: [0, -3, -15],
      headTurn: [0, 0, 25],
      leftHand: [24, 9, 56],
    },
  ],
  [0.19, { ammunition: NOCKED }],
  [
    0.36,
    {
      hipsTurn: [0, 0, -30],
      chestTurn: [0, 2, -15],
      headTurn: [0, 0, 45],
      rightHand: [16, -4, 65],
      rightGrip: [0, -4, 4],
      leftHand: [31, 2, 64],
      leftGrip: [24, -4, 0],
      leftFoot: [12, 6, 0],
      rightFoot: [-11, -8, 0],
    },
  ],
  [
    0.6,
    {
      hips: [-3, 0, -3],
      chestTurn: [8, -4, -42],
      headTurn: [-6, -8, 70],
      rightHand: [-6, -9, 68],
      rightGrip: [0, -10, 14],
      leftHand: [38, 2, 74],
      leftGrip: [24, -12, 0],
    },
  ],
  [DAMAGE_POINT - 0.01, { rightHand: [-9, -9, 68] }],
  [DAMAGE_POINT, { ammunition: LOOSED }],
  [
    0.8,
    { rightHand: [-24, -12, 68], leftHand: [40, 3, 71], leftGrip: [24, 8, 0], capeTurn: [0, 24, 0] },
    "settle",
  ],
  [1, READY],
]);

/** Spun round by the blow, she drops to her knees and pitches forward. */
const death = keyframes("Death", READY, [
  [
    0.18,
    {
      hips: [-5, 0, 1],
      chestTurn: [0, -26, 25],
      headTurn: [0, -25, 0],
      leftHand: [0, 32, 70],
      leftGrip: [-50, -10, 0],
      rightHand: [8, -5, 62],
      capeTurn: [0, 30, 0],
    },
    "settle",
  ],
  [
    0.55,
    {
      rootTurn: [0, 0, 25],
      hips: [-4, 0, -17],
      hipsTurn: [0, 0, 0],
      chestTurn: [0, 10, 0],
      headTurn: [0, 25, 0],
      leftHand: [6, 28, 50],
      leftGrip: [-80, 0, 0],
      leftFoot: [-14, 7, 0],
      rightFoot: [-16, -7, 0],
      leftFootTurn: [0, 50, 0],
      rightFootTurn: [0, 50, 0],
      capeTurn: [0, 10, 0],
    },
    "strike",
  ],
  [0.7, { chestTurn: [0, 22, 0] }],
  [
    1,
    {
      root: [-32, -14, 9],
      rootTurn: [0, 90, 25],
      hips: [0, 0, 0],
      chestTurn: [0, 0, 0],
      headTurn: [0, -8, -50],
      leftHand: [5, 30, 76],
      leftGrip: [-20, 0, 90],
      rightHand: [5, -26, 46],
      leftFoot: [-10, 9, 4],
      rightFoot: [-4, -13, 0],
      capeTurn: [0, 35, 0],
    },
    "strike",
  ],
  [
    1.3,
    {
      leftFoot: [2, 10, 0],
      rightFoot: [2, -14, 0],
      leftFootTurn: [0, 75, 0],
      rightFootTurn: [0, 75, 0],
      capeTurn: [8, -6, 0],
    },
  ],
]);

export function buildArcher(): Uint8Array {
  return animatedModel({
    name: "Archer",
    rig: bipedRig(BUILD),
    size: 0.92,
    stance: { ...READY, ammunition: NOCKED },
    parts: {
      ...legs(BUILD, "darkLeather", "leather", 3.8),
      hips: skirt,
      chest: jerkin,
      head: hoodedHead,
      cape: cape("team", 44, 34).at(-2, 0, 0),
      leftArm: arm,
      rightArm: arm,
      leftForearm: bracer,
      rightForearm: bracer,
      leftHand: group(fist("skin", 6), bow),
      rightHand: fist("skin", 6),
      ammunition: arrow(56, 1.8),
    },
    motions: [cycle({ name: "Stand", seconds: 2.8 }, READY, idle), running(READY, GAIT, 9), shoot, death],
  });
}

/** Stouter than the one on her string, to be seen in flight. */
export function buildArrow(): Uint8Array {
  return stillModel("Arrow", arrow(60, 2.4).at(-40, 0, 0));
}
