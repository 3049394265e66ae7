// Giving and ending orders. The host calls the exported `order...` functions between steps.

import {
  FLAG_ARRIVED,
  FLAG_HAS_PLACE,
  FLAG_HOLDING,
  FLAG_LEFT_POST,
  FLAG_NEARS_PLACE,
  FLAG_PAUSED,
  FLAG_ROOTED,
  NO_POINT,
  ORDER_APPROACH,
  ORDER_ATTACK,
  ORDER_ATTACK_MOVE,
  ORDER_BUSY,
  ORDER_FOLLOW,
  ORDER_HOLD,
  ORDER_MOVE,
  ORDER_NONE,
  ORDER_PATROL,
  ORDER_STRIKE,
  PARTY_FLAGS,
  TRIP_NONE,
  TRIP_ROUTE,
} from "../layout/codes";
import {
  FLAGS,
  GOAL_HALF_HEIGHT,
  GOAL_HALF_WIDTH,
  GOAL_X,
  GOAL_Y,
  GROUP_SPEED,
  GRUDGE_TICK,
  HANDLE,
  LIST_HANDLE,
  LIST_HUB,
  LIST_RETURN_HUB,
  LIST_X,
  LIST_Y,
  ORDER,
  ORDER_HUB,
  ORDER_SPREAD,
  ORDER_X,
  ORDER_Y,
  PACE,
  PATROL_HUB,
  PATROL_X,
  PATROL_Y,
  PLANNED_GOAL,
  RADIUS,
  SEARCH_TICK,
  SPEED,
  STRIKE_WEAPON,
  STRIKE_WIDGET,
  TARGET,
  TRIP,
  X,
  Y,
} from "../layout/columns";
import { CELL_SIZE } from "../layout/limits";
import { GROUP_FLAGS, GROUP_SPREAD, SLOWEST_SPEED } from "../layout/memory";
import { pointX, pointY } from "../pathing/grid";
import { lengthOf } from "../util/scalar";
import { NO_WEAPON, weaponAgainst } from "./combat/armament";
import { stopFighting } from "./combat/weapon";
import { emitEvent } from "./events";
import { beginTrip, endTrip, isGoalABox } from "./trips/trip";
import {
  clearFlag,
  disturb,
  hasFlag,
  livingUnitOf,
  NO_UNIT,
  setFlag,
  thinkWithin,
  ticksToTurn,
  Unit,
} from "./unit";

const PLANS_PER_TICK = 768;
const MOST_TICKS_TO_SET_OFF = 12;

export function updateHolding(unit: Unit): void {
  const wasHolding = hasFlag(unit, FLAG_HOLDING);
  const order = load<i32>(unit, ORDER);
  const isStuckFast = load<f32>(unit, SPEED) === 0 || hasFlag(unit, FLAG_PAUSED | FLAG_ROOTED);
  const isHolding = order === ORDER_HOLD || order === ORDER_BUSY || order === ORDER_STRIKE || isStuckFast;
  if (isHolding) setFlag(unit, FLAG_HOLDING);
  else clearFlag(unit, FLAG_HOLDING);
  if (wasHolding !== isHolding) disturb(unit);
}

function beginOrder(unit: Unit, order: i32, delay: i32): void {
  stopFighting(unit);
  store<i32>(unit, order, ORDER);
  store<u32>(unit, 0, TARGET);
  store<i32>(unit, 0, SEARCH_TICK);
  store<i32>(unit, 0, GRUDGE_TICK);
  store<f32>(unit, 0, ORDER_SPREAD);
  store<i32>(unit, TRIP_NONE, TRIP);
  clearFlag(unit, PARTY_FLAGS | FLAG_NEARS_PLACE | FLAG_LEFT_POST);
  // Never later than it was due, or repeated orders would put it off for ever.
  thinkWithin(unit, 1 + delay);
  updateHolding(unit);
}

function mobileUnitOf(handle: u32): Unit {
  const unit = livingUnitOf(handle);
  return unit !== NO_UNIT && load<f32>(unit, SPEED) > 0 ? unit : NO_UNIT;
}

function hasPickedItsTarget(unit: Unit): bool {
  const order = load<i32>(unit, ORDER);
  const picksTargets = order === ORDER_NONE || order === ORDER_ATTACK_MOVE || order === ORDER_PATROL;
  return picksTargets && load<u32>(unit, TARGET) !== 0;
}

/** Scripts repeat an order many times a second, and a unit that planned anew each time would never set off. */
function isAlreadyBoundFor(unit: Unit, order: i32, x: f32, y: f32): bool {
  if (load<i32>(unit, ORDER) !== order || load<i32>(unit, TRIP) !== TRIP_ROUTE || isGoalABox(unit))
    return false;
  const planned = load<i32>(unit, PLANNED_GOAL);
  return lengthOf(x - pointX(planned), y - pointY(planned)) <= <f32>CELL_SIZE;
}

function adjustGoal(unit: Unit, x: f32, y: f32, speed: f32): void {
  store<f32>(unit, x, GOAL_X);
  store<f32>(unit, y, GOAL_Y);
  store<f32>(unit, min<f32>(speed, load<f32>(unit, SPEED)), PACE);
}

export function beginTripOfOrder(unit: Unit): void {
  const pace = load<f32>(unit, GROUP_SPEED);
  beginTrip(unit, load<f32>(unit, ORDER_X), load<f32>(unit, ORDER_Y), 0, load<i32>(unit, ORDER_HUB), pace);
}

/** Move, attack-move or patrol. From `hub` to `partyFlags`, the arguments are what `arrangeGroup` gave. */
export function orderToPoint(
  handle: u32,
  order: i32,
  x: f32,
  y: f32,
  hub: i32,
  returnHub: i32,
  spread: f32,
  speed: f32,
  partyFlags: i32,
  delay: i32,
): bool {
  const unit = mobileUnitOf(handle);
  if (unit === NO_UNIT) return false;
  // It would only pick the same enemy again, and lose its swing.
  if (order !== ORDER_MOVE && hasPickedItsTarget(unit)) store<i32>(unit, order, ORDER);
  else if (hub === NO_POINT && isAlreadyBoundFor(unit, order, x, y)) adjustGoal(unit, x, y, speed);
  else beginOrder(unit, order, delay);
  clearFlag(unit, PARTY_FLAGS);
  setFlag(unit, partyFlags);
  store<f32>(unit, x, ORDER_X);
  store<f32>(unit, y, ORDER_Y);
  store<i32>(unit, hub, ORDER_HUB);
  store<f32>(unit, spread, ORDER_SPREAD);
  store<f32>(unit, speed, GROUP_SPEED);
  if (order === ORDER_PATROL) {
    store<f32>(unit, load<f32>(unit, X), PATROL_X);
    store<f32>(unit, load<f32>(unit, Y), PATROL_Y);
    store<i32>(unit, returnHub, PATROL_HUB);
  }
  return true;
}

/** Gives the order to the party at the front of the list, as `arrangeGroup` has just left it. */
export function orderParty(count: i32, order: i32): void {
  const spread = load<f32>(GROUP_SPREAD);
  const speed = load<f32>(SLOWEST_SPEED);
  const partyFlags = load<i32>(GROUP_FLAGS);
  for (let index = 0; index < count; index++) {
    const entry = index << 2;
    const handle = load<u32>(entry, LIST_HANDLE);
    const x = load<f32>(entry, LIST_X);
    const y = load<f32>(entry, LIST_Y);
    const hub = load<i32>(entry, LIST_HUB);
    const returnHub = load<i32>(entry, LIST_RETURN_HUB);
    orderToPoint(handle, order, x, y, hub, returnHub, spread, speed, partyFlags, startingDelay(index, count));
  }
}

/** Ticks by which one of a group may put off its planning, so that a huge group causes no hitch. */
export function startingDelay(index: i32, count: i32): i32 {
  return index / max<i32>(PLANS_PER_TICK, count / MOST_TICKS_TO_SET_OFF + 1);
}

/** Moves to the near side of a footprint, until the unit's edge is within `range` of it. */
export function orderToBox(handle: u32, minX: f32, minY: f32, maxX: f32, maxY: f32, range: f32): bool {
  const unit = mobileUnitOf(handle);
  if (unit === NO_UNIT) return false;
  beginOrder(unit, ORDER_MOVE, 0);
  const reach = range + load<f32>(unit, RADIUS);
  beginTrip(unit, (minX + maxX) / 2, (minY + maxY) / 2, reach, NO_POINT, load<f32>(unit, SPEED));
  store<f32>(unit, (maxX - minX) / 2, GOAL_HALF_WIDTH);
  store<f32>(unit, (maxY - minY) / 2, GOAL_HALF_HEIGHT);
  return true;
}

/** Goes after a unit, until their edges are within `range`. */
export function orderNearUnit(handle: u32, targetHandle: u32, range: f32): bool {
  const unit = mobileUnitOf(handle);
  if (unit === NO_UNIT || livingUnitOf(targetHandle) === NO_UNIT) return false;
  beginOrder(unit, ORDER_APPROACH, 0);
  store<u32>(unit, targetHandle, TARGET);
  store<f32>(unit, range, ORDER_X);
  return true;
}

/** Attack or follow. Refused if the target is gone, is the unit itself, or is beyond its weapon's kinds. */
export function orderAtUnit(handle: u32, order: i32, targetHandle: u32, delay: i32): bool {
  const unit = order === ORDER_FOLLOW ? mobileUnitOf(handle) : livingUnitOf(handle);
  const target = livingUnitOf(targetHandle);
  if (unit === NO_UNIT || target === NO_UNIT || unit === target) return false;
  if (order === ORDER_ATTACK && weaponAgainst(unit, target) === NO_WEAPON) return false;
  // Clicking the same unit again must not restart the swing or the chase.
  const wasFollowing = load<i32>(unit, ORDER) === ORDER_FOLLOW || load<i32>(unit, ORDER) === ORDER_APPROACH;
  if (load<u32>(unit, TARGET) === targetHandle && wasFollowing === (order === ORDER_FOLLOW)) {
    store<i32>(unit, order, ORDER);
    store<f32>(unit, 0, ORDER_SPREAD);
    updateHolding(unit);
    return true;
  }
  beginOrder(unit, order, delay);
  store<u32>(unit, targetHandle, TARGET);
  return true;
}

/** Swings at a spot with the weapon in a slot, from where it stands. The impacts name `widget`. */
export function orderToStrike(handle: u32, slot: i32, x: f32, y: f32, widget: i32): void {
  const unit = livingUnitOf(handle);
  if (unit === NO_UNIT) return;
  beginOrder(unit, ORDER_STRIKE, 0);
  endTrip(unit);
  store<f32>(unit, x, ORDER_X);
  store<f32>(unit, y, ORDER_Y);
  store<i32>(unit, slot, STRIKE_WEAPON);
  store<i32>(unit, widget, STRIKE_WIDGET);
}

/** ORDER_NONE to stop, ORDER_HOLD or ORDER_BUSY. */
export function orderInPlace(handle: u32, order: i32): bool {
  const unit = livingUnitOf(handle);
  if (unit === NO_UNIT) return false;
  beginOrder(unit, order, ticksToTurn(unit, 4) - 1);
  endTrip(unit);
  clearFlag(unit, FLAG_ARRIVED);
  return true;
}

export function turnPatrolRound(unit: Unit): void {
  const x = load<f32>(unit, ORDER_X);
  const y = load<f32>(unit, ORDER_Y);
  const hub = load<i32>(unit, ORDER_HUB);
  store<f32>(unit, load<f32>(unit, PATROL_X), ORDER_X);
  store<f32>(unit, load<f32>(unit, PATROL_Y), ORDER_Y);
  store<i32>(unit, load<i32>(unit, PATROL_HUB), ORDER_HUB);
  store<f32>(unit, x, PATROL_X);
  store<f32>(unit, y, PATROL_Y);
  store<i32>(unit, hub, PATROL_HUB);
  beginTripOfOrder(unit);
  thinkWithin(unit, 1);
}

export function finishOrder(unit: Unit, event: i32): void {
  endTrip(unit);
  const place = load<i32>(unit, FLAGS) & FLAG_HAS_PLACE;
  beginOrder(unit, ORDER_NONE, 0);
  setFlag(unit, place);
  emitEvent(event, load<u32>(unit, HANDLE));
}
