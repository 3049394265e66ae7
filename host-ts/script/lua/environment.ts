// Fills a new heap's globals. Every host function gets a name here, by which a save refers to it.
import "../../lua/load-order.ts";
import type { Slot } from "fengari/src/lobject.js";
import type { Sequel, StackFunction, Thread } from "fengari/src/lstate.js";
import ltable, { type RawTable } from "fengari/src/ltable.js";
import lua from "fengari/src/lua.js";
import { openLibraries } from "../../lua/libraries.ts";
import { slotAt, slotOfObject, TYPES } from "../../lua/values.ts";
import type { Api, Constant } from "../api/api.ts";
import { nativeFunction, type Surroundings } from "./bind-natives.ts";
import { controlFunctions, protectedCallSequel } from "./control-library.ts";
import { gameFunctions } from "./game-library.ts";
import { enumeratedSlot } from "./handles.ts";
import { mathFunctions } from "./math-library.ts";
import { booleanSlot, getField, give, integerSlot, setField, textOf, textSlot } from "./slots.ts";
import { textFunctions } from "./text-library.ts";
import { timeFunctions } from "./time-library.ts";

export interface Environment {
  /** "pairs" and "string.find" are where a script finds them. One with a colon is made or used by another. */
  readonly functions: ReadonlyMap<string, StackFunction>;
  readonly finishProtectedCall: Sequel;
}

/** The same for every match of a program. */
export interface ApiGlobals {
  readonly api: Api;
  readonly keys: ReadonlyMap<string, Slot>;
  readonly constants: ReadonlyMap<string, Slot>;
}

/** What `tostring` shows of host functions starts here, clear of other objects' numbers. */
const FIRST_FUNCTION_ADDRESS = 0x7f000000;
const ITERATOR_MAKERS = ["ipairs", "utf8.codes"];

function constantSlot({ type, value }: Constant): Slot {
  if (typeof value === "boolean") return booleanSlot(value);
  return type === "integer" ? integerSlot(value) : enumeratedSlot(type, value);
}

export function prepareGlobals(api: Api): ApiGlobals {
  const names = [...api.natives.keys(), ...api.constants.keys()];
  return {
    api,
    keys: new Map(names.map((name) => [name, textSlot(name)])),
    constants: new Map([...api.constants].map(([name, constant]) => [name, constantSlot(constant)])),
  };
}

function collectFunctions(table: RawTable, prefix: string, into: Map<string, StackFunction>): void {
  for (const { key, value } of table.strong.values()) {
    if (value.type === TYPES.LUA_TLCF) into.set(prefix + textOf(key), value.value as StackFunction);
    if (value.type === TYPES.LUA_TTABLE && value.value !== table)
      collectFunctions(value.value as RawTable, `${textOf(key)}.`, into);
  }
}

function iteratorOf(main: Thread, maker: StackFunction): StackFunction {
  give(main, slotOfObject(maker));
  give(main, textSlot(""));
  lua.lua_call(main, 1, 1);
  const iterator = slotAt(main, -1).value as StackFunction;
  lua.lua_pop(main, 1);
  return iterator;
}

function publish(main: Thread, globals: RawTable, name: string, body: StackFunction): void {
  const [first, second] = name.split(".");
  const owner = second ? (getField(main, globals, first).value as RawTable) : globals;
  setField(main, owner, second ?? first, slotOfObject(body));
}

export function openEnvironment(
  { api, keys, constants }: ApiGlobals,
  surroundings: Surroundings,
): Environment {
  const { main, globals } = surroundings.heap;
  const functions = new Map<string, StackFunction>();
  const named = (name: string) => functions.get(name) as StackFunction;
  const metatableOf = (owner: string, events: readonly string[]) => {
    const metatable = ltable.luaH_new(main);
    for (const event of events)
      setField(main, metatable, `__${event}`, slotOfObject(named(`${owner}:${event}`)));
    return metatable;
  };

  openLibraries(main, surroundings.meter);
  // The registry is no part of a save, so neither an error message nor a census may find the libraries there.
  main.l_G.l_registry.value = ltable.luaH_new(main);
  collectFunctions(globals, "", functions);
  for (const maker of ITERATOR_MAKERS) functions.set(`${maker}:step`, iteratorOf(main, named(maker)));

  const finishProtectedCall = protectedCallSequel(surroundings.meter);
  const own = {
    ...controlFunctions(surroundings, finishProtectedCall, named),
    ...textFunctions(surroundings, named),
    ...mathFunctions(surroundings.host),
    ...timeFunctions(surroundings),
    ...gameFunctions(surroundings),
  };
  setField(main, globals, "os", slotOfObject(ltable.luaH_new(main)));
  for (const [name, body] of Object.entries(own)) {
    functions.set(name, body);
    if (!name.includes(":")) publish(main, globals, name, body);
  }

  main.l_G.mt[TYPES.LUA_TLIGHTUSERDATA] = metatableOf("handle", ["tostring"]);
  const variables = ltable.luaH_new(main);
  variables.metatable = metatableOf("globals", ["index", "newindex", "call"]);
  setField(main, globals, "globals", slotOfObject(variables));

  for (const [name, signature] of api.natives) {
    functions.set(name, nativeFunction(name, signature, surroundings));
    ltable.luaH_setfrom(main, globals, keys.get(name) as Slot, slotOfObject(named(name)));
  }
  for (const [name, value] of constants) ltable.luaH_setfrom(main, globals, keys.get(name) as Slot, value);

  let address = FIRST_FUNCTION_ADDRESS;
  for (const body of functions.values()) main.l_G.ids.set(body, address++);
  return { functions, finishProtectedCall };
}
