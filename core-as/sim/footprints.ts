// Laying footprints on the grid and lifting them, and everything that must then be repaired.
import { repairFields } from "../flowfield/cache";
import { BODY_FLAGS, CELL_OFF_MAP, EVERY_PLAYER, ORDER_BUSY, SIZE_CLASS_COUNT } from "../layout/codes";
import { LIST_HANDLE, LIST_X, LIST_Y, MOBILITY, ORDER, SPEED, X, Y } from "../layout/columns";
import { CELL_SIZE } from "../layout/limits";
import {
  FOOTPRINT_INPUT,
  GRID_ORIGIN_X,
  GRID_ORIGIN_Y,
  GRID_VERSION,
  LIVING_COUNT,
  MAP_HEIGHT,
  MAP_WIDTH,
} from "../layout/memory";
import { countersAddress, countersFor, flagsOfCell, updateClearance } from "../pathing/clearance";
import { canStandAt, cellCentreX, cellCentreY, isPassable } from "../pathing/grid";
import { NO_CELL } from "../pathing/nearest";
import { regionOfCell, repairTiles } from "../pathing/regions";
import { pack, packedX, packedY } from "../util/scalar";
import { putDown } from "./lifecycle";
import { listUnitsInArea } from "./queries";
import { cellOfUnit, distanceTo, hasFlag, Unit, unitOf } from "./unit";

/** Only the squares that include a changed cell can change, and they start at most this far to the south-west. */
const CLEARANCE_REACH = SIZE_CLASS_COUNT - 1;

/** In cells. With no room on its own side this near, a unit goes to the nearest open cell of any region. */
const LONGEST_EVICTION = 32;

/** The nearest cell still open in the region that the unit had, so that it is not put out through a wall. */
function nearestCellOnItsSide(unit: Unit, reach: i32): i32 {
  const mobility = load<i32>(unit, MOBILITY);
  const here = cellOfUnit(unit);
  const region = regionOfCell(mobility, here);
  let best = NO_CELL;
  let leastDistance = f32.POSITIVE_INFINITY;
  const east = min<i32>(packedX(here) + reach, load<i32>(MAP_WIDTH));
  const north = min<i32>(packedY(here) + reach, load<i32>(MAP_HEIGHT));
  for (let y = max<i32>(packedY(here) - reach, 1); y <= north; y++) {
    for (let x = max<i32>(packedX(here) - reach, 1); x <= east; x++) {
      if (!isPassable(mobility, x, y)) continue;
      const distance = distanceTo(unit, cellCentreX(mobility, pack(x, y)), cellCentreY(mobility, pack(x, y)));
      if (distance < leastDistance && regionOfCell(mobility, pack(x, y)) === region) {
        leastDistance = distance;
        best = pack(x, y);
      }
    }
  }
  return best;
}

/** Lists the units in cells that have just closed, with where each should go. The regions must still be the old ones. */
function listEvictions(west: i32, south: i32, east: i32, north: i32): i32 {
  const cellSize = <f32>CELL_SIZE;
  const originX = load<f32>(GRID_ORIGIN_X);
  const originY = load<f32>(GRID_ORIGIN_Y);
  const count = listUnitsInArea(
    originX + <f32>west * cellSize,
    originY + <f32>south * cellSize,
    originX + <f32>(east + SIZE_CLASS_COUNT) * cellSize,
    originY + <f32>(north + SIZE_CLASS_COUNT) * cellSize,
    EVERY_PLAYER,
  );
  const reach = min<i32>(max<i32>(east - west, north - south) + 1, LONGEST_EVICTION);
  let evictions = 0;
  for (let index = 0; index < count; index++) {
    const handle = load<u32>(index << 2, LIST_HANDLE);
    const unit = unitOf(handle);
    const mobility = load<i32>(unit, MOBILITY);
    // What cannot move is not moved: a building stands on its own footprint, and a pinned worker at its post.
    const isPinned = load<i32>(unit, ORDER) === ORDER_BUSY && !hasFlag(unit, BODY_FLAGS);
    if (
      load<f32>(unit, SPEED) === 0 ||
      isPinned ||
      canStandAt(mobility, load<f32>(unit, X), load<f32>(unit, Y))
    )
      continue;
    const cell = nearestCellOnItsSide(unit, reach);
    store<u32>(evictions << 2, handle, LIST_HANDLE);
    store<f32>(evictions << 2, cell === NO_CELL ? load<f32>(unit, X) : cellCentreX(mobility, cell), LIST_X);
    store<f32>(evictions << 2, cell === NO_CELL ? load<f32>(unit, Y) : cellCentreY(mobility, cell), LIST_Y);
    evictions++;
  }
  return evictions;
}

function repairAround(firstX: i32, firstY: i32, east: i32, north: i32): void {
  const west = max<i32>(firstX - CLEARANCE_REACH, 1);
  const south = max<i32>(firstY - CLEARANCE_REACH, 1);
  const mobilityBits = updateClearance(west, south, east, north);
  if (mobilityBits === 0) return;
  const evictions = load<i32>(LIVING_COUNT) > 0 ? listEvictions(west, south, east, north) : 0;
  store<i32>(GRID_VERSION, load<i32>(GRID_VERSION) + 1);
  for (let rest = mobilityBits; rest !== 0; rest &= rest - 1)
    repairTiles(ctz<i32>(rest), west, south, east, north);
  repairFields(mobilityBits, west, south, east, north);
  for (let entry = 0; entry < evictions << 2; entry += 4) {
    putDown(unitOf(load<u32>(entry, LIST_HANDLE)), load<f32>(entry, LIST_X), load<f32>(entry, LIST_Y));
  }
}

/**
 * Adds (`change` 1) or takes away (-1) a footprint whose CELL_ flags, row by row from the south, are in
 * FOOTPRINT_INPUT. `column` and `row` are the map cell of its south-west corner, and may be off the map.
 */
export function stampFootprint(column: i32, row: i32, width: i32, height: i32, change: i32): void {
  const west = max<i32>(column + 1, 1);
  const south = max<i32>(row + 1, 1);
  const east = min<i32>(column + width, load<i32>(MAP_WIDTH));
  const north = min<i32>(row + height, load<i32>(MAP_HEIGHT));
  if (west > east || south > north) return;
  for (let y = south; y <= north; y++) {
    for (let x = west; x <= east; x++) {
      const flags = <i32>load<u8>((y - row - 1) * width + x - column - 1, FOOTPRINT_INPUT);
      const counters = countersAddress(x, y);
      store<u32>(counters, load<u32>(counters) + countersFor(flags) * <u32>change);
    }
  }
  repairAround(west, south, east, north);
}

/** The CELL_ flags of a map cell with its footprints. It only reads what steps leave alone, so it is safe during one. */
export function flagsAtCell(column: i32, row: i32): i32 {
  const isOnMap = <u32>column < load<u32>(MAP_WIDTH) && <u32>row < load<u32>(MAP_HEIGHT);
  return isOnMap ? flagsOfCell(column + 1, row + 1) : CELL_OFF_MAP;
}
