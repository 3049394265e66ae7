import type { model } from "war3-model";
import { isTrack } from "./tracks.ts";

export const FILTER_OPAQUE = 0;
export const FILTER_CUTOUT = 1;
export const FILTER_BLEND = 2;
export const FILTER_ADD = 3;
// 4 adds too, weighted by alpha.
export const FILTER_MULTIPLY = 5;
export const FILTER_MULTIPLY_TWICE = 6;

export const SHADING_UNLIT = 1;
export const SHADING_TWO_SIDED = 16;
export const SHADING_NO_DEPTH_TEST = 64;
export const SHADING_NO_DEPTH_WRITE = 128;

export const REPLACEABLE_TEAM_COLOR = 1;
export const REPLACEABLE_TEAM_GLOW = 2;

// A vertex, in floats: position and normal, then these.
export const VERTEX_UV = 6;
/** Four joints, the heaviest first, and then their four weights. */
export const VERTEX_JOINTS = 8;
export const VERTEX_TINT = 16;
// Last comes the pivot of the billboard that it is part of, and 1; or four zeroes.
export const VERTEX_FLOATS = 21;
export const VERTEX_ATTRIBUTES = [3, 3, 2, 4, 4, 1, 4];
export const NO_BILLBOARD = [0, 0, 0, 0];

const JOINTS_PER_VERTEX = 4;
const HD_VERSION_SHADER = 1;
const BILLBOARD_FLAG = 8;

/** Triangles that are drawn alike. */
export interface Surface {
  /** Index into the model's textures. */
  readonly texture: number;
  readonly filter: number;
  readonly shading: number;
  /** The team's colour shows where the texture is clear. */
  readonly overTeamColor: boolean;
  /** A later layer of a material, which adds no shape of its own. */
  readonly isDecoration: boolean;
  readonly indices: number[];
}

/** Solid surfaces are drawn before the ground, which would paint over one that leaves no depth. */
export function isSolid({ filter, shading }: Pick<Surface, "filter" | "shading">): boolean {
  return filter <= FILTER_CUTOUT && !(shading & (SHADING_NO_DEPTH_TEST | SHADING_NO_DEPTH_WRITE));
}

/** What can fade or colour part of a model over time. */
export interface TintSource {
  readonly geoset: number;
  readonly layerAlpha: model.Layer["Alpha"];
}

/** A model's geometry, with every geoset and layer that is drawn alike merged into one surface. */
export interface ModelMesh {
  readonly vertices: Float32Array;
  /** In drawing order. */
  readonly surfaces: readonly Surface[];
  /** Each joint moves as the mean of these nodes. */
  readonly joints: readonly (readonly number[])[];
  readonly tints: readonly TintSource[];
}

export function buildMesh(source: model.Model): ModelMesh {
  const vertices: number[] = [];
  const surfaces = new Map<string, Surface>();
  const tints: TintSource[] = [];
  const joints = new JointList();
  const priorityOf = (geoset: model.Geoset): number =>
    source.Materials[geoset.MaterialID]?.PriorityPlane ?? 0;
  const geosets = source.Geosets.filter((geoset) => (geoset.LevelOfDetail ?? 0) <= 0);
  for (const geoset of geosets.sort((a, b) => priorityOf(a) - priorityOf(b))) {
    for (const { look, layerAlpha } of layersOf(source, source.Materials[geoset.MaterialID])) {
      const key = JSON.stringify(look);
      const surface = surfaces.get(key) ?? { ...look, indices: [] };
      surfaces.set(key, surface);
      addFaces(surface.indices, geoset, vertices.length / VERTEX_FLOATS);
      addVertices(vertices, source, geoset, joints, tints.length);
      tints.push({ geoset: source.Geosets.indexOf(geoset), layerAlpha });
    }
  }
  const drawn = [...surfaces.values()].filter((surface) => surface.indices.length > 0);
  return { vertices: Float32Array.from(vertices), surfaces: drawn, joints: joints.nodes, tints };
}

interface DrawnLayer {
  readonly look: Omit<Surface, "indices">;
  readonly layerAlpha: model.Layer["Alpha"];
}

function layersOf(source: model.Model, material: model.Material | undefined): DrawnLayer[] {
  if (!material) return [];
  // The further layers of an HD material are its normal and other maps, not colours.
  const isHd = Boolean(material.Shader) || material.Layers[0]?.ShaderTypeId === HD_VERSION_SHADER;
  const layers = material.Layers.slice(0, isHd ? 1 : undefined).map((layer, index) => ({
    look: {
      texture: isTrack(layer.TextureID) ? (layer.TextureID.Keys[0]?.Vector[0] ?? 0) : (layer.TextureID ?? 0),
      filter: Number(layer.FilterMode ?? FILTER_OPAQUE),
      shading: layer.Shading ?? 0,
      overTeamColor: false,
      isDecoration: index > 0,
    },
    layerAlpha: layer.Alpha,
  }));
  const [base, cover, ...rest] = layers;
  const isTeamBase =
    base?.look.filter <= FILTER_CUTOUT &&
    source.Textures[base.look.texture]?.ReplaceableId === REPLACEABLE_TEAM_COLOR;
  if (!isTeamBase || (cover?.look.filter !== FILTER_BLEND && cover?.look.filter !== FILTER_CUTOUT))
    return layers;
  // The usual team-coloured material, folded into one opaque pass.
  const look = { ...cover.look, filter: FILTER_OPAQUE, overTeamColor: true, isDecoration: false };
  return [{ look, layerAlpha: base.layerAlpha }, ...rest];
}

function addFaces(indices: number[], geoset: model.Geoset, firstVertex: number): void {
  const vertexCount = Math.floor(geoset.Vertices.length / 3);
  for (let at = 0; at + 2 < geoset.Faces.length; at += 3) {
    const corners = geoset.Faces.subarray(at, at + 3);
    if (corners.some((corner) => corner >= vertexCount)) continue;
    for (const corner of corners) indices.push(firstVertex + corner);
  }
}

function addVertices(
  vertices: number[],
  source: model.Model,
  geoset: model.Geoset,
  joints: JointList,
  tint: number,
): void {
  const uvs = geoset.TVertices[0] ?? [];
  for (let vertex = 0; vertex * 3 + 2 < geoset.Vertices.length; vertex++) {
    for (let axis = 0; axis < 3; axis++) vertices.push(finite(geoset.Vertices[vertex * 3 + axis]));
    for (let axis = 0; axis < 3; axis++) vertices.push(finite(geoset.Normals[vertex * 3 + axis]));
    vertices.push(finite(uvs[vertex * 2]), finite(uvs[vertex * 2 + 1]));
    const influences = influencesOn(geoset, vertex);
    const total = influences.reduce((sum, influence) => sum + influence.weight, 0);
    for (let at = 0; at < JOINTS_PER_VERTEX; at++) {
      vertices.push(influences[at] ? joints.indexOf(influences[at].nodes) : 0);
    }
    for (let at = 0; at < JOINTS_PER_VERTEX; at++) vertices.push((influences[at]?.weight ?? 0) / total);
    vertices.push(tint, ...billboardOf(source, influences[0].nodes));
  }
}

function billboardOf(source: model.Model, nodes: readonly number[]): number[] {
  const pivot = source.PivotPoints[nodes[0]];
  const isBillboard = nodes.length === 1 && (source.Nodes[nodes[0]]?.Flags ?? 0) & BILLBOARD_FLAG;
  return isBillboard && pivot ? [finite(pivot[0]), finite(pivot[1]), finite(pivot[2]), 1] : NO_BILLBOARD;
}

/** A classic vertex follows one group of nodes equally; a later one has four weighted nodes. */
function influencesOn(geoset: model.Geoset, vertex: number): { nodes: readonly number[]; weight: number }[] {
  const skin = geoset.SkinWeights?.subarray(
    vertex * 2 * JOINTS_PER_VERTEX,
    (vertex + 1) * 2 * JOINTS_PER_VERTEX,
  );
  const weighted = Array.from(skin?.subarray(JOINTS_PER_VERTEX) ?? [], (weight, at) => ({
    nodes: [skin?.[at] ?? 0],
    weight,
  })).filter((influence) => influence.weight > 0);
  if (weighted.length > 0) return weighted.sort((a, b) => b.weight - a.weight);
  return [{ nodes: geoset.Groups[geoset.VertexGroup[vertex]] ?? [], weight: 1 }];
}

function finite(value: number | undefined): number {
  return value !== undefined && Number.isFinite(value) ? value : 0;
}

class JointList {
  readonly nodes: (readonly number[])[] = [];
  private readonly indices = new Map<string, number>();

  indexOf(nodes: readonly number[]): number {
    const key = nodes.join();
    const index = this.indices.get(key) ?? this.nodes.push(nodes) - 1;
    this.indices.set(key, index);
    return index;
  }
}
