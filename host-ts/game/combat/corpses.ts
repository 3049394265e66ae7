// Removes the dead when their time is up, which frees their slots.
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { defineTimer } from "../timers.ts";
import { removeUnit } from "../units/lifecycle.ts";

/** After the death animation. */
export const CORPSE_SECONDS = 20;

const removeAfter = defineTimer("corpse", (game, unit: Handle) => removeUnit(game, unit));

export function installCorpses(game: Game): void {
  game.hooks.died.listen((unit) => {
    removeAfter(game, Math.max(game.units.definitionOf(unit).deathTime, 0) + CORPSE_SECONDS, unit);
  });
}
