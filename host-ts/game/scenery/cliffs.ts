import { TILE_SIZE } from "../../io/map/terrain.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import { limit } from "../limit.ts";

/** That of the nearest tile point. */
export function cliffLevelAt({ terrain }: Game, { x, y }: Point): number {
  const column = limit(Math.round((x - terrain.originX) / TILE_SIZE), 0, terrain.width - 1);
  const row = limit(Math.round((y - terrain.originY) / TILE_SIZE), 0, terrain.height - 1);
  return terrain.cliffLevel[column + row * terrain.width];
}
