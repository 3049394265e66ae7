// Shares of a player's harvest that a script has go to other players.
import type { Game } from "../game.ts";
import type { Resource } from "../players.ts";
import { defineState } from "../state.ts";

const rates = defineState("tribute", () => ({
  gold: new Map<number, Map<number, number>>(),
  lumber: new Map<number, Map<number, number>>(),
}));
const NONE: ReadonlyMap<number, number> = new Map();

/** By taker, in percent. */
export function tributesOf(game: Game, payer: number, resource: Resource): ReadonlyMap<number, number> {
  return rates(game)[resource].get(payer) ?? NONE;
}

export function setTribute(
  game: Game,
  payer: number,
  taker: number,
  resource: Resource,
  percent: number,
): void {
  if (payer !== taker)
    rates(game)[resource].set(payer, new Map(tributesOf(game, payer, resource)).set(taker, percent));
}
