import type { SlkRow, SlkTable } from "../tables/slk.ts";

/** An SLK table by object id (its first column) and lower-case column name (its first row). */
export class KeyedTable {
  private readonly columns = new Map<string, number>();
  private readonly rows = new Map<string, SlkRow>();

  constructor(table: SlkTable) {
    const [header, ...body] = fromHeader(table);
    if (!header) return;
    for (const [column, written] of header) {
      const name = canonicalColumn(written);
      if (!this.columns.has(name)) this.columns.set(name, column);
    }
    const idColumn = Math.min(...this.columns.values());
    for (const row of body) {
      const id = row.get(idColumn)?.trim();
      if (id) this.rows.set(id, row);
    }
  }

  get ids(): Iterable<string> {
    return this.rows.keys();
  }

  has(id: string): boolean {
    return this.rows.has(id);
  }

  hasColumn(name: string): boolean {
    return this.columns.has(name);
  }

  /** Undefined without the row or the column; an empty cell is "". */
  cell(id: string, name: string): string | undefined {
    const row = this.rows.get(id);
    const column = this.columns.get(name);
    return row && column !== undefined ? (row.get(column) ?? "") : undefined;
  }
}

/** The rows in order, less the empty rows or one-cell title that a spreadsheet may have above the header. */
function fromHeader(table: SlkTable): SlkRow[] {
  const rows = [...table.rows].sort(([a], [b]) => a - b).map(([, row]) => row);
  const header = rows.findIndex((row) => [...row.values()].filter((cell) => cell.trim() !== "").length > 1);
  return rows.slice(Math.max(header, 0));
}

/** The column stem of an ability's data slot, counted from 1. */
export function dataColumn(slot: number): string {
  return `data${String.fromCharCode("a".charCodeAt(0) + slot - 1)}`;
}

/** Reign of Chaos writes Data<level><slot> for Frozen Throne's Data<letter><level>; doodads pad a level to 01. */
function canonicalColumn(written: string): string {
  const name = written.trim().toLowerCase();
  const numbered = /^data([1-9])([1-9])$/.exec(name);
  if (numbered) return dataColumn(Number(numbered[2])) + numbered[1];
  return name.replace(/(?<=[a-z])0(?=[1-9]$)/, "");
}
