import { toNumber } from "./cell-values.ts";
import { dataColumn, type KeyedTable } from "./keyed-table.ts";
import type { Version } from "./table-files.ts";

/** Where the metadata says that a field id is stored. */
export interface Field {
  /** A lower-case column name or profile key, without its level. */
  readonly column: string;
  /** Profile text is looked in before the SLK tables, instead of after. */
  readonly inProfile: boolean;
  /** Which item of a profile list it is, or `WHOLE_LIST`. */
  readonly index: number;
  readonly hasLevels: boolean;
  /** Each level has a key of its own (Requires, Requires1...) instead of an item in one list. */
  readonly keyPerLevel: boolean;
}

export const WHOLE_LIST = -1;
export const CODE_COLUMN = "code";
/** Columns run from DataA to DataZ at most. */
export const MOST_DATA_SLOTS = 26;

function tableField(column: string, hasLevels: boolean): Field {
  return { column, inProfile: false, index: WHOLE_LIST, hasLevels, keyPerLevel: false };
}

/** Ids of our own, for what the metadata names differently for each ability, or not at all. */
export const BASE_CODE_FIELD = "baseCode";
export const UNIT_TYPE_FIELD = "unitType";

export function dataSlotField(slot: number): string {
  return `dataSlot${slot}`;
}

const OWN_FIELDS = new Map<string, Field>([
  [BASE_CODE_FIELD, tableField(CODE_COLUMN, false)],
  [UNIT_TYPE_FIELD, tableField("unitid", true)],
]);
for (let slot = 1; slot <= MOST_DATA_SLOTS; slot++) {
  OWN_FIELDS.set(dataSlotField(slot), tableField(dataColumn(slot), true));
}

/** The field ids of one kind of object, from every layer's metadata table. */
export class Fields {
  private readonly known = new Map(OWN_FIELDS);

  constructor(private readonly metadata: readonly Version<KeyedTable>[]) {}

  get(id: string): Field | undefined {
    const known = this.known.get(id);
    if (known) return known;
    const table = this.metadata.find(({ content }) => content.cell(id, "field"))?.content;
    const field = table && describeField((column) => table.cell(id, column));
    if (field) this.known.set(id, field);
    return field;
  }
}

function describeField(cell: (column: string) => string | undefined): Field {
  const name = (cell("field") ?? "").trim().toLowerCase();
  const dataSlot = toNumber(cell("data"));
  return {
    column: name === "data" && dataSlot > 0 ? dataColumn(dataSlot) : name,
    inProfile: cell("slk")?.trim().toLowerCase() === "profile",
    index: cell("index") ? Math.trunc(toNumber(cell("index"))) : WHOLE_LIST,
    hasLevels: toNumber(cell("repeat")) > 0,
    keyPerLevel: toNumber(cell("appendindex")) > 0,
  };
}
