// Blight lies on the terrain's tile points. Undead buildings spread it, and others clear it as they are finished.

import { CELL_SIZE } from "../../core/codes.ts";
import { POINT_BLIGHT, type Terrain, TILE_SIZE } from "../../io/map/terrain.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Area } from "../game-view.ts";
import { lengthOf, type Point, squareAround } from "../geometry.ts";
import { defineState } from "../state.ts";
import { defineTimer } from "../timers.ts";

const BLIGHT_CODE = "Abli";
/** For data that gives no step. */
const LEAST_GROWTH = CELL_SIZE;
const WIDEST_SPREAD = 4096;

/** `points` holds column + row * the terrain's width in points. `version` counts changes, for the renderer. */
export const blight = defineState("blight", () => ({ points: new Set<number>(), version: 0 }));

function pointsAlong(cells: number): number {
  return Math.floor((cells * CELL_SIZE) / TILE_SIZE) + 1;
}

export function isBlighted(game: Game, { x, y }: Point): boolean {
  const { originX, originY, width } = game.core.grid;
  const column = Math.round((x - originX) / TILE_SIZE);
  return blight(game).points.has(column + Math.round((y - originY) / TILE_SIZE) * pointsAlong(width));
}

/** Changes the points in the area that `isMeant` admits. */
export function setBlightIn(
  game: Game,
  { minX, minY, maxX, maxY }: Area,
  isAdded: boolean,
  isMeant: (x: number, y: number) => boolean = () => true,
): void {
  const { originX, originY, width, height } = game.core.grid;
  const { points } = blight(game);
  const before = points.size;
  const first = (position: number, origin: number) => Math.max(Math.ceil((position - origin) / TILE_SIZE), 0);
  const lastColumn = Math.min((maxX - originX) / TILE_SIZE, pointsAlong(width) - 1);
  const lastRow = Math.min((maxY - originY) / TILE_SIZE, pointsAlong(height) - 1);
  for (let row = first(minY, originY); row <= lastRow; row++) {
    for (let column = first(minX, originX); column <= lastColumn; column++) {
      if (!isMeant(originX + column * TILE_SIZE, originY + row * TILE_SIZE)) continue;
      if (isAdded) points.add(column + row * pointsAlong(width));
      else points.delete(column + row * pointsAlong(width));
    }
  }
  if (points.size !== before) blight(game).version++;
}

export function setBlight(game: Game, centre: Point, radius: number, isAdded: boolean): void {
  const isInCircle = (x: number, y: number) => lengthOf(x - centre.x, y - centre.y) <= radius;
  setBlightIn(game, squareAround(centre, radius), isAdded, isInCircle);
}

export function layPaintedBlight(game: Game, { flags, width }: Terrain): void {
  const across = pointsAlong(game.core.grid.width);
  for (let point = 0; point < flags.length; point++) {
    if (flags[point] & POINT_BLIGHT)
      blight(game).points.add((point % width) + Math.floor(point / width) * across);
  }
}

const growAfter = defineTimer(
  "blight",
  (game, { source, radius }: { source: Handle; radius: number }): void => {
    const ability = game.units.abilityOf(source, BLIGHT_CODE);
    if (!ability) return;
    const [growth, creates] = ability.data;
    const widest = Math.min(ability.area, WIDEST_SPREAD);
    const grown = Math.min(radius + Math.max(growth, LEAST_GROWTH), widest);
    setBlight(game, game.units.positionOf(source), grown, creates !== 0);
    if (grown < widest) growAfter(game, ability.duration, { source, radius: grown });
  },
);

export function installBlight({ rules }: Game): void {
  rules.abilities.set(BLIGHT_CODE, {
    isUnlisted: true,
    gained: (game, source, { duration }) => growAfter(game, duration, { source, radius: 0 }),
  });
}
