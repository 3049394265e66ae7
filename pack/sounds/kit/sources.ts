// What every sound starts from: noise, tones, and things that ring or thud when they are hit.
import type { Random } from "../../kit/random.ts";
import { type Curve, framesIn, RATE, sampleCurve } from "./time.ts";
import { mix, Wave } from "./wave.ts";

const TABLE_SIZE = 1024;
/** Overtones above this would fold back as false notes. */
const HIGHEST_OVERTONE = 0.42 * RATE;

/** The strengths of a tone's harmonics. */
export type Timbre = readonly number[];
const PURE: Timbre = [1];
export const REEDY: Timbre = Array.from({ length: 48 }, (_, index) => 1 / (index + 1));

/** The frequencies of a thing's ways of ringing, as multiples of its lowest. */
export type Modes = readonly number[];
export const BAR: Modes = [1, 2.76, 5.4];
export const PLATE: Modes = [1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.43];
export const BLOCK: Modes = [1, 1.72, 2.61, 3.9];

export function noise(seconds: number, random: Random): Wave {
  const samples = new Float32Array(framesIn(seconds));
  for (let index = 0; index < samples.length; index++) samples[index] = 2 * random.next() - 1;
  return new Wave(samples);
}

function tableOf(timbre: Timbre, highestHertz: number): Float32Array {
  const table = new Float32Array(TABLE_SIZE + 1);
  for (let harmonic = 1; harmonic <= Math.min(timbre.length, HIGHEST_OVERTONE / highestHertz); harmonic++) {
    for (let index = 0; index <= TABLE_SIZE; index++)
      table[index] += timbre[harmonic - 1] * Math.sin((2 * Math.PI * harmonic * index) / TABLE_SIZE);
  }
  return table;
}

export function tone(seconds: number, hertz: Curve, timbre = PURE): Wave {
  const table = tableOf(timbre, Math.max(...[hertz].flat()));
  const samples = sampleCurve(hertz, framesIn(seconds));
  for (let index = 0, phase = 0; index < samples.length; index++) {
    const whole = Math.floor(phase);
    const step = (samples[index] * TABLE_SIZE) / RATE;
    samples[index] = table[whole] + (table[whole + 1] - table[whole]) * (phase - whole);
    phase += step;
    if (phase >= TABLE_SIZE) phase -= TABLE_SIZE;
  }
  return new Wave(samples);
}

/** Higher modes are fainter, the more so the less `brightness`, and die sooner. */
export function ring(seconds: number, hertz: number, modes: Modes, brightness = 0.7): Wave {
  const samples = new Float32Array(framesIn(seconds));
  for (const [number, ratio] of modes.filter((mode) => mode * hertz < HIGHEST_OVERTONE).entries()) {
    const angle = (2 * Math.PI * ratio * hertz) / RATE;
    const decay = 0.002 ** (Math.sqrt(ratio) / samples.length);
    const pull = 2 * decay * Math.cos(angle);
    let earlier = 0;
    let last = brightness ** number * Math.sin(angle);
    for (let index = 1; index < samples.length; index++) {
      samples[index] += last;
      const next = pull * last - decay * decay * earlier;
      earlier = last;
      last = next;
    }
  }
  return new Wave(samples).peaking(1);
}

/** A dull blow, whose pitch drops as a drum's does. */
export function thud(seconds: number, hertz: number): Wave {
  return tone(seconds, [1.8 * hertz, hertz, 0.85 * hertz, 0.75 * hertz, 0.7 * hertz, 0.7 * hertz])
    .struck(0.002)
    .driven(1.8);
}

/** A burst of noise about a frequency: a crack when it is short, a hiss when it is long. */
export function burst(seconds: number, hertz: Curve, random: Random, q = 1): Wave {
  return noise(seconds, random).around(hertz, q).struck().peaking(1);
}

export function whoosh(seconds: number, hertz: Curve, random: Random, q = 2): Wave {
  return noise(seconds, random).around(hertz, q).shaped(0, 0.4, 1, 0.5, 0.15, 0).peaking(1);
}

/** That many grains at chance times and strengths. `share` says how far through it each one falls. */
export function scatter(
  seconds: number,
  count: number,
  random: Random,
  grain: (share: number) => Wave,
): Wave {
  const shares = Array.from({ length: count }, (_, index) => (index + random.next()) / count);
  return mix(
    shares.map((share) =>
      grain(share)
        .at(share * seconds)
        .times(random.between(0.3, 1)),
    ),
  ).peaking(1);
}

/** A curve that strays about a value, by up to `reach` of it. */
export function wander(value: number, reach: number, points: number, random: Random): number[] {
  return Array.from({ length: points }, () => value * (1 + random.spread(reach)));
}
