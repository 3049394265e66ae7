// Finding the nearest enemy of the lowest rank.
import { RANK_MASK } from "../../layout/codes";
import {
  BODY_OWNER_BIT,
  BODY_RADIUS,
  BODY_SEEN_BY,
  BODY_TRAITS,
  BODY_X,
  BODY_Y,
  MINIMUM_RANGE,
  RADIUS,
  X,
  Y,
} from "../../layout/columns";
import { clamp } from "../../util/scalar";
import { dot, lacksBits, lanesWithin } from "../../util/vector";
import { BLOCK_BYTES, BUCKETS_PER_BLOCK, SpatialGrid, spatialGrid, unitOfBody } from "../spatial-grid";
import { enemiesOf, NO_UNIT, ownerOf, Unit } from "../unit";

const NO_BODY: usize = <usize>-1;

// The columns and rows of the spatial grid, within the search area, that hold enemies at all.
let enemyWest = 0;
let enemySouth = 0;
let enemyEast = 0;
let enemyNorth = 0;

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
  enemyWest = firstColumn * BUCKETS_PER_BLOCK;
  enemySouth = firstRow * BUCKETS_PER_BLOCK;
  enemyEast = (lastColumn + 1) * BUCKETS_PER_BLOCK - 1;
  enemyNorth = (lastRow + 1) * BUCKETS_PER_BLOCK - 1;
  return true;
}

// The search in hand. A gap runs from the searcher's centre to a body's edge, and a score is a gap plus a rank.
let leastGap: f32 = 0;
let mostGap: f32 = 0;
let firstShunned = 0;
let secondShunned = 0;
let bestScore: f32 = 0;
let bestBody: usize = 0;

function keepBestLane(scores: v128, bodies: v128): void {
  const pairs = f32x4.pmin(scores, v128.shuffle<f32>(scores, scores, 2, 3, 0, 1));
  const least = f32x4.pmin(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2));
  // Lanes that lost become NO_BODY, the largest unsigned value.
  const winners = v128.or(bodies, f32x4.ne(scores, least));
  const halves = i32x4.min_u(winners, v128.shuffle<i32>(winners, winners, 2, 3, 0, 1));
  bestScore = f32x4.extract_lane(least, 0);
  bestBody = <usize>min<u32>(i32x4.extract_lane(halves, 0), i32x4.extract_lane(halves, 1));
}

/** Looks through some rows, as far across as anything could beat the best. */
function scanRows(grid: SpatialGrid, unit: Unit, firstRow: i32, lastRow: i32, largestRadius: f32): void {
  const x = load<f32>(unit, X);
  const y = load<f32>(unit, Y);
  const reach = min<f32>(bestScore, mostGap) + largestRadius;
  const west = max<i32>(grid.columnAt(x - reach), enemyWest);
  const east = min<i32>(grid.columnAt(x + reach), enemyEast);
  const south = max<i32>(grid.rowAt(y - reach), firstRow);
  const north = min<i32>(grid.lastRowAt(y + reach, south), lastRow);
  if (south > north || west > east) return;

  const enemies = i32x4.splat(enemiesOf(unit));
  const player = i32x4.splat(1 << ownerOf(unit));
  const shunnedByFirst = i32x4.splat(firstShunned);
  const shunnedBySecond = i32x4.splat(secondShunned);
  const leastGaps = f32x4.splat(leastGap);
  const mostGaps = f32x4.splat(mostGap);
  let bestScores = f32x4.splat(bestScore);
  let bestBodies = i32x4.splat(<i32>bestBody);
  for (let row = south; row <= north; row++) {
    const end = grid.firstBody(east + 1, row);
    for (let body = grid.firstBody(west, row); body < end; body += 16) {
      const offsetX = f32x4.sub(v128.load(body, BODY_X), f32x4.splat(x));
      const offsetY = f32x4.sub(v128.load(body, BODY_Y), f32x4.splat(y));
      const distances = f32x4.sqrt(dot(offsetX, offsetY, offsetX, offsetY));
      const gaps = f32x4.sub(distances, v128.load(body, BODY_RADIUS));
      const isFriend = lacksBits(v128.load(body, BODY_OWNER_BIT), enemies);
      const isUnseen = lacksBits(v128.load(body, BODY_SEEN_BY), player);
      const traits = v128.load(body, BODY_TRAITS);
      const scores = f32x4.add(gaps, f32x4.convert_i32x4_s(v128.and(traits, i32x4.splat(RANK_MASK))));
      const canBeHit = v128.or(lacksBits(traits, shunnedByFirst), lacksBits(traits, shunnedBySecond));
      const isInRange = v128.and(f32x4.lt(gaps, mostGaps), f32x4.ge(gaps, leastGaps));
      const isAhead = v128.and(f32x4.lt(scores, bestScores), lanesWithin(end - body));
      const isBetter = v128.andnot(
        v128.and(isAhead, v128.and(canBeHit, isInRange)),
        v128.or(isFriend, isUnseen),
      );
      bestScores = v128.bitselect(scores, bestScores, isBetter);
      bestBodies = v128.bitselect(
        i32x4.add(i32x4.splat(<i32>body), i32x4(0, 4, 8, 12)),
        bestBodies,
        isBetter,
      );
    }
  }
  keepBestLane(bestScores, bestBodies);
}

/**
 * The best enemy within a range between their edges, or NO_UNIT. It must lack all of one of the two sets of traits, and
 * its rank plus that distance must be below `scoreToBeat`.
 */
export function findEnemy(unit: Unit, range: f32, scoreToBeat: f32, shunned: i32, orShunned: i32): Unit {
  const grid = spatialGrid();
  const y = load<f32>(unit, Y);
  const largestRadius = grid.largestRadius;
  const radius = load<f32>(unit, RADIUS);
  mostGap = min<f32>(range, scoreToBeat) + radius;
  if (!boundEnemies(grid, load<f32>(unit, X), y, mostGap + largestRadius, enemiesOf(unit))) return NO_UNIT;
  leastGap = load<f32>(unit, MINIMUM_RANGE) + radius;
  firstShunned = shunned;
  secondShunned = orShunned;
  bestScore = scoreToBeat + radius;
  bestBody = NO_BODY;

  // The nearest band first: what it finds usually spares most of the rest.
  const band = clamp<i32>(grid.rowAt(y), enemySouth, enemyNorth) & ~(BUCKETS_PER_BLOCK - 1);
  scanRows(grid, unit, band, band + BUCKETS_PER_BLOCK - 1, largestRadius);
  scanRows(grid, unit, enemySouth, band - 1, largestRadius);
  scanRows(grid, unit, band + BUCKETS_PER_BLOCK, enemyNorth, largestRadius);
  return bestBody === NO_BODY ? NO_UNIT : unitOfBody(bestBody);
}
