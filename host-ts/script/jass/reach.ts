import type { Callee } from "./checked.ts";

/** The natives that these call or lead to, by name and in order. Code that never runs counts too. */
export function nativesReachedFrom(roots: Iterable<Callee>): string[] {
  const reached = new Set(roots);
  // A Set's iteration takes in what is added on the way.
  for (const callee of reached)
    if (callee.kind === "function") for (const used of callee.uses) reached.add(used);
  const names = [...reached].filter(({ kind }) => kind === "native").map(({ name }) => name);
  return [...new Set(names)].sort();
}
