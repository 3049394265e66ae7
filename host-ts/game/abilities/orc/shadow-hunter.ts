import type { Handle } from "../../commands.ts";
import {
  applyBuff,
  type Cast,
  casterPlace,
  checkCritterTarget,
  defineBuff,
  friendsAround,
  hasBuff,
  heal,
  INVULNERABILITY,
  isFriend,
  removeBuff,
  spell,
  summon,
  turnIntoCritter,
} from "../../spells/index.ts";
import { leapAlong } from "./far-seer.ts";

/** The dance renews its shelter this often, and the shelter lasts two such turns. */
const DANCE_INTERVAL = 0.25;

const healingWave = spell("AOhw", {
  order: "healingwave",
  aim: "unit",
  effect(cast) {
    const { game } = cast;
    const isHurt = (unit: Handle) => isFriend(cast, unit) && game.units.missingLifeOf(unit) > 0;
    leapAlong(cast, isHurt, (unit, life) => heal(game, unit, life));
  },
});

const hex = spell("AOhx", {
  order: "hex",
  aim: "unit",
  check: checkCritterTarget,
  effect: (cast) => turnIntoCritter(cast, cast.target),
});

const serpentWard = spell("AOwd", {
  order: "ward",
  aim: "point",
  effect: (cast) => summon(cast, { at: cast.point, count: cast.data[0] }),
});

const DANCING = defineBuff("spirit dance", { polarity: "neutral" });

/** No dancer is sheltered, or two could shelter each other. */
function shelter(cast: Cast): void {
  for (const unit of friendsAround(cast, casterPlace(cast))) {
    if (!hasBuff(cast.game, unit, DANCING))
      applyBuff(cast, unit, INVULNERABILITY, { seconds: 2 * DANCE_INTERVAL });
  }
}

const spiritDance = spell("AOvd", {
  order: "voodoo",
  aim: "none",
  effect(cast) {
    applyBuff(cast, cast.caster, DANCING, {
      id: cast.ability.buffs[1] ?? "",
      seconds: cast.ability.duration,
    });
    shelter(cast);
  },
  channel: {
    interval: () => DANCE_INTERVAL,
    pulse: shelter,
    ended: ({ game, caster }) => removeBuff(game, caster, DANCING),
  },
});

export const SHADOW_HUNTER = [healingWave, hex, serpentWard, spiritDance];
