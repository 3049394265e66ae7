import { type FieldGroups, type FieldName, type PackField, PROFILE } from "./fields/field-spec.ts";
import type { ProfileSections, ProfileValue } from "./write-profile.ts";
import { type Cell, writeSlk } from "./write-slk.ts";

export type SourceValue = string | number | boolean | readonly string[];

/** Some of an object's fields, by our names for them. */
export type Source<Groups extends FieldGroups> = { readonly [Name in FieldName<Groups>]?: SourceValue };

export interface PackObject {
  readonly id: string;
  readonly values: Readonly<Record<string, SourceValue | undefined>>;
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
        row[field.column] = typeof value === "object" ? value.join(",") : value;
      }
      return row;
    });
    return writeSlk(idColumn, rows);
  }

  profile(holdsKey: (key: string) => boolean): ProfileSections {
    const sections: Record<string, Record<string, ProfileValue>> = {};
    for (const object of this.objects) {
      const lists: Record<string, (string | number)[]> = {};
      for (const [{ column, index }, value] of this.valuesIn(PROFILE, object)) {
        if (!holdsKey(column)) continue;
        lists[column] ??= [];
        if (typeof value === "object") lists[column].push(...value);
        else lists[column][index ?? 0] = value;
      }
      sections[object.id] = lists;
    }
    return sections;
  }

  private *valuesIn(table: string, object: PackObject): Iterable<[PackField, Exclude<SourceValue, boolean>]> {
    for (const [name, value] of Object.entries(object.values)) {
      const field = this.fields.get(name);
      if (!field) throw new Error(`${object.id}: there is no field named ${name}`);
      if (field.table === table && value !== undefined) {
        yield [field, typeof value === "boolean" ? Number(value) : value];
      }
    }
  }
}
