// Making and reading fengari's tagged values, with a map's strings, which need not be whole characters.
import "../../lua/load-order.ts";
import lauxlib from "fengari/src/lauxlib.js";
import lobject, { type HostClosure, type Slot } from "fengari/src/lobject.js";
import type { StackFunction, Thread } from "fengari/src/lstate.js";
import type { RawString } from "fengari/src/lstring.js";
import ltable, { type RawTable } from "fengari/src/ltable.js";
import lua from "fengari/src/lua.js";
import { located } from "../../lua/call-sites.ts";
import { chargeRunning } from "../../lua/metering.ts";
import { slotOfObject, stringSlot, TYPES } from "../../lua/values.ts";
import { bytesOfText, textOfBytes } from "../runtime/byte-strings.ts";

const DECODED_BYTES_AN_OPERATION = 4;
const { TValue } = lobject;

export const nilSlot = (): Slot => new TValue(TYPES.LUA_TNIL, null);
export const booleanSlot = (value: boolean): Slot => new TValue(TYPES.LUA_TBOOLEAN, value);
export const integerSlot = (value: number): Slot => new TValue(TYPES.LUA_TNUMINT, value | 0);
export const floatSlot = (value: number): Slot => new TValue(TYPES.LUA_TNUMFLT, value);
export const textSlot = (text: string): Slot => stringSlot(bytesOfText(text));
export const copyOf = ({ type, value }: Slot): Slot => new TValue(type, value);

export function textOf(slot: Slot): string {
  return textOfBytes((slot.value as RawString).realstring);
}

export function isTruthy({ type, value }: Slot): boolean {
  return type !== TYPES.LUA_TNIL && value !== false;
}

/** As a function's one result. The stack keeps the slot itself, and writes over it later. */
export function give(thread: Thread, slot: Slot): 1 {
  thread.stack[thread.top++] = slot;
  return 1;
}

export function textArgument(thread: Thread, index: number): string {
  const bytes = lauxlib.luaL_checkstring(thread, index);
  chargeRunning(bytes.length / DECODED_BYTES_AN_OPERATION);
  return textOfBytes(bytes);
}

export function isAbsent(thread: Thread, index: number): boolean {
  return lua.lua_type(thread, index) <= TYPES.LUA_TNIL;
}

/** An error that the script may catch, at its current line. */
export function raise(thread: Thread, message: string): never {
  give(thread, textSlot(located(thread, message)));
  return lua.lua_error(thread);
}

export function getField(thread: Thread, table: RawTable, name: string): Slot {
  return ltable.luaH_get(thread, table, textSlot(name));
}

export function setField(thread: Thread, table: RawTable, name: string, value: Slot): void {
  ltable.luaH_setfrom(thread, table, textSlot(name), value);
  ltable.invalidateTMcache(table);
}

export function hostClosure(thread: Thread, body: StackFunction, upvalues: readonly Slot[]): Slot {
  const closure = new lobject.CClosure(thread, body, upvalues.length);
  for (const [index, upvalue] of upvalues.entries()) closure.upvalue[index] = copyOf(upvalue);
  return slotOfObject(closure);
}

/** Of the host closure that is running. */
export function ownUpvalues(thread: Thread): Slot[] {
  const closure = thread.ci.func?.value as HostClosure;
  return closure.upvalue;
}
