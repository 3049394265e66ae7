import { readFileSync } from "node:fs";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { openArchive } from "../../host-ts/io/archive/mpq-archive.ts";
import { memorySource } from "../../host-ts/io/bytes/byte-source.ts";
import { loadMap } from "../../host-ts/io/map/load-map.ts";
import { readWeatherTable } from "../../host-ts/io/tables/weather-table.ts";
import { patchesInView } from "../../host-ts/render/sky/weather-patches.ts";
import { filterLookAt } from "../../host-ts/ui/sky/screen-filter.ts";
import { weatherOfMap } from "../../host-ts/ui/sky/weather.ts";
import { wholeArea } from "../../host-ts/ui/terrain/map-areas.ts";
import { buildWeatherTable } from "../../pack/sky/weather.ts";
import { corpusPath, corpusTests } from "../support/requirements.ts";

const STOCK_IDS =
  "RAhr RAlr MEds FDbh FDbl FDgh FDgl FDrh FDrl FDwh FDwl RLhr RLlr SNbs SNhs SNls WOcw WOlw LRaa LRma WNcw";
const kinds = readWeatherTable(buildWeatherTable()[1], "Weather.slk");

test("the pack has all stock weather, and each kind can be seen", () => {
  assert.equal([...kinds.keys()].sort(), STOCK_IDS.split(" ").sort());
  for (const [id, { color, width }] of kinds) assert.ok(color[3] > 0.2 && color[3] <= 1 && width > 0, id);
});

test("weather covers the ground under the camera with a bounded number of patches, at any zoom", () => {
  const everywhere = { minX: -1e6, minY: -1e6, maxX: 1e6, maxY: 1e6 };
  const place = fc.integer({ min: -30_000, max: 30_000 });
  const distances = fc.integer({ min: 200, max: 120_000 });
  const property = fc.property(
    fc.constantFrom(...kinds.values()),
    place,
    place,
    distances,
    (kind, x, y, distance) => {
      const { minX, minY, maxX, maxY, patchSize } = patchesInView(kind, everywhere, {
        target: [x, y, 0],
        distance,
      });
      assert.ok((maxX - minX + 1) * (maxY - minY + 1) <= 24 ** 2);
      assert.ok(minX * patchSize <= x - distance / 2 && (maxY + 1) * patchSize >= y + distance / 2);
    },
  );
  fc.assert(property, { seed: 8 });
});

test("a filter goes evenly from one look to the other, and stays there", () => {
  const from = { color: [0, 0, 0, 0], window: [0, 0, 1, 1] };
  const to = { color: [1, 0, 0, 1], window: [1, 0, 2, 1] };
  const filter = { from, to, startSeconds: 10, seconds: 4 };
  assert.equal(filterLookAt(filter, 9), from);
  assert.equal(filterLookAt(filter, 11), { color: [0.25, 0, 0, 0.25], window: [0.25, 0, 1.25, 1] });
  assert.equal(filterLookAt(filter, 99), to);
  assert.equal(filterLookAt({ ...filter, seconds: 0 }, 10), to);
});

corpusTests()("a map's weather lies over the whole map or over its regions", async () => {
  const load = async (name) =>
    loadMap(await openArchive(memorySource(name, readFileSync(corpusPath(`maps/${name}`)))), () => {});
  const rainy = await load("forest-defense-signed-v25.w3x");
  assert.equal(weatherOfMap(rainy), [{ id: "RAlr", area: wholeArea(rainy), isEnabled: true }]);
  const regional = weatherOfMap(await load("melee-shattered-exile-v31.w3x"));
  assert.equal([...new Set(regional.map(({ id }) => id))].sort(), ["LRaa", "LRma", "RLlr"]);
});

test.run();
