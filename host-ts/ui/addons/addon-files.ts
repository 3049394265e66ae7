import { unzipSync } from "fflate";
import { InputError } from "../../io/bytes/input-error.ts";
import { checkSize, type SizeLimit } from "../../io/bytes/size-limit.ts";
import { decodeText } from "../../io/bytes/text.ts";
import type { Folder } from "../../io/files/folder.ts";
import { parseToc } from "../framexml/toc.ts";
import { plainText } from "../wording/plain-text.ts";

export const ADDON_SIZE_LIMIT: SizeLimit = { mebibytes: 32, subject: "an addon" };
const MOST_FILES = 4000;
const KEPT_FILE = /\.(toc|xml|lua|blp|tga|dds|mdx|mdl)$/i;
const TOC_FILE = /\.toc$/i;
/** What macOS and version control leave in an archive. */
const LITTER = /(^|\/)(__MACOSX\/|\.)/;

/** What the list of addons shows. All of it is the author's text. */
export interface AddonLabel {
  /** Its first folder's name, which is also its identity: a new addon of the same name replaces it. */
  readonly name: string;
  readonly title: string;
  readonly notes: string;
  readonly version: string;
}

/** One drop. It may hold several addon folders, which then share their globals and templates. */
export interface AddonFiles extends AddonLabel {
  /** Each is `Folder/File.toc`. */
  readonly tocs: readonly string[];
  /** By `Folder/path`. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.\w+$/, "");
}

function depthOf(path: string): number {
  return path.split("/").length - 1;
}

/** One TOC for each of the shallowest folders that have any; deeper ones belong to embedded libraries. */
function chooseTocs(paths: readonly string[]): string[] {
  const tocs = paths.filter((path) => TOC_FILE.test(path) && !LITTER.test(path));
  const depth = tocs.reduce((least, path) => Math.min(least, depthOf(path)), Number.POSITIVE_INFINITY);
  const byFolder = new Map<string, string>();
  // Variants for other games add a suffix to the name, so the shortest is the plain one.
  for (const path of tocs.sort(
    (first, second) => first.length - second.length || (first < second ? -1 : 1),
  )) {
    if (depthOf(path) === depth && !byFolder.has(folderOf(path))) byFolder.set(folderOf(path), path);
  }
  return [...byFolder.values()];
}

/** Where each file that is worth keeping goes. A folder takes its TOC's name, as downloads rename folders. */
function planFiles(
  source: string,
  paths: readonly string[],
): { tocs: string[]; places: Map<string, string> } {
  const chosen = chooseTocs(paths);
  if (chosen.length === 0) throw new InputError(source, "there is no .toc file in it, so it is not an addon");
  const names = new Map(chosen.map((toc) => [folderOf(toc), baseName(toc)]));
  const depth = depthOf(chosen[0]);
  const places = new Map<string, string>();
  for (const path of paths) {
    const parts = path.split("/");
    const name = names.get(depth === 0 ? "" : `${parts.slice(0, depth).join("/")}/`);
    if (name === undefined || !KEPT_FILE.test(path) || LITTER.test(path)) continue;
    places.set(path, [name, ...parts.slice(depth)].join("/"));
  }
  if (places.size > MOST_FILES) {
    throw new InputError(source, `${places.size} files is over the limit of ${MOST_FILES} for an addon`);
  }
  return { tocs: chosen.flatMap((toc) => places.get(toc) ?? []), places };
}

export function labelAddon(tocs: readonly string[], files: ReadonlyMap<string, Uint8Array>): AddonFiles {
  const name = baseName(tocs[0]);
  const { fields } = parseToc(decodeText(files.get(tocs[0]) ?? new Uint8Array()));
  const field = (key: string) => plainText(fields.get(key) ?? "");
  return {
    name,
    title: field("title") || name,
    notes: field("notes"),
    version: field("version"),
    tocs,
    files,
  };
}

/** An install has TOCs too, but further down, or beside its archives. */
export function isAddonFolder(folder: Folder): boolean {
  if (folder.paths.some((path) => /\.mpq$/i.test(path))) return false;
  return chooseTocs(folder.paths).some((path) => depthOf(path) <= 1 || /(^|\/)addons\//i.test(path));
}

export async function readAddonFolder(folder: Folder): Promise<AddonFiles> {
  const { tocs, places } = planFiles(folder.name, folder.paths);
  const files = new Map<string, Uint8Array>();
  let size = 0;
  for (const [path, place] of places) {
    const source = await folder.open(path);
    size += source.size;
    checkSize(folder.name, size, ADDON_SIZE_LIMIT);
    files.set(place, await source.read(0, source.size));
  }
  return labelAddon(tocs, files);
}

function unzip(file: string, bytes: Uint8Array, wants: (path: string, size: number) => boolean) {
  try {
    return unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        return wants(name.replaceAll("\\", "/"), Math.max(size, originalSize));
      },
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(file, `it is not a sound zip archive (${(error as Error).message})`);
  }
}

export function readAddonZip(file: string, bytes: Uint8Array): AddonFiles {
  checkSize(file, bytes.length, ADDON_SIZE_LIMIT);
  const paths: string[] = [];
  unzip(file, bytes, (path) => {
    paths.push(path);
    return false;
  });
  const { tocs, places } = planFiles(file, paths);
  let total = 0;
  const members = unzip(file, bytes, (path, size) => {
    if (!places.has(path)) return false;
    total += size;
    checkSize(file, total, ADDON_SIZE_LIMIT);
    return true;
  });
  const files = new Map<string, Uint8Array>();
  for (const [path, member] of Object.entries(members)) {
    const place = places.get(path.replaceAll("\\", "/"));
    if (place !== undefined) files.set(place, member);
  }
  return labelAddon(tocs, files);
}
