import { allMines } from "../../game/economy/gold-mines.ts";
import type { Game } from "../../game/game.ts";
import { distanceBetween, leastBy } from "../../game/geometry.ts";
import type { Point } from "./camera.ts";
import type { View } from "./framing.ts";

/** A base and its mine fill the view. */
export const PLAYING_DISTANCE = 2700;
/** The camera starts this far south of home, since the console covers the foot of the screen. */
const CONSOLE_ALLOWANCE = 250;
/** A mine that is farther from the start is not the base's own. */
const HOME_MINE_REACH = 1200;
/** How far the view moves from the hall towards its mine, as a share of the way. */
const MINE_PULL = 0.3;

export function viewOfStart({ x, y }: Point): View {
  return { x, y: y - CONSOLE_ALLOWANCE, distance: PLAYING_DISTANCE };
}

/** A melee's first view. The first thing to click on is the mine, so it must be clear of the console. */
export function viewOfBase(game: Game, start: Point): View {
  const places = Array.from(allMines(game), (mine) => game.units.positionOf(mine));
  const near = places.filter((place) => distanceBetween(place, start) <= HOME_MINE_REACH);
  const mine = leastBy(near, (place) => distanceBetween(place, start)) ?? start;
  return viewOfStart({
    x: start.x + (mine.x - start.x) * MINE_PULL,
    y: start.y + (mine.y - start.y) * MINE_PULL,
  });
}
