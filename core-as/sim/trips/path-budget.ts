// Decides which searches run in this step. The budget is counted in cells, never in time, so the tick on
// which a unit gets its way is the same on every machine.
import { Field, fieldAt, findField, NO_FIELD, openField } from "../../flowfield/cache";
import { NO_POINT, TRIP_ROUTE, TRIP_UNPLANNED } from "../../layout/codes";
import {
  GOAL_HUB,
  MOBILITY,
  PLAN_TICK,
  ROUTE,
  ROUTE_FAILURES,
  ROUTE_LENGTH,
  ROUTE_NEXT,
  SEEN_GRID_VERSION,
  TRIP,
  X,
  Y,
} from "../../layout/columns";
import { CELL_SIZE } from "../../layout/limits";
import {
  CELLS_SEARCHED,
  FIELD_COUNT,
  GRID_VERSION,
  JOB_CAPACITY,
  LIVING_COUNT,
  LONG_REQUESTS,
  PATH_DEBT,
  SHORT_REQUESTS,
} from "../../layout/memory";
import { fineX, fineY } from "../../pathing/grid";
import { NO_CELL } from "../../pathing/nearest";
import { TILE_CELLS, TILE_SIDE } from "../../pathing/tiles";
import { currentTick, NO_UNIT, thinkWithin, Unit } from "../unit";
import { finishJobs, Job, jobAt, postJobs } from "./job-board";
import { followField, goalHigh, goalLow, resolveGoal } from "./plan";
import { hasRequests, takeRequest } from "./route-queue";
import { distanceToEnd, setTrip } from "./trip";

/** About a whole field of a small map. */
const BASE_BUDGET = 1024 * TILE_CELLS;
/** A bigger match has a longer tick to hide its searches in. */
const BUDGET_PER_UNIT = 16;
const LEAST_FIELD_SHARE = 32 * TILE_CELLS;
/** What a route is expected to cost, until it has run: this much, and an ellipse round the straight line. */
const ROUTE_OVERHEAD = 8 * TILE_CELLS;

/** Among others, a route is stopped at this many times what was expected, and asks again. */
const ROUTE_OVERRUN = 3;
const MOST_FAILURES = 5;
/** A route that needs more than this becomes a field, which can be spread over several ticks. */
const ROUTE_CELL_LIMIT = 1 << 20;
/** With a backlog this old, a way soon is worth more than the very shortest. */
const TICKS_BEFORE_HURRYING = 4;

function budgetPerTick(): i32 {
  return BASE_BUDGET + load<i32>(LIVING_COUNT) * BUDGET_PER_UNIT;
}

let jobCount = 0;

function isWanted(field: Field): bool {
  return field.ticket !== NO_FIELD && field.wantedCell !== NO_CELL;
}

/** Gives the budget that it has handed out. */
function planFieldJobs(budget: i32): i32 {
  const fieldCount = load<i32>(FIELD_COUNT);
  let wantedCount = 0;
  for (let index = 0; index < fieldCount; index++) wantedCount += <i32>isWanted(fieldAt(index));
  if (wantedCount === 0) return 0;
  const share = max<i32>(budget / wantedCount, LEAST_FIELD_SHARE);
  let spent = 0;
  // Starting at a different field each tick, so that none is starved.
  for (let turn = 0; turn < fieldCount && spent < budget; turn++) {
    const field = fieldAt((turn + currentTick()) % fieldCount);
    if (!isWanted(field)) continue;
    const job = jobAt(jobCount++);
    job.field = changetype<usize>(field);
    job.cells = share;
    spent += share;
  }
  return spent;
}

/** Copies what the search needs, since the unit moves while it runs. Gives the expected cost. */
function planRouteJob(unit: Unit): i32 {
  resolveGoal(unit);
  store<i32>(unit, load<i32>(GRID_VERSION), SEEN_GRID_VERSION);
  // It may be in both queues, and must not be taken from the other.
  store<i32>(unit, TRIP_ROUTE, TRIP);
  const job = jobAt(jobCount++);
  job.field = 0;
  job.unit = unit;
  const request = job.request;
  request.mobility = load<i32>(unit, MOBILITY);
  request.startX = fineX(request.mobility, load<f32>(unit, X));
  request.startY = fineY(request.mobility, load<f32>(unit, Y));
  request.low = goalLow;
  request.high = goalHigh;
  request.waypoints = unit + ROUTE;
  request.isHurried = currentTick() - load<i32>(unit, PLAN_TICK) > TICKS_BEFORE_HURRYING;
  const cellsAway = <i32>distanceToEnd(unit) / CELL_SIZE;
  const usual =
    ROUTE_OVERHEAD + cellsAway * 4 * TILE_SIDE + (request.isHurried ? 0 : (cellsAway * cellsAway) / 2);
  // Each failure quadruples what it may spend, so the waste stays a fraction of the search that succeeds.
  const expected = min<i32>(
    min<i32>(usual, ROUTE_CELL_LIMIT) << (2 * min<i32>(load<i32>(unit, ROUTE_FAILURES), MOST_FAILURES)),
    ROUTE_CELL_LIMIT,
  );
  const isAlone = jobCount === 1 && !hasRequests(SHORT_REQUESTS) && !hasRequests(LONG_REQUESTS);
  job.cells = isAlone ? ROUTE_CELL_LIMIT : min<i32>(expected * ROUTE_OVERRUN, ROUTE_CELL_LIMIT);
  job.isLastTry = job.cells === ROUTE_CELL_LIMIT;
  return expected;
}

function planRouteJobs(queue: usize, budget: i32): i32 {
  let spent = 0;
  while (spent < budget && jobCount < JOB_CAPACITY) {
    const unit = takeRequest(queue);
    if (unit === NO_UNIT) break;
    spent += planRouteJob(unit);
  }
  return spent;
}

export function beginSearches(): void {
  jobCount = 0;
  let budget = budgetPerTick() - load<i32>(PATH_DEBT);
  // Short routes go first, but may not take it all; nor may fields while routes wait.
  budget -= planRouteJobs(SHORT_REQUESTS, budget / 2);
  const areRoutesWaiting = hasRequests(SHORT_REQUESTS) || hasRequests(LONG_REQUESTS);
  budget -= planFieldJobs(areRoutesWaiting ? budget / 2 : budget);
  budget -= planRouteJobs(LONG_REQUESTS, budget);
  planRouteJobs(SHORT_REQUESTS, budget);
  postJobs(jobCount);
}

function deliverRoute(job: Job): void {
  const unit = job.unit;
  const request = job.request;
  if (request.length > 0) {
    store<i32>(unit, request.length, ROUTE_LENGTH);
    store<i32>(unit, 0, ROUTE_NEXT);
    store<i32>(unit, 0, ROUTE_FAILURES);
    store<i32>(unit, currentTick(), PLAN_TICK);
    setTrip(unit, TRIP_ROUTE);
    thinkWithin(unit, 1);
    return;
  }
  store<i32>(unit, load<i32>(unit, ROUTE_FAILURES) + 1, ROUTE_FAILURES);
  store<i32>(unit, TRIP_UNPLANNED, TRIP);
  thinkWithin(unit, 1);
  if (!job.isLastTry) return;
  const known = findField(request.mobility, request.low, request.high);
  const ticket = known !== NO_FIELD ? known : openField(request.mobility, request.low, request.high);
  if (followField(unit, ticket)) store<i32>(unit, NO_POINT, GOAL_HUB);
}

export function finishSearches(): void {
  finishJobs(jobCount);
  let cells = 0;
  for (let index = 0; index < jobCount; index++) {
    const job = jobAt(index);
    cells += job.cells;
    if (job.field === 0) deliverRoute(job);
  }
  store<i32>(CELLS_SEARCHED, cells);
  store<i32>(PATH_DEBT, max<i32>(load<i32>(PATH_DEBT) + cells - budgetPerTick(), 0));
}
