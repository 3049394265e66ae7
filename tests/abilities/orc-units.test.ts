import { test } from "uvu";
import * as assert from "uvu/assert";
import { setResearchLevel } from "../../host-ts/game/production/research.ts";
import { isSeenBy } from "../../host-ts/game/vision/sight.ts";
import { assertClose, assertNear, PLAIN, trial } from "./kit.ts";

test("Purge lifts spells, halts a foe, and gives its speed back by steps", async () => {
  const field = await trial("Apg2");
  const [steps, , , halt] = field.data;
  const foe = field.foe();
  field.teach(foe, "Ablo");
  await field.tell(foe, "bloodlust", foe);
  await field.run(1);
  assert.equal(field.buffs(foe), ["Bblo"]);
  await field.cast(foe);
  assert.equal(
    [field.buffs(foe), field.stats(foe).isRooted, field.stats(foe).speedFactor],
    [["Bprg"], true, 1 / steps],
  );
  await field.run(halt + 0.5);
  assert.equal([field.stats(foe).isRooted, field.stats(foe).speedFactor], [false, 1 / (steps - 1)]);
  await field.run(field.ability.duration - halt);
  assert.equal([field.buffs(foe), field.stats(foe).speedFactor], [[], 1]);
});

test("Purge harms a summoned foe, and does not slow a friend", async () => {
  const field = await trial("Apg2", { types: { spirit: { ...PLAIN, classes: ["summoned"] } } });
  const [spirit, friend] = [field.foe([150, 0], "spirit"), field.friend()];
  await field.cast(spirit);
  await field.run(field.ability.cooldown);
  await field.cast(friend);
  assert.equal([field.wounds(spirit), field.buffs(friend)], [field.data[2], []]);
});

test("Lightning Shield harms all who stand by its bearer, its caster too", async () => {
  const field = await trial("Alsh");
  const [bearer, near, far] = [field.foe([100, 0]), field.foe([200, 0]), field.foe([500, 0])];
  await field.cast(bearer);
  await field.run(3.1);
  const damage = 3 * field.data[0];
  assert.equal(
    [bearer, near, far, field.caster].map((unit) => field.wounds(unit)),
    [0, damage, 0, damage],
  );
});

test("Bloodlust quickens and swells a friend, and casts itself on one in a fight", async () => {
  const field = await trial("Ablo");
  const [attack, move, growth] = field.data;
  const [idler, fighter] = [field.friend([-100, 0]), field.friend([300, 0], "fighter")];
  field.foe([400, 0]);
  await field.attempt(undefined, "bloodluston");
  await field.run(4);
  const { attackSpeedBonus, speedFactor, sizeFactor } = field.stats(fighter);
  assert.equal([attackSpeedBonus, speedFactor, sizeFactor], [attack, 1 + move, 1 + growth]);
  assert.equal(field.buffs(idler), []);
});

test("a Sentry Ward is unseen, can be walked through, and lasts its duration", async () => {
  const field = await trial("Aeye", { changes: { duration: 6 } });
  await field.cast([300, 0]);
  const [ward] = field.summoned;
  field.foe([300, 200]);
  await field.walk(field.caster, [300, 0]);
  assertNear(field.position(field.caster), field.position(ward), 16);
  assert.equal([isSeenBy(field.game, ward, 0), isSeenBy(field.game, ward, 1)], [true, false]);
  await field.run(6);
  assert.not(field.isAlive(ward));
});

test("a Stasis Trap waits until it is armed, then stuns the foes around and is spent", async () => {
  const field = await trial("Asta");
  const [arming, , , seconds] = field.data;
  await field.cast([400, 0]);
  const units = [
    field.foe([400, 100]),
    field.foe([400, 380], "hero"),
    field.foe([400, 600]),
    field.friend([400, -100]),
  ];
  const paused = () => units.map((unit) => field.stats(unit).isPaused);
  await field.run(arming - 0.5);
  assert.equal(paused(), [false, false, false, false]);
  await field.run(1);
  assert.equal([paused(), field.isAlive(field.summoned[0])], [[true, true, false, false], false]);
  await field.run(field.ability.heroDuration);
  assert.equal(paused(), [true, false, false, false]);
  await field.run(seconds - field.ability.heroDuration);
  assert.not(paused()[0]);
});

test("a Healing Ward mends a share of each living friend's life", async () => {
  const field = await trial("Ahwd");
  const units = [field.friend(), field.friend([0, 250], "machine"), field.foe()];
  await field.cast([100, 100]);
  await field.settleAuras();
  const [share] = field.game.objects.ability("Aoar").level(1).data;
  assert.equal(
    units.map((unit) => field.stats(unit).lifeRegeneration),
    [share * PLAIN.life, 0, 0],
  );
});

test("a statue's aura of blight mends by its own share", async () => {
  const field = await trial("Aabr");
  const friend = field.friend();
  await field.settleAuras();
  assert.is(field.stats(friend).lifeRegeneration, field.data[0] * PLAIN.life);
});

test("Spirit Link shares a blow among the linked, and breaks rather than kill", async () => {
  const field = await trial("Aspl");
  const [shared, count] = field.data;
  const [first, ...others] = field.placeBlock("plain", count, [600, 0]);
  const foe = field.foe([-300, 0]);
  await field.cast(first);
  field.strike(foe, first, 800);
  const part = (800 * shared) / count;
  assert.equal(
    [first, ...others].map((unit) => field.wounds(unit)),
    [800 - part * others.length, ...others.map(() => part)],
  );
  field.setLife(others[0], 5);
  field.strike(foe, first, 800);
  assert.equal([field.life(others[0]), field.buffs(others[0])], [1, []]);
});

test("Ancestral Spirit raises one of its own kin, and nobody else", async () => {
  const field = await trial("Aast");
  const [grunt, walker] = [field.friend([0, 100], "ogru"), field.friend([0, 300], "ospw")];
  field.kill(grunt);
  assert.is(await field.attempt(), "Cantfindfriendlycorpse");
  field.kill(walker);
  await field.cast();
  assert.equal([field.isAlive(grunt), field.wounds(walker)], [false, 0]);
  assertClose(field.mana(walker), field.stats(walker).mana * field.data[1], 1);
});

test("a spirit walker is ethereal in one form and not in the other", async () => {
  const field = await trial("Acpf", { caster: "ospm" });
  assert.ok(field.stats(field.caster).isEthereal);
  await field.castFully();
  assert.equal([field.typeOf(field.caster), field.stats(field.caster).isEthereal], ["ospw", false]);
  await field.castFully(undefined, "uncorporealform");
  assert.is(field.strike(field.foe(), field.caster), 0);
});

test("Ethereal Form is the same change, from the other side", async () => {
  const field = await trial("Aetf", { caster: "ospw" });
  await field.castFully();
  assert.equal([field.typeOf(field.caster), field.stats(field.caster).isEthereal], ["ospm", true]);
});

test("Pillage pays a share of a building's price for the damage, and nothing for a unit", async () => {
  const field = await trial("Asal", { gold: 0, lumber: 0 });
  const house = field.foe([300, 0], "house");
  field.strike(field.caster, field.foe(), 1000);
  assert.is(field.me.gold, 0);
  for (let blow = 0; blow < 100; blow++) field.strike(field.caster, house, 50);
  const { gold, lumber } = field.stats(house).definition.price;
  const share = (field.wounds(house) / PLAIN.life) * field.data[0];
  assertClose(field.me.gold, gold * share, 1);
  assertClose(field.me.lumber, lumber * share, 1);
});

test("Berserk quickens him, and he takes more", async () => {
  const field = await trial("Absk");
  const [, attack, taken] = field.data;
  await field.cast();
  assert.is(field.stats(field.caster).attackSpeedBonus, attack);
  assert.is(field.strike(field.foe(), field.caster), 100 * (1 + taken));
});

test("Burning Oil sets fire to the ground where a rock falls", async () => {
  const field = await trial("Abof", { caster: "ocat" });
  const [full, , late] = field.data;
  const foe = field.foe([800, 0]);
  await field.attempt([800, 0], "attackground");
  await field.runUntil(() => field.wounds(foe) > 0, 10);
  await field.attempt([-2000, 0], "move");
  const struck = field.wounds(foe);
  await field.run(5);
  assertClose(field.wounds(foe) - struck, 2 * full + late, 0.01);
});

test("Ensnare holds a flyer on the ground, where a sword can reach it", async () => {
  const field = await trial("Aens", { caster: "fighter" });
  const flyer = field.foe([300, 0], "flyer");
  assert.is(await field.attempt(flyer, "attack"), "Noair");
  await field.cast(flyer);
  await field.tell(flyer, "move", [2000, 0]);
  await field.attempt(flyer, "attack");
  await field.run(field.ability.duration - 1);
  assertNear(field.position(flyer), [300, 0]);
  assert.equal([field.buffs(flyer), field.wounds(flyer) > 0], [["Bena"], true]);
  await field.run(2);
  assert.is(field.stats(flyer).moveType, "fly");
});

test("War Drums add a share of damage, and more once they are improved", async () => {
  const field = await trial("Aakb", { caster: "okod" });
  const knight = field.friend([0, 200], "hkni");
  const [{ damageBase, damageDice, damageSides }] = field.stats(knight).weapons;
  const average = damageBase + (damageDice * (damageSides + 1)) / 2;
  await field.settleAuras();
  assert.is(field.stats(knight).damageBonus, Math.round(average * field.data[0]));
  setResearchLevel(field.game, 0, "Rwdm", 1);
  await field.settleAuras();
  const [{ amount }] = field.game.objects.upgrade("Rwdm").effects;
  assert.is(field.stats(knight).damageBonus, Math.round(average * (field.data[0] + amount)));
});

test("a command aura that is flat and for melee helps only those", async () => {
  const field = await trial("ACac", { changes: { data: [7, 1, 0, 1] } });
  const units = [field.friend([0, 100], "fighter"), field.friend([0, 200], "shooter")];
  await field.settleAuras();
  assert.equal(
    units.map((unit) => field.stats(unit).damageBonus),
    [7, 0],
  );
});

for (const id of ["Adev", "ACdv"]) {
  test(`Devour (${id}) digests one foe at a time, and leaves no corpse`, async () => {
    const field = await trial(id);
    const [, damage] = field.teach(field.caster, "Advc").data;
    const [meal, next] = [field.foe(), field.foe([0, 150])];
    field.setLife(meal, 4 * damage);
    await field.cast(meal);
    assert.is(await field.attempt(next), "Cantdevour");
    await field.run(2);
    assert.equal([field.game.units.isHidden(meal), field.life(meal)], [true, 2 * damage]);
    await field.run(2.5);
    assert.equal([field.game.units.exists(meal), field.buffs(field.caster)], [false, []]);
  });
}

for (const end of ["kill", "remove"]) {
  test(`the swallowed comes out where the beast was: ${end}`, async () => {
    const field = await trial("Adev");
    const meal = field.foe();
    await field.cast(meal);
    await field.walk(field.caster, [-600, 0]);
    field[end](field.caster);
    assert.ok(field.game.units.isInWorld(meal));
    assertNear(field.position(meal), [-600, 0], 100);
  });
}

for (const id of ["Aven", "Apo2"]) {
  test(`poison (${id}) eats at the living, even the spell immune, and never kills`, async () => {
    const field = await trial(id);
    const units = [field.foe([150, 0], "immune"), field.foe([300, 0], "machine"), field.foe([450, 0])];
    field.setLife(units[2], 4);
    for (const unit of units) field.strike(field.caster, unit, 1);
    await field.run(3.1);
    assert.equal(
      [field.wounds(units[0]), field.wounds(units[1]), field.life(units[2])],
      [1 + 3 * field.data[0], 1, 1],
    );
  });
}

test("Liquid Fire burns a building, slows its shots and stops its repair", async () => {
  const field = await trial("Aliq");
  const [damage, , slowing] = field.data;
  const [house, peasant] = [field.foe([400, 0], "house"), field.foe([400, 900], "hpea")];
  const struck = field.strike(field.caster, house);
  assert.is(field.stats(house).attackSpeedBonus, -slowing);
  assert.is(await field.tell(peasant, "repair", house), "Notliquidfirebldg");
  await field.run(field.ability.duration);
  assert.is(field.wounds(house), struck + damage * field.ability.duration);
  assert.is(await field.tell(peasant, "repair", house), undefined);
});

test("Last Flight closes on a flyer and blows up, with less for those near it", async () => {
  const field = await trial("Auco", { caster: "flyer" });
  const [, full, , splash] = field.data;
  const units = [field.foe([900, 0], "flyer"), field.foe([900, 150], "flyer"), field.foe([900, -100])];
  await field.cast(units[0]);
  assert.is(field.wounds(units[0]), 0);
  await field.runUntil(() => !field.isAlive(field.caster), 5);
  assert.equal(
    units.map((unit) => field.wounds(unit)),
    [full, splash, 0],
  );
});

test("Pulverize deals its damage nearby, and half of it farther out", async () => {
  const field = await trial("Awar", { changes: { data: [100, 60, 250, 350] } });
  const units = [
    field.foe([100, 0]),
    field.foe([0, 200]),
    field.foe([-330, 0]),
    field.foe([0, -500]),
    field.friend([-100, 0]),
  ];
  field.strike(field.caster, units[0]);
  assert.equal(
    units.map((unit) => field.wounds(unit)),
    [160, 60, 30, 0, 0],
  );
});

test("Spikes wound those who strike up close, by the level of their research", async () => {
  const field = await trial("Aspi", { caster: "otrb" });
  const [{ amount, amountPerLevel }] = field.game.objects.upgrade("Rosp").effects;
  const foe = field.foe([300, 0]);
  field.strike(foe, field.caster, 1);
  setResearchLevel(field.game, 0, "Rosp", 2);
  field.strike(foe, field.caster, 1, { isRanged: true });
  assert.is(field.wounds(foe), 0);
  field.strike(foe, field.caster, 1);
  assert.is(field.wounds(foe), amount + amountPerLevel);
});

test("Reinforced Defences fortify a burrow", async () => {
  const field = await trial("Arbr", { caster: "otrb" });
  assert.is.not(field.stats(field.caster).defenseType, "fort");
  setResearchLevel(field.game, 0, "Rorb", 1);
  assert.is(field.stats(field.caster).defenseType, "fort");
});

test.run();
