// The tiles that a search has yet to visit, nearest first: a binary heap that knows where each tile is.
// An entry is eight bytes: priority in the high word, and the tile's packed column and row in the low.

import { UNREACHED } from "../layout/codes";
import { NO_CELL } from "../pathing/nearest";
import { TILE_PITCH, tileAt } from "../pathing/tiles";
import { pack, packedX, packedY } from "../util/scalar";
import { KNIGHT_COST, Search, STRAIGHT_COST, TileState } from "./search";

const ENTRY_BYTES: usize = 8;
const PRIORITY = 4;

export function stateOfPacked(search: Search, packedTile: i32): TileState {
  return search.stateOf(tileAt(packedX(packedTile), packedY(packedTile)));
}

function place(search: Search, address: usize, entry: u64): void {
  store<u64>(address, entry);
  stateOfPacked(search, <i32>entry).queueEntry = address;
}

function siftUp(search: Search, start: usize, entry: u64): void {
  const root = search.queue;
  let address = start;
  while (address > root) {
    const parent = root + (((address - root - ENTRY_BYTES) >> 4) << 3);
    const above = load<u64>(parent);
    if (above <= entry) break;
    place(search, address, above);
    address = parent;
  }
  place(search, address, entry);
}

/** A distance that no path from the tile to the search's aim can beat. */
function leastDistanceToAim(search: Search, column: i32, row: i32): i32 {
  const pastWest = packedX(search.aim) - column * TILE_PITCH;
  const pastSouth = packedY(search.aim) - row * TILE_PITCH;
  const gapX = max<i32>(max<i32>(-pastWest, pastWest - TILE_PITCH), 0);
  const gapY = max<i32>(max<i32>(-pastSouth, pastSouth - TILE_PITCH), 0);
  const along = max<i32>(gapX, gapY);
  const across = min<i32>(gapX, gapY);
  // Knight's moves mixed with straight steps, or with diagonal ones: whichever the slope calls for.
  return max<i32>(along * STRAIGHT_COST + across * (KNIGHT_COST - 2 * STRAIGHT_COST), along * 4 + across * 3);
}

/** Queues a tile in which a cell has just come within `distance` of the goal. */
export function wakeTile(search: Search, column: i32, row: i32, distance: i32): void {
  const state = search.stateOf(tileAt(column, row));
  let address = state.queueEntry;
  if (address === 0) {
    address = search.queueEnd;
    search.queueEnd += ENTRY_BYTES;
  } else if (state.pendingDistance <= distance) {
    return;
  }
  if (!state.isTouched) {
    state.isTouched = true;
    store<i32>(search.touchedEnd, pack(column, row));
    search.touchedEnd += 4;
  }
  state.pendingDistance = distance;
  const toGo = search.aim === NO_CELL ? 0 : leastDistanceToAim(search, column, row);
  const priority = distance + toGo + (search.isHurried ? toGo >> 2 : 0);
  siftUp(search, address, ((<u64>priority) << 32) | <u64>pack(column, row));
}

export function nextPriority(search: Search): i32 {
  return search.queueEnd === search.queue ? UNREACHED : load<i32>(search.queue, PRIORITY);
}

/** Takes the first tile off the queue and gives its packed column and row. */
export function takeNextTile(search: Search): i32 {
  const root = search.queue;
  const packedTile = load<i32>(root);
  const end = search.queueEnd - ENTRY_BYTES;
  const last = load<u64>(end);
  search.queueEnd = end;
  // The gap sinks to a leaf without comparing against `last`, which nearly always belongs down there.
  let gap = root;
  for (let child = root + ENTRY_BYTES; child < end; child = gap + (gap - root) + ENTRY_BYTES) {
    child +=
      <usize>(load<u64>(child, 8) < load<u64>(child)) * <usize>(child + ENTRY_BYTES < end) * ENTRY_BYTES;
    place(search, gap, load<u64>(child));
    gap = child;
  }
  if (end !== root) siftUp(search, gap, last);
  stateOfPacked(search, packedTile).queueEntry = 0;
  return packedTile;
}
