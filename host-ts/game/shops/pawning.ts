// Selling an item back to a shop.
import type { Price } from "../../io/objects/definitions.ts";
import type { Handle, Widget } from "../commands.ts";
import { FREE, grant } from "../economy/stock.ts";
import type { Game } from "../game.ts";
import { removeItem } from "../items/inventory.ts";
import { itemDefinitionOf, itemOf } from "../items/item-state.ts";
import { limit } from "../limit.ts";
import type { Refusal } from "../orders/order.ts";
import { RESOURCES } from "../players.ts";

export const PAWN_CODE = "Apit";
const MOST_WORTH = 1e9;

export function buysItems(game: Game, shop: Widget): boolean {
  return game.units.abilityOf(shop, PAWN_CODE) !== undefined;
}

/** A share of its price, by the charges that it has left. */
export function pawnPrice(game: Game, widget: Widget): Price {
  const definition = itemDefinitionOf(game, widget);
  if (!definition?.isPawnable) return FREE;
  const left = definition.charges > 0 ? (itemOf(game, widget)?.charges ?? 0) / definition.charges : 1;
  const share = left * game.objects.constants.number("PawnItemRate");
  const part = (whole: number) => Math.floor(limit(Math.fround(whole * share), 0, MOST_WORTH));
  return { gold: part(definition.price.gold), lumber: part(definition.price.lumber) };
}

export function checkPawning(game: Game, seller: Handle, item: Widget, shop: Handle): Refusal | undefined {
  if (game.areEnemies(game.units.ownerOf(shop), game.units.ownerOf(seller))) return "Targetally";
  return itemDefinitionOf(game, item)?.isPawnable ? undefined : "Cantpawn";
}

export function pawnItem(game: Game, seller: Handle, item: Widget, shop: Handle): void {
  const price = pawnPrice(game, item);
  for (const resource of RESOURCES)
    grant(game, game.units.ownerOf(seller), resource, price[resource], seller);
  game.hooks.itemPawned.raise(shop, item, seller);
  removeItem(game, item);
}
