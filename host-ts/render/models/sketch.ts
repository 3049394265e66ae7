// A sketch is a model without textures, cut down and padded to a fixed number of flat-coloured triangles.
// Being all of a size, the sketches of every model at one level are drawn in a single call.
import { vec3 } from "gl-matrix";
import { MeshoptSimplifier } from "meshoptimizer/simplifier";
import { areaOf, type Facet, facetOf, meanPaint } from "./facets.ts";
import { clusterFacets, indexOfLeast, lumpRound, TRIANGLES_PER_LUMP } from "./lumps.ts";

/** The finest first. */
export const SKETCH_TRIANGLES = [256, 96, 32, 8];
/** Where each sketch starts among a model's, in vertices, which are one texel each. */
export const SKETCH_STARTS = SKETCH_TRIANGLES.map(
  (_, level) => 3 * SKETCH_TRIANGLES.slice(0, level).reduce((sum, triangles) => sum + triangles, 0),
);
export const SKETCH_TEXELS = 3 * SKETCH_TRIANGLES.reduce((sum, triangles) => sum + triangles, 0);

/** Edge collapse is used if it moves the surface by no more than this share of the model's size. */
const MOST_COLLAPSE_ERROR = 0.07;
const LEAST_KEPT_AREA = 0.78;

export const simplifierReady: Promise<void> = MeshoptSimplifier.ready;

/** Needs `simplifierReady`. */
export function sketchOf(facets: readonly Facet[], triangles: number): readonly Facet[] {
  if (facets.length <= triangles) return facets;
  const collapsed = collapseEdges(facets, triangles);
  if (collapsed) return repaint(collapsed, facets);
  return clusterFacets(facets, triangles / TRIANGLES_PER_LUMP).flatMap((group) =>
    repaint(lumpRound(group), group),
  );
}

function collapseEdges(facets: readonly Facet[], triangles: number): Facet[] | undefined {
  const corners = facets.flatMap((facet) => facet.corners);
  const positions = Float32Array.from(corners.flatMap((corner) => [...corner.position]));
  const welded = MeshoptSimplifier.generatePositionRemap(positions, 3);
  const [indices] = MeshoptSimplifier.simplify(welded, positions, 3, triangles * 3, MOST_COLLAPSE_ERROR);
  if (indices.length > triangles * 3) return undefined;
  const collapsed = Array.from({ length: indices.length / 3 }, (_, triangle) => {
    const triangleCorners = [0, 1, 2].map((corner) => corners[indices[triangle * 3 + corner]]);
    return facetOf(triangleCorners, []);
  });
  // The error does not count thin parts that have vanished.
  return areaOf(collapsed) >= areaOf(facets) * LEAST_KEPT_AREA ? collapsed : undefined;
}

/** Each original facet gives its colour to the nearest new one, so the model's mean colour is kept. */
function repaint(sketch: readonly Facet[], originals: readonly Facet[]): Facet[] {
  const gathered = sketch.map((): Facet[] => []);
  const gap = (a: Facet, b: Facet): number =>
    vec3.distance(a.center, b.center) * (1.5 - vec3.dot(a.normal, b.normal));
  for (const original of originals)
    gathered[indexOfLeast(sketch, (facet) => gap(facet, original))]?.push(original);
  return sketch.map((facet, index) => {
    if (gathered[index].length > 0) return { ...facet, paint: meanPaint(gathered[index]) };
    return { ...facet, paint: originals[indexOfLeast(originals, (original) => gap(facet, original))].paint };
  });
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
