import type { Terrain } from "../../io/map/terrain.ts";
import type { Picture } from "../../io/texture/texture.ts";
import { clamp } from "../../ui/framing.ts";
import type { Ground } from "../../ui/ground.ts";
import {
  ALL_CORNERS,
  ATLAS_CELLS,
  CORNER_NORTH_EAST,
  CORNER_NORTH_WEST,
  CORNER_SOUTH_EAST,
  CORNER_SOUTH_WEST,
  cliffIndexAt,
  type GroundArt,
} from "./ground-art.ts";

export const LAYERS_PER_TILE = 4;
export const NO_LAYER = 0xffff;

/** An atlas has this many blend cells; a wide one has as many variations after them. */
const BLEND_CELLS = ATLAS_CELLS * ATLAS_CELLS;
const CORNER_BITS = [CORNER_SOUTH_WEST, CORNER_SOUTH_EAST, CORNER_NORTH_WEST, CORNER_NORTH_EAST];
const LARGEST_CELL_SIDE = 128;

export interface AtlasCell {
  readonly atlas: number;
  readonly cell: number;
}

export interface TileLayers {
  /** Every atlas cell that the map shows. */
  readonly cells: readonly AtlasCell[];
  /** `LAYERS_PER_TILE` indices into `cells` for each tile, lowest first, then `NO_LAYER`. */
  readonly layers: Uint16Array;
}

/** The atlas at each tile point. Round a cliff, the cliff's own ground replaces what was painted. */
export function pointAtlases(terrain: Terrain, ground: Ground, art: GroundArt): Uint8Array {
  const { width } = terrain;
  const atlases = Uint8Array.from(terrain.groundTexture, (atlas) => (atlas < art.atlases.length ? atlas : 0));
  for (const { point, west, south, tilesWide, tilesHigh } of ground.cliffs) {
    const { atlas } = art.cliffs[cliffIndexAt(terrain, art, point)];
    if (atlas < 0) continue;
    for (let row = south; row <= south + tilesHigh; row++)
      atlases.fill(atlas, row * width + west, row * width + west + tilesWide + 1);
  }
  return atlases;
}

/** Two bytes for each tile point: how far its tile may wander off the grid, and how much it glows. */
export function pointTraits(terrain: Terrain, ground: Ground, art: GroundArt): Uint8Array {
  const { width, height } = terrain;
  const atlases = pointAtlases(terrain, ground, art);
  const wanderOf = (column: number, row: number): number =>
    art.traits[atlases[clamp(row, 0, height - 1) * width + clamp(column, 0, width - 1)]].wander;
  const traits = new Uint8Array(atlases.length * 2);
  atlases.forEach((atlas, point) => {
    const [column, row] = [point % width, Math.floor(point / width)];
    // Paving reaches half way to its neighbours, so they must lie still too.
    const eastAndWest = Math.min(wanderOf(column - 1, row), wanderOf(column + 1, row));
    const northAndSouth = Math.min(wanderOf(column, row - 1), wanderOf(column, row + 1));
    traits[2 * point] = 255 * Math.min(art.traits[atlas].wander, eastAndWest, northAndSouth);
    traits[2 * point + 1] = 255 * art.traits[atlas].glow;
  });
  return traits;
}

/** The lowest-numbered atlas at a tile's corners fills it, and each later one covers its own corners. */
export function layTiles(terrain: Terrain, ground: Ground, art: GroundArt): TileLayers {
  const { width } = terrain;
  const atlases = pointAtlases(terrain, ground, art);
  const layers = new Uint16Array(ground.cliffTiles.length * LAYERS_PER_TILE).fill(NO_LAYER);
  const cells: AtlasCell[] = [];
  const indexOfCell = new Int32Array(art.atlases.length * BLEND_CELLS * 2).fill(-1);
  for (let tile = 0; tile < ground.cliffTiles.length; tile++) {
    const point = tile + Math.floor(tile / (width - 1));
    const corners = [atlases[point], atlases[point + 1], atlases[point + width], atlases[point + width + 1]];
    const present = corners.filter((atlas, at) => corners.indexOf(atlas) === at).sort((a, b) => a - b);
    present.forEach((atlas, layer) => {
      const cell =
        layer === 0
          ? wholeCell(art.atlases[atlas], terrain.groundVariation[point])
          : CORNER_BITS.reduce((sum, bit, corner) => sum + (corners[corner] === atlas ? bit : 0), 0);
      const key = atlas * BLEND_CELLS * 2 + cell;
      if (indexOfCell[key] < 0) indexOfCell[key] = cells.push({ atlas, cell }) - 1;
      layers[tile * LAYERS_PER_TILE + layer] = indexOfCell[key];
    });
  }
  return { cells, layers };
}

function isWide(atlas: Picture): boolean {
  return atlas.width > atlas.height;
}

function wholeCell(atlas: Picture, variation: number): number {
  if (!isWide(atlas)) return variation === 0 ? 0 : ALL_CORNERS;
  if (variation < BLEND_CELLS) return BLEND_CELLS + variation;
  return variation === BLEND_CELLS ? ALL_CORNERS : 0;
}

/** Cuts the cells out as the layers of an array texture, so that mip levels never bleed between them. */
export function cutCells(art: GroundArt, cells: readonly AtlasCell[]): { side: number; pixels: Uint8Array } {
  const finest = Math.max(...art.atlases.map((atlas) => Math.ceil(atlas.height / ATLAS_CELLS)));
  const side = Math.min(finest, LARGEST_CELL_SIDE);
  const pixels = new Uint8Array(cells.length * side * side * 4);
  let to = 0;
  for (const { atlas: index, cell } of cells) {
    const atlas = art.atlases[index];
    const cellWidth = atlas.width / (isWide(atlas) ? 2 * ATLAS_CELLS : ATLAS_CELLS);
    const cellHeight = atlas.height / ATLAS_CELLS;
    const column = (cell % ATLAS_CELLS) + (cell >= BLEND_CELLS ? ATLAS_CELLS : 0);
    const row = Math.floor((cell % BLEND_CELLS) / ATLAS_CELLS);
    for (let y = 0; y < side; y++) {
      const rowStart = Math.floor((row + (y + 0.5) / side) * cellHeight) * atlas.width;
      for (let x = 0; x < side; x++) {
        const from = (rowStart + Math.floor((column + (x + 0.5) / side) * cellWidth)) * 4;
        const isBlend = cell > 0 && cell < ALL_CORNERS;
        const alpha = isBlend ? atlas.pixels[from + 3] : 255;
        // Premultiplied, so that filtering does not pull in the colour of clear pixels.
        for (let channel = 0; channel < 3; channel++)
          pixels[to++] = (atlas.pixels[from + channel] * alpha) / 255;
        pixels[to++] = alpha;
      }
    }
  }
  return { side, pixels };
}
