// Finding the nearest enemy.
import {
  BODY_OWNER_BIT,
  BODY_RADIUS,
  BODY_STATE,
  BODY_X,
  BODY_Y,
  RADIUS,
  TARGET_FLAGS,
  X,
  Y,
} from "../../layout/columns";
import { LARGEST_RADIUS } from "../../layout/limits";
import { GRID_ORIGIN_X, GRID_ORIGIN_Y } from "../../layout/memory";
import { dot, lacksBits, lanesWithin } from "../../util/vector";
import { BLOCK_BYTES, BLOCK_SIZE, SpatialGrid, spatialGrid, unitOfBody } from "../spatial-grid";
import { enemiesOf, NO_UNIT, Unit } from "../unit";

// The part of the search area that holds enemies at all, in world units.
let enemyMinX: f32 = 0;
let enemyMinY: f32 = 0;
let enemyMaxX: f32 = 0;
let enemyMaxY: f32 = 0;

/** Most searches end here, with no enemy in any block nearby. */
function boundEnemies(grid: SpatialGrid, x: f32, y: f32, reach: f32, enemies: i32): bool {
  const west = grid.blockColumnAt(x - reach);
  const east = grid.blockColumnAt(x + reach);
  const north = grid.blockRowAt(y + reach);
  let firstColumn = i32.MAX_VALUE;
  let firstRow = i32.MAX_VALUE;
  let lastColumn = -1;
  let lastRow = -1;
  for (let row = grid.blockRowAt(y - reach); row <= north; row++) {
    let block = grid.blockAt(west, row);
    for (let column = west; column <= east; column++) {
      if ((load<i32>(block) & enemies) !== 0) {
        firstColumn = min<i32>(firstColumn, column);
        lastColumn = max<i32>(lastColumn, column);
        firstRow = min<i32>(firstRow, row);
        lastRow = row;
      }
      block += BLOCK_BYTES;
    }
  }
  if (lastRow < 0) return false;
  const originX = load<f32>(GRID_ORIGIN_X);
  const originY = load<f32>(GRID_ORIGIN_Y);
  enemyMinX = max<f32>(x - reach, originX + <f32>firstColumn * BLOCK_SIZE);
  enemyMinY = max<f32>(y - reach, originY + <f32>firstRow * BLOCK_SIZE);
  enemyMaxX = min<f32>(x + reach, originX + <f32>(lastColumn + 1) * BLOCK_SIZE - 1);
  enemyMaxY = min<f32>(y + reach, originY + <f32>(lastRow + 1) * BLOCK_SIZE - 1);
  return true;
}

function nearestLane(gaps: v128, bodies: v128): usize {
  const pairs = f32x4.pmin(gaps, v128.shuffle<f32>(gaps, gaps, 2, 3, 0, 1));
  const least = f32x4.pmin(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2));
  // Lanes that lost become NO_UNIT, the largest unsigned value.
  const winners = v128.or(bodies, f32x4.ne(gaps, least));
  const halves = i32x4.min_u(winners, v128.shuffle<i32>(winners, winners, 2, 3, 0, 1));
  return <usize>min<u32>(i32x4.extract_lane(halves, 0), i32x4.extract_lane(halves, 1));
}

/** The nearest enemy that the unit's weapon can hit, within a range between their edges, or NO_UNIT. */
export function findNearestEnemy(unit: Unit, range: f32): Unit {
  const grid = spatialGrid();
  const x = load<f32>(unit, X);
  const y = load<f32>(unit, Y);
  const limit = range + load<f32>(unit, RADIUS);
  const reach = limit + (grid.hasGiants ? <f32>LARGEST_RADIUS : grid.largestOrdinaryRadius);
  if (!boundEnemies(grid, x, y, reach, enemiesOf(unit))) return NO_UNIT;

  const enemies = i32x4.splat(enemiesOf(unit));
  const targetFlags = i32x4.splat(load<i32>(unit, TARGET_FLAGS));
  let bestGaps = f32x4.splat(limit);
  let bestBodies = i32x4.splat(<i32>NO_UNIT);
  const west = grid.columnAt(enemyMinX);
  const east = grid.columnAt(enemyMaxX);
  const south = grid.rowAt(enemyMinY);
  const north = grid.lastRowAt(enemyMaxY, south);
  for (let row = south; row <= north; row++) {
    const end = grid.firstBody(east + 1, row);
    for (let body = grid.firstBody(west, row); body < end; body += 16) {
      const offsetX = f32x4.sub(v128.load(body, BODY_X), f32x4.splat(x));
      const offsetY = f32x4.sub(v128.load(body, BODY_Y), f32x4.splat(y));
      const distances = f32x4.sqrt(dot(offsetX, offsetY, offsetX, offsetY));
      const gaps = f32x4.sub(distances, v128.load(body, BODY_RADIUS));
      const isFriend = lacksBits(v128.load(body, BODY_OWNER_BIT), enemies);
      const isImmune = lacksBits(v128.load(body, BODY_STATE), targetFlags);
      const isNearer = v128.and(f32x4.lt(gaps, bestGaps), lanesWithin(end - body));
      const isBetter = v128.andnot(isNearer, v128.or(isFriend, isImmune));
      bestGaps = v128.bitselect(gaps, bestGaps, isBetter);
      bestBodies = v128.bitselect(
        i32x4.add(i32x4.splat(<i32>body), i32x4(0, 4, 8, 12)),
        bestBodies,
        isBetter,
      );
    }
  }
  const nearest = nearestLane(bestGaps, bestBodies);
  return nearest === NO_UNIT ? NO_UNIT : unitOfBody(nearest);
}
