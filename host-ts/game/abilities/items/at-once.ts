import { type AbilityEntry, type Spell, spell } from "../../spells/index.ts";

/** A potion, a scroll or a tome: it needs no aim and takes no time, so its user goes on with its order. */
export function atOnce(codes: string, order: string, rest: Omit<Spell, "order" | "aim">): AbilityEntry {
  return spell(codes, { order, aim: "none", isInstant: true, ...rest });
}
