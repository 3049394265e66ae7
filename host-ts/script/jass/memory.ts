// A script's arrays, and the count of what it holds between threads.

import { MEBIBYTE } from "../../io/bytes/size-limit.ts";
import { ARRAY_SIZE } from "../api/api.ts";
import { type EngineHost, ScriptFault, type Value } from "../runtime/engine.ts";
import type { Storage } from "./checked.ts";
import { CHARACTERS_AN_OPERATION, MOST_HELD_BYTES } from "./limits.ts";

const SMALLEST_ARRAY = 16;
const BYTES_AN_ITEM = 8;
const BYTES_A_CHARACTER = 2;
const BYTES_AN_OPERATION = BYTES_A_CHARACTER * CHARACTERS_AN_OPERATION;
const NO_INTEGERS = new Int32Array(0);
const NO_REALS = new Float32Array(0);

/** `items` grows to the highest index written. */
export interface JassArray<Items = Int32Array | Float32Array | Value[]> {
  items: Items;
  /** With its strings. */
  bytes: number;
  readonly isGlobal: boolean;
}

/** What a variable holds. It is undefined until it is set. */
export type Content = Value | JassArray | undefined;

export function createArray(storage: Storage, isGlobal: boolean): JassArray {
  if (storage === "real") return { items: NO_REALS, bytes: 0, isGlobal };
  return { items: storage === "integer" || storage === "handle" ? NO_INTEGERS : [], bytes: 0, isGlobal };
}

export function bytesOf(content: Content): number {
  if (typeof content === "string") return BYTES_AN_ITEM + content.length * BYTES_A_CHARACTER;
  return BYTES_AN_ITEM + (typeof content === "object" && content ? (content as JassArray).bytes : 0);
}

// A function for each kind of array, so that each sees one kind and is compiled for it.
export function integerAt({ items }: JassArray<Int32Array>, index: number): number {
  return index >= 0 && index < items.length ? items[index] : 0;
}

export function realAt({ items }: JassArray<Float32Array>, index: number): number {
  return index >= 0 && index < items.length ? items[index] : 0;
}

export function valueAt({ items }: JassArray<Value[]>, index: number): Value {
  return index >= 0 && index < items.length ? items[index] : null;
}

export class Memory {
  heldBytes = 0;

  constructor(private readonly budget: EngineHost["budget"]) {}

  hold(bytes: number): void {
    if (bytes > 0 && this.heldBytes + bytes > MOST_HELD_BYTES)
      throw new ScriptFault(
        `the script's arrays and sleeping threads hold ${MOST_HELD_BYTES / MEBIBYTE} MiB, which is the most`,
      );
    this.heldBytes += bytes;
  }

  setInteger(array: JassArray<Int32Array>, index: number, value: number): void {
    if (index >= 0 && (index < array.items.length || this.grow(array, index))) array.items[index] = value;
  }

  setReal(array: JassArray<Float32Array>, index: number, value: number): void {
    if (index >= 0 && (index < array.items.length || this.grow(array, index))) array.items[index] = value;
  }

  setValue(array: JassArray<Value[]>, index: number, value: Value): void {
    if (index < 0 || (index >= array.items.length && !this.grow(array, index))) return;
    this.resize(array, bytesOf(value) - bytesOf(array.items[index]));
    array.items[index] = value;
  }

  /** A local array lasts only as long as its thread runs, so the thread's operations bound it. */
  private resize(array: JassArray, bytes: number): void {
    if (array.isGlobal) this.hold(bytes);
    else if (bytes > 0) this.budget.left -= Math.ceil(bytes / BYTES_AN_OPERATION);
    array.bytes += bytes;
  }

  private grow(array: JassArray, index: number): boolean {
    if (index >= ARRAY_SIZE) return false;
    const { items } = array;
    let length = SMALLEST_ARRAY;
    while (length <= index) length *= 2;
    this.resize(array, (length - items.length) * BYTES_AN_ITEM);
    if (Array.isArray(items)) {
      while (items.length < length) items.push(null);
    } else {
      const grown = items instanceof Int32Array ? new Int32Array(length) : new Float32Array(length);
      grown.set(items);
      array.items = grown;
    }
    return true;
  }
}
