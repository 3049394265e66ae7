// The part of `math` that could differ between browsers or between runs.
import "../../lua/load-order.ts";
import lauxlib from "fengari/src/lauxlib.js";
import type { StackFunction } from "fengari/src/lstate.js";
import lua from "fengari/src/lua.js";
import type { EngineHost } from "../runtime/engine.ts";
import * as exact from "../runtime/exact-math.ts";
import { floatSlot, give, integerSlot, isAbsent, raise } from "./slots.ts";

function unary(compute: (value: number) => number): StackFunction {
  return (thread) => give(thread, floatSlot(compute(lauxlib.luaL_checknumber(thread, 1))));
}

/** Scripts count digits with it, so a whole power has to come out whole. */
function logarithmIn(base: number, value: number): number {
  const quotient = exact.logarithm(value) / exact.logarithm(base);
  const nearest = Math.round(quotient);
  return Number.isFinite(nearest) && exact.power(base, nearest) === value ? nearest : quotient;
}

export function mathFunctions(host: EngineHost): Record<string, StackFunction> {
  return {
    "math.sin": unary(exact.sine),
    "math.cos": unary(exact.cosine),
    "math.tan": unary(exact.tangent),
    "math.asin": unary(exact.arcSine),
    "math.acos": unary(exact.arcCosine),
    "math.exp": unary(exact.exponential),
    "math.atan"(thread) {
      const angle = exact.angleOf(lauxlib.luaL_checknumber(thread, 1), lauxlib.luaL_optnumber(thread, 2, 1));
      return give(thread, floatSlot(angle));
    },
    "math.log"(thread) {
      const value = lauxlib.luaL_checknumber(thread, 1);
      if (isAbsent(thread, 2)) return give(thread, floatSlot(exact.logarithm(value)));
      return give(thread, floatSlot(logarithmIn(lauxlib.luaL_checknumber(thread, 2), value)));
    },
    "math.random"(thread) {
      const count = Math.min(lua.lua_gettop(thread), 2);
      if (count === 0) return give(thread, floatSlot(host.random()));
      const low = count === 1 ? 1 : lauxlib.luaL_checkinteger(thread, 1);
      const high = lauxlib.luaL_checkinteger(thread, count);
      if (low > high) raise(thread, `bad argument #${count} to 'random' (interval is empty)`);
      return give(thread, integerSlot(low + Math.floor(host.random() * (high - low + 1))));
    },
    // The match's seed is the only one. Scripts call this out of habit, with the time.
    "math.randomseed": () => 0,
  };
}
