// The host's questions about who is where. Results go to LIST_HANDLE in slot order, so they do not depend
// on how the spatial grid happens to be sorted.
import {
  EVERY_PLAYER,
  FLAG_ALIVE,
  FLAG_FIGHTING,
  FLAG_HELD_UP,
  FLAG_TENDED,
  ORDER_NONE,
} from "../layout/codes";
import {
  BODY_OWNER_BIT,
  BODY_X,
  BODY_Y,
  FLAGS,
  HANDLE,
  IS_LOOSE,
  LIST_HANDLE,
  ORDER,
  RADIUS,
  READY_TIME,
  SUBTICKS,
  TARGET,
  WATCHED_X,
  WATCHED_Y,
  X,
  Y,
} from "../layout/columns";
import { CELL_SIZE, LARGEST_GRID_SIDE, LARGEST_RADIUS, UNIT_CAPACITY } from "../layout/limits";
import { FORMATION_SPACE, LOOSE_CAPACITY, LOOSE_UNITS } from "../layout/memory";
import { ENTRY_BYTES, ENTRY_KEY, sortEntries } from "../util/sort";
import { lacksBits, lanesWithin } from "../util/vector";
import { LONGEST_STEP } from "./motion";
import { BUCKET_SIZE, buildSpatialGrid, spatialGrid, unitOfBody } from "./spatial-grid";
import { currentTick, distanceTo, hasFlag, isInWorld, NO_UNIT, ownerOf, Unit, unitsEnd } from "./unit";

/** Matches are gathered here as sortable entries. */
const MATCHES = FORMATION_SPACE;

/** A unit has taken one step since it was sorted, and may have been pushed as far again. */
const SIFTING_MARGIN: f32 = 2 * LONGEST_STEP;

let matchCount = 0;

/** An area and a circle that a match must both lie in, and the players it may belong to. */
@unmanaged
class Query {
  minX: f32;
  minY: f32;
  maxX: f32;
  maxY: f32;
  squaredRadius: f32;
  owners: i32;
}

function matches(query: Query, unit: Unit): bool {
  if (!isInWorld(unit) || ((query.owners >> ownerOf(unit)) & 1) === 0) return false;
  const x = load<f32>(unit, X);
  const y = load<f32>(unit, Y);
  const offsetX = x - (query.minX + query.maxX) / 2;
  const offsetY = y - (query.minY + query.maxY) / 2;
  return isInArea(query, x, y) && offsetX * offsetX + offsetY * offsetY <= query.squaredRadius;
}

function isInArea(query: Query, x: f32, y: f32): bool {
  return x >= query.minX && x <= query.maxX && y >= query.minY && y <= query.maxY;
}

export function matchAt(index: i32): Unit {
  return (<usize>load<i32>(MATCHES + <usize>index * ENTRY_BYTES, ENTRY_KEY)) << 2;
}

function addMatch(unit: Unit): void {
  store<i32>(MATCHES + <usize>matchCount * ENTRY_BYTES, <i32>(unit >> 2), ENTRY_KEY);
  matchCount++;
}

/** @inline */
function liesBetween(values: v128, least: f32, most: f32): v128 {
  return v128.and(f32x4.ge(values, f32x4.splat(least)), f32x4.le(values, f32x4.splat(most)));
}

function gather(minX: f32, minY: f32, maxX: f32, maxY: f32, radius: f32, owners: i32): Query {
  const query = changetype<Query>(MATCHES + UNIT_CAPACITY * ENTRY_BYTES);
  query.minX = minX;
  query.minY = minY;
  query.maxX = maxX;
  query.maxY = maxY;
  query.squaredRadius = radius * radius;
  query.owners = owners;
  matchCount = 0;

  const grid = spatialGrid();
  if (grid.looseCount > LOOSE_CAPACITY) buildSpatialGrid();
  // Units have taken one step since they were sorted.
  const west = grid.columnAt(minX - LONGEST_STEP);
  const east = grid.columnAt(maxX + LONGEST_STEP);
  const south = grid.rowAt(minY - LONGEST_STEP);
  const north = grid.lastRowAt(maxY + LONGEST_STEP, south);
  for (let row = south; row <= north; row++) {
    const end = grid.firstBody(east + 1, row);
    for (let body = grid.firstBody(west, row); body < end; body += 16) {
      // The sorted copies are sifted four at a time, which spares reading the scattered columns of most.
      const isNear = v128.and(
        liesBetween(v128.load(body, BODY_X), minX - SIFTING_MARGIN, maxX + SIFTING_MARGIN),
        liesBetween(v128.load(body, BODY_Y), minY - SIFTING_MARGIN, maxY + SIFTING_MARGIN),
      );
      const isUnwanted = lacksBits(v128.load(body, BODY_OWNER_BIT), i32x4.splat(owners));
      const isLeft = v128.andnot(v128.and(isNear, lanesWithin(end - body)), isUnwanted);
      for (let lanes = i32x4.bitmask(isLeft); lanes !== 0; lanes &= lanes - 1) {
        const unit = unitOfBody(body + ((<usize>ctz<i32>(lanes)) << 2));
        if (load<i32>(unit, IS_LOOSE) === 0 && matches(query, unit)) addMatch(unit);
      }
    }
  }
  for (let index = 0; index < grid.looseCount; index++) {
    const unit = load<usize>(index << 2, LOOSE_UNITS);
    if (matches(query, unit)) addMatch(unit);
  }
  return query;
}

function listMatches(): i32 {
  sortEntries(MATCHES, matchCount);
  for (let index = 0; index < matchCount; index++) {
    store<u32>(index << 2, load<u32>(matchAt(index), HANDLE), LIST_HANDLE);
  }
  return matchCount;
}

export function listUnitsInArea(minX: f32, minY: f32, maxX: f32, maxY: f32, owners: i32): i32 {
  gather(minX, minY, maxX, maxY, f32.POSITIVE_INFINITY, owners);
  return listMatches();
}

/** For `matchAt`, in no fixed order: only for what treats each unit by itself. Gives their number. */
export function gatherInRange(x: f32, y: f32, radius: f32, owners: i32): i32 {
  gather(x - radius, y - radius, x + radius, y + radius, radius, owners);
  return matchCount;
}

/** Units whose centres are within the radius. */
export function listUnitsInRange(x: f32, y: f32, radius: f32, owners: i32): i32 {
  gather(x - radius, y - radius, x + radius, y + radius, radius, owners);
  return listMatches();
}

/** Units whose edges are within the radius. */
export function listUnitsTouching(x: f32, y: f32, radius: f32, owners: i32): i32 {
  const grid = spatialGrid();
  // One that was made since the grid was built may be larger than any in it.
  const reach = radius + (grid.looseCount > 0 ? <f32>LARGEST_RADIUS : grid.largestRadius);
  gather(x - reach, y - reach, x + reach, y + reach, reach, owners);
  const nearCount = matchCount;
  matchCount = 0;
  for (let index = 0; index < nearCount; index++) {
    const unit = matchAt(index);
    if (distanceTo(unit, x, y) - load<f32>(unit, RADIUS) <= radius) addMatch(unit);
  }
  return listMatches();
}

/** Units that are in the area and were not at the last `markWatched`. */
export function listUnitsEntering(minX: f32, minY: f32, maxX: f32, maxY: f32): i32 {
  const query = gather(minX, minY, maxX, maxY, f32.POSITIVE_INFINITY, EVERY_PLAYER);
  const insideCount = matchCount;
  matchCount = 0;
  for (let index = 0; index < insideCount; index++) {
    const unit = matchAt(index);
    if (!isInArea(query, load<f32>(unit, WATCHED_X), load<f32>(unit, WATCHED_Y))) addMatch(unit);
  }
  return listMatches();
}

export function markWatched(): void {
  memory.copy(WATCHED_X, X, unitsEnd());
  memory.copy(WATCHED_Y, Y, unitsEnd());
}

/** The handle of the nearest unit within a radius, the lowest slot on a tie, or 0. */
export function nearestUnit(x: f32, y: f32, mostRadius: f32, owners: i32): u32 {
  const acrossLargestMap = <f32>(LARGEST_GRID_SIDE * CELL_SIZE * 4);
  matchCount = 0;
  // In widening circles, so that a near answer does not cost a look at everyone.
  for (let circle: f32 = 2 * BUCKET_SIZE; matchCount === 0; circle *= 2) {
    const radius = min<f32>(circle, mostRadius);
    gather(x - radius, y - radius, x + radius, y + radius, radius, owners);
    if (!(radius < mostRadius) || radius > acrossLargestMap) break;
  }
  let nearest = NO_UNIT;
  let leastDistance = f32.POSITIVE_INFINITY;
  for (let index = 0; index < matchCount; index++) {
    const unit = matchAt(index);
    const distance = distanceTo(unit, x, y);
    if (distance < leastDistance || (distance === leastDistance && unit < nearest)) {
      nearest = unit;
      leastDistance = distance;
    }
  }
  return nearest === NO_UNIT ? 0 : load<u32>(nearest, HANDLE);
}

/** The units of some players that have no target and all of some flags, and, if asked, no order. */
function listUnengaged(owners: i32, flags: i32, mustBeIdle: bool): i32 {
  let count = 0;
  for (let unit: Unit = 0; unit < unitsEnd(); unit += 4) {
    const isBusy = (mustBeIdle && load<i32>(unit, ORDER) !== ORDER_NONE) || load<u32>(unit, TARGET) !== 0;
    if (isBusy || (load<i32>(unit, FLAGS) & flags) !== flags || ((owners >> ownerOf(unit)) & 1) === 0)
      continue;
    store<u32>(count++ << 2, load<u32>(unit, HANDLE), LIST_HANDLE);
  }
  return count;
}

export function listIdleUnits(owners: i32): i32 {
  return listUnengaged(owners, FLAG_ALIVE, true);
}

export function listHeldUpUnits(owners: i32): i32 {
  return listUnengaged(owners, FLAG_HELD_UP, false);
}

/** One of every `turns` groups of four slots: those in it that have FLAG_TENDED. */
export function listTendedUnits(turn: i32, turns: i32): i32 {
  let count = 0;
  for (let first: Unit = (<usize>turn) << 4; first < unitsEnd(); first += (<usize>turns) << 4) {
    for (let unit = first; unit < first + 16; unit += 4) {
      if (hasFlag(unit, FLAG_TENDED)) store<u32>(count++ << 2, load<u32>(unit, HANDLE), LIST_HANDLE);
    }
  }
  return count;
}

/** Units that are fighting and between the start of a swing and the end of its cooldown. */
export function countSwinging(): i32 {
  let count = 0;
  for (let unit: Unit = 0; unit < unitsEnd(); unit += 4) {
    if (hasFlag(unit, FLAG_FIGHTING) && load<i32>(unit, READY_TIME) > currentTick() * SUBTICKS) count++;
  }
  return count;
}
