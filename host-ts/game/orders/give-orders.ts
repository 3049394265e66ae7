// Turns a player's command into orders for each unit. A march makes no object per unit unless it is queued.

import { ORDER_ATTACK_MOVE, ORDER_MOVE, ORDER_PATROL, UNIT_CAPACITY } from "../../core/codes.ts";
import type { Handle, ImmediateCommand, PointCommand, TargetCommand } from "../commands.ts";
import type { Game } from "../game.ts";
import { leastBy } from "../geometry.ts";
import { sendThroughWayGates } from "../shops/way-gates.ts";
import { interrupt, issueOrder, mustWaitItsTurn, reportRefusal } from "./dispatch.ts";
import { IMPOSSIBLE, type Order, type Refusal } from "./order.ts";
import { enqueue } from "./order-queues.ts";
import { checkOrder, meaningOf } from "./resolve.ts";
import { endTask } from "./tasks.ts";

export type OrderCommand = PointCommand | TargetCommand | ImmediateCommand;

const MARCHES = new Map([
  ["smart", ORDER_MOVE],
  ["move", ORDER_MOVE],
  ["attack", ORDER_ATTACK_MOVE],
  ["patrol", ORDER_PATROL],
]);

function obeys(game: Game, unit: Handle, player: number): boolean {
  return game.units.heedsOrders(unit) && game.roster.controls(player, game.units.ownerOf(unit));
}

/** Queues the order for those of the arranged party who are busy, and blanks them out of the list. */
function queueForBusy(game: Game, order: number, count: number): void {
  const { lists, groupSpread: spread, groupSpeed: speed, groupFlags: partyFlags } = game.core.views;
  for (let index = 0; index < count; index++) {
    const unit = lists.handle[index];
    if (!mustWaitItsTurn(game, unit)) continue;
    const place = { x: lists.x[index], y: lists.y[index], hub: lists.hub[index] };
    enqueue(game, unit, { order, ...place, spread, speed, partyFlags });
    lists.handle[index] = 0;
  }
}

/** Gives those who cannot walk. */
function march(game: Game, command: PointCommand, order: number): Handle[] {
  const { calls, views } = game.core;
  const { units, player, queued } = command;
  const immobile: Handle[] = [];
  const walkers = new Int32Array(Math.min(units.length, UNIT_CAPACITY));
  let count = 0;
  for (let index = 0; index < walkers.length; index++) {
    const unit = units[index];
    if (!obeys(game, unit, player)) continue;
    if (!game.units.canMove(unit)) {
      immobile.push(unit);
      continue;
    }
    if (!queued) interrupt(game, unit);
    else if (!mustWaitItsTurn(game, unit)) endTask(game, unit);
    walkers[count++] = unit;
  }
  // Only now, since the end of a task may have used the list.
  const { handle: list } = views.lists;
  const marching = walkers.subarray(0, count);
  list.set(marching);
  while (count > 0) {
    const partySize = calls.arrangeGroup(count, command.x, command.y);
    if (queued) queueForBusy(game, order, partySize);
    calls.orderParty(partySize, order);
    list.copyWithin(0, partySize, count);
    count -= partySize;
  }
  if (!queued) game.hooks.marched.raise(marching, orderOfCommand(command));
  return immobile;
}

export function orderOfCommand(command: OrderCommand): Order {
  const { order: name, slot, ability } = command;
  if (command.kind === "point") return { name, slot, ability, point: { x: command.x, y: command.y } };
  return { name, slot, ability, target: command.kind === "target" ? command.target : undefined };
}

/** All of them, unless the order is one that a single unit carries out for the group. */
function thoseMeant(game: Game, units: Handle[], order: Order): Handle[] {
  if (order.name === "smart") return units;
  const knowing = units.find((unit) => meaningOf(game, unit, order));
  const burden = knowing && meaningOf(game, knowing, order)?.kind.burden;
  if (!burden) return units;
  return [
    leastBy(units, (unit) => (checkOrder(game, unit, order) ? Infinity : burden(game, unit, order))) ??
      knowing,
  ];
}

/** The player is told why only if no unit takes the order. */
function orderEach(game: Game, command: OrderCommand, units: Handle[]): Refusal | undefined {
  const asked = orderOfCommand(command);
  const order = command.isAutocast ? { ...asked, isAutocast: true } : asked;
  let reason: Refusal | undefined;
  let isTaken = false;
  for (const [index, unit] of thoseMeant(game, units, order).entries()) {
    const delay = game.core.calls.startingDelay(index, units.length);
    const refusal = issueOrder(game, unit, delay > 0 ? { ...order, delay } : order, command.queued);
    if (refusal === undefined) isTaken = true;
    else if (refusal !== IMPOSSIBLE) reason ??= refusal;
  }
  return isTaken ? undefined : reason;
}

export function giveOrder(game: Game, command: OrderCommand): void {
  const marchOrder = MARCHES.get(command.order);
  const units =
    command.kind === "point" && marchOrder !== undefined
      ? march(game, sendThroughWayGates(game, command), marchOrder)
      : Array.from(command.units).filter((unit) => obeys(game, unit, command.player));
  const refusal = orderEach(game, command, units);
  if (refusal) reportRefusal(game, command.player, refusal);
}
