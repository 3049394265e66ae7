// One visit to a tile: narrow its cells to bytes, sweep, widen what improved, wake the tiles that share it.
//
// A byte is a window of 255 below the tile's best new closeness, about 50 cells of path: twice as many
// cells to an instruction as 16 bits allow. Cells below the window bring the tile back for a later visit.

import { GRID_STRIDE } from "../layout/memory";
import { mobilityMap, TILE_CELLS, TILE_PITCH, TILE_SIDE, tileAt } from "../pathing/tiles";
import { largestByte, smallestShort } from "../util/vector";
import { CLOSEST, KNIGHT_COST, Search } from "./search";
import { ROWS, ROWS_BEFORE, sweepTile } from "./sweep";
import { wakeTile } from "./tile-queue";

const WINDOW = 0xff;
const LAST_ROW: usize = TILE_CELLS - TILE_SIDE;

/** @inline */
function narrowTile(cells: usize, rowBytes: usize, work: usize, floor: i32): void {
  const floors = i16x8.splat(<i16>floor);
  const ceiling = i16x8.splat(<i16>WINDOW);
  let address = cells;
  for (let row = work; row < work + TILE_CELLS; row += TILE_SIDE) {
    const west = i16x8.min_u(i16x8.sub_sat_u(v128.load(address), floors), ceiling);
    const east = i16x8.min_u(i16x8.sub_sat_u(v128.load(address, 16), floors), ceiling);
    const bytes = i8x16.narrow_i16x8_u(west, east);
    v128.store(row, bytes, ROWS);
    v128.store(row, bytes, ROWS_BEFORE);
    address += rowBytes;
  }
}

/** A row's bytes where they improved, and zero elsewhere. */
function improvementsIn(row: usize): v128 {
  const after = v128.load(row, ROWS);
  return v128.andnot(after, i8x16.eq(after, v128.load(row, ROWS_BEFORE)));
}

function widenHalfRow(address: usize, improved: v128, floors: v128): void {
  const closeness = v128.andnot(i16x8.add(improved, floors), i16x8.eq(improved, i16x8.splat(0)));
  v128.store(address, i16x8.max_u(v128.load(address), closeness));
}

/** Writes the improved cells back, and gives the best improvement in each column. @inline */
function widenTile(cells: usize, rowBytes: usize, work: usize, floor: i32): v128 {
  const floors = i16x8.splat(<i16>floor);
  let bestInColumns = i8x16.splat(0);
  let address = cells;
  for (let row = work; row < work + TILE_CELLS; row += TILE_SIDE) {
    const improved = improvementsIn(row);
    bestInColumns = i8x16.max_u(bestInColumns, improved);
    widenHalfRow(address, i16x8.extend_low_i8x16_u(improved), floors);
    widenHalfRow(address + 16, i16x8.extend_high_i8x16_u(improved), floors);
    address += rowBytes;
  }
  return bestInColumns;
}

/** The best closeness in a tile that does not exceed a limit; 0 if there is none. @inline */
export function bestClosenessUpTo(cells: usize, rowBytes: usize, limit: i32): i32 {
  // The subtraction wraps round for cells above the limit, which takes them out of the running.
  const limits = i16x8.splat(<i16>limit);
  let leastShortfall = limits;
  for (let address = cells; address < cells + rowBytes * TILE_SIDE; address += rowBytes) {
    const west = i16x8.sub(limits, v128.load(address));
    const east = i16x8.sub(limits, v128.load(address, 16));
    leastShortfall = i16x8.min_u(leastShortfall, i16x8.min_u(west, east));
  }
  return limit - smallestShort(leastShortfall);
}

function wakeIfImproved(search: Search, column: i32, row: i32, floorDistance: i32, improvement: i32): void {
  if (improvement !== 0) wakeTile(search, column, row, floorDistance - improvement);
}

/** Wakes the three tiles beyond the south or north edge. */
function wakeBeyondEdge(search: Search, column: i32, row: i32, floorDistance: i32, edge: v128): void {
  if (!v128.any_true(edge)) return;
  wakeTile(search, column, row, floorDistance - largestByte(edge));
  wakeIfImproved(search, column - 1, row, floorDistance, i8x16.extract_lane_u(edge, 0));
  wakeIfImproved(search, column + 1, row, floorDistance, i8x16.extract_lane_u(edge, 15));
}

/** @inline */
function visitTile(search: Search, column: i32, row: i32, distance: i32, withKnights: bool): void {
  const map = mobilityMap(search.mobility);
  const tile = tileAt(column, row);
  const cells = search.addressOf(column * TILE_PITCH, row * TILE_PITCH);
  const rowBytes = (<usize>load<i32>(GRID_STRIDE)) << 1;
  const work = search.work;
  const floorDistance = distance + WINDOW;
  const floor = CLOSEST - (floorDistance - search.base);

  narrowTile(cells, rowBytes, work, floor);
  if (sweepTile(work, map.planesOf(tile), map.summaryOf(tile).hasNoObstacle, withKnights)) {
    // The grid's border is blocked, so an edge that improved always has a tile beyond it.
    const bestInColumns = widenTile(cells, rowBytes, work, floor);
    wakeIfImproved(search, column - 1, row, floorDistance, i8x16.extract_lane_u(bestInColumns, 0));
    wakeIfImproved(search, column + 1, row, floorDistance, i8x16.extract_lane_u(bestInColumns, 15));
    wakeBeyondEdge(search, column, row - 1, floorDistance, improvementsIn(work));
    wakeBeyondEdge(search, column, row + 1, floorDistance, improvementsIn(work + LAST_ROW));
  }

  // A cell within one move of the window's floor could not pass its distance on.
  const unfinished = bestClosenessUpTo(cells, rowBytes, floor + KNIGHT_COST);
  if (unfinished !== 0) wakeTile(search, column, row, search.base + CLOSEST - unfinished);
}

export function visitFieldTile(search: Search, column: i32, row: i32, distance: i32): void {
  visitTile(search, column, row, distance, false);
}

export function visitRouteTile(search: Search, column: i32, row: i32, distance: i32): void {
  visitTile(search, column, row, distance, true);
}
