import type { LuaSandbox } from "../../lua/sandbox.ts";
import { LuaTable, type LuaValue } from "../../lua/values.ts";

const VERSION = 1;
const MOST_DEPTH = 32;
const MOST_CHARACTERS = 256 * 1024;
const CHARACTERS_PER_VALUE = 4;

type Scalar = boolean | number | string;
/** A table is its pairs, since its keys may be numbers as well as strings. */
type Saved = Scalar | [key: Scalar, value: Saved][];

function isScalar(value: unknown): value is Scalar {
  return typeof value === "boolean" || typeof value === "string" || Number.isFinite(value);
}

/** The named globals as JSON. Functions and frames' methods are left out. Throws where they are too large. */
export function saveVariables(lua: LuaSandbox, names: readonly string[]): string {
  let characters = 0;

  function savePairs(pairs: [LuaValue, LuaValue][], depth: number): Saved {
    if (depth > MOST_DEPTH)
      throw new Error(`its saved variables hold a cycle, or nest over ${MOST_DEPTH} deep`);
    const saved: [Scalar, Saved][] = [];
    for (const [key, value] of pairs) {
      characters += CHARACTERS_PER_VALUE + String(key).length + (isScalar(value) ? String(value).length : 0);
      if (characters > MOST_CHARACTERS) throw new Error("its saved variables are over the limit of 256 KiB");
      if (!isScalar(key)) continue;
      if (isScalar(value)) saved.push([key, value]);
      else if (value instanceof LuaTable) saved.push([key, savePairs(value.entries(), depth + 1)]);
    }
    return saved;
  }

  const globals = names.map((name): [string, LuaValue] => [name, lua.globals.get(name)]);
  return JSON.stringify({ version: VERSION, variables: savePairs(globals, 0) });
}

function restorePairs(lua: LuaSandbox, saved: unknown): LuaTable {
  const table = lua.newTable();
  for (const pair of Array.isArray(saved) ? saved : []) {
    const [key, value]: unknown[] = Array.isArray(pair) ? pair : [];
    if (isScalar(key)) table.set(key, isScalar(value) ? value : restorePairs(lua, value));
  }
  return table;
}

/** Sets those of the named globals that were saved. Throws for text that `saveVariables` did not write. */
export function restoreVariables(lua: LuaSandbox, names: readonly string[], text: string): void {
  const { version, variables }: { version?: unknown; variables?: unknown } = JSON.parse(text);
  if (version !== VERSION) throw new Error(`its saved variables are of version ${version}, not ${VERSION}`);
  const saved = restorePairs(lua, variables);
  for (const name of names) {
    if (saved.get(name) !== undefined) lua.globals.set(name, saved.get(name));
  }
}
