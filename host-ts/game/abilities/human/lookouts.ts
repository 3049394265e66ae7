// What shows the map and the invisible. Data A says what each detects.
import {
  type Cast,
  defineDelay,
  defineField,
  isUsedUp,
  noteUse,
  passive,
  spell,
  type Traits,
} from "../../spells/index.ts";
import { revealArea } from "../../vision/fog-modifiers.ts";

export const TRUE_SIGHT: Traits = {
  stats(stats, { ability, data: [detects] }) {
    stats.detects = stats.detectionRange > 0 ? stats.detects | detects : detects;
    stats.detectionRange = Math.max(stats.detectionRange, ability.range);
  },
};

/** It does nothing but keep the ability's art over the place. */
const mark = defineField("revealed place", {});

function reveal(cast: Cast): void {
  const { game, owner, ability, point, data } = cast;
  revealArea(game, owner, { ...point, radius: ability.area }, ability.duration, data[0]);
  mark(cast, ability.duration);
}

const revealAfter = defineDelay("flare", reveal);

const flare = spell("Afla", {
  order: "flare",
  aim: "point",
  check: (cast) => (isUsedUp(cast, cast.data[2]) ? "Nocharges" : undefined),
  effect(cast) {
    noteUse(cast);
    revealAfter(cast, cast.data[1]);
  },
});

export const LOOKOUTS = [
  passive("Agyv Adts", TRUE_SIGHT),
  flare,
  spell("AIta", { order: "itemareadetection", aim: "point", effect: reveal }),
];
