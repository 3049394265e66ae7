// Finds and reads the model of each cliff piece.
import { CLIFF_STEP, type Terrain, TILE_SIZE } from "../../io/map/terrain.ts";
import { type Model, readModel } from "../../io/model/read-model.ts";
import {
  CLIFF_LETTERS,
  type CliffPiece,
  cliffModelPath,
  MODEL_CORNERS,
  RAMP_LETTERS,
} from "../../ui/terrain/cliff-layout.ts";
import type { ArtFiles } from "../pictures.ts";
import { cliffIndexAt, type GroundArt } from "./ground-art.ts";

/** East and north from 0 to 1 over the piece, height, and u; then the normal, and v. */
export const CLIFF_VERTEX_FLOATS = 8;
const MOST_VARIATIONS = 4;
/** Dozens of times a stock model's. A map has thousands of cliffs, so a heavier model could not be drawn. */
const MOST_MODEL_TRIANGLES = 4096;

/** Three vertices for each triangle. */
export type CliffShape = Float32Array;

export interface PlacedCliff {
  readonly piece: CliffPiece;
  readonly shape: CliffShape;
  /** Its texture among the map's cliffs, or -1 for the placeholder of a model that could not be read. */
  readonly cliff: number;
}

export async function loadCliffModels(
  terrain: Terrain,
  pieces: readonly CliffPiece[],
  art: GroundArt,
  files: ArtFiles,
): Promise<PlacedCliff[]> {
  const counts = new Map<string, number>();
  const wanted = pieces.map((piece) => {
    const cliff = cliffIndexAt(terrain, art, piece.point);
    const folder = piece.slope ? art.cliffs[cliff].rampModelFolder : art.cliffs[cliff].modelFolder;
    const count = counts.get(folder + piece.letters) ?? countVariations(files, folder, piece.letters);
    counts.set(folder + piece.letters, count);
    return {
      piece,
      cliff,
      path: cliffModelPath(folder, piece.letters, terrain.cliffVariation[piece.point] % count),
    };
  });
  const reads = [...new Map(wanted.map(({ path, piece }) => [path, piece]))].map(async ([path, piece]) => {
    const shape = await readShape(files, path, piece);
    return [path, { shape: shape ?? placeholderFor(piece), isMissing: !shape }] as const;
  });
  const models = new Map(await Promise.all(reads));
  return wanted.flatMap(({ piece, cliff, path }) => {
    const model = models.get(path);
    return model ? { piece, shape: model.shape, cliff: model.isMissing ? -1 : cliff } : [];
  });
}

/** No other model may stand in for a cliff, as one may for scenery. */
async function readShape(files: ArtFiles, path: string, piece: CliffPiece): Promise<CliffShape | undefined> {
  if (files.has(path)) return files.read(path, (bytes, file) => shapeOf(readModel(bytes, file), piece));
  files.report(`${path}: not found`);
  return undefined;
}

/** The first is always asked for, so that its absence is reported. */
function countVariations(files: ArtFiles, folder: string, letters: string): number {
  let count = 1;
  while (count < MOST_VARIATIONS && files.has(cliffModelPath(folder, letters, count))) count++;
  return count;
}

/** A model's origin is its south-east corner, at its lowest level. A transition is two tiles long. */
function shapeOf(model: Model, { slope }: CliffPiece): CliffShape {
  const runsNorth = slope && MODEL_CORNERS[slope.top][0] === MODEL_CORNERS[slope.foot][0];
  const width = slope && !runsNorth ? 2 * TILE_SIZE : TILE_SIZE;
  const height = runsNorth ? 2 * TILE_SIZE : TILE_SIZE;
  const geosets = model.Geosets.filter((geoset) => !(geoset.LevelOfDetail && geoset.LevelOfDetail > 0));
  const triangles = geosets.reduce((sum, { Faces }) => sum + Faces.length / 3, 0);
  if (triangles === 0 || triangles > MOST_MODEL_TRIANGLES)
    throw new Error(`a cliff must have 1 to ${MOST_MODEL_TRIANGLES} triangles, not ${triangles}`);
  const floats: number[] = [];
  for (const { Faces, Vertices, Normals, TVertices } of geosets) {
    for (const vertex of Faces) {
      const [x, y, z] = Vertices.subarray(vertex * 3, vertex * 3 + 3);
      const [u = 0, v = 0] = TVertices.at(0)?.subarray(vertex * 2, vertex * 2 + 2) ?? [];
      floats.push(x / width + 1, y / height, z, u, ...Normals.subarray(vertex * 3, vertex * 3 + 3), v);
    }
  }
  return Float32Array.from(floats);
}

/** A bare sheet between the piece's corners, which nobody will take for a cliff. */
function placeholderFor({ letters }: CliffPiece): CliffShape {
  const vertexAt = (corner: number): number[] => {
    const [east, north] = MODEL_CORNERS[corner];
    const level = Math.max(CLIFF_LETTERS.indexOf(letters[corner]), RAMP_LETTERS.indexOf(letters[corner]));
    return [east, north, level * CLIFF_STEP, east, 0, 0, 1, north];
  };
  return Float32Array.from([0, 3, 2, 0, 2, 1].flatMap(vertexAt));
}
