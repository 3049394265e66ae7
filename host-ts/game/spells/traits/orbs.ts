// Attack modifiers of which a blow carries only one: orbs, and arrows that cost mana.

import { checkAttack } from "../../combat/attack-order.ts";
import type { Blow, DamageSource } from "../../combat/blow.ts";
import type { Handle, Widget } from "../../commands.ts";
import { autocastSwitch, isAutocastOn } from "../../orders/autocast.ts";
import type { OrderKind } from "../../orders/order.ts";
import { defineState } from "../../state.ts";
import type { UnitAbility } from "../../units/unit-stats.ts";
import { aimedAt, type Cast, castBy } from "../casting/cast.ts";
import { startCooldown } from "../casting/cooldowns.ts";
import { checkReadiness } from "../casting/refusals.ts";
import { checkSpellTarget, isTarget } from "../casting/targets.ts";
import { spendMana } from "../effects/pools.ts";
import { type AbilityEntry, combined, entry } from "../entries.ts";
import { passive } from "./passives.ts";
import type { Traits } from "./traits.ts";

/** An arrow that is switched on goes before the orbs that the unit carries. */
const ARROW_ORDER = -1;

/** In `striking` and `dealt`, the cast is aimed at the unit that is hit. */
export interface Orb extends Traits {
  /** Beyond the target classes: whether it has a part in this blow. */
  applies?(cast: Cast, blow: Blow): boolean;
}

/** Each attack has a source of its own. */
const orbOfAttack = new WeakMap<DamageSource, UnitAbility>();

function traitsOfOrb({ applies, striking, dealt, ...rest }: Orb): Traits {
  return {
    ...rest,
    striking(held, blow) {
      if (orbOfAttack.has(blow.source) || !isTarget(held, blow.target)) return;
      const cast = aimedAt(held, blow.target);
      if (applies && !applies(cast, blow)) return;
      orbOfAttack.set(blow.source, cast.ability);
      striking?.(cast, blow);
    },
    dealt(held, blow) {
      if (orbOfAttack.get(blow.source) === held.ability) dealt?.(aimedAt(held, blow.target), blow);
    },
  };
}

export function orb(codes: string, definition: Orb): AbilityEntry {
  return passive(codes, traitsOfOrb(definition));
}

export interface Arrow extends Omit<Orb, "applies"> {
  /** For one shot at a target, and for switching autocast on and off. */
  readonly order: string;
  readonly onOrder: string;
  readonly offOrder: string;
}

/** The single shots that have been ordered. */
const nocked = defineState(
  "nocked arrows",
  () => new Map<Handle, { readonly abilityId: string; readonly target: Widget }>(),
);

const shoot: OrderKind<UnitAbility> = {
  aims: ["target"],
  check: (game, unit, { target = 0 }, ability) =>
    checkReadiness(game, unit, ability) ??
    checkSpellTarget(castBy(game, unit, ability), target, { isUniversal: true }) ??
    checkAttack(game, unit, target),
  start(game, unit, order, { id }) {
    nocked(game).set(unit, { abilityId: id, target: order.target ?? 0 });
    game.rules.orders.get("attack")?.start(game, unit, order, undefined);
  },
};

/** It is paid for as it hits. */
function payForArrow({ game, caster, ability, target }: Cast): boolean {
  const shot = nocked(game).get(caster);
  const isOrdered = shot?.abilityId === ability.id && shot.target === target;
  if (isOrdered) nocked(game).delete(caster);
  if (!(isOrdered || isAutocastOn(game, caster, ability.id)) || checkReadiness(game, caster, ability))
    return false;
  startCooldown(game, caster, ability);
  return spendMana(game, caster, ability.manaCost);
}

export function arrow(codes: string, { order, onOrder, offOrder, ...effects }: Arrow): AbilityEntry {
  const orders = entry(codes, {
    orders: { [order]: shoot, [onOrder]: autocastSwitch(true), [offOrder]: autocastSwitch(false) },
    autocast: { onOrder, offOrder },
    lost: (game, unit) => nocked(game).delete(unit),
  });
  return combined(orders, orb(codes, { stageOrder: ARROW_ORDER, ...effects, applies: payForArrow }));
}
