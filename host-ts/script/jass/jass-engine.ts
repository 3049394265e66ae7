import type { Code, Continuation, Engine, EngineHost, Value } from "../runtime/engine.ts";
import { ScriptFault } from "../runtime/engine.ts";
import type { Numberings } from "./casts.ts";
import { quote } from "./diagnostics.ts";
import { describePlace, type Layout } from "./layout.ts";
import { type Frame, Machine } from "./machine.ts";
import { bytesOf, type Content } from "./memory.ts";

/** A frame and its table of locals, besides their values. */
const BYTES_A_FRAME = 256;

/** What a function that may sleep is given in order to go on from a frame. */
interface Resumption {
  readonly call: number;
  readonly locals: readonly Content[];
  readonly operands: readonly Value[];
  /** Of the call that it slept in. */
  readonly result: Value;
}

export type CompiledFunction = (resumption?: Resumption) => Value;
export type Link = (machine: Machine, host: EngineHost) => readonly CompiledFunction[];

interface SleepingThread {
  /** Innermost first. */
  readonly frames: readonly Frame[];
  readonly result: Value;
}

interface Snapshot {
  readonly globals: ReadonlyMap<string, Content>;
  readonly watched: readonly string[];
  readonly numberings: Numberings;
  readonly heldBytes: number;
  readonly roots: object;
}

function bytesOfFrames(frames: readonly Frame[]): number {
  let bytes = 0;
  for (const { locals, operands } of frames) {
    bytes += BYTES_A_FRAME;
    for (const content of locals.values()) bytes += bytesOf(content);
    for (const operand of operands) bytes += bytesOf(operand);
  }
  return bytes;
}

export class JassEngine implements Engine {
  private readonly machine: Machine;
  private readonly functions: readonly CompiledFunction[];

  constructor(
    private readonly layout: Layout,
    link: Link,
    private readonly host: EngineHost,
  ) {
    this.machine = new Machine(layout, host);
    this.functions = link(this.machine, host);
  }

  initialize(): void {
    for (const index of this.layout.initializers) {
      this.functions[index]();
      if (!this.machine.frames) continue;
      // As in a condition, a sleep here ends the thread.
      this.machine.frames = undefined;
      return;
    }
  }

  functionNamed(name: string): Code | undefined {
    const declared = this.layout.functions[this.layout.functionsByKey.get(name) ?? -1];
    return declared?.name === name && !declared.takesArguments ? declared.key : undefined;
  }

  call(code: Code): boolean {
    const result = this.functions[this.indexOf(code as string)]();
    if (this.machine.frames !== undefined) this.park([]);
    return result === true;
  }

  /** Runs a frame at a time, innermost first, and hands each one's result to the next. */
  resume(continuation: Continuation): void {
    const { machine, layout } = this;
    const { frames, result: firstResult } = continuation as SleepingThread;
    const outerDepth = machine.depth;
    machine.memory.hold(-bytesOfFrames(frames));
    let result = firstResult;
    let next = 0;
    try {
      while (next < frames.length && !machine.frames) {
        const { function: key, call, locals, operands } = frames[next++];
        const index = this.indexOf(key);
        const values = layout.functions[index].localNames.map((name) => locals.get(name));
        machine.depth = outerDepth + frames.length - next;
        result = this.functions[index]({ call, locals: values, operands, result });
      }
    } catch (error) {
      throw this.tracedThrough(error, frames.slice(next));
    } finally {
      machine.depth = outerDepth;
    }
    if (machine.frames) this.park(frames.slice(next));
  }

  watch(name: string): boolean {
    const index = this.layout.globalsByKey.get(name) ?? -1;
    const global = this.layout.globals[index];
    if (global?.storage !== "real" || global.isArray) return false;
    this.machine.watched[index] = 1;
    return true;
  }

  snapshot(roots: object): unknown {
    const { globals, watched, numberings, memory } = this.machine;
    const keys = this.layout.globals.map(({ key }) => key);
    return structuredClone({
      globals: new Map(keys.map((key, index) => [key, globals[index]])),
      watched: keys.filter((_, index) => watched[index] === 1),
      numberings,
      heldBytes: memory.heldBytes,
      roots,
    } satisfies Snapshot);
  }

  restore(snapshot: unknown): object {
    const { machine, layout } = this;
    const { globals, watched, numberings, heldBytes, roots } = structuredClone(snapshot) as Snapshot;
    for (const [key, index] of layout.globalsByKey)
      if (globals.has(key)) machine.globals[index] = globals.get(key);
    machine.watched.fill(0);
    for (const name of watched) this.watch(name);
    machine.numberings = numberings;
    machine.memory.heldBytes = Math.max(heldBytes, 0) || 0;
    return roots;
  }

  private indexOf(key: string): number {
    const index = this.layout.functionsByKey.get(key);
    if (index === undefined) throw new ScriptFault(`the script has no function ${quote(key)}`);
    return index;
  }

  private tracedThrough(error: unknown, frames: readonly Frame[]): unknown {
    if (!(error instanceof ScriptFault)) return error;
    for (const frame of frames) {
      const declared = this.layout.functions[this.indexOf(frame.function)];
      error.calls.push(describePlace(declared, declared.sleepingCalls[frame.call - 1].line));
    }
    return error;
  }

  private park(outerFrames: readonly Frame[]): void {
    const { machine } = this;
    const frames = [...(machine.frames ?? []), ...outerFrames];
    const bytes = bytesOfFrames(frames);
    machine.frames = undefined;
    try {
      machine.memory.hold(bytes);
    } catch (error) {
      throw this.tracedThrough(error, frames);
    }
    const thread: SleepingThread = { frames, result: machine.result };
    if (!this.host.park(thread)) machine.memory.hold(-bytes);
  }
}
