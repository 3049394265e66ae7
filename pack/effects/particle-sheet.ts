// The texture of particles that have a body: grey for their shading, which an emitter's colour multiplies.
import { SPRITE_KINDS, spritePath } from "../../host-ts/render/effects/sprite-stand-ins.ts";
import { clamp, smoothStep } from "../kit/color.ts";
import { inside, type Painter, stroke, writeGreySheet } from "./coverage.ts";
import { glowPainter, type Image } from "./sprite-sheet.ts";

export const PARTICLE_SHEET_PATH = "Warflow\\Textures\\Particles.blp";
const CELL_SIDE = 64;

/** The middle and the radius of each ball of a puff, the farthest first. */
const BALLS = [
  [-0.02, 0.34, 0.48],
  [-0.42, 0.02, 0.42],
  [0.44, 0.06, 0.4],
  [-0.2, -0.36, 0.42],
  [0.24, -0.28, 0.46],
];

/** Balls lit from the upper left, which part and soften as it `wears` from 0 to 1. */
function puff(wear: number): Painter {
  return (x, y) => {
    let [coverage, brightness] = [0, 0.8];
    for (const [ballX, ballY, size] of BALLS) {
      const radius = size * (1 - 0.16 * wear);
      const [across, up] = [x - ballX * (1 + 0.14 * wear), y - ballY * (1 + 0.14 * wear)];
      const share = inside(Math.hypot(across, up) - radius, 0.09 + 0.14 * wear);
      const light = 0.8 + (0.14 * (up - 0.6 * across)) / radius + 0.08 * y;
      brightness += (light - brightness) * share;
      coverage += (1 - coverage) * share;
    }
    return [coverage, brightness];
  };
}

/** A tongue of flame, `phase` of the way through its flicker. */
function tongue(phase: number): Painter {
  return (x, y) => {
    const height = clamp((y + 0.4) / 1.3);
    const sway = 0.2 * height * Math.sin(y * 4.5 - phase * 2 * Math.PI);
    const edge =
      y < -0.4
        ? Math.hypot(x, y + 0.4) - 0.5
        : Math.abs(x - sway) - 0.5 * (1 - height ** 1.5) + 0.1 * height ** 4;
    return [inside(edge, 0.1) * (1 - smoothStep(0.75, 0.92, y)), 0.8 + 0.2 * smoothStep(0, 0.3, -edge)];
  };
}

const IMAGES = {
  puff: [0, 0.33, 0.66, 1].map(puff),
  fire: [0, 0.25, 0.5, 0.75].map(tongue),
  chunk: [
    (x, y) => {
      const edge = Math.max(x * 0.9 + y * 0.5, y - x * 0.45, -x - y * 0.2, -y - x * 0.3, x * 0.8 - y * 0.7);
      return [inside(edge - 0.66), y > 0.15 + x * 0.3 ? 1 : x < 0.1 ? 0.76 : 0.52];
    },
  ],
  coin: [
    (x, y) => {
      const radius = Math.hypot(x * 1.2, y);
      return [inside(radius - 0.82), 0.95 - 0.35 * stroke(radius - 0.6, 0.14) + 0.1 * (y - x)];
    },
  ],
  streak: [(x, y) => [clamp(1 - Math.hypot(x * 1.1, y * 1.05)) ** 0.9, 1]],
  drop: [
    (x, y) => [
      inside(Math.hypot(x, y) - 0.7, 0.12),
      0.75 + 0.4 * clamp(1 - Math.hypot(x + 0.25, y - 0.3) * 2),
    ],
  ],
  skull: [
    (x, y) => {
      const head = Math.min(
        Math.hypot(x, y - 0.2) - 0.64,
        Math.max(Math.abs(x) - 0.34, Math.abs(y + 0.45) - 0.3),
      );
      const holes = Math.min(
        Math.hypot(Math.abs(x) - 0.27, y - 0.08) - 0.19,
        Math.hypot(x * 1.4, y + 0.28) - 0.11,
      );
      return [inside(head) * (1 - inside(holes)), 0.9 + 0.15 * y];
    },
  ],
  zap: [
    (x, y) => {
      const zigzag = 0.5 * (Math.abs((((y + 3) * 1.4) % 1) - 0.5) * 2 - 0.5) * (1 - y * y) + 0.35 * y;
      return [(stroke(x - zigzag, 0.13) + 0.3 * stroke(x - zigzag, 0.45)) * (1 - y ** 4), 1];
    },
  ],
  plank: [(x, y) => [inside(Math.max(Math.abs(x - y) - 0.26, Math.abs(x + y) - 1.15)), x > y ? 0.68 : 1]],
  /** For ribbons, whose newest end is on the left. */
  band: [(x, y) => [clamp(1 - Math.abs(y) / (0.65 - 0.35 * x)) * (1 - smoothStep(-0.8, 0.9, x)), 1]],
} satisfies Record<string, Painter[]>;

export type ParticleImage = keyof typeof IMAGES;
const CELLS = Object.entries<Painter[]>(IMAGES).flatMap(([name, frames]) =>
  frames.map((paint) => ({ name, paint })),
);

/** The first and the last cell of an image's frames. */
export function particleCells(image: string): [first: number, last: number] {
  return [CELLS.findIndex(({ name }) => name === image), CELLS.findLastIndex(({ name }) => name === image)];
}

export function buildParticleSheet(): Uint8Array {
  return writeGreySheet(
    CELLS.map(({ paint }) => paint),
    CELL_SIDE,
  );
}

/** The sprites that stand in for absent textures, each an image of one of the two sheets. */
export function buildSprites(): [string, Uint8Array][] {
  return SPRITE_KINDS.map((kind) => {
    const paint = CELLS.findLast(({ name }) => name === kind)?.paint ?? glowPainter(kind as Image);
    return [spritePath(kind), writeGreySheet([paint], CELL_SIDE)];
  });
}
