import type { model } from "war3-model";
import { ANIMATION_ATTACK, ANIMATION_DEATH, ANIMATION_STAND, ANIMATION_WALK } from "../../core/published.ts";
import { type ModelMesh, type TintSource, VERTEX_FLOATS, VERTEX_JOINTS, VERTEX_TINT } from "./model-mesh.ts";
import { Skeleton } from "./skeleton.ts";
import { isTrack, type Moment, sampleNumber, sampleTrack } from "./tracks.ts";

export const TEXELS_PER_JOINT = 3;
const FRAMES_PER_SECOND = 30;
const MOST_FRAMES = 160;
/** Long sequences of models with very many joints get fewer frames, so that no model eats the texture. */
const MOST_CLIP_TEXELS = 1 << 16;
const SHORTEST_CLIP_SECONDS = 0.01;

/** The first word of the sequence that each of the core's animations plays. */
const SEQUENCE_NAMES = new Map([
  [ANIMATION_STAND, "stand"],
  [ANIMATION_WALK, "walk"],
  [ANIMATION_ATTACK, "attack"],
  [ANIMATION_DEATH, "death"],
]);
export const CLIP_COUNT = SEQUENCE_NAMES.size;

/** Evenly spaced frames; the first is at the sequence's start and the last at its end. */
export interface Clip {
  readonly firstFrame: number;
  readonly frames: number;
  readonly seconds: number;
}

/** A frame is the three rows of each joint's matrix, then each tint's RGBA. */
export interface BakedAnimation {
  readonly texels: Float32Array;
  readonly texelsPerFrame: number;
  /** By `ANIMATION_` constant. What the model lacks is its stand. */
  readonly clips: readonly Clip[];
}

export function bakeAnimation(source: model.Model, mesh: ModelMesh): BakedAnimation {
  const texelsPerFrame = mesh.joints.length * TEXELS_PER_JOINT + mesh.tints.length;
  const mostFrames = Math.min(Math.max(Math.floor(MOST_CLIP_TEXELS / texelsPerFrame), 2), MOST_FRAMES);
  const skeleton = new Skeleton(source);
  const frames: Float32Array[] = [];
  const clips: Clip[] = [];
  for (const [animation, name] of SEQUENCE_NAMES) {
    const sequence = findSequence(source.Sequences, name);
    if (!sequence && animation !== ANIMATION_STAND) {
      clips[animation] = clips[ANIMATION_STAND];
      continue;
    }
    const [start, end] = (sequence ?? source.Sequences[0])?.Interval ?? [0, 0];
    const seconds = Math.max((end - start) / 1000, SHORTEST_CLIP_SECONDS);
    const steps = Math.min(Math.ceil(seconds * FRAMES_PER_SECOND), mostFrames - 1);
    const baked = Array.from({ length: steps + 1 }, (_, step) => {
      const time = start + ((end - start) * step) / steps;
      const moment = { start, end, time, globalLengths: source.GlobalSequences };
      return bakeFrame(source, mesh, skeleton, moment, texelsPerFrame);
    });
    const isStill = baked.every((frame) => frame.every((value, at) => value === baked[0][at]));
    clips[animation] = { firstFrame: frames.length, frames: isStill ? 1 : baked.length, seconds };
    frames.push(...baked.slice(0, clips[animation].frames));
  }
  const texels = new Float32Array(frames.length * texelsPerFrame * 4);
  frames.forEach((frame, index) => {
    texels.set(frame, index * frame.length);
  });
  return { texels, texelsPerFrame, clips };
}

/** "Stand - 2" is a variant of "Stand", and is preferred to the tagged "Stand Ready". */
export function findSequence(sequences: readonly model.Sequence[], name: string): model.Sequence | undefined {
  const wordsOf = (sequence: model.Sequence): string[] => sequence.Name.toLowerCase().match(/[a-z]+/g) ?? [];
  return sequences
    .filter((sequence) => wordsOf(sequence).includes(name))
    .sort((a, b) => wordsOf(a).length - wordsOf(b).length || a.Rarity - b.Rarity)[0];
}

/** Where a vertex is in a baked frame, by its heaviest joint. */
export function posedPosition(
  mesh: ModelMesh,
  baked: BakedAnimation,
  frame: number,
  vertex: number,
): number[] {
  const [x, y, z] = mesh.vertices.subarray(vertex * VERTEX_FLOATS, vertex * VERTEX_FLOATS + 3);
  const joint = mesh.vertices[vertex * VERTEX_FLOATS + VERTEX_JOINTS];
  const { texels } = baked;
  return [0, 1, 2].map((axis) => {
    const at = (frame * baked.texelsPerFrame + joint * TEXELS_PER_JOINT + axis) * 4;
    return texels[at] * x + texels[at + 1] * y + texels[at + 2] * z + texels[at + 3];
  });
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

function bakeFrame(
  source: model.Model,
  mesh: ModelMesh,
  skeleton: Skeleton,
  moment: Moment,
  texels: number,
): Float32Array {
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
  mesh.tints.forEach((tint, index) => {
    frame.set(sampleTint(source, tint, moment), (mesh.joints.length * TEXELS_PER_JOINT + index) * 4);
  });
  return frame;
}

function sampleTint(source: model.Model, tint: TintSource, moment: Moment): number[] {
  const animation = source.GeosetAnims.find((candidate) => candidate.GeosetId === tint.geoset);
  const color = Float32Array.of(1, 1, 1);
  if (isTrack(animation?.Color)) {
    sampleTrack(color, animation.Color, moment);
    // Animated colours are stored blue first.
    color.reverse();
  } else if (animation?.Color) {
    color.set(animation.Color.subarray(0, 3));
  }
  return [...color, sampleNumber(animation?.Alpha, moment, 1) * sampleNumber(tint.layerAlpha, moment, 1)];
}
