import type { vec3 } from "gl-matrix";
import type { model } from "war3-model";
import { clamp } from "../../io/numbers.ts";
import { MATRIX_TEXELS } from "./links.ts";
import { type ModelMesh, VERTEX_FLOATS, VERTEX_JOINTS, VERTEX_TINT } from "./model-mesh.ts";
import { secondsOf } from "./sequences.ts";
import { Skeleton } from "./skeleton.ts";
import type { Moment } from "./tracks.ts";

export const TEXELS_PER_JOINT = MATRIX_TEXELS;
const FRAMES_PER_SECOND = 30;
const MOST_FRAMES = 160;
/** Long sequences of models with very many joints get fewer frames, so that no model eats the texture. */
const MOST_CLIP_TEXELS = 1 << 16;

/** Evenly spaced frames; the first is at the sequence's start and the last at its end. */
interface Clip {
  readonly firstFrame: number;
  readonly frames: number;
  readonly seconds: number;
}

/** A frame is the three rows of each joint's matrix, then each tint's RGBA, then what the chains need. */
export interface BakedAnimation {
  readonly texels: Float32Array;
  readonly texelsPerFrame: number;
  readonly clips: readonly Clip[];
}

/** One clip. With no sequence, it is the model at rest. */
export function bakeAnimation(
  source: model.Model,
  mesh: ModelMesh,
  sequence?: model.Sequence,
): BakedAnimation {
  const texelsPerFrame = mesh.joints.length * TEXELS_PER_JOINT + mesh.tints.length + mesh.chains.framedTexels;
  const mostFrames = clamp(Math.floor(MOST_CLIP_TEXELS / texelsPerFrame), 2, MOST_FRAMES);
  const skeleton = new Skeleton(source);
  const [start, end] = sequence?.Interval ?? [0, 0];
  const seconds = secondsOf({ Interval: [start, end] });
  const steps = Math.min(Math.ceil(seconds * FRAMES_PER_SECOND), mostFrames - 1);
  const baked = Array.from({ length: steps + 1 }, (_, step) => {
    const time = start + ((end - start) * step) / steps;
    const moment = { start, end, time, globalLengths: source.GlobalSequences };
    return bakeFrame(mesh, skeleton, moment, texelsPerFrame);
  });
  const isStill = baked.every((frame) => frame.every((value, at) => value === baked[0][at]));
  const frames = isStill ? 1 : baked.length;
  const texels = new Float32Array(frames * texelsPerFrame * 4);
  for (let frame = 0; frame < frames; frame++) texels.set(baked[frame], frame * texelsPerFrame * 4);
  return { texels, texelsPerFrame, clips: [{ firstFrame: 0, frames, seconds }] };
}

/** A still of a clip's last frame. */
export function lastFrameOf({ texels, texelsPerFrame, clips }: BakedAnimation): BakedAnimation {
  return { texels: texels.slice(-texelsPerFrame * 4), texelsPerFrame, clips: [{ ...clips[0], frames: 1 }] };
}

/** "Stand - 2" is a variant of "Stand", and is preferred to the tagged "Stand Ready". */
export function findSequence(sequences: readonly model.Sequence[], name: string): model.Sequence | undefined {
  const wordsOf = (sequence: model.Sequence): string[] => sequence.Name.toLowerCase().match(/[a-z]+/g) ?? [];
  return sequences
    .filter((sequence) => wordsOf(sequence).includes(name))
    .sort((a, b) => wordsOf(a).length - wordsOf(b).length || a.Rarity - b.Rarity)[0];
}

/** Where a vertex is in a baked frame, by its heaviest joint. */
export function posedPosition(mesh: ModelMesh, baked: BakedAnimation, frame: number, vertex: number): vec3 {
  const [x, y, z] = mesh.vertices.subarray(vertex * VERTEX_FLOATS, vertex * VERTEX_FLOATS + 3);
  const joint = mesh.vertices[vertex * VERTEX_FLOATS + VERTEX_JOINTS];
  const { texels } = baked;
  const along = (axis: number): number => {
    const at = (frame * baked.texelsPerFrame + joint * TEXELS_PER_JOINT + axis) * 4;
    return texels[at] * x + texels[at + 1] * y + texels[at + 2] * z + texels[at + 3];
  };
  return [along(0), along(1), along(2)];
}

/** A vertex's RGBA in a baked frame. */
export function posedTint(
  mesh: ModelMesh,
  baked: BakedAnimation,
  frame: number,
  vertex: number,
): Float32Array {
  const tint = mesh.vertices[vertex * VERTEX_FLOATS + VERTEX_TINT];
  const at = (frame * baked.texelsPerFrame + mesh.joints.length * TEXELS_PER_JOINT + tint) * 4;
  return baked.texels.subarray(at, at + 4);
}

function bakeFrame(mesh: ModelMesh, skeleton: Skeleton, moment: Moment, texels: number): Float32Array {
  const frame = new Float32Array(texels * 4);
  skeleton.poseAt(moment);
  mesh.joints.forEach((nodes, joint) => {
    for (const node of nodes.length > 0 ? nodes : [-1]) {
      const matrix = skeleton.matrixOf(node);
      for (let row = 0; row < TEXELS_PER_JOINT; row++) {
        const at = (joint * TEXELS_PER_JOINT + row) * 4;
        for (let column = 0; column < 4; column++) {
          frame[at + column] += (matrix[column * 4 + row] || 0) / Math.max(nodes.length, 1);
        }
      }
    }
  });
  const firstTint = mesh.joints.length * TEXELS_PER_JOINT;
  mesh.tints.forEach((factors, index) => {
    const tint = frame.subarray((firstTint + index) * 4, (firstTint + index + 1) * 4).fill(1);
    for (const factor of factors) {
      const color = factor.sample(moment);
      for (let part = 0; part < 4; part++) tint[part] *= color[part];
    }
  });
  mesh.chains.bakeFrame(frame.subarray((firstTint + mesh.tints.length) * 4), moment, skeleton);
  return frame;
}
