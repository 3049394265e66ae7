// Turns a player's unit commands into the core's orders, with no object made per unit unless it is queued.
import type { Handle } from "../../core/calls.ts";
import {
  MOBILITY_COUNT,
  ORDER_ATTACK,
  ORDER_ATTACK_MOVE,
  ORDER_FOLLOW,
  ORDER_HOLD,
  ORDER_MOVE,
  ORDER_NONE,
  ORDER_PATROL,
  SIZE_CLASS_COUNT,
  SLOT_MASK,
  UNIT_CAPACITY,
} from "../../core/codes.ts";
import type { ImmediateCommand, PointCommand, TargetCommand } from "../commands.ts";
import type { Game } from "../game.ts";

const POINT_ORDERS = { smart: ORDER_MOVE, move: ORDER_MOVE, attack: ORDER_ATTACK_MOVE, patrol: ORDER_PATROL };
const IMMEDIATE_ORDERS = { stop: ORDER_NONE, holdposition: ORDER_HOLD };

/** A group larger than this sets off over several ticks, so that its planning causes no hitch. */
const PLANS_PER_TICK = 768;
const MOST_TICKS_TO_SET_OFF = 12;

function obeys(game: Game, unit: Handle, player: number): boolean {
  return game.units.isAlive(unit) && game.units.ownerOf(unit) === player;
}

/** Holding has no end, so a queued order replaces it. */
function mustWait(game: Game, unit: Handle, queued: boolean | undefined): boolean {
  if (!queued) return false;
  const order = game.core.views.units.order[unit & SLOT_MASK];
  return order !== ORDER_NONE && order !== ORDER_HOLD;
}

function delayOf(index: number, count: number): number {
  return Math.floor(index / Math.max(PLANS_PER_TICK, count / MOST_TICKS_TO_SET_OFF));
}

/** Puts the command's mobile units of one layer in the core's list. Gives how many, and the layers of the rest. */
function listLayer(game: Game, command: PointCommand, layer: number): { count: number; layers: number } {
  const { units, lists } = game.core.views;
  let count = 0;
  let layers = 0;
  for (let index = 0; index < command.units.length && count < UNIT_CAPACITY; index++) {
    const unit = command.units[index];
    if (!obeys(game, unit, command.player) || units.speed[unit & SLOT_MASK] === 0) continue;
    const ownLayer = Math.floor(units.mobility[unit & SLOT_MASK] / SIZE_CLASS_COUNT);
    layers |= 1 << ownLayer;
    if (ownLayer === layer) lists.handle[count++] = unit;
  }
  return { count, layers };
}

function orderListToPoint(game: Game, command: PointCommand, count: number): void {
  const { calls, views } = game.core;
  calls.arrangeGroup(count, command.x, command.y);
  const { lists, groupSpread: spread, groupSpeed: speed } = views;
  const order = POINT_ORDERS[command.order];
  for (let index = 0; index < count; index++) {
    const unit = lists.handle[index];
    const x = lists.x[index];
    const y = lists.y[index];
    const hub = lists.hub[index];
    if (mustWait(game, unit, command.queued)) {
      game.orderQueues.add(unit, { kind: "point", order, x, y, hub, spread, speed });
    } else {
      game.orderQueues.clear(unit);
      calls.orderToPoint(
        unit,
        order,
        x,
        y,
        hub,
        lists.returnHub[index],
        spread,
        speed,
        delayOf(index, count),
      );
    }
  }
}

/** Flyers, ships and walkers each make a formation of their own. */
export function orderToPoint(game: Game, command: PointCommand): void {
  let layers = 1;
  for (let layer = 0; layer < MOBILITY_COUNT / SIZE_CLASS_COUNT; layer++) {
    if ((layers & (1 << layer)) === 0) continue;
    const listed = listLayer(game, command, layer);
    layers = listed.layers;
    if (listed.count > 0) orderListToPoint(game, command, listed.count);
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
    const delay = delayOf(index, units.length);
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
