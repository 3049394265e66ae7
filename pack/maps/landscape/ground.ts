// The ground's heights and textures.
import { POINT_BLIGHT, POINT_RAMP, type Terrain } from "../../../host-ts/io/map/terrain.ts";
import { smoothStep } from "../../kit/color.ts";
import type { Spot } from "../layout.ts";
import type { Tileset } from "../map-design.ts";
import { forEachPoint, shapeRelief, touchesCliff } from "../relief.ts";
import { noise } from "../shapes.ts";
import { imagesOf } from "../symmetry.ts";
import type { Outlines } from "./outlines.ts";
import { MARGIN } from "./plan.ts";

/** Where two meet, the later one overlaps the earlier. */
const TILES = {
  dirt: "Ldrt",
  roughDirt: "Ldro",
  flagstones: "Vstp",
  wornGrass: "Ldrg",
  grass: "Lgrs",
  darkGrass: "Lgrd",
} as const;
const PATCH_TILES = { paving: TILES.flagstones, dirt: TILES.dirt, blight: TILES.roughDirt };

export const TILESET: Tileset = {
  tileset: "L",
  customTileset: true,
  groundTiles: Object.values(TILES),
  cliffTiles: ["CLgr"],
};

const WADING_DEPTH = 30;
const LAKE_DEPTH = 130;

export function layGround(terrain: Terrain, outlines: Outlines): void {
  const { symmetry, highGround = [], patches } = outlines.plan;
  shapeRelief(terrain, {
    margin: MARGIN,
    symmetry,
    highGround,
    shoreDistance: (x, y) => outlines.shoreDistance(x, y),
    height: (x, y, shore) => height(outlines, x, y, shore),
  });
  forEachPoint(terrain, (x, y, point) => {
    const isRamp = (terrain.flags[point] & POINT_RAMP) !== 0;
    const patch = outlines.ovalAt(patches, x, y);
    const worked = patch ? PATCH_TILES[patch.ground] : troddenTile(outlines, x, y);
    const tile = worked ?? (isRamp ? TILES.wornGrass : wildTile(terrain, outlines, x, y));
    terrain.groundTexture[point] = TILESET.groundTiles.indexOf(tile);
    if (patch?.ground === "blight") terrain.flags[point] |= POINT_BLIGHT;
  });
}

export function isMeadow({ groundTexture, groundTiles }: Terrain, point: number): boolean {
  const tile = groundTiles[groundTexture[point]];
  return tile === TILES.grass || tile === TILES.darkGrass;
}

function height(outlines: Outlines, x: number, y: number, shore: number): number {
  if (shore < 0) {
    return (
      -WADING_DEPTH * smoothStep(0, 1, -shore) -
      LAKE_DEPTH * smoothStep(0, 2.5, -Math.max(outlines.lakeDistance(x, y), shore + 0.6))
    );
  }
  const bank = 46 * (1 - Math.exp(-shore / 1.6));
  const swell = 50 + 26 * outlines.fairNoise(x, y, 24) + 9 * outlines.fairNoise(x, y, 9);
  const rim = 90 * smoothStep(-2, 6, outlines.edgeForestDepth(x, y));
  return bank + (swell + rim) * smoothStep(1, 14, shore);
}

function troddenTile(outlines: Outlines, x: number, y: number): string | undefined {
  const { symmetry, mines, buildings, camps, isle, fields } = outlines.plan;
  const images = imagesOf(symmetry, x, y);
  const nearest = (places: readonly Spot[] = []) =>
    Math.min(...images.flatMap((from) => places.map((to) => Math.hypot(from.x - to.x, from.y - to.y))));
  const ragged = 0.5 * noise(x, y, 3);
  const mine = nearest(mines) + ragged;
  const camp = nearest(camps) + ragged;
  const road = outlines.roadDistance(x, y) + ragged / 2;
  if (nearest(buildings) < 2.1 || (isle && Math.hypot(x, y) < isle.radius - 1.8)) return TILES.flagstones;
  if (mine < 2.8 || outlines.ovalAt(fields, x, y)) return TILES.roughDirt;
  if (road < 0.8 || camp < 1.2) return TILES.dirt;
  return road < 1.6 || mine < 4 || camp < 2.4 ? TILES.wornGrass : undefined;
}

function wildTile(terrain: Terrain, outlines: Outlines, x: number, y: number): string {
  const shore = outlines.shoreDistance(x, y);
  if (shore < 0) return noise(x, y, 5) > 0.2 ? TILES.roughDirt : TILES.dirt;
  if (shore < 0.9 && outlines.lakeDistance(x, y) > 2) return TILES.wornGrass;
  if (shore < 2 || touchesCliff(terrain, x, y) || outlines.isByForest(x, y)) return TILES.darkGrass;
  const lushness = noise(x, y, 14) + 0.5 * noise(x, y, 6) + 0.2 * noise(x, y, 3.3);
  if (lushness < -0.95) return TILES.wornGrass;
  return lushness > (outlines.isInClearing(x, y) ? 0.8 : 0.4) ? TILES.darkGrass : TILES.grass;
}
