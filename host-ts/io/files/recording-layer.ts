import type { FileLayer } from "./file-layer.ts";
import { pathKey } from "./paths.ts";

/** The same layer, which notes in `record` all that is read from it, by `pathKey`. */
export function recordingLayer(layer: FileLayer, record: Map<string, Uint8Array>): FileLayer {
  const read = async (path: string) => {
    const bytes = await layer.read(path);
    if (bytes) record.set(pathKey(path), bytes);
    return bytes;
  };
  // By slices only to learn a size first: whoever asks for the bytes gets all of them noted.
  const slices: FileLayer["slices"] = async (path) => {
    const source = await layer.slices?.(path);
    const slice = async (offset: number, length: number) =>
      ((await read(path)) ?? new Uint8Array(0)).subarray(offset, offset + length);
    return source && { name: source.name, size: source.size, read: slice };
  };
  return { name: layer.name, has: (path) => layer.has(path), read, slices };
}
