// Where one match's Lua values start from, and the tokens by which the host holds some of them.
import "../../lua/corrections.ts";
import lauxlib from "fengari/src/lauxlib.js";
import type { Slot } from "fengari/src/lobject.js";
import type { Thread } from "fengari/src/lstate.js";
import ltable, { type RawTable } from "fengari/src/ltable.js";
import lua from "fengari/src/lua.js";
import { reachableBytes } from "../../lua/census.ts";
import { countSteps } from "../../lua/metering.ts";
import { slotAt, slotOfObject } from "../../lua/values.ts";
import { objectsAmong } from "./roots.ts";
import { copyOf } from "./slots.ts";

/** Empty objects that stand for Lua's, so that the host's state stays plain data. */
export class Tokens {
  private readonly slots = new WeakMap<object, Slot>();
  private readonly tokens = new WeakMap<object, object>();

  /** The same one each time, until it is revoked. */
  tokenOf(slot: Slot): object {
    return this.tokens.get(slot.value as object) ?? this.bind({}, slot);
  }

  bind(token: object, slot: Slot): object {
    this.slots.set(token, copyOf(slot));
    this.tokens.set(slot.value as object, token);
    return token;
  }

  slotOf(token: object): Slot | undefined {
    return this.slots.get(token);
  }

  revoke(value: object): void {
    const token = this.tokens.get(value);
    if (!token) return;
    this.slots.delete(token);
    this.tokens.delete(value);
  }

  /** Those that the host's state holds. */
  among(roots: object): [token: object, slot: Slot][] {
    const held: [object, Slot][] = [];
    for (const object of objectsAmong(roots)) {
      const slot = this.slots.get(object);
      if (slot) held.push([object, slot]);
    }
    return held;
  }
}

export class Heap {
  /** No script runs on it: each callback has a coroutine. */
  readonly main = lauxlib.luaL_newstate();
  globals: RawTable;
  /** What lies behind the game's `globals` table. */
  variables = ltable.luaH_new(this.main);
  /** Of them, those whose changes are reported. */
  watched = new Set<string>();
  /** A function's is a `Code`, and a sleeping coroutine's is a `Continuation`. */
  tokens = new Tokens();

  constructor() {
    countSteps(this.main);
    lua.lua_pushglobaltable(this.main);
    this.globals = slotAt(this.main, -1).value as RawTable;
    lua.lua_pop(this.main, 1);
  }

  newThread(): Thread {
    const thread = lua.lua_newthread(this.main);
    lua.lua_pop(this.main, 1);
    return thread;
  }

  /** An estimate of all that the script, the host's state and the running coroutines can reach. */
  size(hostRoots: object, running: readonly Thread[]): number {
    const held = this.tokens.among(hostRoots).map(([, slot]) => slot);
    const own = [this.globals, this.variables, ...running].map(slotOfObject);
    return reachableBytes(this.main, [...own, ...held]);
  }
}
