// Orders given with Shift, which start as the one before them ends.
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import { defineState } from "../state.ts";
import type { Order } from "./order.ts";

/** One unit's share of a party's march. `order` is one of the core's ORDER_ codes. */
export interface QueuedMarch {
  readonly order: number;
  readonly x: number;
  readonly y: number;
  readonly hub: number;
  readonly spread: number;
  readonly speed: number;
  readonly partyFlags: number;
  /** The other end of a patrol that was broken off. Otherwise that is where the unit starts from. */
  readonly otherEnd?: Point & { readonly hub: number };
}

export type QueuedOrder = QueuedMarch | Order;

/** As in the game. Further orders are dropped. */
const LONGEST_QUEUE = 35;

export const orderQueues = defineState("order queues", () => new Map<Handle, QueuedOrder[]>());

export function enqueue(game: Game, unit: Handle, order: QueuedOrder): void {
  const queue = orderQueues(game).get(unit);
  if (!queue) orderQueues(game).set(unit, [order]);
  else if (queue.length < LONGEST_QUEUE) queue.push(order);
}

/** Ahead of the others, and however many there are. */
export function enqueueFirst(game: Game, unit: Handle, order: QueuedOrder): void {
  orderQueues(game).set(unit, [order, ...(orderQueues(game).get(unit) ?? [])]);
}

export function dequeue(game: Game, unit: Handle): QueuedOrder | undefined {
  const queue = orderQueues(game).get(unit);
  if (queue?.length === 1) orderQueues(game).delete(unit);
  return queue?.shift();
}

export function hasQueuedOrders(game: Game, unit: Handle): boolean {
  return orderQueues(game).has(unit);
}

export function clearQueue(game: Game, unit: Handle): void {
  orderQueues(game).delete(unit);
}
