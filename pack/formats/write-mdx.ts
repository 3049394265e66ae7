import { generateMDX, type model as Mdx } from "war3-model";
import { bakeLight } from "../kit/bake-light.ts";
import { paletteCoordinates } from "../kit/palette.ts";
import { type Face, normalOf } from "../kit/shape.ts";
import { transformPoint, type Vector } from "../kit/space.ts";
import { BLEND_MILLISECONDS, BONE_FLAG, extentOf, modelOf, rounded, surfaceOf } from "./mdx-parts.ts";
import { boneTracks, NONE, type SampledSequence } from "./mdx-tracks.ts";

export interface ModelBone {
  readonly name: string;
  readonly parent?: number;
  readonly pivot: Vector;
  /** In model space. They follow this bone alone. */
  readonly faces: readonly Face[];
}

export interface ModelSequence extends SampledSequence {
  readonly name: string;
  readonly loops: boolean;
  readonly moveSpeed?: number;
  readonly rarity?: number;
}

export interface ModelCamera {
  readonly name: string;
  readonly position: Vector;
  readonly target: Vector;
  /** In radians. */
  readonly fieldOfView: number;
}

export interface ModelSource {
  readonly name: string;
  readonly bones: readonly ModelBone[];
  readonly sequences: readonly ModelSequence[];
  readonly cameras?: readonly ModelCamera[];
  /** Takes the palette from this replaceable texture, which the object's row names. */
  readonly replaceableId?: number;
  /** Adds what is not mesh, before the model is written. */
  finish?(model: Mdx.Model): void;
}

const NEAR_CLIP = 8;
const FAR_CLIP = 2000;

/** The corners of the box round a bone's faces, which bound it in any pose at far less cost. */
function boxCorners({ faces }: ModelBone): Vector[] {
  const points = faces.flatMap((face) => face.points);
  if (points.length === 0) return [];
  const [xs, ys, zs] = [0, 1, 2].map((axis) => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  return xs.flatMap((x) => ys.flatMap((y) => zs.map((z): Vector => [x, y, z])));
}

function sequenceExtent(boxes: readonly Vector[][], { samples, hidden }: ModelSequence): Mdx.GeosetAnimInfo {
  const points: Vector[] = [];
  for (const [bone, corners] of boxes.entries()) {
    if (hidden?.has(bone)) continue;
    for (const { skin } of samples) {
      for (const corner of corners) points.push(transformPoint(skin[bone], corner));
    }
  }
  return extentOf(points);
}

/** Each bone is lit among what is seen with it when it first shows, so that a hidden part casts no shade. */
function lightOf({ bones, sequences }: ModelSource): number[][] {
  const firstShown = bones.map((_, bone) => sequences.find(({ hidden }) => !hidden?.has(bone)));
  const light: number[][][] = [];
  for (const sequence of new Set(firstShown)) {
    const scene = bones.flatMap(({ faces }, bone) => (sequence?.hidden?.has(bone) ? [] : faces));
    const newcomers = [...bones.keys()].filter((bone) => firstShown[bone] === sequence);
    const baked = bakeLight(
      newcomers.flatMap((bone) => bones[bone].faces),
      scene,
    );
    for (const bone of newcomers) light[bone] = baked.splice(0, bones[bone].faces.length);
  }
  return light.flat();
}

function buildCamera({ name, position, target, fieldOfView }: ModelCamera): Mdx.Camera {
  return {
    Name: name,
    Position: Float32Array.from(position),
    TargetPosition: Float32Array.from(target),
    FieldOfView: fieldOfView,
    NearClip: NEAR_CLIP,
    FarClip: FAR_CLIP,
  };
}

/** Flat-shaded: faces share no vertices. */
function buildGeoset(source: ModelSource, sequenceExtents: Mdx.GeosetAnimInfo[]): Mdx.Geoset {
  const { bones } = source;
  const faces = bones.flatMap((bone) => bone.faces);
  const light = lightOf(source);
  const points: Vector[] = [];
  const positions: number[] = [];
  const normals: number[] = [];
  const coordinates: number[] = [];
  const triangles: number[] = [];
  for (const [index, face] of faces.entries()) {
    const first = points.length;
    const normal = normalOf(face);
    for (const [corner, point] of face.points.entries()) {
      points.push(point);
      positions.push(point[0], point[1], point[2]);
      normals.push(normal[0], normal[1], normal[2]);
      coordinates.push(...paletteCoordinates(face.swatch, light[index][corner]));
      if (corner >= 2) triangles.push(first, first + corner - 1, first + corner);
    }
  }
  const groups = bones.flatMap((bone, index) => bone.faces.flatMap((face) => face.points.map(() => index)));
  return {
    Vertices: rounded(positions, 16),
    Normals: rounded(normals, 256),
    TVertices: [rounded(coordinates, 4096)],
    VertexGroup: Uint8Array.from(groups),
    Faces: Uint16Array.from(triangles),
    Groups: bones.map((_, index) => [index]),
    TotalGroupsCount: bones.length,
    ...extentOf(points),
    Anims: sequenceExtents,
    MaterialID: 0,
    SelectionGroup: 0,
    Unselectable: false,
  };
}

export function writeMdx(source: ModelSource): Uint8Array {
  const { name, bones, sequences } = source;
  const boxes = bones.map(boxCorners);
  const extents = sequences.map((sequence) => sequenceExtent(boxes, sequence));
  const points = bones.flatMap((bone) => bone.faces.flatMap((face) => face.points));
  const Bones = bones.map(
    (bone, index): Mdx.Bone => ({
      Name: bone.name,
      ObjectId: index,
      Parent: bone.parent ?? NONE,
      PivotPoint: Float32Array.from(bone.pivot),
      Flags: BONE_FLAG,
      GeosetId: NONE,
      GeosetAnimId: NONE,
      ...boneTracks(sequences, index, bone.parent, bone.pivot),
    }),
  );
  const model = modelOf({
    Info: { Name: name, BlendTime: BLEND_MILLISECONDS, ...extentOf(points) },
    Sequences: sequences.map((sequence, index) => ({
      Name: sequence.name,
      Interval: Uint32Array.of(
        sequence.samples[0].milliseconds,
        sequence.samples[sequence.samples.length - 1].milliseconds,
      ),
      NonLooping: !sequence.loops,
      MoveSpeed: sequence.moveSpeed ?? 0,
      Rarity: sequence.rarity ?? 0,
      ...extents[index],
    })),
    ...surfaceOf(
      bones.flatMap((bone) => bone.faces),
      source.replaceableId,
    ),
    Geosets: points.length > 0 ? [buildGeoset(source, extents)] : [],
    Bones,
    Cameras: source.cameras?.map(buildCamera) ?? [],
  });
  source.finish?.(model);
  return new Uint8Array(generateMDX(model));
}
