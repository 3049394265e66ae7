/** Copies `changes` into `target`, and says whether any differed. Tuples and records compare by content. */
export function applyChanges<Fields extends object>(target: Fields, changes: Partial<Fields>): boolean {
  let changed = false;
  for (const key in changes) {
    if (same(target[key], changes[key])) continue;
    Object.assign(target, { [key]: changes[key] });
    changed = true;
  }
  return changed;
}

export function same(first: unknown, second: unknown): boolean {
  if (Object.is(first, second)) return true;
  if (!isPlain(first) || !isPlain(second)) return false;
  const keys = Object.keys(first);
  return keys.length === Object.keys(second).length && keys.every((key) => same(first[key], second[key]));
}

function isPlain(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}
