import { test } from "uvu";
import * as assert from "uvu/assert";
import { createItem, removeItem } from "../../host-ts/game/items/inventory.ts";
import { inventoryOf } from "../../host-ts/game/items/item-state.ts";
import { canRally, rallyPointOf, rallyWidgetOf } from "../../host-ts/game/production/rally.ts";
import { assertNear, realm } from "../support/realm.ts";
import { distance } from "../support/scenario.ts";

async function camp(type = "hbar", options = {}) {
  const field = await realm({ gold: 5000, lumber: 5000, food: 50, ...options });
  return { field, producer: field.place(type, [0, 0]) };
}

async function rallied(field, producer, type, goal) {
  if (goal !== undefined) await field.tell(producer, "smart", goal);
  await field.tell(producer, type);
  return field.runUntilDelivered();
}

test("only what trains or revives has a rally point", async () => {
  const { field } = await camp("hhou", { types: { h001: { base: "halt", trains: [] } } });
  const units = ["hbar", "h001", "hbla"].map((type, index) => field.place(type, [1024, index * 512]));
  assert.equal(
    units.map((unit) => canRally(field.game, unit)),
    [true, true, false],
  );
  await field.tell(units[2], "setrally", [0, 900]);
  assert.is(rallyPointOf(field.game, units[2]), undefined);
});

test("a producer rallies to itself at first, and again when it is clicked; its units then stay by it", async () => {
  const { field, producer } = await camp();
  assert.is(rallyWidgetOf(field.game, producer), producer);
  await field.tell(producer, "setrally", [800, 0]);
  assert.equal(
    [rallyWidgetOf(field.game, producer), rallyPointOf(field.game, producer)],
    [undefined, { x: 800, y: 0 }],
  );
  const soldier = await rallied(field, producer, "hfoo", producer);
  assert.is(rallyWidgetOf(field.game, producer), producer);
  await field.runUntilIdle(soldier, 2);
  assert.ok(distance(field.position(soldier), [0, 0]) < 320);
});

test("a queued unit goes to the rally point in force when it finishes", async () => {
  const { field, producer } = await camp();
  await field.tell(producer, "setrally", [-800, 0]);
  await field.tell(producer, "hfoo");
  await field.tell(producer, "smart", [800, 0]);
  const soldier = await field.runUntilDelivered();
  assert.ok(field.position(soldier)[0] > 0, "it comes out on the side of the flag");
  await field.runUntilIdle(soldier);
  assertNear(field.position(soldier), [800, 0]);
});

test("the finish is announced before the unit is sent off", async () => {
  const { field, producer } = await camp();
  const wasIdle = [];
  field.game.hooks.job.listen(
    (stage, _, __, ___, unit) => stage === "finished" && wasIdle.push(field.isIdle(unit)),
  );
  const soldier = await rallied(field, producer, "hfoo", [800, 0]);
  assert.equal([wasIdle, field.isIdle(soldier)], [[true], false]);
});

test("one right click sets the buildings' rally and moves the soldiers selected with them", async () => {
  const { field, producer } = await camp();
  const soldier = field.place("hfoo", [400, 400]);
  await field.tell([producer, soldier], "smart", [900, 0]);
  await field.runUntilIdle(soldier);
  assertNear(field.position(soldier), [900, 0]);
  assert.equal([field.position(producer), rallyPointOf(field.game, producer)], [[0, 0], { x: 900, y: 0 }]);
});

test("only a player who controls the producer can set its rally", async () => {
  const { field, producer } = await camp();
  for (const order of ["smart", "setrally"]) await field.tell(producer, order, [800, 0], { player: 1 });
  assert.is(rallyPointOf(field.game, producer), undefined);
  field.me.controllers |= 1 << 1;
  await field.tell(producer, "smart", [800, 0], { player: 1 });
  assert.equal(rallyPointOf(field.game, producer), { x: 800, y: 0 });
});

test("a rally to a unit follows it, and is reset when it dies or its slot is reused", async () => {
  for (const end of ["kill", "remove"]) {
    const { field, producer } = await camp();
    const leader = field.place("hfoo", [600, 0]);
    await field.tell(producer, "smart", leader);
    await field.walk(leader, [600, 900]);
    assertNear(Object.values(rallyPointOf(field.game, producer)), [600, 900]);
    field[end](leader);
    field.place("hfoo", [600, 0]);
    assert.is(rallyWidgetOf(field.game, producer), producer);
  }
});

test("a felled tree stays the rally widget, and an item that is gone does not", async () => {
  const { field, producer } = await camp("hbar", { trees: [[832, 64]] });
  await field.tell(producer, "setrally", field.trees[0]);
  field.game.destructables.kill(field.trees[0]);
  assert.is(rallyWidgetOf(field.game, producer), field.trees[0]);
  const item = createItem(field.game, "tfar", { x: 0, y: 800 });
  await field.tell(producer, "setrally", item);
  removeItem(field.game, item);
  assert.is(rallyWidgetOf(field.game, producer), producer);
});

test("what a rallied unit does is what a right click would have it do", async () => {
  const { field, producer: hall } = await camp("htow", { trees: [[64, 832]] });
  await field.runUntilMessage("enter-mine", await rallied(field, hall, "hpea", field.mine([768, 0])));
  await field.runUntilMessage("chop", await rallied(field, hall, "hpea", field.trees[0]));

  const farm = field.place("hhou", [-768, 0]);
  field.setLife(farm, 480);
  await field.runUntilIdle(await rallied(field, hall, "hpea", farm));
  assert.is(field.game.units.missingLifeOf(farm), 0);

  const enemy = field.place("hhou", [0, -2048], 1);
  await rallied(field, hall, "hpea", enemy);
  await field.runUntil(() => field.game.units.missingLifeOf(enemy) > 0, 20);

  const item = createItem(field.game, "tfar", { x: 2000, y: 2000 });
  const hero = await rallied(field, field.place("halt", [2048, 1024]), "Hpal", item);
  await field.runUntil(() => inventoryOf(field.game, hero)[0] === item, 10);
});

test.run();
