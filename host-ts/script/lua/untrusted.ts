// Reading data that may have any shape. Each throws a plain Error that says what was expected.

export type Untrusted<Shape> = { readonly [Key in keyof Shape]?: unknown };

export function refuse(what: string): never {
  throw new Error(`the saved Lua script is damaged: ${what}`);
}

export function recordOf<Shape>(data: unknown, what: string): Untrusted<Shape> {
  return typeof data === "object" && data !== null ? data : refuse(`${what} is not an object`);
}

/** With no holes, which would let a small list claim any length. */
export function listOf(data: unknown, what: string): readonly unknown[] {
  if (!Array.isArray(data)) return refuse(`${what} is not a list`);
  for (const item of data) if (item === undefined) refuse(`${what} has a gap`);
  return data;
}

export function stringOf(data: unknown, what: string): string {
  return typeof data === "string" ? data : refuse(`${what} is not text`);
}

export function integerOf(data: unknown, what: string, least: number, most: number): number {
  const isWithin = typeof data === "number" && Number.isInteger(data) && data >= least && data <= most;
  return isWithin ? data : refuse(`${what} is out of range`);
}

export function itemOf<Item>(items: readonly Item[], index: unknown, what: string): Item {
  return items[integerOf(index, what, 0, items.length - 1)];
}
