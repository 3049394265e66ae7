export type Cell = string | number | undefined;
export type Row = Readonly<Record<string, Cell>>;

/** The id column comes first, then the others as the rows first name them. */
export function writeSlk(idColumn: string, rows: readonly Row[]): Uint8Array {
  const columns = [...new Set([idColumn, ...rows.flatMap((row) => Object.keys(row))])];
  const grid = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  const lines = ["ID;PWXL;N;E", `B;X${columns.length};Y${grid.length};D0`];
  for (const [y, cells] of grid.entries()) {
    for (const [x, cell] of cells.entries()) {
      if (cell !== undefined) lines.push(`C;X${x + 1};${x === 0 ? `Y${y + 1};` : ""}K${encodeCell(cell)}`);
    }
  }
  return new TextEncoder().encode(`${lines.join("\r\n")}\r\nE\r\n`);
}

function encodeCell(cell: string | number): string {
  return typeof cell === "number" ? String(cell) : `"${cell.replaceAll(";", ";;")}"`;
}
