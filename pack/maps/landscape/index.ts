import { derivePathing } from "../../../host-ts/io/map/derive-pathing.ts";
import { TILE_SIZE } from "../../../host-ts/io/map/terrain.ts";
import { varyGround } from "../ground-variation.ts";
import { centredTerrain, type MapDesign } from "../map-design.ts";
import { Planter } from "../planter.ts";
import { seededRandom } from "../random.ts";
import { inEveryPart } from "../symmetry.ts";
import { layGround, TILESET } from "./ground.ts";
import { Outlines } from "./outlines.ts";
import { MARGIN, type Plan } from "./plan.ts";
import { plantScenery } from "./scenery.ts";
import { placeUnits } from "./units.ts";

export function designLandscape(plan: Plan): MapDesign {
  const random = seededRandom(plan.seed);
  const outlines = new Outlines(plan);
  const terrain = centredTerrain(TILESET, plan.tilesWide, plan.tilesHigh);
  layGround(terrain, outlines);
  varyGround(terrain, random);
  const pathing = derivePathing(terrain);
  const planter = new Planter(terrain, pathing, random);
  plantScenery(terrain, outlines, planter, random);
  return {
    name: plan.name,
    description: plan.description,
    margin: MARGIN,
    starts: inEveryPart(plan.symmetry, plan.starts).map(({ x, y }) => ({
      x: x * TILE_SIZE,
      y: y * TILE_SIZE,
    })),
    terrain,
    pathing,
    doodads: planter.doodads,
    units: placeUnits(plan),
  };
}
