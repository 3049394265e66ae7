// Maps, saves, addons and installs that are dropped on the page or picked.
import { ignoreWarnings, type Warn } from "../../io/bytes/input-error.ts";
import type { Folder } from "../../io/files/folder.ts";
import { mapFolderLayer } from "../../io/files/map-folder.ts";
import { mapToPlay } from "../../io/map/campaign.ts";
import { loadMapInfo } from "../../io/map/load-map.ts";
import type { Addons } from "../addons/index.ts";
import { byId, describeError, element } from "../browser/dom.ts";
import { reportFailure, showNote } from "../browser/message.ts";
import type { Starter } from "../front/starter.ts";
import { openDroppedFolder } from "../install/index.ts";
import type { InstallPanel } from "../install/install-panel.ts";
import { isStoredFile } from "../saves/files.ts";
import type { Saves } from "../saves/saves.ts";
import { fileMap, folderMap, type MapChoice } from "./map-choice.ts";
import { rememberMap, type StoredMap } from "./map-store.ts";

/** Call from a click. Asks for a map or a campaign and remembers it. Throws `InputError` for a file that is neither. */
export async function pickMapFile(): Promise<StoredMap | undefined> {
  const input = element("input", { type: "file", accept: ".w3x,.w3m,.w3n" });
  await new Promise((answered) => {
    input.onchange = input.oncancel = answered;
    input.click();
  });
  const file = input.files?.[0];
  if (!file) return undefined;
  await loadMapInfo(await mapToPlay(await fileMap(file).open(), ignoreWarnings), ignoreWarnings);
  return rememberMap(file.name, file);
}

async function packed(folder: Folder): Promise<Blob> {
  const { packFolder } = await import("../../io/archive/pack-folder.ts");
  return new Blob([(await packFolder(folder)).slice()]);
}

/** As its author meant, and if it does play it is kept for later visits. */
async function playDropped(
  starter: Starter,
  map: MapChoice,
  contents: () => Blob | Promise<Blob>,
): Promise<void> {
  if (!(await starter(map, () => ({ armyUnits: 0 })))) return;
  try {
    await rememberMap(map.name, await contents());
  } catch (error) {
    showNote(`The browser could not keep ${map.name} for your next visit (${describeError(error)}).`);
  }
}

export function listenToDrops(
  starter: Starter,
  installPanel: InstallPanel,
  addons: Addons,
  saves: Saves,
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
      else if (folder)
        await playDropped(starter, folderMap(mapFolderLayer(folder.folder)), () => packed(folder.folder));
      else if (file && /\.zip$/i.test(file.name)) await addons.add(file);
      else if (file && (await isStoredFile(file))) await saves.playFile(file);
      else if (file) await playDropped(starter, fileMap(file), () => file);
    });
  });
}
