import "./load-order.ts";
import lauxlib from "fengari/src/lauxlib.js";
import lobject from "fengari/src/lobject.js";
import type { StackFunction, Thread } from "fengari/src/lstate.js";
import ltable from "fengari/src/ltable.js";
import lua from "fengari/src/lua.js";
import { LuaArguments } from "./arguments.ts";
import { CallMeter } from "./call-meter.ts";
import { callSites, located } from "./call-sites.ts";
import { reachableBytes } from "./census.ts";
import { openLibraries } from "./libraries.ts";
import { LuaError, type LuaLimits } from "./limits.ts";
import {
  encodeLuaText,
  fromSlot,
  type LuaFunction,
  LuaReference,
  type LuaTable,
  type LuaValue,
  slotAt,
  TYPES,
  toSlot,
  typeName,
} from "./values.ts";

export interface SandboxOptions {
  readonly limits: LuaLimits;
  print(line: string): void;
  /** From 0 up to but not including 1. It is all that `math.random` draws on. */
  random(): number;
}

/** An array is several results. An `Error` that it throws becomes a Lua error at the caller's line. */
// biome-ignore lint/suspicious/noConfusingVoidType: most host functions return nothing.
export type HostFunction = (given: LuaArguments) => LuaValue | readonly LuaValue[] | void;

/** Plain data, which `toLua` copies into tables. */
export type LuaData = LuaValue | readonly LuaData[] | { readonly [key: string]: LuaData };

const HOST_CALL_OPERATIONS = 10;
const HOST_BYTES_PER_OPERATION = 16;
const SPARE_SLOTS = 4;
const KIBIBYTE = 1024;

const PRINT = `local write, pack, concat, tostring = ..., table.pack, table.concat, tostring
return function(...)
  local texts = pack(...)
  for index = 1, texts.n do texts[index] = tostring(texts[index]) end
  return write(concat(texts, " "))
end`;

/**
 * A Lua 5.3 state that reaches nothing but the functions given to it, under limits that it cannot catch.
 * fengari is large: load this module with `import()`.
 */
export class LuaSandbox {
  readonly globals: LuaTable;
  private readonly meter: CallMeter;
  private readonly main = lauxlib.luaL_newstate();
  /** The coroutine that called the running host function, or the main one. */
  private thread = this.main;

  constructor(options: SandboxOptions) {
    this.meter = new CallMeter(this.main, options.limits);
    lua.lua_atnativeerror(this.main, describeNativeError);
    openLibraries(this.main, this.meter);
    lua.lua_pushglobaltable(this.main);
    this.globals = this.pop() as LuaTable;
    this.defineStandardFunctions(options);
  }

  /** Throws `LuaError` for a syntax error. `firstLine` is for code that sits inside another file. */
  compile(source: string, file: string, firstLine = 1): LuaFunction {
    const text = encodeLuaText("\n".repeat(firstLine - 1) + source);
    const status = lauxlib.luaL_loadbufferx(this.thread, text, text.length, encodeLuaText(`@${file}`), "t");
    const result = this.pop();
    if (status !== lua.LUA_OK) throw new LuaError(String(result), [], this.meter.stop?.message === result);
    return result as LuaFunction;
  }

  /** Throws `LuaError`. From inside a host function it shares the budget of the call that led there. */
  call(callee: LuaFunction, values: readonly LuaValue[] = []): LuaValue[] {
    const { thread, meter } = this;
    const base = lua.lua_gettop(thread);
    if (!lua.lua_checkstack(thread, values.length + SPARE_SLOTS))
      throw new LuaError("stack overflow", [], false);
    let failure: LuaError | undefined;
    lua.lua_pushcfunction(thread, (failing) => {
      failure = new LuaError(located(failing, describeThrown(failing)), callSites(failing), false);
      return 1;
    });
    for (const value of [callee, ...values]) lobject.pushobj2s(thread, toSlot(value));
    const status = meter.measure(() => lua.lua_pcall(thread, values.length, lua.LUA_MULTRET, base + 1), 1);
    const results = valuesFrom(thread, base + 2);
    lua.lua_settop(thread, base);
    if (meter.stop) throw meter.stop;
    if (status !== lua.LUA_OK) throw failure ?? new LuaError(String(results[0]), [], false);
    return results;
  }

  /** Makes all the calls inside `work` share one budget, of `scale` times the limit. */
  shareBudget<Result>(scale: number, work: () => Result): Result {
    return this.meter.measure(work, scale);
  }

  /** For a host function whose work is large or grows with its input. */
  charge(operations: number): void {
    this.meter.charge(this.thread, operations);
  }

  /** The script's `file:line`, while a host function runs. */
  callSite(): string | undefined {
    return callSites(this.thread, { most: 1 })[0];
  }

  /** Sets each as a field of `owner`, which is the globals unless given. */
  define(functions: Record<string, HostFunction>, owner = this.globals): void {
    for (const [name, body] of Object.entries(functions)) owner.set(name, this.newFunction(name, body));
  }

  newFunction(name: string, body: HostFunction): LuaFunction {
    const entry: StackFunction = (thread) => {
      const values = valuesFrom(thread, 1);
      this.meter.charge(thread, HOST_CALL_OPERATIONS + sizeOf(values));
      const outer = this.thread;
      this.thread = thread;
      try {
        const returned = body(new LuaArguments(name, values));
        const results: LuaValue[] = Array.isArray(returned) ? returned : [returned];
        this.meter.charge(thread, sizeOf(results));
        lauxlib.luaL_checkstack(thread, results.length, "too many results");
        for (const result of results) lobject.pushobj2s(thread, toSlot(result));
        return results.length;
      } finally {
        this.thread = outer;
      }
    };
    return fromSlot(this.main, { type: TYPES.LUA_TLCF, value: entry }) as LuaFunction;
  }

  newTable(): LuaTable {
    return fromSlot(this.main, { type: TYPES.LUA_TTABLE, value: ltable.luaH_new(this.main) }) as LuaTable;
  }

  /** A table that no script can name. What the host keeps for a script goes in one, to count as its memory. */
  newHiddenTable(): LuaTable {
    const table = this.newTable();
    (fromSlot(this.main, this.main.l_G.l_registry) as LuaTable).set(table, true);
    return table;
  }

  /** An empty userdata. */
  newProxy(metatable: LuaTable | undefined): LuaValue {
    lua.lua_newuserdata(this.thread, 0);
    (slotAt(this.thread, -1).value as { metatable: unknown }).metatable = metatable?.slot.value ?? null;
    return this.pop();
  }

  /** Arrays count from 1. */
  toLua(data: LuaData): LuaValue {
    if (typeof data !== "object" || data instanceof LuaReference) return data;
    const table = this.newTable();
    for (const [key, value] of Object.entries(data)) {
      table.set(Array.isArray(data) ? Number(key) + 1 : key, this.toLua(value));
    }
    return table;
  }

  private pop(): LuaValue {
    const value = fromSlot(this.main, slotAt(this.thread, -1));
    lua.lua_pop(this.thread, 1);
    return value;
  }

  private defineStandardFunctions({ print, random }: SandboxOptions): void {
    // In Lua, since a float that crosses to the host comes back as an integer if it is whole.
    const write = this.newFunction("print", (given) => print(given.string(0)));
    this.globals.set("print", this.call(this.compile(PRINT, "print"), [write])[0]);
    this.define({
      // JavaScript collects by itself, so only "count" has anything to do.
      collectgarbage: (given) => {
        if (given.string(0, "collect") !== "count") return 0;
        const bytes = reachableBytes(this.thread);
        this.charge(bytes / KIBIBYTE);
        return bytes / KIBIBYTE;
      },
    });
    const math = this.globals.get("math") as LuaTable;
    this.define({ random: (given) => drawRandom(given, random()) }, math);
    // Seeding is the host's business; scripts call this out of habit.
    this.define({ randomseed: () => {} }, math);
  }
}

function drawRandom(given: LuaArguments, fraction: number): number {
  if (!given.has(0)) return fraction;
  const low = given.has(1) ? Math.floor(given.number(0)) : 1;
  const high = Math.floor(given.number(given.has(1) ? 1 : 0));
  if (low > high) throw new Error("bad argument to 'random' (interval is empty)");
  return low + Math.floor(fraction * (high - low + 1));
}

function valuesFrom(thread: Thread, first: number): LuaValue[] {
  const values: LuaValue[] = [];
  const last = lua.lua_gettop(thread);
  for (let index = first; index <= last; index++) values.push(fromSlot(thread, slotAt(thread, index)));
  return values;
}

function sizeOf(values: readonly LuaValue[]): number {
  let operations = values.length;
  for (const value of values)
    if (typeof value === "string") operations += value.length / HOST_BYTES_PER_OPERATION;
  return operations;
}

function describeThrown(thread: Thread): string {
  const thrown = fromSlot(thread, slotAt(thread, 1));
  const isText = typeof thrown === "string" || typeof thrown === "number";
  return isText ? String(thrown) : `error object is a ${typeName(thrown)} value`;
}

/** A JavaScript error reaches the script as text, never as an object. */
function describeNativeError(thread: Thread): number {
  const error = lua.lua_touserdata(thread, 1);
  lobject.pushobj2s(thread, toSlot(located(thread, error instanceof Error ? error.message : String(error))));
  return 1;
}
