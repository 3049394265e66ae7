// Keeps a script's threads within the host's budget, and the script within its memory.
import "../../lua/load-order.ts";
import type { Thread } from "fengari/src/lstate.js";
import lua from "fengari/src/lua.js";
import { MEBIBYTE } from "../../io/bytes/size-limit.ts";
import { callSites } from "../../lua/call-sites.ts";
import { type Meter, MOST_STACK_SLOTS, STRING_BYTES_PER_OPERATION } from "../../lua/metering.ts";
import { type EngineHost, ScriptFault } from "../runtime/engine.ts";
import type { Heap } from "./heap.ts";
import { MOST_STRING_BYTES } from "./limits.ts";
import type { MemoryWatch } from "./saved-heap.ts";
import { give, nilSlot } from "./slots.ts";

/** Between two looks at the stack and the memory. */
const OPERATIONS_A_LOOK = 256;
// What is taken to be allocated, only to decide when a census is due.
const BYTES_AN_OPERATION = 40;
const BYTES_AN_OBJECT = 500;
/** A string that keys a table takes three times its length. */
const BYTES_A_STRING_BYTE = 3;

export class ThreadMeter implements Meter {
  running: Thread;
  /** Why the host's thread has to end. Whatever catches errors raises it again. */
  fault: unknown;
  /** The coroutines that have been resumed and have not yet yielded, outermost first. */
  readonly resumed: Thread[] = [];
  watch: MemoryWatch;
  private readonly budget: EngineHost["budget"];

  constructor(
    private readonly heap: Heap,
    private readonly host: EngineHost,
    private readonly mostBytes: number,
  ) {
    this.running = heap.main;
    this.budget = host.budget;
    this.watch = { operationsUntilLook: 0, bytesUntilCensus: mostBytes, objects: 0, isOverfull: false };
  }

  step(thread: Thread): void {
    if (--this.budget.left < 0 || --this.watch.operationsUntilLook < 0) this.look(thread);
  }

  charge(thread: Thread, operations: number): void {
    this.running = thread;
    this.owe(operations);
    if (this.budget.left < 0 || this.watch.operationsUntilLook < 0) this.look(thread);
  }

  owe(operations: number): void {
    // Whole numbers keep the budget a small integer, which is much faster to count down.
    const whole = Math.ceil(operations);
    this.budget.left -= whole;
    this.watch.operationsUntilLook -= whole;
  }

  allowString(thread: Thread, bytes: number): void {
    if (bytes > MOST_STRING_BYTES)
      this.halt(thread, new ScriptFault(`a string has grown past ${MOST_STRING_BYTES / MEBIBYTE} MiB`));
  }

  chargeString(thread: Thread, bytes: number): void {
    if (this.fault) return;
    this.allowString(thread, bytes);
    this.owe(bytes / STRING_BYTES_PER_OPERATION);
    this.watch.bytesUntilCensus -= bytes * BYTES_A_STRING_BYTE;
  }

  heldBytes(): number {
    return this.heap.size(this.host.roots(), this.resumed);
  }

  /** Ends the host's thread, past any `pcall` and any coroutine of the script's. */
  halt(thread: Thread, fault: unknown): never {
    if (!this.fault && fault instanceof ScriptFault) fault.calls.push(...this.trace(thread));
    this.fault ??= fault;
    // No handler of `xpcall`'s is run.
    thread.errfunc = 0;
    give(thread, nilSlot());
    return lua.lua_error(thread);
  }

  /** For whatever has just caught an error. */
  passFaultOn(thread: Thread): void {
    if (this.fault) this.halt(thread, this.fault);
  }

  /** The calls that are under way in it, and in the coroutines that led to it. */
  trace(thread: Thread): string[] {
    const outer = this.resumed.filter((other) => other !== thread).reverse();
    return [thread, ...outer].flatMap((one) => callSites(one, { isNamed: true }));
  }

  private look(thread: Thread): void {
    if (this.budget.left < 0) this.halt(thread, this.host.exhausted());
    if (thread.top > MOST_STACK_SLOTS)
      this.halt(thread, new ScriptFault("stack overflow; is a recursion endless?"));
    const { watch } = this;
    const objects = thread.l_G.id_counter;
    const operations = OPERATIONS_A_LOOK - watch.operationsUntilLook;
    watch.bytesUntilCensus -= operations * BYTES_AN_OPERATION + (objects - watch.objects) * BYTES_AN_OBJECT;
    watch.objects = objects;
    watch.operationsUntilLook = OPERATIONS_A_LOOK;
    if (watch.bytesUntilCensus < 0) this.takeCensus(thread);
  }

  private takeCensus(thread: Thread): void {
    const { watch, mostBytes } = this;
    const room = mostBytes - this.heldBytes();
    // A script that stays just under the limit must not be walked at every step.
    watch.bytesUntilCensus = Math.max(room, mostBytes / 2);
    if (room >= 0) return;
    watch.isOverfull = this.heap.size(this.host.roots(), []) > mostBytes;
    const outcome = watch.isOverfull ? ", and none of it will run again" : "";
    this.halt(thread, new ScriptFault(`the script holds over ${mostBytes / MEBIBYTE} MiB${outcome}`));
  }
}
