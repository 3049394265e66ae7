import type { mat4 } from "gl-matrix";
import { clamp } from "./color.ts";
import {
  add,
  aimedFrame,
  cross,
  dot,
  lengthOf,
  normalize,
  subtract,
  times,
  type Vector,
  within,
} from "./space.ts";

/** A pose is a few named controls, such as where a hand is; the rig works out the bones. */
export type Pose<Control extends string> = Readonly<Record<Control, Vector>>;

export interface Rig<Bone extends string, Control extends string> {
  /** Parents are listed before their children. */
  readonly parents: Readonly<Record<Bone, Bone | undefined>>;
  /** Each bone's frame in model space. */
  solve(pose: Pose<Control>): Record<Bone, mat4>;
}

export interface Limb {
  /** Each bone hangs down its own Z axis from its joint. */
  readonly upper: mat4;
  readonly lower: mat4;
  /** Where the limb ends: the target, or as near as it reaches. */
  readonly end: Vector;
}

/** Two-bone inverse kinematics. The joint bends towards `bend`; all vectors are in `space`. */
export function reach(space: mat4, start: Vector, target: Vector, boneLength: number, bend: Vector): Limb {
  const direction = normalize(subtract(target, start));
  const distance = clamp(lengthOf(subtract(target, start)), boneLength * 0.2, boneLength * 1.995);
  const outward = normalize(subtract(bend, times(direction, dot(bend, direction))));
  const bulge = Math.sqrt(boneLength ** 2 - (distance / 2) ** 2);
  const joint = add(add(start, times(direction, distance / 2)), times(outward, bulge));
  const end = add(start, times(direction, distance));
  // The hinge points left whichever way the joint bends, so that a limb's X axis stays forward.
  const hinge = times(cross(outward, direction), Math.sign(bend[0]));
  return {
    upper: within(space, aimedFrame(start, subtract(start, joint), hinge)),
    lower: within(space, aimedFrame(joint, subtract(joint, end), hinge)),
    end,
  };
}
