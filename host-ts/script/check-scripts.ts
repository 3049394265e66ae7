// What `warflow check` finds in scripts that have been read.
import { InputError } from "../io/bytes/input-error.ts";
import type { Api } from "./api/api.ts";
import { checkJass } from "./jass/check-jass.ts";
import type { Callee, CheckedFile } from "./jass/checked.ts";
import { describeDiagnostic } from "./jass/diagnostics.ts";
import { nativesReachedFrom } from "./jass/reach.ts";
import { NATIVES } from "./natives/index.ts";
import type { Source } from "./runtime/engine.ts";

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

export async function checkLuaScript(
  api: Api,
  libraries: readonly Source[],
  script: Source,
): Promise<Findings> {
  const { compileFile } = await import("./lua/compile-lua.ts");
  const { globalsReadBy } = await import("./lua/global-names.ts");
  let names: string[];
  try {
    names = globalsReadBy(compileFile(script));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { errors: [error.message], missing: [] };
  }
  const { files, errors } = checkJass(api, libraries);
  const library = new Map(files.flatMap(({ functions }) => functions.map((one) => [one.name, one] as const)));
  const direct = names.filter((name) => api.natives.has(name) && !library.has(name));
  const reached = nativesReachedFrom(names.flatMap((name) => library.get(name) ?? []));
  return { errors: errors.map(describeDiagnostic), missing: lacking([...direct, ...reached]) };
}
