import { mat4 } from "gl-matrix";
import { type ModelSequence, writeMdx } from "../formats/write-mdx.ts";
import type { Motion } from "./motion.ts";
import type { Pose, Rig } from "./rig.ts";
import type { Shape } from "./shape.ts";
import { inverse, ORIGIN, transformPoint, within } from "./space.ts";

export interface Figure<Bone extends string, Control extends string> {
  readonly name: string;
  readonly rig: Rig<Bone, Control>;
  /** Scales the finished model, so that parts and poses can be shared between sizes. */
  readonly size?: number;
  /** The pose that the mesh is stored and lit in. */
  readonly stance: Pose<Control>;
  /** Each part is drawn in its bone's own space, with the joint at the origin. */
  readonly parts: Partial<Record<NoInfer<Bone>, Shape>>;
  readonly motions: readonly Motion<NoInfer<Control>>[];
}

const SAMPLES_PER_SECOND = 24;
/** Slow loops need no more than this. */
const MOST_SAMPLES_BETWEEN_BEATS = 18;
const GAP_MILLISECONDS = 100;
const STILL_MILLISECONDS = 1000;

function sampleTimes(beats: readonly number[]): number[] {
  const between = beats.slice(1).flatMap((end, index) => {
    const span = end - beats[index];
    const count = Math.min(Math.ceil(span * SAMPLES_PER_SECOND), MOST_SAMPLES_BETWEEN_BEATS);
    return Array.from({ length: count }, (_, step) => beats[index] + (span * step) / count);
  });
  return [...between, beats[beats.length - 1]];
}

export function animatedModel<Bone extends string, Control extends string>(
  figure: Figure<Bone, Control>,
): Uint8Array {
  const { name, rig, parts, size = 1 } = figure;
  const allBones = Object.keys(rig.parents) as Bone[];
  const sizing = mat4.fromScaling(mat4.create(), [size, size, size]);
  function solve(pose: Pose<Control>): Record<Bone, mat4> {
    const frames = rig.solve(pose);
    for (const bone of allBones) frames[bone] = within(sizing, frames[bone]);
    return frames;
  }

  const bound = solve(figure.stance);
  const isNeeded = (bone: Bone): boolean =>
    bone in parts || allBones.some((child) => rig.parents[child] === bone && isNeeded(child));
  const names = allBones.filter(isNeeded);
  const bones = names.map((bone) => {
    const parent = rig.parents[bone];
    return {
      name: bone,
      parent: parent && names.indexOf(parent),
      pivot: transformPoint(bound[bone], ORIGIN),
      faces: parts[bone]?.transform(bound[bone]).faces ?? [],
    };
  });

  const sequences: ModelSequence[] = [];
  let start = 0;
  for (const motion of figure.motions) {
    const samples = sampleTimes(motion.beats).map((seconds) => {
      const posed = solve(motion.poseAt(seconds));
      const skin = names.map((bone) => within(posed[bone], inverse(bound[bone])));
      return { milliseconds: start + Math.round(seconds * 1000), skin };
    });
    sequences.push({ ...motion, moveSpeed: (motion.moveSpeed ?? 0) * size, samples });
    start = samples[samples.length - 1].milliseconds + GAP_MILLISECONDS;
  }
  return writeMdx({ name, bones, sequences });
}

export function stillModel(name: string, shape: Shape, replaceableId?: number): Uint8Array {
  const samples = [0, STILL_MILLISECONDS].map((milliseconds) => ({ milliseconds, skin: [mat4.create()] }));
  return writeMdx({
    name,
    bones: [{ name: "root", pivot: ORIGIN, faces: shape.faces }],
    sequences: [{ name: "Stand", loops: true, samples }],
    replaceableId,
  });
}
