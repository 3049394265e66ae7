// Making items, moving them in and out of inventories, and the abilities that they lend.
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import { refreshStats } from "../units/stats.ts";
import { abilityAt } from "../units/type-stats.ts";
import type { StatModifier, UnitAbility } from "../units/unit-stats.ts";
import { FIRST_ITEM, inventoryOf, itemOf, items } from "./item-state.ts";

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
    slots: Math.min(Math.max(Math.trunc(slots), 0), MOST_SLOTS),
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
  items(game).all.set(widget, { typeId, charges: definition.charges, holder: 0, x, y });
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
}

/** Gives false, and changes nothing, if the unit has no room. */
export function giveItem(game: Game, unit: Handle, widget: Widget): boolean {
  const item = itemOf(game, widget);
  const slot = freeSlotOf(game, unit);
  if (!item || slot < 0) return false;
  putOnGround(game, widget, item);
  item.holder = unit;
  setSlot(game, unit, slot, widget);
  refreshStats(game, unit);
  game.hooks.itemPickedUp.raise(unit, widget);
  return true;
}

export function removeItem(game: Game, widget: Widget): void {
  putOnGround(game, widget, { x: 0, y: 0 });
  items(game).all.delete(widget);
}

/** After a use that has succeeded. */
export function spendCharge(game: Game, unit: Handle, widget: Widget): void {
  const item = itemOf(game, widget);
  if (!item) return;
  const isLast = item.charges === 1;
  if (item.charges > 0) item.charges--;
  game.hooks.itemUsed.raise(unit, widget);
  if (isLast && game.objects.item(item.typeId)?.isPerishable) removeItem(game, widget);
}

const carriedAbilities: StatModifier = {
  appliesTo: (game, unit) => items(game).inventories.has(unit),
  modify(game, unit, stats) {
    if (!packIn(stats.abilities)?.canUse) return;
    const lent = inventoryOf(game, unit).flatMap((widget) => {
      const ids = game.objects.item(itemOf(game, widget)?.typeId ?? "")?.abilities ?? [];
      return ids.flatMap((id) => abilityAt(game, id, 1, widget) ?? []);
    });
    stats.abilities = [...stats.abilities, ...lent];
  },
};

function dropOnDeath(game: Game, unit: Handle): void {
  const dropsAll = packOf(game, unit)?.dropsOnDeath;
  for (const widget of inventoryOf(game, unit)) {
    const definition = game.objects.item(itemOf(game, widget)?.typeId ?? "");
    if (definition && (dropsAll || definition.dropsOnDeath))
      putOnGround(game, widget, game.units.positionOf(unit));
  }
}

export function installInventory(game: Game): void {
  game.rules.statModifiers.push(carriedAbilities);
  game.hooks.died.listen((unit) => dropOnDeath(game, unit));
  game.hooks.removed.listen((unit) => {
    for (const widget of inventoryOf(game, unit)) removeItem(game, widget);
  });
}
