import type { Land } from "../../ui/world/land.ts";
import type { TileArt } from "./ground-art.ts";
import type { TileLayout } from "./tile-layers.ts";

/** As many as a map's file can list. */
const MOST_TILES = 64;

/** Carries the world view's painted tiles into a layout, and fetches the art of those that the map does not list. */
export class TilePainter {
  private readonly loads = new Map<string, Promise<void>>();
  private version = 0;

  constructor(
    private readonly layout: TileLayout,
    private readonly loadTile: (id: string, index: number) => Promise<TileArt>,
  ) {}

  /** Whether the layout has changed. A point keeps its old tile until the new one's art is in. */
  catchUp(land: Land): boolean {
    if (land.version === this.version) return false;
    for (const [point, { id, variation, version }] of land.tiles) {
      if (version <= this.version) continue;
      const atlas = this.atlasOf(id);
      if (atlas >= 0) this.layout.paint(point, atlas, variation);
    }
    this.version = land.version;
    return true;
  }

  async whenLoaded(land: Land): Promise<void> {
    for (const { id } of land.tiles.values()) this.atlasOf(id);
    await Promise.all(this.loads.values());
  }

  private atlasOf(id: string): number {
    const atlas = this.layout.tiles.findIndex((tile) => tile.id === id);
    if (atlas < 0 && !this.loads.has(id)) this.loads.set(id, this.load(id, [...this.loads.values()].at(-1)));
    return atlas;
  }

  /** One after another, so that which tile lies over which does not depend on the network. */
  private async load(id: string, before: Promise<void> | undefined): Promise<void> {
    await before;
    const { tiles } = this.layout;
    if (tiles.length >= MOST_TILES) return;
    tiles.push(await this.loadTile(id, tiles.length));
    this.version = 0;
  }
}
