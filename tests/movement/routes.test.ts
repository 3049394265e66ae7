import { test } from "uvu";
import * as assert from "uvu/assert";
import { fillArea, openGrid } from "../../benches/arena.ts";
import { CELL_SIZE, UNREACHED } from "../../host-ts/core/codes.ts";
import { asDeck, solidFootprint, stampFootprint } from "../../host-ts/game/scenery/footprint.ts";
import { shortestAnyAngle } from "../support/any-angle.ts";
import {
  DEEP_WATER,
  fitsOf,
  gridWithBlocks,
  plainDijkstra,
  pointOfCell,
  randomFrom,
  windingGrid,
} from "../support/grids.ts";
import { box, distance, scenario } from "../support/scenario.ts";

const SIZES = ["tiny", "walker", "large", "huge"];
const FAR = 9000;

function assertNear(position, expected, tolerance = 1) {
  assert.ok(
    distance(position, expected) <= tolerance,
    `${position} is not within ${tolerance} of ${expected}`,
  );
}

test("on open ground a unit walks dead straight, at its speed", async () => {
  const field = await scenario();
  const unit = field.place("walker", [-1000, -370]);
  field.order(unit, "move", [1700, 629]);
  const seconds = await field.runUntilIdle(unit, 60, () => {
    const [x, y] = field.position(unit);
    assert.ok(Math.abs(y - 0.37 * x) < 0.1);
  });
  assertNear(field.position(unit), [1700, 629]);
  assert.ok(Math.abs(seconds - distance([-1000, -370], [1700, 629]) / 270) < 0.1);
  assert.is(field.outcomes.get(unit), true);
});

test("a lone unit's walk is within 3% of the shortest any-angle path, in every size class", async () => {
  let worst = 0;
  for (let seed = 0; seed < Number(process.env.ROUTE_SEEDS ?? 70); seed++) {
    const random = randomFrom(seed);
    const grid = gridWithBlocks(random, 110, 110, { blocks: 10 + random(50), largest: 4 + random(20) });
    const field = await scenario({ grid });
    const sizeClass = seed % SIZES.length;
    const fits = fitsOf(grid, grid.cells, sizeClass);
    const open = [...fits.keys()].filter((cell) => fits[cell]);
    let from = open[random(open.length)];
    const distances = plainDijkstra(grid, fits, from);
    const reachable = open.filter((cell) => distances[cell] !== UNREACHED);
    const unit = field.place(SIZES[sizeClass], pointOfCell(grid, from, sizeClass + 1));
    for (let trip = 0; trip < 4; trip++) {
      const to = reachable[random(reachable.length)];
      const walked = await field.walk(unit, pointOfCell(grid, to, sizeClass + 1));
      const shortest = shortestAnyAngle(grid, fits, from, to) * CELL_SIZE;
      assertNear(field.position(unit), pointOfCell(grid, to, sizeClass + 1));
      assert.ok(
        walked >= shortest - 2,
        `seed ${seed}: walked ${walked}, through something; the shortest is ${shortest}`,
      );
      assert.ok(walked <= 1.03 * shortest, `seed ${seed}, trip ${trip}: walked ${walked} for ${shortest}`);
      worst = Math.max(worst, walked / shortest);
      from = to;
    }
  }
  console.log(`The longest walk was ${((worst - 1) * 100).toFixed(2)}% over the shortest.`);
});

test("planner and mover agree: each size class passes a gap of its own width, and no narrower", async () => {
  for (const [sizeClass, type] of SIZES.entries()) {
    for (const cells of [sizeClass, sizeClass + 1]) {
      const walls = [box(0, -FAR, 128, 320), box(0, 320 + cells * CELL_SIZE, 128, FAR)];
      const field = await scenario({ cells: 64, walls });
      const unit = field.place(type, [-600, -300]);
      await field.walk(unit, [700, -300]);
      assert.is(field.outcomes.get(unit), cells > sizeClass, `${type} and a gap of ${cells}`);
      assert.is(field.position(unit)[0] > 0, cells > sizeClass);
    }
  }
});

test("an unreachable goal ends at the nearest reachable spot, with no search at all", async () => {
  const field = await scenario({ walls: [box(512, -FAR, 640, FAR)] });
  const unit = field.place("tiny", [-1000, 0]);
  field.order(unit, "move", [2000, 816]);
  await field.runUntilIdle(unit, 20, () => assert.is(field.core.views.cellsSearched, 0));
  assertNear(field.position(unit), [496, 816]);
  assert.is(field.outcomes.get(unit), false);
});

test("walkers, ships, amphibians and flyers each keep to their own ground", async () => {
  const grid = openGrid(128);
  fillArea(grid, box(-256, -FAR, 256, FAR), DEEP_WATER);
  fillArea(grid, box(1024, -FAR, 1152, FAR));
  const field = await scenario({ grid });
  const starts = { walker: [-1000, 0], ship: [0, 300], turtle: [-1000, 600], flyer: [-1000, 900] };
  const ends = {};
  for (const [type, start] of Object.entries(starts)) {
    const unit = field.place(type, start);
    await field.walk(unit, [1600, start[1]]);
    ends[type] = Math.round(field.position(unit)[0]);
  }
  assert.equal(ends, { walker: -288, ship: 224, turtle: 992, flyer: 1600 });
});

test("a bridge carries walkers over water, and stops doing so when it is taken away", async () => {
  const grid = openGrid(128);
  fillArea(grid, box(-256, -FAR, 256, FAR), DEEP_WATER);
  const field = await scenario({ grid });
  const bridge = asDeck({ width: 20, height: 6, cells: new Uint8Array(120) });
  stampFootprint(field.core, bridge, 0, 1024, 1);
  const unit = field.place("walker", [-1000, 0]);
  await field.walk(unit, [1000, 0]);
  assertNear(field.position(unit), [1000, 0]);

  stampFootprint(field.core, bridge, 0, 1024, -1);
  await field.walk(unit, [-1000, 0]);
  assertNear(field.position(unit), [288, 0], CELL_SIZE);
});

test("a footprint is approached from its near side, and only to within range", async () => {
  const field = await scenario({ walls: [box(-900, -300, -800, 600)] });
  const hall = stampFootprint(field.core, solidFootprint(12, 12), 0, 0, 1);
  const gapOf = (unit) =>
    Math.hypot(...field.position(unit).map((value) => Math.max(Math.abs(value) - 192, 0))) - 16;
  for (const [start, range] of [
    [[-1500, 0], 0],
    [[1500, 100], 20],
    [[-900, 1500], 300],
    [[700, -700], 0],
  ]) {
    const unit = field.place("walker", start);
    field.core.calls.orderToBox(unit, hall.minX, hall.minY, hall.maxX, hall.maxY, range);
    await field.runUntilIdle(unit);
    assert.is(field.outcomes.get(unit), true);
    assert.ok(
      gapOf(unit) <= Math.max(range, CELL_SIZE) && gapOf(unit) > range - 10,
      `a gap of ${gapOf(unit)} for ${range}`,
    );
    assert.ok(distance(field.position(unit), start) < distance([0, 0], start));
  }
});

test("a unit on its way turns aside for a new building, and one under it is put out", async () => {
  const field = await scenario();
  const walker = field.place("walker", [-3000, 0]);
  const sitter = field.place("walker", [10, 10]);
  field.order(walker, "move", [3000, 0]);
  await field.run(1);
  field.paint([0, 0], 400);
  await field.run(2);
  assert.ok(Math.abs(field.position(walker)[1]) > 30, "it turns at once, far from the building");
  assert.ok(distance(field.position(sitter), [64, 64]) > 350);
  await field.runUntilIdle(walker);
  assertNear(field.position(walker), [3000, 0]);
});

test("a unit stands and turns until it is within its propulsion window, and a window of 0 pins it", async () => {
  const slow = { weapons: [], turnRate: 0.1, propulsionWindow: 60 };
  const field = await scenario({ types: { slow, pinned: { ...slow, propulsionWindow: 0 } } });
  const unit = field.place("slow", [0, 0]);
  const pinned = field.place("pinned", [0, 500]);
  field.order(unit, "move", [-1000, 0]);
  field.order(pinned, "move", [1000, 500]);
  const seconds = await field.runUntil(() => field.position(unit)[0] !== 0, 5);
  const secondsToTurn = ((120 * Math.PI) / 180 / 0.1) * 0.03;
  assert.ok(Math.abs(seconds - secondsToTurn) <= 1 / 32, `${seconds} s`);
  assert.equal(field.position(pinned), [0, 500]);
});

test("a lone unit and a group both get through a maze longer than 16 bits can count", async () => {
  const grid = windingGrid(260, 190, 2);
  const fast = { weapons: [], collisionRadius: 8, speed: 400 };
  const field = await scenario({ grid, types: { fast } });
  const exit = pointOfCell(grid, 187 * 260 + 130);
  assert.ok(plainDijkstra(grid, fitsOf(grid, grid.cells, 0), 0)[187 * 260 + 130] > 0xffff);
  const [loner, ...group] = Array.from({ length: 9 }, (_, index) =>
    field.place("fast", pointOfCell(grid, 20 - 2 * index)),
  );
  field.order(loner, "move", exit);
  field.order(group, "move", pointOfCell(grid, 187 * 260 + 160));
  await field.runUntilIdle([loner, ...group], 2000);
  for (const unit of [loner, ...group]) assertNear(field.position(unit), exit, 1200);
  assert.ok([loner, ...group].every((unit) => field.outcomes.get(unit)));
});

test.run();
