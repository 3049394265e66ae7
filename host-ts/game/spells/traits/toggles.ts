// Abilities that stay on until they are turned off.

import { type Cast, castBy, intervalOf } from "../casting/cast.ts";
import type { Spell } from "../casting/spell.ts";
import { twoFaced } from "../casting/spell-orders.ts";
import { manaOf, takeMana } from "../effects/pools.ts";
import { type AbilityEntry, combined, entry } from "../entries.ts";
import { applyBuff, type Buff, type BuffRules, buffsOf, defineBuff, endBuff, endBuffs } from "./buffs.ts";

/** While it is on, the unit bears a buff with these rules, which cannot be dispelled. */
export interface Toggle extends Omit<BuffRules, "polarity"> {
  readonly order: string;
  readonly offOrder: string;
  /** For turning it on. */
  readonly check?: Spell["check"];
  /** Mana a second, taken at each pulse. It goes off when there is none left. */
  drain?(cast: Cast): number;
}

export function toggle(codes: string, { order, offOrder, check, drain, ...rules }: Toggle): AbilityEntry {
  const drainingPulse: BuffRules["pulse"] = (cast) => {
    const { game, target, buff } = cast;
    const due = (drain?.(cast) ?? 0) * intervalOf(rules.interval?.(cast) ?? 1);
    const hasRunDry = due > 0 && manaOf(game, target) <= due;
    takeMana(game, target, due);
    rules.pulse?.(cast);
    if (hasRunDry) endBuff(game, target, buff, "expired");
  };
  const kind = defineBuff(`${codes} on`, {
    ...rules,
    polarity: "neutral",
    pulse: drain ? drainingPulse : rules.pulse,
  });
  const isOf = (abilityId: string) => (buff: Buff) =>
    buff.kind === kind.name && buff.source.abilityId === abilityId;
  const turnOn = (cast: Cast) => applyBuff(cast, cast.caster, kind, { seconds: 0 });
  const common = { aim: "none", isInstant: true, hasOwnArt: true } as const;
  const faces = twoFaced(codes, {
    isOn: ({ game, caster, ability }) => buffsOf(game, caster).some(isOf(ability.id)),
    on: { ...common, order, check, effect: turnOn },
    off: {
      ...common,
      order: offOrder,
      isFree: true,
      effect: ({ game, caster, ability }) => endBuffs(game, caster, isOf(ability.id)),
    },
  });
  const upkeep = entry(codes, {
    lost(game, unit, { id }) {
      const buff = buffsOf(game, unit).find(isOf(id));
      // A skill that gains a level stays on, at the new level.
      const next =
        game.units.isAlive(unit) && game.units.statsOf(unit).abilities.find((own) => own.id === id);
      if (buff && game.units.isAlive(unit)) endBuff(game, unit, buff);
      if (buff && next) turnOn(castBy(game, unit, next));
    },
  });
  return combined(faces, upkeep);
}
