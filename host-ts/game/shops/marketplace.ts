// Now and then each marketplace gets one item, of a class and level that the map has dropped.
import { TICKS_PER_SECOND } from "../../core/codes.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { itemDefinitionOf } from "../items/item-state.ts";
import { type ItemKind, randomChoices } from "../items/random-items.ts";
import { defineState } from "../state.ts";
import { addToStock, removeFromStock } from "./wares.ts";

const FIRST_DELIVERY_TICK = 120 * TICKS_PER_SECOND;
const TICKS_BETWEEN_DELIVERIES = 30 * TICKS_PER_SECOND;
const STOCKED_CLASSES = ["permanent", "charged", "artifact"];

const market = defineState("marketplaces", () => ({ shops: new Set<Handle>(), kinds: [] as ItemKind[] }));

export function noteLoot(game: Game, item: Widget): void {
  const definition = itemDefinitionOf(game, item);
  if (!definition || !STOCKED_CLASSES.includes(definition.itemClass)) return;
  const { itemClass, level } = definition;
  const { kinds } = market(game);
  if (!kinds.some((kind) => kind.itemClass === itemClass && kind.level === level))
    kinds.push({ itemClass, level });
}

function deliver(game: Game): void {
  const { shops, kinds } = market(game);
  if (shops.size === 0 || kinds.length === 0) return;
  const { calls } = game.core;
  const kind = kinds[calls.randomBelow(kinds.length)];
  const choices = randomChoices(game, kind).filter(({ isSellable }) => isSellable);
  if (choices.length === 0) return;
  for (const shop of shops)
    addToStock(game, shop, "item", choices[calls.randomBelow(choices.length)].id, 1, 1);
}

export function installMarketplaces(game: Game): void {
  const { hooks } = game;
  hooks.created.listen((unit) => {
    if (game.units.definitionOf(unit).id === game.objects.melee.marketplace) market(game).shops.add(unit);
  });
  hooks.removed.listen((unit) => market(game).shops.delete(unit));
  hooks.itemLooted.listen((_, item) => noteLoot(game, item));
  hooks.itemSold.listen((shop, item) => {
    if (market(game).shops.has(shop)) removeFromStock(game, shop, itemDefinitionOf(game, item)?.id ?? "");
  });
  hooks.tick.listen(() => {
    const since = game.tick - FIRST_DELIVERY_TICK;
    if (since >= 0 && since % TICKS_BETWEEN_DELIVERIES === 0) deliver(game);
  });
}
