// Writing a unit's stats into the core.

import {
  CELL_SIZE,
  FLAG_PAUSED,
  FLAG_PEACEABLE,
  FLAG_RESTING,
  FLAG_ROOTED,
  FLAG_TENDED,
  LAYER_AMPHIBIOUS,
  LAYER_FLOAT,
  LAYER_FLY,
  LAYER_FOOT,
  SLOT_MASK,
  TICKS_PER_SECOND,
} from "../../core/codes.ts";
import type { MoveType } from "../../io/objects/definitions.ts";
import { applyWeapons, isArmedAlike } from "../combat/apply-weapons.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { limit } from "../limit.ts";
import { toRadians } from "./facing.ts";
import { layFooting, liftFooting } from "./footings.ts";
import { applyPresence } from "./presence.ts";
import type { UnitStats } from "./unit-stats.ts";

/** Object data gives turn rates per update of this length. */
const TURN_UPDATE_SECONDS = 0.03;
/** A unit that could not turn at all could walk only one way. */
const SLOWEST_TURN_RATE = 0.02;
/** Well within a float, so that sums stay finite. */
const LARGEST_POOL = 1e30;
/** A building goes nowhere, so it takes the workers' size class rather than having another kept for it. */
export const STRUCTURE_CLEARANCE = CELL_SIZE / 2;

export const LAYERS: Readonly<Record<MoveType, number>> = {
  foot: LAYER_FOOT,
  horse: LAYER_FOOT,
  hover: LAYER_FOOT,
  none: LAYER_FOOT,
  fly: LAYER_FLY,
  float: LAYER_FLOAT,
  amph: LAYER_AMPHIBIOUS,
};

/** Within the game's limits. */
export function speedOf(
  game: Game,
  { definition, isStructure, moveType, speed, speedFactor }: UnitStats,
): number {
  if (isStructure || moveType === "none" || !(definition.speed > 0)) return 0;
  const { constants } = game.objects;
  const least = definition.isBuilding ? constants.number("MinBldgSpeed") : constants.minUnitSpeed;
  return limit(speed * speedFactor, least, constants.maxUnitSpeed);
}

function applyShape(game: Game, unit: Handle, { definition, isStructure, moveType }: UnitStats): void {
  const { calls } = game.core;
  const place = game.units.positionOf(unit);
  const radius = definition.collisionRadius;
  liftFooting(game, unit);
  if (!isStructure) {
    calls.setShape(unit, LAYERS[moveType], radius, radius);
    return;
  }
  calls.setShape(unit, LAYER_FOOT, radius, STRUCTURE_CLEARANCE);
  // Attackers measure to a circle, which must reach the walls.
  const toWalls = layFooting(game, unit, definition, place);
  if (toWalls > radius) calls.setShape(unit, LAYER_FOOT, toWalls, STRUCTURE_CLEARANCE);
  calls.pinUnit(unit, place.x, place.y);
}

function hasSameShape(before: UnitStats, after: UnitStats): boolean {
  return (
    before.isStructure === after.isStructure &&
    before.moveType === after.moveType &&
    before.definition.collisionRadius === after.definition.collisionRadius &&
    before.definition.pathingTexture === after.definition.pathingTexture
  );
}

function conductOf(stats: UnitStats): number {
  const isTended =
    stats.conditionalRegeneration !== 0 || stats.lifeRegeneration < 0 || stats.manaRegeneration < 0;
  return (
    (stats.isPaused ? FLAG_PAUSED : 0) |
    (stats.isRooted ? FLAG_ROOTED : 0) |
    (stats.isPeaceable ? FLAG_PEACEABLE : 0) |
    (stats.isResting ? FLAG_RESTING : 0) |
    (isTended ? FLAG_TENDED : 0)
  );
}

/** A hero whose own pool starts full, as every stock one's does, has what its intelligence adds too. */
function firstManaOf({ definition, mana }: UnitStats): number {
  return definition.isHero && definition.startingMana >= definition.mana ? mana : definition.startingMana;
}

/** Life and mana keep their share of a maximum that changes. */
function applyPools(game: Game, slot: number, isNew: boolean, stats: UnitStats): void {
  const { life, maximumLife, regeneration, mana, maximumMana, manaRegeneration } = game.core.views.units;
  const mostLife = Math.fround(limit(stats.life, 1, LARGEST_POOL));
  const mostMana = Math.fround(limit(stats.mana, 0, LARGEST_POOL));
  if (isNew) life[slot] = mostLife;
  else if (mostLife !== maximumLife[slot]) life[slot] *= mostLife / maximumLife[slot];
  if (isNew || maximumMana[slot] === 0) mana[slot] = limit(firstManaOf(stats), 0, mostMana);
  else if (mostMana !== maximumMana[slot]) mana[slot] *= mostMana / maximumMana[slot];
  maximumLife[slot] = mostLife;
  maximumMana[slot] = mostMana;
  regeneration[slot] = limit(stats.lifeRegeneration, 0, LARGEST_POOL) / TICKS_PER_SECOND;
  manaRegeneration[slot] = limit(stats.manaRegeneration, 0, LARGEST_POOL) / TICKS_PER_SECOND;
}

export function applyStats(game: Game, unit: Handle, before: UnitStats | undefined, after: UnitStats): void {
  const { turnRate = after.definition.turnRate, propulsionWindow = after.definition.propulsionWindow } =
    after;
  const turn = Math.max(turnRate, SLOWEST_TURN_RATE) / TURN_UPDATE_SECONDS / TICKS_PER_SECOND;
  game.core.calls.setMotion(unit, speedOf(game, after) / TICKS_PER_SECOND, turn, toRadians(propulsionWindow));
  if (before ? !hasSameShape(before, after) : after.definition.isBuilding) applyShape(game, unit, after);
  applyPools(game, unit & SLOT_MASK, before === undefined, after);
  if (!before || !isArmedAlike(before, after)) applyWeapons(game, unit, after);
  game.core.calls.setConduct(unit, conductOf(after));
  applyPresence(game, unit);
}
