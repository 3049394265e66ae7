// Factors on a player's numbers. 1 changes nothing.
import type { Game } from "./game.ts";
import { defineState } from "./state.ts";

export type Handicap = "life" | "experience" | "damage" | "revival";

export const handicaps = defineState("handicaps", () => ({
  life: new Map<number, number>(),
  experience: new Map<number, number>(),
  damage: new Map<number, number>(),
  revival: new Map<number, number>(),
}));

export function handicapOf(game: Game, player: number, kind: Handicap): number {
  return handicaps(game)[kind].get(player) ?? 1;
}
