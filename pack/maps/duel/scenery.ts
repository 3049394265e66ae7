// Trees, plants and props. Everything is planted with its twin, so both halves have the same lumber and lanes.
import type { Terrain } from "../../../host-ts/io/map/terrain.ts";
import { BROADLEAF, PINE } from "../layout.ts";
import type { Planter, Planting } from "../planter.ts";
import { pick, type Random } from "../random.ts";
import { forEachPoint, isOnCliffFace, pointAt, touchesCliff, touchesRamp, WATER_LEVEL } from "../relief.ts";
import { noise, smoothStep } from "../shapes.ts";
import { isMeadow } from "./ground.ts";
import { BUILDINGS, CAMPS, type Camp } from "./plan.ts";
import {
  gladeDistance,
  isByForest,
  isForest,
  isInClearing,
  lakeDistance,
  roadDistance,
  shoreDistance,
  woodAt,
} from "./shapes.ts";

const FLOWER_BANDS = 4;
const PROP_DISTANCE = 2.2;
const PROP_SPREAD = 0.7;
/** Blocking scenery snaps to quarter tiles; rounding first makes a thing and its twin snap alike. */
const SNAPS_PER_TILE = 4;

interface Grounds {
  terrain: Terrain;
  random: Random;
  plant(typeId: string, x: number, y: number, planting?: Planting): void;
}

export function plantScenery(terrain: Terrain, planter: Planter, random: Random): void {
  const snap = (position: number) => Math.round(position * SNAPS_PER_TILE) / SNAPS_PER_TILE;
  const grounds: Grounds = {
    terrain,
    random,
    plant(typeId, x, y, planting) {
      for (const side of [1, -1]) planter.plant(typeId, snap(x) * side, snap(y) * side, planting);
    },
  };
  const overOneHalf = (visit: (x: number, y: number) => void) =>
    forEachPoint(terrain, (x, y) => {
      if (y < 0 || (y === 0 && x < 0)) visit(x, y);
    });
  // Every other row is shifted, which hides the grid and still leaves no gap to walk through.
  overOneHalf((x, y) => plantTree(grounds, x + (y % 2 === 0 ? 0 : 0.5), y));
  for (const camp of CAMPS) furnishCamp(grounds, camp);
  for (const { x, y } of [...BUILDINGS, { x: 0, y: 0 }]) {
    for (const side of [-2, 2]) grounds.plant("LOth", x + side, y - 1.75);
  }
  overOneHalf((x, y) => plantWaterside(grounds, x + random() - 0.5, y + random() - 0.5));
  overOneHalf((x, y) => plantMeadow(grounds, x + random() - 0.5, y + random() - 0.5));
}

function plantTree({ terrain, plant, random }: Grounds, x: number, y: number): void {
  if (!isForest(x, y) || isOnCliffFace(terrain, x, y)) return;
  const trees = woodAt(x, y)?.trees ?? (noise(x, y, 12) > 0.35 ? [BROADLEAF, PINE] : [PINE]);
  plant(pick(random, trees), x, y, { scale: [0.8, 1.2] });
}

function furnishCamp({ plant }: Grounds, { x, y, facing, props }: Camp): void {
  props.forEach((typeId, index) => {
    const angle = ((facing + 180) * Math.PI) / 180 + (index - (props.length - 1) / 2) * PROP_SPREAD;
    plant(typeId, x + Math.cos(angle) * PROP_DISTANCE, y + Math.sin(angle) * PROP_DISTANCE);
  });
}

function plantWaterside({ plant, random }: Grounds, x: number, y: number): void {
  const shore = shoreDistance(x, y);
  if (shore > 1.5 || roadDistance(x, y) < 1.8) return;
  const lake = lakeDistance(x, y);
  if (Math.abs(shore + 0.1) < 0.6 && noise(x, y, 3.6) > (lake < 2 ? -0.3 : 0.2)) {
    plant("LPrs", x, y, { scale: [0.8, 1.3] });
    plant("LPrs", x + 0.3, y + random() - 0.5, { scale: [0.7, 1] });
  } else if (lake < -0.3 && lake > -2 && noise(x, y, 4.2) > 0.1) {
    plant("LPlp", x, y, { scale: [0.7, 1.1], z: WATER_LEVEL + 2 });
  } else if (lake > -0.5 && lake < 0.5 && random() < 0.35) {
    plant("LRrk", x, y, { scale: [0.7, 1.2] });
  } else if (shore > 0.5 && random() < 0.2) {
    plant("ZPsh", x, y, { scale: [0.7, 1.2] });
  }
}

function plantMeadow({ terrain, plant, random }: Grounds, x: number, y: number): void {
  if (!isMeadow(terrain, pointAt(terrain, x, y)) || shoreDistance(x, y) < 0.8 || isForest(x, y)) return;
  const roll = random();
  if (touchesCliff(terrain, x, y)) {
    if (touchesRamp(terrain, x, y)) return;
    if (roll < 0.12 && !isInClearing(x, y))
      plant("ZRrk", Math.round(x), Math.round(y), { scale: [0.8, 1.3] });
    else if (roll < 0.4) plant("ZPsh", Math.round(x), Math.round(y), { scale: [0.8, 1.2] });
  } else if (isByForest(x, y)) {
    if (roll < 0.22) plant("ZPsh", x, y, { scale: [0.7, 1.2] });
    else if (roll < 0.27) plant("APms", x, y, { scale: [0.7, 1] });
  } else if (
    gladeDistance(x, y) > 0 &&
    roll < smoothStep(0.45, 0.9, noise(x, y, 6.5)) * (isInClearing(x, y) ? 0.3 : 1)
  ) {
    // A drift of flowers is all of one kind.
    plant("ZPfw", x, y, { scale: [0.8, 1.2], variation: Math.floor((noise(x, y, 30) + 1) * FLOWER_BANDS) });
  }
}
