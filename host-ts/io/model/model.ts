import type { model } from "war3-model";
import type { SizeLimit } from "../bytes/size-limit.ts";

export type Model = model.Model;

/** Notes a fault that was put right. The same words may come many times. */
export type NoteRepair = (what: string) => void;

export const OLDEST_VERSION = 800;
const NEWEST_VERSION = 1200;
export const MODEL_SIZE_LIMIT: SizeLimit = { mebibytes: 64, subject: "a model" };
/** Key values and the like. Each becomes objects of some 400 bytes, from as few as 4 in the file. */
export const MAX_MODEL_PARTS = 1_500_000;
/** A record such as an emitter or a geoset holds up to this many parts of its own. */
export const PARTS_IN_A_RECORD = 20;
/** Of nodes under one another, and of MDL blocks. */
export const MAX_NESTING = 256;
export const NONE = -1;

export function describeBadVersion(version: number): string | undefined {
  if (version >= OLDEST_VERSION && version <= NEWEST_VERSION) return undefined;
  return `model version ${version} is not read, only ${OLDEST_VERSION} to ${NEWEST_VERSION}`;
}

/** Every node that the model's lists hold, bones first. */
export function listNodes(model: Model): model.Node[] {
  return [
    model.Bones,
    model.Lights,
    model.Helpers,
    model.Attachments,
    model.ParticleEmitters,
    model.ParticleEmitters2,
    model.ParticleEmitterPopcorns ?? [],
    model.RibbonEmitters,
    model.EventObjects,
    model.CollisionShapes,
  ].flat();
}

/** war3-model marks a missing reference with null, though its types say undefined. */
export function clearReference<Owner extends object>(owner: Owner, key: keyof Owner): void {
  Object.assign(owner, { [key]: null });
}

export function isTrack(value: unknown): value is model.AnimVector {
  return typeof value === "object" && value !== null && "Keys" in value;
}
