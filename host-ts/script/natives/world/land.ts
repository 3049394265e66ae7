// The terrain's tiles, levels and heights.
import { TILE_SIZE } from "../../../io/map/terrain.ts";
import { touch } from "../../../ui/stage/roll.ts";
import { type StagedTile, stagedTiles, surroundings } from "../../../ui/stage/surroundings.ts";
import { tilePointAt, variationAt } from "../../../ui/world/land.ts";
import { BOOLEAN, INTEGER, NOTHING, REAL, TYPE_ID } from "../../runtime/kinds.ts";
import { moot, native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { LOCATION } from "../basics/places.ts";
import { RGBA } from "./shown.ts";
import { surfaceAt } from "./surface.ts";

const SHAPE_SQUARE = 1;
const TILE_OPERATIONS = 20;

function tileAt({ game: { terrain }, stage }: Script, x: number, y: number) {
  const point = tilePointAt(terrain, x, y);
  if (point === undefined) return undefined;
  const { groundTiles, groundTexture, groundVariation } = terrain;
  const id = groundTiles[groundTexture[point]] ?? groundTiles[0];
  return stagedTiles(stage).byPoint.get(point) ?? { id, variation: groundVariation[point] };
}

function paintPoint({ game, stage }: Script, { x, y, id, variation }: StagedTile): void {
  const point = tilePointAt(game.terrain, x, y);
  if (point === undefined) return;
  const { roll, byPoint } = stagedTiles(stage);
  const tile = byPoint.get(point) ?? { x, y, id, variation };
  Object.assign(tile, { id, variation: variationAt(point, variation) });
  byPoint.set(point, tile);
  touch(roll, tile);
}

/** A brush of size 1 is one tile point. */
function paint(
  script: Script,
  x: number,
  y: number,
  id: string,
  variation: number,
  size: number,
  shape: number,
): void {
  const { terrain } = script.game;
  if (id === "") return;
  const reach = Math.min(size - 1, Math.max(terrain.width, terrain.height));
  if (reach >= 0) script.threads.charge(TILE_OPERATIONS * (2 * reach + 1) ** 2);
  for (let north = -reach; north <= reach; north++) {
    for (let east = -reach; east <= reach; east++) {
      if (shape === SHAPE_SQUARE || east * east + north * north <= reach * (reach + 1))
        paintPoint(script, { x: x + east * TILE_SIZE, y: y + north * TILE_SIZE, id, variation });
    }
  }
}

export const land: Subject = {
  title: "Terrain",
  natives: {
    GetTerrainType: native([REAL, REAL], TYPE_ID, (script, x, y) => tileAt(script, x, y)?.id),
    GetTerrainVariance: native([REAL, REAL], INTEGER, (script, x, y) => tileAt(script, x, y)?.variation),
    SetTerrainType: native([REAL, REAL, TYPE_ID, INTEGER, INTEGER, INTEGER], NOTHING, paint),
    GetTerrainCliffLevel: native([REAL, REAL], INTEGER, ({ game: { terrain } }, x, y) => {
      const point = tilePointAt(terrain, x, y);
      return point === undefined ? undefined : terrain.cliffLevel[point];
    }),
    GetLocationZ: native([LOCATION], REAL, (script, { x, y }) => surfaceAt(script, x, y)),
    SetWaterBaseColor: native(RGBA, NOTHING, ({ stage }, ...tint) => {
      surroundings(stage).waterTint = tint;
    }),
    SetWaterDeforms: moot([BOOLEAN], "the water's surface is always level"),
  },
};
