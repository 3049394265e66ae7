// Each kind of missile as it leaves and as it lands.
import type { Random } from "../../kit/random.ts";
import { bubbles, crackle, creak, explosion, knock, rubble, twinkle } from "../kit/noises.ts";
import { burst, noise, REEDY, ring, thud, tone, wander, whoosh } from "../kit/sources.ts";
import { mix, type Wave } from "../kit/wave.ts";
import { once, type Recipes } from "../recipe.ts";

type Make = (random: Random) => Wave;

const TAKES = 2;

const stick: Make = (random) =>
  mix(knock(430, random).times(0.6), burst(0.1, [2200, 700], random), thud(0.1, 170).times(0.4));

const KINDS = {
  Arrow: [
    (random) =>
      mix(
        ring(0.2, random.between(170, 210), [1, 2, 3, 4, 5], 0.8).times(0.7),
        whoosh(0.25, [3800, 1700], random, 3),
      ),
    stick,
  ],
  Thrown: [(random) => whoosh(0.3, [600, 1700, 800], random, 3).throbbing(17, 0.5), stick],
  Gun: [
    (random) =>
      mix(
        noise(0.3, random).below([6000, 1200, 600, 400]).struck().driven(3),
        thud(0.14, 120).times(0.5),
      ).echoing(0.5, 0.25),
    (random) => mix(burst(0.05, 2800, random), thud(0.07, 210).times(0.4)),
  ],
  Cannon: [
    (random) => mix(thud(0.45, 78), burst(0.4, [1300, 300, 200], random, 0.6)).echoing(0.5),
    (random) => explosion(1.1, random),
  ],
  Catapult: [
    (random) =>
      mix(
        creak(0.2, 55, random).times(0.4),
        knock(150, random).at(0.14),
        whoosh(0.45, [300, 800, 350], random).times(0.6).at(0.16),
      ),
    (random) => mix(thud(0.5, 68), burst(0.4, [900, 250], random, 0.7), rubble(0.6, 18, random).times(0.5)),
  ],
  Magic: [
    (random) =>
      mix(
        whoosh(0.35, [900, 3200], random, 7),
        tone(0.35, [520, 990]).throbbing(28, 0.6).struck(0.04).times(0.5),
      ),
    (random) =>
      mix(
        burst(0.2, [3000, 900], random, 2),
        twinkle(0.08, 3, 1050, random).times(0.4),
        thud(0.1, 190).times(0.4),
      ),
  ],
  Fire: [
    (random) => mix(whoosh(0.5, [300, 1100, 500], random, 0.9), crackle(0.4, 12, random).times(0.3)),
    (random) =>
      mix(
        burst(0.5, [1200, 350, 250], random, 0.7),
        thud(0.22, 95).times(0.6),
        crackle(0.4, 14, random).times(0.35),
      ),
  ],
  Frost: [
    (random) => whoosh(0.4, [2500, 5500], random, 5),
    (random) =>
      mix(burst(0.14, 4800, random), twinkle(0.15, 7, 2300, random).times(0.5), thud(0.1, 170).times(0.4)),
  ],
  Dark: [
    (random) =>
      mix(
        whoosh(0.45, [1400, 380], random, 6),
        tone(0.45, [190, 120], REEDY).below(700).struck(0.08).times(0.5),
      ),
    (random) => mix(burst(0.3, [900, 260], random, 4), thud(0.2, 100).times(0.6)),
  ],
  Spark: [
    (random) =>
      tone(0.28, wander(120, 0.6, 24, random), REEDY)
        .above(900)
        .driven(8)
        .struck(0.004),
    (random) => mix(burst(0.12, 3600, random, 0.7), crackle(0.2, 16, random)),
  ],
  Spit: [
    (random) => mix(burst(0.2, [900, 2800], random, 2), bubbles(0.1, 3, 420, random).times(0.5)),
    (random) => mix(burst(0.3, [2400, 900], random), bubbles(0.25, 9, 600, random).times(0.5)),
  ],
} satisfies Record<string, [launch: Make, hit: Make]>;

export type ShotKind = keyof typeof KINDS;

/** `ArrowLaunch`, `ArrowHit`... */
export const SHOTS: Recipes = Object.fromEntries(
  Object.entries(KINDS).flatMap(([kind, [launch, hit]]) => [
    [`${kind}Launch`, once(launch, TAKES)],
    [`${kind}Hit`, once(hit, TAKES)],
  ]),
);
