// A handle is a light userdata that holds a number, so that it is equal to itself and keys tables with no object
// behind it. The number is the handle's id; or, below zero, an enumerated value together with its type.
import "../../lua/load-order.ts";
import lobject, { type Slot } from "fengari/src/lobject.js";
import { TYPES } from "../../lua/values.ts";
import { ENUMERATED_TYPES } from "../api/api.ts";
import { EVENTS } from "../api/event-ids.ts";
import { HANDLE_TYPES } from "../api/handle-types.ts";

const VALUES_A_TYPE = 2 ** 32;
const ENUMERATED = [...ENUMERATED_TYPES];
const SHARED_NUMBERINGS = ["eventid", "gamestate"];

/** The type that its values are held as: `GetTriggerEventId()` has to equal a `playerunitevent`. */
export function familyOf(type: string): string {
  const parent = HANDLE_TYPES.get(type) ?? type;
  return type !== "limitop" && SHARED_NUMBERINGS.includes(parent) ? parent : type;
}

export function handleSlot(number: number): Slot {
  return new lobject.TValue(TYPES.LUA_TLIGHTUSERDATA, number);
}

/** The number of its value 0. Add a value to it as unsigned. */
export function firstOfType(type: string): number {
  return -(ENUMERATED.indexOf(familyOf(type)) + 1) * VALUES_A_TYPE;
}

export function enumeratedSlot(type: string, value: number): Slot {
  return handleSlot(firstOfType(type) + (value >>> 0));
}

/** Undefined for a handle that is not an enumerated value. */
export function familyOfNumber(number: number): string | undefined {
  return number < 0 ? ENUMERATED[-Math.floor(number / VALUES_A_TYPE) - 1] : undefined;
}

/** What natives get: the id, or the enumerated value. */
export function idOfNumber(number: number): number {
  return number | 0;
}

/** The narrowest type that an enumerated value has. */
export function enumeratedTypeOf(number: number): string | undefined {
  const family = familyOfNumber(number);
  if (family !== "eventid") return family;
  const found = Object.entries(EVENTS).find(([, ids]) =>
    Object.values<number>(ids).includes(idOfNumber(number)),
  );
  return found?.[0] ?? family;
}
