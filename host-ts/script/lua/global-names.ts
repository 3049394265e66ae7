// The globals that compiled Lua reads, for `warflow check`.
import "../../lua/load-order.ts";
import type { Prototype } from "fengari/src/lobject.js";
import lopcodes from "fengari/src/lopcodes.js";
import { basicType, decodeLuaText, TYPES } from "../../lua/values.ts";
import type { Chunk } from "./chunks.ts";
import { textOf } from "./slots.ts";

const { OP_CLOSURE, OP_GETTABLE, OP_GETTABUP, OP_LOADK, OP_SETTABUP } = lopcodes.OpCodesI;
const CONSTANT_BIT = lopcodes.BITRK;

/** Notes for each name whether the text first mentions it to read it. */
function scan(prototype: Prototype, isReadFirst: Map<string, boolean>): void {
  const { code, k: constants, upvalues, p: inner } = prototype;
  // A function with many constants puts a name in a register before it uses it.
  const loaded = new Map<number, number>();
  const holdingGlobals = new Set<number>();
  const isEnvironment = (upvalue: number) => decodeLuaText(upvalues[upvalue].name.realstring) === "_ENV";
  const note = (operand: number, isRead: boolean) => {
    const constant =
      constants[operand & CONSTANT_BIT ? operand & ~CONSTANT_BIT : (loaded.get(operand) ?? -1)];
    const name = constant && basicType(constant) === TYPES.LUA_TSTRING ? textOf(constant) : undefined;
    if (name !== undefined && !isReadFirst.has(name)) isReadFirst.set(name, isRead);
    return name;
  };
  for (const { opcode, A, B, C, Bx } of code) {
    if (opcode === OP_SETTABUP) {
      if (isEnvironment(A)) note(B, false);
      continue;
    }
    const isRead =
      opcode === OP_GETTABUP ? isEnvironment(B) : opcode === OP_GETTABLE && holdingGlobals.has(B);
    if (isRead && note(C, true) === "_G") holdingGlobals.add(A);
    else holdingGlobals.delete(A);
    if (opcode === OP_LOADK) loaded.set(A, Bx);
    else loaded.delete(A);
    if (opcode === OP_CLOSURE) scan(inner[Bx], isReadFirst);
  }
}

/** Less those that it sets before it reads them, which are its own. Code that never runs counts too. */
export function globalsReadBy({ main }: Chunk): string[] {
  const isReadFirst = new Map<string, boolean>();
  scan(main, isReadFirst);
  return [...isReadFirst].filter(([, isRead]) => isRead).map(([name]) => name);
}
