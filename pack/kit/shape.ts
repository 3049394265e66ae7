import { mat4 } from "gl-matrix";
import type { Swatch } from "./palette.ts";
import type { Random } from "./random.ts";
import { add, centerOf, cross, frame, normalize, ORIGIN, transformPoint, type Vector } from "./space.ts";

/** A convex polygon, anticlockwise from outside. */
export interface Face {
  readonly points: readonly Vector[];
  readonly swatch: Swatch;
  /** Added to the baked light. */
  readonly tone: number;
}

export function normalOf({ points }: Face): Vector {
  let [x, y, z] = [0, 0, 0];
  for (let corner = 0; corner < points.length; corner++) {
    const crossing = cross(points[corner], points[(corner + 1) % points.length]);
    x += crossing[0];
    y += crossing[1];
    z += crossing[2];
  }
  return normalize([x, y, z]);
}

/** Coloured faces. Every method gives a new shape, so parts can be reused freely. */
export class Shape {
  readonly faces: readonly Face[];

  constructor(faces: readonly Face[]) {
    this.faces = faces;
  }

  at(x: number, y: number, z: number): Shape {
    return this.warp((point) => add(point, [x, y, z]));
  }

  /** Degrees; see `frame`. */
  turn(roll: number, pitch: number, yaw: number): Shape {
    return this.transform(frame(ORIGIN, [roll, pitch, yaw]));
  }

  scale(x: number, y = x, z = x): Shape {
    return this.transform(mat4.fromScaling(mat4.create(), [x, y, z]));
  }

  /** Left for right. */
  mirror(): Shape {
    return this.scale(1, -1, 1);
  }

  /** Itself and its mirror image. */
  paired(): Shape {
    return group(this, this.mirror());
  }

  transform(matrix: mat4): Shape {
    const moved = this.warp((point) => transformPoint(matrix, point));
    if (mat4.determinant(matrix) > 0) return moved;
    return new Shape(moved.faces.map((face) => ({ ...face, points: face.points.toReversed() })));
  }

  warp(move: (point: Vector) => Vector): Shape {
    return new Shape(this.faces.map((face) => ({ ...face, points: face.points.map(move) })));
  }

  /** Nudges each corner, keeping together the faces that meet at it. */
  roughen(random: Random, reach: number): Shape {
    const nudges = new Map<string, Vector>();
    return this.warp((point) => {
      const key = point.join();
      const nudge = nudges.get(key) ?? [random.spread(reach), random.spread(reach), random.spread(reach)];
      nudges.set(key, nudge);
      return add(point, nudge);
    });
  }

  /** Recolours the faces that `chosen` picks by their centre and normal. */
  paint(swatch: Swatch, chosen: (center: Vector, normal: Vector) => boolean): Shape {
    return new Shape(
      this.faces.map((face) => (chosen(centerOf(face.points), normalOf(face)) ? { ...face, swatch } : face)),
    );
  }

  /** Recolours what faces the sky: moss, snow, sunlit leaves. */
  topped(swatch: Swatch, steepest = 0.6): Shape {
    return this.paint(swatch, (_, normal) => normal[2] > steepest);
  }

  /** Recolours all but the team's colour and the darkest details. */
  monochrome(swatch: Swatch): Shape {
    const isKept = (face: Face): boolean => face.swatch === "team" || face.swatch === "black";
    return new Shape(this.faces.map((face) => (isKept(face) ? face : { ...face, swatch })));
  }

  toned(amount: number): Shape {
    return new Shape(this.faces.map((face) => ({ ...face, tone: face.tone + amount })));
  }

  /** Makes each face a little lighter or darker than its neighbours. */
  mottle(random: Random, reach: number): Shape {
    return new Shape(this.faces.map((face) => ({ ...face, tone: face.tone + random.spread(reach) })));
  }
}

export function group(...shapes: readonly Shape[]): Shape {
  return new Shape(shapes.flatMap((shape) => shape.faces));
}

/** `make` is given each index, and the index as a share of the count. */
export function repeat(count: number, make: (index: number, share: number) => Shape): Shape {
  return group(...Array.from({ length: count }, (_, index) => make(index, index / count)));
}
