import { derivePathing } from "../../host-ts/io/map/derive-pathing.ts";
import { varyGround } from "./ground-variation.ts";
import { centredTerrain, type MapDesign } from "./map-design.ts";
import { seededRandom } from "./random.ts";

const TILES = 64;
const START_X = 2048;

export function designFlat(): MapDesign {
  const tileset = { tileset: "L", customTileset: true, groundTiles: ["Lgrs"], cliffTiles: ["CLgr"] };
  const terrain = centredTerrain(tileset, TILES, TILES);
  varyGround(terrain, seededRandom(1));
  return {
    name: "Flat",
    description: "Level, empty ground for tests and benchmarks.",
    margin: 0,
    starts: [
      { x: -START_X, y: 0 },
      { x: START_X, y: 0 },
    ],
    terrain,
    pathing: derivePathing(terrain),
    doodads: [],
  };
}
