// What a unit does about its order. A unit thinks only when its THINK_TICK comes: at a waypoint, at the
// damage point, at the end of a cooldown, or at its turn in a slow cycle.
import {
  EVENT_ARRIVED,
  EVENT_GAVE_UP,
  FLAG_ALIVE,
  FLAG_PAUSED,
  FLAG_ROOTED,
  FLAG_SENT_SHORT,
  ORDER_APPROACH,
  ORDER_ATTACK,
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
  IMPACT_TICK,
  ORDER,
  ORDER_X,
  RECORD_FLAGS,
  RESTING_ANIMATION,
  THINK_TICK,
  TRIP,
} from "../layout/columns";
import { engage, fightNearbyEnemies, isOrderHopeless, SEARCH_CYCLE } from "./combat/engage";
import { isWithin, landSwing, strike, victimOf } from "./combat/weapon";
import { beginTripOfOrder, finishOrder, turnPatrolRound } from "./orders";
import { recordOfBody } from "./spatial-grid";
import { noteLastStretch } from "./trips/arrival";
import { follow, pursue } from "./trips/pursuit";
import { standStill } from "./trips/trip";
import { advanceTrip, REACHED, WALKING } from "./trips/walk";
import { currentTick, hasFlag, NO_UNIT, showAnimation, ticksToTurn, Unit, unitsEnd } from "./unit";
import { targetInSight } from "./vision/seen";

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

function obeyOrder(unit: Unit): void {
  const order = load<i32>(unit, ORDER);
  if (order === ORDER_BUSY) return;
  if (order === ORDER_APPROACH) {
    approach(unit);
  } else if (order === ORDER_STRIKE) {
    strike(unit);
  } else if (order === ORDER_ATTACK || order === ORDER_FOLLOW) {
    const target = order === ORDER_ATTACK ? victimOf(unit) : targetInSight(unit);
    if (target === NO_UNIT) finishOrder(unit, EVENT_ARRIVED);
    else if (order === ORDER_FOLLOW) follow(unit, target);
    else if (!engage(unit, target) && isOrderHopeless(unit, target)) finishOrder(unit, EVENT_GAVE_UP);
  } else if (order === ORDER_MOVE || !fightNearbyEnemies(unit)) {
    if (order !== ORDER_NONE && order !== ORDER_HOLD) {
      march(unit);
    } else {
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
