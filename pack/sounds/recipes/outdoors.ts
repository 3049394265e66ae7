// Beds of ambience, and the calls that are heard over them now and then.
import type { Random } from "../../kit/random.ts";
import { bubbles, crackle, creak, rumble } from "../kit/noises.ts";
import { noise, scatter, tone, wander, whoosh } from "../kit/sources.ts";
import { utter } from "../kit/throat.ts";
import { mix, type Wave } from "../kit/wave.ts";
import { dull, once, type Recipes, steady } from "../recipe.ts";

function wind(seconds: number, hertz: number, q: number, random: Random): Wave {
  const gusts = wander(1, 0.45, Math.ceil(0.7 * seconds), random);
  const pitches = gusts.map((gust) => gust * hertz);
  return noise(seconds, random)
    .around(pitches, q)
    .below(4 * hertz)
    .shaped(...gusts)
    .peaking(1);
}

function crickets(seconds: number, hertz: number, perSecond: number, random: Random): Wave {
  const chirp = tone(0.13, hertz).throbbing(31, 1).faded(0.02, 0.03);
  const length = Math.ceil(seconds * perSecond);
  const chirps = Array.from({ length }, (_, index) => chirp.at((index + 0.15 * random.next()) / perSecond));
  return mix(chirps).shaped(...wander(0.6, 0.7, 6, random));
}

function birdsong(random: Random): Wave {
  const hertz = random.between(2300, 3600);
  const seconds = random.between(0.06, 0.15);
  const contour = wander(hertz, 0.25, 3, random);
  const drift = random.spread(0.04);
  const notes = Array.from({ length: Math.round(random.between(3, 7)) }, (_, index) =>
    tone(
      seconds,
      contour.map((pitch) => pitch * (1 + drift * index)),
    )
      .shaped(0, 1, 0.7, 0)
      .at(1.5 * seconds * index),
  );
  return mix(notes).echoing(0.6, 0.25);
}

function hoot(seconds: number, hertz: number): Wave {
  return tone(seconds, [0.95 * hertz, hertz, 0.9 * hertz], [1, 0.1]).shaped(0, 1, 0.7, 0);
}

const ROOSTER = { hertz: 520, smallness: 1.7, breath: 0.2, growl: 0.25, echoSeconds: 0.9 };

export const OUTDOORS: Recipes = {
  Breeze: dull(
    steady(11, (random, seconds) =>
      mix(wind(seconds, 380, 0.8, random), wind(seconds, 2400, 0.7, random).times(0.18)),
    ),
  ),
  Gale: dull(
    steady(11, (random, seconds) =>
      mix(wind(seconds, 560, 7, random), wind(seconds, 260, 0.9, random).times(0.8)),
    ),
  ),
  Crickets: steady(8, (random, seconds) =>
    mix(
      wind(seconds, 260, 0.8, random),
      crickets(seconds, 3900, 2.3, random).times(0.6),
      crickets(seconds, 4450, 1.7, random).times(0.35),
    ),
  ),
  Surf: dull(
    steady(11, (random, seconds) =>
      mix(
        noise(seconds, random)
          .below([400, 1700, 900, 450, 1400, 800, 400])
          .shaped(0.4, 1, 0.6, 0.35, 0.9, 0.55, 0.4)
          .peaking(1),
        rumble(seconds, 150, random).times(0.3),
      ),
    ),
  ),
  Cavern: dull(
    steady(9, (random, seconds) =>
      mix(wind(seconds, 150, 5, random), wind(seconds, 330, 12, random).times(0.4)),
    ),
  ),
  Rain: steady(4, (random, seconds) =>
    mix(noise(seconds, random).around(3000, 0.5).peaking(0.6), crackle(seconds, 260, random)),
  ),
  Birds: once(birdsong, 6),
  Owl: dull(
    once((random) => {
      const hertz = random.between(360, 420);
      return mix(hoot(0.3, hertz), hoot(0.14, hertz).at(0.55), hoot(0.5, 0.96 * hertz).at(0.75)).echoing(
        1,
        0.4,
      );
    }, 2),
  ),
  Crow: dull(
    once(
      (random) =>
        scatter(1.2, 3, random, () =>
          utter({ ...ROOSTER, hertz: 330, growl: 0.9 }, "raah", 0.26, [1, 1.05, 0.85], random),
        ),
      2,
    ),
  ),
  Frogs: dull(once((random) => scatter(1.3, 4, random, () => creak(0.2, 38, random)).echoing(0.5), 2)),
  Drips: dull(once((random) => bubbles(1, 2, 900, random).echoing(1.6, 0.9), 3)),
  Gust: dull(once((random) => whoosh(3, wander(700, 0.4, 4, random), random, 9), 2)),
  Rooster: dull(
    once((random) => utter(ROOSTER, "e_ee_e_eeeooou", 1.4, [0.8, 1, 0.95, 1.25, 1.25, 1.2, 0.95], random)),
  ),
  Wolf: dull(
    once(() =>
      tone(2.4, [300, 440, 485, 490, 480, 470, 430, 330], [1, 0.3, 0.1])
        .shaped(0, 0.8, 1, 0.9, 0.6, 0)
        .echoing(1.6, 0.6),
    ),
  ),
};
