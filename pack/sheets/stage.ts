// One cell of a contact sheet: a posed model on flat ground, as the game's camera and sun would show it.
import { type Color, clamp } from "../kit/color.ts";
import {
  add,
  cross,
  dot,
  frame,
  mix,
  normalize,
  ORIGIN,
  subtract,
  times,
  transformPoint,
  type Vector,
} from "../kit/space.ts";
import type { Triangle } from "../portraits/pose-model.ts";
import { lit, type Rendering, rasterize, type View, viewSpace } from "../portraits/rasterize.ts";

export interface Stage {
  /** Of a cell, in pixels. */
  readonly size: number;
  /** Degrees below the horizon. */
  readonly pitch: number;
  /** Against the game's usual view on a screen 1,080 pixels high. Without it, a model fills its cell. */
  readonly zoom?: number;
  surface(u: number, v: number): Color;
}

const SUN_DIRECTION = normalize([-0.64, -0.3, 0.7]);
const SUN: Color = [0.92, 0.76, 0.48];
const SKY: Color = [0.52, 0.58, 0.72];
const BOUNCED: Color = [0.4, 0.37, 0.34];
const GRASS: Color = [104, 128, 70];
const SHADED_GRASS: Color = [66, 88, 58];
const DISTANCE = 1650;
const PIXELS_PER_UNIT = 1.07;
const MARGIN = 1.2;
const SAMPLES_ACROSS = 2;
/** What lies this far under the ground is buried. */
const BURIED = -0.5;

function normalOf({ corners: [first, second, third] }: Triangle): Vector {
  return normalize(cross(subtract(second, first), subtract(third, first)));
}

function daylight(normal: Vector): Color {
  return add(mix(BOUNCED, SKY, normal[2] / 2 + 0.5), times(SUN, clamp(dot(normal, SUN_DIRECTION))));
}

function warped(triangles: readonly Triangle[], move: (point: Vector) => Vector): Triangle[] {
  return triangles.map((triangle) => ({ ...triangle, corners: triangle.corners.map(move) }));
}

/** `facing` is in degrees anticlockwise from east, as in the game. */
export function turned(triangles: readonly Triangle[], facing: number): Triangle[] {
  const turn = frame(ORIGIN, [0, 0, facing]);
  return warped(triangles, (point) => transformPoint(turn, point));
}

/** One view for all of `poses`, so that a strip does not jump about. */
export function viewOf(stage: Stage, poses: readonly (readonly Triangle[])[]): View {
  const pitch = (stage.pitch * Math.PI) / 180;
  const back: Vector = [0, -Math.cos(pitch), Math.sin(pitch)];
  const project = viewSpace({ position: back, target: ORIGIN, fieldOfView: 0 });
  let [left, right, bottom, top] = [-1, 1, -1, 1];
  for (const point of poses.flat().flatMap(({ corners }) => corners)) {
    if (point[2] < BURIED) continue;
    const [x, y] = project(point);
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [bottom, top] = [Math.min(bottom, y), Math.max(top, y)];
  }
  const up: Vector = [0, Math.sin(pitch), Math.cos(pitch)];
  const target = add([(left + right) / 2, 0, 0], times(up, (bottom + top) / 2));
  const span = stage.zoom
    ? stage.size / (stage.zoom * PIXELS_PER_UNIT)
    : MARGIN * Math.max(right - left, top - bottom);
  const fieldOfView = 2 * Math.atan(span / 2 / DISTANCE);
  return { position: add(target, times(back, DISTANCE)), target, fieldOfView };
}

function shadowsOf(triangles: readonly Triangle[]): Triangle[] {
  const above = triangles.filter(({ corners }) => corners.some((corner) => corner[2] > 0));
  return warped(above, (point) => {
    const [x, y] = subtract(point, times(SUN_DIRECTION, Math.max(point[2], 0) / SUN_DIRECTION[2]));
    return [x, y, BURIED / 2];
  });
}

function groundBelow({ target }: View): Triangle[] {
  // Small enough to stay in front of the camera at any pitch.
  const reach = DISTANCE * 0.6;
  const corner = (x: number, y: number): Vector => [target[0] + x * reach, y * reach, BURIED];
  return [
    { corners: [corner(-1, -1), corner(1, -1), corner(1, 1)], coordinates: [] },
    { corners: [corner(-1, -1), corner(1, 1), corner(-1, 1)], coordinates: [] },
  ];
}

function averaged({ colors, nearness }: Rendering, size: number): Uint8ClampedArray {
  const sums = new Float32Array(3 * size * size);
  const canvas = size * SAMPLES_ACROSS;
  for (let sample = 0; sample < nearness.length; sample++) {
    const row = Math.floor(sample / canvas / SAMPLES_ACROSS);
    const pixel = row * size + Math.floor((sample % canvas) / SAMPLES_ACROSS);
    for (let channel = 0; channel < 3; channel++) {
      const color = nearness[sample] > 0 ? Math.min(colors[3 * sample + channel], 255) : GRASS[channel];
      sums[3 * pixel + channel] += color / SAMPLES_ACROSS ** 2;
    }
  }
  return Uint8ClampedArray.from(sums);
}

/** Red, green and blue, top row first. */
export function paintCell(stage: Stage, triangles: readonly Triangle[], view: View): Uint8ClampedArray {
  const flatColors = new Map<Triangle, Color>([
    ...groundBelow(view).map((triangle) => [triangle, GRASS] as const),
    ...shadowsOf(triangles).map((triangle) => [triangle, SHADED_GRASS] as const),
  ]);
  const shade = (triangle: Triangle): Color[] => {
    const flat = flatColors.get(triangle);
    if (flat) return [flat, flat, flat];
    const light = daylight(normalOf(triangle));
    return triangle.coordinates.map(([u, v]) => lit(stage.surface(u, v), light));
  };
  const scene = [...triangles, ...flatColors.keys()];
  return averaged(rasterize(scene, view, stage.size * SAMPLES_ACROSS, shade), stage.size);
}
