import type { mat4 } from "gl-matrix";
import { type Actor, actorOf, type Closeup, moved } from "./actor.ts";
import { smoothStep } from "./color.ts";
import type { Motion } from "./motion.ts";
import type { Pose } from "./rig.ts";
import type { Shape } from "./shape.ts";
import { add, frame, ORIGIN, scaling, type Vector, within } from "./space.ts";

export interface Joint<Bone extends string> {
  readonly shape?: Shape;
  readonly parent?: Bone;
  /** In its parent's space. */
  readonly at?: Vector;
}

/** A bone's name is its turn. `Shift` moves it, and `Size` scales it by its first number. */
export type JointControl<Bone extends string> = Bone | `${Bone}Shift` | `${Bone}Size`;

export const WHOLE: Vector = [1, 1, 1];
export const GONE: Vector = [0.02, 0.02, 0.02];

/** An actor of rigid parts that turn and slide: a machine, a wing, a totem. Parents come first. */
export function jointed<Bone extends string>(
  joints: Readonly<Record<Bone, Joint<NoInfer<Bone>>>>,
  motionsFrom: (rest: Pose<JointControl<Bone>>) => readonly Motion<JointControl<Bone>>[],
  closeup?: Closeup,
): Actor {
  const bones = Object.keys(joints) as Bone[];
  const byBone = <Value>(valueAt: (joint: Joint<Bone>) => Value): Record<Bone, Value> =>
    Object.fromEntries(bones.map((bone) => [bone, valueAt(joints[bone])])) as Record<Bone, Value>;
  const rest = Object.fromEntries(
    bones.flatMap((bone) => [
      [bone, ORIGIN],
      [`${bone}Shift`, ORIGIN],
      [`${bone}Size`, WHOLE],
    ]),
  ) as Pose<JointControl<Bone>>;

  function solve(pose: Pose<JointControl<Bone>>): Record<Bone, mat4> {
    const frames = {} as Record<Bone, mat4>;
    for (const bone of bones) {
      const { parent, at = ORIGIN } = joints[bone];
      const local = within(frame(add(at, pose[`${bone}Shift`]), pose[bone]), scaling(pose[`${bone}Size`][0]));
      frames[bone] = parent ? within(frames[parent], local) : local;
    }
    return frames;
  }

  const motions = motionsFrom(rest);
  const rig = { parents: byBone((joint) => joint.parent), solve };
  return actorOf({
    rig,
    stance: motions[0].poseAt(0),
    parts: byBone((joint) => joint.shape),
    motions,
    closeup,
  });
}

/** Ends the death by shrinking away, for what leaves no corpse. */
export function vanishing(actor: Actor): Actor {
  return moved(actor, /Death/, (share) => scaling(1 - (1 - GONE[0]) * smoothStep(0.55, 1, share)));
}
