// What a move may not go through, whatever pushes from behind: walls, enemies, and friends who hold or fight.
import { FLAG_MOVING, SIZE_CLASS_COUNT } from "../../layout/codes";
import { MOBILITY, X, Y } from "../../layout/columns";
import { CELL_SIZE } from "../../layout/limits";
import {
  GRID_CELL_COUNT,
  GRID_ORIGIN_X,
  GRID_ORIGIN_Y,
  GRID_STRIDE,
  OPEN_BLOCK_CAPACITY,
  PASSABLE_CELLS,
} from "../../layout/memory";
import { FINE_BITS, fineX, fineY, isPassable } from "../../pathing/grid";
import { OPEN_BLOCK_SHIFT, openBlocksAcross, openMobilities } from "../../pathing/open-blocks";
import { dot, floorToIntegers, lacksBits } from "../../util/vector";
import { LONGEST_STEP } from "../motion";
import { Unit } from "../unit";
import {
  CONTACT_BYTES,
  CONTACTS,
  hasSolidContact,
  IS_SOLID,
  ITS_FLAGS,
  MOVE_X,
  MOVE_Y,
  OVERLAP,
  TOWARDS_X,
  TOWARDS_Y,
} from "./contacts";

/** A move may press this far into a solid body, which spares it from rounding. */
const TOLERANCE: f32 = 0.05;

/** How far each unit may move towards its neighbour. @inline */
function roomOf(contact: usize): v128 {
  const gap = f32x4.pmax(f32x4.neg(v128.load(contact, OVERLAP)), f32x4.splat(0));
  // Two who both walk may each close half the gap.
  const isStanding = lacksBits(v128.load(contact, ITS_FLAGS), i32x4.splat(FLAG_MOVING));
  return v128.bitselect(gap, f32x4.mul(gap, f32x4.splat(0.5)), isStanding);
}

function slideAlongBodies(contactsEnd: usize): void {
  let moveX = v128.load(MOVE_X);
  let moveY = v128.load(MOVE_Y);
  for (let contact: usize = CONTACTS; contact < contactsEnd; contact += CONTACT_BYTES) {
    const towardsX = v128.load(contact, TOWARDS_X);
    const towardsY = v128.load(contact, TOWARDS_Y);
    const beyond = f32x4.pmax(
      f32x4.sub(dot(moveX, moveY, towardsX, towardsY), roomOf(contact)),
      f32x4.splat(0),
    );
    const excess = v128.and(beyond, v128.load(contact, IS_SOLID));
    moveX = f32x4.sub(moveX, f32x4.mul(towardsX, excess));
    moveY = f32x4.sub(moveY, f32x4.mul(towardsY, excess));
  }
  v128.store(MOVE_X, moveX);
  v128.store(MOVE_Y, moveY);
}

/** @inline */
function scaleMoves(share: v128): void {
  v128.store(MOVE_X, f32x4.mul(v128.load(MOVE_X), share));
  v128.store(MOVE_Y, f32x4.mul(v128.load(MOVE_Y), share));
}

/** Shortens each move until it enters no solid body, since sliding along one may have led into another. */
function stopAtBodies(contactsEnd: usize): void {
  let share = f32x4.splat(1);
  for (let contact: usize = CONTACTS; contact < contactsEnd; contact += CONTACT_BYTES) {
    const approach = dot(
      v128.load(MOVE_X),
      v128.load(MOVE_Y),
      v128.load(contact, TOWARDS_X),
      v128.load(contact, TOWARDS_Y),
    );
    const room = roomOf(contact);
    const enters = v128.and(
      f32x4.gt(approach, f32x4.add(room, f32x4.splat(TOLERANCE))),
      v128.load(contact, IS_SOLID),
    );
    share = v128.bitselect(f32x4.pmin(share, f32x4.div(room, approach)), share, enters);
  }
  scaleMoves(share);
}

/** Drops the part of one unit's move that would enter a blocked cell or cut its corner. */
function slideAlongWalls(unit: Unit, lane: usize): void {
  const mobility = load<i32>(unit, MOBILITY);
  const moveX = load<f32>(lane, MOVE_X);
  const moveY = load<f32>(lane, MOVE_Y);
  const fromX = fineX(mobility, load<f32>(unit, X)) >> FINE_BITS;
  const fromY = fineY(mobility, load<f32>(unit, Y)) >> FINE_BITS;
  const toX = fineX(mobility, load<f32>(unit, X) + moveX) >> FINE_BITS;
  const toY = fineY(mobility, load<f32>(unit, Y) + moveY) >> FINE_BITS;
  const isOpenAcross = isPassable(mobility, toX, fromY);
  const isOpenUpwards = isPassable(mobility, fromX, toY);
  if ((isOpenAcross || isOpenUpwards) && isPassable(mobility, toX, toY)) return;
  const keepsAcross = isOpenAcross && (!isOpenUpwards || abs<f32>(moveX) >= abs<f32>(moveY));
  if (!keepsAcross) store<f32>(lane, 0, MOVE_X);
  if (keepsAcross || !isOpenUpwards) store<f32>(lane, 0, MOVE_Y);
}

/** `fineX` and `fineY` for four units, to the same bit, as whole cells. @inline */
function cellsAt(positions: v128, origin: usize, shifts: v128): v128 {
  const cells = f32x4.mul(
    f32x4.sub(positions, v128.load_splat<f32>(origin)),
    f32x4.splat(1 / <f32>CELL_SIZE),
  );
  return floorToIntegers(f32x4.pmax(f32x4.sub(cells, shifts), f32x4.splat(0)));
}

/** @inline */
function isClearInLane(units: Unit, lane: i32, end: i32, corner: i32): i32 {
  const cells = load<usize>(PASSABLE_CELLS);
  const both = <i32>load<u16>(cells + (end << 1)) & <i32>load<u16>(cells + (corner << 1));
  return ((both >> load<i32>(units + (lane << 2), MOBILITY)) & 1) << lane;
}

/** @inline */
function isOpenInLane(units: Unit, lane: i32, block: i32): i32 {
  return ((openMobilities(block) >> load<i32>(units + (lane << 2), MOBILITY)) & 1) << lane;
}

/** The lanes that stand where no step can meet a wall. @inline */
function lanesInOpenBlocks(units: Unit, cellsX: v128, cellsY: v128): i32 {
  const rows = i32x4.mul(i32x4.shr_u(cellsY, OPEN_BLOCK_SHIFT), i32x4.splat(openBlocksAcross()));
  // An empty slot's position may be off the map.
  const last = i32x4.splat(OPEN_BLOCK_CAPACITY - 1);
  const blocks = i32x4.min_u(i32x4.add(rows, i32x4.shr_u(cellsX, OPEN_BLOCK_SHIFT)), last);
  return (
    isOpenInLane(units, 0, i32x4.extract_lane(blocks, 0)) |
    isOpenInLane(units, 1, i32x4.extract_lane(blocks, 1)) |
    isOpenInLane(units, 2, i32x4.extract_lane(blocks, 2)) |
    isOpenInLane(units, 3, i32x4.extract_lane(blocks, 3))
  );
}

/** Of the chosen lanes, those whose move, taken across and then up, surely meets no wall. @inline */
function lanesClearOfWalls(units: Unit, lanes: i32): i32 {
  const sizeClasses = v128.and(v128.load(units, MOBILITY), i32x4.splat(SIZE_CLASS_COUNT - 1));
  const shifts = f32x4.mul(f32x4.convert_i32x4_s(sizeClasses), f32x4.splat(0.5));
  const fromY = cellsAt(v128.load(units, Y), GRID_ORIGIN_Y, shifts);
  const inTheOpen = lanesInOpenBlocks(units, cellsAt(v128.load(units, X), GRID_ORIGIN_X, shifts), fromY);
  if ((lanes & ~inTheOpen) === 0) return lanes;
  const stride = v128.load_splat<u32>(GRID_STRIDE);
  const toX = cellsAt(f32x4.add(v128.load(units, X), v128.load(MOVE_X)), GRID_ORIGIN_X, shifts);
  const toY = cellsAt(f32x4.add(v128.load(units, Y), v128.load(MOVE_Y)), GRID_ORIGIN_Y, shifts);
  const last = i32x4.splat(load<i32>(GRID_CELL_COUNT) - 1);
  const ends = i32x4.min_u(i32x4.add(i32x4.mul(toY, stride), toX), last);
  const corners = i32x4.min_u(i32x4.add(i32x4.mul(fromY, stride), toX), last);
  return (
    isClearInLane(units, 0, i32x4.extract_lane(ends, 0), i32x4.extract_lane(corners, 0)) |
    isClearInLane(units, 1, i32x4.extract_lane(ends, 1), i32x4.extract_lane(corners, 1)) |
    isClearInLane(units, 2, i32x4.extract_lane(ends, 2), i32x4.extract_lane(corners, 2)) |
    isClearInLane(units, 3, i32x4.extract_lane(ends, 3), i32x4.extract_lane(corners, 3))
  );
}

/** Cuts the moves of the chosen lanes down to what their barriers allow. @inline */
export function limitMoves(units: Unit, lanes: i32, contactsEnd: usize): void {
  const longest = f32x4.splat(LONGEST_STEP);
  const length = f32x4.sqrt(dot(v128.load(MOVE_X), v128.load(MOVE_Y), v128.load(MOVE_X), v128.load(MOVE_Y)));
  if (v128.any_true(f32x4.gt(length, longest))) scaleMoves(f32x4.div(longest, f32x4.pmax(length, longest)));
  if (hasSolidContact) {
    slideAlongBodies(contactsEnd);
    stopAtBodies(contactsEnd);
  }
  let nearWalls = lanes & ~lanesClearOfWalls(units, lanes);
  // Shortening a slanted move can bring it to a different cell, so walls and bodies take turns.
  for (let round = 0; nearWalls !== 0; round++) {
    for (let rest = nearWalls; rest !== 0; rest &= rest - 1) {
      const lane = (<usize>ctz<i32>(rest)) << 2;
      slideAlongWalls(units + lane, lane);
    }
    if (!hasSolidContact || round > 0) break;
    stopAtBodies(contactsEnd);
    nearWalls = lanes;
  }
}
