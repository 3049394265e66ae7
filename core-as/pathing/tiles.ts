// The grid of one mobility, cut into tiles of 16x16 cells for regions and flow fields.
//
// Neighbouring tiles share their edge cells, so every step from a cell to the next lies inside some tile
// and no kernel needs to look outside its own.
import { GRID_STRIDE, MOBILITY_MAPS, TILES_ACROSS, TILES_UP } from "../layout/memory";
import { alignToCacheLine } from "../util/scalar";
import { transposeBytes } from "../util/vector";
import { passableAddress } from "./grid";

export const TILE_SIDE = 16;
export const TILE_PITCH = TILE_SIDE - 1;
export const TILE_CELLS = TILE_SIDE * TILE_SIDE;
/** A chequerboard. */
const MOST_PATCHES_IN_TILE = TILE_CELLS / 2;

// Each tile has three planes of a byte per cell.
export const ROW_MASKS = 0; // 0xff where passable
export const COLUMN_MASKS = TILE_CELLS; // the same, transposed
export const PATCH_LABELS = 2 * TILE_CELLS; // which connected patch of the tile, from 1; 0 where blocked
const PLANE_BYTES = 3 * TILE_CELLS;

@unmanaged
export class TileSummary {
  /** Where this tile's patches start in the table of regions. */
  firstPatch: i32;
  patchCount: u16;
  hasNoObstacle: bool;
}
const SUMMARY_BYTES = 8;

@unmanaged
export class MobilityMap {
  /** Tiles are built when a mobility is first used; most maps use two or three of the sixteen. */
  isBuilt: bool;
  hasRegions: bool;
  planes: usize;
  summaries: usize;
  /** The region of each patch. */
  regions: usize;

  planesOf(tile: i32): usize {
    return this.planes + <usize>tile * PLANE_BYTES;
  }

  summaryOf(tile: i32): TileSummary {
    return changetype<TileSummary>(this.summaries + <usize>tile * SUMMARY_BYTES);
  }
}

export function tileCount(): i32 {
  return load<i32>(TILES_ACROSS) * load<i32>(TILES_UP);
}

export function tileAt(column: i32, row: i32): i32 {
  return row * load<i32>(TILES_ACROSS) + column;
}

/** The lowest column or row of tiles that holds a cell coordinate. */
export function firstTileWith(cellCoordinate: i32): i32 {
  return max<i32>(cellCoordinate - 1, 0) / TILE_PITCH;
}

export function lastTileWith(cellCoordinate: i32): i32 {
  return <i32>(<u32>cellCoordinate / TILE_PITCH);
}

export function mobilityMap(mobility: i32): MobilityMap {
  return changetype<MobilityMap>(load<usize>(mobility << 2, MOBILITY_MAPS));
}

/** Lays a mobility's map out at an address, and gives the address after it. With `place` false it only measures. */
export function layOutMobilityMap(mobility: i32, address: usize, place: bool): usize {
  const tiles = <usize>tileCount();
  const planes = address + alignToCacheLine(offsetof<MobilityMap>());
  const summaries = planes + tiles * PLANE_BYTES;
  const regions = summaries + tiles * SUMMARY_BYTES;
  if (place) {
    store<usize>(mobility << 2, address, MOBILITY_MAPS);
    const map = mobilityMap(mobility);
    map.planes = planes;
    map.summaries = summaries;
    map.regions = regions;
  }
  return alignToCacheLine(regions + tiles * MOST_PATCHES_IN_TILE * 4);
}

/** Fills a tile's masks from the grid. Its labels are overwritten, and must be redone. */
export function maskTile(mobility: i32, column: i32, row: i32): void {
  const map = mobilityMap(mobility);
  const tile = tileAt(column, row);
  const planes = map.planesOf(tile);
  const rowBytes = (<usize>load<i32>(GRID_STRIDE)) << 1;
  const mobilityBit = 1 << mobility;
  const bit = i16x8.splat(<i16>mobilityBit);
  let cells = passableAddress(column * TILE_PITCH, row * TILE_PITCH);
  let openInEveryRow = i8x16.splat(-1);
  for (let offset: usize = 0; offset < <usize>TILE_CELLS; offset += TILE_SIDE) {
    const west = i16x8.eq(v128.and(v128.load(cells), bit), bit);
    const east = i16x8.eq(v128.and(v128.load(cells, 16), bit), bit);
    const open = i8x16.narrow_i16x8_s(west, east);
    v128.store(planes + offset, open, ROW_MASKS);
    openInEveryRow = v128.and(openInEveryRow, open);
    cells += rowBytes;
  }
  transposeBytes(planes + ROW_MASKS, planes + COLUMN_MASKS, planes + PATCH_LABELS);
  map.summaryOf(tile).hasNoObstacle = i8x16.all_true(openInEveryRow);
}
