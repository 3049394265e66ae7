import type { DBSchema } from "idb";
import type { AddonFiles } from "../../ui/addons/addon-files.ts";
import { defineDatabase } from "../browser/database.ts";

const DATABASE = "warflow-addons";
const DATABASE_VERSION = 1;
const VARIABLES_PREFIX = "warflow.addon-variables.";

interface Schema extends DBSchema {
  addons: { key: string; value: AddonFiles };
  /** Whether each is on, by name. Apart from the files, since a built-in addon has only this. */
  switches: { key: string; value: boolean };
}

const withDatabase = defineDatabase<Schema>(DATABASE, DATABASE_VERSION, (created) => {
  created.createObjectStore("addons", { keyPath: "name" });
  created.createObjectStore("switches");
});

/** Nothing, too, where the browser allows no storage or a later version of the page has changed it. */
export function recallAddons(): Promise<{ addons: AddonFiles[]; switchedOn: string[] }> {
  return withDatabase(async (database) => {
    const names = await database.getAllKeys("switches");
    const switches = await database.getAll("switches");
    return {
      addons: await database.getAll("addons"),
      switchedOn: names.filter((_, index) => switches[index]),
    };
  }).catch(() => ({ addons: [], switchedOn: [] }));
}

export function anyAddonIsOn(): Promise<boolean> {
  return withDatabase(async (database) => (await database.getAll("switches")).includes(true)).catch(
    () => false,
  );
}

export async function rememberAddon(addon: AddonFiles): Promise<void> {
  await withDatabase((database) => database.put("addons", addon));
}

export async function rememberSwitch(name: string, isOn: boolean): Promise<void> {
  await withDatabase((database) => database.put("switches", isOn, name));
}

export async function forgetAddon(name: string): Promise<void> {
  await withDatabase((database) =>
    Promise.all([database.delete("addons", name), database.delete("switches", name)]),
  );
  localStorage.removeItem(VARIABLES_PREFIX + name);
}

/** In `localStorage`, because they are written as the page closes, when nothing can be waited for. */
export const variableStore = {
  read: (name: string): string | undefined => localStorage.getItem(VARIABLES_PREFIX + name) ?? undefined,
  write: (name: string, text: string): void => localStorage.setItem(VARIABLES_PREFIX + name, text),
};
