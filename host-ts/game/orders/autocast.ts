// A unit with autocast on looks round now and then for something to do.

import {
  ORDER_ATTACK,
  ORDER_ATTACK_MOVE,
  ORDER_FOLLOW,
  ORDER_HOLD,
  ORDER_NONE,
  ORDER_PATROL,
  PARTY_FLAGS,
  SLOT_MASK,
  TICKS_PER_SECOND,
} from "../../core/codes.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { defineState } from "../state.ts";
import { defineTimer } from "../timers.ts";
import { isWithheld } from "../units/ability-access.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import { interjectOrder } from "./dispatch.ts";
import type { OrderKind } from "./order.ts";
import type { QueuedOrder } from "./order-queues.ts";
import { taskKindOf } from "./tasks.ts";

const SECONDS_BETWEEN_LOOKS = 1;
/** One that has found work is likely to find more as soon as it is done. */
const SECONDS_WHILE_BUSY = 0.25;
/** A plain move is never broken off, since that is how a player pulls a caster out. */
const INTERRUPTIBLE = [ORDER_ATTACK_MOVE, ORDER_PATROL, ORDER_ATTACK, ORDER_FOLLOW, ORDER_HOLD];

/** A unit has autocast on for one ability at most. An empty id is off, with its last look still to come. */
const autocasts = defineState("autocast", () => new Map<Handle, string>());

/** The core's order, in a form that can be given again. */
function presentOrder(game: Game, unit: Handle): QueuedOrder | undefined {
  const { units } = game.core.views;
  const slot = unit & SLOT_MASK;
  const order = units.order[slot];
  if (order === ORDER_NONE) return undefined;
  if (order === ORDER_HOLD) return { name: "holdposition" };
  if (order === ORDER_ATTACK) return { name: "attack", target: units.target[slot] };
  if (order === ORDER_FOLLOW) return { name: "move", target: units.target[slot] };
  const otherEnd = { x: units.patrolX[slot], y: units.patrolY[slot], hub: units.patrolHub[slot] };
  return {
    order,
    x: units.orderX[slot],
    y: units.orderY[slot],
    hub: units.orderHub[slot],
    spread: units.orderSpread[slot],
    speed: units.groupSpeed[slot],
    partyFlags: units.flags[slot] & PARTY_FLAGS,
    otherEnd: order === ORDER_PATROL ? otherEnd : undefined,
  };
}

/** Gives the seconds to its next look. */
function look(game: Game, unit: Handle, abilityId: string): number {
  if (!game.units.isInWorld(unit)) return SECONDS_BETWEEN_LOOKS;
  const ability = game.units.statsOf(unit).abilities.find(({ id }) => id === abilityId);
  const autocast = ability && game.rules.abilities.get(ability.code)?.autocast;
  if (!ability || !autocast?.choose || isWithheld(game, unit, abilityId)) return SECONDS_BETWEEN_LOOKS;
  const wait = autocast.readyIn?.(game, unit, ability) ?? 0;
  if (wait > 0) return Math.min(wait, SECONDS_BETWEEN_LOOKS);
  if (taskKindOf(game, unit)) return autocast.interjects ? SECONDS_WHILE_BUSY : SECONDS_BETWEEN_LOOKS;
  const present = game.core.views.units.order[unit & SLOT_MASK];
  const isFree = present === ORDER_NONE || (autocast.interjects && INTERRUPTIBLE.includes(present));
  const order = isFree ? autocast.choose(game, unit, ability) : undefined;
  if (!order) return SECONDS_BETWEEN_LOOKS;
  const { name, target, point, slot } = order;
  interjectOrder(
    game,
    unit,
    { name, target, point, slot, ability: order.ability, isAutocast: true },
    presentOrder(game, unit),
  );
  return SECONDS_WHILE_BUSY;
}

const lookAfter = defineTimer("autocast", (game, unit: Handle): void => {
  const id = autocasts(game).get(unit);
  if (id) lookAfter(game, look(game, unit, id), unit);
  else autocasts(game).delete(unit);
});

export function isAutocastOn(game: Game, unit: Handle, abilityId: string): boolean {
  return autocasts(game).get(unit) === abilityId;
}

export function setAutocast(game: Game, unit: Handle, abilityId: string, isOn: boolean): void {
  // Units that are made together look on different ticks.
  const firstLook = (1 + (unit % TICKS_PER_SECOND)) / TICKS_PER_SECOND;
  if (isOn && !autocasts(game).has(unit)) lookAfter(game, firstLook, unit);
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
