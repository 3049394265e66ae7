// What the host can make of a unit's temper: holding it fast, and setting it on an attacker.

import {
  CONDUCT_FLAGS,
  FLAG_HOLDING,
  FLAG_PAUSED,
  FLAG_PEACEABLE,
  FLAG_ROOTED,
  ORDER_ATTACK_MOVE,
  ORDER_NONE,
  ORDER_PATROL,
  TRIP_NONE,
  TRIP_UNPLANNED,
} from "../../layout/codes";
import { FLAGS, GRUDGE_TICK, ORDER, PROGRESS_TICK, TARGET, TRIP, X, Y } from "../../layout/columns";
import { TICKS_PER_SECOND } from "../../layout/limits";
import { ANIMATION_ATTACK, ANIMATION_STAND } from "../../layout/published";
import { updateHolding } from "../orders";
import { gatherInRange, matchAt } from "../queries";
import { standStill } from "../trips/trip";
import {
  animationOf,
  currentTick,
  hasFlag,
  livingUnitOf,
  NO_UNIT,
  restartAnimation,
  thinkWithin,
  Unit,
} from "../unit";
import { NO_WEAPON, weaponAgainst } from "./armament";
import { isDiscouraged, setTarget } from "./engage";
import { stopFighting } from "./weapon";

const HELD_FLAGS = FLAG_PAUSED | FLAG_ROOTED;
/** A unit goes after an attacker for this long, however far off that is. */
const TICKS_OF_GRUDGE = 5 * TICKS_PER_SECOND;

/** `flags` are the CONDUCT_FLAGS that it is to have. */
export function setConduct(handle: u32, flags: i32): void {
  const unit = livingUnitOf(handle);
  if (unit === NO_UNIT) return;
  const before = load<i32>(unit, FLAGS);
  store<i32>(unit, (before & ~CONDUCT_FLAGS) | flags, FLAGS);
  if (((before ^ flags) & HELD_FLAGS) === 0) return;
  if (flags & FLAG_PAUSED) {
    stopFighting(unit);
    if (animationOf(unit) === ANIMATION_ATTACK) restartAnimation(unit, ANIMATION_STAND);
  }
  standStill(unit);
  // The time that it was held must not look like being stuck.
  if (load<i32>(unit, TRIP) !== TRIP_NONE) store<i32>(unit, TRIP_UNPLANNED, TRIP);
  store<i32>(unit, currentTick(), PROGRESS_TICK);
  updateHolding(unit);
  thinkWithin(unit, 1);
}

function turnOn(unit: Unit, attacker: Unit): void {
  if (load<u32>(unit, TARGET) !== 0 || hasFlag(unit, FLAG_PEACEABLE | FLAG_HOLDING)) return;
  if (unit === attacker || isDiscouraged(unit) || weaponAgainst(unit, attacker) === NO_WEAPON) return;
  setTarget(unit, attacker);
  store<i32>(unit, currentTick() + TICKS_OF_GRUDGE, GRUDGE_TICK);
  thinkWithin(unit, 1);
}

/** Has a unit that would pick a fight, and has none, go for an attacker. */
export function provoke(handle: u32, attackerHandle: u32): void {
  const unit = livingUnitOf(handle);
  const attacker = livingUnitOf(attackerHandle);
  if (unit === NO_UNIT || attacker === NO_UNIT) return;
  const order = load<i32>(unit, ORDER);
  if (order === ORDER_NONE || order === ORDER_ATTACK_MOVE || order === ORDER_PATROL) turnOn(unit, attacker);
}

/** The same for the idle units of some players within a radius of the victim. */
export function callForHelp(victimHandle: u32, attackerHandle: u32, radius: f32, owners: i32): void {
  const victim = livingUnitOf(victimHandle);
  const attacker = livingUnitOf(attackerHandle);
  if (victim === NO_UNIT || attacker === NO_UNIT) return;
  const count = gatherInRange(load<f32>(victim, X), load<f32>(victim, Y), radius, owners);
  for (let index = 0; index < count; index++) {
    const unit = matchAt(index);
    if (load<i32>(unit, ORDER) === ORDER_NONE) turnOn(unit, attacker);
  }
}
