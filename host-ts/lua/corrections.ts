// Where fengari parts from Lua, or keeps state that cannot be read back. Its modules reach each other through their
// exports and make their objects from exported classes, so both can be amended from outside.
import "./load-order.ts";
import lfunc from "fengari/src/lfunc.js";
import lobject, { type Slot } from "fengari/src/lobject.js";
import lstring, { type RawString } from "fengari/src/lstring.js";
import ltable, { type Entry, type RawTable } from "fengari/src/ltable.js";
import { chargeRunning } from "./metering.ts";
import { decodeLuaText, encodeLuaText, slotOfObject, stringSlot, TYPES, toSlot } from "./values.ts";

const HEX = 16;
const DIGIT_PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(HEX).padStart(2, "0"));
const STRING_KEY_MARK = "|";
/** Past this, decoding all the digits at once is faster than joining them. */
const MOST_JOINED_BYTES = 32;
const DIGIT_CODES = encodeLuaText(DIGIT_PAIRS.join(""));

function digitsOf(bytes: Uint8Array): string {
  if (bytes.length <= MOST_JOINED_BYTES)
    return bytes.reduce((digits, byte) => digits + DIGIT_PAIRS[byte], "");
  const codes = new Uint8Array(2 * bytes.length);
  for (let at = 0; at < codes.length; at++) codes[at] = DIGIT_CODES[2 * bytes[at >> 1] + (at & 1)];
  return decodeLuaText(codes);
}

// Strings key tables and are put in order by their bytes in hexadecimal. fengari drops leading zeros, which makes
// "\1\35" the same key as "\18\3", and puts a newline after the letters.
Object.defineProperty(lstring.TString.prototype, "hash", {
  get(this: RawString): string {
    this.key ??= STRING_KEY_MARK + digitsOf(this.realstring);
    return this.key;
  },
  set(this: RawString, key: null) {
    this.key = key;
  },
});

/** The value that a table holds under such a key of its Map. */
export function slotOfKey(key: unknown): Slot {
  if (typeof key === "number" || typeof key === "boolean") return toSlot(key);
  if (typeof key !== "string") return slotOfObject(key);
  // The only other mark that we meet is that of a light userdata which holds a number.
  if (!key.startsWith(STRING_KEY_MARK))
    return new lobject.TValue(TYPES.LUA_TLIGHTUSERDATA, Number(key.slice(1)));
  return stringSlot(Uint8Array.from(key.slice(1).match(/../g) ?? [], (pair) => Number.parseInt(pair, HEX)));
}

// Compiled code is shared between states, so it must not keep the last closure that was made from it.
Object.defineProperty(lfunc.Proto.prototype, "cache", { get: () => null, set() {} });

// `next` can go on from a removed key. Those that are objects join the rest, where they can be listed.
Object.defineProperty(ltable.Table.prototype, "dead_weak", {
  get(this: RawTable) {
    return this.dead_strong;
  },
  set() {},
});

/** To the front, if there is no `leader`. */
function moveBehind(table: RawTable, entry: Entry, leader: Entry | undefined): void {
  if (entry.p === leader) return;
  if (entry.p) entry.p.n = entry.n;
  else table.f = entry.n;
  if (entry.n) entry.n.p = entry.p;
  else table.l = entry.p;
  entry.p = leader;
  entry.n = leader ? leader.n : table.f;
  if (entry.n) entry.n.p = entry;
  else table.l = entry;
  if (leader) leader.n = entry;
  else table.f = entry;
}

/**
 * fengari's `pairs` goes by insertion, and a constructor inserts from last to first. Scripts count on a sequence
 * coming first and in order, as it does in Lua, so a new index is put beside its neighbours.
 */
function placeIndex(table: RawTable, index: number): void {
  let entry = table.strong.get(index);
  if (!entry || index < 1) return;
  let follower = table.strong.get(index + 1);
  const leader = index === 1 ? undefined : (table.strong.get(index - 1) ?? follower?.p);
  if (index === 1 || leader || follower) moveBehind(table, entry, leader);
  let moved = 0;
  while (follower && follower.p !== entry) {
    moveBehind(table, follower, entry);
    entry = follower;
    follower = table.strong.get(index + 1 + ++moved);
  }
  if (moved > 0) chargeRunning(moved);
}

const { luaH_setfrom, luaH_setint } = ltable;

/** Puts a new key last, whatever it is. */
export const appendEntry = luaH_setfrom;

ltable.luaH_setfrom = (thread, table, key, value) => {
  const { size } = table.strong;
  luaH_setfrom(thread, table, key, value);
  // A handle's value is a number too, but the table holds it under another key.
  if (table.strong.size > size && Number.isInteger(key.value) && table.strong.get(key.value) === table.l)
    placeIndex(table, key.value as number);
};
ltable.luaH_setint = (table, index, value) => {
  const { size } = table.strong;
  luaH_setint(table, index, value);
  if (table.strong.size > size) placeIndex(table, index);
};
