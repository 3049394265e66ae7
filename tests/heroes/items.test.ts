import { test } from "uvu";
import * as assert from "uvu/assert";
import { RandomUnits } from "../../host-ts/game/creeps/random-units.ts";
import { dropSetsOf, setDrops } from "../../host-ts/game/items/drops.ts";
import { createItem } from "../../host-ts/game/items/inventory.ts";
import { inventoryOf, itemOf, items } from "../../host-ts/game/items/item-state.ts";
import { resolveItemId } from "../../host-ts/game/items/random-items.ts";
import { sortItems } from "../../host-ts/game/items/sorting.ts";
import { changeOwner } from "../../host-ts/game/units/lifecycle.ts";
import { setAbilityLevel } from "../../host-ts/game/units/own-abilities.ts";
import { randomFrom } from "../support/grids.ts";
import { realm } from "../support/realm.ts";

const lying = (game) =>
  [...items(game).all.values()].filter(({ holder }) => holder === 0).map(({ typeId }) => typeId);
const stacks = (game, unit) =>
  inventoryOf(game, unit).map(
    (widget) => widget && `${itemOf(game, widget).typeId} ${itemOf(game, widget).charges}`,
  );

function stock(field, unit, wanted) {
  for (const [type, charges] of wanted) itemOf(field.game, field.equip(unit, type)).charges = charges;
}

test("sorting pours partial stacks together, and then orders by level, id and size", async () => {
  const field = await realm();
  const hero = field.place("Hpal", [0, 0]);
  stock(field, hero, [
    ["hslv", 1],
    ["hslv", 3],
    ["rnec", 2],
    ["hslv", 1],
    ["ckng", 0],
    ["rnec", 3],
  ]);
  await field.tell(hero, "sortitems");
  assert.equal(stacks(field.game, hero), ["ckng 0", "hslv 3", "hslv 2", "rnec 4", "rnec 1", 0]);
  assert.is(items(field.game).all.size, 5);
});

test("sorting keeps every charge, leaves one partial stack of a type, and changes nothing the second time", async () => {
  const field = await realm();
  const { game } = field;
  const random = randomFrom(5);
  const full = { hslv: 3, rnec: 4, phea: 1 };
  for (let round = 0; round < 100; round++) {
    const hero = field.place("Hpal", [0, 0]);
    const types = Array.from({ length: 1 + random(6) }, () => Object.keys(full)[random(3)]);
    stock(
      field,
      hero,
      types.map((type) => [type, 1 + random(full[type])]),
    );
    const held = (type) =>
      inventoryOf(game, hero)
        .map((widget) => itemOf(game, widget))
        .filter((item) => item?.typeId === type);
    const totals = () => types.map((type) => held(type).reduce((sum, { charges }) => sum + charges, 0));
    const before = totals();
    sortItems(game, hero);
    const sorted = inventoryOf(game, hero);
    assert.equal(totals(), before);
    assert.equal(
      types.map((type) => held(type).length),
      types.map((type, index) => Math.ceil(before[index] / full[type])),
    );
    sortItems(game, hero);
    assert.equal(inventoryOf(game, hero), sorted);
    field.remove(hero);
  }
  assert.equal([items(game).all.size, items(game).inventories.size], [0, 0]);
});

test("an item on the ground can be attacked until it breaks", async () => {
  const field = await realm();
  const item = createItem(field.game, "ckng", { x: 300, y: 0 });
  const soldier = field.place("hfoo", [0, 0]);
  assert.is(await field.tell(soldier, "attack", item), undefined);
  await field.runUntil(() => !itemOf(field.game, item), 20);
  await field.runUntilIdle(soldier, 2);
});

test("a unit that loses its inventory lets its items fall", async () => {
  const field = await realm();
  const hero = field.place("Hpal", [0, 0]);
  field.equip(hero, "ckng");
  setAbilityLevel(field.game, hero, "AInv", 0);
  assert.equal(lying(field.game), ["ckng"]);
});

test("a random id draws every item of its class and level, and no other", async () => {
  const { game } = await realm();
  const drawn = (id) => [...new Set(Array.from({ length: 200 }, () => resolveItemId(game, id)))].sort();
  assert.equal(drawn("YiI1"), ["clsd", "rag1", "rin1", "rst1"]);
  assert.ok(drawn("YkI/").every((id) => game.objects.item(id).isPowerUp));
  assert.equal([...new Set(drawn("YYI2").map((id) => game.objects.item(id).level))], [2]);
  assert.equal([drawn("YlI1"), drawn("ckng")], [[undefined], ["ckng"]]);
  const placeholder = { typeId: "iDNR", random: { kind: "level", level: 8, itemClass: 4 } };
  assert.ok(["ckng", "modt", "tkno"].includes(new RandomUnits(game, []).typeOf(placeholder)));
});

test("each set drops once, by its chances, on death or a change of owner", async () => {
  const field = await realm({ trees: [[512, 512]] });
  const { game } = field;
  const tables = [{ id: 4, sets: [[{ typeId: "ckng", chance: 100 }], [{ typeId: "gold", chance: 25 }]] }];
  for (let count = 0; count < 200; count++) {
    const creep = field.place("hfoo", [0, 0], 1);
    setDrops(game, creep, dropSetsOf({ itemTable: 4, itemSets: [] }, tables));
    if (count % 2) changeOwner(game, creep, 0);
    field.kill(creep);
  }
  const countOf = (type) => lying(game).filter((other) => other === type).length;
  assert.is(countOf("ckng"), 200);
  assert.ok(countOf("gold") > 30 && countOf("gold") < 70);
  setDrops(
    game,
    field.trees[0],
    dropSetsOf({ itemTable: -1, itemSets: [[{ typeId: "phea", chance: 100 }]] }, tables),
  );
  game.destructables.kill(field.trees[0]);
  assert.is(countOf("phea"), 1);
});

test.run();
