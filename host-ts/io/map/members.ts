import { ByteReader } from "../bytes/byte-reader.ts";
import { InputError, type Warn } from "../bytes/input-error.ts";
import type { FileLayer } from "../files/file-layer.ts";

type Parse<Value> = (reader: ByteReader) => Value | Promise<Value>;

/** Records take several times their stored size in memory. The largest terrain is a sixteenth of this. */
const MOST_MEMBER_MIB = 32;

function openMember(layer: FileLayer, path: string, bytes: Uint8Array): ByteReader {
  const file = `${layer.name}: ${path}`;
  if (bytes.length > MOST_MEMBER_MIB * 2 ** 20) {
    throw new InputError(file, `${bytes.length} bytes is over the limit of ${MOST_MEMBER_MIB} MiB`);
  }
  return new ByteReader(bytes, file);
}

export async function requiredMember<Value>(
  layer: FileLayer,
  path: string,
  parse: Parse<Value>,
): Promise<Value> {
  const bytes = await layer.read(path);
  if (!bytes) throw new InputError(layer.name, `${path} is missing`);
  return parse(openMember(layer, path, bytes));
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
    return bytes?.length ? await parse(openMember(layer, path, bytes)) : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`${error.message}; the file is ignored`);
    return undefined;
  }
}
