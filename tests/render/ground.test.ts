import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { MOST_TERRAIN_CALLS, TerrainChunks } from "../../host-ts/render/terrain/terrain-chunks.ts";
import { chooseDetail, MOST_TERRAIN_TRIANGLES } from "../../host-ts/render/terrain/terrain-detail.ts";
import { TerrainMesh } from "../../host-ts/render/terrain/terrain-mesh.ts";
import { Ground, SAMPLE_SPACING } from "../../host-ts/ui/terrain/ground.ts";
import { drawnTerrain, flatTerrain, isOnScreen, lookAt, wildTerrains } from "./landscapes.ts";

const SEEDED = { seed: 7, numRuns: 40 };

function trianglesOf(ground, mesh, ranges) {
  const cornerOf = (sample) => [
    (sample % ground.columns) * SAMPLE_SPACING,
    Math.floor(sample / ground.columns) * SAMPLE_SPACING,
    ground.terrainHeights[sample],
  ];
  return ranges.flatMap(({ first, count }) =>
    Array.from({ length: count }, (_, at) =>
      Array.from(mesh.indices.subarray((first + at) * 3, (first + at + 1) * 3), cornerOf),
    ),
  );
}

function areaFromAbove([a, b, c]) {
  return ((b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])) / 2;
}

test("a cliff is level at its foot and its top, with a steep face between", () => {
  const ground = new Ground(drawnTerrain("0011", "0011"), []);
  assert.equal(
    [64, 128, 256, 320].map((x) => ground.heightAt(x, 64)),
    [0, 0, 128, 128],
  );
  assert.ok(ground.heightAt(160, 64) < 24 && ground.heightAt(224, 64) > 104);
  assert.equal(
    [64, 192, 320].map((x) => ground.isCliffAt(x, 64)),
    [false, true, false],
  );
});

test("a ramp rises evenly over two tiles and has no rock", () => {
  const ground = new Ground(drawnTerrain("0aab1", "0aab1"), []);
  assert.equal(
    [128, 192, 256, 320, 384].map((x) => ground.heightAt(x, 64)),
    [0, 32, 64, 96, 128],
  );
  assert.not.ok(ground.cliffTiles.includes(1));
});

test("units stand on a deck, unless the terrain is higher", () => {
  const ground = new Ground(drawnTerrain("0011", "0011"), [
    { minX: 64, maxX: 9999, minY: -50, maxY: 64, height: 20 },
  ]);
  assert.equal([ground.heightAt(96, 32), ground.terrainHeightAt(96, 32)], [20, 0]);
  assert.equal([ground.heightAt(0, 32), ground.heightAt(96, 128), ground.heightAt(320, 32)], [0, 0, 128]);
});

test("a deck rises to clear banks that are a little higher", () => {
  const terrain = flatTerrain(4, 2);
  terrain.heights.set([20, -100, -100, 5, 20, -100, -100, 5]);
  const ground = new Ground(terrain, [{ minX: 0, maxX: 384, minY: 0, maxY: 128, height: 8 }]);
  assert.equal(
    [ground.heightAt(192, 64), ground.deckLiftAt(192, 64), ground.deckLiftAt(500, 64)],
    [20, 12, 0],
  );
  const floor = { minX: 0, maxX: 384, minY: 0, maxY: 128, height: 8, isFloor: true };
  assert.is(new Ground(terrain, [floor]).heightAt(192, 64), 8);
});

test("beyond the map, the height is that of the nearest edge", () => {
  const ground = new Ground(drawnTerrain("0011", "0011"), []);
  assert.equal([ground.heightAt(-1e6, 1e6), ground.heightAt(1e6, -1e6)], [0, 128]);
});

test("every triangle of open ground, edges included, lies on heightAt", () => {
  const { view } = lookAt(1280, 1280, 50_000);
  const points = [
    [1 / 3, 1 / 3, 1 / 3],
    [0.25, 0.75, 0],
    [0, 0.5, 0.5],
    [0.75, 0, 0.25],
    [0.1, 0.7, 0.2],
  ];
  const property = fc.property(wildTerrains, (terrain) => {
    const ground = new Ground(terrain, []);
    const chunks = new TerrainChunks(ground);
    const mesh = new TerrainMesh(ground, chunks);
    for (const triangle of trianglesOf(ground, mesh, mesh.openGround(chunks.visibleRuns(view)))) {
      for (const weights of points) {
        const [x, y, z] = [0, 1, 2].map((axis) =>
          weights.reduce((sum, weight, at) => sum + weight * triangle[at][axis], 0),
        );
        assert.ok(Math.abs(ground.heightAt(x, y) - z) < 0.01);
      }
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 15 });
});

test("each level of detail covers the map exactly once, facing up", () => {
  const { view } = lookAt(1280, 1280, 50_000);
  const property = fc.property(wildTerrains, fc.constantFrom(0, 200, 800, Infinity), (terrain, budget) => {
    const ground = new Ground(terrain, []);
    const chunks = new TerrainChunks(ground);
    const mesh = new TerrainMesh(ground, chunks);
    const areas = trianglesOf(ground, mesh, mesh.wholeGround(chunks.visibleRuns(view), budget)).map(
      areaFromAbove,
    );
    assert.ok(areas.every((area) => area > 0));
    assert.is(
      areas.reduce((sum, area) => sum + area),
      (terrain.width - 1) * (terrain.height - 1) * 128 * 128,
    );
    assert.ok(budget === 0 || areas.length <= budget);
  });
  fc.assert(property, SEEDED);
});

test("culling keeps all ground on screen in a few ranges, and drops most of the rest", () => {
  const ground = new Ground(flatTerrain(98, 131), []);
  const chunks = new TerrainChunks(ground);
  const mesh = new TerrainMesh(ground, chunks);
  const everything = mesh.openGround(chunks.visibleRuns(lookAt(6000, 8000, 90_000).view));
  const centers = trianglesOf(ground, mesh, everything).map(([corner]) => corner);
  const place = fc.integer({ min: 0, max: 12_000 });
  const property = fc.property(place, place, fc.integer({ min: 400, max: 3000 }), (x, y, distance) => {
    const { camera, view } = lookAt(x, y, distance);
    const ranges = mesh.openGround(chunks.visibleRuns(view));
    const isKept = (triangle) =>
      ranges.some(({ first, count }) => triangle >= first && triangle < first + count);
    assert.ok(centers.every((corner, triangle) => isKept(triangle) || !isOnScreen(camera, ...corner)));
    assert.ok(ranges.length <= MOST_TERRAIN_CALLS / 2);
    assert.ok(ranges.reduce((sum, range) => sum + range.count, 0) < centers.length / 4);
  });
  fc.assert(property, SEEDED);
});

test("cliff models give way to the ground's own outline from afar, or when they are over budget", () => {
  const ground = new Ground(drawnTerrain("0011", "0011"), []);
  const chunks = new TerrainChunks(ground);
  const mesh = new TerrainMesh(ground, chunks);
  const runs = chunks.visibleRuns(lookAt(200, 64, 1650).view);
  const countsFor = (cliffTriangles, tilePixels, share) => {
    const detail = chooseDetail(mesh, [0, cliffTriangles], runs, tilePixels, share);
    return [detail.ground[0].count, detail.cliffs?.[0].count];
  };
  assert.equal(countsFor(60, 90, 1), [4, 60]);
  assert.equal(countsFor(60, 5, 1), [36, undefined]);
  assert.equal(countsFor(MOST_TERRAIN_TRIANGLES / 2, 90, 0.4), [36, undefined]);
});

test.run();
