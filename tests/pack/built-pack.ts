import { readFileSync } from "node:fs";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { memorySource } from "../../host-ts/io/bytes/byte-source.ts";
import { FileSystem } from "../../host-ts/io/files/file-system.ts";
import { readModel } from "../../host-ts/io/model/read-model.ts";
import { loadObjectDatabase } from "../../host-ts/io/objects/object-database.ts";
import { readTexture } from "../../host-ts/io/texture/read-texture.ts";
import { OBJECT_GROUPS } from "../../pack/data/objects.ts";

/** Nothing in the pack may be missing or need repair. */
function refuse(warning) {
  throw new Error(warning);
}

export const packBytes = new Uint8Array(
  readFileSync(new URL("../../dist/assets/warflow.mpq", import.meta.url)),
);
export const archive = await openArchive(memorySource("warflow.mpq", packBytes));
export const files = new FileSystem([archive], refuse);
export const objects = await loadObjectDatabase(files, { warn: refuse });

/** The rows of the four races' units and heroes. */
export const RACE_UNITS = ["Human", "Orc", "Undead", "NightElf"]
  .flatMap((race) => OBJECT_GROUPS[race])
  .filter(({ kind, values }) => kind === "unit" && !values.isBuilding);

export async function packModel(name) {
  const { path, bytes } = await files.readAsset(name);
  return readModel(bytes, path, refuse);
}

export async function packTexture(name) {
  const { path, bytes } = await files.readAsset(name);
  return readTexture(bytes, path);
}

export function pixelAt({ width, pixels }, x, y) {
  return [...pixels.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
}
