// Abilities that one unit has been given, or has had taken away, whatever its type says.
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { defineState } from "../state.ts";
import { refreshStats } from "./stats.ts";
import { abilityAt, isResearched } from "./type-stats.ts";
import type { StatModifier, UnitAbility } from "./unit-stats.ts";

/** By unit, then by ability, the level. */
const levels = defineState("own abilities", () => new Map<Handle, Map<string, number>>());

/** Level 0 takes it away. */
export function setAbilityLevel(game: Game, unit: Handle, abilityId: string, level: number): void {
  const own = levels(game).get(unit) ?? new Map<string, number>();
  levels(game).set(unit, own.set(abilityId, level));
  refreshStats(game, unit);
}

const ownAbilities: StatModifier = {
  appliesTo: (game, unit) => levels(game).has(unit),
  modify(game, unit, stats) {
    const own = levels(game).get(unit) ?? new Map<string, number>();
    const given = [...own].flatMap(([id, level]) => (level > 0 ? (abilityAt(game, id, level) ?? []) : []));
    const isKept = ({ id }: UnitAbility) => !own.has(id);
    const works = (ability: UnitAbility) => isResearched(game, stats.owner, ability);
    stats.abilities = [...stats.abilities.filter(isKept), ...given.filter(works)];
    stats.lockedAbilities = [
      ...stats.lockedAbilities.filter(isKept),
      ...given.filter((ability) => !works(ability)),
    ];
  },
};

export function installOwnAbilities(game: Game): void {
  game.rules.statModifiers.push(ownAbilities);
  game.hooks.removed.listen((unit) => levels(game).delete(unit));
}
