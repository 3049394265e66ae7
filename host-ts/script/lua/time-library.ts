// The part of `os` that the game has. Its clock is the match's, which starts at the same moment on every machine.
import "../../lua/load-order.ts";
import lauxlib from "fengari/src/lauxlib.js";
import type { StackFunction, Thread } from "fengari/src/lstate.js";
import ltable from "fengari/src/ltable.js";
import lua from "fengari/src/lua.js";
import { slotOfObject, TYPES } from "../../lua/values.ts";
import type { Surroundings } from "./bind-natives.ts";
import {
  booleanSlot,
  floatSlot,
  give,
  integerSlot,
  isAbsent,
  raise,
  setField,
  textArgument,
  textSlot,
} from "./slots.ts";

const MILLISECONDS_A_SECOND = 1000;
const MILLISECONDS_A_DAY = 86_400_000;
const MATCH_START = Date.UTC(2020, 0, 1) / MILLISECONDS_A_SECOND;
const NOON = 12;
const SHORT_NAME = 3;
const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
const SHORTHANDS: Partial<Record<string, string>> = {
  c: "%a %b %d %H:%M:%S %Y",
  D: "%m/%d/%y",
  F: "%Y-%m-%d",
  R: "%H:%M",
  T: "%H:%M:%S",
  x: "%m/%d/%y",
  X: "%H:%M:%S",
};

function fieldsOf(seconds: number) {
  const date = new Date(seconds * MILLISECONDS_A_SECOND);
  const year = date.getUTCFullYear();
  return {
    year,
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    hour: date.getUTCHours(),
    min: date.getUTCMinutes(),
    sec: date.getUTCSeconds(),
    wday: date.getUTCDay() + 1,
    yday: Math.floor((date.getTime() - Date.UTC(year, 0)) / MILLISECONDS_A_DAY) + 1,
  };
}

function formatDate(format: string, seconds: number): string {
  const { year, month, day, hour, min, sec, wday, yday } = fieldsOf(seconds);
  const padded = (value: number, digits = 2) => String(value).padStart(digits, "0");
  const parts: Partial<Record<string, string>> = {
    a: DAYS[wday - 1].slice(0, SHORT_NAME),
    A: DAYS[wday - 1],
    b: MONTHS[month - 1].slice(0, SHORT_NAME),
    B: MONTHS[month - 1],
    d: padded(day),
    H: padded(hour),
    I: padded(hour % NOON || NOON),
    j: padded(yday, 3),
    m: padded(month),
    M: padded(min),
    p: hour < NOON ? "AM" : "PM",
    S: padded(sec),
    w: String(wday - 1),
    y: String(year).slice(-2),
    Y: String(year),
    "%": "%",
  };
  return format
    .replace(/%(.)/g, (whole, letter) => SHORTHANDS[letter] ?? whole)
    .replace(/%(.)/g, (whole, letter) => parts[letter] ?? whole);
}

function secondsOfTable(thread: Thread): number {
  lauxlib.luaL_checktype(thread, 1, TYPES.LUA_TTABLE);
  const field = (name: string, fallback?: number) => {
    if (lua.lua_getfield(thread, 1, name) !== TYPES.LUA_TNIL) return lauxlib.luaL_checkinteger(thread, -1);
    return fallback ?? raise(thread, `field '${name}' missing in date table`);
  };
  const day = [field("year"), field("month") - 1, field("day")] as const;
  return Date.UTC(...day, field("hour", NOON), field("min", 0), field("sec", 0)) / MILLISECONDS_A_SECOND;
}

export function timeFunctions({ host, meter }: Surroundings): Record<string, StackFunction> {
  const now = () => MATCH_START + Math.floor(host.seconds());
  return {
    "os.clock": (thread) => give(thread, floatSlot(host.seconds())),
    "os.time": (thread) => give(thread, integerSlot(isAbsent(thread, 1) ? now() : secondsOfTable(thread))),
    "os.difftime": (thread) =>
      give(thread, floatSlot(lauxlib.luaL_checknumber(thread, 1) - lauxlib.luaL_checknumber(thread, 2))),
    "os.date"(thread) {
      const format = isAbsent(thread, 1) ? "%c" : textArgument(thread, 1).replace(/^!/, "");
      const seconds = lauxlib.luaL_optinteger(thread, 2, now());
      meter.charge(thread, format.length);
      if (format !== "*t") {
        const text = formatDate(format, seconds);
        meter.chargeString(thread, text.length);
        return give(thread, textSlot(text));
      }
      const table = ltable.luaH_new(thread);
      for (const [name, value] of Object.entries(fieldsOf(seconds)))
        setField(thread, table, name, integerSlot(value));
      setField(thread, table, "isdst", booleanSlot(false));
      return give(thread, slotOfObject(table));
    },
  };
}
