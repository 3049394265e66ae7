// Sizing the core for a map, and rebuilding what is not state after a restore. Host module only.
import { rebuildFields } from "./flowfield/cache";
import { layOutSearch } from "./flowfield/search";
import { MOBILITY_COUNT } from "./layout/codes";
import { MOBILITY } from "./layout/columns";
import { CELL_SIZE, FIELD_CAPACITY } from "./layout/limits";
import {
  FIELD_COUNT,
  FOOTPRINT_CELLS,
  GRID_CELL_COUNT,
  GRID_ORIGIN_X,
  GRID_ORIGIN_Y,
  GRID_STRIDE,
  GRID_VERSION,
  MAP_HEIGHT,
  MAP_WIDTH,
  PAGE_BYTES,
  PASSABLE_CELLS,
  SEARCH_BYTES,
  SEARCHES,
  TERRAIN_CELLS,
  TILES_ACROSS,
  TILES_UP,
} from "./layout/memory";
import { updateClearance } from "./pathing/clearance";
import { cellIndex } from "./pathing/grid";
import { forgetNearestCells } from "./pathing/nearest";
import { currentMap } from "./pathing/regions";
import { layOutMobilityMap, mobilityMap, TILE_PITCH } from "./pathing/tiles";
import { setUpLanePacking } from "./sim/collision/neighbours";
import { buildSpatialGrid, setUpSpatialGrid } from "./sim/spatial-grid";
import { Unit, unitsEnd } from "./sim/unit";
import { rebuildStamps } from "./sim/vision/eyes";
import { layOutFog } from "./sim/vision/fog-grid";
import { setUpShapes } from "./sim/vision/shapes";
import { alignToCacheLine, clamp } from "./util/scalar";

const FEWEST_FIELDS = 2;

function reserve(address: usize, pointer: usize, bytes: usize, place: bool): usize {
  if (place) store<usize>(pointer, address);
  return address + alignToCacheLine(bytes);
}

/** Gives the address after the last part. With `place` false it only measures. */
function layOutArena(start: usize, searchCount: i32, place: bool): usize {
  const cells = <usize>load<i32>(GRID_CELL_COUNT);
  let address = reserve(start, TERRAIN_CELLS, cells, place);
  address = reserve(address, FOOTPRINT_CELLS, cells * 4, place);
  address = reserve(address, PASSABLE_CELLS, cells * 2, place);
  address = layOutFog(address);
  for (let mobility = 0; mobility < MOBILITY_COUNT; mobility++)
    address = layOutMobilityMap(mobility, address, place);
  if (place) store<usize>(SEARCHES, address);
  for (let index = 0; index < searchCount; index++) address = layOutSearch(address, place);
  return address;
}

function sizeGrid(width: i32, height: i32): void {
  // With the border, the last cell is at width + 1; the tiles reach past it, so it is never on their far edge.
  const across = (width + 1) / TILE_PITCH + 1;
  const up = (height + 1) / TILE_PITCH + 1;
  const stride = across * TILE_PITCH + 1;
  store<i32>(MAP_WIDTH, width);
  store<i32>(MAP_HEIGHT, height);
  store<i32>(TILES_ACROSS, across);
  store<i32>(TILES_UP, up);
  store<i32>(GRID_STRIDE, stride);
  store<i32>(GRID_CELL_COUNT, stride * (up * TILE_PITCH + 1));
}

/** `cells` holds the terrain's CELL_ flags, row by row from the south-west. Called once. */
export function setUpMap(
  cells: Uint8Array,
  width: i32,
  originX: f32,
  originY: f32,
  threadCount: i32,
  fieldCacheBytes: i32,
): void {
  const height = cells.length / width;
  sizeGrid(width, height);
  store<f32>(GRID_ORIGIN_X, originX - <f32>CELL_SIZE);
  store<f32>(GRID_ORIGIN_Y, originY - <f32>CELL_SIZE);
  const searchBytes = layOutSearch(0, false);
  const fieldCount = clamp<i32>(fieldCacheBytes / <i32>searchBytes, FEWEST_FIELDS, FIELD_CAPACITY);
  store<usize>(SEARCH_BYTES, searchBytes);
  store<i32>(FIELD_COUNT, fieldCount);

  // Straight from the memory, past the allocator: fresh pages are zero, and cost nothing until they are touched.
  const pages = layOutArena(0, fieldCount + threadCount, false) / PAGE_BYTES + 1;
  const firstPage = memory.grow(<i32>pages);
  if (firstPage < 0) throw new Error("There is not enough memory for a map of this size.");
  layOutArena(<usize>firstPage * PAGE_BYTES, fieldCount + threadCount, true);

  for (let row = 0; row < height; row++) {
    memory.copy(load<usize>(TERRAIN_CELLS) + cellIndex(1, row + 1), cells.dataStart + row * width, width);
  }
  // From 1, so that a blank memo matches no grid.
  store<i32>(GRID_VERSION, 1);
  updateClearance(1, 1, width, height);
  setUpLanePacking();
  setUpSpatialGrid();
  setUpShapes();
}

export function rebuildFromState(): void {
  updateClearance(1, 1, load<i32>(MAP_WIDTH), load<i32>(MAP_HEIGHT));
  for (let mobility = 0; mobility < MOBILITY_COUNT; mobility++) mobilityMap(mobility).isBuilt = false;
  // As when they were created: an eviction reads the regions from before its change.
  for (let unit: Unit = 0; unit < unitsEnd(); unit += 4) currentMap(load<i32>(unit, MOBILITY));
  forgetNearestCells();
  rebuildFields();
  rebuildStamps();
  buildSpatialGrid();
}
