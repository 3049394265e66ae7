import { test } from "uvu";
import * as assert from "uvu/assert";
import { castAtOnce } from "../../host-ts/game/spells/effects/effects.ts";
import { abilityAt } from "../../host-ts/game/units/type-stats.ts";
import { isSeenBy } from "../../host-ts/game/vision/sight.ts";
import { assertClose, assertNear, trial } from "./kit.ts";

function typesOf(field, units) {
  return units.map((unit) => field.typeOf(unit));
}

test("Healing Spray heals in waves, friend and foe alike", async () => {
  const field = await trial("ANhs");
  const wet = [field.friend([500, 100]), field.foe([500, -100])].map((unit) => field.wound(unit, 1000));
  await field.castFully([500, 0]);
  assert.equal(
    wet.map((unit) => field.wounds(unit)),
    Array(2).fill(1000 - field.data[0] * field.data[5]),
  );
});

test("Battle Tonic gives a quicker form for a time", async () => {
  const field = await trial("ANcr", { caster: "Nalc" });
  const { speed } = field.stats(field.caster);
  await field.castFully();
  assert.ok(field.stats(field.caster).speed > speed);
  await field.run(field.ability.heroDuration);
  assert.is(field.typeOf(field.caster), "Nalc");
});

test("Acid Flask eats armour, and harms its target more than those near", async () => {
  const field = await trial("ANab");
  const [target, near] = [field.foe([500, 0]), field.foe([600, 0])];
  await field.cast(target);
  await field.run(2.5);
  const [, , armor, onTarget, onOthers] = field.data;
  assert.equal(
    [field.stats(near).armor, field.wounds(target), field.wounds(near)],
    [-armor, 2 * onTarget, 2 * onOthers],
  );
});

test("Turn to Gold kills for a share of the price", async () => {
  const field = await trial("ANtm");
  const foe = field.foe();
  await field.cast(foe);
  assert.equal([field.isAlive(foe), field.me.gold], [false, Math.floor(135 * field.data[0])]);
});

test("a Toy Factory makes toys for as long as it stands, and leaves nothing", async () => {
  const field = await trial("ANsy");
  await field.cast([400, 0]);
  await field.run(2.5 * field.data[0]);
  assert.equal(typesOf(field, field.summoned), ["nfac", "ncgb", "ncgb"]);
  await field.run(field.ability.duration + field.data[2]);
  assert.is(field.me.alive, 1);
});

test("Rocket Volley stuns and harms", async () => {
  const field = await trial("ANcs");
  const foe = field.foe([500, 0]);
  await field.cast([500, 0]);
  assert.ok(field.stats(foe).isPaused);
  await field.run(3);
  assert.is(field.wounds(foe), 4 * field.data[0]);
});

test("War Machine adds strength and armour", async () => {
  const field = await trial("ANrg", { caster: "Ntin" });
  await field.castFully();
  const plain = field.stats(field.friend([0, 300], "Nrob"));
  const { attributeBonuses, armor } = field.stats(field.caster);
  assert.is(attributeBonuses.strength, field.data[4]);
  assertClose(armor, plain.armor + field.data[5], 0.01);
});

test("Wreck multiplies blows at buildings, and Tinkering improves it level by level", async () => {
  const field = await trial("ANde");
  const house = field.foe([512, 0], "house");
  assert.equal(
    [field.strike(field.caster, house), field.strike(field.caster, field.foe())],
    [100 * field.data[1], 100],
  );
  const tinkering = field.teach(field.caster, "ANeg", 2);
  assert.is(field.strike(field.caster, house), 100 * field.game.objects.ability("ANd2").level(1).data[1]);
  assert.is(field.stats(field.caster).damageBonus, tinkering.data[1]);
});

test("Forked Lightning strikes so many in a cone", async () => {
  const field = await trial("ANfl");
  const foes = [
    [400, 0],
    [450, 80],
    [500, -80],
    [800, 0],
    [-200, 0],
  ].map((place) => field.foe(place));
  await field.cast(foes[0]);
  assert.equal(
    foes.map((foe) => field.wounds(foe) / field.data[0]),
    [1, 1, 1, 0, 0],
  );
});

test("Frost Arrows add damage and slow", async () => {
  const field = await trial("AHca");
  const foe = field.foe();
  await field.tell(field.caster, "coldarrows");
  assert.equal(
    [field.strike(field.caster, foe), field.stats(foe).speedFactor],
    [100 + field.data[0], 1 - field.data[1]],
  );
});

test("Mana Shield pays for damage in mana, and breaks when there is none", async () => {
  const field = await trial("ANms", { level: 3 });
  await field.cast();
  field.setMana(field.caster, 80);
  for (let blow = 0; blow < 2; blow++) field.strike(field.foe(), field.caster);
  assert.equal([field.wounds(field.caster), field.buffs(field.caster)], [200 - 80 * field.data[0], []]);
});

test("a Tornado slows, lifts, tears at buildings and wanders, until its caster stops", async () => {
  const field = await trial("ANto");
  const [lifted, slowed, house] = [
    field.foe([620, 0]),
    field.foe([600, 450]),
    field.foe([640, -384], "house"),
  ];
  await field.cast([600, 0]);
  await field.run(3.5);
  assert.ok(field.stats(lifted).isPaused && field.stats(slowed).speedFactor < 1 && field.wounds(house) > 0);
  assert.not.equal(field.position(field.summoned[0]), [600, 0]);
  await field.tell(field.caster, "stop");
  assert.not.ok(field.isAlive(field.summoned[0]));
});

for (const [id, survivors] of [
  ["ANsg", 1],
  ["ANsq", 2],
  ["ANsw", 1],
  ["ANwm", 4],
]) {
  test(`${id} summons, and cast twice leaves ${survivors}`, async () => {
    const field = await trial(id, { changes: { cooldown: 0 } });
    await field.castFully();
    await field.castFully();
    const living = field.summoned.filter((unit) => field.isAlive(unit));
    assert.equal(typesOf(field, living), Array(survivors).fill(field.ability.unitTypes[0]));
  });
}

test("Stampede's beasts burst on foes before the caster", async () => {
  const field = await trial("ANst");
  const [ahead, behind] = [field.foe([300, 0]), field.foe([-600, 0])];
  await field.castFully([250, 0]);
  assert.ok(field.wounds(ahead) > 0 && field.wounds(ahead) % field.data[2] === 0);
  assert.is(field.wounds(behind), 0);
});

test("Frenzy quickens its caster, by itself in a fight", async () => {
  const field = await trial("Afzy", { caster: "fighter" });
  await field.tell(field.caster, "frenzyon");
  await field.run(2);
  assert.is(field.stats(field.caster).attackSpeedBonus, 0);
  field.foe();
  await field.run(2);
  assert.is(field.stats(field.caster).attackSpeedBonus, field.data[0]);
});

for (const id of ["ANbf", "ACbf"]) {
  test(`${id} harms a cone, and goes on harming the drenched`, async () => {
    const field = await trial(id);
    const [dry, drenched] = [field.foe([100, -60]), field.foe([350, 60])];
    const haze = field.teach(field.caster, "ANdh");
    await field.castFully(drenched, "drunkenhaze");
    assert.is(field.stats(drenched).speedFactor, 1 - haze.data[2]);
    await field.cast([300, 0]);
    await field.run(field.ability.duration + 1);
    const [damage, , , , burning] = field.data;
    assert.equal(
      [field.wounds(dry), field.wounds(drenched)],
      [damage, damage + burning * field.ability.duration],
    );
  });
}

test("Stagger both strikes hard and dodges", async () => {
  const field = await trial("ANdb", { changes: { data: [100, 3, 0, 1] } });
  const foe = field.foe();
  field.strike(foe, field.caster);
  assert.equal([field.strike(field.caster, foe), field.wounds(field.caster)], [300, 0]);
});

test("Three Aspects stand in for the hero, who comes back where one survives, or dies with the last", async () => {
  for (const fallen of [2, 3]) {
    const field = await trial("ANef");
    await field.cast();
    assert.equal(
      [typesOf(field, field.summoned), field.game.units.isHidden(field.caster)],
      [["npn1", "npn2", "npn3"], true],
    );
    await field.walk(field.summoned[2], [900, 0]);
    for (const aspect of field.summoned.slice(0, fallen)) field.kill(aspect);
    await field.run(field.ability.duration);
    assertNear(field.position(field.caster), [900, 0], 64);
    assert.equal(
      [field.game.units.isInWorld(field.caster), field.me.alive],
      fallen === 2 ? [true, 1] : [false, 0],
    );
  }
});

test("Silence stops the spells of foes in an area", async () => {
  const field = await trial("ANsi");
  const foe = field.foe([500, 0]);
  await field.cast([500, 0]);
  assert.ok(field.stats(foe).isSilenced);
});

for (const id of ["ANba", "ANbs"]) {
  test(`${id} raises a minion from what it kills`, async () => {
    const field = await trial(id);
    await field.tell(field.caster, "blackarrowon");
    field.strike(field.caster, field.foe(), 20_000);
    assert.equal(typesOf(field, field.summoned), field.ability.unitTypes);
  });
}

test("Charm takes a foe over, food and all", async () => {
  const field = await trial("ANch");
  const foe = field.foe();
  await field.cast(foe);
  assert.equal([field.game.units.ownerOf(foe), field.game.players[1].foodUsed], [0, 0]);
});

test("Rain of Fire harms in waves, and burns", async () => {
  const field = await trial("ANrf");
  const foe = field.foe([600, 0]);
  await field.castFully([600, 0]);
  assert.ok(field.wounds(foe) > field.data[0] * field.data[1]);
});

test("Dread Howl weakens foes, and Battle Cry strengthens friends", async () => {
  const field = await trial("ANht");
  const [foe, friend] = [field.foe([450, 0], "fighter"), field.friend([-300, 0])];
  await field.castFully();
  const cry = field.teach(field.caster, "ANbr");
  await field.cast(undefined, "battleroar");
  assert.equal(
    [field.stats(foe).damageBonus, field.stats(friend).damageBonus],
    [Math.round(-12.5 * field.data[0]), cry.data[0]],
  );
});

test("Cleave spills a share of a blow on foes near its target", async () => {
  const field = await trial("ANca");
  const units = [field.foe(), field.foe([250, 0]), field.friend([150, 100])];
  field.strike(field.caster, units[0]);
  assert.equal(
    units.map((unit) => Math.round(field.wounds(unit))),
    [100, 100 * field.data[0], 0],
  );
});

test("Doom silences and harms until death, and a demon rises", async () => {
  const field = await trial("ANdo");
  const foe = field.foe();
  field.setLife(foe, 3 * field.data[0]);
  await field.cast(foe);
  assert.ok(field.stats(foe).isSilenced);
  assertClose(await field.runUntil(() => !field.isAlive(foe), 5), 3, 0.1);
  assert.equal(typesOf(field, field.summoned), field.ability.unitTypes);
});

test("Searing Curse silences, weakens and harms", async () => {
  const field = await trial("ANso");
  const foe = field.foe([690, 0], "fighter");
  await field.cast(foe);
  assert.equal(
    [field.stats(foe).isSilenced, field.stats(foe).damageBonus],
    [true, Math.round(-12.5 * field.data[2])],
  );
  await field.run(field.ability.duration + 1);
  assertClose(field.wounds(foe), field.data[0] * field.ability.duration, 0.1);
});

test("a Magma Imp splits after so many blows, for so many generations", async () => {
  const field = await trial("ANlm");
  await field.cast();
  const foe = field.foe([2000, 0]);
  for (let round = 0; round < 4; round++) {
    const imps = [...field.summoned];
    for (let blow = 0; blow < field.data[2]; blow++) for (const imp of imps) field.strike(imp, foe, 1);
    assert.is(field.summoned.length, imps.length);
    await field.run(field.data[1] + 0.1);
  }
  assert.is(field.summoned.length, 2 ** (field.data[5] - 1));
});

for (const id of ["ANic", "ANia"]) {
  test(`${id} adds more with each hit, and its victim blows up`, async () => {
    const field = await trial(id);
    await field.tell(field.caster, "incineratearrowon");
    const [victim, bystander] = [field.foe(), field.foe([200, 0])];
    assert.equal(
      [1, 2, 3].map(() => field.strike(field.caster, victim)),
      [1, 2, 3].map((hits) => 100 + hits * field.data[0]),
    );
    field.kill(victim);
    await field.run(1);
    assert.is(field.wounds(bystander), field.data[1]);
  });
}

test("Volcano erupts in waves, hardest on buildings, and fells trees", async () => {
  const field = await trial("ANvc", { trees: [[1088, 64]] });
  const house = field.foe([768, 0], "house");
  await field.castFully([768, 0]);
  const [, waves, , toBuildings, damage] = field.data;
  assert.equal(
    [field.wounds(house), field.game.destructables.fallen.size],
    [waves * damage * toBuildings, 1],
  );
});

test("Volcano's mound stands for as long as it is channelled", async () => {
  const field = await trial("ANvc");
  const mounds = () =>
    [...field.game.destructables.made.values()].map(({ definition, x }) => [definition.id, x]);
  await field.cast([768, 0]);
  assert.equal(mounds(), [["Volc", 768]]);
  await field.tell(field.caster, "stop");
  assert.equal(mounds(), []);
});

test("a sapper blows himself up, hardest on buildings", async () => {
  const field = await trial("Asds");
  const house = field.foe([512, 0], "house");
  await field.cast(house);
  assert.equal([field.isAlive(field.caster), field.wounds(house)], [false, field.data[1] * field.data[4]]);
});

test("a mine arms, lies unseen, and goes off under a foe", async () => {
  const field = await trial("Amin");
  const blast = field.teach(field.caster, "Amnx");
  const foe = field.foe([100, 0]);
  const [arming, fading] = field.data;
  assertClose(await field.runUntil(() => field.stats(field.caster).isInvisible, 20), fading, 0.1);
  assertClose(await field.runUntil(() => field.wounds(foe) > 0, 20), arming - fading, 1);
  assert.is(field.wounds(foe), blast.data[1]);
});

for (const [id, slot, check] of [
  ["ACtb", 0, "isPaused"],
  ["ANfb", 0, "isPaused"],
  ["ANfd", 2, "life"],
]) {
  test(`${id} harms its target`, async () => {
    const field = await trial(id);
    const foe = field.foe();
    await field.cast(foe);
    assert.is(field.wounds(foe), field.data[slot]);
    assert.ok(field.stats(foe)[check]);
  });
}

test("Slam harms and slows those round it", async () => {
  const field = await trial("ACtc");
  const foe = field.foe();
  await field.cast();
  assert.equal([field.wounds(foe), field.stats(foe).speedFactor], [field.data[0], 1 - field.data[2]]);
});

test("a creep's Heal heals", async () => {
  const field = await trial("Anhe");
  const friend = field.wound(field.friend(), 100);
  await field.cast(friend);
  assert.is(field.wounds(friend), 100 - field.data[0]);
});

test("Monsoon strikes an area in waves", async () => {
  const field = await trial("ANmo");
  const [inside, outside] = [field.foe([450, 0]), field.foe([-200, 0])];
  await field.castFully([450, 0]);
  assert.equal(
    [field.wounds(inside), field.wounds(outside)],
    [(field.data[0] * field.ability.duration) / field.data[1], 0],
  );
});

test("Parasite harms its host, and hatches as it dies", async () => {
  const field = await trial("ANpa");
  const foe = field.foe();
  field.setLife(foe, 2 * field.data[0]);
  await field.cast(foe);
  await field.run(2.5);
  assert.equal(typesOf(field, field.summoned), field.ability.unitTypes);
});

test("Burning Sky casts the ability that it names, and one that names itself ends", async () => {
  for (const [inner, count] of [
    ["ANsq", 3],
    ["A000", 0],
  ]) {
    const field = await trial("ANrc", { changes: { data: [0, 3], dataTexts: [inner] } });
    await field.cast([500, 0]);
    await field.run(5);
    assert.is(field.summoned.length, count);
  }
});

test("Demon Gate brings between its least and its most", async () => {
  const field = await trial("ANdp");
  await field.cast([500, 0]);
  assert.ok(field.summoned.length >= field.data[1] && field.summoned.length <= field.data[2]);
});

test("Enchanted Waters give back a share of mana", async () => {
  const field = await trial("ANre");
  const friend = field.friend();
  await field.settleAuras();
  assertClose(field.stats(friend).manaRegeneration, 2000 * field.data[0], 0.01);
});

test("Poison Sting and Ever Burning harm over time", async () => {
  const field = await trial("Apoi");
  const [stung, scorched] = [field.foe([900, 0]), field.foe()];
  const fire = field.teach(field.caster, "Apig");
  field.strike(field.caster, stung);
  await field.run(3.5);
  assert.equal([field.wounds(stung), field.wounds(scorched)], [100 + 3 * field.data[0], 3 * fire.data[0]]);
});

for (const id of ["Atru", "Adt1"]) {
  test(`${id} shows one who is permanently invisible`, async () => {
    const field = await trial(id, { fog: true });
    const [near, far] = [field.foe([600, 0]), field.foe([1250, 0])];
    for (const foe of [near, far]) field.teach(foe, "Apiv");
    await field.run(3);
    assert.equal(
      [near, far].map((foe) => isSeenBy(field.game, foe, 0)),
      [true, false],
    );
  });
}

test("Revenge turns a unit on whoever harms it, even a friend", async () => {
  const field = await trial("Arng", { caster: "fighter" });
  const friend = field.friend();
  field.strike(friend, field.caster);
  await field.runUntil(() => field.wounds(friend) > 0, 3);
});

test("a ghost is invisible, and training adds attributes", async () => {
  const field = await trial("Agho", { caster: "Hpal" });
  const training = field.teach(field.caster, "Aamk");
  const { isInvisible, attributeBonuses } = field.stats(field.caster);
  assert.equal([isInvisible, attributeBonuses.strength], [true, training.data[2]]);
});

for (const id of ["Aspd", "Assp"]) {
  test(`${id} leaves a brood`, async () => {
    const field = await trial(id);
    field.kill(field.caster);
    assert.equal(Object.fromEntries(field.me.finished), { [field.ability.dataTexts[1]]: field.data[0] });
  });
}

test("those who survive a crash are slowed, less and less", async () => {
  const field = await trial("Achd", { caster: "nzep" });
  const soldier = field.friend();
  await field.tell(soldier, "smart", field.caster);
  await field.run(1);
  field.kill(field.caster);
  await field.run(field.ability.duration / 2 + 1);
  assertClose(field.stats(soldier).speedFactor, 0.5, 0.01);
});

test("Mind Rot drains mana each second", async () => {
  const field = await trial("ANmr");
  const [rotting, spared] = [field.foe([100, 0], "hsor"), field.foe([3000, 0], "hsor")];
  await field.cast(rotting);
  await field.run(2.5);
  assertClose(field.mana(spared) - field.mana(rotting), 2 * field.data[0], 0.01);
});

test("the old Disenchant strips spells from foes only", async () => {
  const field = await trial("Adch");
  const units = [field.foe([400, 0]), field.friend([400, 80])];
  for (const unit of units)
    castAtOnce(field.game, field.caster, abilityAt(field.game, "ACbl", 1), { target: unit });
  await field.cast([400, 0]);
  assert.equal(
    units.map((unit) => field.buffs(unit).length),
    [0, 1],
  );
});

test("Magic Defence lets a share of a spell through", async () => {
  const field = await trial("Amdf");
  await field.cast();
  field.strike(field.foe(), field.caster, 100, {
    attackType: "spells",
    damageType: "magic",
    isAttack: false,
  });
  assertClose(field.wounds(field.caster), 100 * field.data[4], 0.01);
});

test.run();
