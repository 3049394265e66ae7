import { type ChunkRun, countTriangles, rangesOf, type TriangleRange } from "./terrain-chunks.ts";
import type { TerrainMesh } from "./terrain-mesh.ts";

export const MOST_TERRAIN_TRIANGLES = 320_000;
/** On a tile that is smaller on screen, a cliff's facets are too small to see. */
const LEAST_TILE_PIXELS = 11;

export interface TerrainDetail {
  readonly ground: readonly TriangleRange[];
  /** Absent in a frame that draws cliffs from the ground's samples instead. */
  readonly cliffs?: readonly TriangleRange[];
}

/** Cliff models are drawn if they are large enough to see and fit the budget. */
export function chooseDetail(
  mesh: TerrainMesh,
  cliffStarts: readonly number[],
  runs: readonly ChunkRun[],
  tilePixels: number,
  triangleShare: number,
): TerrainDetail {
  const budget = MOST_TERRAIN_TRIANGLES * triangleShare;
  const ground = mesh.openGround(runs);
  const cliffs = rangesOf(cliffStarts, runs);
  const fits = countTriangles(ground) + countTriangles(cliffs) <= budget;
  return fits && tilePixels >= LEAST_TILE_PIXELS
    ? { ground, cliffs }
    : { ground: mesh.wholeGround(runs, budget) };
}
