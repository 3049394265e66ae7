import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { fileSource } from "../../host-ts/cli/files/disk.ts";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { loadMap } from "../../host-ts/io/map/load-map.ts";
import { corpusExpected, corpusPath, corpusTests } from "../support/requirements.ts";
import { load } from "./layers.ts";

const corpusTest = corpusTests();
const { catalogs } = await load();
const mapPaths = Object.keys(corpusExpected("maps")).filter((path) => path.startsWith("maps/"));
const openMap = async (path) => openArchive(await fileSource(corpusPath(path)));

/** Start locations, and the editor's stand-ins for a random unit, building or item. */
const PLACEHOLDER = /^(sloc|[ubi]DNR|Y.[IU].)$/;

corpusTest("the pack has every stock object that the corpus's scripts create", () => {
  const lines = readFileSync(corpusPath("expected/stock-rawcodes.tsv"), "utf8").trim().split("\n").slice(1);
  const rows = lines.map((line) => line.split("\t"));
  assert.ok(rows.length > 500);
  assert.equal(
    rows.filter(([id, kind]) => !catalogs[kind].has(id)).map(([id]) => id),
    [],
  );
});

corpusTest(
  "it has every unit and item that a corpus map places, nearly all its scenery, and every base of a custom object",
  async () => {
    const missing = new Set();
    const scenery = { placed: 0, unknown: 0 };
    for (const path of mapPaths) {
      const layer = await openMap(path);
      const [{ units, doodads }, own] = [await loadMap(layer, () => {}), (await load([layer])).catalogs];
      scenery.placed += doodads.length;
      scenery.unknown += doodads.filter(
        ({ typeId }) => !own.doodad.has(typeId) && !own.destructable.has(typeId),
      ).length;
      const placed = units.flatMap((unit) => [unit, ...unit.inventory, ...unit.itemSets.flat()]);
      for (const { typeId } of placed) {
        if (typeId && !PLACEHOLDER.test(typeId) && !own.unit.has(typeId) && !own.item.has(typeId))
          missing.add(typeId);
      }
      for (const kind of ["unit", "item", "ability", "buff", "upgrade", "destructable"]) {
        for (const id of own[kind].ids()) {
          const { missingBase } = own[kind].get(id);
          if (missingBase && missingBase !== id) missing.add(missingBase);
        }
      }
    }
    assert.equal([...missing], []);
    assert.ok(scenery.unknown < 0.002 * scenery.placed, JSON.stringify(scenery));
  },
);

test("a random drop of any class and level that melee maps ask for has items to choose from", () => {
  const items = catalogs.item.ids().map((id) => catalogs.item.get(id));
  const levels = {
    Permanent: [1, 2, 3, 4, 5, 6],
    Charged: [2, 3, 4, 5, 6],
    PowerUp: [1, 2],
    Artifact: [7, 8],
  };
  for (const [itemClass, wanted] of Object.entries(levels)) {
    for (const level of wanted) {
      const choices = items.filter(
        (item) => item.flag("iprn") && item.text("icla") === itemClass && item.integer("ilev") === level,
      );
      assert.ok(choices.length >= 3, `${itemClass} ${level}`);
    }
  }
});

test("a creep takes the figures of its level, but for its own", async () => {
  const { unit } = await load();
  const figures = (id) => {
    const row = catalogs.unit.get(id);
    return [unit(id).life, row.integer("umpm"), row.text("ua1t"), row.integer("ua1b"), row.integer("ubba")];
  };
  assert.equal(figures("ngno"), [240, 0, "normal", 9, 3]);
  assert.equal(figures("nogm"), [850, 0, "normal", 23, 17]);
  assert.equal(figures("nogl"), [950, 500, "chaos", 38, 50]);
  assert.equal(figures("nfsh"), [450, 300, "pierce", 24, 9]);
});

test.run();
