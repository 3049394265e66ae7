// What the bare ground allows: the map's pathing, without the footprints of buildings and destructables.
import { CELL_OFF_MAP, CELL_SIZE } from "../../core/codes.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";

function cellAt({ core: { grid, views } }: Game, { x, y }: Point) {
  const column = Math.floor((x - grid.originX) / CELL_SIZE);
  const row = Math.floor((y - grid.originY) / CELL_SIZE);
  if (column < 0 || column >= grid.width || row < 0 || row >= grid.height) return undefined;
  return { column, row, index: (row + 1) * views.terrainStride + column + 1 };
}

/** The CELL_ flags. */
export function groundFlagsAt(game: Game, place: Point): number {
  const cell = cellAt(game, place);
  return cell ? game.core.views.terrainCells[cell.index] : CELL_OFF_MAP;
}

export function setGroundFlags(game: Game, place: Point, flags: number): void {
  const cell = cellAt(game, place);
  const { views, calls } = game.core;
  if (!cell || views.terrainCells[cell.index] === flags) return;
  views.terrainCells[cell.index] = flags;
  // An empty footprint blocks nothing, but has the core mend its regions and fields round the cell.
  views.footprintInput[0] = 0;
  calls.stampFootprint(cell.column, cell.row, 1, 1, 1);
}
