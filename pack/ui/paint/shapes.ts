// Flat shapes as distances. Lengths are thousandths of FDF's unit, and y grows upward.
import { clamp } from "../../kit/color.ts";

export type Spot = readonly [x: number, y: number];
export type Bounds = readonly [left: number, bottom: number, right: number, top: number];

export interface Shape {
  readonly bounds: Bounds;
  /** To the outline; negative inside. */
  distance(x: number, y: number): number;
}

const CURVE_STEPS = 10;

function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

function boundsOf(spots: readonly Spot[], margin: number): Bounds {
  const xs = spots.map(([x]) => x);
  const ys = spots.map(([, y]) => y);
  return [
    Math.min(...xs) - margin,
    Math.min(...ys) - margin,
    Math.max(...xs) + margin,
    Math.max(...ys) + margin,
  ];
}

export function box(left: number, bottom: number, right: number, top: number, radius = 0): Shape {
  return {
    bounds: [left, bottom, right, top],
    distance(x, y) {
      const across = Math.max(left - x, x - right) + radius;
      const up = Math.max(bottom - y, y - top) + radius;
      return length(Math.max(across, 0), Math.max(up, 0)) + Math.min(Math.max(across, up), 0) - radius;
    },
  };
}

export function circle(x: number, y: number, radius: number): Shape {
  return box(x - radius, y - radius, x + radius, y + radius, radius);
}

/** How far along the segment the nearest point lies, from 0 to 1. */
function nearestAlong(from: Spot, to: Spot, x: number, y: number): number {
  const run = to[0] - from[0];
  const rise = to[1] - from[1];
  return clamp(((x - from[0]) * run + (y - from[1]) * rise) / (run * run + rise * rise || 1));
}

function distanceAt(from: Spot, to: Spot, along: number, x: number, y: number): number {
  return length(x - from[0] - (to[0] - from[0]) * along, y - from[1] - (to[1] - from[1]) * along);
}

/** A line through the spots, whose radius goes evenly from the first to the last. */
export function stroke(spots: readonly Spot[], firstRadius: number, lastRadius = firstRadius): Shape {
  return {
    bounds: boundsOf(spots, Math.max(firstRadius, lastRadius)),
    distance(x, y) {
      let nearest = Infinity;
      for (let at = 1; at < spots.length; at++) {
        const along = nearestAlong(spots[at - 1], spots[at], x, y);
        const radius = firstRadius + ((lastRadius - firstRadius) * (at - 1 + along)) / (spots.length - 1);
        nearest = Math.min(nearest, distanceAt(spots[at - 1], spots[at], along, x, y) - radius);
      }
      return nearest;
    },
  };
}

export function polygon(spots: readonly Spot[]): Shape {
  return {
    bounds: boundsOf(spots, 0),
    distance(x, y) {
      let nearest = Infinity;
      let sign = 1;
      for (let at = 0; at < spots.length; at++) {
        const from = spots[at];
        const to = spots[(at + 1) % spots.length];
        nearest = Math.min(nearest, distanceAt(from, to, nearestAlong(from, to, x, y), x, y));
        const crosses = from[1] > y !== to[1] > y;
        if (crosses && x < from[0] + ((to[0] - from[0]) * (y - from[1])) / (to[1] - from[1])) sign = -sign;
      }
      return nearest * sign;
    },
  };
}

/** Spots along a curve that is drawn towards `pull`. */
export function curve(from: Spot, pull: Spot, to: Spot): Spot[] {
  return Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
    const along = step / CURVE_STEPS;
    const mix = (axis: number) =>
      (1 - along) ** 2 * from[axis] + 2 * along * (1 - along) * pull[axis] + along ** 2 * to[axis];
    return [mix(0), mix(1)];
  });
}

/** Pointed at both ends, and `width` across. */
export function leaf(from: Spot, to: Spot, width: number): Shape {
  const scale = width / length(to[0] - from[0], to[1] - from[1]);
  const side = (sign: number): Spot => [
    (from[0] + to[0]) / 2 + sign * (from[1] - to[1]) * scale,
    (from[1] + to[1]) / 2 + sign * (to[0] - from[0]) * scale,
  ];
  return polygon([...curve(from, side(1), to), ...curve(to, side(-1), from)]);
}

export function star(x: number, y: number, points: number, outer: number, inner: number): Shape {
  const spots = Array.from({ length: 2 * points }, (_, at): Spot => {
    const radius = at % 2 === 0 ? outer : inner;
    return [x + radius * Math.sin((at * Math.PI) / points), y + radius * Math.cos((at * Math.PI) / points)];
  });
  return polygon(spots);
}

export function grown(shape: Shape, by: number): Shape {
  const [left, bottom, right, top] = shape.bounds;
  return {
    bounds: [left - by, bottom - by, right + by, top + by],
    distance: (x, y) => shape.distance(x, y) - by,
  };
}

/** A band around the outside of the shape. */
export function rim(shape: Shape, width: number): Shape {
  return {
    ...grown(shape, width),
    distance: (x, y) => Math.abs(shape.distance(x, y) - width / 2) - width / 2,
  };
}

export function union(first: Shape, second: Shape): Shape {
  const corners = [first, second].flatMap(({ bounds }): Spot[] => [
    [bounds[0], bounds[1]],
    [bounds[2], bounds[3]],
  ]);
  return {
    bounds: boundsOf(corners, 0),
    distance: (x, y) => Math.min(first.distance(x, y), second.distance(x, y)),
  };
}

export function minus(shape: Shape, hole: Shape): Shape {
  return { bounds: shape.bounds, distance: (x, y) => Math.max(shape.distance(x, y), -hole.distance(x, y)) };
}

/** Scaled about the origin, and then moved. */
export function placed(shape: Shape, atX: number, atY: number, scale = 1): Shape {
  const [left, bottom, right, top] = shape.bounds;
  return {
    bounds: [atX + left * scale, atY + bottom * scale, atX + right * scale, atY + top * scale],
    distance: (x, y) => shape.distance((x - atX) / scale, (y - atY) / scale) * scale,
  };
}

/** The part right of x = 0, and its mirror image. */
export function mirrored(shape: Shape): Shape {
  const [, bottom, right, top] = shape.bounds;
  return { bounds: [-right, bottom, right, top], distance: (x, y) => shape.distance(Math.abs(x), y) };
}
