// The user's install in the browser. Nothing is uploaded: files are read where they lie, by slices.
// Each function gives an `Install` whose `layers` go between the pack and the map, and whose `summary`
// is plain text to show. An `InputError` (a CASC install, a folder with no game in it) is fit to show too.
import { InputError, type Warn } from "../../io/bytes/input-error.ts";
import { type Install, mountInstall } from "../../io/files/install.ts";
import { isMapFolder } from "../../io/files/map-folder.ts";
import { isAddonFolder } from "../../ui/addons/addon-files.ts";
import { pickFolder, takeDroppedFolder } from "./choose-folder.ts";
import { folderOfFiles, folderOfHandle, type LocalFolder } from "./local-folder.ts";
import { forgetFolder, recallFolder, rememberFolder } from "./remembered-folder.ts";
import { findServedFolder } from "./served-folder.ts";

export type { Install };

export type FoundInstall =
  | { readonly state: "none" }
  /** "served" comes from `play --data`, and is not the page's to forget. */
  | { readonly state: "served" | "remembered"; readonly install: Install }
  /** The browser wants the user's leave again: show `name`, and call `unlock` from a click. */
  | { readonly state: "locked"; readonly name: string; unlock(): Promise<Install | undefined> };

export type DroppedFolder =
  | { readonly kind: "install"; readonly install: Install }
  | { readonly kind: "addon"; readonly folder: LocalFolder }
  | { readonly kind: "map"; readonly folder: LocalFolder };

/** Call once at start. It asks the user nothing; an install that has gone bad warns and counts as none. */
export async function findInstall(warn: Warn): Promise<FoundInstall> {
  try {
    const served = await findServedFolder();
    return served
      ? { state: "served", install: await mountInstall(served, warn) }
      : await recallInstall(warn);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
    return { state: "none" };
  }
}

/** Call from a click. Asks for a folder, mounts it and remembers it. Undefined when the user cancels. */
export async function pickInstall(warn: Warn): Promise<Install | undefined> {
  const folder = await pickFolder(false);
  return folder && mountAndRemember(folder, warn);
}

/**
 * Call in a drop handler, before any `await`. Undefined, at once, when ordinary files were dropped.
 * A folder may be an install, which is then remembered, a map saved as a folder, or an addon.
 */
export function openDroppedFolder(drop: DataTransfer, warn: Warn): Promise<DroppedFolder> | undefined {
  return takeDroppedFolder(drop)?.then(async (folder) => {
    if (isMapFolder(folder)) return { kind: "map", folder };
    if (isAddonFolder(folder)) return { kind: "addon", folder };
    return { kind: "install", install: await mountAndRemember(folder, warn) };
  });
}

export function forgetInstall(): Promise<void> {
  return forgetFolder();
}

async function recallInstall(warn: Warn): Promise<FoundInstall> {
  const record = await recallFolder();
  if (!record) return { state: "none" };
  if ("files" in record) {
    return {
      state: "remembered",
      install: await mountInstall(folderOfFiles(record.name, record.files), warn),
    };
  }
  const { name, handle } = record;
  const mount = async () => mountInstall(await folderOfHandle(handle), warn);
  const permission = (await handle.queryPermission?.({ mode: "read" })) ?? "granted";
  if (permission === "granted") return { state: "remembered", install: await mount() };
  const unlock = async () =>
    (await handle.requestPermission?.({ mode: "read" })) === "granted" ? mount() : undefined;
  return { state: "locked", name, unlock };
}

async function mountAndRemember(folder: LocalFolder, warn: Warn): Promise<Install> {
  const install = await mountInstall(folder, warn);
  try {
    await rememberFolder(folder, install.files);
  } catch (error) {
    if (!(error instanceof DOMException || error instanceof InputError)) throw error;
    warn(`${folder.name}: mounted, but the browser could not remember it (${error.message})`);
  }
  return install;
}
