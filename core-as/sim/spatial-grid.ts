// The living units, counting-sorted by cell into the BODY columns at the start of each step.
// A run of cells in a row is then one run of bodies, ready for vector loads.
//
// Rows wrap round after a power of two that grows with the crowd, so a few units on a vast map do not pay
// for clearing it all. Units that share a row by wrapping are far apart, and fail the distance test.
import { BODY_FLAGS, FLAG_ALIVE } from "../layout/codes";
import {
  BODY_OF_UNIT,
  BODY_OWNER_BIT,
  BODY_RADIUS,
  BODY_RECORD_BYTES,
  BODY_RECORDS,
  BODY_SEEN_BY,
  BODY_STATE,
  BODY_TRAITS,
  BODY_X,
  BODY_Y,
  FACING_X,
  FACING_Y,
  FLAGS,
  GRID_BUCKET,
  IS_LOOSE,
  RADIUS,
  RECORD_UNIT,
  SEEN_BY,
  TRAITS,
  X,
  Y,
} from "../layout/columns";
import { CELL_SIZE, UNIT_CAPACITY } from "../layout/limits";
import {
  GRID_ORIGIN_X,
  GRID_ORIGIN_Y,
  LIVING_COUNT,
  LOOSE_CAPACITY,
  LOOSE_UNITS,
  MAP_HEIGHT,
  MAP_WIDTH,
  SPATIAL_BLOCKS,
  SPATIAL_CELLS,
  SPATIAL_HEADER,
} from "../layout/memory";
import { clamp } from "../util/scalar";
import { hasFlag, ownerOf, Unit, unitsEnd } from "./unit";

export const BUCKET_SIZE: f32 = 64;
const BUCKETS_PER_UNIT = 8;
const FEWEST_ROWS = 16;

// Coarser blocks say whose units are about, and how large, before any body is looked at.
const BLOCK_SHIFT = 2;
export const BUCKETS_PER_BLOCK = 1 << BLOCK_SHIFT;
export const BLOCK_BYTES = 8;
const BLOCK_LARGEST_RADIUS = 4;
/** Bodies up to this size are looked for everywhere; larger ones mark the blocks round them. */
const ORDINARY_RADIUS: f32 = 32;
const BLOCKS_A_GIANT_REACHES = 2;

@unmanaged
export class SpatialGrid {
  columns: i32;
  rows: i32;
  rowMask: i32;
  blockColumns: i32;
  blockRows: i32;
  largestOrdinaryRadius: f32;
  /** Of any unit, buildings too, which have no body to bump into. */
  largestRadius: f32;
  hasGiants: bool;
  /** Above LOOSE_CAPACITY, the grid must be rebuilt before it is asked anything. */
  looseCount: i32;

  columnAt(x: f32): i32 {
    return clamp<i32>(<i32>((x - load<f32>(GRID_ORIGIN_X)) / BUCKET_SIZE), 0, this.columns - 1);
  }

  rowAt(y: f32): i32 {
    return clamp<i32>(<i32>((y - load<f32>(GRID_ORIGIN_Y)) / BUCKET_SIZE), 0, this.rows - 1);
  }

  /** The last row to scan for a range, so that no wrapped row is scanned twice. */
  lastRowAt(y: f32, firstRow: i32): i32 {
    return min<i32>(this.rowAt(y), firstRow + this.rowMask);
  }

  bucketAt(column: i32, row: i32): usize {
    return SPATIAL_CELLS + ((<usize>((row & this.rowMask) * this.columns + column)) << 2);
  }

  /** The offset of a cell's first body. A run ends where the cell after it starts. */
  firstBody(column: i32, row: i32): usize {
    return load<usize>(this.bucketAt(column, row));
  }

  blockColumnAt(x: f32): i32 {
    return this.columnAt(x) >> BLOCK_SHIFT;
  }

  blockRowAt(y: f32): i32 {
    return this.rowAt(y) >> BLOCK_SHIFT;
  }

  /** Its first word has a bit for each player with a unit in the block. */
  blockAt(column: i32, row: i32): usize {
    return SPATIAL_BLOCKS + <usize>(row * this.blockColumns + column) * BLOCK_BYTES;
  }

  /** No body that could touch one at this position is larger. */
  largestRadiusNear(x: f32, y: f32): f32 {
    if (!this.hasGiants) return this.largestOrdinaryRadius;
    const block = this.blockAt(this.blockColumnAt(x), this.blockRowAt(y));
    return max<f32>(load<f32>(block, BLOCK_LARGEST_RADIUS), this.largestOrdinaryRadius);
  }
}

export function recordOfBody(body: usize): usize {
  return BODY_RECORDS + body * (BODY_RECORD_BYTES / 4);
}

export function unitOfBody(body: usize): Unit {
  return load<usize>(recordOfBody(body), RECORD_UNIT);
}

export function spatialGrid(): SpatialGrid {
  return changetype<SpatialGrid>(SPATIAL_HEADER);
}

export function setUpSpatialGrid(): void {
  const grid = spatialGrid();
  const cellsPerBucket = <i32>BUCKET_SIZE / CELL_SIZE;
  grid.columns = load<i32>(MAP_WIDTH) / cellsPerBucket + 2;
  grid.rows = load<i32>(MAP_HEIGHT) / cellsPerBucket + 2;
  grid.blockColumns = (grid.columns >> BLOCK_SHIFT) + 1;
  grid.blockRows = (grid.rows >> BLOCK_SHIFT) + 1;
  buildSpatialGrid();
}

function markGiant(grid: SpatialGrid, column: i32, row: i32, radius: f32): void {
  grid.hasGiants = true;
  const east = min<i32>(column + BLOCKS_A_GIANT_REACHES, grid.blockColumns - 1);
  const north = min<i32>(row + BLOCKS_A_GIANT_REACHES, grid.blockRows - 1);
  for (let y = max<i32>(row - BLOCKS_A_GIANT_REACHES, 0); y <= north; y++) {
    for (let x = max<i32>(column - BLOCKS_A_GIANT_REACHES, 0); x <= east; x++) {
      const largest = grid.blockAt(x, y) + BLOCK_LARGEST_RADIUS;
      store<f32>(largest, max<f32>(load<f32>(largest), radius));
    }
  }
}

function countBodies(grid: SpatialGrid): void {
  const originX = load<f32>(GRID_ORIGIN_X);
  const originY = load<f32>(GRID_ORIGIN_Y);
  const end = unitsEnd();
  let largest: f32 = 0;
  for (let unit: Unit = 0; unit < end; unit += 4) {
    if (!hasFlag(unit, FLAG_ALIVE)) continue;
    const column = <i32>((load<f32>(unit, X) - originX) / BUCKET_SIZE);
    const row = <i32>((load<f32>(unit, Y) - originY) / BUCKET_SIZE);
    const bucket = grid.bucketAt(column, row);
    store<usize>(unit, bucket, GRID_BUCKET);
    store<i32>(bucket, load<i32>(bucket) + 4);
    const block = grid.blockAt(column >> BLOCK_SHIFT, row >> BLOCK_SHIFT);
    store<i32>(block, load<i32>(block) | (1 << ownerOf(unit)));
    const radius = load<f32>(unit, RADIUS);
    if (radius <= ORDINARY_RADIUS) {
      if (radius > largest) largest = radius;
      continue;
    }
    grid.largestRadius = max<f32>(grid.largestRadius, radius);
    if (hasFlag(unit, BODY_FLAGS)) markGiant(grid, column >> BLOCK_SHIFT, row >> BLOCK_SHIFT, radius);
  }
  grid.largestOrdinaryRadius = largest;
  grid.largestRadius = max<f32>(grid.largestRadius, largest);
}

/** Turns each count into the offset where its cell ends: a prefix sum, four cells at a time. */
function sumBuckets(end: usize): void {
  const zero = i32x4.splat(0);
  let carried = zero;
  for (let bucket: usize = SPATIAL_CELLS; bucket < end; bucket += 16) {
    const counts = v128.load(bucket);
    const pairs = i32x4.add(counts, v128.shuffle<i32>(zero, counts, 3, 4, 5, 6));
    const sums = i32x4.add(pairs, v128.shuffle<i32>(zero, pairs, 2, 3, 4, 5));
    v128.store(bucket, i32x4.add(sums, carried));
    carried = i32x4.add(carried, v128.shuffle<i32>(sums, sums, 3, 3, 3, 3));
  }
}

/** Fills each cell from its end, which leaves its counter at its start. */
function placeBodies(): void {
  for (let after = unitsEnd(); after > 0; after -= 4) {
    const unit: Unit = after - 4;
    const flags = load<i32>(unit, FLAGS);
    if ((flags & FLAG_ALIVE) === 0) continue;
    const bucket = load<usize>(unit, GRID_BUCKET);
    const body = load<usize>(bucket) - 4;
    store<usize>(bucket, body);
    const x = load<f32>(unit, X);
    const y = load<f32>(unit, Y);
    const radius = load<f32>(unit, RADIUS);
    const ownerBit = 1 << ownerOf(unit);
    store<f32>(body, x, BODY_X);
    store<f32>(body, y, BODY_Y);
    store<f32>(body, radius, BODY_RADIUS);
    store<i32>(body, ownerBit, BODY_OWNER_BIT);
    store<i32>(body, flags, BODY_STATE);
    store<i32>(body, load<i32>(unit, TRAITS), BODY_TRAITS);
    store<i32>(body, load<i32>(unit, SEEN_BY), BODY_SEEN_BY);
    const record = recordOfBody(body);
    v128.store(record, f32x4(x, y, radius, reinterpret<f32>(flags)));
    v128.store(record, i32x4(load<i32>(unit, FACING_X), load<i32>(unit, FACING_Y), ownerBit, <i32>unit), 16);
    store<usize>(unit, body, BODY_OF_UNIT);
  }
}

function forgetLooseUnits(grid: SpatialGrid): void {
  if (grid.looseCount > LOOSE_CAPACITY) memory.fill(IS_LOOSE, 0, UNIT_CAPACITY * 4);
  else
    for (let index = 0; index < grid.looseCount; index++)
      store<i32>(load<usize>(index << 2, LOOSE_UNITS), 0, IS_LOOSE);
  grid.looseCount = 0;
}

export function buildSpatialGrid(): void {
  const grid = spatialGrid();
  const wantedRows = min<i32>((load<i32>(LIVING_COUNT) * BUCKETS_PER_UNIT) / grid.columns, grid.rows);
  let rows = FEWEST_ROWS;
  while (rows < wantedRows) rows <<= 1;
  grid.rowMask = rows - 1;
  grid.hasGiants = false;
  grid.largestRadius = 0;
  forgetLooseUnits(grid);

  // One vector more than the cells, so that the last cell has a successor.
  const bucketBytes = (<usize>(min<i32>(rows, grid.rows) * grid.columns + 4)) << 2;
  memory.fill(SPATIAL_CELLS, 0, bucketBytes);
  memory.fill(SPATIAL_BLOCKS, 0, <usize>(grid.blockColumns * grid.blockRows) * BLOCK_BYTES);
  countBodies(grid);
  sumBuckets(SPATIAL_CELLS + bucketBytes);
  placeBodies();
}

/** Notes that a unit is no longer where the grid has it, so that the very next query still finds it. */
export function markLoose(unit: Unit): void {
  const grid = spatialGrid();
  if (load<i32>(unit, IS_LOOSE) !== 0) return;
  store<i32>(unit, 1, IS_LOOSE);
  if (grid.looseCount < LOOSE_CAPACITY) store<usize>(grid.looseCount << 2, unit, LOOSE_UNITS);
  grid.looseCount++;
}
