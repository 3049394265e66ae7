// All of the rules' state, to snapshot, hash and restore.
import type { Game } from "./game.ts";
import { statesByName, statesFrom } from "./state.ts";
import { recallStats } from "./units/stats.ts";

/** Shares its parts with the running game; copy it before keeping it. */
export function stateOfGame(game: Game) {
  return {
    unitTypeIds: game.unitTypes.map((type) => type.id),
    players: game.roster.all,
    watchedAreas: game.watchedAreas.state,
    obstacles: game.obstacles,
    systems: statesByName(game),
  };
}

export type GameState = ReturnType<typeof stateOfGame>;

/** Takes the state over, without copying it. The core must have been restored first. */
export function restoreGame(game: Game, state: GameState): void {
  game.units.restoreTypes(state.unitTypeIds);
  game.roster.all = state.players;
  game.watchedAreas.state = state.watchedAreas;
  game.obstacles = state.obstacles;
  game.states = statesFrom(state.systems);
  game.destructables.recall();
  recallStats(game);
}
