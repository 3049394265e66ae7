// Bakes what one node that emits does over one sequence, so that a frame only has to look it up.
import { mat4 } from "gl-matrix";
import type { model } from "war3-model";
import { isTrack, MAX_NESTING } from "../../io/model/model.ts";
import { finite } from "../../io/numbers.ts";
import { secondsOf } from "../models/sequences.ts";
import { Skeleton } from "../models/skeleton.ts";
import { type Moment, sampleNumber } from "../models/tracks.ts";

export type Animated = model.AnimVector | number | undefined;

const FRAMES_PER_SECOND = 30;
const MOST_MATRIX_FRAMES = 240;
/** A long sequence may hold a pulse of a tenth of a second. */
const MOST_VALUE_FRAMES = 1200;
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

/** Writes the blend of two of some evenly spaced frames, at a share of the way through them. */
function blendFrames(out: Float32Array, frames: Float32Array, size: number, share: number): void {
  const frame = share * (frames.length / size - 1);
  const from = Math.floor(frame) * size;
  const to = Math.ceil(frame) * size;
  const blend = frame - Math.floor(frame);
  for (let part = 0; part < size; part++)
    out[part] = frames[from + part] + (frames[to + part] - frames[from + part]) * blend;
}

/** A node's matrix about its pivot, and some values of its own, in evenly spaced frames. */
export class EmitterPath {
  /** Of its loop, if only global sequences move it; it then follows the model's clock and not the sequence. Else 0. */
  readonly ownSeconds: number;
  private readonly values: Float32Array;
  private readonly valueCount: number;
  /** Baked when it first emits, which in most sequences it never does. */
  private matrices?: Float32Array;

  /** `values` holds, for each, its track and what it is where the track has no key. */
  constructor(
    private readonly source: model.Model,
    private readonly sequence: model.Sequence,
    private readonly node: model.Node,
    values: readonly (readonly [Animated, number])[],
  ) {
    const tracks = values.map(([track]) => track);
    const periods = this.changing([...tracksAbove(node, source), ...tracks]).map((track) =>
      periodOf(track, source),
    );
    this.ownSeconds = periods.includes(undefined) ? 0 : Math.max(0, ...periods.map(Number)) / 1000;
    this.valueCount = values.length;
    this.values = Float32Array.from(
      this.momentsFor(tracks, MOST_VALUE_FRAMES).flatMap((moment) =>
        values.map(([track, absent]) => finite(sampleNumber(track, moment, absent))),
      ),
    );
  }

  /** Whether two of its values are ever above 0 together. */
  everHas(value: number, otherValue: number): boolean {
    const { values } = this;
    for (let at = 0; at < values.length; at += this.valueCount) {
      if (values[at + value] > 0 && values[at + otherValue] > 0) return true;
    }
    return false;
  }

  /** Writes the matrix and the values at a share of the way through, from 0 to 1. */
  sample(matrix: Float32Array, values: Float32Array, share: number): void {
    this.matrices ??= this.bakeMatrices();
    blendFrames(matrix, this.matrices, MATRIX_FLOATS, share);
    if (this.valueCount > 0) blendFrames(values, this.values, this.valueCount, share);
  }

  /** One value, from the nearest frame. */
  valueAt(value: number, share: number): number {
    const { values, valueCount } = this;
    return values[Math.round(share * (values.length / valueCount - 1)) * valueCount + value];
  }

  private bakeMatrices(): Float32Array {
    const { source, node } = this;
    const skeleton = new Skeleton(source);
    const pivot = source.PivotPoints[node.ObjectId] ?? [0, 0, 0];
    return Float32Array.from(
      this.momentsFor(tracksAbove(node, source), MOST_MATRIX_FRAMES).flatMap((moment) => {
        skeleton.poseAt(moment);
        return Array.from(mat4.translate(mat4.create(), skeleton.matrixOf(node.ObjectId), pivot), finite);
      }),
    );
  }

  private changing(tracks: readonly Animated[]): model.AnimVector[] {
    return tracks.filter(isTrack).filter((track) => keysIn(track, this.source, this.sequence).length > 1);
  }

  /** Just one, if none of the tracks changes. */
  private momentsFor(tracks: readonly Animated[], most: number): Moment[] {
    const seconds = this.ownSeconds || secondsOf(this.sequence);
    const last =
      this.changing(tracks).length > 0 ? Math.min(Math.ceil(seconds * FRAMES_PER_SECOND), most) : 0;
    return Array.from({ length: last + 1 }, (_, frame) =>
      momentIn(this.source, this.sequence, (1000 * seconds * frame) / Math.max(last, 1)),
    );
  }
}
