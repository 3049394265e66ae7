import { type Icon, isIcon } from "../icons/icon.ts";
import { type FieldGroups, type FieldName, type PackField, PROFILE } from "./fields/field-spec.ts";
import type { ProfileSections } from "./write-profile.ts";
import { type Cell, writeSlk } from "./write-slk.ts";

export type SingleValue = string | number | boolean | Icon;

/** An array is a value for each level where the field has levels, and a plain list where it has none. */
export type SourceValue = SingleValue | readonly SingleValue[];

/** Some of an object's fields, by our names for them. */
export type Source<Groups extends FieldGroups> = { readonly [Name in FieldName<Groups>]?: SourceValue };

export interface PackObject {
  readonly id: string;
  readonly values: Readonly<Record<string, SourceValue | undefined>>;
}

/** A unit, ability, buff, upgrade or item. One source list may mix them. */
export interface RuleObject extends PackObject {
  readonly kind: "unit" | "ability" | "buff" | "upgrade" | "item";
}

/** AbilityData.slk has columns for this many levels, and further levels repeat the last. */
const LEVEL_COLUMNS = 4;

type Item = string | number;

export function asArray(value: SourceValue): readonly SingleValue[] {
  return Array.isArray(value) ? value : [value as SingleValue];
}

/** Levels count from 1, and the last value stands for the rest. */
export function atLevel(value: SourceValue, level: number): SingleValue {
  const values = asArray(value);
  return values[Math.min(level, values.length) - 1];
}

function itemsOf(field: PackField, value: SourceValue): Item[] {
  return asArray(value).flatMap((single): Item[] => {
    if (isIcon(single)) return [single.path];
    if (typeof single !== "string") return [Number(single)];
    return field.isList ? single.split(/[\s,]+/) : [single];
  });
}

function cellOf(field: PackField, value: SourceValue): Cell {
  const items = itemsOf(field, value);
  return items.length === 1 ? items[0] : items.join(",");
}

/** Sorts the values of some objects into the tables and profile keys where their fields belong. */
export class ObjectRows {
  private readonly fields: ReadonlyMap<string, PackField>;

  constructor(
    fields: readonly PackField[],
    private readonly objects: readonly PackObject[],
  ) {
    this.fields = new Map(fields.map((field) => [field.name, field]));
  }

  table(table: string, idColumn: string): Uint8Array {
    const rows = this.objects.map((object) => {
      const row: Record<string, Cell> = { [idColumn]: object.id };
      for (const [field, value] of this.valuesIn(table, object)) {
        if (!field.levels) row[field.column] = cellOf(field, value);
        for (let level = 1; field.levels && level <= LEVEL_COLUMNS; level++) {
          row[field.column + level] = cellOf(field, atLevel(value, level));
        }
      }
      return row;
    });
    return writeSlk(idColumn, rows);
  }

  profile(holdsKey: (key: string) => boolean): ProfileSections {
    const sections: Record<string, Record<string, Item[]>> = {};
    for (const object of this.objects) {
      const lists: Record<string, Item[]> = {};
      for (const [field, value] of this.valuesIn(PROFILE, object)) {
        if (!holdsKey(field.column)) continue;
        if (field.levels === "+") {
          for (const [index, ofLevel] of asArray(value).entries()) {
            lists[field.column + (index || "")] = itemsOf(field, ofLevel);
          }
          continue;
        }
        lists[field.column] ??= [];
        for (const [offset, item] of itemsOf(field, value).entries()) {
          lists[field.column][(field.index ?? 0) + offset] = item;
        }
      }
      sections[object.id] = lists;
    }
    return sections;
  }

  private *valuesIn(table: string, object: PackObject): Iterable<[PackField, SourceValue]> {
    for (const [name, value] of Object.entries(object.values)) {
      const field = this.fields.get(name);
      if (!field) throw new Error(`${object.id}: there is no field named ${name}`);
      if (field.table !== table || value === undefined) continue;
      if (field.levels && asArray(value).length > Number(object.values.levelCount ?? 1)) {
        throw new Error(
          `${object.id}: ${name} has more values than there are levels; write a list as "a b c"`,
        );
      }
      yield [field, value];
    }
  }
}
