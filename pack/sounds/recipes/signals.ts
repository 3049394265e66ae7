// The interface and its alerts. Each name is also its label.
import { bell, chime, drum, flute, harp, horn, type Instrument, marimba, play } from "../kit/instruments.ts";
import { coins, knock, rubble, rumble, twinkle } from "../kit/noises.ts";
import { burst, thud, whoosh } from "../kit/sources.ts";
import { mix } from "../kit/wave.ts";
import { once, type Recipe, type Recipes } from "../recipe.ts";
import { RACES, type Race } from "../skin-keys.ts";

const LONGEST_SECONDS = 2;

function phrase(
  instrument: Instrument,
  tune: string,
  beatSeconds: number,
  seconds = LONGEST_SECONDS,
): Recipe {
  return once(() =>
    play(instrument, tune, beatSeconds)
      .echoing(0.7, 0.25)
      .cut(seconds)
      .faded(0, 0.3 * seconds),
  );
}

export const CLICKS: Recipes = {
  Placeholder: { ...once((random) => knock(700, random).below(1500)), level: 0.15 },
  InterfaceClick: once((random) =>
    mix(knock(900, random).cut(0.06).faded(0, 0.03), thud(0.05, 260).times(0.4)),
  ),
  InterfaceError: phrase(horn, "D3+Eb3 -:0.4 C#3+D3:1.5", 0.08, 0.5),
  NoGold: once((random) => mix(coins(2, random).times(0.4), play(marimba, "E4 Bb3", 0.13))),
  NoLumber: once((random) => mix(knock(300, random).times(0.6), play(marimba, "D4 Ab3", 0.13))),
  NoFood: phrase(marimba, "G4 E4 C#4", 0.11, 0.8),
  PlaceBuildingDefault: once((random) =>
    mix(thud(0.3, 90), knock(210, random).times(0.7), rubble(0.25, 6, random).times(0.25)),
  ),
  RallyPointPlace: once((random) =>
    mix(whoosh(0.22, 900, random, 1).throbbing(24, 0.8).times(0.6), knock(340, random).at(0.12)),
  ),
};

/** The same tunes for every race, so that they mean the same, each on the race's own instrument. */
const RACE_TUNES: Record<string, [tune: string, beatSeconds: number]> = {
  UnderAttack: ["A3 A3 D4:3", 0.13],
  TownAttack: ["D4 A3 D4 A3 F4:4", 0.15],
  JobDone: ["D4 F#4 A4:3", 0.12],
  ResearchComplete: ["A3 D4 E4 A4:3", 0.13],
  HeroDies: ["F4:2 E4 D4 A3:4", 0.2],
};

const HERALDS: Record<Race, Instrument> = {
  Human: horn,
  Orc: (hertz, seconds) => mix(horn(hertz / 2, seconds), drum(hertz / 3, seconds).times(0.7)),
  Undead: (hertz, seconds) => bell(2 * hertz, seconds),
  NightElf: (hertz, seconds) => mix(flute(2 * hertz, seconds), harp(hertz, seconds).times(0.7)),
};

export const ALERTS: Recipes = {
  ...Object.fromEntries(
    RACES.flatMap((race) =>
      Object.entries(RACE_TUNES).map(([name, [tune, beat]]) => [
        name + race,
        phrase(HERALDS[race], tune, beat, 1.7),
      ]),
    ),
  ),
  GoldMineLow: once((random) => mix(coins(3, random).times(0.4), play(marimba, "A4 F4 D4", 0.18).at(0.1))),
  GoldMineCollapse: once((random) =>
    mix(
      rumble(1.8, 220, random).shaped(0, 1, 0.5, 0),
      rubble(1.4, 40, random).times(0.6),
      play(horn, "D3 A2:2", 0.3).times(0.5),
    ),
  ),
  LevelUp: once((random) =>
    mix(
      play(harp, "C4 G4 C5 E5 G5 C6", 0.06),
      twinkle(0.7, 8, 1047, random).times(0.35).at(0.3),
      burst(1.2, 6000, random).times(0.08),
    ).cut(2),
  ),
  Hint: phrase(chime, "E5 A5", 0.14, 1.2),
  Warning: phrase(bell, "A4 A4", 0.3),
  QuestNew: phrase(horn, "G3 C4 G3+D4+G4:4", 0.18),
  QuestUpdate: phrase(harp, "G4 C5 D5", 0.12, 1.4),
  QuestCompleted: phrase(horn, "G3 C4 E4 G4:2 E4 C4+E4+G4+C5:5", 0.13),
  QuestFailed: phrase(horn, "Eb4:2 D4:2 C3+G3+C4:5", 0.17),
  SecretFound: phrase(chime, "D5 F5 A5 C#6 E6", 0.09, 1.6),
  ItemReward: phrase(chime, "C5 E5 G5+C6", 0.1, 1.4),
  Rescue: phrase(flute, "G4 C5 E5:3", 0.13, 1.2),
};
