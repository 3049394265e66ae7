// The part of fengari 0.1 that the sandbox uses. Its entry point also loads `io`, `os` and `require`, so the
// sandbox imports single modules instead.

declare module "fengari/src/lstate.js" {
  import type { Slot } from "fengari/src/lobject.js";

  export interface Thread {
    readonly stack: (Slot | undefined)[];
    readonly top: number;
    readonly ci: { readonly funcOff: number };
    readonly l_G: { readonly l_registry: Slot; readonly mt: unknown[] };
    readonly basehookcount: number;
    allowhook: number;
    errfunc: number;
  }
  /** Takes its arguments from the stack, and returns how many results it left there. */
  export type StackFunction = (thread: Thread) => number;
}

declare module "fengari/src/lstring.js" {
  export interface RawString {
    readonly realstring: Uint8Array;
    readonly hash: string | null;
  }
  const lstring: { TString: new (thread: null, bytes: Uint8Array) => RawString };
  export default lstring;
}

declare module "fengari/src/lobject.js" {
  import type { Thread } from "fengari/src/lstate.js";
  import type { RawString } from "fengari/src/lstring.js";

  /** A tagged value. The low four bits of `type` are what `lua_type` answers. */
  export interface Slot {
    type: number;
    value: unknown;
  }
  export interface Prototype {
    readonly code: unknown[];
    readonly k: Slot[];
    readonly p: Prototype[];
  }
  export interface Closure {
    readonly p?: Prototype;
    readonly upvals?: Slot[];
    readonly upvalue?: Slot[];
  }
  const lobject: {
    TValue: new (type: number, value: unknown) => Slot;
    pushobj2s(thread: Thread, slot: Slot): void;
    pushsvalue2s(thread: Thread, text: RawString): void;
    setsvalue2s(thread: Thread, index: number, text: RawString): void;
  };
  export default lobject;
}

declare module "fengari/src/ltable.js" {
  import type { Slot } from "fengari/src/lobject.js";
  import type { Thread } from "fengari/src/lstate.js";

  export interface RawTable {
    readonly strong: Map<unknown, { key: Slot; value: Slot }>;
    readonly dead_strong: Map<unknown, unknown>;
    metatable: RawTable | null;
  }
  const ltable: {
    luaH_new(thread: Thread): RawTable;
    luaH_get(thread: Thread, table: RawTable, key: Slot): Slot;
    luaH_setfrom(thread: Thread, table: RawTable, key: Slot, value: Slot): void;
    invalidateTMcache(table: RawTable): void;
  };
  export default ltable;
}

declare module "fengari/src/lvm.js" {
  import type { Slot } from "fengari/src/lobject.js";
  import type { Thread } from "fengari/src/lstate.js";

  const lvm: { luaV_gettable(thread: Thread, table: Slot, key: Slot, into: number): void };
  export default lvm;
}

declare module "fengari/src/ldo.js" {
  import type { Thread } from "fengari/src/lstate.js";

  const ldo: { luaD_checkstack(thread: Thread, slots: number): void };
  export default ldo;
}

declare module "fengari/src/defs.js" {
  type Tag = "NIL" | "BOOLEAN" | "NUMBER" | "STRING" | "TABLE" | "FUNCTION" | "USERDATA" | "THREAD";
  type Variant = "NUMINT" | "NUMFLT" | "LNGSTR" | "LCF";
  const defs: { constant_types: Record<`LUA_T${Tag | Variant}`, number> };
  export default defs;
}

declare module "fengari/src/lua.js" {
  import type { StackFunction, Thread } from "fengari/src/lstate.js";

  export interface DebugRecord {
    readonly currentline: number;
    readonly source: Uint8Array;
  }
  const lua: {
    LUA_OK: number;
    LUA_MULTRET: number;
    LUA_MASKCOUNT: number;
    LUA_OPLT: number;
    LUA_REGISTRYINDEX: number;
    lua_Debug: new () => DebugRecord;
    lua_atnativeerror(thread: Thread, handler: StackFunction): void;
    lua_call(thread: Thread, argumentCount: number, resultCount: number): void;
    lua_checkstack(thread: Thread, slots: number): boolean;
    lua_compare(thread: Thread, left: number, right: number, operator: number): boolean | number;
    lua_error(thread: Thread): never;
    lua_getfield(thread: Thread, index: number, key: string): number;
    lua_geti(thread: Thread, index: number, key: number): number;
    lua_getinfo(thread: Thread, what: string, record: DebugRecord): void;
    lua_getstack(thread: Thread, level: number, record: DebugRecord): number;
    lua_gettable(thread: Thread, index: number): number;
    lua_gettop(thread: Thread): number;
    lua_insert(thread: Thread, index: number): void;
    lua_isstring(thread: Thread, index: number): boolean;
    lua_newuserdata(thread: Thread, size: number): void;
    lua_pcall(thread: Thread, argumentCount: number, resultCount: number, handler: number): number;
    lua_pop(thread: Thread, count: number): void;
    lua_pushcfunction(thread: Thread, callee: StackFunction): void;
    lua_pushglobaltable(thread: Thread): void;
    lua_pushstring(thread: Thread, text: string): void;
    lua_pushvalue(thread: Thread, index: number): void;
    lua_rawlen(thread: Thread, index: number): number;
    lua_replace(thread: Thread, index: number): void;
    lua_setfield(thread: Thread, index: number, key: string): void;
    lua_sethook(thread: Thread, hook: (thread: Thread) => void, mask: number, count: number): void;
    lua_seti(thread: Thread, index: number, key: number): void;
    lua_settop(thread: Thread, index: number): void;
    lua_toboolean(thread: Thread, index: number): boolean;
    lua_tocfunction(thread: Thread, index: number): StackFunction;
    lua_touserdata(thread: Thread, index: number): unknown;
    lua_type(thread: Thread, index: number): number;
  };
  export default lua;
}

declare module "fengari/src/lauxlib.js" {
  import type { StackFunction, Thread } from "fengari/src/lstate.js";

  const lauxlib: {
    luaL_Buffer: new () => object;
    luaL_addlstring(buffer: object, bytes: Uint8Array, length: number): void;
    luaL_buffinit(thread: Thread, buffer: object): void;
    luaL_checkinteger(thread: Thread, index: number): number;
    luaL_checkstack(thread: Thread, slots: number, message: string): void;
    luaL_checkstring(thread: Thread, index: number): Uint8Array;
    luaL_checktype(thread: Thread, index: number, type: number): void;
    luaL_len(thread: Thread, index: number): number;
    luaL_loadbufferx(thread: Thread, text: Uint8Array, size: number, name: Uint8Array, mode: "t"): number;
    luaL_newstate(): Thread;
    luaL_optinteger(thread: Thread, index: number, fallback: number): number;
    luaL_pushresult(buffer: object): void;
    luaL_requiref(thread: Thread, name: string, open: StackFunction, global: 1): void;
  };
  export default lauxlib;
}

declare module "fengari/src/*lib.js" {
  import type { StackFunction } from "fengari/src/lstate.js";

  const library: Record<`luaopen_${string}`, StackFunction>;
  export default library;
}
