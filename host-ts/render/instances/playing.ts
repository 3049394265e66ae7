import { CLIP_SECONDS, type LoadedClip } from "../models/model-library.ts";

/** The clocks of neighbours' global sequences are up to this far apart. */
export const CLOCK_SPREAD_SECONDS = 61;

/** What a model shows at one moment. */
export interface Playing {
  /** Its `sequence` is the index among the model's. Undefined once the model is over. */
  clip?: LoadedClip;
  /** How far through the clip, from 0 to 1. */
  progress: number;
  /** The seconds of its global sequences. */
  clock: number;
  /** It holds a last frame, or is a site where nobody works: it must emit nothing new. */
  isStill: boolean;
}

export function createPlaying(): Playing {
  return { clip: undefined, progress: 0, clock: 0, isStill: false };
}

/** Once through, and then its last frame is held. */
export function show(out: Playing, clip: LoadedClip | undefined, progress: number): void {
  out.clip = clip;
  out.progress = Math.min(progress, 1);
  out.isStill = progress >= 1;
}

export function loop(out: Playing, clip: LoadedClip, seconds: number): void {
  const rounds = Math.max(seconds, 0) / clip[CLIP_SECONDS];
  // The remainder of two fractions is a slow call, where this is not.
  show(out, clip, rounds - Math.floor(rounds));
}

/** From 0 to 1. The placing shader's `randomFor` gives the same. */
export function randomFor(seed: number): number {
  const mixed = Math.imul(seed, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 16777216;
}
