import "./load-order.ts";
import lobject from "fengari/src/lobject.js";
import type { Thread } from "fengari/src/lstate.js";
import lua from "fengari/src/lua.js";
import { callSites, located } from "./call-sites.ts";
import { reachableBytes } from "./census.ts";
import { LuaError, type LuaLimits } from "./limits.ts";
import {
  countSteps,
  type Meter,
  MOST_STACK_SLOTS,
  STRING_BYTES_PER_OPERATION,
  switchMeter,
} from "./metering.ts";
import { toSlot } from "./values.ts";

/** Instructions between two looks at the limits. */
const STEPS_PER_LOOK = 100;
/** What an operation is taken to allocate, only to decide when a census is due. */
const BYTES_PER_OPERATION = 100;
const OPERATIONS_PER_CLOCK_READING = 1000;
const KIBIBYTE = 1024;

/** Counts a sandbox's work and memory, and ends a call that passes a limit. */
export class CallMeter implements Meter {
  /** Why the call under way has to end. Every later charge raises it again, so catching it gains nothing. */
  stop: LuaError | undefined;
  running: Thread;
  private steps = 0;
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
    countSteps(main);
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
    const outer = switchMeter(this);
    this.depth++;
    try {
      return work();
    } finally {
      this.depth--;
      switchMeter(outer);
    }
  }

  step(thread: Thread): void {
    if (++this.steps < STEPS_PER_LOOK && !this.stop) return;
    this.steps = 0;
    if (thread.top > MOST_STACK_SLOTS) this.halt(thread, "stack overflow; is a recursion endless?");
    this.charge(thread, STEPS_PER_LOOK);
  }

  owe(operations: number): void {
    this.spent += operations;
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

  allowString(thread: Thread, bytes: number): void {
    if (bytes <= this.limits.stringBytes) return;
    this.halt(thread, `stopped for making a string of over ${this.limits.stringBytes / KIBIBYTE} KiB`);
  }

  chargeString(thread: Thread, bytes: number): void {
    if (this.stop) return;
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

  private halt(thread: Thread, reason: string): never {
    this.stop ??= new LuaError(located(thread, reason), callSites(thread), true);
    // The instruction after a `pcall` that catches this raises it again, and `xpcall`'s handler is skipped.
    thread.errfunc = 0;
    lobject.pushobj2s(thread, toSlot(this.stop.message));
    return lua.lua_error(thread);
  }
}
