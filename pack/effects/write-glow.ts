// A glow is a model made of a few flat, unlit sprites, each with a bone and a fading geoset of its own.
import { generateMDX, type model as Mdx } from "war3-model";
import { pieceTracks, type TimedClip } from "../buildings/piece-tracks.ts";
import { sized } from "../buildings/pieces.ts";
import { BLEND, BONE_FLAG, modelOf } from "../formats/mdx-parts.ts";
import { NONE } from "../formats/mdx-tracks.ts";
import { mix, ORIGIN, type Vector } from "../kit/space.ts";
import { addEmitters, type Emitter } from "./emitters.ts";
import { type Image, SHEET_PATH, sheetCoordinates } from "./sprite-sheet.ts";

/** A sprite at one moment. What is left out is the origin, no turn, full size and full strength. */
export interface SpritePose {
  readonly at?: Vector;
  /** Degrees round the vertical. */
  readonly spin?: number;
  readonly size?: number;
  readonly alpha?: number;
}

export interface Sprite {
  readonly image: Image;
  /** Half its width, and half its height if that differs. */
  readonly radius: number | readonly [number, number];
  /** It lies level. Any other always faces the camera. */
  readonly isFlat?: boolean;
  /** It rises from its place, and is not centred on it. */
  readonly stands?: boolean;
  /** How far its colour is towards white, from 0 to 1. */
  readonly heat?: number;
  /** `phase` runs from 0 to 1. */
  pose(phase: number): SpritePose;
}

export interface Glow {
  readonly seconds: number;
  /** It loops, and has a Death that fades it. Any other has faded by the end of its Stand. */
  readonly lasts?: boolean;
  /** It covers what is behind it, as smoke and paint do, where light would add to it. */
  readonly covers?: boolean;
  readonly sprites: readonly Sprite[];
}

const ADD_BY_ALPHA: Mdx.FilterMode = 4;
const UNLIT_AND_TWO_SIDED = 1 | 16;
const BILLBOARD_FLAG = 8;
const HAS_COLOR = 2;
const LINEAR: Mdx.LineType = 1;
const ALPHA_STEPS = 24;
const ALPHA_LEVELS = 32;
const DEATH_MILLISECONDS = 350;
const GAP_MILLISECONDS = 100;
/** A large flat sprite is cut into squares of about this side, so that it can follow the ground. */
const GROUND_SQUARE = 90;
const WHITE: Vector = [1, 1, 1];
const EXTENT = {
  MinimumExtent: Float32Array.of(-250, -250, 0),
  MaximumExtent: Float32Array.of(250, 250, 400),
  BoundsRadius: 400,
};

function geosetOf({ image, radius, isFlat, stands }: Sprite, bone: number): Mdx.Geoset {
  const [width, height] = typeof radius === "number" ? [radius, radius] : radius;
  const squares = isFlat ? Math.ceil((2 * width) / GROUND_SQUARE) : 1;
  const across = squares + 1;
  const points = Array.from({ length: across ** 2 }, (_, index) => [
    (2 * (index % across)) / squares - 1,
    (2 * Math.floor(index / across)) / squares - 1,
  ]);
  const faces = Array.from(
    { length: squares ** 2 },
    (_, square) => square + Math.floor(square / squares),
  ).flatMap((first) => [first, first + 1, first + across + 1, first, first + across + 1, first + across]);
  return {
    Vertices: Float32Array.from(
      points.flatMap(([x, y]) =>
        isFlat ? [x * width, y * height, 0] : [0, x * width, (stands ? y + 1 : y) * height],
      ),
    ),
    Normals: Float32Array.from(points.flatMap(() => [0, 0, 1])),
    TVertices: [Float32Array.from(points.flatMap(([x, y]) => sheetCoordinates(image, x, y)))],
    VertexGroup: new Uint8Array(points.length),
    Faces: Uint16Array.from(faces),
    Groups: [[bone]],
    TotalGroupsCount: 1,
    ...EXTENT,
    Anims: [],
    MaterialID: 0,
    SelectionGroup: 0,
    Unselectable: true,
  };
}

/** A Death holds the first moment of the Stand. */
function clipsOf({ seconds, lasts }: Glow, sprite?: Sprite): TimedClip[] {
  const end = Math.round(seconds * 1000);
  const placeAt = (phase: number) => {
    const { at = ORIGIN, spin = 0, size = 1 } = sprite?.pose(phase) ?? {};
    return { move: at, turn: [0, 0, spin] as const, scale: sized(size) };
  };
  const stand: TimedClip = {
    name: "Stand",
    seconds,
    loops: true,
    start: 0,
    end,
    place: (_, phase) => placeAt(phase),
  };
  const start = end + GAP_MILLISECONDS;
  const death = {
    ...stand,
    name: "Death",
    loops: false,
    start,
    end: start + DEATH_MILLISECONDS,
    place: () => placeAt(0),
  };
  return lasts ? [stand, death] : [stand];
}

function alphaTrack(sprite: Sprite, [stand, death]: readonly TimedClip[]): Mdx.AnimVector {
  const alphaAt = (phase: number): number =>
    Math.round((sprite.pose(phase).alpha ?? 1) * ALPHA_LEVELS) / ALPHA_LEVELS;
  const keys = Array.from({ length: ALPHA_STEPS + 1 }, (_, step) => [
    Math.round((stand.end * step) / ALPHA_STEPS),
    alphaAt(step / ALPHA_STEPS),
  ]).filter(([, alpha], step, all) => alpha !== all[step - 1]?.[1] || alpha !== all[step + 1]?.[1]);
  if (death) keys.push([death.start, alphaAt(0)], [death.end, 0]);
  const Keys = keys.map(([Frame, alpha]) => ({ Frame, Vector: Float32Array.of(alpha) }));
  return { LineType: LINEAR, GlobalSeqId: NONE, Keys };
}

/** `color` is red, green and blue, from 0 to 1. */
export function writeGlow(
  name: string,
  glow: Glow,
  color: Vector,
  emitters: readonly Emitter[] = [],
): Uint8Array {
  const { sprites } = glow;
  const Bones = sprites.map((sprite, index): Mdx.Bone => {
    const piece = { name: `${sprite.image}${index}`, pivot: ORIGIN, faces: [] };
    return {
      Name: piece.name,
      ObjectId: index,
      Parent: NONE,
      PivotPoint: new Float32Array(3),
      Flags: BONE_FLAG | (sprite.isFlat ? 0 : BILLBOARD_FLAG),
      GeosetId: NONE,
      GeosetAnimId: NONE,
      ...pieceTracks(piece, clipsOf(glow, sprite)).bone,
    };
  });
  const clips = clipsOf(glow);
  const layer = { TextureID: 0, Shading: UNLIT_AND_TWO_SIDED, CoordId: 0, TVertexAnimId: NONE, Alpha: 1 };
  const model = modelOf({
    Info: { Name: name, BlendTime: 0, ...EXTENT },
    Sequences: clips.map((clip) => ({
      Name: clip.name,
      Interval: Uint32Array.of(clip.start, clip.end),
      NonLooping: !(clip.loops && glow.lasts),
      MoveSpeed: 0,
      Rarity: 0,
      ...EXTENT,
    })),
    Textures: [{ Image: SHEET_PATH }],
    Materials: [{ Layers: [{ ...layer, FilterMode: glow.covers ? BLEND : ADD_BY_ALPHA }] }],
    Geosets: sprites.map(geosetOf),
    GeosetAnims: sprites.map((sprite, GeosetId) => ({
      GeosetId,
      Alpha: alphaTrack(sprite, clips),
      Color: Float32Array.from(mix(color, WHITE, sprite.heat ?? 0)),
      Flags: HAS_COLOR,
    })),
    Bones,
  });
  addEmitters(model, emitters);
  return new Uint8Array(generateMDX(model));
}
