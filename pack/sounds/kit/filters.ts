import { type Curve, curveAt, framesIn, RATE } from "./time.ts";

export type FilterKind = "low" | "band" | "high";

/** A moving filter is tuned once in this many samples. */
const TUNING_FRAMES = 16;
const HIGHEST_HERTZ = 0.46 * RATE;

/** A state-variable filter of 12 dB an octave, which stays stable while its frequency moves. */
export function filter(input: Float32Array, kind: FilterKind, hertz: Curve, q: number): Float32Array {
  const out = new Float32Array(input.length);
  const damping = 1 / q;
  const [lowShare, bandShare, highShare] = { low: [1, 0, 0], band: [0, damping, 0], high: [0, 0, 1] }[kind];
  let bandState = 0;
  let lowState = 0;
  for (let first = 0; first < input.length; first += TUNING_FRAMES) {
    const tuning = Math.tan((Math.PI * Math.min(curveAt(hertz, first / input.length), HIGHEST_HERTZ)) / RATE);
    const scale = 1 / (1 + tuning * (tuning + damping));
    const end = Math.min(first + TUNING_FRAMES, input.length);
    for (let index = first; index < end; index++) {
      const high = (input[index] - (damping + tuning) * bandState - lowState) * scale;
      const band = tuning * high + bandState;
      const low = tuning * band + lowState;
      bandState = band + tuning * high;
      lowState = low + tuning * band;
      out[index] = lowShare * low + bandShare * band + highShare * high;
    }
  }
  return out;
}

/** In samples, and primes, so that their echoes seldom fall together. */
const COMB_DELAYS = [557, 647, 751, 839, 941, 1063];
const DIFFUSER_DELAYS = [223, 113, 41];
const DIFFUSION = 0.6;
/** The share of its treble that an echo keeps each time round. */
const BRIGHTNESS = 0.6;
/** The last of the tail is too faint to be worth its bytes. */
const KEPT_TAIL = 0.7;

function addComb(input: Float32Array, wet: Float32Array, delay: number, seconds: number): void {
  const feedback = 0.001 ** (delay / (seconds * RATE));
  const gain = Math.sqrt((1 - feedback * feedback) / COMB_DELAYS.length);
  const line = new Float32Array(delay);
  let dulled = 0;
  for (let index = 0, at = 0; index < wet.length; index++, at = at + 1 === delay ? 0 : at + 1) {
    dulled += (line[at] - dulled) * BRIGHTNESS;
    wet[index] += dulled * gain;
    line[at] = (index < input.length ? input[index] : 0) + dulled * feedback;
  }
}

function diffuse(wet: Float32Array, delay: number): void {
  const line = new Float32Array(delay);
  for (let index = 0, at = 0; index < wet.length; index++, at = at + 1 === delay ? 0 : at + 1) {
    const entering = wet[index] + DIFFUSION * line[at];
    wet[index] = line[at] - DIFFUSION * entering;
    line[at] = entering;
  }
}

/** Schroeder's reverberator: combs side by side, then all-pass filters in a row. */
export function reverberate(input: Float32Array, seconds: number, wetness: number): Float32Array {
  const out = new Float32Array(input.length + framesIn(KEPT_TAIL * seconds));
  for (const delay of COMB_DELAYS) addComb(input, out, delay, seconds);
  for (const delay of DIFFUSER_DELAYS) diffuse(out, delay);
  for (let index = 0; index < out.length; index++)
    out[index] = out[index] * wetness + (index < input.length ? input[index] : 0);
  return out;
}
