import { checkSize, type SizeLimit } from "../bytes/size-limit.ts";
import type { FileLayer } from "./file-layer.ts";

/** Like `layer.read`, but refuses a file over the limit: before unpacking it, where the layer knows sizes. */
export async function readWithin(
  layer: FileLayer,
  path: string,
  limit: SizeLimit,
): Promise<Uint8Array | undefined> {
  const file = `${layer.name}: ${path}`;
  const source = await layer.slices?.(path);
  if (source) {
    checkSize(file, source.size, limit);
    return source.read(0, source.size);
  }
  const bytes = await layer.read(path);
  if (bytes) checkSize(file, bytes.length, limit);
  return bytes;
}
