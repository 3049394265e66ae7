// The plan as smooth functions of a position in tiles. Each is the same in both halves.
import { bothHalves, type Wood } from "../layout.ts";
import { distanceToLines, fairNoise, ovalReach } from "../shapes.ts";
import {
  BUILDINGS,
  CAMPS,
  CLEARINGS,
  ISLE_RADIUS,
  LAKES,
  MARGIN,
  MINES,
  ROADS,
  SHALLOWS_RADIUS,
  TILES,
  WOODS,
} from "./plan.ts";

const ALL_WOODS = bothHalves(WOODS);
const ALL_LAKES = bothHalves(LAKES);
const ALL_CLEARINGS = bothHalves(CLEARINGS);
const GLADES = bothHalves([
  ...MINES.map(({ x, y }) => ({ x, y, radius: 3.6 })),
  ...MINES.map(({ hall }) => ({ ...hall, radius: 5.4 })),
  ...BUILDINGS.map(({ x, y }) => ({ x, y, radius: 3 })),
  ...CAMPS.map(({ x, y }) => ({ x, y, radius: 3.2 })),
]);
const ROAD_VERGE = 2.5;

export const roadDistance = distanceToLines(ROADS);

/** Tiles from the nearest glade; negative in one. */
export function gladeDistance(x: number, y: number): number {
  return Math.min(...GLADES.map((glade) => Math.hypot(x - glade.x, y - glade.y) - glade.radius));
}

export function isInClearing(x: number, y: number): boolean {
  return gladeDistance(x, y) < 0 || ALL_CLEARINGS.some((oval) => ovalReach(oval, x, y) < 1);
}

/** Tiles from deep water; negative in it. */
export function lakeDistance(x: number, y: number): number {
  return Math.min(...ALL_LAKES.map((lake) => (ovalReach(lake, x, y) - 1) * lake.radiusY));
}

/** Tiles from the waterline; negative in the water. */
export function shoreDistance(x: number, y: number): number {
  const fromCentre = Math.hypot(x, y) + 0.45 * fairNoise(x, y, 5);
  const water = Math.min(fromCentre - SHALLOWS_RADIUS, lakeDistance(x, y) - 0.6);
  return Math.max(water, ISLE_RADIUS - fromCentre);
}

/** Tiles into the forest that rings the map; negative inside the ring. */
export function edgeForestDepth(x: number, y: number): number {
  const fromEdge = TILES / 2 - Math.max(Math.abs(x), Math.abs(y));
  return MARGIN + 3.5 + 1.2 * fairNoise(x, y, 11) - fromEdge;
}

export function woodAt(x: number, y: number): Wood | undefined {
  return ALL_WOODS.find((wood) => ovalReach(wood, x, y) < 1);
}

export function isForest(x: number, y: number): boolean {
  if (!woodAt(x, y) && edgeForestDepth(x, y) < 0) return false;
  return !isInClearing(x, y) && shoreDistance(x, y) > 1 && roadDistance(x, y) > ROAD_VERGE;
}

export function isByForest(x: number, y: number): boolean {
  return isForest(x + 1, y) || isForest(x - 1, y) || isForest(x, y + 1) || isForest(x, y - 1);
}
