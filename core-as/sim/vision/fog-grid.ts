// The fog's cells, and who sees each. A margin of SIGHT_REACH and more runs round the map, so no stamp checks bounds.
import { CELL_SIZE, PLAYER_CAPACITY } from "../../layout/limits";
import {
  ALL_SEEING_PLAYERS,
  FOG_HEADER,
  FOG_PICTURE,
  FOG_STATE,
  FOG_STATE_BYTES,
  FOG_SWITCHES,
  FOG_VERSION,
  GRID_ORIGIN_X,
  GRID_ORIGIN_Y,
  MAP_HEIGHT,
  MAP_WIDTH,
  SIGHT_SHARES,
} from "../../layout/memory";
import {
  AREA_COVERED,
  AREA_EXPLORED,
  AREA_LAYER_COUNT,
  AREA_LIFTED,
  AREA_MASKED,
  FOG_CELL_SIZE,
  FOG_IS_ON,
  SHAPE_BYTES,
  SIGHT_REACH,
} from "../../layout/vision";
import { alignToCacheLine, clamp } from "../../util/scalar";

/** An index, margin included. */
export type Cell = usize;

export const MARGIN = SIGHT_REACH + 1;
export const EVERYONE = -1;

// What stamps count, for each player apart.
export const SENSE_SIGHT = 0;
export const SENSE_INVISIBLE = 1;
export const SENSE_BURROWED = 2;
export const SENSE_COUNT = 3;

const PATHING_CELLS_PER_FOG_CELL = FOG_CELL_SIZE / CELL_SIZE;

@unmanaged
export class FogGrid {
  /** Without the margin. */
  columns: i32;
  rows: i32;
  stride: usize;
  cellCount: usize;
  originX: f32;
  originY: f32;

  // State.
  /** The AREA_ layers, a word per cell. */
  areas: usize;
  /** A byte per cell: its cliff level. */
  levels: usize;
  /** A byte per cell: how many trees and gates stand in it. */
  occluders: usize;

  // Worked out from state.
  /** A word per cell: who sees it, after alliances, areas and switches. */
  visible: usize;
  /** For each sense a word per cell: whose counters are above zero. */
  sensed: usize;
  /** A word per cell: the first of the stamps that are centred on it. */
  stampLists: usize;
  /** A byte per cell, and a shape per cell: its cached line of sight. */
  shapeStates: usize;
  shapes: usize;
  /** For each sense and player, 16 bits per cell: how many stamps cover it. */
  counters: usize;
  /** Those whose counters have been touched. */
  countedPlayers: i32;
  stampsEverUsed: usize;
  firstFreeStamp: usize;

  /** A place off the map counts as the nearest on it. */
  columnAt(x: f32): i32 {
    return <i32>clamp<f32>((x - this.originX) / <f32>FOG_CELL_SIZE, 0, <f32>(this.columns - 1));
  }

  rowAt(y: f32): i32 {
    return <i32>clamp<f32>((y - this.originY) / <f32>FOG_CELL_SIZE, 0, <f32>(this.rows - 1));
  }

  cellOf(column: i32, row: i32): Cell {
    return <usize>(row + MARGIN) * this.stride + <usize>(column + MARGIN);
  }

  cellAt(x: f32, y: f32): Cell {
    return this.cellOf(this.columnAt(x), this.rowAt(y));
  }

  /** @inline */
  areaWord(layer: i32, cell: Cell): usize {
    return this.areas + ((<usize>layer * this.cellCount + cell) << 2);
  }

  /** @inline */
  sensedWord(sense: i32, cell: Cell): usize {
    return this.sensed + ((<usize>sense * this.cellCount + cell) << 2);
  }

  countersOf(sense: i32, player: i32): usize {
    return this.counters + ((<usize>(player * SENSE_COUNT + sense) * this.cellCount) << 1);
  }
}

export function fogGrid(): FogGrid {
  return changetype<FogGrid>(FOG_HEADER);
}

/** Gives the address after its last part. Laying it out again elsewhere leaves no trace of the first time. */
export function layOutFog(start: usize): usize {
  const grid = fogGrid();
  grid.columns = (load<i32>(MAP_WIDTH) + PATHING_CELLS_PER_FOG_CELL - 1) / PATHING_CELLS_PER_FOG_CELL;
  grid.rows = (load<i32>(MAP_HEIGHT) + PATHING_CELLS_PER_FOG_CELL - 1) / PATHING_CELLS_PER_FOG_CELL;
  grid.stride = <usize>(grid.columns + 2 * MARGIN);
  grid.cellCount = alignToCacheLine(grid.stride * <usize>(grid.rows + 2 * MARGIN));
  grid.originX = load<f32>(GRID_ORIGIN_X) + <f32>CELL_SIZE;
  grid.originY = load<f32>(GRID_ORIGIN_Y) + <f32>CELL_SIZE;
  const cells = grid.cellCount;
  grid.areas = start;
  grid.levels = grid.areas + cells * 4 * AREA_LAYER_COUNT;
  grid.occluders = grid.levels + cells;
  grid.visible = grid.occluders + cells;
  grid.sensed = grid.visible + cells * 4;
  grid.stampLists = grid.sensed + cells * 4 * SENSE_COUNT;
  grid.shapeStates = grid.stampLists + cells * 4;
  grid.shapes = grid.shapeStates + cells;
  grid.counters = grid.shapes + cells * SHAPE_BYTES;
  store<usize>(FOG_STATE, start);
  store<usize>(FOG_STATE_BYTES, grid.visible - start);
  store<usize>(FOG_PICTURE, grid.countersOf(0, PLAYER_CAPACITY));
  return load<usize>(FOG_PICTURE) + cells;
}

export function isAnythingHidden(): bool {
  return load<i32>(FOG_SWITCHES) !== 0;
}

/** The players, and all with whom they share their sight. */
export function withAllies(players: i32): i32 {
  let all = players;
  for (let left = players; left !== 0; left &= left - 1) all |= load<i32>(ctz<i32>(left) << 2, SIGHT_SHARES);
  return all;
}

/** A bit for each player who sees the cell. */
export function watchersOf(cell: Cell): i32 {
  return isAnythingHidden() ? load<i32>(fogGrid().visible + (cell << 2)) : EVERYONE;
}

export function noteFogChanged(): void {
  store<i32>(FOG_VERSION, load<i32>(FOG_VERSION) + 1);
}

/** After anything that decides who sees the cell has changed. */
export function refreshCell(grid: FogGrid, cell: Cell): void {
  const sighted = withAllies(load<i32>(grid.sensedWord(SENSE_SIGHT, cell)));
  const uncovered = sighted & ~load<i32>(grid.areaWord(AREA_COVERED, cell));
  const seen = uncovered | load<i32>(grid.areaWord(AREA_LIFTED, cell));
  const exploredWord = grid.areaWord(AREA_EXPLORED, cell);
  const explored = (load<i32>(exploredWord) & ~load<i32>(grid.areaWord(AREA_MASKED, cell))) | seen;
  store<i32>(exploredWord, explored);
  const visible = load<i32>(FOG_SWITCHES) & FOG_IS_ON ? seen : explored;
  store<i32>(grid.visible + (cell << 2), visible | load<i32>(ALL_SEEING_PLAYERS));
}

export function refreshCells(west: i32, south: i32, east: i32, north: i32): void {
  const grid = fogGrid();
  for (let row = south; row <= north; row++) {
    for (let column = west; column <= east; column++) refreshCell(grid, grid.cellOf(column, row));
  }
  noteFogChanged();
}

/** The margin too: stamps reach into it, and a restore would otherwise explore there what a new ally had not. */
export function refreshEveryCell(): void {
  refreshCells(-MARGIN, -MARGIN, fogGrid().columns - 1 + MARGIN, fogGrid().rows - 1 + MARGIN);
}
