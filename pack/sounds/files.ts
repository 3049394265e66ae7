import { writeWave } from "../formats/write-wave.ts";
import { Random } from "../kit/random.ts";
import { framesIn, RATE } from "./kit/time.ts";
import { mix, Wave } from "./kit/wave.ts";
import { fileNameOf, SOUND_FOLDER } from "./paths.ts";
import type { Recipe } from "./recipe.ts";
import { RECIPES } from "./recipes/index.ts";

/** Every file is turned up until it reaches one of these, so that a table's volumes compare like with like. */
const HIGHEST_PEAK = 0.85;
const HIGHEST_RMS = 0.25;
const RMS_WINDOW_SECONDS = 0.1;
const LOWEST_HERTZ = 35;
const DULL_HERTZ = 3800;
/** Of the peak. A tail below this is not stored. */
const FAINTEST = 0.004;
const CLOSING_SECONDS = 0.03;

function loudestRms(samples: Float32Array): number {
  const window = framesIn(RMS_WINDOW_SECONDS);
  let sum = 0;
  let most = 0;
  for (let index = 0; index < samples.length; index++) {
    sum += samples[index] ** 2 - (index >= window ? samples[index - window] ** 2 : 0);
    most = Math.max(most, sum);
  }
  return Math.sqrt(most / window);
}

function folded({ samples }: Wave, seconds: number): Wave {
  // Even, so that it can be halved.
  const out = new Float32Array(framesIn(seconds) & ~1);
  for (let index = 0; index < samples.length; index++) out[index % out.length] += samples[index];
  return new Wave(out);
}

function trimmed(wave: Wave): Wave {
  const { samples, weight } = wave.peaking(1);
  const end = samples.findLastIndex((sample) => Math.abs(sample * weight) > FAINTEST);
  return wave.cut(end / RATE).faded(0, CLOSING_SECONDS);
}

function render(name: string, { make, loopSeconds, isDull, level = 1 }: Recipe, take: number): Uint8Array {
  const raw = mix(make(new Random(name + take), take)).above(LOWEST_HERTZ);
  const filtered = isDull ? raw.below(DULL_HERTZ).below(DULL_HERTZ) : raw;
  const { samples, weight } = (loopSeconds ? folded(filtered, loopSeconds) : trimmed(filtered)).peaking(
    HIGHEST_PEAK,
  );
  const gain = level * Math.min(weight, HIGHEST_RMS / loudestRms(samples));
  const stride = isDull ? 2 : 1;
  const out = new Float32Array(Math.floor(samples.length / stride));
  for (let index = 0; index < out.length; index++) out[index] = gain * samples[index * stride];
  return writeWave(out, RATE / stride);
}

export function buildSoundFiles(): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  for (const [name, recipe] of Object.entries(RECIPES)) {
    for (let take = 0; take < recipe.takes; take++)
      files.set(SOUND_FOLDER + fileNameOf(name, take), render(name, recipe, take));
  }
  return files;
}
