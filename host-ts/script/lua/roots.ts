/** Every object among the host's state, once. */
export function objectsAmong(roots: object): Set<object> {
  const found = new Set([roots]);
  const meet = (value: unknown) => {
    if (typeof value === "object" && value !== null && !ArrayBuffer.isView(value)) found.add(value);
  };
  // A Set's iteration takes in what is added on the way.
  for (const object of found) {
    if (object instanceof Map) for (const key of object.keys()) meet(key);
    const isCollection = object instanceof Map || object instanceof Set || Array.isArray(object);
    for (const value of isCollection ? object.values() : Object.values(object)) meet(value);
  }
  return found;
}
