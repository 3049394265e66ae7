import { writeSlk } from "../write-slk.ts";

/**
 * Fields by our name for them. Each is a field id, then the column or profile key that stores it:
 *   "uhpm HP"            a column, or a whole profile value
 *   "ubpy Buttonpos[1]"  one item of a profile list
 *   "adur Dur#"          a column, or a profile list item, for each level
 *   "greq Requires+"     a profile key for each level
 *   "ubui Builds*"       a list of words, which a source may write as one text: "htow hhou"
 */
type FieldSpecs = Readonly<Record<string, string>>;

/** Fields by the table that holds them; "Profile" is the text files. */
export type FieldGroups = Readonly<Record<string, FieldSpecs>>;

export const PROFILE = "Profile";

export interface PackField {
  readonly name: string;
  readonly id?: string;
  readonly table: string;
  readonly column: string;
  readonly index?: number;
  readonly levels?: "#" | "+";
  readonly isList?: boolean;
}

/** The names in some groups, as the keys of an object's source. */
export type FieldName<Groups extends FieldGroups> = {
  [Table in keyof Groups]: keyof Groups[Table];
}[keyof Groups];

export function listFields(groups: FieldGroups): PackField[] {
  return Object.entries(groups).flatMap(([table, specs]) =>
    Object.entries(specs).map(([name, spec]) => {
      const parts = /^(\w{4}) (\w+)(?:\[(\d)\])?([#+])?(\*)?$/.exec(spec);
      if (!parts) throw new Error(`field ${name}: cannot read "${spec}"`);
      const [, id, column, index, levels, star] = parts;
      const place = { table, column, index: index ? Number(index) : undefined };
      return { name, id, ...place, levels, isList: star !== undefined } as PackField;
    }),
  );
}

/** Fields that differ only by a number, which takes the place of "?". In brackets it counts from 0. */
export function numbered(groups: FieldGroups, number: number): FieldGroups {
  const fill = (spec: string) => spec.replace("[?]", `[${number - 1}]`).replaceAll("?", String(number));
  return Object.fromEntries(
    Object.entries(groups).map(([table, specs]) => [
      table,
      Object.fromEntries(Object.entries(specs).map(([name, spec]) => [`${name}${number}`, fill(spec)])),
    ]),
  );
}

export function writeMetadata(fields: readonly PackField[]): Uint8Array {
  return writeSlk(
    "ID",
    fields.map(({ id, column, table, index, levels }) => ({
      ID: id,
      field: column,
      slk: table,
      index,
      repeat: levels && 1,
      appendIndex: levels === "+" ? 1 : undefined,
    })),
  );
}
