// What people built: the villages with their fields, and the ruins on the bluffs.

import type { Spot } from "../layout.ts";
import { type Planter, type Planting, UNTURNED } from "../planter.ts";
import { between, type Random } from "../random.ts";
import { FARM, FIELDS, type Field, RUIN, VILLAGE } from "./plan.ts";

type Plant = (typeId: string, x: number, y: number, planting?: Planting) => void;

const RUIN_PILLARS = 7;
const RUIN_RADIUS = 1.9;
const CROP_SPACING = 0.75;
const FENCE_LENGTH = 2;

type Piece = readonly [typeId: string, x: number, y: number, scale?: number];

const COTTAGE = 1.5;

/** In tiles from the middle of each place. */
const VILLAGE_PIECES: readonly Piece[] = [
  ["YOfn", 0, 0],
  ["VSvb", -1, 4, COTTAGE],
  ["VSvb", 2.5, 4, COTTAGE],
  ["VSvb", -4.5, 2.25, COTTAGE],
  ["VSvb", -7.5, 1.75, COTTAGE],
  ["VSvb", 6, 4.5, COTTAGE],
  ["VSvb", -3, -3.75, COTTAGE],
  ["VSvb", -6.5, -4, COTTAGE],
  ["VSvb", 5.5, -1.75, COTTAGE],
  ["YTct", -3, 5.5, 1.2],
  ["YTft", 4.5, 6.5, 1.1],
  ["YTct", -0.5, -5.5, 1.2],
  ["YTct", 8, -2.5],
  ["LOlp", -2.5, 1.5],
  ["LOlp", 2.5, -2],
  ["LTbs", 0.75, 3.5],
  ["LTcr", -4.75, -4.25],
  ["LPwb", -11, 7, 1.4],
  ["LPwb", -9.75, 7.25, 1.2],
  ["LPwb", -1, -8, 1.4],
  ["LOsp", 25, 7.5],
];

const FARM_PIECES: readonly Piece[] = [
  ["VSvb", 0, 0, COTTAGE],
  ["VSvb", 0, -2.5, 1.2],
  ["LTbs", 1.5, -0.5],
  ["LOhc", -2.25, -0.25, 1.5],
  ["LOhc", -3.25, -0.75, 1.2],
];

export function buildSettlements(planter: Planter, random: Random): void {
  for (const side of [1, -1]) {
    const plant: Plant = (typeId, x, y, planting) => planter.plant(typeId, x * side, y * side, planting);
    buildPlace(plant, VILLAGE, VILLAGE_PIECES);
    buildPlace(plant, FARM, FARM_PIECES);
    for (const field of FIELDS) sowField(plant, field, random);
    buildRuin(plant);
  }
}

function buildPlace(plant: Plant, middle: Spot, pieces: readonly Piece[]): void {
  for (const [typeId, x, y, scale = 1] of pieces) {
    plant(typeId, middle.x + x, middle.y + y, { angle: UNTURNED, scale: [scale, scale] });
  }
}

function sowField(plant: Plant, { west, south, width, height, crop, fenced }: Field, random: Random): void {
  for (let y = 0.5; y < height; y += CROP_SPACING) {
    for (let x = 0.5; x < width; x += CROP_SPACING) {
      plant(crop, west + x + between(random, -0.1, 0.1), south + y, { scale: [1, 1.2] });
    }
  }
  if (!fenced) return;
  // One side only, so that an army is never penned in.
  for (let x = 1; x < width; x += FENCE_LENGTH) plant("VOfl", west + x, south - 0.75, { angle: UNTURNED });
}

function buildRuin(plant: Plant): void {
  plant("ZOob", RUIN.x, RUIN.y, { scale: [1.2, 1.2], angle: UNTURNED });
  for (let pillar = 0; pillar < RUIN_PILLARS; pillar++) {
    const turn = (pillar / RUIN_PILLARS) * 2 * Math.PI;
    const x = RUIN.x + Math.cos(turn) * RUIN_RADIUS;
    const y = RUIN.y + Math.sin(turn) * RUIN_RADIUS;
    plant("ZOrp", x, y, { scale: [0.9, 1.2] });
  }
}
