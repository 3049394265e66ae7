// The query that autocasters ask, thousands of times a second. It sifts the sorted bodies four at a time, and reads
// the scattered columns of only those that are left.
import { NEED_ENGAGED, NEED_WOUNDED, ORDER_APPROACH, ORDER_FOLLOW } from "../layout/codes";
import {
  BODY_OWNER_BIT,
  BODY_X,
  BODY_Y,
  HANDLE,
  IS_LOOSE,
  LIFE,
  LIST_HANDLE,
  MAXIMUM_LIFE,
  ORDER,
  TARGET,
} from "../layout/columns";
import { LOOSE_CAPACITY, LOOSE_UNITS } from "../layout/memory";
import { dot, lacksBits, lanesWithin } from "../util/vector";
import { LONGEST_STEP } from "./motion";
import { buildSpatialGrid, spatialGrid, unitOfBody } from "./spatial-grid";
import { distanceTo, isInWorld, ownerOf, Unit } from "./unit";

function isEngaged(unit: Unit): bool {
  if (load<u32>(unit, TARGET) === 0) return false;
  const order = load<i32>(unit, ORDER);
  return order !== ORDER_FOLLOW && order !== ORDER_APPROACH;
}

function meets(unit: Unit, needs: i32): bool {
  if (needs & NEED_WOUNDED && load<f32>(unit, LIFE) >= load<f32>(unit, MAXIMUM_LIFE)) return false;
  return (needs & NEED_ENGAGED) === 0 || isEngaged(unit);
}

/**
 * Those whose centres are in range, and that meet all the NEED_ codes in `needs`. The list is in no set order, so
 * what the host does with it must not depend on one.
 */
export function listCandidates(x: f32, y: f32, radius: f32, owners: i32, needs: i32): i32 {
  const grid = spatialGrid();
  if (grid.looseCount > LOOSE_CAPACITY) buildSpatialGrid();
  // Units have taken one step since they were sorted, and may have been pushed as far again.
  const reach = radius + 2 * LONGEST_STEP;
  const west = grid.columnAt(x - reach);
  const east = grid.columnAt(x + reach);
  const south = grid.rowAt(y - reach);
  const north = grid.lastRowAt(y + reach, south);
  let count = 0;
  for (let row = south; row <= north; row++) {
    const end = grid.firstBody(east + 1, row);
    for (let body = grid.firstBody(west, row); body < end; body += 16) {
      const offsetX = f32x4.sub(v128.load(body, BODY_X), f32x4.splat(x));
      const offsetY = f32x4.sub(v128.load(body, BODY_Y), f32x4.splat(y));
      const isNear = f32x4.le(dot(offsetX, offsetY, offsetX, offsetY), f32x4.splat(reach * reach));
      const isUnwanted = lacksBits(v128.load(body, BODY_OWNER_BIT), i32x4.splat(owners));
      const isLeft = v128.andnot(v128.and(isNear, lanesWithin(end - body)), isUnwanted);
      for (let lanes = i32x4.bitmask(isLeft); lanes !== 0; lanes &= lanes - 1) {
        const unit = unitOfBody(body + ((<usize>ctz<i32>(lanes)) << 2));
        if (!meets(unit, needs) || load<i32>(unit, IS_LOOSE) !== 0) continue;
        if (isInWorld(unit) && distanceTo(unit, x, y) <= radius)
          store<u32>(count++ << 2, load<u32>(unit, HANDLE), LIST_HANDLE);
      }
    }
  }
  for (let index = 0; index < grid.looseCount; index++) {
    const unit = load<usize>(index << 2, LOOSE_UNITS);
    if (((owners >> ownerOf(unit)) & 1) === 0 || !meets(unit, needs)) continue;
    if (isInWorld(unit) && distanceTo(unit, x, y) <= radius)
      store<u32>(count++ << 2, load<u32>(unit, HANDLE), LIST_HANDLE);
  }
  return count;
}
