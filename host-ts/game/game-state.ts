// The rules' own state, as plain data. A system that keeps any must be listed here, or a restored match
// would go its own way.
import type { Game } from "./game.ts";

/** Shares its parts with the running game; copy it before keeping it. */
export function stateOfGame(game: Game) {
  return {
    unitTypeIds: game.unitTypes.map((type) => type.id),
    players: game.roster.all,
    corpses: [...game.corpses.due],
    orderQueues: [...game.orderQueues.waiting],
    watchedAreas: game.watchedAreas.areas,
    obstacles: game.obstacles,
  };
}

export type GameState = ReturnType<typeof stateOfGame>;

/** Takes the state over, without copying it. */
export function restoreGame(game: Game, state: GameState): void {
  game.units.types.length = 0;
  for (const id of state.unitTypeIds) game.units.typeIndexOf(id);
  game.roster.all = state.players;
  game.corpses.due = new Map(state.corpses);
  game.orderQueues.waiting = new Map(state.orderQueues);
  game.watchedAreas.areas = state.watchedAreas;
  game.obstacles = state.obstacles;
}
