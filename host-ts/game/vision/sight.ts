// Who sees what. All of it may be asked during a step too.
import { FOG_IS_ON, MASK_IS_ON } from "../../core/codes.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";

export type FogState = "masked" | "fogged" | "visible";

/** A unit or a corpse. A player always sees its own units, and those of whoever shares sight with it. */
export function isSeenBy(game: Game, unit: Handle, player: number): boolean {
  return (game.core.calls.seenBy(unit) & (1 << player)) !== 0;
}

export function isPlaceVisible(game: Game, { x, y }: Point, player: number): boolean {
  return (game.core.calls.watchersOfSquare(x, y, 0) & (1 << player)) !== 0;
}

export function fogStateAt(game: Game, place: Point, player: number): FogState {
  if (isPlaceVisible(game, place, player)) return "visible";
  return game.core.calls.explorersAt(place.x, place.y) & (1 << player) ? "fogged" : "masked";
}

/** Without fog, what has once been seen stays visible. */
export function isFogOn(game: Game): boolean {
  return (game.core.views.fogSwitches & FOG_IS_ON) !== 0;
}

/** Without the mask, what has never been seen is only fogged. */
export function isMaskOn(game: Game): boolean {
  return (game.core.views.fogSwitches & MASK_IS_ON) !== 0;
}

/** For every player. A switch that is left out stays as it is. The invisible stay so either way. */
export function switchFog(game: Game, { fog = isFogOn(game), mask = isMaskOn(game) }): void {
  if (fog === isFogOn(game) && mask === isMaskOn(game)) return;
  game.core.views.fogSwitches = (fog ? FOG_IS_ON : 0) | (mask ? MASK_IS_ON : 0);
  game.core.calls.settleSight();
}
