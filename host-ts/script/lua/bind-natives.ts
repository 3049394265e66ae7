// The natives as Lua functions: their arguments checked and converted, and their results.
import "../../lua/load-order.ts";
import type { Slot } from "fengari/src/lobject.js";
import type { StackFunction, Thread } from "fengari/src/lstate.js";
import lua from "fengari/src/lua.js";
import lvm from "fengari/src/lvm.js";
import { basicType, fromSlot, slotOfObject, TYPES, typeName } from "../../lua/values.ts";
import { ENUMERATED_TYPES, type Signature } from "../api/api.ts";
import { extendsType, HANDLE_TYPES } from "../api/handle-types.ts";
import { type EngineHost, ScriptFault, type Value } from "../runtime/engine.ts";
import { LONGEST_STRING } from "../runtime/limits.ts";
import {
  enumeratedTypeOf,
  familyOf,
  familyOfNumber,
  firstOfType,
  handleSlot,
  idOfNumber,
} from "./handles.ts";
import type { Heap } from "./heap.ts";
import {
  booleanSlot,
  floatSlot,
  give,
  integerSlot,
  isTruthy,
  nilSlot,
  raise,
  textArgument,
  textSlot,
} from "./slots.ts";
import type { ThreadMeter } from "./thread-meter.ts";

/** What the library's functions and the natives work on. */
export interface Surroundings {
  readonly host: EngineHost;
  readonly heap: Heap;
  readonly meter: ThreadMeter;
}

/** Undefined if the argument, which counts from 1, will not do. */
type Reader = (slot: Slot, thread: Thread, index: number) => Value | undefined;

const ABSENT = nilSlot();

function readInteger(slot: Slot): number | undefined {
  const integer = lvm.tointeger(slot);
  return integer === false ? undefined : integer | 0;
}

function readReal(slot: Slot): number | undefined {
  const real = lvm.tonumber(slot);
  return real === false ? undefined : Math.fround(real);
}

function readString(slot: Slot, thread: Thread, index: number): string | null | undefined {
  if (slot.type === TYPES.LUA_TNIL) return null;
  if (!lua.lua_isstring(thread, index)) return undefined;
  const text = textArgument(thread, index);
  if (text.length > LONGEST_STRING) raise(thread, `a native takes at most ${LONGEST_STRING} characters`);
  return text;
}

/** A destroyed handle passes for any type, and the native does nothing with it. */
function handleReader(wanted: string, host: EngineHost): Reader {
  const isEnumerated = ENUMERATED_TYPES.has(wanted);
  const family = familyOf(wanted);
  return ({ type, value }) => {
    if (type !== TYPES.LUA_TLIGHTUSERDATA) return type === TYPES.LUA_TNIL ? 0 : undefined;
    const number = value as number;
    const actual = familyOfNumber(number) ?? host.typeOfHandle(number);
    if (actual === family) return idOfNumber(number);
    const isKnown = actual !== undefined && HANDLE_TYPES.has(actual);
    const fits = isKnown ? extendsType(actual, wanted) || extendsType(wanted, actual) : !isEnumerated;
    return fits ? idOfNumber(number) : undefined;
  };
}

function readerOf(type: string, { host, heap }: Surroundings): Reader {
  switch (type) {
    case "integer":
      return readInteger;
    case "real":
      return readReal;
    case "boolean":
      return isTruthy;
    case "string":
      return readString;
    case "code":
      return (slot) => {
        if (basicType(slot) === TYPES.LUA_TFUNCTION) return heap.tokens.tokenOf(slot);
        return slot.type === TYPES.LUA_TNIL ? null : undefined;
      };
    default:
      return handleReader(type, host);
  }
}

function writerOf(type: string, meter: ThreadMeter): ((value: Value) => Slot) | undefined {
  switch (type) {
    case "nothing":
      return undefined;
    case "integer":
      return (value) => integerSlot(value as number);
    case "real":
      return (value) => floatSlot(value as number);
    case "boolean":
      return (value) => booleanSlot(value === true);
    case "string":
      return (value) => {
        const text = (value as string | null) ?? "";
        meter.chargeString(meter.running, text.length);
        return textSlot(text);
      };
  }
  if (!ENUMERATED_TYPES.has(type)) return (id) => (id ? handleSlot(id as number) : nilSlot());
  const first = firstOfType(type);
  return (value) => handleSlot(first + ((value as number) >>> 0));
}

export function typeOfHandleSlot({ value }: Slot, host: EngineHost): string {
  return enumeratedTypeOf(value as number) ?? host.typeOfHandle(value as number) ?? "handle";
}

function describeMistake(thread: Thread, slot: Slot, wanted: string, host: EngineHost): string {
  if (wanted === "integer" && lvm.tonumber(slot) !== false) return "number has no integer representation";
  const isHandle = slot.type === TYPES.LUA_TLIGHTUSERDATA;
  return `${wanted} expected, got ${isHandle ? typeOfHandleSlot(slot, host) : typeName(fromSlot(thread, slot))}`;
}

function bind(name: string, signature: Signature, surroundings: Surroundings): StackFunction {
  const { host, heap, meter } = surroundings;
  const { parameters = [], returns, sleeps } = signature;
  const native = host.bind(name, returns);
  const readers = parameters.map((type) => readerOf(type, surroundings));
  const write = writerOf(returns, meter);

  const call: StackFunction = (thread) => {
    const { stack, top } = thread;
    const first = thread.ci.funcOff + 1;
    const values: Value[] = [];
    for (let index = 0; index < readers.length; index++) {
      const slot = first + index < top ? (stack[first + index] as Slot) : ABSENT;
      const value = readers[index](slot, thread, index + 1);
      if (value === undefined) {
        const mistake = describeMistake(thread, slot, parameters[index], host);
        raise(thread, `bad argument #${index + 1} to '${name}' (${mistake})`);
      }
      values.push(value);
    }
    meter.running = thread;
    let result: Value;
    try {
      result = native(...values);
    } catch (error) {
      if (error instanceof ScriptFault && !error.isExhausted) raise(thread, error.message);
      return meter.halt(thread, error);
    }
    return write ? give(thread, write(result)) : 0;
  };
  if (!sleeps) return call;
  return (thread) => {
    if (!lua.lua_isyieldable(thread))
      raise(thread, `${name} cannot wait inside a library function's callback`);
    call(thread);
    // If the host will not have it, nothing wakes it.
    host.park(heap.tokens.tokenOf(slotOfObject(thread)));
    return lua.lua_yield(thread, 0);
  };
}

/** A match calls few of the natives, so each is bound at its first call. */
export function nativeFunction(
  name: string,
  signature: Signature,
  surroundings: Surroundings,
): StackFunction {
  let bound: StackFunction | undefined;
  return (thread) => {
    bound ??= bind(name, signature, surroundings);
    return bound(thread);
  };
}
