// What grows and lies about. Only trees and rocks block, and they keep off the fords and the armies' ground.
import { POINT_MAP_EDGE, type Terrain } from "../../../host-ts/io/map/terrain.ts";
import { smoothStep } from "../../kit/color.ts";
import { AUTUMN_BROADLEAF, AUTUMN_PINE, BROADLEAF, bothHalves, PINE } from "../layout.ts";
import type { Planter } from "../planter.ts";
import { between, pick, type Random } from "../random.ts";
import { forEachPoint, isOnCliffFace, pointAt, touchesCliff, touchesRamp, WATER_LEVEL } from "../relief.ts";
import { noise, ovalReach } from "../shapes.ts";
import { isMeadow } from "./paint.ts";
import { LONE_TREES, WOODS } from "./plan.ts";
import { barShare, edgeForestDepth, fordShare, roadDistance, shoreDistance } from "./shapes.ts";

const ALL_WOODS = bothHalves(WOODS);
/** Nobody walks in the margin, so its trees need not close ranks. */
const MARGIN_TREE_SHARE = 0.55;
const FLOWER_BANDS = 4;

interface Grounds {
  terrain: Terrain;
  planter: Planter;
  random: Random;
}

export function plantNature(terrain: Terrain, planter: Planter, random: Random): void {
  const grounds = { terrain, planter, random };
  for (const { x, y } of bothHalves(LONE_TREES)) {
    planter.plant(pick(random, [BROADLEAF, BROADLEAF, AUTUMN_BROADLEAF]), x, y, { scale: [1, 1.35] });
  }
  // Every other row is shifted, which hides the grid and still leaves no gap to walk through.
  forEachPoint(terrain, (x, y) => plantTree(grounds, x + (y % 2 === 0 ? 0 : 0.5), y));
  forEachPoint(terrain, (x, y) => plantRiverside(grounds, x + random() - 0.5, y + random() - 0.5));
  forEachPoint(terrain, (x, y) => plantMeadow(grounds, x + random() - 0.5, y + random() - 0.5));
}

function plantTree({ terrain, planter, random }: Grounds, x: number, y: number): void {
  const wood = ALL_WOODS.find((oval) => ovalReach(oval, x, y) < 1);
  if (!wood && edgeForestDepth(x, y) < 0) return;
  if (shoreDistance(x, y) < 1 || roadDistance(x, y) < 1.8 || isOnCliffFace(terrain, x, y)) return;
  const isInMargin =
    terrain.flags[pointAt(terrain, x, y)] & terrain.flags[pointAt(terrain, x - 1, y - 1)] & POINT_MAP_EDGE;
  if (isInMargin && random() > MARGIN_TREE_SHARE) return;
  planter.plant(pick(random, wood?.trees ?? edgeTrees(x, y)), x, y, {
    scale: isInMargin ? [1.1, 1.5] : [0.7, 1.3],
  });
}

/** Pines, with stands of broadleaves that are starting to turn. */
function edgeTrees(x: number, y: number): string[] {
  const stand = noise(x, y, 13);
  if (stand > 0.6) return [AUTUMN_BROADLEAF, BROADLEAF, BROADLEAF, AUTUMN_PINE];
  return stand > 0.3 ? [BROADLEAF, PINE] : [PINE];
}

function plantRiverside({ terrain, planter, random }: Grounds, x: number, y: number): void {
  const shore = shoreDistance(x, y);
  if (shore > 2 || touchesCliff(terrain, x, y)) return;
  const ford = fordShare(y);
  const isDeepStretch = ford < 0.5;
  if (Math.abs(shore + 0.1) < 0.7 && noise(x, y, 3.6) > ford * 0.9 - 0.25 && roadDistance(x, y) > 2) {
    for (let tuft = 0; tuft < 2; tuft++) {
      planter.plant("LPrs", x + between(random, -0.3, 0.3), y + between(random, -0.4, 0.4), {
        scale: [0.8, 1.3],
      });
    }
  } else if (barShare(x, y) > 0.7 && random() < 0.4) {
    planter.plant("LPrs", x, y, { scale: [0.7, 1] });
  } else if (isDeepStretch && shore > -2.2 && shore < -0.8 && noise(x, y, 4.2) > 0.2) {
    planter.plant("LPlp", x, y, { scale: [0.7, 1.1], z: WATER_LEVEL + 2 });
  } else if (isDeepStretch && shore > -1 && shore < 0.5 && random() < 0.4) {
    planter.plant("LRrk", x, y, { scale: [0.7, 1.4] });
  } else if (isDeepStretch && shore > 0.5 && random() < 0.25) {
    planter.plant("ZPsh", x, y, { scale: [0.8, 1.3] });
  }
}

function plantMeadow(grounds: Grounds, x: number, y: number): void {
  const { terrain, planter, random } = grounds;
  const forest = edgeForestDepth(x, y);
  if (forest > 0 || !isMeadow(terrain, pointAt(terrain, x, y)) || shoreDistance(x, y) < 0.8) return;
  const roll = random();
  if (touchesCliff(terrain, x, y)) {
    plantCliffside(grounds, Math.round(x), Math.round(y));
  } else if (forest > -1.8 || ALL_WOODS.some((wood) => ovalReach(wood, x, y) < 1.35)) {
    if (roll < 0.2) planter.plant("ZPsh", x, y, { scale: [0.8, 1.4] });
    else if (roll < 0.23) planter.plant("APms", x, y, { scale: [0.7, 1] });
    else if (roll < 0.245) planter.plant("ZRrk", x, y, { scale: [0.8, 1.4] });
  } else if (roll < smoothStep(0.55, 0.9, noise(x, y, 8.5))) {
    // A drift of flowers is all of one kind.
    const variation = Math.floor((noise(x, y, 40) + 1) * FLOWER_BANDS);
    planter.plant("ZPfw", x, y, { scale: [0.9, 1.4], variation });
  } else if (roll > 0.995) {
    planter.plant("ZPsh", x, y, { scale: [0.7, 1.1] });
  }
}

/** Boulders and shrubs also mark the cliffs that face away from the camera. */
function plantCliffside({ terrain, planter, random }: Grounds, x: number, y: number): void {
  if (touchesRamp(terrain, x, y)) return;
  const roll = random();
  if (roll < 0.14) planter.plant("ZRrk", x, y, { scale: [0.8, 1.5] });
  else if (roll < 0.2) planter.plant(PINE, x, y, { scale: [0.7, 1.1] });
  else if (roll < 0.45) planter.plant("ZPsh", x, y, { scale: [0.8, 1.3] });
}
