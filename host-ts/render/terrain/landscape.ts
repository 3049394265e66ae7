import { MAP_WATER_TINT } from "../../io/map/map-info.ts";
import type { Terrain } from "../../io/map/terrain.ts";
import type { Color } from "../../io/objects/definitions.ts";
import type { Picture } from "../../io/texture/texture.ts";
import type { Ground } from "../../ui/terrain/ground.ts";
import type { ArtFiles } from "../pictures.ts";
import type { Scene } from "../renderer-types.ts";
import { loadCliffModels, type PlacedCliff } from "./cliff-models.ts";
import { type GroundArt, loadGroundArt, loadTileArt, type TileArt } from "./ground-art.ts";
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
  readonly waterTint: Color;
  /** For a tile that is painted during the match. */
  readonly loadTile: (id: string, index: number) => Promise<TileArt>;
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
  const [red, green, blue] = map.info.flags & MAP_WATER_TINT ? map.info.waterTint : [255, 255, 255];
  return {
    terrain,
    ground,
    art,
    cliffs,
    waterLevels,
    waterFrames,
    waterTint: [red / 255, green / 255, blue / 255, 1],
    loadTile: (id, index) => loadTileArt(id, index, objects, files),
  };
}

/** The first is read alone, so that an install without them is reported once. */
async function loadFrames(paths: readonly string[], files: ArtFiles): Promise<Picture[]> {
  if (paths.length === 0 || !(await files.picture(paths[0]))) return [];
  const frames = await Promise.all(paths.map((path) => files.picture(path)));
  return frames.filter((frame) => frame !== undefined);
}
