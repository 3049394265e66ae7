// The sound of more fighters than there are voices. Each name is also its label.
import type { Random } from "../../kit/random.ts";
import { rumble } from "../kit/noises.ts";
import { burst, noise, scatter, thud, wander } from "../kit/sources.ts";
import { utter } from "../kit/throat.ts";
import { mix, type Wave } from "../kit/wave.ts";
import { dull, type Recipes, round, steady } from "../recipe.ts";
import { BLOWS } from "./blows.ts";

const CRIES = ["haaar", "uraaa", "hoooa", "iaaah", "raaao", "heeei"];
const CLASHES = ["SliceMetal", "ChopMetal", "SliceMetal", "BashMetal", "ChopFlesh", "ClubWood", "SliceFlesh"];

function cry(random: Random): Wave {
  const throat = {
    hertz: random.between(130, 260),
    smallness: random.between(0.85, 1.1),
    breath: 0.5,
    growl: 0.4,
  };
  return utter(throat, random.pick(CRIES), random.between(0.6, 1.4), [0.85, 1.1, 1.05, 0.8], random).peaking(
    1,
  );
}

export const CROWDS: Recipes = {
  BattleClashLoop: round(7, (random, seconds) =>
    scatter(seconds, 130, random, () => BLOWS[random.pick(CLASHES)].make(random, 0).times(random.next()))
      .below(4200)
      .echoing(0.9, 0.7),
  ),
  // Of another length than the clash, so that the two together seldom repeat.
  BattleRoarLoop: dull(
    steady(9.3, (random, seconds) =>
      mix(
        scatter(seconds + 1, 130, random, () => cry(random))
          .echoing(1.2, 0.9)
          .peaking(1),
        noise(seconds, random)
          .around(wander(750, 0.2, 12, random), 1.2)
          .peaking(0.3),
        rumble(seconds, 130, random).times(0.45),
      ),
    ),
  ),
  MarchLoop: dull(
    round(4.2, (random, seconds) =>
      scatter(seconds, 170, random, (share) => {
        const step = mix(
          thud(0.09, random.between(75, 125)).times(0.6),
          burst(0.1, random.between(500, 1700), random),
        );
        // Roughly in step, eight times round the loop.
        return step.times(1.4 + Math.cos(16 * Math.PI * share));
      }).echoing(0.4, 0.5),
    ),
  ),
};
