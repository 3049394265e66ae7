import type { Model } from "./model.ts";
import { parseModel } from "./parse-model.ts";
import { repairModel } from "./repair-model.ts";

/** Geometry counts are over all geosets and levels of detail; `bones` leaves out helpers. */
export interface ModelSummary {
  readonly version: number;
  readonly sequences: [name: string, start: number, end: number][];
  readonly geosets: number;
  readonly vertices: number;
  readonly triangles: number;
  readonly skinnedGeosets: number;
  readonly bones: number;
  readonly helpers: number;
  readonly materials: number;
  readonly textures: number;
  readonly attachments: number;
  readonly particleEmitters: number;
  readonly particleEmitters2: number;
  readonly popcornEmitters: number;
  readonly ribbonEmitters: number;
  readonly collisionShapes: number;
  readonly lights: number;
  readonly cameras: number;
  readonly eventObjects: number;
  readonly globalSequences: number;
  readonly textureAnimations: number;
  /** Faults that are put right when the model is loaded. */
  readonly repairs: string[];
}

/** What `warflow inspect` shows of a model. */
export function summarizeModel(bytes: Uint8Array, file: string): ModelSummary {
  const repairs = new Set<string>();
  const note = (what: string): void => void repairs.add(what);
  const model = parseModel(bytes, file, note);
  // Counted first, since repairs add and drop parts and the summary is of the file.
  const counts = countParts(model);
  repairModel(model, file, note);
  return { ...counts, repairs: [...repairs] };
}

function countParts(model: Model): Omit<ModelSummary, "repairs"> {
  const geosets = model.Geosets;
  return {
    version: model.Version,
    sequences: model.Sequences.map(({ Name, Interval }) => [Name, Interval[0], Interval[1]]),
    geosets: geosets.length,
    vertices: geosets.reduce((sum, geoset) => sum + geoset.Vertices.length / 3, 0),
    triangles: geosets.reduce((sum, geoset) => sum + Math.floor(geoset.Faces.length / 3), 0),
    skinnedGeosets: geosets.filter((geoset) => geoset.SkinWeights).length,
    bones: model.Bones.length,
    helpers: model.Helpers.length,
    materials: model.Materials.length,
    textures: model.Textures.length,
    attachments: model.Attachments.length,
    particleEmitters: model.ParticleEmitters.length,
    particleEmitters2: model.ParticleEmitters2.length,
    popcornEmitters: model.ParticleEmitterPopcorns?.length ?? 0,
    ribbonEmitters: model.RibbonEmitters.length,
    collisionShapes: model.CollisionShapes.length,
    lights: model.Lights.length,
    cameras: model.Cameras.length,
    eventObjects: model.EventObjects.length,
    globalSequences: model.GlobalSequences.length,
    textureAnimations: model.TextureAnims.length,
  };
}
