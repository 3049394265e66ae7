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

// A row of features: x, y and z, then four parts of paint, then the joint.
const COLOR = 3;
const JOINT = 7;
const FEATURES = 8;

interface Seed {
  readonly center: vec3;
  readonly paint: Paint;
  readonly joint: number;
}

/** Each one's centre, colour and joint, side by side, since clustering reads them a million times. */
function featuresOf(seeds: readonly Seed[]): Float64Array {
  const features = new Float64Array(seeds.length * FEATURES);
  seeds.forEach(({ center, paint, joint }, index) => {
    const at = index * FEATURES;
    for (let axis = 0; axis < 3; axis++) features[at + axis] = center[axis];
    for (let part = 0; part < 4; part++) features[at + COLOR + part] = paint[part];
    features[at + JOINT] = joint;
  });
  return features;
}

/** Between two rows of features, of which the second is a seed's. Once it passes `enough`, it is left unfinished. */
function gapBetween(
  rows: Float64Array,
  row: number,
  seeds: Float64Array,
  seed: number,
  squaredLumpSize: number,
  enough: number,
): number {
  const east = rows[row] - seeds[seed];
  const north = rows[row + 1] - seeds[seed + 1];
  const up = rows[row + 2] - seeds[seed + 2];
  const squaredDistance = east * east + north * north + up * up;
  if (squaredDistance >= enough) return squaredDistance;
  let difference = rows[row + JOINT] === seeds[seed + JOINT] ? 0 : JOINT_GAP;
  for (let part = COLOR; part < JOINT; part++) {
    const shade = rows[row + part] - seeds[seed + part];
    difference += COLOR_GAP * shade * shade;
  }
  return squaredDistance + difference * squaredLumpSize;
}

function nearestSeed(rows: Float64Array, row: number, seeds: Float64Array, squaredLumpSize: number): number {
  let nearest = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let seed = 0; seed < seeds.length; seed += FEATURES) {
    const gap = gapBetween(rows, row, seeds, seed, squaredLumpSize, least);
    if (gap >= least) continue;
    nearest = seed;
    least = gap;
  }
  return nearest / FEATURES;
}

/** After the whole's own middle, each is the facet that those so far serve worst. */
function firstSeeds(
  facets: readonly Facet[],
  rows: Float64Array,
  count: number,
  squaredLumpSize: number,
): Float64Array {
  const seeds = new Float64Array(count * FEATURES);
  seeds.set(featuresOf([seedOf(facets)]));
  const gaps = new Float64Array(facets.length).fill(Number.POSITIVE_INFINITY);
  for (let last = 0; last + FEATURES < seeds.length; last += FEATURES) {
    let worst = 0;
    for (let index = 0; index < facets.length; index++) {
      const gap = gapBetween(rows, index * FEATURES, seeds, last, squaredLumpSize, gaps[index]);
      gaps[index] = Math.min(gaps[index], gap);
      if (gaps[index] * facets[index].area > gaps[worst] * facets[worst].area) worst = index;
    }
    seeds.set(rows.subarray(worst * FEATURES, (worst + 1) * FEATURES), last + FEATURES);
  }
  return seeds;
}

/** At most `count` groups that are close together, alike in colour and move together: k-means by area. */
export function clusterFacets(facets: readonly Facet[], count: number): (readonly Facet[])[] {
  if (count === 1) return [facets];
  const covariance = covarianceOf(facets, centerOf(facets));
  const squaredLumpSize = (covariance[0] + covariance[4] + covariance[8]) / count ** (2 / 3);
  const rows = featuresOf(
    facets.map(({ center, paint, corners }) => ({ center, paint, joint: corners[0].joint })),
  );
  let seeds = firstSeeds(facets, rows, count, squaredLumpSize);
  for (let round = 1; ; round++) {
    const all = Array.from({ length: seeds.length / FEATURES }, (): Facet[] => []);
    for (let index = 0; index < facets.length; index++)
      all[nearestSeed(rows, index * FEATURES, seeds, squaredLumpSize)].push(facets[index]);
    const groups = all.filter((group) => group.length > 0);
    if (round === CLUSTERING_ROUNDS) return groups;
    seeds = featuresOf(groups.map(seedOf));
  }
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
    return { position: vec3.scaleAndAdd([0, 0, 0], center, axis, reach), joint };
  };
  const tips = axes.map((axis) => ({ behind: tip(axis, -1), ahead: tip(axis, 1) }));
  return Array.from({ length: TRIANGLES_PER_LUMP }, (_, octant) => {
    const signs = axes.map((_axis, index) => (octant & (1 << index) ? 1 : -1));
    const corners = tips.map(({ behind, ahead }, index) => (signs[index] > 0 ? ahead : behind));
    return facetOf(signs[0] * signs[1] * signs[2] > 0 ? corners : corners.reverse(), []);
  });
}

function seedOf(facets: readonly Facet[]): Seed {
  const areaOfJoint = new Map<number, number>();
  let { joint } = facets[0].corners[0];
  let most = 0;
  for (const { corners, area } of facets) {
    const carried = (areaOfJoint.get(corners[0].joint) ?? 0) + area;
    areaOfJoint.set(corners[0].joint, carried);
    if (carried <= most) continue;
    most = carried;
    joint = corners[0].joint;
  }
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
  const sums = { xx: 0, xy: 0, xz: 0, yy: 0, yz: 0, zz: 0 };
  for (const facet of facets) {
    for (let corner = 0; corner <= 3; corner++) {
      const point = corner < 3 ? facet.corners[corner].position : facet.center;
      const weight = (facet.area / area) * (corner < 3 ? 1 / 12 : 9 / 12);
      const x = point[0] - center[0];
      const y = point[1] - center[1];
      const z = point[2] - center[2];
      sums.xx += x * x * weight;
      sums.xy += x * y * weight;
      sums.xz += x * z * weight;
      sums.yy += y * y * weight;
      sums.yz += y * z * weight;
      sums.zz += z * z * weight;
    }
  }
  const { xx, xy, xz, yy, yz, zz } = sums;
  return Float32Array.of(xx, xy, xz, xy, yy, yz, xz, yz, zz);
}

/** Power iteration, so a round shape keeps the upright axes it starts with. */
function dominantAxis(covariance: mat3, axis: vec3, squareTo = vec3.create()): vec3 {
  for (let round = 0; round < AXIS_ROUNDS; round++) {
    vec3.transformMat3(axis, axis, covariance);
    vec3.normalize(axis, vec3.scaleAndAdd(axis, axis, squareTo, -vec3.dot(axis, squareTo)));
  }
  return axis;
}
