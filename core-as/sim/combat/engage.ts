// Picking a target, and closing with it.
import {
  EVENT_ROUSED,
  EVERY_TRAIT,
  FLAG_AIR_BODY,
  FLAG_CUT_OFF,
  FLAG_FIGHTING,
  FLAG_HELD_UP,
  FLAG_HOLDING,
  FLAG_LEFT_POST,
  FLAG_MOVING,
  FLAG_PEACEABLE,
  FLAG_RESTING,
  ORDER_HOLD,
  ORDER_NONE,
  RANK_FIGHTER,
  RANK_MASK,
  RANK_UNNOTICED,
  TRAIT_AIR,
  TRIP_NONE,
} from "../../layout/codes";
import {
  ACQUISITION_RANGE,
  GRUDGE_TICK,
  HANDLE,
  MINIMUM_RANGE,
  ORDER,
  ORDER_X,
  ORDER_Y,
  RANGE,
  RECOVERY_TICK,
  SEARCH_TICK,
  SHUNNED_TRAITS,
  SPEED,
  TARGET,
  TRAITS,
  TRIP,
  X,
  Y,
} from "../../layout/columns";
import { TICKS_PER_SECOND } from "../../layout/limits";
import { emitEvent } from "../events";
import { pursue } from "../trips/pursuit";
import { FELL_SHORT } from "../trips/walk";
import {
  currentTick,
  enemiesOf,
  hasFlag,
  NO_UNIT,
  ownerOf,
  setFlag,
  thinkWithin,
  ticksToTurn,
  Unit,
} from "../unit";
import { isEmpty, LONGEST_RANGE, secondWeaponOf, Weapon, weaponAgainst } from "./armament";
import { findEnemy } from "./targeting";
import { fight, gapBetween, stopFighting, victimOf } from "./weapon";

export const SEARCH_CYCLE = 16;
const HELD_UP_SEARCH_CYCLE = 32;
/** A target picked by the unit itself is let go at this multiple of its acquisition range. */
const LEASH: f32 = 1.25;
/** It turns to another enemy of the same rank only if that one is this much of the way to its target. */
const WORTH_SWITCHING: f32 = 0.8;
/** After failing to get at a target, it looks no farther than its weapon reaches for this long. */
const TICKS_DISCOURAGED = 3 * TICKS_PER_SECOND;
/** Beaten by every enemy that is noticed at all. */
const WORST_SCORE: f32 = <f32>RANK_UNNOTICED - LONGEST_RANGE / 2;

function isTooClose(unit: Unit, gap: f32): bool {
  return gap < load<f32>(unit, MINIMUM_RANGE);
}

/** For a target that one of its weapons can hit. Gives false if it cannot get at it. */
export function engage(unit: Unit, target: Unit): bool {
  const weapon = weaponAgainst(unit, target);
  const gap = gapBetween(unit, target);
  const isInRange = gap <= load<f32>(weapon, RANGE);
  if (isInRange && !isTooClose(unit, gap)) {
    fight(unit, weapon, load<f32>(target, X), load<f32>(target, Y));
    return true;
  }
  // Only an order cuts a backswing short.
  if (hasFlag(unit, FLAG_FIGHTING) && load<i32>(unit, RECOVERY_TICK) > currentTick()) {
    thinkWithin(unit, load<i32>(unit, RECOVERY_TICK) - currentTick());
    return true;
  }
  stopFighting(unit);
  if (isInRange || hasFlag(unit, FLAG_HOLDING)) return false;
  return pursue(unit, target, load<f32>(weapon, RANGE)) !== FELL_SHORT;
}

/** Once `engage` has failed. Otherwise the way may open, or what holds the unit may let go. */
export function isOrderHopeless(unit: Unit, target: Unit): bool {
  return load<f32>(unit, SPEED) === 0 || isTooClose(unit, gapBetween(unit, target));
}

/** The first of a run of fights counts, so that one lure after another cannot lead it away. */
function notePost(unit: Unit): void {
  if (load<i32>(unit, ORDER) !== ORDER_NONE || hasFlag(unit, FLAG_LEFT_POST | FLAG_HOLDING)) return;
  setFlag(unit, FLAG_LEFT_POST);
  store<f32>(unit, load<f32>(unit, X), ORDER_X);
  store<f32>(unit, load<f32>(unit, Y), ORDER_Y);
}

export function setTarget(unit: Unit, target: Unit): void {
  const handle = target === NO_UNIT ? 0 : load<u32>(target, HANDLE);
  const hadTarget = load<u32>(unit, TARGET) !== 0;
  store<u32>(unit, handle, TARGET);
  // From one target to another the trip goes on; to or from none it is a different trip.
  if (hadTarget !== (handle !== 0)) store<i32>(unit, TRIP_NONE, TRIP);
  if (handle === 0) stopFighting(unit);
  else if (!hadTarget) notePost(unit);
}

export function isDiscouraged(unit: Unit): bool {
  return load<i32>(unit, SEARCH_TICK) > currentTick() + HELD_UP_SEARCH_CYCLE;
}

function findForWeapon(unit: Unit, weapon: Weapon, scoreToBeat: f32): Unit {
  if (isEmpty(weapon)) return NO_UNIT;
  return findEnemy(
    unit,
    load<f32>(weapon, RANGE),
    scoreToBeat,
    load<i32>(weapon, SHUNNED_TRAITS),
    EVERY_TRAIT,
  );
}

function findWithinReach(unit: Unit, scoreToBeat: f32): Unit {
  const found = findForWeapon(unit, unit, scoreToBeat);
  return found === NO_UNIT ? findForWeapon(unit, secondWeaponOf(unit), scoreToBeat) : found;
}

function findWithinSight(unit: Unit, scoreToBeat: f32): Unit {
  const range = load<f32>(unit, ACQUISITION_RANGE);
  const first = load<i32>(unit, SHUNNED_TRAITS);
  const second = load<i32>(secondWeaponOf(unit), SHUNNED_TRAITS);
  const found = findEnemy(unit, range, scoreToBeat, first, second);
  if (found === NO_UNIT || !hasFlag(unit, FLAG_RESTING)) return found;
  const isPassingOver = hasFlag(found, FLAG_AIR_BODY) && hasFlag(found, FLAG_MOVING);
  return isPassingOver ? findEnemy(unit, range, scoreToBeat, first | TRAIT_AIR, second | TRAIT_AIR) : found;
}

/** Keeps a fighter that is in range; otherwise looks for a better target, at its turn or when the last is lost. */
function chooseTarget(unit: Unit): Unit {
  let current = victimOf(unit);
  // Peace may have been made since it was picked, or either may have changed sides.
  if (current !== NO_UNIT && (enemiesOf(unit) & (1 << ownerOf(current))) === 0) current = NO_UNIT;
  let gap: f32 = 0;
  let rank = 0;
  let isInRange = false;
  if (current !== NO_UNIT) {
    gap = gapBetween(unit, current);
    rank = load<i32>(current, TRAITS) & RANK_MASK;
    isInRange = gap <= load<f32>(weaponAgainst(unit, current), RANGE);
    if (isInRange && isTooClose(unit, gap)) current = NO_UNIT;
    else if (isInRange && rank === RANK_FIGHTER) return current;
  }

  const tick = currentTick();
  const looksNearOnly = isDiscouraged(unit);
  const hasLostTarget = current === NO_UNIT && load<u32>(unit, TARGET) !== 0;
  if (tick < load<i32>(unit, SEARCH_TICK) && !hasLostTarget && !looksNearOnly) return current;
  const cycle = hasFlag(unit, FLAG_HELD_UP) ? HELD_UP_SEARCH_CYCLE : SEARCH_CYCLE;
  if (!looksNearOnly) store<i32>(unit, tick + ticksToTurn(unit, cycle), SEARCH_TICK);

  const staysPut = looksNearOnly || hasFlag(unit, FLAG_HOLDING);
  let keepsCurrent = current !== NO_UNIT;
  if (keepsCurrent && !isInRange) {
    const isOnLeash =
      gap <= load<f32>(unit, ACQUISITION_RANGE) * LEASH || tick < load<i32>(unit, GRUDGE_TICK);
    keepsCurrent = isOnLeash && !staysPut;
  }
  // With a target in range only a lower rank matters; on the way to one, a nearer enemy does too.
  const margin = isInRange ? -LONGEST_RANGE / 2 : gap * WORTH_SWITCHING;
  const scoreToBeat = keepsCurrent ? min<f32>(<f32>rank + margin, WORST_SCORE) : WORST_SCORE;
  const better = staysPut ? findWithinReach(unit, scoreToBeat) : findWithinSight(unit, scoreToBeat);
  const target = better === NO_UNIT && keepsCurrent ? current : better;
  setTarget(unit, target);
  if (better !== NO_UNIT && hasFlag(unit, FLAG_RESTING))
    emitEvent(EVENT_ROUSED, load<u32>(unit, HANDLE), load<u32>(better, HANDLE));
  return target;
}

function picksFights(unit: Unit): bool {
  if (load<f32>(unit, ACQUISITION_RANGE) === 0) return false;
  if (!hasFlag(unit, FLAG_PEACEABLE)) return true;
  const order = load<i32>(unit, ORDER);
  return order !== ORDER_NONE && order !== ORDER_HOLD;
}

/** Gives whether it is busy with an enemy that it picked for itself. */
export function fightNearbyEnemies(unit: Unit): bool {
  if (!picksFights(unit)) {
    // It may have been disarmed in mid-fight.
    if (load<u32>(unit, TARGET) !== 0) setTarget(unit, NO_UNIT);
    return false;
  }
  const target = chooseTarget(unit);
  if (target === NO_UNIT) return false;
  if (engage(unit, target) && !(hasFlag(unit, FLAG_CUT_OFF) && !hasFlag(unit, FLAG_FIGHTING))) return true;
  setTarget(unit, NO_UNIT);
  if (!hasFlag(unit, FLAG_HOLDING)) store<i32>(unit, currentTick() + TICKS_DISCOURAGED, SEARCH_TICK);
  return false;
}
