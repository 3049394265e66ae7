// Gold and lumber for a kill.
import type { Handle } from "../commands.ts";
import { grant, MOST_RESOURCES } from "../economy/stock.ts";
import type { Game } from "../game.ts";
import { limit } from "../limit.ts";
import { RESOURCES } from "../players.ts";
import { defineState } from "../state.ts";
import { killUnit } from "../units/lifecycle.ts";
import { rollDice } from "./dice.ts";

/** By player, where a script has said. Otherwise only the hostile neutrals' units give any. */
const overrides = defineState("gives bounty", () => new Map<number, boolean>());

export function givesBounty(game: Game, player: number): boolean {
  return overrides(game).get(player) ?? player === game.roster.neutralHostile;
}

export function setGivesBounty(game: Game, player: number, gives: boolean): void {
  overrides(game).set(player, gives);
}

/** Only for as long as its death is being announced, so it is not state. */
let worthless: Handle = 0;

/** The killer has the credit, but no bounty. */
export function killWithoutBounty(game: Game, victim: Handle, killer: Handle): void {
  const outer = worthless;
  worthless = victim;
  killUnit(game, victim, killer);
  worthless = outer;
}

function payBounty(game: Game, victim: Handle, player: number): void {
  const { owner, definition, isIllusion } = game.units.statsOf(victim);
  if (!givesBounty(game, owner) || isIllusion || game.roster.areFriends(player, owner)) return;
  for (const resource of RESOURCES) {
    const amount = Math.floor(limit(rollDice(game, definition.bounty[resource]), 0, MOST_RESOURCES));
    grant(game, player, resource, amount, victim, true);
  }
}

export function installBounty(game: Game): void {
  game.hooks.died.listen((victim, _, player) => {
    if (player !== undefined && victim !== worthless) payBounty(game, victim, player);
  });
}
