import "./load-order.ts";
import lauxlib from "fengari/src/lauxlib.js";
import lobject from "fengari/src/lobject.js";
import type { StackFunction, Thread } from "fengari/src/lstate.js";
import lua from "fengari/src/lua.js";
import type { Meter } from "./metering.ts";
import { decodeLuaText, stringSlot, TYPES } from "./values.ts";

/** Given the stock function, the one that takes its place. */
export type Guard = (stock: StackFunction, meter: Meter) => StackFunction;

const OPERATIONS_PER_BYTE_READ = 0.5;
const REPLACEMENT = 3;

/** Bytes that charge for each read, so that a pattern pays for its backtracking as it goes. */
function watched(bytes: Uint8Array, meter: Meter): Uint8Array {
  return new Proxy(bytes, {
    get(target, key) {
      meter.charge(meter.running, OPERATIONS_PER_BYTE_READ);
      if (key === "subarray")
        return (start?: number, end?: number) => watched(target.subarray(start, end), meter);
      const member = Reflect.get(target, key);
      return typeof member === "function" ? member.bind(target) : member;
    },
  });
}

function watchArgument(thread: Thread, index: number, meter: Meter): void {
  lobject.pushobj2s(thread, stringSlot(watched(lauxlib.luaL_checkstring(thread, index), meter)));
  lua.lua_replace(thread, index);
}

const matching: Guard = (stock, meter) => (thread) => {
  meter.charge(thread, 1);
  watchArgument(thread, 1, meter);
  watchArgument(thread, 2, meter);
  return stock(thread);
};

/** The iterator may be called from another coroutine, and holds the subject where a census can see it. */
const iterating: Guard = (stock, meter) => (thread) => {
  matching(stock, meter)(thread);
  const closure = thread.stack[thread.top - 1]?.value as { f: StackFunction };
  closure.f = charged(() => 1)(closure.f, meter);
  return 1;
};

/** What a table or function supplies is added to the result unseen, so it is counted on its way there. */
function countReplacements(thread: Thread, meter: Meter): void {
  const isTable = lua.lua_type(thread, REPLACEMENT) === TYPES.LUA_TTABLE;
  const source = thread.stack[thread.ci.funcOff + REPLACEMENT];
  if (!source) return;
  // Above the arguments, so that it stays on the stack and in the census.
  lua.lua_settop(thread, REPLACEMENT + 1);
  lobject.pushobj2s(thread, source);
  const kept = new lobject.TValue(source.type, source.value);
  let total = 0;
  lua.lua_pushcfunction(thread, (caller) => {
    if (isTable) lua.lua_settop(caller, 1);
    lobject.pushobj2s(caller, kept);
    lua.lua_insert(caller, 1);
    if (isTable) lua.lua_gettable(caller, 1);
    else lua.lua_call(caller, lua.lua_gettop(caller) - 1, 1);
    if (lua.lua_type(caller, -1) === TYPES.LUA_TSTRING) total += lua.lua_rawlen(caller, -1);
    meter.allowString(caller, total);
    meter.charge(caller, 1);
    return 1;
  });
  lua.lua_replace(thread, REPLACEMENT);
}

const substituting: Guard = (stock, meter) => (thread) => {
  const type = lua.lua_type(thread, REPLACEMENT);
  if (type === TYPES.LUA_TSTRING) watchArgument(thread, REPLACEMENT, meter);
  if (type === TYPES.LUA_TTABLE || type === TYPES.LUA_TFUNCTION) countReplacements(thread, meter);
  return matching(stock, meter)(thread);
};

/** Charges before the stock function starts. */
export function charged(cost: (thread: Thread) => number): Guard {
  return (stock, meter) => (thread) => {
    meter.charge(thread, cost(thread));
    return stock(thread);
  };
}

/** Charges for what the stock function returned. */
export const chargedByResults: Guard = (stock, meter) => (thread) => {
  const results = stock(thread);
  meter.charge(thread, results);
  return results;
};

/** Refuses a result that would be too long before any of it is made. */
function sized(resultBytes: (thread: Thread) => number): Guard {
  return (stock, meter) => (thread) => {
    meter.allowString(thread, resultBytes(thread));
    return stock(thread);
  };
}

/** The summed lengths of the arguments that are strings. */
export function argumentBytes(thread: Thread): number {
  let bytes = 0;
  for (let index = 1; index <= lua.lua_gettop(thread); index++) {
    if (lua.lua_type(thread, index) === TYPES.LUA_TSTRING) bytes += lua.lua_rawlen(thread, index);
  }
  return bytes;
}

function repeatedBytes(thread: Thread): number {
  // Repeating nothing still takes a turn of the loop each time.
  return Math.max(argumentBytes(thread), 1) * lauxlib.luaL_checkinteger(thread, 2);
}

function packedBytes(thread: Thread): number {
  const sizes = decodeLuaText(lauxlib.luaL_checkstring(thread, 1)).match(/\d+/g) ?? [];
  return sizes.reduce((sum, size) => sum + Number(size), argumentBytes(thread));
}

export const STRING_GUARDS: Record<string, Guard> = {
  find: matching,
  match: matching,
  gmatch: iterating,
  gsub: substituting,
  rep: sized(repeatedBytes),
  format: sized(argumentBytes),
  pack: sized(packedBytes),
  packsize: charged(argumentBytes),
  unpack: charged((thread) => lauxlib.luaL_checkstring(thread, 1).length),
  byte: chargedByResults,
};
