// The swing: face, wind up, strike or launch at the damage point, wait out the cooldown.
// The host turns each impact into damage.
import { EVENT_IMPACT, EVENT_SWING_BEGAN, FLAG_FIGHTING, FLAG_RANGED } from "../../layout/codes";
import {
  ACQUISITION_RANGE,
  COOLDOWN,
  DAMAGE_BASE,
  DAMAGE_DICE,
  DAMAGE_POINT,
  DAMAGE_SIDES,
  DAMAGE_TAG,
  FACING_X,
  FACING_Y,
  HANDLE,
  IMPACT_TICK,
  MISSILE_SPEED,
  RADIUS,
  RANGE,
  READY_TIME,
  SPEED,
  SUBTICKS,
  TARGET,
  TARGET_FLAGS,
  WAYPOINT_X,
  WAYPOINT_Y,
  X,
  Y,
} from "../../layout/columns";
import { ATTACK_COSINE } from "../../layout/memory";
import { ANIMATION_ATTACK } from "../../layout/published";
import { lengthOf } from "../../util/scalar";
import { emitEvent } from "../events";
import { randomBelow } from "../random";
import { endTrip } from "../trips/trip";
import {
  clearFlag,
  currentTick,
  distanceTo,
  disturb,
  hasFlag,
  NO_UNIT,
  restartAnimation,
  setFlag,
  thinkWithin,
  Unit,
  unitOf,
} from "../unit";
import { launchMissile } from "./missiles";

/** A blow that has begun still lands on a target that has moved this far out of range. */
const RANGE_ALLOWANCE: f32 = 250;
const LONGEST_MELEE_RANGE: f32 = 200;
/** Keeps absurd data from stalling a tick. */
const MOST_DICE = 256;
/** Between swings a fighter keeps an eye on its target this often. */
const WATCH_TICKS = 16;

/** Times are in ticks, and the missile's speed is per tick. */
export function setWeapon(
  handle: u32,
  targetFlags: i32,
  range: f32,
  acquisitionRange: f32,
  cooldown: f32,
  damagePoint: f32,
  missileSpeed: f32,
): void {
  const unit = unitOf(handle);
  if (unit === NO_UNIT) return;
  store<i32>(unit, targetFlags, TARGET_FLAGS);
  store<f32>(unit, range, RANGE);
  store<f32>(unit, max<f32>(acquisitionRange, range), ACQUISITION_RANGE);
  store<i32>(unit, max<i32>(<i32>nearest<f32>(cooldown * <f32>SUBTICKS), SUBTICKS), COOLDOWN);
  store<i32>(unit, <i32>nearest<f32>(damagePoint * <f32>SUBTICKS), DAMAGE_POINT);
  store<f32>(unit, missileSpeed, MISSILE_SPEED);
  clearFlag(unit, FLAG_RANGED);
  if (range > LONGEST_MELEE_RANGE) setFlag(unit, FLAG_RANGED);
}

export function setAttackHalfAngle(radians: f32): void {
  // Not quite 1, which rounding could keep a unit from ever reaching.
  store<f32>(ATTACK_COSINE, min<f32>(Mathf.cos(radians), 0.999));
}

export function setDamage(handle: u32, base: f32, dice: i32, sides: i32, tag: i32): void {
  const unit = unitOf(handle);
  if (unit === NO_UNIT) return;
  store<f32>(unit, base, DAMAGE_BASE);
  store<i32>(unit, sides > 0 ? min<i32>(dice, MOST_DICE) : 0, DAMAGE_DICE);
  store<i32>(unit, sides, DAMAGE_SIDES);
  store<i32>(unit, tag, DAMAGE_TAG);
}

/** How far apart the centres of two units may be for the first to be within `range` of the second. */
export function reachBetween(unit: Unit, target: Unit, range: f32): f32 {
  return range + load<f32>(unit, RADIUS) + load<f32>(target, RADIUS);
}

/** Between the edges of two bodies. */
export function gapBetween(unit: Unit, other: Unit): f32 {
  return distanceTo(unit, load<f32>(other, X), load<f32>(other, Y)) - reachBetween(unit, other, 0);
}

export function isWithin(unit: Unit, target: Unit, range: f32): bool {
  return gapBetween(unit, target) <= range;
}

function rollDamage(unit: Unit): f32 {
  let damage = load<f32>(unit, DAMAGE_BASE);
  for (let dice = load<i32>(unit, DAMAGE_DICE); dice > 0; dice--) {
    damage += <f32>randomBelow(load<i32>(unit, DAMAGE_SIDES)) + 1;
  }
  return damage;
}

/** Its target, unless that has died or is now beyond its weapon's kinds. */
export function victimOf(unit: Unit): Unit {
  const target = unitOf(load<u32>(unit, TARGET));
  return target !== NO_UNIT && hasFlag(target, load<i32>(unit, TARGET_FLAGS)) ? target : NO_UNIT;
}

export function landSwing(unit: Unit): void {
  store<i32>(unit, 0, IMPACT_TICK);
  const target = victimOf(unit);
  if (target === NO_UNIT || !isWithin(unit, target, load<f32>(unit, RANGE) + RANGE_ALLOWANCE)) return;
  const damage = rollDamage(unit);
  if (load<f32>(unit, MISSILE_SPEED) > 0 && launchMissile(unit, target, damage)) return;
  emitEvent(
    EVENT_IMPACT,
    load<u32>(unit, HANDLE),
    load<u32>(unit, TARGET),
    load<i32>(unit, DAMAGE_TAG),
    damage,
  );
}

function isFacing(unit: Unit, target: Unit): bool {
  const offsetX = load<f32>(target, X) - load<f32>(unit, X);
  const offsetY = load<f32>(target, Y) - load<f32>(unit, Y);
  const ahead = offsetX * load<f32>(unit, FACING_X) + offsetY * load<f32>(unit, FACING_Y);
  return ahead >= lengthOf(offsetX, offsetY) * load<f32>(ATTACK_COSINE);
}

function beginSwing(unit: Unit): void {
  const now = currentTick() * SUBTICKS;
  // Swings in a row count from when the last one was ready, so a cooldown keeps its fraction of a tick.
  const readyTime = load<i32>(unit, READY_TIME);
  const start = now - readyTime < SUBTICKS ? readyTime : now;
  const windUp = max<i32>((load<i32>(unit, DAMAGE_POINT) + SUBTICKS / 2) / SUBTICKS, 1);
  store<i32>(unit, start + load<i32>(unit, COOLDOWN), READY_TIME);
  store<i32>(unit, currentTick() + windUp, IMPACT_TICK);
  restartAnimation(unit, ANIMATION_ATTACK);
  emitEvent(EVENT_SWING_BEGAN, load<u32>(unit, HANDLE), load<u32>(unit, TARGET));
  thinkWithin(unit, windUp);
}

/** For a unit whose target is in range. */
export function fight(unit: Unit, target: Unit): void {
  if (!hasFlag(unit, FLAG_FIGHTING)) {
    endTrip(unit);
    setFlag(unit, FLAG_FIGHTING);
  }
  store<f32>(unit, load<f32>(target, X), WAYPOINT_X);
  store<f32>(unit, load<f32>(target, Y), WAYPOINT_Y);
  const wait = load<i32>(unit, READY_TIME) - currentTick() * SUBTICKS;
  const canTurn = load<f32>(unit, SPEED) > 0;
  if (wait > 0) thinkWithin(unit, min<i32>((wait + SUBTICKS - 1) / SUBTICKS, WATCH_TICKS));
  else if (canTurn && !isFacing(unit, target)) thinkWithin(unit, 1);
  else beginSwing(unit);
}

export function stopFighting(unit: Unit): void {
  if (!hasFlag(unit, FLAG_FIGHTING)) return;
  store<i32>(unit, 0, IMPACT_TICK);
  clearFlag(unit, FLAG_FIGHTING);
  disturb(unit);
}
