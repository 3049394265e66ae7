// How much plain data comes to when it is written out as a tree, with each shared part as often as it is named. A few
// dozen lists can come to trillions, which would stall whatever turns them into text.

/** Both are far beyond what a match that is full of units comes to. */
const MOST_EXTENT = 2 ** 26;
const MOST_DEPTH = 64;

type PartsOf = (data: object) => Iterable<unknown>;

function everyPart(data: object): Iterable<unknown> {
  if (data instanceof Map) return [...data.keys(), ...data.values()];
  return data instanceof Set || ArrayBuffer.isView(data) ? (data as Iterable<unknown>) : Object.values(data);
}

function itemsOfList(data: object): Iterable<unknown> {
  return Array.isArray(data) ? data : [];
}

/** Infinity for a cycle. */
function extentOf(data: unknown, partsOf: PartsOf, known: Map<object, number>, depth = 0): number {
  if (typeof data === "string") return data.length + 1;
  if (typeof data !== "object" || data === null) return 1;
  const measured = known.get(data);
  if (measured !== undefined) return measured;
  if (depth === MOST_DEPTH) return Infinity;
  // What it measures if it is met again from inside.
  known.set(data, Infinity);
  let extent = 1;
  for (const part of partsOf(data)) extent += extentOf(part, partsOf, known, depth + 1);
  known.set(data, extent);
  return extent;
}

/** For what is to be written as JSON. */
export function isBoundedTree(data: unknown): boolean {
  return extentOf(data, everyPart, new Map()) <= MOST_EXTENT;
}

/** A list that is taken for a number or a text is spelt out, with the lists in it; other objects are not. */
export function areNestedListsBounded(objects: readonly object[]): boolean {
  const known = new Map<object, number>();
  const nesting = objects.filter((object) => Array.isArray(object) && object.some(Array.isArray));
  return nesting.every((list) => extentOf(list, itemsOfList, known) <= MOST_EXTENT);
}
