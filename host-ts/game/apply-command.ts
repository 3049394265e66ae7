import { giveResources, offerAlliance } from "./alliances.ts";
import { startFerry } from "./cargo/ferry.ts";
import { say } from "./chat.ts";
import { applyCheat } from "./cheats.ts";
import { isCommand } from "./command-shapes.ts";
import type { Command } from "./commands.ts";
import type { Game } from "./game.ts";
import { giveOrder, type OrderCommand } from "./orders/give-orders.ts";
import { paintObstacles, spawnUnits } from "./sandbox.ts";
import { giveShopOrder } from "./shops/shop-orders.ts";
import { switchFog } from "./vision/sight.ts";

/** Whether it is an order for a list of units. Its fields do not tell, since a command may carry others too. */
export function isOrder(command: Command): command is OrderCommand {
  return command.kind === "point" || command.kind === "target" || command.kind === "immediate";
}

/** What is not a command changes nothing. */
export function applyCommand(game: Game, command: Command): void {
  if (!isCommand(command)) return;
  if (isOrder(command)) giveOrder(game, command);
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
