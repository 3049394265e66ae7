// The one texture of all glows: white, with each image in its alpha. A glow's geosets give the colour.
import { writeBlp } from "../formats/write-blp.ts";
import { clamp, smoothStep } from "../kit/color.ts";
import { type Coverage, inside, offSpoke, type Painter, stroke } from "./coverage.ts";

export const SHEET_PATH = "Warflow\\Textures\\Glows.blp";
const CELLS_ACROSS = 4;
const CELL_SIDE = 128;
/** Fewer levels compress better, and do not show. */
const ALPHA_STEP = 5;

const IMAGES = {
  orb: (_x, _y, radius) => clamp(1 - radius) ** 1.6,
  spark: (x, y, radius) => clamp(1 - radius * 2) ** 1.5 + stroke(x * y, 0.03) * clamp(1 - radius),
  ring: (_x, _y, radius) =>
    stroke(radius - 0.86, 0.09) + smoothStep(0.35, 0.86, radius) ** 2 * inside(radius - 0.86) * 0.55,
  runes: (_x, _y, radius, angle) =>
    stroke(radius - 0.9, 0.06) +
    stroke(radius - 0.6, 0.045) +
    inside(Math.abs(offSpoke(angle, 8)) * radius + Math.abs(radius - 0.75) - 0.11, 0.03) +
    0.22 * inside(radius - 0.9) * radius,
  shaft: (x, y) => clamp(1 - Math.abs(x)) ** 1.5 * smoothStep(-1, -0.8, y) * (1 - smoothStep(-0.7, 1, y)),
  flame: (x, y) => {
    const width = 0.62 * Math.sqrt(clamp((y + 0.9) / 0.6)) * clamp((0.95 - y) / 1.3);
    return inside(Math.abs(x - 0.1 * Math.sin(y * 4)) - width + 0.12, 0.14);
  },
  cloud: (x, y, radius, angle) =>
    inside(radius - 0.58 - 0.02 * Math.sin(angle * 7) - 0.04 * Math.sin(angle * 3 + 1), 0.34) *
    (0.85 + 0.15 * Math.sin(x * 6 + Math.sin(y * 5) * 2)),
  cross: (x, y, radius) =>
    inside(Math.max(Math.min(Math.abs(x), Math.abs(y)) - 0.18, Math.max(Math.abs(x), Math.abs(y)) - 0.62)) +
    0.4 * clamp(1 - radius),
  shard: (x, y) => inside(Math.abs(x) * 3.2 + (y > -0.4 ? (y + 0.4) / 1.3 : -(y + 0.4) * 1.9) - 1, 0.12),
  leaf: (x, y) => inside(Math.hypot(Math.abs(x - y) * Math.SQRT1_2 + 0.7, (x + y) * Math.SQRT1_2) - 1.05),
  snore: (x, y) =>
    Math.min(stroke(Math.abs(y) - 0.5, 0.22) + stroke(x - y, 0.3), 1) *
    inside(Math.max(Math.abs(x), Math.abs(y)) - 0.62),
  web: (_x, _y, radius, angle) => {
    const across = offSpoke(angle, 8);
    const threads = stroke(((radius * (1 + 0.7 * Math.abs(across))) % 0.26) - 0.13, 0.04);
    return (stroke(across * radius, 0.04) + threads) * inside(radius - 0.88);
  },
  swirl: (_x, _y, radius, angle) =>
    stroke(offSpoke(angle + radius * 4, 3), 0.75) *
    smoothStep(0.1, 0.5, radius) *
    (1 - smoothStep(0.7, 0.97, radius)),
  bubble: (x, y, radius) =>
    (0.1 + 0.8 * radius ** 5) * inside(radius - 0.92, 0.04) +
    0.6 * clamp(1 - Math.hypot(x + 0.35, y - 0.45) * 4),
  chevron: (x, y) => stroke(y + Math.abs(x) * 0.9 - 0.35, 0.34) * inside(Math.abs(x) - 0.68),
  cracks: (_x, _y, radius, angle) =>
    stroke(
      offSpoke(angle + 0.12 * Math.sin(radius * 17 + angle * 2), 7) * radius,
      0.1 * clamp(0.97 - radius) + 1e-6,
    ) +
    0.5 * clamp(1 - radius * 1.3),
} satisfies Record<string, Coverage>;

export type Image = keyof typeof IMAGES;
const NAMES = Object.keys(IMAGES) as Image[];

/** Counted row by row from the top; -1 for a name that is not on this sheet. */
export function sheetCell(image: string): number {
  return NAMES.indexOf(image as Image);
}

export function glowPainter(image: Image): Painter {
  const coverage: Coverage = IMAGES[image];
  return (x, y) => [coverage(x, y, Math.hypot(x, y), Math.atan2(y, x)), 1];
}

/** The texture coordinates of a point of an image. */
export function sheetCoordinates(image: Image, x: number, y: number): [u: number, v: number] {
  const cell = NAMES.indexOf(image);
  return [
    ((cell % CELLS_ACROSS) + (1 + x) / 2) / CELLS_ACROSS,
    (Math.floor(cell / CELLS_ACROSS) + (1 - y) / 2) / CELLS_ACROSS,
  ];
}

export function buildSpriteSheet(): Uint8Array {
  const side = CELLS_ACROSS * CELL_SIDE;
  const alpha = Uint8Array.from({ length: side * side }, (_, pixel) => {
    const [column, row] = [pixel % side, Math.floor(pixel / side)];
    const image: Coverage =
      IMAGES[NAMES[Math.floor(row / CELL_SIDE) * CELLS_ACROSS + Math.floor(column / CELL_SIDE)]];
    const x = (2 * ((column % CELL_SIDE) + 0.5)) / CELL_SIDE - 1;
    const y = 1 - (2 * ((row % CELL_SIDE) + 0.5)) / CELL_SIDE;
    // A clear rim keeps the cells from bleeding together.
    const rim = 1 - smoothStep(0.93, 0.99, Math.max(Math.abs(x), Math.abs(y)));
    return (
      Math.round((clamp(image(x, y, Math.hypot(x, y), Math.atan2(y, x))) * rim * 255) / ALPHA_STEP) *
      ALPHA_STEP
    );
  });
  return writeBlp({
    width: side,
    height: side,
    palette: [[255, 255, 255]],
    indices: new Uint8Array(side * side),
    alpha,
  });
}
