// A folder on the user's computer reaches the page in one of three ways, by browser and by gesture:
// as a handle, as a dropped entry, or as the list of files from a folder input.
import { blobSource } from "../../io/bytes/byte-source.ts";
import { InputError } from "../../io/bytes/input-error.ts";
import { checkWalk, type Folder, isHiddenFolder } from "../../io/files/folder.ts";

type GetFile = () => Promise<File>;

export interface LocalFolder extends Folder {
  /** Only some browsers give one. It can be stored, so that the folder is remembered without a copy. */
  readonly handle?: FileSystemDirectoryHandle;
  file(path: string): Promise<File>;
}

function localFolder(name: string, files: ReadonlyMap<string, GetFile>): LocalFolder {
  async function file(path: string): Promise<File> {
    const found = await files
      .get(path)?.()
      .catch(() => undefined);
    if (!found) throw new InputError(`${name}/${path}`, "it has been moved or cannot be read");
    return found;
  }
  return {
    name,
    paths: [...files.keys()].sort(),
    file,
    open: async (path) => blobSource(`${name}/${path}`, await file(path)),
  };
}

export function folderOfFiles(name: string, files: Iterable<readonly [string, File]>): LocalFolder {
  const getters = new Map<string, GetFile>();
  for (const [path, file] of files) {
    const folders = path.split("/").slice(0, -1);
    checkWalk(name, folders.length, getters.size);
    if (!folders.some(isHiddenFolder)) getters.set(path, async () => file);
  }
  return localFolder(name, getters);
}

export async function folderOfHandle(root: FileSystemDirectoryHandle): Promise<LocalFolder> {
  const files = new Map<string, GetFile>();

  async function walk(folder: FileSystemDirectoryHandle, prefix: string, depth: number): Promise<void> {
    checkWalk(root.name, depth, files.size);
    for await (const [name, child] of folder.entries()) {
      if (child.kind === "file") files.set(prefix + name, () => child.getFile());
      else if (!isHiddenFolder(name)) await walk(child, `${prefix}${name}/`, depth + 1);
    }
  }

  await namingFolder(root.name, walk(root, "", 0));
  return { ...localFolder(root.name, files), handle: root };
}

export async function folderOfEntry(root: FileSystemDirectoryEntry): Promise<LocalFolder> {
  const files = new Map<string, GetFile>();

  async function walk(folder: FileSystemDirectoryEntry, prefix: string, depth: number): Promise<void> {
    checkWalk(root.name, depth, files.size);
    for await (const child of entriesOf(folder)) {
      if (child.isFile) {
        const entry = child as FileSystemFileEntry;
        files.set(prefix + child.name, () => new Promise((resolve, reject) => entry.file(resolve, reject)));
      } else if (!isHiddenFolder(child.name)) {
        await walk(child as FileSystemDirectoryEntry, `${prefix}${child.name}/`, depth + 1);
      }
    }
  }

  await namingFolder(root.name, walk(root, "", 0));
  return localFolder(root.name, files);
}

async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  // Each call gives only the next batch, of a hundred in Chromium.
  const nextBatch = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) yield* batch;
}

async function namingFolder(name: string, walk: Promise<void>): Promise<void> {
  try {
    await walk;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new InputError(name, `the folder has been moved or cannot be read (${error.name})`);
  }
}
