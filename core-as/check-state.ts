// A save is a stranger's file, and the step checks no bounds. So whatever state the core uses as an address or as the
// end of a loop is looked at once, before anything is rebuilt from it. Host module only.
import { fieldAt, NO_FIELD } from "./flowfield/cache";
import { FLAG_ALIVE, MOBILITY_COUNT, TRIP_ROUTE } from "./layout/codes";
import {
  DAMAGE_DICE,
  DAY_SIGHT,
  DETECTION,
  FLAGS,
  FLASH_STAMP,
  GOAL_HALF_HEIGHT,
  GOAL_HALF_WIDTH,
  HANDLE,
  HELD_DETECTION,
  HELD_SIGHT,
  MOBILITY,
  NEXT_FREE,
  NEXT_LONG_REQUEST,
  NEXT_SHORT_REQUEST,
  NIGHT_SIGHT,
  PACE,
  RADIUS,
  ROUTE_NEXT,
  SPEED,
  SUBTICKS,
  TRIP,
  WAYPOINT_X,
  WAYPOINT_Y,
  WEAPON_BYTES,
  X,
  Y,
} from "./layout/columns";
import { CELL_SIZE, FIELD_CAPACITY, LARGEST_RADIUS, ROUTE_CAPACITY, SLOT_MASK } from "./layout/limits";
import {
  FIELD_COUNT,
  FIELD_RECORDS,
  FIRST_FREE,
  GRID_ORIGIN_X,
  GRID_ORIGIN_Y,
  LIVING_COUNT,
  LONG_REQUESTS,
  MAP_HEIGHT,
  MAP_WIDTH,
  PATH_DEBT,
  SHORT_REQUESTS,
  SIGHT_CURSOR,
  SLOT_COUNT,
  TICK,
} from "./layout/memory";
import { NO_CELL } from "./pathing/nearest";
import { MOST_DICE } from "./sim/combat/armament";
import { LONGEST_STEP } from "./sim/motion";
import { LAST_IN_QUEUE, QUEUE_LAST } from "./sim/trips/route-queue";
import { hasFlag, Unit, unitsEnd } from "./sim/unit";
import { isKey, isPattern } from "./sim/vision/stamps";
import { packedX, packedY } from "./util/scalar";

const SOUND: usize = 0;
/** Beyond all that a script can name, and its square is still finite. */
const FARTHEST: f32 = 1e15;

/** The first address that has failed a check. */
let fault: usize = SOUND;

function expect(holds: bool, address: usize): void {
  if (!holds && fault === SOUND) fault = address;
}

function expectBelow(column: usize, unit: Unit, end: i32): void {
  expect(load<u32>(column + unit) < <u32>end, column);
}

function expectWithin(column: usize, unit: Unit, least: f32, most: f32): void {
  const value = load<f32>(column + unit);
  expect(value >= least && value <= most, column);
}

/** A link is a unit plus one, or 0. */
function isLink(link: usize): bool {
  return link === 0 || ((link & 3) === 1 && link < unitsEnd());
}

function isCell(cell: i32): bool {
  return packedX(cell) <= load<i32>(MAP_WIDTH) + 1 && packedY(cell) <= load<i32>(MAP_HEIGHT) + 1;
}

/** The border counts, since a unit may be pinned on the map's very edge. */
function expectOnMap(column: usize, unit: Unit, origin: usize, cells: usize): void {
  const least = load<f32>(origin);
  expectWithin(column, unit, least, least + <f32>((load<i32>(cells) + 2) * CELL_SIZE));
}

function checkLiving(unit: Unit): void {
  expect(load<u32>(unit, HANDLE) !== 0, FLAGS);
  expectOnMap(X, unit, GRID_ORIGIN_X, MAP_WIDTH);
  expectOnMap(Y, unit, GRID_ORIGIN_Y, MAP_HEIGHT);
  expectWithin(WAYPOINT_X, unit, -FARTHEST, FARTHEST);
  expectWithin(WAYPOINT_Y, unit, -FARTHEST, FARTHEST);
  expectWithin(GOAL_HALF_WIDTH, unit, 0, FARTHEST);
  expectWithin(GOAL_HALF_HEIGHT, unit, 0, FARTHEST);
  if (load<i32>(unit, TRIP) === TRIP_ROUTE) expectBelow(ROUTE_NEXT, unit, ROUTE_CAPACITY);
}

function checkSight(unit: Unit): void {
  expect(isPattern(load<i32>(unit, DAY_SIGHT)), DAY_SIGHT);
  expect(isPattern(load<i32>(unit, NIGHT_SIGHT)), NIGHT_SIGHT);
  expect(isPattern(load<i32>(unit, DETECTION)), DETECTION);
  expect(isKey(load<i32>(unit, HELD_SIGHT)), HELD_SIGHT);
  expect(isKey(load<i32>(unit, HELD_DETECTION)), HELD_DETECTION);
  expect(isKey(load<i32>(unit, FLASH_STAMP)), FLASH_STAMP);
}

function checkRequestLink(column: usize, unit: Unit): void {
  const link = load<usize>(column + unit);
  expect(link === LAST_IN_QUEUE || isLink(link), column);
}

function checkSlot(unit: Unit): void {
  const handle = load<i32>(unit, HANDLE);
  expect(handle === 0 || (handle > 0 && <usize>(handle & SLOT_MASK) === unit >> 2), HANDLE);
  expectBelow(MOBILITY, unit, MOBILITY_COUNT);
  expectWithin(RADIUS, unit, 0, <f32>LARGEST_RADIUS);
  expectWithin(SPEED, unit, 0, LONGEST_STEP);
  expectWithin(PACE, unit, 0, LONGEST_STEP);
  expect(
    max<i32>(load<i32>(unit, DAMAGE_DICE), load<i32>(unit + WEAPON_BYTES, DAMAGE_DICE)) <= MOST_DICE,
    DAMAGE_DICE,
  );
  checkRequestLink(NEXT_SHORT_REQUEST, unit);
  checkRequestLink(NEXT_LONG_REQUEST, unit);
  checkSight(unit);
  if (hasFlag(unit, FLAG_ALIVE)) checkLiving(unit);
}

/** It must end, and pass only empty slots. */
function checkFreeList(): void {
  let link = load<usize>(FIRST_FREE);
  for (let left = load<i32>(SLOT_COUNT); left > 0 && link !== 0; left--) {
    if (!isLink(link) || load<u32>(link - 1, HANDLE) !== 0) break;
    link = load<usize>(link - 1, NEXT_FREE);
  }
  expect(link === 0, FIRST_FREE);
}

function checkQueue(queue: usize): void {
  const last = load<usize>(queue, QUEUE_LAST);
  expect(load<usize>(queue) === 0 || (isLink(load<usize>(queue)) && last !== 0 && isLink(last)), queue);
}

function checkField(index: i32): void {
  const field = fieldAt(index);
  if (field.ticket === NO_FIELD) {
    expect(field.horizon === 0, FIELD_RECORDS);
    return;
  }
  const isInPlace = index < load<i32>(FIELD_COUNT) && (field.ticket & (FIELD_CAPACITY - 1)) === index;
  const isWantSound = field.wantedCell === NO_CELL || isCell(field.wantedCell);
  expect(isInPlace && <u32>field.mobility < <u32>MOBILITY_COUNT && field.horizon >= 0, FIELD_RECORDS);
  expect(isCell(field.low) && isCell(field.high) && isWantSound, FIELD_RECORDS);
}

/** Gives the address of a column or of a field of the header that holds what cannot be, or 0. */
export function findUnsoundState(): usize {
  fault = SOUND;
  expectBelow(TICK, 0, i32.MAX_VALUE / SUBTICKS);
  expect(load<i32>(PATH_DEBT) >= 0, PATH_DEBT);
  expect((load<usize>(SIGHT_CURSOR) & 15) === 0 && load<usize>(SIGHT_CURSOR) <= unitsEnd(), SIGHT_CURSOR);
  let living = 0;
  for (let unit: Unit = 0; unit < unitsEnd(); unit += 4) {
    checkSlot(unit);
    living += <i32>hasFlag(unit, FLAG_ALIVE);
  }
  expect(living === load<i32>(LIVING_COUNT), LIVING_COUNT);
  checkFreeList();
  checkQueue(SHORT_REQUESTS);
  checkQueue(LONG_REQUESTS);
  for (let index = 0; index < FIELD_CAPACITY; index++) checkField(index);
  return fault;
}
