import type { Handle } from "../../core/calls.ts";
import { SLOT_MASK } from "../../core/codes.ts";
import type { AttackType } from "../../io/objects/definitions.ts";
import type { Game } from "../game.ts";
import { killUnit } from "../units/lifecycle.ts";

const LOWEST_ARMOR = -20;

/** The share of a blow that gets through. `worth` is the share of life that a point of armour adds. */
export function armorFactor(armor: number, worth: number): number {
  if (armor >= 0) return 1 / (1 + worth * armor);
  // (1 - worth) to the power of -armor, multiplied out, since Math.pow may differ between engines.
  let remaining = 1;
  for (let points = -Math.max(armor, LOWEST_ARMOR); points > 0; points--)
    remaining *= 1 - worth * Math.min(points, 1);
  return 2 - remaining;
}

/** Who dealt a blow. The attacker may be dead or gone by the time that it lands. */
export interface DamageSource {
  readonly attacker: Handle;
  readonly player: number;
  readonly attackType: AttackType;
}

/** The one way that life is lost. Listeners run before it drops, and may deal damage themselves. */
export function applyDamage(game: Game, source: DamageSource, target: Handle, amount: number): void {
  if (!game.units.isInWorld(target)) return;
  const { damageBonus, defenseArmor } = game.objects.constants;
  const { defenseType, armor, isInvulnerable } = game.units.statsOf(target);
  if (isInvulnerable) return;
  const damage = amount * damageBonus[source.attackType][defenseType] * armorFactor(armor, defenseArmor);
  game.hooks.damaged.raise(target, source.attacker, damage);
  if (!game.units.isAlive(target)) return;
  const { life } = game.core.views.units;
  life[target & SLOT_MASK] -= damage;
  if (life[target & SLOT_MASK] > 0) return;
  game.players[source.player].kills++;
  killUnit(game, target, source.attacker);
}
