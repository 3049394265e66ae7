// What missiles trail behind them, and how they burst.
import { paletteColor, paletteCoordinates, type Swatch } from "../kit/palette.ts";
import { mix, ORIGIN, times, type Vector } from "../kit/space.ts";
import type { Emitter, Spray } from "./emitters.ts";
import {
  cooling,
  DUST,
  debris,
  explosion,
  flare,
  puffBurst,
  SOOT,
  smoke,
  sparkBurst,
  sparkles,
  trail,
} from "./sprays.ts";

const FIERY: readonly Swatch[] = ["orange", "yellow"];
const PALE: Vector = [0.9, 0.9, 0.85];

function colorOf(swatch: Swatch): Vector {
  return times(paletteColor(...paletteCoordinates(swatch, 0), ORIGIN), 1 / 255);
}

/** The swatch's hue at full strength, as light. */
function lightOf(swatch: Swatch): Vector {
  const [red, green, blue] = colorOf(swatch);
  const brightest = Math.max(red, green, blue);
  return [(red / brightest) ** 1.6, (green / brightest) ** 1.6, (blue / brightest) ** 1.6];
}

export function atDeath(...emitters: Emitter[]): Emitter[] {
  return emitters.map((emitter) => ({ ...emitter, during: /Death/ }));
}

function glowing(size: number, color: Vector): Spray {
  const look = {
    colors: cooling(color),
    alphas: [0.55, 0.35, 0],
    sizes: [size, size * 0.8, size * 0.2],
  } as const;
  return { kind: "spray", image: "orb", ...look, seconds: 0.2, count: 60 };
}

export function cometWake(head: Swatch, tail: Swatch, size: number): Emitter[] {
  const [core, light] = [lightOf(head), lightOf(tail)];
  return [
    glowing(size * 2.8, light),
    { ...sparkles(ORIGIN, size * 0.7, core, size * 1.5), seconds: 0.45, count: 22, spread: 180 },
    trail(ORIGIN, size * 2.4, light, 0.28),
    ...atDeath(flare(ORIGIN, size * 5, light), sparkBurst(ORIGIN, 25 + size * 3.5, light, 9)),
  ];
}

/** For an arrow, a spear or a blade. */
export function shaftWake(point: Swatch, length: number): Emitter[] {
  const light = mix(lightOf(point), PALE, 0.3);
  return [
    { ...trail([-length * 0.3, 0, 0], length * 0.14, light, 0.2), alpha: 0.6 },
    ...atDeath(sparkBurst(ORIGIN, 26, light, 4)),
  ];
}

/** One whose `burst` is the colour of fire explodes; any other breaks. */
export function boulderWake(body: Swatch, burst: Swatch, radius: number): Emitter[] {
  const explodes = FIERY.includes(burst);
  const wake = { seconds: 0.55, count: 44, speed: 12, spread: 180, alphas: [0.5, 0.45, 0] } as const;
  return [
    { ...smoke(ORIGIN, 5 + radius * 0.5, explodes ? mix(SOOT, PALE, 0.6) : DUST), ...wake },
    ...(FIERY.includes(body) ? [glowing(radius * 2.6, lightOf(body))] : []),
    ...atDeath(
      ...(explodes ? explosion(ORIGIN, 40 + radius * 2.5) : [puffBurst(ORIGIN, radius * 1.7, DUST, 7)]),
      debris("chunk", ORIGIN, 3 + radius * 0.2, colorOf(explodes ? "earth" : burst), 260),
      ...(explodes ? [{ kind: "UBR", code: "HCRT" } as const] : []),
    ),
  ];
}

/** For a wave that sweeps over the ground. */
export function breakerWake(head: Swatch, tail: Swatch): Emitter[] {
  const light = lightOf(tail);
  return [
    { ...glowing(48, light), area: 150, seconds: 0.4 },
    { ...sparkles(ORIGIN, 13, lightOf(head), 170), seconds: 0.7, count: 50, speed: 110 },
    { ...trail(ORIGIN, 220, light, 0.35), alpha: 0.55 },
    ...atDeath(flare(ORIGIN, 110, light)),
  ];
}
