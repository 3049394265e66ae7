import { type IDBPDatabase, openDB } from "idb";

/** Gives what opens an IndexedDB database for one piece of work. None stays open, to block a later version's upgrade. */
export function defineDatabase<Schema>(
  name: string,
  version: number,
  upgrade: (created: IDBPDatabase<Schema>) => void,
) {
  return async <Result>(use: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> => {
    const database = await openDB<Schema>(name, version, { upgrade });
    try {
      return await use(database);
    } finally {
      database.close();
    }
  };
}
