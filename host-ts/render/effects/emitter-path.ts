// Bakes what one node that emits does over one sequence, so that a frame only has to look it up.
import { mat4 } from "gl-matrix";
import type { model } from "war3-model";
import { MAX_NESTING } from "../../io/model/model.ts";
import { secondsOf } from "../models/sequences.ts";
import { Skeleton } from "../models/skeleton.ts";
import { isTrack, type Moment, sampleNumber } from "../models/tracks.ts";

export type Animated = model.AnimVector | number | undefined;

const FRAMES_PER_SECOND = 30;
const MOST_FRAMES = 240;
const MATRIX_FLOATS = 16;

/** The keys of a track that lie in a sequence; all of them, if it has a clock of its own. */
export function keysIn(track: model.AnimVector, source: model.Model, sequence: model.Sequence) {
  if (periodOf(track, source) !== undefined) return track.Keys;
  const [start, end] = sequence.Interval;
  return track.Keys.filter(({ Frame }) => Frame >= start && Frame <= end);
}

/** In milliseconds, for a track that follows a global sequence. */
export function periodOf(track: model.AnimVector, source: model.Model): number | undefined {
  return source.GlobalSequences[track.GlobalSeqId ?? -1];
}

export function momentIn(source: model.Model, sequence: model.Sequence, milliseconds: number): Moment {
  const [start, end] = sequence.Interval;
  return { start, end, time: start + milliseconds, globalLengths: source.GlobalSequences };
}

function tracksAbove(node: model.Node, source: model.Model): Animated[] {
  const tracks: Animated[] = [];
  let link: model.Node | undefined = node;
  for (let depth = 0; link && depth < MAX_NESTING; depth++) {
    tracks.push(link.Translation, link.Rotation, link.Scaling);
    link = source.Nodes[link.Parent ?? -1];
  }
  return tracks;
}

/** Evenly spaced frames, each a node's matrix about its pivot and then some values of its own. */
export class EmitterPath {
  /** Of its loop, if only global sequences move it; it then follows the model's clock and not the sequence. Else 0. */
  readonly ownSeconds: number;
  private readonly frames: Float32Array;
  private readonly stride: number;
  private readonly last: number;

  /** `values` holds, for each, its track and what it is where the track has no key. */
  constructor(
    source: model.Model,
    sequence: model.Sequence,
    node: model.Node,
    values: readonly (readonly [Animated, number])[],
  ) {
    const periods = [...tracksAbove(node, source), ...values.map(([track]) => track)]
      .filter(isTrack)
      .filter((track) => keysIn(track, source, sequence).length > 1)
      .map((track) => periodOf(track, source));
    this.ownSeconds = periods.includes(undefined) ? 0 : Math.max(0, ...periods.map(Number)) / 1000;
    const seconds = this.ownSeconds || secondsOf(sequence);
    this.last = periods.length === 0 ? 0 : Math.min(Math.ceil(seconds * FRAMES_PER_SECOND), MOST_FRAMES);
    this.stride = MATRIX_FLOATS + values.length;
    this.frames = new Float32Array((this.last + 1) * this.stride);
    const skeleton = new Skeleton(source);
    const matrix = mat4.create();
    for (let frame = 0; frame <= this.last; frame++) {
      const moment = momentIn(source, sequence, (1000 * seconds * frame) / Math.max(this.last, 1));
      skeleton.poseAt(moment);
      mat4.translate(
        matrix,
        skeleton.matrixOf(node.ObjectId),
        source.PivotPoints[node.ObjectId] ?? [0, 0, 0],
      );
      const numbers = [...matrix, ...values.map(([track, absent]) => sampleNumber(track, moment, absent))];
      this.frames.set(
        numbers.map((number) => (Number.isFinite(number) ? number : 0)),
        frame * this.stride,
      );
    }
  }

  /** Whether two of its values are ever above 0 together. */
  everHas(value: number, otherValue: number): boolean {
    for (let at = MATRIX_FLOATS; at < this.frames.length; at += this.stride) {
      if (this.frames[at + value] > 0 && this.frames[at + otherValue] > 0) return true;
    }
    return false;
  }

  /** Writes the matrix and the values at a share of the way through, from 0 to 1. */
  sample(matrix: Float32Array, values: Float32Array, share: number): void {
    const { frames, stride } = this;
    const frame = share * this.last;
    const from = Math.floor(frame) * stride;
    const to = Math.ceil(frame) * stride;
    const blend = frame - Math.floor(frame);
    for (let part = 0; part < stride; part++) {
      const value = frames[from + part] + (frames[to + part] - frames[from + part]) * blend;
      if (part < MATRIX_FLOATS) matrix[part] = value;
      else values[part - MATRIX_FLOATS] = value;
    }
  }

  /** One value, from the nearest frame. */
  valueAt(value: number, share: number): number {
    return this.frames[Math.round(share * this.last) * this.stride + MATRIX_FLOATS + value];
  }
}
