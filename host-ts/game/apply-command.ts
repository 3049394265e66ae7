import { giveResources, offerAlliance } from "./alliances.ts";
import { startFerry } from "./cargo/ferry.ts";
import { say } from "./chat.ts";
import { applyCheat } from "./cheats.ts";
import type { Command } from "./commands.ts";
import type { Game } from "./game.ts";
import type { Point } from "./geometry.ts";
import { giveOrder } from "./orders/give-orders.ts";
import { paintObstacles, spawnUnits } from "./sandbox.ts";
import { giveShopOrder } from "./shops/shop-orders.ts";
import { switchFog } from "./vision/sight.ts";

/** Far outside any map, yet small enough for the core's arithmetic. */
const FARTHEST_COORDINATE = 1e6;

function isPlace({ x, y }: Point): boolean {
  return Math.max(Math.abs(x), Math.abs(y)) <= FARTHEST_COORDINATE;
}

function isWellFormed(game: Game, command: Command): boolean {
  if ("player" in command && !game.roster.exists(command.player)) return false;
  if (command.kind === "ferry") return command.stops.every(isPlace);
  if (command.kind === "shop") return !command.point || isPlace(command.point);
  return !("x" in command) || isPlace(command);
}

/** A command that names no player or no place changes nothing. */
export function applyCommand(game: Game, command: Command): void {
  if (!isWellFormed(game, command)) return;
  if ("units" in command) giveOrder(game, command);
  else if (command.kind === "shop") giveShopOrder(game, command);
  else if (command.kind === "ferry") startFerry(game, command);
  else if (command.kind === "chat") say(game, command);
  else if (command.kind === "input") game.hooks.input.raise(command);
  else if (command.kind === "alliance") offerAlliance(game, command);
  else if (command.kind === "gift") giveResources(game, command);
  else if (command.kind === "build-all") game.players[command.player].buildsAll = command.enabled;
  else if (command.kind === "cheat") applyCheat(game, command);
  else if (command.kind === "fog") switchFog(game, command);
  else if (command.kind === "spawn") spawnUnits(game, command);
  else paintObstacles(game, command);
}
