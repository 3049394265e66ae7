import { type IDBPDatabase, openDB } from "idb";
import type { ProgressStore } from "./progress.ts";

const DATABASE = "warflow-campaigns";
const DATABASE_VERSION = 1;
const STORE = "progress";

async function withDatabase<Result>(use: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB(DATABASE, DATABASE_VERSION, {
    upgrade: (created) => created.createObjectStore(STORE),
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

export const browserProgress: ProgressStore = {
  get: (key) => withDatabase((database) => database.get(STORE, key)),
  update: (key, change) =>
    withDatabase(async (database) => {
      const { store, done } = database.transaction(STORE, "readwrite");
      await Promise.all([store.get(key).then((record) => store.put(change(record), key)), done]);
    }),
};
