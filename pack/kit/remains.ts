// The bones that a corpse leaves, laid out where its parts came to rest.
import { lathe, spike, stud } from "./curves.ts";
import { beam } from "./primitives.ts";
import { group, normalOf, repeat, Shape } from "./shape.ts";
import { lengthOf, mix, subtract, type Vector } from "./space.ts";

export interface Landmark {
  readonly at: Vector;
  readonly radius: number;
}

const RIB_PAIRS = 3;
/** Faces that look down more steeply than this are never seen. */
const UNDERSIDE = -0.3;
const DEGREES = 180 / Math.PI;

/** Of radius 1, with the neck towards +X. */
const RIBCAGE = group(
  beam("bone", [-1.25, 0, 0.06], [0.75, 0, 0.06], 0.09, 0.06, 3),
  repeat(RIB_PAIRS, (index) =>
    spike("bone", 0.07, [0.45 - 0.4 * index, 0, 0.08], [0.3 - 0.42 * index, 0.8 - 0.1 * index, 0.45]),
  ).paired(),
);

/** Of radius 1, face up, with its jaw towards -X. */
const SKULL = group(
  lathe("bone", 5, [-0.2, [1, 0.8]], [0.7, [0.85, 0.7], 0.1]),
  stud("black", 0.5, 0.55, 0.05).turn(0, -90, 0).at(0, 0.32, 0.72).paired(),
).toned(0.2);

/** Every unit carries these triangles unseen all its life, so they are few, and open below. */
export function remains(trunk: Landmark, head: Landmark | undefined, limbs: readonly Landmark[]): Shape {
  const [towardsX, towardsY] = head ? subtract(head.at, trunk.at) : [1, 0];
  const yaw = Math.atan2(towardsY, towardsX) * DEGREES;
  const laid = (shape: Shape, [x, y]: Vector, size: number): Shape =>
    shape.scale(size).turn(0, 0, yaw).at(x, y, 1);
  const thickness = 0.5 + trunk.radius * 0.04;
  const longBones = limbs.map(({ at }) => {
    const start = 1 - Math.min(trunk.radius / lengthOf(subtract(at, trunk.at)), 0.5);
    const [[fromX, fromY], [toX, toY]] = [mix(trunk.at, at, start), at];
    return beam("bone", [toX, toY, thickness], [fromX, fromY, thickness * 2], thickness, thickness * 0.7, 3);
  });
  const { faces } = group(
    laid(RIBCAGE, trunk.at, trunk.radius),
    head ? laid(SKULL, head.at, head.radius * 0.62) : group(),
    ...longBones,
  ).toned(-0.35);
  return new Shape(faces.filter((face) => normalOf(face)[2] > UNDERSIDE));
}
