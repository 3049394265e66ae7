import { test } from "uvu";
import * as assert from "uvu/assert";
import { deepestOverlap } from "../../benches/crowd-quality.ts";
import { FLAG_WORKER_BODY } from "../../host-ts/core/codes.ts";
import { gridWithBlocks, pointOfCell, randomFrom } from "../support/grids.ts";
import { box, distance, scenario } from "../support/scenario.ts";

const FAR = 9000;

function overlapOf(field, units) {
  return deepestOverlap(
    units.map((unit) => ({
      x: field.read("x", unit),
      y: field.read("y", unit),
      radius: field.read("radius", unit),
    })),
  );
}

/** After a moment to settle, nobody moves at all and nobody overlaps by more than a quarter. */
async function assertComesToRest(field, units, secondsToSettle = 2) {
  await field.run(secondsToSettle);
  const positions = () => units.map((unit) => field.position(unit)).join();
  const resting = positions();
  await field.run(2, () => assert.ok(positions() === resting, "someone is still shuffling"));
  assert.ok(overlapOf(field, units) <= 0.25, `an overlap of ${overlapOf(field, units)}`);
}

function assertMostArrived(field, units, isThere) {
  const arrived = units.filter(
    (unit, index) => field.outcomes.get(unit) && isThere(field.position(unit), index),
  ).length;
  assert.ok(arrived >= 0.99 * units.length, `${arrived} of ${units.length} arrived`);
}

for (const [type, radius] of [
  ["walker", 16],
  ["plain", 31],
]) {
  const scale = Math.ceil(radius / 16);
  const spacing = 2.5 * radius;

  test(`1,000 units of radius ${radius} pass a gap four bodies wide, form up again and come to rest`, async () => {
    const walls = [box(-64, 64 * scale, 64, FAR), box(-64, -FAR, 64, -64 * scale)];
    const field = await scenario({ cells: 320, walls });
    const units = field.placeBlock(type, 1000, [-1300 * scale, 0], { spacing });
    const places = units.map((unit) => field.position(unit)).map(([x, y]) => [x + 2600 * scale, y]);
    field.order(units, "move", [1300 * scale, 0]);
    await field.runUntilIdle(units, 150, () => assert.is(field.core.calls.countTrespassers(), 0));
    assertMostArrived(field, units, (position, index) => distance(position, places[index]) < 2 * radius);
    await assertComesToRest(field, units);
  });

  const corridor = [box(-FAR, 320 * scale, FAR, FAR), box(-FAR, -FAR, FAR, -320 * scale)];
  for (const [where, player, walls] of [
    ["as friends", 0, []],
    ["in a corridor", 0, corridor],
    ["as enemies", 1, []],
  ]) {
    test(`two columns of 500 of radius ${radius} swap ends through each other ${where}`, async () => {
      const field = await scenario({ cells: 400, walls });
      // Enemies meet well clear of either end: one caught among those who have arrived is rightly trapped.
      const end = (player === 0 ? 1200 : 2000) * scale;
      const eastward = field.placeBlock(type, 500, [-end, 0], { columns: 50, spacing });
      const westward = field.placeBlock(type, 500, [end, 0], { columns: 50, spacing, player });
      field.order(eastward, "move", [end, 0]);
      field.order(westward, "move", [-end, 0]);
      await field.runUntilIdle([...eastward, ...westward], 90);
      assertMostArrived(field, eastward, ([x, y]) => x > end - 1200 * scale && Math.abs(y) < 500 * scale);
      assertMostArrived(field, westward, ([x, y]) => x < 1200 * scale - end && Math.abs(y) < 500 * scale);
      await assertComesToRest(field, [...eastward, ...westward]);
    });
  }
}

test("a group in good order keeps its shape, and the pace of its slowest", async () => {
  const field = await scenario({ types: { quick: { weapons: [], speed: 400 } } });
  const units = field.placeBlock(["plain", "quick"], 24, [-2000, 0], { columns: 3, spacing: 90 });
  const starts = units.map((unit) => field.position(unit));
  field.order(units, "move", [2000, 1000]);
  await field.runUntilIdle(units, 30, () => {
    const walked = units.map((unit, index) => distance(field.position(unit), starts[index]));
    assert.ok(Math.max(...walked) - Math.min(...walked) < 10);
  });
  for (const [index, unit] of units.entries()) {
    assert.ok(distance(field.position(unit), [starts[index][0] + 4000, starts[index][1] + 1000]) <= 1);
  }
});

test("a line that advances abreast stays a line, and a file on the march closes up", async () => {
  const field = await scenario();
  const line = field.placeBlock("plain", 20, [-2000, 2000], { columns: 1 });
  const file = field.placeBlock("plain", 20, [-2000, -2000], { columns: 20 });
  field.order(line, "move", [2000, 2000]);
  field.order(file, "move", [2000, -2000]);
  await field.runUntilIdle([...line, ...file]);
  assert.ok(line.every((unit) => Math.abs(field.position(unit)[0] - 2000) <= 1));
  assert.ok(file.every((unit) => distance(field.position(unit), [2000, -2000]) < 250));
});

test("a scattered group of mixed sizes closes up round the goal, on its side of the walls", async () => {
  const field = await scenario({ walls: [box(2200, -1500, 2300, 1500), box(-200, -300, 200, 500)] });
  const units = field.placeBlock(["tiny", "walker", "plain", "walker", "large", "huge"], 200, [-1800, 0], {
    spacing: 250,
  });
  field.order(units, "move", [2000, 0]);
  await field.runUntilIdle(units, 60);
  assertMostArrived(field, units, (position) => position[0] < 2200 && distance(position, [2000, 0]) < 1000);
  await assertComesToRest(field, units, 4);
});

test("units sent one by one to the very same point heap up round it and come to rest", async () => {
  const field = await scenario();
  const units = field.placeBlock("walker", 300, [-1500, 0], { spacing: 40 });
  for (const unit of units) field.order(unit, "move", [1000, 0]);
  await field.runUntilIdle(units, 30);
  assertMostArrived(field, units, (position) => distance(position, [1000, 0]) < 900);
  await assertComesToRest(field, units, 6);
});

test("units made on one spot part and come to rest", async () => {
  const field = await scenario();
  await assertComesToRest(field, field.placeBlock("walker", 100, [0, 0], { spacing: 0 }), 10);
});

test("friends who meet in a passage one body wide get past each other", async () => {
  const field = await scenario({ walls: [box(-640, 32, 640, FAR), box(-640, -FAR, 640, -32)] });
  const eastward = field.placeBlock("plain", 3, [-900, 0]);
  const westward = field.placeBlock("plain", 3, [900, 0]);
  field.place("plain", [300, 0]);
  field.order(eastward, "move", [1500, 0]);
  field.order(westward, "move", [-1500, 0]);
  await field.runUntilIdle([...eastward, ...westward], 30);
  assertMostArrived(field, eastward, ([x]) => x > 1300);
  assertMostArrived(field, westward, ([x]) => x < -1300);
});

test("a crowd wheels round the end of a wall several abreast", async () => {
  const field = await scenario({ walls: [box(-64, -1500, 64, FAR)] });
  const units = field.placeBlock("plain", 100, [-1000, 0]);
  field.order(units, "move", [1500, 0]);
  await field.runUntil(() => units.some((unit) => field.position(unit)[0] > 0), 20);
  const seconds = await field.runUntil(() => units.every((unit) => field.position(unit)[0] > 0), 60);
  const secondsInSingleFile = (100 * 62) / 270;
  assert.ok(seconds < secondsInSingleFile * 0.7, `${seconds} s`);
});

test("idle friends make way, even in a doorway", async () => {
  const field = await scenario({ walls: [box(-128, 64, 128, FAR), box(-128, -FAR, 128, -64)] });
  const idlers = field.placeBlock("plain", 8, [0, 0], { columns: 4, spacing: 62 });
  const walker = field.place("plain", [-600, 0]);
  await field.walk(walker, [900, 0], 15);
  assert.ok(distance(field.position(walker), [900, 0]) <= 1);
  await assertComesToRest(field, [...idlers, walker]);
});

for (const [who, player] of [
  ["enemies", 1],
  ["friends who hold", 0],
]) {
  test(`a line of ${who} is neither pushed nor passed by a crowd of 200`, async () => {
    const field = await scenario({ walls: [box(-FAR, 320, FAR, FAR), box(-FAR, -FAR, FAR, -320)] });
    const line = field.placeBlock("plain", 9, [0, 0], { columns: 1, player });
    if (player === 0) field.order(line, "holdposition");
    const posts = line.map((unit) => field.position(unit));
    const crowd = field.placeBlock("plain", 200, [-1500, 0], { columns: 25 });
    field.order(crowd, "move", [2000, 0]);
    await field.run(30);
    assert.equal(
      line.map((unit) => field.position(unit)),
      posts,
    );
    assert.ok(crowd.every((unit) => field.position(unit)[0] < 0));
  });
}

test("a surrounded unit stays surrounded, and gives up", async () => {
  const field = await scenario();
  const prey = field.place("plain", [0, 0]);
  for (let index = 0; index < 5; index++)
    field.place("plain", [66 * Math.cos(index * 0.4 * Math.PI), 66 * Math.sin(index * 0.4 * Math.PI)], 1);
  await field.walk(prey, [1000, 300], 15);
  assert.ok(distance(field.position(prey), [0, 0]) < 10);
  assert.is(field.outcomes.get(prey), false);
});

test("a unit finds its way round a line of enemies", async () => {
  const field = await scenario();
  field.placeBlock("plain", 9, [0, 0], { columns: 1, spacing: 64, player: 1 });
  const unit = field.place("plain", [-500, 10]);
  await field.walk(unit, [500, 10], 15);
  assert.ok(distance(field.position(unit), [500, 10]) <= 1);
});

test("miners pass through everyone, workers through each other but not through others, and flyers over all", async () => {
  async function isTurnedAside(type, body, obstacleBody) {
    const field = await scenario({ cells: 64 });
    const obstacle = field.place("walker", [0, 0], 1);
    const unit = field.place(type, [-400, 0]);
    if (obstacleBody !== undefined) field.core.calls.setPresence(obstacle, obstacleBody);
    if (body !== undefined) field.core.calls.setPresence(unit, body);
    return (await field.walk(unit, [400, 0])) > 800.5;
  }
  assert.equal(
    [
      await isTurnedAside("walker"),
      await isTurnedAside("walker", 0),
      await isTurnedAside("walker", undefined, 0),
      await isTurnedAside("walker", FLAG_WORKER_BODY, FLAG_WORKER_BODY),
      await isTurnedAside("walker", FLAG_WORKER_BODY),
      await isTurnedAside("walker", undefined, FLAG_WORKER_BODY),
      await isTurnedAside("flyer"),
    ],
    [true, false, false, false, true, true, false],
  );
});

test("a group finds its way round a line of friends who hold", async () => {
  const field = await scenario();
  field.order(field.placeBlock("plain", 5, [0, 0], { columns: 1, spacing: 64 }), "holdposition");
  const units = field.placeBlock("plain", 12, [-700, 0]);
  field.order(units, "move", [700, 0]);
  await field.runUntilIdle(units, 20);
  assertMostArrived(field, units, ([x]) => x > 400);
});

test("units of no size stack, but cannot leave a ring of enemies", async () => {
  const field = await scenario({ types: { speck: { collisionRadius: 0, weapons: [] } } });
  for (let index = 0; index < 12; index++) {
    field.place("plain", [116 * Math.cos((index * Math.PI) / 6), 116 * Math.sin((index * Math.PI) / 6)], 1);
  }
  const specks = field.placeBlock("speck", 200, [0, 0], { spacing: 0 });
  field.order(specks, "move", [1000, 200]);
  await field.run(15);
  assert.ok(specks.every((unit) => distance(field.position(unit), [0, 0]) < 116));
});

test("on seeded random maps, groups of any sizes all end their order, get there if they can, and come to rest", async () => {
  const sizes = ["tiny", "walker", "plain", "large", "huge"];
  for (let seed = 0; seed < Number(process.env.GROUP_SEEDS ?? 30); seed++) {
    const random = randomFrom(seed);
    const grid = gridWithBlocks(random, 160, 160, { blocks: 20 + random(90), largest: 16 });
    const field = await scenario({ grid });
    const count = 10 + random(250);
    const types = seed % 2 ? sizes : sizes[random(4)];
    const anywhere = () => pointOfCell(grid, random(grid.cells.length)).map((value) => value * 0.7);
    const units = field.placeBlock(types, count, anywhere(), { spacing: 90 });
    await field.run(1);
    const goal = anywhere();
    field.order(units, "move", goal);
    await field.runUntilIdle(units, 120);
    const regionOf = (unit, point) => field.core.calls.regionAt(field.read("mobility", unit), ...point);
    const quitters = units.filter(
      (unit) => !field.outcomes.get(unit) && regionOf(unit, goal) === regionOf(unit, field.position(unit)),
    );
    assert.is(quitters.length, 0, `seed ${seed}`);
    await assertComesToRest(field, units, 20);
  }
});

test.run();
