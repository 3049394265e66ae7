import { readdirSync, readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { modelPathsOf } from "../../pack/catalog/scenery-row.ts";
import { CLIFF_TILES, DESTRUCTABLES, DOODADS, GROUND_TILES, WATERS } from "../../pack/catalog.ts";
import { buildPack } from "../../pack/index.ts";
import { makeOrRecall } from "../../pack/part-cache.ts";
import { objects, packBytes, packModel, packTexture, pixelAt, RACE_UNITS } from "./built-pack.ts";

const SCENERY = [...DESTRUCTABLES, ...DOODADS];
const TILE = 64;

test("the pack is the same bytes with some of its parts built afresh, and under 28 MB", () => {
  // All of them would take a minute.
  const afresh = ["maps/index.ts", "effects/index.ts", "units/index.ts"];
  const rebuilt = buildPack((entry, make) => (afresh.includes(entry) ? make() : makeOrRecall(entry, make)));
  assert.ok(Buffer.from(rebuilt).equals(packBytes));
  assert.ok(packBytes.length < 28_000_000, `${packBytes.length} bytes`);
});

test("no source of the pack reads a clock or an unseeded generator", () => {
  const root = new URL("../../pack/", import.meta.url);
  const sources = readdirSync(root, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const isUnsteady = (file) =>
    /Math\.random|Date\b|performance\.now/.test(readFileSync(new URL(file, root), "utf8"));
  assert.equal(sources.filter(isUnsteady), ["part-cache.ts"]);
});

test("no id is listed twice, and all 18 tilesets have water and two cliffs", () => {
  const ids = [...SCENERY, ...GROUND_TILES, ...CLIFF_TILES].map((row) => row.id);
  assert.is(new Set(ids).size, ids.length);
  assert.is(
    WATERS.map((water) => water.tileset)
      .sort()
      .join(""),
    "ABCDFGIJKLNOQVWXYZ",
  );
  for (const { tileset } of WATERS)
    assert.is(CLIFF_TILES.filter((cliff) => cliff.id[1] === tileset).length, 2);
});

test("the tables lead to a texture for every ground tile and cliff", async () => {
  for (const { id } of GROUND_TILES)
    assert.is((await packTexture(objects.groundTile(id).texture)).width, 512, id);
  for (const { id } of CLIFF_TILES) {
    const cliff = objects.cliffTile(id);
    assert.is((await packTexture(cliff.texture)).width, 128, id);
    assert.ok(objects.groundTile(cliff.groundTile), id);
  }
});

test("every texture that a scenery row names exists", async () => {
  for (const { id, pathingTexture, replacementTexture } of SCENERY) {
    const row = objects.scenery(id);
    if (pathingTexture) assert.ok((await packTexture(row.pathingTexture)).width >= 2, id);
    if (replacementTexture) assert.is((await packTexture(row.replacementTexture.path)).width, 256, id);
  }
});

test("meshes are closed and face outward", async () => {
  const units = RACE_UNITS.map(({ id }) => objects.unit(id).model);
  for (const path of new Set([
    ...SCENERY.filter((row) => row.art).map((row) => modelPathsOf(row)[0]),
    ...units,
  ])) {
    const { Geosets, Bones } = await packModel(path);
    for (const { Faces, Vertices, VertexGroup, Groups, Unselectable } of Geosets) {
      // A hero's glow is a flat square, and bones on the ground have no undersides.
      if (Unselectable) continue;
      const isRemains = (vertex) => Bones[Groups[VertexGroup[vertex]][0]].Name.startsWith("remains");
      const unmatched = new Map();
      let volume = 0;
      for (let at = 0; at < Faces.length; at += 3) {
        if (isRemains(Faces[at])) continue;
        const corners = [0, 1, 2].map((corner) =>
          Vertices.subarray(3 * Faces[at + corner], 3 * Faces[at + corner] + 3),
        );
        for (const [index, from] of corners.entries()) {
          const to = corners[(index + 1) % 3];
          unmatched.set(`${from} ${to}`, (unmatched.get(`${from} ${to}`) ?? 0) + 1);
          unmatched.set(`${to} ${from}`, (unmatched.get(`${to} ${from}`) ?? 0) - 1);
          volume += (from[0] * to[1] - from[1] * to[0]) * corners[(index + 2) % 3][2];
        }
      }
      assert.ok(
        [...unmatched.values()].every((count) => count === 0),
        `${path} has a hole`,
      );
      assert.ok(volume > 0, `${path} is inside out`);
    }
  }
});

test("a blend tile covers exactly the corners that its number names", async () => {
  const corners = [
    [TILE - 1, TILE - 1],
    [0, TILE - 1],
    [TILE - 1, 0],
    [0, 0],
  ];
  for (const path of new Set(GROUND_TILES.map((tile) => tile.texture))) {
    const atlas = await packTexture(path);
    for (let tile = 1; tile < 16; tile++) {
      const alphas = corners.map(
        ([x, y]) => pixelAt(atlas, (tile % 4) * TILE + x, (tile >> 2) * TILE + y)[3],
      );
      assert.equal(
        alphas,
        [1, 2, 4, 8].map((bit) => (tile & bit ? 255 : 0)),
        `${path} tile ${tile}`,
      );
    }
  }
});

test("the variations of natural ground agree along their borders and differ inside", async () => {
  for (const id of ["Ldrt", "Ldro", "Ldrg", "Lrok", "Lgrs", "Lgrd", "Bdsr", "Alvd", "Nice", "Wsnw", "Vcbp"]) {
    const atlas = await packTexture(objects.groundTile(id).texture);
    const differingInRow = (y) => {
      const columns = Array.from({ length: TILE }, (_, x) => 4 * TILE + x);
      return columns.filter((x) => `${pixelAt(atlas, x, y)}` !== `${pixelAt(atlas, x + TILE, y + TILE)}`)
        .length;
    };
    assert.ok(differingInRow(0) + differingInRow(TILE - 1) < 24, `${id} has a seam`);
    assert.ok(differingInRow(20) + differingInRow(32) > 24, `${id} repeats`);
  }
});

test("footprints have the stock sizes and channels", async () => {
  const footprint = (id) => packTexture(objects.scenery(id).pathingTexture);
  const cases = [
    ["LTlt", 4, 4, [255, 0, 255]],
    ["YTab", 2, 2, [0, 255, 255]],
    ["YTfc", 4, 4, [255, 255, 255]],
    ["LTw0", 10, 2, [255, 0, 255]],
    ["LTg1", 20, 4, [255, 0, 255]],
    ["LT10", 32, 22, [0, 0, 255]],
  ];
  for (const [id, width, height, center] of cases) {
    const texture = await footprint(id);
    assert.equal([texture.width, texture.height], [width, height], id);
    assert.equal(pixelAt(texture, width / 2, height / 2).slice(0, 3), center, id);
  }
  assert.is(pixelAt(await footprint("LT10"), 16, 0)[0], 255, "a bridge's rail blocks");
  const openGate = await packTexture(objects.scenery("LTg1").deadPathingTexture);
  const blocking = Array.from({ length: 20 }, (_, x) => x).filter((x) => pixelAt(openGate, x, 1)[0] > 0);
  assert.equal(blocking, [0, 1, 18, 19], "an open gate keeps its posts");
  const rising = await footprint("LTw3");
  assert.equal([pixelAt(rising, 9, 0)[0], pixelAt(rising, 0, 0)[0]], [255, 0], "rises to the north-east");
});

test.run();
