import { InputError, type Warn } from "../bytes/input-error.ts";
import type { FileLayer } from "../files/file-layer.ts";
import { derivePathing } from "./derive-pathing.ts";
import { type PlacedDoodad, readDoodads, type TerrainDoodad } from "./doodads.ts";
import type { MapInfo } from "./map-info.ts";
import { optionalMember, requiredMember } from "./members.ts";
import { type PathingMap, readPathingMap, readShadowMap } from "./pathing.ts";
import { readMapInfo } from "./read-map-info.ts";
import { StringTable } from "./strings.ts";
import { readTerrain, type Terrain } from "./terrain.ts";
import { type PlacedUnit, readUnits } from "./units.ts";

export interface WarcraftMap {
  /** What messages call it. */
  file: string;
  info: MapInfo;
  /** `strings.resolve(text)` turns a `TRIGSTR_` reference into its text. */
  strings: StringTable;
  terrain: Terrain;
  pathing: PathingMap;
  /** One byte per pathing cell, 255 in shadow. */
  shadows: Uint8Array | undefined;
  doodads: PlacedDoodad[];
  terrainDoodads: TerrainDoodad[];
  units: PlacedUnit[];
}

export async function loadMap(layer: FileLayer, warn: Warn): Promise<WarcraftMap> {
  if (!layer.has("war3map.w3i")) throw new InputError(layer.name, "not a map: it holds no war3map.w3i");
  const strings =
    (await optionalMember(layer, "war3map.wts", warn, (reader) => new StringTable(reader.bytes))) ??
    new StringTable();
  const info = await requiredMember(layer, "war3map.w3i", (reader) =>
    readMapInfo(reader, strings.resolve, warn),
  );
  const terrain = await requiredMember(layer, "war3map.w3e", readTerrain);
  const pathing = await optionalMember(layer, "war3map.wpm", warn, (reader) =>
    readPathingMap(reader, terrain),
  );
  if (!pathing) warn(`${layer.name}: no usable war3map.wpm; pathing is derived from the terrain`);
  const doodads = await optionalMember(layer, "war3map.doo", warn, readDoodads);
  return {
    file: layer.name,
    info,
    strings,
    terrain,
    pathing: pathing ?? derivePathing(terrain),
    shadows: await optionalMember(layer, "war3map.shd", warn, (reader) => readShadowMap(reader, terrain)),
    doodads: doodads?.doodads ?? [],
    terrainDoodads: doodads?.terrainDoodads ?? [],
    units: (await optionalMember(layer, "war3mapUnits.doo", warn, readUnits))?.units ?? [],
  };
}
