// The editor's placeholders for a random unit, building or item.

import { NO_ID } from "../../io/map/fields.ts";
import type { RandomUnitTable } from "../../io/map/map-info.ts";
import type { PlacedUnit } from "../../io/map/units.ts";
import { PERCENT } from "../../io/numbers.ts";
import type { GameObject } from "../../io/objects/game-object.ts";
import type { Game } from "../game.ts";
import { itemKindOf, randomItemType, resolveItemId } from "../items/random-items.ts";

const RANDOM_UNIT_ID = "uDNR";
const RANDOM_BUILDING_ID = "bDNR";
const RANDOM_ITEM_ID = "iDNR";
/** In a list or a table, "YYU" and a letter stand for a creep: "/" of any level, then "0", "1" and on through ASCII. */
const CREEP_OF_LEVEL_PREFIX = "YYU";
const LEVEL_ZERO_LETTER = "0".charCodeAt(0);
const EVERY_TILESET = "*";
const ANY_LEVEL = -1;

/** One that is at home in the map's tileset, if there is any. */
function pickFrom(game: Game, all: readonly GameObject[]): string | undefined {
  const isHome = (letter: string) => letter === EVERY_TILESET || letter === game.terrain.tileset;
  const natives = all.filter((unit) => unit.list("util").some(isHome));
  const choices = natives.length > 0 ? natives : all;
  return choices.length > 0 ? choices[game.core.calls.randomBelow(choices.length)].id : undefined;
}

function unitsWhere(game: Game, isWanted: (unit: GameObject) => boolean): GameObject[] {
  const catalog = game.objects.catalogs.unit;
  return catalog
    .ids()
    .flatMap((id) => catalog.get(id) ?? [])
    .filter(isWanted);
}

/** Undefined if the level has no creep at all. */
export function randomCreep(game: Game, level: number): string | undefined {
  const creeps = unitsWhere(
    game,
    (unit) =>
      unit.words("urac").includes("creeps") &&
      (level === ANY_LEVEL || unit.integer("ulev") === level) &&
      !(unit.flag("ubdg") || unit.flag("uspe") || unit.flag("ucam") || game.objects.unit(unit.id)?.isHero),
  );
  return pickFrom(game, creeps);
}

export function randomNeutralBuilding(game: Game): string | undefined {
  return pickFrom(
    game,
    unitsWhere(game, (unit) => unit.flag("unbr")),
  );
}

/** Chances are percent, and what they leave of a hundred is the chance of nothing. */
export function pickByChance<Choice extends { chance: number }>(
  game: Game,
  choices: readonly Choice[],
): Choice | undefined {
  const total = choices.reduce((sum, { chance }) => sum + Math.max(chance, 0), 0);
  let roll = game.core.calls.randomBelow(Math.max(total, PERCENT));
  return choices.find(({ chance }) => {
    roll -= Math.max(chance, 0);
    return roll < 0;
  });
}

/** Fills the placeholders of one map. A table is rolled once, so that all who draw on it come from the same row. */
export class RandomUnits {
  private readonly rolledRows = new Map<number, readonly string[]>();

  constructor(
    private readonly game: Game,
    private readonly tables: readonly RandomUnitTable[],
  ) {}

  /** Its own type unless it is a placeholder. Undefined if the roll gives nothing. */
  typeOf({ typeId, random }: PlacedUnit): string | undefined {
    if (![RANDOM_UNIT_ID, RANDOM_BUILDING_ID, RANDOM_ITEM_ID].includes(typeId)) return typeId;
    if (random.kind === "list") return this.named(pickByChance(this.game, random.types)?.typeId);
    if (random.kind === "table") return this.named(this.rowOf(random.table)[random.column]);
    if (typeId === RANDOM_ITEM_ID)
      return randomItemType(
        this.game,
        random.kind === "level" ? itemKindOf(random.itemClass, random.level) : {},
      );
    if (typeId === RANDOM_BUILDING_ID) return randomNeutralBuilding(this.game);
    return randomCreep(this.game, random.kind === "level" ? random.level : ANY_LEVEL);
  }

  private rowOf(id: number): readonly string[] {
    const rows = this.tables.find((table) => table.id === id)?.rows ?? [];
    const row = this.rolledRows.get(id) ?? pickByChance(this.game, rows)?.typeIds ?? [];
    this.rolledRows.set(id, row);
    return row;
  }

  private named(id: string | undefined): string | undefined {
    if (!id || id === NO_ID) return undefined;
    if (!id.startsWith(CREEP_OF_LEVEL_PREFIX)) return resolveItemId(this.game, id);
    return randomCreep(this.game, id.charCodeAt(CREEP_OF_LEVEL_PREFIX.length) - LEVEL_ZERO_LETTER);
  }
}
