// What every writer of a model needs.
import type { model as Mdx } from "war3-model";
import { PALETTE_PATH } from "../kit/palette.ts";
import type { Face } from "../kit/shape.ts";
import { lengthOf, subtract, type Vector } from "../kit/space.ts";
import { NONE } from "./mdx-tracks.ts";

export const BONE_FLAG = 256;
export const BLEND: Mdx.FilterMode = 2;
export const BLEND_MILLISECONDS = 150;

const VERSION = 800;
const TEAM_COLOR_ID = 1;
const OPAQUE: Mdx.FilterMode = 0;

type GivenParts = Partial<Mdx.Model> &
  Pick<Mdx.Model, "Info" | "Textures" | "Materials" | "Geosets" | "Bones">;

/** Its only nodes are the bones, and a list that is not given is empty. */
export function modelOf(parts: GivenParts): Mdx.Model {
  return {
    Version: VERSION,
    Nodes: parts.Bones,
    PivotPoints: parts.Bones.map((bone) => bone.PivotPoint),
    Sequences: [],
    GeosetAnims: [],
    Helpers: [],
    Attachments: [],
    EventObjects: [],
    CollisionShapes: [],
    GlobalSequences: [],
    ParticleEmitters: [],
    ParticleEmitters2: [],
    Cameras: [],
    Lights: [],
    RibbonEmitters: [],
    TextureAnims: [],
    ...parts,
  };
}

/** The box round the points and the origin. */
export function extentOf(points: readonly Vector[]): Mdx.GeosetAnimInfo {
  const low: [number, number, number] = [0, 0, 0];
  const high: [number, number, number] = [0, 0, 0];
  for (const point of points) {
    for (let axis = 0; axis < 3; axis++) {
      low[axis] = Math.min(low[axis], point[axis]);
      high[axis] = Math.max(high[axis], point[axis]);
    }
  }
  return {
    MinimumExtent: Float32Array.from(low),
    MaximumExtent: Float32Array.from(high),
    BoundsRadius: lengthOf(subtract(high, low)) / 2,
  };
}

/** Short binary fractions compress to less than half the size. */
export function rounded(values: readonly number[], stepsPerUnit: number): Float32Array {
  return new Float32Array(values.map((value) => Math.round(value * stepsPerUnit) / stepsPerUnit + 0));
}

/** The palette, over team colour if a face shows that. */
export function surfaceOf(
  faces: readonly Face[],
  replaceableId?: number,
): Pick<Mdx.Model, "Textures" | "Materials"> {
  const palette = replaceableId ? { Image: "", ReplaceableId: replaceableId } : { Image: PALETTE_PATH };
  const layer = (TextureID: number, FilterMode: Mdx.FilterMode): Mdx.Layer => ({
    TextureID,
    FilterMode,
    Shading: 0,
    CoordId: 0,
    TVertexAnimId: NONE,
    Alpha: 1,
  });
  const hasTeamColor = faces.some((face) => face.swatch === "team");
  if (!hasTeamColor) return { Textures: [palette], Materials: [{ Layers: [layer(0, OPAQUE)] }] };
  return {
    Textures: [palette, { Image: "", ReplaceableId: TEAM_COLOR_ID }],
    Materials: [{ Layers: [layer(1, OPAQUE), layer(0, BLEND)] }],
  };
}
