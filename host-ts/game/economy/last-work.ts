// Where each worker last gathered, so that it can go back to work after an alarm.
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { isIdle, issueOrder } from "../orders/dispatch.ts";
import { defineState } from "../state.ts";

const lastWork = defineState("last work", () => new Map<Handle, Widget>());

/** Only if it has nothing else to do. It first takes home what it carries. */
export function resumeWork(game: Game, worker: Handle): void {
  const target = lastWork(game).get(worker);
  if (!isIdle(game, worker) || !issueOrder(game, worker, { name: "returnresources" })) return;
  if (target !== undefined) issueOrder(game, worker, { name: "resumeharvesting", target });
}

export function installLastWork(game: Game): void {
  game.hooks.harvest.listen((message, worker, target) => {
    if (message === "move-to-gold" || message === "move-to-lumber" || message === "start-chop")
      lastWork(game).set(worker, target);
  });
  game.hooks.left.listen((unit) => lastWork(game).delete(unit));
}
