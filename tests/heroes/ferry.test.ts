import { test } from "uvu";
import * as assert from "uvu/assert";
import { carrierOf } from "../../host-ts/game/cargo/cargo.ts";
import { ferryRouteOf, isDockedAt } from "../../host-ts/game/cargo/ferry.ts";
import { planRoute, poseOn } from "../../host-ts/game/cargo/ferry-route.ts";
import { randomFrom } from "../support/grids.ts";
import { assertClose, assertNear, realm } from "../support/realm.ts";
import { box, distance } from "../support/scenario.ts";

const [WEST, NORTH, EAST] = [
  { x: -1000, y: 0, wait: 4 },
  { x: 0, y: 1000 },
  { x: 1000, y: 0, wait: 4 },
];

async function withFerry(stops = [WEST, NORTH, EAST]) {
  const field = await realm({ walls: [box(-64, -4096, 64, 4096)] });
  const ferry = field.place("nzep", [-1200, 0]);
  field.match.submit({ kind: "ferry", player: 0, transport: ferry, stops });
  await field.match.advance(1);
  return { field, game: field.game, ferry };
}

test("on any route a ferry never jumps or outruns its speed, and lies exactly at each dock for its wait", () => {
  const random = randomFrom(3);
  for (let round = 0; round < 30; round++) {
    const stops = Array.from({ length: 2 + random(5) }, () => ({
      x: random(3000),
      y: random(3000),
      wait: random(3),
    }));
    const route = planRoute(stops, 9);
    const poses = Array.from({ length: route.at(-1).tick + 1 }, (_, tick) => poseOn(route, tick));
    const places = poses.map(({ place }) => [place.x, place.y]);
    assert.ok(places.slice(1).every((place, tick) => distance(place, places[tick]) <= 9.001));
    for (const { x, y, wait } of stops) {
      const held = poses.slice(1).filter(({ place, isDocked }) => isDocked && place.x === x && place.y === y);
      assert.is(held.length, wait * 32);
    }
  }
});

test("it faces its travel, and at a dock lies along the chord through it, whatever crowds it", async () => {
  const { field, game, ferry } = await withFerry();
  const facing = () => game.core.calls.facingOf(ferry);
  await field.runUntil(() => field.position(ferry)[1] > 500, 30);
  const [x, y] = field.position(ferry);
  await field.match.advance(1);
  assertClose(facing(), Math.atan2(field.position(ferry)[1] - y, field.position(ferry)[0] - x), 0.1);
  await field.runUntil(() => isDockedAt(game, ferry, EAST), 30);
  field.placeBlock("hgry", 4, [1000, 0], { spacing: 10 });
  await field.run(3.9, () => assert.equal(field.position(ferry), [1000, 0]));
  assertClose(facing(), 1.25 * Math.PI, 1e-3);
  await field.run(0.5);
  assert.not(isDockedAt(game, ferry, EAST));
});

test("a passenger waits at the dock, crosses, and goes on with its orders", async () => {
  const { field, game, ferry } = await withFerry();
  await field.runUntil(() => field.position(ferry)[0] > 0, 30);
  const soldier = field.place("hfoo", [-1500, -300]);
  field.order(soldier, "smart", ferry);
  field.order(soldier, "move", [1500, -500], { queued: true });
  await field.runUntil(() => carrierOf(game, soldier), 40);
  assert.ok(isDockedAt(game, ferry, WEST));
  await field.runUntil(() => !carrierOf(game, soldier), 40);
  await field.runUntilIdle(soldier);
  assertNear(field.position(soldier), [1500, -500]);
});

test("another order ends the service, and those who wait for it give up", async () => {
  const { field, game, ferry } = await withFerry();
  const soldier = field.place("hfoo", [1100, 0]);
  await field.tell(soldier, "smart", ferry);
  await field.tell(ferry, "stop");
  await field.runUntilIdle(soldier, 2);
  assert.is(ferryRouteOf(game, ferry), undefined);
});

test("the order runs it to a point and back, and is refused where it already is", async () => {
  const field = await realm({ walls: [box(-64, -4096, 64, 4096)] });
  const ferry = field.place("nzep", [WEST.x, WEST.y]);
  await field.tell(ferry, "ferry", [WEST.x, WEST.y]);
  assert.equal([field.refusals, ferryRouteOf(field.game, ferry)], [["Badroute"], undefined]);
  const soldier = field.place("hfoo", [-1100, 0]);
  await field.tell(ferry, "ferry", [EAST.x, EAST.y]);
  await field.tell(soldier, "smart", ferry);
  await field.runUntil(() => isDockedAt(field.game, ferry, EAST), 30);
  assertNear(field.position(soldier), [EAST.x, EAST.y], 200);
  await field.runUntil(() => isDockedAt(field.game, ferry, WEST), 30);
});

test("a route that makes no sense is refused", async () => {
  const routes = [
    [],
    [WEST, NORTH],
    [WEST, WEST],
    [WEST, { ...EAST, wait: Number.NaN }],
    [WEST, { ...EAST, x: 9e5 }],
  ];
  for (const stops of routes) {
    const { field, game, ferry } = await withFerry(stops);
    assert.equal([field.refusals, ferryRouteOf(game, ferry)], [["Badroute"], undefined]);
  }
});

test.run();
