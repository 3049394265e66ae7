import { type Dirent, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkMemberSize } from "../../io/archive/limits.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { pathKey } from "../../io/files/paths.ts";
import { fileSource } from "./disk.ts";

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // A folder above the user's file may not be theirs to list.
    return [];
  }
}

/** Follows the names down from a folder, in any letter case. Links and `..` lead nowhere. */
function descend(folder: string, names: readonly string[]): string | undefined {
  const entry = entriesOf(folder).find(({ name }) => name.toLowerCase() === names[0]);
  if (names.length > 1)
    return entry?.isDirectory() ? descend(join(folder, entry.name), names.slice(1)) : undefined;
  return entry?.isFile() ? join(folder, entry.name) : undefined;
}

function layerOf(name: string, locate: (names: string[]) => string | undefined): FileLayer {
  const find = (path: string) => locate(pathKey(path).split("\\"));
  return {
    name,
    has: (path) => find(path) !== undefined,
    async read(path) {
      const found = find(path);
      if (!found) return undefined;
      const source = await fileSource(found);
      checkMemberSize(found, source.size);
      return source.read(0, source.size);
    },
  };
}

/** The files below a folder, which is never listed whole: it may be someone's home. */
export function filesBelow(folder: string): FileLayer {
  return layerOf(folder, (names) => descend(folder, names));
}

/**
 * The files that an FDF on disk names by their paths inside a map. The map's root is not known, so a path is
 * tried from the FDF's folder and those above it, and then in that folder without its own first names.
 */
export function filesAround(file: string): FileLayer {
  const home = dirname(file);
  return layerOf(home, (names) => {
    for (let up = 0, folder = home; up < names.length; up++, folder = dirname(folder)) {
      const found = descend(folder, names);
      if (found) return found;
    }
    // Our own files have plain names, such as Templates.fdf, which a neighbour may have by chance.
    if (names[0] === "warflow") return undefined;
    // A file that includes the stock one of its own name does not mean itself.
    const shortened = names.slice(1).map((_, skipped) => descend(home, names.slice(skipped + 1)));
    return shortened.find((found) => found !== undefined && found !== file);
  });
}
