// Damage by spells, and dispelling, which harms the summoned.
import type { DamageType } from "../../combat/blow.ts";
import { applyDamage } from "../../combat/damage.ts";
import type { Handle, Widget } from "../../commands.ts";
import type { Point } from "../../geometry.ts";
import { type Cast, piercesImmunity } from "../casting/cast.ts";
import { dispelBuffs, type Polarity } from "../traits/buffs.ts";
import { sceneryAround } from "./areas.ts";

/** Left out, the type is magic, or universal for an ultimate. Gives the damage done to a unit. */
export function harm(cast: Cast, target: Widget, amount: number, type?: DamageType): number {
  const { game, caster: attacker, owner: player } = cast;
  if (!(amount > 0)) return 0;
  if (target < 0) {
    game.destructables.damage(target, amount);
    return 0;
  }
  const damageType = type ?? (piercesImmunity(cast) ? "universal" : "magic");
  return applyDamage(game, { attacker, player, attackType: "spells", damageType }, target, amount);
}

export interface AreaHarm {
  /** In all; beyond it, each takes less. 0 is no limit. */
  readonly most?: number;
  /** The share that buildings take. */
  readonly toBuildings?: number;
  readonly type?: DamageType;
}

export function harmAll(cast: Cast, units: readonly Handle[], amount: number, options: AreaHarm = {}): void {
  const { most = 0, toBuildings = 1, type } = options;
  const each = most > 0 ? Math.min(amount, most / units.length) : amount;
  for (const unit of units) {
    if (!cast.game.units.isAlive(unit)) continue;
    harm(cast, unit, cast.game.units.statsOf(unit).isStructure ? each * toBuildings : each, type);
  }
}

/** Left out, the place and the radius are the cast's. */
export function harmScenery(cast: Cast, amount: number, centre?: Point, radius?: number): void {
  for (const widget of sceneryAround(cast, centre, radius)) harm(cast, widget, amount);
}

/** Ends its magic buffs, or those of one polarity, and harms it if it is summoned. Gives how many it ended. */
export function dispel(cast: Cast, unit: Handle, toSummoned = 0, polarity?: Polarity): number {
  const { game } = cast;
  const count = dispelBuffs(game, unit, polarity);
  if (game.units.isAlive(unit) && game.units.statsOf(unit).isSummoned)
    harm(cast, unit, toSummoned, "universal");
  return count;
}
