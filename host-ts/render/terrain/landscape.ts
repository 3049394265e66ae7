import { MAP_WATER_TINT, type MapInfo } from "../../io/map/map-info.ts";
import type { Terrain } from "../../io/map/terrain.ts";
import type { Color, WaterDefinition } from "../../io/objects/definitions.ts";
import type { Picture } from "../../io/texture/texture.ts";
import type { Ground } from "../../ui/ground.ts";
import type { ArtFiles } from "../pictures.ts";
import type { Scene } from "../renderer-types.ts";
import { loadCliffModels, type PlacedCliff } from "./cliff-models.ts";
import { type GroundArt, loadGroundArt } from "./ground-art.ts";
import { NO_WATER, tileWaterLevels } from "./water.ts";

/** A map's ground, its art, and what is derived from them. */
export interface Landscape {
  readonly terrain: Terrain;
  readonly ground: Ground;
  readonly art: GroundArt;
  readonly cliffs: readonly PlacedCliff[];
  readonly waterLevels: Float32Array;
  /** Empty where the tables name none, as the pack's do not. */
  readonly waterFrames: readonly Picture[];
}

export async function loadLandscape(
  { map, objects, ground }: Pick<Scene, "map" | "objects" | "ground">,
  files: ArtFiles,
): Promise<Landscape> {
  const { terrain } = map;
  const art = await loadGroundArt(terrain, objects, files);
  const waterLevels = tileWaterLevels(terrain, art.water.heightOffset);
  const isWet = waterLevels.some((level) => level !== NO_WATER);
  const [cliffs, waterFrames] = await Promise.all([
    loadCliffModels(terrain, ground.cliffs, art, files),
    loadFrames(isWet ? art.water.frames : [], files),
  ]);
  const water = tinted(art.water, map.info);
  return { terrain, ground, art: { ...art, water }, cliffs, waterLevels, waterFrames };
}

/** The first is read alone, so that an install without them is reported once. */
async function loadFrames(paths: readonly string[], files: ArtFiles): Promise<Picture[]> {
  if (paths.length === 0 || !(await files.picture(paths[0]))) return [];
  const frames = await Promise.all(paths.map((path) => files.picture(path)));
  return frames.filter((frame) => frame !== undefined);
}

function tinted(water: WaterDefinition, { flags, waterTint }: MapInfo): WaterDefinition {
  if (!(flags & MAP_WATER_TINT)) return water;
  const tint = ([red, green, blue, alpha]: Color): Color => [
    (red * waterTint[0]) / 255,
    (green * waterTint[1]) / 255,
    (blue * waterTint[2]) / 255,
    alpha,
  ];
  return { ...water, shallowColor: tint(water.shallowColor), deepColor: tint(water.deepColor) };
}
