// A unit's two weapons: setting them, and choosing between them.
import { EVERY_TRAIT, FLAG_RANGED, RANK_HARMLESS } from "../../layout/codes";
import {
  ACQUISITION_RANGE,
  BACKSWING,
  COOLDOWN,
  DAMAGE_BASE,
  DAMAGE_DICE,
  DAMAGE_POINT,
  DAMAGE_SIDES,
  DAMAGE_TAG,
  MINIMUM_RANGE,
  MISSILE_SPEED,
  RANGE,
  RANGE_ALLOWANCE,
  SHUNNED_TRAITS,
  SUBTICKS,
  TRAITS,
  WEAPON_BYTES,
} from "../../layout/columns";
import { ATTACK_COSINE } from "../../layout/memory";
import { clearFlag, NO_UNIT, setFlag, Unit, unitOf } from "../unit";

/** An offset in the weapon columns: the unit's for its first weapon, and WEAPON_BYTES more for its second. */
export type Weapon = usize;
export const NO_WEAPON: Weapon = <usize>-1;

/** Half a rank, so that no distance outweighs one. */
export const LONGEST_RANGE: f32 = <f32>(RANK_HARMLESS / 2);
const LONGEST_MELEE_RANGE: f32 = 200;
/** Keeps absurd data from stalling a tick. */
export const MOST_DICE = 256;

export function secondWeaponOf(unit: Unit): Weapon {
  return unit + WEAPON_BYTES;
}

export function isEmpty(weapon: Weapon): bool {
  return load<i32>(weapon, SHUNNED_TRAITS) === EVERY_TRAIT;
}

/** NO_WEAPON if the slot is empty. */
export function weaponInSlot(unit: Unit, slot: i32): Weapon {
  const weapon = slot === 0 ? unit : secondWeaponOf(unit);
  return isEmpty(weapon) ? NO_WEAPON : weapon;
}

/** The first that can hit the target, or NO_WEAPON. */
export function weaponAgainst(unit: Unit, target: Unit): Weapon {
  const traits = load<i32>(target, TRAITS);
  if ((traits & load<i32>(unit, SHUNNED_TRAITS)) === 0) return unit;
  const second = secondWeaponOf(unit);
  return (traits & load<i32>(second, SHUNNED_TRAITS)) === 0 ? second : NO_WEAPON;
}

function toSubticks(ticks: f32): i32 {
  return <i32>nearest<f32>(ticks * <f32>SUBTICKS);
}

/** Times are in ticks, and the missile's speed is per tick. */
export function setWeapon(
  handle: u32,
  slot: i32,
  shunnedTraits: i32,
  range: f32,
  rangeAllowance: f32,
  cooldown: f32,
  damagePoint: f32,
  backswing: f32,
  missileSpeed: f32,
): void {
  const unit = unitOf(handle);
  if (unit === NO_UNIT) return;
  const weapon = slot === 0 ? unit : secondWeaponOf(unit);
  store<i32>(weapon, shunnedTraits, SHUNNED_TRAITS);
  store<f32>(weapon, min<f32>(range, LONGEST_RANGE), RANGE);
  store<f32>(weapon, rangeAllowance, RANGE_ALLOWANCE);
  store<i32>(weapon, max<i32>(toSubticks(cooldown), SUBTICKS), COOLDOWN);
  store<i32>(weapon, toSubticks(damagePoint), DAMAGE_POINT);
  store<i32>(weapon, toSubticks(backswing), BACKSWING);
  store<f32>(weapon, missileSpeed, MISSILE_SPEED);
  if (slot !== 0) return;
  clearFlag(unit, FLAG_RANGED);
  if (range > LONGEST_MELEE_RANGE) setFlag(unit, FLAG_RANGED);
}

export function setDamage(handle: u32, slot: i32, base: f32, dice: i32, sides: i32, tag: i32): void {
  const unit = unitOf(handle);
  if (unit === NO_UNIT) return;
  const weapon = slot === 0 ? unit : secondWeaponOf(unit);
  store<f32>(weapon, base, DAMAGE_BASE);
  store<i32>(weapon, sides > 0 ? min<i32>(dice, MOST_DICE) : 0, DAMAGE_DICE);
  store<i32>(weapon, sides, DAMAGE_SIDES);
  store<i32>(weapon, tag, DAMAGE_TAG);
}

export function clearWeapon(handle: u32, slot: i32): void {
  setWeapon(handle, slot, EVERY_TRAIT, 0, 0, 0, 0, 0, 0);
}

export function disarm(unit: Unit): void {
  store<i32>(unit, EVERY_TRAIT, SHUNNED_TRAITS);
  store<i32>(secondWeaponOf(unit), EVERY_TRAIT, SHUNNED_TRAITS);
}

/** With no acquisition range it never picks a target. */
export function setReach(handle: u32, acquisitionRange: f32, minimumRange: f32): void {
  const unit = unitOf(handle);
  if (unit === NO_UNIT) return;
  store<f32>(unit, min<f32>(acquisitionRange, LONGEST_RANGE), ACQUISITION_RANGE);
  // Bodies that overlap are less than nothing apart.
  store<f32>(unit, minimumRange > 0 ? minimumRange : -LONGEST_RANGE, MINIMUM_RANGE);
}

export function setAttackHalfAngle(radians: f32): void {
  // Not quite 1, which rounding could keep a unit from ever reaching.
  store<f32>(ATTACK_COSINE, min<f32>(Mathf.cos(radians), 0.999));
}
