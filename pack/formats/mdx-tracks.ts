import { mat4, quat } from "gl-matrix";
import type { model as Mdx } from "war3-model";
import { inverse, subtract, transformPoint, type Vector, within } from "../kit/space.ts";

/** One moment of a model's timeline: for each bone, the matrix that moves its vertices. */
interface Sample {
  readonly milliseconds: number;
  readonly skin: readonly mat4[];
}

export interface SampledSequence {
  readonly samples: readonly Sample[];
  /** Bones that are scaled to next to nothing throughout. It holds their descendants too. */
  readonly hidden?: ReadonlySet<number>;
}

/** An index that refers to nothing. It must be spelt out: the library writes a missing index as 0. */
export const NONE = -1;
const LINEAR: Mdx.LineType = 1;
/** Not zero, which would leave a bone's normals undefined. */
const HIDDEN_SCALE = 1 / 1024;

interface Channel {
  /** Its value in a sequence where it has no keys. */
  readonly rest: readonly number[];
  /** How far it may stray from the samples. */
  readonly tolerance: number;
  /** Values are rounded to this, which lets them compress. */
  readonly precision: number;
}

const TRANSLATION: Channel = { rest: [0, 0, 0], tolerance: 0.2, precision: 1 / 32 };
const ROTATION: Channel = { rest: [0, 0, 0, 1], tolerance: 0.005, precision: 1 / 2048 };
const SCALING: Channel = { rest: [1, 1, 1], tolerance: 0.004, precision: 1 / 1024 };

/** Keys for the samples that a straight line between their neighbours would miss. */
function keysOf(channel: Channel, times: readonly number[], values: ArrayLike<number>[]): Mdx.AnimKeyframe[] {
  const { rest, tolerance, precision } = channel;
  const isAtRest = (value: ArrayLike<number>): boolean =>
    rest.every((part, index) => Math.abs(value[index] - part) <= tolerance);
  if (values.every(isAtRest)) return [];

  function isStraight(from: number, to: number): boolean {
    for (let between = from + 1; between < to; between++) {
      const share = (times[between] - times[from]) / (times[to] - times[from]);
      for (let part = 0; part < rest.length; part++) {
        const onLine = values[from][part] + (values[to][part] - values[from][part]) * share;
        if (Math.abs(onLine - values[between][part]) > tolerance) return false;
      }
    }
    return true;
  }

  const kept = [0];
  for (let sample = 1; sample < times.length; sample++) {
    if (sample === times.length - 1 || !isStraight(kept[kept.length - 1], sample + 1)) kept.push(sample);
  }
  return kept.map((sample) => {
    const rounded = new Float32Array(rest.length);
    for (let part = 0; part < rest.length; part++) {
      rounded[part] = Math.round(values[sample][part] / precision) * precision + 0;
    }
    return { Frame: times[sample], Vector: rounded };
  });
}

function rotationsOf(matrices: readonly mat4[]): quat[] {
  const rotations = matrices.map((matrix) => mat4.getRotation([0, 0, 0, 1], matrix));
  for (const [index, rotation] of rotations.entries()) {
    // A quaternion and its negative are one rotation; keep to the short way round.
    if (quat.dot(rotations[index - 1] ?? [0, 0, 0, 1], rotation) < 0) quat.scale(rotation, rotation, -1);
  }
  return rotations;
}

function trackOf(Keys: Mdx.AnimKeyframe[]): Mdx.AnimVector | undefined {
  return Keys.length > 0 ? { LineType: LINEAR, GlobalSeqId: NONE, Keys } : undefined;
}

/** MDX moves, turns and scales a bone about its pivot, on top of its parent's motion. */
export function boneTracks(
  sequences: readonly SampledSequence[],
  bone: number,
  parent: number | undefined,
  pivot: Vector,
): Pick<Mdx.Bone, "Translation" | "Rotation" | "Scaling"> {
  const translations: Mdx.AnimKeyframe[] = [];
  const rotations: Mdx.AnimKeyframe[] = [];
  const scalings: Mdx.AnimKeyframe[] = [];
  for (const { samples, hidden } of sequences) {
    const times = samples.map((sample) => sample.milliseconds);
    if (hidden?.has(parent ?? NONE)) continue;
    if (hidden?.has(bone)) {
      scalings.push(
        ...keysOf(
          SCALING,
          times,
          times.map(() => Array(3).fill(HIDDEN_SCALE)),
        ),
      );
      continue;
    }
    const locals = samples.map(({ skin }) =>
      parent === undefined ? skin[bone] : within(inverse(skin[parent]), skin[bone]),
    );
    const shifts = locals.map((local) => subtract(transformPoint(local, pivot), pivot));
    const sizes = locals.map((local) => mat4.getScaling([0, 0, 0], local));
    translations.push(...keysOf(TRANSLATION, times, shifts));
    rotations.push(...keysOf(ROTATION, times, rotationsOf(locals)));
    scalings.push(...keysOf(SCALING, times, sizes));
  }
  return { Translation: trackOf(translations), Rotation: trackOf(rotations), Scaling: trackOf(scalings) };
}
