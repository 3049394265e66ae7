// Tooltips quote the tables: "<AHbz,DataA1>" is that cell, and "<AHbz,DataA1,%>" is it as a percentage.
import type { AbilityLevel, UnitDefinition } from "../../../io/objects/definitions.ts";
import type { ObjectDatabase } from "../../../io/objects/object-database.ts";

/** The editor shows a custom id as "A000:AHbz", and maps quote that. ",." asks for decimals, which all have here. */
const REFERENCE = /<(\w{4})(?::\w{4})?, ?([a-z]+)(\d{0,3})(?:(,%)|,\.)?>/gi;
const DATA_COLUMN = /^data([a-z])$/;

const LEVEL_COLUMNS = new Map<string, (level: AbilityLevel) => number>([
  ["area", (level) => level.area],
  ["cast", (level) => level.castTime],
  ["cool", (level) => level.cooldown],
  ["cost", (level) => level.manaCost],
  ["dur", (level) => level.duration],
  ["herodur", (level) => level.heroDuration],
  ["rng", (level) => level.range],
]);

function unitCell(unit: UnitDefinition, column: string, number: number): number | undefined {
  const weapon = unit.weaponSlots[number - 1];
  if (column === "hp" || column === "realhp") return unit.life;
  if (column === "manan" || column === "realm") return unit.mana;
  if (column === "def" || column === "realdef") return unit.armor;
  if (column === "regenhp") return unit.lifeRegeneration;
  if (column === "fmade") return unit.foodMade;
  if (!weapon) return undefined;
  if (column === "dmgplus") return weapon.damageBase;
  if (column === "mindmg") return weapon.damageBase + weapon.damageDice;
  return column === "maxdmg" ? weapon.damageBase + weapon.damageDice * weapon.damageSides : undefined;
}

function cellOf(objects: ObjectDatabase, id: string, column: string, number: number): number | undefined {
  const level = objects.ability(id)?.level(number);
  const slot = DATA_COLUMN.exec(column)?.[1];
  if (level)
    return slot ? level.data[slot.charCodeAt(0) - "a".charCodeAt(0)] : LEVEL_COLUMNS.get(column)?.(level);
  const unit = objects.unit(id);
  if (unit) return unitCell(unit, column, number);
  const effect = objects.upgrade(id)?.effects[number - 1];
  if (effect) return column === "mod" ? effect.amountPerLevel : effect.amount;
  return column === "uses" ? objects.item(id)?.charges : undefined;
}

/** A reference to nothing is left as it was written. */
export function fillText(objects: ObjectDatabase, text: string): string {
  return text.replace(REFERENCE, (whole, id: string, column: string, digits: string, percent?: string) => {
    const value = cellOf(objects, id, column.toLowerCase(), Math.max(Number(digits), 1));
    return value === undefined ? whole : String(Number((percent ? value * 100 : value).toFixed(2)));
  });
}
