import { vec3 } from "gl-matrix";
import { clamp } from "../../io/numbers.ts";
import type { Picture } from "../../io/texture/texture.ts";
import { samplePicture } from "../pictures.ts";
import { type BakedAnimation, posedPosition, posedTint } from "./bake-animation.ts";
import {
  FILTER_BLEND,
  FILTER_OPAQUE,
  type ModelMesh,
  SHADING_UNLIT,
  type Surface,
  VERTEX_FLOATS,
  VERTEX_JOINTS,
  VERTEX_UV,
} from "./model-mesh.ts";

/** A triangle less solid than this is mostly holes, and is left out. */
const LEAST_COVERAGE = 0.3;
const LEAST_EXTENT = 0.2;
/** Barycentric points at which a triangle's texture is read. */
const SAMPLE_POINTS = [
  [2 / 6, 2 / 6, 2 / 6],
  [4 / 6, 1 / 6, 1 / 6],
  [1 / 6, 4 / 6, 1 / 6],
  [1 / 6, 1 / 6, 4 / 6],
];

/** Red, green and blue, how much of the team's colour is added to them, and how little light matters. */
export type Paint = number[];
export const PAINT_PARTS = 5;

export interface Corner {
  readonly position: vec3;
  readonly joint: number;
}

/** A triangle of one flat colour. */
export interface Facet {
  readonly corners: readonly Corner[];
  readonly center: vec3;
  readonly normal: vec3;
  readonly area: number;
  readonly paint: Paint;
}

/** What a surface shows. `isTeamColored` multiplies it by the team's colour. */
export interface Skin {
  readonly picture: Picture;
  /** Of a flip-book, whose first is `picture`. */
  readonly pages?: readonly Picture[];
  readonly isTeamColored: boolean;
  readonly repeatsAcross: boolean;
  readonly repeatsDown: boolean;
}

export function facetOf(corners: readonly Corner[], paint: Paint): Facet {
  const a = corners[0].position;
  const b = corners[1].position;
  const c = corners[2].position;
  // Plain arrays, which cost far less to make and to collect than typed ones.
  const normal: vec3 = [b[0] - a[0], b[1] - a[1], b[2] - a[2]];
  vec3.cross(normal, normal, [c[0] - a[0], c[1] - a[1], c[2] - a[2]]);
  const area = vec3.length(normal) / 2;
  const center: vec3 = [a[0] + b[0] + c[0], a[1] + b[1] + c[1], a[2] + b[2] + c[2]];
  return {
    corners,
    center: vec3.scale(center, center, 1 / 3),
    normal: vec3.normalize(normal, normal),
    area,
    paint,
  };
}

/** The triangles that show while the model stands. Glows count only if `withGlows`. */
export function standingFacets(
  mesh: ModelMesh,
  baked: BakedAnimation,
  skins: readonly Skin[],
  withGlows: boolean,
): Facet[] {
  const facets: Facet[] = [];
  mesh.surfaces.forEach((surface, index) => {
    const isGlow =
      surface.filter > FILTER_BLEND || (surface.filter === FILTER_BLEND && surface.shading & SHADING_UNLIT);
    if (surface.isDecoration || (isGlow && !withGlows)) return;
    for (let at = 0; at < surface.indices.length; at += 3) {
      const triangle = surface.indices.slice(at, at + 3);
      const tint = posedTint(mesh, baked, 0, triangle[0]);
      if (tint[3] === 0 || isShrunkAway(mesh, baked, triangle)) continue;
      const { paint, coverage } = paintOf(mesh, surface, skins[index], triangle);
      if (coverage * tint[3] < LEAST_COVERAGE) continue;
      for (let channel = 0; channel < 3; channel++) paint[channel] *= tint[channel];
      const corners = triangle.map((vertex) => cornerOf(mesh, vertex));
      facets.push(facetOf(corners, paint));
    }
  });
  return facets.filter((facet) => facet.area > 0);
}

function cornerOf({ vertices }: ModelMesh, vertex: number): Corner {
  const at = vertex * VERTEX_FLOATS;
  return {
    position: [vertices[at], vertices[at + 1], vertices[at + 2]],
    joint: vertices[at + VERTEX_JOINTS],
  };
}

/** Models also hide a part by scaling its bone to nothing. */
function isShrunkAway(mesh: ModelMesh, baked: BakedAnimation, triangle: readonly number[]): boolean {
  const [first, ...others] = triangle.map((vertex) => posedPosition(mesh, baked, 0, vertex));
  return others.every((corner) => vec3.distance(corner, first) < LEAST_EXTENT);
}

export function areaOf(facets: readonly Facet[]): number {
  return facets.reduce((sum, facet) => sum + facet.area, 0);
}

/** Weighted by area. */
export function meanPaint(facets: readonly Facet[]): Paint {
  const area = areaOf(facets);
  const mean = new Array<number>(PAINT_PARTS).fill(0);
  for (const facet of facets) {
    for (let part = 0; part < PAINT_PARTS; part++) mean[part] += (facet.paint[part] * facet.area) / area;
  }
  return mean;
}

function paintOf(
  mesh: ModelMesh,
  surface: Surface,
  skin: Skin,
  triangle: readonly number[],
): { paint: Paint; coverage: number } {
  const sums = [0, 0, 0, 0];
  let covered = 0;
  for (const point of SAMPLE_POINTS) {
    let u = 0;
    let v = 0;
    for (let corner = 0; corner < 3; corner++) {
      const at = triangle[corner] * VERTEX_FLOATS + VERTEX_UV;
      u += point[corner] * mesh.vertices[at];
      v += point[corner] * mesh.vertices[at + 1];
    }
    const color = samplePicture(
      skin.picture,
      skin.repeatsAcross ? u : inside(u),
      skin.repeatsDown ? v : inside(v),
    );
    const solidity = surface.filter === FILTER_OPAQUE ? 1 : color[3];
    const team = skin.isTeamColored ? 1 : surface.overTeamColor ? 1 - color[3] : 0;
    for (let channel = 0; channel < 3; channel++) sums[channel] += color[channel] * (1 - team) * solidity;
    sums[3] += team * solidity;
    covered += solidity;
  }
  const paint = [...sums.map((sum) => sum / (covered || 1)), surface.shading & SHADING_UNLIT ? 1 : 0];
  return { paint, coverage: covered / SAMPLE_POINTS.length };
}

function inside(coordinate: number): number {
  return clamp(coordinate, 0, 1 - 1e-6);
}
