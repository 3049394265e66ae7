import { InputError } from "../bytes/input-error.ts";
import { decodeText } from "../bytes/text.ts";
import { readProfile } from "./profile.ts";
import { readSlk, type SlkRow } from "./slk.ts";

const CELLS_SHOWN = 4;
const BYTES_SNIFFED = 256;

export interface SlkSummary {
  /** With the header row. */
  readonly rows: number;
  readonly columns: number;
  /** The first cells; null where one is empty. */
  readonly firstRow: readonly (string | null)[];
  readonly lastRow: readonly (string | null)[];
}

export interface ProfileSummary {
  readonly sections: number;
  /** Distinct keys of each section, added up. */
  readonly keys: number;
}

/** What `warflow inspect` shows of an SLK table or of profile text. */
export function summarizeTable(bytes: Uint8Array, file: string): SlkSummary | ProfileSummary {
  const isSlk = /\.slk$/i.test(file) || /^\s*ID;P/.test(decodeText(bytes.subarray(0, BYTES_SNIFFED)));
  return isSlk ? summarizeSlk(bytes, file) : summarizeProfile(bytes, file);
}

function summarizeSlk(bytes: Uint8Array, file: string): SlkSummary {
  const { rows, rowCount, columnCount } = readSlk(bytes, file);
  return {
    rows: rowCount,
    columns: columnCount,
    firstRow: firstCells(rows.get(0)),
    lastRow: firstCells(rows.get(rowCount - 1)),
  };
}

function firstCells(row: SlkRow = new Map()): (string | null)[] {
  const length = Math.min(CELLS_SHOWN, Math.max(-1, ...row.keys()) + 1);
  return Array.from({ length }, (_, column) => row.get(column) ?? null);
}

function summarizeProfile(bytes: Uint8Array, file: string): ProfileSummary {
  const profile = readProfile(bytes, file);
  // An empty table is fine, since maps ship them to hide the game's; other content with no section is no table.
  if (profile.size === 0 && /^[ \t]*(?!\/\/|;)\S/m.test(decodeText(bytes))) {
    throw new InputError(file, 'not profile text: no "[section]" line');
  }
  let keys = 0;
  for (const section of profile.values()) keys += section.size;
  return { sections: profile.size, keys };
}
