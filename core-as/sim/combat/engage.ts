// Picking a target, and closing with it.
import { FLAG_CUT_OFF, FLAG_FIGHTING, FLAG_HELD_UP, FLAG_HOLDING, TRIP_NONE } from "../../layout/codes";
import {
  ACQUISITION_RANGE,
  HANDLE,
  RANGE,
  SEARCH_TICK,
  TARGET,
  TARGET_FLAGS,
  TRIP,
} from "../../layout/columns";
import { TICKS_PER_SECOND } from "../../layout/limits";
import { pursue } from "../trips/pursuit";
import { FELL_SHORT } from "../trips/walk";
import { currentTick, hasFlag, NO_UNIT, ticksToTurn, Unit } from "../unit";
import { findNearestEnemy } from "./targeting";
import { fight, gapBetween, isWithin, stopFighting, victimOf } from "./weapon";

export const SEARCH_CYCLE = 16;
const HELD_UP_SEARCH_CYCLE = 32;
/** A target picked by the unit itself is let go at this multiple of its acquisition range. */
const LEASH: f32 = 1.25;
/** It turns to another enemy only if that one is this much of the way to its target. */
const WORTH_SWITCHING: f32 = 0.8;
/** After failing to get at a target, it looks no farther than its weapon reaches for this long. */
const TICKS_DISCOURAGED = 3 * TICKS_PER_SECOND;

/** Gives false if it cannot get at the target. */
export function engage(unit: Unit, target: Unit): bool {
  if (isWithin(unit, target, load<f32>(unit, RANGE))) {
    fight(unit, target);
    return true;
  }
  stopFighting(unit);
  if (hasFlag(unit, FLAG_HOLDING)) return false;
  return pursue(unit, target, load<f32>(unit, RANGE)) !== FELL_SHORT;
}

function setTarget(unit: Unit, target: Unit): void {
  const handle = target === NO_UNIT ? 0 : load<u32>(target, HANDLE);
  const hadTarget = load<u32>(unit, TARGET) !== 0;
  store<u32>(unit, handle, TARGET);
  // From one target to another the trip goes on; to or from none it is a different trip.
  if (hadTarget !== (handle !== 0)) store<i32>(unit, TRIP_NONE, TRIP);
  if (handle === 0) stopFighting(unit);
}

/** Keeps a target that is in range; otherwise looks for the nearest, at its turn or when the last is lost. */
function chooseTarget(unit: Unit): Unit {
  const weaponRange = load<f32>(unit, RANGE);
  const current = victimOf(unit);
  if (current !== NO_UNIT && isWithin(unit, current, weaponRange)) return current;

  const tick = currentTick();
  const searchTick = load<i32>(unit, SEARCH_TICK);
  const isDiscouraged = searchTick > tick + HELD_UP_SEARCH_CYCLE;
  const hasLostTarget = current === NO_UNIT && load<u32>(unit, TARGET) !== 0;
  if (tick < searchTick && !hasLostTarget && !isDiscouraged) return current;
  const cycle = hasFlag(unit, FLAG_HELD_UP) ? HELD_UP_SEARCH_CYCLE : SEARCH_CYCLE;
  if (!isDiscouraged) store<i32>(unit, tick + ticksToTurn(unit, cycle), SEARCH_TICK);

  const staysPut = isDiscouraged || hasFlag(unit, FLAG_HOLDING);
  const range = staysPut ? weaponRange : load<f32>(unit, ACQUISITION_RANGE);
  // With a target in hand, only a nearer one matters.
  const gap = current === NO_UNIT ? f32.POSITIVE_INFINITY : gapBetween(unit, current);
  const keepsCurrent = gap <= range * LEASH && !staysPut;
  const nearer = findNearestEnemy(unit, keepsCurrent ? gap * WORTH_SWITCHING : range);
  const target = nearer === NO_UNIT && keepsCurrent ? current : nearer;
  setTarget(unit, target);
  return target;
}

/** Gives whether it is busy with an enemy that it picked for itself. */
export function fightNearbyEnemies(unit: Unit): bool {
  if (load<i32>(unit, TARGET_FLAGS) === 0) {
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
