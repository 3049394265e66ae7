import { ByteReader } from "../bytes/byte-reader.ts";
import { InputError, type Warn } from "../bytes/input-error.ts";
import type { FileLayer } from "../files/file-layer.ts";

type Parse<Value> = (reader: ByteReader) => Value;

/** What messages call a member. */
export function memberName(layer: FileLayer, path: string): string {
  return `${layer.name}: ${path}`;
}

export async function requiredMember<Value>(
  layer: FileLayer,
  path: string,
  parse: Parse<Value>,
): Promise<Value> {
  const bytes = await layer.read(path);
  if (!bytes) throw new InputError(layer.name, `${path} is missing`);
  return parse(new ByteReader(bytes, memberName(layer, path)));
}

/** Undefined when absent, or, with a warning, when broken: a broken optional member costs only itself. */
export async function optionalMember<Value>(
  layer: FileLayer,
  path: string,
  warn: Warn,
  parse: Parse<Value>,
): Promise<Value | undefined> {
  try {
    const bytes = await layer.read(path);
    // Protectors empty the members that only the editor needs.
    return bytes?.length ? parse(new ByteReader(bytes, memberName(layer, path))) : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`${error.message}; the file is ignored`);
    return undefined;
  }
}
