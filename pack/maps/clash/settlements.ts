// What people built: the villages with their fields, and the ruins on the bluffs.
import { type Planter, type Planting, UNTURNED } from "../planter.ts";
import { between, type Random } from "../random.ts";
import { FIELDS, type Field, RUIN, VILLAGE } from "./plan.ts";

type Plant = (typeId: string, x: number, y: number, planting?: Planting) => void;

const RUIN_PILLARS = 7;
const RUIN_RADIUS = 1.9;
const CROP_SPACING = 0.75;
const FENCE_LENGTH = 2;

/** In tiles from the middle of the village. */
const VILLAGE_PIECES: readonly (readonly [typeId: string, x: number, y: number])[] = [
  ["YOfn", 0, 0],
  ["VSvb", -1, 4.5],
  ["VSvb", 3, 4.5],
  ["VSvb", -5, 3],
  ["VSvb", -8.5, 3],
  ["VSvb", 7, 5.5],
  ["VSvb", -3, -4.5],
  ["VSvb", -7, -4.5],
  ["VSvb", 6, -2.5],
  ["LOlp", -2.5, 2],
  ["LOlp", 2.5, -2],
  ["LTbs", 1, 4],
  ["LTcr", -5, -4.5],
  ["LPwb", -11, 7],
  ["LPwb", -9.5, 7.5],
  ["LPwb", -1, -8],
  ["LOsp", 25, 7.5],
];

export function buildSettlements(planter: Planter, random: Random): void {
  for (const side of [1, -1]) {
    const plant: Plant = (typeId, x, y, planting) => planter.plant(typeId, x * side, y * side, planting);
    for (const [typeId, x, y] of VILLAGE_PIECES)
      plant(typeId, VILLAGE.x + x, VILLAGE.y + y, { angle: UNTURNED });
    for (const field of FIELDS) sowField(plant, field, random);
    buildRuin(plant);
  }
}

function sowField(plant: Plant, { west, south, width, height, crop }: Field, random: Random): void {
  for (let y = 0.5; y < height; y += CROP_SPACING) {
    for (let x = 0.5; x < width; x += CROP_SPACING) {
      plant(crop, west + x + between(random, -0.1, 0.1), south + y, { scale: [0.9, 1.15] });
    }
  }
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
