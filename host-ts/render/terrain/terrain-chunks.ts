import { TILE_SIZE } from "../../io/map/terrain.ts";
import { type Ground, SAMPLE_SPACING, SAMPLES_PER_TILE } from "../../ui/terrain/ground.ts";
import type { Box, ViewVolume } from "../view-volume.ts";

/** A chunk's sides are multiples of this many tiles, so that the coarsest squares fit it. */
const CHUNK_TILES = 8;
/** A row of chunks is one draw call for its ground and one for its cliffs, so tall maps get taller chunks. */
const MOST_CHUNK_ROWS = 20;
export const MOST_TERRAIN_CALLS = 2 * MOST_CHUNK_ROWS;
/** A transition reaches a tile beyond its chunk, and a cliff's lip stands above the ground. */
const CLIFF_REACH = TILE_SIZE;

/** A rectangle of ground samples, edges included. */
export interface Patch {
  readonly west: number;
  readonly south: number;
  readonly east: number;
  readonly north: number;
}

/** Chunks that follow one another, `last` included. */
export interface ChunkRun {
  readonly first: number;
  last: number;
}

export interface TriangleRange {
  readonly first: number;
  readonly count: number;
}

/** Cuts the map into chunks, row by row from the south-west, and finds those in view. */
export class TerrainChunks {
  readonly patches: Patch[] = [];
  private readonly bounds: Box[];
  private readonly chunksWide: number;
  private readonly tilesHigh: number;

  constructor(ground: Ground) {
    const { columns, rows } = ground;
    const samplesWide = CHUNK_TILES * SAMPLES_PER_TILE;
    this.tilesHigh = Math.ceil((rows - 1) / samplesWide / MOST_CHUNK_ROWS) * CHUNK_TILES;
    this.chunksWide = Math.ceil((columns - 1) / samplesWide);
    const samplesHigh = this.tilesHigh * SAMPLES_PER_TILE;
    for (let south = 0; south < rows - 1; south += samplesHigh) {
      for (let west = 0; west < columns - 1; west += samplesWide) {
        const east = Math.min(west + samplesWide, columns - 1);
        this.patches.push({ west, south, east, north: Math.min(south + samplesHigh, rows - 1) });
      }
    }
    this.bounds = this.patches.map((patch) => boundsOf(ground, patch));
  }

  chunkAt(tileX: number, tileY: number): number {
    return Math.floor(tileY / this.tilesHigh) * this.chunksWide + Math.floor(tileX / CHUNK_TILES);
  }

  visibleRuns(view: ViewVolume): ChunkRun[] {
    const runs: ChunkRun[] = [];
    for (let rowStart = 0; rowStart < this.bounds.length; rowStart += this.chunksWide) {
      let first = rowStart;
      let last = rowStart + this.chunksWide - 1;
      while (first <= last && !view.touchesBox(this.bounds[first])) first++;
      while (last > first && !view.touchesBox(this.bounds[last])) last--;
      if (first > last) continue;
      const before = runs.at(-1);
      if (before?.last === first - 1) before.last = last;
      else runs.push({ first, last });
    }
    return runs;
  }
}

/** `starts` holds the first triangle of each chunk, and then the end of the last. */
export function rangesOf(starts: readonly number[], runs: readonly ChunkRun[]): TriangleRange[] {
  return runs.map(({ first, last }) => ({ first: starts[first], count: starts[last + 1] - starts[first] }));
}

export function countTriangles(ranges: readonly TriangleRange[]): number {
  return ranges.reduce((sum, range) => sum + range.count, 0);
}

function boundsOf({ originX, originY, columns, terrainHeights }: Ground, patch: Patch): Box {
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
    maxX: originX + patch.east * SAMPLE_SPACING + CLIFF_REACH,
    minY: originY + patch.south * SAMPLE_SPACING,
    maxY: originY + patch.north * SAMPLE_SPACING + CLIFF_REACH,
    minZ: minZ - CLIFF_REACH,
    maxZ: maxZ + CLIFF_REACH,
  };
}
