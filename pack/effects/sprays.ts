// Ready-made emitters for `withEmitters`. Each is a plain record, so spread it to change a field.
// `size` is about the radius of one particle.
import { mix, times, type Vector } from "../kit/space.ts";
import type { Spray, Trail } from "./emitters.ts";

const WHITE: Vector = [1, 1, 1];
const FLAME: Vector = [1, 0.36, 0.05];
const SMOKE: Vector = [0.72, 0.72, 0.74];
export const DUST: Vector = [0.82, 0.73, 0.58];
export const SOOT: Vector = [0.24, 0.22, 0.22];

/** White-hot, then its own colour, then dark. */
export function cooling(color: Vector): Spray["colors"] {
  const brightened: Vector = [Math.sqrt(color[0]), Math.sqrt(color[1]), Math.sqrt(color[2])];
  return [
    mix(brightened, WHITE, 0.25),
    color,
    [color[0] ** 2 * 0.8, color[1] ** 2 * 0.8, color[2] ** 2 * 0.8],
  ];
}

export function plain(color: Vector): Spray["colors"] {
  return [color, color, color];
}

/** A steady pool of light. */
export function halo(at: Vector, size: number, color: Vector = FLAME): Spray {
  const look = {
    image: "orb",
    colors: plain(color),
    alphas: [0, 0.4, 0],
    sizes: [size, size, size],
  } as const;
  return { kind: "spray", ...look, at, prime: 0.5, seconds: 0.8, count: 3 };
}

/** A torch at size 8, a camp fire at 20. About 14 particles live at once. */
export function flames(at: Vector, size: number, color: Vector = FLAME): Spray[] {
  const [hot] = cooling(color);
  const body: Spray = {
    kind: "spray",
    image: "fire",
    at,
    colors: [hot, mix(color, hot, 0.3), color],
    alphas: [0.5, 0.95, 0],
    sizes: [size * 0.9, size * 1.3, size * 0.5],
    seconds: 0.65,
    count: 12,
    speed: size * 2.2,
    variation: 0.3,
    spread: 10,
    gravity: -size * 5,
    area: size * 0.9,
    covers: true,
    isUnlit: true,
  };
  const core: Spray = {
    ...body,
    colors: [hot, hot, color],
    alphas: [0.4, 0.8, 0],
    sizes: [size * 0.6, size * 0.85, size * 0.3],
    seconds: 0.45,
    count: 9,
    area: size * 0.5,
    covers: false,
  };
  return [body, core, halo(at, size * 3.2, color)];
}

/** A chimney's plume at size 14. It leans with the wind. */
export function smoke(at: Vector, size: number, color: Vector = SMOKE): Spray {
  return {
    kind: "spray",
    image: "puff",
    at,
    colors: [times(color, 0.8), color, mix(color, WHITE, 0.2)],
    alphas: [0.2, 0.62, 0],
    sizes: [size * 0.5, size * 1.1, size * 2.3],
    prime: 0.2,
    seconds: 2.4,
    count: 4,
    speed: 22 + size * 1.7,
    variation: 0.25,
    spread: 12,
    aim: [-10, 0, 0],
    area: size * 0.5,
    covers: true,
  };
}

/** Stars that twinkle and rise from a square of side `area`. */
export function sparkles(at: Vector, size: number, color: Vector, area = size * 5): Spray {
  return {
    kind: "spray",
    image: "spark",
    at,
    colors: cooling(color),
    alphas: [0.3, 1, 0],
    sizes: [size * 0.3, size * 1.4, size * 0.3],
    seconds: 1.2,
    count: 6,
    speed: size * 4,
    variation: 0.5,
    spread: 20,
    area,
  };
}

/** Bright specks that fly up from a fire or a forge. */
export function embers(at: Vector, size: number, color: Vector = FLAME, area = size * 6): Spray {
  const look = { image: "drop", alphas: [1, 1, 0], sizes: [size, size, size * 0.4] } as const;
  return { ...sparkles(at, size, color, area), ...look, speed: size * 35, spread: 28, gravity: -20 };
}

/** Kicked up by feet and wheels; give it `during: /Walk/`. */
export function dust(at: Vector, size: number, color: Vector = DUST): Spray {
  const look = { colors: plain(color), alphas: [0.1, 0.4, 0] } as const;
  return {
    ...smoke(at, size, color),
    ...look,
    seconds: 0.9,
    count: 6,
    speed: size,
    spread: 70,
    area: size * 2,
  };
}

/** A fountain's jet, or with `aim` a waterfall's spray. */
export function droplets(at: Vector, size: number, speed: number, color: Vector = [0.7, 0.88, 1]): Spray {
  const gravity = 420;
  return {
    kind: "spray",
    image: "drop",
    at,
    colors: [WHITE, color, color],
    alphas: [0.9, 0.8, 0.1],
    sizes: [size, size, size * 0.7],
    seconds: (2.3 * speed) / gravity,
    count: 24,
    speed,
    variation: 0.15,
    spread: 14,
    gravity,
    covers: true,
  };
}

/** Behind a missile, or on a blade with `bone` and `during: /Attack/`. It is as wide as its node's Y axis lies. */
export function trail(at: Vector, width: number, color: Vector, seconds = 0.25): Trail {
  return { kind: "trail", at, color, alpha: 0.9, width, seconds };
}

/** Streaks that fly out in all directions at once, about as far as `reach`. */
export function sparkBurst(at: Vector, reach: number, color: Vector, count: number): Spray {
  const size = 1.6 + reach * 0.016;
  return {
    kind: "spray",
    image: "streak",
    at,
    colors: cooling(color),
    alphas: [1, 1, 0],
    sizes: [size * 1.3, size, size * 0.4],
    seconds: 0.4,
    count,
    bursts: true,
    speed: reach * 2.4,
    variation: 0.45,
    spread: 115,
    gravity: reach * 3,
    tail: 0.08,
  };
}

/** A cloud that billows out at once. */
export function puffBurst(at: Vector, size: number, color: Vector, count: number): Spray {
  const look = {
    alphas: [0.6, 0.7, 0],
    sizes: [size * 0.5, size * 1.1, size * 1.6],
    aim: undefined,
  } as const;
  const course = {
    seconds: 1,
    speed: size * 1.9,
    variation: 0.5,
    spread: 85,
    gravity: -size * 0.6,
    area: size,
  };
  return { ...smoke(at, size, color), ...look, ...course, count, bursts: true };
}

/** Solid bits that are thrown up at once, and fall. */
export function debris(image: Spray["image"], at: Vector, size: number, color: Vector, speed: number): Spray {
  const gravity = 700;
  return {
    ...droplets(at, size, speed),
    image,
    colors: plain(color),
    alphas: [1, 1, 0],
    prime: 0.8,
    seconds: (1.9 * speed) / gravity + 0.15,
    count: 8,
    bursts: true,
    variation: 0.4,
    spread: 55,
    gravity,
  };
}

/** One flash of light. */
export function flare(at: Vector, size: number, color: Vector): Spray {
  const look = { colors: cooling(color), alphas: [0.7, 0.9, 0], sizes: [size * 0.5, size, size] } as const;
  return { ...halo(at, size), ...look, prime: 0.25, seconds: 0.26, count: 1, bursts: true };
}

/** A ball of fire of about this radius, with its smoke and sparks. */
export function explosion(at: Vector, radius: number, color: Vector = FLAME): Spray[] {
  const [hot] = cooling(color);
  const ball = { ...puffBurst(at, radius * 0.3, color, 8), isUnlit: true, prime: 0.3, speed: radius * 1.2 };
  const soot = { alphas: [0, 0.4, 0], prime: 0.35, seconds: 1.4, gravity: -radius * 0.6 } as const;
  return [
    { ...puffBurst(at, radius * 0.36, mix(SOOT, SMOKE, 0.25), 6), ...soot },
    {
      ...ball,
      colors: [hot, mix(hot, color, 0.5), mix(color, SOOT, 0.7)],
      alphas: [1, 0.9, 0],
      seconds: 0.55,
    },
    {
      ...ball,
      colors: [hot, hot, color],
      alphas: [0.8, 0.5, 0],
      seconds: 0.4,
      speed: radius * 0.8,
      covers: false,
    },
    flare(at, radius * 1.5, color),
    sparkBurst(at, radius * 1.5, color, 14),
  ];
}
