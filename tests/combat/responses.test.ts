import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertNear } from "../support/realm.ts";
import { battlefield, DUMMY, steady } from "./support.ts";

/** Armed, so that it counts as a fighter, but it never strikes. */
const SENTRY = { ...DUMMY, weapons: [steady("hfoo", { targets: [] })] };
const SNIPER = { ...DUMMY, weapons: [steady("hrif", { range: 1200, damageBase: 1 })] };

test("fighters are picked before workers, and workers before buildings, though they are farther", async () => {
  const field = await battlefield({
    types: { sentry: SENTRY, worker: { ...DUMMY, base: "hpea", canFlee: false } },
  });
  const archer = field.place("earc", [0, 0]);
  const targets = [
    field.place("sentry", [450, 0], 1),
    field.place("worker", [0, 300], 1),
    field.place("shed", [-192, 0], 1),
  ];
  for (const target of targets) {
    await field.run(1);
    assert.is(field.read("target", archer), target);
    field.remove(target);
  }
});

test("a unit leaves a building for a fighter who comes near, unless it was told to attack the building", async () => {
  const field = await battlefield({ types: { sentry: SENTRY } });
  const [free, told] = [field.place("hfoo", [0, 0]), field.place("hfoo", [0, 100])];
  const shed = field.place("shed", [192, 0], 1);
  field.order(told, "attack", shed);
  await field.run(3);
  const sentry = field.place("sentry", [-300, 0], 1);
  await field.run(2);
  assert.equal([field.read("target", free), field.read("target", told)], [sentry, shed]);
});

test("a worker picks no fight, but on attack-move it does", async () => {
  const field = await battlefield();
  const worker = field.place("hpea", [0, 0]);
  field.place("dummy", [80, 0], 1);
  await field.run(3);
  assert.equal(field.blows, []);
  field.order(worker, "attack", [500, 0]);
  await field.runUntilHit(3);
});

test("an idle worker runs from a blow, but one at work stays", async () => {
  const field = await battlefield({ trees: [[256, 1024]] });
  const [idler, chopper] = [field.place("hpea", [0, 0]), field.place("hpea", [0, 1024])];
  const enemy = field.place("dummy", [-100, 0], 1);
  field.order(chopper, "smart", field.trees[0]);
  await field.runUntilMessage("chop", chopper);
  for (const worker of [idler, chopper]) field.hurt(worker, 1, enemy);
  await field.runUntilMessage("chop", chopper, 2);
  await field.run(3);
  assert.ok(field.position(idler)[0] > 350);
});

test("a unit shot from beyond its acquisition range goes for the shooter, and idle friends near it come too", async () => {
  const field = await battlefield({ types: { sniper: SNIPER } });
  field.game.roster.makeAllies(0, 2);
  const victim = field.place("hfoo", [0, 0]);
  const [friend, ally, distant, holder] = [
    field.place("hfoo", [-400, 0]),
    field.place("hfoo", [-100, 400], 2),
    field.place("hfoo", [-800, 0]),
    field.place("hfoo", [-200, -200]),
  ];
  field.order(holder, "holdposition");
  const sniper = field.place("sniper", [1100, 0], 1);
  await field.runUntil(() => field.blows.some(({ attacker }) => attacker === friend), 10);
  const strikers = new Set(
    field.blows.filter(({ target }) => target === sniper).map(({ attacker }) => attacker),
  );
  assert.equal(
    [victim, friend, ally, distant, holder].map((unit) => strikers.has(unit)),
    [true, true, true, false, false],
  );
});

test("a unit under a move order does not turn on its attacker, nor does anyone on a friend", async () => {
  const field = await battlefield();
  const [walker, idler] = [field.place("hfoo", [0, 0]), field.place("hfoo", [0, 2000])];
  await field.tell(walker, "move", [-3000, 0]);
  field.hurt(walker, 1, field.place("dummy", [900, 0], 1));
  field.hurt(idler, 1, field.place("dummy", [200, 2000]));
  await field.run(1);
  assert.equal([field.read("target", walker), field.read("target", idler)], [0, 0]);
});

test("the owner is alerted once for a neighbourhood, and again after the delay", async () => {
  const field = await battlefield();
  const alerts = [];
  field.game.hooks.underAttack.listen((...alert) => alerts.push(alert));
  const enemy = field.place("dummy", [0, 3000], 1);
  const units = [
    field.place("dummy", [0, 0]),
    field.place("dummy", [1000, 0]),
    field.place("shed", [-2048, 0]),
  ];
  for (let turn = 0; turn < 4; turn++) {
    for (const unit of units) field.hurt(unit, 1, enemy);
    await field.run(10);
  }
  const round = [
    [units[0], false],
    [units[2], true],
  ];
  assert.equal(alerts, [...round, ...round]);
});

test("an idle unit walks back after a chase that it began itself, and stays after one that was ordered", async () => {
  for (const isOrdered of [false, true]) {
    const field = await battlefield();
    const guard = field.place("hfoo", [0, 0]);
    const foe = field.place("dummy", [450, 0], 1);
    if (isOrdered) await field.tell(guard, "attack", foe);
    await field.runUntilHit();
    const scene = field.position(guard);
    field.kill(foe);
    await field.run(4);
    assertNear(field.position(guard), isOrdered ? scene : [0, 0], 64);
  }
});

test.run();
