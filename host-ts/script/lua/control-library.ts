// The functions that catch errors. They are ours so that a passed limit goes through them, and a save can name them.
import "../../lua/load-order.ts";
import lauxlib from "fengari/src/lauxlib.js";
import type { Sequel, StackFunction, Thread } from "fengari/src/lstate.js";
import lua from "fengari/src/lua.js";
import { slotAt, TYPES } from "../../lua/values.ts";
import type { Surroundings } from "./bind-natives.ts";
import { booleanSlot, copyOf, give, hostClosure, ownUpvalues } from "./slots.ts";
import type { ThreadMeter } from "./thread-meter.ts";

/** Throwing is slow, and Lua walks the stack to recover. */
const CATCH_OPERATIONS = 50;
const SLOTS_AN_OPERATION = 16;
const RESUME_OPERATIONS = 20;
/** `xpcall` keeps the function and the handler below its results. */
export const KEPT_BY_XPCALL = 2;

/** What gives a protected call's results. Its context is how many slots lie below them. */
export function protectedCallSequel(meter: ThreadMeter): Sequel {
  return (thread, status, kept) => {
    if (status === lua.LUA_OK || status === lua.LUA_YIELD) return lua.lua_gettop(thread) - kept;
    meter.passFaultOn(thread);
    meter.owe(CATCH_OPERATIONS + thread.top / SLOTS_AN_OPERATION);
    give(thread, booleanSlot(false));
    lua.lua_insert(thread, -2);
    return 2;
  };
}

export function controlFunctions(
  { heap, meter }: Surroundings,
  finish: Sequel,
  stock: (name: string) => StackFunction,
): Record<string, StackFunction> {
  const create = stock("coroutine.create");
  const stockResume = stock("coroutine.resume");

  const resume: StackFunction = (thread) => {
    lauxlib.luaL_checktype(thread, 1, TYPES.LUA_TTHREAD);
    meter.charge(thread, RESUME_OPERATIONS + lua.lua_gettop(thread));
    const coroutine = slotAt(thread, 1).value as Thread;
    // One that is resumed in its sleep is not woken a second time.
    heap.tokens.revoke(coroutine);
    const depth = meter.resumed.push(coroutine) - 1;
    let results: number;
    try {
      results = stockResume(thread);
    } finally {
      meter.resumed.length = depth;
    }
    meter.passFaultOn(thread);
    return results;
  };

  const resumeWrapped: StackFunction = (thread) => {
    give(thread, copyOf(ownUpvalues(thread)[0]));
    lua.lua_insert(thread, 1);
    const results = resume(thread);
    return lua.lua_toboolean(thread, -results) ? results - 1 : lua.lua_error(thread);
  };

  return {
    pcall(thread) {
      lauxlib.luaL_checkany(thread, 1);
      const count = lua.lua_gettop(thread) - 1;
      give(thread, booleanSlot(true));
      lua.lua_insert(thread, 1);
      return finish(thread, lua.lua_pcallk(thread, count, lua.LUA_MULTRET, 0, 0, finish), 0);
    },
    xpcall(thread) {
      const handler = 2;
      lauxlib.luaL_checktype(thread, handler, TYPES.LUA_TFUNCTION);
      const count = lua.lua_gettop(thread) - KEPT_BY_XPCALL;
      give(thread, booleanSlot(true));
      lua.lua_pushvalue(thread, 1);
      lua.lua_rotate(thread, KEPT_BY_XPCALL + 1, 2);
      const status = lua.lua_pcallk(thread, count, lua.LUA_MULTRET, handler, KEPT_BY_XPCALL, finish);
      return finish(thread, status, KEPT_BY_XPCALL);
    },
    "coroutine.resume": resume,
    "coroutine.wrap"(thread) {
      create(thread);
      return give(thread, hostClosure(thread, resumeWrapped, [slotAt(thread, -1)]));
    },
    "coroutine.wrap:step": resumeWrapped,
  };
}
