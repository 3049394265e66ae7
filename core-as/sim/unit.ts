// Reading and flagging one unit.
import { FLAG_ALIVE, FLAG_HIDDEN, FLAG_JOSTLED } from "../layout/codes";
import {
  ANIMATION_START,
  DISTURBED_TICK,
  FLAGS,
  HANDLE,
  LOOK,
  MOBILITY,
  THINK_TICK,
  X,
  Y,
} from "../layout/columns";
import { SLOT_MASK } from "../layout/limits";
import { ENEMY_MASKS, SLOT_COUNT, TICK } from "../layout/memory";
import { LOOK_ANIMATION_SHIFT, LOOK_OWNER_MASK, LOOK_OWNER_SHIFT } from "../layout/published";
import { cellAt } from "../pathing/grid";
import { isLineClear } from "../pathing/line";
import { lengthOf } from "../util/scalar";

/** A slot times four: the unit's offset in every column. */
export type Unit = usize;
export const NO_UNIT: Unit = <usize>-1;

export function currentTick(): i32 {
  return load<i32>(TICK);
}

/** The offset after the last slot ever used. */
export function unitsEnd(): usize {
  return (<usize>load<i32>(SLOT_COUNT)) << 2;
}

export function hasFlag(unit: Unit, flags: i32): bool {
  return (load<i32>(unit, FLAGS) & flags) !== 0;
}

export function isInWorld(unit: Unit): bool {
  return (load<i32>(unit, FLAGS) & (FLAG_ALIVE | FLAG_HIDDEN)) === FLAG_ALIVE;
}

export function setFlag(unit: Unit, flags: i32): void {
  store<i32>(unit, load<i32>(unit, FLAGS) | flags, FLAGS);
}

export function clearFlag(unit: Unit, flags: i32): void {
  store<i32>(unit, load<i32>(unit, FLAGS) & ~flags, FLAGS);
}

/** The unit, living or dead, or NO_UNIT once it has been removed. */
export function unitOf(handle: u32): Unit {
  const unit = (<usize>(handle & SLOT_MASK)) << 2;
  return handle !== 0 && load<u32>(unit, HANDLE) === handle ? unit : NO_UNIT;
}

export function livingUnitOf(handle: u32): Unit {
  const unit = unitOf(handle);
  return unit !== NO_UNIT && hasFlag(unit, FLAG_ALIVE) ? unit : NO_UNIT;
}

export function ownerOf(unit: Unit): i32 {
  return (load<i32>(unit, LOOK) >> LOOK_OWNER_SHIFT) & LOOK_OWNER_MASK;
}

/** A bit for each player whose units this one fights. */
export function enemiesOf(unit: Unit): i32 {
  return load<i32>(ownerOf(unit) << 2, ENEMY_MASKS);
}

export function distanceTo(unit: Unit, x: f32, y: f32): f32 {
  return lengthOf(x - load<f32>(unit, X), y - load<f32>(unit, Y));
}

/** A large body that has been pinned at the map's edge has its corner beyond the border, and counts as in that. */
export function cellOfUnit(unit: Unit): i32 {
  return cellAt(load<i32>(unit, MOBILITY), load<f32>(unit, X), load<f32>(unit, Y));
}

export function canWalkStraightTo(unit: Unit, x: f32, y: f32): bool {
  return isLineClear(load<i32>(unit, MOBILITY), load<f32>(unit, X), load<f32>(unit, Y), x, y);
}

/** Has a standing unit make room for itself. */
export function disturb(unit: Unit): void {
  setFlag(unit, FLAG_JOSTLED);
  store<i32>(unit, currentTick(), DISTURBED_TICK);
}

const ANIMATION_BYTE = LOOK + LOOK_ANIMATION_SHIFT / 8;

export function animationOf(unit: Unit): i32 {
  return <i32>load<u8>(unit, ANIMATION_BYTE);
}

export function restartAnimation(unit: Unit, animation: i32): void {
  store<u8>(unit, animation, ANIMATION_BYTE);
  store<i32>(unit, currentTick(), ANIMATION_START);
}

export function showAnimation(unit: Unit, animation: i32): void {
  if (animationOf(unit) !== animation) restartAnimation(unit, animation);
}

/** Brings the unit's next thought forward to at most this many ticks from now. */
export function thinkWithin(unit: Unit, ticks: i32): void {
  store<i32>(unit, min<i32>(load<i32>(unit, THINK_TICK), currentTick() + max<i32>(ticks, 1)), THINK_TICK);
}

/** Ticks to the unit's next turn in a cycle, a power of two long, so that a crowd's work spreads evenly. */
export function ticksToTurn(unit: Unit, cycle: i32): i32 {
  // Four slots take their turn together, since they share cache lines and a vector.
  return cycle - ((currentTick() + <i32>(unit >> 4)) & (cycle - 1));
}
