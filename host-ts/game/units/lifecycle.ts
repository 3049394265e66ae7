// The ways in which a unit comes, changes and goes.

import { LAYER_FOOT, ORDER_NONE, SLOT_MASK } from "../../core/codes.ts";
import { LOOK_HIDDEN, LOOK_OWNER_MASK, LOOK_OWNER_SHIFT, LOOK_TYPE_MASK } from "../../core/published.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import { limit } from "../limit.ts";
import { LAYERS, STRUCTURE_CLEARANCE } from "./apply-stats.ts";
import { toRadians } from "./facing.ts";
import { liftFooting, snapToBuildGrid } from "./footings.ts";
import { beginStats, endStats, refreshStats } from "./stats.ts";

export interface Birth extends Point {
  readonly typeId: string;
  readonly owner: number;
  /** Radians. Left out, a building faces the game's way for buildings and a unit east. */
  readonly facing?: number;
  /** Runs before the unit's stats are first worked out, to set up what modifies them. */
  prepare?(unit: Handle): void;
}

/** Whether there is a slot for one more unit. If not, that is announced. */
export function checkForSlot(game: Game, owner: number): boolean {
  const { isFull } = game.core.views;
  if (isFull) game.hooks.outOfSlots.raise(owner);
  return !isFull;
}

/** Gives 0 if the type is unknown, every slot is taken, or it fits nowhere. */
export function createUnit(game: Game, birth: Birth): Handle {
  const type = game.units.typeIndexOf(birth.typeId);
  if (type < 0 || !checkForSlot(game, birth.owner)) return 0;
  const definition = game.unitTypes[type];
  const { isBuilding, moveType, collisionRadius } = definition;
  const { calls } = game.core;
  const { x, y } = isBuilding ? snapToBuildGrid(game, definition, birth) : birth;
  const unit = isBuilding
    ? calls.createUnit(type, birth.owner, LAYER_FOOT, STRUCTURE_CLEARANCE, x, y, definition.life)
    : calls.createUnit(type, birth.owner, LAYERS[moveType], collisionRadius, x, y, definition.life);
  if (unit === 0) return 0;
  if (isBuilding) calls.pinUnit(unit, x, y);
  calls.setFacing(
    unit,
    birth.facing ?? (isBuilding ? toRadians(game.objects.constants.number("BuildingAngle")) : 0),
  );
  birth.prepare?.(unit);
  beginStats(game, unit);
  game.hooks.created.raise(unit);
  return unit;
}

/** With no word of a death. Whoever calls it sees to the body. */
export function endLife(game: Game, unit: Handle): void {
  game.core.calls.killUnit(unit);
  liftFooting(game, unit);
  game.hooks.left.raise(unit);
  endStats(game, unit);
}

/** `player` is the killer's owner, for a killer that may be gone. */
export function killUnit(game: Game, unit: Handle, killer: Handle = 0, player?: number): void {
  if (!game.units.isAlive(unit)) return;
  const credited = player ?? (game.units.exists(killer) ? game.units.ownerOf(killer) : undefined);
  endLife(game, unit);
  if (!game.units.exists(unit)) return;
  if (game.rules.reprieves.some((spares) => spares(game, unit))) game.hooks.reprieved.raise(unit);
  else game.hooks.died.raise(unit, killer, credited);
}

export interface Revival {
  /** Left out, where it lies. */
  readonly place?: Point;
  readonly owner?: number;
  /** Of its maximum. Left out, all of it. */
  readonly lifeShare?: number;
  /** Left out, its type's starting mana. */
  readonly mana?: number;
  /** As for a birth. */
  prepare?(unit: Handle): void;
}

/** The same unit comes back to life. Gives false if it is alive or gone. */
export function reviveUnit(game: Game, unit: Handle, revival: Revival = {}): boolean {
  const { units } = game;
  if (!units.exists(unit) || units.isAlive(unit)) return false;
  const { calls, views } = game.core;
  const slot = unit & SLOT_MASK;
  const { isBuilding, moveType, collisionRadius } = units.definitionOf(unit);
  const { x, y } = revival.place ?? units.positionOf(unit);
  views.units.look[slot] &= ~LOOK_HIDDEN;
  if (revival.owner !== undefined) writeOwner(game, unit, revival.owner);
  calls.reviveUnit(unit);
  calls.pinUnit(unit, x, y);
  if (!isBuilding) calls.setShape(unit, LAYERS[moveType], collisionRadius, collisionRadius);
  calls.orderInPlace(unit, ORDER_NONE);
  revival.prepare?.(unit);
  beginStats(game, unit);
  if (!units.isAlive(unit)) return false;
  const { life, maximumLife, mana, maximumMana } = views.units;
  life[slot] = limit(maximumLife[slot] * (revival.lifeShare ?? 1), 1, maximumLife[slot]);
  mana[slot] = limit(revival.mana ?? mana[slot], 0, maximumMana[slot]);
  game.hooks.revived.raise(unit);
  return true;
}

/** Takes a unit or a corpse out of the match, with no death. */
export function removeUnit(game: Game, unit: Handle): void {
  if (game.units.isAlive(unit)) endLife(game, unit);
  if (!game.units.exists(unit)) return;
  game.hooks.removed.raise(unit);
  game.core.calls.removeUnit(unit);
}

/** It stays the same unit, with the same share of its life. */
export function changeType(game: Game, unit: Handle, typeId: string): void {
  const type = game.units.typeIndexOf(typeId);
  if (type < 0 || !game.units.isAlive(unit)) return;
  const { look } = game.core.views.units;
  look[unit & SLOT_MASK] = (look[unit & SLOT_MASK] & ~LOOK_TYPE_MASK) | type;
  refreshStats(game, unit);
}

function writeOwner(game: Game, unit: Handle, owner: number): void {
  const { look } = game.core.views.units;
  const others = look[unit & SLOT_MASK] & ~(LOOK_OWNER_MASK << LOOK_OWNER_SHIFT);
  look[unit & SLOT_MASK] = others | (owner << LOOK_OWNER_SHIFT);
}

export function changeOwner(game: Game, unit: Handle, owner: number): void {
  if (!game.units.isAlive(unit)) return;
  const before = game.units.ownerOf(unit);
  writeOwner(game, unit, owner);
  // The spatial grid has it under its old owner, and passes over what it has of a unit that is put down anew.
  const { x, y } = game.units.positionOf(unit);
  game.core.calls.pinUnit(unit, x, y);
  refreshStats(game, unit);
  if (before !== owner) game.hooks.ownerChanged.raise(unit, before);
}
