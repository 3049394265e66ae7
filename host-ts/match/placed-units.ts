// The units and items that the editor placed. The game itself makes them from the map's script.

import { SLOT_MASK } from "../core/codes.ts";
import { setAcquisitionRange } from "../game/combat/acquisition.ts";
import type { Handle } from "../game/commands.ts";
import { RandomUnits } from "../game/creeps/random-units.ts";
import { setGoldIn } from "../game/economy/gold-mines.ts";
import type { Game } from "../game/game.ts";
import { fitOutHero } from "../game/heroes/placed-heroes.ts";
import { dropSetsOf, setDrops } from "../game/items/drops.ts";
import { createItem, giveItem } from "../game/items/inventory.ts";
import { resolveItemId } from "../game/items/random-items.ts";
import { setWayGate } from "../game/shops/way-gates.ts";
import { createUnit } from "../game/units/lifecycle.ts";
import type { WarcraftMap } from "../io/map/load-map.ts";
import { type PlacedUnit, START_LOCATION_ID } from "../io/map/units.ts";
import { PERCENT } from "../io/numbers.ts";

/** What the editor stores for the acquisition range "Camp", and the range that it stands for. */
const CAMP_ACQUISITION = { code: -2, range: 200 };

function fitOut(game: Game, unit: Handle, placed: PlacedUnit): void {
  const { life, mana, maximumMana } = game.core.views.units;
  const slot = unit & SLOT_MASK;
  fitOutHero(game, unit, placed);
  if (placed.life > 0) life[slot] *= Math.min(placed.life / PERCENT, 1);
  if (placed.mana >= 0) mana[slot] = Math.min(placed.mana, maximumMana[slot]);
  if (placed.acquisition === CAMP_ACQUISITION.code) setAcquisitionRange(game, unit, CAMP_ACQUISITION.range);
  else if (placed.acquisition > 0) setAcquisitionRange(game, unit, placed.acquisition);
  setGoldIn(game, unit, placed.gold);
  for (const { typeId } of placed.inventory) {
    const carried = resolveItemId(game, typeId);
    if (carried) giveItem(game, unit, createItem(game, carried, placed));
  }
}

export function placeUnits(game: Game, map: WarcraftMap): void {
  const randomUnits = new RandomUnits(game, map.info.randomUnitTables);
  for (const placed of map.units) {
    const { owner, x, y, angle: facing } = placed;
    const typeId = randomUnits.typeOf(placed);
    if (typeId === undefined || typeId === START_LOCATION_ID) continue;
    if (game.objects.item(typeId)) {
      createItem(game, typeId, placed);
      continue;
    }
    const unit = game.roster.exists(owner) ? createUnit(game, { typeId, owner, x, y, facing }) : 0;
    if (unit === 0) continue;
    fitOut(game, unit, placed);
    setDrops(game, unit, dropSetsOf(placed, map.info.randomItemTables));
    const exit = map.regions.find(({ editorId }) => editorId === placed.wayGateRegion);
    if (exit) setWayGate(game, unit, { x: (exit.minX + exit.maxX) / 2, y: (exit.minY + exit.maxY) / 2 });
  }
  for (const destructable of game.destructables.all) {
    if (destructable)
      setDrops(game, destructable.widget, dropSetsOf(destructable.placed, map.info.randomItemTables));
  }
}
