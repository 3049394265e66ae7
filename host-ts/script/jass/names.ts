import type { Api } from "../api/api.ts";
import type { Callee, Global, NativeFunction } from "./checked.ts";
import { Types } from "./types.ts";

/** What each name means so far. A declaration replaces the meaning for the code after it, and for no other. */
export class Names {
  readonly types: Types;
  readonly globals = new Map<string, Global>();
  readonly callees = new Map<string, Callee>();
  /** Those that a script declares, and those of the API's that it uses. */
  readonly natives: NativeFunction[] = [];

  constructor(readonly api: Api) {
    this.types = new Types(api.types);
  }

  callee(name: string): Callee | undefined {
    const declared = this.callees.get(name);
    if (declared) return declared;
    const signature = this.api.natives.get(name);
    return signature && this.declareNative(name, signature.parameters, signature.returns);
  }

  declareNative(name: string, parameters: readonly string[] | undefined, returns: string): NativeFunction {
    const sleeps = this.api.natives.get(name)?.sleeps ?? false;
    const native = { kind: "native", name, index: this.natives.length, parameters, returns, sleeps } as const;
    this.natives.push(native);
    this.callees.set(name, native);
    return native;
  }
}
