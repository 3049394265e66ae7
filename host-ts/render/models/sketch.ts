// A sketch is a model without textures, cut down and padded to a fixed number of flat-coloured triangles.
// Being all of a size, the sketches of every model at one level are drawn in a single call.
import { MeshoptSimplifier } from "meshoptimizer/simplifier";
import { type Corner, type Facet, facetOf } from "./facets.ts";
import { Likeness } from "./likeness.ts";
import { clusterFacets, lumpRound, TRIANGLES_PER_LUMP } from "./lumps.ts";

/** The finest first. */
export const SKETCH_TRIANGLES = [256, 96, 32, 8];
/** Where each sketch starts among a model's, in vertices, which are one texel each. */
export const SKETCH_STARTS = SKETCH_TRIANGLES.map(
  (_, level) => 3 * SKETCH_TRIANGLES.slice(0, level).reduce((sum, triangles) => sum + triangles, 0),
);
export const SKETCH_TEXELS = 3 * SKETCH_TRIANGLES.reduce((sum, triangles) => sum + triangles, 0);

export const simplifierReady: Promise<void> = MeshoptSimplifier.ready;

/** One for each level: by edge collapse or by lumps, whichever keeps the outline better. Needs `simplifierReady`. */
export function sketchesOf(facets: readonly Facet[]): (readonly Facet[])[] {
  let likeness: Likeness | undefined;
  let welded: WeldedMesh | undefined;
  return SKETCH_TRIANGLES.map((triangles) => {
    if (facets.length <= triangles) return facets;
    likeness ??= new Likeness(facets);
    welded ??= weld(facets);
    const collapsed = likeness.picture(collapseEdges(welded, triangles));
    const lumps = likeness.picture(clusterFacets(facets, triangles / TRIANGLES_PER_LUMP).flatMap(lumpRound));
    return likeness.paint(likeness.overlapWith(collapsed) > likeness.overlapWith(lumps) ? collapsed : lumps);
  });
}

interface WeldedMesh {
  readonly corners: readonly Corner[];
  readonly positions: Float32Array;
  readonly welded: Uint32Array;
}

function weld(facets: readonly Facet[]): WeldedMesh {
  const corners = facets.flatMap((facet) => facet.corners);
  const positions = new Float32Array(corners.length * 3);
  corners.forEach((corner, index) => {
    positions.set(corner.position, index * 3);
  });
  return { corners, positions, welded: MeshoptSimplifier.generatePositionRemap(positions, 3) };
}

/** Empty where the mesh will not collapse that far. */
function collapseEdges({ corners, positions, welded }: WeldedMesh, triangles: number): Facet[] {
  // Without "Sparse", the copies that welding left unused would count as seams and lock every edge.
  const [indices] = MeshoptSimplifier.simplify(welded, positions, 3, triangles * 3, 1, ["Sparse"]);
  if (indices.length > triangles * 3) return [];
  return Array.from({ length: indices.length / 3 }, (_, triangle) => {
    const triangleCorners = [0, 1, 2].map((corner) => corners[indices[triangle * 3 + corner]]);
    return facetOf(triangleCorners, []);
  });
}

/** In the bits of a joint: it is part of a glow, which casts no shadow. */
export const SKETCH_GLOWS = 1 << 15;

/** A vertex is half floats x, y and z, a 16-bit joint, then bytes: normal and unlit, colour and team share. */
export function packSketches(facets: readonly Facet[], areGlows: boolean): Uint32Array {
  const words = new Uint32Array(SKETCH_TEXELS * 4);
  sketchesOf(facets).forEach((sketch, level) => {
    let at = SKETCH_STARTS[level] * 4;
    for (const { corners, normal, paint } of sketch) {
      const facing = packBytes(normal[0] * 0.5 + 0.5, normal[1] * 0.5 + 0.5, normal[2] * 0.5 + 0.5, paint[4]);
      const color = packBytes(paint[0], paint[1], paint[2], paint[3]);
      for (const { position, joint } of corners) {
        words[at++] = toHalf(position[0]) | (toHalf(position[1]) << 16);
        words[at++] = toHalf(position[2]) | ((joint | (areGlows ? SKETCH_GLOWS : 0)) << 16);
        words[at++] = facing;
        words[at++] = color;
      }
    }
  });
  return words;
}

function packBytes(...fractions: number[]): number {
  return fractions.reduce(
    (word, part, at) => word | (Math.round(Math.min(Math.max(part, 0), 1) * 255) << (at * 8)),
    0,
  );
}

const asFloat = new Float32Array(1);
const asBits = new Int32Array(asFloat.buffer);

function toHalf(value: number): number {
  const size = Math.min(Math.abs(value), 65504);
  if (size < 2 ** -14) return 0;
  asFloat[0] = size;
  // A float's exponent is biased by 112 more, and it has 13 more bits of fraction, which are rounded away.
  const magnitude = (asBits[0] - (112 << 23) + (1 << 12)) >> 13;
  return value < 0 ? magnitude | 0x8000 : magnitude;
}
