// Why a spell cannot be cast. Nothing here changes anything or makes a query.
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { distanceBetween } from "../../geometry.ts";
import { itemOf } from "../../items/item-state.ts";
import type { Refusal } from "../../orders/order.ts";
import type { UnitAbility } from "../../units/unit-stats.ts";
import { gapTo } from "../../widgets.ts";
import { manaOf } from "../effects/pools.ts";
import type { Cast } from "./cast.ts";
import { cooldownOf } from "./cooldowns.ts";
import type { Spell } from "./spell.ts";
import { checkSpellTarget } from "./targets.ts";

/** Why the unit cannot use an ability now, whatever it is aimed at: what greys a button. */
export function checkReadiness(
  game: Game,
  unit: Handle,
  ability: UnitAbility,
  isFree = false,
): Refusal | undefined {
  const { isSilenced, isIllusion, disguise } = game.units.statsOf(unit);
  if (isIllusion) return "Notillusion";
  if (disguise) return "Silenced";
  if (isFree) return undefined;
  if (isSilenced && ability.item === undefined) return "Silenced";
  if (cooldownOf(game, unit, ability)) return ability.item === undefined ? "Cooldown" : "Itemcooldown";
  return manaOf(game, unit) < ability.manaCost ? "Nomana" : undefined;
}

export function costOf(spell: Spell, cast: Cast): number {
  return spell.isFree ? 0 : Math.max(cast.ability.manaCost + (spell.extraCost?.(cast) ?? 0), 0);
}

/** How far the caster's edge is beyond the spell's range; 0 or less within it. */
export function shortfallOf(spell: Spell, { game, caster, ability, target, point }: Cast): number {
  if (target === caster || (target === 0 && spell.aim === "none")) return 0;
  const { units } = game;
  const gap =
    target === 0
      ? distanceBetween(units.positionOf(caster), point) - units.radiusOf(caster)
      : gapTo(game, caster, target);
  return gap - Math.max(ability.range, 0);
}

export function checkCast(spell: Spell, cast: Cast): Refusal | undefined {
  const { game, caster, ability, target } = cast;
  const carried = ability.item === undefined ? undefined : itemOf(game, ability.item);
  if (carried?.charges === 0 && game.objects.item(carried.typeId)?.charges) return "Nocharges";
  const refusal =
    checkReadiness(game, caster, ability, spell.isFree) ??
    (target === 0 ? undefined : checkSpellTarget(cast, target, spell)) ??
    spell.check?.(cast);
  if (refusal) return refusal;
  return manaOf(game, caster) < costOf(spell, cast) ? "Nomana" : undefined;
}
