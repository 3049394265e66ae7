// A save is a stranger's. All of it is checked and built before the heap is touched, and none of it is run.
import "../../lua/load-order.ts";
import lobject, { type HostClosure, type ScriptClosure, type Slot } from "fengari/src/lobject.js";
import type { StackFunction, Thread } from "fengari/src/lstate.js";
import ltable, { type Entry, type RawTable } from "fengari/src/ltable.js";
import { appendEntry } from "../../lua/corrections.ts";
import { basicType, slotOfObject, TYPES } from "../../lua/values.ts";
import { ENUMERATED_TYPES } from "../api/api.ts";
import { type Chunk, checksumOf, compileChunk } from "./chunks.ts";
import type { Environment } from "./environment.ts";
import { enumeratedSlot, handleSlot } from "./handles.ts";
import { type Heap, Tokens } from "./heap.ts";
import { restoreCoroutine } from "./restore-coroutine.ts";
import {
  type MemoryWatch,
  SAVED_HEAP_VERSION,
  type SavedBoundFunction,
  type SavedClosure,
  type SavedCoroutine,
  type SavedHeap,
  type SavedTable,
} from "./saved-heap.ts";
import { booleanSlot, copyOf, floatSlot, integerSlot, nilSlot, textSlot } from "./slots.ts";
import { integerOf, itemOf, listOf, recordOf, refuse, stringOf, type Untrusted } from "./untrusted.ts";

const SMALLEST_INTEGER = -(2 ** 31);
const LARGEST_INTEGER = 2 ** 31 - 1;
const { MAX_SAFE_INTEGER } = Number;
/** The tags of the values that each is made with; undefined for any. */
const BOUND_FUNCTIONS = new Map<unknown, readonly (number | undefined)[]>([
  ["coroutine.wrap:step", [TYPES.LUA_TTHREAD]],
  ["string.gmatch:step", [TYPES.LUA_TLNGSTR, TYPES.LUA_TLNGSTR, TYPES.LUA_TNUMINT]],
  ["__jarray:index", [undefined]],
]);

type AnyObject = Untrusted<SavedTable> &
  Untrusted<SavedClosure> &
  Untrusted<SavedBoundFunction> &
  Untrusted<SavedCoroutine> & { readonly address?: unknown };

export interface RestoreContext {
  readonly environment: Environment;
  readonly script: Chunk;
  readonly libraries: readonly Chunk[];
}

function chunkOf(data: unknown, { script, libraries }: RestoreContext, checksum: number): Chunk {
  const saved = recordOf<{ name: string; text: string; checksum: number }>(data, "a chunk");
  if (saved.checksum === checksum) return script;
  if (saved.checksum !== undefined)
    throw new Error("the save was made with another version of the map's script");
  const name = stringOf(saved.name, "a chunk's name");
  const text = stringOf(saved.text, "a chunk's text");
  const chunk =
    libraries.find((known) => known.name === name && known.text === text) ?? compileChunk(name, text);
  return typeof chunk === "string" ? refuse("a chunk does not compile") : chunk;
}

function memoryOf(data: unknown): MemoryWatch {
  const saved = recordOf<MemoryWatch>(data, "the count of memory");
  const count = (value: unknown) =>
    integerOf(value, "the count of memory", -MAX_SAFE_INTEGER, MAX_SAFE_INTEGER);
  return {
    operationsUntilLook: count(saved.operationsUntilLook),
    bytesUntilCensus: count(saved.bytesUntilCensus),
    objects: count(saved.objects),
    isOverfull: saved.isOverfull === true,
  };
}

class HeapReader {
  private readonly chunks: readonly Chunk[];
  private readonly strings: readonly Slot[];
  private readonly objects: readonly Slot[];
  private readonly variables: readonly Slot[];

  /** Every object is made empty first, so that any may then refer to any. */
  constructor(
    saved: Untrusted<SavedHeap>,
    private readonly heap: Heap,
    private readonly context: RestoreContext,
  ) {
    const objects = listOf(saved.objects, "the objects").map((data) =>
      recordOf<AnyObject>(data, "an object"),
    );
    const checksum = checksumOf(context.script);
    this.chunks = listOf(saved.chunks, "the chunks").map((data) => chunkOf(data, context, checksum));
    this.strings = listOf(saved.strings, "the strings").map((data) => textSlot(stringOf(data, "a string")));
    this.objects = objects.map((object) => {
      const address = integerOf(object.address, "an address", 0, MAX_SAFE_INTEGER);
      return slotOfObject(Object.assign(this.empty(object), { id: address }));
    });
    this.variables = listOf(saved.variables, "the variables").map((data) => this.value(data));
    for (const [index, object] of objects.entries()) this.fill(this.objects[index].value, object);
  }

  /** A slot of its own. */
  value(data: unknown): Slot {
    if (data === null) return nilSlot();
    if (typeof data === "boolean") return booleanSlot(data);
    if (typeof data === "number")
      return integerSlot(integerOf(data, "an integer", SMALLEST_INTEGER, LARGEST_INTEGER));
    const [tag, first, second] = listOf(data, "a value");
    switch (tag) {
      case "float":
        return typeof first === "number" ? floatSlot(first) : refuse("a float is not a number");
      case "string":
        return copyOf(itemOf(this.strings, first, "a string's index"));
      case "object":
        return copyOf(itemOf(this.objects, first, "an object's index"));
      case "function":
        return BOUND_FUNCTIONS.has(first)
          ? refuse("a function lacks its values")
          : slotOfObject(this.named(first));
      case "handle":
        return handleSlot(integerOf(first, "a handle", 1, LARGEST_INTEGER));
      case "enumerated": {
        const type = stringOf(first, "a type");
        if (!ENUMERATED_TYPES.has(type)) refuse("an enumerated type is unknown");
        return enumeratedSlot(
          type,
          integerOf(second, "an enumerated value", SMALLEST_INTEGER, LARGEST_INTEGER),
        );
      }
      default:
        return refuse("a value is of no known kind");
    }
  }

  table(data: unknown): RawTable {
    const { type, value } = this.value(data);
    return type === TYPES.LUA_TTABLE ? (value as RawTable) : refuse("a table is something else");
  }

  private named(name: unknown): StackFunction {
    const body = this.context.environment.functions.get(stringOf(name, "a function's name"));
    return body ?? refuse("a host function is unknown");
  }

  private empty(saved: AnyObject): object {
    const { main } = this.heap;
    switch (saved.kind) {
      case "table":
        return ltable.luaH_new(main);
      case "coroutine":
        return this.heap.newThread();
      case "bound":
        return new lobject.CClosure(
          main,
          this.named(saved.name),
          BOUND_FUNCTIONS.get(saved.name)?.length ?? 0,
        );
      case "closure": {
        let prototype = itemOf(this.chunks, saved.chunk, "a chunk's index").main;
        for (const step of listOf(saved.path, "a path"))
          prototype = itemOf(prototype.p, step, "a function's path");
        return Object.assign(new lobject.LClosure(main, prototype.upvalues.length), { p: prototype });
      }
      default:
        return refuse("an object is of no known kind");
    }
  }

  private fill(object: unknown, saved: AnyObject): void {
    if (saved.kind === "table") this.fillTable(object as RawTable, saved);
    if (saved.kind === "bound") this.fillBound(object as HostClosure, saved);
    if (saved.kind === "closure") this.fillClosure(object as ScriptClosure, saved);
    if (saved.kind !== "coroutine") return;
    const { finishProtectedCall } = this.context.environment;
    restoreCoroutine(object as Thread, saved, this.variablesAt(saved.stack), finishProtectedCall);
  }

  private variablesAt(indexes: unknown): Slot[] {
    return listOf(indexes, "a list of variables").map((index) =>
      itemOf(this.variables, index, "a variable's index"),
    );
  }

  private fillClosure({ upvals }: ScriptClosure, saved: AnyObject): void {
    const variables = this.variablesAt(saved.upvalues);
    if (variables.length !== upvals.length) refuse("a function has the wrong number of upvalues");
    upvals.splice(0, upvals.length, ...variables);
  }

  private fillBound({ upvalue }: HostClosure, saved: AnyObject): void {
    const types = BOUND_FUNCTIONS.get(saved.name) ?? refuse("a host function takes no values");
    const values = listOf(saved.values, "a function's values");
    for (const [index, type] of types.entries()) {
      upvalue[index] = this.value(values[index]);
      if (type !== undefined && upvalue[index].type !== type)
        refuse("a function's value is of the wrong type");
    }
  }

  private key(data: unknown): Slot {
    const key = this.value(data);
    return key.type === TYPES.LUA_TNIL || Number.isNaN(key.value)
      ? refuse("a key is nil or not a number")
      : key;
  }

  private fillTable(table: RawTable, saved: AnyObject): void {
    const { main } = this.heap;
    table.metatable = saved.metatable === null ? null : this.table(saved.metatable);
    const entries = listOf(saved.entries, "a table's entries");
    for (let at = 0; at < entries.length; at += 2)
      appendEntry(main, table, this.key(entries[at]), this.value(entries[at + 1]));
    ltable.invalidateTMcache(table);
    const removed = listOf(saved.removed, "a table's removed keys");
    if (removed.length > 0) this.restoreRemoved(table, removed);
  }

  /** Each is put in and taken out again, and then pointed at its successor. */
  private restoreRemoved(table: RawTable, removed: readonly unknown[]): void {
    const { main } = this.heap;
    const byValue = new Map<Slot, Entry>([...table.strong.values()].map((entry) => [entry.value, entry]));
    const ghosts: { key: Slot; entry: Entry; successor: Entry | undefined }[] = [];
    for (let at = 0; at < removed.length; at += 2) {
      const key = this.key(removed[at]);
      if (ltable.luaH_get(main, table, key).type !== TYPES.LUA_TNIL) refuse("a removed key is still there");
      appendEntry(main, table, key, booleanSlot(true));
      const successor = byValue.get(ltable.luaH_get(main, table, this.value(removed[at + 1])));
      ghosts.push({ key, entry: table.l as Entry, successor });
    }
    for (const { key } of ghosts) appendEntry(main, table, key, nilSlot());
    for (const { entry, successor } of ghosts) entry.n = successor;
  }
}

function tokensOf(held: unknown, reader: HeapReader): Tokens {
  const tokens = new Tokens();
  for (const data of listOf(held, "the host's values")) {
    const { token, value } = recordOf<SavedHeap["held"][number]>(data, "a value of the host's");
    const slot = reader.value(value);
    if (basicType(slot) !== TYPES.LUA_TFUNCTION && slot.type !== TYPES.LUA_TTHREAD)
      refuse("the host holds what is neither a function nor a coroutine");
    tokens.bind(recordOf(token, "a token"), slot);
  }
  return tokens;
}

function cloned({ roots, held }: Untrusted<SavedHeap>): Untrusted<SavedHeap> {
  try {
    return structuredClone({ roots, held });
  } catch {
    return refuse("the host's state is not plain data");
  }
}

/** Leaves the heap as it was if it throws. */
export function restoreHeap(
  heap: Heap,
  context: RestoreContext,
  data: unknown,
): { roots: object; memory: MemoryWatch } {
  const saved = recordOf<SavedHeap>(data, "the whole");
  if (saved.version !== SAVED_HEAP_VERSION)
    throw new Error("the saved Lua script is of a version that is not known");
  const shared = heap.main.l_G;
  let nextAddress = shared.id_counter;
  try {
    const reader = new HeapReader(saved, heap, context);
    const { roots, held } = cloned(saved);
    const result = { roots: recordOf(roots, "the host's state"), memory: memoryOf(saved.memory) };
    const parts = {
      globals: reader.table(saved.globals),
      variables: reader.table(saved.eventVariables),
      watched: new Set(
        listOf(saved.watched, "the watched variables").map((name) => stringOf(name, "a name")),
      ),
      tokens: tokensOf(held, reader),
    };
    const metatables = {
      [TYPES.LUA_TSTRING]: reader.table(saved.stringMetatable),
      [TYPES.LUA_TLIGHTUSERDATA]: reader.table(saved.handleMetatable),
    };
    nextAddress = integerOf(saved.nextAddress, "an address", 0, MAX_SAFE_INTEGER);
    Object.assign(heap, parts);
    Object.assign(shared.mt, metatables);
    return result;
  } finally {
    shared.id_counter = nextAddress;
  }
}
