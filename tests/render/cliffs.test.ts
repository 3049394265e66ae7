import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { FileSystem } from "../../host-ts/io/files/file-system.ts";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { derivePathing } from "../../host-ts/io/map/derive-pathing.ts";
import { CELL_NO_WALK, CELL_SIZE } from "../../host-ts/io/map/pathing.ts";
import { TILE_SIZE } from "../../host-ts/io/map/terrain.ts";
import { ArtFiles } from "../../host-ts/render/pictures.ts";
import { classifyCell, cliffModelPath, layCliffs } from "../../host-ts/ui/terrain/cliff-layout.ts";
import { archive, files, packModel } from "../pack/built-pack.ts";
import { drawnSurface } from "./cliff-surfaces.ts";
import { drawnTerrain, lookAt, wildTerrains } from "./landscapes.ts";
import { showcaseTerrain } from "./showcase.ts";

const DOWN = [0, 0, -1];
const RAYS = 1000;

const lettersOf = (levels, ramps) => classifyCell(levels, ramps.map(Boolean))?.letters;
const turned = (corners, turns) => [...corners.slice(turns), ...corners.slice(0, turns)];
const withCliffs = (terrain, ...cliffTiles) => ({ ...terrain, groundTiles: ["Ydrt"], cliffTiles });

test("a model's letters go south-west, north-west, north-east, south-east", () => {
  const drawings = [
    ["00", "10"],
    ["10", "00"],
    ["01", "00"],
    ["00", "01"],
    ["23", "13"],
  ];
  assert.equal(
    drawings.map((rows) => layCliffs(drawnTerrain(...rows))[0].letters),
    ["BAAA", "ABAA", "AABA", "AAAB", "ABCC"],
  );
  assert.is(cliffModelPath("Cliffs", "BABB", 0), "Doodads\\Terrain\\Cliffs\\CliffsBABB0.mdx");
});

test("two ramp corners of one height are an ordinary cliff, BABB and not HABH, however it is turned", () => {
  assert.equal(classifyCell([1, 0, 1, 1], [true, false, false, true]), { letters: "BABB" });
  assert.equal(
    [1, 2, 3].map((turns) => lettersOf(turned([1, 0, 1, 1], turns), turned([1, 0, 0, 1], turns))),
    ["ABBB", "BBBA", "BBAB"],
  );
});

test("two adjacent ramp corners one level apart are a transition, L to H or H to X, however it is turned", () => {
  assert.equal(
    [0, 1, 2, 3].map((turns) => lettersOf(turned([0, 0, 1, 0], turns), turned([0, 0, 1, 1], turns))),
    ["AAHL", "AHLA", "HLAA", "LAAH"],
  );
  assert.is(lettersOf([0, 2, 2, 1], [0, 0, 1, 1]), "ACXH");
});

test("ramp corners that are diagonal, two levels apart, alone or three make no transition", () => {
  assert.is(lettersOf([1, 0, 0, 0], [1, 0, 1, 0]), "BAAA");
  assert.is(lettersOf([0, 0, 2, 0], [0, 0, 1, 1]), "AACA");
  assert.is(lettersOf([0, 0, 1, 0], [0, 0, 1, 0]), "AABA");
  assert.is(lettersOf([0, 0, 1, 0], [0, 1, 1, 1]), "AABA");
  assert.equal(
    [lettersOf([0, 0, 1, 1], [1, 1, 1, 1]), lettersOf([1, 1, 1, 1], [1, 1, 0, 0])],
    [undefined, undefined],
  );
});

test("the pack has a model in both styles for any levels and flags, and none with an HH or LX edge", () => {
  const fourOf = (value) => fc.array(value, { minLength: 4, maxLength: 4 });
  const property = fc.property(fourOf(fc.nat(3)), fourOf(fc.boolean()), (levels, ramps) => {
    const cell = classifyCell(levels, ramps);
    fc.pre(cell !== undefined);
    assert.match([...cell.letters.replace(/[ABC]/g, "")].sort().join(""), cell.slope ? /^H[LX]$/ : /^$/);
    for (const folder of cell.slope ? ["CliffTrans", "CityCliffTrans"] : ["Cliffs", "CityCliffs"])
      assert.ok(files.has(cliffModelPath(folder, cell.letters, 0)), `${folder}${cell.letters}`);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("a model lies north-west of its origin, and a transition is two tiles long", async () => {
  const extentOf = async (folder, letters) => {
    const { Info } = await packModel(cliffModelPath(folder, letters, 0));
    return [Info.MinimumExtent[0], Info.MinimumExtent[1], Info.MaximumExtent[0], Info.MaximumExtent[1]];
  };
  assert.equal(await extentOf("Cliffs", "BABB"), [-128, 0, 0, 128]);
  assert.equal(await extentOf("CliffTrans", "AAHL"), [-128, 0, 0, 256]);
  assert.equal(await extentOf("CityCliffTrans", "LAAH"), [-256, 0, 0, 128]);
});

test("no two pieces cover one tile, and none leaves the map", () => {
  const property = fc.property(wildTerrains, (terrain) => {
    const tiles = layCliffs(terrain).flatMap(({ west, south, tilesWide, tilesHigh }) => {
      assert.ok(
        west >= 0 && south >= 0 && west + tilesWide < terrain.width && south + tilesHigh < terrain.height,
      );
      return [...new Set([`${west} ${south}`, `${west + tilesWide - 1} ${south + tilesHigh - 1}`])];
    });
    assert.is(new Set(tiles).size, tiles.length);
  });
  fc.assert(property, { seed: 2, numRuns: 30 });
});

test("no piece covers a tile that units may walk on, as the one past a ramp that stops short is", () => {
  const lengthsOf = (...rows) =>
    layCliffs(drawnTerrain(...rows))
      .filter(({ slope }) => slope)
      .map(({ tilesWide }) => tilesWide);
  assert.equal([lengthsOf("100", "baa"), lengthsOf("100", "ba0"), lengthsOf("10a", "baa")], [[2], [1], [1]]);
  const property = fc.property(wildTerrains, (terrain) => {
    const { width, cells } = derivePathing(terrain);
    for (const { west, south, tilesWide, tilesHigh } of layCliffs(terrain)) {
      assert.ok(cells[4 * (south * width + west)] & CELL_NO_WALK);
      assert.ok(cells[4 * ((south + tilesHigh - 1) * width + west + tilesWide - 1)] & CELL_NO_WALK);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 30 });
});

/** Lines of sight from all round, at the game's pitch, that pass through the terrain and meet nothing. */
function gapsIn(terrain, { ground, hitTowards }, rays) {
  const share = fc.nat(99_990).map((value) => (value + 0.37) / 100_000);
  const inside = (along, points) => (1 + along * (points - 3)) * TILE_SIZE;
  return fc
    .sample(fc.tuple(share, share, share), { seed: 3, numRuns: rays, unbiased: true })
    .filter(([east, north, turn]) => {
      const x = terrain.originX + inside(east, terrain.width);
      const y = terrain.originY + inside(north, terrain.height);
      const direction = [0.56 * Math.cos(turn * 2 * Math.PI), 0.56 * Math.sin(turn * 2 * Math.PI), -0.83];
      return !hitTowards([x, y, ground.heightAt(x, y)], direction, 2);
    });
}

test("no line of sight passes through the cliffs, even where no editor would put them and two styles meet", async () => {
  const terrains = fc.sample(
    wildTerrains.filter(({ width, height }) => Math.min(width, height) > 8),
    { seed: 5, numRuns: 3 },
  );
  for (const wild of terrains) {
    const terrain = withCliffs(wild, "CYdi", "CYsq");
    terrain.cliffTexture.set(terrain.cliffTexture.map((_, point) => (point % 7 < 3 ? 0 : 1)));
    assert.equal(gapsIn(terrain, await drawnSurface(terrain), RAYS), []);
  }
});

test("wherever a unit can walk, its feet are on what is drawn, and a click on that ground finds it", async () => {
  const terrain = showcaseTerrain("Y");
  const { ground, hitTowards } = await drawnSurface(terrain);
  const { width, cells } = derivePathing(terrain);
  const misses = [];
  for (let cell = 0; cell < cells.length; cell += 3) {
    if (cells[cell] & CELL_NO_WALK) continue;
    const x = terrain.originX + ((cell % width) + 0.3) * CELL_SIZE;
    const y = terrain.originY + (Math.floor(cell / width) + 0.6) * CELL_SIZE;
    const feet = [x, y, ground.heightAt(x, y)];
    assert.ok(Math.abs(hitTowards(feet, DOWN, 0)[2] - feet[2]) < 0.01, `${feet}`);
    const { camera } = lookAt(x, y, 1650);
    const pixel = { x: 0, y: 0 };
    camera.worldToScreen(...feet, pixel);
    const seen = hitTowards(feet, camera.rayThrough(pixel.x, pixel.y));
    const clicked = camera.screenToGround(pixel.x, pixel.y, ground);
    misses.push(Math.hypot(clicked.x - seen[0], clicked.y - seen[1]));
  }
  // Only a line of sight that meets or grazes a cliff can miss, since picking knows just its outline.
  const shareWithin = (distance) => misses.filter((miss) => miss < distance).length / misses.length;
  assert.ok(shareWithin(1) > 0.97, `${shareWithin(1)}`);
  assert.is(shareWithin(TILE_SIZE), 1);
});

async function loadOver(overrides, terrain) {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const layered = new FileSystem([archive, memoryLayer("map", new Map(overrides))], warn);
  return { warnings, ...(await drawnSurface(terrain, new ArtFiles(layered, warn))) };
}

test("a model from a higher layer is drawn in place of the pack's, with skirts where it does not meet its neighbours", async () => {
  const terrain = withCliffs(drawnTerrain(...Array(5).fill("00111")), "CYdi");
  terrain.cliffVariation[2 * terrain.width + 1] = 1;
  const masonry = await files.read(cliffModelPath("CityCliffs", "AABB", 0));
  const surface = await loadOver([[cliffModelPath("Cliffs", "AABB", 1), masonry]], terrain);
  const coping = surface.hitTowards([200, 330, 0], DOWN)[2];
  assert.equal([Math.round(coping), surface.warnings, gapsIn(terrain, surface, RAYS)], [137, [], []]);
});

test("a broken or absent model warns once and shows as a placeholder, not as guessed terrain", async () => {
  const terrain = withCliffs(drawnTerrain("011", "011", "011"), "CYdi");
  const path = cliffModelPath("Cliffs", "AABB", 0);
  const broken = await loadOver([[path, new TextEncoder().encode("MDLXnonsense")]], terrain);
  assert.equal([broken.warnings.length, broken.cliffs.map(({ cliff }) => cliff)], [1, [-1, -1]]);
  assert.ok(broken.warnings[0].includes(path));

  const warnings = [];
  const warn = (message) => warnings.push(message);
  const absent = await drawnSurface(terrain, new ArtFiles(new FileSystem([], warn), warn));
  assert.equal(
    warnings.filter((warning) => warning.includes(".mdx")),
    [`${path}: not found`],
  );
  assert.equal(
    absent.cliffs.map(({ cliff }) => cliff),
    [-1, -1],
  );
});

test.run();
