import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { FileSystem } from "../../host-ts/io/files/file-system.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { POINT_MAP_EDGE, POINT_WATER } from "../../host-ts/io/map/terrain.ts";
import { minimapImage } from "../../host-ts/render/minimap-image.ts";
import { ArtFiles, paintPicture, samplePicture } from "../../host-ts/render/pictures.ts";
import { loadGroundArt } from "../../host-ts/render/terrain/ground-art.ts";
import { bakeLightMap } from "../../host-ts/render/terrain/ground-maps.ts";
import { cutCells, NO_LAYER, TileLayout } from "../../host-ts/render/terrain/tile-layers.ts";
import { TilePainter } from "../../host-ts/render/terrain/tile-painter.ts";
import { NO_WATER, tileWaterLevels, waterTriangles } from "../../host-ts/render/terrain/water.ts";
import { Ground } from "../../host-ts/ui/terrain/ground.ts";
import { Land } from "../../host-ts/ui/world/land.ts";
import { objects, files as packFiles } from "../pack/built-pack.ts";
import { drawnTerrain, flatTerrain } from "./landscapes.ts";

/** Red tells each cell's column, and green its row. */
function atlasOf(columns) {
  return paintPicture(columns * 2, 8, (u, v) => [
    Math.floor(u * columns) / 255,
    Math.floor(v * 4) / 255,
    0,
    1,
  ]);
}

const tileOf = (id, columns) => ({ id, atlas: atlasOf(columns), wander: id === "pave" ? 0 : 1, glow: 0 });
const ART = {
  tiles: [tileOf("dirt", 8), tileOf("pave", 4), tileOf("gras", 4)],
  cliffs: [{ atlas: 2, upperAtlas: -1 }],
};

const BARE_OBJECTS = {
  groundTile: (id) => (id === "gone" ? { texture: "gone.blp" } : undefined),
  cliffTile: () => undefined,
  water: () => ({ heightOffset: -10, shallowColor: [0, 0, 1, 1], deepColor: [0, 0, 1, 1] }),
  scenery: (id) =>
    id === "tree"
      ? { kind: "destructable", replacementTexture: { path: "leaves" }, pathingTexture: "4x4" }
      : undefined,
};

/** The first tile's layers, each as its atlas and the column and row of the pixels that are cut for it. */
function layersOf(terrain, art = ART) {
  const { cells, layers } = new TileLayout(terrain, new Ground(terrain, []), art);
  const { side, pixels } = cutCells(art.tiles, cells);
  return [...layers.subarray(0, 4)]
    .filter((layer) => layer !== NO_LAYER)
    .map((layer) => [
      cells[layer].atlas,
      pixels[layer * side * side * 4],
      pixels[layer * side * side * 4 + 1],
    ]);
}

test("later tiles cover their own corners, over the lowest", () => {
  const terrain = flatTerrain(2, 2);
  terrain.groundTexture.set([2, 1, 0, 1]);
  assert.equal(layersOf(terrain), [
    [0, 4, 0],
    [1, 1, 1],
    [2, 2, 0],
  ]);
});

test("a wide atlas has its variations on the right, and a square one has two", () => {
  const cellFor = (atlas, variation) => {
    const terrain = flatTerrain(2, 2);
    terrain.groundTexture.fill(atlas);
    terrain.groundVariation.fill(variation);
    return layersOf(terrain)[0].slice(1);
  };
  assert.equal(
    [6, 15, 16, 17].map((variation) => cellFor(0, variation)),
    [
      [6, 1],
      [7, 3],
      [3, 3],
      [0, 0],
    ],
  );
  assert.equal(
    [0, 9].map((variation) => cellFor(1, variation)),
    [
      [0, 0],
      [3, 3],
    ],
  );
});

test("a cliff brings its own ground, and indices past the lists are survived", () => {
  const cliff = drawnTerrain("01", "01");
  cliff.cliffTexture.fill(15);
  assert.equal(layersOf(cliff), [[2, 0, 0]]);
  const plain = flatTerrain(2, 2);
  plain.groundTexture.fill(13);
  assert.equal(layersOf(plain), [[0, 4, 0]]);
});

test("a cliff with an upper tile has that on top, and its ground tile only at its foot", () => {
  assert.equal(layersOf(drawnTerrain("01", "01"), { ...ART, cliffs: [{ atlas: 0, upperAtlas: 1 }] }), [
    [0, 4, 0],
    [1, 1, 1],
  ]);
});

/** What a layout shows, whatever the order of its cells. */
function shownBy({ layers, cells, traits }) {
  return [Array.from(layers, (layer) => cells[layer]), [...traits]];
}

test("tiles painted during a match lie as they would had the map been saved with them", () => {
  const stroke = fc.tuple(fc.nat(6), fc.nat(3), fc.nat(2), fc.nat(17));
  const property = fc.property(fc.array(stroke, { minLength: 1 }), (strokes) => {
    const [terrain, saved] = [0, 1].map(() => drawnTerrain("0000001", "0000001", "0000000", "0000000"));
    const land = new Land(terrain);
    const layout = new TileLayout(terrain, new Ground(terrain, []), ART);
    const painter = new TilePainter(layout);
    for (const [column, row, atlas, variation] of strokes) {
      land.paintTile(column * 128 + 60, row * 128 - 60, ART.tiles[atlas].id, variation);
      if (variation % 2 === 0) painter.catchUp(land);
      if (column >= 5 && row >= 1) continue;
      saved.groundTexture[row * 7 + column] = atlas;
      saved.groundVariation[row * 7 + column] = variation;
    }
    painter.catchUp(land);
    assert.equal(shownBy(layout), shownBy(new TileLayout(saved, new Ground(saved, []), ART)));
    assert.not.ok(painter.catchUp(land));
    assert.ok(terrain.groundTexture.every((atlas) => atlas === 0));
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});

test("a tile that the map does not list is fetched once and lies on top, and paint off the map is dropped", async () => {
  const terrain = flatTerrain(2, 2);
  const land = new Land(terrain);
  const layout = new TileLayout(terrain, new Ground(terrain, []), ART);
  const fetched = [];
  const painter = new TilePainter(layout, async (id) => tileOf(fetched[fetched.push(id) - 1], 4));
  for (const x of [0, 128, 256, -128, Number.NaN]) land.paintTile(x, 0, "snow");
  assert.equal([...land.tiles.keys()], [0, 1]);
  painter.catchUp(land);
  assert.is(layout.layers[1], NO_LAYER);
  await painter.whenLoaded(land);
  assert.ok(painter.catchUp(land));
  assert.equal([fetched, layout.cells[layout.layers[1]]], [["snow"], { atlas: 3, cell: 3 }]);
});

test("a map's picture replaces the one tile of that stock path, and is drawn unbent", async () => {
  const picture = await packFiles.read("TerrainArt\\Dungeon\\Cave_Lava.blp");
  const map = memoryLayer("map", new Map([["TerrainArt\\Village\\Village_Dirt.blp", picture]]));
  const terrain = { ...flatTerrain(2, 2), groundTiles: ["Ldrt", "Vdrt", "Dlav"] };
  const { tiles } = await loadGroundArt(
    terrain,
    objects,
    new ArtFiles(packFiles.withLayer(map), assert.unreachable),
  );
  const [dirt, replaced, lava] = tiles.map(({ atlas }) => samplePicture(atlas, 0.7, 0.7));
  assert.equal(replaced, lava);
  assert.not.equal(dirt, lava);
  assert.equal(
    tiles.map(({ wander }) => wander),
    [1, 0, 1],
  );
});

test("an unknown tile and a missing texture each warn once and get a stand-in", async () => {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const terrain = { ...flatTerrain(2, 2), groundTiles: ["what", "gone", "what", "gone"] };
  const art = await loadGroundArt(terrain, BARE_OBJECTS, new ArtFiles(new FileSystem([], warn), warn));
  assert.equal(warnings, ["ground tile what is unknown, and is drawn plain", "gone.blp: not found"]);
  assert.equal(
    art.tiles.map(({ atlas }) => samplePicture(atlas, 0.1, 0.1)[3]),
    [1, 1, 1, 1],
  );
});

test("water covers each tile with a wet corner, at the wet corners' height, in one piece per run", () => {
  const terrain = flatTerrain(5, 2);
  terrain.waterHeights.fill(500);
  terrain.flags[2] = POINT_WATER;
  terrain.waterHeights[2] = 30;
  const levels = tileWaterLevels(terrain, -10);
  assert.equal([...levels], [NO_WATER, 20, 20, NO_WATER]);
  assert.equal([...waterTriangles(terrain, levels)].slice(0, 9), [128, 0, 20, 384, 0, 20, 384, 128, 20]);
  assert.is(waterTriangles(terrain, levels).length, 18);
});

test("high ground shades its eastern side only, and a tree darkens the ground under it", () => {
  const ground = new Ground(drawnTerrain(...Array(6).fill("000220000")), []);
  const light = bakeLightMap(ground, [{ x: 128, y: 256, radius: 100 }]);
  const sunAndSky = (column) => [...light.subarray((8 * ground.columns + column) * 4 + 2).subarray(0, 2)];
  assert.equal(
    [7, 14, 20, 31].map((column) => sunAndSky(column)[0]),
    [255, 255, 0, 255],
  );
  assert.ok(sunAndSky(4)[1] < 200 && sunAndSky(31)[1] === 255);
});

test("the minimap has north at the top, and shows water, trees and the boundary", async () => {
  const terrain = flatTerrain(9, 5);
  terrain.flags[4 * 9] = POINT_WATER;
  terrain.waterHeights.fill(100);
  terrain.flags[7] = POINT_MAP_EDGE;
  const map = { terrain, doodads: [{ typeId: "tree", x: 896, y: 384, life: 100 }] };
  const image = await minimapImage({ files: new FileSystem([], () => {}), map, objects: BARE_OBJECTS });
  assert.is(image.width, image.height * 2);
  const soil = samplePicture(image, 0.5, 0.5);
  assert.equal(samplePicture(image, 0.05, 0.05), [0, 0, 1, 1]);
  assert.equal(samplePicture(image, 0.05, 0.95), soil);
  const [red, green] = samplePicture(image, 0.875, 0.25);
  assert.ok(green > red && green < soil[1]);
  assert.ok(samplePicture(image, 0.95, 0.95)[0] < soil[0] * 0.6);
});

test.run();
