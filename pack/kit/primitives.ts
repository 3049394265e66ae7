import type { Swatch } from "./palette.ts";
import type { Random } from "./random.ts";
import { type Face, Shape } from "./shape.ts";
import { aimedFrame, around, lengthOf, normalize, subtract, times, type Vector } from "./space.ts";

// Every primitive is closed, which lets the renderer simplify it without opening holes.

/** A cross-section of a loft. */
export interface Ring {
  readonly z: number;
  /** From the axis to the flat sides: one value, or [along X, along Y]. Zero makes a point. */
  readonly radius: number | readonly [x: number, y: number];
  /** Shifts the ring forward. */
  readonly x?: number;
  /** Colours the loft from this ring upward. */
  readonly swatch?: Swatch;
}

function ringPoints({ z, radius, x = 0 }: Ring, sides: number): Vector[] {
  const [radiusX, radiusY] = typeof radius === "number" ? [radius, radius] : radius;
  return Array.from({ length: sides }, (_, side) => {
    const [alongX, alongY] = around((side + 0.5) / sides, 1 / Math.cos(Math.PI / sides));
    return [x + alongX * radiusX + 0, alongY * radiusY + 0, z];
  });
}

/** A skin over rings listed from the bottom up. A flat side faces forward. */
export function loft(swatch: Swatch, sides: number, rings: readonly Ring[]): Shape {
  const loops = rings.map((ring) => ringPoints(ring, sides));
  const faces: Face[] = [];
  let current = swatch;
  if (rings[0].radius !== 0) faces.push({ points: loops[0].toReversed(), swatch, tone: 0 });
  for (let level = 0; level + 1 < rings.length; level++) {
    current = rings[level].swatch ?? current;
    const [lower, upper] = [loops[level], loops[level + 1]];
    for (let side = 0; side < sides; side++) {
      const next = (side + 1) % sides;
      const bottom = rings[level].radius === 0 ? [lower[side]] : [lower[side], lower[next]];
      const top = rings[level + 1].radius === 0 ? [upper[side]] : [upper[next], upper[side]];
      faces.push({ points: [...bottom, ...top], swatch: current, tone: 0 });
    }
  }
  const last = rings[rings.length - 1];
  if (last.radius !== 0)
    faces.push({ points: loops[loops.length - 1], swatch: last.swatch ?? current, tone: 0 });
  return new Shape(faces);
}

/** Stands on the origin. The top is `taper` times as large as the bottom. */
export function box(swatch: Swatch, [x, y, z]: Vector, taper = 1): Shape {
  return loft(swatch, 4, [
    { z: 0, radius: [x / 2, y / 2] },
    { z, radius: [(x / 2) * taper, (y / 2) * taper] },
  ]);
}

/** Stands on the origin: a cylinder, or with a top radius of zero a cone. */
export function post(
  swatch: Swatch,
  sides: number,
  height: number,
  radius: number,
  topRadius = radius,
): Shape {
  return loft(swatch, sides, [
    { z: 0, radius },
    { z: height, radius: topRadius },
  ]);
}

/** A post between two points. */
export function beam(
  swatch: Swatch,
  from: Vector,
  to: Vector,
  radius: number,
  endRadius = radius,
  sides = 4,
): Shape {
  const direction = subtract(to, from);
  const left: Vector = Math.abs(normalize(direction)[1]) > 0.9 ? [1, 0, 0] : [0, 1, 0];
  return post(swatch, sides, lengthOf(direction), radius, endRadius).transform(
    aimedFrame(from, direction, left),
  );
}

/** A convex side view, as [x, z] points anticlockwise from the right, given a thickness along Y. */
export function plate(
  swatch: Swatch,
  thickness: number,
  outline: readonly (readonly [number, number])[],
): Shape {
  const right = outline.map(([x, z]): Vector => [x, -thickness / 2, z]);
  const left = outline.map(([x, z]): Vector => [x, thickness / 2, z]);
  const rim = outline.map((_, index) => {
    const next = (index + 1) % outline.length;
    return [right[next], right[index], left[index], left[next]];
  });
  return new Shape([right, left.toReversed(), ...rim].map((points) => ({ points, swatch, tone: 0 })));
}

/** Two cones base to base, centred on the origin: the cheapest solid. */
export function gem(swatch: Swatch, sides: number, radius: number, halfHeight = radius): Shape {
  return loft(swatch, sides, [
    { z: -halfHeight, radius: 0 },
    { z: 0, radius },
    { z: halfHeight, radius: 0 },
  ]);
}

/** A rough ball of 4 x `sides` triangles, centred on the origin: foliage, boulders. */
export function lump(swatch: Swatch, radius: number, random: Random, sides = 5): Shape {
  const top: Vector = [0, 0, 0.9];
  const bottom: Vector = [0, 0, -0.9];
  const upper = Array.from({ length: sides }, (_, side) => around(side / sides, 0.86, 0.48));
  const lower = Array.from({ length: sides }, (_, side) => around((side + 0.5) / sides, 1, -0.36));
  const triangles = upper.flatMap((_, side) => {
    const next = (side + 1) % sides;
    return [
      [top, upper[side], upper[next]],
      [upper[side], lower[side], upper[next]],
      [lower[side], lower[next], upper[next]],
      [bottom, lower[next], lower[side]],
    ];
  });
  return new Shape(triangles.map((points) => ({ points, swatch, tone: 0 })))
    .warp((point) => times(point, radius))
    .roughen(random, radius * 0.12)
    .turn(random.spread(12), random.spread(12), random.between(0, 360));
}

/** A leaf or blade of 4 triangles that runs from the origin along X, arched, and ends `drop` lower. */
export function frond(swatch: Swatch, length: number, width: number, arch: number, drop: number): Shape {
  const tip: Vector = [length, 0, -drop];
  const root: Vector = [0, 0, 0];
  const left: Vector = [length * 0.55, width / 2, arch];
  const right: Vector = [length * 0.55, -width / 2, arch];
  const triangles = [
    [root, right, left],
    [right, tip, left],
    [root, left, tip],
    [root, tip, right],
  ];
  return new Shape(triangles.map((points) => ({ points, swatch, tone: 0 })));
}
