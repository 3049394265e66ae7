// A search spreads distances outwards from a goal, a tile at a time. A shared field is a search that is
// kept; a route is read from one that is thrown away.
//
// A cell holds its "closeness" in 16 bits: 65,535 less its distance, and 0 where nothing has reached. That
// way round, a step is a saturating subtraction and walls and shifted-in lanes are plain zeros.
import { UNREACHED } from "../layout/codes";
import { FIELD_COUNT, GRID_CELL_COUNT, SEARCH_BYTES, SEARCHES } from "../layout/memory";
import { cellIndex } from "../pathing/grid";
import { TILE_CELLS, tileCount } from "../pathing/tiles";
import { alignToCacheLine, packedX, packedY } from "../util/scalar";

export const STRAIGHT_COST = 5;
export const DIAGONAL_COST = 7;
/** Two cells along and one across. Routes use it to judge slanted lines within 2%. */
export const KNIGHT_COST = 11;
export const CLOSEST = 0xffff;

/** Cells of one route that are remembered while it is pulled tight. */
export const TRAIL_CAPACITY = 4096;
const WORK_PLANE_COUNT = 4;

/** What a search knows of one tile. All zeros until the search touches it. */
@unmanaged
export class TileState {
  /** The least distance that has come in since the last visit. Meaningful while queued. */
  pendingDistance: i32;
  /** Address of its entry in the queue, or 0. */
  queueEntry: usize;
  /** One more than the distance at its first visit, or 0. */
  firstVisit: i32;
  isTouched: bool;
}
const TILE_STATE_BYTES = 16;

@unmanaged
export class Search {
  mobility: i32;
  /** For a route: the packed cell that it should reach first. NO_CELL for a field. */
  aim: i32;
  /** For a route: heads for its aim greedily, which costs a fraction and may miss the shortest way. */
  isHurried: bool;
  /** The distance that closeness counts from. It rises when a maze outruns 16 bits. */
  base: i32;
  /** The grid has changed under some of its distances, which must be wound back before it spreads. */
  isStale: bool;
  queueEnd: usize;
  touchedEnd: usize;

  work: usize;
  tileStates: usize;
  queue: usize;
  /** Packed columns and rows of the tiles that must be cleared before reuse. */
  touched: usize;
  trail: usize;
  closeness: usize;
  /** Full distances of the cells that `base` has passed. Its pages stay untouched on ordinary maps. */
  archive: usize;

  stateOf(tile: i32): TileState {
    return changetype<TileState>(this.tileStates + <usize>tile * TILE_STATE_BYTES);
  }

  addressOf(x: i32, y: i32): usize {
    return this.closeness + (cellIndex(x, y) << 1);
  }

  archiveOf(address: usize): usize {
    return this.archive + ((address - this.closeness) << 1);
  }

  distanceAt(address: usize): i32 {
    const closeness = <i32>load<u16>(address);
    if (closeness === 0) return UNREACHED;
    if (closeness === CLOSEST && this.base !== 0) return load<i32>(this.archiveOf(address));
    return this.base + CLOSEST - closeness;
  }

  distanceOfCell(cell: i32): i32 {
    return this.distanceAt(this.addressOf(packedX(cell), packedY(cell)));
  }
}

export function searchAt(index: i32): Search {
  return changetype<Search>(load<usize>(SEARCHES) + <usize>index * load<usize>(SEARCH_BYTES));
}

/** Lays a search out at an address, and gives the address after it. With `place` false it only measures. */
export function layOutSearch(address: usize, place: bool): usize {
  const tiles = <usize>tileCount();
  const cells = <usize>load<i32>(GRID_CELL_COUNT);
  const work = address + alignToCacheLine(offsetof<Search>());
  const tileStates = work + WORK_PLANE_COUNT * TILE_CELLS;
  const queue = tileStates + tiles * TILE_STATE_BYTES;
  const touched = queue + (tiles + 1) * 8;
  const trail = touched + tiles * 4;
  const closeness = alignToCacheLine(trail + TRAIL_CAPACITY * 4);
  const archive = closeness + cells * 2;
  if (place) {
    const search = changetype<Search>(address);
    search.work = work;
    search.tileStates = tileStates;
    search.queue = queue;
    search.queueEnd = queue;
    search.touched = touched;
    search.touchedEnd = touched;
    search.trail = trail;
    search.closeness = closeness;
    search.archive = archive;
  }
  return alignToCacheLine(archive + cells * 4);
}

export function resetTileState(state: TileState): void {
  v128.store(changetype<usize>(state), i32x4.splat(0));
}

export function searchOfThread(thread: i32): Search {
  return searchAt(load<i32>(FIELD_COUNT) + thread);
}
