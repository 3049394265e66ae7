import type { Terrain } from "../../io/map/terrain.ts";
import { clamp } from "../../io/numbers.ts";
import type { Picture } from "../../io/texture/texture.ts";
import type { Ground } from "../../ui/terrain/ground.ts";
import {
  ALL_CORNERS,
  ATLAS_CELLS,
  CORNER_NORTH_EAST,
  CORNER_NORTH_WEST,
  CORNER_SOUTH_EAST,
  CORNER_SOUTH_WEST,
  cliffIndexAt,
  type GroundArt,
  type TileArt,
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

/** For each tile point, the atlas of the cliff that it touches, which replaces what was painted; or -1. */
function cliffAtlases(terrain: Terrain, ground: Ground, art: GroundArt): Int8Array {
  const atlases = new Int8Array(terrain.heights.length).fill(-1);
  for (const { point, baseLevel, west, south, tilesWide, tilesHigh } of ground.cliffs) {
    const { atlas, upperAtlas } = art.cliffs[cliffIndexAt(terrain, art, point)];
    for (let row = south; row <= south + tilesHigh; row++) {
      for (let column = west; column <= west + tilesWide; column++) {
        const corner = row * terrain.width + column;
        const own = upperAtlas >= 0 && terrain.cliffLevel[corner] > baseLevel ? upperAtlas : atlas;
        if (own >= 0) atlases[corner] = own;
      }
    }
  }
  return atlases;
}

/** The atlas at each tile point. */
export function pointAtlases(terrain: Terrain, ground: Ground, art: GroundArt): Uint8Array {
  const ofCliffs = cliffAtlases(terrain, ground, art);
  return terrain.groundTexture.map((atlas, point) => {
    if (ofCliffs[point] >= 0) return ofCliffs[point];
    return atlas < art.tiles.length ? atlas : 0;
  });
}

/** Which atlas cells lie on each tile. */
export class TileLayout {
  /** The map's, and then any that are painted later. */
  readonly tiles: TileArt[];
  /** Every atlas cell that may show. */
  readonly cells: AtlasCell[] = [];
  /** `LAYERS_PER_TILE` indices into `cells` for each tile, lowest first, then `NO_LAYER`. */
  readonly layers: Uint16Array;
  /** Two bytes for each tile point: how far its tile may wander off the grid, and how much it glows. */
  readonly traits: Uint8Array;
  private readonly atlases: Uint8Array;
  private readonly ofCliffs: Int8Array;
  private readonly variations: Uint8Array;
  private readonly cellIndices = new Map<number, number>();

  constructor(
    private readonly terrain: Terrain,
    ground: Ground,
    art: GroundArt,
  ) {
    this.tiles = [...art.tiles];
    this.atlases = pointAtlases(terrain, ground, art);
    this.ofCliffs = cliffAtlases(terrain, ground, art);
    this.variations = terrain.groundVariation.slice();
    this.layers = new Uint16Array(ground.cliffTiles.length * LAYERS_PER_TILE);
    this.traits = new Uint8Array(this.atlases.length * 2);
    this.lay(0, 0, terrain.width - 1, terrain.height - 1);
  }

  /** A cliff keeps its own ground. */
  paint(point: number, atlas: number, variation: number): void {
    if (this.ofCliffs[point] >= 0) return;
    this.atlases[point] = atlas;
    this.variations[point] = variation;
    // All at once, since each new cell means cutting the whole texture again.
    const cellCount = isWide(this.tiles[atlas].atlas) ? 2 * BLEND_CELLS : BLEND_CELLS;
    for (let cell = 0; cell < cellCount; cell++) this.indexOfCell(atlas, cell);
    const { width, height } = this.terrain;
    const [column, row] = [point % width, Math.floor(point / width)];
    const [east, north] = [Math.min(column + 1, width - 1), Math.min(row + 1, height - 1)];
    this.lay(Math.max(column - 1, 0), Math.max(row - 1, 0), east, north);
  }

  /** The points of a rectangle, and the tile north-east of each. */
  private lay(west: number, south: number, east: number, north: number): void {
    const { width, height } = this.terrain;
    for (let row = south; row <= north; row++) {
      for (let column = west; column <= east; column++) {
        this.setTraits(column, row);
        if (column < width - 1 && row < height - 1) this.layTile(column, row);
      }
    }
  }

  private tileAt(column: number, row: number): TileArt {
    const { width, height } = this.terrain;
    return this.tiles[this.atlases[clamp(row, 0, height - 1) * width + clamp(column, 0, width - 1)]];
  }

  private setTraits(column: number, row: number): void {
    const { wander, glow } = this.tileAt(column, row);
    // Paving reaches half way to its neighbours, so they must lie still too.
    const eastAndWest = Math.min(this.tileAt(column - 1, row).wander, this.tileAt(column + 1, row).wander);
    const northAndSouth = Math.min(this.tileAt(column, row - 1).wander, this.tileAt(column, row + 1).wander);
    const at = 2 * (row * this.terrain.width + column);
    this.traits[at] = 255 * Math.min(wander, eastAndWest, northAndSouth);
    this.traits[at + 1] = 255 * glow;
  }

  /** The lowest-numbered atlas at a tile's corners fills it, and each later one covers its own corners. */
  private layTile(column: number, row: number): void {
    const { atlases, layers } = this;
    const { width } = this.terrain;
    const point = row * width + column;
    const first = (point - row) * LAYERS_PER_TILE;
    const corners = [atlases[point], atlases[point + 1], atlases[point + width], atlases[point + width + 1]];
    const present = corners.filter((atlas, at) => corners.indexOf(atlas) === at).sort((a, b) => a - b);
    layers.fill(NO_LAYER, first, first + LAYERS_PER_TILE);
    present.forEach((atlas, layer) => {
      const cell =
        layer === 0
          ? wholeCell(this.tiles[atlas].atlas, this.variations[point])
          : CORNER_BITS.reduce((sum, bit, corner) => sum + (corners[corner] === atlas ? bit : 0), 0);
      layers[first + layer] = this.indexOfCell(atlas, cell);
    });
  }

  private indexOfCell(atlas: number, cell: number): number {
    const key = atlas * BLEND_CELLS * 2 + cell;
    const index = this.cellIndices.get(key) ?? this.cells.push({ atlas, cell }) - 1;
    this.cellIndices.set(key, index);
    return index;
  }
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
export function cutCells(
  tiles: readonly TileArt[],
  cells: readonly AtlasCell[],
): { side: number; pixels: Uint8Array } {
  const finest = Math.max(...tiles.map(({ atlas }) => Math.ceil(atlas.height / ATLAS_CELLS)));
  const side = Math.min(finest, LARGEST_CELL_SIDE);
  const pixels = new Uint8Array(cells.length * side * side * 4);
  let to = 0;
  for (const { atlas: index, cell } of cells) {
    const { atlas } = tiles[index];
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
