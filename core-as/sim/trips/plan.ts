// Choosing how a unit finds its way, cheapest first: a straight walk, a field that others share, a route
// of its own. Whether the goal can be reached at all is read from the regions, never searched for.
import { countDemand, findField, NO_FIELD, openField } from "../../flowfield/cache";
import { FLAG_CUT_OFF, NO_POINT, TRIP_FIELD, TRIP_STRAIGHT } from "../../layout/codes";
import {
  END_X,
  END_Y,
  FIELD_TICKET,
  GOAL_HALF_HEIGHT,
  GOAL_HALF_WIDTH,
  GOAL_HUB,
  GOAL_RANGE,
  GOAL_X,
  GOAL_Y,
  MOBILITY,
  PLAN_TICK,
  PLANNED_GOAL,
  ROUTE_FAILURES,
  SEEN_GRID_VERSION,
  X,
  Y,
} from "../../layout/columns";
import { CELL_SIZE } from "../../layout/limits";
import { GRID_VERSION } from "../../layout/memory";
import {
  cellAt,
  cellCentreX,
  cellCentreY,
  isPassable,
  nearEnough,
  packPoint,
  pointX,
  pointY,
  sideInCells,
} from "../../pathing/grid";
import { isCellWithin, nearestCell } from "../../pathing/nearest";
import { regionOfCell } from "../../pathing/regions";
import { clamp, lengthOf, packedX, packedY } from "../../util/scalar";
import { canWalkStraightTo, cellOfUnit, clearFlag, currentTick, distanceTo, setFlag, Unit } from "../unit";
import { requestRoute } from "./route-queue";
import { distanceToEnd, goalDistanceFrom, isGoalABox, setEnd, setTrip } from "./trip";

/** Trips this short never open a field, and their routes go ahead of long ones. */
const SHORT_TRIP: f32 = 24 * <f32>CELL_SIZE;
/** So many units must want one goal before a field is cheaper than their routes. */
const DEMAND_FOR_FIELD = 3;
/** Within this of the distance from its hub to its own goal, a unit leaves the shared field. */
const HUB_MARGIN: f32 = 8 * <f32>CELL_SIZE;

// The rectangle of cells that `resolveGoal` found, as packed corners.
export let goalLow = 0;
export let goalHigh = 0;

/** How far outside a box goal the centre of a unit stands when it touches it. */
function standOff(unit: Unit): f32 {
  return isGoalABox(unit) ? <f32>(sideInCells(load<i32>(unit, MOBILITY)) * (CELL_SIZE / 2)) : 0;
}

/** Starts a straight walk if the goal, or the edge of its range, is in sight. */
export function tryWalkingStraight(unit: Unit): bool {
  const x = load<f32>(unit, X);
  const y = load<f32>(unit, Y);
  const halfWidth = load<f32>(unit, GOAL_HALF_WIDTH) + standOff(unit);
  const halfHeight = load<f32>(unit, GOAL_HALF_HEIGHT) + standOff(unit);
  const endX = load<f32>(unit, GOAL_X) + clamp<f32>(x - load<f32>(unit, GOAL_X), -halfWidth, halfWidth);
  const endY = load<f32>(unit, GOAL_Y) + clamp<f32>(y - load<f32>(unit, GOAL_Y), -halfHeight, halfHeight);
  const distance = lengthOf(endX - x, endY - y);
  const spared = max<f32>(load<f32>(unit, GOAL_RANGE) - standOff(unit) * Mathf.SQRT2, 0);
  const share: f32 = distance > spared ? 1 - spared / distance : 0;
  if (!canWalkStraightTo(unit, x + (endX - x) * share, y + (endY - y) * share)) return false;
  clearFlag(unit, FLAG_CUT_OFF);
  setEnd(unit, endX, endY);
  setTrip(unit, TRIP_STRAIGHT);
  return true;
}

/** Finds the cells in which the trip can end: the goal's own, or the nearest that the unit can reach. */
export function resolveGoal(unit: Unit): void {
  const mobility = load<i32>(unit, MOBILITY);
  const x = load<f32>(unit, GOAL_X);
  const y = load<f32>(unit, GOAL_Y);
  const halfWidth = load<f32>(unit, GOAL_HALF_WIDTH) + standOff(unit);
  const halfHeight = load<f32>(unit, GOAL_HALF_HEIGHT) + standOff(unit);
  goalLow = cellAt(mobility, x - halfWidth, y - halfHeight);
  goalHigh = cellAt(mobility, x + halfWidth, y + halfHeight);
  const cell = nearestCell(mobility, regionOfCell(mobility, cellOfUnit(unit)), goalLow, goalHigh);
  clearFlag(unit, FLAG_CUT_OFF);
  if (isCellWithin(cell, goalLow, goalHigh)) {
    setEnd(unit, x, y);
    return;
  }
  goalLow = cell;
  goalHigh = cell;
  setEnd(unit, cellCentreX(mobility, cell), cellCentreY(mobility, cell));
  const tolerance = max<f32>(load<f32>(unit, GOAL_RANGE), nearEnough(mobility));
  if (goalDistanceFrom(unit, load<f32>(unit, END_X), load<f32>(unit, END_Y)) > tolerance)
    setFlag(unit, FLAG_CUT_OFF);
}

export function followField(unit: Unit, ticket: i32): bool {
  if (ticket === NO_FIELD) return false;
  store<i32>(unit, ticket, FIELD_TICKET);
  setTrip(unit, TRIP_FIELD);
  return true;
}

/** A goal may be near as the crow flies and yet a long way round, which only a failed search shows. */
function isShortTrip(unit: Unit, distance: f32, limit: f32): bool {
  return distance <= limit && load<i32>(unit, ROUTE_FAILURES) === 0;
}

function tryField(unit: Unit, low: i32, high: i32): bool {
  const mobility = load<i32>(unit, MOBILITY);
  if (followField(unit, findField(mobility, low, high))) return true;
  return (
    countDemand(mobility, low, high) >= DEMAND_FOR_FIELD && followField(unit, openField(mobility, low, high))
  );
}

export function hubRadius(unit: Unit): f32 {
  const hub = load<i32>(unit, GOAL_HUB);
  return goalDistanceFrom(unit, pointX(hub), pointY(hub)) + HUB_MARGIN;
}

function tryHub(unit: Unit): bool {
  const hub = load<i32>(unit, GOAL_HUB);
  if (hub === NO_POINT) return false;
  const mobility = load<i32>(unit, MOBILITY);
  const wanted = cellAt(mobility, pointX(hub), pointY(hub));
  const cell = nearestCell(mobility, regionOfCell(mobility, cellOfUnit(unit)), wanted, wanted);
  const distance = distanceTo(unit, cellCentreX(mobility, cell), cellCentreY(mobility, cell));
  return !isShortTrip(unit, distance, max<f32>(hubRadius(unit), SHORT_TRIP)) && tryField(unit, cell, cell);
}

/** The field then leads to the goal itself, so there is no hub to turn off at. */
function tryOwnField(unit: Unit): bool {
  const isFound = tryField(unit, goalLow, goalHigh);
  if (isFound) store<i32>(unit, NO_POINT, GOAL_HUB);
  return isFound;
}

export function planTrip(unit: Unit): void {
  store<i32>(unit, currentTick(), PLAN_TICK);
  store<i32>(unit, load<i32>(GRID_VERSION), SEEN_GRID_VERSION);
  store<i32>(unit, packPoint(load<f32>(unit, GOAL_X), load<f32>(unit, GOAL_Y)), PLANNED_GOAL);
  if (tryWalkingStraight(unit)) return;
  const cell = cellOfUnit(unit);
  if (!isPassable(load<i32>(unit, MOBILITY), packedX(cell), packedY(cell))) {
    // Only on a map with no room for it anywhere.
    setFlag(unit, FLAG_CUT_OFF);
    setEnd(unit, load<f32>(unit, X), load<f32>(unit, Y));
    setTrip(unit, TRIP_STRAIGHT);
    return;
  }
  resolveGoal(unit);
  if (tryHub(unit)) return;

  if (isGoalABox(unit) && isCellWithin(cell, goalLow, goalHigh))
    setEnd(unit, load<f32>(unit, X), load<f32>(unit, Y));
  const isShort = isShortTrip(unit, distanceToEnd(unit), SHORT_TRIP);
  if (canWalkStraightTo(unit, load<f32>(unit, END_X), load<f32>(unit, END_Y))) setTrip(unit, TRIP_STRAIGHT);
  else if (isShort || !tryOwnField(unit)) requestRoute(unit, isShort);
}
