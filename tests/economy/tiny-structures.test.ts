import { test } from "uvu";
import * as assert from "uvu/assert";
import { change, changed, writeObjectChanges } from "../../benches/fuzz/samples/object-changes.ts";
import { siteOf } from "../../host-ts/game/construction/sites.ts";
import { createItem, giveItem } from "../../host-ts/game/items/inventory.ts";
import { inventoryOf, itemOf } from "../../host-ts/game/items/item-state.ts";
import { meaningOf } from "../../host-ts/game/orders/resolve.ts";
import { assertClose, realm } from "../support/realm.ts";
import { flat } from "../support/scenario.ts";
import { layer, load } from "../tables/layers.ts";

const { objects } = flat;

function itemWith(ability) {
  return objects.catalogs.item.ids().find((id) => objects.item(id).abilities.includes(ability));
}

async function carrying(ability, options = {}) {
  const field = await realm(options);
  const hero = field.place("Hpal", [-1200, 0]);
  return { field, hero, item: field.equip(hero, itemWith(ability)) };
}

function previewed({ game }, hero) {
  const { ability } = meaningOf(game, hero, { name: "useslot1" });
  return game.rules.abilities.get(ability.code).placedType(game, hero, ability)?.id;
}

const STOCK = {
  AIbl: "hcas",
  AIbg: "htow",
  AIbt: "hwtw",
  AIbb: "hbla",
  AIbf: "hhou",
  AIbr: "hlum",
  AIbs: "hbar",
  AIbh: "halt",
};
for (const [ability, type] of Object.entries(STOCK)) {
  test(`${ability} previews and builds ${type}, for nothing, on its own clock, and uses up its item`, async () => {
    const { field, hero, item } = await carrying(ability);
    assert.is(previewed(field, hero), type);
    const building = await field.build(hero, "useslot1", [0, 0]);
    assert.equal(
      [field.typeOf(building), field.me.gold, itemOf(field.game, item), field.isIdle(hero)],
      [type, 0, undefined, true],
    );
    const { duration } = objects.ability(ability).level(1);
    assert.is(siteOf(field.game, building).seconds, duration);
    assertClose(await field.runUntilBuilt(building), duration, 0.1);
    assert.equal(field.constructions, [
      ["started", building],
      ["finished", building],
    ]);
    assert.is(field.me.finished.get(type), 1);
  });
}

test("the tiny hall is that of its owner's race, whether the row lists four halls or the human one", async () => {
  for (const unitTypes of [["htow", "ogre", "unpl", "etol"], ["htow"]]) {
    for (const [race, hall] of Object.entries({
      human: "htow",
      orc: "ogre",
      undead: "unpl",
      nightelf: "etol",
    })) {
      const { field, hero } = await carrying("AIbg", { races: [race], abilities: { AIbg: { unitTypes } } });
      assert.is(previewed(field, hero), hall);
      assert.is(field.typeOf(await field.build(hero, "useslot1", [0, 0])), hall);
    }
  }
});

test("no other tiny structure that names one building follows the race", async () => {
  const { field, hero } = await carrying("AIbl", {
    races: ["orc"],
    abilities: { AIbl: { unitTypes: ["htow"] } },
  });
  assert.is(previewed(field, hero), "htow");
});

test("a map's own choice of hall is kept, even if it is the human one", async () => {
  for (const value of ["hbar", "htow"]) {
    const changes = writeObjectChanges("ability", [changed("AIbg", change("Ibl1", value, 1))]);
    const world = { ...flat, objects: await load([layer("map", { "war3map.w3a": changes })]) };
    const { field, hero } = await carrying("AIbg", { world, races: ["orc"] });
    assert.is(previewed(field, hero), value);
  }
});

test("with no duration it is finished at once, and trains like any other", async () => {
  const { field, hero } = await carrying("AIbs", {
    abilities: { AIbs: { duration: 0 } },
    gold: 500,
    food: 20,
  });
  const barracks = await field.build(hero, "useslot1", [0, 0]);
  assert.equal([siteOf(field.game, barracks), field.game.units.missingLifeOf(barracks)], [undefined, 0]);
  await field.tell(barracks, "hfoo");
  assert.is(field.typeOf(await field.runUntilDelivered()), "hfoo");
});

test("a row that names no building has no preview, refuses, and is reported once", async () => {
  const { field, hero } = await carrying("AIbg", { abilities: { AIbg: { unitTypes: [] } } });
  assert.is(previewed(field, hero), undefined);
  await field.tell(hero, "useslot1", [0, 0]);
  assert.ok(field.isIdle(hero));
  assert.equal(
    field.match.missing.filter((entry) => entry.includes("AIbg")),
    ["unit type for ability AIbg"],
  );
});

const MISHAPS = {
  "the ground is taken": (field) => field.place("hhou", [0, 0]),
  "an enemy stands there": (field) => field.order(field.place("hpea", [0, 0], 1), "holdposition"),
  "the carrier is stopped": (field, hero) => field.order(hero, "stop"),
  "the carrier dies": (field, hero) => field.kill(hero),
  "a script hands the item over": (field, _, item) =>
    giveItem(field.game, field.place("Hamg", [-2000, 0]), item),
};
for (const [mishap, happen] of Object.entries(MISHAPS)) {
  test(`the charge is kept, and nothing is built, if on the way ${mishap}`, async () => {
    const { field, hero, item } = await carrying("AIbf");
    await field.tell(hero, "useslot1", [0, 0]);
    await field.run(1);
    happen(field, hero, item);
    await field.run(5);
    assert.equal([field.constructions, itemOf(field.game, item).charges], [[], 1]);
  });
}

test("a blocked footprint is refused at once", async () => {
  const { field, hero, item } = await carrying("AIbf", { trees: [[64, 64]] });
  assert.is(await field.tell(hero, "useslot1", [0, 0]), "Cantplace");
  assert.is(itemOf(field.game, item).charges, 1);
});

test("a hero picks up six items and no more, rearranges them, drops one and hands one over", async () => {
  const { field, hero, item } = await carrying("AIbf");
  const friend = field.place("Hamg", [-1200, 800]);
  const lying = Array.from({ length: 6 }, (_, index) =>
    createItem(field.game, itemWith("AIbt"), { x: -900, y: index * 60 }),
  );
  for (const each of lying) await field.tell(hero, "smart", each, { queued: true });
  await field.runUntilIdle(hero);
  assert.equal(
    [inventoryOf(field.game, hero), field.refusals],
    [[item, ...lying.slice(0, 5)], ["Inventoryfull"]],
  );
  await field.tell(hero, "moveslot3", undefined, { slot: 0 });
  await field.tell(hero, "dropitem", friend, { slot: 2 });
  await field.tell(hero, "dropitem", [0, 0], { slot: 0, queued: true });
  await field.runUntilIdle(hero);
  assert.is(inventoryOf(field.game, friend)[0], item);
  assert.equal(itemOf(field.game, lying[1]), {
    typeId: itemWith("AIbt"),
    charges: 1,
    life: 75,
    holder: 0,
    x: 0,
    y: 0,
  });
});

test.run();
