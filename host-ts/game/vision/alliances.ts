import type { Game } from "../game.ts";
import { repaintFogModifiers } from "./fog-modifiers.ts";

export function sharesSight(game: Game, giver: number, taker: number): boolean {
  return giver === taker || (game.core.views.sightShares[giver] & (1 << taker)) !== 0;
}

/** One way, and not passed on: the taker sees and detects what the giver's own units do. */
export function shareSight(game: Game, giver: number, taker: number, isShared = true): void {
  if (giver === taker || sharesSight(game, giver, taker) === isShared) return;
  game.core.views.sightShares[giver] ^= 1 << taker;
  repaintFogModifiers(game);
  game.core.calls.settleSight();
}
