// The natives' own state. Each subject declares its part, and snapshots take in all of them.
import type { Script } from "./script.ts";

const declared: { name: string; create: (script: Script) => unknown }[] = [];

/**
 * Gives the way to reach it. It may hold objects, arrays, Maps and Sets, other handles' records and a script's `Code`,
 * but no function or definition. Keep nothing of it outside: a restore replaces it all.
 */
export function defineScriptState<State>(
  name: string,
  create: (script: Script) => State,
): (script: Script) => State {
  const index = declared.push({ name, create }) - 1;
  return (script) => {
    script.states[index] ??= create(script);
    return script.states[index] as State;
  };
}

export function scriptStatesByName(script: Script): Record<string, unknown> {
  return Object.fromEntries(declared.map(({ name }, index) => [name, script.states[index]]));
}

export function scriptStatesFrom(named: Record<string, unknown>): unknown[] {
  return declared.map(({ name }) => named[name]);
}
