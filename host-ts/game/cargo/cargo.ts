// Units inside others: transports, burrows and entangled mines; and the corpses in a meat wagon.
import { NO_REGION } from "../../core/diagnostics.ts";
import { layCorpseAt, stowCorpse } from "../combat/corpses.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { startNextOrder } from "../orders/dispatch.ts";
import { defineState } from "../state.ts";
import { findExit } from "../units/exits.ts";
import { killUnit } from "../units/lifecycle.ts";
import { hideUnit, revealUnit } from "../units/presence.ts";
import { refreshStats } from "../units/stats.ts";
import type { StatModifier, UnitAbility } from "../units/unit-stats.ts";

export const TRANSPORT_CODE = "Acar";
const BURROW_CODE = "Abun";
export const MINE_HOLD_CODE = "Aenc";
export const CORPSE_HOLD_CODE = "Amtc";
const HOLD_CODES = [TRANSPORT_CODE, BURROW_CODE, MINE_HOLD_CODE, CORPSE_HOLD_CODE];
const NOBODY: readonly Handle[] = [];

const cargo = defineState("cargo", () => ({
  /** By carrier, in the order of boarding. */
  passengers: new Map<Handle, readonly Handle[]>(),
  carriers: new Map<Handle, Handle>(),
}));

export function holdOf(game: Game, carrier: Handle): UnitAbility | undefined {
  return game.units.isAlive(carrier)
    ? game.units.statsOf(carrier).abilities.find(({ code }) => HOLD_CODES.includes(code))
    : undefined;
}

/** In seats; a large unit takes several, and any corpse one. */
export function cargoCapacity(game: Game, carrier: Handle): number {
  return Math.max(Math.trunc(holdOf(game, carrier)?.data[0] ?? 0), 0);
}

export function cargoOf(game: Game, carrier: Handle): readonly Handle[] {
  return cargo(game).passengers.get(carrier) ?? NOBODY;
}

export function seatsTaken(game: Game, carrier: Handle): number {
  return cargoOf(game, carrier).reduce(
    (sum, passenger) =>
      sum + (game.units.isAlive(passenger) ? game.units.definitionOf(passenger).cargoSize : 1),
    0,
  );
}

export function carrierOf(game: Game, passenger: Handle): Handle | undefined {
  return cargo(game).carriers.get(passenger);
}

export function takeAboard(game: Game, carrier: Handle, passenger: Handle): void {
  cargo(game).passengers.set(carrier, [...cargoOf(game, carrier), passenger]);
  cargo(game).carriers.set(passenger, carrier);
  if (game.units.isAlive(passenger)) hideUnit(game, passenger);
  else stowCorpse(game, passenger);
  refreshStats(game, carrier);
  game.hooks.loaded.raise(passenger, carrier);
}

function strikeOff(game: Game, passenger: Handle): void {
  const carrier = carrierOf(game, passenger);
  if (carrier === undefined) return;
  const others = cargoOf(game, carrier).filter((other) => other !== passenger);
  if (others.length > 0) cargo(game).passengers.set(carrier, others);
  else cargo(game).passengers.delete(carrier);
  cargo(game).carriers.delete(passenger);
  refreshStats(game, carrier);
}

/** A flyer sets down only where its passenger could stand. */
export function canSetDown(game: Game, carrier: Handle, passenger: Handle): boolean {
  const { units } = game;
  const { x, y } = units.positionOf(carrier);
  if (units.definitionOf(carrier).moveType !== "fly") return true;
  return game.core.calls.regionAt(units.mobilityOf(units.definitionOf(passenger)), x, y) !== NO_REGION;
}

/** Where there is no free place, it squeezes in as near as it fits. */
export function setDown(game: Game, carrier: Handle, passenger: Handle): void {
  const exit = findExit(game, carrier, game.units.definitionOf(passenger)) ?? game.units.positionOf(carrier);
  strikeOff(game, passenger);
  if (!game.units.isAlive(passenger)) {
    layCorpseAt(game, passenger, exit);
    return;
  }
  revealUnit(game, passenger, exit);
  startNextOrder(game, passenger);
}

/** Those who cannot get out of a wreck go down with it. */
function abandon(game: Game, carrier: Handle): void {
  for (const passenger of cargoOf(game, carrier)) {
    const survives = canSetDown(game, carrier, passenger);
    setDown(game, carrier, passenger);
    if (!survives) killUnit(game, passenger);
  }
}

/** A burrow shoots only while it is manned, and the faster the more are in it. */
const manned: StatModifier = {
  appliesTo: (_, __, { isStructure, abilities }) =>
    isStructure && abilities.some(({ code }) => code === BURROW_CODE),
  modify(game, burrow, stats) {
    const crew = cargoOf(game, burrow).length;
    stats.weapons =
      crew === 0
        ? []
        : stats.weapons.map((weapon) => ({ ...weapon, cooldown: weapon.cooldown / (crew + 1) }));
  },
};

export function installCargo(game: Game): void {
  game.rules.statModifiers.push(manned);
  for (const code of HOLD_CODES) game.rules.abilities.set(code, { isUnlisted: true, lost: abandon });
  for (const hook of [game.hooks.left, game.hooks.revived, game.hooks.removed])
    hook.listen((unit) => strikeOff(game, unit));
}
