// Writing a unit's stats into the core.
import {
  CELL_SIZE,
  FLAG_AIR_TARGET,
  FLAG_GROUND_TARGET,
  FLAG_STRUCTURE_TARGET,
  LAYER_AMPHIBIOUS,
  LAYER_FLOAT,
  LAYER_FLY,
  LAYER_FOOT,
  SLOT_MASK,
  TICKS_PER_SECOND,
} from "../../core/codes.ts";
import { ATTACK_TYPES, type MoveType } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { toRadians } from "./facing.ts";
import { layFooting, liftFooting } from "./footings.ts";
import { applyPresence } from "./presence.ts";
import type { UnitStats } from "./unit-stats.ts";

/** Object data gives turn rates per update of this length. */
const TURN_UPDATE_SECONDS = 0.03;
/** A unit that could not turn at all could walk only one way. */
const SLOWEST_TURN_RATE = 0.02;
const ATTACK_SPEED_BONUS = { least: -0.9, most: 4 };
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

const TARGET_CLASSES = { ground: FLAG_GROUND_TARGET, air: FLAG_AIR_TARGET, structure: FLAG_STRUCTURE_TARGET };

function speedOf(game: Game, { definition, isStructure, moveType, speed }: UnitStats): number {
  if (isStructure || moveType === "none" || !(definition.speed > 0)) return 0;
  const { constants } = game.objects;
  const least = definition.isBuilding ? constants.number("MinBldgSpeed") : constants.minUnitSpeed;
  return Math.min(Math.max(speed, least), constants.maxUnitSpeed);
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

function applyWeapon(game: Game, unit: Handle, stats: UnitStats): void {
  const { calls } = game.core;
  const [weapon] = stats.weapons;
  if (!weapon) {
    calls.setWeapon(unit, 0, 0, 0, 0, 0, 0);
    return;
  }
  let targetFlags = 0;
  for (const [name, flag] of Object.entries(TARGET_CLASSES))
    if (weapon.targets.includes(name)) targetFlags |= flag;
  const haste =
    1 + Math.min(Math.max(stats.attackSpeedBonus, ATTACK_SPEED_BONUS.least), ATTACK_SPEED_BONUS.most);
  calls.setWeapon(
    unit,
    targetFlags,
    weapon.range,
    stats.definition.acquisitionRange,
    (weapon.cooldown * TICKS_PER_SECOND) / haste,
    (weapon.damagePoint * TICKS_PER_SECOND) / haste,
    (weapon.missile?.speed ?? 0) / TICKS_PER_SECOND,
  );
  // The tag travels with the blow, since the attacker may be gone by the time that it lands.
  const tag = stats.owner * ATTACK_TYPES.length + ATTACK_TYPES.indexOf(weapon.attackType);
  calls.setDamage(unit, weapon.damageBase + stats.damageBonus, weapon.damageDice, weapon.damageSides, tag);
}

/** Life and mana keep their share of a maximum that changes. */
function applyPools(game: Game, slot: number, isNew: boolean, stats: UnitStats): void {
  const { life, maximumLife, regeneration, mana, maximumMana, manaRegeneration } = game.core.views.units;
  const mostLife = Math.fround(Math.max(stats.life, 1));
  const mostMana = Math.fround(Math.max(stats.mana, 0));
  if (isNew) life[slot] = mostLife;
  else if (mostLife !== maximumLife[slot]) life[slot] *= mostLife / maximumLife[slot];
  if (isNew || maximumMana[slot] === 0)
    mana[slot] = Math.min(Math.max(stats.definition.startingMana, 0), mostMana);
  else if (mostMana !== maximumMana[slot]) mana[slot] *= mostMana / maximumMana[slot];
  maximumLife[slot] = mostLife;
  maximumMana[slot] = mostMana;
  regeneration[slot] = Math.max(stats.lifeRegeneration, 0) / TICKS_PER_SECOND;
  manaRegeneration[slot] = Math.max(stats.manaRegeneration, 0) / TICKS_PER_SECOND;
}

export function applyStats(game: Game, unit: Handle, before: UnitStats | undefined, after: UnitStats): void {
  const { turnRate, propulsionWindow } = after.definition;
  const turn = Math.max(turnRate, SLOWEST_TURN_RATE) / TURN_UPDATE_SECONDS / TICKS_PER_SECOND;
  game.core.calls.setMotion(unit, speedOf(game, after) / TICKS_PER_SECOND, turn, toRadians(propulsionWindow));
  if (before ? !hasSameShape(before, after) : after.definition.isBuilding) applyShape(game, unit, after);
  applyPools(game, unit & SLOT_MASK, before === undefined, after);
  applyWeapon(game, unit, after);
  applyPresence(game, unit);
}
