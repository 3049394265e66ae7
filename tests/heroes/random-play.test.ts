import { test } from "uvu";
import * as assert from "uvu/assert";
import { EVERY_PLAYER } from "../../host-ts/core/codes.ts";
import { heroesOf } from "../../host-ts/game/heroes/hero-state.ts";
import { addExperience } from "../../host-ts/game/heroes/levels.ts";
import { createItem, giveItem } from "../../host-ts/game/items/inventory.ts";
import { items } from "../../host-ts/game/items/item-state.ts";
import { waresOf } from "../../host-ts/game/shops/wares.ts";
import { statesByName } from "../../host-ts/game/state.ts";
import { randomFrom } from "../support/grids.ts";
import { realm } from "../support/realm.ts";

const HEROES = ["Hpal", "Obla", "Ulic", "Emoo"];

async function start(options = {}) {
  const field = await realm({ cells: 128, gold: 1e6, lumber: 1e6, food: 100, ...options });
  for (const [index, type] of ["ntav", "ngme", "ngad"].entries())
    field.place(type, [index * 600 - 600, 500], field.game.roster.neutralPassive);
  for (const player of [0, 1]) {
    const x = player * 2400 - 1200;
    for (const [index, type] of ["hcas", "halt", "hvlt"].entries())
      field.place(type, [x, index * 600 - 1200], player);
    for (const type of HEROES) field.place(type, [x / 4, 0], player);
  }
  return field;
}

/** The same for the same tick of the same match. */
async function playTurn(field) {
  const { game, match } = field;
  const random = randomFrom(match.tick);
  const pick = (list) => list[random(list.length)];
  const all = game.units.inRange({ x: 0, y: 0 }, 1e4, EVERY_PLAYER);
  const anywhere = () => [random(1600) - 800, random(1600) - 800];
  for (const player of [0, 1]) {
    const [hero, shop] = [pick(heroesOf(game, player)), pick(all)];
    const goal = () => pick([undefined, undefined, anywhere(), pick(all)]);
    if (!game.units.isAlive(hero)) {
      field.order(game.units.ownedBy(player), "revive", hero, { player });
      for (const tavern of all)
        match.submit({ kind: "shop", player, shop: tavern, order: "awaken", target: hero });
      continue;
    }
    giveItem(game, hero, createItem(game, pick(game.objects.catalogs.item.ids()), { x: 0, y: 0 }));
    addExperience(game, hero, random(40));
    match.submit({ kind: "shop", player, shop, order: pick(waresOf(game, shop))?.typeId ?? "none" });
    const order = pick(["dropitem", "sortitems", "attack", pick(game.units.definitionOf(hero).hero.skills)]);
    field.order(hero, order, goal(), { slot: random(6) });
    for (let slot = 1; slot <= 6; slot++) field.order(hero, `useslot${slot}`, goal());
    if (random(40) === 0) field.kill(hero);
  }
  await match.advance(8);
}

async function play(field, turns) {
  for (let left = turns; left > 0; left--) await playTurn(field);
}

async function assertNothingIsLeft(field) {
  const { game, core } = field;
  for (const unit of [...core.views.units.handle.subarray(0, core.views.slotCount)]) field.remove(unit);
  await field.run(10);
  const states = statesByName(game);
  for (const name of [
    "enlisted heroes",
    "reviving altars",
    "patrons",
    "shop shelves",
    "lasting gains",
    "buffs",
  ])
    assert.is(states[name].size, 0, name);
  assert.equal(
    [states.heroes.all.size, items(game).inventories.size, field.me.owned.size, field.me.foodUsed],
    [0, 0, 0, 0],
  );
  assert.ok([...items(game).all.values()].every(({ holder }) => holder === 0));
}

test("random play with every item goes on alike from a snapshot, and leaves nothing behind", async () => {
  const field = await start();
  await play(field, 700);
  const snapshot = field.match.snapshot();
  await play(field, 200);
  const hash = field.match.hash();
  field.match.restore(snapshot);
  await play(field, 200);
  assert.is(field.match.hash(), hash);
  await assertNothingIsLeft(field);
});

for (const figure of [0, -1e9, 1e9]) {
  test(`item abilities whose every figure is ${figure} poison nothing`, async () => {
    const { objects } = (await realm()).game;
    const figures = {
      area: figure,
      duration: figure,
      heroDuration: figure,
      cooldown: 0,
      data: Array(9).fill(figure),
    };
    const ids = objects.catalogs.item.ids().flatMap((id) => objects.item(id).abilities);
    const field = await start({ abilities: Object.fromEntries(ids.map((id) => [id, figures])) });
    await play(field, 120);
    for (const unit of field.game.units.ownedBy(0)) {
      for (const column of ["x", "life", "mana", "speed"])
        assert.ok(Number.isFinite(field.read(column, unit)), column);
    }
    assert.ok(field.me.gold >= 0);
    await assertNothingIsLeft(field);
  });
}

test.run();
