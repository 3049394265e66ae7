import { test } from "uvu";
import * as assert from "uvu/assert";
import { openGrid, withGrid } from "../../benches/arena.ts";
import { setTimeOfDay } from "../../host-ts/game/clock.ts";
import { campsOf, creepOf, isAsleep } from "../../host-ts/game/creeps/camps.ts";
import { issueOrder } from "../../host-ts/game/orders/dispatch.ts";
import { changeOwner } from "../../host-ts/game/units/lifecycle.ts";
import { assertClose, assertNear } from "../support/realm.ts";
import { distance, flat, worldOf } from "../support/scenario.ts";
import { battlefield, DUMMY, steady } from "./support.ts";

const HOSTILE = 12;
const BRUTE = { ...DUMMY, canSleep: true, speed: 300, weapons: [steady("hfoo", { damageBase: 1 })] };
const SLINGER = { ...BRUTE, weapons: [steady("hrif", { damageBase: 1 })] };
const wilds = (options = {}) =>
  battlefield({ ...options, types: { brute: BRUTE, slinger: SLINGER, ...options.types } });
const moodOf = (field, unit) => creepOf(field.game, unit)?.mood;

/** An open field with units as the editor would have placed them. */
function mapWith(placements, randomUnitTables = []) {
  const world = withGrid(flat, openGrid(256));
  const plain = { owner: HOSTILE, x: 0, y: 0, angle: 0, life: -1, mana: -1, gold: 0, acquisition: -1 };
  const empty = {
    inventory: [],
    abilities: [],
    itemSets: [],
    itemTable: -1,
    wayGateRegion: -1,
    heroLevel: 1,
  };
  world.map.units = placements.map((placed) => ({ ...plain, ...empty, random: { kind: "none" }, ...placed }));
  world.map.info = { ...world.map.info, editorVersion: 6052, randomUnitTables };
  return world;
}

test("creeps near each other are one camp, which rises together when one of them sees an enemy", async () => {
  const field = await wilds();
  const camp = [0, -400, -750].map((x) => field.place("brute", [x, 0], field.hostile));
  const other = field.place("brute", [0, 1500], field.hostile);
  assert.equal(
    [...campsOf(field.game).values()].map(({ members }) => [...members]),
    [camp, [other]],
  );
  field.place("dummy", [150, 400]);
  await field.run(5);
  assert.equal([...new Set(field.blows.map(({ attacker }) => attacker))].sort(), camp);
  assert.is(moodOf(field, other), "resting");
  for (const unit of camp) field.kill(unit);
  assert.is(campsOf(field.game).size, 1);
});

test("a creep that the map marks as a camp lets units come within 200, but once roused it sees farther", async () => {
  const field = await wilds({ world: mapWith([{ typeId: "slinger", acquisition: -2 }]) });
  const [first, second] = [field.place("dummy", [300, 0]), field.place("dummy", [-450, 0])];
  await field.run(3);
  assert.equal(field.blows, []);
  field.order(first, "move", [200, 0]);
  await field.runUntilHit();
  field.remove(first);
  await field.runUntil(() => field.damageTo(second) > 0, 4);
});

test("a creep led past its guard distance goes home after five seconds unhurt, and faces as it did", async () => {
  const field = await wilds();
  const creep = field.game.units.create("brute", field.hostile, 0, 0, 2);
  const bait = field.place("dummy", [400, 0]);
  field.order(bait, "move", [850, 0]);
  await field.runUntil(() => field.position(creep)[0] > 600, 10);
  for (let turn = 0; turn < 4; turn++) {
    await field.run(3);
    field.hurt(creep, 1, bait);
  }
  assertClose(await field.runUntil(() => moodOf(field, creep) === "returning", 7), 5.25, 0.3);
  await field.runUntil(() => moodOf(field, creep) === "resting", 10);
  assertNear(field.position(creep), [0, 0], 2);
  assertClose(field.core.calls.facingOf(creep), 2, 0.001);
});

test("past its greatest guard distance a creep goes home however it is hurt", async () => {
  const field = await wilds();
  const creep = field.place("brute", [0, 0], field.hostile);
  const bait = field.place("dummy", [300, 0]);
  field.order(bait, "move", [3500, 0]);
  await field.runUntil(
    () => moodOf(field, creep) === "returning",
    20,
    () => field.hurt(creep, 1, bait),
  );
  assertClose(field.position(creep)[0], 1075, 80);
  await field.run(1.25, () => field.hurt(creep, 1, bait));
  assert.ok(field.position(creep)[0] < 900);
});

test("a creep goes home once its enemy is dead, and after a script's order", async () => {
  const field = await wilds({ types: { mouse: { ...DUMMY, life: 1 } } });
  const creep = field.place("brute", [0, 0], field.hostile);
  const mouse = field.place("mouse", [450, 0]);
  await field.runUntil(() => !field.game.units.isAlive(mouse), 5);
  await field.run(4);
  assertNear(field.position(creep), [0, 0], 2);
  issueOrder(field.game, creep, { name: "move", point: { x: 2000, y: 0 } });
  await field.runUntil(() => field.position(creep)[0] > 1990, 10);
  await field.runUntil(() => moodOf(field, creep) === "resting", 10);
  assertNear(field.position(creep), [0, 0], 2);
});

test("a creep that changes sides has no post", async () => {
  const field = await wilds();
  const creep = field.place("brute", [0, 0], field.hostile);
  changeOwner(field.game, creep, 0);
  await field.walk(creep, [1500, 0]);
  await field.run(8);
  assertNear(field.position(creep), [1500, 0], 2);
  changeOwner(field.game, creep, field.hostile);
  await field.run(0.1);
  assertClose(creepOf(field.game, creep).post.x, 1500, 2);
});

test("at night creeps that can sleep do, and neither notice nor are noticed until dawn", async () => {
  const field = await wilds({ types: { golem: { ...BRUTE, canSleep: false } } });
  const [sleeper, golem] = [
    field.place("brute", [0, 0], field.hostile),
    field.place("golem", [3000, 0], field.hostile),
  ];
  setTimeOfDay(field.game, 5.75);
  assert.equal([isAsleep(field.game, sleeper), isAsleep(field.game, golem)], [true, false]);
  field.place("hfoo", [100, 0]);
  await field.run(4.5);
  assert.equal(field.blows, []);
  await field.run(3);
  assert.is(new Set(field.blows.map(({ attacker }) => attacker)).size, 2);
});

test("a blow wakes a sleeping camp, which sleeps again when all is quiet", async () => {
  const field = await wilds();
  setTimeOfDay(field.game, 19);
  const camp = [0, -300].map((x) => field.place("brute", [x, 0], field.hostile));
  const footman = field.place("hfoo", [300, 0]);
  field.order(footman, "smart", camp[0]);
  await field.runUntil(() => field.blows.some(({ attacker }) => attacker === camp[1]), 6);
  field.kill(footman);
  await field.runUntil(() => camp.every((unit) => isAsleep(field.game, unit)), 10);
  assertNear(field.position(camp[1]), [-300, 0]);
});

test("resting creeps ignore a flyer that passes, but not one that stops", async () => {
  const field = await wilds();
  field.place("slinger", [0, 0], field.hostile);
  const flyer = field.place("balloon", [-1000, 100]);
  await field.walk(flyer, [1000, 100]);
  assert.equal(field.blows, []);
  await field.walk(flyer, [200, 100]);
  await field.runUntilHit(3);
});

test("creeps fall on a building that is begun near them", async () => {
  const field = await wilds({
    world: mapWith([{ typeId: "brute", acquisition: -2 }]),
    gold: 500,
    lumber: 500,
  });
  await field.build(field.place("hpea", [900, 0]), "hhou", [576, 0]);
  await field.runUntilHit(5);
});

test("critters stroll about, and bolt when they are hurt", async () => {
  const field = await wilds();
  const sheep = field.place("nshe", [0, 0], field.game.roster.neutralPassive);
  await field.runUntil(() => !field.isIdle(sheep), 20);
  await field.runUntilIdle(sheep);
  const [x, y] = field.position(sheep);
  assert.ok(distance([x, y], [0, 0]) > 0 && distance([x, y], [0, 0]) < 400);
  field.hurt(sheep, 1, field.place("dummy", [x - 100, y]));
  await field.run(3);
  assert.ok(field.position(sheep)[0] > x + 300);
});

test("a placeholder becomes a creep of its level, one of its list, or its column of a table's one row", async () => {
  const rows = [
    { chance: 50, typeIds: ["hfoo", "hkni"] },
    { chance: 50, typeIds: ["ogru", "otau"] },
  ];
  const randoms = [
    { kind: "level", level: 3 },
    { kind: "list", types: [{ typeId: "YYU5", chance: 100 }] },
    { kind: "list", types: [{ typeId: "hfoo", chance: 0 }] },
    { kind: "table", table: 7, column: 0 },
    { kind: "table", table: 7, column: 1 },
    { kind: "table", table: 99, column: 0 },
  ];
  const placements = randoms.map((random) => ({ typeId: "uDNR", random }));
  placements.push({ typeId: "bDNR", x: 2048, owner: 15 });
  const pairs = new Set();
  for (let seed = 1; seed <= 6; seed++) {
    const { game } = await wilds({ world: mapWith(placements, [{ id: 7, rows }]), seed });
    const types = game.units.ownedBy(HOSTILE).map((unit) => game.units.definitionOf(unit));
    assert.equal([types.length, types[0].level, types[1].level, types[0].race], [4, 3, 5, undefined]);
    pairs.add(`${types[2].id} ${types[3].id}`);
    assert.ok(game.units.definitionOf(game.units.ownedBy(15)[0]).isBuilding);
  }
  assert.equal([...pairs].sort(), ["hfoo hkni", "ogru otau"]);
});

test("a snapshot in mid-battle, with shells, glaives, corpses and roused creeps, plays on the same", async () => {
  const options = { world: await worldOf("flat"), trees: [] };
  const [original, copy] = [await wilds(options), await wilds({ ...options, seed: 9 })];
  const army = ["hmtm", "esen", "hgry", "ugho", "hpea", "hfoo", "Hpal", "earc"];
  const units = original.placeBlock(army, 48, [-700, 0]);
  original.placeBlock(army, 32, [0, 900], { player: 1 });
  original.placeBlock(["nogr", "nftr", "nshe"], 30, [500, 0], { player: original.hostile });
  original.order(units, "attack", [600, 200]);
  original.order(units[0], "attackground", [400, 0]);
  for (let round = 0; round < 12; round++) {
    await original.match.advance(37);
    copy.match.restore(structuredClone(original.match.snapshot()));
    await Promise.all([original.run(3), copy.run(3)]);
    assert.is(copy.match.hash(), original.match.hash(), `round ${round}`);
  }
  assert.ok(original.me.kills > 10 && original.incomes.length > 0);
});

test.run();
