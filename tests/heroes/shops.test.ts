import { test } from "uvu";
import * as assert from "uvu/assert";
import { CELL_NO_WALK } from "../../host-ts/core/codes.ts";
import { setHeroLevel } from "../../host-ts/game/heroes/levels.ts";
import { setDrops } from "../../host-ts/game/items/drops.ts";
import { inventoryOf, itemOf, items } from "../../host-ts/game/items/item-state.ts";
import { patronOf } from "../../host-ts/game/shops/patrons.ts";
import { offersOf } from "../../host-ts/game/shops/purchases.ts";
import { addToStock, waresOf } from "../../host-ts/game/shops/wares.ts";
import { setWayGate } from "../../host-ts/game/shops/way-gates.ts";
import { isPlaceVisible, switchFog } from "../../host-ts/game/vision/sight.ts";
import { assertNear, realm } from "../support/realm.ts";
import { box } from "../support/scenario.ts";

const FAR = [-3000, 3000];

async function atShop(type, { isOwn = false, ...options } = {}) {
  const field = await realm({ gold: 3000, lumber: 1000, food: 50, ...options });
  const { game } = field;
  const shop = field.place(type, [0, 0], isOwn ? 0 : game.roster.neutralPassive);
  const ask = async (order, more = {}) => {
    const before = field.refusals.length;
    field.match.submit({ kind: "shop", player: 0, shop, order, ...more });
    await field.match.advance(1);
    return field.refusals[before];
  };
  const countOf = (id) => waresOf(game, shop).find(({ typeId }) => typeId === id)?.count;
  const carried = (unit) => inventoryOf(game, unit).flatMap((widget) => itemOf(game, widget)?.typeId ?? []);
  return { field, game, shop, ask, countOf, carried };
}

test("a race's shop checks requirements, the patron, stock and room, and a refusal spends nothing", async () => {
  const { field, ask, carried } = await atShop("hvlt", { isOwn: true });
  field.place("hfoo", [0, 300]);
  assert.is(await ask("sreg"), "Nopatronhero");
  const hero = field.place("Hpal", [500, 0]);
  assert.equal(
    [await ask("phea"), await ask("sreg"), await ask("sreg"), await ask("sreg")],
    ["Requires", undefined, undefined, "Outofstock"],
  );
  field.place("hkee", FAR);
  for (const id of ["phea", "phea", "phea", "pman"]) assert.is(await ask(id), undefined);
  assert.is(await ask("pman"), "Inventoryfull");
  assert.equal(carried(hero), ["sreg", "sreg", "phea", "phea", "phea", "pman"]);
  assert.is(field.me.gold, 3000 - 200 - 450 - 200);
});

test("a race's shop serves allies but no enemy", async () => {
  const { field, game, shop, ask, carried } = await atShop("hvlt", { isOwn: true });
  const visitor = field.place("Hpal", [500, 0], 1);
  await ask("sreg", { player: 1 });
  assert.equal([carried(visitor), offersOf(game, shop, 1)], [[], []]);
  game.roster.makeAllies(0, 1);
  await ask("sreg", { player: 1 });
  assert.equal([carried(visitor), game.players[1].gold, field.me.gold], [["sreg"], 2900, 3000]);
});

test("stock comes back one at a time, and a purchase does not put off the next", async () => {
  const { field, ask, countOf } = await atShop("hvlt", { isOwn: true });
  field.place("Hpal", [400, 0]);
  await ask("plcl");
  await field.run(20);
  await ask("plcl");
  const counts = [];
  for (const seconds of [9, 2, 28, 2, 40]) {
    await field.run(seconds);
    counts.push(countOf("plcl"));
  }
  assert.equal(counts, [0, 1, 1, 2, 2]);
});

test("the patron is the nearest hero until another is picked or it leaves", async () => {
  const { field, game, shop, ask } = await atShop("ngme");
  const [far, near, outside] = [
    [400, 0],
    [0, 300],
    [900, 0],
  ].map((place) => field.place("Hpal", place));
  await field.run(0.6);
  assert.is(patronOf(game, shop, 0), near);
  assert.is(await ask("neutralinteract", { target: outside }), "Nopatronhero");
  await ask("neutralinteract", { target: far });
  await field.run(0.6);
  assert.is(patronOf(game, shop, 0), far);
  await field.walk(far, [1200, 0]);
  assert.is(patronOf(game, shop, 0), near);
});

test("a shop buys an item back for half, by its charges", async () => {
  const { field, game, shop } = await atShop("ngme");
  const hero = field.place("Hpal", [900, 0]);
  itemOf(game, field.equip(hero, "rnec")).charges = 2;
  field.equip(hero, "kygh");
  assert.is(await field.tell(hero, "dropitem", shop, { slot: 1 }), "Cantpawn");
  await field.tell(hero, "dropitem", shop, { slot: 0 });
  await field.runUntilIdle(hero);
  assert.equal([field.me.gold, items(game).all.size], [3037, 1]);
});

test("a mercenary needs food, and any unit as a patron", async () => {
  const { field, ask, countOf } = await atShop("nmer", {
    food: 2,
    types: { nogm: { stock: { most: 1, interval: 9, delay: 0 } } },
  });
  assert.is(await ask("nogm"), "Nopatron");
  field.place("hpea", [300, 0]);
  assert.is(await ask("nogm"), "Nofood");
  field.me.foodMade = 20;
  await ask("nogm");
  assert.equal([field.me.owned.get("nogm"), field.me.gold, countOf("nogm")], [1, 2700, 0]);
});

test("a shipyard on the shore launches its ship on the water", async () => {
  const sea = { ...box(-4000, 100, 4000, 4000), flags: CELL_NO_WALK };
  const { field, game, ask } = await atShop("nshp", { walls: [sea] });
  field.place("hpea", [0, -300]);
  assert.is(await ask("nbot"), undefined);
  const ship = game.units.ownedBy(0).find((unit) => field.typeOf(unit) === "nbot");
  assert.ok(game.units.positionOf(ship).y > sea.minY);
});

test("a tavern opens after its delay, asks for an altar, and gives the first hero free with a scroll", async () => {
  const { field, game, ask, carried } = await atShop("ntav");
  Object.assign(field.me, { freeHeroes: 1, heroGifts: 1 });
  field.place("hpea", [300, 0]);
  assert.is(await ask("Nalc"), "Requires");
  field.place("halt", FAR);
  await field.run(134);
  assert.is(await ask("Nalc"), "Outofstock");
  await field.run(1);
  assert.is(await ask("Nalc"), undefined);
  const hero = game.units.ownedBy(0).find((unit) => field.typeOf(unit) === "Nalc");
  assert.equal([carried(hero), field.me.gold], [["stwp"], 3000]);
  assert.is(await ask("Ntin"), "Requires");
});

test("a tavern revives at once, for more, with half the life and no mana", async () => {
  const { field, game, ask } = await atShop("ntav");
  field.place("hpea", [300, 0]);
  const hero = field.place("Hpal", FAR);
  setHeroLevel(game, hero, 3);
  field.kill(hero);
  await field.run(6);
  await ask("awaken", { target: hero });
  assert.equal([field.me.gold, field.me.lumber], [3000 - 510, 1000 - 120]);
  assert.equal([Math.floor(field.read("life", hero)), Math.floor(field.read("mana", hero))], [387, 0]);
  assertNear(field.position(hero), [0, 0], 400);
});

test("a marketplace stocks the kinds that have dropped, and each only once", async () => {
  const { field, game, shop, ask, carried } = await atShop("nmrk");
  const [hero, creep] = [field.place("Hpal", [400, 0]), field.place("hfoo", FAR, 1)];
  setDrops(game, creep, [[{ typeId: "rat9", chance: 100 }], [{ typeId: "tdex", chance: 100 }]]);
  field.kill(creep);
  await field.run(119);
  assert.equal(waresOf(game, shop), []);
  await field.run(2);
  const [{ typeId }] = waresOf(game, shop);
  assert.equal([game.objects.item(typeId).itemClass, game.objects.item(typeId).level], ["permanent", 3]);
  await ask(typeId);
  assert.equal([carried(hero), waresOf(game, shop)], [[typeId], []]);
});

test("a laboratory shows a place for a fee and for a while", async () => {
  const { field, game, ask } = await atShop("ngad");
  const point = { x: 3000, y: 3000 };
  switchFog(game, { fog: true, mask: true });
  assert.is(await ask("neutraldetectaoe", { point }), "Nopatron");
  field.place("hpea", [300, 0]);
  await ask("neutraldetectaoe", { point });
  await field.run(5);
  assert.equal([isPlaceVisible(game, point, 0), field.me.gold], [true, 2950]);
  await field.run(2);
  assert.not(isPlaceVisible(game, point, 0));
});

test("nonsense asked of a shop changes nothing", async () => {
  const { field, game, shop, ask, countOf } = await atShop("ngme");
  field.place("Hpal", [400, 0]);
  addToStock(game, shop, "item", "ckng", Number.NaN, -4);
  const orders = [
    ["ckng"],
    ["????"],
    ["constructor"],
    ["awaken", { target: -7 }],
    ["dust", { shop: 12345 }],
    ["dust", { player: 99 }],
  ];
  for (const [order, more] of orders) await ask(order, more);
  assert.equal([field.me.gold, items(game).all.size, countOf("ckng")], [3000, 0, 0]);
});

test("a way gate takes those sent to it, and a march for which it is the better way", async () => {
  const { field, game, shop: gate } = await atShop("nwgt", { walls: [box(1024, -4096, 1152, 4096)] });
  setWayGate(game, gate, { x: 2000, y: 0 });
  const [sent, staying] = [field.place("hfoo", [-600, 0]), field.place("hfoo", [-600, 300])];
  const party = field.placeBlock("hfoo", 9, [0, -900]);
  field.order(sent, "smart", gate);
  field.order(staying, "move", [600, -100]);
  field.order(party, "attack", [1500, -900]);
  await field.runUntilIdle([sent, staying, ...party]);
  assertNear(field.position(sent), [2000, 0], 300);
  assertNear(field.position(staying), [600, -100]);
  for (const unit of party) assertNear(field.position(unit), [1500, -900], 250);
});

test.run();
