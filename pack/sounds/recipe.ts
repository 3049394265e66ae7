import type { Random } from "../kit/random.ts";
import type { Wave } from "./kit/wave.ts";

export interface Recipe {
  make(random: Random, take: number): Wave;
  /** How many files are made of it, each with other dice. */
  readonly takes: number;
  /** What runs past this is laid over the beginning, so that the file goes round without a seam. */
  readonly loopSeconds?: number;
  /** It has no treble, and is stored at half the rate. */
  readonly isDull?: boolean;
  /** Below 1 for a file that is played with no row to turn it down. */
  readonly level?: number;
}

export type Recipes = Readonly<Record<string, Recipe>>;

const OVERLAP_SECONDS = 0.5;

export function once(make: Recipe["make"], takes = 1): Recipe {
  return { make, takes };
}

/** A loop of separate events, which `make` places within `seconds`. */
export function round(seconds: number, make: (random: Random, seconds: number) => Wave): Recipe {
  return { takes: 1, loopSeconds: seconds, make: (random) => make(random, seconds) };
}

/** A loop of unbroken sound, whose end fades into its beginning. */
export function steady(seconds: number, make: (random: Random, seconds: number) => Wave): Recipe {
  return round(seconds, (random) => {
    const whole = seconds + OVERLAP_SECONDS;
    return make(random, whole).cut(whole).faded(OVERLAP_SECONDS, OVERLAP_SECONDS);
  });
}

export function dull(recipe: Recipe): Recipe {
  return { ...recipe, isDull: true };
}
