import { type Terrain, TILE_SIZE } from "../../io/map/terrain.ts";
import type { Color } from "../../io/objects/definitions.ts";
import type { Deformation } from "./deformations.ts";

const VARIATIONS = 16;

export interface PaintedTile {
  readonly id: string;
  readonly variation: number;
  /** The land's `version` just after it was painted. */
  readonly version: number;
}

/** Distances are from the eye, as at the game's own zoom. */
export interface LandFog {
  readonly start: number;
  readonly end: number;
  readonly color: Color;
}

/** Changes to how the land looks. They are no part of the match's state, and change no pathing. */
export class Land {
  /** Each replaces the map's own, for as long as it is set. */
  waterTint?: Color;
  fog?: LandFog;
  deformations: readonly Deformation[] = [];
  /** The ground out of bounds is not darkened. */
  hidesBounds = false;
  /** By tile point. */
  readonly tiles = new Map<number, PaintedTile>();
  version = 0;

  constructor(private readonly terrain: Terrain) {}

  /** Paints the nearest tile point with any tileset's tile. With no variation, or one below 0, the place picks it. */
  paintTile(x: number, y: number, id: string, variation = -1): void {
    const point = tilePointAt(this.terrain, x, y);
    if (point === undefined) return;
    const chosen = variationAt(point, variation);
    const before = this.tiles.get(point);
    if (before?.id === id && before.variation === chosen) return;
    this.tiles.set(point, { id, variation: chosen, version: ++this.version });
  }

  /** Paints the map's own tiles back. */
  restoreTiles(): void {
    const { groundTiles, groundTexture, groundVariation } = this.terrain;
    for (const point of this.tiles.keys()) {
      const id = groundTiles[groundTexture[point]] ?? groundTiles[0];
      this.tiles.set(point, { id, variation: groundVariation[point], version: ++this.version });
    }
  }
}

/** The nearest one. Undefined beyond the map. */
export function tilePointAt(
  { originX, originY, width, height }: Terrain,
  x: number,
  y: number,
): number | undefined {
  const column = Math.round((x - originX) / TILE_SIZE);
  const row = Math.round((y - originY) / TILE_SIZE);
  return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : undefined;
}

/** For a wish below 0, one that looks unrelated to those of neighbouring points. */
export function variationAt(point: number, wish: number): number {
  return wish >= 0 ? Math.floor(wish) : (Math.imul(point * point + point, 0x9e3779b1) >>> 20) % VARIATIONS;
}
