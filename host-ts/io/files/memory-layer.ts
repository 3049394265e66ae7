import type { FileLayer } from "./file-layer.ts";
import { pathKey } from "./paths.ts";

export function memoryLayer(name: string, files: ReadonlyMap<string, Uint8Array>): FileLayer {
  const byKey = new Map([...files].map(([path, bytes]) => [pathKey(path), bytes]));
  return {
    name,
    has: (path) => byKey.has(pathKey(path)),
    read: async (path) => byKey.get(pathKey(path)),
  };
}
