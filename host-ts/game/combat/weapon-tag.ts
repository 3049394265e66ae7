// What travels with a blow through the core, since its attacker may have changed or gone by the time that it lands.
// Bits, from the lowest: TAG_HOMING, the weapon's slot, five of owner, and the unit type.
import { SLOT_MASK, TAG_HOMING } from "../../core/codes.ts";
import { LOOK_OWNER_MASK, LOOK_OWNER_SHIFT, LOOK_TYPE_MASK } from "../../core/published.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";

const SLOT_SHIFT = 1;
const OWNER_SHIFT = 2;
const TYPE_SHIFT = 7;

export function typeIndexOf(game: Game, unit: Handle): number {
  return game.core.views.units.look[unit & SLOT_MASK] & LOOK_TYPE_MASK;
}

export function weaponTag(type: number, owner: number, slot: number, homes: boolean): number {
  return (type << TYPE_SHIFT) | (owner << OWNER_SHIFT) | (slot << SLOT_SHIFT) | (homes ? TAG_HOMING : 0);
}

export function slotOfTag(tag: number): number {
  return (tag >> SLOT_SHIFT) & 1;
}

export function ownerOfTag(tag: number): number {
  return (tag >> OWNER_SHIFT) & LOOK_OWNER_MASK;
}

export function typeOfTag(tag: number): number {
  return tag >> TYPE_SHIFT;
}

/** As a pose has it, for drawing a missile. */
export function lookOfTag(tag: number): number {
  return typeOfTag(tag) | (ownerOfTag(tag) << LOOK_OWNER_SHIFT);
}
