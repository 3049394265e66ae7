import { reduceColors } from "../formats/reduce-colors.ts";
import { writeBlp } from "../formats/write-blp.ts";
import { type Color, clamp, shadeColor, smoothStep } from "../kit/color.ts";
import { glyphCoverage } from "./glyphs.ts";
import type { IconDesign } from "./icon.ts";
import { THEMES } from "./themes.ts";

const SIZE = 64;
const PIXELS = SIZE * SIZE;
const GLYPH_MARGIN = 6;
const COLORS = 64;

const BLACK = shadeColor(0x000000, 0);
const WHITE = shadeColor(0xffffff, 0);
const PIP = shadeColor(0xffd84a, 0);
const PIP_RADIUS = 4;
const PIP_SPACING = 10;
const PIP_INSET = 10;
const FRAME_METAL = 0xa8a294;

/** Light for each ring in from the edge, on the lit side and on the shaded side. */
const RAISED_FRAME = [
  [0.12, 0.08],
  [1.35, 0.5],
  [0.95, 0.72],
  [0.2, 0.3],
];
/** For what cannot be pressed. */
const FLAT_FRAME = [
  [0.05, 0.05],
  [0.05, 0.05],
  [0.4, 0.4],
  [0.08, 0.08],
];

/** How much of something each pixel has, from 0 to 1. */
type Mask = Float32Array;

function maskOf(valueAt: (x: number, y: number) => number): Mask {
  const mask = new Float32Array(PIXELS);
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) mask[y * SIZE + x] = valueAt(x, y);
  }
  return mask;
}

function sample(mask: Mask, x: number, y: number): number {
  return x < 0 || y < 0 || x >= SIZE || y >= SIZE ? 0 : mask[y * SIZE + x];
}

/** A binomial blur whose taps are `reach` apart. */
function blurred(mask: Mask, reach: number): Mask {
  const along = (source: Mask, stepX: number, stepY: number): Mask =>
    maskOf((x, y) => {
      const sides = sample(source, x - stepX, y - stepY) + sample(source, x + stepX, y + stepY);
      return sides / 4 + sample(source, x, y) / 2;
    });
  return along(along(mask, reach, 0), 0, reach);
}

function insetAt(x: number, y: number): number {
  return Math.min(x, y, SIZE - 1 - x, SIZE - 1 - y);
}

/** A pool of light with uneven rays, as if brushed outward. */
const BACKDROP = maskOf((x, y) => {
  const [across, down] = [x / SIZE - 0.46, y / SIZE - 0.42];
  const angle = Math.atan2(down, across);
  const rays = 0.035 * Math.sin(9 * angle + 2 * Math.sin(4 * angle)) + 0.02 * Math.sin(23 * angle);
  return 1 - smoothStep(0.08, 0.74, Math.hypot(across, down) + rays);
});

/** The picture lies below the frame, which shades its rim. */
const RIM_SHADE = maskOf((x, y) => 0.4 * (1 - smoothStep(3, 9, insetAt(x, y))));

class Canvas {
  private readonly channels = new Float32Array(3 * PIXELS);

  paint(color: Color, opacityAt: (x: number, y: number, pixel: number) => number): void {
    for (let pixel = 0; pixel < PIXELS; pixel++) {
      const opacity = clamp(opacityAt(pixel % SIZE, Math.floor(pixel / SIZE), pixel));
      for (let channel = 0; opacity > 0 && channel < 3; channel++) {
        this.channels[3 * pixel + channel] += (color[channel] - this.channels[3 * pixel + channel]) * opacity;
      }
    }
  }

  colorAt(pixel: number): Color {
    const { channels } = this;
    const first = 3 * pixel;
    return [Math.round(channels[first]), Math.round(channels[first + 1]), Math.round(channels[first + 2])];
  }
}

function paintPicture(canvas: Canvas, { glyph, theme }: IconDesign): void {
  const color = (role: keyof (typeof THEMES)[typeof theme]): Color => shadeColor(THEMES[theme][role], 0);
  const shape = glyphCoverage(glyph, SIZE, GLYPH_MARGIN);
  const relief = blurred(shape, 1);
  const halo = blurred(blurred(relief, 2), 3);
  // Above zero where the relief faces the light, which comes from the upper left.
  const slope = maskOf((x, y) => sample(relief, x + 1, y + 1) - sample(relief, x - 1, y - 1));

  canvas.paint(color("gloom"), () => 1);
  canvas.paint(color("glow"), (_x, _y, pixel) => BACKDROP[pixel]);
  canvas.paint(color("body"), (_x, _y, pixel) => 0.35 * halo[pixel]);
  canvas.paint(BLACK, (x, y) => 0.6 * sample(relief, x - 1, y - 2));
  canvas.paint(color("gloom"), (_x, _y, pixel) => 1.7 * relief[pixel]);
  canvas.paint(color("body"), (_x, _y, pixel) => shape[pixel]);
  canvas.paint(color("light"), (x, y, pixel) => shape[pixel] * (1 - smoothStep(8, 50, 0.25 * x + 0.75 * y)));
  canvas.paint(WHITE, (_x, _y, pixel) => 0.7 * shape[pixel] * slope[pixel]);
  canvas.paint(color("glow"), (_x, _y, pixel) => -0.75 * shape[pixel] * slope[pixel]);
  canvas.paint(BLACK, (_x, _y, pixel) => RIM_SHADE[pixel]);
}

function paintPips(canvas: Canvas, count: number): void {
  for (let pip = 0; pip < count; pip++) {
    const [centerX, centerY] = [PIP_INSET + pip * PIP_SPACING, SIZE - 1 - PIP_INSET];
    const distance = (x: number, y: number): number => Math.abs(x - centerX) + Math.abs(y - centerY);
    canvas.paint(BLACK, (x, y) => PIP_RADIUS + 2.5 - distance(x, y));
    canvas.paint(PIP, (x, y) => PIP_RADIUS + 0.5 - distance(x, y));
    canvas.paint(WHITE, (x, y) => 0.4 * (2 - distance(x + 1, y + 1)));
  }
}

function frameColor(light: number): Color {
  const [red, green, blue] = shadeColor(FRAME_METAL, 0).map((channel) => Math.round(channel * light));
  return [red, green, blue];
}

/** A command button, as a BLP. */
export function paintGlyph(design: IconDesign, isPassive: boolean): Uint8Array {
  const canvas = new Canvas();
  paintPicture(canvas, design);
  paintPips(canvas, design.rank ?? 0);
  const frame = (isPassive ? FLAT_FRAME : RAISED_FRAME).map((lights) => lights.map(frameColor));
  const colors = Array.from({ length: PIXELS }, (_, pixel) => {
    const [x, y] = [pixel % SIZE, Math.floor(pixel / SIZE)];
    const inset = insetAt(x, y);
    return inset < frame.length ? frame[inset][inset === Math.min(x, y) ? 0 : 1] : canvas.colorAt(pixel);
  });
  return writeBlp({ width: SIZE, height: SIZE, ...reduceColors(colors, COLORS) });
}
