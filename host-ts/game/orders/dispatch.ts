// Starting, queueing and ending the orders of one unit.
import { NO_POINT, ORDER_HOLD, ORDER_NONE, SLOT_MASK } from "../../core/codes.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { IMPOSSIBLE, type Order, type Refusal } from "./order.ts";
import {
  clearQueue,
  dequeue,
  enqueue,
  enqueueFirst,
  type QueuedMarch,
  type QueuedOrder,
} from "./order-queues.ts";
import { type ResolvedOrder, resolveOrder } from "./resolve.ts";
import { endTask, isTaskEndless, noteArrival, taskKindOf } from "./tasks.ts";

export function isIdle(game: Game, unit: Handle): boolean {
  return game.core.views.units.order[unit & SLOT_MASK] === ORDER_NONE && taskKindOf(game, unit) === undefined;
}

/** Holding has no end, and nor has some work, so a queued order replaces them. */
export function mustWaitItsTurn(game: Game, unit: Handle): boolean {
  const isHolding = game.core.views.units.order[unit & SLOT_MASK] === ORDER_HOLD;
  return !(isIdle(game, unit) || isHolding || isTaskEndless(game, unit));
}

/** Ends its task and forgets its queue, for a new order to follow. */
export function interrupt(game: Game, unit: Handle): void {
  clearQueue(game, unit);
  endTask(game, unit);
}

export function stopUnit(game: Game, unit: Handle): void {
  interrupt(game, unit);
  if (game.units.isInWorld(unit)) game.core.calls.orderInPlace(unit, ORDER_NONE);
}

function start(game: Game, unit: Handle, { order, kind, ability }: ResolvedOrder): void {
  if (!kind.isInstant) endTask(game, unit);
  kind.start(game, unit, order, ability);
  game.hooks.orderStarted.raise(unit, order, kind.isInstant === true);
}

/** A refused order changes nothing. */
export function issueOrder(game: Game, unit: Handle, order: Order, queued = false): Refusal | undefined {
  const resolved = resolveOrder(game, unit, order);
  if (typeof resolved === "string") return resolved;
  if (resolved.kind.isInstant) {
    start(game, unit, resolved);
  } else if (queued && mustWaitItsTurn(game, unit)) {
    enqueue(game, unit, order);
  } else {
    if (!queued) clearQueue(game, unit);
    start(game, unit, resolved);
  }
  return undefined;
}

/** Carries an order out now, then `resumed`, and then what was queued. A refused order changes nothing. */
export function interjectOrder(game: Game, unit: Handle, order: Order, resumed?: QueuedOrder): void {
  const resolved = resolveOrder(game, unit, order);
  if (typeof resolved === "string") return;
  if (resumed && !resolved.kind.isInstant) enqueueFirst(game, unit, resumed);
  start(game, unit, resolved);
}

export function reportRefusal(game: Game, player: number, refusal: Refusal): void {
  if (refusal !== IMPOSSIBLE) game.hooks.refused.raise(player, refusal);
}

function startMarch(game: Game, unit: Handle, march: QueuedMarch): boolean {
  const { calls, views } = game.core;
  const { order, x, y, hub, spread, speed, partyFlags, otherEnd } = march;
  const returnHub = otherEnd?.hub ?? NO_POINT;
  if (!calls.orderToPoint(unit, order, x, y, hub, returnHub, spread, speed, partyFlags, 0)) return false;
  if (otherEnd) {
    views.units.patrolX[unit & SLOT_MASK] = otherEnd.x;
    views.units.patrolY[unit & SLOT_MASK] = otherEnd.y;
  }
  return true;
}

function startQueued(game: Game, unit: Handle, queued: QueuedOrder): boolean {
  if ("hub" in queued) return startMarch(game, unit, queued);
  const resolved = resolveOrder(game, unit, queued);
  if (typeof resolved === "string") reportRefusal(game, game.units.ownerOf(unit), resolved);
  else start(game, unit, resolved);
  return typeof resolved !== "string";
}

/** Passes over orders that have become impossible, such as attacking the dead. */
export function startNextOrder(game: Game, unit: Handle): void {
  let next = dequeue(game, unit);
  while (next && !startQueued(game, unit, next)) next = dequeue(game, unit);
}

/** For a task that is over. With a refusal it has failed, and its player is told why. */
export function finishTask(game: Game, unit: Handle, refusal?: Refusal): void {
  if (refusal) reportRefusal(game, game.units.ownerOf(unit), refusal);
  endTask(game, unit);
  if (!game.units.isInWorld(unit)) return;
  game.core.calls.orderInPlace(unit, ORDER_NONE);
  startNextOrder(game, unit);
  game.hooks.orderEnded.raise(unit, refusal === undefined);
}

/** The core has ended the unit's order. */
export function noteTripEnded(game: Game, unit: Handle, isDone: boolean): void {
  // An earlier event of this tick may have killed it, or given it another order.
  if (!game.units.isAlive(unit) || game.core.views.units.order[unit & SLOT_MASK] !== ORDER_NONE) return;
  if (noteArrival(game, unit)) return;
  startNextOrder(game, unit);
  game.hooks.orderEnded.raise(unit, isDone);
}

export function installDispatch(game: Game): void {
  game.hooks.left.listen((unit) => interrupt(game, unit));
  game.hooks.statsChanged.listen((unit, before, after) => {
    if (before && after && before.owner !== after.owner && !game.units.isHidden(unit)) stopUnit(game, unit);
  });
}
