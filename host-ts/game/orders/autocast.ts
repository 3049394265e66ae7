// A unit with autocast on looks round for something to do whenever it is idle.
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { defineState } from "../state.ts";
import { defineTimer } from "../timers.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import { isIdle, issueOrder } from "./dispatch.ts";
import type { OrderKind } from "./order.ts";

const SECONDS_BETWEEN_LOOKS = 1;

/** A unit has autocast on for one ability at most. An empty id is off, with its last look still to come. */
const autocasts = defineState("autocast", () => new Map<Handle, string>());

const lookAfter = defineTimer("autocast", (game, unit: Handle): void => {
  const id = autocasts(game).get(unit);
  if (!id) {
    autocasts(game).delete(unit);
    return;
  }
  lookAfter(game, SECONDS_BETWEEN_LOOKS, unit);
  if (!game.units.isInWorld(unit) || !isIdle(game, unit)) return;
  const ability = game.units.statsOf(unit).abilities.find((own) => own.id === id);
  const order = ability && game.rules.abilities.get(ability.code)?.autocast?.choose(game, unit, ability);
  if (order) issueOrder(game, unit, order);
});

export function isAutocastOn(game: Game, unit: Handle, abilityId: string): boolean {
  return autocasts(game).get(unit) === abilityId;
}

export function setAutocast(game: Game, unit: Handle, abilityId: string, isOn: boolean): void {
  if (isOn && !autocasts(game).has(unit)) lookAfter(game, SECONDS_BETWEEN_LOOKS, unit);
  if (isOn || isAutocastOn(game, unit, abilityId)) autocasts(game).set(unit, isOn ? abilityId : "");
}

/** The order that switches an ability's autocast on or off. */
export function autocastSwitch(isOn: boolean): OrderKind<UnitAbility> {
  return {
    aims: ["none"],
    isInstant: true,
    start: (game, unit, _, { id }) => setAutocast(game, unit, id, isOn),
  };
}

export function installAutocast(game: Game): void {
  game.hooks.created.listen((unit) => {
    const { autocastAbility } = game.units.definitionOf(unit);
    if (autocastAbility) setAutocast(game, unit, autocastAbility, true);
  });
  game.hooks.removed.listen((unit) => autocasts(game).delete(unit));
}
