// What every biped does whatever its weapon, posed on the average physique.
import type { BipedControl, BipedPose } from "./biped.ts";
import { cycle, type Gait, idle, keyframes, type Motion, running, wave } from "./motion.ts";
import { ORIGIN } from "./space.ts";

export type BipedMotion = Motion<BipedControl>;

const RUN: Gait = { seconds: 0.66, moveSpeed: 228, planted: 0.28, lift: 13 };
/** Short, low steps keep the knees inside a robe. */
const SHUFFLE: Gait = { seconds: 0.6, moveSpeed: 228, planted: 0.22, lift: 6 };

export function standing(guard: BipedPose): BipedMotion {
  return cycle({ name: "Stand", seconds: 2.4 }, guard, idle);
}

export function walking(guard: BipedPose, isRobed = false): BipedMotion {
  return running(guard, isRobed ? SHUFFLE : RUN, 7);
}

export function hovering(guard: BipedPose): BipedMotion {
  return cycle({ name: "Stand", seconds: 2.4 }, guard, (phase) => ({
    ...idle(phase),
    hips: [0, 0, 3 + 3 * wave(phase)],
    hipsTurn: [3 * wave(phase + 0.2), 3 * wave(phase - 0.2), 0],
  }));
}

export function gliding(guard: BipedPose): BipedMotion {
  return cycle({ name: "Walk", seconds: 1.2 }, guard, (phase) => ({
    hips: [2, 0, 4 + 2 * wave(phase)],
    hipsTurn: [5 * wave(phase + 0.2), 20 + 3 * wave(2 * phase), 0],
    chestTurn: [-4 * wave(phase + 0.2), -5, 0],
    headTurn: [0, -12, 0],
    capeTurn: [0, 20 + 8 * wave(2 * phase), 0],
    leftHand: [-4, 3, 2 * wave(phase)],
    rightHand: [2, -2, 2 * wave(phase + 0.2)],
  }));
}

/** A rider's upper body at speed. */
export function riding(guard: BipedPose): BipedMotion {
  return cycle({ name: "Walk", seconds: 1 }, guard, (phase) => ({
    chestTurn: [0, 11 - 7 * wave(phase - 0.33), 0],
    headTurn: [0, -9, 0],
    capeTurn: [0, 25 + 10 * wave(phase + 0.1), 0],
    leftHand: [4, 0, 0],
    rightHand: [4, 0, 0],
    rightGrip: [0, 4 - 6 * wave(phase - 0.35), 0],
  }));
}

/** Gathers, then throws both arms to the sky. */
export function casting(guard: BipedPose): BipedMotion {
  return keyframes("Spell", guard, [
    [
      0.2,
      {
        hips: [-2, 0, -5],
        chestTurn: [0, 14, 0],
        headTurn: [0, 10, 0],
        leftHand: [20, 8, 52],
        rightHand: [20, -12, 54],
      },
    ],
    [
      0.42,
      {
        hips: [2, 0, 1],
        chestTurn: [0, -16, 0],
        headTurn: [0, -16, 0],
        leftHand: [8, 30, 82],
        rightHand: [8, -27, 84],
        rightGrip: [10, 4, 0],
        capeTurn: [0, 34, 0],
      },
      "settle",
    ],
    [0.75, { leftHand: [5, 33, 80], rightHand: [6, -29, 83], capeTurn: [0, 24, 0] }],
    [1.1, guard],
  ]);
}

/** Thrown back off his feet, he lands spread-eagled. */
export function falling(guard: BipedPose): BipedMotion {
  return keyframes("Death", guard, [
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
        hips: ORIGIN,
        hipsTurn: ORIGIN,
        chestTurn: ORIGIN,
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
        chestTurn: ORIGIN,
        headTurn: [0, 4, 30],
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
    [1.3, { headTurn: [0, 4, 42] }],
  ]);
}

/** Spun round by the blow, she drops to her knees and pitches forward. */
export function crumpling(guard: BipedPose): BipedMotion {
  return keyframes("Death", guard, [
    [
      0.18,
      {
        hips: [-5, 0, 1],
        chestTurn: [0, -26, 25],
        headTurn: [0, -25, 0],
        leftHand: [0, 36, 68],
        leftGrip: [-50, -10, 0],
        rightHand: [10, -14, 60],
        capeTurn: [0, 30, 0],
      },
      "settle",
    ],
    [
      0.55,
      {
        rootTurn: [0, 0, 25],
        hips: [-4, 0, -14],
        hipsTurn: ORIGIN,
        chestTurn: [0, 10, 0],
        headTurn: [0, 25, 0],
        leftHand: [6, 32, 48],
        leftGrip: [-80, 0, 0],
        leftFoot: [-13, 9, 0],
        rightFoot: [-14, -9, 0],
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
        root: [-28, -14, 12],
        rootTurn: [0, 90, 25],
        hips: ORIGIN,
        chestTurn: ORIGIN,
        headTurn: [0, -8, -50],
        leftHand: [5, 36, 74],
        leftGrip: [-20, 0, 90],
        rightHand: [5, -34, 46],
        rightGrip: [14, 0, 90],
        leftFoot: [-10, 11, 4],
        rightFoot: [-4, -15, 0],
        capeTurn: [0, 35, 0],
      },
      "strike",
    ],
    [
      1.3,
      {
        leftFoot: [2, 12, 0],
        rightFoot: [2, -16, 0],
        leftFootTurn: [0, 75, 0],
        rightFootTurn: [0, 75, 0],
        capeTurn: [8, -6, 0],
      },
    ],
  ]);
}

/** Flings up its arms and goes limp, for a body that something else brings down. */
export function slumping(guard: BipedPose): BipedMotion {
  return keyframes("Death", guard, [
    [
      0.3,
      {
        chestTurn: [0, -20, 0],
        headTurn: [0, -22, 0],
        rightHand: [0, -36, 74],
        rightGrip: [25, 0, 0],
        leftHand: [0, 36, 70],
      },
      "settle",
    ],
    [
      0.7,
      {
        chestTurn: [0, 22, 0],
        headTurn: [0, 20, 0],
        rightHand: [18, -24, 50],
        rightGrip: [10, 50, 0],
        leftHand: [16, 22, 48],
      },
    ],
    [
      1.3,
      {
        chestTurn: [0, -22, 72],
        headTurn: [0, 0, 30],
        capeTurn: [0, -8, 0],
        leftHand: [-30, -6, 60],
        leftGrip: [0, 0, 90],
        rightHand: [26, -8, 66],
        rightGrip: [0, 70, 0],
      },
    ],
  ]);
}
