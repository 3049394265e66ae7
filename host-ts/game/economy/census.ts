// A player's food and counts of units follow from the stats of the living, so they cannot drift.
import type { Game } from "../game.ts";
import { addToCount } from "../players.ts";
import type { UnitStats } from "../units/unit-stats.ts";

function count(game: Game, stats: UnitStats, change: 1 | -1): void {
  const player = game.players[stats.owner];
  player.alive += change;
  player.foodUsed += stats.foodUsed * change;
  player.foodMade += stats.foodMade * change;
  // Limits count heroes by their owners' lists, which hold the fallen too.
  if (!stats.definition.isHero) addToCount(player.owned, stats.definition.id, change);
  if (!stats.isUnfinished) addToCount(player.finished, stats.definition.id, change);
}

/** As after most buffs and auras. */
function countsAlike(one: UnitStats, other: UnitStats): boolean {
  return (
    one.definition === other.definition &&
    one.owner === other.owner &&
    one.isUnfinished === other.isUnfinished &&
    one.foodUsed === other.foodUsed &&
    one.foodMade === other.foodMade
  );
}

export function installCensus(game: Game): void {
  game.hooks.statsChanged.listen((_, before, after) => {
    if (before && after && countsAlike(before, after)) return;
    if (after) count(game, after, 1);
    if (before) count(game, before, -1);
  });
}
