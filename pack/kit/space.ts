import { mat4, quat } from "gl-matrix";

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

export function cross(first: Vector, second: Vector): Vector {
  return [
    first[1] * second[2] - first[2] * second[1],
    first[2] * second[0] - first[0] * second[2],
    first[0] * second[1] - first[1] * second[0],
  ];
}

export function lengthOf(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

export function normalize(vector: Vector): Vector {
  return times(vector, 1 / (lengthOf(vector) || 1));
}

export function mix(from: Vector, to: Vector, fraction: number): Vector {
  return [
    from[0] + (to[0] - from[0]) * fraction,
    from[1] + (to[1] - from[1]) * fraction,
    from[2] + (to[2] - from[2]) * fraction,
  ];
}

export function centerOf(points: readonly Vector[]): Vector {
  let [x, y, z] = [0, 0, 0];
  for (const point of points) {
    x += point[0];
    y += point[1];
    z += point[2];
  }
  const share = 1 / points.length;
  return [x * share, y * share, z * share];
}

export function transformPoint(matrix: mat4, point: Vector): Vector {
  return [
    matrix[0] * point[0] + matrix[4] * point[1] + matrix[8] * point[2] + matrix[12],
    matrix[1] * point[0] + matrix[5] * point[1] + matrix[9] * point[2] + matrix[13],
    matrix[2] * point[0] + matrix[6] * point[1] + matrix[10] * point[2] + matrix[14],
  ];
}

/** A matrix as a plain array, which is several times quicker to make than a typed one. */
export function scaling(size: number): mat4 {
  return [size, 0, 0, 0, 0, size, 0, 0, 0, 0, size, 0, 0, 0, 0, 1];
}

/**
 * A place and a turn. A turn is [roll, pitch, yaw] in degrees, applied in that order:
 * roll tips the top to the right, pitch tips it forward, and yaw turns to the left.
 */
export function frame(position: Vector, turn: Vector = ORIGIN): mat4 {
  return mat4.fromRotationTranslation(scaling(1), quat.fromEuler([0, 0, 0, 1], ...turn), position);
}

/** The frame `child`, given relative to `parent`. */
export function within(parent: mat4, child: mat4): mat4 {
  return mat4.multiply(scaling(1), parent, child);
}

export function inverse(matrix: mat4): mat4 {
  const inverted = mat4.invert(scaling(1), matrix);
  if (!inverted) throw new Error("a bone is scaled to nothing");
  return inverted;
}

/** A frame at `position` whose Z axis is `up` and whose Y axis is as near to `left` as can be. */
export function aimedFrame(position: Vector, up: Vector, left: Vector): mat4 {
  const z = normalize(up);
  const x = normalize(cross(left, z));
  const y = cross(z, x);
  return [
    x[0],
    x[1],
    x[2],
    0,
    y[0],
    y[1],
    y[2],
    0,
    z[0],
    z[1],
    z[2],
    0,
    position[0],
    position[1],
    position[2],
    1,
  ];
}

/** A point at `radius` from the Z axis, `turns` of the way round from X. */
export function around(turns: number, radius: number, z = 0): Vector {
  return [Math.cos(turns * 2 * Math.PI) * radius, Math.sin(turns * 2 * Math.PI) * radius, z];
}
