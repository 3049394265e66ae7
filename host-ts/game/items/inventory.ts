// Making items, moving them in and out of inventories, and the abilities that they lend.

import { clamp } from "../../io/numbers.ts";
import type { ItemDefinition } from "../../io/objects/definitions.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import type { Refusal } from "../orders/order.ts";
import { refreshStats } from "../units/stats.ts";
import { abilityAt } from "../units/type-stats.ts";
import type { StatModifier, UnitAbility } from "../units/unit-stats.ts";
import { FIRST_ITEM, inventoryOf, itemDefinitionOf, itemOf, items } from "./item-state.ts";

export const INVENTORY_CODE = "AInv";
const MOST_SLOTS = 6;

export interface Pack {
  readonly slots: number;
  readonly dropsOnDeath: boolean;
  readonly canUse: boolean;
  readonly canGet: boolean;
  readonly canDrop: boolean;
}

function packIn(abilities: readonly UnitAbility[]): Pack | undefined {
  const data = abilities.find(({ code }) => code === INVENTORY_CODE)?.data;
  if (!data) return undefined;
  const [slots, dropsOnDeath, canUse, canGet, canDrop] = data;
  return {
    slots: clamp(Math.trunc(slots), 0, MOST_SLOTS),
    dropsOnDeath: dropsOnDeath !== 0,
    canUse: canUse !== 0,
    canGet: canGet !== 0,
    canDrop: canDrop !== 0,
  };
}

/** Undefined for a unit with no inventory. */
export function packOf(game: Game, unit: Handle): Pack | undefined {
  return game.units.exists(unit) ? packIn(game.units.statsOf(unit).abilities) : undefined;
}

/** On the ground. Gives 0, and reports it, for a type that no table has. */
export function createItem(game: Game, typeId: string, { x, y }: Point): Widget {
  const definition = game.objects.item(typeId);
  if (!definition) {
    game.missing.report("item", typeId);
    return 0;
  }
  const widget = FIRST_ITEM - items(game).made++;
  items(game).all.set(widget, {
    typeId,
    charges: definition.charges,
    life: definition.life,
    holder: 0,
    x,
    y,
  });
  return widget;
}

/** -1 if there is none. */
export function freeSlotOf(game: Game, unit: Handle): number {
  const held = inventoryOf(game, unit);
  return Array.from({ length: packOf(game, unit)?.slots ?? 0 }, (_, slot) => held[slot] ?? 0).indexOf(0);
}

export function setSlot(game: Game, unit: Handle, slot: number, widget: Widget): void {
  const held = inventoryOf(game, unit);
  const slots = Array.from({ length: MOST_SLOTS }, (_, index) =>
    index === slot ? widget : (held[index] ?? 0),
  );
  if (slots.some((other) => other !== 0)) items(game).inventories.set(unit, slots);
  else items(game).inventories.delete(unit);
}

/** Takes it from its holder, if it has one. */
export function putOnGround(game: Game, widget: Widget, { x, y }: Point): void {
  const item = itemOf(game, widget);
  if (!item) return;
  const { holder } = item;
  Object.assign(item, { holder: 0, x, y });
  if (holder === 0) return;
  setSlot(game, holder, inventoryOf(game, holder).indexOf(widget), 0);
  refreshStats(game, holder);
  game.hooks.itemLost.raise(holder, widget);
}

/** Why the unit cannot take an item of this type now. A power-up needs no room, but one who can use it. */
export function checkTaking(game: Game, unit: Widget, { isPowerUp }: ItemDefinition): Refusal | undefined {
  const pack = game.units.isInWorld(unit) ? packOf(game, unit) : undefined;
  if (!pack?.canGet || game.units.statsOf(unit).isIllusion) return "NeedInventory";
  if (isPowerUp) return pack.canUse ? undefined : "Onlyhero";
  return freeSlotOf(game, unit) < 0 ? "Inventoryfull" : undefined;
}

function usePowerUp(game: Game, unit: Handle, widget: Widget): void {
  game.hooks.itemPickedUp.raise(unit, widget);
  if (itemOf(game, widget) && game.units.isAlive(unit)) game.hooks.itemUsed.raise(unit, widget);
  removeItem(game, widget);
}

/** Gives false, and changes nothing, if the unit has no room. A power-up is used up at once. */
export function giveItem(game: Game, unit: Handle, widget: Widget): boolean {
  const item = itemOf(game, widget);
  const isUsedAtOnce = itemDefinitionOf(game, widget)?.isPowerUp && packOf(game, unit)?.canUse;
  if (!item || !(isUsedAtOnce || freeSlotOf(game, unit) >= 0)) return false;
  if (item.holder !== 0) putOnGround(game, widget, game.units.positionOf(item.holder));
  // A listener to its loss may have removed it, or filled the slot.
  if (itemOf(game, widget)?.holder !== 0) return false;
  if (isUsedAtOnce) {
    usePowerUp(game, unit, widget);
    return true;
  }
  const slot = freeSlotOf(game, unit);
  if (slot < 0) return false;
  item.holder = unit;
  if (item.isHidden) item.isHidden = undefined;
  setSlot(game, unit, slot, widget);
  refreshStats(game, unit);
  game.hooks.itemPickedUp.raise(unit, widget);
  return true;
}

export function removeItem(game: Game, widget: Widget): void {
  const holder = itemOf(game, widget)?.holder;
  if (holder) putOnGround(game, widget, game.units.positionOf(holder));
  // A listener to its loss may have handed it to another.
  const taker = itemOf(game, widget)?.holder;
  if (items(game).all.delete(widget)) game.hooks.itemRemoved.raise(widget);
  if (!taker) return;
  setSlot(game, taker, inventoryOf(game, taker).indexOf(widget), 0);
  refreshStats(game, taker);
}

/** Gives false unless it is an item on the ground. */
export function damageItem(game: Game, widget: Widget, amount: number): boolean {
  const item = itemOf(game, widget);
  if (item?.holder !== 0 || item.isHidden || item.isInvulnerable) return false;
  item.life -= amount;
  if (item.life > 0) return true;
  game.hooks.itemDestroyed.raise(widget);
  removeItem(game, widget);
  return true;
}

/** After a use that has succeeded. */
export function spendCharge(game: Game, unit: Handle, widget: Widget): void {
  const item = itemOf(game, widget);
  if (!item) return;
  const isLast = item.charges === 1;
  if (item.charges > 0) item.charges--;
  game.hooks.itemUsed.raise(unit, widget);
  if (isLast && itemDefinitionOf(game, widget)?.isPerishable) removeItem(game, widget);
}

const carriedAbilities: StatModifier = {
  appliesTo: (game, unit) => items(game).inventories.has(unit),
  modify(game, unit, stats) {
    if (!packIn(stats.abilities)?.canUse) return;
    const lent = inventoryOf(game, unit).flatMap((widget) => {
      const ids = itemDefinitionOf(game, widget)?.abilities ?? [];
      return ids.flatMap((id) => abilityAt(game, id, 1, widget) ?? []);
    });
    stats.abilities = [...stats.abilities, ...lent];
  },
};

function dropOnDeath(game: Game, unit: Handle): void {
  // What an illusion seems to carry goes with it.
  if (!game.units.exists(unit) || game.units.statsOf(unit).isIllusion) return;
  const dropsAll = packOf(game, unit)?.dropsOnDeath;
  for (const widget of inventoryOf(game, unit)) {
    const definition = itemDefinitionOf(game, widget);
    if (definition && (dropsAll || definition.dropsOnDeath))
      putOnGround(game, widget, game.units.positionOf(unit));
  }
}

/** A living unit that loses its inventory, or part of it, lets fall what it has no slot for. */
export function dropOverflow(game: Game, unit: Handle): void {
  if (!game.units.isAlive(unit)) return;
  for (const widget of inventoryOf(game, unit).slice(packOf(game, unit)?.slots ?? 0))
    putOnGround(game, widget, game.units.positionOf(unit));
}

export function installInventory(game: Game): void {
  game.rules.statModifiers.push(carriedAbilities);
  game.hooks.died.listen((unit) => dropOnDeath(game, unit));
  game.hooks.removed.listen((unit) => {
    for (const widget of inventoryOf(game, unit)) removeItem(game, widget);
  });
}
