// A unit in a game cache: its type, and what a hero has earned and carries. Ids are text, so another map can read them.
import type { Handle } from "../../../game/commands.ts";
import type { Game } from "../../../game/game.ts";
import { refreshGrownHero } from "../../../game/heroes/attributes.ts";
import { type Hero, heroOf } from "../../../game/heroes/hero-state.ts";
import { giveItem } from "../../../game/items/inventory.ts";
import { inventoryOf, itemOf } from "../../../game/items/item-state.ts";
import { BOOLEAN, REAL } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { PLAYER, UNIT } from "../../runtime/widget-kinds.ts";
import { CACHE_PLACE } from "../basics/game-caches.ts";
import { store } from "../basics/stored-values.ts";
import { makeUnit } from "../units/existence.ts";
import { makeItem } from "./items.ts";

interface StoredUnit {
  readonly typeId: string;
  readonly hero?: Hero;
  readonly items: readonly { readonly typeId: string; readonly charges: number }[];
}

function describe(game: Game, unit: Handle): StoredUnit {
  const carried = inventoryOf(game, unit).flatMap((item) => itemOf(game, item) ?? []);
  return {
    typeId: game.units.definitionOf(unit).id,
    hero: structuredClone(heroOf(game, unit)),
    items: carried.map(({ typeId, charges }) => ({ typeId, charges })),
  };
}

function fitOut(script: Script, unit: Handle, stored: StoredUnit): void {
  const { game } = script;
  const hero = heroOf(game, unit);
  if (hero && stored.hero) {
    Object.assign(hero, structuredClone(stored.hero), { typeId: hero.typeId });
    refreshGrownHero(game, unit);
  }
  for (const { typeId, charges } of stored.items) {
    const widget = makeItem(script, typeId, game.units.positionOf(unit));
    const item = itemOf(game, widget);
    if (!item) continue;
    item.charges = charges;
    giveItem(game, unit, widget);
  }
}

export const storedUnits: Subject = {
  title: "Units in game caches",
  natives: {
    StoreUnit: native([...CACHE_PLACE, UNIT], BOOLEAN, (script, { contents }, mission, key, unit) => {
      store(script, contents.Unit, mission, key, describe(script.game, unit));
      return true;
    }),
    RestoreUnit: native(
      [...CACHE_PLACE, PLAYER, REAL, REAL, REAL],
      UNIT,
      (script, { contents }, mission, key, owner, x, y, degrees) => {
        const stored = contents.Unit.get(mission)?.get(key) as StoredUnit | undefined;
        const unit = stored ? makeUnit(script, owner, stored.typeId, { x, y }, degrees) : 0;
        if (stored && unit !== 0) fitOut(script, unit, stored);
        return unit;
      },
    ),
  },
};
