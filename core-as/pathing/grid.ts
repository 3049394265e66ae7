// Coordinates on the pathing grid.
//
// A body of size class k needs a free square of k x k cells. A cell is passable for a mobility when the
// square with that cell as its south-west corner is free, and a unit "is in" the corner cell of the square
// centred nearest to it. So planner and mover both treat a unit as a point on one grid, shifted by half a
// cell per size class, and cannot disagree about what fits where.
import { SIZE_CLASS_COUNT } from "../layout/codes";
import { CELL_SIZE } from "../layout/limits";
import {
  GRID_ORIGIN_X,
  GRID_ORIGIN_Y,
  GRID_STRIDE,
  MAP_HEIGHT,
  MAP_WIDTH,
  PASSABLE_CELLS,
} from "../layout/memory";
import { clamp, pack, packedX, packedY } from "../util/scalar";

// Grid positions are fixed-point, so that line tests are exact.
export const FINE_BITS = 8;
export const FINE_PER_CELL = 1 << FINE_BITS;
const FINE_PER_WORLD: f32 = <f32>FINE_PER_CELL / <f32>CELL_SIZE;
/** Packed points keep every second world unit, so that the largest map fits in 16 bits. */
const WORLD_PER_POINT: f32 = 2;

export function sideInCells(mobility: i32): i32 {
  return (mobility & (SIZE_CLASS_COUNT - 1)) + 1;
}

/** A point too near a wall for the body counts as reached from this far away. */
export function nearEnough(mobility: i32): f32 {
  return <f32>(sideInCells(mobility) * CELL_SIZE);
}

function shiftOf(mobility: i32): i32 {
  return (sideInCells(mobility) - 1) * (FINE_PER_CELL / 2);
}

/** For a position that is known to be on the map. */
export function fineX(mobility: i32, x: f32): i32 {
  return <i32>((x - load<f32>(GRID_ORIGIN_X)) * FINE_PER_WORLD) - shiftOf(mobility);
}

export function fineY(mobility: i32, y: f32): i32 {
  return <i32>((y - load<f32>(GRID_ORIGIN_Y)) * FINE_PER_WORLD) - shiftOf(mobility);
}

/** For any position: one off the map lands in the blocked border. */
export function clampedFineX(mobility: i32, x: f32): i32 {
  return clamp<i32>(fineX(mobility, x), 0, (load<i32>(MAP_WIDTH) + 1) << FINE_BITS);
}

export function clampedFineY(mobility: i32, y: f32): i32 {
  return clamp<i32>(fineY(mobility, y), 0, (load<i32>(MAP_HEIGHT) + 1) << FINE_BITS);
}

export function worldX(mobility: i32, fine: i32): f32 {
  return <f32>(fine + shiftOf(mobility)) / FINE_PER_WORLD + load<f32>(GRID_ORIGIN_X);
}

export function worldY(mobility: i32, fine: i32): f32 {
  return <f32>(fine + shiftOf(mobility)) / FINE_PER_WORLD + load<f32>(GRID_ORIGIN_Y);
}

export function centreOfCell(cellCoordinate: i32): i32 {
  return (cellCoordinate << FINE_BITS) + FINE_PER_CELL / 2;
}

/** The packed cell that a unit at this position is in. */
export function cellAt(mobility: i32, x: f32, y: f32): i32 {
  return pack(clampedFineX(mobility, x) >> FINE_BITS, clampedFineY(mobility, y) >> FINE_BITS);
}

export function cellCentreX(mobility: i32, cell: i32): f32 {
  return worldX(mobility, centreOfCell(packedX(cell)));
}

export function cellCentreY(mobility: i32, cell: i32): f32 {
  return worldY(mobility, centreOfCell(packedY(cell)));
}

export function packPoint(x: f32, y: f32): i32 {
  const east = <i32>((x - load<f32>(GRID_ORIGIN_X)) / WORLD_PER_POINT);
  const north = <i32>((y - load<f32>(GRID_ORIGIN_Y)) / WORLD_PER_POINT);
  // One short of the largest, which would read as NO_POINT.
  return pack(clamp<i32>(east, 0, 0xfffe), clamp<i32>(north, 0, 0xfffe));
}

export function pointX(point: i32): f32 {
  return <f32>packedX(point) * WORLD_PER_POINT + load<f32>(GRID_ORIGIN_X);
}

export function pointY(point: i32): f32 {
  return <f32>packedY(point) * WORLD_PER_POINT + load<f32>(GRID_ORIGIN_Y);
}

export function cellIndex(x: i32, y: i32): usize {
  return <usize>(y * load<i32>(GRID_STRIDE) + x);
}

export function passableAddress(x: i32, y: i32): usize {
  return load<usize>(PASSABLE_CELLS) + (cellIndex(x, y) << 1);
}

export function isPassable(mobility: i32, x: i32, y: i32): bool {
  return ((<i32>load<u16>(passableAddress(x, y)) >> mobility) & 1) !== 0;
}

export function canStandAt(mobility: i32, x: f32, y: f32): bool {
  const cell = cellAt(mobility, x, y);
  return isPassable(mobility, packedX(cell), packedY(cell));
}
