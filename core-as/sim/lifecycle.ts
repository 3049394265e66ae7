// Creating, shaping, moving, killing and removing units. The host calls these between steps.

import {
  BODY_FLAGS,
  FLAG_AIR_BODY,
  FLAG_ALIVE,
  FLAG_FIGHTING,
  FLAG_GROUND_BODY,
  FLAG_HIDDEN,
  FLAG_HOLDING,
  FLAG_MOVING,
  LAYER_FLY,
  NO_POINT,
  ORDER_NONE,
  SIZE_CLASS_COUNT,
  TRAIT_UNTOUCHABLE,
  TRIP_NONE,
  TRIP_UNPLANNED,
} from "../layout/codes";
import {
  BEACON,
  COLUMN_BYTES,
  FACING_X,
  FACING_Y,
  FIRST_COLUMN,
  FLAGS,
  GENERATION,
  GROUP_SPEED,
  HANDLE,
  IMPACT_TICK,
  LIFE,
  LOOK,
  MANA_REGENERATION,
  MAXIMUM_LIFE,
  MOBILITY,
  NEXT_FREE,
  ORDER,
  PACE,
  RADIUS,
  REGENERATION,
  RESTING_ANIMATION,
  ROUTE,
  SPEED,
  TARGET,
  TRAITS,
  TRIP,
  TURN_COSINE,
  TURN_SINE,
  WATCHED_X,
  WINDOW_COSINE,
  X,
  Y,
} from "../layout/columns";
import { CELL_SIZE, LARGEST_RADIUS, SLOT_BITS, UNIT_CAPACITY } from "../layout/limits";
import {
  FIRST_FREE,
  GRID_ORIGIN_X,
  GRID_ORIGIN_Y,
  LIVING_COUNT,
  MAP_HEIGHT,
  MAP_WIDTH,
  SLOT_COUNT,
} from "../layout/memory";
import { ANIMATION_DEATH, ANIMATION_STAND, LOOK_HIDDEN, LOOK_OWNER_SHIFT } from "../layout/published";
import { cellAt, cellCentreX, cellCentreY } from "../pathing/grid";
import { ANY_REGION, NO_CELL, nearestCell } from "../pathing/nearest";
import { clamp } from "../util/scalar";
import { disarm } from "./combat/armament";
import { LONGEST_STEP } from "./motion";
import { updateHolding } from "./orders";
import { markLoose } from "./spatial-grid";
import { isGoalABox } from "./trips/trip";
import {
  distanceTo,
  disturb,
  hasFlag,
  livingUnitOf,
  NO_UNIT,
  restartAnimation,
  thinkWithin,
  Unit,
  unitOf,
  unitsEnd,
} from "./unit";

/** Keeps handles below 2^31. A slot that has used up its generations is retired. */
const LAST_GENERATION = (1 << (31 - SLOT_BITS)) - 1;
/** Farther than any area, so that a new unit counts as entering the one it is made in. */
const NOWHERE: f32 = -1e9;
/** No cosine exceeds it, so the unit never moves. */
const SHUT_WINDOW: f32 = 2;

function takeSlot(): Unit {
  const link = load<usize>(FIRST_FREE);
  if (link !== 0) {
    store<usize>(FIRST_FREE, load<usize>(link - 1, NEXT_FREE));
    return link - 1;
  }
  if (load<i32>(SLOT_COUNT) === UNIT_CAPACITY) return NO_UNIT;
  const unit = unitsEnd();
  store<i32>(SLOT_COUNT, load<i32>(SLOT_COUNT) + 1);
  return unit;
}

export function mobilityFor(layer: i32, radius: f32): i32 {
  return layer * SIZE_CLASS_COUNT + clamp<i32>(<i32>(radius / <f32>(CELL_SIZE / 2)), 0, SIZE_CLASS_COUNT - 1);
}

/** Puts a unit at a position, or at the nearest where it fits. Gives false if it fits nowhere. */
export function putDown(unit: Unit, x: f32, y: f32): bool {
  const mobility = load<i32>(unit, MOBILITY);
  const wanted = cellAt(mobility, x, y);
  const cell = nearestCell(mobility, ANY_REGION, wanted, wanted);
  if (cell === NO_CELL) return false;
  store<f32>(unit, cell === wanted ? x : cellCentreX(mobility, cell), X);
  store<f32>(unit, cell === wanted ? y : cellCentreY(mobility, cell), Y);
  disturb(unit);
  markLoose(unit);
  if (load<i32>(unit, TRIP) !== TRIP_NONE) store<i32>(unit, TRIP_UNPLANNED, TRIP);
  thinkWithin(unit, 1);
  return true;
}

/** Gives the new unit's handle, or 0 if every slot is taken or it fits nowhere. It stands unarmed and immobile. */
export function createUnit(
  unitType: i32,
  owner: i32,
  layer: i32,
  radius: f32,
  x: f32,
  y: f32,
  life: f32,
): u32 {
  const unit = takeSlot();
  if (unit === NO_UNIT) return 0;
  const generation = load<u32>(unit, GENERATION) + 1;
  const handle = <u32>(unit >> 2) | (generation << SLOT_BITS);
  const kind = layer === LAYER_FLY ? FLAG_AIR_BODY : FLAG_GROUND_BODY;
  store<u32>(unit, generation, GENERATION);
  store<u32>(unit, handle, HANDLE);
  store<i32>(unit, FLAG_ALIVE | FLAG_HOLDING | kind, FLAGS);
  store<i32>(unit, unitType | (owner << LOOK_OWNER_SHIFT), LOOK);
  store<f32>(unit, clamp<f32>(radius, 1, <f32>LARGEST_RADIUS), RADIUS);
  store<i32>(unit, mobilityFor(layer, radius), MOBILITY);
  store<f32>(unit, 1, FACING_X);
  store<f32>(unit, life, LIFE);
  store<f32>(unit, life, MAXIMUM_LIFE);
  store<f32>(unit, NOWHERE, WATCHED_X);
  store<i32>(unit, NO_POINT, BEACON);
  store<i32>(unit, TRAIT_UNTOUCHABLE, TRAITS);
  disarm(unit);
  restartAnimation(unit, ANIMATION_STAND);
  store<i32>(LIVING_COUNT, load<i32>(LIVING_COUNT) + 1);
  if (putDown(unit, x, y)) return handle;
  removeUnit(handle);
  return 0;
}

/** Takes effect in mid-walk. One that set the pace of its party, or walks alone, goes on at its own. */
function changeSpeed(unit: Unit, speed: f32): void {
  const before = load<f32>(unit, SPEED);
  if (speed === before) return;
  store<f32>(unit, speed, SPEED);
  if (load<f32>(unit, GROUP_SPEED) === before) store<f32>(unit, speed, GROUP_SPEED);
  const keepsOwnPace = load<u32>(unit, TARGET) !== 0 || isGoalABox(unit);
  store<f32>(unit, keepsOwnPace ? speed : min<f32>(speed, load<f32>(unit, GROUP_SPEED)), PACE);
}

/** Per tick, in world units and radians. */
export function setMotion(handle: u32, speed: f32, turn: f32, propulsionWindow: f32): void {
  const unit = unitOf(handle);
  if (unit === NO_UNIT) return;
  const cappedTurn = min<f32>(turn, Mathf.PI);
  changeSpeed(unit, clamp<f32>(speed, 0, LONGEST_STEP));
  store<f32>(unit, Mathf.cos(cappedTurn), TURN_COSINE);
  store<f32>(unit, Mathf.sin(cappedTurn), TURN_SINE);
  const windowCosine = propulsionWindow >= Mathf.PI ? -SHUT_WINDOW : Mathf.cos(propulsionWindow);
  store<f32>(unit, propulsionWindow > 0 ? windowCosine : SHUT_WINDOW, WINDOW_COSINE);
  updateHolding(unit);
}

/** `flags` has one of the BODY_FLAGS, or none to pass through everything; and FLAG_HIDDEN. */
export function setPresence(handle: u32, flags: i32, traits: i32): void {
  const unit = livingUnitOf(handle);
  if (unit === NO_UNIT) return;
  const before = load<i32>(unit, FLAGS);
  store<i32>(unit, (before & ~(BODY_FLAGS | FLAG_HIDDEN)) | flags, FLAGS);
  store<i32>(unit, traits, TRAITS);
  const look = load<i32>(unit, LOOK) & ~LOOK_HIDDEN;
  store<i32>(unit, flags & FLAG_HIDDEN ? look | LOOK_HIDDEN : look, LOOK);
  if ((before ^ flags) & BODY_FLAGS) disturb(unit);
}

/** It then moves to where it fits. `clearance` is the radius that it needs between walls. */
export function setShape(handle: u32, layer: i32, radius: f32, clearance: f32): void {
  const unit = livingUnitOf(handle);
  if (unit === NO_UNIT) return;
  store<f32>(unit, clamp<f32>(radius, 1, <f32>LARGEST_RADIUS), RADIUS);
  store<i32>(unit, mobilityFor(layer, clearance), MOBILITY);
  putDown(unit, load<f32>(unit, X), load<f32>(unit, Y));
}

/** Puts a unit on the map whether it fits or not: a building on its footprint, a passenger in its carrier. */
export function pinUnit(handle: u32, x: f32, y: f32): void {
  const unit = livingUnitOf(handle);
  if (unit === NO_UNIT) return;
  const west = load<f32>(GRID_ORIGIN_X) + <f32>CELL_SIZE;
  const south = load<f32>(GRID_ORIGIN_Y) + <f32>CELL_SIZE;
  store<f32>(unit, clamp<f32>(x, west, west + <f32>(load<i32>(MAP_WIDTH) * CELL_SIZE)), X);
  store<f32>(unit, clamp<f32>(y, south, south + <f32>(load<i32>(MAP_HEIGHT) * CELL_SIZE)), Y);
  markLoose(unit);
}

/** What it shows from now on while it stands. One that is walking or fighting goes on with that. */
export function setRestingAnimation(handle: u32, animation: i32): void {
  const unit = livingUnitOf(handle);
  if (unit === NO_UNIT) return;
  store<i32>(unit, animation, RESTING_ANIMATION);
  if (!hasFlag(unit, FLAG_MOVING | FLAG_FIGHTING)) restartAnimation(unit, animation);
}

/** Turns at once. */
export function faceTowards(handle: u32, x: f32, y: f32): void {
  const unit = livingUnitOf(handle);
  if (unit === NO_UNIT) return;
  const distance = distanceTo(unit, x, y);
  if (distance < 1) return;
  store<f32>(unit, (x - load<f32>(unit, X)) / distance, FACING_X);
  store<f32>(unit, (y - load<f32>(unit, Y)) / distance, FACING_Y);
}

/** Radians anticlockwise from east. */
export function setFacing(handle: u32, angle: f32): void {
  const unit = unitOf(handle);
  if (unit === NO_UNIT) return;
  store<f32>(unit, Mathf.cos(angle), FACING_X);
  store<f32>(unit, Mathf.sin(angle), FACING_Y);
}

/** From 0 up to a full turn. The rules use this, since JavaScript's trigonometry differs between engines. */
export function angleOf(x: f32, y: f32): f32 {
  const angle = Mathf.atan2(y, x);
  return angle < 0 ? angle + 2 * Mathf.PI : angle;
}

export function cosineOf(radians: f32): f32 {
  return Mathf.cos(radians);
}

export function sineOf(radians: f32): f32 {
  return Mathf.sin(radians);
}

export function facingOf(handle: u32): f32 {
  const unit = unitOf(handle);
  return unit === NO_UNIT ? 0 : angleOf(load<f32>(unit, FACING_X), load<f32>(unit, FACING_Y));
}

export function teleportUnit(handle: u32, x: f32, y: f32): void {
  const unit = livingUnitOf(handle);
  if (unit !== NO_UNIT) putDown(unit, x, y);
}

/** Leaves a corpse, which is drawn but takes no part. */
export function killUnit(handle: u32): void {
  const unit = livingUnitOf(handle);
  if (unit === NO_UNIT) return;
  store<i32>(unit, 0, FLAGS);
  store<i32>(unit, TRAIT_UNTOUCHABLE, TRAITS);
  store<u32>(unit, 0, TARGET);
  store<i32>(unit, 0, IMPACT_TICK);
  store<f32>(unit, 0, LIFE);
  store<f32>(unit, 0, REGENERATION);
  store<f32>(unit, 0, MANA_REGENERATION);
  store<i32>(unit, ORDER_NONE, ORDER);
  store<i32>(unit, TRIP_NONE, TRIP);
  restartAnimation(unit, ANIMATION_DEATH);
  store<i32>(LIVING_COUNT, load<i32>(LIVING_COUNT) - 1);
}

/** A corpse stands up where it lies, with no body or life until the host gives it them. */
export function reviveUnit(handle: u32): void {
  const unit = unitOf(handle);
  if (unit === NO_UNIT || hasFlag(unit, FLAG_ALIVE)) return;
  store<i32>(unit, FLAG_ALIVE, FLAGS);
  store<i32>(unit, ANIMATION_STAND, RESTING_ANIMATION);
  store<f32>(unit, NOWHERE, WATCHED_X);
  restartAnimation(unit, ANIMATION_STAND);
  store<i32>(LIVING_COUNT, load<i32>(LIVING_COUNT) + 1);
  markLoose(unit);
}

export function removeUnit(handle: u32): void {
  const unit = unitOf(handle);
  if (unit === NO_UNIT) return;
  killUnit(handle);
  for (let column: usize = FIRST_COLUMN; column < <usize>ROUTE; column += COLUMN_BYTES)
    store<i32>(column + unit, 0);
  if (load<i32>(unit, GENERATION) === LAST_GENERATION) return;
  store<usize>(unit, load<usize>(FIRST_FREE), NEXT_FREE);
  store<usize>(FIRST_FREE, unit + 1);
}
