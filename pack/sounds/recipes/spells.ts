import { chime, choir, harp, play } from "../kit/instruments.ts";
import { bubbles, clang, crackle, creak, explosion, rubble, rumble, twinkle } from "../kit/noises.ts";
import { burst, noise, REEDY, thud, tone, wander, whoosh } from "../kit/sources.ts";
import { utter } from "../kit/throat.ts";
import { mix } from "../kit/wave.ts";
import { dull, once, type Recipes, steady } from "../recipe.ts";

const WAR_CRY = { hertz: 120, smallness: 0.8, breath: 0.5, growl: 0.8, echoSeconds: 0.8 };

/** Each name is also its label. */
export const SPELLS: Recipes = {
  SpellHeal: once((random) =>
    mix(play(chime, "G5 B5 D6 G6", 0.07), whoosh(0.7, [2500, 6000], random, 4).times(0.15)).cut(1.3),
  ),
  SpellHoly: once((random) =>
    mix(play(choir, "D4+F#4+A4+D5", 0.5), twinkle(0.7, 9, 1175, random).times(0.5)).echoing(0.9),
  ),
  SpellArcane: once(
    (random) =>
      mix(whoosh(0.55, [700, 4200], random, 8), twinkle(0.4, 7, 880, random).times(0.7).at(0.12)).echoing(
        0.6,
      ),
    2,
  ),
  SpellFire: once((random) =>
    mix(
      noise(1.2, random).below([300, 1900, 900, 500, 300]).shaped(0, 1, 0.6, 0.3, 0.1, 0).driven(2),
      crackle(1, 36, random).times(0.5),
    ),
  ),
  SpellBlast: once((random) => explosion(1.6, random)),
  SpellFrost: once((random) =>
    mix(
      burst(0.9, [6000, 2400], random, 2).times(0.6),
      crackle(0.5, 40, random).times(0.7),
      twinkle(0.5, 12, 1900, random).times(0.5),
      thud(0.3, 110).times(0.5),
    ),
  ),
  SpellLightning: once(
    (random) =>
      mix(
        tone(0.55, wander(95, 0.7, 50, random), REEDY)
          .above(700)
          .struck()
          .driven(3)
          .times(0.6),
        burst(0.25, 3500, random, 0.5),
        rumble(1.3, 200, random).struck(0.08).peaking(0.7),
      ),
    2,
  ),
  SpellDark: once((random) =>
    mix(
      [147, 156, 208].map((hertz) =>
        tone(1, [hertz, 0.7 * hertz], REEDY)
          .below([1500, 300], 3)
          .shaped(0, 1, 0.6, 0.3, 0)
          .peaking(0.4),
      ),
      whoosh(0.9, [2200, 450], random, 7).times(0.7),
    ).echoing(0.8),
  ),
  SpellPoison: once((random) =>
    mix(bubbles(0.7, 22, 380, random), burst(0.9, [4200, 2500], random).times(0.4)),
  ),
  SpellNature: once((random) =>
    mix(
      play(harp, "E4 A4 B4 E5", 0.06).cut(1.3).times(0.7),
      whoosh(0.9, 4200, random, 1)
        .throbbing(wander(22, 0.5, 6, random), 0.6)
        .times(0.35),
      creak(0.5, 48, random).times(0.4),
    ),
  ),
  SpellQuake: once((random) =>
    mix(
      thud(0.8, 58),
      rumble(1.3, 260, random).struck(0.01).peaking(0.9),
      rubble(0.9, 26, random).times(0.4),
    ),
  ),
  SpellShout: once((random) => utter(WAR_CRY, "hraaaoo", 0.9, [0.8, 1.25, 1.2, 0.8], random)),
  SpellWind: once((random) => whoosh(0.8, [400, 2200, 1100, 500], random, 2.5)),
  SpellTeleport: once((random) =>
    mix(
      [1, 1.5].map((ratio) =>
        tone(
          0.8,
          [220, 330, 660, 1500].map((hertz) => hertz * ratio),
        )
          .throbbing([9, 30], 0.7)
          .shaped(0, 0.5, 1, 0)
          .times(0.4),
      ),
      whoosh(0.8, [500, 5000], random, 4).times(0.6),
      twinkle(0.2, 5, 1320, random).times(0.6).at(0.6),
    ).echoing(0.6),
  ),
  SpellGuard: once((random) => mix(clang(0.4, 520, random), thud(0.15, 130).times(0.6))),
  SpellChannelLoop: dull(
    steady(3, (random, seconds) =>
      mix(
        [220, 330, 441, 662].map((hertz) =>
          tone(seconds, hertz).throbbing(random.between(2, 6), 0.6).times(0.2),
        ),
        noise(seconds, random)
          .around(wander(1400, 0.4, 7, random), 8)
          .peaking(0.4),
      ),
    ),
  ),
  SpellStormLoop: dull(
    steady(4, (random, seconds) =>
      mix(
        noise(seconds, random)
          .around(wander(800, 0.55, 9, random), 4)
          .peaking(1),
        rumble(seconds, 250, random).times(0.5),
      ),
    ),
  ),
  SpellQuakeLoop: dull(
    steady(3, (random, seconds) =>
      mix(rumble(seconds, 140, random).driven(2), rubble(seconds, 40, random).times(0.3)),
    ),
  ),
};
