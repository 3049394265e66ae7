import { toNumber } from "../objects/cell-values.ts";
import { KeyedTable } from "../objects/keyed-table.ts";
import { readSlk } from "./slk.ts";

/** Which models sway in the wind. It goes by model, since a map's own object often has another model than its base. */
export const FOLIAGE_TABLE = "Warflow\\Foliage.slk";

/** Undefined for a model that the table does not list. */
export type FoliageTable = (model: string) => boolean | undefined;

function keyOf(model: string): string {
  return model
    .toLowerCase()
    .replaceAll("/", "\\")
    .replace(/\.md[lx]$/, "");
}

export function readFoliageTable(bytes: Uint8Array, file: string): FoliageTable {
  const table = new KeyedTable(readSlk(bytes, file));
  const sways = new Map(
    Array.from(table.ids, (model) => [keyOf(model), toNumber(table.cell(model, "sways")) !== 0]),
  );
  // A row serves all of its model's variations.
  return (model) => sways.get(keyOf(model)) ?? sways.get(keyOf(model).replace(/\d$/, ""));
}
