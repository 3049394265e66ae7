// A mine's gold, and the haunted or entangled building that may stand over it. There is one reservoir: the mine's.
import { EVERY_PLAYER } from "../../core/codes.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween, leastBy, type Point } from "../geometry.ts";
import { defineState } from "../state.ts";
import { createUnit, killUnit } from "../units/lifecycle.ts";
import { hideUnit, revealUnit } from "../units/presence.ts";
import type { UnitAbility } from "../units/unit-stats.ts";

export const MINE_CODE = "Agld";
export const HAUNTED_CODE = "Abgm";
export const ENTANGLED_CODE = "Aegm";
/** A cover is made on its mine's own spot, give or take the build grid. */
const COVER_TOLERANCE = 64;

const mines = defineState("gold mines", () => ({
  gold: new Map<Handle, number>(),
  /** By cover, the hidden mine beneath. */
  covered: new Map<Handle, Handle>(),
}));

/** The unit whose gold it is: the mine itself, or the one beneath. */
export function reservoirOf(game: Game, unit: Handle): Handle {
  return mines(game).covered.get(unit) ?? unit;
}

/** Undefined for what is no mine. */
export function goldIn(game: Game, unit: Handle): number | undefined {
  return mines(game).gold.get(reservoirOf(game, unit));
}

export function setGoldIn(game: Game, unit: Handle, amount: number): void {
  if (goldIn(game, unit) !== undefined)
    mines(game).gold.set(reservoirOf(game, unit), Math.max(Math.trunc(amount), 0));
}

/** Gives what there was, up to `wanted`. */
export function takeGold(game: Game, unit: Handle, wanted: number, player: number): number {
  const before = goldIn(game, unit) ?? 0;
  const taken = Math.min(before, Math.trunc(wanted));
  if (taken <= 0) return 0;
  setGoldIn(game, unit, before - taken);
  const low = game.objects.constants.number("LowGoldAmount");
  if (taken === before) game.hooks.mineExhausted.raise(unit, player);
  else if (before >= low && before - taken < low) game.hooks.mineRunningLow.raise(unit, player);
  return taken;
}

/** A plain mine that is neither covered nor empty. */
export function isOpenMine(game: Game, widget: Widget): boolean {
  return game.units.isInWorld(widget) && (mines(game).gold.get(widget) ?? 0) > 0;
}

export function nearestOpenMine(game: Game, from: Point): Handle | undefined {
  return leastBy(mines(game).gold.keys(), (mine) =>
    isOpenMine(game, mine) ? distanceBetween(from, game.units.positionOf(mine)) : Infinity,
  );
}

/** Covered or not. */
export function allMines(game: Game): Iterable<Handle> {
  return mines(game).gold.keys();
}

export function allCovers(game: Game): Iterable<Handle> {
  return mines(game).covered.keys();
}

/** By its type, so that it answers for a building site too. */
export function coverCodeOf(game: Game, unit: Widget): string | undefined {
  if (!game.units.isAlive(unit) || !game.units.definitionOf(unit).isBuilding) return undefined;
  const codes = game.units.definitionOf(unit).abilities.map((id) => game.objects.ability(id)?.code);
  return codes.find((code) => code === HAUNTED_CODE || code === ENTANGLED_CODE);
}

/** Refuses data that would have a worker toil for nothing, or a timer spin. */
export function hasUsableData(game: Game, ability: UnitAbility, ...values: number[]): boolean {
  const isUsable = values.every((value) => value > 0);
  if (!isUsable) game.missing.report("positive data for ability", ability.id);
  return isUsable;
}

function cover(game: Game, building: Handle): void {
  const place = game.units.positionOf(building);
  const near = game.units
    .inRange(place, COVER_TOLERANCE, EVERY_PLAYER)
    .find((unit) => mines(game).gold.has(unit));
  const mine =
    near ??
    createUnit(game, { typeId: game.objects.melee.goldMine, owner: game.roster.neutralPassive, ...place });
  if (mine === 0 || mine === building) return;
  mines(game).covered.set(building, mine);
  hideUnit(game, mine);
}

function uncover(game: Game, building: Handle): void {
  const mine = mines(game).covered.get(building);
  if (mine === undefined) return;
  mines(game).covered.delete(building);
  revealUnit(game, mine);
}

export function collapseIfEmpty(game: Game, mine: Handle): void {
  if (goldIn(game, mine) === 0) killUnit(game, mine);
}

export function installGoldMines(game: Game): void {
  game.rules.abilities.set(MINE_CODE, {
    isUnlisted: true,
    gained(game, mine, { data: [reserve] }) {
      // It gains the ability anew when it changes hands.
      if (!mines(game).gold.has(mine)) mines(game).gold.set(mine, Math.max(Math.trunc(reserve), 0));
    },
  });
  game.hooks.created.listen((unit) => {
    if (coverCodeOf(game, unit)) cover(game, unit);
  });
  game.hooks.left.listen((unit) => {
    mines(game).gold.delete(unit);
    uncover(game, unit);
  });
}
