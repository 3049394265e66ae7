/**
 * How many values plain data comes to when it is written out as a tree, with each shared part as often as it is
 * named: a few dozen lists can come to trillions. Infinity for a cycle, and past `mostDepth`.
 */
export function extentOf(data: unknown, mostDepth: number, known = new Map<object, number>()): number {
  if (typeof data === "string") return data.length + 1;
  if (typeof data !== "object" || data === null) return 1;
  if (ArrayBuffer.isView(data)) return data.byteLength + 1;
  const measured = known.get(data);
  if (measured !== undefined) return measured;
  if (mostDepth === 0) return Infinity;
  // What it measures if it is met again from inside.
  known.set(data, Infinity);
  const keys = data instanceof Map ? data.keys() : [];
  const values = data instanceof Map || data instanceof Set ? data.values() : Object.values(data);
  let extent = 1;
  for (const parts of [keys, values])
    for (const part of parts) extent += extentOf(part, mostDepth - 1, known);
  known.set(data, extent);
  return extent;
}
