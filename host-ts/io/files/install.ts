import { openArchive } from "../archive/mpq-archive.ts";
import { InputError, type Warn } from "../bytes/input-error.ts";
import type { FileLayer } from "./file-layer.ts";
import { type Folder, folderLayer, subfolder } from "./folder.ts";
import { type Mount, planInstall, plannedFiles } from "./install-plan.ts";

const LOOSE_MAP = /(?:^|\/)(?:maps|campaigns)\/.*\.w3[mxn]$/i;

/** The user's copy of the game, mounted. */
export interface Install {
  /** Lowest first. They go above the built-in pack and below the map. */
  readonly layers: readonly FileLayer[];
  /** What was found, as one line of plain text. */
  readonly summary: string;
  /** The maps and campaigns that lie loose in its Maps and Campaigns folders. */
  readonly maps: Folder;
  /** The paths in the folder that the layers read, and those of `maps`. */
  readonly files: readonly string[];
}

/** A broken archive warns and is left out. Throws `InputError` when nothing can be mounted. */
export async function mountInstall(folder: Folder, warn: Warn): Promise<Install> {
  const plan = planInstall(folder.name, folder.paths);
  const outcomes = await Promise.all(plan.mounts.map((mount) => openMount(folder, mount)));
  const faults = outcomes.filter((outcome) => outcome instanceof InputError);
  if (faults.length === outcomes.length) throw faults[0];
  for (const fault of faults) warn(fault.message);

  const parts = plan.mounts.map((mount, index) =>
    outcomes[index] instanceof InputError ? `${describe(mount)} (unreadable)` : describe(mount),
  );
  const maps = folder.paths.filter((path) => LOOSE_MAP.test(path));
  return {
    layers: outcomes.filter((outcome): outcome is FileLayer => !(outcome instanceof InputError)),
    summary: [`${plan.edition} in ${folder.name}: ${parts.join(", ")}`, ...plan.notes].join("; "),
    maps: { name: folder.name, paths: maps, open: (path) => folder.open(path) },
    files: [...new Set([...plannedFiles(plan), ...maps])],
  };
}

async function openMount(folder: Folder, mount: Mount): Promise<FileLayer | InputError> {
  if (!mount.isArchive) return folderLayer(subfolder({ ...folder, paths: mount.files }, mount.path));
  try {
    return await openArchive(await folder.open(mount.path));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function describe({ path, isArchive, files }: Mount): string {
  if (isArchive) return path;
  const count = `${files.length} loose ${files.length === 1 ? "file" : "files"}`;
  return path === "" ? count : `${count} in ${path.slice(0, -1)}`;
}
