import type { model } from "war3-model";
import { listNodes, MAX_NESTING, type Model } from "../../host-ts/io/model/model.ts";

type Check = (holds: unknown, promise: string) => void;

/** Which of `readModel`'s guarantees a model breaks. Written apart from the repairs, so as to test them. */
export function findModelFaults(source: Model): string[] {
  const faults = new Set<string>();
  const check: Check = (holds, promise) => void (holds || faults.add(promise));
  checkNodes(source, check);
  for (const geoset of source.Geosets) checkGeoset(source, geoset, check);
  for (const material of source.Materials) checkMaterial(source, material, check);
  check(
    source.GeosetAnims.every(({ GeosetId }) => source.Geosets[GeosetId]),
    "animated geosets exist",
  );
  check(
    source.RibbonEmitters.every(({ MaterialID }) => source.Materials[MaterialID ?? -1]),
    "ribbon materials exist",
  );
  check(
    source.ParticleEmitters2.every(({ TextureID }) => source.Textures[TextureID ?? -1]),
    "particle textures exist",
  );
  check(
    source.Sequences.every(({ Interval }) => Interval[0] <= Interval[1]),
    "sequences run forwards",
  );
  check(
    source.GlobalSequences.every((duration) => duration > 0),
    "global sequences have a length",
  );
  checkValues(source, { ...source, Nodes: [] }, check);
  return [...faults];
}

function isNoneOrIn(list: readonly unknown[], index: number | null | undefined): boolean {
  return index === null || (index !== undefined && index in list);
}

function checkNodes(source: Model, check: Check): void {
  const nodes = listNodes(source);
  check(nodes.length === source.Nodes.length, "Nodes has no gaps");
  for (const node of nodes) {
    check(source.Nodes[node.ObjectId] === node, "Nodes is indexed by ObjectId");
    check(
      node.PivotPoint?.length === 3 && node.PivotPoint === source.PivotPoints[node.ObjectId],
      "nodes have pivots",
    );
    check(isNoneOrIn(source.Nodes, node.Parent), "parents exist");
    let ancestor: model.Node | undefined = node;
    for (let depth = 0; ancestor && depth < MAX_NESTING; depth++)
      ancestor = source.Nodes[ancestor.Parent ?? -1];
    check(!ancestor, "ancestors end at a root");
  }
  for (const { GeosetId, GeosetAnimId } of source.Bones) {
    check(
      isNoneOrIn(source.Geosets, GeosetId) && isNoneOrIn(source.GeosetAnims, GeosetAnimId),
      "bone geosets exist",
    );
  }
}

function checkGeoset(source: Model, geoset: model.Geoset, check: Check): void {
  const { Faces, Groups, SkinWeights, Tangents, TVertices, VertexGroup } = geoset;
  const vertices = geoset.Vertices.length / 3;
  check(geoset.Normals.length === 3 * vertices, "vertices have normals");
  check(
    TVertices.length > 0 && TVertices.every((set) => set.length === 2 * vertices),
    "vertices have coordinates",
  );
  check(!Tangents || Tangents.length === 4 * vertices, "vertices have tangents");
  check(Faces.length % 3 === 0 && Faces.every((index) => index < vertices), "triangles have vertices");
  check(
    VertexGroup.length === vertices && VertexGroup.every((group) => Groups[group]),
    "vertices have groups",
  );
  check(
    Groups.every((group) => group.length > 0 && group.every((id) => source.Nodes[id])),
    "groups have nodes",
  );
  check(!SkinWeights || SkinWeights.length === 8 * vertices, "vertices have skin weights");
  check(!SkinWeights || SkinWeights.every((id, at) => at % 8 >= 4 || source.Nodes[id]), "skins have nodes");
  check(
    source.Materials[geoset.MaterialID]?.Layers.every(({ CoordId }) => TVertices[CoordId]),
    "geosets have materials",
  );
}

function checkMaterial(source: Model, material: model.Material, check: Check): void {
  check(material.Layers.length > 0, "materials have layers");
  for (const { TextureID, TVertexAnimId } of material.Layers) {
    const ids =
      typeof TextureID === "object" ? TextureID.Keys.map(({ Vector }) => Vector[0]) : [TextureID ?? -1];
    check(
      ids.every((id) => source.Textures[id]),
      "layers have textures",
    );
    check(isNoneOrIn(source.TextureAnims, TVertexAnimId), "texture animations exist");
  }
}

function checkValues(source: Model, value: unknown, check: Check): void {
  if (typeof value === "number") check(Number.isFinite(value), "numbers are finite");
  if (value instanceof Float32Array) check(value.every(Number.isFinite), "numbers are finite");
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return;
  if ("Keys" in value) {
    const { Keys, GlobalSeqId } = value as model.AnimVector;
    check(
      Keys.length > 0 && Keys.every((key, at) => at === 0 || Keys[at - 1].Frame <= key.Frame),
      "keys are in order",
    );
    check(isNoneOrIn(source.GlobalSequences, GlobalSeqId), "global sequences exist");
  }
  for (const child of Object.values(value)) checkValues(source, child, check);
}
