// Finds the links (see chains.ts) of a model's nodes, tints and texture coordinates. Most have none.
import { mat4, quat, type ReadonlyMat4 } from "gl-matrix";
import type { model } from "war3-model";
import { isTrack } from "../../io/model/model.ts";
import { type Link, LOCK_NONE, LOCK_X, LOCK_Y, LOCK_Z, MOST_LINKS, type Motion } from "./chains.ts";
import { INHERITANCE_FLAGS, type Skeleton } from "./skeleton.ts";
import { isStepped, type Moment, sampleNumber, sampleTrack } from "./tracks.ts";

export const MATRIX_TEXELS = 3;
/** A flip-book's further textures are left out. */
const MOST_PAGES = 64;
const BILLBOARD_FLAG = 8;
const LOCKS_BY_FLAG = [
  [16, LOCK_X],
  [32, LOCK_Y],
  [64, LOCK_Z],
];
const ORIGIN = new Float32Array(3);
const TEXTURE_MIDDLE = Float32Array.of(0.5, 0.5, 0);

type Part = "Translation" | "Rotation" | "Scaling";
type Track = model.AnimVector;

interface Transform extends Motion {
  matrixAt(moment: Moment, skeleton?: Skeleton): ReadonlyMat4;
}
type NodeLink = Transform | Exclude<Link, Motion>;

/** Works each node out once, so that the nodes under one share its links. */
export class NodeLinks {
  private readonly known = new Map<number, readonly NodeLink[]>();

  constructor(private readonly source: model.Model) {}

  /** None where its baked matrix is all there is to it. */
  of(id: number): readonly NodeLink[] {
    const node = this.source.Nodes[id];
    if (!node || this.known.has(id)) return this.known.get(id) ?? [];
    // A node may be its own ancestor.
    this.known.set(id, []);
    const links = this.find(node);
    this.known.set(id, links.length <= MOST_LINKS ? links : []);
    return this.of(id);
  }

  private find(node: model.Node): readonly NodeLink[] {
    const { source } = this;
    const pivot = source.PivotPoints[node.ObjectId] ?? ORIGIN;
    const lock = LOCKS_BY_FLAG.find(([flag]) => node.Flags & flag)?.[1];
    const facing = node.Flags & BILLBOARD_FLAG ? [{ lock: LOCK_NONE, pivot }] : [];
    const locked = facing.length === 0 && lock !== undefined ? [{ lock, pivot }] : [];
    const isTurned = facing.length + locked.length > 0;
    // What takes only part of its parent's motion is no product of matrices, so its chain starts afresh.
    if (node.Flags & INHERITANCE_FLAGS)
      return isTurned ? [bakedNode(node.ObjectId), ...facing, ...locked] : [];

    const part = (name: Part): Transform[] => partOf(source, node, name, pivot);
    const own = [...part("Translation"), ...facing, ...part("Rotation"), ...locked, ...part("Scaling")];
    const inherited = this.of(node.Parent ?? -1);
    if (inherited.length === 0 && own.every(isFramed)) return [];
    const links = inherited.length > 0 ? [...inherited] : [bakedNode(node.Parent ?? -1)];
    for (const link of own) {
      const last = links[links.length - 1];
      if ("lock" in last || "lock" in link || last.globalMilliseconds !== link.globalMilliseconds)
        links.push(link);
      else links[links.length - 1] = productOf(last, link);
    }
    return links;
  }
}

/** They take (u, v, 0) to where the layer reads its texture, and to the page of its flip-book. */
export function coordinateLinks(source: model.Model, layer: model.Layer): Motion[] {
  const animation = source.TextureAnims?.[layer.TVertexAnimId ?? -1] ?? {};
  const parts: Part[] = ["Scaling", "Rotation", "Translation"];
  const links: Motion[] = parts.flatMap((name) =>
    partOf(source, animation, name, TEXTURE_MIDDLE).map((link) => ({
      ...link,
      isStepped: isStepped(animation[name]),
    })),
  );
  const pages = pagesOf(layer);
  const { TextureID } = layer;
  if (pages.length < 2 || !isTrack(TextureID)) return links;
  const steps = { ...TextureID, LineType: 0 };
  const sample = (moment: Moment): number[] => {
    const page = Math.max(pages.indexOf(sampleNumber(steps, moment, pages[0])), 0);
    return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, page];
  };
  const globalMilliseconds = globalLengthOf(source, TextureID);
  return [{ texels: MATRIX_TEXELS, globalMilliseconds, isStepped: true, sample }, ...links];
}

/** The textures that a layer shows in turn. */
export function pagesOf({ TextureID }: model.Layer): number[] {
  if (!isTrack(TextureID)) return [TextureID ?? 0];
  const pages = [...new Set(TextureID.Keys.map(({ Vector }) => Vector[0]))].slice(0, MOST_PAGES);
  return pages.length > 0 ? pages : [0];
}

/** The colours whose product is the tint of a layer on a geoset. */
export function tintFactors(source: model.Model, geoset: number, layerAlpha: model.Layer["Alpha"]): Motion[] {
  const { Color, Alpha } = source.GeosetAnims.find(({ GeosetId }) => GeosetId === geoset) ?? {};
  const factor = (value: unknown, sample: Motion["sample"]): Motion => {
    const track = isTrack(value) ? value : undefined;
    return {
      texels: 1,
      globalMilliseconds: globalLengthOf(source, track),
      isStepped: isStepped(track),
      sample,
    };
  };
  const colorAt = (moment: Moment): number[] => {
    const color = Float32Array.of(1, 1, 1);
    if (!isTrack(Color)) return [...(Color ?? color).subarray(0, 3), 1];
    sampleTrack(color, Color, moment);
    // Animated colours are stored blue first.
    return [...color.reverse(), 1];
  };
  const alphas = [Alpha, layerAlpha].map((alpha) =>
    factor(alpha, (moment) => [1, 1, 1, sampleNumber(alpha, moment, 1)]),
  );
  return [factor(Color, colorAt), ...alphas];
}

export function isFramed(link: Link): boolean {
  return !("lock" in link) && link.globalMilliseconds === undefined;
}

/** Exporters also hold a value still with a global sequence, which needs no clock. */
function globalLengthOf(source: model.Model, track?: Track): number | undefined {
  const length = source.GlobalSequences[track?.GlobalSeqId ?? -1];
  return track && track.Keys.length > 1 && track.Keys[0].Frame < length && length > 0 ? length : undefined;
}

function transform(matrixAt: Transform["matrixAt"], globalMilliseconds?: number): Transform {
  const sample = (moment: Moment, skeleton?: Skeleton): Float32Array =>
    mat4
      .transpose(new Float32Array(16), matrixAt(moment, skeleton))
      .slice(0, MATRIX_TEXELS * 4) as Float32Array;
  return { texels: MATRIX_TEXELS, globalMilliseconds, matrixAt, sample };
}

function bakedNode(id: number): Transform {
  return transform((_, skeleton) => skeleton?.matrixOf(id) ?? mat4.create());
}

function productOf(outer: Transform, inner: Transform): Transform {
  return transform(
    (moment, skeleton) =>
      mat4.multiply(mat4.create(), outer.matrixAt(moment, skeleton), inner.matrixAt(moment, skeleton)),
    outer.globalMilliseconds,
  );
}

/** One of the three tracks of a node or a texture animation, if it has that one. */
function partOf(
  source: model.Model,
  tracks: Partial<Record<Part, Track>>,
  part: Part,
  pivot: Float32Array,
): Transform[] {
  const track = tracks[part];
  if (!track) return [];
  const matrixAt = (moment: Moment): mat4 => {
    const values = {
      Translation: Float32Array.of(0, 0, 0),
      Rotation: Float32Array.of(0, 0, 0, 1),
      Scaling: Float32Array.of(1, 1, 1),
    };
    sampleTrack(values[part], track, moment);
    const { Translation, Rotation, Scaling } = values;
    quat.normalize(Rotation, Rotation);
    return mat4.fromRotationTranslationScaleOrigin(mat4.create(), Rotation, Translation, Scaling, pivot);
  };
  return [transform(matrixAt, globalLengthOf(source, track))];
}
