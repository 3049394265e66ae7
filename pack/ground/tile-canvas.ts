import { smoothStep } from "../kit/color.ts";
import { Random } from "../kit/random.ts";

export const TILE_SIZE = 64;

/** Which of a look's colours a pixel has. */
export const BASE = 0;
export const ACCENT = 1;
export const DETAIL = 2;
export type Ink = typeof BASE | typeof ACCENT | typeof DETAIL;

export type Field = (x: number, y: number) => number;

/** Value noise from -1 to 1 that repeats every `size` pixels. */
export function repeatingNoise(random: Random, size: number, columns: number, rows = columns): Field {
  const lattice = Float32Array.from({ length: columns * rows }, () => random.spread(1));
  const at = (column: number, row: number): number => lattice[(row % rows) * columns + (column % columns)];
  return (x, y) => {
    const across = ((x + size) / size) * columns;
    const down = ((y + size) / size) * rows;
    const column = Math.floor(across);
    const row = Math.floor(down);
    const right = smoothStep(0, 1, across - column);
    const lower = smoothStep(0, 1, down - row);
    const top = at(column, row) * (1 - right) + at(column + 1, row) * right;
    const bottom = at(column, row + 1) * (1 - right) + at(column + 1, row + 1) * right;
    return top * (1 - lower) + bottom * lower;
  };
}

/** How far in from its border a variation becomes wholly its own. */
const SHARED_MARGIN = 12;

/**
 * One variation of a repeating pattern, without colours: an ink and a light level a pixel.
 * Any two variations must meet without a seam, so whatever touches the border comes from a
 * generator that they all share, and only the inside from the variation's own.
 */
export class TileCanvas {
  readonly size: number;
  readonly inks: Uint8Array;
  /** -1 is full shadow, 0 the plain colour, 1 full light. */
  readonly light: Float32Array;
  readonly shared: Random;
  readonly own: Random;

  constructor(pattern: string, variation: number, size = TILE_SIZE) {
    this.size = size;
    this.inks = new Uint8Array(size * size);
    this.light = new Float32Array(size * size);
    this.shared = new Random(pattern);
    this.own = new Random(`${pattern} ${variation}`);
  }

  noise(columns: number, rows = columns): Field {
    const shared = repeatingNoise(this.shared, this.size, columns, rows);
    const own = repeatingNoise(this.own, this.size, columns, rows);
    return (x, y) => {
      const inside = smoothStep(0, SHARED_MARGIN, this.distanceToBorder(x, y));
      // The border is calmer, because whatever it shows comes back on every tile.
      return shared(x, y) * 0.55 * (1 - inside) + own(x, y) * inside;
    };
  }

  eachPixel(paint: (x: number, y: number) => void): void {
    for (let y = 0; y < this.size; y++) {
      for (let x = 0; x < this.size; x++) paint(x, y);
    }
  }

  set(x: number, y: number, ink: Ink, light: number): void {
    const index = this.indexOf(x, y);
    this.inks[index] = ink;
    this.light[index] = light;
  }

  lighten(x: number, y: number, amount: number): void {
    this.light[this.indexOf(x, y)] += amount;
  }

  /** Spreads about `count` marks evenly. A mark stays within `reach` pixels of its place. */
  scatter(count: number, reach: number, mark: (x: number, y: number, random: Random) => void): void {
    for (let index = 0; index < count; index++) {
      for (const random of [this.shared, this.own]) {
        const x = random.between(0, this.size);
        const y = random.between(0, this.size);
        const touchesBorder = this.distanceToBorder(x, y) < reach;
        if (touchesBorder === (random === this.shared)) mark(x, y, random);
      }
    }
  }

  /** Like `scatter`, for marks that would betray the grid if they came back on every tile. */
  sprinkle(chance: number, reach: number, mark: (x: number, y: number, random: Random) => void): void {
    for (let left = chance; this.own.next() < left; left--) {
      mark(this.own.between(reach, this.size - reach), this.own.between(reach, this.size - reach), this.own);
    }
  }

  private distanceToBorder(x: number, y: number): number {
    return Math.min(x, y, this.size - 1 - x, this.size - 1 - y);
  }

  private indexOf(x: number, y: number): number {
    const { size } = this;
    return ((Math.floor(y) + size) % size) * size + ((Math.floor(x) + size) % size);
  }
}
