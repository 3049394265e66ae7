// A player who goes too long without a hall has every building shown to the others.
import { TICKS_PER_SECOND } from "../../core/codes.ts";
import type { Game } from "../game.ts";
import { defineState } from "../state.ts";
import { revealArea } from "../vision/fog-modifiers.ts";

const REVEALED_RADIUS = 256;
/** Each showing outlasts the gap to the next, which also catches buildings that are new or have moved. */
const TICKS_BETWEEN_SHOWINGS = 4 * TICKS_PER_SECOND;
const SECONDS_SHOWN = 4.5;

/** From each exposed player to those who see its buildings. */
const exposures = defineState("exposures", () => new Map<number, readonly number[]>());

function showBuildings(game: Game, owner: number, viewers: readonly number[]): void {
  const { units } = game;
  for (const unit of units.ownedBy(owner)) {
    if (!units.isAlive(unit) || !units.definitionOf(unit).isBuilding) continue;
    const circle = { ...units.positionOf(unit), radius: REVEALED_RADIUS };
    for (const viewer of viewers) revealArea(game, viewer, circle, SECONDS_SHOWN);
  }
}

/** With no viewers, the player is hidden again. */
export function exposePlayer(game: Game, player: number, viewers: readonly number[]): void {
  if (viewers.length === 0) exposures(game).delete(player);
  else exposures(game).set(player, viewers);
  showBuildings(game, player, viewers);
}

export function renewExposures(game: Game): void {
  if (game.tick % TICKS_BETWEEN_SHOWINGS !== 0) return;
  for (const [player, viewers] of exposures(game)) showBuildings(game, player, viewers);
}
