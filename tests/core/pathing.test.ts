import { test } from "uvu";
import * as assert from "uvu/assert";
import { CELL_NO_FLY, CELL_NO_WALK, MOBILITY_COUNT, UNREACHED } from "../../host-ts/core/codes.ts";
import { NO_REGION } from "../../host-ts/core/diagnostics.ts";
import {
  asDeck,
  footprintFromTexture,
  solidFootprint,
  stampFootprint,
  turnedTo,
} from "../../host-ts/game/scenery/footprint.ts";
import {
  anyGrid,
  firstDifference,
  fitsOf,
  plainDijkstra,
  pointOfCell,
  randomFrom,
  windingGrid,
} from "../support/grids.ts";
import { corpusExpected, corpusPath, corpusTests } from "../support/requirements.ts";
import { scenario, worldOf } from "../support/scenario.ts";

function assertFieldIsDijkstra(core, mobility, random, label) {
  const fits = fitsOf(core.grid, core.bound.mapOfFlags(), mobility);
  const open = [...fits.keys()].filter((cell) => fits[cell]);
  const goal = open[random(open.length)] ?? 0;
  core.calls.spreadWholeField(mobility, goal % core.grid.width, Math.floor(goal / core.grid.width));
  const expected = plainDijkstra(core.grid, fits, goal);
  assert.equal(firstDifference(core.bound.mapOfDistances(), expected), undefined, label);

  // The goal's region is just what Dijkstra reaches, and a region is just where the body fits.
  const regions = core.bound.mapOfRegions(mobility);
  assert.equal(
    firstDifference(
      regions.map((region) => region !== NO_REGION),
      fits,
    ),
    undefined,
    label,
  );
  const connected = regions.map((region) => region !== NO_REGION && region === regions[goal]);
  assert.equal(
    firstDifference(
      connected,
      expected.map((distance) => distance !== UNREACHED),
    ),
    undefined,
    label,
  );
  return expected;
}

test("clearance, regions and fields equal the plain answers on seeded random grids, for every mobility", async () => {
  for (let seed = 0; seed < 24; seed++) {
    const random = randomFrom(seed);
    const { core } = await scenario({ grid: anyGrid(random) });
    for (let mobility = 0; mobility < MOBILITY_COUNT; mobility++) {
      assertFieldIsDijkstra(core, mobility, random, `seed ${seed}, mobility ${mobility}`);
    }
  }
});

test("they still do as footprints overlap, come and go, and lifting them all restores the map", async () => {
  for (let seed = 100; seed < 108; seed++) {
    const random = randomFrom(seed);
    const grid = anyGrid(random);
    const { core } = await scenario({ grid });
    const before = core.bound.mapOfFlags();
    const laid = [];
    for (let change = 0; change < 30; change++) {
      if (laid.length > 0 && random(3) === 0) {
        stampFootprint(core, ...laid.splice(random(laid.length), 1)[0], -1);
      } else {
        const solid = solidFootprint(1 + random(9), 1 + random(9));
        const footprint = random(4) ? solid : asDeck({ ...solid, cells: solid.cells.map(() => 0) });
        laid.push([footprint, ...pointOfCell(grid, random(grid.cells.length))]);
        stampFootprint(core, ...laid.at(-1), 1);
      }
      assertFieldIsDijkstra(core, [0, 1, 3, 8, 13][random(5)], random, `seed ${seed}, change ${change}`);
    }
    for (const footprint of laid) stampFootprint(core, ...footprint, -1);
    assert.equal(firstDifference(core.bound.mapOfFlags(), before), undefined);
  }
});

test("a maze several times the 16-bit range has exact distances", async () => {
  const { core } = await scenario({ grid: windingGrid(300, 301, 1) });
  const distances = assertFieldIsDijkstra(core, 0, () => 0, "maze");
  assert.ok(distances.some((distance) => distance !== UNREACHED && distance > 3 * 0xffff));
});

test("every flow direction is a step along a shortest path", async () => {
  for (const grid of [anyGrid(randomFrom(7)), anyGrid(randomFrom(8)), windingGrid(200, 201, 1)]) {
    const { core } = await scenario({ grid });
    const distances = assertFieldIsDijkstra(core, 0, () => 0, "grid");
    for (const [cell, direction] of core.bound.mapOfDirections().entries()) {
      const [east, north] = [(direction % 3) - 1, Math.floor(direction / 3) - 1];
      const staysPut = distances[cell] === UNREACHED || distances[cell] === 0;
      assert.is(east === 0 && north === 0, staysPut);
      if (!staysPut)
        assert.is(distances[cell] - distances[cell + north * grid.width + east], east && north ? 7 : 5);
    }
  }
});

test("a pathing texture's red blocks walking and its green flying, with its top row to the north", () => {
  const pixels = Uint8Array.of(255, 0, 0, 255, 0, 255, 0, 255);
  assert.equal([...footprintFromTexture({ width: 1, height: 2, pixels }).cells], [CELL_NO_FLY, CELL_NO_WALK]);
});

test("a footprint turns with its object, which the texture shows facing south", () => {
  const southWestMarked = { width: 3, height: 2, cells: Uint8Array.of(1, 0, 0, 0, 0, 0) };
  assert.equal(turnedTo(southWestMarked, 1.5 * Math.PI), southWestMarked);
  // Facing east is a quarter turn to the left, which takes the south-west corner to the south-east.
  assert.equal(turnedTo(southWestMarked, 0), { width: 2, height: 3, cells: Uint8Array.of(0, 1, 0, 0, 0, 0) });
  assert.equal([...turnedTo(southWestMarked, 0.5 * Math.PI).cells], [0, 0, 0, 0, 0, 1]);
});

corpusTests()("fields equal Dijkstra's on the real melee maps, trees included", async () => {
  const maps = Object.keys(corpusExpected("maps")).filter((path) => path.includes("melee-"));
  assert.is(maps.length, 6);
  for (const [index, path] of maps.entries()) {
    const { core } = await scenario({ world: await worldOf(corpusPath(path)) });
    const blocked = core.bound.mapOfFlags().filter((flags) => flags & CELL_NO_WALK).length;
    assert.ok(
      blocked > corpusExpected("maps")[path].pathing.walkBlocked,
      `${path}: trees add to the blocked cells`,
    );
    assertFieldIsDijkstra(core, index % 4, randomFrom(index), path);
  }
});

test.run();
