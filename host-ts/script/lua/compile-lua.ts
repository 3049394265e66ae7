// A Lua map's script and the JASS libraries, compiled once for any number of matches.
import "../../lua/load-order.ts";
import { InputError } from "../../io/bytes/input-error.ts";
import { translateToLua } from "../jass/to-lua.ts";
import type { Program, ProgramSources, Source } from "../runtime/engine.ts";
import { type Chunk, compileChunk } from "./chunks.ts";
import { prepareGlobals } from "./environment.ts";
import { MOST_HELD_BYTES } from "./limits.ts";
import { LuaEngine } from "./lua-engine.ts";

/** Throws `InputError`, with the line, for a syntax error. */
export function compileFile({ file, text }: Source): Chunk {
  const chunk = compileChunk(`@${file}`, text);
  if (typeof chunk !== "string") return chunk;
  throw new InputError(file, chunk.replace(/^.*?:(\d+): /, "line $1: ").replace(/\s+/g, " "));
}

export function compileLua(
  { api, libraries, script }: ProgramSources,
  mostHeldBytes = MOST_HELD_BYTES,
): Program {
  const compiled = {
    script: compileFile(script),
    libraries: translateToLua(api, libraries).map(compileFile),
    globals: prepareGlobals(api),
    mostHeldBytes,
  };
  return { start: (host) => new LuaEngine(compiled, host) };
}
