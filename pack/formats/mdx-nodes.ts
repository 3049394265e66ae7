// What a finished model gains besides its mesh. The format numbers bones before attachment points, so call in this order.
import type { model as Mdx } from "war3-model";
import type { Vector } from "../kit/space.ts";
import { NONE } from "./mdx-tracks.ts";

export interface AttachmentPoint {
  /** Without the "Ref" that ends it in the file. */
  readonly name: string;
  /** In model space. */
  readonly at: Vector;
  /** The name of the bone that carries it. */
  readonly bone?: string;
  /** How far from `at` it is throughout the sequence of that name. */
  readonly shiftIn?: (sequence: string) => Vector;
}

const BONE_FLAG = 0x100;
const ATTACHMENT_FLAG = 0x800;
const TEAM_GLOW_ID = 2;
const ADDITIVE: Mdx.FilterMode = 3;
const STEPPED: Mdx.LineType = 0;
const UNLIT_AND_TWO_SIDED = 1 | 16;
/** Clear of small bumps in the ground. */
const GLOW_HEIGHT = 9;
const UNGLOWING = /^(Death|Dissipate)/;
const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

function addNode(model: Mdx.Model, Name: string, Flags: number, at: Vector, Parent = NONE): Mdx.Node {
  const PivotPoint = Float32Array.from(at);
  return { Name, ObjectId: model.PivotPoints.push(PivotPoint) - 1, Parent, PivotPoint, Flags };
}

/** A value that holds throughout each sequence. */
function trackBySequence(model: Mdx.Model, valueIn: (sequence: string) => readonly number[]): Mdx.AnimVector {
  const Keys = model.Sequences.map(({ Name, Interval: [start] }) => ({
    Frame: start,
    Vector: Float32Array.from(valueIn(Name)),
  }));
  return { LineType: STEPPED, GlobalSeqId: NONE, Keys };
}

/** A pool of its owner's light, which marks a hero while it lives. */
export function addTeamGlow(model: Mdx.Model, radius: number): void {
  const bone = { ...addNode(model, "glow", BONE_FLAG, [0, 0, 0]), GeosetId: NONE, GeosetAnimId: NONE };
  model.Bones.push(bone);
  const layer: Mdx.Layer = {
    TextureID: model.Textures.push({ Image: "", ReplaceableId: TEAM_GLOW_ID }) - 1,
    FilterMode: ADDITIVE,
    Shading: UNLIT_AND_TWO_SIDED,
    CoordId: 0,
    TVertexAnimId: NONE,
    Alpha: 1,
  };
  model.GeosetAnims.push({
    GeosetId: model.Geosets.length,
    Alpha: trackBySequence(model, (name) => [UNGLOWING.test(name) ? 0 : 1]),
    Color: Float32Array.of(1, 1, 1),
    Flags: 0,
  });
  const corners = SQUARE.flatMap(([u, v]) => [(2 * u - 1) * radius, (2 * v - 1) * radius, GLOW_HEIGHT]);
  model.Geosets.push({
    Vertices: Float32Array.from(corners),
    Normals: Float32Array.from(SQUARE.flatMap(() => [0, 0, 1])),
    TVertices: [Float32Array.from(SQUARE.flat())],
    VertexGroup: new Uint8Array(SQUARE.length),
    Faces: Uint16Array.of(0, 1, 2, 0, 2, 3),
    Groups: [[bone.ObjectId]],
    TotalGroupsCount: 1,
    MinimumExtent: Float32Array.of(-radius, -radius, GLOW_HEIGHT),
    MaximumExtent: Float32Array.of(radius, radius, GLOW_HEIGHT),
    BoundsRadius: radius * Math.SQRT2,
    Anims: [],
    MaterialID: model.Materials.push({ Layers: [layer] }) - 1,
    SelectionGroup: 0,
    Unselectable: true,
  });
}

export function addAttachments(model: Mdx.Model, points: readonly AttachmentPoint[]): void {
  for (const { name, at, bone, shiftIn } of points) {
    const parent = model.Bones.find(({ Name }) => Name === bone)?.ObjectId;
    const node = addNode(model, `${name} Ref`, ATTACHMENT_FLAG, at, parent);
    const Translation = shiftIn && trackBySequence(model, shiftIn);
    model.Attachments.push({ ...node, Translation, AttachmentID: model.Attachments.length });
  }
}
