import { test } from "uvu";
import * as assert from "uvu/assert";
import { raiseAttributes } from "../../host-ts/game/heroes/attributes.ts";
import { heroes, heroesOf, heroOf } from "../../host-ts/game/heroes/hero-state.ts";
import { experienceForLevel, tableValue } from "../../host-ts/game/heroes/level-tables.ts";
import { addExperience, setHeroLevel } from "../../host-ts/game/heroes/levels.ts";
import { fitOutHero } from "../../host-ts/game/heroes/placed-heroes.ts";
import { revivableHeroesOf, revivalPrice, reviveHero } from "../../host-ts/game/heroes/revival.ts";
import { skillPointsOf } from "../../host-ts/game/heroes/skills.ts";
import { inventoryOf, itemOf } from "../../host-ts/game/items/item-state.ts";
import { jobsOf } from "../../host-ts/game/production/jobs.ts";
import { changeOwner, changeType, killUnit } from "../../host-ts/game/units/lifecycle.ts";
import { assertClose, assertNear, realm } from "../support/realm.ts";

const FAR = [3000, 3000];

async function withHero(options = {}) {
  const field = await realm({ gold: 2000, lumber: 1000, food: 50, ...options });
  const hero = field.place("Hpal", [0, 0]);
  const slay = (type, place, owner = 1, killer = hero) =>
    killUnit(field.game, field.place(type, place, owner), killer);
  return {
    field,
    game: field.game,
    hero,
    slay,
    experience: (unit = hero) => heroOf(field.game, unit).experience,
  };
}

async function fall(field, hero) {
  field.kill(hero);
  await field.runUntil(() => revivableHeroesOf(field.game, 0).includes(hero), 10);
}

test("attributes give life, mana, armour, speed of attack and damage", async () => {
  const { field, game, hero } = await withHero();
  const stats = game.units.statsOf(hero);
  assert.equal(stats.attributes, { strength: 22, agility: 13, intelligence: 17 });
  assert.equal([field.read("life", hero), stats.mana, field.read("mana", hero)], [650, 255, 255]);
  assertClose(stats.armor, 3.9, 1e-4);
  assertClose(stats.attackSpeedBonus, 0.26, 1e-4);
  assert.is(stats.weapons[0].damageBase, 22);
  assert.ok(stats.definition.hero.properNames.includes(heroOf(game, hero).properName));
});

test("the tables go on by their formulas", async () => {
  const { constants } = (await realm()).game;
  const levels = [1, 2, 3, 6, 10];
  assert.equal(
    levels.map((level) => experienceForLevel(constants, level)),
    [0, 200, 500, 2000, 5400],
  );
  assert.equal(
    levels.map((level) => tableValue(constants, "GrantNormalXP", level)),
    [25, 40, 60, 150, 340],
  );
  assert.equal(
    levels.map((level) => tableValue(constants, "GrantHeroXP", level)),
    [100, 120, 160, 400, 800],
  );
});

test("a level adds its life in full, and experience stops at the highest", async () => {
  const { field, game, hero, experience } = await withHero();
  field.setLife(hero, 100);
  addExperience(game, hero, 200);
  assert.equal([heroOf(game, hero).level, field.read("life", hero), skillPointsOf(game, hero)], [2, 150, 2]);
  for (const nonsense of [Number.NaN, -5, Infinity]) addExperience(game, hero, nonsense);
  raiseAttributes(game, hero, { agility: Number.NaN, intelligence: -1000 });
  assert.equal([heroOf(game, hero).level, experience()], [10, 5400]);
  assert.equal(game.units.statsOf(hero).attributes, { strength: 46, agility: 26, intelligence: 0 });
});

test("heroes near a kill share it, and with none near all do", async () => {
  const { field, hero, slay, experience } = await withHero();
  const [near, far] = [field.place("Hamg", [200, 0]), field.place("Hmkg", [-3000, 0])];
  slay("hfoo", [0, 400]);
  assert.equal(
    [hero, near, far].map((unit) => experience(unit)),
    [20, 20, 0],
  );
  slay("hkni", FAR);
  assert.equal(
    [hero, near, far].map((unit) => experience(unit)),
    [48, 48, 28],
  );
});

test("buildings, friends and a tower's kills give nothing, and creeps less and less", async () => {
  const { field, game, hero, slay, experience } = await withHero();
  slay("hbar", [800, 0]);
  slay("hfoo", [0, 400], 0);
  slay("hfoo", [0, 400], 1, field.place("hgtw", [-600, 0]));
  assert.is(experience(), 0);
  slay("hfoo", [0, 400], game.roster.neutralHostile);
  assert.is(experience(), 32);
  setHeroLevel(game, hero, 5);
  slay("hfoo", [0, 400], game.roster.neutralHostile);
  assert.is(experience(), 1400);
  slay("Hamg", [0, 400]);
  assert.is(experience(), 1500);
});

test("a lone hero gains more at higher tiers", async () => {
  const { field, slay, experience } = await withHero();
  field.place("hkee", FAR);
  slay("hfoo", [0, 400]);
  assert.is(experience(), 46);
});

test("a skill takes a point and a level, and is forgotten with the level", async () => {
  const { field, game, hero } = await withHero();
  const levelOf = (id) => game.units.statsOf(hero).abilities.find((own) => own.id === id)?.level;
  assert.is(await field.tell(hero, "AHre"), "Herolevel");
  assert.is(await field.tell(hero, "AHhb"), undefined);
  assert.is(await field.tell(hero, "AHds"), "Noskillpoints");
  setHeroLevel(game, hero, 2);
  assert.is(await field.tell(hero, "AHhb"), "Herolevel");
  setHeroLevel(game, hero, 6);
  for (const id of ["AHhb", "AHhb", "AHhb", "AHre"]) await field.tell(hero, id);
  assert.equal([levelOf("AHhb"), levelOf("AHre"), skillPointsOf(game, hero)], [3, 1, 2]);
  setHeroLevel(game, hero, 3);
  assert.equal([levelOf("AHhb"), levelOf("AHre"), skillPointsOf(game, hero)], [2, undefined, 1]);
});

test("a placed hero has the editor's level, attributes and skills", async () => {
  const { game, hero } = await withHero();
  const abilities = [
    { typeId: "AHhb", level: 1e9 },
    { typeId: "AHre", level: 1 },
  ];
  fitOutHero(game, hero, { heroLevel: 4, strength: 50, agility: 0, intelligence: 0, abilities });
  assert.equal(game.units.statsOf(hero).attributes, { strength: 50, agility: 17, intelligence: 22 });
  assert.equal([...heroOf(game, hero).skills], [["AHhb", 2]]);
});

test("an altar revives the same unit, for its price and time, and sends it to the rally point", async () => {
  const { field, game, hero } = await withHero();
  const altar = field.place("halt", [1000, 0]);
  setHeroLevel(game, hero, 2);
  const item = field.equip(hero, "stwp");
  await fall(field, hero);
  assert.equal(revivalPrice(game, hero, "Revive"), { gold: 212, lumber: 0 });
  await field.tell(altar, "setrally", [1000, 900]);
  await field.tell(altar, "revive", hero);
  assert.is(await field.tell(altar, "revive", hero), "Heroreviving");
  assertClose(await field.runUntil(() => game.units.isAlive(hero), 100), 55 * 1.3, 0.2);
  assert.equal([field.me.gold, field.me.foodUsed, field.read("life", hero)], [2000 - 212, 5, 700]);
  assert.is(inventoryOf(game, hero)[0], item);
  await field.runUntilIdle(hero);
  assertNear(field.position(hero), [1000, 900]);
});

test("a hero that comes back in another way leaves the altar's queue with a refund", async () => {
  const { field, game, hero } = await withHero();
  const altar = field.place("halt", [1000, 0]);
  await fall(field, hero);
  await field.tell(altar, "revive", hero);
  reviveHero(game, hero, { x: 0, y: 0 });
  assert.equal([jobsOf(game, altar).length, field.me.gold, field.me.foodUsed], [0, 2000, 5]);
});

test("limits count a hero that is dead or in another shape, until it is removed", async () => {
  const { field, game, hero } = await withHero();
  changeType(game, hero, "Hamg");
  assert.equal([...field.me.owned], [["Hpal", 1]]);
  changeOwner(game, hero, 1);
  assert.equal([heroesOf(game, 0), heroesOf(game, 1)], [[], [hero]]);
  field.kill(hero);
  assert.equal([...game.players[1].owned], [["Hpal", 1]]);
  field.remove(hero);
  assert.equal([game.players[1].owned.size, heroes(game).all.size, heroes(game).byPlayer.size], [0, 0, 0]);
});

test("the first hero is free and carries a scroll, and the second neither", async () => {
  const field = await realm({ gold: 500, lumber: 150, food: 20 });
  Object.assign(field.me, { freeHeroes: 1, heroGifts: 1 });
  const altar = field.place("halt", [0, 0]);
  field.place("hkee", FAR);
  const carried = [];
  for (const type of ["Hpal", "Hamg"]) {
    await field.tell(altar, type);
    const [item = 0] = inventoryOf(field.game, await field.runUntilDelivered());
    carried.push([itemOf(field.game, item)?.typeId, field.me.gold]);
  }
  assert.equal(carried, [
    ["stwp", 500],
    [undefined, 75],
  ]);
});

test.run();
