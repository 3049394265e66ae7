import { test } from "uvu";
import * as assert from "uvu/assert";
import { ANIMATION_STAND, ANIMATION_WORK, STANCE_GOLD, STANCE_PLAIN } from "../../host-ts/core/published.ts";
import { applyDamage } from "../../host-ts/game/combat/damage.ts";
import { goldIn, setGoldIn } from "../../host-ts/game/economy/gold-mines.ts";
import { minersInside } from "../../host-ts/game/economy/gold-trip.ts";
import { setAbilityLevel } from "../../host-ts/game/units/own-abilities.ts";
import { gapTo } from "../../host-ts/game/widgets.ts";
import { assertClose, assertNear, realm } from "../support/realm.ts";
import { box } from "../support/scenario.ts";

async function camp(options = {}, workerCount = 1) {
  const field = await realm(options);
  const hall = field.place("htow", [0, 0]);
  const mine = field.mine([768, 0]);
  const workers = field.placeBlock("hpea", workerCount, [400, 0], { spacing: 40 });
  return { field, hall, mine, workers, worker: workers[0] };
}

test("a worker mines, takes the gold to the hall, and goes back", async () => {
  const { field, hall, mine, worker } = await camp();
  await field.tell(worker, "smart", mine);
  await field.runUntilMessage("resume-gold", worker);
  assert.equal(
    field.messages.map(([message, , target]) => [message, target]),
    [
      ["move-to-gold", mine],
      ["enter-mine", mine],
      ["leave-mine", mine],
      ["return-gold", hall],
      ["deposit-gold", hall],
      ["resume-gold", mine],
      ["move-to-gold", mine],
    ],
  );
  assert.is(field.me.gold, 10);
  assert.is(goldIn(field.game, mine), 12_490);
  assert.equal(
    field.incomes.map(({ resource, net, source }) => [resource, net, source]),
    [["gold", 10, worker]],
  );
});

test("a stock mine holds one of six workers, and shows its work while it does", async () => {
  const { field, mine, workers } = await camp({}, 6);
  await field.tell(workers, "smart", mine);
  await field.run(30, () => {
    const hidden = workers.filter((worker) => field.game.units.isHidden(worker)).length;
    assert.ok(hidden <= 1);
    assert.is(minersInside(field.game, mine), hidden);
    assert.is(field.animation(mine), hidden ? ANIMATION_WORK : ANIMATION_STAND);
  });
  assert.ok(field.messages.some(([message]) => message === "wait-for-mine"));
  assert.is(new Set(field.incomes.map(({ source }) => source)).size, 6);
});

test("each mine has the reserve, duration and capacity of its own ability", async () => {
  const { field, mine, workers } = await camp(
    {
      abilities: { A001: { base: "Agld", data: [700, 4, 3] } },
      types: { n001: { base: "ngol", abilities: ["A001"] } },
    },
    8,
  );
  const deep = field.mine([0, 768], "n001");
  assert.equal([goldIn(field.game, mine), goldIn(field.game, deep)], [12_500, 700]);
  field.order(workers.slice(0, 4), "smart", mine);
  field.order(workers.slice(4), "smart", deep);
  await field.runUntil(() => minersInside(field.game, deep) === 3, 10);
  const most = [0, 0];
  const seconds = await field.runUntil(
    () => goldIn(field.game, deep) < 700,
    10,
    () => {
      for (const [index, each] of [mine, deep].entries())
        most[index] = Math.max(most[index], minersInside(field.game, each));
    },
  );
  assert.equal(most, [1, 3]);
  assertClose(seconds, 4, 0.5);
});

test("a miner inside cannot be hurt or ordered, and comes out as vulnerable as he went in", async () => {
  const { field, mine, workers } = await camp({}, 2);
  setAbilityLevel(field.game, workers[1], "Avul", 1);
  const hit = (worker) =>
    applyDamage(field.game, { attacker: 0, player: 1, attackType: "chaos" }, worker, 50);
  for (const [index, worker] of workers.entries()) {
    await field.tell(worker, "smart", mine);
    await field.runUntilMessage("enter-mine", worker);
    hit(worker);
    assert.is(field.game.units.missingLifeOf(worker), 0);
    for (const [order, goal] of [["move", [0, 900]], ["stop"], ["smart", mine]])
      await field.tell(worker, order, goal);
    assert.is(minersInside(field.game, mine), 1);
    await field.runUntilMessage("return-gold", worker, 1);
    hit(worker);
    assert.is(field.game.units.missingLifeOf(worker) > 0, index === 0);
    await field.tell(worker, "stop");
  }
});

test("the last load is partial, the mine falls before anyone else enters, and nobody walks back", async () => {
  const { field, mine, workers } = await camp({}, 3);
  setGoldIn(field.game, mine, 14);
  await field.tell(workers, "smart", mine);
  await field.runUntilIdle(workers);
  assert.equal(
    field.incomes.map(({ net }) => net),
    [10, 4],
  );
  assert.not.ok(field.game.units.isAlive(mine));
  assert.is(field.messages.filter(([message]) => message === "enter-mine").length, 2);
  assert.not.ok(field.messages.some(([message]) => message === "resume-gold"));
});

for (const end of ["remove", "kill"]) {
  test(`a miner whom a script ${end}s frees his place, and his slot's next unit takes none`, async () => {
    const { field, mine, workers } = await camp({}, 2);
    await field.tell(workers, "smart", mine);
    await field.runUntil(() => field.messages.some(([message]) => message === "wait-for-mine"), 10);
    const inside = workers.find((worker) => field.game.units.isHidden(worker));
    field[end](inside);
    field.remove(field.place("hpea", [0, 900]));
    assert.is(minersInside(field.game, mine), 1);
    assert.ok(field.game.units.isHidden(workers.find((worker) => worker !== inside)));
    await field.runUntil(() => field.me.gold === 10, 10);
  });
}

test("a mine that is removed lets its miner out with nothing and sends the queue away", async () => {
  const { field, mine, workers } = await camp({}, 3);
  await field.tell(workers, "smart", mine);
  await field.runUntil(() => minersInside(field.game, mine) > 0, 10);
  field.remove(mine);
  await field.runUntilIdle(workers, 5);
  assert.ok(workers.every((worker) => field.game.units.isInWorld(worker) && !field.carried(worker)));
});

test("entry and deposit are judged against the footprint, from its corners too", async () => {
  const field = await realm();
  const hall = field.place("htow", [0, 0]);
  const mine = field.mine([768, 768]);
  const worker = field.place("hpea", [400, 400]);
  const gaps = [];
  field.game.hooks.harvest.listen((message, _, target) => {
    if (message === "enter-mine" || message === "deposit-gold") gaps.push(gapTo(field.game, worker, target));
  });
  await field.tell(worker, "smart", mine);
  await field.runUntilMessage("enter-mine", worker);
  assertNear(field.position(worker), [768 - 128, 768 - 128], 64);
  assert.is(await field.runUntilMessage("deposit-gold", worker), hall);
  assert.ok(gaps.length === 2 && gaps.every((gap) => gap >= 0 && gap <= 48), `${gaps}`);
});

test("a mine with no footprint is entered at its circle", async () => {
  const field = await realm({ types: { n001: { base: "ngol", pathingTexture: undefined } } });
  const mine = field.mine([600, 0], "n001");
  const worker = field.place("hpea", [0, 0]);
  await field.tell(worker, "smart", mine);
  await field.runUntilMessage("enter-mine", worker);
  assertClose(field.position(worker)[0], 600 - 50 - 16, 12);
});

test("a crowd between hall and mine holds up no carrier", async () => {
  const { field, mine, workers } = await camp({}, 5);
  const guards = field.placeBlock("hfoo", 40, [410, 0], { columns: 4, spacing: 64 });
  field.order(guards, "holdposition");
  await field.tell(workers, "smart", mine);
  await field.run(30);
  assert.ok(field.me.gathered.gold >= 220);
});

test("a farm on the way is walked round", async () => {
  const { field, mine, worker } = await camp();
  field.place("hhou", [416, 0]);
  await field.tell(worker, "smart", mine);
  await field.run(30, () => assert.is(field.core.calls.countTrespassers(), 0));
  assert.ok(field.me.gold >= 40);
});

test("a way that is blocked far from the mine is no arrival", async () => {
  const { field, mine, worker } = await camp({ walls: [box(480, -4096, 544, 4096)] });
  await field.tell(worker, "smart", mine);
  await field.runUntilIdle(worker);
  assert.is(goldIn(field.game, mine), 12_500);
});

test("a worker with gold who is sent to a mine goes there, takes his load home, and then works that mine", async () => {
  const { field, mine, worker } = await camp();
  const other = field.mine([768, 1024]);
  field.carry(worker, "gold", 7, mine);
  assert.is(field.stance(worker), STANCE_GOLD);
  await field.tell(worker, "smart", other);
  await field.runUntilMessage("return-gold", worker);
  assert.ok(gapTo(field.game, worker, other) < 48);
  assert.is(await field.runUntilMessage("resume-gold", worker), other);
  assert.equal([field.me.gold, goldIn(field.game, other), field.stance(worker)], [7, 12_500, STANCE_PLAIN]);
});

test("lumber is kept on the way to a mine and inside it, and lost only for gold", async () => {
  const { field, mine, worker } = await camp();
  field.carry(worker, "lumber", 4);
  await field.tell(worker, "smart", mine);
  await field.runUntilMessage("enter-mine", worker);
  assert.equal(field.carried(worker), ["lumber", 4]);
  await field.runUntilMessage("return-gold", worker);
  assert.equal([field.carried(worker), field.stance(worker)], [["gold", 10], STANCE_GOLD]);
});

test("upkeep is taken from gold at the deposit, and never from lumber", async () => {
  for (const [food, net] of [
    [50, 10],
    [51, 7],
    [80, 7],
    [81, 4],
  ]) {
    const { field, mine, worker } = await camp();
    await field.tell(worker, "smart", mine);
    await field.runUntilMessage("return-gold", worker);
    assert.equal(field.carried(worker), ["gold", 10]);
    field.placeBlock("hpea", food - 1, [-1500, 0]);
    await field.runUntilMessage("deposit-gold", worker);
    field.carry(worker, "lumber", 10);
    await field.tell(worker, "returnresources");
    await field.run(1);
    assert.equal([field.me.gold, field.me.lumber, field.incomes[0].net], [net, 10, net]);
  }
});

test("a stock is capped at a million", async () => {
  const { field, mine, worker } = await camp({ gold: 999_996 });
  await field.tell(worker, "smart", mine);
  await field.runUntilMessage("deposit-gold", worker);
  assert.is(field.me.gold, 1_000_000);
});

test("autoharvestgold takes the nearest mine with gold, and with none the worker stays", async () => {
  const { field, mine, worker } = await camp();
  const far = field.mine([0, 2048]);
  setGoldIn(field.game, mine, 0);
  await field.tell(worker, "autoharvestgold");
  assert.equal(field.messages, [["move-to-gold", worker, far]]);
  await field.tell(worker, "stop");
  field.remove(far);
  await field.tell(worker, "autoharvestgold");
  assert.ok(field.isIdle(worker));
});

test("an order queued behind harvesting starts after the next deposit", async () => {
  const { field, mine, worker } = await camp();
  await field.tell(worker, "smart", mine);
  await field.tell(worker, "move", [0, 900], { queued: true });
  await field.runUntilIdle(worker);
  assert.is(field.me.gold, 10);
  assertNear(field.position(worker), [0, 900]);
});

test("data that is not positive refuses the order, with one warning", async () => {
  const { field, mine, worker } = await camp({ abilities: { Agld: { data: [500, 1, 0] } } });
  await field.tell(worker, "smart", mine);
  await field.tell(worker, "harvest", mine);
  assert.ok(field.isIdle(worker));
  assert.equal(
    field.match.missing.filter((entry) => entry.includes("Agld")),
    ["positive data for ability Agld"],
  );
});

test.run();
