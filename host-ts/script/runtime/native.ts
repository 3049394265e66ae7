// How a native is declared, once for both languages.
import type { FileSystem } from "../../io/files/file-system.ts";
import type { Signature } from "../api/api.ts";
import type { BoundNative, Source, Value } from "./engine.ts";
import { type Kind, zeroOf } from "./kinds.ts";
import { NATIVE_OPERATIONS } from "./limits.ts";
import type { Script } from "./script.ts";

export interface Native extends Signature {
  readonly parameters: readonly string[];
  /** Why it has nothing to do here, for the few whose whole effect is on something that Warflow does not have. */
  readonly moot?: string;
  bind(script: Script): BoundNative;
}

/** The natives of one file. */
export interface Subject {
  /** Its heading in the list of natives. */
  readonly title: string;
  readonly natives: Readonly<Record<string, Native>>;
  /** Listens to the rules, before the script starts. `text` is its source. */
  install?(script: Script, text: string): void;
  /** Reads the files that its natives may ask for, by path, into `script.preloaded`. */
  preload?(files: FileSystem, sources: readonly Source[]): Promise<Iterable<[string, Uint8Array]>>;
}

type HostsOf<Kinds extends readonly Kind<unknown>[]> = {
  -readonly [Index in keyof Kinds]: Kinds[Index] extends Kind<infer Host> ? Host : never;
};

/** A body that gives undefined gives the type's zero: null, 0 or false. */
export function native<const Kinds extends readonly Kind<unknown>[], Result>(
  parameters: Kinds,
  returns: Kind<Result>,
  body: (script: Script, ...values: HostsOf<Kinds>) => NoInfer<Result> | undefined,
): Native {
  const kinds: readonly Kind<unknown>[] = parameters;
  const zero = zeroOf(returns.type);
  return {
    parameters: kinds.map(({ type }) => type),
    returns: returns.type,
    bind(script) {
      const { budget } = script.threads;
      return (...values: unknown[]) => {
        budget.left -= NATIVE_OPERATIONS;
        for (let index = 0; index < kinds.length; index++) {
          values[index] = kinds[index].read(script, values[index] as Value);
          if (values[index] === undefined && !kinds[index].isOptional) return zero;
        }
        const result = body(script, ...(values as HostsOf<Kinds>));
        return result === undefined ? zero : returns.write(script, result);
      };
    },
  };
}

/** Its body calls `threads.sleep`; if it does not, the thread sleeps until the next tick. */
export function sleeping(declared: Native): Native {
  return { ...declared, sleeps: true };
}

/** For a native that only tunes something that Warflow has no need of, such as a hint to preload a file. */
export function moot(parameters: readonly Kind<unknown>[], reason: string): Native {
  return {
    parameters: parameters.map(({ type }) => type),
    returns: "nothing",
    moot: reason,
    bind: () => () => null,
  };
}
