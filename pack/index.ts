import { writeArchive } from "../host-ts/io/archive/mpq-writer.ts";
import { buildAddons } from "./addons/index.ts";
import { buildArt } from "./art.ts";
import { buildCampaign } from "./campaign/index.ts";
import { buildTables } from "./data/index.ts";
import { buildMaps } from "./maps/index.ts";
import { makeAfresh } from "./part-cache.ts";
import { buildLibrary } from "./scripts/index.ts";
import { buildCameraMasks } from "./sky/camera-masks.ts";
import { buildWeatherTable } from "./sky/weather.ts";
import { buildSoundFiles } from "./sounds/files.ts";
import { buildInterface } from "./ui/index.ts";

/** The built-in data pack: an ordinary MPQ of tables, maps and art. */
export function buildPack(part = makeAfresh): Uint8Array {
  return writeArchive(
    new Map([
      ...buildTables(),
      buildWeatherTable(),
      ...buildCameraMasks(),
      ...part("maps/index.ts", buildMaps),
      ...part("campaign/index.ts", buildCampaign),
      ...buildArt(part),
      ...part("ui/index.ts", buildInterface),
      ...part("sounds/files.ts", buildSoundFiles),
      ...buildAddons(),
      buildLibrary(),
    ]),
  );
}
