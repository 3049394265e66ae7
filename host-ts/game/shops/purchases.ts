// Buying an item and hiring a unit.
import type { Price, Requirement, UnitDefinition } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import { noticeIntruder } from "../creeps/guarding.ts";
import { checkFood, checkPrice, FREE, pay } from "../economy/stock.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import { checkTaking, createItem, giveItem, packOf } from "../items/inventory.ts";
import { IMPOSSIBLE, type Refusal } from "../orders/order.ts";
import { isOffered, priceFor, requirementsFor, unmetRequirements } from "../production/requirements.ts";
import { findExit } from "../units/exits.ts";
import { createUnit } from "../units/lifecycle.ts";
import { checkPatron, patronOf, servesPlayer } from "./patrons.ts";
import { takeFromStock, type Ware, waresOf } from "./wares.ts";

/** A ware as one player sees it. */
export interface Offer extends Ware {
  readonly price: Price;
  readonly food: number;
  readonly unmet: readonly Requirement[];
}

function offerOf(game: Game, player: number, ware: Ware): Offer | undefined {
  const { kind, typeId, hasRequirements } = ware;
  const unmetOf = (all: readonly Requirement[]) =>
    hasRequirements ? unmetRequirements(game, player, all) : [];
  if (kind === "item") {
    const item = game.objects.item(typeId);
    return { ...ware, price: item?.price ?? FREE, food: 0, unmet: unmetOf(item?.requirements ?? []) };
  }
  const unit = game.objects.unit(typeId);
  if (!unit || !isOffered(game, player, unit)) return undefined;
  const unmet = unmetOf(requirementsFor(game, player, unit));
  return { ...ware, price: priceFor(game, player, unit), food: unit.foodUsed, unmet };
}

/** The buttons of a shop, for a player. Safe during a step. */
export function offersOf(game: Game, shop: Handle, player: number): Offer[] {
  if (!servesPlayer(game, shop, player)) return [];
  return waresOf(game, shop).flatMap((ware) => offerOf(game, player, ware) ?? []);
}

/** Undefined where the item is to be put on the ground, as when the patron cannot carry any. */
function takerOf(game: Game, shop: Handle, player: number): Handle | undefined {
  const taker = patronOf(game, shop, player) ?? shop;
  return packOf(game, taker)?.canGet ? taker : undefined;
}

export function checkPurchase(
  game: Game,
  shop: Handle,
  player: number,
  offer: Offer | undefined,
): Refusal | undefined {
  if (!offer) return IMPOSSIBLE;
  if (offer.unmet.length > 0) return "Requires";
  if (offer.count <= 0) return "Outofstock";
  const item = offer.kind === "item" ? game.objects.item(offer.typeId) : undefined;
  const taker = takerOf(game, shop, player);
  return (
    checkPatron(game, shop, player) ??
    checkPrice(game, player, offer.price) ??
    checkFood(game, player, offer.food) ??
    (item && taker ? checkTaking(game, taker, item) : undefined)
  );
}

/** Beside the shop, on the patron's side. */
export function placeToAppear(game: Game, shop: Handle, player: number, definition: UnitDefinition): Point {
  const patron = patronOf(game, shop, player);
  const towards = patron ? game.units.positionOf(patron) : undefined;
  return findExit(game, shop, definition, towards) ?? towards ?? game.units.positionOf(shop);
}

function alertCreeps(game: Game, buyer: Handle, rangeKey: string): void {
  const range = game.objects.constants.number(rangeKey);
  if (range > 0 && game.units.isInWorld(buyer)) noticeIntruder(game, buyer, range);
}

function charge(game: Game, shop: Handle, player: number, offer: Offer): void {
  pay(game, player, offer.price);
  takeFromStock(game, shop, offer);
}

function hire(game: Game, shop: Handle, owner: number, offer: Offer, buyer: Handle): void {
  const { typeId } = offer;
  const definition = game.objects.unit(typeId);
  const unit = definition
    ? createUnit(game, { typeId, owner, ...placeToAppear(game, shop, owner, definition) })
    : 0;
  if (unit === 0) return;
  charge(game, shop, owner, offer);
  game.hooks.unitSold.raise(shop, unit, buyer);
  alertCreeps(game, buyer, "UnitSaleAggroRange");
}

/** After `checkPurchase`. */
export function purchase(game: Game, shop: Handle, player: number, offer: Offer): void {
  const buyer = patronOf(game, shop, player) ?? shop;
  if (offer.kind === "unit") {
    hire(game, shop, player, offer, buyer);
    return;
  }
  const taker = takerOf(game, shop, player);
  const item = createItem(game, offer.typeId, game.units.positionOf(buyer));
  charge(game, shop, player, offer);
  // Scripts expect it in the buyer's hands, but a power-up is gone by then.
  const isUsedAtOnce = game.objects.item(offer.typeId)?.isPowerUp;
  if (taker && !isUsedAtOnce) giveItem(game, taker, item);
  game.hooks.itemSold.raise(shop, item, buyer);
  if (taker && isUsedAtOnce) giveItem(game, taker, item);
  alertCreeps(game, buyer, "ItemSaleAggroRange");
}
