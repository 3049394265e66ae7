import type { Api, Signature } from "../api/api.ts";
import type { BoundNative, EngineHost, Value } from "../runtime/engine.ts";
import { zeroOf } from "../runtime/kinds.ts";
import type { NativeFunction } from "./checked.ts";
import { storageOf } from "./types.ts";

function areHeldAlike(one: string | undefined, other: string | undefined): boolean {
  if (!one || !other || one === "nothing" || other === "nothing") return one === other;
  return storageOf(one) === storageOf(other);
}

/** A value that a script gives or wants as another type: numbers are converted, and anything else is lost. */
function adapted(value: Value, from: string | undefined, to: string): Value {
  if (areHeldAlike(from, to)) return value;
  if (typeof value !== "number" || zeroOf(to) !== 0) return zeroOf(to);
  return to === "real" ? Math.fround(value) : value | 0;
}

function agree({ parameters: declared = [], returns }: Signature, ours: Required<Signature>): boolean {
  return (
    areHeldAlike(returns, ours.returns) &&
    declared.length === ours.parameters.length &&
    declared.every((type, index) => areHeldAlike(type, ours.parameters[index]))
  );
}

/** A script may declare a native as another patch has it, or falsely. Each side still gets only the types that it expects. */
export function binderOf(declared: NativeFunction, api: Api): (host: EngineHost) => BoundNative {
  const { name, returns } = declared;
  const { parameters, returns: ourReturns = returns, sleeps = false } = api.natives.get(name) ?? {};
  if (!parameters || agree(declared, { parameters, returns: ourReturns, sleeps }))
    return (host) => host.bind(name, returns);
  return (host) => {
    const native = host.bind(name, ourReturns);
    return (...values) => {
      const ours = parameters.map((type, index) =>
        adapted(values[index], declared.parameters?.[index], type),
      );
      return adapted(native(...ours), ourReturns, returns);
    };
  };
}
