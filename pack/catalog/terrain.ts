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

/** Tiles that look alike share one file, which has the stock path of the first of them. */
function listGroundTiles(): GroundTile[] {
  const tiles: GroundTile[] = [];
  for (const tileset of TILESETS) {
    for (const [id, [file, look]] of Object.entries(tileset.ground)) {
      const shared = tiles.find((tile) => tile.look === look);
      const texture = shared?.texture ?? `TerrainArt\\${tileset.filePrefix}${file}.blp`;
      tiles.push({ id, name: nameOf(tileset, look), texture, look });
    }
  }
  return tiles;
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
  Object.entries(tileset.cliffs).map(([id, [groundTile, look]]) => ({
    id,
    name: `${nameOf(tileset, look)} cliff`,
    texture: `Warflow\\Cliffs\\${look}.blp`,
    groundTile,
    look,
    style: CLIFF_LOOKS[look][0] === "courses" ? CLIFF_STYLES.masonry : CLIFF_STYLES.rock,
  })),
);

export const WATERS: readonly Water[] = TILESETS.map((tileset) => ({
  tileset: tileset.letter,
  height: WATER_HEIGHT,
  ...WATER_LOOKS[tileset.water],
}));
