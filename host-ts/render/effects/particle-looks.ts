// What the particles of an emitter look like over their lives. It never changes, so it goes to the GPU once.
import type { model } from "war3-model";
import { clamp } from "../../io/numbers.ts";
import type { Picture } from "../../io/texture/texture.ts";
import { REPLACEABLE_TEAM_COLOR, REPLACEABLE_TEAM_GLOW } from "../models/model-mesh.ts";
import { type ArtFiles, paintPicture } from "../pictures.ts";

/** A fixed rate of emission is doubled and a keyed one is not, as in mdx-m3-viewer. */
export const RATE_FACTOR = 2;
export const SHAPES = ["head", "flat", "tail", "ribbon"] as const;
/** As a particle emitter numbers them. */
export const BLENDS = ["cover", "add", "multiply", "multiplyTwice", "cutout"] as const;
type Blend = (typeof BLENDS)[number];

/** By a material layer's filter mode. */
const LAYER_BLENDS: readonly Blend[] = [
  "cutout",
  "cutout",
  "cover",
  "add",
  "add",
  "multiply",
  "multiplyTwice",
];
const HAS_HEAD = 1;
const HAS_TAIL = 2;
const UNLIT_FLAG = 0x8000;
const FLAT_FLAG = 0x100000;
const UNLIT_LAYER = 1;
/** A longer life is cut short, so that one emitter cannot hold the store for good. */
const LONGEST_SECONDS = 20;
const MOST_CELLS_ACROSS = 256;

const WHITE = paintPicture(1, 1, () => [1, 1, 1, 1]);
/** The team's glow, and what stands in for a texture of no known kind. */
const SOFT_DOT = paintPicture(64, 64, (u, v) => [
  1,
  1,
  1,
  Math.max(1 - 2 * Math.hypot(u - 0.5, v - 0.5), 0) ** 2,
]);

interface Sheet {
  readonly picture: Picture;
  readonly columns: number;
  readonly rows: number;
  readonly isTeamColored: boolean;
}

export interface ParticleLook extends Sheet {
  readonly shape: (typeof SHAPES)[number];
  readonly blend: Blend;
  readonly isLit: boolean;
  readonly seconds: number;
  /** The share of its life at which it has its middle colour and size. */
  readonly prime: number;
  /** Red, green, blue and alpha at birth, prime and end. */
  readonly colors: readonly (readonly number[])[];
  /** Half its width, likewise. */
  readonly sizes: readonly number[];
  /** Before its prime and after: the first cell, the last, and how many times they run. */
  readonly cells: readonly (readonly number[])[];
  /** A tail is its path over this many seconds. */
  readonly tailSeconds: number;
  /** A ribbon's; a particle has its own. */
  readonly gravity: number;
}

function within(value: number | undefined, least: number, most: number): number {
  return clamp(value || 0, least, most);
}

async function loadSheet(
  texture: model.Texture | undefined,
  { Columns, Rows }: { Columns?: number; Rows?: number },
  art: ArtFiles,
): Promise<Sheet> {
  const id = texture?.ReplaceableId;
  const isTeamColored = id === REPLACEABLE_TEAM_COLOR || id === REPLACEABLE_TEAM_GLOW;
  const path = isTeamColored ? undefined : texture?.Image;
  const picture = path ? await art.sprite(path) : undefined;
  // A stand-in is one picture, however many cells the absent texture had.
  const hasCells = picture !== undefined && art.has(path ?? "");
  return {
    picture: picture ?? (id === REPLACEABLE_TEAM_COLOR ? WHITE : SOFT_DOT),
    columns: hasCells ? within(Columns, 1, MOST_CELLS_ACROSS) : 1,
    rows: hasCells ? within(Rows, 1, MOST_CELLS_ACROSS) : 1,
    isTeamColored,
  };
}

/** One for its heads and one for its tails, as far as it has them. */
export async function sprayLooks(
  source: model.Model,
  emitter: model.ParticleEmitter2,
  art: ArtFiles,
): Promise<ParticleLook[]> {
  const { ReplaceableId, TextureID, Flags, FrameFlags } = emitter;
  const texture = ReplaceableId ? { Image: "", ReplaceableId } : source.Textures[TextureID ?? -1];
  const stages = [0, 1, 2];
  const common = {
    ...(await loadSheet(texture, emitter, art)),
    blend: BLENDS[emitter.FilterMode ?? 0] ?? "cover",
    isLit: !(Flags & UNLIT_FLAG),
    seconds: within(emitter.LifeSpan, 0, LONGEST_SECONDS),
    prime: within(emitter.Time, 0, 1),
    colors: stages.map((stage) => [
      ...(emitter.SegmentColor?.[stage] ?? [1, 1, 1]),
      (emitter.Alpha?.[stage] ?? 255) / 255,
    ]),
    sizes: stages.map((stage) => emitter.ParticleScaling?.[stage] || 0),
    tailSeconds: emitter.TailLength || 0,
    gravity: 0,
  };
  const look = (shape: ParticleLook["shape"], ...runs: (Uint32Array | undefined)[]): ParticleLook => ({
    ...common,
    shape,
    cells: runs.map((run) => [...(run ?? [0, 0, 1])]),
  });
  const head = look(Flags & FLAT_FLAG ? "flat" : "head", emitter.LifeSpanUVAnim, emitter.DecayUVAnim);
  const tail = look("tail", emitter.TailUVAnim, emitter.TailDecayUVAnim);
  return [...(FrameFlags & HAS_HEAD ? [head] : []), ...(FrameFlags & HAS_TAIL ? [tail] : [])];
}

export async function ribbonLook(
  source: model.Model,
  emitter: model.RibbonEmitter,
  art: ArtFiles,
): Promise<ParticleLook> {
  const layer = source.Materials[emitter.MaterialID ?? -1]?.Layers[0];
  const textureId =
    typeof layer?.TextureID === "object" ? layer.TextureID.Keys[0]?.Vector[0] : layer?.TextureID;
  const color = [...(emitter.Color ?? [1, 1, 1]), 1];
  return {
    ...(await loadSheet(source.Textures[textureId ?? -1], emitter, art)),
    shape: "ribbon",
    blend: LAYER_BLENDS[layer?.FilterMode ?? -1] ?? "add",
    isLit: !((layer?.Shading ?? 0) & UNLIT_LAYER),
    seconds: within(emitter.LifeSpan, 0, LONGEST_SECONDS),
    prime: 0.5,
    colors: [color, color, color],
    sizes: [0, 0, 0],
    cells: [
      [0, 0, 1],
      [0, 0, 1],
    ],
    tailSeconds: 0,
    gravity: emitter.Gravity || 0,
  };
}
