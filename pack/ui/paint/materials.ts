import { smoothStep } from "../../kit/color.ts";
import { Random } from "../../kit/random.ts";

/** What a surface does to its plain colour and height at one spot. */
export interface Grain {
  shade: number;
  bump: number;
}

export interface Material {
  /** 0xRRGGBB. */
  readonly color: number;
  /** From 0, matt, to 1, polished metal. */
  readonly gloss?: number;
  readonly pattern?: (x: number, y: number, grain: Grain) => void;
}

/** Every pattern repeats over this length, so a tile of it has no seam. */
export const PATTERN_PERIOD = 128;
const LATTICE = 128;

const random = new Random("interface");
const lattice = Float32Array.from({ length: LATTICE * LATTICE }, () => random.spread(1));

function latticeAt(column: number, row: number, columns = LATTICE, rows = LATTICE): number {
  return lattice[(row & (rows - 1)) * LATTICE + (column & (columns - 1))];
}

/** Smooth, from -1 to 1. The size of a cell is a power of two each way. */
function noise(x: number, y: number, cellWidth: number, cellHeight = cellWidth): number {
  const column = Math.floor(x / cellWidth);
  const row = Math.floor(y / cellHeight);
  const across = smoothStep(0, 1, x / cellWidth - column);
  const up = smoothStep(0, 1, y / cellHeight - row);
  const columns = PATTERN_PERIOD / cellWidth;
  const rows = PATTERN_PERIOD / cellHeight;
  const low =
    latticeAt(column, row, columns, rows) * (1 - across) + latticeAt(column + 1, row, columns, rows) * across;
  const high =
    latticeAt(column, row + 1, columns, rows) * (1 - across) +
    latticeAt(column + 1, row + 1, columns, rows) * across;
  return low + (high - low) * up;
}

function mottle(x: number, y: number): number {
  return noise(x, y, 16) * 0.45 + noise(x + 5, y + 3, 8) * 0.3 + noise(x + 1, y + 2, 4) * 0.25;
}

/** Blocks in staggered rows. Sets the joints' groove, and gives each block a shade of its own. */
function courses(x: number, y: number, width: number, height: number, grain: Grain): void {
  const row = Math.floor(y / height);
  const along = x / width + 0.5 * row + 0.2 * latticeAt(7, row, LATTICE, PATTERN_PERIOD / height);
  const column = Math.floor(along);
  const toSide = (0.5 - Math.abs(along - column - 0.5)) * width;
  const toBed = (0.5 - Math.abs(y / height - row - 0.5)) * height;
  const face = smoothStep(0.1, 1.5, Math.min(toSide, toBed));
  grain.bump = face * 0.9;
  grain.shade =
    (0.5 + 0.5 * face) * (1 + 0.16 * latticeAt(column, row, PATTERN_PERIOD / width, PATTERN_PERIOD / height));
}

export function masonry(color: number, blockWidth: number, blockHeight: number): Material {
  return {
    color,
    gloss: 0.08,
    pattern(x, y, grain) {
      courses(x + noise(x, y, 8) * 0.5, y + noise(x + 40, y, 8) * 0.5, blockWidth, blockHeight, grain);
      const wear = mottle(x, y);
      grain.shade *= 1 + 0.16 * wear;
      grain.bump += 0.7 * wear + 0.1 * noise(x, y, 2);
    },
  };
}

export function planks(color: number): Material {
  return {
    color,
    pattern(x, y, grain) {
      courses(y, x, 128, 16, grain);
      const fibre = noise(x + 2 * noise(x, y, 16), y, 1, 32);
      grain.shade *= 1 + 0.16 * fibre + 0.2 * noise(x, y, 8, 32);
      grain.bump += 0.2 * fibre;
    },
  };
}

export function bark(color: number): Material {
  return {
    color,
    gloss: 0.1,
    pattern(x, y, grain) {
      const ridge = Math.abs(noise(x + 7 * noise(x, y, 32), y, 4, 32));
      grain.shade = 0.62 + 0.6 * Math.sqrt(ridge) + 0.15 * noise(x, y, 16);
      grain.bump = 1.3 * Math.sqrt(ridge);
    },
  };
}

/** Stone, bone or hide, with soft stains. */
export function weathered(color: number, strength = 1, gloss = 0.1): Material {
  return {
    color,
    gloss,
    pattern(x, y, grain) {
      const wear = mottle(x, y) * strength;
      grain.shade = 1 + 0.2 * wear;
      grain.bump = 0.45 * wear;
    },
  };
}

export function metal(color: number): Material {
  return { color, gloss: 1 };
}

/** Hangs in upright folds. */
export function cloth(color: number): Material {
  return {
    color,
    pattern(x, y, grain) {
      grain.shade = 1 + 0.22 * noise(x, y, 4, 64);
      grain.bump = 0;
    },
  };
}
