// Turns a player's unit commands into the core's orders, with no object made per unit unless it is queued.
import type { Handle } from "../../core/calls.ts";
import {
  ORDER_ATTACK,
  ORDER_ATTACK_MOVE,
  ORDER_FOLLOW,
  ORDER_HOLD,
  ORDER_MOVE,
  ORDER_NONE,
  ORDER_PATROL,
  SLOT_MASK,
  UNIT_CAPACITY,
} from "../../core/codes.ts";
import type { ImmediateCommand, PointCommand, TargetCommand } from "../commands.ts";
import type { Game } from "../game.ts";

const POINT_ORDERS = { smart: ORDER_MOVE, move: ORDER_MOVE, attack: ORDER_ATTACK_MOVE, patrol: ORDER_PATROL };
const IMMEDIATE_ORDERS = { stop: ORDER_NONE, holdposition: ORDER_HOLD };

function obeys(game: Game, unit: Handle, player: number): boolean {
  return game.units.isAlive(unit) && game.units.ownerOf(unit) === player;
}

/** Holding has no end, so a queued order replaces it. */
function mustWait(game: Game, unit: Handle, queued: boolean | undefined): boolean {
  if (!queued) return false;
  const order = game.core.views.units.order[unit & SLOT_MASK];
  return order !== ORDER_NONE && order !== ORDER_HOLD;
}

/** Queues the order for those of the arranged party who are busy, and blanks them out of the list. */
function queueForBusy(game: Game, order: number, count: number): void {
  const { lists, groupSpread: spread, groupSpeed: speed, groupFlags: partyFlags } = game.core.views;
  for (let index = 0; index < count; index++) {
    const unit = lists.handle[index];
    if (!mustWait(game, unit, true)) continue;
    const place = { x: lists.x[index], y: lists.y[index], hub: lists.hub[index] };
    game.orderQueues.add(unit, { kind: "point", order, ...place, spread, speed, partyFlags });
    lists.handle[index] = 0;
  }
}

export function orderToPoint(game: Game, command: PointCommand): void {
  const { calls, views } = game.core;
  const { handle: list } = views.lists;
  const { speed } = views.units;
  const { units, player, queued } = command;
  const order = POINT_ORDERS[command.order];
  let count = 0;
  for (let index = 0; index < units.length && count < UNIT_CAPACITY; index++) {
    const unit = units[index];
    if (!obeys(game, unit, player) || speed[unit & SLOT_MASK] === 0) continue;
    if (!queued) game.orderQueues.clear(unit);
    list[count++] = unit;
  }
  while (count > 0) {
    const partySize = calls.arrangeGroup(count, command.x, command.y);
    if (queued) queueForBusy(game, order, partySize);
    calls.orderParty(partySize, order);
    list.copyWithin(0, partySize, count);
    count -= partySize;
  }
}

export function orderAtTarget(game: Game, command: TargetCommand): void {
  const { target, units, player } = command;
  if (!game.units.isAlive(target)) return;
  const isSmart = command.order === "smart";
  const attacks = isSmart ? game.areEnemies(player, game.units.ownerOf(target)) : command.order === "attack";
  const order = attacks ? ORDER_ATTACK : ORDER_FOLLOW;
  const { calls } = game.core;
  for (let index = 0; index < units.length; index++) {
    const unit = units[index];
    if (!obeys(game, unit, player)) continue;
    if (mustWait(game, unit, command.queued)) {
      game.orderQueues.add(unit, { kind: "target", order, target });
      continue;
    }
    const delay = calls.startingDelay(index, units.length);
    // On a right click, those who cannot hit the target go along with the rest.
    const isAccepted =
      calls.orderAtUnit(unit, order, target, delay) ||
      (isSmart && calls.orderAtUnit(unit, ORDER_FOLLOW, target, delay));
    if (isAccepted) game.orderQueues.clear(unit);
  }
}

export function orderInPlace(game: Game, command: ImmediateCommand): void {
  const order = IMMEDIATE_ORDERS[command.order];
  for (let index = 0; index < command.units.length; index++) {
    const unit = command.units[index];
    if (!obeys(game, unit, command.player)) continue;
    if (mustWait(game, unit, command.queued)) {
      game.orderQueues.add(unit, { kind: "immediate", order });
    } else {
      game.orderQueues.clear(unit);
      game.core.calls.orderInPlace(unit, order);
    }
  }
}
