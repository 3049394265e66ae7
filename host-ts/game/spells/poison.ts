// Poison is not magic: no dispel ends it, and spell immunity does not keep it off.
import type { Handle } from "../commands.ts";
import { applyBuff, type BuffRules, defineBuff } from "./buffs.ts";
import { type Cast, durationOn } from "./cast.ts";
import { harm } from "./harm.ts";
import { takeLife } from "./pools.ts";
import { hasten } from "./traits.ts";

/** Of the game's stacking flags. */
const FLAGS = { damageStacks: 1, kills: 8 };

const VENOM: BuffRules = {
  polarity: "negative",
  isPhysical: true,
  pulse(cast) {
    const [damage, , , flags] = cast.data;
    if (flags & FLAGS.kills) harm(cast, cast.target, damage, "universal");
    else takeLife(cast.game, cast.target, damage);
  },
};
const POISONED = defineBuff("poisoned", VENOM);
const POISONED_BY_EACH = defineBuff("poisoned by each", { ...VENOM, stacksByCaster: true });
const NUMBED = defineBuff("numbed", {
  polarity: "negative",
  isPhysical: true,
  stats: (stats, { data: [, attack, move] }) => hasten(stats, -move, -attack),
});

/** Data A is damage a second, B and C slow attack and movement, and D has the stacking flags. */
export function poison(cast: Cast, unit: Handle): void {
  const [damage, attack, move, flags] = cast.data;
  if (!cast.game.units.isAlive(unit) || !(durationOn(cast, unit) > 0)) return;
  if (damage > 0) applyBuff(cast, unit, flags & FLAGS.damageStacks ? POISONED_BY_EACH : POISONED);
  if (attack !== 0 || move !== 0) applyBuff(cast, unit, NUMBED);
}
