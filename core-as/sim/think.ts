// What a unit does about its order. A unit thinks only when its THINK_TICK comes: at a waypoint, at the
// damage point, at the end of a cooldown, or at its turn in a slow cycle.
import {
  EVENT_ARRIVED,
  EVENT_GAVE_UP,
  FLAG_ALIVE,
  FLAG_CUT_OFF,
  FLAG_FIGHTING,
  FLAG_HELD_UP,
  FLAG_HOLDING,
  NO_POINT,
  ORDER_ATTACK,
  ORDER_FOLLOW,
  ORDER_HOLD,
  ORDER_MOVE,
  ORDER_NONE,
  ORDER_PATROL,
  TRIP_NONE,
  TRIP_PAUSED,
  TRIP_UNPLANNED,
} from "../layout/codes";
import {
  ACQUISITION_RANGE,
  BEACON,
  BODY_OF_UNIT,
  DETOUR,
  FLAGS,
  GOAL_RANGE,
  HANDLE,
  IMPACT_TICK,
  ORDER,
  RANGE,
  RECORD_FLAGS,
  SEARCH_TICK,
  SPEED,
  TARGET,
  TARGET_FLAGS,
  THINK_TICK,
  TRIP,
  X,
  Y,
} from "../layout/columns";
import { CELL_SIZE, TICKS_PER_SECOND } from "../layout/limits";
import { ANIMATION_STAND } from "../layout/published";
import { packPoint, pointX, pointY } from "../pathing/grid";
import { lacksBits } from "../util/vector";
import { findNearestEnemy } from "./combat/targeting";
import { fight, gapBetween, isWithin, landSwing, reachBetween, stopFighting } from "./combat/weapon";
import { beginTripOfOrder, finishOrder, turnPatrolRound } from "./orders";
import { randomBelow } from "./random";
import { recordOfBody } from "./spatial-grid";
import { beginTrip, endTrip, standStill } from "./trips/trip";
import { advanceTrip, FELL_SHORT, moveGoal, REACHED, WALKING } from "./trips/walk";
import {
  currentTick,
  distanceTo,
  hasFlag,
  livingUnitOf,
  NO_UNIT,
  showAnimation,
  ticksToTurn,
  Unit,
  unitsEnd,
} from "./unit";

const SEARCH_CYCLE = 16;
const HELD_UP_SEARCH_CYCLE = 32;
/** A target picked by the unit itself is let go at this multiple of its acquisition range. */
const LEASH: f32 = 1.25;
/** It turns to another enemy only if that one is this much of the way to its target. */
const WORTH_SWITCHING: f32 = 0.8;
/** After failing to get at a target, it looks no farther than its weapon reaches for this long. */
const TICKS_DISCOURAGED = 3 * TICKS_PER_SECOND;
const THOUGHTS_PER_TRY = 2;
/** A follower stops with this gap, and sets off again at twice as much. */
const FOLLOW_GAP: f32 = 64;
/** A beacon stays put until its unit has gone this far, so that pursuers keep sharing one field. */
const BEACON_SLACK: f32 = 12 * <f32>CELL_SIZE;

function beaconOf(target: Unit): i32 {
  const beacon = load<i32>(target, BEACON);
  if (beacon !== NO_POINT && distanceTo(target, pointX(beacon), pointY(beacon)) <= BEACON_SLACK)
    return beacon;
  const moved = packPoint(load<f32>(target, X), load<f32>(target, Y));
  store<i32>(target, moved, BEACON);
  return moved;
}

/** Those who wait behind a fight can block each other's way round it, so now and then each edges to a random side. */
function tryAnotherSide(unit: Unit): void {
  const choice = randomBelow(THOUGHTS_PER_TRY * 2);
  if (choice < 2) store<f32>(unit, choice === 0 ? -1 : 1, DETOUR);
}

/** Walks after a unit. Where it can get no nearer it pauses, until the target moves or the grid changes. */
function pursue(unit: Unit, target: Unit, range: f32): i32 {
  const x = load<f32>(target, X);
  const y = load<f32>(target, Y);
  // A little short, so that rounding cannot leave it arrived and yet out of range.
  const reach = reachBetween(unit, target, range) - 1;
  if (load<i32>(unit, TRIP) !== TRIP_NONE) moveGoal(unit, x, y);
  const trip = load<i32>(unit, TRIP);
  if (trip === TRIP_PAUSED) return FELL_SHORT;
  if (trip === TRIP_NONE || trip === TRIP_UNPLANNED)
    beginTrip(unit, x, y, reach, beaconOf(target), load<f32>(unit, SPEED));
  store<f32>(unit, reach, GOAL_RANGE);

  const outcome = advanceTrip(unit);
  if (outcome === WALKING) {
    if (hasFlag(unit, FLAG_HELD_UP)) tryAnotherSide(unit);
    return outcome;
  }
  if (hasFlag(unit, FLAG_CUT_OFF)) {
    standStill(unit);
    store<i32>(unit, TRIP_PAUSED, TRIP);
  } else {
    // Held up by bodies, which may be gone at its next turn.
    endTrip(unit);
  }
  return outcome;
}

/** Gives false if it cannot get at the target. */
function engage(unit: Unit, target: Unit): bool {
  if (isWithin(unit, target, load<f32>(unit, RANGE))) {
    fight(unit, target);
    return true;
  }
  stopFighting(unit);
  if (hasFlag(unit, FLAG_HOLDING)) return false;
  return pursue(unit, target, load<f32>(unit, RANGE)) !== FELL_SHORT;
}

function setTarget(unit: Unit, target: Unit): void {
  const handle = target === NO_UNIT ? 0 : load<u32>(target, HANDLE);
  const hadTarget = load<u32>(unit, TARGET) !== 0;
  store<u32>(unit, handle, TARGET);
  // From one target to another the trip goes on; to or from none it is a different trip.
  if (hadTarget !== (handle !== 0)) store<i32>(unit, TRIP_NONE, TRIP);
  if (handle === 0) stopFighting(unit);
}

/** Keeps a target that is in range; otherwise looks for the nearest, at its turn or when the last is lost. */
function chooseTarget(unit: Unit): Unit {
  const weaponRange = load<f32>(unit, RANGE);
  const current = livingUnitOf(load<u32>(unit, TARGET));
  if (current !== NO_UNIT && isWithin(unit, current, weaponRange)) return current;

  const tick = currentTick();
  const searchTick = load<i32>(unit, SEARCH_TICK);
  const isDiscouraged = searchTick > tick + HELD_UP_SEARCH_CYCLE;
  const hasLostTarget = current === NO_UNIT && load<u32>(unit, TARGET) !== 0;
  if (tick < searchTick && !hasLostTarget && !isDiscouraged) return current;
  if (!isDiscouraged)
    store<i32>(
      unit,
      tick + ticksToTurn(unit, hasFlag(unit, FLAG_HELD_UP) ? HELD_UP_SEARCH_CYCLE : SEARCH_CYCLE),
      SEARCH_TICK,
    );

  const staysPut = isDiscouraged || hasFlag(unit, FLAG_HOLDING);
  const range = staysPut ? weaponRange : load<f32>(unit, ACQUISITION_RANGE);
  // With a target in hand, only a nearer one matters.
  const gap = current === NO_UNIT ? f32.POSITIVE_INFINITY : gapBetween(unit, current);
  const keepsCurrent = gap <= range * LEASH && !staysPut;
  const nearer = findNearestEnemy(unit, keepsCurrent ? gap * WORTH_SWITCHING : range);
  const target = nearer === NO_UNIT && keepsCurrent ? current : nearer;
  setTarget(unit, target);
  return target;
}

/** Gives whether it is busy with an enemy that it picked for itself. */
function fightNearbyEnemies(unit: Unit): bool {
  if (load<i32>(unit, TARGET_FLAGS) === 0) return false;
  const target = chooseTarget(unit);
  if (target === NO_UNIT) return false;
  if (engage(unit, target) && !(hasFlag(unit, FLAG_CUT_OFF) && !hasFlag(unit, FLAG_FIGHTING))) return true;
  setTarget(unit, NO_UNIT);
  if (!hasFlag(unit, FLAG_HOLDING)) store<i32>(unit, currentTick() + TICKS_DISCOURAGED, SEARCH_TICK);
  return false;
}

function march(unit: Unit): void {
  if (load<i32>(unit, TRIP) === TRIP_NONE) beginTripOfOrder(unit);
  const outcome = advanceTrip(unit);
  if (outcome === WALKING) return;
  if (load<i32>(unit, ORDER) === ORDER_PATROL) turnPatrolRound(unit);
  else finishOrder(unit, outcome === REACHED ? EVENT_ARRIVED : EVENT_GAVE_UP);
}

function follow(unit: Unit, leader: Unit): void {
  const isStanding = load<i32>(unit, TRIP) === TRIP_NONE;
  if (!isStanding || !isWithin(unit, leader, 2 * FOLLOW_GAP)) pursue(unit, leader, FOLLOW_GAP);
  else standStill(unit);
}

function obeyOrder(unit: Unit): void {
  const order = load<i32>(unit, ORDER);
  if (order === ORDER_ATTACK || order === ORDER_FOLLOW) {
    const target = livingUnitOf(load<u32>(unit, TARGET));
    if (target === NO_UNIT) finishOrder(unit, EVENT_ARRIVED);
    else if (order === ORDER_FOLLOW) follow(unit, target);
    else if (!engage(unit, target) && hasFlag(unit, FLAG_HOLDING)) finishOrder(unit, EVENT_GAVE_UP);
  } else if (order === ORDER_MOVE || !fightNearbyEnemies(unit)) {
    if (order !== ORDER_NONE && order !== ORDER_HOLD) {
      march(unit);
    } else {
      standStill(unit);
      showAnimation(unit, ANIMATION_STAND);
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
    const isDead = lacksBits(v128.load(first, FLAGS), i32x4.splat(FLAG_ALIVE));
    const isDue = v128.andnot(i32x4.ge_s(now, v128.load(first, THINK_TICK)), isDead);
    for (let lanes = i32x4.bitmask(isDue); lanes !== 0; lanes &= lanes - 1)
      think(first + ((<usize>ctz<i32>(lanes)) << 2));
  }
}
