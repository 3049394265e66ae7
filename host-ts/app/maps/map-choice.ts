import { checkMapSize } from "../../io/archive/limits.ts";
import { openArchive } from "../../io/archive/mpq-archive.ts";
import { blobSource, memorySource } from "../../io/bytes/byte-source.ts";
import { InputError } from "../../io/bytes/input-error.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import type { Folder } from "../../io/files/folder.ts";
import { readBuiltInMap } from "../../io/map/built-in.ts";
import { download } from "../browser/download.ts";
import { openStoredMap, type StoredMap } from "./map-store.ts";

/** A map that the player asked for, wherever it lies. */
export interface MapChoice {
  readonly name: string;
  readonly isBuiltIn: boolean;
  open(base: FileLayer, onProgress?: (fraction: number) => void): Promise<FileLayer>;
}

function fileNameOf(address: string): string {
  const name = address.slice(address.lastIndexOf("/") + 1);
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** A plain word names a built-in map; anything else is an address on this site. */
export function namedMap(nameOrAddress: string): MapChoice {
  const name = fileNameOf(nameOrAddress);
  const isBuiltIn = /^[\w-]*$/.test(nameOrAddress);
  return {
    name,
    isBuiltIn,
    async open(base, onProgress) {
      const bytes = isBuiltIn
        ? await readBuiltInMap(base, name)
        : await download(nameOrAddress, name, onProgress);
      if (!bytes) throw new InputError(name, "there is no built-in map of that name");
      return openArchive(memorySource(name, bytes));
    },
  };
}

export function fileMap(file: File) {
  return {
    name: file.name,
    isBuiltIn: false,
    async open() {
      checkMapSize(file.name, file.size);
      return openArchive(blobSource(file.name, file));
    },
  } satisfies MapChoice;
}

export function storedMap(stored: StoredMap): MapChoice {
  return { name: stored.name, isBuiltIn: false, open: () => openStoredMap(stored) };
}

/** One of an install's `maps`. */
export function installedMap(folder: Folder, path: string): MapChoice {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return { name, isBuiltIn: false, open: async () => openArchive(await folder.open(path)) };
}

export function folderMap(layer: FileLayer): MapChoice {
  return { name: layer.name, isBuiltIn: false, open: async () => layer };
}
