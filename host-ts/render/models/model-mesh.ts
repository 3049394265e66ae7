import type { model } from "war3-model";
import { Chains, type Motion, NO_CHAIN } from "./chains.ts";
import { coordinateLinks, isFramed, NodeLinks, pagesOf, tintFactors } from "./links.ts";

export const FILTER_OPAQUE = 0;
export const FILTER_CUTOUT = 1;
export const FILTER_BLEND = 2;
export const FILTER_ADD = 3;
// 4 adds too, weighted by alpha.
export const FILTER_MULTIPLY = 5;
export const FILTER_MULTIPLY_TWICE = 6;

export const SHADING_UNLIT = 1;
export const SHADING_SPHERE_MAP = 2;
export const SHADING_TWO_SIDED = 16;
export const SHADING_UNFOGGED = 32;
export const SHADING_NO_DEPTH_TEST = 64;
const SHADING_NO_DEPTH_WRITE = 128;

export const REPLACEABLE_TEAM_COLOR = 1;
export const REPLACEABLE_TEAM_GLOW = 2;

// A vertex, in floats: position and normal, then these.
export const VERTEX_UV = 6;
/** Four joints, the heaviest first, and then their four weights. */
export const VERTEX_JOINTS = 8;
export const VERTEX_TINT = 16;
// Last come the chains of its four joints, of its tint and of its coordinates.
export const VERTEX_FLOATS = 23;
export const VERTEX_ATTRIBUTES = [3, 3, 2, 4, 4, 1, 4, 2];
export const NO_CHAINS = Array<number>(6).fill(NO_CHAIN);

const JOINTS_PER_VERTEX = 4;
const HD_VERSION_SHADER = 1;
/** Later versions have a second flag for it. */
const SHADING_ALSO_UNLIT = 256;

/** Triangles that are drawn alike. */
export interface Surface {
  /** Index into the model's textures. */
  readonly texture: number;
  /** All those that it shows in turn, if there are several. */
  readonly pages?: readonly number[];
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

/** A model's geometry, with every geoset and layer that is drawn alike merged into one surface. */
export interface ModelMesh {
  readonly vertices: Float32Array;
  /** In drawing order. */
  readonly surfaces: readonly Surface[];
  /** Each joint moves as the mean of these nodes. */
  readonly joints: readonly (readonly number[])[];
  /** What fades or colours each part over time: the product of some colours. */
  readonly tints: readonly (readonly Motion[])[];
  readonly chains: Chains;
}

export function buildMesh(source: model.Model): ModelMesh {
  const vertices: number[] = [];
  const surfaces = new Map<string, Surface>();
  const tints: Motion[][] = [];
  const chains = new Chains();
  const joints = new JointList(new NodeLinks(source), chains);
  const priorityOf = (geoset: model.Geoset): number =>
    source.Materials[geoset.MaterialID]?.PriorityPlane ?? 0;
  const geosets = source.Geosets.filter((geoset) => (geoset.LevelOfDetail ?? 0) <= 0);
  for (const geoset of geosets.sort((a, b) => priorityOf(a) - priorityOf(b))) {
    for (const { look, layer, layerAlpha } of layersOf(source, source.Materials[geoset.MaterialID])) {
      const key = JSON.stringify(look);
      const surface = surfaces.get(key) ?? { ...look, indices: [] };
      surfaces.set(key, surface);
      addFaces(surface.indices, geoset, vertices.length / VERTEX_FLOATS);
      const tint = tintFactors(source, source.Geosets.indexOf(geoset), layerAlpha);
      addVertices(vertices, geoset, joints, {
        uvs: geoset.TVertices[layer.CoordId] ?? geoset.TVertices[0] ?? [],
        tint: tints.push(tint) - 1,
        chains: [chains.add(tint.every(isFramed) ? [] : tint), chains.add(coordinateLinks(source, layer))],
      });
    }
  }
  const drawn = [...surfaces.values()].filter((surface) => surface.indices.length > 0);
  return { vertices: Float32Array.from(vertices), surfaces: drawn, joints: joints.nodes, tints, chains };
}

interface DrawnLayer {
  readonly look: Omit<Surface, "indices">;
  readonly layer: model.Layer;
  readonly layerAlpha: model.Layer["Alpha"];
}

function layersOf(source: model.Model, material: model.Material | undefined): DrawnLayer[] {
  if (!material) return [];
  // The further layers of an HD material are its normal and other maps, not colours.
  const isHd = Boolean(material.Shader) || material.Layers[0]?.ShaderTypeId === HD_VERSION_SHADER;
  const layers = material.Layers.slice(0, isHd ? 1 : undefined).map((layer, index) => ({
    look: {
      ...texturesOf(layer),
      filter: Number(layer.FilterMode ?? FILTER_OPAQUE),
      shading: shadingOf(layer),
      overTeamColor: false,
      isDecoration: index > 0,
    },
    layer,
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
  return [{ look, layer: cover.layer, layerAlpha: base.layerAlpha }, ...rest];
}

function texturesOf(layer: model.Layer): Pick<Surface, "texture" | "pages"> {
  const pages = pagesOf(layer);
  return { texture: pages[0], pages: pages.length > 1 ? pages : undefined };
}

function shadingOf(layer: model.Layer): number {
  const flags: number = layer.Shading ?? 0;
  return flags & SHADING_ALSO_UNLIT ? flags | SHADING_UNLIT : flags;
}

function addFaces(indices: number[], geoset: model.Geoset, firstVertex: number): void {
  const vertexCount = Math.floor(geoset.Vertices.length / 3);
  for (let at = 0; at + 2 < geoset.Faces.length; at += 3) {
    const corners = geoset.Faces.subarray(at, at + 3);
    if (corners.some((corner) => corner >= vertexCount)) continue;
    for (const corner of corners) indices.push(firstVertex + corner);
  }
}

/** What a layer gives its copy of a geoset's vertices. */
interface Coat {
  readonly uvs: ArrayLike<number>;
  readonly tint: number;
  readonly chains: readonly number[];
}

function addVertices(vertices: number[], geoset: model.Geoset, joints: JointList, coat: Coat): void {
  const { uvs } = coat;
  for (let vertex = 0; vertex * 3 + 2 < geoset.Vertices.length; vertex++) {
    for (let axis = 0; axis < 3; axis++) vertices.push(finite(geoset.Vertices[vertex * 3 + axis]));
    for (let axis = 0; axis < 3; axis++) vertices.push(finite(geoset.Normals[vertex * 3 + axis]));
    vertices.push(finite(uvs[vertex * 2]), finite(uvs[vertex * 2 + 1]));
    const influences = influencesOn(geoset, vertex, joints);
    const total = influences.reduce((sum, influence) => sum + influence.weight, 0);
    const indices = influences.map(({ nodes }) => joints.indexOf(nodes));
    for (let at = 0; at < JOINTS_PER_VERTEX; at++) vertices.push(indices[at] ?? 0);
    for (let at = 0; at < JOINTS_PER_VERTEX; at++) vertices.push((influences[at]?.weight ?? 0) / total);
    vertices.push(coat.tint);
    for (let at = 0; at < JOINTS_PER_VERTEX; at++) vertices.push(joints.chainOf[indices[at]] ?? NO_CHAIN);
    vertices.push(...coat.chains);
  }
}

interface Influence {
  readonly nodes: readonly number[];
  readonly weight: number;
}

/** A classic vertex follows one group of nodes equally; a later one has four weighted nodes. */
function influencesOn(geoset: model.Geoset, vertex: number, { links }: JointList): Influence[] {
  const skin = geoset.SkinWeights?.subarray(
    vertex * 2 * JOINTS_PER_VERTEX,
    (vertex + 1) * 2 * JOINTS_PER_VERTEX,
  );
  const weighted = Array.from(skin?.subarray(JOINTS_PER_VERTEX) ?? [], (weight, at) => ({
    nodes: [skin?.[at] ?? 0],
    weight,
  })).filter((influence) => influence.weight > 0);
  if (weighted.length > 0) return weighted.sort((a, b) => b.weight - a.weight);
  const nodes = geoset.Groups[geoset.VertexGroup[vertex]] ?? [];
  // A chain belongs to one node, so a group with any is taken apart.
  if (nodes.every((node) => links.of(node).length === 0)) return [{ nodes, weight: 1 }];
  return nodes.slice(0, JOINTS_PER_VERTEX).map((node) => ({ nodes: [node], weight: 1 }));
}

function finite(value: number | undefined): number {
  return value !== undefined && Number.isFinite(value) ? value : 0;
}

class JointList {
  readonly nodes: (readonly number[])[] = [];
  /** By joint. */
  readonly chainOf: number[] = [];
  private readonly indices = new Map<string, number>();

  constructor(
    readonly links: NodeLinks,
    private readonly chains: Chains,
  ) {}

  indexOf(nodes: readonly number[]): number {
    const key = nodes.join();
    const known = this.indices.get(key);
    if (known !== undefined) return known;
    this.indices.set(key, this.nodes.length);
    this.chainOf.push(this.chains.add(this.links.of(nodes[0])));
    return this.nodes.push(nodes) - 1;
  }
}
