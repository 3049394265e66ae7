// The part of fengari 0.1 that we use. Its entry point also loads `io`, `os` and `require`, so we import single
// modules instead.

declare module "fengari/src/lstate.js" {
  import type { Instruction, Slot } from "fengari/src/lobject.js";

  /** One running call. Its numbers are places on the coroutine's stack. */
  export interface CallInfo {
    func: Slot | undefined;
    funcOff: number;
    top: number;
    readonly previous: CallInfo | null;
    l_base: number;
    l_code: Instruction[];
    l_savedpc: number;
    c_k: Sequel | null;
    c_ctx: number;
    c_old_errfunc: number;
    /** Where the function is, once the call has yielded; or the one that it protects. */
    extra: number;
    nresults: number;
    callstatus: number;
  }
  export interface Thread {
    id: number;
    readonly stack: (Slot | undefined)[];
    top: number;
    readonly ci: CallInfo;
    readonly base_ci: CallInfo;
    readonly l_G: {
      readonly l_registry: Slot;
      /** By basic type. */
      readonly mt: unknown[];
      /** What `tostring` shows of the next object, and of host functions. */
      id_counter: number;
      readonly ids: WeakMap<object, number>;
    };
    hookmask: number;
    errfunc: number;
    status: number;
  }
  /** Takes its arguments from the stack, and returns how many results it left there. */
  export type StackFunction = (thread: Thread) => number;
  /** What goes on in a host function's place after a yield or an error. */
  export type Sequel = (thread: Thread, status: number, context: number) => number;
  const lstate: Record<`CIST_${"LUA" | "FRESH" | "YPCALL" | "TAIL" | "LEQ"}`, number> & {
    lua_State: abstract new () => Thread;
    luaE_extendCI(thread: Thread): CallInfo;
  };
  export default lstate;
}

declare module "fengari/src/lfunc.js" {
  const lfunc: {
    Proto: { prototype: object };
    luaF_getlocalname(prototype: object, number: number, instruction: number): unknown;
  };
  export default lfunc;
}

declare module "fengari/src/ldebug.js" {
  import type { Thread } from "fengari/src/lstate.js";

  const ldebug: { luaG_traceexec(thread: Thread): void };
  export default ldebug;
}

declare module "fengari/src/lopcodes.js" {
  const lopcodes: { BITRK: number; OpCodesI: Record<`OP_${string}`, number> };
  export default lopcodes;
}

declare module "fengari/src/ltm.js" {
  import type { Slot } from "fengari/src/lobject.js";
  import type { Thread } from "fengari/src/lstate.js";

  const ltm: { luaT_trybinTM(thread: Thread, left: Slot, right: Slot, result: Slot, event: number): void };
  export default ltm;
}

declare module "fengari/src/lstring.js" {
  export interface RawString {
    readonly realstring: Uint8Array;
    /** What tables hold it under, once it is known. See corrections.ts. */
    key: string | null;
  }
  const lstring: { TString: new (thread: null, bytes: Uint8Array) => RawString };
  export default lstring;
}

declare module "fengari/src/lobject.js" {
  import type { StackFunction, Thread } from "fengari/src/lstate.js";
  import type { RawString } from "fengari/src/lstring.js";

  /** A tagged value. The low four bits of `type` are what `lua_type` answers. */
  export interface Slot {
    type: number;
    value: unknown;
  }
  export interface Instruction {
    readonly opcode: number;
    readonly A: number;
    B: number;
    readonly C: number;
    readonly Bx: number;
  }
  export interface Prototype {
    readonly code: Instruction[];
    readonly upvalues: { readonly name: RawString }[];
    readonly maxstacksize: number;
    readonly k: Slot[];
    readonly p: Prototype[];
  }
  /** An upvalue that is still open is the very slot that is on its coroutine's stack. */
  export interface ScriptClosure {
    id: number;
    p: Prototype;
    readonly upvals: Slot[];
  }
  export interface HostClosure {
    id: number;
    f: StackFunction;
    readonly upvalue: Slot[];
  }
  export type Closure = Partial<ScriptClosure & HostClosure>;
  const lobject: {
    TValue: {
      new (type: number, value: unknown): Slot;
      prototype: Record<"ttisfunction" | "ttisdeadkey", (this: Slot) => boolean>;
    };
    luaO_str2num(bytes: Uint8Array, result: Slot): number;
    LClosure: new (thread: Thread, upvalues: number) => ScriptClosure;
    CClosure: new (thread: Thread, body: StackFunction, upvalues: number) => HostClosure;
    luaO_arith(thread: Thread | null, operator: number, left: Slot, right: Slot, result: Slot): void;
    pushobj2s(thread: Thread, slot: Slot): void;
    pushsvalue2s(thread: Thread, text: RawString): void;
    setsvalue2s(thread: Thread, index: number, text: RawString): void;
  };
  export default lobject;
}

declare module "fengari/src/ltable.js" {
  import type { Slot } from "fengari/src/lobject.js";
  import type { Thread } from "fengari/src/lstate.js";

  /** Linked to the previous and the next, in the order of `pairs`. A removed one has no value. */
  export interface Entry {
    key: Slot;
    value: Slot;
    p: Entry | undefined;
    n: Entry | undefined;
  }
  export interface RawTable {
    id: number;
    readonly strong: Map<unknown, Entry>;
    readonly dead_strong: Map<unknown, Entry>;
    /** The first and the last. */
    f: Entry | undefined;
    l: Entry | undefined;
    metatable: RawTable | null;
  }
  const ltable: {
    Table: new (thread: Thread) => RawTable;
    luaH_setint(table: RawTable, index: number, value: Slot): void;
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

  const lvm: {
    luaV_gettable(thread: Thread, table: Slot, key: Slot, into: number): void;
    tointeger(slot: Slot): number | false;
    tonumber(slot: Slot): number | false;
  };
  export default lvm;
}

declare module "fengari/src/ldo.js" {
  import type { Thread } from "fengari/src/lstate.js";

  const ldo: {
    luaD_checkstack(thread: Thread, slots: number): void;
    luaD_reallocstack(thread: Thread, size: number): void;
  };
  export default ldo;
}

declare module "fengari/src/defs.js" {
  type Tag = "NIL" | "BOOLEAN" | "NUMBER" | "STRING" | "TABLE" | "FUNCTION" | "USERDATA" | "THREAD";
  type Variant = "NUMINT" | "NUMFLT" | "LNGSTR" | "LCF" | "LCL" | "CCL" | "LIGHTUSERDATA";
  const defs: { constant_types: Record<`LUA_T${Tag | Variant}`, number> };
  export default defs;
}

declare module "fengari/src/lua.js" {
  import type { Sequel, StackFunction, Thread } from "fengari/src/lstate.js";

  export interface DebugRecord {
    readonly name: Uint8Array | null;
    readonly currentline: number;
    readonly source: Uint8Array;
  }
  const lua: {
    LUA_OK: number;
    LUA_YIELD: number;
    LUA_OPPOW: number;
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
    lua_isyieldable(thread: Thread): boolean;
    lua_newthread(thread: Thread): Thread;
    lua_pcallk(
      thread: Thread,
      argumentCount: number,
      resultCount: number,
      handler: number,
      context: number,
      sequel: Sequel,
    ): number;
    lua_resume(thread: Thread, from: Thread | null, argumentCount: number): number;
    lua_rotate(thread: Thread, index: number, steps: number): void;
    lua_yield(thread: Thread, resultCount: number): never;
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
    luaL_checkany(thread: Thread, index: number): void;
    luaL_checknumber(thread: Thread, index: number): number;
    luaL_optnumber(thread: Thread, index: number, fallback: number): number;
    luaL_getmetafield(thread: Thread, index: number, name: string): number;
    luaL_tolstring(thread: Thread, index: number): Uint8Array;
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
