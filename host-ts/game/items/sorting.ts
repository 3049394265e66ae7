// Tidying an inventory: partial stacks are poured together, and then the slots are put in order.
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { refreshStats } from "../units/stats.ts";
import { removeItem, setSlot } from "./inventory.ts";
import { type Item, inventoryOf, itemDefinitionOf, itemOf } from "./item-state.ts";

export const SORT_ORDER = "sortitems";

/** Where the data gives no limit, a stack is full with the charges of a new item. */
function roomIn(game: Game, { typeId, charges }: Item): number {
  const definition = game.objects.item(typeId);
  if (!definition || charges === 0) return 0;
  // Two that outlast their charges are worth more than one.
  const most = definition.stackLimit || (definition.isPerishable ? definition.charges : 0);
  return Math.max(most - charges, 0);
}

/** Each partial stack pours into the earliest others. */
function mergeStacks(game: Game, unit: Handle): void {
  const partials: Item[] = [];
  for (const widget of inventoryOf(game, unit)) {
    const source = itemOf(game, widget);
    if (source?.holder !== unit || roomIn(game, source) === 0) continue;
    for (const stack of partials.filter(({ typeId }) => typeId === source.typeId)) {
      const poured = Math.min(source.charges, roomIn(game, stack));
      stack.charges += poured;
      source.charges -= poured;
    }
    if (source.charges > 0) partials.push(source);
    else removeItem(game, widget);
  }
}

/** The highest level first, then by id, then the fullest. */
function compareItems(game: Game, one: Widget, other: Widget): number {
  const [first, second] = [one, other].map((widget) => itemDefinitionOf(game, widget));
  if (!first || !second) return Number(!first) - Number(!second);
  if (first.level !== second.level) return second.level - first.level;
  if (first.id !== second.id) return first.id < second.id ? -1 : 1;
  return (itemOf(game, other)?.charges ?? 0) - (itemOf(game, one)?.charges ?? 0);
}

export function sortItems(game: Game, unit: Handle): void {
  mergeStacks(game, unit);
  const sorted = inventoryOf(game, unit).toSorted((one, other) => compareItems(game, one, other));
  for (const [slot, widget] of sorted.entries()) setSlot(game, unit, slot, widget);
  // The order of slots decides which orb a blow carries.
  refreshStats(game, unit);
}
