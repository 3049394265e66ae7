import { derivePathing } from "../../../host-ts/io/map/derive-pathing.ts";
import { TILE_SIZE } from "../../../host-ts/io/map/terrain.ts";
import { varyGround } from "../ground-variation.ts";
import { bothHalves } from "../layout.ts";
import { centredTerrain, type MapDesign } from "../map-design.ts";
import { Planter } from "../planter.ts";
import { seededRandom } from "../random.ts";
import { layGround, TILESET } from "./ground.ts";
import { MARGIN, START, TILES } from "./plan.ts";
import { plantScenery } from "./scenery.ts";
import { placeUnits } from "./units.ts";

export function designDuel(): MapDesign {
  const random = seededRandom(3);
  const terrain = centredTerrain(TILESET, TILES, TILES);
  layGround(terrain);
  varyGround(terrain, random);
  const pathing = derivePathing(terrain);
  const planter = new Planter(terrain, pathing, random);
  plantScenery(terrain, planter, random);
  return {
    name: "Duel at Heron Mere",
    description: "Two hilltop bases, six gold mines, and a tavern on an isle between them.",
    melee: true,
    margin: MARGIN,
    starts: bothHalves([START]).map(({ x, y }) => ({ x: x * TILE_SIZE, y: y * TILE_SIZE })),
    terrain,
    pathing,
    doodads: planter.doodads,
    units: placeUnits(),
  };
}
