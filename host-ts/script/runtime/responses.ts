// What a thread knows of the event that started it: the answers of `GetTriggerUnit` and its like.
import type { Value } from "./engine.ts";
import { type Kind, zeroOf } from "./kinds.ts";
import type { Native } from "./native.ts";
import type { Script } from "./script.ts";

/** By the name of the native that gives each. */
export type Responses = Readonly<Record<string, unknown>>;

type Answers<Kinds> = {
  readonly [Name in keyof Kinds]?: Kinds[Name] extends Kind<infer Host> ? Host : never;
};

/** Makes a native for each name, and gives `of`, which type-checks an event's answers. */
export function defineResponses<Kinds extends Record<string, Kind<unknown>>>(kinds: Kinds) {
  const natives = Object.entries(kinds).map(([name, kind]): [string, Native] => [
    name,
    {
      parameters: [],
      returns: kind.type,
      bind: (script) => (): Value => {
        const answer = script.threads.responses[name];
        return answer === undefined ? zeroOf(kind.type) : kind.write(script, answer);
      },
    },
  ]);
  return {
    natives: Object.fromEntries(natives),
    of: (answers: Answers<Kinds>): Responses => answers,
    /** For natives that work an answer out, such as those that make a location. */
    now: (script: Script) => script.threads.responses as Answers<Kinds>,
  };
}

/** The one that an enumeration or a filter is looking at, such as `GetEnumUnit`. */
export interface Pick<Host> {
  readonly native: Native;
  /** Sets it for the length of `work`. */
  during<Result>(script: Script, value: Host, work: () => Result): Result;
}

let pickCount = 0;

export function definePick<Host>(kind: Kind<Host>): Pick<Host> {
  const index = pickCount++;
  return {
    native: {
      parameters: [],
      returns: kind.type,
      bind: (script) => () => {
        const picked = script.threads.picks[index] as Host | undefined;
        return picked === undefined ? 0 : kind.write(script, picked);
      },
    },
    during(script, value, work) {
      const { picks } = script.threads;
      const outer = picks[index];
      picks[index] = value;
      try {
        return work();
      } finally {
        picks[index] = outer;
      }
    },
  };
}
