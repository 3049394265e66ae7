// What a biped does now and then: idling, bracing itself, and the gestures that particular spells ask for.
import type { BipedPose } from "./biped.ts";
import type { BipedMotion } from "./biped-motions.ts";
import { cycle, interlude, keyframes, wave } from "./motion.ts";
import { add } from "./space.ts";
import { BLOW } from "./timing.ts";

export function lookingAbout(stand: BipedMotion): BipedMotion {
  return interlude("Stand - 2", 3, stand, [
    [0.6, { chestTurn: [0, 0, 16], headTurn: [0, -8, 52] }],
    [1.3, {}],
    [2, { chestTurn: [0, 2, -26], headTurn: [0, -4, -46] }],
    [2.7, {}],
    [3.3, stand.poseAt(0)],
  ]);
}

/** Shakes the right hand, and whatever it holds, at the sky. */
export function brandishing(stand: BipedMotion): BipedMotion {
  return interlude("Stand - 3", 6, stand, [
    [
      0.5,
      { chestTurn: [0, -10, 6], headTurn: [0, -18, -14], rightHand: [13, -25, 80], rightGrip: [8, 8, 0] },
    ],
    [0.8, { chestTurn: [0, -2, 6], rightHand: [15, -25, 68] }],
    [1.05, { chestTurn: [0, -14, 6], rightHand: [10, -25, 84] }, "settle"],
    [1.6, {}],
    [2.3, stand.poseAt(0)],
  ]);
}

/** Between blows: low, weapon forward, and light on the feet. */
export function ready(guard: BipedPose): BipedMotion {
  const braced: BipedPose = {
    ...guard,
    hips: add(guard.hips, [1, 0, -3]),
    chestTurn: add(guard.chestTurn, [0, 7, 0]),
    headTurn: add(guard.headTurn, [0, -7, 0]),
    leftHand: add(guard.leftHand, [4, -1, 4]),
    rightHand: add(guard.rightHand, [3, 0, 4]),
    rightGrip: add(guard.rightGrip, [0, 8, 0]),
  };
  return cycle({ name: "Stand Ready", seconds: 1 }, braced, (phase) => ({
    hips: [0, 0, 1.2 * wave(phase)],
    rightHand: [0, 0, 1.5 * wave(phase - 0.15)],
  }));
}

export function channelling(guard: BipedPose): BipedMotion {
  const raised: BipedPose = {
    ...guard,
    chestTurn: [0, -10, 0],
    headTurn: [0, -14, 0],
    capeTurn: [0, 28, 0],
    leftHand: [13, 27, 76],
    rightHand: [13, -27, 76],
    rightGrip: [10, 8, 0],
  };
  return cycle({ name: "Spell Channel", seconds: 1.4 }, raised, (phase) => ({
    chestTurn: [0, -5 * wave(phase), 0],
    capeTurn: [0, 8 * wave(2 * phase), 0],
    leftHand: [5 * wave(phase + 0.25), 0, 6 * wave(phase)],
    rightHand: [5 * wave(phase + 0.25), 0, 6 * wave(phase)],
  }));
}

/** Leaps, and brings both hands down at `BLOW`. */
export function slamming(name: string, guard: BipedPose): BipedMotion {
  const crouched: Partial<BipedPose> = { hips: [-2, 0, -8], chestTurn: [0, 14, 0] };
  return keyframes(name, guard, [
    [0.12, crouched],
    [
      0.36,
      {
        root: [4, 0, 20],
        hips: [0, 0, 0],
        chestTurn: [0, -20, 0],
        headTurn: [0, 8, 0],
        leftHand: [-2, 14, 86],
        rightHand: [-2, -12, 86],
        rightGrip: [8, -60, 0],
        leftFoot: [6, 11, 9],
        rightFoot: [-10, -11, 6],
      },
      "settle",
    ],
    [
      BLOW,
      {
        root: [10, 0, 0],
        hips: [5, 0, -11],
        chestTurn: [0, 34, 0],
        headTurn: [0, -26, 0],
        capeTurn: [0, 40, 0],
        leftHand: [31, 12, 48],
        rightHand: [33, -8, 48],
        rightGrip: [0, 96, 4],
        leftFoot: [13, 14, 0],
        rightFoot: [-11, -14, 0],
      },
      "strike",
    ],
    [0.7, { capeTurn: [0, 0, 0] }],
    [1, guard],
  ]);
}

/** Flings a spell from the right hand. */
export function flinging(guard: BipedPose): BipedMotion {
  return keyframes("Spell Throw", guard, [
    [
      0.24,
      {
        hips: [-6, 0, -1],
        chestTurn: [0, -14, -44],
        headTurn: [0, 8, 42],
        leftHand: [25, 10, 64],
        rightHand: [-20, -24, 76],
        rightGrip: [8, -40, 0],
      },
    ],
    [
      0.4,
      {
        hips: [8, 0, -4],
        chestTurn: [0, 16, 28],
        headTurn: [0, -14, -26],
        capeTurn: [0, 28, 0],
        leftHand: [-4, 28, 50],
        rightHand: [33, -12, 64],
        rightGrip: [0, 66, 6],
        leftFoot: [17, 11, 0],
      },
      "strike",
    ],
    [0.6, { rightHand: [30, -8, 56] }, "settle"],
    [1, guard],
  ]);
}
