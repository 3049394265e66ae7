import { type Ground, SAMPLE_SPACING, SAMPLES_PER_TILE } from "../../ui/ground.ts";
import type { Box, ViewVolume } from "../view-volume.ts";

/** Tiles along the side of a square at each level. Only the first level shapes its cliffs. */
const LEVEL_STRIDES = [1, 1, 2, 4];
const CHUNK_TILES_WIDE = 8;
/** A row of chunks is one draw call, so tall maps get taller chunks. */
export const MOST_CHUNK_ROWS = 10;

export interface TriangleRange {
  readonly first: number;
  readonly count: number;
}

/** The terrain's triangles, as indices into the ground's samples, in chunks and levels of detail. */
export class TerrainMesh {
  readonly indices: Uint32Array;
  private readonly chunks: Box[] = [];
  private readonly chunksWide: number;
  /** By level: the first triangle of each chunk, and then the end of the last. */
  private readonly starts: number[][] = [];

  constructor(private readonly ground: Ground) {
    const coarsest = Math.max(...LEVEL_STRIDES);
    const tilesHigh = (ground.rows - 1) / SAMPLES_PER_TILE;
    const chunkRows = Math.ceil(tilesHigh / MOST_CHUNK_ROWS / coarsest) * coarsest * SAMPLES_PER_TILE;
    const chunkColumns = CHUNK_TILES_WIDE * SAMPLES_PER_TILE;
    this.chunksWide = Math.ceil((ground.columns - 1) / chunkColumns);
    const patches: Patch[] = [];
    for (let south = 0; south < ground.rows - 1; south += chunkRows) {
      for (let west = 0; west < ground.columns - 1; west += chunkColumns) {
        const east = Math.min(west + chunkColumns, ground.columns - 1);
        patches.push({ west, south, east, north: Math.min(south + chunkRows, ground.rows - 1) });
      }
    }
    this.chunks = patches.map((patch) => this.boundsOf(patch));
    const indices: number[] = [];
    LEVEL_STRIDES.forEach((stride, level) => {
      const starts = [indices.length / 3];
      for (const patch of patches) {
        this.addSquares(indices, patch, stride * SAMPLES_PER_TILE, level === 0);
        starts.push(indices.length / 3);
      }
      this.starts.push(starts);
    });
    this.indices = Uint32Array.from(indices);
  }

  /** What is in view, at the finest level that fits. One level serves the whole frame, so nothing cracks. */
  visibleRanges(view: ViewVolume, mostTriangles: number): TriangleRange[] {
    const runs: { first: number; last: number }[] = [];
    for (let rowStart = 0; rowStart < this.chunks.length; rowStart += this.chunksWide) {
      let first = rowStart;
      let last = rowStart + this.chunksWide - 1;
      while (first <= last && !view.touchesBox(this.chunks[first])) first++;
      while (last > first && !view.touchesBox(this.chunks[last])) last--;
      if (first > last) continue;
      const before = runs.at(-1);
      if (before?.last === first - 1) before.last = last;
      else runs.push({ first, last });
    }
    let ranges: TriangleRange[] = [];
    for (const starts of this.starts) {
      ranges = runs.map(({ first, last }) => ({
        first: starts[first],
        count: starts[last + 1] - starts[first],
      }));
      if (ranges.reduce((sum, range) => sum + range.count, 0) <= mostTriangles) break;
    }
    return ranges;
  }

  private addSquares(indices: number[], patch: Patch, step: number, shapeCliffs: boolean): void {
    const { columns, cliffTiles } = this.ground;
    const tilesWide = (columns - 1) / SAMPLES_PER_TILE;
    for (let south = patch.south; south < patch.north; south += step) {
      for (let west = patch.west; west < patch.east; west += step) {
        const north = Math.min(south + step, patch.north);
        const east = Math.min(west + step, patch.east);
        if (shapeCliffs && cliffTiles[(south * tilesWide + west) / SAMPLES_PER_TILE]) {
          this.addSquares(indices, { west, south, east, north }, 1, false);
          continue;
        }
        const southWest = south * columns + west;
        const northEast = north * columns + east;
        indices.push(
          southWest,
          south * columns + east,
          northEast,
          southWest,
          northEast,
          north * columns + west,
        );
      }
    }
  }

  private boundsOf(patch: Patch): Box {
    const { originX, originY, columns, terrainHeights } = this.ground;
    let minZ = Number.POSITIVE_INFINITY;
    let maxZ = Number.NEGATIVE_INFINITY;
    for (let row = patch.south; row <= patch.north; row++) {
      for (let column = patch.west; column <= patch.east; column++) {
        minZ = Math.min(minZ, terrainHeights[row * columns + column]);
        maxZ = Math.max(maxZ, terrainHeights[row * columns + column]);
      }
    }
    return {
      minX: originX + patch.west * SAMPLE_SPACING,
      maxX: originX + patch.east * SAMPLE_SPACING,
      minY: originY + patch.south * SAMPLE_SPACING,
      maxY: originY + patch.north * SAMPLE_SPACING,
      minZ,
      maxZ,
    };
  }
}

/** A rectangle of ground samples, edges included. */
interface Patch {
  readonly west: number;
  readonly south: number;
  readonly east: number;
  readonly north: number;
}
