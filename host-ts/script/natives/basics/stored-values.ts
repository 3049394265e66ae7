// Tables of values under two keys, which hashtables and game caches both are.
import { ScriptFault } from "../../runtime/engine.ts";
import { MOST_STORED_VALUES } from "../../runtime/limits.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";

export type Shelf<Key, Stored> = Map<Key, Map<Key, Stored>>;

const stored = defineScriptState("storedValues", () => ({ count: 0 }));

export function store<Key, Stored>(
  script: Script,
  shelf: Shelf<Key, Stored>,
  parent: Key,
  child: Key,
  value: Stored,
): void {
  const row = shelf.get(parent) ?? new Map<Key, Stored>();
  if (!row.has(child)) {
    if (stored(script).count >= MOST_STORED_VALUES)
      throw new ScriptFault(
        `hashtables and game caches hold ${MOST_STORED_VALUES} values, which is the most`,
      );
    stored(script).count++;
    if (row.size === 0) shelf.set(parent, row);
  }
  row.set(child, value);
}

export function discard<Key>(script: Script, shelf: Shelf<Key, unknown>, parent: Key, child: Key): void {
  const row = shelf.get(parent);
  if (!row?.delete(child)) return;
  stored(script).count--;
  if (row.size === 0) shelf.delete(parent);
}

export function discardRow<Key>(script: Script, shelf: Shelf<Key, unknown>, parent: Key): void {
  stored(script).count -= shelf.get(parent)?.size ?? 0;
  shelf.delete(parent);
}

export function discardAll<Key>(script: Script, shelf: Shelf<Key, unknown>): void {
  for (const parent of shelf.keys()) discardRow(script, shelf, parent);
}
