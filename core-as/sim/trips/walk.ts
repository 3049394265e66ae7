// Keeping a walking unit's waypoint fresh. It runs every few ticks; in between, steering needs only the waypoint.
import { Field, fieldOfTicket, settledDistance, wantCell } from "../../flowfield/cache";
import { STRAIGHT_COST } from "../../flowfield/search";
import {
  FLAG_ARRIVED,
  FLAG_CUT_OFF,
  FLAG_HELD_UP,
  FLAG_MOVING,
  NO_POINT,
  TRIP_AWAITING_ROUTE,
  TRIP_FIELD,
  TRIP_ROUTE,
  TRIP_STRAIGHT,
  TRIP_UNPLANNED,
  UNREACHED,
} from "../../layout/codes";
import {
  BEST_REMAINING,
  COLUMN_BYTES,
  END_X,
  END_Y,
  FIELD_TICKET,
  GOAL_HUB,
  GOAL_RANGE,
  GOAL_X,
  GOAL_Y,
  MOBILITY,
  PACE,
  PLAN_TICK,
  PLANNED_GOAL,
  PRESSURE,
  RADIUS,
  ROUTE,
  ROUTE_FAILURES,
  ROUTE_LENGTH,
  ROUTE_NEXT,
  SEEN_GRID_VERSION,
  TRIP,
  WAYPOINT_X,
  WAYPOINT_Y,
  X,
  Y,
} from "../../layout/columns";
import { CELL_SIZE, ROUTE_CAPACITY } from "../../layout/limits";
import { GRID_VERSION } from "../../layout/memory";
import { ANIMATION_STAND, ANIMATION_WALK } from "../../layout/published";
import { cellAt, pointX, pointY } from "../../pathing/grid";
import { lengthOf } from "../../util/scalar";
import { PRESSURE_OF_STANDSTILL } from "../motion";
import {
  canWalkStraightTo,
  cellOfUnit,
  currentTick,
  distanceTo,
  hasFlag,
  setFlag,
  showAnimation,
  thinkWithin,
  ticksToTurn,
  Unit,
} from "../unit";
import {
  isAsNearAsTheCrowdAllows,
  isStuck,
  noteNewPlan,
  noteProgress,
  tryAnotherSide,
  updateSlipping,
} from "./arrival";
import { aimDownField } from "./field-aim";
import { hubRadius, planTrip, resolveGoal, tryWalkingStraight } from "./plan";
import { goalDistanceFrom, isGoalABox, setEnd, setTrip, standStill, UNMEASURED, walkTowards } from "./trip";

export const WALKING = 0;
export const REACHED = 1;
/** At the nearest spot to a goal it cannot reach, or stuck for good. */
export const FELL_SHORT = 2;

const REFRESH_CYCLE = 8;
/** Lines to a distant goal are tried only this often. A multiple of the refresh cycle. */
const SIGHT_CYCLE = 64;
const NEAR_GOAL: f32 = 16 * <f32>CELL_SIZE;
/** How much of its line a unit checks at a refresh, in case the crowd has pushed it behind something. */
const LOOK_AHEAD: f32 = 5 * <f32>CELL_SIZE;
const FEWEST_TICKS_BETWEEN_PLANS = 16;
const CLOSE_ENOUGH: f32 = 1;
const PRESSURE_OF_WALK: f32 = 0.7;

/** What the last follower measured: the way left on this leg, or in a field to its goal. */
let remaining: f32 = 0;

function mayPlanAgain(unit: Unit): bool {
  return currentTick() - load<i32>(unit, PLAN_TICK) >= FEWEST_TICKS_BETWEEN_PLANS;
}

function hasGridChanged(unit: Unit): bool {
  return load<i32>(unit, SEEN_GRID_VERSION) !== load<i32>(GRID_VERSION);
}

/** Walks a straight leg, of which the last `spared` need not be clear. Gives false if it needs a new plan. */
function followLeg(unit: Unit, x: f32, y: f32, spared: f32): bool {
  remaining = distanceTo(unit, x, y);
  walkTowards(unit, x, y);
  if (!mayPlanAgain(unit) && !hasGridChanged(unit)) return true;
  const needed = remaining - spared;
  if (needed <= 0) return true;
  const share = (hasGridChanged(unit) || needed < LOOK_AHEAD ? needed : LOOK_AHEAD) / remaining;
  store<i32>(unit, load<i32>(GRID_VERSION), SEEN_GRID_VERSION);
  const fromX = load<f32>(unit, X);
  const fromY = load<f32>(unit, Y);
  return canWalkStraightTo(unit, fromX + (x - fromX) * share, fromY + (y - fromY) * share);
}

export function waypointAt(unit: Unit, index: i32): i32 {
  return load<i32>(unit + <usize>index * COLUMN_BYTES, ROUTE);
}

function followRoute(unit: Unit): bool {
  let index = load<i32>(unit, ROUTE_NEXT);
  let waypoint = waypointAt(unit, index);
  const distance = distanceTo(unit, pointX(waypoint), pointY(waypoint));
  if (index + 1 === ROUTE_CAPACITY) {
    // The route may have been cut short here.
    if (distance <= load<f32>(unit, RADIUS)) return false;
  } else if (index + 1 === load<i32>(unit, ROUTE_LENGTH)) {
    // The last waypoint is only the middle of a cell of the goal.
    if (!hasFlag(unit, FLAG_CUT_OFF) && tryWalkingStraight(unit)) return followTrip(unit);
    const isSeen =
      hasFlag(unit, FLAG_CUT_OFF) && canWalkStraightTo(unit, load<f32>(unit, END_X), load<f32>(unit, END_Y));
    if (isSeen || cellOfUnit(unit) === cellAt(load<i32>(unit, MOBILITY), pointX(waypoint), pointY(waypoint)))
      return false;
  } else if (distance < NEAR_GOAL) {
    // In a crowd it may never touch the corner, so seeing past it is enough.
    const next = waypointAt(unit, index + 1);
    if (distance <= CLOSE_ENOUGH || canWalkStraightTo(unit, pointX(next), pointY(next))) {
      waypoint = next;
      store<i32>(unit, ++index, ROUTE_NEXT);
      setTrip(unit, TRIP_ROUTE);
    }
  }
  return followLeg(unit, pointX(waypoint), pointY(waypoint), 0);
}

function waitForField(unit: Unit, field: Field, cell: i32): bool {
  // A change may have cut it off from the goal, and then the field would never come.
  if (hasGridChanged(unit)) return false;
  wantCell(field, cell);
  remaining = UNMEASURED;
  // One that has only stepped over the field's edge, or lost it to a repair, walks on meanwhile.
  const hasHeading = hasFlag(unit, FLAG_MOVING) && load<f32>(unit, BEST_REMAINING) !== UNMEASURED;
  if (!hasHeading) standStill(unit);
  thinkWithin(unit, ticksToTurn(unit, REFRESH_CYCLE / 2));
  return true;
}

function followSharedField(unit: Unit): bool {
  const field = fieldOfTicket(load<i32>(unit, FIELD_TICKET));
  if (field.ticket !== load<i32>(unit, FIELD_TICKET)) return false;
  field.lastUsedTick = currentTick();
  const cell = cellOfUnit(unit);
  const distance = settledDistance(field, cell);
  if (distance === UNREACHED) return waitForField(unit, field, cell);

  if (hasGridChanged(unit)) {
    // The way may have grown longer, which must not look like losing ground.
    store<i32>(unit, load<i32>(GRID_VERSION), SEEN_GRID_VERSION);
    setTrip(unit, TRIP_FIELD);
  }
  remaining = <f32>distance * (<f32>CELL_SIZE / <f32>STRAIGHT_COST);
  if (load<i32>(unit, GOAL_HUB) !== NO_POINT && remaining <= hubRadius(unit)) {
    store<i32>(unit, NO_POINT, GOAL_HUB);
    store<i32>(unit, 0, ROUTE_FAILURES);
    return false;
  }
  if (distance === 0 || (remaining < NEAR_GOAL && hasFlag(unit, FLAG_CUT_OFF))) return false;
  const isTimeToLook = remaining < NEAR_GOAL || ticksToTurn(unit, SIGHT_CYCLE) === SIGHT_CYCLE;
  if (isTimeToLook && tryWalkingStraight(unit)) return followTrip(unit);
  aimDownField(unit, field, cell);
  return true;
}

/** Sets the waypoint and `remaining`. Gives false if the trip needs a new plan. */
function followTrip(unit: Unit): bool {
  switch (load<i32>(unit, TRIP)) {
    case TRIP_STRAIGHT: {
      const spared: f32 = hasFlag(unit, FLAG_CUT_OFF) || isGoalABox(unit) ? 0 : load<f32>(unit, GOAL_RANGE);
      return followLeg(unit, load<f32>(unit, END_X), load<f32>(unit, END_Y), spared);
    }
    case TRIP_FIELD:
      return followSharedField(unit);
    case TRIP_ROUTE:
      return followRoute(unit);
    case TRIP_AWAITING_ROUTE:
      standStill(unit);
      remaining = UNMEASURED;
      return true;
    default:
      return false;
  }
}

/** Whether a change to the grid lets a unit that was cut off get nearer to its goal. Regions tell, with no search. */
function hasWayOpened(unit: Unit): bool {
  if (!hasFlag(unit, FLAG_CUT_OFF) || !hasGridChanged(unit)) return false;
  const endX = load<f32>(unit, END_X);
  const endY = load<f32>(unit, END_Y);
  resolveGoal(unit);
  return endX !== load<f32>(unit, END_X) || endY !== load<f32>(unit, END_Y);
}

function showWalk(unit: Unit): void {
  const pressure = load<f32>(unit, PRESSURE);
  if (pressure > PRESSURE_OF_STANDSTILL) showAnimation(unit, ANIMATION_STAND);
  else if (pressure < PRESSURE_OF_WALK) showAnimation(unit, ANIMATION_WALK);
}

/** Gives WALKING, REACHED or FELL_SHORT. The caller ends the trip. */
export function advanceTrip(unit: Unit): i32 {
  const beyondRange =
    goalDistanceFrom(unit, load<f32>(unit, X), load<f32>(unit, Y)) - load<f32>(unit, GOAL_RANGE);
  if (beyondRange <= 0) {
    setFlag(unit, FLAG_ARRIVED);
    return REACHED;
  }
  if (hasWayOpened(unit) || !followTrip(unit)) {
    noteNewPlan(unit);
    planTrip(unit);
    if (!followTrip(unit)) {
      store<i32>(unit, TRIP_UNPLANNED, TRIP);
      thinkWithin(unit, 1);
      return WALKING;
    }
  }
  if (!hasFlag(unit, FLAG_HELD_UP)) thinkWithin(unit, ticksToTurn(unit, REFRESH_CYCLE));
  noteProgress(unit, remaining);
  if (!hasFlag(unit, FLAG_MOVING)) return isStuck(unit) ? FELL_SHORT : WALKING;

  const isAtEnd = load<i32>(unit, TRIP) === TRIP_STRAIGHT && remaining <= CLOSE_ENOUGH;
  if (isAtEnd || isAsNearAsTheCrowdAllows(unit)) {
    setFlag(unit, FLAG_ARRIVED);
    return hasFlag(unit, FLAG_CUT_OFF) ? FELL_SHORT : REACHED;
  }
  if (isStuck(unit)) return FELL_SHORT;

  updateSlipping(unit);
  tryAnotherSide(unit);
  showWalk(unit);
  const toWaypoint = distanceTo(unit, load<f32>(unit, WAYPOINT_X), load<f32>(unit, WAYPOINT_Y));
  const pace = load<f32>(unit, PACE) * (1 - load<f32>(unit, PRESSURE));
  const way = toWaypoint < beyondRange ? toWaypoint : beyondRange;
  if (way < pace * <f32>REFRESH_CYCLE) thinkWithin(unit, <i32>ceil<f32>(way / pace));
  return WALKING;
}

/** For a trip after a unit: keeps the goal on it, and plans again only once it has gone a fair way. */
export function moveGoal(unit: Unit, x: f32, y: f32): void {
  store<f32>(unit, x, GOAL_X);
  store<f32>(unit, y, GOAL_Y);
  const trip = load<i32>(unit, TRIP);
  if (trip === TRIP_STRAIGHT && !hasFlag(unit, FLAG_CUT_OFF) && distanceTo(unit, x, y) < 2 * NEAR_GOAL) {
    setEnd(unit, x, y);
    return;
  }
  if (!mayPlanAgain(unit)) return;
  const planned = load<i32>(unit, PLANNED_GOAL);
  const drift = lengthOf(x - pointX(planned), y - pointY(planned));
  const mayHaveOpened = hasFlag(unit, FLAG_CUT_OFF) && hasGridChanged(unit);
  if (mayHaveOpened || drift > max<f32>(2 * <f32>CELL_SIZE, distanceTo(unit, x, y) / 4)) {
    store<i32>(unit, TRIP_UNPLANNED, TRIP);
  }
}
