import { reduceColors } from "../formats/reduce-colors.ts";
import { writeBlp } from "../formats/write-blp.ts";
import { type Color, clamp, smoothStep } from "../kit/color.ts";
import { mix, times } from "../kit/space.ts";
import type { Triangle } from "./pose-model.ts";
import { type Rendering, rasterize, studio, type View } from "./rasterize.ts";

export interface Livery {
  /** Stands in for the player's colour. */
  readonly team: Color;
  /** The backdrop, behind the subject and at the corners. */
  readonly glow: Color;
  readonly gloom: Color;
  readonly frame: Color;
}

const SIZE = 64;
const SAMPLES_ACROSS = 2;
const CANVAS = SIZE * SAMPLES_ACROSS;
const COLORS = 96;
/** In from the edge: a dark line, the metal's two faces, and a groove. Each is [lit side, shaded side]. */
const FRAME_LIGHTS = [
  [0.12, 0.08],
  [1.35, 0.5],
  [0.95, 0.72],
  [0.2, 0.3],
];
const INK: Color = [14, 12, 18];
/** In samples. */
const INK_WIDTH = 2;
/** A neighbour this much nearer, as a share of the depth, is another part and gets an outline. */
const DEPTH_STEP = 1.06;

/** A glow behind the head, crossed by broad diagonal brush strokes. */
function backdrop({ glow, gloom }: Livery, x: number, y: number): Color {
  const [across, down] = [x / SIZE - 0.42, y / SIZE - 0.36];
  const strokes = 0.045 * Math.sin(26 * (across + down) + 2 * Math.sin(9 * (across - down)));
  return mix(glow, gloom, smoothStep(0.12, 0.78, Math.sqrt(across ** 2 + down ** 2) + strokes));
}

function isInked({ nearness }: Rendering, sample: number): boolean {
  const nearest = Math.max(
    nearness[sample - INK_WIDTH],
    nearness[sample + INK_WIDTH],
    nearness[sample - INK_WIDTH * CANVAS],
    nearness[sample + INK_WIDTH * CANVAS],
  );
  return nearest > nearness[sample] * DEPTH_STEP;
}

function pictureAt(rendering: Rendering, behind: Color, x: number, y: number): Color {
  const sum: [number, number, number] = [0, 0, 0];
  for (let row = y * SAMPLES_ACROSS; row < (y + 1) * SAMPLES_ACROSS; row++) {
    for (let column = x * SAMPLES_ACROSS; column < (x + 1) * SAMPLES_ACROSS; column++) {
      const sample = row * CANVAS + column;
      const ink = isInked(rendering, sample) ? 0.6 : 0;
      for (let channel = 0; channel < 3; channel++) {
        const color =
          rendering.nearness[sample] > 0
            ? Math.min(rendering.colors[3 * sample + channel], 255)
            : behind[channel];
        sum[channel] += color + (INK[channel] - color) * ink;
      }
    }
  }
  return times(sum, 1 / SAMPLES_ACROSS ** 2);
}

function colorAt(rendering: Rendering, livery: Livery, x: number, y: number): Color {
  const fromLitEdge = Math.min(x, y);
  const inset = Math.min(fromLitEdge, SIZE - 1 - x, SIZE - 1 - y);
  if (inset < FRAME_LIGHTS.length)
    return times(livery.frame, FRAME_LIGHTS[inset][inset === fromLitEdge ? 0 : 1]);
  // The picture lies below the frame, which shades its rim.
  const shade = 0.68 + 0.32 * smoothStep(FRAME_LIGHTS.length - 1, FRAME_LIGHTS.length + 5, inset);
  return times(pictureAt(rendering, backdrop(livery, x, y), x, y), shade);
}

/** A command button, as a BLP. */
export function paintIcon(triangles: readonly Triangle[], view: View, livery: Livery): Uint8Array {
  const rendering = rasterize(triangles, view, CANVAS, studio(livery.team));
  const toByte = (value: number): number => clamp(Math.round(value), 0, 255);
  const colors: Color[] = [];
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const color = colorAt(rendering, livery, x, y);
      colors.push([toByte(color[0]), toByte(color[1]), toByte(color[2])]);
    }
  }
  return writeBlp({ width: SIZE, height: SIZE, ...reduceColors(colors, COLORS) });
}
