/** Things of one sort that a script shows, kept so that a view need look only at those that have changed. */
export interface Roll<Thing> {
  /** Oldest first. */
  readonly all: Set<Thing>;
  /** Those that are new or changed since a view last looked. */
  readonly touched: Set<Thing>;
  removals: number;
}

export function createRoll<Thing>(): Roll<Thing> {
  return { all: new Set(), touched: new Set(), removals: 0 };
}

/** Adds it, or notes that it has changed. */
export function touch<Thing>({ all, touched }: Roll<Thing>, thing: Thing): void {
  all.add(thing);
  touched.add(thing);
}

export function strike<Thing>(roll: Roll<Thing>, thing: Thing): void {
  if (roll.all.delete(thing)) roll.removals++;
  roll.touched.delete(thing);
}
