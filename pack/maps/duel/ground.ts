// The ground's heights and textures.
import { POINT_RAMP, type Terrain } from "../../../host-ts/io/map/terrain.ts";
import { bothHalves, type Spot } from "../layout.ts";
import type { Tileset } from "../map-design.ts";
import { forEachPoint, shapeRelief, touchesCliff } from "../relief.ts";
import { fairNoise, noise, smoothStep } from "../shapes.ts";
import { BUILDINGS, CAMPS, HIGH_GROUND, ISLE_RADIUS, MARGIN, MINES } from "./plan.ts";
import {
  edgeForestDepth,
  isByForest,
  isInClearing,
  lakeDistance,
  roadDistance,
  shoreDistance,
} from "./shapes.ts";

/** Where two meet, the later one overlaps the earlier. */
const TILES = {
  dirt: "Ldrt",
  roughDirt: "Ldro",
  flagstones: "Vstp",
  wornGrass: "Ldrg",
  grass: "Lgrs",
  darkGrass: "Lgrd",
} as const;

export const TILESET: Tileset = {
  tileset: "L",
  customTileset: true,
  groundTiles: Object.values(TILES),
  cliffTiles: ["CLgr"],
};

const WADING_DEPTH = 30;
const LAKE_DEPTH = 130;
const ALL_MINES = bothHalves(MINES);
const ALL_BUILDINGS = bothHalves(BUILDINGS);
const ALL_CAMPS = bothHalves(CAMPS);

export function layGround(terrain: Terrain): void {
  shapeRelief(terrain, { margin: MARGIN, highGround: HIGH_GROUND, shoreDistance, height });
  forEachPoint(terrain, (x, y, point) => {
    const isRamp = (terrain.flags[point] & POINT_RAMP) !== 0;
    const tile = troddenTile(x, y) ?? (isRamp ? TILES.wornGrass : wildTile(terrain, x, y));
    terrain.groundTexture[point] = TILESET.groundTiles.indexOf(tile);
  });
}

export function isMeadow({ groundTexture, groundTiles }: Terrain, point: number): boolean {
  const tile = groundTiles[groundTexture[point]];
  return tile === TILES.grass || tile === TILES.darkGrass;
}

function height(x: number, y: number, shore: number): number {
  if (shore < 0) {
    return (
      -WADING_DEPTH * smoothStep(0, 1, -shore) -
      LAKE_DEPTH * smoothStep(0, 2.5, -Math.max(lakeDistance(x, y), shore + 0.6))
    );
  }
  const bank = 46 * (1 - Math.exp(-shore / 1.6));
  const swell = 50 + 26 * fairNoise(x, y, 24) + 9 * fairNoise(x, y, 9);
  const rim = 90 * smoothStep(-2, 6, edgeForestDepth(x, y));
  return bank + (swell + rim) * smoothStep(1, 14, shore);
}

function nearest(places: readonly Spot[], x: number, y: number): number {
  return Math.min(...places.map((place) => Math.hypot(x - place.x, y - place.y)));
}

function troddenTile(x: number, y: number): string | undefined {
  const ragged = 0.5 * noise(x, y, 3);
  const mine = nearest(ALL_MINES, x, y) + ragged;
  const building = nearest(ALL_BUILDINGS, x, y);
  const camp = nearest(ALL_CAMPS, x, y) + ragged;
  const road = roadDistance(x, y) + ragged / 2;
  if (building < 2.1 || Math.hypot(x, y) < ISLE_RADIUS - 1.8) return TILES.flagstones;
  if (mine < 2.8) return TILES.roughDirt;
  if (road < 0.8 || camp < 1.2) return TILES.dirt;
  return road < 1.6 || mine < 4 || camp < 2.4 ? TILES.wornGrass : undefined;
}

function wildTile(terrain: Terrain, x: number, y: number): string {
  const shore = shoreDistance(x, y);
  if (shore < 0) return noise(x, y, 5) > 0.2 ? TILES.roughDirt : TILES.dirt;
  if (shore < 0.9 && lakeDistance(x, y) > 2) return TILES.wornGrass;
  if (shore < 2 || touchesCliff(terrain, x, y) || isByForest(x, y)) return TILES.darkGrass;
  const lushness = noise(x, y, 14) + 0.5 * noise(x, y, 6) + 0.2 * noise(x, y, 3.3);
  if (lushness < -0.95) return TILES.wornGrass;
  return lushness > (isInClearing(x, y) ? 0.8 : 0.4) ? TILES.darkGrass : TILES.grass;
}
