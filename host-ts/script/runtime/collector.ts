// Maps leak locations and groups by the thousand, and the game never gets them back. Here those that nothing can name any
// more are swept out, so a long match's memory stays flat. No script can tell, since ids are never used again.
import { FIRST_HANDLE_ID, handleTable } from "./handles.ts";
import type { Script } from "./script.ts";
import { defineScriptState, scriptStatesByName } from "./state.ts";

/** They do nothing by themselves, unlike a timer or a trigger. */
const PASSIVE_TYPES = new Set([
  "location",
  "group",
  "force",
  "rect",
  "boolexpr",
  "conditionfunc",
  "filterfunc",
  "multiboarditem",
]);
/** A sweep copies all of a script's state, so there must be this much to gain. */
const LEAST_GROWTH = 100_000;

const sweeps = defineScriptState("sweeps", () => ({ handlesAfterLast: 0 }));

/** Every number that could be a handle's id, wherever it is: scripts keep them in integers too. */
function idsIn(data: unknown): Set<number> {
  const ids = new Set<number>();
  const seen = new Set<object>();
  const reach = (value: unknown): void => {
    if (typeof value === "number" && value >= FIRST_HANDLE_ID) ids.add(value);
    else if (typeof value === "object" && value !== null && !(value instanceof Uint8Array)) seen.add(value);
  };
  reach(data);
  // The set grows as it is walked.
  for (const object of seen) {
    if (object instanceof Map) for (const key of object.keys()) reach(key);
    for (const value of object instanceof Map || object instanceof Set
      ? object.values()
      : Object.values(object))
      reach(value);
  }
  return ids;
}

/** Between threads only. */
export function sweepHandles(script: Script): void {
  const { records } = handleTable(script);
  const { handlesAfterLast } = sweeps(script);
  if (records.size < handlesAfterLast + Math.max(LEAST_GROWTH, handlesAfterLast / 2)) return;
  const active = [...records.values()].filter(({ type }) => !PASSIVE_TYPES.has(type));
  const roots = {
    states: { ...scriptStatesByName(script), handles: active },
    stage: script.stage.partsByName(),
  };
  const named = idsIn(script.engine.snapshot(roots));
  for (const { id, type } of records.values())
    if (PASSIVE_TYPES.has(type) && !named.has(id)) records.delete(id);
  sweeps(script).handlesAfterLast = records.size;
}
