// What the engine knows of a compiled program. Generated code refers to all of it by number.
import type { Storage } from "./checked.ts";

export interface SleepingCall {
  readonly line: number;
  /** How many values its expression has worked out and not yet used. */
  readonly operandCount: number;
}

export interface FunctionLayout {
  /** Its name. One whose name a later file took over has `#` and a number after it. */
  readonly key: string;
  readonly name: string;
  readonly file: string;
  readonly takesArguments: boolean;
  /** These two are empty unless it may sleep. */
  readonly localNames: readonly string[];
  readonly sleepingCalls: readonly SleepingCall[];
}

export interface GlobalLayout {
  /** As a function's. */
  readonly key: string;
  readonly storage: Storage;
  readonly isArray: boolean;
  /** Undefined for one that starts unset. */
  readonly firstValue: number | boolean | string | null | undefined;
}

export interface Layout {
  readonly functions: readonly FunctionLayout[];
  readonly functionsByKey: ReadonlyMap<string, number>;
  readonly globals: readonly GlobalLayout[];
  readonly globalsByKey: ReadonlyMap<string, number>;
  /** The functions that work out first values, in order. */
  readonly initializers: readonly number[];
  /** The script's strings and names. */
  readonly constants: readonly string[];
}

export function describePlace({ file, name }: FunctionLayout, line: number): string {
  return name ? `${file}:${line} in ${name}` : `${file}:${line}`;
}
