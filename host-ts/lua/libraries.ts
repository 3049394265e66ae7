import "./corrections.ts";
import lauxlib from "fengari/src/lauxlib.js";
import lbaselib from "fengari/src/lbaselib.js";
import lcorolib from "fengari/src/lcorolib.js";
import lmathlib from "fengari/src/lmathlib.js";
import lobject from "fengari/src/lobject.js";
import type { StackFunction, Thread } from "fengari/src/lstate.js";
import lstrlib from "fengari/src/lstrlib.js";
import ltablib from "fengari/src/ltablib.js";
import lua from "fengari/src/lua.js";
import lutf8lib from "fengari/src/lutf8lib.js";
import type { Meter } from "./metering.ts";
import { argumentBytes, charged, chargedByResults, type Guard, STRING_GUARDS } from "./string-library.ts";
import { TABLE_GUARDS } from "./table-library.ts";
import { toSlot } from "./values.ts";

interface Library {
  readonly name: string;
  readonly open: StackFunction;
  readonly guards?: Record<string, Guard>;
  readonly removed?: string[];
}

const LOAD_MODE = 3;
const COROUTINE_OPERATIONS = 100;

/** Text only: bytecode is not verified, and can reach past the interpreter's checks. */
const loadText: Guard = (stock, meter) => (thread) => {
  meter.charge(thread, lauxlib.luaL_checkstring(thread, 1).length);
  if (lua.lua_gettop(thread) < LOAD_MODE) lua.lua_settop(thread, LOAD_MODE);
  lua.lua_pushstring(thread, "t");
  lua.lua_replace(thread, LOAD_MODE);
  return stock(thread);
};

const newCoroutine = charged(() => COROUTINE_OPERATIONS);

/** There is no `io`, `os`, `debug` or `package`. The caller replaces `print`, `math.random` and `collectgarbage`. */
const LIBRARIES: Library[] = [
  {
    name: "_G",
    open: lbaselib.luaopen_base,
    guards: { load: loadText, tonumber: charged(argumentBytes) },
    removed: ["dofile", "loadfile"],
  },
  {
    name: "coroutine",
    open: lcorolib.luaopen_coroutine,
    guards: { create: newCoroutine, wrap: newCoroutine },
  },
  { name: "string", open: lstrlib.luaopen_string, guards: STRING_GUARDS, removed: ["dump"] },
  { name: "table", open: ltablib.luaopen_table, guards: TABLE_GUARDS },
  { name: "math", open: lmathlib.luaopen_math },
  {
    name: "utf8",
    open: lutf8lib.luaopen_utf8,
    guards: { len: charged(argumentBytes), offset: charged(argumentBytes), codepoint: chargedByResults },
  },
];

export function openLibraries(thread: Thread, meter: Meter): void {
  for (const { name, open, guards = {}, removed = [] } of LIBRARIES) {
    lauxlib.luaL_requiref(thread, name, open, 1);
    for (const [key, guard] of Object.entries(guards)) {
      lua.lua_getfield(thread, -1, key);
      const stock = lua.lua_tocfunction(thread, -1);
      lua.lua_pop(thread, 1);
      lua.lua_pushcfunction(thread, guard(stock, meter));
      lua.lua_setfield(thread, -2, key);
    }
    for (const key of removed) {
      lobject.pushobj2s(thread, toSlot(undefined));
      lua.lua_setfield(thread, -2, key);
    }
    lua.lua_pop(thread, 1);
  }
}
