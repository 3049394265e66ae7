// Scripts draw on the match's one generator.
import type { Game } from "../../game/game.ts";

/** As many as a 32-bit real can tell apart. */
const FRACTION_STEPS = 1 << 24;
const WIDEST_DRAW = 1 << 30;
const HALF_WORD = 1 << 16;

/** From 0 up to but not including 1. */
export function randomFraction(game: Game): number {
  return game.core.calls.randomBelow(FRACTION_STEPS) / FRACTION_STEPS;
}

/** `count` is at most 2^32. */
export function randomBelow(game: Game, count: number): number {
  const { calls } = game.core;
  if (count <= WIDEST_DRAW) return calls.randomBelow(count);
  return (calls.randomBelow(HALF_WORD) * HALF_WORD + calls.randomBelow(HALF_WORD)) % count;
}
