// Sifts the spatial grid for the few bodies near enough to four units to matter.
import { FLAG_AIR_BODY, FLAG_GROUND_BODY, FLAG_WORKER_BODY } from "../../layout/codes";
import {
  BODY_OF_UNIT,
  BODY_RADIUS,
  BODY_STATE,
  BODY_X,
  BODY_Y,
  FLAGS,
  RADIUS,
  X,
  Y,
} from "../../layout/columns";
import { COLLISION_SPACE, GRID_ORIGIN_X, GRID_ORIGIN_Y, LANE_PACKING } from "../../layout/memory";
import { dot, lacksBits } from "../../util/vector";
import { bucketsAt, SpatialGrid } from "../spatial-grid";
import { Unit } from "../unit";

/** Bodies past this many are ignored for a tick. Only a heap of units made on one spot has so many. */
export const MOST_NEIGHBOURS = 28;
/** A list for each lane, with room for the vector that overfills it. Entries are offsets into the BODY columns. */
export const NEIGHBOUR_LISTS = COLLISION_SPACE;
export const NEIGHBOUR_LIST_BYTES = (MOST_NEIGHBOURS + 4) * 4;
// Vectors that the sift reads and writes a lane at a time.
const LIST_SIZES = NEIGHBOUR_LISTS + 4 * NEIGHBOUR_LIST_BYTES;
const WEST = LIST_SIZES + 16;
const EAST = WEST + 16;
const SOUTH = EAST + 16;
const NORTH = SOUTH + 16;
const EXTENTS = NORTH + 16;
const KINDS = EXTENTS + 16;
export const NEIGHBOURS_END = KINDS + 16;

/** What each of four bodies bumps into. */
function bumpsInto(flags: v128): v128 {
  const ground = v128.and(flags, i32x4.splat(FLAG_GROUND_BODY));
  const worker = v128.and(flags, i32x4.splat(FLAG_WORKER_BODY));
  // The worker flag is the bit above the ground flag.
  const ofGroundKinds = v128.or(v128.or(ground, i32x4.shl(ground, 1)), i32x4.shr_u(worker, 1));
  return v128.or(ofGroundKinds, v128.and(flags, i32x4.splat(FLAG_AIR_BODY)));
}

/** @inline */
function siftLane(grid: SpatialGrid, unit: Unit, lane: usize): void {
  const x = v128.load_splat<f32>(unit, X);
  const y = v128.load_splat<f32>(unit, Y);
  const extent = v128.load_splat<f32>(lane, EXTENTS);
  const kinds = v128.load_splat<u32>(lane, KINDS);
  const self = v128.load_splat<u32>(unit, BODY_OF_UNIT);
  const west = load<usize>(lane, WEST) << 2;
  const afterEast = (load<usize>(lane, EAST) + 1) << 2;
  const list: usize = NEIGHBOUR_LISTS + (lane >> 2) * NEIGHBOUR_LIST_BYTES;
  const north = load<i32>(lane, NORTH);
  let next = list;
  for (let row = load<i32>(lane, SOUTH); row <= north; row++) {
    const buckets = grid.bucketAt(0, row);
    const end = load<usize>(buckets + afterEast);
    let first = load<usize>(buckets + west);
    // Always once, even for an empty row: whether a row is empty cannot be predicted, and most fit one vector.
    do {
      const offsetX = f32x4.sub(v128.load(first, BODY_X), x);
      const offsetY = f32x4.sub(v128.load(first, BODY_Y), y);
      const limit = f32x4.add(v128.load(first, BODY_RADIUS), extent);
      const isNear = f32x4.lt(dot(offsetX, offsetY, offsetX, offsetY), f32x4.mul(limit, limit));
      const firsts = i32x4.splat(<i32>first);
      const bodies = i32x4.add(firsts, v128.load(15 << 4, LANE_PACKING));
      const isOther = v128.andnot(i32x4.gt_s(i32x4.splat(<i32>end), bodies), i32x4.eq(bodies, self));
      const isIgnored = lacksBits(v128.load(first, BODY_STATE), kinds);
      const lanes = i32x4.bitmask(v128.andnot(v128.and(isNear, isOther), isIgnored));
      // Packs the chosen lanes to the front with no branch.
      v128.store(next, i32x4.add(firsts, v128.load(lanes << 4, LANE_PACKING)));
      next = min<usize>(next + ((<usize>popcnt<i32>(lanes)) << 2), list + MOST_NEIGHBOURS * 4);
      first += 16;
    } while (first < end);
  }
  store<usize>(lane, next - list, LIST_SIZES);
}

function largestRadiiNear(grid: SpatialGrid, units: Unit): v128 {
  if (!grid.hasGiants) return f32x4.splat(grid.largestOrdinaryRadius);
  for (let lane: usize = 0; lane < 16; lane += 4) {
    store<f32>(lane, grid.largestRadiusNear(load<f32>(units + lane, X), load<f32>(units + lane, Y)), EXTENTS);
  }
  return v128.load(EXTENTS);
}

/**
 * For each of the chosen lanes, lists the bodies whose edges are within its margin of its own.
 * Gives the sizes of the four lists, in bytes.
 * @inline
 */
export function findNeighbours(grid: SpatialGrid, units: Unit, margins: v128, lanes: i32): v128 {
  const extents = f32x4.add(v128.load(units, RADIUS), margins);
  const reach = f32x4.add(extents, largestRadiiNear(grid, units));
  const south = bucketsAt(f32x4.sub(v128.load(units, Y), reach), GRID_ORIGIN_Y, grid.rows);
  const north = bucketsAt(f32x4.add(v128.load(units, Y), reach), GRID_ORIGIN_Y, grid.rows);
  v128.store(WEST, bucketsAt(f32x4.sub(v128.load(units, X), reach), GRID_ORIGIN_X, grid.columns));
  v128.store(EAST, bucketsAt(f32x4.add(v128.load(units, X), reach), GRID_ORIGIN_X, grid.columns));
  v128.store(SOUTH, south);
  v128.store(NORTH, i32x4.min_s(north, i32x4.add(south, i32x4.splat(grid.rowMask))));
  v128.store(EXTENTS, extents);
  v128.store(KINDS, bumpsInto(v128.load(units, FLAGS)));
  v128.store(LIST_SIZES, i32x4.splat(0));
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    const lane = (<usize>ctz<i32>(rest)) << 2;
    siftLane(grid, units + lane, lane);
  }
  // A lane at a time, as they were written; one wide load would stall on the four narrow stores.
  return i32x4(
    load<i32>(LIST_SIZES),
    load<i32>(LIST_SIZES, 4),
    load<i32>(LIST_SIZES, 8),
    load<i32>(LIST_SIZES, 12),
  );
}

/** For each of the 16 sets of lanes, the byte offsets of its members. */
export function setUpLanePacking(): void {
  for (let lanes = 0; lanes < 16; lanes++) {
    let entry: usize = LANE_PACKING + (lanes << 4);
    for (let rest = lanes; rest !== 0; rest &= rest - 1) {
      store<i32>(entry, ctz<i32>(rest) << 2);
      entry += 4;
    }
  }
}
