// Works out from a folder's listing alone what kind of install it is, and what to mount in which order.
import { InputError } from "../bytes/input-error.ts";

/** Lowest priority first. One order serves every version, since each has only some of these. */
const ARCHIVES = ["deprecated", "war3", "war3local", "war3x", "war3xlocal", "war3patch"] as const;
type ArchiveName = (typeof ARCHIVES)[number];

/** An archive, or a folder of its name that it was extracted into. Version 1.30 puts a language in front. */
const ARCHIVE_PATH = new RegExp(`^((?:[^/]+/)*?)((?:[a-z]{4}-)?(${ARCHIVES.join("|")})\\.mpq)(/|$)`, "i");
const GAME_FOLDERS =
  "abilities|buildings|custom_v[01]|doodads|environment|fonts|melee_v[01]|objects|pathtextures|" +
  "replaceabletextures|scripts|sharedmodels|sound|splats|terrainart|textures|ui|units|warflow";
const IN_GAME_FOLDER = new RegExp(`^(?:${GAME_FOLDERS})/`, "i");
const GAME_FILE = /\.(?:slk|txt|fdf|toc|j|ai|lua|mdx|mdl|blp|tga|dds|wav|mp3|flac|ttf|mpq|w3[mx]|ifl)$/i;
/** Kinds of file that only the game has, so one of them marks a folder as its data. */
const TELLING_FILE = /\.(?:slk|fdf|mdx|mdl|blp)$/i;
const LOOSE_ROOT = new RegExp(`^((?:[^/]+/)*?)(?:${GAME_FOLDERS})/`, "i");
const CASC_FILE = /(?:^|\/)(?:\.build\.info|data\/data\/[^/]+\.idx)$/i;

export interface Mount {
  /** An archive's path, or a folder's, which is empty or ends with a slash. */
  readonly path: string;
  readonly isArchive: boolean;
  /** The paths that it reads. Anything else in an install, such as its CD keys, is never touched. */
  readonly files: readonly string[];
}

export interface InstallPlan {
  /** The version, as far as the archives' names tell it. */
  readonly edition: string;
  /** Lowest priority first. */
  readonly mounts: readonly Mount[];
  /** What is odd about the install. */
  readonly notes: readonly string[];
}

/** Throws for a CASC install and for a folder with no game data in it. */
export function planInstall(folderName: string, paths: readonly string[]): InstallPlan {
  const archives = planArchives(paths);
  const isCasc = paths.some((path) => CASC_FILE.test(path));
  if (archives && isCasc) {
    return { ...archives, notes: [...archives.notes, "its CASC storage is not read yet, only its archives"] };
  }
  if (archives) return archives;
  // A CASC install has stray textures and maps of its own, which must not pass for an extracted tree.
  const loose = isCasc && !paths.some((path) => /\.slk$/i.test(path)) ? undefined : planLooseTree(paths);
  if (loose) return loose;
  throw new InputError(
    folderName,
    isCasc
      ? "a CASC install (Warcraft III 1.30 or later), which is not read yet; use 1.29 or older, or an extracted tree"
      : "no Warcraft III data here: expected War3.mpq, or extracted folders such as Units and UI",
  );
}

export function plannedFiles(plan: InstallPlan): string[] {
  return plan.mounts.flatMap((mount) => mount.files);
}

function planArchives(paths: readonly string[]): InstallPlan | undefined {
  const matches = paths.map((path) => ARCHIVE_PATH.exec(path)).filter((match) => match !== null);
  const root = shallowest(matches.map((match) => match[1]));
  if (root === undefined) return undefined;

  const found = new Map<ArchiveName, Mount>();
  for (const [path, folder, , name, slash] of matches) {
    const key = name.toLowerCase() as ArchiveName;
    if (folder !== root || found.has(key)) continue;
    const isArchive = slash === "";
    found.set(key, { path, isArchive, files: isArchive ? [path] : gameFilesUnder(path, paths) });
  }

  const notes: string[] = [];
  if (found.has("deprecated") && found.delete("war3patch")) {
    notes.push("War3Patch.mpq is left out, since it is older than the other archives");
  }
  if (!found.has("war3")) notes.push("War3.mpq is missing, so most of the game's art is too");

  const mounts = ARCHIVES.flatMap((name) => found.get(name) ?? []);
  const loose = gameFilesUnder(root, paths).filter((path) => IN_GAME_FOLDER.test(path.slice(root.length)));
  if (loose.length > 0) mounts.push({ path: root, isArchive: false, files: loose });
  return { edition: editionOf(found), mounts, notes };
}

function editionOf(found: ReadonlyMap<ArchiveName, Mount>): string {
  if ([...found.values()].every((mount) => !mount.isArchive)) return "Extracted archives";
  const game = found.has("war3x") ? "The Frozen Throne" : "Reign of Chaos";
  if (found.has("deprecated")) return `${game} 1.29`;
  return found.has("war3local") ? `${game} 1.28` : `${game} 1.27 or older`;
}

function planLooseTree(paths: readonly string[]): InstallPlan | undefined {
  const telling = paths.filter((path) => TELLING_FILE.test(path));
  const isTopOfTree = paths.some((path) => IN_GAME_FOLDER.test(path) && GAME_FILE.test(path));
  if (!isTopOfTree && telling.length === 0) return undefined;
  const root = isTopOfTree
    ? ""
    : (shallowest(telling.flatMap((path) => LOOSE_ROOT.exec(path)?.[1] ?? [])) ?? "");
  const mount = { path: root, isArchive: false, files: gameFilesUnder(root, paths) };
  return { edition: "An extracted tree", mounts: [mount], notes: [] };
}

function gameFilesUnder(prefix: string, paths: readonly string[]): string[] {
  return paths.filter((path) => path.startsWith(prefix) && GAME_FILE.test(path));
}

/** People pick the folder above their install, and keep backups of its archives in folders below it. */
function shallowest(folders: readonly string[]): string | undefined {
  const depthOf = (folder: string) => folder.split("/").length;
  return [...new Set(folders)].sort().sort((a, b) => depthOf(a) - depthOf(b))[0];
}
