import type { PlacedDoodad } from "../../host-ts/io/map/doodads.ts";
import type { PathingMap } from "../../host-ts/io/map/pathing.ts";
import { createTerrain, type Terrain, type TerrainHeader, TILE_SIZE } from "../../host-ts/io/map/terrain.ts";
import type { PlacedUnit } from "../../host-ts/io/map/units.ts";

/** What makes a map a campaign's mission. */
interface Story {
  /** The loading screen's. */
  heading: string;
  briefing: string;
  /** By player. The first is the user. */
  playerNames: readonly string[];
  /** Declarations, a line each. */
  globals: readonly string[];
  /** JASS functions, among them `BeginMission`. */
  functions: string;
}

/** What differs between the built-in maps. Each player is on a side of their own. */
export interface MapDesign {
  name: string;
  description: string;
  /** Unplayable tiles along each side. */
  margin: number;
  /** World positions, by player. */
  starts: { x: number; y: number }[];
  terrain: Terrain;
  pathing: PathingMap;
  doodads: PlacedDoodad[];
  /** A melee map leaves races and teams to the players. On any other, all are of the human race. */
  melee?: boolean;
  /** Apart from the start locations. */
  units?: PlacedUnit[];
  story?: Story;
}

export type Tileset = Pick<TerrainHeader, "tileset" | "customTileset" | "groundTiles" | "cliffTiles">;

export function centredTerrain(tileset: Tileset, tilesWide: number, tilesHigh: number): Terrain {
  return createTerrain({
    ...tileset,
    version: 11,
    width: tilesWide + 1,
    height: tilesHigh + 1,
    originX: (-tilesWide * TILE_SIZE) / 2,
    originY: (-tilesHigh * TILE_SIZE) / 2,
  });
}

/** The rectangle that the camera's target stays in, as the editor derives it from the playable area. */
export function cameraBounds({ terrain, margin }: MapDesign): number[] {
  const right = -terrain.originX - (margin + 4) * TILE_SIZE;
  const top = -terrain.originY - (margin + 2) * TILE_SIZE;
  return [-right, -top, right, top, -right, top, right, -top];
}
