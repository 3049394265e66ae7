import type { ITEM_GROUPS } from "../fields/item.ts";
import type { RuleObject, Source, SourceValue } from "../object-rows.ts";
import { merge } from "./parts.ts";

/** The fields that items share with units. */
type SharedName =
  "name" | "tip" | "longTip" | "hotkey" | "buttonX" | "buttonY" | "requires" | "requiredLevels";

export type ItemValues = Source<typeof ITEM_GROUPS> & { readonly [Name in SharedName]?: SourceValue };

const USUAL_ITEM: ItemValues = {
  itemClass: "Permanent",
  droppable: true,
  pawnable: true,
  sellable: true,
  stockLimit: 1,
  stockInterval: 120,
  life: 75,
  material: "Wood",
  model: "Objects\\InventoryItems\\TreasureChest\\treasurechest.mdl",
  modelScale: 1,
  red: 255,
  green: 255,
  blue: 255,
};

/** An item that is gone once its charges are used. */
export function consumable(charges = 1): ItemValues {
  return { charges, usable: true, perishable: true };
}

/** How many a shop holds, and the seconds until it has another. */
export function stock(stockLimit: number, stockInterval: number, stockDelay = 0): ItemValues {
  return { stockLimit, stockInterval, stockDelay };
}

/** It shares a cooldown with the items that have the same first ability, unless it says otherwise. */
export function item(id: string, ...parts: readonly ItemValues[]): RuleObject {
  const own = merge(parts);
  const derived: ItemValues = {
    tip: `Buy ${own.name}`,
    description: own.longTip,
    cooldownGroup: own.abilities && String(own.abilities).split(/[\s,]/)[0],
  };
  return { kind: "item", id, values: { ...USUAL_ITEM, ...derived, ...own } };
}
