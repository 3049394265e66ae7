// Wordless calls: a buzz of the vocal cords, through the resonances that make it a vowel.
import type { Random } from "../../kit/random.ts";
import { noise, REEDY, tone } from "./sources.ts";
import { curveAt } from "./time.ts";
import { mix, type Wave } from "./wave.ts";

export interface Throat {
  readonly hertz: number;
  /** Of its resonances: 1 is a man's, and a smaller creature's are higher. */
  readonly smallness: number;
  readonly breath: number;
  readonly growl?: number;
  readonly echoSeconds?: number;
}

/** A man's first three formants, and how loud the sound is. `h` is a breath and `_` a closed mouth. */
const LETTERS: Record<string, readonly number[]> = {
  a: [730, 1150, 2500, 1],
  e: [530, 1800, 2500, 0.9],
  i: [310, 2150, 2900, 0.7],
  o: [480, 850, 2450, 1],
  u: [320, 800, 2300, 0.8],
  r: [450, 1250, 1650, 0.7],
  l: [360, 1100, 2700, 0.55],
  m: [250, 1000, 2200, 0.5],
  h: [600, 1300, 2500, 0],
  _: [300, 1200, 2400, 0],
};
const LOUDNESS = 3;
const FORMANT_QS = [6, 9, 14];
const FOURTH_FORMANT = 3400;
const PRESENCE = 4;
const JITTERS_PER_SECOND = 70;

/** The letters are spread evenly over the time, as is `melody`, which multiplies the throat's pitch. */
export function utter(
  throat: Throat,
  letters: string,
  seconds: number,
  melody: readonly number[],
  random: Random,
): Wave {
  const { hertz, smallness, breath, growl = 0, echoSeconds = 0.25 } = throat;
  const column = (index: number) => Array.from(letters, (letter) => LETTERS[letter][index]);
  const length = Math.ceil(JITTERS_PER_SECOND * seconds);
  const pitches = Array.from(
    { length },
    (_, index) => hertz * curveAt(melody, index / (length - 1)) * (1 + random.spread(0.015 + 0.07 * growl)),
  );
  const cords = tone(seconds, pitches, REEDY).throbbing([0.47 * hertz, 0.33 * hertz], growl);
  const air = Array.from(letters, (letter) => (letter === "h" ? 0.5 : breath * LETTERS[letter][LOUDNESS]));
  let voice = mix(
    cords.shaped(...column(LOUDNESS)),
    noise(seconds, random)
      .below(3000)
      .shaped(...air),
  );
  for (const [index, q] of FORMANT_QS.entries()) {
    const formant = column(index).map((frequency) => frequency * smallness);
    voice = voice.below(formant, q);
  }
  voice = voice.below(FOURTH_FORMANT * smallness, 5);
  // Without more of its upper formants, a voice seems to come from the next room.
  return mix(voice, voice.above(1700 * smallness).times(PRESENCE))
    .above(110)
    .faded(0.025, 0.35 * seconds)
    .driven(1 + 1.5 * growl)
    .echoing(echoSeconds, 0.12 + 0.25 * echoSeconds);
}
