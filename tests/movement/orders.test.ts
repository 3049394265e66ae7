import { test } from "uvu";
import * as assert from "uvu/assert";
import { killUnit } from "../../host-ts/game/combat/damage.ts";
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

test.run();
