import { type Terrain, TILE_SIZE } from "../../io/map/terrain.ts";
import { modelHeightAt } from "../../ui/terrain/cliff-layout.ts";
import type { Ground } from "../../ui/terrain/ground.ts";
import { CLIFF_VERTEX_FLOATS, type CliffShape, type PlacedCliff } from "./cliff-models.ts";
import { CliffSeams } from "./cliff-seams.ts";
import type { TerrainChunks } from "./terrain-chunks.ts";

const BATCH_TRIANGLES = 4;
export const BATCH_VERTICES = 3 * BATCH_TRIANGLES;
/**
 * Its south-west corner and its size; then how far it is lifted at the start, middle and end of one long side,
 * and its texture; then the same lifts of the other long side.
 */
export const PIECE_FLOATS = 12;

/**
 * All of a map's cliffs as one list of triangles, which a shader puts together. Each shape is stored once,
 * and a batch names a few of its triangles and the piece that they are laid on.
 */
export class CliffMesh {
  readonly vertices: Float32Array;
  readonly pieces: Float32Array;
  /** A first vertex and a piece for each batch, chunk by chunk. */
  readonly batches: Uint32Array;
  /** The first triangle of each chunk, and then the end of the last. */
  readonly starts: number[] = [0];

  constructor(terrain: Terrain, ground: Ground, cliffs: readonly PlacedCliff[], chunks: TerrainChunks) {
    const seams = new CliffSeams(terrain, cliffs);
    const firstVertices = new Map<CliffShape, number>();
    const byChunk = chunks.patches.map((): number[] => []);
    let vertexCount = 0;
    this.pieces = new Float32Array(cliffs.length * PIECE_FLOATS);
    cliffs.forEach((cliff, index) => {
      this.pieces.set(pieceRecord(terrain, ground, cliff), index * PIECE_FLOATS);
      const batches = byChunk[chunks.chunkAt(cliff.piece.west, cliff.piece.south)];
      for (const shape of [cliff.shape, ...seams.skirtsOf(cliff)]) {
        // The last batch is filled up with triangles of no size.
        const padded = Math.ceil(shape.length / CLIFF_VERTEX_FLOATS / BATCH_VERTICES) * BATCH_VERTICES;
        const first = firstVertices.get(shape) ?? vertexCount;
        if (!firstVertices.has(shape)) vertexCount += padded;
        firstVertices.set(shape, first);
        for (let vertex = first; vertex < first + padded; vertex += BATCH_VERTICES)
          batches.push(vertex, index);
      }
    });
    this.vertices = new Float32Array(vertexCount * CLIFF_VERTEX_FLOATS);
    for (const [shape, first] of firstVertices) this.vertices.set(shape, first * CLIFF_VERTEX_FLOATS);
    this.batches = new Uint32Array(byChunk.reduce((sum, batches) => sum + batches.length, 0));
    let filled = 0;
    for (const batches of byChunk) {
      this.batches.set(batches, filled);
      filled += batches.length;
      this.starts.push((filled / 2) * BATCH_TRIANGLES);
    }
  }
}

/** The lifts put the model's corners on the ground's, which bends it over hills. */
function pieceRecord(terrain: Terrain, ground: Ground, { piece, cliff }: PlacedCliff): number[] {
  const { west, south, tilesWide, tilesHigh } = piece;
  const [along, across] = tilesHigh > tilesWide ? [terrain.width, 1] : [1, terrain.width];
  const liftAt = (point: number): number => ground.pointHeights[point] - modelHeightAt(terrain, piece, point);
  const liftsFrom = (start: number): number[] => {
    const [first, second] = [liftAt(start), liftAt(start + along)];
    return tilesWide === tilesHigh
      ? [first, (first + second) / 2, second]
      : [first, second, liftAt(start + 2 * along)];
  };
  const corner = south * terrain.width + west;
  const place = [terrain.originX + west * TILE_SIZE, terrain.originY + south * TILE_SIZE];
  const size = [tilesWide * TILE_SIZE, tilesHigh * TILE_SIZE];
  return [...place, ...size, ...liftsFrom(corner), cliff, ...liftsFrom(corner + across), 0];
}
