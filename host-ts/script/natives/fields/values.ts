// What the four types of field have in common: how a script's value is kept in object data, and read from it.
import { type CellValue, toList, toNumber, toText } from "../../../io/objects/cell-values.ts";
import { idOfRawcode } from "../../api/rawcodes.ts";
import { BOOLEAN, INTEGER, type Kind, REAL, TEXT } from "../../runtime/kinds.ts";
import type { Script } from "../../runtime/script.ts";

export type FieldValue = number | string;

/** Describing a row afresh costs about this much. */
export const EDIT_OPERATIONS = 500;
const LONGEST_VALUE = 4096;

function valueKind<Host>(
  kind: Kind<Host>,
  toField: (value: Host) => FieldValue,
  fromField: (value: FieldValue) => Host,
): Kind<FieldValue> {
  return {
    type: kind.type,
    read: (script, value) => toField(kind.read(script, value) as Host),
    write: (script, value) => kind.write(script, fromField(value)),
  };
}

/** By the word in the natives' names. */
export const VALUE_KINDS = {
  Boolean: valueKind(BOOLEAN, Number, (value) => toNumber(value) !== 0),
  Integer: valueKind(INTEGER, Number, toNumber),
  Real: valueKind(REAL, Number, toNumber),
  String: valueKind(TEXT, (text) => text.slice(0, LONGEST_VALUE), toText),
};

/** A constant such as `UNIT_RF_DEFENSE`, as its field's id. */
export function fieldKind(family: string, valueType: string, suffix = ""): Kind<string> {
  return {
    type: `${family}${valueType}${suffix}field`.toLowerCase(),
    read: (_, id) => (id === 0 ? undefined : idOfRawcode(id as number)),
    write: () => 0,
  };
}

/** For a field that scripts know by numbers and the tables by words. */
export interface Codec {
  toScript(value: CellValue): number;
  /** Undefined for a number that means nothing. */
  toTable(value: number): FieldValue | undefined;
}

/** Each word's number is its index. */
export function choiceOf(words: readonly string[]): Codec {
  return {
    toScript: (value) => Math.max(words.indexOf(toText(value).trim().toLowerCase()), 0),
    toTable: (index) => words[index],
  };
}

/** Each word's bit is its index. */
export function flagsOf(words: readonly string[]): Codec {
  return {
    toScript(value) {
      const listed = toList(toText(value).toLowerCase());
      return words.reduce((bits, word, index) => (listed.includes(word) ? bits | (1 << index) : bits), 0);
    },
    toTable: (bits) => words.filter((_, index) => bits & (1 << index)).join(),
  };
}

/** Gives the false that the setter then gives. */
export function refuse({ game }: Script, family: string, field: string): false {
  game.missing.report("field", `${field} of ${family}`);
  return false;
}

export function words(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}
