import { quat } from "gl-matrix";
import type { model } from "war3-model";
import { isTrack } from "../../io/model/model.ts";

const STEPPED = 0;
const LINEAR = 1;
const HERMITE = 2;

/** A moment in a sequence, in the model's milliseconds. */
export interface Moment {
  readonly start: number;
  readonly end: number;
  readonly time: number;
  /** The lengths of the model's global sequences. */
  readonly globalLengths: readonly number[];
}

export function isStepped(track: model.AnimVector | undefined): boolean {
  return track?.LineType === STEPPED;
}

/**
 * Writes a track's value into `out`, and leaves `out` alone if the track has no key in the sequence.
 * Four numbers are a rotation.
 */
export function sampleTrack(out: Float32Array, track: model.AnimVector | undefined, moment: Moment): void {
  if (!track) return;
  const { start, end, time } = momentOnTrack(track, moment);
  const keys = track.Keys;
  const first = firstKeyFrom(keys, start);
  const last = firstKeyFrom(keys, end + 1) - 1;
  if (first > last) return;
  const next = Math.max(firstKeyFrom(keys, Math.floor(time) + 1), first);
  const from = keys[Math.max(next - 1, first)];
  const to = keys[Math.min(next, last)];
  if (from.Frame >= to.Frame || track.LineType === STEPPED) {
    for (let part = 0; part < out.length; part++) out[part] = from.Vector[part];
    return;
  }
  const share = (time - from.Frame) / (to.Frame - from.Frame);
  if (out.length === 4) turnBetween(out, from, to, track.LineType, share);
  else moveBetween(out, from, to, track.LineType, share);
}

/** A value that may be fixed, animated or absent. */
export function sampleNumber(
  value: model.AnimVector | number | undefined,
  moment: Moment,
  absent: number,
): number {
  if (!isTrack(value)) return value ?? absent;
  const out = Float32Array.of(absent);
  sampleTrack(out, value, moment);
  return out[0];
}

/** In a baked frame, a global sequence starts with the sequence. Full models give it its own clock; see chains.ts. */
function momentOnTrack(track: model.AnimVector, moment: Moment): Moment {
  const length = moment.globalLengths[track.GlobalSeqId ?? -1];
  if (length === undefined) return moment;
  // Exporters hold a value still with a key beyond the end of a global sequence.
  const first = track.Keys[0]?.Frame ?? 0;
  if (first > length) return { ...moment, start: first, end: first, time: first };
  return { ...moment, start: 0, end: length, time: length > 0 ? (moment.time - moment.start) % length : 0 };
}

function firstKeyFrom(keys: readonly model.AnimKeyframe[], frame: number): number {
  let low = 0;
  let high = keys.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keys[middle].Frame < frame) low = middle + 1;
    else high = middle;
  }
  return low;
}

function moveBetween(
  out: Float32Array,
  from: model.AnimKeyframe,
  to: model.AnimKeyframe,
  lineType: number,
  share: number,
): void {
  const rest = 1 - share;
  let weights = [rest ** 3, 3 * share * rest ** 2, 3 * share ** 2 * rest, share ** 3];
  if (lineType === HERMITE) {
    const arrival = share ** 2 * (3 - 2 * share);
    weights = [1 - arrival, share * rest ** 2, -(share ** 2) * rest, arrival];
  }
  if (lineType === LINEAR || !from.OutTan || !to.InTan) weights = [rest, 0, 0, share];
  for (let part = 0; part < out.length; part++) {
    out[part] =
      from.Vector[part] * weights[0] +
      (from.OutTan?.[part] ?? 0) * weights[1] +
      (to.InTan?.[part] ?? 0) * weights[2] +
      to.Vector[part] * weights[3];
  }
}

function turnBetween(
  out: Float32Array,
  from: model.AnimKeyframe,
  to: model.AnimKeyframe,
  lineType: number,
  share: number,
): void {
  const [start, end] = [asRotation(from.Vector), asRotation(to.Vector)];
  if (lineType === LINEAR || !from.OutTan || !to.InTan) quat.slerp(out, start, end, share);
  else quat.sqlerp(out, start, asRotation(from.OutTan), asRotation(to.InTan), end, share);
}

function asRotation(values: ArrayLike<number>): quat {
  return [values[0], values[1], values[2], values[3]];
}
