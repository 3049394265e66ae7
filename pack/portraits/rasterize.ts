import { type Color, clamp } from "../kit/color.ts";
import { paletteColor } from "../kit/palette.ts";
import { add, cross, dot, normalize, subtract, times, type Vector } from "../kit/space.ts";
import type { Triangle } from "./pose-model.ts";

export interface View {
  readonly position: Vector;
  readonly target: Vector;
  /** In radians. */
  readonly fieldOfView: number;
}

/** A square picture, top row first. */
export interface Rendering {
  /** Red, green and blue for each pixel. */
  readonly colors: Float32Array;
  /** One over each pixel's depth; zero where nothing was drawn. */
  readonly nearness: Float32Array;
}

/** The colours of a triangle's corners. `facing` is its normal as [right, up, towards the camera]. */
export type Shader = (triangle: Triangle, facing: Vector) => Color[];

// A studio's lights, which move with the camera: directions are [right, up, towards the camera].
const AMBIENT: Color = [0.62, 0.63, 0.7];
const LIGHTS: readonly { direction: Vector; color: Color }[] = [
  { direction: normalize([-0.5, 0.6, 0.65]), color: [0.72, 0.66, 0.54] },
  { direction: normalize([0.85, 0.3, -0.35]), color: [0.3, 0.42, 0.6] },
];
const NEAREST = 4;

/** Takes points to [right, up, towards the camera], with the camera at the origin. */
export function viewSpace({ position, target }: View): (point: Vector) => Vector {
  const back = normalize(subtract(position, target));
  const right = normalize(cross([0, 0, 1], back));
  const up = cross(back, right);
  return (point) => {
    const offset = subtract(point, position);
    return [dot(offset, right), dot(offset, up), dot(offset, back)];
  };
}

function lightOn(normal: Vector): Color {
  return LIGHTS.reduce(
    (sum, { direction, color }) => add(sum, times(color, clamp(dot(normal, direction)))),
    AMBIENT,
  );
}

/** The palette in the studio's light. */
export function studio(team: Color): Shader {
  return ({ coordinates }, facing) => {
    const light = lightOn(facing);
    return coordinates.map(([u, v]) => lit(paletteColor(u, v, team), light));
  };
}

export function lit([red, green, blue]: Color, light: Color): Color {
  return [red * light[0], green * light[1], blue * light[2]];
}

/** Corners are [x, y, nearness] in pixels. Their colours are blended across the triangle. */
function fill({ colors, nearness }: Rendering, size: number, corners: Vector[], shades: Color[]): void {
  const [[ax, ay, aNear], [bx, by, bNear], [cx, cy, cNear]] = corners;
  const area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  const left = Math.max(0, Math.ceil(Math.min(ax, bx, cx)));
  const right = Math.min(size - 1, Math.max(ax, bx, cx));
  const bottom = Math.min(size - 1, Math.max(ay, by, cy));
  for (let y = Math.max(0, Math.ceil(Math.min(ay, by, cy))); y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const first = ((bx - x) * (cy - y) - (by - y) * (cx - x)) / area;
      const second = ((cx - x) * (ay - y) - (cy - y) * (ax - x)) / area;
      const third = 1 - first - second;
      const near = first * aNear + second * bNear + third * cNear;
      const pixel = y * size + x;
      if (!(first >= 0 && second >= 0 && third >= -1e-9 && near > nearness[pixel])) continue;
      nearness[pixel] = near;
      for (let channel = 0; channel < 3; channel++) {
        colors[3 * pixel + channel] =
          first * shades[0][channel] + second * shades[1][channel] + third * shades[2][channel];
      }
    }
  }
}

export function rasterize(
  triangles: readonly Triangle[],
  view: View,
  size: number,
  shade: Shader,
): Rendering {
  const rendering = { colors: new Float32Array(3 * size * size), nearness: new Float32Array(size * size) };
  const toView = viewSpace(view);
  const focus = size / 2 / Math.tan(view.fieldOfView / 2);
  const middle = (size - 1) / 2;
  for (const triangle of triangles) {
    const points = triangle.corners.map(toView);
    const normal = normalize(cross(subtract(points[1], points[0]), subtract(points[2], points[0])));
    if (dot(normal, points[0]) >= 0 || points.some((point) => point[2] > -NEAREST)) continue;
    const onScreen = points.map(
      ([x, y, z]): Vector => [middle - (focus * x) / z, middle + (focus * y) / z, -1 / z],
    );
    fill(rendering, size, onScreen, shade(triangle, normal));
  }
  return rendering;
}
