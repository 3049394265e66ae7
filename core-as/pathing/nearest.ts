// The nearest cell of a region to a rectangle of cells: where a trip to an unreachable goal ends.
// It looks at tiles in rings round the goal and opens only those that the region runs through.
import { GRID_VERSION, NEAREST_MEMO, NEAREST_MEMO_COUNT, TILES_ACROSS, TILES_UP } from "../layout/memory";
import { mix, pack, packedX, packedY } from "../util/scalar";
import { currentMap, NO_REGION, regionOfCell, regionOfLabel } from "./regions";
import { firstTileWith, MobilityMap, PATCH_LABELS, TILE_PITCH, TILE_SIDE, tileAt } from "./tiles";

export const NO_CELL = -1;
/** In place of a region: any passable cell will do. */
export const ANY_REGION = -2;

/** A crowd asks the same question many times. The answer depends on nothing but these fields. */
@unmanaged
class Memo {
  gridVersion: i32;
  mobility: i32;
  region: i32;
  low: i32;
  high: i32;
  answer: i32;
}
const MEMO_BYTES = 32;

let bestCell = 0;
let bestSquaredDistance = 0;

/** Cells between two ranges on one axis; 0 where they overlap. */
function cellsBetween(low: i32, high: i32, otherLow: i32, otherHigh: i32): i32 {
  return max<i32>(max<i32>(otherLow - high, low - otherHigh), 0);
}

function squaredGap(west: i32, south: i32, side: i32, low: i32, high: i32): i32 {
  const gapX = cellsBetween(west, west + side, packedX(low), packedX(high));
  const gapY = cellsBetween(south, south + side, packedY(low), packedY(high));
  return gapX * gapX + gapY * gapY;
}

function searchPatch(labels: usize, label: i32, west: i32, south: i32, low: i32, high: i32): void {
  const wanted = i8x16.splat(<i8>label);
  for (let y = 0; y < TILE_SIDE; y++) {
    let cells = i8x16.bitmask(i8x16.eq(v128.load(labels + y * TILE_SIDE), wanted));
    for (; cells !== 0; cells &= cells - 1) {
      const x = west + ctz<i32>(cells);
      const squaredDistance = squaredGap(x, south + y, 0, low, high);
      if (squaredDistance < bestSquaredDistance) {
        bestSquaredDistance = squaredDistance;
        bestCell = pack(x, south + y);
      }
    }
  }
}

function searchTile(map: MobilityMap, region: i32, column: i32, row: i32, low: i32, high: i32): void {
  if (<u32>column >= load<u32>(TILES_ACROSS) || <u32>row >= load<u32>(TILES_UP)) return;
  const west = column * TILE_PITCH;
  const south = row * TILE_PITCH;
  if (squaredGap(west, south, TILE_PITCH, low, high) >= bestSquaredDistance) return;
  const tile = tileAt(column, row);
  for (let label = <i32>map.summaryOf(tile).patchCount; label > 0; label--) {
    if (region === ANY_REGION || regionOfLabel(map, tile, label) === region) {
      searchPatch(map.planesOf(tile) + PATCH_LABELS, label, west, south, low, high);
    }
  }
}

function searchRings(mobility: i32, region: i32, low: i32, high: i32): i32 {
  const map = currentMap(mobility);
  const ringCount = max<i32>(load<i32>(TILES_ACROSS), load<i32>(TILES_UP));
  bestCell = NO_CELL;
  bestSquaredDistance = i32.MAX_VALUE;
  for (let ring = 0; ring < ringCount; ring++) {
    const leastGap = max<i32>(ring - 1, 0) * TILE_PITCH;
    if (leastGap * leastGap >= bestSquaredDistance) break;
    const west = firstTileWith(packedX(low)) - ring;
    const east = firstTileWith(packedX(high)) + ring;
    const south = firstTileWith(packedY(low)) - ring;
    const north = firstTileWith(packedY(high)) + ring;
    for (let row = south; row <= north; row++) {
      const isWholeRow = ring === 0 || row === south || row === north;
      const stride = isWholeRow ? 1 : east - west;
      for (let column = west; column <= east; column += stride)
        searchTile(map, region, column, row, low, high);
    }
  }
  return bestCell;
}

/** `low` and `high` are the rectangle's packed corner cells. Gives NO_CELL if nothing is passable. */
export function nearestCell(mobility: i32, region: i32, low: i32, high: i32): i32 {
  const cornerRegion = regionOfCell(mobility, low);
  if (cornerRegion !== NO_REGION && (region === ANY_REGION || region === cornerRegion)) return low;

  const index = mix(mix(mix(mobility, region), low), high) & (NEAREST_MEMO_COUNT - 1);
  const memo = changetype<Memo>(NEAREST_MEMO + index * MEMO_BYTES);
  const gridVersion = load<i32>(GRID_VERSION);
  const isSameGrid = memo.gridVersion === gridVersion && memo.mobility === mobility;
  if (!isSameGrid || memo.region !== region || memo.low !== low || memo.high !== high) {
    memo.gridVersion = gridVersion;
    memo.mobility = mobility;
    memo.region = region;
    memo.low = low;
    memo.high = high;
    memo.answer = searchRings(mobility, region, low, high);
  }
  return memo.answer;
}

export function forgetNearestCells(): void {
  memory.fill(NEAREST_MEMO, 0, NEAREST_MEMO_COUNT * MEMO_BYTES);
}

export function isCellWithin(cell: i32, low: i32, high: i32): bool {
  return squaredGap(packedX(cell), packedY(cell), 0, low, high) === 0;
}
