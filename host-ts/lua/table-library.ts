import "./load-order.ts";
import lauxlib from "fengari/src/lauxlib.js";
import lobject, { type Slot } from "fengari/src/lobject.js";
import type { Thread } from "fengari/src/lstate.js";
import lua from "fengari/src/lua.js";
import type { Guard } from "./string-library.ts";
import { fromSlot, slotAt, TYPES, typeName } from "./values.ts";

/** As the stock one, but checks the length as the result grows. */
const concat: Guard = (_stock, meter) => (thread) => {
  lauxlib.luaL_checktype(thread, 1, TYPES.LUA_TTABLE);
  const hasSeparator = lua.lua_type(thread, 2) > TYPES.LUA_TNIL;
  const separator = hasSeparator ? lauxlib.luaL_checkstring(thread, 2) : new Uint8Array();
  const first = lauxlib.luaL_optinteger(thread, 3, 1);
  const last = lauxlib.luaL_optinteger(thread, 4, lauxlib.luaL_len(thread, 1));
  const buffer = new lauxlib.luaL_Buffer();
  lauxlib.luaL_buffinit(thread, buffer);
  let bytes = 0;
  for (let index = first; index <= last; index++) {
    lua.lua_geti(thread, 1, index);
    if (!lua.lua_isstring(thread, -1)) {
      const type = typeName(fromSlot(thread, slotAt(thread, -1)));
      throw new Error(`invalid value (${type}) at index ${index} in table for 'concat'`);
    }
    const piece = lauxlib.luaL_checkstring(thread, -1);
    lua.lua_pop(thread, 1);
    for (const part of index < last ? [piece, separator] : [piece]) {
      bytes += part.length;
      meter.allowString(thread, bytes);
      lauxlib.luaL_addlstring(buffer, part, part.length);
    }
  }
  lauxlib.luaL_pushresult(buffer);
  return 1;
};

function mergeSorted(items: Slot[], isLess: (left: Slot, right: Slot) => boolean): Slot[] {
  if (items.length < 2) return items;
  const middle = items.length >> 1;
  const left = mergeSorted(items.slice(0, middle), isLess);
  const right = mergeSorted(items.slice(middle), isLess);
  let leftIndex = 0;
  let rightIndex = 0;
  return items.map(() => {
    const takesRight =
      leftIndex === left.length || (rightIndex < right.length && isLess(right[rightIndex], left[leftIndex]));
    return takesRight ? right[rightIndex++] : left[leftIndex++];
  });
}

function readElements(thread: Thread): Slot[] {
  const elements: Slot[] = [];
  const length = lauxlib.luaL_len(thread, 1);
  for (let index = 1; index <= length; index++) {
    lua.lua_geti(thread, 1, index);
    const { type, value } = slotAt(thread, -1);
    elements.push(new lobject.TValue(type, value));
    lua.lua_pop(thread, 1);
  }
  return elements;
}

/** Stable. The stock one picks pivots with `Math.random`, so equal elements could land differently in each run. */
const sort: Guard = (_stock, meter) => (thread) => {
  lauxlib.luaL_checktype(thread, 1, TYPES.LUA_TTABLE);
  const hasOrder = lua.lua_type(thread, 2) > TYPES.LUA_TNIL;
  if (hasOrder) lauxlib.luaL_checktype(thread, 2, TYPES.LUA_TFUNCTION);
  const sorted = mergeSorted(readElements(thread), (left, right) => {
    meter.charge(thread, 1);
    lua.lua_settop(thread, 2);
    lua.lua_pushvalue(thread, 2);
    lobject.pushobj2s(thread, left);
    lobject.pushobj2s(thread, right);
    if (!hasOrder) return Boolean(lua.lua_compare(thread, -2, -1, lua.LUA_OPLT));
    lua.lua_call(thread, 2, 1);
    return lua.lua_toboolean(thread, -1);
  });
  sorted.forEach((element, index) => {
    lobject.pushobj2s(thread, element);
    lua.lua_seti(thread, 1, index + 1);
  });
  return 0;
};

export const TABLE_GUARDS: Record<string, Guard> = { concat, sort };
