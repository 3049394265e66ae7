import { ByteReader } from "../bytes/byte-reader.ts";
import { InputError, type Warn } from "../bytes/input-error.ts";
import type { SizeLimit } from "../bytes/size-limit.ts";
import type { FileLayer } from "../files/file-layer.ts";
import { readWithin } from "../files/read-within.ts";

type Parse<Value> = (reader: ByteReader) => Value | Promise<Value>;

/** Records take several times their stored size in memory. The largest terrain is a sixteenth of this. */
const MAP_FILE_LIMIT: SizeLimit = { mebibytes: 32, subject: "a map's own file" };

export async function requiredMember<Value>(
  layer: FileLayer,
  path: string,
  parse: Parse<Value>,
): Promise<Value> {
  const bytes = await readWithin(layer, path, MAP_FILE_LIMIT);
  if (!bytes) throw new InputError(layer.name, `${path} is missing`);
  return parse(new ByteReader(bytes, `${layer.name}: ${path}`));
}

/** Undefined when absent, or, with a warning, when broken: a broken optional member costs only itself. */
export async function optionalMember<Value>(
  layer: FileLayer,
  path: string,
  warn: Warn,
  parse: Parse<Value>,
): Promise<Value | undefined> {
  try {
    const bytes = await readWithin(layer, path, MAP_FILE_LIMIT);
    // Protectors empty the members that only the editor needs.
    return bytes?.length ? await parse(new ByteReader(bytes, `${layer.name}: ${path}`)) : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`${error.message}; the file is ignored`);
    return undefined;
  }
}
