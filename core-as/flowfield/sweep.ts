// The innermost kernel: relaxes a 16x16 tile of one-byte closeness, a whole row per instruction.
// A pass carries distances up and down the tile, straight and diagonally. Left and right are the same
// pass on the transposed tile, which is cheaper than any scan along a row.

import { COLUMN_MASKS, ROW_MASKS, TILE_CELLS, TILE_SIDE } from "../pathing/tiles";
import { transposeBytes } from "../util/vector";
import { DIAGONAL_COST, KNIGHT_COST, STRAIGHT_COST } from "./search";

// The planes of a search's work space.
export const ROWS = 0;
export const ROWS_BEFORE = TILE_CELLS;
const COLUMNS = 2 * TILE_CELLS;
const SPARE = 3 * TILE_CELLS;

const LAST_ROW: usize = TILE_CELLS - TILE_SIDE;

/** In each lane, the better of the two lanes beside it. */
function besideEach(row: v128): v128 {
  const zero = i8x16.splat(0);
  const fromWest = i8x16.shuffle(zero, row, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
  const fromEast = i8x16.shuffle(row, zero, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  return i8x16.max_u(fromWest, fromEast);
}

function less(row: v128, cost: i32): v128 {
  return i8x16.sub_sat_u(row, i8x16.splat(<i8>cost));
}

// Every move costs at least a straight step, so the relaxers take off only the extra until the end.

/** @inline */
function relaxOpenRow(row: v128, last: v128, beforeLast: v128, withKnights: bool): v128 {
  let slanting = less(last, DIAGONAL_COST - STRAIGHT_COST);
  if (withKnights) slanting = i8x16.max_u(slanting, less(beforeLast, KNIGHT_COST - STRAIGHT_COST));
  return i8x16.max_u(row, less(i8x16.max_u(besideEach(slanting), last), STRAIGHT_COST));
}

/** @inline */
function relaxRow(
  row: v128,
  open: v128,
  last: v128,
  lastOpen: v128,
  beforeLast: v128,
  withKnights: bool,
): v128 {
  // Masking before and after the sideways shift forbids cutting a corner.
  let slanting = less(v128.and(last, open), DIAGONAL_COST - STRAIGHT_COST);
  if (withKnights) {
    slanting = i8x16.max_u(slanting, less(v128.and(beforeLast, lastOpen), KNIGHT_COST - STRAIGHT_COST));
  }
  // With the one step along the row, a pass that changes nothing has checked all eight neighbours.
  const straight = i8x16.max_u(last, besideEach(row));
  const best = i8x16.max_u(v128.and(besideEach(slanting), lastOpen), straight);
  return i8x16.max_u(row, v128.and(less(best, STRAIGHT_COST), open));
}

// Both passes run upwards and downwards at once: each is a chain in which a row waits for the one before,
// and two chains keep the processor busy.

/** @inline */
function passOverOpenTile(rows: usize, withKnights: bool): void {
  let rising = v128.load(rows);
  let falling = v128.load(rows + LAST_ROW);
  let beforeRising = i8x16.splat(0);
  let beforeFalling = i8x16.splat(0);
  for (let up: usize = TILE_SIDE; up <= LAST_ROW; up += TILE_SIDE) {
    const risen = relaxOpenRow(v128.load(rows + up), rising, beforeRising, withKnights);
    v128.store(rows + up, risen);
    const down = LAST_ROW - up;
    const fallen = relaxOpenRow(v128.load(rows + down), falling, beforeFalling, withKnights);
    v128.store(rows + down, fallen);
    beforeRising = rising;
    beforeFalling = falling;
    rising = risen;
    falling = fallen;
  }
}

/** Gives whether any cell improved. @inline */
function passOverTile(rows: usize, masks: usize, withKnights: bool): bool {
  let rising = v128.load(rows);
  let falling = v128.load(rows + LAST_ROW);
  let risingOpen = v128.load(masks);
  let fallingOpen = v128.load(masks + LAST_ROW);
  let beforeRising = i8x16.splat(0);
  let beforeFalling = i8x16.splat(0);
  let changes = i8x16.splat(0);
  for (let up: usize = TILE_SIDE; up <= LAST_ROW; up += TILE_SIDE) {
    const upper = v128.load(rows + up);
    const upperOpen = v128.load(masks + up);
    const risen = relaxRow(upper, upperOpen, rising, risingOpen, beforeRising, withKnights);
    v128.store(rows + up, risen);
    changes = v128.or(changes, v128.xor(risen, upper));
    beforeRising = rising;
    rising = risen;
    risingOpen = upperOpen;

    const down = LAST_ROW - up;
    const lower = v128.load(rows + down);
    const lowerOpen = v128.load(masks + down);
    const fallen = relaxRow(lower, lowerOpen, falling, fallingOpen, beforeFalling, withKnights);
    v128.store(rows + down, fallen);
    changes = v128.or(changes, v128.xor(fallen, lower));
    beforeFalling = falling;
    falling = fallen;
    fallingOpen = lowerOpen;
  }
  return v128.any_true(changes);
}

/** Relaxes the ROWS plane of `work` until nothing improves. Gives whether anything did, or may have. @inline */
export function sweepTile(work: usize, planes: usize, hasNoObstacle: bool, withKnights: bool): bool {
  if (hasNoObstacle) {
    // A shortest path across open ground keeps within one quarter turn, so one of the four sweeps finds it.
    passOverOpenTile(work + ROWS, withKnights);
    transposeBytes(work + ROWS, work + COLUMNS, work + SPARE);
    passOverOpenTile(work + COLUMNS, withKnights);
    transposeBytes(work + COLUMNS, work + ROWS, work + SPARE);
    return true;
  }
  let plane: usize = ROWS;
  let masks: usize = ROW_MASKS;
  let hasChanged = false;
  // A pass that changes nothing leaves both planes current, whichever it ran on.
  while (passOverTile(work + plane, planes + masks, withKnights)) {
    const otherPlane = plane ^ (ROWS ^ COLUMNS);
    transposeBytes(work + plane, work + otherPlane, work + SPARE);
    plane = otherPlane;
    masks ^= ROW_MASKS ^ COLUMN_MASKS;
    hasChanged = true;
  }
  return hasChanged;
}
