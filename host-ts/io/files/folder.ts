import { checkMemberSize } from "../archive/limits.ts";
import type { ByteSource } from "../bytes/byte-source.ts";
import type { FileLayer } from "./file-layer.ts";
import { pathKey } from "./paths.ts";

/** A folder of the user's, wherever it lies: on disk, behind the local server, or picked in the browser. */
export interface Folder {
  /** What messages call it. */
  readonly name: string;
  /** Every file in it at any depth, from the folder down, with forward slashes. */
  readonly paths: readonly string[];
  /** Takes one of `paths`, exactly as listed. */
  open(path: string): Promise<ByteSource>;
}

/** Loose files as a layer. A name is only ever looked up in the listing, so none can lead outside. */
export function folderLayer(folder: Folder): FileLayer {
  const pathsByKey = new Map(folder.paths.map((path) => [pathKey(path), path]));

  async function slices(path: string): Promise<ByteSource | undefined> {
    const listed = pathsByKey.get(pathKey(path));
    return listed === undefined ? undefined : folder.open(listed);
  }

  return {
    name: folder.name,
    has: (path) => pathsByKey.has(pathKey(path)),
    async read(path) {
      const source = await slices(path);
      if (!source) return undefined;
      checkMemberSize(source.name, source.size);
      return source.read(0, source.size);
    },
  };
}
