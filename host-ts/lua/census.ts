import "./load-order.ts";
import type { Closure, Prototype, Slot } from "fengari/src/lobject.js";
import type { Thread } from "fengari/src/lstate.js";
import type { RawString } from "fengari/src/lstring.js";
import type { RawTable } from "fengari/src/ltable.js";
import { basicType, slotOfObject, TYPES } from "./values.ts";

// Round estimates of what each part takes on a JavaScript heap.
const TABLE_BYTES = 400;
const ENTRY_BYTES = 160;
const OBJECT_BYTES = 120;
const SLOT_BYTES = 40;
const INSTRUCTION_BYTES = 90;

/** The size of all that a script can reach. fengari leaves memory to JavaScript, so it has no count of its own. */
export function reachableBytes(running: Thread, roots: readonly Slot[] = []): number {
  const seen = new Set<unknown>();
  const pending: Slot[] = [];
  let bytes = 0;

  function reach(slot: Slot | undefined): void {
    if (!slot || typeof slot.value !== "object" || slot.value === null || seen.has(slot.value)) return;
    seen.add(slot.value);
    pending.push(slot);
  }

  function reachTable(table: unknown): void {
    reach({ type: TYPES.LUA_TTABLE, value: table });
  }

  function reachAll(slots: readonly (Slot | undefined)[]): void {
    bytes += slots.length * SLOT_BYTES;
    for (const slot of slots) reach(slot);
  }

  function countPrototype(prototype: Prototype): void {
    if (seen.has(prototype)) return;
    seen.add(prototype);
    bytes += OBJECT_BYTES + prototype.code.length * INSTRUCTION_BYTES;
    reachAll(prototype.k);
    prototype.p.forEach(countPrototype);
  }

  function countTable(table: RawTable): void {
    bytes += TABLE_BYTES + (table.strong.size + table.dead_strong.size) * ENTRY_BYTES;
    reachTable(table.metatable);
    for (const { key, value } of table.strong.values()) {
      reach(key);
      reach(value);
    }
    // A removed key stays until the table next grows, so that `next` can go on from it.
    for (const key of table.dead_strong.keys()) {
      if (typeof key === "string") bytes += key.length;
      if (typeof key === "object") reach(slotOfObject(key));
    }
  }

  roots.forEach(reach);
  reach(running.l_G.l_registry);
  reach({ type: TYPES.LUA_TTHREAD, value: running });
  running.l_G.mt.forEach(reachTable);
  for (let slot = pending.pop(); slot; slot = pending.pop()) {
    bytes += OBJECT_BYTES;
    switch (basicType(slot)) {
      case TYPES.LUA_TSTRING: {
        const text = slot.value as RawString;
        bytes += text.realstring.length + (text.key?.length ?? 0);
        break;
      }
      case TYPES.LUA_TTABLE:
        countTable(slot.value as RawTable);
        break;
      case TYPES.LUA_TFUNCTION: {
        const closure = slot.value as Closure;
        reachAll(closure.upvals ?? closure.upvalue ?? []);
        if (closure.p) countPrototype(closure.p);
        break;
      }
      case TYPES.LUA_TUSERDATA:
        reachTable((slot.value as Pick<RawTable, "metatable">).metatable);
        break;
      case TYPES.LUA_TTHREAD:
        reachAll((slot.value as Thread).stack);
    }
  }
  return bytes;
}
