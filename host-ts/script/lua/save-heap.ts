import "../../lua/load-order.ts";
import type { HostClosure, ScriptClosure, Slot } from "fengari/src/lobject.js";
import lstate, { type CallInfo, type StackFunction, type Thread } from "fengari/src/lstate.js";
import type { Entry, RawTable } from "fengari/src/ltable.js";
import lua from "fengari/src/lua.js";
import { slotOfKey } from "../../lua/corrections.ts";
import { basicType, slotOfObject, TYPES } from "../../lua/values.ts";
import { type Chunk, checksumOf, originOf } from "./chunks.ts";
import type { Environment } from "./environment.ts";
import { familyOfNumber, idOfNumber } from "./handles.ts";
import type { Heap } from "./heap.ts";
import {
  type MemoryWatch,
  SAVED_HEAP_VERSION,
  type SavedCall,
  type SavedCoroutine,
  type SavedHeap,
  type SavedObject,
  type SavedTable,
  type SavedValue,
} from "./saved-heap.ts";
import { nilSlot, textOf } from "./slots.ts";

/** Gives each thing an index when it is first met. */
class Listing<Item> {
  readonly items: Item[] = [];
  private readonly indexes = new Map<unknown, number>();

  indexOf(item: Item, identity: unknown = item): number {
    const index = this.indexes.get(identity) ?? this.items.push(item) - 1;
    this.indexes.set(identity, index);
    return index;
  }
}

function saveCall(call: CallInfo, hasYielded: boolean): SavedCall {
  const has = (flag: number) => (call.callstatus & flag) !== 0;
  const common = { callee: hasYielded ? call.extra : call.funcOff, results: call.nresults };
  if (hasYielded) return common;
  if (!has(lstate.CIST_LUA)) {
    const protection = { callee: call.extra, hasHandler: call.c_ctx > 0, outerHandler: call.c_old_errfunc };
    return { ...common, protection };
  }
  const progress = {
    firstRegister: call.l_base,
    nextInstruction: call.l_savedpc,
    isEntry: has(lstate.CIST_FRESH),
    isTailCall: has(lstate.CIST_TAIL),
    negatesAnswer: has(lstate.CIST_LEQ),
  };
  return { ...common, progress };
}

/** The entry that `next` would go on to from each removed one. Removed entries form chains, each walked once. */
function successorsOf(removed: Iterable<Entry>): Map<Entry, Entry | undefined> {
  const successors = new Map<Entry, Entry | undefined>();
  for (const first of removed) {
    const chain: Entry[] = [];
    let entry: Entry | undefined = first;
    for (; entry && !entry.value && !successors.has(entry); entry = entry.n) chain.push(entry);
    const successor = entry && !entry.value ? successors.get(entry) : entry;
    for (const link of chain) successors.set(link, successor);
  }
  return successors;
}

class HeapWriter {
  readonly chunks = new Listing<Chunk>();
  readonly strings = new Listing<Slot>();
  private readonly variables = new Listing<Slot>();
  private readonly objects = new Listing<Slot>();
  private readonly names: ReadonlyMap<StackFunction, string>;

  constructor({ functions }: Environment) {
    this.names = new Map([...functions].map(([name, body]) => [body, name]));
  }

  value(slot: Slot): SavedValue {
    switch (slot.type) {
      case TYPES.LUA_TNIL:
        return null;
      case TYPES.LUA_TBOOLEAN:
        return Boolean(slot.value);
      case TYPES.LUA_TNUMINT:
        return (slot.value as number) | 0;
      case TYPES.LUA_TNUMFLT:
        return ["float", slot.value as number];
      case TYPES.LUA_TLCF:
        return ["function", this.nameOf(slot.value as StackFunction)];
      case TYPES.LUA_TLIGHTUSERDATA: {
        const family = familyOfNumber(slot.value as number);
        const id = idOfNumber(slot.value as number);
        return family ? ["enumerated", family, id] : ["handle", id];
      }
    }
    if (basicType(slot) === TYPES.LUA_TSTRING) return ["string", this.strings.indexOf(slot, slot.value)];
    return ["object", this.objects.indexOf(slot, slot.value)];
  }

  table(table: unknown): SavedValue {
    return table ? this.value(slotOfObject(table)) : null;
  }

  /** All that has been met, and all that it leads to. */
  drain(): Pick<SavedHeap, "objects" | "variables"> {
    const objects: SavedObject[] = [];
    const variables: SavedValue[] = [];
    while (objects.length < this.objects.items.length) {
      objects.push(this.object(this.objects.items[objects.length]));
      while (variables.length < this.variables.items.length)
        variables.push(this.value(this.variables.items[variables.length]));
    }
    return { objects, variables };
  }

  private nameOf(body: StackFunction): string {
    const name = this.names.get(body);
    if (name === undefined) throw new Error("a Lua script holds a host function that has no name");
    return name;
  }

  private object({ type, value }: Slot): SavedObject {
    const { id: address } = value as { id: number };
    if (type === TYPES.LUA_TTABLE) return { address, ...this.contents(value as RawTable) };
    if (type === TYPES.LUA_TTHREAD) return { address, ...this.coroutine(value as Thread) };
    if (type === TYPES.LUA_TCCL) {
      const { f: body, upvalue } = value as HostClosure;
      return {
        address,
        kind: "bound",
        name: this.nameOf(body),
        values: upvalue.map((slot) => this.value(slot)),
      };
    }
    const { p: prototype, upvals } = value as ScriptClosure;
    const { chunk, path } = originOf(prototype);
    const upvalues = upvals.map((slot) => this.variables.indexOf(slot));
    return { address, kind: "closure", chunk: this.chunks.indexOf(chunk), path: [...path], upvalues };
  }

  private contents(table: RawTable): SavedTable {
    const entries: SavedValue[] = [];
    for (let entry = table.f; entry; entry = entry.n)
      entries.push(this.value(entry.key), this.value(entry.value));
    const removed: SavedValue[] = [];
    const successors = successorsOf(table.dead_strong.values());
    for (const [key, entry] of table.dead_strong)
      removed.push(this.value(slotOfKey(key)), this.value(successors.get(entry)?.key ?? nilSlot()));
    return { kind: "table", metatable: this.table(table.metatable), entries, removed };
  }

  private coroutine(thread: Thread): SavedCoroutine {
    const hasFailed = thread.status !== lua.LUA_OK && thread.status !== lua.LUA_YIELD;
    if (hasFailed) return { kind: "coroutine", stack: [], calls: [], handler: 0 };
    const calls: SavedCall[] = [];
    for (let call = thread.ci; call.previous; call = call.previous)
      calls.push(saveCall(call, call === thread.ci));
    const stack = Array.from(thread.stack.slice(1, thread.top), (slot) =>
      this.variables.indexOf(slot ?? nilSlot()),
    );
    return { kind: "coroutine", stack, calls: calls.reverse(), handler: thread.errfunc };
  }
}

/** Between threads only. `script` is the map's own chunk. */
export function saveHeap(
  heap: Heap,
  context: { readonly environment: Environment; readonly script: Chunk; readonly memory: MemoryWatch },
  roots: object,
): SavedHeap {
  const writer = new HeapWriter(context.environment);
  const { mt: metatables, id_counter: nextAddress } = heap.main.l_G;
  const tables = {
    globals: writer.table(heap.globals),
    eventVariables: writer.table(heap.variables),
    stringMetatable: writer.table(metatables[TYPES.LUA_TSTRING]),
    handleMetatable: writer.table(metatables[TYPES.LUA_TLIGHTUSERDATA]),
  };
  const held = heap.tokens.among(roots).map(([token, slot]) => ({ token, value: writer.value(slot) }));
  const contents = writer.drain();
  return {
    version: SAVED_HEAP_VERSION,
    chunks: writer.chunks.items.map((chunk) =>
      chunk === context.script ? { checksum: checksumOf(chunk) } : { name: chunk.name, text: chunk.text },
    ),
    strings: writer.strings.items.map(textOf),
    ...contents,
    ...tables,
    nextAddress,
    watched: [...heap.watched],
    memory: { ...context.memory },
    // Together, so that the tokens stay the objects that are among the roots.
    ...structuredClone({ roots, held }),
  };
}
