// The particles of each shape of spell, in its colour.
import { mix, ORIGIN, times, type Vector } from "../kit/space.ts";
import type { Emitter, Spray } from "./emitters.ts";
import { AREA_RADIUS, type GLOW_SHAPES, LANDS } from "./glow-shapes.ts";
import {
  DUST,
  debris,
  embers,
  explosion,
  flames,
  plain,
  puffBurst,
  SOOT,
  smoke,
  sparkBurst,
  sparkles,
} from "./sprays.ts";

const CHEST: Vector = [0, 0, 50];
const KNEE: Vector = [0, 0, 18];
const WHITE: Vector = [1, 1, 1];
const TIMBER: Vector = [0.5, 0.34, 0.2];
/** The side of a square that fills most of an area. */
const AREA_SIDE = AREA_RADIUS * 1.35;
const FIRST_HALF = [0, 0.55] as const;

/** Motes that wind up round a unit. */
function winding(image: Spray["image"], size: number, color: Vector, radius: number): Spray[] {
  const motes = { image, seconds: 0.8, count: 15, speed: 125, spread: 6, orbit: 0.55, between: FIRST_HALF };
  return [1, -1].map((side) => ({ ...sparkles([side * radius, 0, 10], size, color, 8), ...motes }));
}

/** Thrown out level, all round. */
function ringOf(spray: Spray, reach: number): Spray {
  const course = { speed: reach / spray.seconds, variation: 0.15, gravity: 0, area: 0 };
  return { ...spray, ...course, fans: true, spread: 180, aim: undefined, bursts: true };
}

function landing(...emitters: Emitter[]): Emitter[] {
  return emitters.map((emitter) => ({ ...emitter, between: [LANDS, 1] }));
}

function dusty(color: Vector): Vector {
  return mix(color, DUST, 0.85);
}

export const GLOW_SPRAYS: Partial<Record<keyof typeof GLOW_SHAPES, (color: Vector) => Emitter[]>> = {
  heal: (color) => [
    {
      ...sparkles(KNEE, 9, color, 56),
      image: "cross",
      seconds: 0.85,
      count: 13,
      speed: 105,
      between: FIRST_HALF,
    },
    ...winding("spark", 7, color, 32),
  ],
  sparkle: (color) => winding("spark", 12, color, 30),
  leaves: (color) => [
    {
      ...debris("leaf", CHEST, 10, times(color, 0.75), 120),
      count: 16,
      gravity: 130,
      seconds: 1.3,
      spread: 70,
    },
    ...winding("spark", 8, color, 40),
  ],
  pillar: (color) => [
    {
      ...sparkles(KNEE, 4, color, 80),
      image: "streak",
      tail: 0.2,
      count: 40,
      speed: 330,
      spread: 0,
      seconds: 0.7,
      between: FIRST_HALF,
    },
    ...winding("spark", 13, color, 55),
  ],
  burst: (color) => [
    sparkBurst(CHEST, 100, color, 18),
    { ...sparkles(CHEST, 12, color, 30), bursts: true, count: 7, seconds: 0.6, spread: 180, speed: 90 },
  ],
  blast: (color) => [
    ...explosion([0, 0, 30], 130, color),
    debris("chunk", KNEE, 7, SOOT, 380),
    { kind: "UBR", code: "HCRT" },
  ],
  smoke: (color) => [puffBurst([0, 0, 35], 30, mix(color, WHITE, 0.15), 11)],
  nova: (color) => [
    ringOf({ ...sparkBurst([0, 0, 28], 260, color, 30), seconds: 0.5, tail: 0.16 }, 230),
    ringOf({ ...puffBurst(KNEE, 34, color, 16), alphas: [0.3, 0.4, 0], covers: false, seconds: 0.8 }, 200),
    debris("shard", KNEE, 15, mix(color, WHITE, 0.5), 300),
  ],
  shout: (color) => [ringOf({ ...sparkBurst(CHEST, 220, color, 24), seconds: 0.7, tail: 0.15 }, 300)],
  stomp: (color) => [
    ringOf({ ...puffBurst(KNEE, 34, dusty(color), 26), seconds: 0.8 }, 250),
    { ...debris("chunk", KNEE, 8, dusty(color), 320), count: 14, area: 150 },
    { kind: "UBR", code: "THND" },
  ],
  cleanse: (color) => [
    { ...sparkles(KNEE, 17, color, AREA_SIDE), count: 50, seconds: 0.8, speed: 150, between: FIRST_HALF },
  ],
  hail: (color) =>
    landing(
      { ...debris("shard", KNEE, 9, mix(color, WHITE, 0.6), 200), count: 5 },
      puffBurst(KNEE, 17, mix(color, WHITE, 0.7), 3),
    ),
  meteor: (color) => landing(...explosion(KNEE, 70, color), { kind: "UBR", code: "HCRT" }),
  star: (color) => landing(sparkBurst(KNEE, 90, color, 10)),
  splash: (color) => [{ ...debris("drop", KNEE, 4.5, times(color, 0.8), 220), count: 16 }],
  collapse: (color) => [
    {
      ...puffBurst([0, 0, 50], 75, dusty(color), 11),
      alphas: [0.5, 0.5, 0],
      seconds: 2.6,
      speed: 60,
      gravity: -12,
      area: 190,
    },
    ringOf({ ...puffBurst(KNEE, 48, dusty(color), 18), seconds: 1.5 }, 250),
    { ...debris("chunk", [0, 0, 90], 11, dusty(color), 380), count: 14, area: 140 },
    { ...debris("plank", [0, 0, 90], 15, TIMBER, 400), area: 140 },
  ],
  thunderbolt: (color) => [
    ...[70, 200, 330].map(
      (height): Spray => ({
        ...sparkles([0, 0, height], 55, color, 10),
        image: "zap",
        sizes: [80, 80, 80],
        seconds: 0.14,
        count: 14,
        speed: 0,
        between: FIRST_HALF,
      }),
    ),
    sparkBurst(KNEE, 110, color, 14),
  ],
  coins: (color) => [
    { ...debris("coin", CHEST, 7, mix(color, [1, 0.9, 0.3], 0.5), 290), spread: 22, count: 7, isUnlit: true },
    { ...sparkles([0, 0, 80], 9, color), bursts: true, count: 5, seconds: 0.7 },
  ],
  bonfire: (color) => [
    { ...smoke([0, 0, 85], 30, SOOT), count: 5, speed: 80, seconds: 2.6 },
    ...flames([0, 0, 14], 30, color)
      .slice(0, 2)
      .map((spray) => ({ ...spray, count: spray.count * 1.6, area: 40 })),
    embers([0, 0, 40], 2.6, color, 50),
  ],

  flames: (color) => [
    { ...flames([30, 0, 16], 13, color)[0], count: 20, orbit: 0.7 },
    embers(CHEST, 2, color, 60),
  ],
  frost: (color) => [
    { ...smoke(KNEE, 12, mix(color, WHITE, 0.6)), alphas: [0, 0.3, 0], seconds: 1.2, speed: 8, area: 50 },
  ],
  orbs: (color) => [{ ...sparkles(CHEST, 13, color, 70), image: "zap", seconds: 0.2, count: 7 }],
  whirl: (color) => [
    { ...smoke([50, 0, 8], 16, dusty(color)), seconds: 0.9, count: 14, speed: 150, orbit: 0.4 },
  ],
  motes: (color) => [{ ...sparkles([0, 0, -60], 15, color, 220), count: 9, seconds: 2.4, speed: 85 }],
  wisps: (color) => [{ ...sparkles([0, 0, 90], 15, color, 220), count: 9, seconds: 2.4, speed: 85 }],

  circle: (color) => [{ ...sparkles(ORIGIN, 9, color, AREA_SIDE), count: 30, speed: 70 }],
  blaze: (color) => [
    ...flames(KNEE, 30, color)
      .slice(0, 2)
      .map((spray) => ({ ...spray, count: spray.count * 5, area: AREA_SIDE })),
    { ...smoke([0, 0, 90], 36, SOOT), area: AREA_SIDE, alphas: [0, 0.4, 0], count: 6 },
    { ...embers(KNEE, 3, color, AREA_SIDE), count: 20 },
  ],
  mist: (color) => [
    {
      ...smoke([0, 0, 30], 42, color),
      colors: plain(color),
      alphas: [0, 0.45, 0],
      prime: 0.4,
      count: 10,
      speed: 16,
      area: AREA_SIDE,
    },
  ],
  quake: (color) => [
    { ...smoke(KNEE, 24, dusty(color)), seconds: 1.3, count: 14, area: AREA_SIDE },
    { ...debris("chunk", ORIGIN, 6, dusty(color), 220), bursts: false, count: 18, area: AREA_SIDE },
  ],
};
