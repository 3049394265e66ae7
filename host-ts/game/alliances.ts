// What one player grants another. Each setting goes one way, so a true alliance takes both of them.
import type { AllianceCommand, AllianceSetting, GiftCommand } from "./commands.ts";
import { MOST_RESOURCES } from "./economy/stock.ts";
import type { Game } from "./game.ts";
import { RESOURCES } from "./players.ts";
import { shareSight, sharesSight } from "./vision/alliances.ts";

export const ALLIANCE_SETTINGS: readonly AllianceSetting[] = ["peace", "vision", "control"];

export function hasAlliance(game: Game, giver: number, other: number, setting: AllianceSetting): boolean {
  if (setting === "peace") return !game.areEnemies(giver, other);
  return setting === "vision" ? sharesSight(game, giver, other) : game.roster.controls(other, giver);
}

/** Quietly, and between any two players. False if nothing changed. */
export function setAlliance(
  game: Game,
  giver: number,
  other: number,
  setting: AllianceSetting,
  enabled: boolean,
): boolean {
  if (giver === other || hasAlliance(game, giver, other, setting) === enabled) return false;
  if (setting === "peace") game.roster.setHostile(giver, other, !enabled);
  else if (setting === "vision") shareSight(game, giver, other, enabled);
  else game.players[giver].controllers ^= 1 << other;
  return true;
}

/** A player cannot talk the creeps into peace. */
function canDealWith(game: Game, player: number, other: number): boolean {
  return player !== other && game.roster.exists(other) && !game.roster.isNeutral(other);
}

export function offerAlliance(game: Game, { player, other, setting, enabled }: AllianceCommand): void {
  if (canDealWith(game, player, other) && setAlliance(game, player, other, setting, enabled))
    game.hooks.allianceOffered.raise(player, other, setting, enabled);
}

/** Only to a player that the giver is at peace with, and no more than the one has or the other can hold. */
export function giveResources(game: Game, gift: GiftCommand): void {
  const { player, other } = gift;
  if (!canDealWith(game, player, other) || game.areEnemies(player, other)) return;
  const [giver, taker] = [game.players[player], game.players[other]];
  for (const resource of RESOURCES) {
    const amount = Math.min(Math.floor(gift[resource]), giver[resource], MOST_RESOURCES - taker[resource]);
    if (!(amount > 0)) continue;
    giver[resource] -= amount;
    taker[resource] += amount;
    game.hooks.gift.raise(player, other, resource, amount);
  }
}
