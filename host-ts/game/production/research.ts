import type { UpgradeDefinition } from "../../io/objects/definitions.ts";
import type { Game } from "../game.ts";
import { refreshPlayerStats } from "../units/stats.ts";

export function setResearchLevel(game: Game, player: number, upgradeId: string, level: number): void {
  const { researched } = game.players[player];
  if (level > 0) researched.set(upgradeId, level);
  else researched.delete(upgradeId);
  refreshPlayerStats(game, player);
}

/** Undefined if there is none left, or a level of it is in a queue already. */
export function nextLevelOf(game: Game, player: number, upgrade: UpgradeDefinition): number | undefined {
  const { researched, owned, limits } = game.players[player];
  const next = (researched.get(upgrade.id) ?? 0) + 1;
  return owned.has(upgrade.id) || next > Math.min(upgrade.levelCount, limits.get(upgrade.id) ?? Infinity)
    ? undefined
    : next;
}
