// A building's particles: its plumes, and the dust of its raising and its fall.
import type { Spray } from "../effects/emitters.ts";
import { dust, smoke, sparkles } from "../effects/sprays.ts";
import { paletteColor, paletteCoordinates, type Swatch } from "../kit/palette.ts";
import { times, type Vector } from "../kit/space.ts";
import { sequencesOf } from "./sequences.ts";
import type { Structure } from "./structure.ts";

const SPARKLING: readonly Swatch[] = ["glow", "yellow", "violet", "ice"];
/** A hearth never goes out. */
const SMOULDERING: readonly Swatch[] = ["paleStone", "darkStone"];

function colorOf(swatch: Swatch): Vector {
  return times(paletteColor(...paletteCoordinates(swatch, 0.3), [0, 0, 0]), 1 / 255);
}

function plumes({ parts }: Structure): Spray[] {
  return parts.flatMap((part): Spray[] => {
    if (part.role !== "mover" || !part.mover.plume) return [];
    const { swatch, size } = part.mover.plume;
    const working = { bone: "body", during: sequencesOf("Stand Work", part.tiers) };
    if (SPARKLING.includes(swatch))
      return [{ ...sparkles(part.pivot, size * 1.2, colorOf(swatch)), ...working, count: 12 }];
    const billows = { ...smoke(part.pivot, size, colorOf(swatch)), ...working, count: 6 };
    if (!SMOULDERING.includes(swatch)) return [billows];
    const wisps = smoke(part.pivot, size * 0.6);
    return [billows, { ...wisps, bone: "body", during: sequencesOf("Stand", part.tiers), count: 2 }];
  });
}

export function buildingFumes(structure: Structure): Spray[] {
  const { reach } = structure;
  const cloud = { ...dust([0, 0, 24], reach * 0.3), area: reach * 1.6 };
  return [
    ...plumes(structure),
    { ...cloud, during: /^Birth/, between: [0, 0.9], count: 2, seconds: 1.6 },
    { ...cloud, during: /^Death/, between: [0, 0.7], count: 18, seconds: 1.6, alphas: [0.3, 0.8, 0] },
  ];
}
