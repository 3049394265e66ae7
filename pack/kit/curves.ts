// Closed shapes for living things: trunks, horns, tails, blades and wings.
import type { Swatch } from "./palette.ts";
import { beam, loft, post, type Ring } from "./primitives.ts";
import { type Face, Shape } from "./shape.ts";
import { add, around, centerOf, cross, normalize, subtract, times, type Vector } from "./space.ts";

/** A `Ring` in short. */
export type Section = readonly [z: number, radius: Ring["radius"], x?: number, swatch?: Swatch];

/** A `loft` in short. */
export function lathe(swatch: Swatch, sides: number, ...sections: readonly Section[]): Shape {
  return loft(
    swatch,
    sides,
    sections.map(([z, radius, x, color]) => ({ z, radius, x, swatch: color })),
  );
}

/** A lathe that lies along X, from tail to nose. Its radii are [height, width], and its shift is downward. */
export function barrel(swatch: Swatch, sides: number, ...sections: readonly Section[]): Shape {
  return lathe(swatch, sides, ...sections).turn(0, 90, 0);
}

/** Centred on the origin, of 4 x `sides` triangles. */
export function ball(swatch: Swatch, radius: number, sides = 5): Shape {
  return lathe(
    swatch,
    sides,
    [-radius, 0],
    [-radius * 0.45, radius * 0.8],
    [radius * 0.45, radius * 0.8],
    [radius, 0],
  );
}

/** A point on a tube's axis. A radius of zero ends it in a point; a swatch colours it from there on. */
export type Knot = readonly [x: number, y: number, z: number, radius: number, swatch?: Swatch];

export function tube(swatch: Swatch, sides: number, ...knots: readonly Knot[]): Shape {
  const centers = knots.map(([x, y, z]): Vector => [x, y, z]);
  const straight = lathe(
    swatch,
    sides,
    ...knots.map(([, , , radius, color], index): Section => [index, radius, 0, color]),
  );
  // Each ring's left is carried over from the one before, so that the tube does not twist.
  let left: Vector = Math.abs(normalize(subtract(centers[1], centers[0]))[1]) > 0.8 ? [1, 0, 0] : [0, 1, 0];
  const axes = centers.map((center, index) => {
    const along = normalize(subtract(centers[index + 1] ?? center, centers[index - 1] ?? center));
    const forward = normalize(cross(left, along));
    left = cross(along, forward);
    return { forward, left };
  });
  return straight.warp(([x, y, ring]) =>
    add(centers[ring], add(times(axes[ring].forward, x), times(axes[ring].left, y))),
  );
}

/** A three-sided tube that tapers evenly to its last point. */
export function horn(swatch: Swatch, radius: number, ...points: readonly Vector[]): Shape {
  const last = points.length - 1;
  return tube(
    swatch,
    3,
    ...points.map((point, index): Knot => [...point, radius * (1 - index / last) ** 0.7]),
  );
}

/** Four triangles. */
export function spike(swatch: Swatch, radius: number, from: Vector, to: Vector): Shape {
  return beam(swatch, from, to, radius, 0, 3);
}

export type Outline = readonly (readonly [x: number, z: number])[];

/**
 * A side view, thick at its middle and sharp all round. The outline may run either way, and may be notched as
 * long as all of it can be seen from its mean point.
 */
export function fin(swatch: Swatch, thickness: number, ...outline: Outline): Shape {
  const points = outline.map(([x, z]): Vector => [x, 0, z]);
  const following = (index: number): Vector => points[(index + 1) % points.length];
  if (points.reduce((area, point, index) => area + cross(point, following(index))[1], 0) < 0)
    points.reverse();
  const middle = centerOf(points);
  const faces = points.flatMap((point, index): Face[] => [
    { points: [add(middle, [0, thickness / 2, 0]), point, following(index)], swatch, tone: 0 },
    { points: [add(middle, [0, -thickness / 2, 0]), following(index), point], swatch, tone: 0 },
  ]);
  return new Shape(faces);
}

/** A fin seen from above, its outline given as [x, y]. */
export function sheet(swatch: Swatch, thickness: number, ...outline: Outline): Shape {
  return fin(swatch, thickness, ...outline).turn(-90, 0, 0);
}

/** A low diamond that faces forward from the origin: an eye, a buckle, a badge. */
export function stud(swatch: Swatch, width: number, height: number, depth = 1): Shape {
  return post(swatch, 4, depth, Math.SQRT1_2 / 2, 0)
    .turn(0, 0, 45)
    .turn(0, 90, 0)
    .scale(1, width, height);
}

/** A flat star of `rays` points round the origin, seen from the side. */
export function star(
  swatch: Swatch,
  rays: number,
  radius: number,
  innerRadius: number,
  thickness = 3,
): Shape {
  const outline = Array.from({ length: 2 * rays }, (_, index) => {
    const [z, x] = around(index / (2 * rays), index % 2 ? innerRadius : radius);
    return [x, z] as const;
  });
  return fin(swatch, thickness, ...outline);
}

/** Keeps a shape in full light, however deep it sits: eyes, flames, magic. */
export function glowing(shape: Shape): Shape {
  return shape.toned(1.5);
}
