import { test } from "uvu";
import * as assert from "uvu/assert";
import { openGrid, withGrid, withTrees } from "../../benches/arena.ts";
import { setResearchLevel } from "../../host-ts/game/production/research.ts";
import { assertClose } from "../support/realm.ts";
import { distance, flat } from "../support/scenario.ts";
import { battlefield, steady } from "./support.ts";

const armed = (base, ...weapons) => ({ base, weapons });

test("the first weapon that can hit a target's class is used, at its own range", async () => {
  const weapons = [
    steady("hfoo", { targets: ["ground"], damageBase: 1 }),
    steady("hrif", { targets: ["ground", "air", "structure"], damageBase: 2 }),
  ];
  for (const [type, damage, isClose] of [
    ["dummy", 1, true],
    ["balloon", 2, false],
    ["shed", 2, false],
  ]) {
    const field = await battlefield({ types: { both: { weapons } } });
    const unit = field.place("both", [0, 0]);
    const target = field.place(type, [448, 0], 1);
    await field.runUntilHit();
    assert.is(field.damageTo(target), damage, type);
    assert.is(field.position(unit)[0] > 200, isClose, type);
  }
});

test("one that holds finds what its second weapon reaches, past a nearer enemy that its first does not", async () => {
  const weapons = [steady("hfoo", { targets: ["ground"] }), steady("hrif", { targets: ["air"] })];
  const field = await battlefield({ types: { both: { weapons } } });
  field.order(field.place("both", [0, 0]), "holdposition");
  field.place("dummy", [250, 0], 1);
  const flyer = field.place("balloon", [0, 400], 1);
  await field.runUntilHit();
  assert.is(field.blows[0].target, flyer);
});

test("a weapon leaves alone the wards and the kinds that its mask leaves out, and says why", async () => {
  const picky = { weapons: [steady("hfoo", { targets: ["ground", "nonhero", "organic"] })] };
  const passive = (base) => ({ base, weapons: [], abilities: [] });
  const types = { picky, ward: passive("oeye"), hero: passive("Hpal"), engine: passive("hmtt") };
  const field = await battlefield({ types });
  const unit = field.place("picky", [0, 0]);
  const refusals = [];
  for (const [index, type] of ["ward", "hero", "engine", "balloon", "shed"].entries())
    refusals.push(await field.tell(unit, "attack", field.place(type, [256, index * 192 - 384], 1)));
  assert.equal(refusals, ["Noward", "Nohero", "Notmechanical", "Noair", "Nostructure"]);
  await field.run(3);
  assert.equal(field.blows, []);
});

test("a weapon that is only for friends is never turned on an enemy", async () => {
  const field = await battlefield({
    types: { medic: armed("hfoo", steady("hfoo", { targets: ["ground", "friend"] })) },
  });
  const medic = field.place("medic", [0, 0]);
  const [enemy, friend] = [field.place("dummy", [100, 0], 1), field.place("dummy", [-100, 0])];
  assert.is(await field.tell(medic, "attack", enemy), "Notenemy");
  await field.run(3);
  field.order(medic, "attack", friend);
  await field.runUntilHit();
  assert.equal([enemy, friend].map(field.damageTo), [0, 100]);
});

test("nothing inside the minimum range is shot at", async () => {
  const field = await battlefield();
  const mortar = field.place("hmtm", [0, 0]);
  const near = field.place("dummy", [150, 0], 1);
  const far = field.place("dummy", [-900, 0], 1);
  assert.is(await field.tell(mortar, "attack", near), "UnderRange");
  assert.is(await field.tell(mortar, "attackground", [100, 100]), "UnderRange");
  await field.run(6);
  assert.ok(field.damageTo(far) > 0);
  assert.is(field.damageTo(near), 0);
});

test("a unit sees its backswing through before it gives chase, unless it is ordered", async () => {
  const slow = { weapons: [steady("hfoo", { damagePoint: 0.25, backswing: 2, cooldown: 3 })] };
  for (const isOrdered of [false, true]) {
    const field = await battlefield({ types: { slow } });
    const unit = field.place("slow", [0, 0]);
    const target = field.place("dummy", [100, 0], 1);
    await field.runUntilHit();
    field.core.calls.teleportUnit(target, 400, 0);
    if (isOrdered) field.order(unit, "move", [300, 0]);
    const seconds = await field.runUntil(() => field.position(unit)[0] > 5, 4);
    assertClose(seconds, isOrdered ? 0 : 2, 0.2);
  }
});

test("a missile that does not home misses a target that has left the spot; one that homes does not", async () => {
  for (const homes of [true, false]) {
    const weapon = steady("earc", { missile: { speed: 300, arc: 0, homes }, cooldown: 60 });
    const field = await battlefield({ types: { shooter: armed("hfoo", weapon) } });
    field.place("shooter", [0, 0]);
    const target = field.place("dummy", [500, 0], 1);
    await field.runUntil(() => field.game.current.flightCount === 1, 3);
    field.order(target, "move", [500, 600]);
    await field.runUntil(() => field.game.current.flightCount === 0, 10);
    assert.is(field.damageTo(target), homes ? 100 : 0);
  }
});

test("a quarter of the shots at a higher cliff miss, but not those at flyers, downhill, or in melee", async () => {
  const world = withGrid(flat, openGrid(256));
  const { terrain } = world.map;
  const isHigh = (point) => terrain.originX + (point % terrain.width) * 128 > 0;
  world.map.terrain = {
    ...terrain,
    cliffLevel: terrain.cliffLevel.map((_, point) => (isHigh(point) ? 3 : 2)),
  };
  const quick = { cooldown: 0.06, damagePoint: 0, damageBase: 1 };
  const types = { gun: armed("hfoo", steady("hrif", quick)), knife: armed("hfoo", steady("hfoo", quick)) };
  for (const [type, from, targetType, at, share] of [
    ["gun", -100, "dummy", 200, 0.25],
    ["gun", -100, "balloon", 200, 0],
    ["gun", 200, "dummy", -100, 0],
    ["knife", 20, "dummy", 100, 0],
  ]) {
    const field = await battlefield({ world, types });
    let misses = 0;
    field.game.hooks.missed.listen(() => misses++);
    field.place(type, [from, 0]);
    field.place(targetType, [at, 0], 1);
    await field.runUntil(() => misses + field.blows.length >= 400, 40);
    assertClose(misses / 400, share, share / 4);
  }
});

test("splash does its three shares by ring, to what its mask admits, friends too", async () => {
  const field = await battlefield({ types: { mortar: armed("hmtm", steady("hmtm", { cooldown: 60 })) } });
  const mortar = field.place("mortar", [-1000, 0]);
  const victims = [
    field.place("dummy", [0, 0], 1),
    field.place("dummy", [0, 30], 1),
    field.place("dummy", [0, -150]),
    field.place("dummy", [250, 0], 1),
    field.place("dummy", [0, 270], 1),
    field.place("balloon", [10, 0], 1),
  ];
  field.order(mortar, "attack", victims[0]);
  await field.runUntilHit();
  assert.equal(victims.map(field.damageTo), [100, 100, 40, 10, 0, 0]);
});

test("a shell falls where its target was", async () => {
  const field = await battlefield({ types: { mortar: armed("hmtm", steady("hmtm", { cooldown: 60 })) } });
  const mortar = field.place("mortar", [-1000, 0]);
  const [runner, sitter] = [field.place("dummy", [0, 0], 1), field.place("dummy", [20, 0], 1)];
  field.order(mortar, "attack", runner);
  await field.runUntil(() => field.game.current.flightCount === 1, 3);
  field.order(runner, "move", [0, 900]);
  await field.runUntilHit();
  assert.is(field.damageTo(sitter), 100);
  assert.ok(field.damageTo(runner) <= 10);
});

test("artillery walks into range of the ground, shells it until told otherwise, and fells trees", async () => {
  const field = await battlefield({ trees: [[1984, 64]] });
  const [mortar, footman] = [field.place("hmtm", [0, 0]), field.place("hfoo", [-2000, 0])];
  const friend = field.place("dummy", [2000, -100]);
  await field.tell([mortar, footman], "attackground", [2000, 0]);
  assert.ok(field.isIdle(footman));
  await field.runUntil(() => field.blows.length === 3, 20);
  assertClose(distance(field.position(mortar), [2000, 0]), 1180, 40);
  assert.ok(field.blows.every(({ target }) => target === friend));
  assert.not.ok(field.game.destructables.isAlive(field.trees[0]));
  await field.tell(mortar, "stop");
  await field.run(8);
  assert.is(field.blows.length, 3);
});

test("repeating an order at the ground does not shorten the cooldown", async () => {
  const field = await battlefield();
  const mortar = field.place("hmtm", [0, 0]);
  field.place("dummy", [600, 0]);
  for (let turn = 0; turn < 5; turn++) {
    field.order(mortar, "attackground", [600, 0]);
    await field.run(1.4);
  }
  assert.is(field.blows.length, 2);
});

test("a glaive bounces to the nearest enemy that it has not hit, weaker each time, and once more with research", async () => {
  for (const [level, expected] of [
    [0, [100, 50, 0, 0, 0]],
    [1, [100, 50, 25, 0, 0]],
  ]) {
    const huntress = armed("esen", steady("esen", { cooldown: 60 }));
    const field = await battlefield({ types: { huntress } });
    setResearchLevel(field.game, 0, "Remg", level);
    field.place("huntress", [-200, 0]);
    const enemies = [0, 100, 400, 700].map((x) => field.place("dummy", [x, 0], 1));
    const friend = field.place("dummy", [0, 40]);
    await field.run(4);
    assert.equal([...enemies, friend].map(field.damageTo), expected);
  }
});

test("with research a hammer goes on in a line, weaker with each unit", async () => {
  for (const [level, expected] of [
    [0, [100, 0, 0, 0, 0]],
    [1, [100, 80, 64, 0, 0]],
  ]) {
    const field = await battlefield({ types: { rider: armed("hgry", steady("hgry", { cooldown: 60 })) } });
    setResearchLevel(field.game, 0, "Rhhb", level);
    field.place("rider", [-400, 0]);
    const places = [
      [0, 0],
      [80, 30],
      [190, -20],
      [100, 90],
      [300, 0],
    ];
    const enemies = places.map((place) => field.place("dummy", place, 1));
    await field.run(3);
    assert.equal(enemies.map(field.damageTo), expected);
  }
});

test("a tower shoots all round it, and refuses what is out of range", async () => {
  const field = await battlefield();
  const tower = field.place("hgtw", [0, 0]);
  assert.is(await field.tell(tower, "attack", field.place("dummy", [1500, 0], 1)), "Notinrange");
  const behind = field.place("dummy", [0, 600], 1);
  await field.runUntilHit();
  assert.is(field.blows[0].target, behind);
});

test("a shot at a gate flies before it hurts; the broken gate lets units by, and a mended one does not", async () => {
  const world = withTrees(withGrid(flat, openGrid(256)), [[0, 0]]);
  const [tree] = world.map.doodads;
  const gate = { ...flat.objects.scenery(tree.typeId), targetedAs: ["debris"], life: 150 };
  world.objects = { ...world.objects, scenery: () => gate };
  const field = await battlefield({ world, types: { archer: armed("hfoo", steady("earc")) } });
  const { destructables } = field.game;
  const [widget] = field.trees;
  const archer = field.place("archer", [-1000, 0]);
  await field.tell(archer, "smart", widget);
  await field.runUntil(() => field.game.current.flightCount === 1, 5);
  assert.is(destructables.lifeOf(widget), 150);
  await field.runUntilIdle(archer);
  assert.not.ok(destructables.isAlive(widget));
  await field.walk(archer, [tree.x, tree.y]);
  assert.ok(field.outcomes.get(archer));
  destructables.restore(widget, 1000);
  assert.is(destructables.lifeOf(widget), 150);
  assert.ok(distance(field.position(archer), [tree.x, tree.y]) > 60);
});

test("nonsense in a weapon neither hangs the match nor leaves a number that is not one", async () => {
  for (const value of [0, -5, 1e30, Infinity, Number.NaN]) {
    const fields = [
      "damageBase",
      "damageDice",
      "damageSides",
      "cooldown",
      "damagePoint",
      "backswing",
      "range",
    ];
    const spread = {
      targets: ["ground", "tree"],
      rings: [{ radius: value, share: value }],
      bounce: { range: value, mostTargets: value },
      line: { length: value, radius: value },
      damageLoss: value,
    };
    const changes = [
      ...fields.map((name) => ({ [name]: value })),
      { spread },
      { spread, missile: { speed: value, arc: 0, homes: true } },
    ];
    const types = Object.fromEntries(
      changes.map((change, index) => [`odd${index}`, armed("hfoo", steady("hrif", change))]),
    );
    types.odder = {
      armor: value,
      life: value,
      lifeRegeneration: value,
      acquisitionRange: value,
      deathTime: value,
    };
    const field = await battlefield({ types, trees: [[1024, 1024]] });
    const units = [0, 1].flatMap((player) =>
      field.placeBlock(Object.keys(types), 10, [player * 300, 0], { player }),
    );
    await field.run(5);
    assert.ok(field.blows.length > 0);
    for (const column of ["life", "x", "y"])
      assert.ok(
        units.every((unit) => Number.isFinite(field.read(column, unit))),
        `${column} with ${value}`,
      );
  }
});

test.run();
