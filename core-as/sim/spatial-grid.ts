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
  BODY_UNIT,
  BODY_X,
  BODY_Y,
  FACING_X,
  FACING_Y,
  FLAGS,
  GRID_BUCKET,
  IS_LOOSE,
  RADIUS,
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
import { floorToIntegers, highHalves, lacksBits, lowHalves, zipHighWords, zipLowWords } from "../util/vector";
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
  return load<usize>(body, BODY_UNIT);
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

function noteLargeBody(grid: SpatialGrid, unit: Unit): void {
  const radius = load<f32>(unit, RADIUS);
  grid.largestRadius = max<f32>(grid.largestRadius, radius);
  if (hasFlag(unit, BODY_FLAGS))
    markGiant(grid, grid.blockColumnAt(load<f32>(unit, X)), grid.blockRowAt(load<f32>(unit, Y)), radius);
}

/** `columnAt` or `rowAt` for four positions. @inline */
export function bucketsAt(positions: v128, origin: usize, count: i32): v128 {
  const scaled = f32x4.mul(f32x4.sub(positions, v128.load_splat<f32>(origin)), f32x4.splat(1 / BUCKET_SIZE));
  return i32x4.min_s(floorToIntegers(f32x4.pmax(scaled, f32x4.splat(0))), i32x4.splat(count - 1));
}

/** @inline */
function countBody(unit: Unit, bucket: usize, block: usize): void {
  if (!hasFlag(unit, FLAG_ALIVE)) return;
  store<i32>(bucket, load<i32>(bucket, SPATIAL_CELLS) + 4, SPATIAL_CELLS);
  store<i32>(block, load<i32>(block, SPATIAL_BLOCKS) | (1 << ownerOf(unit)), SPATIAL_BLOCKS);
}

function countBodies(grid: SpatialGrid): void {
  const end = unitsEnd();
  const rowMask = i32x4.splat(grid.rowMask);
  const across = i32x4.splat(grid.columns);
  const blocksAcross = i32x4.splat(grid.blockColumns);
  let largest = f32x4.splat(0);
  for (let units: Unit = 0; units < end; units += 16) {
    const columns = bucketsAt(v128.load(units, X), GRID_ORIGIN_X, grid.columns);
    const rows = bucketsAt(v128.load(units, Y), GRID_ORIGIN_Y, grid.rows);
    const buckets = i32x4.shl(i32x4.add(i32x4.mul(v128.and(rows, rowMask), across), columns), 2);
    const blockRows = i32x4.mul(i32x4.shr_u(rows, BLOCK_SHIFT), blocksAcross);
    const blocks = i32x4.mul(
      i32x4.add(blockRows, i32x4.shr_u(columns, BLOCK_SHIFT)),
      i32x4.splat(BLOCK_BYTES),
    );
    v128.store(units, buckets, GRID_BUCKET);
    countBody(units, i32x4.extract_lane(buckets, 0), i32x4.extract_lane(blocks, 0));
    countBody(units + 4, i32x4.extract_lane(buckets, 1), i32x4.extract_lane(blocks, 1));
    countBody(units + 8, i32x4.extract_lane(buckets, 2), i32x4.extract_lane(blocks, 2));
    countBody(units + 12, i32x4.extract_lane(buckets, 3), i32x4.extract_lane(blocks, 3));

    const isDead = lacksBits(v128.load(units, FLAGS), i32x4.splat(FLAG_ALIVE));
    const radii = v128.andnot(v128.load(units, RADIUS), isDead);
    const isLarge = f32x4.gt(radii, f32x4.splat(ORDINARY_RADIUS));
    largest = f32x4.pmax(largest, v128.andnot(radii, isLarge));
    for (let lanes = i32x4.bitmask(isLarge); lanes !== 0; lanes &= lanes - 1)
      noteLargeBody(grid, units + ((<usize>ctz<i32>(lanes)) << 2));
  }
  const pairs = f32x4.pmax(largest, v128.shuffle<f32>(largest, largest, 2, 3, 0, 1));
  grid.largestOrdinaryRadius = max<f32>(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1));
  grid.largestRadius = max<f32>(grid.largestRadius, grid.largestOrdinaryRadius);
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

/** Fills each cell from its end, which leaves its counter at its start. @inline */
function placeBody(unit: Unit, front: v128, back: v128): void {
  if (!hasFlag(unit, FLAG_ALIVE)) return;
  const bucket = load<usize>(unit, GRID_BUCKET);
  const body = load<usize>(bucket, SPATIAL_CELLS) - 4;
  store<usize>(bucket, body, SPATIAL_CELLS);
  store<usize>(unit, body, BODY_OF_UNIT);
  store<i32>(body, load<i32>(unit, TRAITS), BODY_TRAITS);
  store<i32>(body, load<i32>(unit, SEEN_BY), BODY_SEEN_BY);
  v128.store(recordOfBody(body), front);
  v128.store(recordOfBody(body), back, 16);
}

/** Four units' columns are transposed into their four records. */
function placeBodies(): void {
  for (let after = (unitsEnd() + 15) & ~15; after > 0; after -= 16) {
    const units: Unit = after - 16;
    const ownerBits = i32x4(
      1 << ownerOf(units),
      1 << ownerOf(units + 4),
      1 << ownerOf(units + 8),
      1 << ownerOf(units + 12),
    );
    const slots = i32x4.add(i32x4.splat(<i32>units), i32x4(0, 4, 8, 12));
    let places = zipHighWords(v128.load(units, X), v128.load(units, Y));
    let kinds = zipHighWords(v128.load(units, RADIUS), v128.load(units, FLAGS));
    let facings = zipHighWords(v128.load(units, FACING_X), v128.load(units, FACING_Y));
    let names = zipHighWords(ownerBits, slots);
    placeBody(units + 12, highHalves(places, kinds), highHalves(facings, names));
    placeBody(units + 8, lowHalves(places, kinds), lowHalves(facings, names));
    places = zipLowWords(v128.load(units, X), v128.load(units, Y));
    kinds = zipLowWords(v128.load(units, RADIUS), v128.load(units, FLAGS));
    facings = zipLowWords(v128.load(units, FACING_X), v128.load(units, FACING_Y));
    names = zipLowWords(ownerBits, slots);
    placeBody(units + 4, highHalves(places, kinds), highHalves(facings, names));
    placeBody(units, lowHalves(places, kinds), lowHalves(facings, names));
  }
}

/** Transposes the sorted records back into columns. In order, that costs less than scattering to each column. */
function fillBodyColumns(end: usize): void {
  for (let bodies: usize = 0; bodies < end; bodies += 16) {
    const first = recordOfBody(bodies);
    const second = first + BODY_RECORD_BYTES;
    const third = second + BODY_RECORD_BYTES;
    const fourth = third + BODY_RECORD_BYTES;
    const frontPlaces = zipLowWords(v128.load(first), v128.load(second));
    const backPlaces = zipLowWords(v128.load(third), v128.load(fourth));
    const frontKinds = zipHighWords(v128.load(first), v128.load(second));
    const backKinds = zipHighWords(v128.load(third), v128.load(fourth));
    const frontNames = zipHighWords(v128.load(first, 16), v128.load(second, 16));
    const backNames = zipHighWords(v128.load(third, 16), v128.load(fourth, 16));
    v128.store(bodies, lowHalves(frontPlaces, backPlaces), BODY_X);
    v128.store(bodies, highHalves(frontPlaces, backPlaces), BODY_Y);
    v128.store(bodies, lowHalves(frontKinds, backKinds), BODY_RADIUS);
    v128.store(bodies, highHalves(frontKinds, backKinds), BODY_STATE);
    v128.store(bodies, lowHalves(frontNames, backNames), BODY_OWNER_BIT);
    v128.store(bodies, highHalves(frontNames, backNames), BODY_UNIT);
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
  fillBodyColumns(load<usize>(SPATIAL_CELLS + bucketBytes - 4));
}

/** Notes that a unit is no longer where the grid has it, so that the very next query still finds it. */
export function markLoose(unit: Unit): void {
  const grid = spatialGrid();
  if (load<i32>(unit, IS_LOOSE) !== 0) return;
  store<i32>(unit, 1, IS_LOOSE);
  if (grid.looseCount < LOOSE_CAPACITY) store<usize>(grid.looseCount << 2, unit, LOOSE_UNITS);
  grid.looseCount++;
}
