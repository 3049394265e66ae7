// SYLK, the spreadsheet format of the game's tables: one record a line, fields parted by ";".
//   ID;PWXL        opens the file and names the program that wrote it
//   B;X<n>;Y<n>    the size, which is only a hint
//   C;X<n>;Y<n>;K<value>   a cell; X and Y count from 1 and keep their last value when left out
//   F;X<n>;Y<n>    a format, which also moves the position
//   E              the end
import { InputError } from "../bytes/input-error.ts";
import { decodeText, splitLines } from "../bytes/text.ts";
import { unescapeSlkText } from "./slk-escapes.ts";

/** A spreadsheet's own limits. */
const MOST_ROWS = 1_048_576;
const MOST_COLUMNS = 16_384;
/** Some fifty times the game's largest table. */
const MOST_CELLS = 4_000_000;

/** Cells by column. Rows and columns count from 0 and are sparse, so a far-off cell costs nothing. */
export type SlkRow = ReadonlyMap<number, string>;

export interface SlkTable {
  readonly rowCount: number;
  readonly columnCount: number;
  /** In file order. */
  readonly rows: ReadonlyMap<number, SlkRow>;
}

export function readSlk(bytes: Uint8Array, file: string): SlkTable {
  return new SlkParser(bytes, file).parse();
}

class SlkParser {
  private readonly rows = new Map<number, Map<number, string>>();
  private rowCount = 0;
  private columnCount = 0;
  private declaredRows = 0;
  private cellCount = 0;
  private row = 0;
  private column = 0;
  private lineIndex = 0;
  private quotesAreDoubled = false;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly file: string,
  ) {}

  parse(): SlkTable {
    const lines = splitLines(decodeText(this.bytes));
    const header = lines.find((line) => line.trim() !== "")?.trim() ?? "";
    if (!/^ID(;|$)/.test(header)) throw new InputError(this.file, 'not an SLK table: no "ID" record', 0);
    // StarOffice and early OpenOffice double the quotes inside a text; nothing since does.
    this.quotesAreDoubled = header.startsWith("ID;PSCALC3");

    let ended = false;
    for (; this.lineIndex < lines.length && !ended; this.lineIndex++) {
      const line = lines[this.lineIndex].trim();
      if (line.startsWith("C;") || line.startsWith("F;")) this.readFields(line);
      else if (line.startsWith("B;")) this.declaredRows = Number(/;Y(\d+)/.exec(line)?.[1] ?? 0);
      else ended = line === "E";
    }
    // Some tools leave the end record out, so its absence alone proves nothing.
    if (!ended && this.rowCount < Math.max(this.declaredRows, 1)) {
      const reason = `cut short: no "E" record after ${this.rowCount} of ${this.declaredRows} rows`;
      throw new InputError(this.file, reason, this.bytes.length);
    }
    return { rowCount: this.rowCount, columnCount: this.columnCount, rows: this.rows };
  }

  private readFields(line: string): void {
    const isCell = line[0] === "C";
    let value: string | undefined;
    for (let start = 2; start < line.length; ) {
      const letter = line[start];
      const isText = letter === "K" && line[start + 1] === '"';
      const end = isText ? this.endOfText(line, start + 2) : endOfField(line, start);
      if (letter === "X") this.column = this.position(line.slice(start + 1, end), "column", MOST_COLUMNS);
      else if (letter === "Y") this.row = this.position(line.slice(start + 1, end), "row", MOST_ROWS);
      else if (isText) value = unescapeSlkText(line.slice(start + 2, end - 1), this.quotesAreDoubled);
      else if (letter === "K") value = line.slice(start + 1, end).trim();
      start = end + 1;
    }
    if (isCell && value !== undefined) this.store(value);
  }

  /** Just past the closing quote. Neither quotes nor, from map tools, semicolons are escaped inside. */
  private endOfText(line: string, from: number): number {
    for (let quote = line.indexOf('"', from); quote >= 0; quote = line.indexOf('"', quote + 1)) {
      const next = quote + 1;
      if (next === line.length || (line[next] === ";" && line[next + 1] !== ";")) return next;
    }
    throw this.error("a text has no closing quote");
  }

  private position(text: string, what: string, most: number): number {
    const position = Number(text);
    if (Number.isInteger(position) && position >= 1 && position <= most) return position - 1;
    throw this.error(`${what} ${JSON.stringify(text.slice(0, 20))} is not a number from 1 to ${most}`);
  }

  private store(value: string): void {
    if (++this.cellCount > MOST_CELLS) throw this.error(`more than ${MOST_CELLS} cells`);
    let cells = this.rows.get(this.row);
    if (!cells) {
      cells = new Map();
      this.rows.set(this.row, cells);
    }
    cells.set(this.column, value);
    this.rowCount = Math.max(this.rowCount, this.row + 1);
    this.columnCount = Math.max(this.columnCount, this.column + 1);
  }

  private error(reason: string): InputError {
    const offset = offsetOfLine(this.bytes, this.lineIndex);
    return new InputError(this.file, `line ${this.lineIndex + 1}: ${reason}`, offset);
  }
}

/** A doubled semicolon belongs to the field, as in a formula. */
function endOfField(line: string, from: number): number {
  let end = line.indexOf(";", from);
  while (end >= 0 && line[end + 1] === ";") end = line.indexOf(";", end + 2);
  return end < 0 ? line.length : end;
}

const CARRIAGE_RETURN = 13;
const LINE_FEED = 10;

function offsetOfLine(bytes: Uint8Array, lineIndex: number): number {
  let offset = 0;
  for (let line = 0; line < lineIndex && offset < bytes.length; offset++) {
    // UTF-16 puts a zero byte between the two halves of a CRLF.
    const next = bytes[offset + 1] === 0 ? bytes[offset + 2] : bytes[offset + 1];
    if (bytes[offset] === LINE_FEED || (bytes[offset] === CARRIAGE_RETURN && next !== LINE_FEED)) line++;
  }
  return offset;
}
