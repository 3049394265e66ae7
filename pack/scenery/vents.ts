import type { Spray } from "../effects/emitters.ts";
import { droplets, dust, flames, smoke, sparkles } from "../effects/sprays.ts";
import type { Vector } from "../kit/space.ts";
import type { Vent, VentKind } from "./recipe.ts";

const COLD: Vector = [0.15, 0.5, 1];
const STEAM: Vector = [0.95, 0.97, 1];

/** A vent's size is its breadth, and a spray's the radius of one particle. */
const SPRAYS: Record<VentKind, (at: Vector, size: number) => Spray[]> = {
  flame: (at, size) => flames(at, size * 0.38),
  coldFlame: (at, size) => flames(at, size * 0.38, COLD),
  smoke: (at, size) => [smoke(at, size * 0.55)],
  steam: (at, size) => [{ ...smoke(at, size * 0.5, STEAM), alphas: [0.04, 0.13, 0], count: 2 }],
  spray: (at, size) => [{ ...droplets(at, 3, 130), area: size, spread: 24, count: 14 }],
  motes: (at, size) => [sparkles(at, 7, COLD, size * 1.5)],
  dust: (at, size) => [dust(at, size * 0.5)],
};

export function spraysOf({ kind, at, size }: Vent): Spray[] {
  return SPRAYS[kind](at, size);
}
