import { paintPicture } from "../pictures.ts";
import { AttachmentPoints } from "./attachment-points.ts";
import type { BakedAnimation } from "./bake-animation.ts";
import { Chains } from "./chains.ts";
import { facetOf, type Skin } from "./facets.ts";
import { FILTER_OPAQUE, type ModelMesh, NO_CHAINS } from "./model-mesh.ts";
import type { ModelParts } from "./prepare-model.ts";

/** A level ring of a turned shape. */
interface Ring {
  readonly radius: number;
  readonly z: number;
}

const SKIN_SIDE = 64;
const MASONRY_COURSES = 4;
const FALLEN_HEIGHT_SHARE = 0.15;

/** Stands in for a model that is missing or broken: a pawn with a collar in its team's colour. */
export function placeholderModel(): ModelParts {
  const rings = [
    { radius: 22, z: 0 },
    { radius: 12, z: 44 },
    { radius: 20, z: 56 },
    { radius: 14, z: 74 },
    { radius: 0, z: 82 },
  ];
  const picture = paintPicture(1, SKIN_SIDE, (_, v) => [0.72, 0.7, 0.68, v > 0.25 && v < 0.75 ? 0 : 1]);
  return turnedModel(rings, 6, picture);
}

/** A block of masonry, `size` along each side. */
export function stoneBlockModel(size: number): ModelParts {
  const corner = size * Math.SQRT1_2;
  const rings = [
    { radius: corner, z: -size / 2 },
    { radius: corner, z: size * 0.62 },
    { radius: corner * 0.88, z: size * 0.72 },
    { radius: 0, z: size * 0.75 },
  ];
  const picture = paintPicture(SKIN_SIDE, SKIN_SIDE, (u, v) => {
    const isSide = v < 1 / 3;
    const courses = v * 3 * MASONRY_COURSES;
    const stones = u * 2 + Math.floor(courses) / 2;
    const isJoint = isSide && (courses % 1 < 0.15 || stones % 1 < 0.05);
    const stoneShade = isSide ? 0.5 + 0.05 * ((Math.floor(stones) * 2 + Math.floor(courses)) % 3) : 0.62;
    const shade = isJoint ? 0.33 : stoneShade;
    return [shade, shade * 0.97, shade * 0.93, 1];
  });
  return turnedModel(rings, 4, picture);
}

/** The picture goes once across each side, and from its top to its bottom up the rings. */
function turnedModel(rings: readonly Ring[], sides: number, picture: Skin["picture"]): ModelParts {
  const vertices: number[] = [];
  const indices: number[] = [];
  for (let ring = 0; ring < rings.length - 1; ring++) {
    for (let side = 0; side < sides; side++) {
      const corners = [0, 1, 3, 2].map((corner) => {
        const { radius, z } = rings[ring + (corner >> 1)];
        const angle = ((side + (corner & 1) + 0.5) / sides) * 2 * Math.PI;
        const position = Float32Array.of(Math.cos(angle) * radius, Math.sin(angle) * radius, z);
        return { position, joint: 0, uv: [corner & 1, (ring + (corner >> 1)) / (rings.length - 1)] };
      });
      const { normal } = facetOf(corners, []);
      const first = (ring * sides + side) * corners.length;
      for (const { position, uv } of corners)
        vertices.push(...position, ...normal, ...uv, 0, 0, 0, 0, 1, 0, 0, 0, 0, ...NO_CHAINS);
      indices.push(first, first + 1, first + 2);
      if (rings[ring + 1].radius > 0) indices.push(first, first + 2, first + 3);
    }
  }
  const mesh: ModelMesh = {
    vertices: Float32Array.from(vertices),
    surfaces: [
      { texture: 0, filter: FILTER_OPAQUE, shading: 0, overTeamColor: true, isDecoration: false, indices },
    ],
    joints: [[]],
    tints: [[]],
    chains: new Chains(),
  };
  const frameOfHeight = (share: number): number[] => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, share, 0, 1, 1, 1, 1];
  const sequences = ["Stand", "Death"].map((Name) => ({ Name, Rarity: 0, Interval: [0, 500] }));
  const bake = (sequence: number): BakedAnimation => {
    const heights = sequences[sequence]?.Name === "Death" ? [1, FALLEN_HEIGHT_SHARE] : [1];
    const clips = [{ firstFrame: 0, frames: heights.length, seconds: 0.5 }];
    return { texels: Float32Array.from(heights.flatMap(frameOfHeight)), texelsPerFrame: 4, clips };
  };
  const skins = [{ picture, isTeamColored: false, repeatsAcross: false, repeatsDown: false }];
  return {
    mesh,
    skins,
    sequences,
    collision: { balls: [], blocks: [] },
    points: new AttachmentPoints(),
    bake,
  };
}
