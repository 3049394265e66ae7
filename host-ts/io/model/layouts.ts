// The records of a model, in MDX order and under their MDL names. One table checks MDX and translates MDL.
import {
  choice,
  color,
  type Field,
  float,
  floatTracks,
  int,
  type Layout,
  NAME_LENGTH,
  PATH_LENGTH,
  since,
  type Track,
  text,
  track,
  words,
} from "./layout-fields.ts";
import { NONE } from "./model.ts";

export const REFORGED_VERSION = 900;
/** From here on a layer lists its textures, and a material no longer names a shader. */
export const TEXTURE_SLOTS_VERSION = 1100;
export const TEXTURE_SLOTS = [
  "TextureID",
  "NormalTextureID",
  "ORMTextureID",
  "EmissiveTextureID",
  "TeamColorTextureID",
  "ReflectionsTextureID",
] as const;
export const TRIANGLES = 4;
export const COLLISION_SHAPES = ["Box", "Plane", "Sphere", "Cylinder"];

const TITLE: Field = { type: "text", length: NAME_LENGTH };
export const EXTENT: readonly Field[] = [
  float("BoundsRadius"),
  float("MinimumExtent", 0, 3),
  float("MaximumExtent", 0, 3),
];
export const TEXTURE_TRACK: Track = { ...track("KMTF", "TextureID"), isInteger: true };

function node(typeFlag: number, ownFlags: Readonly<Record<string, number>> = {}): Layout {
  const flags = {
    "DontInherit.Translation": 0x1,
    "DontInherit.Rotation": 0x2,
    "DontInherit.Scaling": 0x4,
    Billboarded: 0x8,
    BillboardedLockX: 0x10,
    BillboardedLockY: 0x20,
    BillboardedLockZ: 0x40,
    CameraAnchored: 0x80,
  };
  return {
    fields: [
      TITLE,
      { ...int("ObjectId", NONE), type: "id" },
      int("Parent", NONE),
      words({ ...flags, ...ownFlags }, typeFlag),
    ],
    tracks: [track("KGTR", "Translation", 3), track("KGRT", "Rotation", 4), track("KGSC", "Scaling", 3)],
  };
}

export const MODEL_INFO: Layout = {
  fields: [TITLE, text("AnimationFile", PATH_LENGTH), ...EXTENT, int("BlendTime", 150)],
};

export const SEQUENCE: Layout = {
  fields: [
    TITLE,
    int("Interval", 0, 2),
    float("MoveSpeed"),
    words({ NonLooping: 1 }),
    float("Rarity"),
    int("SyncPoint"),
    ...EXTENT,
  ],
};

export const TEXTURE: Layout = {
  fields: [int("ReplaceableId"), text("Image", PATH_LENGTH), words({ WrapWidth: 1, WrapHeight: 2 })],
};

export const MATERIAL_FIELDS: readonly Field[] = [
  int("PriorityPlane"),
  words({
    ConstantColor: 0x1,
    TwoSided: 0x2,
    SortPrimsNearZ: 0x8,
    SortPrimsFarZ: 0x10,
    FullResolution: 0x20,
  }),
];

export function materialShaderFields(version: number): Field[] {
  return version >= REFORGED_VERSION && version < TEXTURE_SLOTS_VERSION ? [text("Shader", NAME_LENGTH)] : [];
}

export const LAYER: Layout = {
  fields: [
    choice(["None", "Transparent", "Blend", "Additive", "AddAlpha", "Modulate", "Modulate2x"], "FilterMode."),
    words({
      Unshaded: 0x1,
      SphereEnvMap: 0x2,
      TwoSided: 0x10,
      Unfogged: 0x20,
      NoDepthTest: 0x40,
      NoDepthSet: 0x80,
      Unlit: 0x100,
    }),
    int("TextureID"),
    int("TVertexAnimId", NONE),
    int("CoordId"),
    float("Alpha", 1),
    ...since(REFORGED_VERSION, [float("EmissiveGain", 1)]),
    ...since(1000, [float("FresnelColor", 1, 3), float("FresnelOpacity"), float("FresnelTeamColor")]),
  ],
  // Some tools write the Fresnel fields in version 900 too.
  extraValues: 5,
  tracks: [
    TEXTURE_TRACK,
    track("KMTA", "Alpha"),
    ...since(REFORGED_VERSION, [track("KMTE", "EmissiveGain")]),
    ...since(1000, [
      track("KFC3", "FresnelColor", 3),
      ...floatTracks({ KFCA: "FresnelOpacity", KFTC: "FresnelTeamColor" }),
    ]),
  ],
};

export const TEXTURE_ANIMATION: Layout = {
  fields: [],
  tracks: [track("KTAT", "Translation", 3), track("KTAR", "Rotation", 4), track("KTAS", "Scaling", 3)],
};

/** What a geoset holds between its bone groups and its extents by sequence. */
export const GEOSET_FIELDS: readonly Field[] = [
  int("MaterialID"),
  int("SelectionGroup"),
  words({ Unselectable: 4 }),
  ...since(REFORGED_VERSION, [int("LevelOfDetail"), text("Name", NAME_LENGTH)]),
  ...EXTENT,
];

export const GEOSET_ANIMATION: Layout = {
  fields: [float("Alpha", 1), words({ DropShadow: 1, Color: 2 }), color("Color"), int("GeosetId", NONE)],
  tracks: [track("KGAO", "Alpha"), track("KGAC", "Color", 3)],
};

export const BONE: Layout = { node: node(0x100), fields: [int("GeosetId", NONE), int("GeosetAnimId", NONE)] };
export const HELPER: Layout = { node: node(0), fields: [] };
export const EVENT_NODE = node(0x400);
export const COLLISION_NODE = node(0x2000);

export const LIGHT: Layout = {
  node: node(0x200),
  fields: [
    choice(["Omnidirectional", "Directional", "Ambient"]),
    float("AttenuationStart"),
    float("AttenuationEnd"),
    color("Color"),
    float("Intensity"),
    color("AmbColor"),
    float("AmbIntensity"),
  ],
  // Version 1200 adds a shadow intensity, which not every tool writes.
  extraValues: 1,
  tracks: [
    { ...track("KLAS", "AttenuationStart"), adapt: "round" },
    { ...track("KLAE", "AttenuationEnd"), adapt: "round" },
    track("KLAC", "Color", 3),
    track("KLBC", "AmbColor", 3),
    ...floatTracks({ KLAI: "Intensity", KLBI: "AmbIntensity", KLAV: "Visibility" }),
  ],
};

export const ATTACHMENT: Layout = {
  node: node(0x800),
  fields: [text("Path", PATH_LENGTH), int("AttachmentID")],
  tracks: [track("KATV", "Visibility")],
};

export const MODEL_EMITTER: Layout = {
  node: node(0x1000, { EmitterUsesMDL: 0x8000, EmitterUsesTGA: 0x10000 }),
  fields: [
    ...["EmissionRate", "Gravity", "Longitude", "Latitude"].map((name) => float(name)),
    text("Particle.Path", PATH_LENGTH),
    float("Particle.LifeSpan"),
    float("Particle.InitVelocity"),
  ],
  tracks: floatTracks({
    KPEE: "EmissionRate",
    KPEG: "Gravity",
    KPLN: "Longitude",
    KPLT: "Latitude",
    KPEL: "Particle.LifeSpan",
    KPES: "Particle.InitVelocity",
    KPEV: "Visibility",
  }),
};

export const PARTICLE_EMITTER: Layout = {
  node: node(0x1000, {
    Unshaded: 0x8000,
    SortPrimsFarZ: 0x10000,
    LineEmitter: 0x20000,
    Unfogged: 0x40000,
    ModelSpace: 0x80000,
    XYQuad: 0x100000,
  }),
  fields: [
    ...["Speed", "Variation", "Latitude", "Gravity"].map((name) => float(name)),
    ...["LifeSpan", "EmissionRate", "Width", "Length"].map((name) => float(name)),
    choice(["Blend", "Additive", "Modulate", "Modulate2x", "AlphaKey"]),
    int("Rows", 1),
    int("Columns", 1),
    choice(["Head", "Tail", "Both"]),
    float("TailLength"),
    float("Time"),
    color("SegmentColor", 3),
    { type: "byte", name: "Alpha", count: 3, initial: 255 },
    float("ParticleScaling", 1, 3),
    ...["LifeSpanUVAnim", "DecayUVAnim", "TailUVAnim", "TailDecayUVAnim"].map((name) => int(name, 0, 3)),
    int("TextureID", NONE),
    words({ Squirt: 1 }),
    int("PriorityPlane"),
    int("ReplaceableId"),
  ],
  tracks: floatTracks({
    KP2S: "Speed",
    KP2R: "Variation",
    KP2L: "Latitude",
    KP2G: "Gravity",
    KP2E: "EmissionRate",
    KP2W: "Width",
    KP2N: "Length",
    KP2V: "Visibility",
  }),
};

export const POPCORN_EMITTER: Layout = {
  node: node(0x1000, { Unshaded: 0x8000, SortPrimsFarZ: 0x10000, Unfogged: 0x40000 }),
  fields: [
    ...["LifeSpan", "EmissionRate", "Speed"].map((name) => float(name, 1)),
    float("Color", 1, 3),
    float("Alpha", 1),
    int("ReplaceableId"),
    text("Path", PATH_LENGTH),
    text("AnimVisibilityGuide", PATH_LENGTH),
  ],
  tracks: [
    track("KPPC", "Color", 3),
    ...floatTracks({
      KPPA: "Alpha",
      KPPE: "EmissionRate",
      KPPL: "LifeSpan",
      KPPS: "Speed",
      KPPV: "Visibility",
    }),
  ],
};

export const RIBBON_EMITTER: Layout = {
  node: node(0x4000),
  fields: [
    float("HeightAbove"),
    float("HeightBelow"),
    float("Alpha", 1),
    color("Color"),
    float("LifeSpan"),
    int("TextureSlot"),
    int("EmissionRate"),
    int("Rows", 1),
    int("Columns", 1),
    int("MaterialID"),
    float("Gravity"),
  ],
  tracks: [
    { ...track("KRCO", "Color", 3), adapt: "drop" },
    { ...track("KRTX", "TextureSlot"), isInteger: true },
    ...floatTracks({ KRHA: "HeightAbove", KRHB: "HeightBelow", KRAL: "Alpha", KRVS: "Visibility" }),
  ],
};

export const CAMERA: Layout = {
  fields: [
    TITLE,
    float("Position", 0, 3),
    ...["FieldOfView", "FarClip", "NearClip"].map((name) => float(name)),
    float("Target.Position", 0, 3),
  ],
  tracks: [
    track("KCTR", "Translation", 3),
    track("KTTR", "Target.Translation", 3),
    track("KCRL", "Rotation"),
  ],
};

export const FACE_EFFECT: Layout = { fields: [TITLE, text("Path", PATH_LENGTH)] };
