import { TICKS_PER_SECOND } from "../../../core/codes.ts";
import type { Handle } from "../../commands.ts";
import type { Game } from "../../game.ts";
import { itemDefinitionOf } from "../../items/item-state.ts";
import { defineState } from "../../state.ts";
import { ticksIn } from "../../timers.ts";
import type { UnitAbility } from "../../units/unit-stats.ts";

/** In ticks. */
export interface Span {
  readonly began: number;
  readonly ends: number;
}

/** By unit, then by group. They run on through death, and through the loss of the ability. */
const cooldowns = defineState("cooldowns", () => new Map<Handle, Map<string, Span>>());

/** Undefined for an item that never cools down. */
function groupOf(game: Game, { id, item, cooldownGroup }: UnitAbility): string | undefined {
  if (item === undefined) return cooldownGroup ?? id;
  const definition = itemDefinitionOf(game, item);
  return definition?.ignoresCooldown ? undefined : (definition?.cooldownGroup ?? id);
}

/** Undefined when the ability is ready. */
export function cooldownOf(game: Game, unit: Handle, ability: UnitAbility): Span | undefined {
  const span = cooldowns(game)
    .get(unit)
    ?.get(groupOf(game, ability) ?? "");
  return span && span.ends > game.tick ? span : undefined;
}

export function cooldownLeft(game: Game, unit: Handle, ability: UnitAbility): number {
  return ((cooldownOf(game, unit, ability)?.ends ?? game.tick) - game.tick) / TICKS_PER_SECOND;
}

export function startCooldown(
  game: Game,
  unit: Handle,
  ability: UnitAbility,
  seconds = ability.cooldown,
): void {
  const group = groupOf(game, ability);
  if (group === undefined || !(seconds > 0) || !game.units.exists(unit)) return;
  const own = cooldowns(game).get(unit) ?? new Map<string, Span>();
  cooldowns(game).set(unit, own.set(group, { began: game.tick, ends: game.tick + ticksIn(seconds) }));
}

export function endCooldown(game: Game, unit: Handle, ability: UnitAbility): void {
  cooldowns(game)
    .get(unit)
    ?.delete(groupOf(game, ability) ?? "");
}

export function resetCooldowns(game: Game, unit: Handle): void {
  cooldowns(game).delete(unit);
}
