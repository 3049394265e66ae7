import type { Build } from "../kit/biped.ts";
import { animatedModel } from "../kit/model.ts";
import { cycle, keyframes, wave } from "../kit/motion.ts";
import { box, loft, plate } from "../kit/primitives.ts";
import { RIDER_AT_EASE, type RiderPose, riderRig } from "../kit/rider.ts";
import { group } from "../kit/shape.ts";
import { cape, crest, fist, pauldron, segment, shield } from "./gear.ts";
import { GALLOP, gallop, HORSE, WARHORSE_PARTS } from "./horse.ts";

const BUILD: Build = {
  legBone: 16,
  armBone: 14,
  hipWidth: 9,
  shoulderWidth: 17,
  shoulderHeight: 20,
  neckHeight: 25,
};
const DAMAGE_POINT = 0.66;

const greatHelm = group(
  loft("steel", 6, [
    { z: 0, radius: 9, x: 1 },
    { z: 16, radius: 10.5, swatch: "gold" },
    { z: 22, radius: 5 },
  ]),
  box("black", [8, 15, 3]).at(7.2, 0, 9),
  crest("team", 5).scale(0.8).at(-1, 0, 23),
);

const cuirass = loft("steel", 6, [
  { z: -10, radius: [10, 12] },
  { z: 14, radius: [12.5, 15], x: 1.5 },
  { z: 25, radius: [8, 11] },
]);

const lance = group(
  loft("darkWood", 4, [
    { z: -24, radius: 1.8 },
    { z: 5, radius: 1.8, swatch: "gold" },
    { z: 6, radius: 6 },
    { z: 16, radius: 3.2, swatch: "wood" },
    { z: 84, radius: 1.8, swatch: "blade" },
    { z: 104, radius: 0 },
  ]),
  plate("team", 1.5, [
    [0, 62],
    [0, 84],
    [-30, 70],
  ]).turn(0, 0, 45),
);

const arm = segment("darkSteel", BUILD.armBone, 4.5, 4);
const forearm = segment("steel", BUILD.armBone - 2, 4, 4.8);
const thigh = segment("darkSteel", BUILD.legBone, 5.5, 5);
const greave = segment("steel", BUILD.legBone + 4, 4.6, 4.6);

const MOUNTED: RiderPose = {
  ...RIDER_AT_EASE,
  neckTurn: [0, 32, 0],
  muzzleTurn: [0, 8, 0],
  tailTurn: [0, 22, 0],
  capeTurn: [0, 22, 0],
  leftHand: [9, 25, 48],
  leftGrip: [0, -18, 62],
  rightHand: [10, -25, 48],
  rightGrip: [4, 16, 0],
  leftFoot: [5, 23, 8],
  rightFoot: [5, -23, 8],
};

const stand = cycle({ name: "Stand", seconds: 3 }, MOUNTED, (phase) => ({
  body: [0, 0, 0.7 * wave(phase)],
  neckTurn: [0, 6 * wave(phase + 0.2), 7 * wave(phase)],
  muzzleTurn: [0, 5 * wave(2 * phase), 0],
  tailTurn: [18 * wave(2 * phase), 0, 0],
  rightFore: [0, 0, 9 * Math.max(0, wave(phase)) ** 4],
  headTurn: [0, 0, -12 * wave(phase + 0.1)],
  rightGrip: [0, 2 * wave(phase), 0],
}));

const walk = cycle({ name: "Walk", ...GALLOP }, MOUNTED, (phase) => ({
  ...gallop(phase),
  hips: [0, 0, 1.5 + 1.5 * wave(phase - 0.75)],
  chestTurn: [0, 13 - 8 * wave(phase - 0.33), 0],
  headTurn: [0, -9, 0],
  capeTurn: [0, 25 + 10 * wave(phase + 0.1), 0],
  rightGrip: [0, 4 - 6 * wave(phase - 0.35), 0],
}));

/** The horse rears, and the lance comes down with its whole weight. */
const attack = keyframes("Attack", MOUNTED, [
  [
    0.42,
    {
      body: [-10, 0, 9],
      bodyTurn: [0, -27, 0],
      neckTurn: [0, 26, 0],
      muzzleTurn: [0, 25, 0],
      tailTurn: [0, 50, 0],
      leftFore: [10, 0, 40],
      rightFore: [2, 0, 32],
      chestTurn: [0, 14, -32],
      headTurn: [0, 8, 30],
      rightHand: [-12, -27, 66],
      rightGrip: [0, 105, 6],
    },
  ],
  [0.5, { leftFore: [4, 0, 33], rightFore: [12, 0, 41] }],
  [
    DAMAGE_POINT,
    {
      body: [12, 0, -5],
      bodyTurn: [0, 5, 0],
      neckTurn: [0, 55, 14],
      muzzleTurn: [0, -12, 0],
      leftFore: [20, 0, 0],
      rightFore: [14, 0, 0],
      chestTurn: [0, 20, 24],
      headTurn: [0, -16, -22],
      rightHand: [26, -18, 50],
      rightGrip: [0, 100, 8],
    },
    "strike",
  ],
  [0.78, { body: [14, 0, -7], rightHand: [30, -17, 48], tailTurn: [0, 70, 0] }, "settle"],
  [1.1, MOUNTED],
]);

/** Rears, buckles, and rolls onto its side with the rider beneath the saddle. */
const death = keyframes("Death", MOUNTED, [
  [
    0.35,
    {
      body: [-12, 0, 12],
      bodyTurn: [0, -36, 0],
      neckTurn: [0, 12, -20],
      muzzleTurn: [0, -10, 0],
      leftFore: [8, 0, 52],
      rightFore: [0, 0, 42],
      chestTurn: [0, -14, 0],
      headTurn: [0, -20, 0],
      rightHand: [0, -34, 72],
      rightGrip: [25, 0, 0],
      leftHand: [0, 36, 62],
    },
    "settle",
  ],
  [
    0.75,
    {
      mountTurn: [14, 0, 0],
      body: [0, 0, -17],
      bodyTurn: [0, 10, 0],
      neckTurn: [0, 55, 0],
      leftFore: [4, 0, 3],
      rightFore: [-6, 0, 3],
      chestTurn: [0, 25, 0],
      headTurn: [0, 20, 0],
      rightGrip: [10, 50, 0],
    },
    "strike",
  ],
  [
    1.1,
    {
      mount: [0, 52, 18],
      mountTurn: [90, 0, 0],
      body: [0, 0, 0],
      bodyTurn: [0, 0, 0],
      leftFore: [14, 4, 10],
      rightFore: [4, 0, 4],
      leftHind: [-10, 4, 8],
      chestTurn: [-8, -10, 40],
      rightHand: [22, -12, 56],
      rightGrip: [0, 80, 0],
      leftHand: [6, 20, 50],
      rightFoot: [10, -12, 10],
    },
    "strike",
  ],
  [1.22, { mount: [0, 50, 21], mountTurn: [96, 0, 0] }, "settle"],
  [
    1.5,
    {
      mount: [0, 50, 16],
      mountTurn: [88, 0, 0],
      neckTurn: [14, 48, 0],
      muzzleTurn: [0, -25, 0],
      tailTurn: [-20, 60, 0],
      leftFore: [16, -18, 6],
      rightFore: [-2, -2, 6],
      leftHind: [-16, -18, 5],
      rightHind: [2, -2, 4],
      chestTurn: [0, -25, 75],
      headTurn: [0, 0, 40],
      capeTurn: [0, -8, 0],
      leftHand: [-30, -8, 62],
      leftGrip: [0, 0, 90],
      rightHand: [24, -12, 68],
    },
  ],
]);

export function buildKnight(): Uint8Array {
  return animatedModel({
    name: "Knight",
    rig: riderRig(BUILD, HORSE),
    size: 0.77,
    stance: MOUNTED,
    parts: {
      ...WARHORSE_PARTS,
      chest: group(cuirass, pauldron(BUILD, "team", "gold", 9.5).paired()),
      head: greatHelm,
      cape: cape("team", 32, 32),
      leftArm: arm,
      rightArm: arm,
      leftForearm: forearm,
      rightForearm: forearm,
      leftHand: shield(28, 38),
      rightHand: group(fist("darkSteel", 8), lance),
      leftThigh: thigh,
      rightThigh: thigh,
      leftShin: greave,
      rightShin: greave,
    },
    motions: [stand, walk, attack, death],
  });
}
