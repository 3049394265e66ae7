// Starting, extending and winding back a search.

import { UNREACHED } from "../layout/codes";
import { GRID_STRIDE } from "../layout/memory";
import { isPassable } from "../pathing/grid";
import { firstTileWith, lastTileWith, TILE_CELLS, TILE_PITCH, TILE_SIDE } from "../pathing/tiles";
import { packedX, packedY } from "../util/scalar";
import { CLOSEST, DIAGONAL_COST, resetTileState, Search } from "./search";
import { nextPriority, stateOfPacked, takeNextTile, wakeTile } from "./tile-queue";
import { bestClosenessUpTo, visitFieldTile, visitRouteTile } from "./visit";

/** How far past `base` a tile may be visited, leaving room for the window below it. */
const LONGEST_REACH = CLOSEST - 1024;

function cellsOfTile(search: Search, packedTile: i32): usize {
  return search.addressOf(packedX(packedTile) * TILE_PITCH, packedY(packedTile) * TILE_PITCH);
}

function rowBytes(): usize {
  return (<usize>load<i32>(GRID_STRIDE)) << 1;
}

/** Forgets the cells of a tile whose closeness is `threshold` or less. */
function forgetCells(cells: usize, threshold: i32): void {
  const thresholds = i16x8.splat(<i16>threshold);
  const stride = rowBytes();
  for (let address = cells; address < cells + stride * TILE_SIDE; address += stride) {
    const west = v128.load(address);
    const east = v128.load(address, 16);
    v128.store(address, v128.andnot(west, i16x8.le_u(west, thresholds)));
    v128.store(address, v128.andnot(east, i16x8.le_u(east, thresholds)), 16);
  }
}

function clearSearch(search: Search): void {
  const stride = rowBytes();
  for (let entry = search.touched; entry < search.touchedEnd; entry += 4) {
    const cells = cellsOfTile(search, load<i32>(entry));
    for (let address = cells; address < cells + stride * TILE_SIDE; address += stride) {
      v128.store(address, i16x8.splat(0));
      v128.store(address, i16x8.splat(0), 16);
    }
    resetTileState(stateOfPacked(search, load<i32>(entry)));
  }
  search.touchedEnd = search.touched;
  search.queueEnd = search.queue;
  search.base = 0;
  search.isStale = false;
}

function seedCell(search: Search, x: i32, y: i32): void {
  store<u16>(search.addressOf(x, y), CLOSEST);
  for (let row = firstTileWith(y); row <= lastTileWith(y); row++) {
    for (let column = firstTileWith(x); column <= lastTileWith(x); column++) wakeTile(search, column, row, 0);
  }
}

/** Starts afresh from every passable cell of the rectangle between two packed corners. */
export function startSearch(
  search: Search,
  mobility: i32,
  low: i32,
  high: i32,
  aim: i32,
  isHurried: bool = false,
): void {
  clearSearch(search);
  search.mobility = mobility;
  search.aim = aim;
  search.isHurried = isHurried;
  for (let y = packedY(low); y <= packedY(high); y++) {
    for (let x = packedX(low); x <= packedX(high); x++) {
      if (isPassable(mobility, x, y)) seedCell(search, x, y);
    }
  }
}

/** Makes room in 16 bits: cells up to `newBase`, all final by now, move to the archive. */
function rebase(search: Search, newBase: i32): void {
  for (let entry = search.touched; entry < search.touchedEnd; entry += 4) {
    const cells = cellsOfTile(search, load<i32>(entry));
    // The north and east edges are left to the tiles that share them, so that no cell is shifted twice.
    for (let y: usize = 0; y < <usize>TILE_PITCH; y++) {
      for (let x: usize = 0; x < <usize>TILE_PITCH; x++) {
        const address = cells + y * rowBytes() + (x << 1);
        const distance = search.distanceAt(address);
        if (distance === UNREACHED) continue;
        if (distance <= newBase) store<i32>(search.archiveOf(address), distance);
        store<u16>(address, CLOSEST - max<i32>(distance - newBase, 0));
      }
    }
  }
  search.base = newBase;
}

/**
 * Makes every distance below `horizon` final. Gives the cells of the tiles reached for the first time,
 * a measure of the work that depends on the grid and the goal alone, and not on earlier repairs.
 */
export function spreadField(search: Search, horizon: i32): i32 {
  let cells = 0;
  for (let distance = nextPriority(search); distance < horizon; distance = nextPriority(search)) {
    if (distance - search.base > LONGEST_REACH) rebase(search, distance - 2 * DIAGONAL_COST);
    const packedTile = takeNextTile(search);
    const state = stateOfPacked(search, packedTile);
    if (state.firstVisit === 0) {
      state.firstVisit = distance + 1;
      cells += TILE_CELLS;
    }
    visitFieldTile(search, packedX(packedTile), packedY(packedTile), distance);
  }
  return cells;
}

/**
 * Spreads until nothing could find a shorter way to the search's aim, and gives the cells visited.
 * It stops early at `cellLimit`, or where the distance outruns 16 bits.
 */
export function spreadToAim(search: Search, cellLimit: i32): i32 {
  let cells = 0;
  while (cells < cellLimit && nextPriority(search) < search.distanceOfCell(search.aim)) {
    const packedTile = takeNextTile(search);
    const distance = stateOfPacked(search, packedTile).pendingDistance;
    if (distance > LONGEST_REACH) break;
    visitRouteTile(search, packedX(packedTile), packedY(packedTile), distance);
    cells += TILE_CELLS;
  }
  return cells;
}

/** Forgets every distance from `horizon` up, and queues the tiles at the new frontier. Needs a `base` of 0. */
export function windBack(search: Search, horizon: i32): void {
  const frontier = max<i32>(horizon - DIAGONAL_COST, 0);
  search.queueEnd = search.queue;
  search.isStale = false;
  for (let entry = search.touched; entry < search.touchedEnd; entry += 4) {
    const packedTile = load<i32>(entry);
    const state = stateOfPacked(search, packedTile);
    state.queueEntry = 0;
    if (state.firstVisit > horizon) state.firstVisit = 0;
    const cells = cellsOfTile(search, packedTile);
    forgetCells(cells, CLOSEST - horizon);
    if (bestClosenessUpTo(cells, rowBytes(), CLOSEST - frontier) !== 0) {
      wakeTile(search, packedX(packedTile), packedY(packedTile), frontier);
    }
  }
}
