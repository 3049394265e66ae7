import { test } from "uvu";
import * as assert from "uvu/assert";
import { NO_REGION } from "../../host-ts/core/diagnostics.ts";
import { STANCE_LUMBER, STANCE_PLAIN } from "../../host-ts/core/published.ts";
import { setResearchLevel } from "../../host-ts/game/production/research.ts";
import { changeOwner } from "../../host-ts/game/units/lifecycle.ts";
import { setAbilityLevel } from "../../host-ts/game/units/own-abilities.ts";
import { assertClose, assertNear, realm } from "../support/realm.ts";

async function camp(trees, { worker: type = "hpea", ...options } = {}) {
  const field = await realm({ trees, gold: 1000, ...options });
  return {
    field,
    hall: field.place("htow", [0, 0]),
    worker: field.place(type, [400, 0]),
    tree: field.trees[0],
  };
}

test("ten chops of one fill a peasant, who takes them home and comes back to the same tree", async () => {
  const { field, worker, tree } = await camp([
    [832, 64],
    [704, 320],
  ]);
  await field.tell(worker, "smart", tree);
  await field.runUntilMessage("start-chop", worker);
  await field.runUntilMessage("chop", worker);
  assert.equal([field.carried(worker), field.stance(worker)], [["lumber", 1], STANCE_LUMBER]);
  assertClose(await field.runUntil(() => field.carried(worker)[1] === 10, 20), 9 * 1.1, 0.1);
  assert.is(field.game.destructables.lifeOf(tree), 40);
  assert.is(await field.runUntilMessage("resume-lumber", worker), tree);
  assert.equal([field.me.lumber, field.carried(worker), field.stance(worker)], [10, undefined, STANCE_PLAIN]);
});

test("a ghoul chops by its own data, and takes no gold", async () => {
  const { field, worker, tree } = await camp([[832, 64]], { worker: "ugho" });
  const mine = field.mine([0, 1024]);
  assert.is(await field.tell(worker, "harvest", mine), "Targettree");
  await field.tell(worker, "smart", mine);
  await field.runUntilIdle(worker);
  assert.equal(field.messages, []);
  await field.tell(worker, "autoharvestlumber");
  await field.runUntilMessage("chop", worker);
  assert.equal(field.carried(worker), ["lumber", 2]);
  assertClose(await field.runUntil(() => field.carried(worker)[1] === 20, 20), 9 * 1.35, 0.1);
  assert.is(field.game.destructables.lifeOf(tree), 30);
});

test("a load is clamped to the worker's capacity, which research raises", async () => {
  const { field, worker, tree } = await camp([[832, 64]], { abilities: { Ahar: { data: [7, 10, 10] } } });
  await field.tell(worker, "smart", tree);
  await field.runUntilMessage("deposit-lumber", worker);
  assert.is(field.me.lumber, 10);
  setResearchLevel(field.game, 0, "Rhlh", 1);
  await field.runUntilMessage("deposit-lumber", worker);
  assert.is(field.me.lumber, 30);
});

test("an invulnerable tree gives nothing", async () => {
  const { field, worker, tree } = await camp([[832, 64]]);
  field.game.destructables.setInvulnerable(tree, true);
  await field.tell(worker, "smart", tree);
  await field.runUntilIdle(worker);
  assert.equal([field.carried(worker), field.game.destructables.lifeOf(tree)], [undefined, 50]);
});

test("the lethal chop fells the tree and opens its ground, and work resumes at the next tree of that forest", async () => {
  const { field, hall, worker, tree } = await camp([
    [1344, 64, 20],
    [1472, 320],
    [-448, 64],
  ]);
  const next = field.trees[1];
  const isOpen = () => field.core.calls.regionAt(field.read("mobility", worker), 1344, 64) !== NO_REGION;
  assert.not.ok(isOpen());
  await field.tell(worker, "smart", tree);
  await field.runUntilMessage("tree-felled", worker);
  assert.ok(isOpen());
  assert.is(field.game.destructables.fallen.get(tree), field.match.tick);
  await field.runUntilMessage("start-chop", worker);
  assert.equal(
    field.messages.slice(-6).map(([message, , target]) => [message, target]),
    [
      ["chop", tree],
      ["tree-felled", tree],
      ["return-lumber", hall],
      ["deposit-lumber", hall],
      ["resume-lumber", next],
      ["start-chop", next],
    ],
  );
});

test("with no tree left, a worker takes home what he has and stands", async () => {
  const { field, worker, tree } = await camp([[832, 64, 6]]);
  await field.tell(worker, "smart", tree);
  await field.runUntilIdle(worker);
  assert.is(field.me.lumber, 3);
  await field.tell(worker, "autoharvestlumber");
  assert.ok(field.isIdle(worker));
});

test("a buried tree gives way to one that can be reached", async () => {
  const forest = Array.from({ length: 25 }, (_, index) => [
    832 + 128 * (index % 5),
    -192 + 128 * Math.floor(index / 5),
  ]);
  const { field, worker } = await camp(forest);
  await field.tell(worker, "smart", field.trees[12]);
  const { x, y } = field.game.destructables.get(await field.runUntilMessage("chop", worker));
  assert.ok(x === 832 || x === 1344 || y === -192 || y === 320);
});

test("a gang sent to one tree spreads along the edge of the forest", async () => {
  const { field } = await camp(Array.from({ length: 8 }, (_, index) => [832, -448 + 128 * index]));
  const gang = field.placeBlock("hpea", 8, [500, 0]);
  await field.tell(gang, "smart", field.trees[4]);
  await field.run(6);
  const worked = field.messages.filter(([message]) => message === "start-chop").map(([, , tree]) => tree);
  assert.is(worked.length, 8);
  assert.ok(new Set(worked).size >= 4);
});

test("part of a load is kept for the next tree, and a full one is taken home before it", async () => {
  const { field, worker, tree } = await camp([[832, 64]]);
  field.carry(worker, "lumber", 4);
  await field.tell(worker, "smart", tree);
  await field.runUntilMessage("chop", worker);
  assert.equal(field.carried(worker), ["lumber", 5]);
  field.carry(worker, "lumber", 10);
  await field.tell(worker, "smart", tree);
  assert.is(await field.runUntilMessage("resume-lumber", worker), tree);
  assert.equal([field.me.lumber, field.game.destructables.lifeOf(tree)], [10, 49]);
});

test("gold is kept on the way to a tree, and lost with the first chop", async () => {
  const { field, worker, tree } = await camp([[832, 64]]);
  field.carry(worker, "gold", 10);
  await field.tell(worker, "smart", tree);
  await field.runUntilMessage("start-chop", worker);
  assert.equal(field.carried(worker), ["gold", 10]);
  await field.runUntilMessage("chop", worker);
  assert.equal(field.carried(worker), ["lumber", 1]);
});

async function dropOffFor(field, worker, resource, target) {
  field.carry(worker, resource, 10);
  field.core.calls.teleportUnit(worker, 1000, 0);
  field.order(worker, target ? "smart" : "returnresources", target);
  return field.runUntilMessage(`deposit-${resource}`, worker);
}

test("a load goes to the nearest own building that takes it, or to the one that was clicked", async () => {
  const { field, hall, worker } = await camp([]);
  const mill = field.place("hlum", [1408, 0]);
  field.place("hlum", [1000, 320], 1);
  field.game.roster.makeAllies(0, 1);
  assert.is(await dropOffFor(field, worker, "lumber"), mill);
  assert.is(await dropOffFor(field, worker, "gold"), hall);
  assert.is(await dropOffFor(field, worker, "lumber", hall), hall);
  field.carry(worker, "gold", 10);
  assert.is(await field.tell(worker, "returnresources", mill), "Nodropoff");
});

test("what a building takes is in its ability's data", async () => {
  const { field, hall, worker } = await camp([], {
    abilities: { A001: { base: "Argl", data: [1, 0] } },
    types: { h001: { base: "hhou", abilities: ["A001"] } },
  });
  const bank = field.place("h001", [1280, 0]);
  assert.is(await dropOffFor(field, worker, "gold"), bank);
  assert.is(await dropOffFor(field, worker, "lumber"), hall);
});

test("an unfinished mill or hall takes nothing until it is done", async () => {
  const { field, hall, worker } = await camp([], { worker: "opeo", lumber: 1000 });
  for (const [type, resource, y] of [
    ["ofor", "lumber", 400],
    ["ogre", "gold", -512],
  ]) {
    const site = await field.build(field.place("opeo", [1400, 0]), type, [1280, y]);
    assert.is(await dropOffFor(field, worker, resource), hall);
    await field.runUntilBuilt(site);
    assert.is(await dropOffFor(field, worker, resource), site);
  }
});

const LOSSES = {
  dies: (field, mill) => field.kill(mill),
  "is removed": (field, mill) => field.remove(mill),
  "changes hands": (field, mill) => changeOwner(field.game, mill, 2),
  "loses its ability": (field, mill) => setAbilityLevel(field.game, mill, "Arlm", 0),
};
for (const [how, lose] of Object.entries(LOSSES)) {
  test(`a carrier turns at once to another drop-off when his ${how}`, async () => {
    const { field, hall, worker } = await camp([]);
    const mill = field.place("hlum", [2048, 0]);
    field.carry(worker, "lumber", 10);
    await field.tell(worker, "smart", mill);
    lose(field, mill);
    assert.equal(field.messages.at(-1), ["return-lumber", worker, hall]);
    await field.runUntil(() => field.me.lumber === 10, 5);
  });
}

test("with no drop-off left he stands, and keeps his load", async () => {
  const { field, hall, worker } = await camp([]);
  field.carry(worker, "lumber", 10);
  await field.tell(worker, "returnresources");
  field.kill(hall);
  await field.run(2);
  assertNear(field.position(worker), [400, 0]);
  assert.equal(
    [field.isIdle(worker), field.carried(worker), field.stance(worker)],
    [true, ["lumber", 10], STANCE_LUMBER],
  );
});

test("the gather button is Return Resources for as long as anything is carried", async () => {
  for (const [type, code] of [
    ["hpea", "Ahar"],
    ["ugho", "Ahrl"],
  ]) {
    const { field, worker } = await camp([], { worker: type });
    const button = () => field.game.rules.abilities.get(code).button(field.game, worker);
    assert.equal(button(), { order: "harvest" });
    field.carry(worker, "lumber", 1);
    assert.equal(button(), { order: "returnresources", isToggledOn: true });
    await field.tell(worker, button().order);
    await field.runUntilIdle(worker);
    assert.equal(button(), { order: "harvest" });
  }
});

test.run();
