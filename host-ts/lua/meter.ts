import ldo from "fengari/src/ldo.js";
import lobject from "fengari/src/lobject.js";
import type { Thread } from "fengari/src/lstate.js";
import lua from "fengari/src/lua.js";
import lvm from "fengari/src/lvm.js";
import { callSites, located } from "./call-sites.ts";
import { reachableBytes } from "./census.ts";
import { LuaError, type LuaLimits } from "./limits.ts";
import { toSlot } from "./values.ts";

/** Instructions between two looks at the limits. Each coroutine counts its own. */
export const HOOK_INTERVAL = 100;
const STRING_BYTES_PER_OPERATION = 32;
/** What an operation is taken to allocate, only to decide when a census is due. */
const BYTES_PER_OPERATION = 100;
const OPERATIONS_PER_CLOCK_READING = 1000;
const MOST_STACK_SLOTS = 50_000;
const KIBIBYTE = 1024;

/** The meter of the sandbox that is running, if one is. */
let active: Meter | undefined;

/** Counts a sandbox's work and memory, and ends a call that passes a limit. */
export class Meter {
  /** Why the call under way has to end. Every later charge raises it again, so catching it gains nothing. */
  stop: LuaError | undefined;
  /** The coroutine that was last charged; the one that is running, while a library function runs. */
  running: Thread;
  private spent = 0;
  private allowed = 0;
  private deadline = Number.POSITIVE_INFINITY;
  private nextClockReading = 0;
  private bytesUntilCensus: number;
  private depth = 0;

  constructor(
    main: Thread,
    private readonly limits: LuaLimits,
  ) {
    this.running = main;
    this.bytesUntilCensus = limits.memoryBytes;
    lua.lua_sethook(main, this.hook, lua.LUA_MASKCOUNT, HOOK_INTERVAL);
  }

  /** Runs `work` on a fresh budget of `scale` times the limit, or on that of the call that it is nested in. */
  measure<Result>(work: () => Result, scale: number): Result {
    if (this.depth === 0) {
      this.stop = undefined;
      this.spent = 0;
      this.allowed = this.limits.operations * scale;
      this.nextClockReading = OPERATIONS_PER_CLOCK_READING;
      if (this.limits.milliseconds) this.deadline = performance.now() + this.limits.milliseconds * scale;
    }
    const outer = active;
    active = this;
    this.depth++;
    try {
      return work();
    } finally {
      this.depth--;
      active = outer;
    }
  }

  charge(thread: Thread, operations: number): void {
    this.running = thread;
    this.spent += operations;
    this.bytesUntilCensus -= operations * BYTES_PER_OPERATION;
    if (this.stop || this.spent > this.allowed) {
      this.halt(thread, `stopped after ${this.allowed.toLocaleString("en")} operations; is a loop endless?`);
    }
    if (this.bytesUntilCensus < 0) this.takeCensus(thread);
    if (this.limits.milliseconds && this.spent > this.nextClockReading) {
      this.nextClockReading = this.spent + OPERATIONS_PER_CLOCK_READING;
      if (performance.now() > this.deadline) this.halt(thread, "stopped for running too long");
    }
  }

  /** Call it before making a string, where its length can be known. */
  allowString(thread: Thread, bytes: number): void {
    if (bytes <= this.limits.stringBytes) return;
    this.halt(thread, `stopped for making a string of over ${this.limits.stringBytes / KIBIBYTE} KiB`);
  }

  chargeString(thread: Thread, bytes: number): void {
    this.allowString(thread, bytes);
    this.charge(thread, bytes / STRING_BYTES_PER_OPERATION);
  }

  private takeCensus(thread: Thread): void {
    const limit = this.limits.memoryBytes;
    const room = limit - reachableBytes(thread);
    if (room < 0) this.halt(thread, `stopped for holding over ${limit / KIBIBYTE / KIBIBYTE} MiB of memory`);
    // A script that stays just under the limit must not be walked at every step.
    this.bytesUntilCensus = Math.max(room, limit / 2);
  }

  private readonly hook = (thread: Thread): void => {
    // Lua turns hooks off inside a hook, which would let an error handler called from here run uncounted.
    thread.allowhook = 1;
    if (thread.top > MOST_STACK_SLOTS) this.halt(thread, "stack overflow; is a recursion endless?");
    this.charge(thread, thread.basehookcount);
    if (thread.basehookcount !== HOOK_INTERVAL) {
      lua.lua_sethook(thread, this.hook, lua.LUA_MASKCOUNT, HOOK_INTERVAL);
    }
    thread.allowhook = 0;
  };

  private halt(thread: Thread, reason: string): never {
    this.stop ??= new LuaError(located(thread, reason), callSites(thread), true);
    // The instruction after a `pcall` that catches this raises it again, and `xpcall`'s handler is skipped.
    lua.lua_sethook(thread, this.hook, lua.LUA_MASKCOUNT, 1);
    thread.errfunc = 0;
    lobject.pushobj2s(thread, toSlot(this.stop.message));
    return lua.lua_error(thread);
  }
}

// One instruction or library call can do any amount of work, and fengari has no allocator to replace. Its modules
// reach these four functions through each other's exports, so wrapping them counts every new string, every element
// that `table` moves and every value that `...` copies.
const { pushsvalue2s, setsvalue2s } = lobject;
const { luaV_gettable } = lvm;
const { luaD_checkstack } = ldo;

lobject.pushsvalue2s = (thread, text) => {
  if (!active?.stop) active?.chargeString(thread, text.realstring.length);
  pushsvalue2s(thread, text);
};
lobject.setsvalue2s = (thread, index, text) => {
  if (!active?.stop) active?.chargeString(thread, text.realstring.length);
  setsvalue2s(thread, index, text);
};
lvm.luaV_gettable = (thread, table, key, into) => {
  active?.charge(thread, 1);
  luaV_gettable(thread, table, key, into);
};
ldo.luaD_checkstack = (thread, slots) => {
  active?.charge(thread, slots);
  luaD_checkstack(thread, slots);
};
