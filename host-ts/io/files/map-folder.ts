import { InputError } from "../bytes/input-error.ts";
import type { FileLayer } from "./file-layer.ts";
import { type Folder, folderLayer } from "./folder.ts";

const MAP_OR_CAMPAIGN_FILE = /^(?:war3map\.(?:w3i|w3e)|war3campaign\.w3f)$/i;

/** Whether a folder is a map or a campaign saved unpacked, as opposed to an install. */
export function isMapFolder(folder: Folder): boolean {
  return folder.paths.some((path) => MAP_OR_CAMPAIGN_FILE.test(path));
}

export function mapFolderLayer(folder: Folder): FileLayer {
  if (!isMapFolder(folder)) throw new InputError(folder.name, "not a map folder: it has no war3map.w3i");
  return folderLayer(folder);
}
