// Abilities that a unit can use only so many times in its life.
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { defineState } from "../../state.ts";
import type { Cast } from "./cast.ts";

/** By unit, then by ability. */
const uses = defineState("ability uses", () => new Map<Handle, Map<string, number>>());

/** A limit of 0 is none. */
export function isUsedUp({ game, caster, ability }: Cast, most: number): boolean {
  return most > 0 && (uses(game).get(caster)?.get(ability.id) ?? 0) >= most;
}

export function noteUse({ game, caster, ability }: Cast): void {
  const own = uses(game).get(caster) ?? new Map<string, number>();
  uses(game).set(caster, own.set(ability.id, (own.get(ability.id) ?? 0) + 1));
}

export function forgetUses(game: Game, unit: Handle): void {
  uses(game).delete(unit);
}
