// A stamp adds one to a player's counter in each cell that it covers. Units with the same stamp share it, so a
// step inside a crowd changes a count of holders and nothing else.
import { DETECTS_BURROWED, DETECTS_INVISIBLE } from "../../layout/codes";
import { STAMPS } from "../../layout/memory";
import { SHAPE_BYTES, SIGHT_REACH, SIGHT_STEP, STAMP_BYTES } from "../../layout/vision";
import { clamp } from "../../util/scalar";
import {
  Cell,
  FogGrid,
  fogGrid,
  noteFogChanged,
  refreshCell,
  SENSE_BURROWED,
  SENSE_COUNT,
  SENSE_INVISIBLE,
  SENSE_SIGHT,
} from "./fog-grid";
import {
  discOf,
  FORMER_SHAPE,
  forgetLineOfSight,
  lineOfSightFrom,
  MOST_STEPS,
  OPEN_SHAPE,
  rowOf,
  Shape,
  STEPS_PER_CELL,
  subtractShapes,
} from "./shapes";

// A key is a cell and a pattern: radius in SIGHT_STEPs, whether it passes over everything, and the DETECTS_ kinds
// that it counts in place of sight. 0 is no stamp.
const KEY_CELL_MASK = (1 << 20) - 1;
const KEY_STEPS_SHIFT = 20;
const KEY_STEPS_MASK = 0x3f;
const KEY_IS_UNBLOCKED = 1 << 26;
const KEY_DETECTS_SHIFT = 27;

const NO_STAMP: usize = 0;

@unmanaged
class Stamp {
  key: i32;
  /** The players whose counters it adds to. */
  audience: i32;
  holders: i32;
  /** In its cell's list, or among the free. */
  next: usize;
}

const NEXT_OFFSET = offsetof<Stamp>("next");

/** A key without its cell. */
export function patternOf(radius: f32, isUnblocked: bool, detects: i32): i32 {
  if (!(radius > 0)) return 0;
  const steps = <i32>clamp<f32>(nearest<f32>(radius / <f32>SIGHT_STEP), 1, <f32>MOST_STEPS);
  return (steps << KEY_STEPS_SHIFT) | (isUnblocked ? KEY_IS_UNBLOCKED : 0) | (detects << KEY_DETECTS_SHIFT);
}

function stepsOf(key: i32): i32 {
  return (key >> KEY_STEPS_SHIFT) & KEY_STEPS_MASK;
}

/** These two are for the values of a save. */
export function isPattern(pattern: i32): bool {
  return (pattern & KEY_CELL_MASK) === 0 && stepsOf(pattern) <= MOST_STEPS;
}

export function isKey(key: i32): bool {
  const grid = fogGrid();
  const cell = <usize>(key & KEY_CELL_MASK);
  const isOnMap = cell >= grid.cellOf(0, 0) && cell <= grid.cellOf(grid.columns - 1, grid.rows - 1);
  return key === 0 || (isOnMap && stepsOf(key) <= MOST_STEPS);
}

/** The counters in the cells from `first` on that `lanes` names have just left zero, or reached it. */
function toggleSensed(grid: FogGrid, sense: i32, player: i32, first: Cell, lanes: i32): void {
  for (let left = lanes; left !== 0; left &= left - 1) {
    const cell = first + <usize>ctz<i32>(left);
    const word = grid.sensedWord(sense, cell);
    store<i32>(word, load<i32>(word) ^ (1 << player));
    if (sense === SENSE_SIGHT) refreshCell(grid, cell);
  }
  noteFogChanged();
}

/** `change` is 1 or -1. */
function countCells(grid: FogGrid, key: i32, shape: Shape, sense: i32, player: i32, change: i32): void {
  const disc = discOf(stepsOf(key));
  const reach = stepsOf(key) / STEPS_PER_CELL;
  const counters = grid.countersOf(sense, player);
  const stride = grid.stride;
  const laneBits = i16x8(1, 2, 4, 8, 16, 32, 64, 128);
  const changes = i16x8.splat(<i16>change);
  const crossing = i16x8.splat(change > 0 ? 1 : 0);
  let rowStart: Cell = <usize>(key & KEY_CELL_MASK) - <usize>reach * stride - SIGHT_REACH;
  for (let north = -reach; north <= reach; north++) {
    let bits = load<u32>(rowOf(shape, north)) & load<u32>(rowOf(disc, north));
    const skipped = ctz<u32>(bits);
    let cell = rowStart + <usize>skipped;
    rowStart += stride;
    for (bits >>= skipped; bits !== 0; bits >>= 8) {
      // Spreads the next eight bits over eight counters.
      const isCovered = i16x8.eq(v128.and(i16x8.splat(<i16>bits), laneBits), laneBits);
      const counts = i16x8.add(v128.load(counters + (cell << 1)), v128.and(isCovered, changes));
      v128.store(counters + (cell << 1), counts);
      const hasCrossed = v128.and(i16x8.eq(counts, crossing), isCovered);
      if (v128.any_true(hasCrossed)) toggleSensed(grid, sense, player, cell, i16x8.bitmask(hasCrossed));
      cell += 8;
    }
  }
}

function countForAudience(grid: FogGrid, stamp: Stamp, shape: Shape, change: i32): void {
  const key = stamp.key;
  const detects = key >> KEY_DETECTS_SHIFT;
  grid.countedPlayers |= stamp.audience;
  for (let left = stamp.audience; left !== 0; left &= left - 1) {
    const player = ctz<i32>(left);
    if (detects === 0) countCells(grid, key, shape, SENSE_SIGHT, player, change);
    if (detects & DETECTS_INVISIBLE) countCells(grid, key, shape, SENSE_INVISIBLE, player, change);
    if (detects & DETECTS_BURROWED) countCells(grid, key, shape, SENSE_BURROWED, player, change);
  }
}

/** Gives the cost in cells, which must not depend on what happens to be cached. */
function press(grid: FogGrid, stamp: Stamp, change: i32): i32 {
  const key = stamp.key;
  const shape = key & KEY_IS_UNBLOCKED ? OPEN_SHAPE : lineOfSightFrom(grid, <usize>(key & KEY_CELL_MASK));
  countForAudience(grid, stamp, shape, change);
  const side = 2 * (stepsOf(key) / STEPS_PER_CELL) + 1;
  return side * side * popcnt<i32>(stamp.audience);
}

/** The address of the word that points to the stamp, or of the one that ends the list. */
function linkTo(grid: FogGrid, key: i32, audience: i32): usize {
  let link = grid.stampLists + ((<usize>(key & KEY_CELL_MASK)) << 2);
  while (load<usize>(link) !== NO_STAMP) {
    const stamp = changetype<Stamp>(load<usize>(link));
    if (stamp.key === key && stamp.audience === audience) break;
    link = load<usize>(link) + NEXT_OFFSET;
  }
  return link;
}

function takeFreeStamp(grid: FogGrid): usize {
  const address = grid.firstFreeStamp;
  if (address === NO_STAMP) return STAMPS + grid.stampsEverUsed++ * STAMP_BYTES;
  grid.firstFreeStamp = changetype<Stamp>(address).next;
  return address;
}

/** This and the next two give their cost in cells. */
export function holdStamp(key: i32, audience: i32): i32 {
  if (key === 0) return 0;
  const grid = fogGrid();
  const link = linkTo(grid, key, audience);
  if (load<usize>(link) !== NO_STAMP) {
    changetype<Stamp>(load<usize>(link)).holders++;
    return 0;
  }
  store<usize>(link, takeFreeStamp(grid));
  const stamp = changetype<Stamp>(load<usize>(link));
  stamp.key = key;
  stamp.audience = audience;
  stamp.holders = 1;
  stamp.next = NO_STAMP;
  return press(grid, stamp, 1);
}

function releaseStamp(key: i32, audience: i32): i32 {
  if (key === 0) return 0;
  const grid = fogGrid();
  const link = linkTo(grid, key, audience);
  const stamp = changetype<Stamp>(load<usize>(link));
  if (--stamp.holders > 0) return 0;
  store<usize>(link, stamp.next);
  stamp.next = grid.firstFreeStamp;
  grid.firstFreeStamp = changetype<usize>(stamp);
  return press(grid, stamp, -1);
}

/** `held` is the address of a key. The new stamp goes down first, so that the cells under both never go dark. */
export function exchangeStamp(held: usize, heldAudience: i32, key: i32, audience: i32): i32 {
  const former = load<i32>(held);
  if (former === key && heldAudience === audience) return 0;
  store<i32>(held, key);
  const cost = holdStamp(key, audience);
  return cost + releaseStamp(former, heldAudience);
}

function countGroundStamps(grid: FogGrid, first: usize, shape: Shape, change: i32): void {
  for (let address = first; address !== NO_STAMP; address = changetype<Stamp>(address).next) {
    const stamp = changetype<Stamp>(address);
    if ((stamp.key & KEY_IS_UNBLOCKED) === 0) countForAudience(grid, stamp, shape, change);
  }
}

/** A cell with a stamp on the ground always has its line of sight cached, so the former one is still at hand. */
function lookAgainFrom(grid: FogGrid, cell: Cell): void {
  const first = load<usize>(grid.stampLists + (cell << 2));
  if (first !== NO_STAMP) memory.copy(FORMER_SHAPE, lineOfSightFrom(grid, cell), SHAPE_BYTES);
  forgetLineOfSight(grid, cell);
  if (first === NO_STAMP) return;
  const shape = lineOfSightFrom(grid, cell);
  countGroundStamps(grid, first, subtractShapes(shape, FORMER_SHAPE), 1);
  countGroundStamps(grid, first, subtractShapes(FORMER_SHAPE, shape), -1);
}

/** Only before any unit is made. */
export function setCliffLevel(column: i32, row: i32, level: i32): void {
  store<u8>(fogGrid().levels + fogGrid().cellOf(column, row), level);
}

/** One more, or one fewer, of the things that stand in a cell and block sight. */
export function addOccluder(column: i32, row: i32, change: i32): void {
  const grid = fogGrid();
  if (column < 0 || column >= grid.columns || row < 0 || row >= grid.rows) return;
  const count = grid.occluders + grid.cellOf(column, row);
  store<u8>(count, load<u8>(count) + change);
  if (grid.stampsEverUsed === 0) return;
  for (let north = -SIGHT_REACH; north <= SIGHT_REACH; north++) {
    for (let east = -SIGHT_REACH; east <= SIGHT_REACH; east++)
      lookAgainFrom(grid, grid.cellOf(column + east, row + north));
  }
}

/** Forgets every stamp, and all that was worked out from them. */
export function clearStamps(): void {
  const grid = fogGrid();
  memory.fill(grid.visible, 0, grid.shapes - grid.visible);
  for (let left = grid.countedPlayers; left !== 0; left &= left - 1)
    memory.fill(grid.countersOf(0, ctz<i32>(left)), 0, (grid.cellCount * SENSE_COUNT) << 1);
  grid.countedPlayers = 0;
  grid.stampsEverUsed = 0;
  grid.firstFreeStamp = NO_STAMP;
}
