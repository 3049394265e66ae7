import { smoothStep } from "../kit/color.ts";
import type { Random } from "../kit/random.ts";
import { ACCENT, BASE, type Ink, type TileCanvas } from "./tile-canvas.ts";

/** Calls `paint` for each pixel of an ellipse, with its offset from the centre scaled to -1..1. */
export function eachInEllipse(
  centerX: number,
  centerY: number,
  radiusX: number,
  radiusY: number,
  paint: (x: number, y: number, across: number, down: number) => void,
): void {
  for (let y = Math.ceil(centerY - radiusY); y <= centerY + radiusY; y++) {
    for (let x = Math.ceil(centerX - radiusX); x <= centerX + radiusX; x++) {
      const across = (x - centerX) / radiusX;
      const down = (y - centerY) / radiusY;
      if (across * across + down * down <= 1) paint(x, y, across, down);
    }
  }
}

/** Soft clouds of light and shade. */
export function wash(canvas: TileCanvas, strength: number, cells = 4): void {
  const broad = canvas.noise(cells);
  const fine = canvas.noise(cells * 2 + 1);
  canvas.eachPixel((x, y) => canvas.lighten(x, y, strength * (broad(x, y) + 0.5 * fine(x, y))));
}

/** Flat, overlapping brush marks. */
export function dabs(canvas: TileCanvas, count: number, radius: number, strength: number): void {
  canvas.scatter(count, radius * 1.5, (x, y, random) => {
    const amount = random.spread(strength);
    const width = radius * random.between(0.8, 1.5);
    const height = radius * random.between(0.45, 0.8);
    eachInEllipse(x, y, width, height, (pixelX, pixelY) => canvas.lighten(pixelX, pixelY, amount));
  });
}

/** A rounded thing, lit from the top left, with its shadow. */
export function pebble(
  canvas: TileCanvas,
  x: number,
  y: number,
  radius: number,
  ink: Ink,
  tone: number,
): void {
  eachInEllipse(x + 0.7, y + 1.2, radius * 1.2, radius, (pixelX, pixelY) =>
    canvas.lighten(pixelX, pixelY, -0.25),
  );
  eachInEllipse(x, y, radius * 1.2, radius * 0.9, (pixelX, pixelY, across, down) => {
    canvas.set(pixelX, pixelY, ink, tone - 0.1 * across - 0.25 * down);
  });
}

/** A fan of blades, dark at the root and bright at the tips. */
export function tuft(
  canvas: TileCanvas,
  x: number,
  y: number,
  random: Random,
  ink: Ink,
  contrast: number,
): void {
  const tone = random.spread(0.3) * contrast;
  eachInEllipse(x, y + 2.5, 3, 1.3, (pixelX, pixelY) => canvas.lighten(pixelX, pixelY, -0.45 * contrast));
  for (const lean of [-0.6, 0, 0.6]) {
    const length = random.between(3, 6);
    const slant = lean + random.spread(0.25);
    for (let step = 0; step < length; step++) {
      canvas.set(x + lean * 2 + slant * step, y + 2 - step, ink, tone + contrast * (step / length - 0.1));
    }
  }
}

export interface StoneStyle {
  readonly columns: number;
  readonly rows: number;
  /** How far a stone may stray from its place in the grid, as a share of a cell. */
  readonly jitter: number;
  /** Width of the joints in pixels. They take the accent colour. */
  readonly joint: number;
  readonly jointLight: number;
  readonly relief: number;
}

interface Stone {
  readonly x: number;
  readonly y: number;
  readonly tone: number;
}

function placeStones(canvas: TileCanvas, { columns, rows, jitter, relief }: StoneStyle): Stone[] {
  const stones: Stone[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      // Stones are centred on the grid's lines, so only the first row and column cross the border.
      const random = row === 0 || column === 0 ? canvas.shared : canvas.own;
      const stagger = (row % 2) * 0.25 - 0.125;
      stones.push({
        x: ((column + stagger + random.spread(jitter)) / columns) * canvas.size,
        y: ((row + random.spread(jitter)) / rows) * canvas.size,
        tone: random.spread(0.45) * relief,
      });
    }
  }
  return stones;
}

/** Irregular stones that fill the tile: each pixel belongs to the nearest. */
export function stones(canvas: TileCanvas, style: StoneStyle): void {
  const placed = placeStones(canvas, style);
  const shortest = (offset: number): number => offset - canvas.size * Math.round(offset / canvas.size);
  const stretch = style.rows / style.columns;
  const cellHeight = canvas.size / style.rows;
  canvas.eachPixel((x, y) => {
    let owner = placed[0];
    let nearest = Number.POSITIVE_INFINITY;
    let second = Number.POSITIVE_INFINITY;
    for (const stone of placed) {
      const distance = (shortest(x - stone.x) / stretch) ** 2 + shortest(y - stone.y) ** 2;
      second = Math.min(second, Math.max(distance, nearest));
      if (distance >= nearest) continue;
      nearest = distance;
      owner = stone;
    }
    const depth = Math.sqrt(second) - Math.sqrt(nearest) - style.joint;
    const towardLight = -((0.5 * shortest(x - owner.x)) / stretch + shortest(y - owner.y)) / cellHeight;
    const bevel = (1 - smoothStep(1, 6, depth)) * (1.7 * towardLight - 0.25);
    if (depth < 0) canvas.set(x, y, ACCENT, style.jointLight);
    else canvas.set(x, y, BASE, owner.tone + style.relief * (bevel + 0.3 * towardLight));
  });
}

/** Rectangular blocks in rows; every other row is shifted by `stagger` of a block. */
export function blocks(canvas: TileCanvas, columns: number, rows: number, stagger: number): void {
  const width = canvas.size / columns;
  const height = canvas.size / rows;
  const tones = Array.from({ length: columns * rows }, (_, index) => {
    const crossesBorder = stagger > 0 && index % columns === 0 && Math.floor(index / columns) % 2 === 1;
    return (crossesBorder ? canvas.shared : canvas.own).spread(0.17);
  });
  canvas.eachPixel((x, y) => {
    const row = Math.floor(y / height);
    const shifted = (x + (row % 2) * stagger * width) % canvas.size;
    const across = shifted % width;
    const down = y % height;
    const tone = tones[row * columns + Math.floor(shifted / width)];
    if (across < 1 || down < 1) canvas.set(x, y, ACCENT, -0.2);
    else if (across < 2 || down < 2) canvas.set(x, y, BASE, tone + 0.3);
    else if (across >= width - 1 || down >= height - 2) canvas.set(x, y, BASE, tone - 0.25);
    else canvas.set(x, y, BASE, tone);
  });
}
