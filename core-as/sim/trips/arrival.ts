// When a unit that cannot quite get there should call it done, and when it should give up.
import {
  FLAG_ARRIVED,
  FLAG_HAS_PLACE,
  FLAG_HELD_UP,
  FLAG_NEARS_PLACE,
  FLAG_QUEUEING,
  FLAG_SLIPPING,
  ORDER_MOVE,
  TRIP_PAUSED,
  TRIP_STRAIGHT,
} from "../../layout/codes";
import {
  BEST_REMAINING,
  BLOCKER,
  DEFLECTIONS,
  DETOUR,
  END_X,
  END_Y,
  ORDER,
  ORDER_SPREAD,
  PACE,
  PLAN_TICK,
  PRESSURE,
  PROGRESS_TICK,
  QUEUED_TICK,
  RADIUS,
  SLIP_TICK,
  TARGET,
  TRIP,
} from "../../layout/columns";
import { CELL_SIZE, TICKS_PER_SECOND } from "../../layout/limits";
import { lengthOf } from "../../util/scalar";
import { isWithin } from "../combat/weapon";
import { REMEMBERED_DETOUR } from "../motion";
import { randomBelow } from "../random";
import { clearFlag, currentTick, hasFlag, livingUnitOf, NO_UNIT, setFlag, Unit } from "../unit";
import { distanceToEnd, UNMEASURED } from "./trip";

/** Ticks without progress after which a crowded destination counts as reached. */
const TICKS_TO_SETTLE = 10;
/** Within its group's destination it tries a while longer, so that the far places are filled too. */
const TICKS_TO_SETTLE_INSIDE = TICKS_PER_SECOND;
/** The same for a unit that is held up outside its group's destination by those who have arrived. */
const TICKS_TO_SETTLE_OUTSIDE = 3 * TICKS_PER_SECOND;
/** In radii of its party's destination. */
const LAST_STRETCH: f32 = 3;
const THOUGHTS_PER_TRY = 2;
const TICKS_TO_SLIP = 48;
const DEFLECTIONS_TO_SLIP = 4;
const DEFLECTIONS_TO_GIVE_UP = 16;
const TICKS_SLIPPING = 20;
const TICKS_TO_GIVE_UP = 6 * TICKS_PER_SECOND;
/** Behind friends who are walking or fighting, the way may well clear. */
const TICKS_TO_GIVE_UP_IN_QUEUE = 30 * TICKS_PER_SECOND;
/** One who has come to fight waits far longer for a place at the front. */
const TICKS_TO_GIVE_UP_IN_BATTLE = 300 * TICKS_PER_SECOND;
const PRESSURE_OF_FREE_WALK: f32 = 0.2;
/** Progress counts once it amounts to this many full steps. */
const STEPS_OF_PROGRESS: f32 = 2;

export function isWalkingFreely(unit: Unit): bool {
  return load<f32>(unit, PRESSURE) < PRESSURE_OF_FREE_WALK;
}

/** Each new plan measures progress afresh, so one that is pushed off its way over and over would never seem stuck. */
export function noteNewPlan(unit: Unit): void {
  if (!isWalkingFreely(unit)) store<i32>(unit, load<i32>(unit, DEFLECTIONS) + 1, DEFLECTIONS);
}

export function noteProgress(unit: Unit, remaining: f32): void {
  if (isWalkingFreely(unit)) store<i32>(unit, 0, DEFLECTIONS);
  if (hasFlag(unit, FLAG_QUEUEING)) store<i32>(unit, currentTick(), QUEUED_TICK);
  const best = load<f32>(unit, BEST_REMAINING);
  if (remaining === UNMEASURED) {
    // A long wait for a heading is not being stuck, though a string of short ones may be.
    if (currentTick() - load<i32>(unit, PLAN_TICK) > TICKS_TO_SETTLE)
      store<i32>(unit, currentTick(), PROGRESS_TICK);
  } else if (best === UNMEASURED) {
    store<f32>(unit, remaining, BEST_REMAINING);
    // There is nothing to compare with, so one that has been walking freely gets the benefit of the doubt.
    if (isWalkingFreely(unit)) store<i32>(unit, currentTick(), PROGRESS_TICK);
  } else if (remaining < best - load<f32>(unit, PACE) * STEPS_OF_PROGRESS) {
    store<f32>(unit, remaining, BEST_REMAINING);
    store<i32>(unit, currentTick(), PROGRESS_TICK);
    if (abs<f32>(load<f32>(unit, DETOUR)) <= REMEMBERED_DETOUR) store<f32>(unit, 0, DETOUR);
  }
}

function ticksWithoutProgress(unit: Unit): i32 {
  return currentTick() - load<i32>(unit, PROGRESS_TICK);
}

export function isAsNearAsTheCrowdAllows(unit: Unit): bool {
  const stalled = ticksWithoutProgress(unit);
  if (stalled < TICKS_TO_SETTLE) return false;
  const radius = load<f32>(unit, RADIUS);
  const distance = distanceToEnd(unit);
  if (load<i32>(unit, TRIP) === TRIP_STRAIGHT && distance <= 2 * radius + <f32>CELL_SIZE) return true;

  const blocker = livingUnitOf(load<u32>(unit, BLOCKER));
  if (blocker === NO_UNIT || !hasFlag(blocker, FLAG_ARRIVED) || !isWithin(unit, blocker, radius))
    return false;
  const target = load<u32>(unit, TARGET);
  if (target !== 0 && load<u32>(blocker, TARGET) === target) return load<i32>(blocker, TRIP) === TRIP_PAUSED;
  // One who has arrived keeps the end of its trip, which tells whether it was bound for the same place.
  const betweenEnds = lengthOf(
    load<f32>(blocker, END_X) - load<f32>(unit, END_X),
    load<f32>(blocker, END_Y) - load<f32>(unit, END_Y),
  );
  const spread = load<f32>(unit, ORDER_SPREAD);
  if (betweenEnds > 2 * (spread + radius)) return false;
  if (spread === 0) return true;
  return (
    distance <= 2 * spread &&
    stalled >= (distance <= spread ? TICKS_TO_SETTLE_INSIDE : TICKS_TO_SETTLE_OUTSIDE)
  );
}

/** Those who wait behind solid bodies can block each other's way round, so now and then each edges to a random side. */
export function tryAnotherSide(unit: Unit): void {
  if (!hasFlag(unit, FLAG_HELD_UP) || ticksWithoutProgress(unit) < TICKS_TO_SETTLE) return;
  const choice = randomBelow(THOUGHTS_PER_TRY * 2);
  if (choice < 2) store<f32>(unit, choice === 0 ? -1 : 1, DETOUR);
}

/** In a passage one body wide there is no making way, so friends who block each other for long slip through. */
export function updateSlipping(unit: Unit): void {
  const isBlocked =
    ticksWithoutProgress(unit) >= TICKS_TO_SLIP || load<i32>(unit, DEFLECTIONS) >= DEFLECTIONS_TO_SLIP;
  if (isBlocked) store<i32>(unit, currentTick() + TICKS_SLIPPING, SLIP_TICK);
  if (currentTick() < load<i32>(unit, SLIP_TICK)) setFlag(unit, FLAG_SLIPPING);
  else clearFlag(unit, FLAG_SLIPPING);
}

/** After a narrow place a party arrives in any order. Were the early ones pushed aside, it would end up in a heap. */
export function noteLastStretch(unit: Unit): void {
  const isNear =
    hasFlag(unit, FLAG_HAS_PLACE) && distanceToEnd(unit) <= LAST_STRETCH * load<f32>(unit, ORDER_SPREAD);
  if (isNear) setFlag(unit, FLAG_NEARS_PLACE);
}

export function isStuck(unit: Unit): bool {
  const hasQueuedLately = currentTick() - load<i32>(unit, QUEUED_TICK) <= TICKS_TO_GIVE_UP;
  if (!hasQueuedLately && load<i32>(unit, DEFLECTIONS) >= DEFLECTIONS_TO_GIVE_UP) return true;
  const patience =
    load<i32>(unit, ORDER) === ORDER_MOVE ? TICKS_TO_GIVE_UP_IN_QUEUE : TICKS_TO_GIVE_UP_IN_BATTLE;
  return ticksWithoutProgress(unit) > (hasQueuedLately ? patience : TICKS_TO_GIVE_UP);
}
