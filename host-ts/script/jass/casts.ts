// The return bug: in the game every value is 32 bits, and old maps read one type's bits as another's.
import type { Value } from "../runtime/engine.ts";
import type { Storage } from "./checked.ts";
import { bytesOf, type Memory } from "./memory.ts";

/** A string's entry in the two tables, besides its characters. */
const BYTES_AN_ENTRY = 64;
const integerBits = new Int32Array(1);
const realBits = new Float32Array(integerBits.buffer);

/** Numbers from 1, in the order first cast. */
interface Numbering {
  readonly texts: string[];
  readonly numbers: Map<string, number>;
}

/** Strings and functions are numbered apart, so that no string can be made into code. */
export type Numberings = Record<"string" | "code", Numbering>;

export function createNumberings(): Numberings {
  return { string: { texts: [], numbers: new Map() }, code: { texts: [], numbers: new Map() } };
}

export function bitsOf(value: Value, from: Storage, numberings: Numberings, memory: Memory): number {
  if (from === "real") {
    realBits[0] = value as number;
    // Which bits a NaN has differs from machine to machine.
    return Number.isNaN(value) ? -1 : integerBits[0];
  }
  if (typeof value !== "string") return Number(value);
  const { texts, numbers } = numberings[from === "code" ? from : "string"];
  const known = numbers.get(value);
  if (known) return known;
  memory.hold(BYTES_AN_ENTRY + bytesOf(value));
  numbers.set(value, texts.push(value));
  return texts.length;
}

export function valueOfBits(bits: number, to: Storage, numberings: Numberings): Value {
  if (to === "boolean") return bits !== 0;
  if (to === "string" || to === "code") return numberings[to].texts[bits - 1] ?? null;
  if (to !== "real") return bits;
  integerBits[0] = bits;
  return realBits[0];
}
