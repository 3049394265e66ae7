import { test } from "uvu";
import * as assert from "uvu/assert";
import { heroesOf, heroOf } from "../../host-ts/game/heroes/hero-state.ts";
import { setHeroLevel } from "../../host-ts/game/heroes/levels.ts";
import { inventoryOf } from "../../host-ts/game/items/item-state.ts";
import { isPlaceVisible, switchFog } from "../../host-ts/game/vision/sight.ts";
import { assertClose, assertNear, trial } from "./kit.ts";

test("Wind Walk hides and quickens him, until a blow that deals more", async () => {
  const field = await trial("AOwk", { level: 2 });
  const [fade, speed, damage] = field.data;
  await field.cast();
  assert.equal(
    [field.stats(field.caster).isInvisible, field.stats(field.caster).speedFactor],
    [false, 1 + speed],
  );
  await field.run(fade + 0.1);
  assert.ok(field.stats(field.caster).isInvisible);
  const foe = field.foe();
  assert.equal([field.strike(field.caster, foe), field.strike(field.caster, foe)], [100 + damage, 100]);
  assert.not(field.stats(field.caster).isInvisible);
});

test("Mirror Images look like him, do no harm, take more, and are no heroes", async () => {
  const field = await trial("AOmi", { level: 2, caster: "Obla" });
  const { game, caster } = field;
  const [count, , taken, delay] = field.data;
  setHeroLevel(game, caster, 5);
  field.equip(caster, "rde1");
  field.wound(caster, 200);
  await field.cast();
  await field.run(delay + 0.1);
  assert.is(field.summoned.length, count);
  const [image, other] = field.summoned;
  assert.equal([heroOf(game, image).level, field.stats(image).armor], [5, field.stats(caster).armor]);
  assertClose(field.life(image), field.life(caster), 1);
  assert.equal(heroesOf(game, 0), [caster]);
  const foe = field.foe([1500, 0]);
  assert.is(field.strike(image, foe), 0);
  assertClose(field.strike(foe, image, 10), taken * field.strike(foe, caster, 10), 0.01);
  field.kill(other);
  await field.run(field.ability.duration + 0.5);
  assert.equal([game.units.exists(image), game.units.exists(other)], [false, false]);
});

test("a second Mirror Image takes the place of the first", async () => {
  const field = await trial("AOmi");
  for (let cast = 0; cast < 2; cast++) {
    await field.cast();
    await field.run(field.ability.cooldown);
  }
  assert.equal(
    field.summoned.map((unit) => field.isAlive(unit)),
    [false, true],
  );
});

test("Critical Strike multiplies its share of blows, but none at a building", async () => {
  const field = await trial("AOcr", { level: 2 });
  const [chance, factor] = field.data;
  const [foe, house] = [field.foe(), field.foe([400, 0], "house")];
  const blows = (target) => Array.from({ length: 1000 }, () => field.strike(field.caster, target, 1));
  assertClose(blows(foe).filter((damage) => damage === factor).length, chance * 10, 40);
  assert.ok(blows(house).every((damage) => damage === 1));
});

test("a critical strike that never misses gets past evasion", async () => {
  const abilities = { dodge: { base: "AOcr", data: [0, 0, 0, 1, 0] } };
  const field = await trial("AOcr", { changes: { data: [100, 2, 5, 0, 1] }, abilities });
  const foe = field.foe();
  field.teach(foe, "dodge");
  assert.equal([field.strike(field.friend(), foe), field.strike(field.caster, foe)], [-1, 205]);
});

test("Blade Storm cuts the foes around for its duration, and he is immune to spells", async () => {
  const field = await trial("AOww");
  const units = [field.foe([150, 0], "immune"), field.foe([400, 0]), field.friend()];
  await field.cast();
  assert.ok(field.stats(field.caster).isMagicImmune);
  await field.run(field.ability.duration + 1);
  assert.equal(
    units.map((unit) => field.wounds(unit)),
    [field.data[0] * field.ability.duration, 0, 0],
  );
});

test("Chain Lightning leaps through its number of foes, weaker each time", async () => {
  const field = await trial("AOcl");
  const [damage, count, loss] = field.data;
  const foes = Array.from({ length: count + 1 }, (_, index) => field.foe([200 + 300 * index, 0]));
  const friend = field.friend([250, 50]);
  await field.cast(foes[0]);
  for (const [index, foe] of foes.entries())
    assertClose(field.wounds(foe), index < count ? damage * (1 - loss) ** index : 0, 0.01);
  assert.is(field.wounds(friend), 0);
  assert.is(field.visuals.filter(({ kind }) => kind === "beam").length, count);
});

test("Far Sight shows a far place for its duration", async () => {
  const field = await trial("AOfs");
  switchFog(field.game, { fog: true, mask: true });
  const isShown = () => isPlaceVisible(field.game, { x: 2000, y: 2000 - field.ability.area / 2 }, 0);
  await field.cast([2000, 2000]);
  await field.run(1);
  assert.ok(isShown());
  await field.run(field.ability.duration);
  assert.not(isShown());
});

test("Spirit Wolves come by the level, and a new pair ends the last", async () => {
  const field = await trial("AOsf", { level: 2 });
  await field.cast();
  await field.run(field.ability.cooldown);
  await field.cast();
  assert.equal(
    field.summoned.map((unit) => field.isAlive(unit)),
    [false, false, true, true],
  );
  assert.is(field.typeOf(field.summoned[3]), "osw2");
});

test("Earthquake wears buildings down and slows foes, while he keeps it up", async () => {
  const field = await trial("AOeq");
  const [, damage, slowing] = field.data;
  const [house, foe] = [field.foe([640, 0], "house"), field.foe([640, 200])];
  await field.cast([640, 0]);
  await field.run(4.1);
  assert.equal(
    [field.wounds(house), field.wounds(foe), field.stats(foe).speedFactor],
    [4 * damage, 0, 1 - slowing],
  );
  await field.attempt(undefined, "stop");
  await field.run(2);
  assert.equal([field.wounds(house), field.stats(foe).speedFactor], [4 * damage, 1]);
});

test("Shockwave strikes the foes in its line, up to its most", async () => {
  const field = await trial("AOsh", { changes: { data: [75, 200, 800, 125] } });
  const friend = field.friend([100, 0]);
  const foes = [200, 300, 400, 500].map((x) => field.foe([x, 0]));
  const [aside, flyer] = [field.foe([250, 300]), field.foe([150, 0], "flyer")];
  await field.cast([600, 0]);
  assert.equal(
    [...foes, friend, aside, flyer].map((unit) => field.wounds(unit)),
    [75, 75, 50, 0, 0, 0, 0],
  );
});

test("War Stomp harms and stuns the foes around", async () => {
  const field = await trial("AOws");
  const [foe, friend] = [field.foe(), field.friend()];
  await field.cast();
  assert.equal(
    [field.wounds(foe), field.stats(foe).isPaused, field.wounds(friend)],
    [field.data[0], true, 0],
  );
  await field.run(field.ability.duration + 0.1);
  assert.not(field.stats(foe).isPaused);
});

test("Endurance Aura quickens friends", async () => {
  const field = await trial("AOae", { level: 3 });
  const friend = field.friend();
  await field.settleAuras();
  const [move, attack] = field.data;
  assert.equal([field.stats(friend).speedFactor, field.stats(friend).attackSpeedBonus], [1 + move, attack]);
});

for (const id of ["AOre", "ACrn"]) {
  test(`Reincarnation (${id}) raises him whole where he fell, with no death, once in its cooldown`, async () => {
    const field = await trial(id, { caster: "Otch" });
    const { game, caster } = field;
    const deaths = [];
    game.hooks.died.listen((unit) => deaths.push(unit));
    field.strike(field.foe(), caster, 1e6);
    await field.run(field.data[0] - 0.5);
    assert.not(field.isAlive(caster));
    await field.runUntil(() => field.isAlive(caster), 1);
    assert.equal([deaths, field.wounds(caster), field.mana(caster)], [[], 0, field.stats(caster).mana]);
    assertNear(field.position(caster), [0, 0]);
    field.kill(caster);
    await field.run(field.data[0] + 1);
    assert.equal([deaths, field.isAlive(caster)], [[caster], false]);
  });
}

test("an ankh raises its bearer with some life, and is used up", async () => {
  const field = await trial("AOae", { caster: "Otch" });
  const [delay, life] = field.game.objects.ability("AIrc").level(1).data;
  field.equip(field.caster, "ankh");
  field.setMana(field.caster, 40);
  field.kill(field.caster);
  await field.runUntil(() => field.isAlive(field.caster), delay + 1);
  assertClose(field.life(field.caster), life, 1);
  assertClose(field.mana(field.caster), 40, 1);
  assert.equal(inventoryOf(field.game, field.caster).filter(Boolean), []);
});

test("Healing Wave leaps to hurt friends, weaker each time", async () => {
  const field = await trial("AOhw");
  const [life, , loss] = field.data;
  const [first, second] = [200, 500].map((x) => field.wound(field.friend([x, 0]), 1000));
  field.friend([250, 0]);
  await field.cast(first);
  assert.equal([field.wounds(first), field.wounds(second)], [1000 - life, 1000 - life * (1 - loss)]);
});

test("Hex makes a critter of a hero, for the shorter time", async () => {
  const field = await trial("AOhx");
  const foe = field.foe([150, 0], "hero");
  await field.cast(foe);
  assert.ok(field.ability.dataTexts[1].includes(field.stats(foe).disguise));
  await field.run(field.ability.heroDuration + 0.1);
  assert.is(field.stats(foe).disguise, undefined);
});

test("a Serpent Ward stands where it is planted, and shoots", async () => {
  const field = await trial("AOsw");
  const foe = field.foe([700, 0]);
  await field.cast([400, 0]);
  await field.run(4);
  assertNear(field.position(field.summoned[0]), [400, 0]);
  assert.ok(field.wounds(foe) > 0);
});

test("Spirit Dance shelters friends but not the dancer, until he stops", async () => {
  const field = await trial("AOvd");
  const [friend, foe] = [field.friend(), field.foe()];
  await field.cast();
  await field.run(3);
  assert.equal([field.strike(foe, friend), field.strike(foe, field.caster)], [0, 100]);
  await field.attempt(undefined, "stop");
  await field.run(1);
  assert.equal([field.strike(foe, friend), field.buffs(field.caster)], [100, []]);
});

test.run();
