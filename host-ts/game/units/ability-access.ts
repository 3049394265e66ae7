// Abilities that a script has put out of a player's reach, or hidden or disabled on one unit.
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { addToCount } from "../players.ts";
import { defineState } from "../state.ts";
import { refreshStats } from "./stats.ts";
import type { StatModifier, UnitAbility } from "./unit-stats.ts";

type Restriction = "hidden" | "disabled";

const access = defineState("ability access", () => ({
  /** By ability, a bit for each player. */
  withheld: new Map<string, number>(),
  /** By unit and ability. As in the game these are counts: what was hidden twice must be shown twice. */
  hidden: new Map<Handle, Map<string, number>>(),
  disabled: new Map<Handle, Map<string, number>>(),
}));

/** It has no button, takes no order and cannot be learnt. What it does just by being had goes on. */
export function isWithheld(game: Game, unit: Handle, abilityId: string): boolean {
  const players = access(game).withheld.get(abilityId);
  return players !== undefined && (players & (1 << game.units.ownerOf(unit))) !== 0;
}

export function setWithheld(game: Game, player: number, abilityId: string, isOn: boolean): void {
  const { withheld } = access(game);
  const others = (withheld.get(abilityId) ?? 0) & ~(1 << player);
  if (isOn || others !== 0) withheld.set(abilityId, isOn ? others | (1 << player) : others);
  else withheld.delete(abilityId);
}

/** A hidden ability only lacks its button. A disabled one does nothing at all. */
export function isRestricted(game: Game, unit: Handle, abilityId: string, kind: Restriction): boolean {
  return (access(game)[kind].get(unit)?.get(abilityId) ?? 0) > 0;
}

export function restrict(
  game: Game,
  unit: Handle,
  abilityId: string,
  kind: Restriction,
  isOn: boolean,
): void {
  const byUnit = access(game)[kind];
  const counts = byUnit.get(unit) ?? new Map<string, number>();
  addToCount(counts, abilityId, isOn ? 1 : -1);
  if (counts.size > 0) byUnit.set(unit, counts);
  else byUnit.delete(unit);
  if (kind === "disabled") refreshStats(game, unit);
}

/** For an ability that is taken away: if it is given again, it starts afresh. */
export function liftRestrictions(game: Game, unit: Handle, abilityId: string): void {
  access(game).hidden.get(unit)?.delete(abilityId);
  access(game).disabled.get(unit)?.delete(abilityId);
}

/** After spell books are opened, so that a disabled book's pages go on working. */
export const disabledAbilities: StatModifier = {
  appliesTo: (game, unit) => access(game).disabled.has(unit),
  modify(game, unit, stats) {
    const isOff = ({ id }: UnitAbility) => isRestricted(game, unit, id, "disabled");
    stats.lockedAbilities = [...stats.lockedAbilities, ...stats.abilities.filter(isOff)];
    stats.abilities = stats.abilities.filter((ability) => !isOff(ability));
  },
};

export function forgetRestrictions(game: Game, unit: Handle): void {
  access(game).hidden.delete(unit);
  access(game).disabled.delete(unit);
}
