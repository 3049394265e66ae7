import { model as types } from "war3-model";
import { TEXTURE_SLOTS } from "./layouts.ts";
import { clearReference, type Model, NONE, type NoteRepair } from "./model.ts";

type CheckTexture = (id: number | undefined) => number;

/** Makes every material, texture and filter mode that is referred to exist. */
export function repairMaterials(model: Model, note: NoteRepair): void {
  const authoredTextures = model.Textures.length;
  const checkTexture: CheckTexture = (id) => {
    if (typeof id === "number" && id >= 0 && id < authoredTextures) return id;
    note("a missing texture was replaced by one with no image");
    model.Textures[authoredTextures] ??= { Image: "", ReplaceableId: 0 };
    return authoredTextures;
  };

  const authoredMaterials = model.Materials.length;
  for (const user of [...model.Geosets, ...model.RibbonEmitters]) {
    const id = user.MaterialID ?? NONE;
    if (id >= 0 && id < authoredMaterials) continue;
    note("a missing material was replaced by a plain one");
    model.Materials[authoredMaterials] ??= { PriorityPlane: 0, RenderMode: 0, Layers: [plainLayer()] };
    user.MaterialID = authoredMaterials;
  }

  const coordinateSets = model.Materials.map(() => Number.POSITIVE_INFINITY);
  for (const { MaterialID, TVertices } of model.Geosets) {
    coordinateSets[MaterialID] = Math.min(coordinateSets[MaterialID], TVertices.length);
  }
  model.Materials.forEach((material, id) => {
    // Without layers it draws nothing, and so does this.
    if (material.Layers.length === 0) {
      material.Layers.push({ ...plainLayer(), FilterMode: types.FilterMode.Blend, Alpha: 0 });
    }
    for (const layer of material.Layers) {
      repairLayerTextures(layer, checkTexture);
      repairLayerSettings(model, layer, coordinateSets[id], note);
    }
  });
  repairEmitters(model, checkTexture, note);
}

function plainLayer(): types.Layer {
  const layer = { FilterMode: types.FilterMode.None, Shading: 0, TextureID: NONE, CoordId: 0, Alpha: 1 };
  clearReference<types.Layer>(layer, "TVertexAnimId");
  return layer;
}

function repairLayerTextures(layer: types.Layer, checkTexture: CheckTexture): void {
  for (const slot of TEXTURE_SLOTS) {
    const texture = layer[slot];
    if (typeof texture === "object") {
      for (const { Vector } of texture.Keys) Vector[0] = checkTexture(Vector[0]);
    } else if (slot === "TextureID" || (texture !== undefined && texture !== NONE)) {
      layer[slot] = checkTexture(texture);
    } else {
      delete layer[slot];
    }
  }
}

function repairLayerSettings(
  model: Model,
  layer: types.Layer,
  coordinateSets: number,
  note: NoteRepair,
): void {
  if (!((layer.FilterMode ?? NONE) in types.FilterMode)) {
    note("an unknown filter mode became the default");
    layer.FilterMode = types.FilterMode.None;
  }
  if (typeof layer.TVertexAnimId === "number" && !model.TextureAnims[layer.TVertexAnimId]) {
    note("a layer's texture animation is missing");
    clearReference(layer, "TVertexAnimId");
  }
  if (layer.CoordId < 0 || layer.CoordId >= coordinateSets) layer.CoordId = 0;
}

function repairEmitters(model: Model, checkTexture: CheckTexture, note: NoteRepair): void {
  for (const emitter of model.ParticleEmitters2) {
    emitter.TextureID = checkTexture(emitter.TextureID);
    if (!((emitter.FilterMode ?? NONE) in types.ParticleEmitter2FilterMode)) {
      note("an unknown filter mode became the default");
      emitter.FilterMode = types.ParticleEmitter2FilterMode.Blend;
    }
  }
  for (const emitter of [...model.ParticleEmitters2, ...model.RibbonEmitters]) {
    emitter.Rows = Math.max(emitter.Rows ?? 1, 1);
    emitter.Columns = Math.max(emitter.Columns ?? 1, 1);
  }
}
