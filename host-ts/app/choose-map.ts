import type { Warn } from "../io/bytes/input-error.ts";
import { mapFolderLayer } from "../io/files/map-folder.ts";
import { BASE_BUILDING_MAP, DEFAULT_MAP, DEFAULT_UNITS } from "../ui/play-settings.ts";
import type { Addons } from "./addons/index.ts";
import { byId } from "./dom.ts";
import { pickFolder } from "./install/choose-folder.ts";
import { openDroppedFolder } from "./install/index.ts";
import type { InstallPanel } from "./install-panel.ts";
import type { Launch, Launcher } from "./launcher.ts";
import { fileMap, folderMap, namedMap } from "./map-choice.ts";
import { reportFailure } from "./message.ts";

/** Each starts as it is meant to be played: one with bases, the battle with armies. */
export function launchOfBuiltIn({ current: { settings } }: Launcher, name: string): Partial<Launch> {
  let { armyUnits } = settings;
  if (name === BASE_BUILDING_MAP) armyUnits = 0;
  else if (name === DEFAULT_MAP) armyUnits ||= DEFAULT_UNITS;
  return { map: namedMap(name), settings: { ...settings, armyUnits } };
}

export function listenToMapDialog(launcher: Launcher, installPanel: InstallPanel): void {
  const dialog = byId<HTMLDialogElement>("map-dialog");
  const fileInput = byId<HTMLInputElement>("map-file");
  byId("map-button").onclick = () => {
    installPanel.refresh();
    dialog.showModal();
  };
  for (const button of dialog.querySelectorAll<HTMLElement>("[data-map]")) {
    button.onclick = () => launcher.start(launchOfBuiltIn(launcher, button.dataset.map ?? ""));
  }
  byId("pick-map").onclick = () => fileInput.click();
  fileInput.onchange = () => {
    const file = fileInput.files?.[0];
    // Otherwise picking the same file again would not count as a change.
    fileInput.value = "";
    if (file) void launcher.start({ map: fileMap(file) });
  };
  byId("pick-map-folder").onclick = () =>
    reportFailure(async () => {
      const folder = await pickFolder(true);
      if (folder) await launcher.start({ map: folderMap(mapFolderLayer(folder)) });
    });
}

export function listenToDrops(
  launcher: Launcher,
  installPanel: InstallPanel,
  addons: Addons,
  warn: Warn,
): void {
  const hint = byId("drop-hint");
  // Entering a child fires before leaving its parent, so the count is 0 only outside the page.
  let depth = 0;
  const track = (event: DragEvent, change: number): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    depth = Math.max(depth + change, 0);
    hint.hidden = depth === 0;
  };
  window.addEventListener("dragenter", (event) => track(event, 1));
  window.addEventListener("dragover", (event) => track(event, 0));
  window.addEventListener("dragleave", (event) => track(event, -1));
  window.addEventListener("drop", (event) => {
    track(event, -depth);
    const drop = event.dataTransfer;
    if (!drop) return;
    void reportFailure(async () => {
      const [file] = drop.files;
      const folder = await openDroppedFolder(drop, warn);
      if (folder?.kind === "install") await installPanel.use(folder.install);
      else if (folder?.kind === "addon") await addons.add(folder.folder);
      else if (folder) await launcher.start({ map: folderMap(folder.layer) });
      else if (file && /\.zip$/i.test(file.name)) await addons.add(file);
      else if (file) await launcher.start({ map: fileMap(file) });
    });
  });
}
