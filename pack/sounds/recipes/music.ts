// A slow piece for each race, and one that they share. Each is sixteen bars: a tune, over broken and held chords.
import {
  bell,
  chime,
  choir,
  drum,
  flute,
  harp,
  horn,
  type Instrument,
  marimba,
  play,
  strings,
} from "../kit/instruments.ts";
import { mix } from "../kit/wave.ts";
import { once, type Recipe, type Recipes } from "../recipe.ts";

/** From the bass up: the root, the fifth, the octave and the third above that. */
const CHORDS: Record<string, string> = {
  C: "C3 G3 C4 E4",
  Cm: "C3 G3 C4 Eb4",
  D: "D3 A3 D4 F#4",
  Dm: "D3 A3 D4 F4",
  Em: "E3 B3 E4 G4",
  F: "F2 C3 F3 A3",
  Fm: "F2 C3 F3 Ab3",
  G: "G2 D3 G3 B3",
  Gm: "G2 D3 G3 Bb3",
  Ab: "Ab2 Eb3 Ab3 C4",
  A: "A2 E3 A3 C#4",
  Am: "A2 E3 A3 C4",
  Bb: "Bb2 F3 Bb3 D4",
  Bm: "B2 F#3 B3 D4",
};

interface Piece {
  readonly beatSeconds: number;
  /** One for each bar. */
  readonly chords: string;
  /** Each part is played in every bar, with `a` to `d` for the notes of that bar's chord. */
  readonly backing: readonly [instrument: Instrument, bar: string, level: number][];
  readonly lead: readonly [instrument: Instrument, level: number];
  readonly tune: string;
}

function piece({ beatSeconds, chords, backing, lead: [soloist, level], tune }: Piece): Recipe {
  const through = (bar: string) =>
    chords
      .split(" ")
      .map((chord) => bar.replace(/\b[a-d]\b/g, (letter) => CHORDS[chord].split(" ")["abcd".indexOf(letter)]))
      .join(" ");
  return once(() =>
    mix(
      backing.map(([instrument, bar, gain]) => play(instrument, through(bar), beatSeconds).times(gain)),
      play(soloist, tune, beatSeconds).times(level),
    ).echoing(2.4, 0.55),
  );
}

export const MUSIC: Recipes = {
  MusicHuman: piece({
    beatSeconds: 0.85,
    chords: "D D G D Bm G A A D Bm G D Em G A D",
    backing: [
      [harp, "a:0.5 b:0.5 c:0.5 d:0.5 c:0.5 b:0.5", 0.8],
      [strings, "a+b+d:3", 0.45],
    ],
    lead: [horn, 0.4],
    tune: `-:3 | -:2 A3 | D4:1.5 E4:0.5 G4 | F#4:2 D4 | F#4:1.5 E4:0.5 D4 | B3:2 D4 | E4:3 | -:2 A3 |
      F#4:1.5 G4:0.5 A4 | B4:2 F#4 | G4 B4 G4 | A4:2 F#4 | G4:1.5 F#4:0.5 E4 | D4:2 B3 | C#4:2 E4 | D4:3`,
  }),
  MusicOrc: piece({
    beatSeconds: 0.68,
    chords: "Dm Dm Dm C Dm F C Dm Gm Gm Dm Dm Bb C Dm Dm",
    backing: [
      [drum, "D2:1.5 D2:0.5 A2 -", 0.5],
      [marimba, "-:0.5 b:0.5 c -:0.5 b:0.5 d:0.5 c:0.5", 0.35],
      [strings, "a+b:4", 0.5],
    ],
    lead: [horn, 0.45],
    tune: `-:4 | -:4 | D3:2 F3 G3 | G3:3 E3 | A3:3 G3:0.5 F3:0.5 | A3:2 C4:2 | G3:3 E3 | D3:4 |
      G3:2 Bb3 C4 | D4:3 C4 | A3:4 | -:2 F3 A3 | Bb3:2 F3:2 | G3:2 E3:2 | D3:4 | -:4`,
  }),
  MusicUndead: piece({
    beatSeconds: 0.95,
    chords: "Cm Cm Ab G Cm Fm G G Ab Fm Cm Cm Fm Ab G Cm",
    backing: [
      [choir, "a+c+d:3", 0.65],
      [harp, "a:1.5 b:0.5 d", 0.5],
    ],
    lead: [bell, 0.4],
    tune: `-:3 | G4 C5 D5 | Eb5:2 C5 | B4:3 | G4 C5 Eb5 | F5:2 C5 | D5:3 | -:3 |
      Eb5 C5 Ab4 | F5:2 Ab5 | G5:2 Eb5 | C5:3 | Ab4 C5 F5 | Eb5:2 C5 | D5:2 B4 | C5:3`,
  }),
  MusicNightElf: piece({
    beatSeconds: 0.9,
    chords: "Em Em A Em G D Em Em C G D Bm C D Em Em",
    backing: [
      [harp, "a:0.5 b:0.5 d:0.5 c:0.5 d:0.5 b:0.5", 0.8],
      [choir, "b+d:3", 0.3],
    ],
    lead: [flute, 0.35],
    tune: `-:3 | -:2 B4 | E5:1.5 C#5:0.5 A4 | B4:3 | D5 B4 G5 | F#5:2 D5 | E5:3 | -:3 |
      G5:1.5 E5:0.5 C5 | D5:2 B4 | A4 D5 F#5 | F#5:2 D5 | E5:1.5 G5:0.5 E5 | D5:2 F#5 | E5:3 | -:3`,
  }),
  MusicWilds: piece({
    beatSeconds: 0.92,
    chords: "Am Am F C Dm Am G G F C Dm Am F G Am Am",
    backing: [
      [strings, "a+b+d:3", 0.55],
      [harp, "a b:0.5 c:0.5 d", 0.65],
    ],
    lead: [chime, 0.45],
    tune: `-:3 | E5 A5 B5 | C6:2 A5 | G5:2 E5 | F5 A5 F5 | E5:2 C5 | D5:3 | -:3 |
      A5 C6 A5 | G5:2 E5 | D5 F5 A5 | E5:3 | C5 F5 A5 | G5:2 B4 | A4+E5:3 | -:3`,
  }),
};
