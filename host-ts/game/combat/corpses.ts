// What the dead leave behind, and for how long. Reading it is safe during a step.
import { SLOT_MASK, TICKS_PER_SECOND } from "../../core/codes.ts";
import { LOOK_HIDDEN } from "../../core/published.ts";
import type { GameConstants } from "../../io/objects/constants.ts";
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Area } from "../game-view.ts";
import { distanceBetween, type Point } from "../geometry.ts";
import { limit } from "../limit.ts";
import { defineState } from "../state.ts";
import { defineTimer, ticksIn } from "../timers.ts";
import { type Birth, createUnit, endLife, removeUnit } from "../units/lifecycle.ts";

/** Each takes a slot and is drawn, so beyond this many the oldest go early. */
export const MOST_CORPSES = 2048;
const PLOT_SIDE = 512;
const PLOTS_ACROSS = 256;
const LONGEST_DECAY_SECONDS = 1e6;

interface Corpse extends Point {
  readonly isRaisable: boolean;
  /** A hero's: it fades, but is never removed. */
  readonly isKept: boolean;
  /** While it is reserved, as if the clock still stood at `reservedTick`. */
  goneTick: number;
  reservedTick?: number;
}

const dead = defineState("corpses", () => ({
  all: new Map<Handle, Corpse>(),
  /** Those that have finished falling and could go early, oldest first. */
  lying: new Set<Handle>(),
  /** The raisable, by square of the map. */
  plots: new Map<number, Handle[]>(),
}));

/** From death to when the body is no longer there to be seen. */
export function secondsUntilGone(definition: UnitDefinition, constants: GameConstants): number {
  const seconds = (value: number) => limit(value, 0, LONGEST_DECAY_SECONDS);
  const falling = seconds(definition.deathTime);
  if (definition.isHero) return falling + seconds(constants.number("DissipateTime"));
  if (!definition.decays) return falling;
  if (definition.isBuilding) return falling + seconds(constants.structureDecayTime);
  return falling + seconds(constants.decayTime) + seconds(constants.boneDecayTime);
}

function plotIndex(position: number, origin: number): number {
  return limit(Math.floor((position - origin) / PLOT_SIDE), 0, PLOTS_ACROSS - 1);
}

function plotOf(game: Game, { x, y }: Point): number {
  const { originX, originY } = game.core.grid;
  return plotIndex(x, originX) + plotIndex(y, originY) * PLOTS_ACROSS;
}

function forget(game: Game, unit: Handle): void {
  const { all, lying, plots } = dead(game);
  const corpse = all.get(unit);
  if (!corpse) return;
  all.delete(unit);
  lying.delete(unit);
  if (!corpse.isRaisable) return;
  const plot = plotOf(game, corpse);
  const others = plots.get(plot)?.filter((other) => other !== unit) ?? [];
  if (others.length > 0) plots.set(plot, others);
  else plots.delete(plot);
}

/** The body goes now. A hero's stays hidden, to be revived. */
export function consumeCorpse(game: Game, unit: Handle): void {
  const corpse = dead(game).all.get(unit);
  if (!corpse) return;
  if (!corpse.isKept) {
    removeUnit(game, unit);
    return;
  }
  forget(game, unit);
  game.core.views.units.look[unit & SLOT_MASK] |= LOOK_HIDDEN;
  game.hooks.dissipated.raise(unit);
}

const goAfter = defineTimer("corpse", (game, unit: Handle) => {
  const corpse = dead(game).all.get(unit);
  if (corpse?.goneTick === game.tick && corpse.reservedTick === undefined) consumeCorpse(game, unit);
});

const lieAfter = defineTimer("corpse lies", (game, unit: Handle) => {
  const { all, lying } = dead(game);
  const corpse = all.get(unit);
  if (!corpse || corpse.reservedTick !== undefined) return;
  lying.add(unit);
  if (lying.size <= MOST_CORPSES) return;
  const [oldest] = lying;
  consumeCorpse(game, oldest);
});

/** It can be raised or eaten, and nobody has reserved it. */
export function isRaisable(game: Game, unit: Handle): boolean {
  const corpse = dead(game).all.get(unit);
  return corpse?.isRaisable === true && corpse.reservedTick === undefined;
}

/** Undefined unless it has a body. */
export function decayPhaseOf(game: Game, unit: Handle): "falling" | "flesh" | "bones" | undefined {
  const corpse = dead(game).all.get(unit);
  if (!corpse) return undefined;
  const { constants } = game.objects;
  const definition = game.units.definitionOf(unit);
  const left = (corpse.goneTick - (corpse.reservedTick ?? game.tick)) / TICKS_PER_SECOND;
  const lain = secondsUntilGone(definition, constants) - left - definition.deathTime;
  if (lain < 0) return "falling";
  return lain < constants.decayTime ? "flesh" : "bones";
}

/** The raisable corpses within a radius, nearest first. */
export function corpsesNear(game: Game, centre: Point, radius: number): Handle[] {
  const { all, plots } = dead(game);
  const { originX, originY } = game.core.grid;
  const found: { unit: Handle; distance: number }[] = [];
  const [west, east] = [-radius, radius].map((offset) => plotIndex(centre.x + offset, originX));
  const [south, north] = [-radius, radius].map((offset) => plotIndex(centre.y + offset, originY));
  for (let row = south; row <= north && plots.size > 0; row++) {
    for (let column = west; column <= east; column++) {
      for (const unit of plots.get(column + row * PLOTS_ACROSS) ?? []) {
        const corpse = all.get(unit);
        const distance =
          corpse && corpse.reservedTick === undefined ? distanceBetween(centre, corpse) : Number.NaN;
        if (distance <= radius) found.push({ unit, distance });
      }
    }
  }
  return found.sort((one, other) => one.distance - other.distance).map(({ unit }) => unit);
}

/** Every body that lies in the open within an area, raisable or not. It looks at them all. */
export function bodiesIn(game: Game, { minX, minY, maxX, maxY }: Area): Handle[] {
  const { look } = game.core.views.units;
  const found: Handle[] = [];
  dead(game).all.forEach(({ x, y }, unit) => {
    if (x >= minX && x <= maxX && y >= minY && y <= maxY && !(look[unit & SLOT_MASK] & LOOK_HIDDEN))
      found.push(unit);
  });
  return found;
}

/** Stops any body from decaying or fading, and from being found. Gives false if there is none, or it is taken. */
export function reserveCorpse(game: Game, unit: Handle): boolean {
  const corpse = dead(game).all.get(unit);
  if (!corpse || corpse.reservedTick !== undefined) return false;
  corpse.reservedTick = game.tick;
  dead(game).lying.delete(unit);
  return true;
}

/** Its decay goes on from where it stopped. */
export function releaseCorpse(game: Game, unit: Handle): void {
  const corpse = dead(game).all.get(unit);
  if (corpse?.reservedTick === undefined) return;
  corpse.goneTick = goAfter(game, (corpse.goneTick - corpse.reservedTick) / TICKS_PER_SECOND, unit);
  corpse.reservedTick = undefined;
}

function layOut(game: Game, unit: Handle): void {
  const { definition, isIllusion, isSummoned } = game.units.statsOf(unit);
  const seconds = isIllusion ? 0 : secondsUntilGone(definition, game.objects.constants);
  const { x, y } = game.units.positionOf(unit);
  const corpse = {
    x,
    y,
    isRaisable:
      definition.isRaisable && !(definition.isHero || definition.isBuilding || isIllusion || isSummoned),
    isKept: definition.isHero && !isIllusion,
    goneTick: goAfter(game, seconds, unit),
  };
  const { all, plots } = dead(game);
  all.set(unit, corpse);
  if (definition.decays && !corpse.isKept) lieAfter(game, definition.deathTime, unit);
  if (!corpse.isRaisable) return;
  const plot = plots.get(plotOf(game, corpse));
  if (plot) plot.push(unit);
  else plots.set(plotOf(game, corpse), [unit]);
}

/** Its death is long past. */
function skipFall(game: Game, unit: Handle): void {
  const { deathTime } = game.units.definitionOf(unit);
  game.core.views.units.animationStart[unit & SLOT_MASK] =
    game.tick - ticksIn(limit(deathTime, 0, LONGEST_DECAY_SECONDS));
}

/** A body that never lived. Gives 0 if there is no room for it. */
export function createCorpse(game: Game, birth: Birth): Handle {
  const unit = createUnit(game, birth);
  if (!game.units.isAlive(unit)) return 0;
  endLife(game, unit);
  layOut(game, unit);
  skipFall(game, unit);
  return unit;
}

/** Out of sight and reserved, until it is laid down again. */
export function stowCorpse(game: Game, unit: Handle): void {
  if (reserveCorpse(game, unit)) game.core.views.units.look[unit & SLOT_MASK] |= LOOK_HIDDEN;
}

/** Its decay begins anew. */
export function layCorpseAt(game: Game, unit: Handle, place: Point): void {
  if (!dead(game).all.has(unit)) return;
  const { x, y, look } = game.core.views.units;
  forget(game, unit);
  x[unit & SLOT_MASK] = place.x;
  y[unit & SLOT_MASK] = place.y;
  look[unit & SLOT_MASK] &= ~LOOK_HIDDEN;
  layOut(game, unit);
  skipFall(game, unit);
}

/** Before any system that may reserve a body as it dies. */
export function installCorpses(game: Game): void {
  game.hooks.died.listen((unit) => layOut(game, unit));
  game.hooks.revived.listen((unit) => forget(game, unit));
  game.hooks.removed.listen((unit) => forget(game, unit));
}
