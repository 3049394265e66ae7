import { generateMDX, type model as Mdx } from "war3-model";
import { bakeLight } from "../kit/bake-light.ts";
import { PALETTE_PATH, paletteCoordinates } from "../kit/palette.ts";
import { type Face, normalOf } from "../kit/shape.ts";
import { lengthOf, subtract, transformPoint, type Vector } from "../kit/space.ts";
import { boneTracks, NONE, type Sample } from "./mdx-tracks.ts";

export interface ModelBone {
  readonly name: string;
  readonly parent?: number;
  readonly pivot: Vector;
  /** In model space. They follow this bone alone. */
  readonly faces: readonly Face[];
}

export interface ModelSequence {
  readonly name: string;
  readonly loops: boolean;
  readonly moveSpeed?: number;
  readonly samples: readonly Sample[];
}

export interface ModelSource {
  readonly name: string;
  readonly bones: readonly ModelBone[];
  readonly sequences: readonly ModelSequence[];
  /** Takes the palette from this replaceable texture, which the object's row names. */
  readonly replaceableId?: number;
}

const VERSION = 800;
const TEAM_COLOR_ID = 1;
const OPAQUE: Mdx.FilterMode = 0;
const BLEND: Mdx.FilterMode = 2;
const BONE_FLAG = 256;
const BLEND_MILLISECONDS = 150;

function extentOf(points: readonly Vector[]): Mdx.GeosetAnimInfo {
  const low: [number, number, number] = [0, 0, 0];
  const high: [number, number, number] = [0, 0, 0];
  for (const point of points) {
    for (let axis = 0; axis < 3; axis++) {
      low[axis] = Math.min(low[axis], point[axis]);
      high[axis] = Math.max(high[axis], point[axis]);
    }
  }
  return {
    MinimumExtent: Float32Array.from(low),
    MaximumExtent: Float32Array.from(high),
    BoundsRadius: lengthOf(subtract(high, low)) / 2,
  };
}

function sequenceExtent(bones: readonly ModelBone[], { samples }: ModelSequence): Mdx.GeosetAnimInfo {
  const corners = bones.map((bone) => bone.faces.flatMap((face) => face.points));
  return extentOf(
    samples.flatMap(({ skin }) =>
      corners.flatMap((points, bone) => points.map((point) => transformPoint(skin[bone], point))),
    ),
  );
}

/** Flat-shaded: faces share no vertices. */
function buildGeoset(bones: readonly ModelBone[], sequenceExtents: Mdx.GeosetAnimInfo[]): Mdx.Geoset {
  const faces = bones.flatMap((bone) => bone.faces);
  const light = bakeLight(faces);
  const points = faces.flatMap((face) => face.points);
  const triangles: number[] = [];
  let first = 0;
  for (const face of faces) {
    for (let corner = 2; corner < face.points.length; corner++)
      triangles.push(first, first + corner - 1, first + corner);
    first += face.points.length;
  }
  const coordinates = faces.flatMap((face, index) =>
    light[index].flatMap((level) => paletteCoordinates(face.swatch, level)),
  );
  const normals = faces.flatMap((face) => Array<Vector>(face.points.length).fill(normalOf(face)));
  const groups = bones.flatMap((bone, index) => bone.faces.flatMap((face) => face.points.map(() => index)));
  return {
    Vertices: rounded(points.flat(), 16),
    Normals: rounded(normals.flat(), 256),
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

/** Short binary fractions compress to less than half the size. */
function rounded(values: readonly number[], stepsPerUnit: number): Float32Array {
  return Float32Array.from(values, (value) => Math.round(value * stepsPerUnit) / stepsPerUnit + 0);
}

function buildSurface({ bones, replaceableId }: ModelSource): Pick<Mdx.Model, "Textures" | "Materials"> {
  const palette = replaceableId ? { Image: "", ReplaceableId: replaceableId } : { Image: PALETTE_PATH };
  const layer = (TextureID: number, FilterMode: Mdx.FilterMode): Mdx.Layer => ({
    TextureID,
    FilterMode,
    Shading: 0,
    CoordId: 0,
    TVertexAnimId: NONE,
    Alpha: 1,
  });
  const hasTeamColor = bones.some((bone) => bone.faces.some((face) => face.swatch === "team"));
  if (!hasTeamColor) return { Textures: [palette], Materials: [{ Layers: [layer(0, OPAQUE)] }] };
  return {
    Textures: [palette, { Image: "", ReplaceableId: TEAM_COLOR_ID }],
    Materials: [{ Layers: [layer(1, OPAQUE), layer(0, BLEND)] }],
  };
}

export function writeMdx(source: ModelSource): Uint8Array {
  const { name, bones, sequences } = source;
  const samples = sequences.flatMap((sequence) => sequence.samples);
  const extents = sequences.map((sequence) => sequenceExtent(bones, sequence));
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
      ...boneTracks(samples, index, bone.parent, bone.pivot),
    }),
  );
  const model: Mdx.Model = {
    Version: VERSION,
    Info: { Name: name, BlendTime: BLEND_MILLISECONDS, ...extentOf(points) },
    Sequences: sequences.map((sequence, index) => ({
      Name: sequence.name,
      Interval: Uint32Array.of(
        sequence.samples[0].milliseconds,
        sequence.samples[sequence.samples.length - 1].milliseconds,
      ),
      NonLooping: !sequence.loops,
      MoveSpeed: sequence.moveSpeed ?? 0,
      Rarity: 0,
      ...extents[index],
    })),
    ...buildSurface(source),
    Geosets: points.length > 0 ? [buildGeoset(bones, extents)] : [],
    Bones,
    Nodes: Bones,
    PivotPoints: Bones.map((bone) => bone.PivotPoint),
    GeosetAnims: [],
    Helpers: [],
    Attachments: [],
    EventObjects: [],
    CollisionShapes: [],
    GlobalSequences: [],
    ParticleEmitters: [],
    ParticleEmitters2: [],
    Cameras: [],
    Lights: [],
    RibbonEmitters: [],
    TextureAnims: [],
  };
  return new Uint8Array(generateMDX(model));
}
