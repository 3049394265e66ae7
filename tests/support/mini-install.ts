// Installs in miniature: the real archives' names, holding a few bytes that say where they came from.
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeArchive } from "../../host-ts/io/archive/mpq-writer.ts";
import { scratchFolder } from "./map-files.ts";
import { bytesOf } from "./mpq-forge.ts";

/** Every archive of a miniature install has this member, and its text is the archive's name. */
export const MARKER = "Units\\Marker.txt";

const scratch = scratchFolder();

export function archiveOf(members) {
  return writeArchive(new Map(Object.entries(members).map(([name, content]) => [name, bytesOf(content)])));
}

/** Paths and contents, for `folderWith`. */
export function miniInstall(...archivePaths) {
  return Object.fromEntries(archivePaths.map((path) => [path, archiveOf({ [MARKER]: path })]));
}

/** A new folder of that name on disk, which goes when the process ends. */
export function folderWith(files, name = "game") {
  const root = join(mkdtempSync(join(scratch, "case-")), name);
  mkdirSync(root);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}
