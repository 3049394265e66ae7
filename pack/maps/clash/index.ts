import { derivePathing } from "../../../host-ts/io/map/derive-pathing.ts";
import { TILE_SIZE } from "../../../host-ts/io/map/terrain.ts";
import { varyGround } from "../ground-variation.ts";
import { centredTerrain, type MapDesign } from "../map-design.ts";
import { Planter } from "../planter.ts";
import { seededRandom } from "../random.ts";
import { shapeLand } from "./land.ts";
import { plantNature } from "./nature.ts";
import { paintGround, TILESET } from "./paint.ts";
import { MARGIN, START_X, TILES_HIGH, TILES_WIDE } from "./plan.ts";
import { buildSettlements } from "./settlements.ts";

export function designClash(): MapDesign {
  const random = seededRandom(2);
  const terrain = centredTerrain(TILESET, TILES_WIDE, TILES_HIGH);
  shapeLand(terrain);
  paintGround(terrain);
  varyGround(terrain, random);
  const pathing = derivePathing(terrain);
  const planter = new Planter(terrain, pathing, random);
  buildSettlements(planter, random);
  plantNature(terrain, planter, random);
  return {
    name: "Clash at the Five Fords",
    description: "Two armies face each other across a river that can be waded in five places.",
    margin: MARGIN,
    starts: [START_X, -START_X].map((x) => ({ x: x * TILE_SIZE, y: 0 })),
    terrain,
    pathing,
    doodads: planter.doodads,
  };
}
