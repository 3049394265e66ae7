import type { Dice } from "../../io/objects/definitions.ts";
import type { Game } from "../game.ts";
import { limit } from "../limit.ts";

const MOST_DICE = 256;
const MOST_SIDES = 1 << 30;
const CHANCE_STEPS = 1 << 20;

/** True with a chance from 0 to 1. No chance at all leaves the generator alone. */
export function happens(game: Game, chance: number): boolean {
  return chance > 0 && game.core.calls.randomBelow(CHANCE_STEPS) < chance * CHANCE_STEPS;
}

export function rollDice(game: Game, { base, count, sides }: Dice): number {
  let total = base;
  for (let left = limit(count, 0, MOST_DICE); left > 0 && sides >= 1; left--)
    total += game.core.calls.randomBelow(Math.min(sides, MOST_SIDES)) + 1;
  return total;
}
