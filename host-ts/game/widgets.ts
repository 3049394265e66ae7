// What units, destructables and items have in common as the targets of orders.
import type { Handle, Widget } from "./commands.ts";
import type { Game } from "./game.ts";
import type { Area } from "./game-view.ts";
import { distanceBetween, distanceToArea, type Point, squareAround } from "./geometry.ts";
import { itemOf } from "./items/item-state.ts";
import { wallsOf } from "./units/footings.ts";

const ITEM_HALF_SIDE = 16;

/** A living unit in the world, a standing destructable, or an item on the ground. */
export function isPresent(game: Game, widget: Widget): boolean {
  if (widget > 0) return game.units.isInWorld(widget);
  const item = itemOf(game, widget);
  return item ? item.holder === 0 && !item.isHidden : game.destructables.isAlive(widget);
}

/** Undefined once it is gone; the dead still have a place. A carried item is where its holder is. */
export function placeOf(game: Game, widget: Widget): Point | undefined {
  if (widget > 0) return game.units.exists(widget) ? game.units.positionOf(widget) : undefined;
  const item = itemOf(game, widget);
  return item?.holder ? game.units.positionOf(item.holder) : (item ?? game.destructables.get(widget));
}

/** What must be reached to touch it. Undefined for a unit with no footprint, which is a circle. */
export function areaOf(game: Game, widget: Widget): Area | undefined {
  if (widget > 0) return wallsOf(game, widget);
  const item = itemOf(game, widget);
  return item ? squareAround(item, ITEM_HALF_SIDE) : game.destructables.get(widget)?.area;
}

/** From the edge of a unit to the edge of a widget. Infinity if the widget is gone. */
export function gapTo(game: Game, unit: Handle, widget: Widget): number {
  const { units } = game;
  const area = areaOf(game, widget);
  if (area) return distanceToArea(units.positionOf(unit), area) - units.radiusOf(unit);
  if (!units.exists(widget)) return Infinity;
  const between = distanceBetween(units.positionOf(unit), units.positionOf(widget));
  return between - units.radiusOf(unit) - units.radiusOf(widget);
}

export function faceWidget(game: Game, unit: Handle, widget: Widget): void {
  const place = placeOf(game, widget);
  if (place && game.units.canMove(unit)) game.core.calls.faceTowards(unit, place.x, place.y);
}
