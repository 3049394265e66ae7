// Working out what an order means for one unit, and whether it can be carried out.

import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { inventoryOf, itemDefinitionOf } from "../items/item-state.ts";
import { unmetRequirements } from "../production/requirements.ts";
import type { AbilityBehaviour } from "../rules.ts";
import { isWithheld } from "../units/ability-access.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import { isKnownTo } from "../vision/last-seen.ts";
import { isPresent } from "../widgets.ts";
import { aimOf, IMPOSSIBLE, type Order, type OrderKind, type Refusal } from "./order.ts";
import { slotOfOrder } from "./order-ids.ts";

export interface ResolvedOrder {
  /** With "smart" replaced by what it stands for. */
  readonly order: Order;
  readonly kind: OrderKind<UnitAbility | undefined>;
  readonly ability?: UnitAbility;
}

/** The one meaning of a right click, for players, rally points and scripts alike. */
export function smartMeaning(game: Game, unit: Handle, { target }: Order): string {
  if (target === undefined) return game.units.canMove(unit) ? "move" : "setrally";
  for (const ability of game.units.statsOf(unit).abilities) {
    const name = game.rules.abilities.get(ability.code)?.smart?.(game, unit, target, ability);
    if (name) return name;
  }
  for (const meaning of game.rules.smartOrders) {
    const name = meaning(game, unit, target);
    if (name) return name;
  }
  return game.units.canMove(unit) ? "move" : "setrally";
}

/** By name. Undefined for a passive ability, and for one whose code is unknown. */
export function ordersOf(game: Game, ability: UnitAbility): AbilityBehaviour["orders"] {
  const behaviour = game.rules.abilities.get(ability.code);
  return behaviour?.ordersFor?.(ability) ?? behaviour?.orders;
}

function findMeaning(game: Game, unit: Handle, order: Order): ResolvedOrder | undefined {
  const { rules } = game;
  const slot = slotOfOrder(order.name, "useslot");
  const item = slot === undefined ? undefined : (inventoryOf(game, unit)[slot] ?? 0);
  if (item !== undefined && !itemDefinitionOf(game, item)?.isUsable) return undefined;
  for (const ability of game.units.statsOf(unit).abilities) {
    const orders = ordersOf(game, ability);
    if (!orders || ability.item !== item || (order.ability ?? ability.id) !== ability.id) continue;
    const name = item === undefined ? order.name : Object.keys(orders)[0];
    if (Object.hasOwn(orders, name) && !isWithheld(game, unit, ability.id))
      return { order, kind: orders[name], ability };
  }
  let kind = rules.orders.get(order.name);
  for (const find of rules.typeOrders) kind ??= find(game, unit, order.name);
  return kind && { order, kind };
}

/** What the order would be for this unit, before any check: for a button to know how it is aimed. */
export function meaningOf(game: Game, unit: Handle, given: Order): ResolvedOrder | undefined {
  if (!game.units.isAlive(unit)) return undefined;
  return findMeaning(
    game,
    unit,
    given.name === "smart" ? { ...given, name: smartMeaning(game, unit, given), wasSmart: true } : given,
  );
}

/** No reason is given for this refusal, since one would tell that something is there. */
function isOutOfSight(game: Game, unit: Handle, target: Widget): boolean {
  return game.units.isInWorld(target) && !isKnownTo(game, target, game.units.ownerOf(unit));
}

/** Changes nothing, and is safe during a step. */
export function resolveOrder(game: Game, unit: Handle, given: Order): ResolvedOrder | Refusal {
  const resolved = game.units.heedsOrders(unit) ? meaningOf(game, unit, given) : undefined;
  if (!resolved?.kind.aims.includes(aimOf(given))) return IMPOSSIBLE;
  const { order, kind, ability } = resolved;
  if (order.target !== undefined && !kind.takesAbsentTarget && !isPresent(game, order.target))
    return IMPOSSIBLE;
  if (order.target !== undefined && isOutOfSight(game, unit, order.target)) return IMPOSSIBLE;
  const requirements = ability?.definition.requirements;
  if (requirements && unmetRequirements(game, game.units.ownerOf(unit), requirements).length > 0)
    return "Requires";
  return kind.check?.(game, unit, order, ability) ?? resolved;
}

export function checkOrder(game: Game, unit: Handle, order: Order): Refusal | undefined {
  const resolved = resolveOrder(game, unit, order);
  return typeof resolved === "string" ? resolved : undefined;
}
