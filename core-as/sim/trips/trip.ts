// A trip's goal, and starting and stopping. Planning, walking and arriving have files of their own.
import {
  FLAG_ARRIVED,
  FLAG_CUT_OFF,
  FLAG_GIVES_WAY,
  FLAG_HELD_UP,
  FLAG_MOVING,
  FLAG_NEARS_PLACE,
  FLAG_QUEUEING,
  FLAG_SLIPPING,
  TRIP_NONE,
  TRIP_UNPLANNED,
} from "../../layout/codes";
import {
  BEST_REMAINING,
  BLOCKER,
  DEFLECTIONS,
  DETOUR,
  END_X,
  END_Y,
  GOAL_HALF_HEIGHT,
  GOAL_HALF_WIDTH,
  GOAL_HUB,
  GOAL_RANGE,
  GOAL_X,
  GOAL_Y,
  PACE,
  PRESSURE,
  PROGRESS_TICK,
  ROUTE_FAILURES,
  SPEED,
  TRIP,
  WAYPOINT_X,
  WAYPOINT_Y,
} from "../../layout/columns";
import { ANIMATION_STAND, ANIMATION_WALK } from "../../layout/published";
import { lengthOf } from "../../util/scalar";
import {
  animationOf,
  clearFlag,
  currentTick,
  distanceTo,
  disturb,
  hasFlag,
  restartAnimation,
  setFlag,
  Unit,
} from "../unit";

export function beginTrip(unit: Unit, x: f32, y: f32, range: f32, hub: i32, pace: f32): void {
  store<i32>(unit, TRIP_UNPLANNED, TRIP);
  store<f32>(unit, x, GOAL_X);
  store<f32>(unit, y, GOAL_Y);
  store<f32>(unit, 0, GOAL_HALF_WIDTH);
  store<f32>(unit, 0, GOAL_HALF_HEIGHT);
  store<f32>(unit, range, GOAL_RANGE);
  store<i32>(unit, hub, GOAL_HUB);
  store<f32>(unit, min<f32>(pace, load<f32>(unit, SPEED)), PACE);
  store<i32>(unit, currentTick(), PROGRESS_TICK);
  store<f32>(unit, 0, PRESSURE);
  store<u32>(unit, 0, BLOCKER);
  store<i32>(unit, 0, DEFLECTIONS);
  store<i32>(unit, 0, ROUTE_FAILURES);
  clearFlag(unit, FLAG_CUT_OFF | FLAG_QUEUEING | FLAG_HELD_UP | FLAG_NEARS_PLACE | FLAG_ARRIVED);
}

export function walkTowards(unit: Unit, x: f32, y: f32): void {
  store<f32>(unit, x, WAYPOINT_X);
  store<f32>(unit, y, WAYPOINT_Y);
  setFlag(unit, FLAG_MOVING);
}

export function standStill(unit: Unit): void {
  if (hasFlag(unit, FLAG_MOVING)) disturb(unit);
  clearFlag(unit, FLAG_MOVING | FLAG_HELD_UP | FLAG_SLIPPING | FLAG_GIVES_WAY);
  store<f32>(unit, 0, DETOUR);
  if (animationOf(unit) === ANIMATION_WALK) restartAnimation(unit, ANIMATION_STAND);
}

export function endTrip(unit: Unit): void {
  store<i32>(unit, TRIP_NONE, TRIP);
  standStill(unit);
}

export function setEnd(unit: Unit, x: f32, y: f32): void {
  store<f32>(unit, x, END_X);
  store<f32>(unit, y, END_Y);
}

/** Starts measuring progress anew, when what remains is measured another way. */
export function setTrip(unit: Unit, trip: i32): void {
  store<i32>(unit, trip, TRIP);
  store<f32>(unit, UNMEASURED, BEST_REMAINING);
}
export const UNMEASURED: f32 = -1;

export function isGoalABox(unit: Unit): bool {
  return load<f32>(unit, GOAL_HALF_WIDTH) > 0;
}

export function goalDistanceFrom(unit: Unit, x: f32, y: f32): f32 {
  const gapX = abs<f32>(x - load<f32>(unit, GOAL_X)) - load<f32>(unit, GOAL_HALF_WIDTH);
  const gapY = abs<f32>(y - load<f32>(unit, GOAL_Y)) - load<f32>(unit, GOAL_HALF_HEIGHT);
  return lengthOf(gapX > 0 ? gapX : 0, gapY > 0 ? gapY : 0);
}

export function distanceToEnd(unit: Unit): f32 {
  return distanceTo(unit, load<f32>(unit, END_X), load<f32>(unit, END_Y));
}
