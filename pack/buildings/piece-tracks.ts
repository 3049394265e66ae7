import { quat } from "gl-matrix";
import type { model as Mdx } from "war3-model";
import { NONE } from "../formats/mdx-tracks.ts";
import { ORIGIN } from "../kit/space.ts";
import { type Clip, type Clock, FULL_SIZE, type Piece, type Placement } from "./pieces.ts";

/** A clip with its place on the model's timeline, in milliseconds. */
export interface TimedClip extends Clip {
  readonly start: number;
  readonly end: number;
}

interface Key {
  readonly frame: number;
  readonly value: readonly number[];
}

type Run = readonly { readonly frame: number; readonly placement: Placement | undefined }[];

const LOOP_STEPS = 24;
const ONCE_STEPS = 40;
const STEPPED: Mdx.LineType = 0;
const LINEAR: Mdx.LineType = 1;
/** Short binary fractions compress well. */
const PRECISION = 1 / 1024;
const TOLERANCE = 0.002;

function isNear(first: readonly number[], second: readonly number[]): boolean {
  return first.every((part, index) => Math.abs(part - second[index]) < TOLERANCE);
}

/** Whether a key, which lies midway in time between its neighbours, says anything that they do not. */
function isNeeded(keys: readonly Key[], index: number, lineType: Mdx.LineType): boolean {
  const [before, key, after] = [keys[index - 1], keys[index], keys[index + 1]];
  if (!before) return true;
  if (lineType === STEPPED) return !isNear(before.value, key.value);
  if (!after) return !keys.every((other) => isNear(other.value, key.value));
  const midway = before.value.map((part, at) => (part + after.value[at]) / 2);
  return !isNear(midway, key.value);
}

function trackOf(runs: readonly Key[][], rest: readonly number[], lineType: Mdx.LineType) {
  if (runs.every((keys) => keys.every((key) => isNear(key.value, rest)))) return undefined;
  const Keys = runs
    .flatMap((keys) => keys.filter((_, index) => isNeeded(keys, index, lineType)))
    .map(({ frame, value }) => ({
      Frame: frame,
      Vector: Float32Array.from(value, (part) => Math.round(part / PRECISION) * PRECISION + 0),
    }));
  return { LineType: lineType, GlobalSeqId: NONE, Keys } satisfies Mdx.AnimVector;
}

function rotationKeys(run: Run): Key[] {
  let before = quat.create();
  return run.map(({ frame, placement }) => {
    const rotation = quat.fromEuler(quat.create(), ...(placement?.turn ?? ORIGIN));
    // A quaternion and its negative are one rotation; keep to the short way round.
    if (quat.dot(before, rotation) < 0) quat.scale(rotation, rotation, -1);
    before = rotation;
    return { frame, value: [...rotation] };
  });
}

/** Adds its length to the model's global sequences. */
export function clockTrack(
  { seconds, turnAt }: Clock,
  globalSequences: number[],
): Mdx.AnimVector | undefined {
  const run = Array.from({ length: LOOP_STEPS + 1 }, (_, step) => ({
    frame: Math.round((1000 * seconds * step) / LOOP_STEPS),
    placement: { turn: turnAt(step / LOOP_STEPS) },
  }));
  const track = trackOf([rotationKeys(run)], [0, 0, 0, 1], LINEAR);
  return track && { ...track, GlobalSeqId: globalSequences.push(run[LOOP_STEPS].frame) - 1 };
}

/**
 * A hidden piece is scaled to nothing, which takes its shadow and sketch with it, and its geoset is
 * clear, which is how the game's own models hide parts.
 */
export function pieceTracks(piece: Piece, clips: readonly TimedClip[]) {
  const runs = clips.map((clip): Run => {
    const steps = clip.loops ? LOOP_STEPS : ONCE_STEPS;
    return Array.from({ length: steps + 1 }, (_, step) => ({
      frame: clip.start + Math.round(((clip.end - clip.start) * step) / steps),
      placement: clip.place(piece, step / steps),
    }));
  });
  const keysOf = (read: (placement: Placement | undefined) => readonly number[]): Key[][] =>
    runs.map((run) => run.map(({ frame, placement }) => ({ frame, value: read(placement) })));
  const moves = keysOf((placement) => placement?.move ?? ORIGIN);
  const scales = keysOf((placement) => (placement ? (placement.scale ?? FULL_SIZE) : ORIGIN));
  const alphas = keysOf((placement) => [placement ? 1 : 0]);
  return {
    bone: {
      Translation: trackOf(moves, ORIGIN, LINEAR),
      Rotation: trackOf(runs.map(rotationKeys), [0, 0, 0, 1], LINEAR),
      Scaling: trackOf(scales, FULL_SIZE, LINEAR),
    },
    alpha: trackOf(alphas, [1], STEPPED) ?? 1,
  };
}
