import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { ByteSource } from "../../io/bytes/byte-source.ts";
import { InputError, type Warn } from "../../io/bytes/input-error.ts";
import { checkWalk, type Folder, isHiddenFolder } from "../../io/files/folder.ts";

/** A file this small costs less to read once than by slices. */
const ONE_READ_BYTES = 64 * 1024;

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
  const file = { path };
  const { size } = stats;
  let whole: Uint8Array | undefined;

  function read(offset: number, length: number): Uint8Array {
    if (size > ONE_READ_BYTES) return readSlice(file, offset, Math.min(length, size - offset));
    whole ??= readSlice(file, 0, size);
    return whole.subarray(offset, offset + length);
  }

  return { name: path, size, read: async (offset, length) => onDisk(path, () => read(offset, length)) };
}

// One file stays open through a burst of reads and no longer, so a source needs no closing and locks no editor out.
let held: { readonly file: object; readonly descriptor: number } | undefined;

function release(): void {
  if (held) closeSync(held.descriptor);
  held = undefined;
}

function descriptorOf(file: { path: string }): number {
  if (held?.file === file) return held.descriptor;
  if (held) release();
  else setImmediate(release);
  held = { file, descriptor: openSync(file.path, "r") };
  return held.descriptor;
}

function readSlice(file: { path: string }, offset: number, length: number): Uint8Array {
  if (length <= 0) return new Uint8Array(0);
  const descriptor = descriptorOf(file);
  // Not zeroed first, which is a good part of the cost of opening a small map.
  const bytes = Buffer.allocUnsafe(length);
  let filled = 0;
  while (filled < length) {
    const count = readSync(descriptor, bytes, filled, length - filled, offset + filled);
    if (count === 0) break;
    filled += count;
  }
  return new Uint8Array(bytes.buffer, bytes.byteOffset, filled);
}

/** Where a path really leads, if that is inside `realRoot`. Undefined too for a broken link. */
function resolveInside(realRoot: string, path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const real = onDisk(path, () => realpathSync(path));
  const route = relative(realRoot, real);
  return route.split(sep)[0] === ".." || isAbsolute(route) ? undefined : real;
}

export interface DiskFolder extends Folder {
  /** The real place of one of `paths`. Checked again, since a link may have been put there since the walk. */
  locate(path: string): string;
}

/** Lists a folder. Links are followed only to files inside it, so nothing outside can be read through it. */
export function diskFolder(root: string, warn?: Warn): DiskFolder {
  if (!statOf(root).isDirectory()) throw new InputError(root, "not a folder");
  const realRoot = onDisk(root, () => realpathSync(root));
  const paths: string[] = [];

  function walk(prefix: string, depth: number): void {
    checkWalk(root, depth, paths.length);
    const folder = join(root, prefix);
    for (const entry of onDisk(folder, () => readdirSync(folder, { withFileTypes: true }))) {
      const path = prefix + entry.name;
      if (entry.isFile()) {
        paths.push(path);
      } else if (entry.isDirectory()) {
        if (!isHiddenFolder(entry.name)) walk(`${path}/`, depth + 1);
      } else if (entry.isSymbolicLink()) {
        const target = resolveInside(realRoot, join(root, path));
        if (target && statOf(target).isFile()) paths.push(path);
        else warn?.(`${join(root, path)}: left out, since a link must lead to a file inside ${root}`);
      }
    }
  }

  function locate(path: string): string {
    const real = resolveInside(realRoot, join(root, path));
    if (!real) throw new InputError(join(root, path), "no longer in the folder");
    return real;
  }

  walk("", 0);
  return {
    name: root,
    paths: paths.sort(),
    locate,
    open: async (path) => ({ ...(await fileSource(locate(path))), name: join(root, path) }),
  };
}
