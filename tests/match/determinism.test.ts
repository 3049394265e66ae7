import { test } from "uvu";
import * as assert from "uvu/assert";
import { EVERY_PLAYER } from "../../host-ts/core/codes.ts";
import { orderQueues } from "../../host-ts/game/orders/order-queues.ts";
import { randomFrom, unitsInWalls } from "../support/grids.ts";
import { corpusPath, corpusTests } from "../support/requirements.ts";
import { box, scenario, worldOf } from "../support/scenario.ts";

const clash = await worldOf("clash");

/** One second of a busy player: every kind of command, the same for the same second of the same match. */
async function playSecond(field) {
  const random = randomFrom(field.match.tick);
  const anywhere = () => [random(9000) - 4500, random(9000) - 4500];
  const { calls, views } = field.core;
  const around = ([x, y], radius, owners) => [
    ...views.lists.handle.subarray(0, calls.listUnitsInRange(x, y, radius, owners)),
  ];
  const band = around(anywhere(), 2000, 1 << random(2)).slice(0, 1 + random(150));
  const [target] = around(anywhere(), 4000, EVERY_PLAYER);
  const queued = random(3) === 0;
  if (band.length > 0) {
    const orders = [
      ["move", anywhere()],
      ["attack", anywhere()],
      ["patrol", anywhere()],
      ["smart", target],
      ["holdposition"],
    ];
    const [order, goal] = orders[random(orders.length)];
    field.order(band, order === "smart" && !goal ? "stop" : order, goal, { queued });
    for (const unit of band.slice(0, 40)) field.order(unit, "move", anywhere(), { queued: !queued });
  }
  field.paint(anywhere(), random(500), random(3) > 0);
  const [x, y] = anywhere();
  field.match.submit({
    kind: "spawn",
    player: random(2),
    unitTypeId: ["flyer", "huge", "earc"][random(3)],
    count: 8,
    x,
    y,
  });
  await field.match.advance(32);
}

async function start(options) {
  const field = await scenario({ world: clash, armyUnits: 1500, ...options });
  field.game.watchedAreas.watch(box(-500, -500, 500, 500));
  return field;
}

async function hashAfter(seconds, options) {
  const field = await start(options);
  for (let left = seconds; left > 0; left--) await playSecond(field);
  const hash = field.match.hash();
  field.match.dispose();
  return hash;
}

test("the hash is the same inline and on 1, 2 and 4 threads, and differs for another seed", async () => {
  const inline = await hashAfter(25, { seed: 7 });
  for (const threads of [1, 2, 4])
    assert.is(await hashAfter(25, { seed: 7, threads }), inline, `${threads} threads`);
  assert.is.not(await hashAfter(25, { seed: 8 }), inline);
});

test("the seed changes the fight itself, and not just the generator's word in the hash", async () => {
  const lives = [];
  for (const seed of [1, 2]) {
    const field = await start({ seed });
    await field.run(20);
    lives.push(field.core.views.units.life.slice(0, 1500).join());
  }
  assert.is.not(lives[0], lives[1]);
});

test("snapshot, restore and continue gives the same hash as never stopping", async () => {
  // Few fields, so that evictions are part of it.
  const options = { fieldCacheBytes: 12 << 20 };
  const original = await start(options);
  const copy = await start({ ...options, seed: 99, armyUnits: 3000 });
  const random = randomFrom(3);
  for (let round = 0; round < 16; round++) {
    await playSecond(original);
    // At odd ticks, and with a change to the grid and fields part spread.
    original.paint([random(6000) - 3000, random(6000) - 3000], 200);
    await original.match.advance(random(4));
    copy.match.restore(structuredClone(original.match.snapshot()));
    assert.is(copy.match.hash(), original.match.hash());
    for (let second = 0; second < 2; second++) await Promise.all([playSecond(original), playSecond(copy)]);
    assert.is(copy.match.hash(), original.match.hash(), `round ${round}`);
  }
  assert.ok(original.game.players[0].kills > 0 && orderQueues(original.game).size > 0);
});

test("overlays and queries leave the match alone", async () => {
  const [watched, unwatched] = [await start(), await start()];
  for (let second = 0; second < 6; second++) {
    await Promise.all([playSecond(watched), playSecond(unwatched)]);
    const unit = watched.core.views.units.handle[second * 200];
    await watched.match.inspect((diagnostics) => {
      diagnostics.regions(second * 3);
      diagnostics.flowTowards(diagnostics.mobilityOf(unit), 200, 200);
      diagnostics.sharedFieldCoverage(unit);
      diagnostics.wayOf(unit);
    });
    watched.core.bound.routeBetween(1, -4000, 2000, 4000, 2000);
  }
  assert.is(watched.match.hash(), unwatched.match.hash());
});

corpusTests()(
  "10,000 units find each other round the cliffs and trees of a real map, and none is ever in a blocked cell",
  async () => {
    const field = await scenario({
      world: await worldOf(corpusPath("maps/melee-ventilo-v25.w3x")),
      armyUnits: 10_000,
    });
    let flags = field.core.bound.mapOfFlags();
    // Siege fells trees.
    field.game.hooks.destructableDied.listen(() => {
      flags = field.core.bound.mapOfFlags();
    });
    await field.run(120, () => assert.is(unitsInWalls(field.core, flags), 0));
    const [west, east] = field.game.players;
    assert.ok(west.kills > 100 && east.kills > 100, `${west.kills} and ${east.kills} kills`);
    assert.is(west.alive + east.alive + west.kills + east.kills, 10_000);
  },
);

test("ready-made armies fight to the last", async () => {
  const field = await scenario({ world: clash, armyUnits: 200 });
  const [west, east] = field.game.players;
  await field.runUntil(() => west.alive === 0 || east.alive === 0, 600);
  // Siege and spells kill friends too.
  assert.is(west.kills + east.kills, 200 - west.alive - east.alive);
});

test.run();
