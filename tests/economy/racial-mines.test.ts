import { test } from "uvu";
import * as assert from "uvu/assert";
import { TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import { ANIMATION_WORK } from "../../host-ts/core/published.ts";
import { cargoOf } from "../../host-ts/game/cargo/cargo.ts";
import { siteOf } from "../../host-ts/game/construction/sites.ts";
import { entanglingTrees } from "../../host-ts/game/economy/entangled-mine.ts";
import { goldIn, reservoirOf, setGoldIn } from "../../host-ts/game/economy/gold-mines.ts";
import { acolytesAt } from "../../host-ts/game/economy/haunted-mine.ts";
import { workedTrees } from "../../host-ts/game/economy/wisps.ts";
import { changeOwner } from "../../host-ts/game/units/lifecycle.ts";
import { setAbilityLevel } from "../../host-ts/game/units/own-abilities.ts";
import { assertClose, assertNear, realm } from "../support/realm.ts";

async function covered(coverType, workerType, count, options = {}) {
  const field = await realm(options);
  const mine = field.mine([0, 0]);
  const cover = field.place(coverType, [0, 0]);
  const workers = field.placeBlock(workerType, count, [0, 500]);
  if (count > 0) await field.tell(workers, "smart", cover);
  await field.run(4);
  field.incomes.length = 0;
  return { field, mine, cover, workers };
}

function secondsBetweenIncomes({ incomes }) {
  return incomes.slice(1).map(({ tick }, index) => (tick - incomes[index].tick) / TICKS_PER_SECOND);
}

test("a cover hides its mine and shares its one reservoir, and gives it back when it goes", async () => {
  for (const [type, end] of [
    ["ugol", "kill"],
    ["egol", "remove"],
  ]) {
    const { field, mine, cover } = await covered(type, "", 0);
    assert.ok(field.game.units.isHidden(mine));
    setGoldIn(field.game, cover, 900);
    assert.equal([reservoirOf(field.game, cover), goldIn(field.game, mine)], [mine, 900]);
    const peasant = field.place("hpea", [400, 0]);
    assert.is(
      await field.tell(peasant, "harvest", cover),
      type === "ugol" ? "Notblightedmine" : "Notentangledmine",
    );
    field[end](cover);
    await field.tell(peasant, "smart", mine);
    await field.runUntil(() => goldIn(field.game, mine) === 890, 10);
  }
});

test("a cover that a map places alone gets a mine beneath it", async () => {
  const field = await realm();
  assert.is(goldIn(field.game, field.place("ugol", [0, 0])), 12_500);
});

test("an acolyte haunts a mine by building on it, and nowhere else", async () => {
  const field = await realm({ gold: 500, lumber: 500 });
  const mine = field.mine([0, 0]);
  const acolyte = field.place("uaco", [600, 0]);
  assert.is(await field.tell(acolyte, "ugol", [1200, 0]), "Targetgoldmine");
  const site = await field.build(acolyte, "ugol", [90, -40]);
  assert.equal([field.position(site), reservoirOf(field.game, site)], [[0, 0], mine]);
  assert.is(await field.tell(acolyte, "harvest", site), "Underconstruction");
  await field.tell(site, "cancel");
  assert.ok(field.game.units.isInWorld(mine));
});

test("acolytes take the nearest free slots of the ring, and stay in sight at work", async () => {
  const { field, workers } = await covered("ugol", "uaco", 5);
  const slots = workers.map((acolyte) => {
    const [x, y] = field.position(acolyte);
    assertClose(Math.hypot(x, y), 200, 0.01);
    assert.ok(field.game.units.isInWorld(acolyte) && field.animation(acolyte) === ANIMATION_WORK);
    return Math.round((Math.atan2(y, x) * 180) / Math.PI + 360) % 360;
  });
  assert.equal(
    slots.sort((one, other) => one - other),
    [18, 90, 162, 234, 306],
  );
  const lone = await covered("ugol", "uaco", 1);
  assertNear(lone.field.position(lone.workers[0]), [0, 200], 0.01);
});

test("a haunted mine pays every (5 / acolytes) seconds, rounded down, and nothing with none", async () => {
  for (const [count, interval] of [
    [1, 5],
    [2, 2],
    [3, 1],
    [4, 1],
    [5, 1],
  ]) {
    const { field, cover } = await covered("ugol", "uaco", count);
    await field.run(12);
    assert.equal([...new Set(secondsBetweenIncomes(field))], [interval]);
    assert.ok(field.incomes.every(({ net, source }) => net === 10 && source === cover));
    assert.is(goldIn(field.game, cover) + field.me.gold, 12_500);
  }
  const { field } = await covered("ugol", "uaco", 0);
  await field.run(10);
  assert.is(field.me.gold, 0);
});

test("the ring refuses a sixth acolyte, a plain mine and another's mine with the game's keys", async () => {
  const { field, cover } = await covered("ugol", "uaco", 5);
  const sixth = field.place("uaco", [500, 0]);
  assert.is(await field.tell(sixth, "smart", cover), "Blightringfull");
  assert.is(await field.tell(sixth, "smart", field.mine([2048, 0])), "Targetblightedmine");
  assert.is(await field.tell(sixth, "harvest", field.place("ugol", [-2048, 0], 1)), "Nototherplayersmine");
  assert.ok(field.isIdle(sixth));
});

test("a slot is freed by another order, by death, by removal and by the mine's fall", async () => {
  const { field, cover, workers } = await covered("ugol", "uaco", 5);
  await field.tell(workers[0], "move", [900, 0]);
  field.kill(workers[1]);
  field.remove(workers[2]);
  assert.equal(acolytesAt(field.game, cover).sort(), workers.slice(3));
  field.kill(cover);
  assert.equal(acolytesAt(field.game, cover), []);
  assert.ok(workers.slice(3).every((acolyte) => field.isIdle(acolyte)));
  await field.runUntilIdle(workers[0]);
  assertNear(field.position(workers[0]), [900, 0]);
});

test("an exhausted haunted mine stops paying, and stands", async () => {
  const { field, cover } = await covered("ugol", "uaco", 5);
  setGoldIn(field.game, cover, 13);
  await field.run(5);
  assert.equal(
    field.incomes.map(({ net }) => net),
    [10, 3],
  );
  assert.ok(field.game.units.isAlive(cover));
});

test("a tree hall entangles a near mine, which then grows with no wisp", async () => {
  const field = await realm();
  const tree = field.place("etol", [768, 0]);
  const mine = field.mine([0, 0]);
  const button = () => field.game.rules.abilities.get("Aent").button(field.game, tree);
  assert.is(await field.tell(tree, "entangle", field.place("hhou", [768, 500])), "Targetgoldmine");
  assert.is(await field.tell(tree, "entangle", field.mine([-2048, 0])), "Mustbeclosertomine");
  await field.tell(tree, "entangle", mine);
  assertClose(await field.runUntil(() => field.constructions.length > 0, 5), 3, 0.1);
  const [[, cover]] = field.constructions;
  assert.equal(
    [field.typeOf(cover), field.game.units.ownerOf(cover), field.game.units.ownerOf(mine)],
    ["egol", 0, field.game.roster.neutralPassive],
  );
  assert.equal([button(), [...entanglingTrees(field.game)]], [undefined, [tree]]);
  assert.ok(siteOf(field.game, cover));
  assertClose(await field.runUntilBuilt(cover), field.game.objects.unit("egol").buildTime, 0.1);
  field.kill(cover);
  assert.equal([button(), [...entanglingTrees(field.game)]], [{ order: "entangle" }, []]);
});

test("a tree keeps its mine when it only loses the ability, and lets go when it changes hands or dies", async () => {
  for (const end of [(field, tree) => field.kill(tree), ({ game }, tree) => changeOwner(game, tree, 1)]) {
    const field = await realm();
    const tree = field.place("etol", [768, 0]);
    await field.tell(tree, "entangle", field.mine([0, 0]));
    await field.runUntil(() => field.constructions.length > 0, 5);
    const [[, cover]] = field.constructions;
    setAbilityLevel(field.game, tree, "Aent", 0);
    assert.ok(field.game.units.isAlive(cover));
    end(field, tree);
    assert.equal([field.game.units.isAlive(cover), [...entanglingTrees(field.game)]], [false, []]);
  }
});

test("an entangled mine pays on as many of every five beats as it holds wisps", async () => {
  for (const [count, pattern] of [
    [1, [5]],
    [2, [1, 4]],
    [4, [1, 2]],
    [5, [1]],
  ]) {
    const { field, cover, workers } = await covered("egol", "ewsp", count);
    await field.run(20);
    assert.is(field.incomes.length, count * 4);
    assert.equal([...new Set(secondsBetweenIncomes(field))].sort(), pattern);
    assert.ok(
      workers.every((wisp) => field.game.units.isHidden(wisp) && cargoOf(field.game, cover).includes(wisp)),
    );
  }
});

test("a wisp is refused by a full mine and by a plain one", async () => {
  const { field, cover } = await covered("egol", "ewsp", 5);
  const sixth = field.place("ewsp", [500, 0]);
  assert.is(await field.tell(sixth, "smart", cover), "Entangledminefull");
  assert.is(await field.tell(sixth, "smart", field.mine([2048, 0])), "Entangleminefirst");
});

test("an exhausted entangled mine falls, lets its wisps out and leaves the empty mine", async () => {
  const { field, mine, cover, workers } = await covered("egol", "ewsp", 5);
  setGoldIn(field.game, cover, 13);
  await field.runUntil(() => !field.game.units.isAlive(cover), 5);
  assert.equal(
    field.incomes.map(({ net }) => net),
    [10, 3],
  );
  assert.ok([mine, ...workers].every((unit) => field.game.units.isInWorld(unit)));
  assert.is(goldIn(field.game, mine), 0);
});

test("a wisp draws five lumber every eight seconds from a tree of its own, which takes no harm", async () => {
  const field = await realm({
    trees: [
      [576, 64],
      [576, 320],
    ],
  });
  const wisps = field.placeBlock("ewsp", 2, [0, 0]);
  await field.tell(wisps, "smart", field.trees[0]);
  await field.run(3 + 24);
  assert.equal(
    workedTrees(field.game).map(([tree]) => tree),
    field.trees,
  );
  assert.is(field.me.lumber, 30);
  assert.equal(
    secondsBetweenIncomes({ incomes: field.incomes.filter(({ source }) => source === wisps[0]) }),
    [8, 8],
  );
  assert.equal(
    field.trees.map((tree) => field.game.destructables.lifeOf(tree)),
    [50, 50],
  );
});

test("a wisp whose tree falls finds another within its own range, and no farther", async () => {
  const field = await realm({
    trees: [
      [576, 64],
      [576, 832],
      [576, 1856],
    ],
  });
  const wisp = field.place("ewsp", [0, 0]);
  await field.tell(wisp, "autoharvestlumber");
  await field.run(3);
  field.game.destructables.kill(field.trees[0]);
  assert.is(await field.runUntilMessage("start-chop", wisp), field.trees[1]);
  field.game.destructables.kill(field.trees[1]);
  assert.ok(field.isIdle(wisp));
});

for (const broken of [{ data: [0] }, { range: 0 }, { duration: -1 }]) {
  test(`a wisp with ${JSON.stringify(broken)} refuses the tree, with one warning`, async () => {
    const field = await realm({ trees: [[576, 64]], abilities: { Awha: broken } });
    const wisps = field.placeBlock("ewsp", 2, [0, 0]);
    await field.tell(wisps, "smart", field.trees[0]);
    assert.ok(wisps.every((wisp) => field.isIdle(wisp)));
    assert.equal(
      field.match.missing.filter((entry) => entry.includes("Awha")),
      ["positive data for ability Awha"],
    );
  });
}

test.run();
