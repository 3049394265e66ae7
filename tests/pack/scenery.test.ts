import { test } from "uvu";
import * as assert from "uvu/assert";
import { STAND_IN_KINDS } from "../../host-ts/render/instances/scenery-names.ts";
import { standInFor } from "../../host-ts/render/stand-ins.ts";
import { modelPathsOf } from "../../pack/catalog/scenery-row.ts";
import { DESTRUCTABLES, DOODADS } from "../../pack/catalog.ts";
import { RECIPES } from "../../pack/scenery/recipes.ts";
import { objects, packModel, packTexture, pixelAt } from "./built-pack.ts";
import { bounds, shownTriangles } from "./piece-posing.ts";

const SCENERY = [...DESTRUCTABLES, ...DOODADS];
const modelOf = (id) => packModel(modelPathsOf(SCENERY.find((row) => row.id === id))[0]);
/** Maps place these by the thousand. */
const COMMON = ["rock", "shrub", "seaweed", "reeds", "flowers", "fern", "lilyPads", "wheat", "bush"];

function budgetOf({ art, targetType }) {
  return targetType === "tree" || COMMON.includes(art.kind) ? 160 : 1600;
}

test("every variation is its row's own model, within its budget, and a destructable's can die", async () => {
  const rowOfPath = new Map(
    SCENERY.flatMap((row) => (row.art ? modelPathsOf(row).map((path) => [path, row]) : [])),
  );
  for (const [path, row] of rowOfPath) {
    const model = await packModel(path);
    assert.is(model.Info.Name, row.art.kind, path);
    const names = model.Sequences.map(({ Name }) => Name);
    assert.is(names[0], "Stand", path);
    if ("life" in row) assert.is(names[1], "Death", path);
    assert.is(model.Textures[0].ReplaceableId ?? 0, row.replacementTexture?.id ?? 0, path);
    const triangles = model.Geosets.reduce((sum, { Faces }) => sum + Faces.length / 3, 0);
    assert.is(triangles === 0, row.art.kind === "unseen", `${path}: only blockers are invisible`);
    assert.ok(triangles <= budgetOf(row), `${path}: ${triangles} triangles`);
  }
});

test("no recipe is idle", () => {
  const used = new Set([...STAND_IN_KINDS, ...SCENERY.map((row) => row.art?.kind)]);
  assert.equal(
    Object.keys(RECIPES).filter((kind) => !used.has(kind)),
    [],
  );
});

test("a row without art is drawn as a stand-in of its kind", async () => {
  const kinds = {};
  for (const row of SCENERY.filter(({ art }) => !art)) {
    const { Info } = await packModel(standInFor(modelPathsOf(row)[0]));
    kinds[row.name] = new Set([...(kinds[row.name] ?? []), Info.Name]);
  }
  assert.equal(
    Object.entries(kinds)
      .map(([name, models]) => `${name}: ${[...models]}`)
      .sort(),
    [
      "Broken floor: brokenFloor",
      "Cave: caveMouth",
      "Dome: roundHouse",
      "Fallen cliff: scree",
      "Great tree: parkTree",
      "Landslip: scree",
      "Log bridge: logBridge",
      "Ramp: brokenFloor",
      "Ruined shipyard: rubble",
      "Storm: lightning",
    ],
  );
});

/** The way in which points are most spread, in eighths of a turn from west-to-east. */
function wayOf(points) {
  const mean = (read) => points.reduce((sum, point) => sum + read(point), 0) / points.length;
  const [midX, midY] = [mean(([x]) => x), mean(([, y]) => y)];
  const slant = mean(([x, y]) => 2 * (x - midX) * (y - midY));
  const level = mean(([x, y]) => (x - midX) ** 2 - (y - midY) ** 2);
  return Math.round(Math.atan2(slant, level) / (Math.PI / 2)) & 3;
}

test("every wall, gate and bridge lies along its footprint", async () => {
  const rows = DESTRUCTABLES.filter(
    ({ art, pathingTexture }) => art && /Wall\dPath|Gate|Bridge|Fence/.test(pathingTexture),
  );
  assert.ok(rows.length > 100);
  for (const row of rows) {
    const texture = await packTexture(objects.scenery(row.id).pathingTexture);
    const { width, height } = texture;
    const cells = Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]);
    const own = cells.filter(([x, y]) => pixelAt(texture, x, y)[0] > 0 !== row.walkable);
    const corners = shownTriangles(await modelOf(row.id), "Stand", 0).flatMap((triangle) => triangle.corners);
    // The texture shows it facing south, with north at the top.
    assert.is(
      wayOf(corners.map(([forward, left]) => [left, -forward])),
      wayOf(own.map(([x, y]) => [x, -y])),
      row.id,
    );
  }
});

test("a gate that is opened or broken clears the way and keeps its posts", async () => {
  const inTheWay = (triangles) =>
    triangles.filter(({ corners }) => corners.some(([, y, z]) => Math.abs(y) < 100 && z > 40));
  for (const [id, ...deaths] of [
    ["LTg1", "Death", "Death Alternate"],
    ["ITx1", "Death", "Death Alternate"],
    ["DTg1", "Death"],
    ["ZTd1", "Death"],
  ]) {
    const model = await modelOf(id);
    assert.ok(inTheWay(shownTriangles(model, "Stand", 0)).length > 0, id);
    for (const death of deaths) {
      const left = shownTriangles(model, death, 1);
      assert.is(inTheWay(left).length, 0, `${id} ${death}`);
      assert.ok(bounds(left, 2).high > 190, `${id} ${death}`);
    }
  }
});

test("a tree leaves a stump, and a crate or a bridge nothing", async () => {
  const remains = async (id) => shownTriangles(await modelOf(id), "Death", 1);
  const { high } = bounds(await remains("LTlt"), 2);
  assert.ok(high > 10 && high < 40, `${high}`);
  assert.equal([await remains("LTcr"), await remains("LT00")], [[], []]);
});

test.run();
