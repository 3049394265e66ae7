// Compiled Lua, which belongs to no match.
import "../../lua/corrections.ts";
import lauxlib from "fengari/src/lauxlib.js";
import lobject, { type Prototype, type ScriptClosure, type Slot } from "fengari/src/lobject.js";
import type { Thread } from "fengari/src/lstate.js";
import lua from "fengari/src/lua.js";
import { fnvOfText } from "../../io/stored/checksum.ts";
import { switchMeter } from "../../lua/metering.ts";
import { slotAt, slotOfObject } from "../../lua/values.ts";
import { bytesOfText } from "../runtime/byte-strings.ts";
import { divertPowers } from "./exact-power.ts";
import { copyOf, textOf } from "./slots.ts";

export interface Chunk {
  /** As Lua has it: a file's starts with "@". */
  readonly name: string;
  readonly text: string;
  readonly main: Prototype;
}

export interface Origin {
  readonly chunk: Chunk;
  /** At each depth, which of the functions written there it is, from 0. Empty for the chunk itself. */
  readonly path: readonly number[];
}

const origins = new WeakMap<Prototype, Origin>();

function adopt(prototype: Prototype, chunk: Chunk, path: readonly number[]): void {
  origins.set(prototype, { chunk, path });
  divertPowers(prototype);
  for (const [index, inner] of prototype.p.entries()) adopt(inner, chunk, [...path, index]);
}

export function originOf(prototype: Prototype): Origin {
  return origins.get(prototype) as Origin;
}

/** Gives Lua's message for a syntax error. Text only: bytecode is not verified. */
export function compileChunk(name: string, text: string): Chunk | string {
  const outer = switchMeter(undefined);
  try {
    const scratch = lauxlib.luaL_newstate();
    const bytes = bytesOfText(text);
    const status = lauxlib.luaL_loadbufferx(scratch, bytes, bytes.length, bytesOfText(name), "t");
    const result = slotAt(scratch, -1);
    if (status !== lua.LUA_OK) return textOf(result);
    const chunk = { name, text, main: (result.value as ScriptClosure).p };
    adopt(chunk.main, chunk, []);
    return chunk;
  } finally {
    switchMeter(outer);
  }
}

export function checksumOf({ text }: Chunk): number {
  return fnvOfText(text);
}

/** The function that runs it, with `environment` as its `_ENV`. */
export function instantiate(thread: Thread, { main }: Chunk, environment: Slot): Slot {
  const closure = new lobject.LClosure(thread, 1);
  closure.p = main;
  closure.upvals[0] = copyOf(environment);
  return slotOfObject(closure);
}
