import { InputError } from "../bytes/input-error.ts";

/** Decoded sound: a list for each channel, all of one length, of values from -1 to 1. */
export interface Samples {
  readonly rate: number;
  readonly channels: readonly Float32Array<ArrayBuffer>[];
}

/** A browser holds a sound whole, as floats, so ten minutes of stereo are already over 200 MB. */
const LONGEST_SECONDS = 600;
const MOST_SAMPLES = 2 ** 26;

export function checkLength(file: string, seconds: number): void {
  if (seconds > LONGEST_SECONDS)
    throw new InputError(file, `it lasts ${Math.round(seconds)} s, over the limit of ${LONGEST_SECONDS} s`);
}

/** What a WAV's format chunk says. */
export interface WaveFormat {
  readonly file: string;
  readonly channelCount: number;
  readonly rate: number;
  readonly blockBytes: number;
  readonly bits: number;
  /** The bytes after the common fields and their own count. */
  readonly extension: Uint8Array;
}

export function emptyChannels({ file, channelCount, rate }: WaveFormat, frames: number): Samples["channels"] {
  checkLength(file, frames / rate);
  if (frames * channelCount > MOST_SAMPLES)
    throw new InputError(file, `${frames * channelCount} samples are over the limit of ${MOST_SAMPLES}`);
  return Array.from({ length: channelCount }, () => new Float32Array(frames));
}

export const FULL_SCALE = 2 ** 15;

export function clampSample(value: number): number {
  return Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, value));
}
