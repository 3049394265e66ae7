import "./load-order.ts";
import defs from "fengari/src/defs.js";
import lobject, { type Slot } from "fengari/src/lobject.js";
import lstate, { type Thread } from "fengari/src/lstate.js";
import lstring from "fengari/src/lstring.js";
import ltable, { type RawTable } from "fengari/src/ltable.js";

export const TYPES = defs.constant_types;
const BASIC_TYPE_MASK = 0x0f;

/** `undefined` is nil. A whole number within 32 bits enters Lua as an integer, any other as a float. */
export type LuaValue = undefined | boolean | number | string | LuaReference;

/** What Lua holds by identity. One Lua object is always the same `LuaReference`. */
export class LuaReference {
  constructor(readonly slot: Slot) {}
}

export class LuaFunction extends LuaReference {
  readonly kind = "function";
}

/** Access is raw: the host never runs a script's metamethods by accident. */
export class LuaTable extends LuaReference {
  constructor(
    slot: Slot,
    private readonly thread: Thread,
  ) {
    super(slot);
  }

  /** How many keys it has. */
  get size(): number {
    return this.raw.strong.size;
  }

  get(key: LuaValue): LuaValue {
    return fromSlot(this.thread, ltable.luaH_get(this.thread, this.raw, toSlot(key)));
  }

  set(key: NonNullable<LuaValue>, value: LuaValue): void {
    ltable.luaH_setfrom(this.thread, this.raw, toSlot(key), toSlot(value));
    ltable.invalidateTMcache(this.raw);
  }

  /** In the order of insertion. */
  entries(): [NonNullable<LuaValue>, LuaValue][] {
    return [...this.raw.strong.values()].map(({ key, value }) => [
      fromSlot(this.thread, key) as NonNullable<LuaValue>,
      fromSlot(this.thread, value),
    ]);
  }

  setMetatable(metatable: LuaTable): void {
    this.raw.metatable = metatable.raw;
  }

  private get raw(): RawTable {
    return this.slot.value as RawTable;
  }
}

const references = new WeakMap<object, LuaReference>();
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function encodeLuaText(text: string): Uint8Array {
  return encoder.encode(text);
}

export function decodeLuaText(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

export function basicType(slot: Slot): number {
  return slot.type & BASIC_TYPE_MASK;
}

/** By the index of Lua's own interface: from 1 for an argument, from -1 for the top. */
export function slotAt(thread: Thread, index: number): Slot {
  const position = index > 0 ? thread.ci.funcOff + index : thread.top + index;
  return (position < thread.top && thread.stack[position]) || toSlot(undefined);
}

export function stringSlot(bytes: Uint8Array): Slot {
  return new lobject.TValue(TYPES.LUA_TLNGSTR, new lstring.TString(null, bytes));
}

/** For one of fengari's objects that has come without its tag. */
export function slotOfObject(object: unknown): Slot {
  let type = typeof object === "function" ? TYPES.LUA_TLCF : TYPES.LUA_TUSERDATA;
  if (object instanceof ltable.Table) type = TYPES.LUA_TTABLE;
  if (object instanceof lobject.LClosure) type = TYPES.LUA_TLCL;
  if (object instanceof lobject.CClosure) type = TYPES.LUA_TCCL;
  if (object instanceof lstate.lua_State) type = TYPES.LUA_TTHREAD;
  return new lobject.TValue(type, object);
}

export function toSlot(value: LuaValue): Slot {
  switch (typeof value) {
    case "undefined":
      return new lobject.TValue(TYPES.LUA_TNIL, null);
    case "boolean":
      return new lobject.TValue(TYPES.LUA_TBOOLEAN, value);
    case "number":
      if ((value | 0) === value) return new lobject.TValue(TYPES.LUA_TNUMINT, value | 0);
      return new lobject.TValue(TYPES.LUA_TNUMFLT, value);
    case "string":
      return stringSlot(encodeLuaText(value));
    default:
      return value.slot;
  }
}

export function fromSlot(thread: Thread, slot: Slot): LuaValue {
  switch (basicType(slot)) {
    case TYPES.LUA_TNIL:
      return undefined;
    case TYPES.LUA_TBOOLEAN:
      return Boolean(slot.value);
    case TYPES.LUA_TNUMBER:
      return slot.value as number;
    case TYPES.LUA_TSTRING:
      return decodeLuaText((slot.value as { realstring: Uint8Array }).realstring);
    default:
      return references.get(slot.value as object) ?? newReference(thread, slot);
  }
}

function newReference(thread: Thread, slot: Slot): LuaReference {
  // The stack reuses its slots.
  const copy = new lobject.TValue(slot.type, slot.value);
  let reference = new LuaReference(copy);
  if (basicType(slot) === TYPES.LUA_TTABLE) reference = new LuaTable(copy, thread);
  if (basicType(slot) === TYPES.LUA_TFUNCTION) reference = new LuaFunction(copy);
  references.set(slot.value as object, reference);
  return reference;
}

/** As Lua's `type` would say it. */
export function typeName(value: LuaValue): string {
  if (value === undefined) return "nil";
  if (value instanceof LuaTable) return "table";
  if (value instanceof LuaFunction) return "function";
  if (value instanceof LuaReference)
    return basicType(value.slot) === TYPES.LUA_TTHREAD ? "thread" : "userdata";
  return typeof value;
}
