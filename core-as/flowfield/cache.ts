// The shared fields. A record is state; the search behind it is a pure function of the grid, the goal and
// the record's horizon, and is rebuilt after a restore.

import { UNREACHED } from "../layout/codes";
import { FIELD_CAPACITY, TICKS_PER_SECOND } from "../layout/limits";
import {
  DEMAND_RECORD_BYTES,
  DEMAND_RECORD_COUNT,
  DEMAND_RECORDS,
  FIELD_COUNT,
  FIELD_RECORD_BYTES,
  FIELD_RECORDS,
  TICK,
} from "../layout/memory";
import { NO_CELL } from "../pathing/nearest";
import { currentMap } from "../pathing/regions";
import { TILE_CELLS } from "../pathing/tiles";
import { mix, packedX, packedY } from "../util/scalar";
import { Search, searchAt } from "./search";
import { spreadField, startSearch, windBack } from "./spread";

export const NO_FIELD = 0;

/** Horizons move in steps of this distance, a little more than a tile. */
const BAND = 96;
/** A field that a unit has read this recently is not evicted; those left without one get routes. */
const TICKS_PROTECTED = 2 * TICKS_PER_SECOND;
/** Demand for a goal is forgotten when nobody has asked for this long. */
const TICKS_DEMAND_LASTS = 4 * TICKS_PER_SECOND;

@unmanaged
export class Field {
  /** Its index plus a multiple of FIELD_CAPACITY that rises with each reuse. NO_FIELD while unused. */
  ticket: i32;
  mobility: i32;
  low: i32;
  high: i32;
  /** Distances below this are final and may be read. */
  horizon: i32;
  lastUsedTick: i32;
  /** The farthest packed cell that a unit is waiting in, or NO_CELL. */
  wantedCell: i32;

  get search(): Search {
    return searchAt(this.ticket & (FIELD_CAPACITY - 1));
  }
}

@unmanaged
class Demand {
  key: u32;
  count: i32;
  lastTick: i32;
}

export function fieldAt(index: i32): Field {
  return changetype<Field>(FIELD_RECORDS + index * FIELD_RECORD_BYTES);
}

/** Compare the result's ticket: the field may have been evicted. */
export function fieldOfTicket(ticket: i32): Field {
  return fieldAt(ticket & (FIELD_CAPACITY - 1));
}

export function findField(mobility: i32, low: i32, high: i32): i32 {
  for (let index = 0; index < load<i32>(FIELD_COUNT); index++) {
    const field = fieldAt(index);
    if (field.ticket === NO_FIELD) break;
    if (field.low === low && field.high === high && field.mobility === mobility) return field.ticket;
  }
  return NO_FIELD;
}

/** Takes the least recently used record for a new goal, or gives NO_FIELD if all are busy. */
export function openField(mobility: i32, low: i32, high: i32): i32 {
  let chosen = -1;
  let oldestUse = load<i32>(TICK) - TICKS_PROTECTED;
  for (let index = 0; index < load<i32>(FIELD_COUNT); index++) {
    const candidate = fieldAt(index);
    if (candidate.ticket === NO_FIELD) {
      chosen = index;
      break;
    }
    if (candidate.lastUsedTick < oldestUse) {
      chosen = index;
      oldestUse = candidate.lastUsedTick;
    }
  }
  if (chosen < 0) return NO_FIELD;
  const field = fieldAt(chosen);
  field.ticket = (field.ticket | chosen) + FIELD_CAPACITY;
  field.mobility = mobility;
  field.low = low;
  field.high = high;
  field.horizon = 0;
  field.lastUsedTick = load<i32>(TICK);
  field.wantedCell = NO_CELL;
  return field.ticket;
}

/** Notes that one more unit wants a goal, and gives how many have lately. */
export function countDemand(mobility: i32, low: i32, high: i32): i32 {
  const key = mix(mix(mobility, low), high);
  const demand = changetype<Demand>(DEMAND_RECORDS + (key & (DEMAND_RECORD_COUNT - 1)) * DEMAND_RECORD_BYTES);
  const tick = load<i32>(TICK);
  if (demand.key !== key || tick - demand.lastTick > TICKS_DEMAND_LASTS) demand.count = 0;
  demand.key = key;
  demand.lastTick = tick;
  return ++demand.count;
}

/** A cell's distance if it is final, else UNREACHED. */
export function settledDistance(field: Field, cell: i32): i32 {
  const distance = field.search.distanceOfCell(cell);
  return distance < field.horizon ? distance : UNREACHED;
}

function cellsFromGoal(field: Field, cell: i32): i32 {
  return max<i32>(abs<i32>(packedX(cell) - packedX(field.low)), abs<i32>(packedY(cell) - packedY(field.low)));
}

/** Asks for the field to be spread as far as a cell. */
export function wantCell(field: Field, cell: i32): void {
  if (field.wantedCell === NO_CELL || cellsFromGoal(field, cell) > cellsFromGoal(field, field.wantedCell)) {
    field.wantedCell = cell;
  }
}

function restart(field: Field): void {
  startSearch(field.search, field.mobility, field.low, field.high, NO_CELL);
  spreadField(field.search, field.horizon);
}

/** Spreads a field towards its wanted cell, a band at a time. Gives the cells charged for. Any thread may call it. */
export function extendField(field: Field, cellBudget: i32): i32 {
  const search = field.search;
  if (field.horizon === 0 || (search.isStale && search.base !== 0)) restart(field);
  else if (search.isStale) windBack(search, field.horizon);

  let cells = 0;
  // One band further than asked, for the rest of the crowd.
  while (cells < cellBudget && settledDistance(field, field.wantedCell) >= field.horizon - BAND) {
    field.horizon += BAND;
    cells += max<i32>(spreadField(search, field.horizon), TILE_CELLS);
  }
  field.wantedCell = NO_CELL;
  return cells;
}

function leastDistanceAround(field: Field, west: i32, south: i32, east: i32, north: i32): i32 {
  const meetsGoalAcross = west <= packedX(field.high) && east >= packedX(field.low);
  if (meetsGoalAcross && south <= packedY(field.high) && north >= packedY(field.low)) return 0;
  const search = field.search;
  let least = UNREACHED;
  for (let y = south - 1; y <= north + 1; y++) {
    for (let x = west - 1; x <= east + 1; x++)
      least = min<i32>(least, search.distanceAt(search.addressOf(x, y)));
  }
  return least;
}

/**
 * After a rectangle of cells has changed for some mobilities. Nothing nearer the goal than the change can
 * depend on it, so each field it touches only pulls its horizon back, and spreads again if a unit asks.
 */
export function repairFields(mobilityBits: i32, west: i32, south: i32, east: i32, north: i32): void {
  for (let index = 0; index < load<i32>(FIELD_COUNT); index++) {
    const field = fieldAt(index);
    if (field.horizon === 0 || ((mobilityBits >> field.mobility) & 1) === 0) continue;
    const least = leastDistanceAround(field, west, south, east, north);
    // Even beyond the horizon, provisional distances may have come through the change.
    if (least !== UNREACHED) field.search.isStale = true;
    if (least < field.horizon) field.horizon = least - (least % BAND);
  }
}

export function rebuildFields(): void {
  for (let index = 0; index < load<i32>(FIELD_COUNT); index++) {
    const field = fieldAt(index);
    if (field.ticket === NO_FIELD) continue;
    currentMap(field.mobility);
    restart(field);
  }
}
