// Swallowing a foe whole. The stomach, an ability of its own, says how fast it is digested.
import { consumeCorpse } from "../../combat/corpses.ts";
import { stopUnit } from "../../orders/dispatch.ts";
import {
  applyBuff,
  type BuffCast,
  checkCreepLevel,
  defineBuff,
  endBuff,
  hasBuff,
  passive,
  RESISTANT_CODE,
  type Spell,
  spell,
  takeLife,
  unlisted,
} from "../../spells/index.ts";
import { killUnit } from "../../units/lifecycle.ts";
import { hideUnit, revealUnit } from "../../units/presence.ts";

const STOMACH_CODE = "Advc";

function digest({ game, target: beast, point, buff }: BuffCast): void {
  const { units } = game;
  const meal = buff.amount;
  const damage = units.abilityOf(beast, STOMACH_CODE)?.data[1] ?? 0;
  game.core.calls.pinUnit(meal, point.x, point.y);
  if (units.isAlive(meal) && units.lifeOf(meal) <= damage) killUnit(game, meal, beast);
  else takeLife(game, meal, damage);
  if (units.isAlive(meal)) return;
  consumeCorpse(game, meal);
  endBuff(game, beast, buff);
}

/** Its amount is the swallowed unit, and its step that unit's owner, who sees what the beast sees. */
const DIGESTING = defineBuff("digesting", {
  polarity: "neutral",
  stats(stats, { step }) {
    stats.sharesSightWith |= 1 << step;
  },
  pulse: digest,
  ended: ({ game, buff, point }) => revealUnit(game, buff.amount, point),
});

const SWALLOW: Omit<Spell, "order"> = {
  aim: "unit",
  isPhysical: true,
  check(cast) {
    const { game, caster, target } = cast;
    if (hasBuff(game, caster, DIGESTING)) return "Cantdevour";
    if (target < 0 || target === caster || game.units.statsOf(target).isStructure) return "Notthisunit";
    return game.units.abilityOf(target, RESISTANT_CODE) ? "Resistant" : checkCreepLevel(cast, cast.data[0]);
  },
  effect(cast) {
    const { game, caster, target } = cast;
    if (!game.units.isInWorld(target)) return;
    if (game.units.statsOf(target).isIllusion) {
      killUnit(game, target, caster);
      return;
    }
    if (!applyBuff(cast, caster, DIGESTING, { seconds: 0, step: game.units.ownerOf(target), amount: target }))
      return;
    stopUnit(game, target);
    hideUnit(game, target);
  },
};

export const DEVOURING = [
  spell("Adev", { order: "devour", ...SWALLOW }),
  spell("ACdv", { order: "creepdevour", ...SWALLOW }),
  unlisted(passive(STOMACH_CODE)),
];
