// The grey pictures of what lies on the ground. A table's row gives each its colour and size.
import { clamp, smoothStep } from "../kit/color.ts";
import { Random } from "../kit/random.ts";
import { inside, offSpoke, type Painter, stroke, writeGreySheet } from "./coverage.ts";
import { glowPainter } from "./sprite-sheet.ts";

const CELL_SIDE = 128;
const WAVES = 7;

/** Smooth noise from about -1 to 1, with bumps about 2 / `frequency` apart. */
function wobble(seed: string, frequency: number): (x: number, y: number) => number {
  const random = new Random(seed);
  const waves = Array.from({ length: WAVES }, (_, index) => {
    const [angle, pace] = [index * 2.4 + random.next(), frequency * random.between(1.8, 4.6)];
    return [Math.cos(angle) * pace, Math.sin(angle) * pace, random.next() * 7];
  });
  return (x, y) =>
    waves.reduce((sum, [across, up, phase]) => sum + Math.sin(x * across + y * up + phase), 0) / 3.2;
}

/** Below 0 inside a rounded square with a wandering edge. */
function plot(seed: string): (x: number, y: number) => number {
  const [broad, fine] = [wobble(seed, 2), wobble(`${seed} fine`, 7)];
  return (x, y) =>
    (Math.abs(x) ** 2.8 + Math.abs(y) ** 2.8) ** (1 / 2.8) - 0.74 + 0.05 * broad(x, y) + 0.025 * fine(x, y);
}

/** The nearest of some stones on a jittered grid: its middle, its shade, and how far the point is from its edge. */
function stones(seed: string, across: number) {
  const random = new Random(seed);
  const all = Array.from({ length: across ** 2 }, (_, index) => ({
    x: (2 * ((index % across) + 0.5 + random.spread(0.35))) / across - 1,
    y: (2 * (Math.floor(index / across) + 0.5 + random.spread(0.35))) / across - 1,
    shade: random.next(),
  }));
  return (x: number, y: number) => {
    let [nearest, first, second] = [all[0], Infinity, Infinity];
    for (const stone of all) {
      const squared = (stone.x - x) ** 2 + (stone.y - y) ** 2;
      if (squared < first) [nearest, first, second] = [stone, squared, first];
      else second = Math.min(second, squared);
    }
    return { ...nearest, depth: (Math.sqrt(second) - Math.sqrt(first)) * across };
  };
}

function earth(): Painter {
  const [edge, grain, stoneAt] = [plot("earth"), wobble("grain", 5), stones("pebbles", 9)];
  return (x, y) => {
    const stone = stoneAt(x, y);
    const pebble =
      stone.shade > 0.6 ? inside(Math.hypot(x - stone.x, y - stone.y) - 0.035 * stone.shade, 0.01) : 0;
    return [inside(edge(x, y), 0.13), 0.76 + 0.06 * grain(x, y) + 0.2 * pebble];
  };
}

/** Flagstones that thin out into trodden earth. */
function paving(): Painter {
  const [edge, stoneAt] = [plot("paving"), stones("flags", 13)];
  return (x, y) => {
    const stone = stoneAt(x, y);
    const isLaid = edge(stone.x, stone.y) < 0.14 * stone.shade - 0.1;
    const share = isLaid ? smoothStep(0.08, 0.24, stone.depth) : 0;
    return [Math.max(0.8 * inside(edge(x, y), 0.13), share), 0.58 + share * (0.2 + 0.2 * stone.shade)];
  };
}

/** A patch with roots or veins that run out from its middle. */
function veined(): Painter {
  const [edge, bend] = [plot("veins"), wobble("bend", 2.5)];
  return (x, y) => {
    const radius = Math.hypot(x, y);
    const vein = stroke(
      offSpoke(Math.atan2(y, x) + 0.13 * bend(x, y), 11) * radius,
      0.13 * clamp(0.93 - radius) + 1e-6,
    );
    return [Math.max(0.8 * inside(edge(x, y) + 0.06, 0.16), vein), 0.9 + 0.08 * bend(y, x) - 0.5 * vein];
  };
}

function scorch(): Painter {
  const rays = wobble("scorch", 5);
  return (x, y) => {
    const radius = Math.hypot(x, y) + 1e-6;
    return [
      1 - smoothStep(0.15, 0.78 + 0.13 * rays(x / radius, y / radius), radius),
      0.7 + 0.25 * rays(x, y),
    ];
  };
}

function blood(variant: number): Painter {
  const random = new Random(`blood ${variant}`);
  const edge = wobble(`pool ${variant}`, 2.5);
  const drops = Array.from({ length: 7 }, () => [
    random.spread(0.7),
    random.spread(0.7),
    random.between(0.03, 0.1),
  ]);
  return (x, y) => {
    const pool = Math.hypot(x, y * 1.2) - 0.42 + 0.12 * edge(x, y);
    const distance = Math.min(
      pool,
      ...drops.map(([dropX, dropY, size]) => Math.hypot(x - dropX, y - dropY) - size),
    );
    return [inside(distance, 0.03), 1 - 0.3 * smoothStep(0, 0.3, -distance)];
  };
}

const footprint: Painter = (x, y) => [
  inside(Math.min(Math.hypot(x * 1.5, y - 0.25) - 0.5, Math.hypot(x * 1.2, y + 0.55) - 0.26), 0.1),
  1,
];

export const BLOOD_VARIANTS = 4;

const PICTURES = {
  earth: () => [earth()],
  paving: () => [paving()],
  veins: () => [veined()],
  scorch: () => [scorch()],
  cracks: () => [glowPainter("cracks")],
  runes: () => [glowPainter("runes")],
  blood: () => Array.from({ length: BLOOD_VARIANTS }, (_, variant) => blood(variant)),
  footprint: () => [footprint],
};

export type SplatPicture = keyof typeof PICTURES;
export const SPLAT_FOLDER = "Warflow\\Splats";

export function buildSplatPictures(): [string, Uint8Array][] {
  return Object.entries(PICTURES).map(([name, paint]) => {
    const cells = paint();
    return [`${SPLAT_FOLDER}\\${name}.blp`, writeGreySheet(cells, CELL_SIDE / Math.sqrt(cells.length))];
  });
}
