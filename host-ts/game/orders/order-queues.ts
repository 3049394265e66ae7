import type { Handle, RawCalls } from "../../core/calls.ts";
import { NO_POINT } from "../../core/codes.ts";

/** `order` is one of the core's ORDER_ codes. A point order keeps the place that its group gave the unit. */
export type QueuedOrder =
  | {
      kind: "point";
      order: number;
      x: number;
      y: number;
      hub: number;
      spread: number;
      speed: number;
      partyFlags: number;
    }
  | { kind: "target"; order: number; target: Handle }
  | { kind: "immediate"; order: number };

/** As in the game. Further orders are dropped. */
const LONGEST_QUEUE = 35;

/** Orders given with Shift, which start as the one before them ends. */
export class OrderQueues {
  waiting = new Map<Handle, QueuedOrder[]>();

  constructor(private readonly calls: RawCalls) {}

  add(unit: Handle, order: QueuedOrder): void {
    const queue = this.waiting.get(unit);
    if (!queue) this.waiting.set(unit, [order]);
    else if (queue.length < LONGEST_QUEUE) queue.push(order);
  }

  clear(unit: Handle): void {
    if (this.waiting.size > 0) this.waiting.delete(unit);
  }

  /** Passes over orders that have become impossible, such as attacking the dead. */
  startNext(unit: Handle): void {
    const queue = this.waiting.get(unit);
    if (!queue) return;
    let next = queue.shift();
    while (next && !this.start(unit, next)) next = queue.shift();
    if (queue.length === 0) this.waiting.delete(unit);
  }

  private start(unit: Handle, queued: QueuedOrder): boolean {
    if (queued.kind === "target") return this.calls.orderAtUnit(unit, queued.order, queued.target, 0) === 1;
    if (queued.kind === "immediate") return this.calls.orderInPlace(unit, queued.order) === 1;
    const { order, x, y, hub, spread, speed, partyFlags } = queued;
    return this.calls.orderToPoint(unit, order, x, y, hub, NO_POINT, spread, speed, partyFlags, 0) === 1;
  }
}
