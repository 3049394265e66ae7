import { defineDatabase } from "../browser/database.ts";
import type { ProgressStore } from "./progress.ts";

const DATABASE = "warflow-campaigns";
const DATABASE_VERSION = 1;
const STORE = "progress";

const withDatabase = defineDatabase(DATABASE, DATABASE_VERSION, (created) =>
  created.createObjectStore(STORE),
);

export const browserProgress: ProgressStore = {
  get: (key) => withDatabase((database) => database.get(STORE, key)),
  update: (key, change) =>
    withDatabase(async (database) => {
      const { store, done } = database.transaction(STORE, "readwrite");
      await Promise.all([store.get(key).then((record) => store.put(change(record), key)), done]);
    }),
};
