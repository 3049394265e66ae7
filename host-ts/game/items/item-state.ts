// Items, on the ground and in inventories.
import type { ItemDefinition } from "../../io/objects/definitions.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { defineState } from "../state.ts";

/** Items count down from here, clear of the destructables. */
export const FIRST_ITEM: Widget = -(1 << 24);

export interface Item {
  readonly typeId: string;
  charges: number;
  life: number;
  /** 0 while it lies on the ground at x, y. */
  holder: Handle;
  x: number;
  y: number;
  /** These are for scripts to set. A hidden item cannot be seen, taken or hit. */
  isHidden?: boolean;
  isInvulnerable?: boolean;
  changes?: Partial<ItemDefinition>;
  /** The type whose model it has, if not its own. */
  skin?: string;
}

export const items = defineState("items", () => ({
  all: new Map<Widget, Item>(),
  /** By holder and slot; 0 is an empty slot. */
  inventories: new Map<Handle, Widget[]>(),
  made: 0,
}));

export function itemOf(game: Game, widget: Widget): Item | undefined {
  return widget <= FIRST_ITEM ? items(game).all.get(widget) : undefined;
}

export function inventoryOf(game: Game, unit: Handle): readonly Widget[] {
  return items(game).inventories.get(unit) ?? [];
}

export function itemDefinitionOf(game: Game, widget: Widget): ItemDefinition | undefined {
  const item = itemOf(game, widget);
  const definition = item && game.objects.item(item.typeId);
  return definition && item.changes ? { ...definition, ...item.changes } : definition;
}
