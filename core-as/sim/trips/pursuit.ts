// Trips after a moving unit.
import {
  FLAG_CUT_OFF,
  FLAG_MOVING,
  FLAG_ROOTED,
  NO_POINT,
  TRIP_NONE,
  TRIP_PAUSED,
  TRIP_UNPLANNED,
} from "../../layout/codes";
import {
  BEACON,
  GOAL_RANGE,
  GOAL_X,
  GOAL_Y,
  PROGRESS_TICK,
  ROUTE_FAILURES,
  SPEED,
  TRIP,
  X,
  Y,
} from "../../layout/columns";
import { CELL_SIZE } from "../../layout/limits";
import { packPoint, pointX, pointY } from "../../pathing/grid";
import { isWithin, reachBetween } from "../combat/weapon";
import { currentTick, distanceTo, hasFlag, Unit } from "../unit";
import { isWalkingFreely } from "./arrival";
import { beginTrip, endTrip, standStill } from "./trip";
import { advanceTrip, FELL_SHORT, moveGoal, REACHED, WALKING } from "./walk";

/** A follower stops with this gap, and sets off again at twice as much. */
const FOLLOW_GAP: f32 = 64;
/** A leader who stands has to be moved this far before the crowd at rest round it follows. */
const LEADER_SLACK: f32 = 8 * <f32>CELL_SIZE;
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

function pause(unit: Unit): void {
  standStill(unit);
  store<i32>(unit, TRIP_PAUSED, TRIP);
}

/** Walks after a unit. Where it can get no nearer it pauses, until the target moves or the grid changes. */
export function pursue(unit: Unit, target: Unit, range: f32): i32 {
  const x = load<f32>(target, X);
  const y = load<f32>(target, Y);
  // A little short, so that rounding cannot leave it arrived and yet out of range.
  const reach = reachBetween(unit, target, range) - 1;
  if (load<i32>(unit, TRIP) !== TRIP_NONE) moveGoal(unit, x, y);
  const trip = load<i32>(unit, TRIP);
  if (trip === TRIP_PAUSED) return FELL_SHORT;
  if (trip === TRIP_NONE || trip === TRIP_UNPLANNED) {
    const failures = trip === TRIP_NONE ? 0 : load<i32>(unit, ROUTE_FAILURES);
    beginTrip(unit, x, y, reach, beaconOf(target), load<f32>(unit, SPEED));
    store<i32>(unit, failures, ROUTE_FAILURES);
  }
  store<f32>(unit, reach, GOAL_RANGE);
  // Not gaining on one who runs is not being stuck.
  if (hasFlag(target, FLAG_MOVING) && isWalkingFreely(unit)) store<i32>(unit, currentTick(), PROGRESS_TICK);

  const outcome = advanceTrip(unit);
  if (outcome === WALKING) return outcome;
  // Unless it is cut off, only bodies hold it up, and they may be gone at its next turn.
  if (hasFlag(unit, FLAG_CUT_OFF)) pause(unit);
  else endTrip(unit);
  return outcome;
}

export function follow(unit: Unit, leader: Unit): void {
  if (hasFlag(unit, FLAG_ROOTED)) return;
  if (load<i32>(unit, TRIP) === TRIP_PAUSED && !hasFlag(unit, FLAG_CUT_OFF)) {
    const moved = distanceTo(leader, load<f32>(unit, GOAL_X), load<f32>(unit, GOAL_Y));
    const hasLeft = moved > (hasFlag(leader, FLAG_MOVING) ? FOLLOW_GAP : LEADER_SLACK);
    if (!hasLeft || isWithin(unit, leader, 2 * FOLLOW_GAP)) return;
    store<i32>(unit, TRIP_NONE, TRIP);
  }
  if (pursue(unit, leader, FOLLOW_GAP) === REACHED) pause(unit);
}
