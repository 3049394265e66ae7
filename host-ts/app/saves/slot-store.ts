// Saves and replays in IndexedDB. Each change is one transaction, so a crash or a full quota leaves what was there.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { InputError } from "../../io/bytes/input-error.ts";
import { describeError } from "../browser/dom.ts";
import { sweepMaps } from "../maps/map-store.ts";
import { newestFirst, type Slot, slotsToDrop } from "./slots.ts";

const DATABASE = "warflow-saves";
const DATABASE_VERSION = 1;
const CAUSES: Readonly<Record<string, string | undefined>> = {
  QuotaExceededError: "the browser's storage for this site is full",
  VersionError: "the browser's saves were stored by a newer Warflow",
};

interface Schema extends DBSchema {
  slots: { key: string; value: Slot };
  /** Apart, so that a list reads no file. */
  files: { key: string; value: Blob };
}

async function withDatabase<Result>(
  use: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>(DATABASE, DATABASE_VERSION, {
      upgrade(created) {
        created.createObjectStore("slots", { keyPath: "id" });
        created.createObjectStore("files");
      },
    });
    return await use(database);
  } catch (error) {
    throw new Error((error instanceof Error && CAUSES[error.name]) || describeError(error), { cause: error });
  } finally {
    database?.close();
  }
}

export async function listSlots(): Promise<Slot[]> {
  return newestFirst(await withDatabase((database) => database.getAll("slots")));
}

export async function readSlotFile({ id, name }: Slot): Promise<Blob> {
  const file = await withDatabase((database) => database.get("files", id));
  if (!file) throw new InputError(name, "the browser no longer has it");
  return file;
}

function change(
  written: [Slot, Blob] | undefined,
  dropped: (slots: Slot[]) => readonly Slot[],
): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["slots", "files"], "readwrite", { durability: "strict" });
    const [slots, files] = [transaction.objectStore("slots"), transaction.objectStore("files")];
    async function request(): Promise<void> {
      const all = await slots.getAll();
      // The file first: a request that throws, rather than fails, does not undo those before it.
      if (written) await files.put(written[1], written[0].id);
      if (written) await slots.put(written[0]);
      for (const { id } of dropped(all)) await Promise.all([slots.delete(id), files.delete(id)]);
    }
    await Promise.all([request(), transaction.done]);
  });
}

/** It is only tidying, so a failure waits for the next time. */
export async function sweepUnneededMaps(): Promise<void> {
  await listSlots()
    .then((slots) => sweepMaps(new Set(slots.map(({ mapHash }) => mapHash))))
    .catch(() => undefined);
}

export function writeSlot(slot: Slot, file: Blob): Promise<void> {
  return change([slot, file], (others) => slotsToDrop(slot, others));
}

export async function deleteSlot(slot: Slot): Promise<void> {
  await change(undefined, () => [slot]);
  await sweepUnneededMaps();
}
