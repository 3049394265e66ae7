import type { ByteReader } from "../bytes/byte-reader.ts";
import { InputError, type Warn } from "../bytes/input-error.ts";
import type { FileLayer } from "../files/file-layer.ts";
import { type MapCamera, readCameras } from "./cameras.ts";
import { derivePathing } from "./derive-pathing.ts";
import { type PlacedDoodad, readDoodads, type TerrainDoodad } from "./doodads.ts";
import { readImports } from "./imports.ts";
import type { MapInfo } from "./map-info.ts";
import { optionalMember, requiredMember } from "./members.ts";
import { type MinimapIcon, readMinimapIcons } from "./minimap-icons.ts";
import { type PathingMap, readPathingMap, readShadowMap } from "./pathing.ts";
import { readMapInfo } from "./read-map-info.ts";
import { type MapRegion, readRegions } from "./regions.ts";
import { findScript, type MapScript } from "./script.ts";
import { type MapSound, readSounds } from "./sounds.ts";
import { loadStrings, StringTable } from "./strings.ts";
import { readTerrain, type Terrain } from "./terrain.ts";
import { type PlacedUnit, readUnits } from "./units.ts";

const INFO_MEMBER = "war3map.w3i";
const TERRAIN_MEMBER = "war3map.w3e";
const STRINGS_MEMBER = "war3map.wts";
const PATHING_MEMBER = "war3map.wpm";

/** Only for finding ASCII among other bytes, at which it is the quickest decoder. */
const utf8 = new TextDecoder();

/** A list is empty where its member is absent or broken. */
export interface WarcraftMap {
  /** What messages call it. */
  file: string;
  /** With its `TRIGSTR_` references resolved. */
  info: MapInfo;
  /** `strings.resolve(text)` turns a `TRIGSTR_` reference into its text. */
  strings: StringTable;
  script: MapScript | undefined;
  terrain: Terrain;
  pathing: PathingMap;
  /** One byte per pathing cell, 255 in shadow. */
  shadows: Uint8Array | undefined;
  doodads: PlacedDoodad[];
  terrainDoodads: TerrainDoodad[];
  /** Units, items and start locations. */
  units: PlacedUnit[];
  /** False where `units` is empty only because the map does not say, as protected maps do not. */
  listsUnits: boolean;
  regions: MapRegion[];
  cameras: MapCamera[];
  sounds: MapSound[];
  minimapIcons: MinimapIcon[];
  /** Member paths. */
  imports: string[];
}

export function isMap(layer: FileLayer): boolean {
  return layer.has(INFO_MEMBER) || layer.has(TERRAIN_MEMBER);
}

/** What a list of maps shows. The string table is read only if the info refers to it. */
export async function loadMapInfo(layer: FileLayer, warn: Warn): Promise<MapInfo> {
  requireMap(layer);
  return requiredMember(layer, INFO_MEMBER, async (reader) => {
    const refersToStrings = utf8.decode(reader.bytes).includes("TRIGSTR_");
    const strings = refersToStrings ? await loadStrings(layer, STRINGS_MEMBER, warn) : new StringTable();
    return readMapInfo(reader, strings.resolve, warn);
  });
}

/** Fails only without usable info or terrain. Any other broken member costs itself and a warning. */
export async function loadMap(layer: FileLayer, warn: Warn): Promise<WarcraftMap> {
  const optional = <Value>(path: string, parse: (reader: ByteReader) => Value) =>
    optionalMember(layer, path, warn, parse);
  requireMap(layer);
  const strings = await loadStrings(layer, STRINGS_MEMBER, warn);
  const info = await requiredMember(layer, INFO_MEMBER, (reader) =>
    readMapInfo(reader, strings.resolve, warn),
  );
  const terrain = await requiredMember(layer, TERRAIN_MEMBER, readTerrain);
  const scenery = await optional("war3map.doo", readDoodads);
  const placed = await optional("war3mapUnits.doo", readUnits);
  return {
    file: layer.name,
    info,
    strings,
    script: findScript(layer, info.scriptLanguage),
    terrain,
    pathing: await loadPathing(layer, terrain, warn),
    shadows: await optional("war3map.shd", (reader) => readShadowMap(reader, terrain)),
    doodads: scenery?.doodads ?? [],
    terrainDoodads: scenery?.terrainDoodads ?? [],
    units: placed?.units ?? [],
    listsUnits: placed !== undefined,
    regions: (await optional("war3map.w3r", readRegions)) ?? [],
    cameras: (await optional("war3map.w3c", readCameras)) ?? [],
    sounds: (await optional("war3map.w3s", readSounds)) ?? [],
    minimapIcons: (await optional("war3map.mmp", readMinimapIcons)) ?? [],
    imports: (await optional("war3map.imp", (reader) => readImports(reader, layer, "war3mapImported"))) ?? [],
  };
}

function requireMap(layer: FileLayer): void {
  if (!isMap(layer)) throw new InputError(layer.name, `not a Warcraft III map: it holds no ${INFO_MEMBER}`);
}

async function loadPathing(layer: FileLayer, terrain: Terrain, warn: Warn): Promise<PathingMap> {
  try {
    return await requiredMember(layer, PATHING_MEMBER, (reader) => readPathingMap(reader, terrain));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`${error.message}; pathing is derived from the terrain instead`);
    return derivePathing(terrain);
  }
}
