import { type Face, normalOf } from "./shape.ts";
import { add, around, centerOf, cross, dot, lengthOf, mix, subtract, times, type Vector } from "./space.ts";

const RAY_COUNT = 40;
const GOLDEN_TURN = 0.381966;
/** Evenly spread over the sphere; each corner uses the half that its face looks at. */
const RAYS = Array.from({ length: RAY_COUNT }, (_, index) => {
  const z = 1 - (2 * index + 1) / RAY_COUNT;
  return around(index * GOLDEN_TURN, Math.sqrt(1 - z * z), z);
});

/** Corners are often buried in a neighbouring part, so the light is sampled a little way into the face. */
const SAMPLE_INSET = 0.25;
const SAMPLE_LIFT = 0.2;
/** The ground gives some light back. */
const GROUND_OCCLUSION = 0.5;
const OPEN_LIGHT = 0.16;
const OCCLUSION_SHADE = 0.95;
/** Tops are lighter than feet, which draws the eye to what tells models apart. */
const HEIGHT_LIGHT = 0.3;

/** A triangle, ready for ray tests. */
interface Blocker {
  readonly corner: Vector;
  readonly firstEdge: Vector;
  readonly secondEdge: Vector;
  readonly normal: Vector;
  readonly center: Vector;
  readonly radius: number;
}

function blockersOf({ points }: Face): Blocker[] {
  return points.slice(2).map((last, index) => {
    const corners = [points[0], points[index + 1], last];
    const firstEdge = subtract(corners[1], corners[0]);
    const secondEdge = subtract(last, corners[0]);
    const center = centerOf(corners);
    const radius = Math.max(...corners.map((corner) => lengthOf(subtract(corner, center))));
    return {
      corner: corners[0],
      firstEdge,
      secondEdge,
      normal: cross(firstEdge, secondEdge),
      center,
      radius,
    };
  });
}

/** The share of the sky that is hidden from a point, by whatever is within `reach`. */
function occlusion(origin: Vector, normal: Vector, blockers: readonly Blocker[], reach: number): number {
  const rays = RAYS.filter((ray) => dot(ray, normal) > 0);
  const hidden = rays.map((ray): number => (origin[2] + ray[2] * reach < 0 ? GROUND_OCCLUSION : 0));
  for (const blocker of blockers) {
    const offset = subtract(origin, blocker.corner);
    const height = dot(offset, blocker.normal);
    // Shapes are closed, so a ray that enters one always meets a face that looks at it.
    if (height <= 0) continue;
    const firstAxis = cross(blocker.secondEdge, offset);
    const secondAxis = cross(offset, blocker.firstEdge);
    for (let index = 0; index < rays.length; index++) {
      const approach = -dot(rays[index], blocker.normal);
      if (height > approach * reach) continue;
      const first = dot(rays[index], firstAxis);
      const second = dot(rays[index], secondAxis);
      if (first >= 0 && second >= 0 && first + second <= approach) hidden[index] = 1;
    }
  }
  const weights = rays.map((ray) => dot(ray, normal));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.reduce((sum, weight, index) => sum + weight * hidden[index], 0) / total;
}

/** Ambient occlusion: for each corner of each face, a light level for `paletteCoordinates`. */
export function bakeLight(faces: readonly Face[]): number[][] {
  const blockers = faces.flatMap(blockersOf);
  const top = Math.max(1, ...faces.flatMap((face) => face.points.map((point) => point[2])));
  const reach = top * 0.3;
  return faces.map((face) => {
    const normal = normalOf(face);
    const center = centerOf(face.points);
    const span = reach + Math.max(...face.points.map((point) => lengthOf(subtract(point, center))));
    const near = blockers.filter((blocker) => {
      const offset = subtract(blocker.center, center);
      return dot(offset, normal) > -blocker.radius && lengthOf(offset) < span + blocker.radius;
    });
    return face.points.map((point) => {
      const origin = add(mix(point, center, SAMPLE_INSET), times(normal, SAMPLE_LIFT));
      const shade = OCCLUSION_SHADE * occlusion(origin, normal, near, reach);
      return OPEN_LIGHT + face.tone + HEIGHT_LIGHT * (Math.max(point[2], 0) / top - 0.6) - shade;
    });
  });
}
