// How fengari's work comes to be counted.
import "./load-order.ts";
import ldebug from "fengari/src/ldebug.js";
import ldo from "fengari/src/ldo.js";
import lfunc from "fengari/src/lfunc.js";
import lobject, { type Slot } from "fengari/src/lobject.js";
import type { Thread } from "fengari/src/lstate.js";
import type { RawString } from "fengari/src/lstring.js";
import lua from "fengari/src/lua.js";
import lvm from "fengari/src/lvm.js";

export const STRING_BYTES_PER_OPERATION = 32;
const COMPARED_BYTES_PER_OPERATION = 128;
const PARSED_BYTES_PER_OPERATION = 4;
const SEARCHED_INSTRUCTIONS_PER_OPERATION = 8;
export const MOST_STACK_SLOTS = 50_000;

/** Any of its methods may raise an error in the coroutine that it is given. */
export interface Meter {
  /** The coroutine that was last charged; the one that is running, while a library function runs. */
  running: Thread;
  /** Before each instruction. */
  step(thread: Thread): void;
  charge(thread: Thread, operations: number): void;
  /** Call it before making a string, where its length can be known. */
  allowString(thread: Thread, bytes: number): void;
  /** For each new string. */
  chargeString(thread: Thread, bytes: number): void;
  /** For work in the middle of which no error may be raised. */
  owe(operations: number): void;
}

let active: Meter | undefined;

/** Gives the one that it replaces, which the caller puts back. */
export function switchMeter(meter: Meter | undefined): Meter | undefined {
  const outer = active;
  active = meter;
  return outer;
}

export function chargeRunning(operations: number): void {
  active?.owe(operations);
}

/** The coroutines that are made from it count theirs too. */
export function countSteps(main: Thread): void {
  main.hookmask = lua.LUA_MASKCOUNT;
}

// In place of Lua's hooks, which fengari leaves off after a `pcall` in a coroutine has caught an error.
ldebug.luaG_traceexec = (thread) => active?.step(thread);

// One instruction or library call can do any amount of work, and fengari has no allocator to replace. Its modules
// reach these four functions through each other's exports, so wrapping them counts every new string, every element
// that `table` moves and every value that `...` copies.
const { pushsvalue2s, setsvalue2s } = lobject;
const { luaV_gettable } = lvm;
const { luaD_checkstack } = ldo;

lobject.pushsvalue2s = (thread, text) => {
  active?.chargeString(thread, text.realstring.length);
  pushsvalue2s(thread, text);
};
lobject.setsvalue2s = (thread, index, text) => {
  active?.chargeString(thread, text.realstring.length);
  setsvalue2s(thread, index, text);
};
lvm.luaV_gettable = (thread, table, key, into) => {
  active?.charge(thread, 1);
  luaV_gettable(thread, table, key, into);
};
ldo.luaD_checkstack = (thread, slots) => {
  active?.charge(thread, slots);
  luaD_checkstack(thread, slots);
};

// The other loops that one instruction can set off, each counted at a function that it calls.
const { luaO_str2num } = lobject;
const { luaF_getlocalname } = lfunc;
const slotMethods = lobject.TValue.prototype;
const { ttisfunction, ttisdeadkey } = slotMethods;

Object.assign(slotMethods, {
  /** For a comparison, or a look in a table. */
  tsvalue(this: Slot): RawString {
    const text = this.value as RawString;
    const { length } = text.realstring;
    if (length > COMPARED_BYTES_PER_OPERATION) active?.owe(length / COMPARED_BYTES_PER_OPERATION);
    return text;
  },
  // These two would go through it, and take no longer for a long string.
  svalue(this: Slot): Uint8Array {
    return (this.value as RawString).realstring;
  },
  vslen(this: Slot): number {
    return (this.value as RawString).realstring.length;
  },
  /** For each link of a chain of `__index` or `__newindex`. */
  ttisfunction(this: Slot): boolean {
    active?.owe(1);
    return ttisfunction.call(this);
  },
  /** For each removed key that `next` steps over. */
  ttisdeadkey(this: Slot): boolean {
    active?.owe(1);
    return ttisdeadkey.call(this);
  },
});
lobject.luaO_str2num = (bytes, result) => {
  active?.owe(bytes.length / PARSED_BYTES_PER_OPERATION);
  return luaO_str2num(bytes, result);
};
// An error's message names a variable by going through its function from the start.
lfunc.luaF_getlocalname = (prototype, number, instruction) => {
  active?.owe(instruction / SEARCHED_INSTRUCTIONS_PER_OPERATION);
  return luaF_getlocalname(prototype, number, instruction);
};
