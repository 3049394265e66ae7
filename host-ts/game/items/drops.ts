// What a unit or a destructable leaves behind: one draw from each of its sets.
import type { WeightedType } from "../../io/map/fields.ts";
import type { RandomItemTable } from "../../io/map/map-info.ts";
import type { PlacedUnit } from "../../io/map/units.ts";
import type { Widget } from "../commands.ts";
import { pickByChance } from "../creeps/random-units.ts";
import type { Game } from "../game.ts";
import { spiralPlace } from "../spells/effects/teleport.ts";
import { defineState } from "../state.ts";
import { placeOf } from "../widgets.ts";
import { createItem } from "./inventory.ts";
import { resolveItemId } from "./random-items.ts";

export type DropSets = readonly (readonly WeightedType[])[];

const drops = defineState("drops", () => new Map<Widget, DropSets>());

/** Those of the map's table that a placement names, or else its own. */
export function dropSetsOf(
  { itemTable, itemSets }: Pick<PlacedUnit, "itemTable" | "itemSets">,
  tables: readonly RandomItemTable[],
): DropSets {
  return tables.find(({ id }) => id === itemTable)?.sets ?? itemSets;
}

export function setDrops(game: Game, widget: Widget, sets: DropSets): void {
  if (sets.length > 0) drops(game).set(widget, sets);
  else drops(game).delete(widget);
}

/** Only once, so a creep that is raised and killed again drops nothing. */
function drop(game: Game, source: Widget): void {
  const sets = drops(game).get(source);
  const place = sets && placeOf(game, source);
  if (!sets || !place) return;
  drops(game).delete(source);
  const typeIds = sets.flatMap((set) => resolveItemId(game, pickByChance(game, set)?.typeId) ?? []);
  for (const [index, typeId] of typeIds.entries()) {
    const item = createItem(game, typeId, spiralPlace(game, place, index));
    if (item !== 0) game.hooks.itemLooted.raise(source, item);
  }
}

export function installDrops(game: Game): void {
  const { hooks } = game;
  hooks.died.listen((unit) => drop(game, unit));
  hooks.destructableDied.listen((destructable) => drop(game, destructable));
  // A creep that is charmed gives its item up too.
  hooks.statsChanged.listen((unit, before, after) => {
    if (before && after && before.owner !== after.owner) drop(game, unit);
  });
  hooks.removed.listen((unit) => drops(game).delete(unit));
}
