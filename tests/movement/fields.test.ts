import { test } from "uvu";
import * as assert from "uvu/assert";
import { ORDER_MOVE, TRIP_FIELD, UNREACHED } from "../../host-ts/core/codes.ts";
import { solidFootprint, stampFootprint } from "../../host-ts/game/scenery/footprint.ts";
import {
  fitsOf,
  gridWithBlocks,
  plainDijkstra,
  pointOfCell,
  randomFrom,
  unitsInWalls,
} from "../support/grids.ts";
import { box, distance, scenario } from "../support/scenario.ts";

const WALL = box(-64, -1500, 64, 1500);

function fieldCount(field) {
  return field.core.bound.describeFields().split("\n").filter(Boolean).length;
}

function settledCount(field, unit) {
  return field.core.bound.mapOfSharedField(unit).filter((value) => value !== UNREACHED).length;
}

test("units sent to one goal share one field, even when ordered one at a time", async () => {
  const field = await scenario({ walls: [WALL] });
  const units = field.placeBlock("walker", 100, [-1500, 0]);
  for (const unit of units) field.order(unit, "move", [1500, 0]);
  await field.run(0.5);
  assert.is(fieldCount(field), 1);
  assert.ok(units.filter((unit) => field.read("trip", unit) === TRIP_FIELD).length >= 98);
});

test("a goal in sight, and many different short trips, cost no field", async () => {
  const field = await scenario({ walls: [box(-32, -3000, 32, -2700), WALL] });
  field.order(field.placeBlock("walker", 100, [-1500, 3000]), "move", [1500, 3000]);
  const workers = field.placeBlock("tiny", 40, [-200, -2850], { columns: 4, spacing: 24 });
  for (const unit of workers)
    field.order(unit, "move", [field.position(unit)[0] + 400, field.position(unit)[1]]);
  await field.runUntilIdle(workers);
  assert.ok(workers.every((unit) => field.position(unit)[0] > 0));
  assert.is(fieldCount(field), 0);
});

test("a field is spread only as far as its units need", async () => {
  const field = await scenario({ cells: 1024, walls: [WALL] });
  const units = field.placeBlock("walker", 20, [-800, 0]);
  field.order(units, "move", [800, 0]);
  await field.run(1);
  const settled = settledCount(field, units.at(-1));
  assert.ok(settled > 10_000 && settled < (1024 * 1024) / 10, `${settled} cells`);
});

test("a vast field is spread over several ticks, while its units hold still and keep their order", async () => {
  const field = await scenario({ cells: 2048, walls: [box(-64, -30_000, 64, 30_000)] });
  const units = field.placeBlock("walker", 20, [-30_000, 0]);
  const waiter = units.at(-1);
  const start = field.position(waiter);
  field.order(units, "move", [30_000, 0]);
  const seconds = await field.runUntil(
    () => distance(field.position(waiter), start) > 0,
    5,
    () => assert.is(field.read("order", waiter), ORDER_MOVE),
  );
  assert.ok(seconds > 8 / 32, `${seconds} s`);
  assert.is(field.read("trip", waiter), TRIP_FIELD);
});

test("with room for two fields, six groups still all arrive", async () => {
  const field = await scenario({ walls: [box(-64, -3000, 64, 3000)], fieldCacheBytes: 0 });
  const rows = [-2500, -1500, -500, 500, 1500, 2500];
  const groups = rows.map((y) => field.placeBlock("walker", 16, [-2000, y]));
  for (const [index, group] of groups.entries()) field.order(group, "move", [2000, rows[index]]);
  await field.runUntilIdle(groups.flat(), 90, () => assert.ok(fieldCount(field) <= 2));
  for (const [index, group] of groups.entries()) {
    assert.ok(group.every((unit) => distance(field.position(unit), [2000, rows[index]]) < 300));
  }
});

test("a building beyond a field's horizon costs it nothing, and one inside keeps what is nearer the goal", async () => {
  const field = await scenario({ cells: 512, walls: [WALL] });
  const units = field.placeBlock("walker", 20, [-800, 0]);
  field.order(units, "move", [800, 0]);
  await field.run(1);
  const whole = settledCount(field, units.at(-1));
  stampFootprint(field.core, solidFootprint(4, 4), -7000, 7000, 1);
  assert.is(settledCount(field, units.at(-1)), whole);
  stampFootprint(field.core, solidFootprint(4, 4), 3500, 0, 1);
  const kept = settledCount(field, units.at(-1));
  assert.ok(kept > whole / 10 && kept < whole, `${kept} of ${whole}`);
});

test("on seeded random maps with buildings coming and going, fields stay exact and nobody is left in a wall or stuck", async () => {
  let fieldsChecked = 0;
  for (let seed = 0; seed < Number(process.env.BUILDING_SEEDS ?? 40); seed++) {
    const random = randomFrom(seed);
    const grid = gridWithBlocks(random, 160, 160, { blocks: 20 + random(60), largest: 14 });
    const field = await scenario({ grid });
    const { core } = field;
    const anywhere = () => pointOfCell(grid, random(grid.cells.length));
    const types = ["tiny", "walker", "plain", "large", "huge"];
    const units = Array.from({ length: 60 }, (_, index) =>
      field.place(types[index < 30 ? 1 : index % 5], anywhere()),
    );
    const sharedGoal = anywhere();
    const goals = units.map((_, index) => (index < 30 ? sharedGoal : anywhere()));
    const buildings = [];
    for (let change = 0; change < 40; change++) {
      // Those who were shut in try again, as a player would have them do.
      for (const [index, unit] of units.entries())
        if (field.isIdle(unit)) field.order(unit, "move", goals[index]);
      if (buildings.length > 0 && random(3) === 0) {
        stampFootprint(core, ...buildings.splice(random(buildings.length), 1)[0], -1);
      } else {
        buildings.push([solidFootprint(2 + random(12), 2 + random(12)), ...anywhere()]);
        stampFootprint(core, ...buildings.at(-1), 1);
      }
      const flags = core.bound.mapOfFlags();
      await field.run(0.25, () => assert.is(unitsInWalls(core, flags) + core.calls.countTrespassers(), 0));

      const follower = units.slice(0, 30).find((unit) => field.read("trip", unit) === TRIP_FIELD);
      const settled = change % 4 === 3 && follower ? core.bound.mapOfSharedField(follower) : [];
      if (!settled.includes(0)) continue;
      const expected = plainDijkstra(grid, fitsOf(grid, flags, 1), settled.indexOf(0));
      assert.ok(
        settled.every((value, cell) => value === UNREACHED || value === expected[cell]),
        `seed ${seed}, change ${change}`,
      );
      fieldsChecked++;
    }

    for (const [index, unit] of units.entries())
      if (field.isIdle(unit)) field.order(unit, "move", goals[index]);
    const ends = new Map();
    field.game.hooks.orderEnded.listen((unit) => ends.set(unit, field.position(unit)));
    await field.runUntilIdle(units, 120, () => assert.is(core.calls.countTrespassers(), 0));
    for (const [index, unit] of units.entries()) {
      const regionOf = (point) => core.calls.regionAt(field.read("mobility", unit), ...point);
      if (regionOf(goals[index]) !== regionOf(ends.get(unit))) continue;
      const left = distance(ends.get(unit), goals[index]);
      assert.ok(
        field.outcomes.get(unit) && left < (index < 30 ? 500 : 150),
        `seed ${seed}: unit ${index} stopped ${left} short`,
      );
    }
  }
  assert.ok(fieldsChecked > 20);
});

test("chasers of something unreachable gather as near as they can, stop searching, and go on when a way opens", async () => {
  const field = await scenario({ walls: [WALL] });
  field.paint([2000, 0], 640);
  field.paint([2000, 0], 384, false);
  await field.run(0.1);
  const quarry = field.place("dummy", [2000, 0], 1);
  const chasers = field.placeBlock("hfoo", 100, [-1500, 0]);
  field.order(chasers, "attack", quarry);
  await field.run(45);
  assert.ok(chasers.every((unit) => distance(field.position(unit), [2000, 0]) < 2000 && !field.isIdle(unit)));
  const resting = chasers.map((unit) => field.position(unit));
  await field.run(5, () => assert.is(field.core.views.cellsSearched, 0));
  assert.equal(
    chasers.map((unit) => field.position(unit)),
    resting,
  );

  field.paint([2000, 0], 640, false);
  await field.runUntil(() => field.read("life", quarry) < 100_000, 10);
});

test("a group sent just across a long wall shares a field, and holds up nobody else's search", async () => {
  const field = await scenario({ cells: 1024, walls: [box(-64, -16_384, 64, 15_872)] });
  const group = field.placeBlock("walker", 500, [-330, -8000], { columns: 10, spacing: 40 });
  const bystander = field.place("walker", [-200, 15_584]);
  field.order(group, "move", [330, -8000]);
  await field.match.advance(3);
  field.order(bystander, "move", [200, 15_584]);
  const assertWithinBudget = () => assert.ok(field.core.views.cellsSearched < 1 << 21);
  assert.ok(
    (await field.runUntil(() => field.position(bystander)[1] !== 15_584, 5, assertWithinBudget)) < 0.5,
  );
  await field.runUntil(
    () => group.every((unit) => field.read("trip", unit) === TRIP_FIELD),
    3,
    assertWithinBudget,
  );
});

test("a building never puts a unit out through a wall", async () => {
  const field = await scenario({ walls: [box(0, -9000, 32, 9000)] });
  const unit = field.place("tiny", [-16, 0]);
  stampFootprint(field.core, solidFootprint(12, 12), -192, 0, 1);
  assert.ok(field.position(unit)[0] < 0);
  assert.is(field.core.calls.countTrespassers(), 0);
});

test.run();
