// How fengari's work comes to be counted.
import "./load-order.ts";
import ldebug from "fengari/src/ldebug.js";
import ldo from "fengari/src/ldo.js";
import lobject from "fengari/src/lobject.js";
import type { Thread } from "fengari/src/lstate.js";
import lua from "fengari/src/lua.js";
import lvm from "fengari/src/lvm.js";

export const STRING_BYTES_PER_OPERATION = 32;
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
