import { CELL_SIZE, SLOT_MASK } from "../../core/codes.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import type { Destructable } from "../scenery/destructables.ts";

/** Farther than across any map. */
export const ANY_DISTANCE = 1 << 16;

/** Whether there is a place against one of its sides in the worker's own region. */
function canGetAt(game: Game, worker: Handle, { area, x, y }: Destructable): boolean {
  const { calls, views } = game.core;
  const slot = worker & SLOT_MASK;
  const mobility = views.units.mobility[slot];
  const region = calls.regionAt(mobility, views.units.x[slot], views.units.y[slot]);
  const standOff = Math.max(views.units.radius[slot], CELL_SIZE);
  const isOpen = (atX: number, atY: number) => calls.regionAt(mobility, atX, atY) === region;
  return [0, -CELL_SIZE, CELL_SIZE].some(
    (along) =>
      isOpen(area.minX - standOff, y + along) ||
      isOpen(area.maxX + standOff, y + along) ||
      isOpen(x + along, area.minY - standOff) ||
      isOpen(x + along, area.maxY + standOff),
  );
}

/** The nearest standing tree that the worker can reach and cut. `penalty` counts as distance. */
export function findTree(
  game: Game,
  worker: Handle,
  centre: Point,
  radius: number,
  penalty: (tree: Widget) => number,
): Widget | undefined {
  const { destructables } = game;
  return destructables.forest.nearest(centre, Math.min(radius, ANY_DISTANCE), (tree) => {
    const isGood = destructables.isAlive(tree.widget) && !destructables.isInvulnerable(tree.widget);
    return isGood && canGetAt(game, worker, tree) ? penalty(tree.widget) : Infinity;
  })?.widget;
}
