// Where a building sends what it makes. It is the building's own, and is read only as a unit is finished.
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import { issueOrder } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind } from "../orders/order.ts";
import { defineState } from "../state.ts";
import { isPresent, placeOf } from "../widgets.ts";

/** A producer in neither rallies to itself. */
const rallies = defineState("rallies", () => ({
  points: new Map<Handle, Point>(),
  widgets: new Map<Handle, Widget>(),
}));

export function canRally(game: Game, unit: Handle): boolean {
  const { trains, revivesHeroes } = game.units.definitionOf(unit);
  return trains.length > 0 || revivesHeroes;
}

/** Undefined for a rally to a point. An item that is gone gives way to the producer itself. */
export function rallyWidgetOf(game: Game, producer: Handle): Widget | undefined {
  if (rallies(game).points.has(producer)) return undefined;
  const widget = rallies(game).widgets.get(producer);
  return widget !== undefined && placeOf(game, widget) ? widget : producer;
}

/** Where the flag stands now. Undefined for a rally to the producer itself. */
export function rallyPointOf(game: Game, producer: Handle): Point | undefined {
  const widget = rallyWidgetOf(game, producer);
  if (widget === undefined) return rallies(game).points.get(producer);
  return widget === producer ? undefined : placeOf(game, widget);
}

function clearRally(game: Game, producer: Handle): void {
  rallies(game).points.delete(producer);
  rallies(game).widgets.delete(producer);
}

const setRally: OrderKind = {
  aims: ["point", "target"],
  isInstant: true,
  check: (game, producer) => (canRally(game, producer) ? undefined : IMPOSSIBLE),
  start(game, producer, { point, target = producer }) {
    clearRally(game, producer);
    if (point) rallies(game).points.set(producer, point);
    else if (target !== producer) rallies(game).widgets.set(producer, target);
  },
};

/** A plain right click. At what the click cannot take, such as a stump, the unit goes to the place. */
export function sendToRally(game: Game, producer: Handle, unit: Handle): void {
  const target = rallyWidgetOf(game, producer);
  if (target !== undefined && isPresent(game, target) && !issueOrder(game, unit, { name: "smart", target }))
    return;
  const point = rallyPointOf(game, producer);
  if (point) issueOrder(game, unit, { name: "smart", point });
}

export function installRally(game: Game): void {
  game.rules.orders.set("setrally", setRally);
  // A producer that can also shoot still takes a right click on an enemy as a rally point.
  game.rules.smartOrders.unshift((game, unit) =>
    !game.units.canMove(unit) && canRally(game, unit) ? "setrally" : undefined,
  );
  game.hooks.left.listen((unit) => {
    clearRally(game, unit);
    for (const [producer, target] of rallies(game).widgets) if (target === unit) clearRally(game, producer);
  });
}
