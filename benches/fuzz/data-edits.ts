// Edits to plain data as saves hold it. They keep it readable, so that they reach whatever trusts its values.
import { decodeData, encodeData, MalformedData } from "../../host-ts/io/stored/plain-data.ts";
import type { Edit } from "./byte-edits.ts";
import type { Random } from "./random.ts";

const WORD_BYTES = 4;
const ODD_NUMBERS = [0, -1, 1, 0.5, 31, 32, 255, 1e5, 2 ** 31, -(2 ** 31), 2 ** 53, 1e20, -1e300, 1e-300];
const NOT_FINITE = [Number.NaN, Infinity, -Infinity];
const ODD_TEXTS = ["", "1", "length", "constructor", "__proto__", "hfoo", "A".repeat(5000)];
const ODD_WORDS = [
  0,
  1,
  2,
  5,
  16,
  17,
  64,
  0xffff,
  0x10001,
  0xfffff,
  0x7fff7fff,
  0x7fffffff,
  -(2 ** 31),
  -2,
  -1,
];
const ODD_REALS = [...NOT_FINITE, 1e-30, -1, 100, 5000, -5000, 1e6, -1e9, 3e38];
const DOUBLINGS = 60;

/** A few dozen objects, each of which holds the last twice. */
function doubled(): unknown {
  let half: unknown = 0;
  for (let count = 0; count < DOUBLINGS; count++) half = { one: half, other: half };
  return half;
}

/** Of any type that plain data has. */
export function oddValue(random: Random): unknown {
  const collections = [
    [],
    [[]],
    [null],
    [-1, 0.5],
    {},
    { length: 2 ** 40 },
    new Map(),
    new Set(),
    Int32Array.of(-1),
  ];
  const kinds = [
    ODD_NUMBERS,
    ODD_NUMBERS,
    NOT_FINITE,
    ODD_TEXTS,
    [undefined, null, true, false],
    collections,
  ];
  return random.pick<unknown>(random.pick<readonly unknown[]>(kinds));
}

interface Place {
  readonly holder: object;
  readonly value: unknown;
  put(value: unknown): void;
}

function placesIn(holder: object): Place[] {
  if (holder instanceof Map)
    return [...holder].map(([key, value]) => ({ holder, value, put: (next) => holder.set(key, next) }));
  if (holder instanceof Set)
    return [...holder].map((value) => ({ holder, value, put: (next) => holder.add(next) }));
  return Object.entries(holder).map(([key, value]) => ({
    holder,
    value,
    put: (next) => Reflect.set(holder, key, next),
  }));
}

/** By a random walk, so that a small system is hit as often as a large one. It mostly goes on to a leaf. */
function pickPlace(holder: object, random: Random): Place | undefined {
  const places = placesIn(holder);
  const isBranch = ({ value }: Place) =>
    typeof value === "object" && value !== null && !ArrayBuffer.isView(value);
  const branches = places.filter((place) => isBranch(place) && placesIn(place.value as object).length > 0);
  const place = random.pick(branches.length > 0 && random.oneIn(2) ? branches : places);
  if (!place || !isBranch(place) || random.oneIn(25)) return place;
  return pickPlace(place.value as object, random) ?? place;
}

/** `stride` is from one byte of a word to the next. */
function writeWord(bytes: Uint8Array, first: number, stride: number, word: Int32Array | Float32Array): void {
  for (const [place, byte] of new Uint8Array(word.buffer).entries()) bytes[first + place * stride] = byte;
}

/** One word, or a run of them. A column of units has its words' bytes apart. */
function changeWords(bytes: Uint8Array, isColumn: boolean, random: Random): void {
  const count = Math.floor(bytes.length / WORD_BYTES);
  const word = random.oneIn(2)
    ? Int32Array.of(random.pick(ODD_WORDS))
    : Float32Array.of(random.pick(ODD_REALS));
  if (random.oneIn(5)) new Int32Array(word.buffer)[0] = random.below(2 ** random.below(32));
  // Lists of records are used from the front.
  const first = random.below(random.oneIn(2) ? count : Math.min(count, 16));
  const end = random.oneIn(3) ? count : first + 1;
  for (let index = first; index < end; index++)
    writeWord(bytes, isColumn ? index : index * WORD_BYTES, isColumn ? count : 1, word);
}

function change({ holder, value, put }: Place, root: object, random: Random): void {
  if (value instanceof Uint8Array && !random.oneIn(30)) changeWords(value, "HANDLE" in holder, random);
  else if (typeof value === "number" && !random.oneIn(4))
    put(random.pick([...ODD_NUMBERS, ...NOT_FINITE, value + 1, value - 1, -value, value * 1000]));
  else if (random.oneIn(3)) put(random.pick([holder, doubled(), pickPlace(root, random)?.value]));
  else put(oddValue(random));
}

/** Nothing, if an edit has made it unreadable. */
export function decodeIfSound(bytes: Uint8Array): unknown {
  try {
    return decodeData(bytes);
  } catch (error) {
    if (error instanceof MalformedData) return undefined;
    throw error;
  }
}

/** Changes one value somewhere in the part of the data that `partOf` gives. */
export function editWithin<Data>(partOf: (data: Data) => unknown): Edit {
  return (bytes, random) => {
    const data = decodeIfSound(bytes) as Data | undefined;
    if (data === undefined) return bytes;
    const part = partOf(data);
    const isBranch = typeof part === "object" && part !== null;
    const place = isBranch ? pickPlace(part, random) : undefined;
    if (isBranch && place) change(place, part, random);
    return Buffer.from(encodeData(data));
  };
}
