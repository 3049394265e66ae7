import { test } from "uvu";
import * as assert from "uvu/assert";
import { isRaisable } from "../../host-ts/game/combat/corpses.ts";
import { assertClose, assertNear, PLAIN, trial } from "./kit.ts";

test("Death Coil heals an undead friend, harms a living foe for half, and refuses the rest", async () => {
  const field = await trial("AUdc", { level: 2 });
  const [life] = field.data;
  const [ghoul, foe] = [field.wound(field.friend([0, 150], "undead"), 1000), field.foe()];
  assert.is(await field.attempt(field.foe([300, 0], "undead")), "Deathcoiltarget");
  assert.is(await field.attempt(field.wound(field.friend([0, 300]), 10)), "Deathcoiltarget");
  await field.cast(ghoul);
  await field.run(field.ability.cooldown);
  await field.cast(foe);
  assert.equal([field.wounds(ghoul), field.wounds(foe)], [1000 - life, life / 2]);
});

test("Death Pact turns an undead servant's life into his own", async () => {
  const field = await trial("AUdp", { level: 2 });
  const ghoul = field.friend([0, 150], "undead");
  field.setLife(ghoul, 300);
  field.wound(field.caster, 1000);
  assert.is(await field.attempt(field.friend([0, 300])), "Targetundead");
  await field.cast(ghoul);
  assert.equal([field.wounds(field.caster), field.isAlive(ghoul)], [1000 - 300 * field.data[1], false]);
});

test("Dark Ritual turns it into mana", async () => {
  const field = await trial("AUdr");
  const ghoul = field.friend([0, 150], "undead");
  field.setLife(ghoul, 300);
  await field.cast(ghoul);
  assertClose(field.mana(field.caster), 1000 - field.ability.manaCost + 300 * field.data[0], 0.01);
});

test("Unholy Aura quickens and mends friends", async () => {
  const field = await trial("AUau", { level: 3 });
  const friend = field.friend();
  await field.settleAuras();
  const [move, life] = field.data;
  assert.equal([field.stats(friend).speedFactor, field.stats(friend).lifeRegeneration], [1 + move, life]);
});

for (const id of ["AUan", "ACad", "AIan"]) {
  test(`Animate Dead (${id}) raises anyone's dead for a time, and they cannot be raised again`, async () => {
    const field = await trial(id, { changes: { duration: 3 } });
    const [count, isInvulnerable] = field.data;
    const bodies = field.placeBlock("plain", count + 1, [300, 0], { player: 1 });
    for (const body of bodies) field.kill(body);
    await field.cast();
    assert.is(field.summoned.length, count);
    const { owner, foodUsed, isInvulnerable: isSafe } = field.stats(field.summoned[0]);
    assert.equal([owner, foodUsed, isSafe], [0, 0, isInvulnerable !== 0]);
    await field.run(3.1);
    assert.not(field.summoned.some((unit) => field.isAlive(unit) || isRaisable(field.game, unit)));
  });
}

test("Frost Nova strikes its target harder than those around, and chills them all", async () => {
  const field = await trial("AUfn");
  const [blast, direct] = field.data;
  const units = [field.foe([400, 0]), field.foe([400, 150]), field.friend([400, -100])];
  await field.cast(units[0]);
  assert.equal(
    units.map((unit) => field.wounds(unit)),
    [blast + direct, blast, 0],
  );
  assert.equal(
    units.map((unit) => field.buffs(unit)),
    [["Bfro"], ["Bfro"], []],
  );
});

for (const id of ["AUfu", "ACfa"]) {
  test(`Frost Armour (${id}) adds armour for its time, and chills those who strike up close`, async () => {
    const field = await trial(id);
    const [seconds, armor] = field.data;
    const [near, far] = [field.foe(), field.foe([400, 0])];
    await field.cast();
    await field.run(seconds - 1);
    field.strike(near, field.caster);
    field.strike(far, field.caster, 100, { isRanged: true });
    assert.equal(
      [field.stats(field.caster).armor, field.buffs(near), field.buffs(far)],
      [armor, ["Bfro"], []],
    );
    await field.run(1.1);
    assert.is(field.stats(field.caster).armor, 0);
  });
}

test("Frost Armour casts itself on a friend in a fight", async () => {
  const field = await trial("AUfu");
  const friend = field.friend([300, 0], "fighter");
  field.foe([400, 0]);
  await field.attempt(undefined, "frostarmoron");
  await field.run(3);
  assert.equal(field.buffs(friend), ["BUfa"]);
});

test("Death and Decay takes a share of all life in its area each second, and kills trees", async () => {
  const field = await trial("AUdd", { trees: [[640, 192]] });
  const units = [field.foe([640, 0], "immune"), field.friend([500, 0]), field.foe([640, -192], "house")];
  await field.cast([640, 0]);
  await field.run(3.1);
  for (const unit of units) assertClose(field.wounds(unit), 3 * field.data[0] * PLAIN.life, 0.1);
  assert.not(field.game.destructables.isAlive(field.trees[0]));
});

test("Carrion Swarm widens as it goes, and strikes flyers too", async () => {
  const field = await trial("AUcs");
  const units = [
    field.foe([100, 230]),
    field.foe([750, 230]),
    field.foe([400, 0], "flyer"),
    field.friend([300, 0]),
  ];
  await field.cast([600, 0]);
  assert.equal(
    units.map((unit) => field.wounds(unit)),
    [0, field.data[0], field.data[0], 0],
  );
});

test("Sleep is too deep to harm at first, and then a blow ends it", async () => {
  const field = await trial("AUsl");
  const foe = field.foe();
  await field.cast(foe);
  assert.is(field.strike(field.caster, foe), 0);
  await field.run(field.data[0] + 0.1);
  assert.ok(field.stats(foe).isPaused);
  assert.equal([field.strike(field.caster, foe), field.stats(foe).isPaused], [100, false]);
});

test("Vampiric Aura heals by blows up close at the living", async () => {
  const field = await trial("AUav", { level: 2 });
  const friend = field.wound(field.friend([0, 150], "fighter"), 500);
  await field.settleAuras();
  for (const type of ["plain", "machine", "house"]) field.strike(friend, field.foe([600, 0], type));
  assertClose(field.wounds(friend), 500 - 100 * field.data[0], 0.01);
});

for (const id of ["AUin", "ANin"]) {
  test(`Inferno (${id}) falls after its delay, stuns, and leaves a giant`, async () => {
    const field = await trial(id);
    const [damage, , delay] = field.data;
    const foe = field.foe([600, 200]);
    await field.cast([600, 0]);
    assert.equal(field.summoned, []);
    await field.runUntil(() => field.summoned.length > 0, delay + 0.1);
    assert.equal(
      [field.wounds(foe), field.buffs(foe), field.typeOf(field.summoned[0])],
      [damage, ["BPSE"], "ninf"],
    );
    assertNear(field.position(field.summoned[0]), [600, 0]);
  });
}

test("the giant scorches the foes nearby", async () => {
  const field = await trial("ANpi");
  const units = [field.foe(), field.friend(), field.foe([500, 0])];
  await field.run(3.1);
  assert.equal(
    units.map((unit) => field.wounds(unit)),
    [3 * field.data[0], 0, 0],
  );
});

test("Impale tosses the foes in a line, and they land hurt and stunned", async () => {
  const field = await trial("AUim");
  const [, , damage, airTime] = field.data;
  const [foe, beyond] = [field.foe([400, 0]), field.foe([800, 0])];
  await field.cast([500, 0]);
  assert.equal([field.wounds(foe), field.stats(foe).isPaused], [0, true]);
  await field.run(airTime);
  assert.equal([field.wounds(foe), field.stats(foe).isPaused, field.wounds(beyond)], [damage, true, 0]);
  await field.run(field.ability.duration);
  assert.not(field.stats(foe).isPaused);
});

test("Spiked Carapace adds armour, and returns a share of blows up close", async () => {
  const field = await trial("AUts", { level: 2 });
  const [returned, , armor] = field.data;
  const foe = field.foe();
  field.strike(foe, field.caster);
  field.strike(foe, field.caster, 100, { isRanged: true });
  assert.equal([field.stats(field.caster).armor, field.wounds(foe)], [armor, 100 * returned]);
});

test("Carrion Beetles stay for good, but only so many", async () => {
  const field = await trial("AUcb", { changes: { cooldown: 0 } });
  const most = field.data[4];
  for (const body of field.placeBlock("plain", most + 1, [300, 0], { player: 1 })) field.kill(body);
  for (let cast = 0; cast <= most; cast++) await field.castFully();
  await field.run(60);
  assert.equal(
    field.summoned.map((unit) => field.isAlive(unit)),
    [false, ...Array(most).fill(true)],
  );
});

test("locusts bite the foes around, bring a share of it back, and go when the swarm ends", async () => {
  const field = await trial("AUls", { changes: { duration: 12 } });
  const [count, , , share] = field.data;
  const foes = [field.foe([500, 0]), field.foe([0, 500], "flyer"), field.foe([-500, 0])];
  const far = field.foe([1500, 0]);
  field.wound(field.caster, 9000);
  await field.cast();
  await field.run(8);
  assert.is(field.summoned.length, count);
  assert.ok(field.wounds(field.caster) < 9000 && foes.every((foe) => field.wounds(foe) > 0));
  assert.is(field.strike(foes[0], field.summoned[0]), 0);
  await field.run(4.1);
  const bitten = foes.reduce((sum, foe) => sum + field.wounds(foe), 0);
  assertClose(9000 - field.wounds(field.caster), bitten * share, bitten * 0.05);
  assert.equal([field.summoned.some((unit) => field.isAlive(unit)), field.wounds(far)], [false, 0]);
});

test("locusts go with their master", async () => {
  const field = await trial("AUls");
  await field.cast();
  await field.run(1);
  field.remove(field.caster);
  await field.run(1);
  assert.ok(field.summoned.length > 0);
  assert.not(field.summoned.some((unit) => field.isAlive(unit)));
});

test.run();
