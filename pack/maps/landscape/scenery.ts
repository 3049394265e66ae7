// Trees, plants and props. Everything is planted with its images, so all parts have the same lumber and lanes.
import type { Terrain } from "../../../host-ts/io/map/terrain.ts";
import { smoothStep } from "../../kit/color.ts";
import { BROADLEAF, PINE, type Spot } from "../layout.ts";
import { type Planter, type Planting, UNTURNED } from "../planter.ts";
import { pick, type Random } from "../random.ts";
import { forEachPoint, isOnCliffFace, pointAt, touchesCliff, touchesRamp, WATER_LEVEL } from "../relief.ts";
import { noise, ovalReach } from "../shapes.ts";
import { imagesOf, isFirstImage } from "../symmetry.ts";
import { isMeadow } from "./ground.ts";
import type { Outlines } from "./outlines.ts";
import type { Camp, Field } from "./plan.ts";

const FLOWER_BANDS = 4;
const CROP_SPACING = 0.75;
const PROP_DISTANCE = 2.2;
const PROP_SPREAD = 0.7;
/** Blocking scenery snaps to quarter tiles; rounding first makes a thing and its images snap alike. */
const SNAPS_PER_TILE = 4;

interface Grounds {
  terrain: Terrain;
  outlines: Outlines;
  random: Random;
  plant(typeId: string, x: number, y: number, planting?: Planting): void;
}

export function plantScenery(terrain: Terrain, outlines: Outlines, planter: Planter, random: Random): void {
  const { symmetry, props = [], fields = [], camps = [], buildings = [], isle } = outlines.plan;
  const snap = (position: number) => Math.round(position * SNAPS_PER_TILE) / SNAPS_PER_TILE;
  const grounds: Grounds = {
    terrain,
    outlines,
    random,
    plant(typeId, x, y, planting) {
      const images = imagesOf(symmetry, snap(x), snap(y));
      if (!overlapsItself(images))
        for (const image of images) planter.plant(typeId, image.x, image.y, planting);
    },
  };
  const overOnePart = (visit: (x: number, y: number) => void) =>
    forEachPoint(terrain, (x, y) => {
      if ((x !== 0 || y !== 0) && isFirstImage(symmetry, x, y)) visit(x, y);
    });
  for (const [typeId, x, y, scale = 1] of props) {
    grounds.plant(typeId, x, y, { angle: UNTURNED, scale: [scale, scale] });
  }
  for (const field of fields) sowField(grounds, field);
  // Every other row is shifted, which hides the grid and still leaves no gap to walk through. Not beside a seam
  // between parts, where a tree would overlap its own image.
  const isShifted = (x: number, y: number) =>
    y % 2 !== 0 && [x - 1, x + 1].every((beside) => isFirstImage(symmetry, beside, y));
  overOnePart((x, y) => plantTree(grounds, x + (isShifted(x, y) ? 0.5 : 0), y));
  for (const camp of camps) furnishCamp(grounds, camp);
  for (const { x, y } of [...buildings, ...(isle ? [{ x: 0, y: 0 }] : [])]) {
    for (const side of [-2, 2]) grounds.plant("LOth", x + side, y - 1.75);
  }
  overOnePart((x, y) => plantWaterside(grounds, x + random() - 0.5, y + random() - 0.5));
  overOnePart((x, y) => plantMeadow(grounds, x + random() - 0.5, y + random() - 0.5));
}

/** Then only the first would find room, and the parts would differ. */
function overlapsItself([first, ...others]: readonly Spot[]): boolean {
  const gaps = others.map(({ x, y }) => Math.max(Math.abs(x - first.x), Math.abs(y - first.y)));
  return gaps.some((gap) => gap > 0 && gap < 1);
}

function sowField({ plant }: Grounds, field: Field): void {
  for (let y = field.y - field.radiusY; y <= field.y + field.radiusY; y += CROP_SPACING) {
    for (let x = field.x - field.radiusX; x <= field.x + field.radiusX; x += CROP_SPACING) {
      if (ovalReach(field, x, y) < 0.9) plant(field.crop, x, y, { scale: [1, 1.2] });
    }
  }
}

function plantTree({ terrain, outlines, plant, random }: Grounds, x: number, y: number): void {
  if (!outlines.isForest(x, y) || isOnCliffFace(terrain, x, y)) return;
  const trees = outlines.woodAt(x, y)?.trees ?? (noise(x, y, 12) > 0.35 ? [BROADLEAF, PINE] : [PINE]);
  plant(pick(random, trees), x, y, { scale: [0.8, 1.2] });
}

function furnishCamp({ plant }: Grounds, { x, y, facing, props }: Camp): void {
  props.forEach((typeId, index) => {
    const angle = ((facing + 180) * Math.PI) / 180 + (index - (props.length - 1) / 2) * PROP_SPREAD;
    plant(typeId, x + Math.cos(angle) * PROP_DISTANCE, y + Math.sin(angle) * PROP_DISTANCE);
  });
}

function plantWaterside({ outlines, plant, random }: Grounds, x: number, y: number): void {
  const shore = outlines.shoreDistance(x, y);
  if (shore > 1.5 || outlines.roadDistance(x, y) < 1.8) return;
  const lake = outlines.lakeDistance(x, y);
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

function plantMeadow({ terrain, outlines, plant, random }: Grounds, x: number, y: number): void {
  if (
    !isMeadow(terrain, pointAt(terrain, x, y)) ||
    outlines.shoreDistance(x, y) < 0.8 ||
    outlines.isForest(x, y)
  )
    return;
  const roll = random();
  if (touchesCliff(terrain, x, y)) {
    if (touchesRamp(terrain, x, y)) return;
    if (roll < 0.12 && !outlines.isInClearing(x, y))
      plant("ZRrk", Math.round(x), Math.round(y), { scale: [0.8, 1.3] });
    else if (roll < 0.4) plant("ZPsh", Math.round(x), Math.round(y), { scale: [0.8, 1.2] });
  } else if (outlines.isByForest(x, y)) {
    if (roll < 0.22) plant("ZPsh", x, y, { scale: [0.7, 1.2] });
    else if (roll < 0.27) plant("APms", x, y, { scale: [0.7, 1] });
  } else if (
    outlines.gladeDistance(x, y) > 0 &&
    roll < smoothStep(0.45, 0.9, noise(x, y, 6.5)) * (outlines.isInClearing(x, y) ? 0.3 : 1)
  ) {
    // A drift of flowers is all of one kind.
    plant("ZPfw", x, y, { scale: [0.8, 1.2], variation: Math.floor((noise(x, y, 30) + 1) * FLOWER_BANDS) });
  }
}
