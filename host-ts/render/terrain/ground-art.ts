import type { Terrain } from "../../io/map/terrain.ts";
import type { ObjectDatabase } from "../../io/objects/object-database.ts";
import type { GroundTileDefinition, WaterDefinition } from "../../io/objects/terrain-tables.ts";
import type { Picture } from "../../io/texture/texture.ts";
import { type ArtFiles, paintPicture, type Rgba } from "../pictures.ts";

const PLAIN_ROCK = paintPicture(1, 1, () => [0.5, 0.47, 0.43, 1]);
const USUAL_FOLDERS = { modelFolder: "Cliffs", rampModelFolder: "CliffTrans" };
const PLAIN_CLIFF: CliffArt = { rock: PLAIN_ROCK, atlas: -1, upperAtlas: -1, ...USUAL_FOLDERS };
const PLAIN_TRAITS = { wander: 0, glow: 0 };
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
  readonly tiles: readonly TileArt[];
  readonly cliffs: readonly CliffArt[];
  readonly water: WaterDefinition;
}

export interface TileArt extends Pick<GroundTileDefinition, "wander" | "glow"> {
  readonly id: string;
  readonly atlas: Picture;
}

interface CliffArt {
  readonly rock: Picture;
  /** The atlas that lies round this cliff, or -1 where the map does not list that tile. */
  readonly atlas: number;
  /** The same for its top, where that has a tile of its own. */
  readonly upperAtlas: number;
  readonly modelFolder: string;
  readonly rampModelFolder: string;
}

export async function loadGroundArt(
  terrain: Terrain,
  objects: ObjectDatabase,
  art: ArtFiles,
): Promise<GroundArt> {
  const tiles = terrain.groundTiles.map((id, index) => loadTileArt(id, index, objects, art));
  const cliffs = terrain.cliffTiles.map(async (id) => {
    const tile = objects.cliffTile(id);
    if (!tile) art.report(`cliff tile ${id} is unknown, and is drawn plain`);
    const picture = tile && (await art.picture(tile.texture));
    return {
      rock: picture ?? PLAIN_ROCK,
      atlas: tile ? terrain.groundTiles.indexOf(tile.groundTile) : -1,
      upperAtlas: tile ? terrain.groundTiles.indexOf(tile.upperTile) : -1,
      modelFolder: tile?.modelFolder || USUAL_FOLDERS.modelFolder,
      rampModelFolder: tile?.rampModelFolder || USUAL_FOLDERS.rampModelFolder,
    };
  });
  return {
    tiles:
      tiles.length > 0 ? await Promise.all(tiles) : [{ id: "", atlas: standInAtlas(0), ...PLAIN_TRAITS }],
    cliffs: cliffs.length > 0 ? await Promise.all(cliffs) : [PLAIN_CLIFF],
    water: objects.water(terrain.tileset),
  };
}

/** `index` picks the colour of a stand-in. */
export async function loadTileArt(
  id: string,
  index: number,
  objects: ObjectDatabase,
  art: ArtFiles,
): Promise<TileArt> {
  const tile = objects.groundTile(id);
  if (!tile) art.report(`ground tile ${id} is unknown, and is drawn plain`);
  const atlas = tile && (await art.picture(tile.texture));
  // The traits suit the pack's own picture, and would bend or light up anybody else's.
  const { wander, glow } = atlas && art.isFromPack(tile.texture) ? tile : PLAIN_TRAITS;
  return { id, atlas: atlas ?? standInAtlas(index), wander, glow };
}

/** A tile has the cliff of its first corner that names a listed one. The editor's "none" on all four means the last. */
export function cliffIndexAt({ cliffTexture, width }: Terrain, art: GroundArt, point: number): number {
  const corners = [point, point + 1, point + width, point + width + 1];
  const named = corners.find((corner) => cliffTexture[corner] < art.cliffs.length);
  return named === undefined ? art.cliffs.length - 1 : cliffTexture[named];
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
