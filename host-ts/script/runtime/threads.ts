// Starts a script's threads, keeps them within their limits, and wakes those that sleep.
import { TICKS_PER_SECOND } from "../../core/codes.ts";
import { type Appointment, createAgenda, schedule, takeDue } from "./agenda.ts";
import { type Code, type Continuation, ScriptFault } from "./engine.ts";
import {
  MOST_EXHAUSTIONS,
  MOST_NESTED_THREADS,
  MOST_SLEEPING_THREADS,
  NATIVE_OPERATIONS,
  THREADS_WORTH_A_TICK,
} from "./limits.ts";
import type { Responses } from "./responses.ts";
import type { Script } from "./script.ts";
import { defineScriptState } from "./state.ts";

const SHORTEST_SLEEP = 1 / TICKS_PER_SECOND;
/** Starting a thread costs about as much as ten natives. */
const THREAD_OPERATIONS = 10 * NATIVE_OPERATIONS;

interface Sleeper extends Appointment {
  readonly continuation: Continuation;
  readonly responses: Responses;
}

export const threadState = defineScriptState("threads", () => ({
  /** By a clock of their own, which runs on while a script has paused the game. */
  sleepers: createAgenda<Sleeper>(),
  seconds: 0,
  exhaustions: new Map<Code, number>(),
  /** What this tick's threads have used. */
  spent: 0,
}));

export class Threads {
  readonly budget = { left: 0 };
  /** Of the running thread. A thread that it starts has the same, unless it is given others. */
  responses: Responses = {};
  /** Kept by `definePick`. */
  readonly picks: unknown[] = [];
  private canSleep = false;
  private sleepSeconds = 0;
  private depth = 0;
  /** Threads went too deep. None starts until the outermost ends, or each level would try again. */
  private isUnwinding = false;

  constructor(
    private readonly script: Script,
    private readonly operations: number,
  ) {}

  get isRunning(): boolean {
    return this.depth > 0;
  }

  /** For a trigger's action or `ExecuteFunc`, which may sleep. */
  start(code: Code, responses = this.responses): void {
    this.run(code, undefined, responses, true);
  }

  /** For a condition, a filter, a timer or an enumeration, in which a sleep ends the thread. Gives what it returned. */
  call(code: Code, responses = this.responses): boolean {
    return this.run(code, undefined, responses, false);
  }

  /** Runs the script's first values, under the limits of a thread. */
  initialize(): void {
    this.run(undefined, undefined, {}, false);
  }

  /** For a native that `sleeps`: the thread stops as it returns. */
  sleep(seconds: number): void {
    this.sleepSeconds = seconds;
  }

  /** For a native whose work grows with its input. */
  charge(operations: number): void {
    this.budget.left -= Math.min(Math.ceil(operations), this.operations);
  }

  /** For work that may be done outside any thread. False once the tick has no operations left. */
  chargeTick(): boolean {
    threadState(this.script).spent += NATIVE_OPERATIONS;
    return !this.isTickSpent();
  }

  park(continuation: Continuation): boolean {
    const { sleepers, seconds } = threadState(this.script);
    const due = seconds + Math.max(this.sleepSeconds, SHORTEST_SLEEP);
    this.sleepSeconds = 0;
    if (!this.canSleep) return false;
    const isFull = sleepers.heap.length >= MOST_SLEEPING_THREADS;
    if (isFull)
      this.script.errors.report(
        `${MOST_SLEEPING_THREADS} threads are asleep, which is the most; one more was ended`,
      );
    else schedule(sleepers, { continuation, responses: this.responses, due, order: 0, place: -1 }, due);
    return !isFull;
  }

  exhausted(): ScriptFault {
    const count = this.operations.toLocaleString("en");
    return new ScriptFault(`stopped after ${count} operations; is a loop endless?`, true);
  }

  /** Once a tick, before anything else runs in it. */
  beginTick(): void {
    this.renewAllowance();
    threadState(this.script).seconds += SHORTEST_SLEEP;
  }

  /** Gives the threads from now on a whole tick's operations. */
  renewAllowance(): void {
    threadState(this.script).spent = 0;
  }

  wakeSleepers(): void {
    const { sleepers, seconds } = threadState(this.script);
    // Those that a spent tick has no room for wake in the next.
    while (!this.isTickSpent()) {
      const sleeper = takeDue(sleepers, seconds);
      if (!sleeper) return;
      this.run(undefined, sleeper.continuation, sleeper.responses, true);
    }
  }

  isTickSpent(): boolean {
    return threadState(this.script).spent > this.operations * THREADS_WORTH_A_TICK;
  }

  private mayStart(code: Code | undefined): boolean {
    const { errors } = this.script;
    if (this.isUnwinding) return false;
    if (this.depth >= MOST_NESTED_THREADS) {
      this.isUnwinding = true;
      const where = typeof code === "string" ? ` at ${code}` : "";
      errors.report(
        `threads are nested ${MOST_NESTED_THREADS} deep${where}; do triggers fire each other for ever?`,
      );
      return false;
    }
    if (this.isTickSpent()) {
      errors.report("the script's threads used up the operations of a whole tick; the rest were not started");
      return false;
    }
    const { exhaustions } = threadState(this.script);
    return exhaustions.size === 0 || !code || (exhaustions.get(code) ?? 0) < MOST_EXHAUSTIONS;
  }

  private run(
    code: Code | undefined,
    continuation: Continuation | undefined,
    responses: Responses,
    canSleep: boolean,
  ): boolean {
    if (!this.mayStart(code)) return false;
    const { budget, responses: outerResponses, canSleep: outerCanSleep } = this;
    const outerLeft = budget.left;
    const { engine } = this.script;
    budget.left = this.operations;
    this.responses = responses;
    this.canSleep = canSleep;
    this.depth++;
    try {
      if (code) return engine.call(code);
      if (continuation) engine.resume(continuation);
      else engine.initialize();
    } catch (error) {
      this.reportFault(error, code);
    } finally {
      threadState(this.script).spent += this.operations - budget.left + THREAD_OPERATIONS;
      budget.left = outerLeft - THREAD_OPERATIONS;
      this.responses = outerResponses;
      this.canSleep = outerCanSleep;
      if (--this.depth === 0) this.isUnwinding = false;
    }
    return false;
  }

  private reportFault(error: unknown, code: Code | undefined): void {
    const { errors } = this.script;
    if (!(error instanceof ScriptFault)) {
      errors.reportOwn(error);
      return;
    }
    errors.report(error.message, error.calls);
    if (!error.isExhausted || !code) return;
    const { exhaustions } = threadState(this.script);
    const count = (exhaustions.get(code) ?? 0) + 1;
    exhaustions.set(code, count);
    if (count === MOST_EXHAUSTIONS)
      errors.report(
        `ran out of operations ${count} times, and will not be started again`,
        error.calls.slice(-1),
      );
  }
}
