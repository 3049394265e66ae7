// All that passes between a language and the rest. JASS and Lua each implement `Program` and `Engine`.
import type { Api } from "../api/api.ts";

/**
 * A function of the script's. In JASS it is the function's name, and in Lua an object of that engine's: the same one
 * each time for the same function.
 */
export type Code = string | object;

/**
 * Integers and reals are numbers within 32 bits. A handle is its id and an enumerated value its number, with 0 for
 * null. A null string or function is `null`, which is also what a native that returns nothing gives.
 */
export type Value = number | boolean | string | null | Code;

/** It gets a value of the right type for each parameter. It may throw `ScriptFault`. */
export type BoundNative = (...values: Value[]) => Value;

/** A sleeping thread. Only the engine that made it looks inside. */
export type Continuation = object;

export interface Source {
  /** What messages call it. */
  readonly file: string;
  readonly text: string;
}

/** What ends one thread and nothing else. A native throws it with no stack, and the engine fills that in. */
export class ScriptFault extends Error {
  override readonly name = "ScriptFault";
  /** Innermost first, each as `file:line` or `file:line in Function`. */
  readonly calls: string[] = [];

  constructor(
    message: string,
    /** It ran out of operations. */
    readonly isExhausted = false,
  ) {
    super(message);
  }
}

/** What an engine may ask for. A script reaches nothing else. */
export interface EngineHost {
  /** The running thread's operations. The engine and the natives take from it; below 0 the engine throws `exhausted()`. */
  readonly budget: { left: number };
  exhausted(): ScriptFault;
  /** Any name gives a function: one that Warflow lacks is reported when called, and gives the zero of `returns`. */
  bind(name: string, returns: string): BoundNative;
  /** After a native that `sleeps` returns, the engine stops the thread and hands it over. False if it ends there. */
  park(continuation: Continuation): boolean;
  /** The type that a handle was made as, such as "unit"; undefined once it is destroyed. */
  typeOfHandle(id: number): string | undefined;
  /** After a script sets a global that `Engine.watch` named. */
  variableChanged(name: string, before: number, after: number): void;
  print(line: string): void;
  /** From 0 up to but not including 1, from the match's generator. */
  random(): number;
  /** Of game time. */
  seconds(): number;
  /** All that may hold the engine's codes and continuations, as `Engine.snapshot` takes it, for a count of memory. */
  roots(): object;
}

/** One match's variables and threads. Every call may be made from inside a native, and may throw `ScriptFault`. */
export interface Engine {
  /** Gives the globals their first values; in Lua, runs the chunk. */
  initialize(): void;
  /** One that takes no arguments, as `ExecuteFunc` finds it. */
  functionNamed(name: string): Code | undefined;
  /** Runs it as a new thread, until it ends or sleeps. Gives whether it returned true. */
  call(code: Code): boolean;
  resume(continuation: Continuation): void;
  /** Reports changes to a real global from now on. False if there is none of that name. */
  watch(name: string): boolean;
  /**
   * A copy of the script's state and of `roots` together, as data that `structuredClone` takes. `roots` is objects,
   * arrays, Maps and Sets, perhaps in cycles, among which are this engine's codes and continuations.
   */
  snapshot(roots: object): unknown;
  /** Works on a new engine of the same program too, and leaves the snapshot as it was. Gives a copy of the roots. */
  restore(snapshot: unknown): object;
}

/** A compiled script, which matches can share. */
export interface Program {
  start(host: EngineHost): Engine;
}

export interface ProgramSources {
  readonly api: Api;
  /** JASS, in order: each may use what those before it declare, and may take a name over from them or from the API. */
  readonly libraries: readonly Source[];
  readonly script: Source;
}
