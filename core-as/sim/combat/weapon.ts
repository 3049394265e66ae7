// The swing: face, wind up, strike or launch at the damage point, wait out the cooldown.
// The host turns each impact into damage.

import { EVENT_SWING_BEGAN, FLAG_FIGHTING, ORDER_STRIKE } from "../../layout/codes";
import {
  BACKSWING,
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
  LOOK,
  MISSILE_SPEED,
  ORDER,
  ORDER_X,
  ORDER_Y,
  RADIUS,
  RANGE,
  RANGE_ALLOWANCE,
  READY_TIME,
  RECOVERY_TICK,
  SPEED,
  STRIKE_WEAPON,
  STRIKE_WIDGET,
  SUBTICKS,
  TARGET,
  WAYPOINT_X,
  WAYPOINT_Y,
  X,
  Y,
} from "../../layout/columns";
import { ATTACK_COSINE } from "../../layout/memory";
import { ANIMATION_ATTACK } from "../../layout/published";
import { lengthOf } from "../../util/scalar";
import { emitEvent, emitImpact } from "../events";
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
} from "../unit";
import { targetInSight } from "../vision/seen";
import { NO_WEAPON, Weapon, weaponAgainst, weaponInSlot } from "./armament";
import { launchMissile } from "./missiles";

/** Between swings a fighter keeps an eye on its target this often. */
const WATCH_TICKS = 16;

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

function rollDamage(weapon: Weapon): f32 {
  let damage = load<f32>(weapon, DAMAGE_BASE);
  for (let dice = load<i32>(weapon, DAMAGE_DICE); dice > 0; dice--) {
    damage += <f32>randomBelow(load<i32>(weapon, DAMAGE_SIDES)) + 1;
  }
  return damage;
}

/** Its target, unless that has died, is out of sight or is now beyond its weapons' kinds. */
export function victimOf(unit: Unit): Unit {
  const target = targetInSight(unit);
  return target !== NO_UNIT && weaponAgainst(unit, target) !== NO_WEAPON ? target : NO_UNIT;
}

/** If the sky is full, the shot lands at once rather than being lost. */
function deliver(unit: Unit, weapon: Weapon, target: u32, aimX: f32, aimY: f32): void {
  const handle = load<u32>(unit, HANDLE);
  const damage = rollDamage(weapon);
  const tag = load<i32>(weapon, DAMAGE_TAG);
  const speed = load<f32>(weapon, MISSILE_SPEED);
  if (speed > 0) {
    const x = load<f32>(unit, X);
    const y = load<f32>(unit, Y);
    if (launchMissile(handle, load<i32>(unit, LOOK), target, x, y, aimX, aimY, speed, damage, tag, 0)) return;
  }
  emitImpact(handle, target, tag, damage, aimX, aimY, 0);
}

export function landSwing(unit: Unit): void {
  store<i32>(unit, 0, IMPACT_TICK);
  if (load<i32>(unit, ORDER) === ORDER_STRIKE) {
    const weapon = weaponInSlot(unit, load<i32>(unit, STRIKE_WEAPON));
    const widget = load<u32>(unit, STRIKE_WIDGET);
    if (weapon !== NO_WEAPON)
      deliver(unit, weapon, widget, load<f32>(unit, ORDER_X), load<f32>(unit, ORDER_Y));
    return;
  }
  const target = victimOf(unit);
  if (target === NO_UNIT) return;
  const weapon = weaponAgainst(unit, target);
  if (!isWithin(unit, target, load<f32>(weapon, RANGE) + load<f32>(weapon, RANGE_ALLOWANCE))) return;
  deliver(unit, weapon, load<u32>(unit, TARGET), load<f32>(target, X), load<f32>(target, Y));
}

function isFacing(unit: Unit, x: f32, y: f32): bool {
  const offsetX = x - load<f32>(unit, X);
  const offsetY = y - load<f32>(unit, Y);
  const ahead = offsetX * load<f32>(unit, FACING_X) + offsetY * load<f32>(unit, FACING_Y);
  return ahead >= lengthOf(offsetX, offsetY) * load<f32>(ATTACK_COSINE);
}

function beginSwing(unit: Unit, weapon: Weapon): void {
  const now = currentTick() * SUBTICKS;
  // Swings in a row count from when the last one was ready, so a cooldown keeps its fraction of a tick.
  const readyTime = load<i32>(unit, READY_TIME);
  const start = now - readyTime < SUBTICKS ? readyTime : now;
  const windUp = max<i32>((load<i32>(weapon, DAMAGE_POINT) + SUBTICKS / 2) / SUBTICKS, 1);
  store<i32>(unit, start + load<i32>(weapon, COOLDOWN), READY_TIME);
  store<i32>(unit, currentTick() + windUp, IMPACT_TICK);
  store<i32>(unit, currentTick() + windUp + load<i32>(weapon, BACKSWING) / SUBTICKS, RECOVERY_TICK);
  restartAnimation(unit, ANIMATION_ATTACK);
  emitEvent(EVENT_SWING_BEGAN, load<u32>(unit, HANDLE), load<u32>(unit, TARGET));
  thinkWithin(unit, windUp);
}

/** For a unit that has what it aims at in range. */
export function fight(unit: Unit, weapon: Weapon, x: f32, y: f32): void {
  if (!hasFlag(unit, FLAG_FIGHTING)) {
    endTrip(unit);
    setFlag(unit, FLAG_FIGHTING);
  }
  store<f32>(unit, x, WAYPOINT_X);
  store<f32>(unit, y, WAYPOINT_Y);
  const wait = load<i32>(unit, READY_TIME) - currentTick() * SUBTICKS;
  const canTurn = load<f32>(unit, SPEED) > 0;
  if (wait > 0) thinkWithin(unit, min<i32>((wait + SUBTICKS - 1) / SUBTICKS, WATCH_TICKS));
  else if (canTurn && !isFacing(unit, x, y)) thinkWithin(unit, 1);
  else beginSwing(unit, weapon);
}

/** Carries out ORDER_STRIKE. One that has been disarmed waits. */
export function strike(unit: Unit): void {
  const weapon = weaponInSlot(unit, load<i32>(unit, STRIKE_WEAPON));
  if (weapon === NO_WEAPON) stopFighting(unit);
  else fight(unit, weapon, load<f32>(unit, ORDER_X), load<f32>(unit, ORDER_Y));
}

export function stopFighting(unit: Unit): void {
  if (!hasFlag(unit, FLAG_FIGHTING)) return;
  // A swing that is broken off before it lands costs no cooldown.
  if (load<i32>(unit, IMPACT_TICK) !== 0) store<i32>(unit, currentTick() * SUBTICKS, READY_TIME);
  store<i32>(unit, 0, IMPACT_TICK);
  clearFlag(unit, FLAG_FIGHTING);
  disturb(unit);
}
