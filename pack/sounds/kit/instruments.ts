// Instruments, and a way to write tunes for them.
import { Random } from "../../kit/random.ts";
import { BAR, burst, noise, REEDY, ring, thud, tone } from "./sources.ts";
import { mix, type Wave } from "./wave.ts";

/** One note, peaking at about 1. What is plucked or struck rings on, however long the note is held. */
export type Instrument = (hertz: number, seconds: number) => Wave;

const VIBRATO_HERTZ = 5;

/** It sets in as the note is held, as a player's does. */
function vibrato(hertz: number, seconds: number, depth: number): number[] {
  const length = Math.ceil(4 * VIBRATO_HERTZ * seconds);
  const swing = (index: number) => Math.min(index / (2 * VIBRATO_HERTZ), 1) * Math.sin((index * Math.PI) / 2);
  return Array.from({ length }, (_, index) => hertz * (1 + depth * swing(index)));
}

export const harp: Instrument = (hertz) => ring(2.4, hertz, [1, 2, 3, 4, 5, 6], 0.5).faded(0.004, 0.1);

export const chime: Instrument = (hertz) => ring(2, hertz, [1, 2, 4, 6.02], 0.25).faded(0.002, 0.1);

export const bell: Instrument = (hertz) =>
  ring(3, hertz / 2, [1, 2, 2.38, 3, 4, 5.04], 0.85).faded(0.003, 0.1);

export const marimba: Instrument = (hertz) => ring(0.8, hertz, BAR, 0.3).faded(0.002, 0.05);

export const drum: Instrument = (hertz) =>
  mix(thud(0.7, hertz), burst(0.09, 420, new Random("skin")).times(0.3)).peaking(1);

export const flute: Instrument = (hertz, held) => {
  const seconds = held + 0.12;
  const breath = noise(seconds, new Random("breath"))
    .around(2 * hertz, 6)
    .peaking(0.07);
  return mix(tone(seconds, vibrato(hertz, seconds, 0.006), [1, 0.3, 0.12, 0.04]), breath)
    .shaped(0.8, 1, 0.9, 0.7)
    .faded(0.07, 0.16)
    .peaking(1);
};

/** Brass is the brighter the louder it is blown. */
export const horn: Instrument = (hertz, held) => {
  const seconds = held + 0.08;
  const opening = [1.5, 4, 3.6, 3.3, 3, 2.8, 1.6].map((multiple) => multiple * hertz);
  return tone(seconds, vibrato(hertz, seconds, 0.003), REEDY)
    .below(opening)
    .faded(0.04, 0.12)
    .peaking(1);
};

function section(hertz: number, seconds: number): Wave {
  return mix(
    [0.9965, 1, 1.004].map((detuning, player) => tone(seconds, hertz * detuning, REEDY).at(player / 90)),
  );
}

export const strings: Instrument = (hertz, held) =>
  section(hertz, held + 0.7)
    .below(Math.min(3.5 * hertz, 1500))
    .faded(0.7, 0.8)
    .peaking(1);

export const choir: Instrument = (hertz, held) =>
  section(hertz, held + 0.7)
    .below(420, 3)
    .below(800, 4)
    .faded(0.6, 0.8)
    .peaking(1);

const SEMITONES = "C.D.EF.G.A.B";
const CONCERT_A = { hertz: 440, semitone: 57 };

/** `C4` is middle C; `F#3` and `Bb2` are sharp and flat. */
function hertzOf(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new Error(`cannot read the note "${note}"; write it as C4, F#3 or Bb2`);
  const shift = { "#": 1, b: -1 }[accidental] ?? 0;
  const semitone = 12 * Number(octave) + SEMITONES.indexOf(letter) + shift;
  return CONCERT_A.hertz * 2 ** ((semitone - CONCERT_A.semitone) / 12);
}

/**
 * A tune is notes with spaces between them. `D4:2` lasts two beats, `D4+A4` is a chord and `-` is a rest.
 * Bar lines, `|`, are only for the reader.
 */
export function play(instrument: Instrument, tune: string, beatSeconds: number): Wave {
  const made = new Map<string, Wave>();
  const random = new Random(tune);
  const notes: Wave[] = [];
  let beat = 0;
  for (const word of tune.trim().split(/[\s|]+/)) {
    const [chord, beats = "1"] = word.split(":");
    for (const note of chord === "-" ? [] : chord.split("+")) {
      const key = `${note}:${beats}`;
      const wave = made.get(key) ?? instrument(hertzOf(note), Number(beats) * beatSeconds);
      made.set(key, wave);
      // No player is quite even.
      notes.push(wave.at(beat * beatSeconds + random.between(0, 0.012)).times(random.between(0.75, 1)));
    }
    beat += Number(beats);
  }
  return mix(notes).peaking(1);
}
