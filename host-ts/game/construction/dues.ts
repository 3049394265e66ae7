import type { Price } from "../../io/objects/definitions.ts";
import { checkPrice, pay } from "../economy/stock.ts";
import type { Game } from "../game.ts";
import type { Refusal } from "../orders/order.ts";
import type { Resource } from "../players.ts";

/** What a worker has been paid ahead: less than one of each. */
export type Credit = Record<Resource, number>;

/** So that the sum of many shares cannot round up to one more than the whole. */
const ROUNDING_SLACK = 1e-6;

/** Pays a share of a price, in whole coins and ahead of the work. If the player cannot, nothing changes. */
export function payShare(
  game: Game,
  player: number,
  credit: Credit,
  price: Price,
  share: number,
): Refusal | undefined {
  const owed = { gold: price.gold * share - credit.gold, lumber: price.lumber * share - credit.lumber };
  const whole = (amount: number) => Math.max(Math.ceil(amount - ROUNDING_SLACK), 0);
  const due = { gold: whole(owed.gold), lumber: whole(owed.lumber) };
  const refusal = checkPrice(game, player, due);
  if (refusal) return refusal;
  pay(game, player, due);
  credit.gold = due.gold - owed.gold;
  credit.lumber = due.lumber - owed.lumber;
  return undefined;
}
