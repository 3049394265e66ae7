// What overlays, tests and benchmarks ask between steps. None of it changes the state or the field cache.
// Grids come back row by row from the south-west, without the border. Host module only.
import { fieldAt, fieldOfTicket, NO_FIELD, settledDistance } from "./flowfield/cache";
import { descend } from "./flowfield/descend";
import { findRoute } from "./flowfield/route";
import { STRAIGHT_COST, searchOfThread, TRAIL_CAPACITY } from "./flowfield/search";
import { spreadField, startSearch } from "./flowfield/spread";
import { BODY_FLAGS, FLAG_MOVING, TRIP_FIELD, TRIP_ROUTE, UNREACHED } from "./layout/codes";
import {
  COLUMN_BYTES,
  END_X,
  END_Y,
  FIELD_TICKET,
  MOBILITY,
  ROUTE,
  ROUTE_LENGTH,
  ROUTE_NEXT,
  SPEED,
  TRIP,
  X,
  Y,
} from "./layout/columns";
import { UNIT_CAPACITY } from "./layout/limits";
import { FIELD_COUNT, MAP_HEIGHT, MAP_WIDTH } from "./layout/memory";
import { flagsOfCell } from "./pathing/clearance";
import { canStandAt, cellAt, cellCentreX, cellCentreY, fineX, fineY, pointX, pointY } from "./pathing/grid";
import { NO_CELL } from "./pathing/nearest";
import { currentMap, NO_REGION, regionOfCell } from "./pathing/regions";
import { hashState } from "./sim/hash";
import { jobAt } from "./sim/trips/job-board";
import { waypointAt } from "./sim/trips/walk";
import { cellOfUnit, hasFlag, isInWorld, livingUnitOf, NO_UNIT, Unit, unitsEnd } from "./sim/unit";
import { pack, packedX, packedY } from "./util/scalar";

/** Flow directions are (stepY + 1) * 3 + (stepX + 1), which makes standing still this. */
const NO_DIRECTION: u8 = 4;

function mapCellCount(): i32 {
  return load<i32>(MAP_WIDTH) * load<i32>(MAP_HEIGHT);
}

function cellOfMapIndex(index: i32): i32 {
  const width = load<i32>(MAP_WIDTH);
  return pack((index % width) + 1, index / width + 1);
}

/** The CELL_ flags of terrain and footprints together. */
export function mapOfFlags(): Uint8Array {
  const flags = new Uint8Array(mapCellCount());
  for (let index = 0; index < flags.length; index++) {
    const cell = cellOfMapIndex(index);
    flags[index] = <u8>flagsOfCell(packedX(cell), packedY(cell));
  }
  return flags;
}

/** NO_REGION where the mobility does not fit. */
export function mapOfRegions(mobility: i32): Int32Array {
  const regions = new Int32Array(mapCellCount());
  for (let index = 0; index < regions.length; index++)
    regions[index] = regionOfCell(mobility, cellOfMapIndex(index));
  return regions;
}

export function regionAt(mobility: i32, x: f32, y: f32): i32 {
  return regionOfCell(mobility, cellAt(mobility, x, y));
}

/** Spreads a whole-map field from a map cell, outside the cache, for `mapOfDistances` to read. */
export function spreadWholeField(mobility: i32, column: i32, row: i32): void {
  const goal = pack(column + 1, row + 1);
  currentMap(mobility);
  startSearch(searchOfThread(0), mobility, goal, goal, NO_CELL);
  spreadField(searchOfThread(0), UNREACHED);
}

export function mapOfDistances(): Int32Array {
  const distances = new Int32Array(mapCellCount());
  for (let index = 0; index < distances.length; index++) {
    distances[index] = searchOfThread(0).distanceOfCell(cellOfMapIndex(index));
  }
  return distances;
}

/** The settled distances of the shared field that a unit follows; empty if it follows none. */
export function mapOfSharedField(handle: u32): Int32Array {
  const unit = livingUnitOf(handle);
  if (unit === NO_UNIT || load<i32>(unit, TRIP) !== TRIP_FIELD) return new Int32Array(0);
  const field = fieldOfTicket(load<i32>(unit, FIELD_TICKET));
  const distances = new Int32Array(mapCellCount());
  for (let index = 0; index < distances.length; index++) {
    distances[index] = settledDistance(field, cellOfMapIndex(index));
  }
  return distances;
}

/** The step out of each cell in the field that `spreadWholeField` left. */
export function mapOfDirections(): Uint8Array {
  const search = searchOfThread(0);
  const directions = new Uint8Array(mapCellCount());
  for (let index = 0; index < directions.length; index++) {
    const cell = cellOfMapIndex(index);
    const moves =
      search.distanceOfCell(cell) !== UNREACHED && descend(search, cell, 0, 0, search.trail, 1) === 1;
    const next = load<i32>(search.trail);
    const direction = (packedY(next) - packedY(cell) + 1) * 3 + packedX(next) - packedX(cell) + 1;
    directions[index] = moves ? <u8>direction : NO_DIRECTION;
  }
  return directions;
}

/** Waypoints, as x and y in turn, of the route between two positions; empty if there is none. */
export function routeBetween(mobility: i32, fromX: f32, fromY: f32, toX: f32, toY: f32): Float32Array {
  const points: f32[] = [];
  const region = regionAt(mobility, fromX, fromY);
  const request = jobAt(0).request;
  request.mobility = mobility;
  request.low = cellAt(mobility, toX, toY);
  request.high = request.low;
  request.isHurried = false;
  // In the padding after each route column, which is no unit's.
  request.waypoints = ROUTE + UNIT_CAPACITY * 4 + 16;
  let x = fromX;
  let y = fromY;
  const isReachable = region !== NO_REGION && region === regionOfCell(mobility, request.low);
  // A unit keeps only so many waypoints and plans again where they end; so does this.
  while (isReachable && cellAt(mobility, x, y) !== request.low) {
    request.startX = fineX(mobility, x);
    request.startY = fineY(mobility, y);
    findRoute(searchOfThread(0), request, i32.MAX_VALUE);
    if (request.length === 0) break;
    for (let index = 0; index < request.length; index++) {
      const waypoint = load<i32>(request.waypoints + <usize>index * COLUMN_BYTES);
      x = pointX(waypoint);
      y = pointY(waypoint);
      points.push(x);
      points.push(y);
    }
  }
  return toFloats(points);
}

function toFloats(values: f32[]): Float32Array {
  const floats = new Float32Array(values.length);
  memory.copy(floats.dataStart, values.dataStart, floats.byteLength);
  return floats;
}

function addFieldTrail(points: f32[], unit: Unit): void {
  const field = fieldOfTicket(load<i32>(unit, FIELD_TICKET));
  if (settledDistance(field, cellOfUnit(unit)) === UNREACHED) return;
  const trail = searchOfThread(0).trail;
  const steps = descend(field.search, cellOfUnit(unit), 0, 0, trail, TRAIL_CAPACITY);
  for (let index = 0; index < steps; index++) {
    const cell = load<i32>(trail + ((<usize>index) << 2));
    points.push(cellCentreX(field.mobility, cell));
    points.push(cellCentreY(field.mobility, cell));
  }
}

/** The way that a unit means to go, as x and y in turn, from where it stands. Empty if it is going nowhere. */
export function wayOfUnit(handle: u32): Float32Array {
  const unit = livingUnitOf(handle);
  const points: f32[] = [];
  if (unit === NO_UNIT || !hasFlag(unit, FLAG_MOVING)) return toFloats(points);
  points.push(load<f32>(unit, X));
  points.push(load<f32>(unit, Y));
  const trip = load<i32>(unit, TRIP);
  if (trip === TRIP_FIELD) addFieldTrail(points, unit);
  const routeEnd = trip === TRIP_ROUTE ? load<i32>(unit, ROUTE_LENGTH) : 0;
  for (let index = load<i32>(unit, ROUTE_NEXT); index < routeEnd; index++) {
    points.push(pointX(waypointAt(unit, index)));
    points.push(pointY(waypointAt(unit, index)));
  }
  points.push(load<f32>(unit, END_X));
  points.push(load<f32>(unit, END_Y));
  return toFloats(points);
}

/** One line on each field in the cache. */
export function describeFields(): string {
  const lines: string[] = [];
  for (let index = 0; index < load<i32>(FIELD_COUNT); index++) {
    const field = fieldAt(index);
    if (field.ticket === NO_FIELD) continue;
    const tiles = (field.search.touchedEnd - field.search.touched) >> 2;
    const goal = `cell ${packedX(field.low) - 1},${packedY(field.low) - 1}`;
    lines.push(
      `${goal}, mobility ${field.mobility}: ${field.horizon / STRAIGHT_COST} cells out, ${tiles} tiles`,
    );
  }
  return lines.join("\n");
}

/** The hash of the state, as 16 hexadecimal digits. */
export function hashText(): string {
  return hashState().toString(16).padStart(16, "0");
}

/** Living units that stand where their body does not fit. Anything but 0 is a bug. */
export function countTrespassers(): i32 {
  let count = 0;
  for (let unit: Unit = 0; unit < unitsEnd(); unit += 4) {
    const isWalker = isInWorld(unit) && hasFlag(unit, BODY_FLAGS) && load<f32>(unit, SPEED) > 0;
    if (isWalker && !canStandAt(load<i32>(unit, MOBILITY), load<f32>(unit, X), load<f32>(unit, Y))) count++;
  }
  return count;
}
