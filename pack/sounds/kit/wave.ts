import { type FilterKind, filter, reverberate } from "./filters.ts";
import { type Curve, framesIn, RATE, sampleCurve } from "./time.ts";

const GENTLE_Q = Math.SQRT1_2;
/** A sound that stops dead clicks. */
const CLOSING_SECONDS = 0.01;

/** One channel of sound that begins at `start` seconds. Like a model's `Shape`, each method gives a new one. */
export class Wave {
  constructor(
    readonly samples: Float32Array,
    readonly start = 0,
    /** Applied only when it is mixed, so that a note can be used many times without a copy. */
    readonly weight = 1,
  ) {}

  at(seconds: number): Wave {
    return new Wave(this.samples, this.start + seconds, this.weight);
  }

  cut(seconds: number): Wave {
    return this.withSamples(this.samples.subarray(0, framesIn(seconds)));
  }

  times(gain: number): Wave {
    return new Wave(this.samples, this.start, this.weight * gain);
  }

  /** With its peak at `level`, whatever filters have done to it. */
  peaking(level: number): Wave {
    let peak = 0;
    for (let index = 0; index < this.samples.length; index++)
      peak = Math.max(peak, Math.abs(this.samples[index]));
    return new Wave(this.samples, this.start, peak > 0 ? level / peak : 0);
  }

  /** Its loudness follows the curve. */
  shaped(...levels: readonly number[]): Wave {
    return this.multiplied(sampleCurve(levels, this.samples.length));
  }

  /** As a thing that is struck: up at once, then dying away by 50 dB over its length. */
  struck(attackSeconds = 0.001): Wave {
    const gains = new Float32Array(this.samples.length);
    const factor = 0.003 ** (1 / gains.length);
    for (let index = 0, level = 1; index < gains.length; index++, level *= factor) gains[index] = level;
    return this.multiplied(gains).faded(attackSeconds, CLOSING_SECONDS);
  }

  /** At equal power, so that an end which is laid over a beginning keeps its loudness. */
  faded(inSeconds: number, outSeconds: number): Wave {
    const out = this.samples.slice();
    const rise = Math.min(framesIn(inSeconds), out.length);
    const fall = Math.min(framesIn(outSeconds), out.length);
    for (let index = 0; index < rise; index++) out[index] *= Math.sin((index / rise) * (Math.PI / 2));
    for (let index = 0; index < fall; index++)
      out[out.length - 1 - index] *= Math.sin((index / fall) * (Math.PI / 2));
    return this.withSamples(out);
  }

  /** A tremble when it is slow, and a growl from about 25 Hz. */
  throbbing(hertz: Curve, depth: number): Wave {
    const gains = sampleCurve(hertz, this.samples.length);
    for (let index = 0, phase = 0; index < gains.length; index++) {
      phase += (2 * Math.PI * gains[index]) / RATE;
      gains[index] = 1 - (depth * (1 + Math.cos(phase))) / 2;
    }
    return this.multiplied(gains);
  }

  below(hertz: Curve, q = GENTLE_Q): Wave {
    return this.filtered("low", hertz, q);
  }

  above(hertz: Curve, q = GENTLE_Q): Wave {
    return this.filtered("high", hertz, q);
  }

  around(hertz: Curve, q = 1): Wave {
    return this.filtered("band", hertz, q);
  }

  /** Overdriven, which gives a low thump the overtones that small speakers need. */
  driven(amount: number): Wave {
    const { weight } = this.peaking(amount);
    return new Wave(
      this.samples.map((sample) => Math.tanh(sample * weight)),
      this.start,
    );
  }

  /** In a hall whose echo lasts that long. */
  echoing(seconds: number, wetness = 0.3): Wave {
    return this.withSamples(reverberate(this.samples, seconds, wetness));
  }

  private filtered(kind: FilterKind, hertz: Curve, q: number): Wave {
    return this.withSamples(filter(this.samples, kind, hertz, q));
  }

  private multiplied(gains: Float32Array): Wave {
    for (let index = 0; index < gains.length; index++) gains[index] *= this.samples[index];
    return this.withSamples(gains);
  }

  private withSamples(samples: Float32Array): Wave {
    return new Wave(samples, this.start, this.weight);
  }
}

export function mix(...parts: readonly (Wave | readonly Wave[])[]): Wave {
  const waves = parts.flat();
  const out = new Float32Array(
    Math.max(...waves.map(({ start, samples }) => framesIn(start) + samples.length)),
  );
  for (const { samples, start, weight } of waves) {
    const offset = framesIn(start);
    for (let index = 0; index < samples.length; index++) out[offset + index] += samples[index] * weight;
  }
  return new Wave(out);
}
