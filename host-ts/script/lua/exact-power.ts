// Makes `^` the same in every browser. fengari's interpreter calls `Math.pow` itself whenever both operands are numbers,
// so each such instruction gets a stand-in for its base that is no number, which leads it here.
import "../../lua/load-order.ts";
import lobject, { type Prototype, type ScriptClosure, type Slot } from "fengari/src/lobject.js";
import lopcodes from "fengari/src/lopcodes.js";
import type { Thread } from "fengari/src/lstate.js";
import ltm from "fengari/src/ltm.js";
import lua from "fengari/src/lua.js";
import lvm from "fengari/src/lvm.js";
import { TYPES } from "../../lua/values.ts";
import { power } from "../runtime/exact-math.ts";
import { nilSlot } from "./slots.ts";

/** Set in an operand that names a constant and not a register. */
const CONSTANT_BIT = lopcodes.BITRK;

/** A nil that holds the operand that it stands for. */
function standIn(operand: number): Slot {
  return new lobject.TValue(TYPES.LUA_TNIL, operand);
}

export function divertPowers({ code, k: constants }: Prototype): void {
  for (const instruction of code) {
    if (instruction.opcode !== lopcodes.OpCodesI.OP_POW) continue;
    // The interpreter clears that bit to get the index, so an index that has it cannot be named.
    while (constants.length & CONSTANT_BIT) constants.push(nilSlot());
    instruction.B = (constants.push(standIn(instruction.B)) - 1) | CONSTANT_BIT;
  }
}

function operandOf({ ci, stack }: Thread, operand: number): Slot {
  const closure = ci.func?.value as ScriptClosure;
  return (operand & CONSTANT_BIT ? closure.p.k[operand & ~CONSTANT_BIT] : stack[ci.l_base + operand]) as Slot;
}

/** False unless both are numbers. */
function raiseInto(result: Slot, left: Slot, right: Slot): boolean {
  const base = lvm.tonumber(left);
  const exponent = lvm.tonumber(right);
  if (base === false || exponent === false) return false;
  result.type = TYPES.LUA_TNUMFLT;
  result.value = power(base, exponent);
  return true;
}

const { luaT_trybinTM } = ltm;
const { luaO_arith } = lobject;

ltm.luaT_trybinTM = (thread, left, right, result, event) => {
  const isStandIn = left.type === TYPES.LUA_TNIL && typeof left.value === "number";
  const operand = isStandIn ? operandOf(thread, left.value as number) : left;
  if (!isStandIn || !raiseInto(result, operand, right)) luaT_trybinTM(thread, operand, right, result, event);
};

// The compiler folds constants with this.
lobject.luaO_arith = (thread, operator, left, right, result) => {
  if (operator !== lua.LUA_OPPOW || !raiseInto(result, left, right))
    luaO_arith(thread, operator, left, right, result);
};
