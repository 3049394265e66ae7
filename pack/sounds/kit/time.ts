/** Samples a second, of everything that is synthesised. */
export const RATE = 22_050;

/** A steady value, or values that are spread evenly over a sound's length and joined by straight lines. */
export type Curve = number | readonly number[];

export function framesIn(seconds: number): number {
  return Math.round(seconds * RATE);
}

/** `share` goes from 0 up to 1. */
export function curveAt(curve: Curve, share: number): number {
  if (typeof curve === "number") return curve;
  const place = share * (curve.length - 1);
  const before = Math.floor(place);
  const after = Math.min(before + 1, curve.length - 1);
  return curve[before] + (curve[after] - curve[before]) * (place - before);
}

export function sampleCurve(curve: Curve, frames: number): Float32Array {
  const values = new Float32Array(frames);
  if (typeof curve === "number") return values.fill(curve);
  for (let index = 0; index < frames; index++) values[index] = curveAt(curve, index / frames);
  return values;
}
