import { existsSync } from "node:fs";
import { checkMapSize } from "../../io/archive/limits.ts";
import { openArchive } from "../../io/archive/mpq-archive.ts";
import { memorySource } from "../../io/bytes/byte-source.ts";
import type { Warn } from "../../io/bytes/input-error.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { FileSystem } from "../../io/files/file-system.ts";
import { mountInstall } from "../../io/files/install.ts";
import { isMapFolder, mapFolderLayer } from "../../io/files/map-folder.ts";
import { readBuiltInMap } from "../../io/map/built-in.ts";
import { mapToPlay } from "../../io/map/campaign.ts";
import { builtFile } from "./built-files.ts";
import { diskFolder, fileSource, statOf } from "./disk.ts";

/** The built-in pack, with the user's install on top when `--data` names one. `warn` is told what was found. */
export async function openBaseFiles(dataFolder: string | undefined, warn: Warn): Promise<FileSystem> {
  const pack = await openArchive(await fileSource(builtFile("assets/warflow.mpq")));
  if (dataFolder === undefined) return new FileSystem([pack], warn);
  const install = await mountInstall(diskFolder(dataFolder, warn), warn);
  warn(`using ${install.summary}`);
  return new FileSystem([pack, ...install.layers], warn);
}

/** `map` is a map file, a map folder, a campaign (its first map) or the name of a built-in map or mission. */
export async function openMapLayer(map: string, base: FileSystem): Promise<FileLayer> {
  return mapToPlay(await openMapOrCampaign(map, base), base.warn);
}

async function openMapOrCampaign(map: string, base: FileSystem): Promise<FileLayer> {
  // A file or a map folder of that name wins, but any other folder that happens to be called "flat" does not.
  const builtIn = await readBuiltInMap(base, map);
  if (builtIn && !existsSync(map)) return openArchive(memorySource(map, builtIn));
  if (statOf(map).isDirectory()) {
    const folder = diskFolder(map, base.warn);
    return builtIn && !isMapFolder(folder) ? openArchive(memorySource(map, builtIn)) : mapFolderLayer(folder);
  }
  const source = await fileSource(map);
  checkMapSize(map, source.size);
  return openArchive(source);
}
