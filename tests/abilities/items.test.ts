import { test } from "uvu";
import * as assert from "uvu/assert";
import { isNight } from "../../host-ts/game/clock.ts";
import { isBlighted } from "../../host-ts/game/economy/blight.ts";
import { heroOf } from "../../host-ts/game/heroes/hero-state.ts";
import { createItem } from "../../host-ts/game/items/inventory.ts";
import { inventoryOf, itemOf, items } from "../../host-ts/game/items/item-state.ts";
import { artOn } from "../../host-ts/game/spells/lasting-visuals.ts";
import { isPlaceVisible, isSeenBy, switchFog } from "../../host-ts/game/vision/sight.ts";
import { assertClose, assertNear, PLAIN, trial } from "./kit.ts";

const FAR = [-2000, 2000];
const SPELL = { attackType: "spells", damageType: "magic", isAttack: false };
const { weapons: _, abilities: __, ...BARE } = PLAIN;
const TYPES = {
  bearer: { ...BARE, base: "Hpal", isHero: true },
  ghost: { ...PLAIN, abilities: ["Agho"] },
};

/** A hero with one ability as its own, as `trial` gives it. */
const asHero = (id, options = {}) => trial(id, { caster: "bearer", types: TYPES, ...options });

/** A hero with items, and the data of the first one's first ability. */
async function carrying(...types) {
  const field = await asHero("AIfm");
  const [item] = types.map((type) => field.equip(field.caster, type));
  const [id] = field.game.objects.item(types[0]).abilities;
  const ability = field.game.objects.ability(id).level(1);
  const use = (goal, slot = 1) => field.tell(field.caster, `useslot${slot}`, goal);
  return Object.assign(field, { item, ability, data: ability.data, use });
}

for (const [id, figure] of [
  ["AIt9", "damageBonus"],
  ["AId3", "armor"],
  ["AIsx", "attackSpeedBonus"],
  ["AIlf", "life"],
  ["AImb", "mana"],
  ["Arel", "lifeRegeneration"],
  ["AIms", "speed"],
  ["AIsi", "nightSight"],
]) {
  test(`${id} adds to ${figure}`, async () => {
    const field = await trial(id);
    assert.ok(field.data[0] > 0);
    assertClose(field.stats(field.caster)[figure] - field.stats(field.friend())[figure], field.data[0], 1e-6);
  });
}

test("attribute items add up, show as bonuses, and go with the item", async () => {
  const field = await carrying("ckng", "rst1");
  const [stats, bare] = [field.caster, field.friend([0, 300], "bearer")].map((unit) => field.stats(unit));
  assert.equal(stats.attributeBonuses, { strength: 8, agility: 5, intelligence: 5 });
  assert.equal([stats.life - bare.life, stats.mana - bare.mana, stats.damageBonus], [200, 75, 8]);
  await field.tell(field.caster, "dropitem", [0, 20], { slot: 0 });
  await field.runUntilIdle(field.caster);
  assert.is(field.stats(field.caster).life - bare.life, 75);
});

test("a mask speeds up the mana that intelligence gives", async () => {
  const field = await carrying("rwiz");
  assertClose(field.stats(field.caster).manaRegeneration, 17 * 0.05 * (1 + field.data[0]), 1e-6);
});

test("two pairs of boots, or of bracers, are no better than one", async () => {
  const field = await carrying("brac", "brac", "bspd", "bspd");
  const foe = field.foe();
  const bare = field.friend([0, 300], "bearer");
  assert.is(field.stats(field.caster).speed - field.stats(bare).speed, 60);
  assertClose(field.strike(foe, field.caster, 100, SPELL), 100 * (1 - field.data[1]), 1e-3);
});

test("a guard lessens piercing damage", async () => {
  const field = await trial("AIdd");
  assertClose(
    field.strike(field.foe(), field.caster, 100, { attackType: "pierce" }),
    100 * field.data[0],
    1e-3,
  );
});

test("a flag shows on its bearer", async () => {
  const field = await carrying("flag");
  const worn = field.game.objects.ability("AIfm").art.target.map(({ model }) => model);
  assert.ok(
    worn.length > 0 &&
      worn.every((model) => artOn(field.game, field.caster).some((art) => art.model === model)),
  );
});

test("a burning cloak harms the foes beside it each second", async () => {
  const field = await carrying("clfm");
  const [foe, far, friend] = [field.foe([-150, 0]), field.foe(FAR), field.friend()];
  const burns = [];
  field.game.hooks.damaged.listen(
    (unit, _, damage, { source }) => !source.isAttack && burns.push([unit, damage]),
  );
  await field.run(2);
  assert.equal(burns, [
    [foe, field.data[0]],
    [foe, field.data[0]],
  ]);
  assert.is(field.wounds(far) + field.wounds(friend), 0);
});

for (const id of ["ANss", "ANse"]) {
  test(`${id} stops one spell`, async () => {
    const field = await trial(id);
    if (id === "ANse") await field.cast();
    for (const isHurt of [false, true]) {
      const foe = field.foe([300, 0]);
      field.teach(foe, "AHtb");
      await field.tell(foe, "thunderbolt", field.caster);
      await field.run(1.5);
      assert.is(field.wounds(field.caster) > 0, isHurt);
    }
  });
}

test("an orb adds damage, and lets a melee hero hit flyers with its attribute's damage", async () => {
  const field = await carrying("oven");
  const { weapons, damageBonus } = field.stats(field.caster);
  assert.equal([damageBonus, weapons.map(({ damageBase }) => damageBase)], [field.data[0], [22, 22]]);
  const flyer = field.foe([300, 0], "flyer");
  assert.is(await field.tell(field.caster, "attack", flyer), undefined);
  await field.runUntil(() => field.wounds(flyer) > 22, 5);
});

test("a fire orb splashes its damage on other foes", async () => {
  const field = await carrying("ofir");
  const [foe, beside, friend] = [field.foe(), field.foe([150, 80]), field.friend([150, -80])];
  field.strike(field.caster, foe);
  assert.equal(
    [foe, beside, friend].map((unit) => field.wounds(unit)),
    [100, field.data[0], 0],
  );
});

test("a blow has the effect of the first orb only", async () => {
  const field = await carrying("ocor", "ofro");
  const [first, second] = [field.foe(), field.foe([0, 200])];
  field.strike(field.caster, first);
  await field.tell(field.caster, "moveslot1", undefined, { slot: 1 });
  field.strike(field.caster, second);
  assert.equal(
    [first, second].map((unit) => [field.stats(unit).armor, field.stats(unit).speedFactor]),
    [
      [-field.data[1], 1],
      [0, 0.5],
    ],
  );
});

test("a spell orb casts its spell by the chance for the kind of target", async () => {
  const field = await asHero("AIll", { changes: { unitTypes: ["Aslo"], data: [5, 100, 0, 0, 2] } });
  const [unit, hero] = [field.foe(), field.foe([0, 200], "hero")];
  for (const target of [unit, hero]) field.strike(field.caster, target);
  assert.equal([field.buffs(unit), field.buffs(hero)], [["Bslo"], []]);
});

test("a grave orb raises what its blow kills", async () => {
  const field = await carrying("odef");
  field.strike(field.caster, field.foe(), 1e6);
  assert.equal(
    field.summoned.map((unit) => field.typeOf(unit)),
    field.game.objects.ability("ANbs").level(1).unitTypes,
  );
});

test("a leech mask and a thirst potion heal by a share of the damage", async () => {
  for (const [id, slot] of [
    ["AIva", 0],
    ["AIpv", 1],
  ]) {
    const field = await trial(id);
    if (id === "AIpv") await field.cast();
    field.strike(field.wound(field.caster, 500), field.foe());
    assert.is(field.wounds(field.caster), 500 - 100 * field.data[slot]);
  }
});

const GAINS = {
  tdex: [(field) => field.stats(field.caster).attributes.agility, 1],
  tin2: [(field) => field.stats(field.caster).attributes.intelligence, 2],
  tstr: [(field) => field.life(field.caster), 25],
  tpow: [(field) => field.stats(field.caster).mana, 15],
  manh: [(field) => field.life(field.caster), 50],
  texp: [(field) => heroOf(field.game, field.caster).experience, 100],
  tkno: [(field) => heroOf(field.game, field.caster).level, 1],
  gold: [(field) => field.me.gold, 250],
  lmbr: [(field) => field.me.lumber, 250],
};
for (const [type, [read, gain]] of Object.entries(GAINS)) {
  test(`${type} is used as it is picked up, even with a full inventory`, async () => {
    const field = await carrying(...Array(6).fill("phea"));
    const before = read(field);
    await field.tell(field.caster, "smart", createItem(field.game, type, { x: 400, y: 0 }));
    await field.runUntilIdle(field.caster);
    assert.equal([read(field) - before, items(field.game).all.size], [gain, 6]);
  });
}

test("a tome of attack adds to the weapon's own damage", async () => {
  const field = await asHero("AIaa");
  await field.cast();
  assert.is(field.stats(field.caster).weapons[0].damageBase, 22 + field.data[0]);
});

test("a tome of forgetting gives the points back, and is not wasted", async () => {
  const field = await carrying("tret");
  assert.is(await field.use(), "Noskills");
  await field.tell(field.caster, "AHhb");
  await field.use();
  const { skills, skillPoints } = heroOf(field.game, field.caster);
  assert.equal([skills.size, skillPoints, items(field.game).all.size], [0, 1, 0]);
});

test("a potion is not wasted, is used up, and shares its cooldown with its group only", async () => {
  const field = await carrying("phea", "pghe", "pman");
  assert.is(await field.use(), "HPmaxed");
  field.wound(field.caster, 1000);
  await field.use();
  assertClose(field.wounds(field.caster), 1000 - field.data[0], 1);
  assert.equal([await field.use(undefined, 2), await field.use(undefined, 3)], ["Itemcooldown", undefined]);
  assertClose(field.mana(field.caster), 1150, 1);
  await field.run(field.ability.cooldown);
  assert.is(await field.use(undefined, 2), undefined);
  assert.equal(inventoryOf(field.game, field.caster), []);
});

test("a custom copy of a potion has its own figures", async () => {
  const field = await trial("AIre", { changes: { data: [77, 33] } });
  field.wound(field.caster, 1000);
  await field.cast();
  assert.equal([field.wounds(field.caster), field.mana(field.caster)], [923, 1033]);
});

for (const [id, life, mana] of [
  ["AIha", 0],
  ["APmr", undefined, 0],
  ["AIra", 0, 1],
]) {
  test(`${id} restores the living friends nearby`, async () => {
    const field = await trial(id);
    const [friend, ...others] = [
      field.friend(),
      field.foe(),
      field.friend(FAR),
      field.friend([0, -150], "machine"),
    ];
    for (const unit of [friend, ...others]) field.wound(unit, 1000);
    await field.cast();
    const gains = (unit) => [1000 - field.wounds(unit), field.mana(unit) - 1000];
    assert.equal(gains(friend), [field.data[life] ?? 0, field.data[mana] ?? 0]);
    for (const unit of others) assert.equal(gains(unit), [0, 0]);
  });
}

test("a salve heals its target over time until it is struck, and spends a charge", async () => {
  const field = await carrying("hslv");
  const friend = field.wound(field.friend(), 1000);
  await field.use(friend);
  await field.run(9);
  assertClose(1000 - field.wounds(friend), (field.data[0] * 9) / field.ability.duration, 2);
  field.strike(field.foe(FAR), friend, 1);
  assert.equal([field.buffs(friend), itemOf(field.game, field.item).charges], [[], 2]);
});

test("a clarity potion and a scroll of regeneration need no target, and work side by side", async () => {
  const field = await carrying("plcl", "sreg");
  const friend = field.friend();
  await field.use();
  await field.use(undefined, 2);
  assert.equal([field.buffs(field.caster), field.buffs(friend)], [["BIrm", "BIrl"], ["BIrl"]]);
});

test("a siphon wand moves mana", async () => {
  const field = await trial("Aste");
  const foe = field.foe();
  await field.cast(foe);
  assert.equal([field.mana(foe), field.mana(field.caster)], [1000 - field.data[0], 1000 + field.data[0]]);
});

test("a scroll of return raises the fallen", async () => {
  const field = await trial("AIrs");
  const friend = field.friend();
  field.kill(friend);
  await field.cast();
  assert.ok(field.isAlive(friend));
});

const BUFFS = {
  AIvl: (stats) => stats.isInvulnerable,
  AIv1: (stats) => stats.isInvisible,
  AIxs: (stats) => stats.isMagicImmune,
  AIsp: (stats, [move]) => stats.speedFactor === 1 + move,
  AIsa: (stats, [move]) => stats.speedFactor === 1 + move,
  AIda: (stats, [armor]) => stats.armor === armor,
};
for (const [id, holds] of Object.entries(BUFFS)) {
  test(`${id} lasts its duration, on friends too if it has an area`, async () => {
    const field = await trial(id, { cells: 64 });
    const units = [field.caster, field.friend(), field.foe()];
    const held = () => units.map((unit) => holds(field.stats(unit), field.data));
    await field.cast();
    await field.run(field.ability.duration - 0.2);
    assert.equal(held(), [true, field.ability.area > 0, false]);
    await field.run(0.4);
    assert.equal(held(), [false, false, false]);
  });
}

test("a figurine calls both of its kinds", async () => {
  const field = await trial("AIfs");
  await field.cast();
  const [count, secondCount] = field.data;
  assert.equal(
    field.summoned.map((unit) => field.typeOf(unit)),
    [...Array(count).fill("nsce"), ...Array(secondCount).fill("nsca")],
  );
});

test("a mine is laid at the point, and a clockwork critter is left alone and stays put", async () => {
  const field = await carrying("gobm", "mcri");
  await field.use([500, 0]);
  await field.runUntilIdle(field.caster);
  await field.use(undefined, 2);
  const [mine, critter] = field.summoned;
  assert.is(field.typeOf(mine), field.ability.unitTypes[0]);
  assertNear(field.position(mine), [500, 0]);
  await field.run(1);
  const place = field.position(critter);
  await field.run(20);
  assert.equal([field.stats(critter).isUnnoticed, field.position(critter)], [true, place]);
});

test("a mirror wand makes a harmless, frail double", async () => {
  const field = await trial("AIil");
  await field.cast(field.friend());
  const [[double], foe] = [field.summoned, field.foe()];
  assert.equal(
    [field.strike(double, foe), field.strike(foe, double)],
    [100 * field.data[0], 100 * field.data[1]],
  );
});

test("a cleansing rune strips buffs and harms summons", async () => {
  const field = await carrying("shas", "fgrg");
  await field.use();
  await field.use(undefined, 2);
  field.equip(field.caster, "rdis");
  assert.equal(field.buffs(field.caster), []);
  assert.is(field.wounds(field.summoned[0]), field.game.objects.ability("APdi").level(1).data[1]);
});

for (const [id, goal] of [["AIfa", FAR], ["AIrv"]]) {
  test(`${id} shows a far place for its duration`, async () => {
    const field = await trial(id);
    const isShown = () => isPlaceVisible(field.game, { x: FAR[0], y: FAR[1] }, 0);
    switchFog(field.game, { fog: true, mask: true });
    await field.cast(goal);
    await field.run(field.ability.duration - 1);
    assert.ok(isShown());
    await field.run(3);
    assert.not(isShown());
  });
}

test("dust shows the invisible, and a tracking wand keeps a foe in sight", async () => {
  const field = await carrying("dust", "wshs");
  const [ghost, foe] = [field.foe([0, 800], "ghost"), field.foe([700, 0])];
  switchFog(field.game, { fog: true, mask: true });
  await field.run(3);
  assert.not(isSeenBy(field.game, ghost, 0));
  await field.use();
  await field.use(foe, 2);
  await field.run(0.5);
  assert.ok(isSeenBy(field.game, ghost, 0));
  await field.walk(foe, [2400, -2400]);
  assert.ok(isSeenBy(field.game, foe, 0));
});

test("every item's abilities have a behaviour, and one that can be used has an order", async () => {
  const { game } = await trial("AIfm");
  for (const item of game.objects.catalogs.item.ids().map((id) => game.objects.item(id))) {
    const behaviours = item.abilities.map((id) => game.rules.abilities.get(game.objects.ability(id).code));
    assert.ok(behaviours.every(Boolean), item.id);
    assert.ok(!item.isUsable || behaviours.some(({ orders, ordersFor }) => orders ?? ordersFor), item.id);
  }
});

test("an ankh brings its bearer back with its other items, and is used up", async () => {
  const field = await carrying("ankh", "rat9");
  field.kill(field.caster);
  assertClose(await field.runUntil(() => field.isAlive(field.caster), 20), field.data[0], 0.1);
  assertClose(field.life(field.caster), field.data[1], 1);
  assert.equal([items(field.game).all.size, field.stats(field.caster).damageBonus], [1, 9]);
});

test("an item's aura goes with the item", async () => {
  const field = await carrying("lhst");
  const friend = field.friend();
  await field.settleAuras();
  assert.is(field.stats(friend).armor, field.data[0]);
  await field.tell(field.caster, "dropitem", [0, 20], { slot: 0 });
  await field.run(2);
  assert.is(field.stats(friend).armor, 0);
});

test("a fountain restores a share of life and mana each second to all who stand near", async () => {
  const field = await trial("AIfm");
  field.place("nfnp", [0, 350], field.game.roster.neutralPassive);
  const units = [field.caster, field.foe()].map((unit) => field.wound(unit, 5000));
  await field.settleAuras();
  const before = units.map((unit) => [field.life(unit), field.mana(unit)]);
  await field.run(2);
  for (const [index, unit] of units.entries()) {
    assertClose(field.life(unit) - before[index][0], 2 * 0.01 * PLAIN.life, 1);
    assertClose(field.mana(unit) - before[index][1], 2 * 0.01 * PLAIN.mana, 1);
  }
});

test("a moonstone makes it night for a while, and a skull blights the ground", async () => {
  const field = await carrying("moon", "skul");
  await field.use();
  await field.use([400, 0], 2);
  assert.equal(
    [isNight(field.game), ...[600, 900].map((x) => isBlighted(field.game, { x, y: 0 }))],
    [true, true, false],
  );
  await field.run(field.ability.duration);
  assert.not(isNight(field.game));
});

test("a town portal needs a hall, shields its reader, and takes the troops nearby to the best hall", async () => {
  const field = await carrying("stwp");
  assert.is(await field.use(), "Nohall");
  field.friend([2000, 2000], "htow");
  field.friend(FAR, "hkee");
  const [near, far] = [field.friend(), field.friend([0, -2000])];
  await field.use();
  await field.tell(field.caster, "stop");
  await field.run(field.ability.castTime - 0.5);
  assert.ok(field.stats(field.caster).isInvulnerable);
  assertNear(field.position(near), [0, 150]);
  await field.run(1);
  for (const unit of [field.caster, near]) assertNear(field.position(unit), FAR, 400);
  assertNear(field.position(far), [0, -2000]);
  assert.equal([field.stats(field.caster).isInvulnerable, items(field.game).all.size], [false, 0]);
});

test("an aimed town portal opens on that side of the nearest friendly hall", async () => {
  const field = await carrying("stwp");
  field.game.roster.makeAllies(0, 2);
  field.friend(FAR, "hkee");
  field.place("htow", [2000, 2000], 2);
  await field.use([2000, 0]);
  await field.run(5.5);
  assertNear(field.position(field.caster), [2000, 1488], 100);
});

test("the staffs send a unit home, and one holds it there until it has healed", async () => {
  const field = await carrying("ssan", "spre");
  const [hurt, other] = [field.wound(field.friend(), 3 * field.data[4]), field.friend([0, -150])];
  field.friend([2000, 2000], "hhou");
  field.friend(FAR, "htow");
  await field.use(hurt);
  await field.use(other, 2);
  for (const unit of [hurt, other]) assertNear(field.position(unit), FAR, 400);
  assertClose(await field.runUntil(() => !field.stats(hurt).isPaused, 20), field.data[2] + 3, 0.2);
  assert.is(field.wounds(hurt), 0);
});

test.run();
