import {
  type BoundNative,
  type Continuation,
  type EngineHost,
  ScriptFault,
} from "../host-ts/script/runtime/engine.ts";
import { zeroOf } from "../host-ts/script/runtime/kinds.ts";

/** For running a script with no game. Any native not among `natives` gives zero. */
export function bareHost(
  natives: ReadonlyMap<string, BoundNative>,
  sleepers: Continuation[] = [],
): EngineHost {
  return {
    budget: { left: 0 },
    exhausted: () => new ScriptFault("out of operations", true),
    bind: (name, returns) => natives.get(name) ?? (() => zeroOf(returns)),
    park: (continuation) => sleepers.push(continuation) > 0,
    typeOfHandle: () => undefined,
    variableChanged: () => {},
    print: () => {},
    random: () => 0,
    seconds: () => 0,
    roots: () => [],
  };
}
