import type { mat4 } from "gl-matrix";
import { type Limb, type Pose, type Rig, reach } from "./rig.ts";
import { frame, ORIGIN, transformPoint, type Vector, within } from "./space.ts";

const MOUNT_PARENTS = {
  mountBody: undefined,
  mountNeck: "mountBody",
  mountHead: "mountNeck",
  mountTail: "mountBody",
  leftForeUpper: "mountBody",
  leftForeLower: "leftForeUpper",
  rightForeUpper: "mountBody",
  rightForeLower: "rightForeUpper",
  leftHindUpper: "mountBody",
  leftHindLower: "leftHindUpper",
  rightHindUpper: "mountBody",
  rightHindLower: "rightHindUpper",
} as const;

export type MountBone = keyof typeof MOUNT_PARENTS;

export const MOUNT_AT_EASE = {
  /** Moves and turns the beast, legs and all, about the ground beneath it. */
  mount: ORIGIN,
  mountTurn: ORIGIN,
  /** How far its body is from its standing place. The hooves stay where they are. */
  body: ORIGIN,
  bodyTurn: ORIGIN,
  neckTurn: ORIGIN,
  muzzleTurn: ORIGIN,
  tailTurn: ORIGIN,
  /** How far each hoof is from its standing place. */
  leftFore: ORIGIN,
  rightFore: ORIGIN,
  leftHind: ORIGIN,
  rightHind: ORIGIN,
} satisfies Record<string, Vector>;

export type MountControl = keyof typeof MOUNT_AT_EASE;
export type MountPose = Pose<MountControl>;

export interface QuadrupedBuild {
  readonly legBone: number;
  /** Where the left foreleg joins the body, from the body's centre; the other legs mirror it. */
  readonly shoulder: Vector;
  readonly neck: Vector;
  readonly neckLength: number;
  readonly tail: Vector;
}

const STANDING_STRETCH = 1.94;

function solveMount(build: QuadrupedBuild, pose: MountPose): Record<MountBone, mat4> {
  const root = frame(pose.mount, pose.mountTurn);
  const [length, width, drop] = build.shoulder;
  const height = build.legBone * STANDING_STRETCH - drop;
  const body = within(frame([0, 0, height]), frame(pose.body, pose.bodyTurn));

  /** `end` is 1 for a foreleg, whose knee bends forward, and -1 for a hind leg. */
  function leg(end: number, side: number, [x, y, z]: Vector): Limb {
    const joint = transformPoint(body, [end * length, side * width, drop]);
    return reach(root, joint, [end * length + x, side * width + y, z], build.legBone, [end, 0, 0]);
  }

  const leftFore = leg(1, 1, pose.leftFore);
  const rightFore = leg(1, -1, pose.rightFore);
  const leftHind = leg(-1, 1, pose.leftHind);
  const rightHind = leg(-1, -1, pose.rightHind);
  const mountBody = within(root, body);
  const mountNeck = within(mountBody, frame(build.neck, pose.neckTurn));
  return {
    mountBody,
    mountNeck,
    mountHead: within(mountNeck, frame([0, 0, build.neckLength], pose.muzzleTurn)),
    mountTail: within(mountBody, frame(build.tail, pose.tailTurn)),
    leftForeUpper: leftFore.upper,
    leftForeLower: leftFore.lower,
    rightForeUpper: rightFore.upper,
    rightForeLower: rightFore.lower,
    leftHindUpper: leftHind.upper,
    leftHindLower: leftHind.lower,
    rightHindUpper: rightHind.upper,
    rightHindLower: rightHind.lower,
  };
}

export function quadrupedRig(build: QuadrupedBuild): Rig<MountBone, MountControl> {
  return { parents: MOUNT_PARENTS, solve: (pose) => solveMount(build, pose) };
}
