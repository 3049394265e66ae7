// The core's state as bytes, for one build of the core and one map. Fields, regions, the spatial grid and the
// fog's counters are left out and rebuilt.
import { COLUMN_BYTES, FIRST_COLUMN, STATE_COLUMNS_END } from "../../core-as/layout/columns.ts";
import * as layout from "../../core-as/layout/memory.ts";
import type { CoreViews } from "./views.ts";

const WORD_BYTES = 4;

export interface CoreSnapshot {
  readonly header: Uint8Array;
  readonly parts: readonly Uint8Array[];
}

/** The stretches of memory whose size the header gives. */
function viewParts(memory: WebAssembly.Memory, views: CoreViews): Uint8Array[] {
  const view = (address: number, bytes: number) => new Uint8Array(memory.buffer, address, bytes);
  const parts = [
    view(layout.MISSILES, views.integerAt(layout.MISSILE_COUNT) * layout.MISSILE_BYTES),
    view(views.integerAt(layout.FOOTPRINT_CELLS), views.integerAt(layout.GRID_CELL_COUNT) * WORD_BYTES),
    view(views.integerAt(layout.FOG_STATE), views.integerAt(layout.FOG_STATE_BYTES)),
  ];
  for (let column = FIRST_COLUMN; column < STATE_COLUMNS_END; column += COLUMN_BYTES) {
    parts.push(view(column, views.slotCount * WORD_BYTES));
  }
  return parts;
}

function viewHeader(memory: WebAssembly.Memory): Uint8Array {
  return new Uint8Array(memory.buffer, layout.HEADER_STATE, layout.HEADER_STATE_END - layout.HEADER_STATE);
}

export function readState(memory: WebAssembly.Memory, views: CoreViews): CoreSnapshot {
  return { header: viewHeader(memory).slice(), parts: viewParts(memory, views).map((part) => part.slice()) };
}

export function writeState(memory: WebAssembly.Memory, views: CoreViews, snapshot: CoreSnapshot): void {
  // Slots that the snapshot has never used must read as empty.
  for (const part of viewParts(memory, views)) part.fill(0);
  viewHeader(memory).set(snapshot.header);
  for (const [index, part] of viewParts(memory, views).entries()) part.set(snapshot.parts[index]);
}
