import { generateMDX, type model as Mdx } from "war3-model";
import {
  BLEND_MILLISECONDS,
  BONE_FLAG,
  extentOf,
  modelOf,
  rounded,
  surfaceOf,
} from "../formats/mdx-parts.ts";
import { NONE } from "../formats/mdx-tracks.ts";
import { bakeLight } from "../kit/bake-light.ts";
import { paletteCoordinates, type Swatch } from "../kit/palette.ts";
import { type Face, normalOf } from "../kit/shape.ts";
import { add, dot, times, type Vector } from "../kit/space.ts";
import { clockTrack, pieceTracks, type TimedClip } from "./piece-tracks.ts";
import type { Clip, Piece } from "./pieces.ts";

export interface PieceModel {
  readonly name: string;
  /** Parents come before their children. */
  readonly pieces: readonly Piece[];
  /** Pieces that are seen together, and so shade each other. A piece is lit in the first that has it. */
  readonly scenes: readonly (readonly Piece[])[];
  readonly clips: readonly Clip[];
  /** The ball that the portrait camera frames. */
  readonly portrait?: { readonly center: Vector; readonly radius: number };
  /** Takes the palette from this replaceable texture, which the object's row names. */
  readonly replaceableId?: number;
  /** Adds what is not mesh, before the model is written. */
  finish?(model: Mdx.Model): void;
}

const GAP_MILLISECONDS = 100;
const PORTRAIT_FIELD_OF_VIEW = 0.7;
const PORTRAIT_DIRECTION: Vector = [0.9, -0.2, 0.39];

/** These take no shade, and their normals point at the sky. They shine without a second draw call. */
const LUMINOUS: ReadonlySet<Swatch> = new Set(["glow", "venom", "orange", "yellow", "violet"]);
const SKYWARD: Vector = [0, 0, 1];
/** Tells the facets of a luminous solid apart. */
const GLINT: Vector = [0, -0.45, 0.2];

function bakeScenes(scenes: PieceModel["scenes"]): Map<Face, number[]> {
  const lights = new Map<Face, number[]>();
  for (const scene of scenes.toReversed()) {
    const faces = scene.flatMap((piece) => piece.faces);
    for (const [index, levels] of bakeLight(faces).entries()) lights.set(faces[index], levels);
  }
  return lights;
}

function geosetOf({ faces }: Piece, bone: number, lights: Map<Face, number[]>): Mdx.Geoset {
  const triangles: number[] = [];
  const normals: number[] = [];
  const coordinates: number[] = [];
  for (const face of faces) {
    const first = normals.length / 3;
    const shines = LUMINOUS.has(face.swatch);
    const facing = normalOf(face);
    const normal = shines ? SKYWARD : facing;
    for (let corner = 0; corner < face.points.length; corner++) {
      const baked = lights.get(face)?.[corner] ?? face.tone;
      const light = shines ? face.tone + dot(facing, GLINT) : baked;
      normals.push(...normal);
      coordinates.push(...paletteCoordinates(face.swatch, light));
      if (corner >= 2) triangles.push(first, first + corner - 1, first + corner);
    }
  }
  return {
    Vertices: rounded(faces.flatMap((face) => face.points).flat(), 8),
    Normals: rounded(normals, 64),
    TVertices: [rounded(coordinates, 2048)],
    VertexGroup: new Uint8Array(normals.length / 3),
    Faces: Uint16Array.from(triangles),
    Groups: [[bone]],
    TotalGroupsCount: 1,
    ...extentOf(faces.flatMap((face) => face.points)),
    Anims: [],
    MaterialID: 0,
    SelectionGroup: 0,
    Unselectable: false,
  };
}

function camerasOf({ portrait }: PieceModel): Mdx.Camera[] {
  if (!portrait) return [];
  const distance = portrait.radius / Math.tan(PORTRAIT_FIELD_OF_VIEW / 2);
  return [
    {
      Name: "Portrait",
      Position: Float32Array.from(add(portrait.center, times(PORTRAIT_DIRECTION, distance))),
      TargetPosition: Float32Array.from(portrait.center),
      FieldOfView: PORTRAIT_FIELD_OF_VIEW,
      NearClip: 8,
      FarClip: distance * 3,
    },
  ];
}

function timeline(clips: readonly Clip[]): TimedClip[] {
  let end = -GAP_MILLISECONDS;
  return clips.map((clip) => {
    const start = end + GAP_MILLISECONDS;
    end = start + Math.round(clip.seconds * 1000);
    return { ...clip, start, end };
  });
}

/** An MDX whose parts come and go: a geoset for each piece, and keys only where something changes. */
export function writePieces(source: PieceModel): Uint8Array {
  const { name, pieces } = source;
  const clips = timeline(source.clips);
  const lights = bakeScenes(source.scenes);
  const faces = pieces.flatMap((piece) => piece.faces);
  const extent = extentOf(faces.flatMap((face) => face.points));
  const GlobalSequences: number[] = [];
  const Bones: Mdx.Bone[] = [];
  const Geosets: Mdx.Geoset[] = [];
  const GeosetAnims: Mdx.GeosetAnim[] = [];
  for (const [index, piece] of pieces.entries()) {
    const { bone, alpha } = pieceTracks(piece, clips);
    Bones.push({
      Name: piece.name,
      ObjectId: index,
      Parent: piece.parent ? pieces.indexOf(piece.parent) : NONE,
      PivotPoint: Float32Array.from(piece.pivot),
      Flags: BONE_FLAG,
      GeosetId: NONE,
      GeosetAnimId: NONE,
      ...bone,
      ...(piece.clock && { Rotation: clockTrack(piece.clock, GlobalSequences) }),
    });
    if (piece.faces.length === 0) continue;
    GeosetAnims.push({ GeosetId: Geosets.length, Alpha: alpha, Color: Float32Array.of(1, 1, 1), Flags: 0 });
    Geosets.push(geosetOf(piece, index, lights));
  }
  const model = modelOf({
    Info: { Name: name, BlendTime: BLEND_MILLISECONDS, ...extent },
    Sequences: clips.map((clip) => ({
      Name: clip.name,
      Interval: Uint32Array.of(clip.start, clip.end),
      NonLooping: !clip.loops,
      MoveSpeed: clip.moveSpeed ?? 0,
      Rarity: 0,
      ...extent,
    })),
    ...surfaceOf(faces, source.replaceableId),
    Geosets,
    GeosetAnims,
    Bones,
    Cameras: camerasOf(source),
    GlobalSequences,
  });
  source.finish?.(model);
  return new Uint8Array(generateMDX(model));
}
