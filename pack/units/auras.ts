// The particles of units that are partly light, fire or fumes.
import type { Spray } from "../effects/emitters.ts";
import { droplets, embers, halo, smoke, sparkles } from "../effects/sprays.ts";
import type { Vector } from "../kit/space.ts";

const MOONLIGHT: Vector = [0.4, 0.8, 1];
const SICKLY: Vector = [0.55, 0.8, 0.2];

/** By the model's name. */
export const AURAS: Readonly<Record<string, readonly Spray[] | undefined>> = {
  Wisp: [
    { ...halo([0, 0, 50], 52, MOONLIGHT), bone: "core", follows: true },
    { ...sparkles([0, 0, 50], 6, MOONLIGHT), bone: "core" },
  ],
  PlagueCloud: [{ ...smoke([0, 0, 16], 18, SICKLY), speed: 14, spread: 70, area: 50 }],
  WaterElemental: [{ ...droplets([0, 0, 6], 3, 120), spread: 50, area: 36, count: 12 }],
  phoenix: [{ ...embers([0, 0, 30], 3), area: 110, speed: 30, count: 12 }],
};
