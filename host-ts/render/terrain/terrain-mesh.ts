import { type Ground, SAMPLES_PER_TILE } from "../../ui/terrain/ground.ts";
import {
  type ChunkRun,
  countTriangles,
  type Patch,
  rangesOf,
  type TerrainChunks,
  type TriangleRange,
} from "./terrain-chunks.ts";

/** What a level of detail makes of a tile with a cliff: a hole for its model, its outline in samples, or a slope. */
type CliffDetail = "hole" | "outline" | "slope";

/** From the finest. `stride` is the tiles along the side of a square. */
const LEVELS: readonly { readonly stride: number; readonly cliffs: CliffDetail }[] = [
  { stride: 1, cliffs: "hole" },
  { stride: 1, cliffs: "outline" },
  { stride: 1, cliffs: "slope" },
  { stride: 2, cliffs: "slope" },
  { stride: 4, cliffs: "slope" },
];

/** The ground's triangles, as indices into its samples, by chunk and level of detail. One level serves a whole frame, so nothing cracks. */
export class TerrainMesh {
  readonly indices: Uint32Array;
  private readonly starts: number[][] = [];

  constructor(
    private readonly ground: Ground,
    { patches }: TerrainChunks,
  ) {
    const indices: number[] = [];
    for (const { stride, cliffs } of LEVELS) {
      const starts = [indices.length / 3];
      for (const patch of patches) {
        this.addSquares(indices, patch, stride * SAMPLES_PER_TILE, cliffs);
        starts.push(indices.length / 3);
      }
      this.starts.push(starts);
    }
    this.indices = Uint32Array.from(indices);
  }

  /** The ground between the cliff models. */
  openGround(runs: readonly ChunkRun[]): TriangleRange[] {
    return rangesOf(this.starts[0], runs);
  }

  /** All the ground, for a frame without cliff models, at the finest level that fits. */
  wholeGround(runs: readonly ChunkRun[], mostTriangles: number): TriangleRange[] {
    let ranges: TriangleRange[] = [];
    for (let level = 1; level < LEVELS.length; level++) {
      ranges = rangesOf(this.starts[level], runs);
      if (countTriangles(ranges) <= mostTriangles) break;
    }
    return ranges;
  }

  private addSquares(indices: number[], patch: Patch, step: number, cliffs: CliffDetail): void {
    const { columns, cliffTiles } = this.ground;
    const tilesWide = (columns - 1) / SAMPLES_PER_TILE;
    for (let south = patch.south; south < patch.north; south += step) {
      for (let west = patch.west; west < patch.east; west += step) {
        const north = Math.min(south + step, patch.north);
        const east = Math.min(west + step, patch.east);
        if (cliffs !== "slope" && cliffTiles[(south * tilesWide + west) / SAMPLES_PER_TILE]) {
          if (cliffs === "outline") this.addSquares(indices, { west, south, east, north }, 1, "slope");
          continue;
        }
        const southWest = south * columns + west;
        const northEast = north * columns + east;
        indices.push(southWest, south * columns + east, northEast);
        indices.push(southWest, northEast, north * columns + west);
      }
    }
  }
}
