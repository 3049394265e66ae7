import { test } from "uvu";
import * as assert from "uvu/assert";
import { killUnit } from "../../host-ts/game/units/lifecycle.ts";
import { box, distance, scenario } from "../support/scenario.ts";

test("queued waypoints are visited in order, and a plain order drops them", async () => {
  const field = await scenario();
  const unit = field.place("walker", [0, 0]);
  const stops = [];
  field.game.hooks.orderEnded.listen(() => stops.push(field.position(unit).map(Math.round)));
  const waypoints = [
    [500, 1],
    [500, 500],
    [1, 500],
  ];
  for (const waypoint of waypoints) field.order(unit, "move", waypoint, { queued: true });
  await field.runUntilIdle(unit);
  assert.equal(stops, waypoints);

  for (const waypoint of waypoints) field.order(unit, "move", waypoint, { queued: true });
  await field.walk(unit, [-300, 500]);
  await field.run(3);
  assert.equal(stops.slice(3), [[-300, 500]]);
});

test("a queued attack on a unit that has died meanwhile is passed over", async () => {
  const field = await scenario();
  const unit = field.place("hfoo", [0, 0]);
  const victim = field.place("dummy", [3000, 3000], 1);
  field.order(unit, "move", [500, 0]);
  field.order(unit, "attack", victim, { queued: true });
  field.order(unit, "move", [500, -500], { queued: true });
  await field.run(0.5);
  killUnit(field.game, victim);
  await field.runUntilIdle(unit);
  assert.ok(distance(field.position(unit), [500, -500]) <= 1);
});

test("stop halts a unit at once", async () => {
  const field = await scenario();
  const unit = field.place("walker", [0, 0]);
  field.order(unit, "move", [3000, 0]);
  await field.run(1);
  const where = field.position(unit);
  field.order(unit, "stop");
  await field.run(1);
  assert.equal(field.position(unit), where);
  assert.ok(field.isIdle(unit));
});

test("a patrol goes to and fro round a wall for good", async () => {
  const field = await scenario({ walls: [box(-64, -500, 64, 500)] });
  const units = field.placeBlock("walker", 12, [-1000, 0]);
  field.order(units, "patrol", [1000, 0]);
  for (const end of [1000, -1000, 1000, -1000]) {
    const waiting = new Set(units);
    const noteArrivals = () =>
      units
        .filter((unit) => distance(field.position(unit), [end, 0]) < 200)
        .map((unit) => waiting.delete(unit));
    await field.runUntil(() => waiting.size === 0, 20, noteArrivals);
  }
  assert.is(field.outcomes.size, 0);
});

test("a follower keeps up round a wall, rests when its leader does, and stops when it dies", async () => {
  const field = await scenario({ walls: [box(-64, -900, 64, 900)] });
  const leader = field.place("walker", [-1000, 0]);
  const follower = field.place("walker", [-1500, 0]);
  field.order(follower, "smart", leader);
  await field.walk(leader, [1500, 0]);
  await field.run(4);
  assert.ok(distance(field.position(follower), field.position(leader)) < 200);
  const rest = field.position(follower);
  await field.run(2);
  assert.equal(field.position(follower), rest);
  assert.not.ok(field.isIdle(follower));

  killUnit(field.game, leader);
  await field.runUntilIdle(follower, 1);
});

test("commands for another player's units, or with nonsense in them, change nothing", async () => {
  const [field, untouched] = [await scenario(), await scenario()];
  const [units] = [field, untouched].map((each) => [each.place("walker", [0, 0])]);
  const move = { kind: "point", order: "move", player: 0, units, x: 500, y: 0 };
  for (const change of [
    { player: 1 },
    { player: 99 },
    { x: Number.NaN },
    { y: Infinity },
    { units: [0, 12345, -1] },
  ]) {
    field.match.submit({ ...move, ...change });
  }
  field.match.submit({ kind: "spawn", player: 0, unitTypeId: "none", count: 5, x: 0, y: 0 });
  await Promise.all([field.run(1), untouched.run(1)]);
  assert.is(field.match.hash(), untouched.match.hash());
  assert.ok(field.match.missing.includes("unit none"));
});

test("an order far off the map ends at its edge", async () => {
  const field = await scenario({ cells: 64 });
  const units = field.placeBlock("walker", 9, [0, 0]);
  field.order(units[0], "move", [-900_000, 0]);
  field.order(units.slice(1), "move", [900_000, 900_000]);
  await field.runUntilIdle(units, 20);
  assert.ok(field.position(units[0])[0] < -950);
  assert.ok(units.slice(1).every((unit) => distance(field.position(unit), [1000, 1000]) < 300));
  assert.is(field.core.calls.countTrespassers(), 0);
});

test("in a group, each unit goes as far as it can: a giant stays behind a gap that the rest pass", async () => {
  const field = await scenario({ walls: [box(-32, 64, 32, 9000), box(-32, -9000, 32, -32)] });
  const types = Array.from({ length: 9 }, (_, index) => (index === 4 ? "huge" : "walker"));
  const units = field.placeBlock(types, 9, [-1000, 0], { spacing: 100 });
  field.order(units, "move", [2000, 0]);
  await field.runUntilIdle(units);
  const arrivals = types.map((type) => type === "walker");
  assert.equal(
    units.map((unit) => field.outcomes.get(unit)),
    arrivals,
  );
  assert.equal(
    units.map((unit) => distance(field.position(unit), [2000, 0]) < 200),
    arrivals,
  );
});

test("of a group that a wall divides, one part arrives and the other gathers at the wall and says it fell short", async () => {
  const field = await scenario({ walls: [box(-32, -9000, 32, 9000)] });
  const west = field.placeBlock("walker", 9, [-1500, 0]);
  const east = field.placeBlock("walker", 4, [300, 0]);
  field.order([...west, ...east], "move", [3000, 0]);
  await field.runUntilIdle([...west, ...east]);
  assert.ok(
    east.every((unit) => field.outcomes.get(unit) && distance(field.position(unit), [3000, 0]) < 200),
  );
  assert.ok(west.every((unit) => !field.outcomes.get(unit) && distance(field.position(unit), [0, 0]) < 250));
});

test("a crowd of followers comes to rest round its leader without carrying it off", async () => {
  const field = await scenario();
  const leader = field.place("walker", [1000, 0]);
  const followers = field.placeBlock("walker", 150, [-1000, 0], { spacing: 40 });
  field.order(followers, "move", leader);
  await field.run(25);
  const positions = () => followers.map((unit) => field.position(unit));
  const resting = positions();
  await field.run(5);
  assert.equal(positions(), resting);
  assert.ok(distance(field.position(leader), [1000, 0]) < 256);

  await field.walk(leader, [3000, 2000]);
  await field.run(10);
  assert.ok(followers.every((unit) => distance(field.position(unit), [3000, 2000]) < 1200));
});

test("a follower as fast as its leader never falls behind", async () => {
  const field = await scenario({ cells: 512 });
  const leader = field.place("walker", [-7000, 0]);
  const follower = field.place("walker", [-7300, 0]);
  field.order(leader, "move", [7000, 0]);
  field.order(follower, "move", leader);
  await field.run(40);
  assert.ok(distance(field.position(follower), field.position(leader)) < 320);
});

test("an order repeated every tick slows neither a lone unit nor the start of a huge group", async () => {
  const field = await scenario({ cells: 512, walls: [box(-64, 5700, 64, 6300)] });
  const unit = field.place("walker", [-350, 6000]);
  const army = field.placeBlock("walker", 10_000, [-4000, 0], { spacing: 40 });
  const starts = army.map((member) => field.position(member));
  const repeat = () => {
    field.order(unit, "move", [350, 6000]);
    field.order(army, "move", [5000, 0]);
  };
  assert.ok((await field.runUntil(() => distance(field.position(unit), [350, 6000]) < 20, 10, repeat)) < 4);
  assert.ok(army.every((member, index) => distance(field.position(member), starts[index]) > 500));
});

test.run();
