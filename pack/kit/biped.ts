import { mat4 } from "gl-matrix";
import { type Pose, type Rig, reach } from "./rig.ts";
import { add, frame, ORIGIN, transformPoint, type Vector, within } from "./space.ts";

export const BIPED_PARENTS = {
  hips: undefined,
  chest: "hips",
  head: "chest",
  cape: "chest",
  leftArm: "chest",
  leftForearm: "leftArm",
  leftHand: "leftForearm",
  rightArm: "chest",
  rightForearm: "rightArm",
  rightHand: "rightForearm",
  ammunition: "rightHand",
  leftThigh: "hips",
  leftShin: "leftThigh",
  leftFoot: "leftShin",
  rightThigh: "hips",
  rightShin: "rightThigh",
  rightFoot: "rightShin",
} as const;

export type BipedBone = keyof typeof BIPED_PARENTS;

/** Turns are [roll, pitch, yaw]; see `frame`. Everything but the root is relative to the root. */
export const BIPED_AT_EASE = {
  /** Moves and turns the whole figure about the point between its feet. */
  root: ORIGIN,
  rootTurn: ORIGIN,
  /** How far the hips are from their standing place. The hands go with them; the feet do not. */
  hips: ORIGIN,
  hipsTurn: ORIGIN,
  /** Each turns relative to the part that carries it. */
  chestTurn: ORIGIN,
  headTurn: ORIGIN,
  capeTurn: ORIGIN,
  /** Where each hand is, and which way whatever it holds points. */
  leftHand: [6, 22, 42],
  leftGrip: ORIGIN,
  rightHand: [6, -22, 42],
  rightGrip: ORIGIN,
  /** The size of the missile in the right hand; next to nothing once it has flown. */
  ammunition: [1, 1, 1],
  /** The soles. */
  leftFoot: [0, 9, 0],
  leftFootTurn: ORIGIN,
  rightFoot: [0, -9, 0],
  rightFootTurn: ORIGIN,
} satisfies Record<string, Vector>;

export type BipedControl = keyof typeof BIPED_AT_EASE;
export type BipedPose = Pose<BipedControl>;

/** Lengths in world units. Arms and legs are two bones of equal length. */
export interface Build {
  readonly legBone: number;
  readonly armBone: number;
  /** From the centre line. */
  readonly hipWidth: number;
  readonly shoulderWidth: number;
  /** Above the waist. */
  readonly shoulderHeight: number;
  readonly neckHeight: number;
}

export const ANKLE_HEIGHT = 5;
export const WAIST_HEIGHT = 6;
/** Knees are never locked. */
const STANDING_STRETCH = 1.9;

export function hipHeight(build: Build): number {
  return ANKLE_HEIGHT + build.legBone * STANDING_STRETCH;
}

/** `ground` is what the figure stands or sits on. */
export function solveBiped(build: Build, pose: BipedPose, ground: mat4): Record<BipedBone, mat4> {
  const root = within(ground, frame(pose.root, pose.rootTurn));
  const hips = frame(add([0, 0, hipHeight(build)], pose.hips), pose.hipsTurn);
  const chest = within(hips, frame([0, 0, WAIST_HEIGHT], pose.chestTurn));

  function arm(side: number, hand: Vector, grip: Vector): [mat4, mat4, mat4] {
    const shoulder = transformPoint(chest, [0, side * build.shoulderWidth, build.shoulderHeight]);
    const limb = reach(root, shoulder, add(hand, pose.hips), build.armBone, [-0.6, side, -0.5]);
    return [limb.upper, limb.lower, within(root, frame(limb.end, grip))];
  }

  function leg(side: number, sole: Vector, turn: Vector): [mat4, mat4, mat4] {
    const hip = transformPoint(hips, [0, side * build.hipWidth, 0]);
    const ankle = add(sole, [0, 0, ANKLE_HEIGHT]);
    const limb = reach(root, hip, ankle, build.legBone, [1, side * 0.25, 0.1]);
    return [limb.upper, limb.lower, within(root, frame(limb.end, turn))];
  }

  const [leftArm, leftForearm, leftHand] = arm(1, pose.leftHand, pose.leftGrip);
  const [rightArm, rightForearm, rightHand] = arm(-1, pose.rightHand, pose.rightGrip);
  const [leftThigh, leftShin, leftFoot] = leg(1, pose.leftFoot, pose.leftFootTurn);
  const [rightThigh, rightShin, rightFoot] = leg(-1, pose.rightFoot, pose.rightFootTurn);
  const torso = within(root, chest);
  return {
    hips: within(root, hips),
    chest: torso,
    head: within(torso, frame([0, 0, build.neckHeight], pose.headTurn)),
    cape: within(torso, frame([-build.hipWidth, 0, build.shoulderHeight + 3], pose.capeTurn)),
    leftArm,
    leftForearm,
    leftHand,
    rightArm,
    rightForearm,
    rightHand,
    ammunition: mat4.scale(mat4.create(), rightHand, pose.ammunition),
    leftThigh,
    leftShin,
    leftFoot,
    rightThigh,
    rightShin,
    rightFoot,
  };
}

export function bipedRig(build: Build): Rig<BipedBone, BipedControl> {
  return { parents: BIPED_PARENTS, solve: (pose) => solveBiped(build, pose, mat4.create()) };
}
