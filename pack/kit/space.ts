import { mat4, quat, vec3 } from "gl-matrix";

/** X is forward, Y left and Z up. */
export type Vector = readonly [x: number, y: number, z: number];

export const ORIGIN: Vector = [0, 0, 0];

export function add(first: Vector, second: Vector): Vector {
  return [first[0] + second[0], first[1] + second[1], first[2] + second[2]];
}

export function subtract(first: Vector, second: Vector): Vector {
  return [first[0] - second[0], first[1] - second[1], first[2] - second[2]];
}

export function times(vector: Vector, factor: number): Vector {
  return [vector[0] * factor, vector[1] * factor, vector[2] * factor];
}

export function dot(first: Vector, second: Vector): number {
  return first[0] * second[0] + first[1] * second[1] + first[2] * second[2];
}

export function cross([ax, ay, az]: Vector, [bx, by, bz]: Vector): Vector {
  return [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
}

export function lengthOf(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

export function normalize(vector: Vector): Vector {
  return times(vector, 1 / (lengthOf(vector) || 1));
}

export function mix(from: Vector, to: Vector, fraction: number): Vector {
  return add(from, times(subtract(to, from), fraction));
}

export function centerOf(points: readonly Vector[]): Vector {
  return times(points.reduce(add, ORIGIN), 1 / points.length);
}

export function transformPoint(matrix: mat4, point: Vector): Vector {
  const [x, y, z] = vec3.transformMat4([0, 0, 0], point, matrix);
  return [x, y, z];
}

/**
 * A place and a turn. A turn is [roll, pitch, yaw] in degrees, applied in that order:
 * roll tips the top to the right, pitch tips it forward, and yaw turns to the left.
 */
export function frame(position: Vector, turn: Vector = ORIGIN): mat4 {
  return mat4.fromRotationTranslation(mat4.create(), quat.fromEuler(quat.create(), ...turn), position);
}

/** The frame `child`, given relative to `parent`. */
export function within(parent: mat4, child: mat4): mat4 {
  return mat4.multiply(mat4.create(), parent, child);
}

export function inverse(matrix: mat4): mat4 {
  const inverted = mat4.invert(mat4.create(), matrix);
  if (!inverted) throw new Error("a bone is scaled to nothing");
  return inverted;
}

/** A frame at `position` whose Z axis is `up` and whose Y axis is as near to `left` as can be. */
export function aimedFrame(position: Vector, up: Vector, left: Vector): mat4 {
  const z = normalize(up);
  const x = normalize(cross(left, z));
  return mat4.fromValues(...x, 0, ...cross(z, x), 0, ...z, 0, ...position, 1);
}

/** A point at `radius` from the Z axis, `turns` of the way round from X. */
export function around(turns: number, radius: number, z = 0): Vector {
  return [Math.cos(turns * 2 * Math.PI) * radius, Math.sin(turns * 2 * Math.PI) * radius, z];
}
