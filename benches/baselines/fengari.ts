// Lua on fengari as it comes: none of the sandbox's counting slows it.
import "../../host-ts/lua/load-order.ts";
import lauxlib from "fengari/src/lauxlib.js";
import lua from "fengari/src/lua.js";
import { encodeLuaText, fromSlot, slotAt } from "../../host-ts/lua/values.ts";

/** Runs the chunk, and gives a way to call a global function of it for its number. */
export function loadLua(source: string): (name: string) => number {
  const thread = lauxlib.luaL_newstate();
  const text = encodeLuaText(source);
  if (lauxlib.luaL_loadbufferx(thread, text, text.length, encodeLuaText("bench"), "t") !== lua.LUA_OK)
    throw new Error(String(fromSlot(thread, slotAt(thread, -1))));
  lua.lua_call(thread, 0, 0);
  return (name) => {
    lua.lua_pushglobaltable(thread);
    lua.lua_getfield(thread, -1, name);
    lua.lua_call(thread, 0, 1);
    const result = Number(fromSlot(thread, slotAt(thread, -1)));
    lua.lua_settop(thread, 0);
    return result;
  };
}
