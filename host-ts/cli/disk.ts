import { closeSync, openSync, readdirSync, readSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { MOST_NESTING } from "../io/archive/limits.ts";
import type { ByteSource } from "../io/bytes/byte-source.ts";
import { InputError } from "../io/bytes/input-error.ts";
import type { Folder } from "../io/files/folder.ts";

/** Runs a file operation, and turns the system's refusal into an error that names the path. */
export function onDisk<Result>(path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    const reason = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
    throw reason === undefined ? error : new InputError(path, reason);
  }
}

export function statOf(path: string): Stats {
  return onDisk(path, () => statSync(path));
}

export async function fileSource(path: string): Promise<ByteSource> {
  const stats = statOf(path);
  if (!stats.isFile())
    throw new InputError(path, stats.isDirectory() ? "a folder, not a file" : "not a file");
  return {
    name: path,
    size: stats.size,
    read: async (offset, length) =>
      onDisk(path, () => readSlice(path, offset, Math.min(length, stats.size - offset))),
  };
}

// Opened for each slice, which costs microseconds and leaves nothing to close or to lock an editor out.
function readSlice(path: string, offset: number, length: number): Uint8Array {
  if (length <= 0) return new Uint8Array(0);
  const descriptor = openSync(path, "r");
  try {
    const bytes = new Uint8Array(length);
    let filled = 0;
    while (filled < length) {
      const count = readSync(descriptor, bytes, filled, length - filled, offset + filled);
      if (count === 0) break;
      filled += count;
    }
    return bytes.subarray(0, filled);
  } finally {
    closeSync(descriptor);
  }
}

export function diskFolder(root: string): Folder {
  if (!statOf(root).isDirectory()) throw new InputError(root, "not a folder");
  const paths: string[] = [];

  function walk(folder: string, prefix: string, depth: number): void {
    if (depth > MOST_NESTING) {
      throw new InputError(root, `folders are nested over the limit of ${MOST_NESTING} deep`);
    }
    for (const entry of onDisk(folder, () => readdirSync(folder, { withFileTypes: true }))) {
      if (entry.isDirectory()) walk(join(folder, entry.name), `${prefix}${entry.name}/`, depth + 1);
      else if (entry.isFile()) paths.push(prefix + entry.name);
    }
  }

  walk(realpathSync(root), "", 0);
  return { name: root, paths: paths.sort(), open: (path) => fileSource(join(root, path)) };
}
