// The core's state by name, for one map. Flow fields, regions, the spatial grid and the fog's counters are left out and
// rebuilt. Saves store these names, so a name that changes, or a record whose layout does, needs a migration.
import * as columns from "../../core-as/layout/columns.ts";
import { MISSILE_CAPACITY, UNIT_CAPACITY } from "../../core-as/layout/limits.ts";
import * as layout from "../../core-as/layout/memory.ts";
import type { CoreViews } from "./views.ts";

const WORD_BYTES = 4;
const { COLUMN_BYTES, FIRST_COLUMN, STATE_COLUMNS_END, WEAPON_BYTES } = columns;

/** In the order of their addresses. Each runs up to the next. */
const HEADER_FIELDS = {
  TICK: layout.TICK,
  SLOT_COUNT: layout.SLOT_COUNT,
  LIVING_COUNT: layout.LIVING_COUNT,
  FIRST_FREE: layout.FIRST_FREE,
  RANDOM_STATE: layout.RANDOM_STATE,
  MISSILE_COUNT: layout.MISSILE_COUNT,
  GRID_VERSION: layout.GRID_VERSION,
  PATH_DEBT: layout.PATH_DEBT,
  ATTACK_COSINE: layout.ATTACK_COSINE,
  SHORT_REQUESTS: layout.SHORT_REQUESTS,
  LONG_REQUESTS: layout.LONG_REQUESTS,
  ENEMY_MASKS: layout.ENEMY_MASKS,
  SIGHT_SHARES: layout.SIGHT_SHARES,
  ALL_SEEING_PLAYERS: layout.ALL_SEEING_PLAYERS,
  FOG_SWITCHES: layout.FOG_SWITCHES,
  IS_NIGHT: layout.IS_NIGHT,
  SIGHT_CURSOR: layout.SIGHT_CURSOR,
  FIELD_RECORDS: layout.FIELD_RECORDS,
  DEMAND_RECORDS: layout.DEMAND_RECORDS,
};

type Fields = Readonly<Record<string, Uint8Array>>;

/** Little-endian words. A field that is absent reads as zeroes. */
export interface CoreSnapshot {
  readonly header: Fields;
  /** A word for each slot. */
  readonly columns: Fields;
  readonly lists: Fields;
}

/** By address, every column that is state. The second weapon's and a route's later ones have no constant. */
function nameColumns(): Map<number, string> {
  const constants = new Map(
    Object.entries(columns).flatMap(([name, value]) =>
      /^FIRST_COLUMN$|_BYTES$/.test(name) ? [] : [[value, name] as const],
    ),
  );
  const names = new Map<number, string>();
  for (let address = FIRST_COLUMN; address < STATE_COLUMNS_END; address += COLUMN_BYTES) {
    const unnamed =
      address > columns.ROUTE
        ? `ROUTE_${(address - columns.ROUTE) / COLUMN_BYTES}`
        : `SECOND_${constants.get(address - WEAPON_BYTES)}`;
    names.set(address, constants.get(address) ?? unnamed);
  }
  return names;
}

const COLUMN_NAMES = nameColumns();

/** Of the column, or the field of the header, that starts at an address. */
export function nameOfState(address: number): string | undefined {
  return (
    COLUMN_NAMES.get(address) ?? Object.entries(HEADER_FIELDS).find(([, start]) => start === address)?.[0]
  );
}

function viewHeader({ buffer }: WebAssembly.Memory): Fields {
  const starts = [...Object.values(HEADER_FIELDS), layout.HEADER_STATE_END];
  return Object.fromEntries(
    Object.keys(HEADER_FIELDS).map((name, index) => [
      name,
      new Uint8Array(buffer, starts[index], starts[index + 1] - starts[index]),
    ]),
  );
}

/** The stretches of memory whose size the header gives. */
function viewBody({ buffer }: WebAssembly.Memory, views: CoreViews): Omit<CoreSnapshot, "header"> {
  const view = (address: number, bytes: number) => new Uint8Array(buffer, address, bytes);
  const word = (address: number) => views.integerAt(address);
  return {
    columns: Object.fromEntries(
      [...COLUMN_NAMES].map(([address, name]) => [name, view(address, views.slotCount * WORD_BYTES)]),
    ),
    lists: {
      MISSILES: view(layout.MISSILES, word(layout.MISSILE_COUNT) * layout.MISSILE_BYTES),
      TERRAIN_CELLS: views.terrainCells,
      FOOTPRINT_CELLS: view(word(layout.FOOTPRINT_CELLS), word(layout.GRID_CELL_COUNT) * WORD_BYTES),
      FOG_STATE: view(word(layout.FOG_STATE), word(layout.FOG_STATE_BYTES)),
    },
  };
}

function copied(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, bytes]) => [name, bytes.slice()]));
}

function write(into: Fields, from: Fields): void {
  for (const [name, view] of Object.entries(into)) {
    const bytes = from[name];
    if (bytes && bytes.length !== view.length)
      throw new Error(`${name} has ${bytes.length} bytes, not ${view.length}`);
    if (bytes) view.set(bytes);
    else view.fill(0);
  }
}

export function readState(memory: WebAssembly.Memory, views: CoreViews): CoreSnapshot {
  const body = viewBody(memory, views);
  return { header: copied(viewHeader(memory)), columns: copied(body.columns), lists: copied(body.lists) };
}

function countIn(word: Uint8Array | undefined): number {
  return word ? new DataView(word.buffer, word.byteOffset).getUint32(0, true) : 0;
}

export function writeState(memory: WebAssembly.Memory, views: CoreViews, snapshot: CoreSnapshot): void {
  const { SLOT_COUNT, MISSILE_COUNT } = snapshot.header;
  if (countIn(SLOT_COUNT) > UNIT_CAPACITY || countIn(MISSILE_COUNT) > MISSILE_CAPACITY)
    throw new Error("it has more units or missiles than there is room for");
  // Slots that the snapshot has never used must read as empty.
  write(viewBody(memory, views).columns, {});
  write(viewHeader(memory), snapshot.header);
  const body = viewBody(memory, views);
  write(body.columns, snapshot.columns);
  write(body.lists, snapshot.lists);
}
