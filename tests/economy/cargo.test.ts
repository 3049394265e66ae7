import { test } from "uvu";
import * as assert from "uvu/assert";
import { cargoOf } from "../../host-ts/game/cargo/cargo.ts";
import { setAbilityLevel } from "../../host-ts/game/units/own-abilities.ts";
import { assertClose, assertNear, realm } from "../support/realm.ts";
import { box } from "../support/scenario.ts";

const AIRSHIP = { base: "hgyr", weapons: [], abilities: ["Sch3", "Aloa", "Adro"] };

async function airlift(count, options = {}) {
  const field = await realm({ types: { airship: AIRSHIP }, ...options });
  const ship = field.place("airship", [0, 0]);
  const soldiers = field.placeBlock("hfoo", count, [-600, 0]);
  await field.tell(soldiers, "smart", ship);
  await field.run(6);
  return { field, ship, soldiers };
}

test("a transport takes as many as it has seats for, and sets them down across a chasm", async () => {
  const { field, ship, soldiers } = await airlift(9, { walls: [box(500, -4096, 900, 4096)] });
  assert.equal([cargoOf(field.game, ship).length, field.refusals], [8, ["Noroom"]]);
  const aboard = cargoOf(field.game, ship);
  await field.tell(ship, "unloadall", [1500, 0]);
  await field.runUntilIdle(ship);
  for (const soldier of aboard) assertNear(field.position(soldier), [1500, 0], 300);
  assert.ok(soldiers.every((soldier) => field.game.units.isInWorld(soldier)));
});

test("a transport fetches a passenger, and lets one out by himself", async () => {
  const { field, ship, soldiers } = await airlift(1);
  const straggler = field.place("hfoo", [2000, 0]);
  await field.tell(ship, "smart", straggler);
  await field.runUntil(() => cargoOf(field.game, ship).length === 2, 6);
  await field.tell(ship, "unload", soldiers[0]);
  assert.equal(cargoOf(field.game, ship), [straggler]);
  assertNear(field.position(soldiers[0]), field.position(ship), 128);
});

test("passengers outlive their transport over land, but not over a chasm, where none is set down", async () => {
  for (const [x, survives] of [
    [200, true],
    [700, false],
  ]) {
    const { field, ship, soldiers } = await airlift(2, { walls: [box(500, -4096, 900, 4096)] });
    await field.walk(ship, [x, 0]);
    assert.is(await field.tell(ship, "unload", soldiers[0]), survives ? undefined : "Cantland");
    field.kill(ship);
    assert.equal(
      soldiers.map((soldier) => field.game.units.isInWorld(soldier)),
      [survives, survives],
    );
  }
});

test("a passenger who is removed frees his seat", async () => {
  const { field, ship, soldiers } = await airlift(2);
  field.remove(soldiers[0]);
  assert.equal(cargoOf(field.game, ship), [soldiers[1]]);
});

test("a burrow takes four peons at its call, shoots only while manned, and sends them back to work", async () => {
  const field = await realm({
    trees: [
      [832, 64],
      [832, 192],
      [832, 320],
    ],
  });
  field.place("ogre", [-768, 0]);
  const burrow = field.place("otrb", [0, 0]);
  const peons = field.placeBlock("opeo", 5, [500, 0]);
  const target = field.place("hhou", [0, -640], 1);
  assert.is(await field.tell(field.place("ogru", [-2000, 2000]), "board", burrow), "Canttransport");
  await field.tell(peons, "smart", field.trees[1]);
  await field.run(5);
  assert.is(field.game.units.missingLifeOf(target), 0);
  await field.tell(burrow, "battlestations");
  await field.run(8);
  const crew = cargoOf(field.game, burrow);
  assert.is(crew.length, 4);
  assert.ok(field.game.units.missingLifeOf(target) > 0);
  await field.tell(burrow, "standdown");
  await field.runUntilMessage("chop", crew[0]);
  assert.equal(field.game.units.statsOf(burrow).weapons, []);
});

test("the bell calls peasants to arms at the hall for 45 seconds, and then they go back to work", async () => {
  const field = await realm();
  const hall = field.place("htow", [0, 0]);
  const mine = field.mine([768, 0]);
  const [peasant, distant] = [field.place("hpea", [500, 300]), field.place("hpea", [0, 3000])];
  assert.is(await field.tell(peasant, "militia"), "Calltoarms");
  setAbilityLevel(field.game, hall, "Amic", 1);
  await field.tell(peasant, "smart", mine);
  await field.tell(hall, "townbellon");
  await field.runUntil(() => field.typeOf(peasant) === "hmil", 5);
  assertClose(await field.runUntil(() => field.typeOf(peasant) === "hpea", 50), 45, 0.1);
  await field.runUntilMessage("enter-mine", peasant);
  assert.equal([field.typeOf(distant), field.me.foodUsed], ["hpea", 2]);
});

test("militia can be sent back early, and the time that they did not serve is forgotten", async () => {
  const field = await realm();
  const hall = field.place("hkee", [0, 0]);
  const peasant = field.place("hpea", [400, 0]);
  for (const [unit, order, type] of [
    [peasant, "militia", "hmil"],
    [hall, "townbelloff", "hpea"],
    [peasant, "militia", "hmil"],
  ]) {
    await field.tell(unit, order);
    await field.run(20);
    assert.is(field.typeOf(peasant), type);
  }
});

test.run();
