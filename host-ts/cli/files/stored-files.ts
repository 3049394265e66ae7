// Saves and replays on disk.
import { existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../../io/bytes/input-error.ts";
import { checkSize } from "../../io/bytes/size-limit.ts";
import type { FileSystem } from "../../io/files/file-system.ts";
import { isContainer, readSection, SIGNATURE_BYTES } from "../../io/stored/container.ts";
import { type MapFinder, mapFor, type Origin } from "../../match/saves/origin.ts";
import {
  blaming,
  REPLAY_EXTENSION,
  readStored,
  SAVE_EXTENSION,
  STORED_SIZE_LIMIT,
  type StoredMatch,
} from "../../match/saves/stored-match.ts";
import { fileSource, onDisk, statOf } from "./disk.ts";
import { openMapLayer } from "./open-files.ts";

/** Undefined for anything else, such as a map. */
export async function openStoredFile(path: string): Promise<StoredMatch | undefined> {
  if (!existsSync(path) || !statOf(path).isFile()) return undefined;
  const source = await fileSource(path);
  const isNamedAsOne = [SAVE_EXTENSION, REPLAY_EXTENSION].some((extension) =>
    path.toLowerCase().endsWith(extension),
  );
  if (!isNamedAsOne && !isContainer(await source.read(0, SIGNATURE_BYTES))) return undefined;
  checkSize(path, source.size, STORED_SIZE_LIMIT);
  return readStored(path, await source.read(0, source.size));
}

/** Looks at `given`, or else where the map was, beside the stored file, and in the working folder. */
export function mapsNear(storedPath: string, base: FileSystem, given?: string): MapFinder {
  return async function* ({ name }) {
    if (given !== undefined) {
      yield openMapLayer(given, base);
      return;
    }
    const fileName = name.split(/[\\/]/).findLast(Boolean) ?? name;
    for (const path of new Set([
      resolve(name),
      resolve(join(dirname(storedPath), fileName)),
      resolve(fileName),
    ])) {
      // The name is a stranger's, so what it leads to may be anything.
      const layer = existsSync(path) ? await openMapLayer(path, base).catch(() => undefined) : undefined;
      if (layer) yield layer;
    }
  };
}

/** Where its map lies, unless that is inside it. Throws `InputError` if the map is absent. */
export async function mapPathOf(
  stored: StoredMatch,
  base: FileSystem,
  given?: string,
): Promise<string | undefined> {
  const { file } = stored;
  const origin = (await readSection(stored, "origin")) as Origin;
  const layer = await blaming(file, () => mapFor(file, origin, mapsNear(file, base, given)));
  return origin.builtInMap ? undefined : (given ?? layer.name);
}

/** Before a long run, so that it does not end with nowhere to put its result. */
export function checkWritable(path: string): void {
  if (!statOf(dirname(path)).isDirectory()) throw new InputError(path, "its folder is not one");
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(path, "a folder, not a file");
}

/** Under another name first, so that a write that is cut short leaves the old file whole. */
export function writeWhole(path: string, bytes: Uint8Array): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    onDisk(path, () => {
      writeFileSync(partial, bytes, { flush: true });
      renameSync(partial, path);
    });
  } finally {
    rmSync(partial, { force: true });
  }
}
