// Edge collapse thins a figure made of many small parts into slivers. Lumps keep its bulk and its colours:
// the facets are clustered, and each cluster becomes an octahedron along its own axes.
import { type mat3, vec3 } from "gl-matrix";
import { areaOf, type Corner, type Facet, facetOf, meanPaint, type Paint } from "./facets.ts";

export const TRIANGLES_PER_LUMP = 8;
const CLUSTERING_ROUNDS = 6;
const AXIS_ROUNDS = 12;
/** A lump's radius in standard deviations; an octahedron must reach out to cover what a box would. */
const LUMP_REACH = 2.15;
/** What a wholly different colour, or another joint, adds to a squared distance, in squared lump sizes. */
const COLOR_GAP = 0.6;
const JOINT_GAP = 0.7;

interface Seed {
  readonly center: vec3;
  readonly paint: Paint;
  readonly joint: number;
}

/** At most `count` groups that are close together, alike in colour and move together: k-means by area. */
export function clusterFacets(facets: readonly Facet[], count: number): Facet[][] {
  const covariance = covarianceOf(facets, centerOf(facets));
  const squaredLumpSize = (covariance[0] + covariance[4] + covariance[8]) / count ** (2 / 3);
  const gap = (facet: Facet, seed: Seed): number => {
    let difference = facet.corners[0].joint === seed.joint ? 0 : JOINT_GAP;
    for (let part = 0; part < 4; part++)
      difference += COLOR_GAP * (facet.paint[part] - seed.paint[part]) ** 2;
    return vec3.squaredDistance(facet.center, seed.center) + difference * squaredLumpSize;
  };
  // Each further seed is the facet that those so far serve worst.
  let seeds = [seedOf(facets)];
  const gaps = facets.map(() => Number.POSITIVE_INFINITY);
  while (seeds.length < count) {
    const worst = indexOfLeast(facets, (facet, index) => {
      gaps[index] = Math.min(gaps[index], gap(facet, seeds[seeds.length - 1]));
      return -gaps[index] * facet.area;
    });
    seeds.push(seedOf([facets[worst]]));
  }
  let groups: Facet[][] = [];
  for (let round = 0; round < CLUSTERING_ROUNDS; round++) {
    groups = seeds.map(() => []);
    for (const facet of facets) groups[indexOfLeast(seeds, (seed) => gap(facet, seed))].push(facet);
    groups = groups.filter((group) => group.length > 0);
    seeds = groups.map(seedOf);
  }
  return groups;
}

/** An unpainted octahedron over the facets, which moves with the joint that carries most of them. */
export function lumpRound(facets: readonly Facet[]): Facet[] {
  const { center, joint } = seedOf(facets);
  const covariance = covarianceOf(facets, center);
  const longest = dominantAxis(covariance, vec3.fromValues(0.02, 0.01, 1));
  const middle = dominantAxis(covariance, vec3.fromValues(1, 0.03, 0.01), longest);
  const axes = [longest, middle, vec3.cross(vec3.create(), longest, middle)];
  const tip = (axis: vec3, sign: number): Corner => {
    const variance = vec3.dot(axis, vec3.transformMat3(vec3.create(), axis, covariance));
    const reach = sign * Math.sqrt(Math.max(variance, 0)) * LUMP_REACH;
    return { position: vec3.scaleAndAdd(vec3.create(), center, axis, reach), joint };
  };
  return Array.from({ length: TRIANGLES_PER_LUMP }, (_, octant) => {
    const signs = axes.map((_axis, index) => (octant & (1 << index) ? 1 : -1));
    const corners = axes.map((axis, index) => tip(axis, signs[index]));
    return facetOf(signs[0] * signs[1] * signs[2] > 0 ? corners : corners.reverse(), []);
  });
}

export function indexOfLeast<Item>(
  items: readonly Item[],
  measure: (item: Item, index: number) => number,
): number {
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < items.length; index++) {
    const value = measure(items[index], index);
    if (value < least) {
      best = index;
      least = value;
    }
  }
  return best;
}

function seedOf(facets: readonly Facet[]): Seed {
  const areaOfJoint = new Map<number, number>();
  for (const { corners, area } of facets) {
    areaOfJoint.set(corners[0].joint, (areaOfJoint.get(corners[0].joint) ?? 0) + area);
  }
  const [[joint]] = [...areaOfJoint].sort((a, b) => b[1] - a[1]);
  return { center: centerOf(facets), paint: meanPaint(facets), joint };
}

function centerOf(facets: readonly Facet[]): vec3 {
  const area = areaOf(facets);
  const center = vec3.create();
  for (const facet of facets) vec3.scaleAndAdd(center, center, facet.center, facet.area / area);
  return center;
}

/** Of the whole surface: a triangle counts as 1/12 of its area at each corner and the rest at its centre. */
function covarianceOf(facets: readonly Facet[], center: vec3): mat3 {
  const area = areaOf(facets);
  const covariance = new Float32Array(9);
  const add = (point: vec3, weight: number): void => {
    for (let at = 0; at < 9; at++) {
      const row = at % 3;
      const column = (at - row) / 3;
      covariance[at] += (point[row] - center[row]) * (point[column] - center[column]) * weight;
    }
  };
  for (const facet of facets) {
    for (const { position } of facet.corners) add(position, facet.area / area / 12);
    add(facet.center, (facet.area / area) * (9 / 12));
  }
  return covariance;
}

/** Power iteration, so a round shape keeps the upright axes it starts with. */
function dominantAxis(covariance: mat3, axis: vec3, squareTo = vec3.create()): vec3 {
  for (let round = 0; round < AXIS_ROUNDS; round++) {
    vec3.transformMat3(axis, axis, covariance);
    vec3.normalize(axis, vec3.scaleAndAdd(axis, axis, squareTo, -vec3.dot(axis, squareTo)));
  }
  return axis;
}
