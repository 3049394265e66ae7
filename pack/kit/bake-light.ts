import { type Face, normalOf } from "./shape.ts";
import { add, around, centerOf, cross, lengthOf, mix, subtract, times, type Vector } from "./space.ts";

const RAY_COUNT = 32;
const GOLDEN_TURN = 0.381966;
/** Evenly spread over the sphere; each corner uses the half that its face looks at. A set of them is a bit mask. */
const RAYS = Array.from({ length: RAY_COUNT }, (_, index) => {
  const z = 1 - (2 * index + 1) / RAY_COUNT;
  return around(index * GOLDEN_TURN, Math.sqrt(1 - z * z), z);
});
const RAY_AXES = Float64Array.from(RAYS.flat());

/** Corners are often buried in a neighbouring part, so the light is sampled a little way into the face. */
const SAMPLE_INSET = 0.25;
const SAMPLE_LIFT = 0.2;
/** The ground gives some light back. */
const GROUND_OCCLUSION = 0.5;
const OPEN_LIGHT = 0.16;
const OCCLUSION_SHADE = 0.95;
/** Tops are lighter than feet, which draws the eye to what tells models apart. */
const HEIGHT_LIGHT = 0.3;

// A blocker is a triangle, ready for ray tests, as numbers in one flat array: this is the pack's hottest loop.
const [CORNER, FIRST_EDGE, SECOND_EDGE, NORMAL, CENTER, RADIUS, FACING_RAYS] = [0, 3, 6, 9, 12, 15, 16];
const BLOCKER_SIZE = 17;

function alongRay(ray: number, direction: Vector): number {
  return (
    RAY_AXES[3 * ray] * direction[0] +
    RAY_AXES[3 * ray + 1] * direction[1] +
    RAY_AXES[3 * ray + 2] * direction[2]
  );
}

function raysAlong(direction: Vector): number {
  let mask = 0;
  for (let ray = 0; ray < RAY_COUNT; ray++) {
    if (alongRay(ray, direction) > 0) mask |= 1 << ray;
  }
  return mask;
}

function blockersOf(faces: readonly Face[]): Float64Array {
  const numbers: number[] = [];
  for (const { points } of faces) {
    for (let last = 2; last < points.length; last++) {
      const corners = [points[0], points[last - 1], points[last]];
      const firstEdge = subtract(corners[1], corners[0]);
      const secondEdge = subtract(corners[2], corners[0]);
      const normal = cross(firstEdge, secondEdge);
      const center = centerOf(corners);
      const radius = Math.max(...corners.map((corner) => lengthOf(subtract(corner, center))));
      numbers.push(
        ...corners[0],
        ...firstEdge,
        ...secondEdge,
        ...normal,
        ...center,
        radius,
        ~raysAlong(normal),
      );
    }
  }
  return Float64Array.from(numbers);
}

/** Where the blockers start that lie in front of a face and within `span` of its centre. */
function blockersNear(blockers: Float64Array, center: Vector, normal: Vector, span: number): number[] {
  const near: number[] = [];
  const [centerX, centerY, centerZ] = center;
  const [normalX, normalY, normalZ] = normal;
  for (let at = 0; at < blockers.length; at += BLOCKER_SIZE) {
    const x = blockers[at + CENTER] - centerX;
    const y = blockers[at + CENTER + 1] - centerY;
    const z = blockers[at + CENTER + 2] - centerZ;
    const radius = blockers[at + RADIUS];
    const isInFront = x * normalX + y * normalY + z * normalZ > -radius;
    if (isInFront && x * x + y * y + z * z < (span + radius) * (span + radius)) near.push(at);
  }
  return near;
}

/** Those of `rays` that meet nothing within `reach` of a point. */
function openRays(
  origin: Vector,
  rays: number,
  blockers: Float64Array,
  near: number[],
  reach: number,
): number {
  const [originX, originY, originZ] = origin;
  let open = rays;
  for (const at of near) {
    const x = originX - blockers[at + CORNER];
    const y = originY - blockers[at + CORNER + 1];
    const z = originZ - blockers[at + CORNER + 2];
    const normalX = blockers[at + NORMAL];
    const normalY = blockers[at + NORMAL + 1];
    const normalZ = blockers[at + NORMAL + 2];
    const height = x * normalX + y * normalY + z * normalZ;
    // Shapes are closed, so a ray that enters one always meets a face that looks at it.
    if (height <= 0 || (open & blockers[at + FACING_RAYS]) === 0) continue;
    const firstX = blockers[at + SECOND_EDGE + 1] * z - blockers[at + SECOND_EDGE + 2] * y;
    const firstY = blockers[at + SECOND_EDGE + 2] * x - blockers[at + SECOND_EDGE] * z;
    const firstZ = blockers[at + SECOND_EDGE] * y - blockers[at + SECOND_EDGE + 1] * x;
    const secondX = y * blockers[at + FIRST_EDGE + 2] - z * blockers[at + FIRST_EDGE + 1];
    const secondY = z * blockers[at + FIRST_EDGE] - x * blockers[at + FIRST_EDGE + 2];
    const secondZ = x * blockers[at + FIRST_EDGE + 1] - y * blockers[at + FIRST_EDGE];
    for (let left = open & blockers[at + FACING_RAYS]; left !== 0; left &= left - 1) {
      const ray = 31 - Math.clz32(left & -left);
      const rayX = RAY_AXES[3 * ray];
      const rayY = RAY_AXES[3 * ray + 1];
      const rayZ = RAY_AXES[3 * ray + 2];
      const first = rayX * firstX + rayY * firstY + rayZ * firstZ;
      const second = rayX * secondX + rayY * secondY + rayZ * secondZ;
      const approach = -(rayX * normalX + rayY * normalY + rayZ * normalZ);
      if (first >= 0 && second >= 0 && first + second <= approach && height <= approach * reach)
        open &= ~(1 << ray);
    }
  }
  return open;
}

/** The share of the sky that is hidden from a point at a height above the ground. */
function occlusion(normal: Vector, open: number, height: number, reach: number): number {
  let hidden = 0;
  let total = 0;
  for (let ray = 0; ray < RAY_COUNT; ray++) {
    const weight = Math.max(alongRay(ray, normal), 0);
    total += weight;
    if (!(open & (1 << ray))) hidden += weight;
    else if (height + RAY_AXES[3 * ray + 2] * reach < 0) hidden += weight * GROUND_OCCLUSION;
  }
  return hidden / total;
}

/** Ambient occlusion by `scene`: for each corner of each face, a light level for `paletteCoordinates`. */
export function bakeLight(faces: readonly Face[], scene = faces): number[][] {
  const blockers = blockersOf(scene);
  const top = scene.reduce((most, { points }) => Math.max(most, ...points.map((point) => point[2])), 1);
  const reach = top * 0.3;
  return faces.map((face) => {
    const normal = normalOf(face);
    const rays = raysAlong(normal);
    const center = centerOf(face.points);
    const span = reach + Math.max(...face.points.map((point) => lengthOf(subtract(point, center))));
    const near = blockersNear(blockers, center, normal, span);
    return face.points.map((point) => {
      const origin = add(mix(point, center, SAMPLE_INSET), times(normal, SAMPLE_LIFT));
      const open = openRays(origin, rays, blockers, near, reach);
      const shade = rays === 0 ? 0 : OCCLUSION_SHADE * occlusion(normal, open, origin[2], reach);
      return OPEN_LIGHT + face.tone + HEIGHT_LIGHT * (Math.max(point[2], 0) / top - 0.6) - shade;
    });
  });
}
