import { checkMemberSize, MOST_FOLDER_FILES, MOST_NESTING } from "../archive/limits.ts";
import type { ByteSource } from "../bytes/byte-source.ts";
import { InputError } from "../bytes/input-error.ts";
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

/** The part of a folder below `prefix`, which is empty or ends with a slash. */
export function subfolder(folder: Folder, prefix: string): Folder {
  if (prefix === "") return folder;
  return {
    name: `${folder.name}/${prefix.slice(0, -1)}`,
    paths: folder.paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length)),
    open: (path) => folder.open(prefix + path),
  };
}

/** Tools keep their own files in folders such as `.git`. No walk enters them. */
export function isHiddenFolder(name: string): boolean {
  return name.startsWith(".");
}

/** Stops a walk through a folder that was chosen by mistake, such as a whole disk. */
export function checkWalk(folderName: string, depth: number, fileCount: number): void {
  if (depth > MOST_NESTING) {
    throw new InputError(folderName, `folders are nested over the limit of ${MOST_NESTING} deep`);
  }
  if (fileCount > MOST_FOLDER_FILES) {
    throw new InputError(folderName, `the folder holds over the limit of ${MOST_FOLDER_FILES} files`);
  }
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
    slices,
    has: (path) => pathsByKey.has(pathKey(path)),
    async read(path) {
      const source = await slices(path);
      if (!source) return undefined;
      checkMemberSize(source.name, source.size);
      return source.read(0, source.size);
    },
  };
}
