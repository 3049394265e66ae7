import type { Command } from "./commands.ts";
import type { Game } from "./game.ts";
import { giveOrder } from "./orders/give-orders.ts";
import { paintObstacles, spawnUnits } from "./sandbox.ts";
import { switchFog } from "./vision/sight.ts";

/** Far outside any map, yet small enough for the core's arithmetic. */
const FARTHEST_COORDINATE = 1e6;

function isWellFormed(game: Game, command: Command): boolean {
  if ("player" in command && !game.roster.exists(command.player)) return false;
  return !("x" in command) || Math.max(Math.abs(command.x), Math.abs(command.y)) <= FARTHEST_COORDINATE;
}

/** A command that names no player or no place changes nothing. */
export function applyCommand(game: Game, command: Command): void {
  if (!isWellFormed(game, command)) return;
  if ("units" in command) giveOrder(game, command);
  else if (command.kind === "build-all") game.players[command.player].buildsAll = command.enabled;
  else if (command.kind === "fog") switchFog(game, command);
  else if (command.kind === "spawn") spawnUnits(game, command);
  else paintObstacles(game, command);
}
