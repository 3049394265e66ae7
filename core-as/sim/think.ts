// What a unit does about its order. A unit thinks only when its THINK_TICK comes: at a waypoint, at the
// damage point, at the end of a cooldown, or at its turn in a slow cycle.
import {
  EVENT_ARRIVED,
  EVENT_GAVE_UP,
  FLAG_ALIVE,
  FLAG_LEFT_POST,
  FLAG_MOVING,
  FLAG_PAUSED,
  FLAG_ROOTED,
  FLAG_SENT_SHORT,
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
  TRIP_NONE,
} from "../layout/codes";
import {
  BODY_OF_UNIT,
  FLAGS,
  GOAL_X,
  GOAL_Y,
  HANDLE,
  IMPACT_TICK,
  ORDER,
  ORDER_X,
  ORDER_Y,
  RECORD_FLAGS,
  RESTING_ANIMATION,
  SPEED,
  TARGET,
  THINK_TICK,
  TRIP,
} from "../layout/columns";
import { engage, fightNearbyEnemies, isDiscouraged, isOrderHopeless, SEARCH_CYCLE } from "./combat/engage";
import { isWithin, landSwing, strike, victimOf } from "./combat/weapon";
import { beginTripOfOrder, finishOrder, orderToPoint, turnPatrolRound } from "./orders";
import { recordOfBody } from "./spatial-grid";
import { noteLastStretch } from "./trips/arrival";
import { follow, pursue } from "./trips/pursuit";
import { beginTrip, endTrip, standStill } from "./trips/trip";
import { advanceTrip, REACHED, WALKING } from "./trips/walk";
import {
  clearFlag,
  currentTick,
  distanceTo,
  hasFlag,
  isInWorld,
  livingUnitOf,
  NO_UNIT,
  showAnimation,
  ticksToTurn,
  Unit,
  unitsEnd,
} from "./unit";
import { targetInSight } from "./vision/seen";

/** Nearer than this to where it stood before a fight, it is back. */
const POST_RADIUS: f32 = 48;

function march(unit: Unit): void {
  if (hasFlag(unit, FLAG_ROOTED)) return;
  if (load<i32>(unit, TRIP) === TRIP_NONE) beginTripOfOrder(unit);
  const outcome = advanceTrip(unit);
  if (outcome === WALKING) {
    noteLastStretch(unit);
    return;
  }
  if (load<i32>(unit, ORDER) === ORDER_PATROL) turnPatrolRound(unit);
  else
    finishOrder(unit, outcome === REACHED && !hasFlag(unit, FLAG_SENT_SHORT) ? EVENT_ARRIVED : EVENT_GAVE_UP);
}

function approach(unit: Unit): void {
  const target = targetInSight(unit);
  const range = load<f32>(unit, ORDER_X);
  if (target === NO_UNIT) finishOrder(unit, EVENT_GAVE_UP);
  else if (isWithin(unit, target, range)) finishOrder(unit, EVENT_ARRIVED);
  else if (!hasFlag(unit, FLAG_ROOTED) && pursue(unit, target, range) !== WALKING)
    finishOrder(unit, EVENT_GAVE_UP);
}

/** Gives whether it is on its way. It stays idle meanwhile, so it takes up any fight. */
function walkBackToPost(unit: Unit): bool {
  // One that a crowd keeps from its enemy is still in the fight.
  if (!hasFlag(unit, FLAG_LEFT_POST) || hasFlag(unit, FLAG_ROOTED) || isDiscouraged(unit)) return false;
  const x = load<f32>(unit, ORDER_X);
  const y = load<f32>(unit, ORDER_Y);
  const speed = load<f32>(unit, SPEED);
  if (speed > 0 && distanceTo(unit, x, y) > POST_RADIUS) {
    if (load<i32>(unit, TRIP) === TRIP_NONE) beginTrip(unit, x, y, POST_RADIUS, NO_POINT, speed);
    if (advanceTrip(unit) === WALKING) return true;
  }
  endTrip(unit);
  clearFlag(unit, FLAG_LEFT_POST);
  return false;
}

/** One that was chasing a unit which has gone out of sight goes on to where it last saw it. */
function loseTarget(unit: Unit, order: i32): void {
  const target = livingUnitOf(load<u32>(unit, TARGET));
  const hasVanished = target !== NO_UNIT && isInWorld(target) && targetInSight(unit) === NO_UNIT;
  if (!hasVanished || !hasFlag(unit, FLAG_MOVING)) {
    finishOrder(unit, EVENT_ARRIVED);
    return;
  }
  const x = load<f32>(unit, GOAL_X);
  const y = load<f32>(unit, GOAL_Y);
  const search = order === ORDER_ATTACK ? ORDER_ATTACK_MOVE : ORDER_MOVE;
  if (
    !orderToPoint(load<u32>(unit, HANDLE), search, x, y, NO_POINT, NO_POINT, 0, load<f32>(unit, SPEED), 0, 0)
  )
    finishOrder(unit, EVENT_ARRIVED);
}

function obeyOrder(unit: Unit): void {
  const order = load<i32>(unit, ORDER);
  if (order === ORDER_BUSY) return;
  if (order === ORDER_APPROACH) {
    approach(unit);
  } else if (order === ORDER_STRIKE) {
    strike(unit);
  } else if (order === ORDER_ATTACK || order === ORDER_FOLLOW) {
    const target = order === ORDER_ATTACK ? victimOf(unit) : targetInSight(unit);
    if (target === NO_UNIT) loseTarget(unit, order);
    else if (order === ORDER_FOLLOW) follow(unit, target);
    else if (!engage(unit, target) && isOrderHopeless(unit, target)) finishOrder(unit, EVENT_GAVE_UP);
  } else if (order === ORDER_MOVE || !fightNearbyEnemies(unit)) {
    if (order !== ORDER_NONE && order !== ORDER_HOLD) {
      march(unit);
    } else if (!walkBackToPost(unit)) {
      standStill(unit);
      showAnimation(unit, load<i32>(unit, RESTING_ANIMATION));
    }
  }
}

function think(unit: Unit): void {
  const impactTick = load<i32>(unit, IMPACT_TICK);
  if (impactTick > currentTick()) {
    store<i32>(unit, impactTick, THINK_TICK);
    return;
  }
  store<i32>(unit, currentTick() + ticksToTurn(unit, SEARCH_CYCLE), THINK_TICK);
  if (impactTick !== 0) landSwing(unit);
  obeyOrder(unit);
  // The collision phase reads the sorted copy, and must see who has just planted their feet.
  store<i32>(recordOfBody(load<usize>(unit, BODY_OF_UNIT)), load<i32>(unit, FLAGS), RECORD_FLAGS);
}

export function thinkAll(): void {
  const now = i32x4.splat(currentTick());
  const end = unitsEnd();
  for (let first: Unit = 0; first < end; first += 16) {
    const state = v128.and(v128.load(first, FLAGS), i32x4.splat(FLAG_ALIVE | FLAG_PAUSED));
    const isActive = i32x4.eq(state, i32x4.splat(FLAG_ALIVE));
    const isDue = v128.and(i32x4.ge_s(now, v128.load(first, THINK_TICK)), isActive);
    for (let lanes = i32x4.bitmask(isDue); lanes !== 0; lanes &= lanes - 1)
      think(first + ((<usize>ctz<i32>(lanes)) << 2));
  }
}
