import { CLIFF_STYLES, type CliffStyle } from "../cliffs/styles.ts";
import { CLIFF_LOOKS, type CliffLookName, type GroundLookName } from "../ground/looks.ts";
import { TILESETS, type Tileset } from "./tilesets.ts";
import { WATER_LOOKS, type WaterLook } from "./waters.ts";

export interface GroundTile {
  readonly id: string;
  readonly name: string;
  /** Full path, with the extension. */
  readonly texture: string;
  readonly look: GroundLookName;
}

export interface CliffTile {
  readonly id: string;
  readonly name: string;
  /** Full path, with the extension. */
  readonly texture: string;
  readonly groundTile: string;
  readonly upperTile: string;
  readonly look: CliffLookName;
  readonly style: CliffStyle;
}

export interface Water extends WaterLook {
  readonly tileset: string;
  /** In cliff steps of 128 world units, as Water.slk has it. */
  readonly height: number;
}

const WATER_HEIGHT = -0.7;

function nameOf(tileset: Tileset, look: string): string {
  const words = look.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return `${tileset.name} ${words}`;
}

function listGroundTiles(): GroundTile[] {
  return TILESETS.flatMap((tileset) =>
    Object.entries(tileset.ground).map(([id, [file, look]]) => ({
      id,
      name: nameOf(tileset, look),
      texture: `TerrainArt\\${tileset.filePrefix}${file}.blp`,
      look,
    })),
  );
}

/** Each cliff type also has a ground tile, "c" + tileset + "c1" or "c2", that looks like the one at its edges. */
function listCliffEdgeTiles(tiles: readonly GroundTile[]): GroundTile[] {
  return TILESETS.flatMap((tileset) =>
    Object.values(tileset.cliffs).flatMap(([groundTile], index) =>
      tiles
        .filter((tile) => tile.id === groundTile)
        .map((tile) => ({
          ...tile,
          id: `c${tileset.letter}c${2 - index}`,
          name: `${tile.name} (cliff edge)`,
        })),
    ),
  );
}

const PLAIN_TILES = listGroundTiles();

export const GROUND_TILES: readonly GroundTile[] = [...PLAIN_TILES, ...listCliffEdgeTiles(PLAIN_TILES)];

export const CLIFF_TILES: readonly CliffTile[] = TILESETS.flatMap((tileset) =>
  Object.entries(tileset.cliffs).map(([id, [groundTile, look, upperTile = "_"]]) => ({
    id,
    name: `${nameOf(tileset, look)} cliff`,
    texture: `Warflow\\Cliffs\\${look}.blp`,
    groundTile,
    upperTile,
    look,
    style: CLIFF_LOOKS[look][0] === "courses" ? CLIFF_STYLES.masonry : CLIFF_STYLES.rock,
  })),
);

export const WATERS: readonly Water[] = TILESETS.map((tileset) => ({
  tileset: tileset.letter,
  height: WATER_HEIGHT,
  ...WATER_LOOKS[tileset.water],
}));
