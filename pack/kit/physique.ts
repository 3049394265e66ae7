import { type BipedPose, type Build, hipHeight, WAIST_HEIGHT } from "./biped.ts";
import { add, type Vector } from "./space.ts";

/** A body type. Clothes and poses are drawn for `AVERAGE`, and stretched to fit the others. */
export interface Physique extends Build {
  /** The trunk from front to back, against the average. */
  readonly depth: number;
  /** Half the thickness of a limb. */
  readonly arm: number;
  readonly leg: number;
  /** Degrees of stoop. */
  readonly hunch: number;
}

export const AVERAGE: Physique = {
  legBone: 15,
  armBone: 14,
  hipWidth: 8,
  shoulderWidth: 18,
  shoulderHeight: 21,
  neckHeight: 26,
  depth: 1,
  arm: 4.2,
  leg: 5,
  hunch: 0,
};
export const SLENDER: Physique = {
  legBone: 17,
  armBone: 14,
  hipWidth: 6.2,
  shoulderWidth: 13.5,
  shoulderHeight: 19,
  neckHeight: 24,
  depth: 0.75,
  arm: 3,
  leg: 3.8,
  hunch: 0,
};
export const STOCKY: Physique = {
  legBone: 9.5,
  armBone: 13,
  hipWidth: 9,
  shoulderWidth: 20,
  shoulderHeight: 18,
  neckHeight: 21,
  depth: 1.1,
  arm: 4.8,
  leg: 5.6,
  hunch: 0,
};
export const BRAWNY: Physique = {
  legBone: 14,
  armBone: 16,
  hipWidth: 9,
  shoulderWidth: 22,
  shoulderHeight: 23,
  neckHeight: 26,
  depth: 1.12,
  arm: 5.6,
  leg: 5.8,
  hunch: 16,
};
export const LANKY: Physique = {
  legBone: 18,
  armBone: 18,
  hipWidth: 6.5,
  shoulderWidth: 15,
  shoulderHeight: 23,
  neckHeight: 28,
  depth: 0.78,
  arm: 3.3,
  leg: 3.8,
  hunch: 28,
};
export const HULKING: Physique = {
  legBone: 13,
  armBone: 19,
  hipWidth: 10.5,
  shoulderWidth: 26,
  shoulderHeight: 28,
  neckHeight: 30,
  depth: 1.4,
  arm: 7,
  leg: 7,
  hunch: 20,
};

export function legScale(physique: Physique): number {
  return physique.legBone / AVERAGE.legBone;
}

/** Carries a pose over from the average body. `stoop` is the share of the hunch that applies. */
export function fitPose(physique: Physique, pose: BipedPose, stoop = 1): BipedPose {
  const legs = legScale(physique);
  const arms = physique.armBone / AVERAGE.armBone;
  const span =
    (physique.shoulderWidth + physique.armBone / 2) / (AVERAGE.shoulderWidth + AVERAGE.armBone / 2);
  const hunch = physique.hunch * stoop;
  const lean = (hunch * Math.PI) / 180;
  const shoulderX = physique.shoulderHeight * Math.sin(lean);
  const shoulderZ = hipHeight(physique) + WAIST_HEIGHT + physique.shoulderHeight * Math.cos(lean);
  const averageShoulderZ = hipHeight(AVERAGE) + WAIST_HEIGHT + AVERAGE.shoulderHeight;
  const hand = ([x, y, z]: Vector): Vector => [
    shoulderX + x * arms,
    y * span,
    shoulderZ + (z - averageShoulderZ) * arms,
  ];
  const foot = ([x, y, z]: Vector): Vector => [
    x * legs,
    (y * physique.hipWidth) / AVERAGE.hipWidth,
    z * legs,
  ];
  return {
    ...pose,
    root: [pose.root[0] * legs, pose.root[1], pose.root[2] * physique.depth],
    hips: foot(pose.hips),
    chestTurn: add(pose.chestTurn, [0, hunch, 0]),
    headTurn: add(pose.headTurn, [0, -hunch, 0]),
    capeTurn: add(pose.capeTurn, [0, -hunch / 2, 0]),
    leftHand: hand(pose.leftHand),
    rightHand: hand(pose.rightHand),
    leftFoot: foot(pose.leftFoot),
    rightFoot: foot(pose.rightFoot),
  };
}
