import { footfall, type Gait, wave } from "../kit/motion.ts";
import { box, loft, plate, post } from "../kit/primitives.ts";
import type { MountBuild, RiderBone, RiderPose } from "../kit/rider.ts";
import { group, type Shape } from "../kit/shape.ts";
import { segment } from "./gear.ts";

export const HORSE: MountBuild = {
  legBone: 22,
  shoulder: [25, 10, -10],
  neck: [27, 0, 5],
  neckLength: 30,
  tail: [-39, 0, 11],
  saddle: [-3, 0, 22],
};

export const GALLOP: Gait = { seconds: 0.56, moveSpeed: 430, planted: 0.2, lift: 19 };

// Lofts stand upright, so the barrel and head are drawn standing and then laid forward.
const caparison = loft("team", 6, [
  { z: -41, radius: [10, 10] },
  { z: -28, radius: [18, 17] },
  { z: -2, radius: [15, 15], x: 1 },
  { z: 24, radius: [18, 17] },
  { z: 39, radius: [11, 10] },
]).turn(0, 90, 0);

const drape = loft("gold", 6, [
  { z: -21, radius: [20, 21] },
  { z: -17, radius: [19.5, 20.5], swatch: "team" },
  { z: 2, radius: [17, 19] },
]);

const saddle = box("darkLeather", [28, 24, 9], 1.1).at(-3, 0, 10);

const neck = group(
  loft("horse", 5, [
    { z: -6, radius: [13, 9] },
    { z: 32, radius: [7.5, 6] },
  ]),
  plate("darkLeather", 4.5, [
    [-8, 0],
    [-2, 36],
    [-12, 34],
    [-19, 4],
  ]),
);

const head = group(
  loft("horse", 4, [
    { z: -7, radius: [6, 5.5] },
    { z: 4, radius: [8, 7], x: 1 },
    { z: 26, radius: [4.5, 4] },
  ])
    .turn(0, 90, 0)
    .paint("darkLeather", ([x]) => x > 24),
  post("horse", 3, 10, 1.8, 0).at(-3, 4.5, 5).paired(),
);

const tail = loft("darkLeather", 4, [
  { z: -34, radius: 0 },
  { z: -14, radius: [5.5, 4], x: -3 },
  { z: 2, radius: 2 },
]);

const upperLeg = segment("horse", HORSE.legBone, 4.5, 4.4);
const lowerLeg = loft("darkLeather", 4, [
  { z: -HORSE.legBone, radius: 5.2 },
  { z: -16, radius: 3.6, swatch: "horse" },
  { z: 2, radius: 3.6 },
]);

export const WARHORSE_PARTS: Partial<Record<RiderBone, Shape>> = {
  mountBody: group(caparison, drape.at(-24, 0, 0), drape.at(21, 0, 0), saddle),
  mountNeck: neck,
  mountHead: head,
  mountTail: tail,
  leftForeUpper: upperLeg,
  rightForeUpper: upperLeg,
  leftHindUpper: upperLeg,
  rightHindUpper: upperLeg,
  leftForeLower: lowerLeg,
  rightForeLower: lowerLeg,
  leftHindLower: lowerLeg,
  rightHindLower: lowerLeg,
};

/** Offsets for `cycle`: hind hooves land, then fore, and the body rocks between them. */
export function gallop(phase: number): Partial<RiderPose> {
  const rock = wave(phase - 0.3);
  return {
    body: [0, 0, -3 + 3.5 * wave(phase - 0.62)],
    bodyTurn: [0, 7 * rock, 0],
    neckTurn: [0, 10 + 7 * wave(phase - 0.35), 0],
    muzzleTurn: [0, -14, 0],
    tailTurn: [0, 42 + 16 * wave(phase), 0],
    leftHind: footfall(GALLOP, phase),
    rightHind: footfall(GALLOP, phase - 0.12),
    leftFore: footfall(GALLOP, phase - 0.38),
    rightFore: footfall(GALLOP, phase - 0.5),
  };
}
