import type { Terrain } from "../../io/map/terrain.ts";
import type { ObjectDatabase } from "../../io/objects/object-database.ts";
import type { Picture } from "../../io/texture/texture.ts";
import { type ArtFiles, paintPicture, type Rgba } from "../pictures.ts";

const PLAIN_ROCK = paintPicture(1, 1, () => [0.5, 0.47, 0.43, 1]);
const STAND_IN_COLORS: readonly Rgba[] = [
  [0.47, 0.39, 0.27, 1],
  [0.36, 0.48, 0.24, 1],
  [0.5, 0.48, 0.42, 1],
  [0.29, 0.42, 0.23, 1],
];
const STAND_IN_ATLAS_SIDE = 64;

/** Cells along the side of an atlas's square of corner blends. */
export const ATLAS_CELLS = 4;

/** A blend cell's number is the sum of the corners that it covers. */
export const CORNER_SOUTH_EAST = 1;
export const CORNER_SOUTH_WEST = 2;
export const CORNER_NORTH_EAST = 4;
export const CORNER_NORTH_WEST = 8;
export const ALL_CORNERS = 15;

/** The pictures and colours of a map's ground, indexed as its terrain indexes them. */
export interface GroundArt {
  readonly atlases: readonly Picture[];
  readonly cliffs: readonly CliffArt[];
  readonly water: ReturnType<ObjectDatabase["water"]>;
}

export interface CliffArt {
  readonly rock: Picture;
  /** The atlas that lies round this cliff, or -1 where the map does not list that tile. */
  readonly atlas: number;
}

export async function loadGroundArt(
  terrain: Terrain,
  objects: ObjectDatabase,
  art: ArtFiles,
): Promise<GroundArt> {
  const atlases = terrain.groundTiles.map(async (id, index) => {
    const tile = objects.groundTile(id);
    if (!tile) art.report(`ground tile ${id} is unknown, and is drawn plain`);
    return (tile && (await art.picture(tile.texture))) ?? standInAtlas(index);
  });
  const cliffs = terrain.cliffTiles.map(async (id) => {
    const tile = objects.cliffTile(id);
    if (!tile) art.report(`cliff tile ${id} is unknown, and is drawn plain`);
    const picture = tile && (await art.picture(tile.texture));
    return {
      rock: picture ?? PLAIN_ROCK,
      atlas: tile ? terrain.groundTiles.indexOf(tile.groundTile) : -1,
    };
  });
  return {
    atlases: atlases.length > 0 ? await Promise.all(atlases) : [standInAtlas(0)],
    cliffs: cliffs.length > 0 ? await Promise.all(cliffs) : [{ rock: PLAIN_ROCK, atlas: -1 }],
    water: objects.water(terrain.tileset),
  };
}

/** Points that name no listed cliff, as the editor's "none" does, take the last that is listed. */
export function cliffIndexAt(terrain: Terrain, art: GroundArt, point: number): number {
  return Math.min(terrain.cliffTexture[point], art.cliffs.length - 1);
}

function standInAtlas(index: number): Picture {
  const [red, green, blue] = STAND_IN_COLORS[index % STAND_IN_COLORS.length];
  return paintPicture(STAND_IN_ATLAS_SIDE, STAND_IN_ATLAS_SIDE, (u, v) => {
    const cell = Math.floor(v * ATLAS_CELLS) * ATLAS_CELLS + Math.floor(u * ATLAS_CELLS);
    const has = (corner: number): number => ((cell || ALL_CORNERS) & corner ? 1 : 0);
    const east = (u * ATLAS_CELLS) % 1;
    const south = (v * ATLAS_CELLS) % 1;
    const northSide = has(CORNER_NORTH_WEST) * (1 - east) + has(CORNER_NORTH_EAST) * east;
    const southSide = has(CORNER_SOUTH_WEST) * (1 - east) + has(CORNER_SOUTH_EAST) * east;
    return [red, green, blue, (northSide * (1 - south) + southSide * south) * 2 - 0.5];
  });
}
