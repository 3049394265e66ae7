// A sketch is a model without textures, cut down and padded to a fixed number of flat-coloured triangles.
// Being all of a size, the sketches of every model at one level are drawn in a single call.
import { vec3 } from "gl-matrix";
import { MeshoptSimplifier } from "meshoptimizer/simplifier";
import { type Corner, type Facet, facetOf, meanPaint } from "./facets.ts";

/** The finest first. */
export const SKETCH_TRIANGLES = [256, 96, 32, 8];
/** Where each sketch starts among a model's, in vertices, which are one texel each. */
export const SKETCH_STARTS = SKETCH_TRIANGLES.map(
  (_, level) => 3 * SKETCH_TRIANGLES.slice(0, level).reduce((sum, triangles) => sum + triangles, 0),
);
export const SKETCH_TEXELS = 3 * SKETCH_TRIANGLES.reduce((sum, triangles) => sum + triangles, 0);

/** Simplifying to this few leaves slivers, so these levels are lumps that keep the model's bulk instead. */
const MOST_LUMP_TRIANGLES = 32;
const TRIANGLES_PER_LUMP = 8;
const CLUSTERING_ROUNDS = 8;
/** A lump's radius in standard deviations; an octahedron must reach out to cover what a box would. */
const LUMP_REACH = 2.1;

export const simplifierReady: Promise<void> = MeshoptSimplifier.ready;

/** Needs `simplifierReady`. */
export function sketchOf(facets: readonly Facet[], triangles: number): readonly Facet[] {
  if (facets.length <= triangles) return facets;
  if (triangles > MOST_LUMP_TRIANGLES) return repaint(simplify(facets, triangles), facets);
  return cluster(facets, triangles / TRIANGLES_PER_LUMP).flatMap((group) => repaint(lumpRound(group), group));
}

function simplify(facets: readonly Facet[], triangles: number): Facet[] {
  const corners = facets.flatMap((facet) => facet.corners);
  const positions = Float32Array.from(corners.flatMap((corner) => [...corner.position]));
  const welded = MeshoptSimplifier.generatePositionRemap(positions, 3);
  let [indices] = MeshoptSimplifier.simplify(welded, positions, 3, triangles * 3, 1, ["Prune"]);
  if (indices.length > triangles * 3 || indices.length < triangles) {
    [indices] = MeshoptSimplifier.simplifySloppy(welded, positions, 3, null, triangles * 3, 1);
  }
  return Array.from({ length: Math.min(indices.length / 3, triangles) }, (_, triangle) =>
    facetOf(
      [0, 1, 2].map((corner) => corners[indices[triangle * 3 + corner]]),
      [],
    ),
  );
}

/** Each original facet gives its colour to the nearest new one, so the model's mean colour is kept. */
function repaint(sketch: readonly Facet[], originals: readonly Facet[]): Facet[] {
  const gathered = sketch.map((): Facet[] => []);
  const gap = (a: Facet, b: Facet): number =>
    vec3.distance(a.center, b.center) * (1.5 - Math.abs(vec3.dot(a.normal, b.normal)));
  for (const original of originals)
    gathered[indexOfLeast(sketch, (facet) => gap(facet, original))]?.push(original);
  return sketch.map((facet, index) => {
    if (gathered[index].length > 0) return { ...facet, paint: meanPaint(gathered[index]) };
    return { ...facet, paint: originals[indexOfLeast(originals, (original) => gap(facet, original))].paint };
  });
}

/** k-means by area, started from slices of equal area along the model's longest axis. */
function cluster(facets: readonly Facet[], count: number): Facet[][] {
  const { deviation } = spreadOf(facets);
  const axis = indexOfLeast([0, 1, 2], (candidate) => -deviation[candidate]);
  const area = facets.reduce((sum, facet) => sum + facet.area, 0);
  let groups = Array.from({ length: count }, (): Facet[] => []);
  let covered = 0;
  for (const facet of facets.toSorted((a, b) => a.center[axis] - b.center[axis])) {
    groups[Math.min(Math.floor((covered / area) * count), count - 1)].push(facet);
    covered += facet.area;
  }
  for (let round = 0; round < CLUSTERING_ROUNDS; round++) {
    const centers = groups.filter((group) => group.length > 0).map((group) => spreadOf(group).center);
    groups = centers.map(() => []);
    for (const facet of facets) {
      groups[indexOfLeast(centers, (center) => vec3.squaredDistance(center, facet.center))].push(facet);
    }
  }
  return groups.filter((group) => group.length > 0);
}

/** An octahedron over the facets, which moves with the joint that carries most of them. */
function lumpRound(facets: readonly Facet[]): Facet[] {
  const { center, deviation } = spreadOf(facets);
  const areaOfJoint = new Map<number, number>();
  for (const { corners, area } of facets) {
    areaOfJoint.set(corners[0].joint, (areaOfJoint.get(corners[0].joint) ?? 0) + area);
  }
  const [[joint]] = [...areaOfJoint].sort((a, b) => b[1] - a[1]);
  const tip = (axis: number, sign: number): Corner => {
    const position = vec3.clone(center);
    position[axis] += sign * deviation[axis] * LUMP_REACH;
    return { position, joint };
  };
  return Array.from({ length: TRIANGLES_PER_LUMP }, (_, octant) =>
    facetOf(
      [0, 1, 2].map((axis) => tip(axis, octant & (1 << axis) ? 1 : -1)),
      [],
    ),
  );
}

function spreadOf(facets: readonly Facet[]): { center: vec3; deviation: vec3 } {
  const area = facets.reduce((sum, facet) => sum + facet.area, 0);
  const center = vec3.create();
  for (const facet of facets) vec3.scaleAndAdd(center, center, facet.center, facet.area / area);
  const deviation = vec3.create();
  for (let axis = 0; axis < 3; axis++) {
    let variance = 0;
    for (const facet of facets) {
      for (const { position } of facet.corners) variance += (position[axis] - center[axis]) ** 2 * facet.area;
    }
    deviation[axis] = Math.sqrt(variance / area / 3);
  }
  return { center, deviation };
}

function indexOfLeast<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < items.length; index++) {
    const value = measure(items[index]);
    if (value < least) {
      best = index;
      least = value;
    }
  }
  return best;
}

/** A vertex is half floats x, y and z, a 16-bit joint, then bytes: normal and unlit, colour and team share. */
export function packSketches(facets: readonly Facet[]): Uint32Array {
  const words = new Uint32Array(SKETCH_TEXELS * 4);
  SKETCH_TRIANGLES.forEach((triangles, level) => {
    let at = SKETCH_STARTS[level] * 4;
    for (const { corners, normal, paint } of sketchOf(facets, triangles)) {
      for (const { position, joint } of corners) {
        words[at++] = toHalf(position[0]) | (toHalf(position[1]) << 16);
        words[at++] = toHalf(position[2]) | (joint << 16);
        words[at++] = packBytes([...Array.from(normal, (part) => part * 0.5 + 0.5), paint[4]]);
        words[at++] = packBytes(paint.slice(0, 4));
      }
    }
  });
  return words;
}

function packBytes(fractions: readonly number[]): number {
  return fractions.reduce(
    (word, part, at) => word | (Math.round(Math.min(Math.max(part, 0), 1) * 255) << (at * 8)),
    0,
  );
}

function toHalf(value: number): number {
  const size = Math.min(Math.abs(value), 65504);
  if (size < 2 ** -14) return 0;
  const exponent = Math.floor(Math.log2(size));
  const magnitude = ((exponent + 15) << 10) + Math.round((size / 2 ** exponent - 1) * 1024);
  return value < 0 ? magnitude | 0x8000 : magnitude;
}
