// Laying footprints on the grid and lifting them, and everything that must then be repaired.
import { repairFields } from "../flowfield/cache";
import { EVERY_PLAYER, SIZE_CLASS_COUNT } from "../layout/codes";
import { LIST_HANDLE, MOBILITY, SPEED, X, Y } from "../layout/columns";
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
import { countersAddress, countersFor, updateClearance } from "../pathing/clearance";
import { canStandAt } from "../pathing/grid";
import { repairTiles } from "../pathing/regions";
import { putDown } from "./lifecycle";
import { listUnitsInArea } from "./queries";
import { unitOf } from "./unit";

/** Only the squares that include a changed cell can change, and they start at most this far to the south-west. */
const CLEARANCE_REACH = SIZE_CLASS_COUNT - 1;

/** Moves units out of cells that have just closed under them. */
function evictUnits(west: i32, south: i32, east: i32, north: i32): void {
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
  for (let index = 0; index < count; index++) {
    const unit = unitOf(load<u32>(index << 2, LIST_HANDLE));
    const x = load<f32>(unit, X);
    const y = load<f32>(unit, Y);
    // What cannot move is not moved: a building stands on its own footprint.
    if (load<f32>(unit, SPEED) > 0 && !canStandAt(load<i32>(unit, MOBILITY), x, y)) putDown(unit, x, y);
  }
}

function repairAround(firstX: i32, firstY: i32, east: i32, north: i32): void {
  const west = max<i32>(firstX - CLEARANCE_REACH, 1);
  const south = max<i32>(firstY - CLEARANCE_REACH, 1);
  const mobilityBits = updateClearance(west, south, east, north);
  if (mobilityBits === 0) return;
  store<i32>(GRID_VERSION, load<i32>(GRID_VERSION) + 1);
  for (let rest = mobilityBits; rest !== 0; rest &= rest - 1)
    repairTiles(ctz<i32>(rest), west, south, east, north);
  repairFields(mobilityBits, west, south, east, north);
  if (load<i32>(LIVING_COUNT) > 0) evictUnits(west, south, east, north);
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
