// A player's gold, lumber and food.

import { clamp, PERCENT } from "../../io/numbers.ts";
import type { Price } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Refusal } from "../orders/order.ts";
import { RESOURCES, type Resource } from "../players.ts";
import { massScaleOf } from "./mass.ts";
import { tributesOf } from "./tribute.ts";

export const MOST_RESOURCES = 1_000_000;
export const FREE: Price = { gold: 0, lumber: 0 };
const TAX_KEYS = { gold: "UpkeepGoldTax", lumber: "UpkeepLumberTax" };

export function checkPrice(game: Game, player: number, price: Price): Refusal | undefined {
  const { gold, lumber } = game.players[player];
  if (gold < price.gold) return "Nogold";
  return lumber < price.lumber ? "Nolumber" : undefined;
}

/** After `checkPrice`. */
export function pay(game: Game, player: number, price: Price): void {
  const payer = game.players[player];
  for (const resource of RESOURCES) {
    payer[resource] -= price[resource];
    payer.spent[resource] += price[resource];
  }
}

/** Gives back a share of a price, rounded down. */
export function refund(game: Game, player: number, price: Price, share: number): void {
  const payer = game.players[player];
  for (const resource of RESOURCES) {
    const amount = Math.min(
      Math.floor(price[resource] * Math.max(share, 0)),
      MOST_RESOURCES - payer[resource],
    );
    payer[resource] += amount;
    payer.spent[resource] -= amount;
  }
}

/** From 0, for none. */
export function upkeepTier(game: Game, player: number): number {
  const { foodUsed } = game.players[player];
  return game.objects.constants.numbers("UpkeepUsage").filter((most) => foodUsed > most * massScaleOf(game))
    .length;
}

/** What upkeep leaves of an income, from 0 to 100. */
export function incomePercent(game: Game, player: number, resource: Resource): number {
  const taxes = game.objects.constants.numbers(TAX_KEYS[resource]);
  const tax = taxes[Math.min(upkeepTier(game, player), taxes.length - 1)] ?? 0;
  return clamp(PERCENT - Math.round(tax * PERCENT), 0, PERCENT);
}

/** Income that upkeep does not touch, such as a bounty. */
export function grant(
  game: Game,
  player: number,
  resource: Resource,
  amount: number,
  source: Handle,
  isBounty = false,
): void {
  const earner = game.players[player];
  earner[resource] = Math.min(earner[resource] + amount, MOST_RESOURCES);
  if (amount > 0) game.hooks.income.raise(player, resource, amount, source, isBounty);
}

/** The one way that harvest reaches a player's stock. */
export function creditHarvest(
  game: Game,
  player: number,
  resource: Resource,
  load: number,
  source: Handle,
): void {
  const gross = load * massScaleOf(game);
  const net = Math.floor((gross * incomePercent(game, player, resource)) / PERCENT);
  game.players[player].gathered[resource] += gross;
  game.players[player].taxed[resource] += gross - net;
  let kept = net;
  for (const [taker, percent] of tributesOf(game, player, resource)) {
    const share = Math.min(Math.floor((net * percent) / PERCENT), kept);
    kept -= share;
    grant(game, taker, resource, share, source);
    game.hooks.tribute.raise(player, resource, share);
  }
  grant(game, player, resource, kept, source);
}

export function foodCeiling(game: Game, player: number): number {
  return (
    (game.players[player].foodCeiling ?? game.objects.constants.number("FoodCeiling")) * massScaleOf(game)
  );
}

export function foodLimit(game: Game, player: number): number {
  return Math.min(game.players[player].foodMade * massScaleOf(game), foodCeiling(game, player));
}

export function checkFood(game: Game, player: number, food: number): Refusal | undefined {
  const needed = game.players[player].foodUsed + food;
  if (food <= 0 || needed <= foodLimit(game, player)) return undefined;
  return needed > foodCeiling(game, player) ? "Maxsupply" : "Nofood";
}
