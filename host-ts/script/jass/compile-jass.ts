// Turns a checked script into one JavaScript function, which each match calls to get its own copy of the script's.
import type { BoundNative, EngineHost, Program, ProgramSources } from "../runtime/engine.ts";
import { zeroOf } from "../runtime/kinds.ts";
import { binderOf } from "./bind-natives.ts";
import { type CheckedProgram, checkedOrThrow } from "./check-jass.ts";
import type { Global, ScriptFunction } from "./checked.ts";
import type { Tables } from "./generate-expression.ts";
import { generateFunction } from "./generate-function.ts";
import { type CompiledFunction, JassEngine } from "./jass-engine.ts";
import type { FunctionLayout, GlobalLayout, Layout } from "./layout.ts";
import { HELPERS, type Machine } from "./machine.ts";

type Factory = (
  machine: Machine,
  budget: EngineHost["budget"],
  natives: readonly BoundNative[],
) => readonly CompiledFunction[];

/** The last of a name goes by the name alone, so a map's keys stay the same when the library changes. */
function keysOf<Declared extends { name: string }>(all: readonly Declared[]): Map<Declared, string> {
  const counts = new Map<string, number>();
  const keys = new Map<Declared, string>();
  for (const declared of all.toReversed()) {
    const count = counts.get(declared.name) ?? 0;
    counts.set(declared.name, count + 1);
    keys.set(declared, count === 0 ? declared.name : `${declared.name}#${count}`);
  }
  return keys;
}

/** Most first values are literals, which need no code. */
function literalOf({ initializer }: Global): GlobalLayout["firstValue"] {
  const [statement] = initializer?.body ?? [];
  return statement?.kind === "set" && statement.value.kind === "literal" ? statement.value.value : undefined;
}

function layOutGlobals(globals: readonly Global[]): GlobalLayout[] {
  const keys = keysOf(globals);
  return globals.map((global) => {
    const { name, storage, isArray, startsUnset } = global;
    const zero = startsUnset ? undefined : (zeroOf(storage) as 0 | false | null);
    return { key: keys.get(global) ?? name, storage, isArray, firstValue: literalOf(global) ?? zero };
  });
}

function indexesByKey(all: readonly { key: string }[]): Map<string, number> {
  return new Map(all.flatMap(({ key }, index) => (key ? [[key, index] as const] : [])));
}

function generate({ files }: CheckedProgram): { layout: Layout; code: string } {
  const allGlobals = files.flatMap(({ globals }) => globals);
  const declared = files.flatMap(({ functions }) => functions);
  const initializers = allGlobals.flatMap((global) =>
    global.initializer && literalOf(global) === undefined ? [global.initializer] : [],
  );
  const keys = keysOf(declared);
  const constants = new Map<string, number>();
  const tables: Tables = {
    keyOf: (owner: ScriptFunction) => keys.get(owner) ?? "",
    constant(text) {
      if (!constants.has(text)) constants.set(text, constants.size);
      return `constants[${constants.get(text)}]`;
    },
  };
  const functions: FunctionLayout[] = [];
  const parts: string[] = [];
  const entries: string[] = [];
  for (const owner of [...declared, ...initializers]) {
    const { index, name, file, parameters, locals, sleeps } = owner;
    const { code, sleepingCalls } = generateFunction(owner, tables);
    const localNames = sleeps ? locals.map((local) => local.name) : [];
    const key = tables.keyOf(owner);
    functions[index] = { key, name, file, takesArguments: parameters.length > 0, localNames, sleepingCalls };
    parts.push(code);
    entries[index] = `f${index}`;
  }
  const globals = layOutGlobals(allGlobals);
  const layout = {
    functions,
    functionsByKey: indexesByKey(functions),
    globals,
    globalsByKey: indexesByKey(globals),
    initializers: initializers.map(({ index }) => index),
    constants: [...constants.keys()],
  };
  // The list is made in a closure, so that the functions live on the heap and not in this call's stack frame.
  const code = `"use strict";const {${Object.keys(HELPERS)}}=helpers;
    return function(machine,budget,natives){var {globals,memory}=machine;
    ${parts.join("\n")}
    return (()=>[${entries}])()}`;
  return { layout, code };
}

export function compileJass({ api, libraries, script }: ProgramSources): Program {
  const checked = checkedOrThrow(api, [...libraries, script]);
  const { layout, code } = generate(checked);
  const factory = new Function("helpers", "constants", code)(HELPERS, layout.constants) as Factory;
  const binders = checked.natives.map((native) => binderOf(native, api));
  const link = (machine: Machine, host: EngineHost) =>
    factory(
      machine,
      host.budget,
      binders.map((bind) => bind(host)),
    );
  return { start: (host) => new JassEngine(layout, link, host) };
}
