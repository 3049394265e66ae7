import {
  LOOK_HIDDEN,
  LOOK_OWNER_MASK,
  LOOK_OWNER_SHIFT,
  LOOK_TYPE_MASK,
  POSE_HANDLE,
  POSE_LIFE_FRACTION,
  POSE_LOOK,
  POSE_WORDS,
  POSE_X,
  POSE_Y,
  type PublishedTick,
  SLOT_MASK,
} from "../core/published.ts";
import type { Handle } from "../game/commands.ts";
import type { Area } from "../game/game-view.ts";

export function handleAt(tick: PublishedTick, slot: number): Handle {
  return tick.poseWords[slot * POSE_WORDS + POSE_HANDLE];
}

export function ownerAt(tick: PublishedTick, slot: number): number {
  return (tick.poseWords[slot * POSE_WORDS + POSE_LOOK] >>> LOOK_OWNER_SHIFT) & LOOK_OWNER_MASK;
}

export function typeAt(tick: PublishedTick, slot: number): number {
  return tick.poseWords[slot * POSE_WORDS + POSE_LOOK] & LOOK_TYPE_MASK;
}

/** As far as the viewer knows: to the interface, a unit out of sight is not there. */
export function isLivingAt(tick: PublishedTick, slot: number): boolean {
  const pose = slot * POSE_WORDS;
  const hasLife = tick.poseWords[pose + POSE_HANDLE] !== 0 && tick.poseFloats[pose + POSE_LIFE_FRACTION] > 0;
  return hasLife && isSeenAt(tick, slot);
}

/** The viewer sees it, or it is the viewer's own or an ally's and inside something. */
export function isSeenAt(tick: PublishedTick, slot: number): boolean {
  return tick.viewers === 0 || (tick.seenBy[slot] & tick.viewers) !== 0;
}

/** Alive, in the viewer's sight, and not inside a mine, a building or a transport. */
export function isShownAt(tick: PublishedTick, slot: number): boolean {
  return isLivingAt(tick, slot) && (tick.poseWords[slot * POSE_WORDS + POSE_LOOK] & LOOK_HIDDEN) === 0;
}

/** False for a corpse, for a unit out of sight, and for a handle whose slot has gone to another unit. */
export function isLiving(tick: PublishedTick, unit: Handle): boolean {
  const slot = unit & SLOT_MASK;
  return slot < tick.slotCount && handleAt(tick, slot) === unit && isLivingAt(tick, slot);
}

/** The living units whose slots pass a test. */
export function unitsWhere(tick: PublishedTick, accepts: (slot: number) => boolean): Uint32Array {
  const found = new Uint32Array(tick.slotCount);
  let count = 0;
  for (let slot = 0; slot < tick.slotCount; slot++) {
    if (isLivingAt(tick, slot) && accepts(slot)) found[count++] = handleAt(tick, slot);
  }
  return found.subarray(0, count);
}

/** The rectangle round those of the units that live; undefined when none does. */
export function areaAround(tick: PublishedTick, units: Uint32Array): Area | undefined {
  let minX = Infinity;
  let minY = Infinity;
  let maxX = -Infinity;
  let maxY = -Infinity;
  for (let index = 0; index < units.length; index++) {
    if (!isLiving(tick, units[index])) continue;
    const pose = (units[index] & SLOT_MASK) * POSE_WORDS;
    minX = Math.min(minX, tick.poseFloats[pose + POSE_X]);
    maxX = Math.max(maxX, tick.poseFloats[pose + POSE_X]);
    minY = Math.min(minY, tick.poseFloats[pose + POSE_Y]);
    maxY = Math.max(maxY, tick.poseFloats[pose + POSE_Y]);
  }
  return minX <= maxX ? { minX, minY, maxX, maxY } : undefined;
}
