// All that a script may name without declaring it.
import { ENUMERATIONS } from "./enumerations.ts";
import { EVENTS } from "./event-ids.ts";
import { FIELD_IDS } from "./field-ids.ts";
import { HANDLE_TYPES } from "./handle-types.ts";
import { KEY_CODES } from "./key-codes.ts";
import { LACKING_NATIVES } from "./lacking.ts";
import { rawcodeOf } from "./rawcodes.ts";

export const ARRAY_SIZE = 32768;
/** Neutral passive is the last of the four neutral players, and hostile the first. */
const PASSIVE_AFTER_HOSTILE = 3;

export interface Signature {
  /** Left out for a native that Warflow lacks, which takes any arguments. */
  readonly parameters?: readonly string[];
  /** A type's name, or "nothing". */
  readonly returns: string;
  /** It may put the calling thread to sleep. */
  readonly sleeps?: boolean;
}

export interface Constant {
  readonly type: string;
  readonly value: number | boolean;
}

export interface Api {
  /** From each kind of handle to the kind that it extends. */
  readonly types: ReadonlyMap<string, string>;
  readonly constants: ReadonlyMap<string, Constant>;
  readonly natives: ReadonlyMap<string, Signature>;
}

/** The types whose values are plain numbers, which a `Convert...` native makes. */
export const ENUMERATED_TYPES: ReadonlySet<string> = new Set([
  ...Object.keys({ ...ENUMERATIONS, ...EVENTS, ...FIELD_IDS }),
  "oskeytype",
  "eventid",
  "gamestate",
]);

function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

function* enumeratedConstants(): Generator<[string, Constant]> {
  for (const [type, values] of Object.entries({ ...ENUMERATIONS, ...EVENTS }))
    for (const [name, value] of Object.entries(values)) yield [name, { type, value }];
  for (const [name, code] of wordsOf(KEY_CODES).map((word) => word.split("=")))
    yield [`OSKEY_${name}`, { type: "oskeytype", value: Number(code) }];
  for (const [type, [prefix, fields]] of Object.entries(FIELD_IDS))
    for (const [name, id] of wordsOf(fields).map((word) => word.split("=")))
      yield [prefix + name, { type, value: rawcodeOf(id) }];
}

function* plainConstants(playerSlots: number): Generator<[string, Constant]> {
  const values = {
    FALSE: false,
    TRUE: true,
    JASS_MAX_ARRAY_SIZE: ARRAY_SIZE,
    PLAYER_NEUTRAL_AGGRESSIVE: playerSlots,
    PLAYER_NEUTRAL_PASSIVE: playerSlots + PASSIVE_AFTER_HOSTILE,
    CAMERA_MARGIN_LEFT: 0,
    CAMERA_MARGIN_RIGHT: 1,
    CAMERA_MARGIN_TOP: 2,
    CAMERA_MARGIN_BOTTOM: 3,
  };
  for (const [name, value] of Object.entries(values))
    yield [name, { type: typeof value === "boolean" ? "boolean" : "integer", value }];
}

function* lackingSignatures(): Generator<[string, Signature]> {
  for (const [returns, names] of Object.entries(LACKING_NATIVES))
    for (const name of wordsOf(names)) yield [name, { returns }];
}

/** `playerSlots` is 12 or 24. */
export function describeApi(working: ReadonlyMap<string, Signature>, playerSlots: number): Api {
  return {
    types: HANDLE_TYPES,
    constants: new Map([...enumeratedConstants(), ...plainConstants(playerSlots)]),
    natives: new Map([...lackingSignatures(), ...working]),
  };
}
