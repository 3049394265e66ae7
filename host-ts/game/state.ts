// The rules' own state, as plain data. Each system declares its part, and snapshots and the hash take in all of them.
import type { Game } from "./game.ts";

const declared: { name: string; create: () => unknown }[] = [];

/** Gives the way to reach a system's state. It may hold objects, arrays, Maps and Sets, but no function or definition. */
export function defineState<State>(name: string, create: () => State): (game: Game) => State {
  const index = declared.push({ name, create }) - 1;
  return (game) => game.states[index] as State;
}

export function createStates(): unknown[] {
  return declared.map(({ create }) => create());
}

/** Sorted, since the order in which modules load differs between the page and the command line. */
export function statesByName(game: Game): Record<string, unknown> {
  const named = declared.map(({ name }, index) => [name, game.states[index]] as const);
  return Object.fromEntries(named.sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** A system that the snapshot is older than starts empty. */
export function statesFrom(named: Record<string, unknown>): unknown[] {
  return declared.map(({ name, create }) => named[name] ?? create());
}
