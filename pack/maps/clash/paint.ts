// Which ground texture lies where.
import { POINT_RAMP, type Terrain } from "../../../host-ts/io/map/terrain.ts";
import { bothHalves } from "../layout.ts";
import type { Tileset } from "../map-design.ts";
import { forEachPoint, touchesCliff } from "../relief.ts";
import { noise, ovalReach } from "../shapes.ts";
import { FIELDS, RUIN, VILLAGE, WOODS } from "./plan.ts";
import { edgeForestDepth, fordShare, roadDistance, shoreDistance } from "./shapes.ts";

/** Where two meet, the later one overlaps the earlier. */
const TILES = {
  dirt: "Vdrt",
  roughDirt: "Vdrr",
  crops: "Vcrp",
  cobbles: "Vcbp",
  flagstones: "Vstp",
  sand: "Bdsr",
  wornGrass: "Ldrg",
  grass: "Vgrs",
  darkGrass: "Vgrt",
} as const;

export const TILESET: Tileset = {
  tileset: "V",
  customTileset: true,
  groundTiles: Object.values(TILES),
  cliffTiles: ["CVgr"],
};

const ALL_WOODS = bothHalves(WOODS);

export function paintGround(terrain: Terrain): void {
  forEachPoint(terrain, (x, y, point) => {
    const tile = builtTile(x, y) ?? riversideTile(x, y) ?? openTile(terrain, x, y, point);
    terrain.groundTexture[point] = TILESET.groundTiles.indexOf(tile);
  });
}

export function isMeadow({ groundTexture, groundTiles }: Terrain, point: number): boolean {
  const tile = groundTiles[groundTexture[point]];
  return tile === TILES.grass || tile === TILES.darkGrass;
}

function builtTile(x: number, y: number): string | undefined {
  const [westX, westY] = x > 0 ? [-x, -y] : [x, y];
  if (Math.hypot(westX - RUIN.x, westY - RUIN.y) < 2.2) return TILES.flagstones;
  const fromVillage = Math.hypot(westX - VILLAGE.x, westY - VILLAGE.y);
  if (fromVillage < 3.2) return TILES.cobbles;
  const isInField = FIELDS.some(
    ({ west, south, width, height }) =>
      westX >= west && westX <= west + width && westY >= south && westY <= south + height,
  );
  if (isInField) return TILES.crops;
  const road = roadDistance(x, y) + 0.25 * noise(x, y, 3);
  if (road < 0.95) return fromVillage < 9 ? TILES.cobbles : TILES.dirt;
  return road < 1.7 && shoreDistance(x, y) > 1 ? TILES.wornGrass : undefined;
}

function riversideTile(x: number, y: number): string | undefined {
  const shore = shoreDistance(x, y);
  const ford = fordShare(y);
  if (shore < 0.9 * ford + 0.5 * noise(x, y, 4.4) - 0.2 && ford > 0.3) return TILES.sand;
  // Hooves and wheels have worn the banks bare at the fords; elsewhere the grass reaches the water.
  if (shore < 0.1 + ford * 0.9) return noise(x, y, 5) > 0.25 ? TILES.roughDirt : TILES.dirt;
  if (shore < ford * (2.6 + 1.6 * noise(x, y, 6.5))) return TILES.wornGrass;
  return shore < (1 - ford) * 2.5 ? TILES.darkGrass : undefined;
}

function openTile(terrain: Terrain, x: number, y: number, point: number): string {
  if (terrain.flags[point] & POINT_RAMP) return noise(x, y, 3.1) > -0.35 ? TILES.wornGrass : TILES.grass;
  if (touchesCliff(terrain, x, y) || edgeForestDepth(x, y) > -1.5) return TILES.darkGrass;
  if (ALL_WOODS.some((wood) => ovalReach(wood, x, y) < 1.3)) return TILES.darkGrass;
  const lushness = noise(x, y, 21) + 0.45 * noise(x, y, 8) + 0.2 * noise(x, y, 3.3);
  if (lushness < -1.1) return TILES.wornGrass;
  return lushness > 0.42 ? TILES.darkGrass : TILES.grass;
}
