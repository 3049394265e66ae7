// `load` and `gmatch`, in forms whose results a save can hold.
import "../../lua/load-order.ts";
import lauxlib from "fengari/src/lauxlib.js";
import type { HostClosure } from "fengari/src/lobject.js";
import type { StackFunction, Thread } from "fengari/src/lstate.js";
import lua from "fengari/src/lua.js";
import { slotAt, slotOfObject, TYPES } from "../../lua/values.ts";
import type { Surroundings } from "./bind-natives.ts";
import { compileChunk, instantiate } from "./chunks.ts";
import {
  copyOf,
  give,
  hostClosure,
  integerSlot,
  isAbsent,
  nilSlot,
  ownUpvalues,
  textArgument,
  textSlot,
} from "./slots.ts";
import type { ThreadMeter } from "./thread-meter.ts";

const LOAD_OPERATIONS = 1000;
const LOAD_OPERATIONS_A_CHARACTER = 8;
const LOAD_ENVIRONMENT = 4;
/** A chunk with no name goes by its text, of which Lua shows no more than this. */
const LONGEST_CHUNK_NAME = 60;
const NO_MATCH_YET = -1;

/** What fengari's `gmatch` keeps in its iterator's last upvalue. */
interface MatchProgress {
  src: number;
  lastmatch: number;
}

function readPieces(thread: Thread, meter: ThreadMeter): string {
  lauxlib.luaL_checktype(thread, 1, TYPES.LUA_TFUNCTION);
  let text = "";
  for (;;) {
    lua.lua_pushvalue(thread, 1);
    lua.lua_call(thread, 0, 1);
    const piece = isAbsent(thread, -1) ? "" : textArgument(thread, -1);
    lua.lua_pop(thread, 1);
    if (piece === "") return text;
    text += piece;
    meter.allowString(thread, text.length);
  }
}

export function textFunctions(
  { heap, meter }: Surroundings,
  stock: (name: string) => StackFunction,
): Record<string, StackFunction> {
  const stockMatches = stock("string.gmatch");

  /** Its upvalues are the subject, the pattern, and where the last match ended. */
  const nextMatch: StackFunction = (thread) => {
    const [subject, pattern, end] = ownUpvalues(thread);
    lua.lua_settop(thread, 0);
    give(thread, copyOf(subject));
    give(thread, copyOf(pattern));
    stockMatches(thread);
    const iterator = slotAt(thread, -1).value as HostClosure;
    const progress = iterator.upvalue.at(-1)?.value as MatchProgress;
    progress.lastmatch = Number(end.value);
    progress.src = Math.max(progress.lastmatch, 0);
    const below = lua.lua_gettop(thread) - 1;
    lua.lua_call(thread, 0, lua.LUA_MULTRET);
    end.value = progress.lastmatch;
    return lua.lua_gettop(thread) - below;
  };

  return {
    "string.gmatch"(thread) {
      lauxlib.luaL_checkstring(thread, 1);
      lauxlib.luaL_checkstring(thread, 2);
      const upvalues = [slotAt(thread, 1), slotAt(thread, 2), integerSlot(NO_MATCH_YET)];
      return give(thread, hostClosure(thread, nextMatch, upvalues));
    },
    "string.gmatch:step": nextMatch,
    load(thread) {
      const isText = lua.lua_isstring(thread, 1);
      const text = isText ? textArgument(thread, 1) : readPieces(thread, meter);
      const ownName = isText ? text : "=(load)";
      const name = isAbsent(thread, 2) ? ownName : textArgument(thread, 2);
      meter.charge(thread, LOAD_OPERATIONS + text.length * LOAD_OPERATIONS_A_CHARACTER);
      const chunk = compileChunk(name.slice(0, LONGEST_CHUNK_NAME), text);
      if (typeof chunk === "string") return give(thread, nilSlot()) + give(thread, textSlot(chunk));
      const hasEnvironment = lua.lua_gettop(thread) >= LOAD_ENVIRONMENT;
      const environment = hasEnvironment ? slotAt(thread, LOAD_ENVIRONMENT) : slotOfObject(heap.globals);
      return give(thread, instantiate(thread, chunk, environment));
    },
  };
}
