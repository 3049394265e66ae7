import type { model } from "war3-model";
import { clearReference, type Model, type NoteRepair } from "./model.ts";
import { addStillNode, type NodeIds } from "./repair-nodes.ts";

/** A skinned vertex is four node ids, then their four weights. */
const SKIN_BONES = 4;
const SKIN_BYTES = 2 * SKIN_BONES;
const FULL_WEIGHT = 255;

/** Gives every vertex all its attributes and real bones, and every triangle real vertices. */
export function repairGeosets(model: Model, ids: NodeIds, note: NoteRepair): void {
  let stillId: number | undefined;
  const stillNode = (): number => {
    stillId ??= addStillNode(model);
    return stillId;
  };
  for (const geoset of model.Geosets) {
    const vertices = geoset.Vertices.length / 3;
    repairAttributes(geoset, vertices, note);
    repairFaces(geoset, vertices, note);
    if (geoset.SkinWeights) repairSkin(geoset.SkinWeights, ids, note);
    // A skinned geoset's groups are not used, and exporters leave anything in them.
    repairGroups(geoset, vertices, ids, stillNode, geoset.SkinWeights ? () => {} : note);
  }
  repairGeosetAnimations(model, note);
}

function resized(values: Float32Array, length: number): Float32Array {
  const result = new Float32Array(length);
  result.set(values.subarray(0, length));
  return result;
}

function repairAttributes(geoset: model.Geoset, vertices: number, note: NoteRepair): void {
  const normals = geoset.Normals.length;
  if (normals !== 3 * vertices) {
    note("a geoset's normals did not match its vertices");
    geoset.Normals = resized(geoset.Normals, 3 * vertices);
    for (let z = normals + 2; z < geoset.Normals.length; z += 3) geoset.Normals[z] = 1;
  }
  if (geoset.TVertices.length === 0 || geoset.TVertices.some((set) => set.length !== 2 * vertices)) {
    note("a geoset's texture coordinates did not match its vertices");
    geoset.TVertices = [resized(geoset.TVertices[0] ?? new Float32Array(0), 2 * vertices)];
  }
  if (geoset.Tangents && geoset.Tangents.length !== 4 * vertices) {
    note("dropped tangents that did not match their vertices");
    delete geoset.Tangents;
  }
  if (geoset.SkinWeights && geoset.SkinWeights.length !== SKIN_BYTES * vertices) {
    note("dropped skin weights that did not match their vertices");
    delete geoset.SkinWeights;
  }
}

function repairFaces(geoset: model.Geoset, vertices: number, note: NoteRepair): void {
  const faces = geoset.Faces;
  let kept = 0;
  for (let first = 0; first + 2 < faces.length; first += 3) {
    if (Math.max(faces[first], faces[first + 1], faces[first + 2]) >= vertices) continue;
    if (kept < first) faces.copyWithin(kept, first, first + 3);
    kept += 3;
  }
  if (kept === faces.length) return;
  note("dropped triangles whose vertices are missing");
  geoset.Faces = faces.slice(0, kept);
}

/** Node 0 always exists once the groups are repaired, so unused slots point at it. */
function repairSkin(skin: Uint8Array, ids: NodeIds, note: NoteRepair): void {
  for (let vertex = 0; vertex < skin.length; vertex += SKIN_BYTES) {
    let lost = 0;
    let heaviest = vertex + SKIN_BONES;
    for (let slot = vertex; slot < vertex + SKIN_BONES; slot++) {
      const id = ids.get(skin[slot]);
      const weight = slot + SKIN_BONES;
      skin[slot] = id ?? 0;
      if (id === undefined) {
        lost += skin[weight];
        skin[weight] = 0;
      }
      if (skin[weight] > skin[heaviest]) heaviest = weight;
    }
    if (lost === 0 && skin[heaviest] > 0) continue;
    note("skin weights without a bone went to another");
    skin[heaviest] = skin[heaviest] === 0 ? FULL_WEIGHT : Math.min(skin[heaviest] + lost, FULL_WEIGHT);
  }
}

function repairGroups(
  geoset: model.Geoset,
  vertices: number,
  ids: NodeIds,
  stillNode: () => number,
  note: NoteRepair,
): void {
  const authored = geoset.Groups.length > 0 ? geoset.Groups : [[]];
  geoset.Groups = authored.map((group) => {
    const found = group.flatMap((id) => ids.get(id) ?? []);
    if (found.length === 0 || found.length < group.length)
      note("vertices were bound to bones that are missing");
    if (found.length > 0) return found;
    return [geoset.SkinWeights && ids.size > 0 ? 0 : stillNode()];
  });
  geoset.TotalGroupsCount = geoset.Groups.reduce((sum, group) => sum + group.length, 0);

  const isGroup = (group: number | undefined): boolean => group !== undefined && group < geoset.Groups.length;
  const given = geoset.VertexGroup;
  if (given.length === vertices && given.every(isGroup)) return;
  note("vertices without a bone group joined the first");
  geoset.VertexGroup = new Uint8Array(vertices).map((_, vertex) =>
    isGroup(given[vertex]) ? given[vertex] : 0,
  );
}

function repairGeosetAnimations(model: Model, note: NoteRepair): void {
  const authored = model.GeosetAnims;
  model.GeosetAnims = authored.filter((animation) => model.Geosets[animation.GeosetId]);
  if (model.GeosetAnims.length < authored.length) note("dropped animations of geosets that are missing");
  const indices = new Map(model.GeosetAnims.map((animation, index) => [animation, index]));
  // A bone's two references only let the game skip hidden bones, so a wrong one is not worth a note.
  for (const bone of model.Bones) {
    if (!model.Geosets[bone.GeosetId ?? -1]) clearReference(bone, "GeosetId");
    bone.GeosetAnimId = indices.get(authored[bone.GeosetAnimId ?? -1]);
    if (bone.GeosetAnimId === undefined) clearReference(bone, "GeosetAnimId");
  }
}
