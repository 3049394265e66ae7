// What the game gives a Lua map besides the natives.
import "../../lua/load-order.ts";
import lauxlib from "fengari/src/lauxlib.js";
import type { StackFunction } from "fengari/src/lstate.js";
import ltable from "fengari/src/ltable.js";
import lua from "fengari/src/lua.js";
import lvm from "fengari/src/lvm.js";
import { slotAt, slotOfObject, TYPES } from "../../lua/values.ts";
import { rawcodeOf } from "../api/rawcodes.ts";
import { textOfBytes, wholeText } from "../runtime/byte-strings.ts";
import { LONGEST_STRING } from "../runtime/limits.ts";
import { type Surroundings, typeOfHandleSlot } from "./bind-natives.ts";
import { idOfNumber } from "./handles.ts";
import {
  copyOf,
  floatSlot,
  getField,
  give,
  hostClosure,
  integerSlot,
  isAbsent,
  ownUpvalues,
  raise,
  setField,
  textArgument,
  textSlot,
} from "./slots.ts";

const ID_BYTES = 4;
const ADDRESS_DIGITS = 16;
const HEX = 16;
const KIBIBYTE = 1024;
const PRINT_OPERATIONS = 100;
/** What a census costs, for each kibibyte that it finds. */
const CENSUS_OPERATIONS = 16;

export function gameFunctions({ host, heap, meter }: Surroundings): Record<string, StackFunction> {
  const defaultElement: StackFunction = (thread) => give(thread, copyOf(ownUpvalues(thread)[0]));

  return {
    FourCC(thread) {
      const bytes = lauxlib.luaL_checkstring(thread, 1);
      if (bytes.length < ID_BYTES) raise(thread, "bad argument #1 to 'FourCC' (an id has four characters)");
      return give(thread, integerSlot(rawcodeOf(String.fromCharCode(...bytes.subarray(0, ID_BYTES)))));
    },
    /** A JASS array: a table that gives the argument for what it lacks. */
    __jarray(thread) {
      const array = ltable.luaH_new(thread);
      array.metatable = ltable.luaH_new(thread);
      setField(thread, array.metatable, "__index", hostClosure(thread, defaultElement, [slotAt(thread, 1)]));
      return give(thread, slotOfObject(array));
    },
    "__jarray:index": defaultElement,
    print(thread) {
      let line = "";
      for (
        let index = 1, count = lua.lua_gettop(thread);
        index <= count && line.length < LONGEST_STRING;
        index++
      ) {
        line += (index > 1 ? " " : "") + textOfBytes(lauxlib.luaL_tolstring(thread, index));
        lua.lua_pop(thread, 1);
      }
      meter.charge(thread, PRINT_OPERATIONS + line.length);
      host.print(wholeText(line.slice(0, LONGEST_STRING)));
      return 0;
    },
    // JavaScript collects by itself, so only "count" has anything to do.
    collectgarbage(thread) {
      if (isAbsent(thread, 1) || textArgument(thread, 1) !== "count") return give(thread, integerSlot(0));
      const kibibytes = meter.heldBytes() / KIBIBYTE;
      meter.charge(thread, kibibytes * CENSUS_OPERATIONS);
      return give(thread, floatSlot(kibibytes));
    },
    "handle:tostring"(thread) {
      lauxlib.luaL_checktype(thread, 1, TYPES.LUA_TLIGHTUSERDATA);
      const handle = slotAt(thread, 1);
      const address = (idOfNumber(handle.value as number) >>> 0).toString(HEX).toUpperCase();
      return give(
        thread,
        textSlot(`${typeOfHandleSlot(handle, host)}: ${address.padStart(ADDRESS_DIGITS, "0")}`),
      );
    },
    "globals:index": (thread) =>
      give(thread, copyOf(ltable.luaH_get(thread, heap.variables, slotAt(thread, 2)))),
    "globals:newindex"(thread) {
      const name = textArgument(thread, 2);
      const before = lvm.tonumber(getField(thread, heap.variables, name));
      const after = lvm.tonumber(slotAt(thread, 3));
      setField(thread, heap.variables, name, slotAt(thread, 3));
      meter.charge(thread, name.length);
      if (heap.watched.has(name) && after !== false)
        host.variableChanged(name, Math.fround(before || 0), Math.fround(after));
      return 0;
    },
    /** `globals(function(_ENV) name = 0.0 end)` declares variables. */
    "globals:call"(thread) {
      lua.lua_settop(thread, 2);
      lua.lua_insert(thread, 1);
      lua.lua_call(thread, 1, 0);
      return 0;
    },
  };
}
