// What units say. None has words: a call's melody asks, agrees or threatens.
import type { Random } from "../../kit/random.ts";
import { chime, play } from "../kit/instruments.ts";
import { clang, creak, explosion, knock, rubble, twinkle } from "../kit/noises.ts";
import { burst, REEDY, scatter, thud, tone, whoosh } from "../kit/sources.ts";
import { type Throat, utter } from "../kit/throat.ts";
import { mix, type Wave } from "../kit/wave.ts";
import { once, type Recipes } from "../recipe.ts";

interface Saying {
  readonly seconds: number;
  /** One for each take, as multiples of the speaker's pitch. */
  readonly melodies: readonly (readonly number[])[];
}

const SAYINGS = {
  What: {
    seconds: 0.34,
    melodies: [
      [0.95, 0.95, 1.3],
      [1.05, 0.9, 1.2],
    ],
  },
  Yes: {
    seconds: 0.32,
    melodies: [
      [1.15, 1.1, 0.85],
      [1, 1.2, 0.9],
      [1.1, 0.95, 0.9],
    ],
  },
  YesAttack: {
    seconds: 0.48,
    melodies: [
      [1.2, 1.65, 1.55, 1.2],
      [1.4, 1.6, 1.15],
    ],
  },
  Ready: { seconds: 0.6, melodies: [[1, 1.05, 1, 1.35, 1.3, 1.1]] },
  Pissed: { seconds: 0.65, melodies: [[1.1, 1.3, 0.9, 0.85, 0.7]] },
  Death: {
    seconds: 0.62,
    melodies: [
      [1.6, 1.5, 1.1, 0.7],
      [1.3, 1.45, 0.9, 0.65],
    ],
  },
} satisfies Record<string, Saying>;

type SayingName = keyof typeof SAYINGS;
export const SAYING_NAMES = Object.keys(SAYINGS) as SayingName[];

/** The letters of each take. */
type Tongue = Record<SayingName, string>;

const PLAIN: Tongue = {
  What: "hmmm ieeh",
  Yes: "aaii hoou iaah",
  YesAttack: "hiaaa haaar",
  Ready: "heei_hoou",
  Pissed: "hm_hmm",
  Death: "aaarh uoooh",
};
const GRUFF: Tongue = {
  What: "hrrm huoo",
  Yes: "ho_ro ra_uh hoorm",
  YesAttack: "uraaar hraaa",
  Ready: "uu_raar",
  Pissed: "hrrrmh",
  Death: "raaorh uoorh",
};
const LILTING: Tongue = {
  What: "mmee elia",
  Yes: "alee ilaa oolu",
  YesAttack: "haaii eliaa",
  Ready: "aalumee",
  Pissed: "mm_mmh",
  Death: "aaahh oouhh",
};
const HOLLOW: Tongue = {
  What: "hhuoo hheeh",
  Yes: "haahh moorh huumm",
  YesAttack: "hraaah heeerh",
  Ready: "mooraah",
  Pissed: "uuoorh",
  Death: "heaaohh hoouhh",
};

type Speak = (saying: SayingName, take: number, random: Random) => Wave;

function speaking(throat: Throat, tongue: Tongue, slowness = 1): Speak {
  return (saying, take, random) => {
    const { seconds, melodies } = SAYINGS[saying];
    const call = utter(throat, tongue[saying].split(" ")[take], seconds * slowness, melodies[take], random);
    if (saying !== "Death") return call;
    const fall = mix(thud(0.2, 95), burst(0.15, 600, random).times(0.5));
    return mix(call.peaking(1), fall.times(0.4).at(0.8 * seconds * slowness));
  };
}

/** For what has no throat: `sound` is given the saying's length and its melody in hertz. */
function sounding(hertz: number, sound: (seconds: number, melody: number[], random: Random) => Wave): Speak {
  return (saying, take, random) => {
    const { seconds, melodies } = SAYINGS[saying];
    return sound(
      seconds,
      melodies[take].map((ratio) => ratio * hertz),
      random,
    );
  };
}

function dying(speak: Speak, death: (random: Random) => Wave): Speak {
  return (saying, take, random) => (saying === "Death" ? death(random) : speak(saying, take, random));
}

const SPEAKERS = {
  Man: speaking({ hertz: 128, smallness: 1, breath: 0.12 }, PLAIN),
  Woman: speaking({ hertz: 225, smallness: 1.17, breath: 0.2 }, PLAIN),
  Orc: speaking({ hertz: 92, smallness: 0.87, breath: 0.3, growl: 0.65 }, GRUFF, 1.15),
  Imp: speaking({ hertz: 215, smallness: 1.25, breath: 0.3, growl: 0.45 }, GRUFF, 0.85),
  Elf: speaking({ hertz: 112, smallness: 0.97, breath: 0.2, echoSeconds: 0.55 }, LILTING, 1.25),
  Nymph: speaking({ hertz: 235, smallness: 1.18, breath: 0.25, echoSeconds: 0.55 }, LILTING, 1.25),
  Corpse: speaking({ hertz: 78, smallness: 0.92, breath: 0.9, growl: 0.4, echoSeconds: 0.6 }, HOLLOW, 1.4),
  Beast: speaking({ hertz: 62, smallness: 0.68, breath: 0.8, growl: 1 }, GRUFF, 1.5),
  Bird: sounding(1150, (seconds, melody, random) =>
    mix(
      tone(seconds, melody, [1, 0.6, 0.3]).throbbing(62, 0.6),
      whoosh(seconds, 2800, random, 3).times(0.3),
    ).shaped(0, 1, 0.8, 0.5, 0.3, 0),
  ),
  Bug: sounding(2100, (seconds, melody, random) =>
    whoosh(1.3 * seconds, melody, random, 5).throbbing(
      melody.map((hertz) => hertz / 75),
      1,
    ),
  ),
  Spirit: sounding(700, (seconds, melody, random) =>
    mix(
      tone(seconds, melody).throbbing(11, 0.5).shaped(0, 1, 0.7, 0).times(0.6),
      twinkle(seconds, 3, 1400, random).times(0.4),
    ),
  ),
  Tree: sounding(46, (seconds, melody, random) =>
    mix(
      creak(1.7 * seconds, melody[0], random),
      tone(
        1.7 * seconds,
        melody.map((hertz) => 1.6 * hertz),
        REEDY,
      )
        .below(330, 3)
        .shaped(0, 1, 0.8, 0)
        .peaking(0.6),
    ),
  ),
  Machine: dying(
    sounding(600, (seconds, melody, random) =>
      mix(
        scatter(seconds, 6, random, () => knock(melody[0], random)).times(0.6),
        clang(0.25, melody[2], random).at(0.8 * seconds),
      ),
    ),
    (random) =>
      mix(
        explosion(0.9, random),
        scatter(0.6, 5, random, () => clang(0.25, random.between(500, 1200), random)).times(0.4),
        rubble(0.6, 10, random).times(0.3),
      ),
  ),
} satisfies Record<string, Speak>;

export type Speaker = keyof typeof SPEAKERS;

/** `OrcYes`, `BirdDeath`...; and what a race's buildings answer. */
export const VOICES: Recipes = {
  ...Object.fromEntries(
    Object.entries(SPEAKERS).flatMap(([speaker, speak]) =>
      SAYING_NAMES.map((saying) => [
        speaker + saying,
        once((random, take) => speak(saying, take, random), SAYINGS[saying].melodies.length),
      ]),
    ),
  ),
  HumanDoor: once((random) =>
    mix(
      creak(0.3, 95, random).times(0.4),
      knock(260, random).at(0.26),
      clang(0.1, 1500, random).times(0.2).at(0.27),
    ),
  ),
  OrcDoor: once((random) => mix(thud(0.3, 105), thud(0.4, 85).at(0.16), knock(220, random).times(0.5))),
  UndeadDoor: once((random) =>
    mix(whoosh(0.6, [260, 420], random, 3).throbbing(31, 0.7), thud(0.3, 75).times(0.7).at(0.4)).echoing(0.6),
  ),
  NightElfDoor: once((random) =>
    mix(creak(0.5, 44, random).times(0.6), play(chime, "E5 B5", 0.12).cut(0.9).times(0.6)),
  ),
};
