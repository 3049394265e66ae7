import type { Layout } from "./layout-fields.ts";
import * as layouts from "./layouts.ts";

/** Records whose shape depends on their own contents, and so have code instead of a layout. */
export type IrregularRecord =
  "duration" | "material" | "geoset" | "pivot" | "event" | "collision" | "bindPose";

/** An MDX chunk is its tag, a u32 size, and records up to that size. */
export interface Chunk {
  readonly tag: string;
  /** The MDL block that holds the same. */
  readonly block: string;
  /** Set where that block is a list of records under this keyword, rather than one record. */
  readonly item?: string;
  readonly record: Layout | IrregularRecord;
  readonly since?: number;
}

export const CHUNKS: readonly Chunk[] = [
  { tag: "MODL", block: "Model", record: layouts.MODEL_INFO },
  { tag: "SEQS", block: "Sequences", item: "Anim", record: layouts.SEQUENCE },
  { tag: "GLBS", block: "GlobalSequences", item: "Duration", record: "duration" },
  { tag: "MTLS", block: "Materials", item: "Material", record: "material" },
  { tag: "TEXS", block: "Textures", item: "Bitmap", record: layouts.TEXTURE },
  { tag: "TXAN", block: "TextureAnims", item: "TVertexAnim", record: layouts.TEXTURE_ANIMATION },
  { tag: "GEOS", block: "Geoset", record: "geoset" },
  { tag: "GEOA", block: "GeosetAnim", record: layouts.GEOSET_ANIMATION },
  { tag: "BONE", block: "Bone", record: layouts.BONE },
  { tag: "LITE", block: "Light", record: layouts.LIGHT },
  { tag: "HELP", block: "Helper", record: layouts.HELPER },
  { tag: "ATCH", block: "Attachment", record: layouts.ATTACHMENT },
  { tag: "PIVT", block: "PivotPoints", record: "pivot" },
  { tag: "PREM", block: "ParticleEmitter", record: layouts.MODEL_EMITTER },
  { tag: "PRE2", block: "ParticleEmitter2", record: layouts.PARTICLE_EMITTER },
  {
    tag: "CORN",
    block: "ParticleEmitterPopcorn",
    record: layouts.POPCORN_EMITTER,
    since: layouts.REFORGED_VERSION,
  },
  { tag: "RIBB", block: "RibbonEmitter", record: layouts.RIBBON_EMITTER },
  { tag: "CAMS", block: "Camera", record: layouts.CAMERA },
  { tag: "EVTS", block: "EventObject", record: "event" },
  { tag: "CLID", block: "CollisionShape", record: "collision" },
  { tag: "FAFX", block: "FaceFX", record: layouts.FACE_EFFECT, since: layouts.REFORGED_VERSION },
  { tag: "BPOS", block: "BindPose", record: "bindPose", since: layouts.REFORGED_VERSION },
];

export const BIND_POSE_FLOATS = 12;
