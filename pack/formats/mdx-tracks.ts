import { mat4, quat } from "gl-matrix";
import type { model as Mdx } from "war3-model";
import { inverse, subtract, transformPoint, type Vector, within } from "../kit/space.ts";

/** One moment of a model's timeline: for each bone, the matrix that moves its vertices. */
export interface Sample {
  readonly milliseconds: number;
  readonly skin: readonly mat4[];
}

/** An index that refers to nothing. It must be spelt out: the library writes a missing index as 0. */
export const NONE = -1;
const LINEAR: Mdx.LineType = 1;
/** Values are rounded to this, which keeps noise out of still tracks and lets them compress. */
const PRECISION = 1 / 4096;
const STILL = 0.004;

function track(
  samples: readonly Sample[],
  values: ArrayLike<number>[],
  rest: number[],
): Mdx.AnimVector | undefined {
  const moves = values.some((value) => rest.some((part, index) => Math.abs(value[index] - part) > STILL));
  if (!moves) return undefined;
  const Keys = samples.map(({ milliseconds }, index) => ({
    Frame: milliseconds,
    Vector: Float32Array.from(values[index], (part) => Math.round(part / PRECISION) * PRECISION),
  }));
  return { LineType: LINEAR, GlobalSeqId: NONE, Keys };
}

/** MDX moves, turns and scales a bone about its pivot, on top of its parent's motion. */
export function boneTracks(
  samples: readonly Sample[],
  bone: number,
  parent: number | undefined,
  pivot: Vector,
): Pick<Mdx.Bone, "Translation" | "Rotation" | "Scaling"> {
  const locals = samples.map(({ skin }) =>
    parent === undefined ? skin[bone] : within(inverse(skin[parent]), skin[bone]),
  );
  const rotations = locals.map((local) => mat4.getRotation(quat.create(), local));
  for (const [index, rotation] of rotations.entries()) {
    // A quaternion and its negative are one rotation; keep to the short way round.
    const before = rotations[index - 1] ?? quat.create();
    if (quat.dot(before, rotation) < 0) quat.scale(rotation, rotation, -1);
  }
  const translations = locals.map((local) => subtract(transformPoint(local, pivot), pivot));
  const scalings = locals.map((local) => mat4.getScaling([0, 0, 0], local));
  return {
    Translation: track(samples, translations, [0, 0, 0]),
    Rotation: track(samples, rotations, [0, 0, 0, 1]),
    Scaling: track(samples, scalings, [1, 1, 1]),
  };
}
