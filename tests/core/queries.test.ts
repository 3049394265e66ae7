import { test } from "uvu";
import * as assert from "uvu/assert";
import { EVERY_PLAYER, SLOT_MASK, UNIT_CAPACITY } from "../../host-ts/core/codes.ts";
import { POSE_HANDLE, POSE_WORDS, POSE_X } from "../../host-ts/core/published.ts";
import { toDegrees, toRadians } from "../../host-ts/game/units/facing.ts";
import { killUnit } from "../../host-ts/game/units/lifecycle.ts";
import { randomFrom } from "../support/grids.ts";
import { box, distance, scenario } from "../support/scenario.ts";

function listed(field, count) {
  return [...field.core.views.lists.handle.subarray(0, count)];
}

test("range, area and nearest queries equal a look at everyone, as units walk, appear, jump and die", async () => {
  const random = randomFrom(1);
  const field = await scenario({ cells: 512 });
  const { calls } = field.core;
  const anywhere = () => [random(16000) - 8000, random(16000) - 8000];
  let units = [];
  let matches = 0;
  for (let round = 0; round < 60; round++) {
    // Sometimes more than the grid keeps loose, which makes it rebuild.
    for (let left = random(4) ? random(20) : 300; left > 0; left--)
      units.push(field.place("walker", anywhere(), random(3)));
    for (const unit of units.filter(() => random(30) === 0)) calls.teleportUnit(unit, ...anywhere());
    for (const unit of units.filter(() => random(30) === 0)) field.order(unit, "move", anywhere());
    for (const unit of units.filter(() => random(30) === 0))
      [calls.killUnit, calls.removeUnit][random(2)](unit);
    units = units
      .filter((unit) => field.game.units.isAlive(unit))
      .sort((one, other) => (one & SLOT_MASK) - (other & SLOT_MASK));

    const [x, y] = anywhere();
    const radius = random(5000) + 0.5;
    const owners = 1 + random(7);
    const owned = units.filter((unit) => owners & (1 << field.game.units.ownerOf(unit)));
    const away = (unit) => distance(field.position(unit), [x, y]);
    const inRange = owned.filter((unit) => away(unit) <= radius);
    assert.equal(listed(field, calls.listUnitsInRange(x, y, radius, owners)), inRange);
    const isInArea = ([east, north]) => east >= x && east <= x + radius && north >= y - 900 && north <= y;
    const inArea = owned.filter((unit) => isInArea(field.position(unit)));
    assert.equal(listed(field, calls.listUnitsInArea(x, y - 900, x + radius, y, owners)), inArea);
    assert.is(
      calls.nearestUnit(x, y, radius, owners),
      inRange.toSorted((one, other) => away(one) - away(other))[0] ?? 0,
    );
    matches += inRange.length;
    await field.match.advance(random(3));
  }
  assert.ok(matches > 1000);
});

test("each unit picks the nearest enemy within its acquisition range", async () => {
  const random = randomFrom(2);
  const field = await scenario({ types: { giant: { weapons: [], collisionRadius: 120 } } });
  const anywhere = () => [random(7000) - 3500 + random(97) / 97, random(7000) - 3500];
  const enemies = Array.from({ length: 60 }, (_, index) =>
    field.place(index % 9 ? "dummy" : "giant", anywhere(), 1),
  );
  const archers = Array.from({ length: 400 }, () => field.place("earc", anywhere()));
  const gapTo = (unit) => (enemy) =>
    distance(field.position(unit), field.position(enemy)) - 32 - field.read("radius", enemy);
  const expected = archers.map((unit) => {
    const gaps = enemies.map(gapTo(unit));
    return Math.min(...gaps) < 800 ? enemies[gaps.indexOf(Math.min(...gaps))] : 0;
  });
  await field.match.advance(1);
  assert.equal(
    archers.map((unit) => field.read("target", unit)),
    expected,
  );
  assert.ok(expected.includes(0));
});

test("entering an area is reported once, whether by walking, by being put there or by being made there", async () => {
  const field = await scenario();
  const entries = [];
  field.game.hooks.enteredArea.listen((unit, area) => entries.push([unit, area]));
  field.place("walker", [0, 150]);
  const walker = field.place("walker", [-1000, 0]);
  const jumper = field.place("walker", [0, 2000]);
  const area = field.game.watchedAreas.watch(box(-200, -200, 200, 200));

  await field.walk(walker, [1000, 0]);
  field.core.calls.teleportUnit(jumper, 100, -100);
  await field.run(1);
  const made = field.place("walker", [-100, -100]);
  await field.walk(walker, [0, 0]);
  assert.equal(
    entries,
    [walker, jumper, made, walker].map((unit) => [unit, area]),
  );
});

test("a handle to a removed unit never names the unit that takes its slot", async () => {
  const field = await scenario();
  const first = field.place("walker", [0, 0]);
  killUnit(field.game, first);
  await field.runUntil(() => field.read("handle", first) === 0, 120);
  const second = field.place("walker", [0, 0]);
  assert.is(second & SLOT_MASK, first & SLOT_MASK);
  assert.not.ok(field.game.units.isAlive(first));

  field.order(first, "move", [500, 0]);
  await field.run(1);
  assert.equal(field.position(second), [0, 0]);
});

test("there is room for 131,072 units, and the next is refused", async () => {
  const field = await scenario({ cells: 512 });
  field.match.submit({ kind: "spawn", player: 0, unitTypeId: "tiny", count: UNIT_CAPACITY, x: 0, y: 0 });
  await field.match.advance(2);
  assert.is(field.core.calls.listUnitsInRange(0, 0, 20_000, EVERY_PLAYER), 131_072);
  assert.is(field.place("tiny", [0, 0]), 0);
});

test("the pair of ticks being drawn is not overwritten by the next step", async () => {
  const field = await scenario();
  const unit = field.place("walker", [0, 0]);
  field.order(unit, "move", [2000, 0]);
  await field.run(1);
  const { previous, current } = field.game;
  const drawn = () =>
    [previous, current].map((tick) => tick.poseFloats[(unit & SLOT_MASK) * POSE_WORDS + POSE_X]);
  const before = drawn();
  assert.equal(before, [field.position(unit)[0] - 270 / 32, field.position(unit)[0]]);
  assert.is(current.poseWords[POSE_HANDLE], unit);
  await field.match.advance(1);
  assert.equal(drawn(), before);
});

test("facing keeps one convention through degrees, radians, the core and a walk", async () => {
  const field = await scenario();
  const { calls } = field.core;
  const unit = field.place("walker", [0, 0]);
  for (let degrees = 0.5; degrees < 360; degrees += 7) {
    assert.ok(Math.abs(toDegrees(toRadians(degrees - 720)) - degrees) < 1e-9);
    calls.setFacing(unit, toRadians(degrees));
    assert.ok(Math.abs(toDegrees(calls.facingOf(unit)) - degrees) < 1e-3);
    const angle = calls.angleOf(Math.cos(toRadians(degrees)), Math.sin(toRadians(degrees)));
    assert.ok(Math.abs(toDegrees(angle) - degrees) < 1e-3);
  }
  await field.walk(unit, [0, 500]);
  assert.is(Math.round(toDegrees(calls.facingOf(unit))), 90);
});

test.run();
