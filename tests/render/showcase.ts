// A small map with every kind of ground, in any tileset.
import { derivePathing } from "../../host-ts/io/map/derive-pathing.ts";
import { POINT_BLIGHT, POINT_WATER, TILE_SIZE } from "../../host-ts/io/map/terrain.ts";
import { TILESETS } from "../../pack/catalog/tilesets.ts";
import { varyGround } from "../../pack/maps/ground-variation.ts";
import { packMap } from "../../pack/maps/map-members.ts";
import { seededRandom } from "../../pack/maps/random.ts";
import { drawnTerrain } from "./landscapes.ts";

/** As `drawnTerrain` takes it. The western half has the tileset's first cliff, and the eastern its second. */
const RELIEF = [
  "111111111111111111111",
  "111111111111111111111",
  "112222221111122222211",
  "112332221111123322211",
  "112332221111123322211",
  "1122222cbb11122222cbb",
  "1122222cbb11122222cbb",
  "1112cc21111112cc21111",
  "1111bb11111111bb11111",
  "1111bb11111111bb11111",
  "111111111111111111111",
  "111111111111111111111",
  "111111111111110001111",
  "111111111111000000111",
  "111111111111000000111",
  "111111111111100001111",
  "111111111111111111111",
];
const POND = { column: 6, row: 3, radius: 4.5, depth: 190 };
const WATER_HEIGHT = 190;
const BLIGHT = { column: 10.5, row: 10, radius: 1.7 };

export function showcaseTerrain(letter) {
  const { ground, cliffs } = TILESETS.find((tileset) => tileset.letter === letter);
  const [groundTiles, cliffTiles] = [Object.keys(ground), Object.keys(cliffs)];
  const terrain = { ...drawnTerrain(...RELIEF), tileset: letter, groundTiles, cliffTiles };
  const { width, height } = terrain;
  terrain.originX = (-(width - 1) * TILE_SIZE) / 2;
  terrain.originY = (-(height - 1) * TILE_SIZE) / 2;
  terrain.waterHeights.fill(WATER_HEIGHT);
  for (let point = 0; point < width * height; point++) {
    const [column, row] = [point % width, Math.floor(point / width)];
    const reach = (spot) => Math.hypot(column - spot.column, 1.5 * (row - spot.row)) / spot.radius;
    terrain.cliffTexture[point] = column < width / 2 ? 0 : 1;
    terrain.cliffVariation[point] = (column + row) % 3;
    terrain.groundTexture[point] =
      Math.floor(((column + (row >> 2)) / width) * groundTiles.length) % groundTiles.length;
    terrain.heights[point] -= POND.depth * Math.max(1 - reach(POND) ** 2, 0);
    if (terrain.heights[point] < TILE_SIZE) terrain.flags[point] |= POINT_WATER;
    if (reach(BLIGHT) < 1) terrain.flags[point] |= POINT_BLIGHT;
  }
  varyGround(terrain, seededRandom(1));
  return terrain;
}

export function showcaseMap(letter) {
  const terrain = showcaseTerrain(letter);
  const starts = [-1, 1].map((side) => ({ x: side * 4 * TILE_SIZE, y: -2 * TILE_SIZE }));
  const pathing = derivePathing(terrain);
  return packMap({ name: letter, description: "", margin: 0, starts, terrain, pathing, doodads: [] });
}
