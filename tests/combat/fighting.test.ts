import { test } from "uvu";
import * as assert from "uvu/assert";
import { FLAG_FIGHTING } from "../../host-ts/core/codes.ts";
import { applyDamage, armorFactor } from "../../host-ts/game/combat/damage.ts";
import { killUnit } from "../../host-ts/game/units/lifecycle.ts";
import { box, distance, flat, scenario } from "../support/scenario.ts";

function recordBlows(field) {
  const swings = [];
  const blows = [];
  field.game.hooks.attacked.listen(() => swings.push(field.match.tick));
  field.game.hooks.damaged.listen((target, attacker, damage) =>
    blows.push({ tick: field.match.tick, target, attacker, damage }),
  );
  return { swings, blows };
}

test("a swing lands at its damage point, rolls its dice, and repeats at its cooldown", async () => {
  const field = await scenario();
  const { swings, blows } = recordBlows(field);
  field.place("hfoo", [0, 0]);
  field.place("dummy", [100, 0], 1);
  await field.runUntil(() => blows.length === 41, 60);
  assert.ok(blows.every((blow, index) => blow.tick - swings[index] === 0.5 * 32));
  assert.ok(Math.abs((swings[40] - swings[0]) / 40 / 32 - 1.35) < 0.002);
  assert.equal([...new Set(blows.map((blow) => blow.damage))].sort(), [12, 13]);
});

test("damage is scaled by the type table and by armour", async () => {
  const field = await scenario({
    types: { plated: { weapons: [], armor: 5, defenseType: "small", lifeRegeneration: 0 } },
  });
  const target = field.place("plated", [0, 0], 1);
  applyDamage(field.game, { attacker: 0, player: 0, attackType: "pierce" }, target, 13);
  assert.is(field.read("life", target), 420 - (13 * 2) / 1.3);
  assert.ok(Math.abs(armorFactor(-5, 0.06) - (2 - 0.94 ** 5)) < 1e-12);
});

test("a listener runs before life drops, and may itself kill the target, who then dies once", async () => {
  const field = await scenario();
  const target = field.place("hfoo", [0, 0], 1);
  const deaths = [];
  field.game.hooks.died.listen((unit) => deaths.push(unit));
  field.game.hooks.damaged.listen(() => {
    assert.is(field.read("life", target), 420);
    killUnit(field.game, target);
  });
  applyDamage(field.game, { attacker: 0, player: 0, attackType: "normal" }, target, 1000);
  assert.equal(deaths, [target]);
  assert.is(field.game.players[1].alive, 0);
});

test("an arrow takes time, follows its target, and still hurts when the archer has died", async () => {
  const field = await scenario();
  const { blows } = recordBlows(field);
  const archer = field.place("earc", [0, 0]);
  const target = field.place("dummy", [500, 0], 1);
  await field.runUntil(() => field.game.current.flightCount === 1, 3);
  killUnit(field.game, archer);
  field.order(target, "move", [500, 3000]);
  const seconds = await field.runUntil(() => blows.length === 1, 3);
  assert.ok(seconds > 0.5 && seconds < 0.7, `${seconds} s`);
  assert.is(field.game.current.flightCount, 0);
});

test("a new order cancels a swing before its damage point, but clicking the same victim does not", async () => {
  const field = await scenario();
  const { swings, blows } = recordBlows(field);
  const unit = field.place("hfoo", [0, 0]);
  const target = field.place("dummy", [100, 0], 1);
  await field.runUntil(
    () => blows.length === 1,
    2,
    () => field.order(unit, "smart", target),
  );
  await field.runUntil(() => swings.length === 2, 2);
  await field.walk(unit, [-3000, 0]);
  assert.is(blows.length, 1);
});

test("move ignores enemies; attack-move fights them and then goes on", async () => {
  const field = await scenario({ types: { weakling: { weapons: [], life: 20 } } });
  const unit = field.place("hfoo", [-2000, 0]);
  const enemy = field.place("weakling", [0, 300], 1);
  await field.walk(unit, [2000, 0]);
  assert.ok(field.game.units.isAlive(enemy));

  field.order(unit, "attack", [-2000, 0]);
  await field.runUntilIdle(unit);
  assert.not.ok(field.game.units.isAlive(enemy));
  assert.is(field.game.players[0].kills, 1);
  assert.ok(distance(field.position(unit), [-2000, 0]) <= 1);
});

test("an idle unit goes for the nearest enemy within its acquisition range; one that holds does not move", async () => {
  const field = await scenario();
  const { blows } = recordBlows(field);
  const idler = field.place("hfoo", [0, 0]);
  const holder = field.place("hfoo", [0, 400]);
  const distant = field.place("hfoo", [-2000, 0]);
  field.order(holder, "holdposition");
  field.place("dummy", [0, -520], 1);
  const nearest = field.place("dummy", [400, 100], 1);
  await field.run(5);
  assert.ok(blows.length > 0 && blows.every((blow) => blow.attacker === idler && blow.target === nearest));
  assert.equal(
    [field.position(holder), field.position(distant)],
    [
      [0, 400],
      [-2000, 0],
    ],
  );
});

test("allies are left alone, and swords cannot reach flyers though arrows can", async () => {
  const field = await scenario();
  const { blows } = recordBlows(field);
  field.game.roster.makeAllies(0, 2);
  const swordsman = field.place("hfoo", [0, 0]);
  const archer = field.place("earc", [0, 200]);
  field.place("dummy", [100, 100], 2);
  const flyer = field.place("flyer", [100, 0], 1);
  field.order(swordsman, "attack", flyer);
  await field.run(5);
  assert.ok(blows.length > 0 && blows.every((blow) => blow.attacker === archer && blow.target === flyer));
});

test("an attacker chases its target round a wall", async () => {
  const field = await scenario({ walls: [box(-64, -900, 64, 900)] });
  const { blows } = recordBlows(field);
  const target = field.place("dummy", [500, 0], 1);
  field.order(field.place("hkni", [-500, 0]), "attack", target);
  field.order(target, "patrol", [2500, -2500]);
  await field.runUntil(() => blows.length > 0, 20);
  assert.is(blows[0].target, target);
});

test("an attack-move is not held up by an enemy that it cannot get at", async () => {
  const field = await scenario({ walls: [box(-9000, 128, 9000, 320)] });
  const unit = field.place("hfoo", [-2000, 0]);
  field.place("dummy", [0, 400], 1);
  field.order(unit, "attack", [2000, 0]);
  assert.ok((await field.runUntilIdle(unit)) < 16);
  assert.is(field.outcomes.get(unit), true);
});

test("swordsmen flow round a fight to a free spot, and nobody who fights is pushed", async () => {
  const field = await scenario();
  const target = field.place("dummy", [0, 0], 1);
  const units = field.placeBlock("hfoo", 12, [-900, 0], { columns: 6 });
  field.order(units, "attack", target);
  const posts = new Map();
  const fighting = () => units.filter((unit) => field.read("flags", unit) & FLAG_FIGHTING);
  await field.run(12, () => {
    for (const unit of fighting()) {
      if (!posts.has(unit)) posts.set(unit, field.position(unit));
      assert.ok(distance(field.position(unit), posts.get(unit)) < 4);
    }
  });
  assert.is(fighting().length, 12);
  assert.ok(fighting().some((unit) => field.position(unit)[0] > 100));
  assert.equal(field.position(target), [0, 0]);
});

test("swordsmen get through a wall of their own archers", async () => {
  const field = await scenario({ walls: [box(-9000, 192, 9000, 9000), box(-9000, -9000, 9000, -192)] });
  const { blows } = recordBlows(field);
  field.place("dummy", [0, 0], 1);
  field.placeBlock("earc", 12, [-480, 0], { columns: 2, spacing: 62 });
  const swordsman = field.place("hfoo", [-1200, 0]);
  field.order(swordsman, "attack", [1000, 0]);
  await field.runUntil(() => blows.some((blow) => blow.attacker === swordsman), 10);
  assert.ok(field.position(swordsman)[0] > -200);
});

test("life regenerates up to the maximum", async () => {
  const field = await scenario({
    types: { troll: { weapons: [], life: 100, lifeRegeneration: 8, armor: 0 } },
  });
  const troll = field.place("troll", [0, 0]);
  applyDamage(field.game, { attacker: 0, player: 1, attackType: "chaos" }, troll, 50);
  await field.run(2);
  assert.is(field.read("life", troll), 66);
  await field.run(10);
  assert.is(field.read("life", troll), 100);
});

test("no blow is dropped when tens of thousands land in one tick", async () => {
  const [weapon] = flat.objects.unit("hfoo").weapons;
  const field = await scenario({
    cells: 1024,
    types: { frail: { life: 1, weapons: [{ ...weapon, damagePoint: 1 }] } },
  });
  for (let pair = 0; pair < 15_000; pair++) {
    const [x, y] = [(pair % 100) * 320 - 16_000, Math.floor(pair / 100) * 200 - 15_000];
    field.place("frail", [x, y]);
    field.place("dummy", [x + 100, y], 1);
  }
  const { blows } = recordBlows(field);
  await field.run(1.5);
  assert.is(blows.filter((blow) => blow.tick === blows[0].tick).length, 15_000);
});

test.run();
