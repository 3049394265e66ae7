import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { fileSource } from "../../host-ts/cli/files/disk.ts";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { loadMap } from "../../host-ts/io/map/load-map.ts";
import { summarizeTable } from "../../host-ts/io/tables/summary.ts";
import { corpusExpected, corpusPath, corpusTests } from "../support/requirements.ts";
import { load } from "./layers.ts";

const corpusTest = corpusTests();
const mapPaths = Object.keys(corpusExpected("maps")).filter((path) => path.startsWith("maps/"));
const openMap = async (path) => openArchive(await fileSource(corpusPath(path)));

corpusTest("every table has the expected summary", () => {
  const expected = Object.entries(corpusExpected("tables"));
  assert.ok(expected.length > 0);
  for (const [path, values] of expected) {
    assert.equal(summarizeTable(readFileSync(corpusPath(path)), path), values, path);
  }
});

corpusTest("every map's object data loads, and each change is read back by its field id", async () => {
  let checked = 0;
  for (const path of mapPaths) {
    const objects = await load([await openMap(path)]);
    assert.equal(objects.warnings, [], path);
    for (const catalog of Object.values(objects.catalogs)) {
      for (const object of catalog.ids().map((id) => catalog.get(id))) {
        const last = new Map(object.changes.map((change) => [`${change.field}/${change.level}`, change]));
        for (const { field, level, value } of last.values()) {
          assert.is(object.value(field, level), value, `${path}: ${object.id} ${field} ${level}`);
          checked++;
        }
      }
    }
    for (const id of objects.catalogs.unit.ids()) assert.not.match(objects.unit(id).name, "TRIGSTR_");
  }
  assert.ok(checked > 10_000);
});

corpusTest("a map that ships its own tables is read from them", async () => {
  const { unit, ability, constants } = await load([await openMap("maps/element-td-slk-protected-v25.w3x")]);
  const { model, missingBase } = unit("h03K");
  assert.equal([model, missingBase], ["units\\human\\HeroMountainKing\\HeroMountainKing.mdx", undefined]);
  assert.is(unit("h000").weapons[0].missile.speed, 5000);
  assert.is(ability("A00B").code, "AOcr");
  assert.equal([constants.maxUnitSpeed, constants.damageBonus.siege.small], [522, 2]);
});

corpusTest("a map's info selects the overlay", async () => {
  const archerLife = async (path) => (await load([await openMap(path)])).unit("earc").life;
  const maps = ["maps/melee-ponds-v31.w3x", "maps/small-v33.w3x", "maps/small-roc-v18.w3m"];
  assert.equal(await Promise.all(maps.map(archerLife)), [245, 310, 260]);
});

corpusTest("the pack has a footprint for every tree on the melee maps", async () => {
  for (const path of mapPaths.filter((name) => name.includes("melee"))) {
    const layer = await openMap(path);
    const [{ doodads }, { scenery }] = [await loadMap(layer, () => {}), await load([layer])];
    const trees = doodads.filter(({ typeId }) => /^.T(t[wrc]|lt|sh|[cfws]t)$/.test(typeId));
    assert.ok(trees.length > 0, path);
    for (const { typeId } of trees) assert.ok(scenery(typeId)?.pathingTexture, `${path}: ${typeId}`);
  }
});

test.run();
