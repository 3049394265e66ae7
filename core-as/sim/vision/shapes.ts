// Shapes: squares of cells round a unit, as a word of bits per row. Discs and shadows are tables; what can be seen
// from a cell is the absence of the shadows of what blocks it, and is cached until a tree falls nearby.
import { DISC_SHAPES, SHADOW_SHAPES, SPARE_SHAPES } from "../../layout/memory";
import { FOG_CELL_SIZE, SHAPE_BYTES, SIGHT_REACH, SIGHT_STEP } from "../../layout/vision";
import { Cell, FogGrid } from "./fog-grid";

/** An address. */
export type Shape = usize;

export const STEPS_PER_CELL = FOG_CELL_SIZE / SIGHT_STEP;
export const MOST_STEPS = SIGHT_REACH * STEPS_PER_CELL;
const SIDE = 2 * SIGHT_REACH + 1;
const CENTRE_BIT: u32 = 1 << SIGHT_REACH;
const WEST_BITS: u32 = CENTRE_BIT - 1;
const EAST_BITS: u32 = WEST_BITS << (SIGHT_REACH + 1);

/** Every bit is set. */
export const OPEN_SHAPE: Shape = SPARE_SHAPES;
export const FORMER_SHAPE: Shape = OPEN_SHAPE + SHAPE_BYTES;
export const CHANGED_SHAPE: Shape = FORMER_SHAPE + SHAPE_BYTES;
const BLOCKERS: Shape = CHANGED_SHAPE + SHAPE_BYTES;
const HIGHER_GROUND: Shape = BLOCKERS + SHAPE_BYTES;

const UNKNOWN: u8 = 0;
const CACHED: u8 = 1;
/** Nothing blocks it, so it needs no shape of its own. */
const OPEN: u8 = 2;

/** The address of a row's word. `north` is counted from the centre. @inline */
export function rowOf(shape: Shape, north: i32): usize {
  return shape + ((<usize>(north + SIGHT_REACH)) << 2);
}

function addCell(shape: Shape, east: i32, north: i32): void {
  store<u32>(rowOf(shape, north), load<u32>(rowOf(shape, north)) | (1 << (east + SIGHT_REACH)));
}

/** The cells whose centres lie within so many SIGHT_STEPs. */
export function discOf(steps: i32): Shape {
  return DISC_SHAPES + <usize>steps * SHAPE_BYTES;
}

function shadowOf(east: i32, north: i32): Shape {
  return SHADOW_SHAPES + <usize>((north + SIGHT_REACH) * SIDE + east + SIGHT_REACH) * SHAPE_BYTES;
}

/** Every cell that the line to this one touches shades it, even by a corner, so that a diagonal row of trees is tight. */
function addToShadows(east: i32, north: i32): void {
  for (let y = min<i32>(north, 0); y <= max<i32>(north, 0); y++) {
    for (let x = min<i32>(east, 0); x <= max<i32>(east, 0); x++) {
      const isTouched = 2 * abs<i32>(east * y - north * x) <= abs<i32>(east) + abs<i32>(north);
      if (isTouched && (x !== east || y !== north)) addCell(shadowOf(x, y), east, north);
    }
  }
}

export function setUpShapes(): void {
  memory.fill(OPEN_SHAPE, 0xff, SHAPE_BYTES);
  for (let north = -SIGHT_REACH; north <= SIGHT_REACH; north++) {
    for (let east = -SIGHT_REACH; east <= SIGHT_REACH; east++) {
      const squaredSteps = (east * east + north * north) * STEPS_PER_CELL * STEPS_PER_CELL;
      for (let steps = MOST_STEPS; steps >= 0 && steps * steps >= squaredSteps; steps--)
        addCell(discOf(steps), east, north);
      // Nothing comes between neighbours, or units could not fight round the corner of a tree.
      if (max<i32>(abs<i32>(east), abs<i32>(north)) > 1) addToShadows(east, north);
    }
  }
}

/** Higher ground blocks sight, and so does what stands on the viewer's own level. Gives whether anything does. */
function findBlockers(grid: FogGrid, cell: Cell): bool {
  const level = i8x16.splat(load<u8>(grid.levels + cell));
  const zero = i8x16.splat(0);
  let found: u32 = 0;
  let first = cell - SIGHT_REACH * grid.stride - SIGHT_REACH;
  for (let north = -SIGHT_REACH; north <= SIGHT_REACH; north++) {
    let higher: u32 = 0;
    let blocked: u32 = 0;
    for (let half: usize = 0; half < 32; half += 16) {
      const levels = v128.load(grid.levels + first + half);
      const isOccupied = i8x16.ne(v128.load(grid.occluders + first + half), zero);
      higher |= (<u32>i8x16.bitmask(i8x16.gt_u(levels, level))) << (<u32>half);
      blocked |= (<u32>i8x16.bitmask(v128.and(isOccupied, i8x16.eq(levels, level)))) << (<u32>half);
    }
    blocked = (blocked | higher) & (north === 0 ? WEST_BITS | EAST_BITS : WEST_BITS | CENTRE_BIT | EAST_BITS);
    store<u32>(rowOf(HIGHER_GROUND, north), higher);
    store<u32>(rowOf(BLOCKERS, north), blocked);
    found |= blocked;
    first += grid.stride;
  }
  return found !== 0;
}

/** A blocker with others on both of its sides that face the viewer adds nothing to their shadows. */
function exposedBlockers(north: i32): u32 {
  const blockers = load<u32>(rowOf(BLOCKERS, north));
  const beside = ((blockers >> 1) & WEST_BITS) | CENTRE_BIT | ((blockers << 1) & EAST_BITS);
  const before = north === 0 ? u32.MAX_VALUE : load<u32>(rowOf(BLOCKERS, north > 0 ? north - 1 : north + 1));
  return blockers & ~(beside & before);
}

function castShadows(shape: Shape): void {
  // A tree is seen though it blocks; the top of a cliff is not.
  for (let part: usize = 0; part < <usize>SHAPE_BYTES; part += 16)
    v128.store(shape + part, v128.not(v128.load(HIGHER_GROUND + part)));
  for (let north = -SIGHT_REACH; north <= SIGHT_REACH; north++) {
    // A shadow falls only away from the viewer's row.
    const firstPart: usize = north > 0 ? SHAPE_BYTES / 2 : 0;
    const endPart: usize = north < 0 ? SHAPE_BYTES / 2 : SHAPE_BYTES;
    for (let left = exposedBlockers(north); left !== 0; left &= left - 1) {
      const shadow = shadowOf(<i32>ctz<u32>(left) - SIGHT_REACH, north);
      for (let part = firstPart; part < endPart; part += 16)
        v128.store(shape + part, v128.andnot(v128.load(shape + part), v128.load(shadow + part)));
    }
  }
}

/** What a unit on the ground in the cell could see, however far it looked. */
export function lineOfSightFrom(grid: FogGrid, cell: Cell): Shape {
  const shape = grid.shapes + cell * SHAPE_BYTES;
  if (load<u8>(grid.shapeStates + cell) === UNKNOWN) {
    const isBlocked = findBlockers(grid, cell);
    if (isBlocked) castShadows(shape);
    store<u8>(grid.shapeStates + cell, isBlocked ? CACHED : OPEN);
  }
  return load<u8>(grid.shapeStates + cell) === OPEN ? OPEN_SHAPE : shape;
}

export function forgetLineOfSight(grid: FogGrid, cell: Cell): void {
  store<u8>(grid.shapeStates + cell, UNKNOWN);
}

/** Fills CHANGED_SHAPE with the cells that are in one shape and not in another. */
export function subtractShapes(shape: Shape, without: Shape): Shape {
  for (let part: usize = 0; part < <usize>SHAPE_BYTES; part += 16)
    v128.store(CHANGED_SHAPE + part, v128.andnot(v128.load(shape + part), v128.load(without + part)));
  return CHANGED_SHAPE;
}
