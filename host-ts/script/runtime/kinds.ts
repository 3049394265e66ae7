// How each type of a script's looks to a native.
import { limit } from "../../game/limit.ts";
import { idOfRawcode, rawcodeOf } from "../api/rawcodes.ts";
import { wholeText } from "./byte-strings.ts";
import { type Code, ScriptFault, type Value } from "./engine.ts";
import { LONGEST_STRING } from "./limits.ts";
import type { Script } from "./script.ts";

export interface Kind<Host> {
  /** The script's name for the type. */
  readonly type: string;
  /** Undefined, for a null or destroyed handle, makes the native do nothing and give zero, as in the game. */
  read(script: Script, value: Value): Host | undefined;
  write(script: Script, value: Host): Value;
  /** The native is called with undefined instead. */
  readonly isOptional?: boolean;
}

export function zeroOf(type: string): Value {
  if (type === "boolean") return false;
  return type === "string" || type === "code" || type === "nothing" ? null : 0;
}

export function optional<Host>(kind: Kind<Host>): Kind<Host | undefined> {
  return { ...kind, isOptional: true };
}

// biome-ignore lint/suspicious/noConfusingVoidType: it is the result of natives that return nothing.
export const NOTHING: Kind<void | unknown> = { type: "nothing", read: () => undefined, write: () => null };

/** A value of an enumerated type, such as `enumerated("unitstate")`, is its number. */
export function enumerated(type: string): Kind<number> {
  return { type, read: (_, value) => value as number, write: (_, value) => value | 0 };
}

export const INTEGER = enumerated("integer");

/** For arithmetic and storing. What is not finite reads as 0. */
export const ANY_REAL: Kind<number> = {
  type: "real",
  read: (_, value) => (Number.isFinite(value) ? (value as number) : 0),
  write: (_, value) => Math.fround(value),
};

/** Beyond any place, life or time, and small enough that adding one to it still changes it, so loops over it end. */
const LARGEST_MEASURE = 1e12;

export const REAL: Kind<number> = {
  ...ANY_REAL,
  read: (_, value) =>
    Number.isFinite(value) ? limit(value as number, -LARGEST_MEASURE, LARGEST_MEASURE) : 0,
};

export const BOOLEAN: Kind<boolean> = {
  type: "boolean",
  read: (_, value) => value === true,
  write: (_, value) => value,
};

/** Null reads as empty. */
export const STRING: Kind<string> = {
  type: "string",
  read: (_, value) => (value as string | null) ?? "",
  write(_, value) {
    if (value.length <= LONGEST_STRING) return value;
    throw new ScriptFault(`a string has grown past ${LONGEST_STRING} characters`);
  },
};

/** A string that is to be shown: a `TRIGSTR_` reference reads as the map's text. */
export const TEXT: Kind<string> = {
  ...STRING,
  read: (script, value) => script.map.strings.resolve(wholeText((value as string | null) ?? "")),
};

/** An integer that names an object's type, such as "hfoo". 0 is the empty id. */
export const TYPE_ID: Kind<string> = {
  type: "integer",
  read: (_, value) => (value === 0 ? "" : idOfRawcode(value as number)),
  write: (_, id) => rawcodeOf(id),
};

export const CODE: Kind<Code> = {
  type: "code",
  read: (_, value) => (value as Code | null) ?? undefined,
  write: (_, value) => value,
};

/** A handle of any of some types, as its bare id. */
export function handleId(type: string): Kind<number> {
  return enumerated(type);
}
