import "../../lua/load-order.ts";
import lauxlib from "fengari/src/lauxlib.js";
import type { Slot } from "fengari/src/lobject.js";
import type { Thread } from "fengari/src/lstate.js";
import lua from "fengari/src/lua.js";
import { located } from "../../lua/call-sites.ts";
import { switchMeter } from "../../lua/metering.ts";
import { basicType, fromSlot, slotAt, slotOfObject, TYPES, typeName } from "../../lua/values.ts";
import {
  type Code,
  type Continuation,
  type Engine,
  type EngineHost,
  ScriptFault,
} from "../runtime/engine.ts";
import { type Chunk, compileChunk, instantiate } from "./chunks.ts";
import { type ApiGlobals, type Environment, openEnvironment } from "./environment.ts";
import { Heap } from "./heap.ts";
import { restoreHeap } from "./restore-heap.ts";
import { saveHeap } from "./save-heap.ts";
import { copyOf, getField, give, isTruthy, textArgument, textOf, textSlot } from "./slots.ts";
import { ThreadMeter } from "./thread-meter.ts";

export interface CompiledLua {
  readonly globals: ApiGlobals;
  readonly libraries: readonly Chunk[];
  readonly script: Chunk;
  readonly mostHeldBytes: number;
}

/** An error of JavaScript's from inside fengari or a library function reaches the script as text. */
function describeNativeError(thread: Thread): number {
  const error = lua.lua_touserdata(thread, 1);
  return give(thread, textSlot(located(thread, error instanceof Error ? error.message : String(error))));
}

export class LuaEngine implements Engine {
  private readonly heap = new Heap();
  private readonly meter: ThreadMeter;
  private readonly environment: Environment;

  constructor(
    private readonly program: CompiledLua,
    host: EngineHost,
  ) {
    const { heap } = this;
    this.meter = new ThreadMeter(heap, host, program.mostHeldBytes);
    lua.lua_atnativeerror(heap.main, describeNativeError);
    this.environment = openEnvironment(program.globals, { host, heap, meter: this.meter });
  }

  initialize(): void {
    for (const chunk of [...this.program.libraries, this.program.script]) this.start(this.functionOf(chunk));
  }

  functionNamed(name: string): Code | undefined {
    const { main, globals, tokens } = this.heap;
    const found = getField(main, globals, name);
    if (basicType(found) === TYPES.LUA_TFUNCTION) return tokens.tokenOf(found);
    if (!globals.metatable || getField(main, globals.metatable, "__index").type === TYPES.LUA_TNIL)
      return undefined;
    // Libraries that hook `main` keep it behind a metamethod, which only a thread may run.
    const caller =
      /^\w+$/.test(name) && compileChunk(`=${name}`, `local f = _ENV["${name}"] return f and f()`);
    return typeof caller === "object" ? tokens.tokenOf(this.functionOf(caller)) : undefined;
  }

  call(code: Code): boolean {
    const callee = this.heap.tokens.slotOf(code as object);
    if (!callee) throw new ScriptFault("the script has no such function");
    return this.start(callee);
  }

  resume(continuation: Continuation): void {
    const { tokens } = this.heap;
    const sleeper = tokens.slotOf(continuation);
    // The script has resumed it by itself.
    if (sleeper?.type !== TYPES.LUA_TTHREAD) return;
    tokens.revoke(sleeper.value as Thread);
    this.run(sleeper.value as Thread);
  }

  watch(name: string): boolean {
    const { main, variables, watched } = this.heap;
    if (basicType(getField(main, variables, name)) !== TYPES.LUA_TNUMBER) return false;
    watched.add(name);
    return true;
  }

  snapshot(roots: object): unknown {
    const { heap, environment, program, meter } = this;
    if (meter.resumed.length > 0) throw new Error("a Lua script cannot be saved while it runs");
    return saveHeap(heap, { environment, script: program.script, memory: meter.watch }, roots);
  }

  restore(snapshot: unknown): object {
    const { heap, environment, program, meter } = this;
    const { roots, memory } = restoreHeap(heap, { ...program, environment }, snapshot);
    meter.watch = memory;
    return roots;
  }

  private functionOf(chunk: Chunk): Slot {
    return instantiate(this.heap.main, chunk, slotOfObject(this.heap.globals));
  }

  private start(callee: Slot): boolean {
    const thread = this.heap.newThread();
    give(thread, copyOf(callee));
    return this.run(thread);
  }

  /** Until it ends or yields. Gives whether it ended with a true result. */
  private run(thread: Thread): boolean {
    if (this.meter.watch.isOverfull) return false;
    const status = this.advance(thread, 0);
    if (status !== lua.LUA_OK && status !== lua.LUA_YIELD) throw this.faultOf(thread);
    const hasResults = lua.lua_gettop(thread) > 0;
    const isTrue = status === lua.LUA_OK && hasResults && isTruthy(slotAt(thread, 1));
    // What it gave is dropped, since the script may hold it and resume it.
    if (hasResults) lua.lua_settop(thread, 0);
    return isTrue;
  }

  /** Gives Lua's status, or throws for a passed limit. */
  private advance(thread: Thread, argumentCount: number): number {
    const { meter } = this;
    const { running, resumed } = meter;
    const depth = resumed.push(thread) - 1;
    const outerMeter = switchMeter(meter);
    try {
      // Told what it is nested in, Lua stops before JavaScript's stack is full, and so on every machine alike.
      const status = lua.lua_resume(thread, depth > 0 ? resumed[depth - 1] : null, argumentCount);
      if (meter.fault) throw meter.fault;
      return status;
    } catch (error) {
      throw meter.fault ?? error;
    } finally {
      switchMeter(outerMeter);
      resumed.length = depth;
      meter.running = running;
      meter.fault = undefined;
    }
  }

  /** A coroutine that an error has ended keeps its calls. */
  private faultOf(thread: Thread): ScriptFault {
    const calls = this.meter.trace(thread);
    const fault = new ScriptFault(this.describeThrown(slotAt(thread, -1)));
    fault.calls.push(...calls);
    return fault;
  }

  /** Tool chains throw tables that have a `__tostring`. */
  private describeThrown(thrown: Slot): string {
    if (basicType(thrown) === TYPES.LUA_TSTRING) return textOf(thrown);
    const thread = this.heap.newThread();
    lua.lua_pushcfunction(thread, (describer) => {
      const hasText = lua.lua_isstring(describer, 1) || lauxlib.luaL_getmetafield(describer, 1, "__tostring");
      if (hasText) lauxlib.luaL_tolstring(describer, 1);
      return hasText ? 1 : 0;
    });
    give(thread, copyOf(thrown));
    const isDescribed = this.advance(thread, 1) === lua.LUA_OK && lua.lua_gettop(thread) > 0;
    return isDescribed
      ? textArgument(thread, 1)
      : `error object is a ${typeName(fromSlot(thread, thrown))} value`;
  }
}
