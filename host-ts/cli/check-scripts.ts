// What `warflow check` finds in scripts that have been read.
import { LuaError } from "../lua/limits.ts";
import type { Api } from "../script/api/api.ts";
import { checkJass } from "../script/jass/check-jass.ts";
import type { Callee, CheckedFile } from "../script/jass/checked.ts";
import { describeDiagnostic } from "../script/jass/diagnostics.ts";
import { nativesReachedFrom } from "../script/jass/reach.ts";
import { NATIVES } from "../script/natives/index.ts";
import type { Source } from "../script/runtime/engine.ts";

/** Nothing is run, so only loading has to fit. */
const LUA_LIMITS = { operations: 2 ** 30, stringBytes: 2 ** 30, memoryBytes: 2 ** 30 };
/** Comments and strings, which are matched only to step over them, or a name with what comes before it. */
const LUA_WORDS =
  /(?:--)?\[(=*)\[[\s\S]*?\]\1\]|--[^\r\n]*|(["'])(?:\\[\s\S]|(?!\2)[^\\\r\n]){0,4096}\2?|(function\s+|_G\.|\.\.|[.:])?\b([A-Za-z_]\w*)/g;

export interface Findings {
  readonly errors: readonly string[];
  /** The names of natives. */
  readonly missing: readonly string[];
}

function rootsOf({ functions, globals }: CheckedFile): Callee[] {
  return [...functions, ...globals.flatMap(({ initializer }) => initializer ?? [])];
}

function lacking(natives: readonly string[]): string[] {
  return natives.filter((name) => !NATIVES.has(name));
}

/** Every function of the scripts counts as reached, since `ExecuteFunc` can name any. */
export function checkJassScripts(
  api: Api,
  libraries: readonly Source[],
  scripts: readonly Source[],
): Findings {
  const { files, errors } = checkJass(api, [...libraries, ...scripts]);
  const missing = lacking(nativesReachedFrom(files.slice(libraries.length).flatMap(rootsOf)));
  return { errors: errors.map(describeDiagnostic), missing };
}

/** The globals that it mentions, less the functions that it defines. */
function luaNamesOf(text: string): Set<string> {
  const used = new Set<string>();
  const defined = new Set<string>();
  for (const [, , , before = "", name] of text.matchAll(LUA_WORDS))
    if (name && before !== "." && before !== ":") (before.startsWith("function") ? defined : used).add(name);
  return new Set([...used].filter((name) => !defined.has(name)));
}

export async function checkLuaScript(
  api: Api,
  libraries: readonly Source[],
  script: Source,
): Promise<Findings> {
  const { LuaSandbox } = await import("../lua/sandbox.ts");
  try {
    new LuaSandbox({ limits: LUA_LIMITS, print: () => {}, random: () => 0 }).compile(script.text, "script");
  } catch (error) {
    if (!(error instanceof LuaError)) throw error;
    return {
      errors: [`${script.file}: ${error.message.replace(/^script:(\d+):/, "line $1:")}`],
      missing: [],
    };
  }
  const { files, errors } = checkJass(api, libraries);
  const library = new Map(files.flatMap(({ functions }) => functions.map((one) => [one.name, one] as const)));
  const names = [...luaNamesOf(script.text)];
  const direct = names.filter((name) => api.natives.has(name) && !library.has(name));
  const reached = nativesReachedFrom(names.flatMap((name) => library.get(name) ?? []));
  return { errors: errors.map(describeDiagnostic), missing: lacking([...direct, ...reached]) };
}
