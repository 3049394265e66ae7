// What blocks the sight of those on the ground: cliffs, trees and gates.
import { FOG_CELL_SIZE } from "../../core/codes.ts";
import type { Terrain } from "../../io/map/terrain.ts";
import type { Game } from "../game.ts";
import type { Area } from "../game-view.ts";
import { limit } from "../limit.ts";
import type { Destructable } from "../scenery/destructables.ts";

/** The lowest of a tile's corners, so that the face of a cliff and a ramp are seen from below. */
function levelOfTile({ width, height, cliffLevel }: Terrain, column: number, row: number): number {
  const corner = limit(row, 0, height - 2) * width + limit(column, 0, width - 2);
  const south = Math.min(cliffLevel[corner], cliffLevel[corner + 1]);
  return Math.min(south, cliffLevel[corner + width], cliffLevel[corner + width + 1]);
}

/** Those whose centres lie in a span; if there is none, the one at its middle. */
function cellsOfSpan(start: number, end: number): number[] {
  const first = Math.ceil(start / FOG_CELL_SIZE - 0.5);
  const count = Math.ceil(end / FOG_CELL_SIZE - 0.5) - first;
  if (!(count > 0)) return [Math.floor((start + end) / 2 / FOG_CELL_SIZE)];
  return Array.from({ length: count }, (_, index) => first + index);
}

function cellsOf({ fog }: Game, { minX, minY, maxX, maxY }: Area): [column: number, row: number][] {
  const columns = cellsOfSpan(minX - fog.originX, maxX - fog.originX);
  return cellsOfSpan(minY - fog.originY, maxY - fog.originY)
    .flatMap((row) => columns.map((column): [number, number] => [column, row]))
    .filter(([column, row]) => column >= 0 && column < fog.columns && row >= 0 && row < fog.rows);
}

/** As one comes to stand, or falls. */
export function blockSight(game: Game, destructable: Destructable, change: 1 | -1): void {
  if (!(game.destructables.occluderHeightOf(destructable) > 0)) return;
  for (const [column, row] of cellsOf(game, destructable.area))
    game.core.calls.addOccluder(column, row, change);
}

/** Those on a bridge are level with the banks that it rests on, not with the bed under it. */
function raiseBridge(game: Game, deck: Area): void {
  const { minX, minY, maxX, maxY } = deck;
  const [growX, growY] = maxX - minX > maxY - minY ? [FOG_CELL_SIZE, 0] : [0, FOG_CELL_SIZE];
  const withBanks = { minX: minX - growX, minY: minY - growY, maxX: maxX + growX, maxY: maxY + growY };
  const level = Math.max(...cellsOf(game, withBanks).map((cell) => levelOfTile(game.terrain, ...cell)));
  for (const cell of cellsOf(game, deck)) game.core.calls.setCliffLevel(...cell, level);
}

/** After the scenery is placed, and before any unit. */
export function laySightGround(game: Game): void {
  const { fog, terrain, destructables } = game;
  for (let row = 0; row < fog.rows; row++) {
    for (let column = 0; column < fog.columns; column++)
      game.core.calls.setCliffLevel(column, row, levelOfTile(terrain, column, row));
  }
  for (const deck of game.decks) raiseBridge(game, deck);
  for (const destructable of destructables.all) {
    if (destructable && destructables.isAlive(destructable.widget)) blockSight(game, destructable, 1);
  }
}
