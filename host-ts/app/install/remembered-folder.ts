import type { DBSchema } from "idb";
import { defineDatabase } from "../browser/database.ts";
import type { LocalFolder } from "./local-folder.ts";

const DATABASE = "warflow-install";
const DATABASE_VERSION = 1;
const STORE = "folders";
const KEY = "install";

/** A handle where the browser gave one; else the files themselves, which the browser keeps on this computer. */
export type RememberedFolder =
  | { readonly name: string; readonly handle: FileSystemDirectoryHandle }
  | { readonly name: string; readonly files: readonly (readonly [path: string, file: File])[] };

interface Schema extends DBSchema {
  [STORE]: { key: typeof KEY; value: RememberedFolder };
}

const withDatabase = defineDatabase<Schema>(DATABASE, DATABASE_VERSION, (created) =>
  created.createObjectStore(STORE),
);

/** `paths` are the files worth keeping, where they have to be kept one by one. */
export async function rememberFolder(folder: LocalFolder, paths: readonly string[]): Promise<void> {
  const { name, handle } = folder;
  const withFile = async (path: string) => [path, await folder.file(path)] as const;
  const record = handle ? { name, handle } : { name, files: await Promise.all(paths.map(withFile)) };
  await withDatabase((database) => database.put(STORE, record, KEY));
}

/** Undefined also where the browser allows no storage, or a later version of the page has changed it. */
export function recallFolder(): Promise<RememberedFolder | undefined> {
  return withDatabase((database) => database.get(STORE, KEY)).catch(() => undefined);
}

export async function forgetFolder(): Promise<void> {
  if (await recallFolder()) await withDatabase((database) => database.delete(STORE, KEY));
}
