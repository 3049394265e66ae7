import { test } from "uvu";
import * as assert from "uvu/assert";
import { artOn } from "../../host-ts/game/spells/lasting-visuals.ts";
import { timedBarOf } from "../../host-ts/game/spells/traits/statuses.ts";
import { assertClose, assertNear, trial } from "./kit.ts";

test("Holy Light heals a living friend, harms an undead foe for half, and refuses the rest", async () => {
  const field = await trial("AHhb", { level: 2 });
  const [life] = field.data;
  const friend = field.wound(field.friend(), 1000);
  const ghoul = field.foe([150, 0], "undead");
  assert.is(await field.attempt(field.foe([300, 0])), "Holybolttarget");
  assert.is(await field.attempt(field.friend([0, 300])), "HPmaxed");
  await field.cast(friend);
  assert.is(field.wounds(friend), 1000 - life);
  await field.run(field.ability.cooldown);
  await field.cast(ghoul);
  assert.is(field.wounds(ghoul), life / 2);
});

test("Divine Shield keeps off all harm for its duration", async () => {
  const field = await trial("AHds");
  const foe = field.foe();
  await field.cast();
  await field.run(field.ability.duration - 0.5);
  assert.is(field.strike(foe, field.caster), 0);
  await field.run(1);
  assert.is(field.strike(foe, field.caster), 100);
});

test("Devotion Aura gives armour to friends in its area, and to its bearer", async () => {
  const field = await trial("AHad", { level: 3 });
  const units = [field.caster, field.friend(), field.friend([0, field.ability.area + 50]), field.foe()];
  await field.settleAuras();
  const [armor] = field.data;
  assert.equal(
    units.map((unit) => field.stats(unit).armor),
    [armor, armor, 0, 0],
  );
});

test("Resurrection raises the mightiest fallen friends, and is not spent on none", async () => {
  const field = await trial("AHre");
  const [count] = field.data;
  await field.attempt();
  await field.runUntilIdle(field.caster);
  assert.equal([field.refusals, field.mana(field.caster)], [["Cantfindcorpse"], 1000]);
  const footmen = field.placeBlock("hfoo", count, [0, 200]);
  const [knight, foe] = [field.friend([600, 0], "hkni"), field.foe()];
  for (const unit of [...footmen, knight, foe]) field.kill(unit);
  await field.cast();
  assert.equal([field.isAlive(knight), field.isAlive(foe)], [true, false]);
  assert.is(footmen.filter((unit) => field.isAlive(unit)).length, count - 1);
});

test("Blizzard drops its waves on friend and foe, with less on buildings", async () => {
  const field = await trial("AHbz");
  const [waves, damage, , toBuildings] = field.data;
  const [foe, friend] = [field.foe([600, 0]), field.friend([600, 100])];
  const [house, far] = [field.foe([600, -128], "house"), field.foe([600, 400])];
  await field.castFully([600, 0]);
  assert.equal(
    [foe, friend, house, far].map((unit) => field.wounds(unit)),
    [waves * damage, waves * damage, waves * damage * toBuildings, 0],
  );
});

test("a wave of Blizzard deals no more than its limit in all", async () => {
  const field = await trial("AHbz");
  const crowd = field.placeBlock("plain", 9, [600, 0], { player: 1 });
  await field.cast([600, 0]);
  await field.run(field.ability.castTime);
  assertClose(
    crowd.reduce((sum, unit) => sum + field.wounds(unit), 0),
    field.data[5],
    0.1,
  );
});

test("Water Elemental summons its level's creature for its duration", async () => {
  const field = await trial("AHwe", { level: 2 });
  await field.cast();
  const [elemental] = field.summoned;
  assert.is(field.typeOf(elemental), field.ability.unitTypes[0]);
  assert.is(timedBarOf(field.game, elemental).label, "Water Elemental");
  assertClose(await field.runUntil(() => !field.isAlive(elemental), 100), field.ability.duration, 0.1);
});

test("Brilliance Aura adds to the mana that friends regain", async () => {
  const field = await trial("AHab");
  const [friend, footman] = [field.friend(), field.friend([0, 300], "hfoo")];
  await field.settleAuras();
  const before = field.mana(friend);
  await field.run(4);
  assertClose(field.mana(friend) - before, 4 * field.data[0], 0.05);
  assert.equal(field.buffs(footman), []);
});

test("Mass Teleport carries the caster and its nearest units to a friend, after a delay", async () => {
  const field = await trial("AHmt", { changes: { data: [2, 3, 1] } });
  const beacon = field.friend([2000, 2000]);
  const [near, next, third] = [100, 200, 300].map((north) => field.friend([0, north]));
  await field.cast(beacon);
  await field.run(2.9);
  assertNear(field.position(field.caster), [0, 0]);
  await field.run(0.2);
  for (const unit of [field.caster, near, next]) assertNear(field.position(unit), [2000, 2000], 150);
  assertNear(field.position(third), [0, 300]);
});

test("Storm Bolt harms and stuns as it lands, a hero for less", async () => {
  const field = await trial("AHtb");
  for (const [type, seconds] of [
    ["plain", field.ability.duration],
    ["hero", field.ability.heroDuration],
  ]) {
    const foe = field.foe([500, 0], type);
    await field.cast(foe);
    assert.is(field.wounds(foe), field.data[0]);
    assertClose(await field.runUntil(() => !field.stats(foe).isPaused, 10), seconds, 0.1);
    await field.run(field.ability.cooldown);
  }
});

test("a custom copy of Storm Bolt goes by its own data", async () => {
  const field = await trial("AHtb", {
    changes: { data: [777], manaCost: 3, duration: 1, targets: ["friend"] },
  });
  const friend = field.friend();
  assert.is(await field.attempt(field.foe()), "Notenemy");
  await field.cast(friend);
  assert.equal([field.wounds(friend), field.mana(field.caster)], [777, 997]);
  assertClose(await field.runUntil(() => !field.stats(friend).isPaused, 10), 1, 0.1);
});

test("Thunder Clap harms and slows the foes on the ground around", async () => {
  const field = await trial("AHtc");
  const [damage, , move, attack] = field.data;
  const [foe, ...spared] = [field.foe(), field.friend(), field.foe([-100, 0], "flyer"), field.foe([400, 0])];
  await field.cast();
  assert.equal([field.wounds(foe), field.stats(foe).speedFactor], [damage, 1 - move]);
  assert.is(field.stats(foe).attackSpeedBonus, -attack);
  for (const unit of [...spared, field.caster])
    assert.equal([field.wounds(unit), field.buffs(unit)], [0, []]);
});

test("Bash adds damage and a stun to its share of blows", async () => {
  const field = await trial("AHbh", { level: 3 });
  const [chance, , bonus] = field.data;
  const foe = field.foe();
  for (let blow = 0; blow < 400; blow++) field.strike(field.caster, foe, 1);
  assertClose((field.wounds(foe) - 400) / bonus, 4 * chance, 30);
  assert.ok(field.stats(foe).isPaused);
});

test("Avatar gives armour, life, damage and spell immunity for its duration", async () => {
  const field = await trial("AHav");
  const [armor, life, damage] = field.data;
  const figures = () => {
    const stats = field.stats(field.caster);
    return [stats.armor, stats.life, stats.damageBonus, stats.isMagicImmune];
  };
  await field.cast();
  assert.equal(figures(), [armor, 10_000 + life, damage, true]);
  await field.run(field.ability.duration);
  assert.equal(figures(), [0, 10_000, 0, false]);
});

test("Banish leaves a unit slow, safe from blades and open to magic", async () => {
  const field = await trial("AHbn");
  const foe = field.foe();
  await field.cast(foe);
  assert.is(field.stats(foe).speedFactor, 1 - field.data[0]);
  assert.is(field.strike(field.caster, foe), 0);
  assertClose(field.strike(field.caster, foe, 100, { attackType: "magic" }), 166, 0.01);
});

test("Flame Strike burns fiercely, then smoulders, and fells trees", async () => {
  const field = await trial("AHfs", { trees: [[600, 128]] });
  const [early, interval, late, lateInterval] = field.data;
  const { duration, heroDuration } = field.ability;
  const foe = field.foe([600, 0]);
  await field.cast([600, 0]);
  await field.run(heroDuration + interval);
  const fierce = Math.round(heroDuration / interval) * early;
  assert.is(field.wounds(foe), fierce);
  await field.run(duration);
  assert.is(field.wounds(foe), fierce + Math.floor((duration - heroDuration) / lateInterval) * late);
  assert.not.ok(field.game.destructables.isAlive(field.trees[0]));
});

test("Siphon Mana draws from a foe and gives to a friend", async () => {
  const field = await trial("AHdr");
  const [, drained, , , given] = field.data;
  const { duration, manaCost } = field.ability;
  const [foe, friend] = [field.foe(), field.friend()];
  await field.castFully(foe);
  assert.is(field.mana(foe), 1000 - drained * duration);
  assert.is(field.mana(field.caster), 1000 - manaCost + drained * duration);
  await field.castFully(friend);
  assert.is(field.mana(friend), 1000 + given * duration);
  assert.is(field.mana(field.caster), 1000 - 2 * manaCost + (drained - given) * duration);
});

test("Siphon Mana overfills its caster for a while", async () => {
  const field = await trial("AHdr");
  field.setMana(field.caster, 2000);
  await field.castFully(field.foe());
  assert.ok(field.mana(field.caster) > 2050);
  await field.run(40);
  assert.equal([field.mana(field.caster), field.stats(field.caster).mana], [2000, 2000]);
});

test("a drain of life heals its caster, and snaps when the foe gets away", async () => {
  const field = await trial("ANdr");
  const foe = field.foe();
  field.wound(field.caster, 500);
  await field.cast(foe);
  await field.run(2);
  field.core.calls.teleportUnit(foe, 2000, 0);
  await field.runUntilIdle(field.caster, 1.1);
  assert.equal([field.wounds(foe), field.wounds(field.caster)], [2 * field.data[0], 500 - 2 * field.data[0]]);
});

test("the Phoenix burns down to an egg, and hatches again; a second takes its place", async () => {
  const field = await trial("AHpx", { changes: { cooldown: 0 } });
  await field.cast();
  const [bird] = field.summoned;
  await field.runUntil(() => field.typeOf(bird) === "hpxe", 60);
  const hatching = field.game.objects.ability("Aphx").level(1).heroDuration;
  assertClose(await field.runUntil(() => field.typeOf(bird) === "hphx", 60), hatching, 0.1);
  assert.is(field.wounds(bird), 0);
  await field.cast();
  assert.equal(
    field.summoned.map((unit) => field.isAlive(unit)),
    [false, true],
  );
});

test("a Phoenix that is struck down leaves an egg, and only the egg can be killed", async () => {
  const field = await trial("AHpx");
  const [bird, foe] = [field.friend([0, 500], "hphx"), field.foe([2000, 0])];
  field.strike(foe, bird, 5000);
  assert.equal([field.isAlive(bird), field.typeOf(bird)], [true, "hpxe"]);
  field.strike(foe, bird, 5000);
  assert.not.ok(field.isAlive(bird));
});

test("Phoenix Fire sets the foes around alight", async () => {
  const field = await trial("Apxf");
  const [damage, perSecond] = field.data;
  const [foe, far] = [field.foe(), field.foe([field.ability.area + 100, 0])];
  await field.runUntil(() => field.wounds(foe) > 0, 2);
  await field.run(3);
  assert.equal([field.wounds(foe), field.wounds(far)], [damage + 3 * perSecond, 0]);
});

test("a Sphere hangs its art on its unit", async () => {
  const field = await trial("Asph");
  const { target } = field.ability.definition.art;
  assert.ok(target.length > 0);
  assert.equal(artOn(field.game, field.caster), target);
});

test.run();
