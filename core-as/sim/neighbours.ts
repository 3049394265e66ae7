// The first half of collision: sift the spatial grid for the few bodies near enough to matter.
import { FLAG_AIR_BODY, FLAG_GROUND_BODY, FLAG_JOSTLED, FLAG_WORKER_BODY } from "../layout/codes";
import { BODY_RADIUS, BODY_STATE, BODY_UNIT, BODY_X, BODY_Y } from "../layout/columns";
import { LANE_PACKING, SORT_SPACE } from "../layout/memory";
import { dot, lacksBits } from "../util/vector";
import { SpatialGrid } from "./spatial-grid";
import { setFlag } from "./unit";

/** Bodies past this many are ignored for a tick. Only a heap of units made on one spot has so many. */
const MOST_NEIGHBOURS = 32;
/** Offsets into the BODY columns, with room to read a whole vector past the last. */
export const NEIGHBOURS = SORT_SPACE;

/** What a body of the given kind bumps into. */
function bumpsInto(state: i32): i32 {
  if (state & FLAG_GROUND_BODY) return FLAG_GROUND_BODY | FLAG_WORKER_BODY;
  return state & FLAG_WORKER_BODY ? FLAG_GROUND_BODY : state & FLAG_AIR_BODY;
}

/** Lists the bodies whose edges are within `margin` of this one's, and gives the address after the list. @inline */
export function findNeighbours(grid: SpatialGrid, body: usize, margin: f32): usize {
  const x = load<f32>(body, BODY_X);
  const y = load<f32>(body, BODY_Y);
  const extent = load<f32>(body, BODY_RADIUS) + margin;
  const reach = extent + grid.largestRadiusNear(x, y);
  const kinds = i32x4.splat(bumpsInto(load<i32>(body, BODY_STATE)));
  const west = grid.columnAt(x - reach);
  const east = grid.columnAt(x + reach);
  const south = grid.rowAt(y - reach);
  const north = grid.lastRowAt(y + reach, south);
  const full = NEIGHBOURS + MOST_NEIGHBOURS * 4;

  let next: usize = NEIGHBOURS;
  for (let row = south; row <= north; row++) {
    const end = grid.firstBody(east + 1, row);
    for (let first = grid.firstBody(west, row); first < end && next < <usize>full; first += 16) {
      const offsetX = f32x4.sub(v128.load(first, BODY_X), f32x4.splat(x));
      const offsetY = f32x4.sub(v128.load(first, BODY_Y), f32x4.splat(y));
      const limit = f32x4.add(v128.load(first, BODY_RADIUS), f32x4.splat(extent));
      const isNear = f32x4.lt(dot(offsetX, offsetY, offsetX, offsetY), f32x4.mul(limit, limit));
      const bodies = i32x4.add(i32x4.splat(<i32>first), i32x4(0, 4, 8, 12));
      const isSelf = i32x4.eq(bodies, i32x4.splat(<i32>body));
      const isIgnored = v128.or(isSelf, lacksBits(v128.load(first, BODY_STATE), kinds));
      const isInRow = i32x4.gt_s(i32x4.splat(<i32>end), bodies);
      const lanes = i32x4.bitmask(v128.andnot(v128.and(isNear, isInRow), isIgnored));
      // Packs the chosen lanes to the front with no branch.
      v128.store(next, i32x4.add(i32x4.splat(<i32>first), v128.load(lanes << 4, LANE_PACKING)));
      next += (<usize>popcnt<i32>(lanes)) << 2;
    }
  }
  // The lanes past the end must hold some valid body.
  v128.store(next, i32x4.splat(<i32>body));
  return next;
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

/** One column's values for four listed neighbours. @inline */
export function gatherFour(entry: usize, column: usize): v128 {
  const first = v128.load_zero<u32>(column + load<usize>(entry));
  const second = v128.load_lane<u32>(column + load<usize>(entry, 4), first, 1);
  const third = v128.load_lane<u32>(column + load<usize>(entry, 8), second, 2);
  return v128.load_lane<u32>(column + load<usize>(entry, 12), third, 3);
}

/** An offset too small to see, equal and opposite for the two bodies, that parts those on the very same spot. @inline */
export function tieBreaker(entry: usize, body: usize, scramble: i32): v128 {
  const apart = i32x4.sub(v128.load(entry), i32x4.splat(<i32>body));
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.mul(apart, i32x4.splat(scramble))), f32x4.splat(1e-12));
}
export const SCRAMBLE_X = 0x1e3779b1;
export const SCRAMBLE_Y = 0x6c8e9cf5;

/** Has the standing bodies among the first lanes of a list entry look to their own overlaps next tick. */
export function jostle(entry: usize, lanes: i32): void {
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    setFlag(load<usize>(load<usize>(entry + ((<usize>ctz<i32>(rest)) << 2)), BODY_UNIT), FLAG_JOSTLED);
  }
}

/** Overlap that is left alone, as a share of the summed radii. */
export const SLACK: f32 = 0.04;
/** The share of their overlap that each of two equals gives up in a tick. More would make a packed crowd ring. */
export const YIELD_TO_EQUAL: f32 = 0.3;
