import type { Game } from "../game.ts";
import type { AbilityBehaviour } from "../rules.ts";

/** One behaviour, and the base codes that have it. */
export interface AbilityEntry {
  readonly codes: readonly string[];
  readonly behaviour: AbilityBehaviour;
  /** For an ability that needs a listener or a stat modifier of its own. */
  install?(game: Game): void;
}

/** `codes` has spaces between them. For an ability that none of the other builders fits. */
export function entry(
  codes: string,
  behaviour: AbilityBehaviour,
  install?: AbilityEntry["install"],
): AbilityEntry {
  return { codes: codes.split(" "), behaviour, install };
}

/** Two behaviours as one, such as a spell that is also a passive. The codes are the first's. */
export function combined(first: AbilityEntry, second: AbilityEntry): AbilityEntry {
  const [one, other] = [first.behaviour, second.behaviour];
  const both = (event: "gained" | "lost"): AbilityBehaviour["gained"] => {
    return (game, unit, ability) => {
      one[event]?.(game, unit, ability);
      other[event]?.(game, unit, ability);
    };
  };
  return {
    codes: first.codes,
    behaviour: { ...other, ...one, gained: both("gained"), lost: both("lost") },
    install(game) {
      first.install?.(game);
      second.install?.(game);
    },
  };
}

/** It never has a button. */
export function unlisted(whole: AbilityEntry): AbilityEntry {
  return { ...whole, behaviour: { ...whole.behaviour, isUnlisted: true } };
}

/** It works in part. `lack` says what is left out. */
export function partial(lack: string, whole: AbilityEntry): AbilityEntry {
  return { ...whole, behaviour: { ...whole.behaviour, partial: lack } };
}

export function installEntries(game: Game, entries: readonly AbilityEntry[]): void {
  for (const { codes, behaviour, install } of entries) {
    for (const code of codes) game.rules.abilities.set(code, behaviour);
    install?.(game);
  }
}

/** What state names by a string, since it can hold no function. */
export class Kinds<Kind> {
  private readonly byName = new Map<string, Kind>();

  constructor(private readonly what: string) {}

  add(name: string, kind: Kind): void {
    if (this.byName.has(name)) throw new Error(`The ${this.what} "${name}" is defined twice.`);
    this.byName.set(name, kind);
  }

  get(name: string): Kind {
    const kind = this.byName.get(name);
    if (!kind) throw new Error(`The state names an unknown ${this.what}: "${name}".`);
    return kind;
  }
}
