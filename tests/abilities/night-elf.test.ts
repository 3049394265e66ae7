import { test } from "uvu";
import * as assert from "uvu/assert";
import { setTimeOfDay } from "../../host-ts/game/clock.ts";
import { setResearchLevel } from "../../host-ts/game/production/research.ts";
import { isPlaceVisible } from "../../host-ts/game/vision/sight.ts";
import { assertClose, assertNear, trial } from "./kit.ts";

const [NOON, MIDNIGHT] = [12, 0];

/** Has another unit cast an ability of its own. */
async function castBy(field, unit, id, order, goal) {
  field.teach(unit, id);
  await field.tell(unit, order, goal);
  await field.run(0.5);
}

test("Abolish Magic lifts a curse from a friend and leaves its blessing, by itself with autocast", async () => {
  const field = await trial("Aadm");
  const friend = field.friend();
  assert.is(await field.attempt(friend), "Dispelmagictarget");
  await castBy(field, field.foe(), "Aslo", "slow", friend);
  await castBy(field, field.friend([0, -150]), "Ainf", "innerfire", friend);
  await field.tell(field.caster, "autodispelon");
  await field.run(2);
  assert.equal(field.buffs(friend), ["Binf"]);
});

test("Abolish Magic harms an enemy's summon", async () => {
  const field = await trial("Aadm");
  await castBy(field, field.foe([400, 0]), "AHwe", "waterelemental");
  await field.cast(field.summoned[0]);
  assertClose(field.wounds(field.summoned[0]), field.data[1], 1);
});

test("Roar raises the damage of friends near", async () => {
  const field = await trial("Aroa");
  const [near, far] = [field.friend([0, 150], "fighter"), field.friend([0, 900], "fighter")];
  await field.cast();
  assert.equal(
    [near, far].map((unit) => field.stats(unit).damageBonus),
    [Math.round(12.5 * field.data[0]), 0],
  );
});

test("Rejuvenation heals over its duration, and a custom copy gives mana too", async () => {
  const field = await trial("Arej", { changes: { data: [300, 60, 0] } });
  const friend = field.friend();
  assert.is(await field.attempt(friend), "HPmaxed");
  await field.cast(field.wound(friend, 1000));
  await field.run(field.ability.duration + 2);
  assertClose(field.wounds(friend), 700, 0.1);
  assertClose(field.mana(friend), 1060, 0.1);
});

test("Faerie Fire lowers armour and shows the foe to the caster's player", async () => {
  const field = await trial("Afae");
  const foe = field.foe();
  await field.cast(foe);
  assert.equal([field.stats(foe).armor, field.stats(foe).sharesSightWith], [-field.data[0], 1]);
});

test("Cyclone takes a foe out of the fight, unharmed, for its duration", async () => {
  const field = await trial("Acyc");
  const foe = field.foe();
  await field.cast(foe);
  field.strike(field.caster, foe);
  assert.equal([field.stats(foe).isPaused, field.wounds(foe)], [true, 0]);
  await field.run(field.ability.duration);
  assert.not.ok(field.stats(foe).isPaused);
});

test("Phase Shift answers a blow, and the next one misses", async () => {
  const field = await trial("Apsh");
  const foe = field.foe();
  await field.tell(field.caster, "phaseshifton");
  field.strike(foe, field.caster);
  field.strike(foe, field.caster);
  assert.is(field.wounds(field.caster), 100);
  await field.run(field.ability.duration + 0.1);
  field.strike(foe, field.caster);
  field.strike(foe, field.caster);
  assert.is(field.wounds(field.caster), 300);
});

test("Mana Flare punishes a spell cast near it, until it is turned off", async () => {
  const field = await trial("Amfl");
  const foe = field.foe([500, 0]);
  await field.cast();
  assert.is(field.stats(field.caster).armor, field.data[4]);
  await castBy(field, foe, "Ainf", "innerfire", foe);
  assert.is(field.wounds(foe), field.data[2]);
  await field.tell(field.caster, "manaflareoff");
  await field.run(2);
  await castBy(field, foe, "Aivs", "invisibility", foe);
  assert.equal([field.wounds(foe), field.stats(field.caster).armor], [field.data[2], 0]);
});

for (const [id, type, on, off] of [
  ["Abrf", "edoc", "bearform", "unbearform"],
  ["Arav", "edot", "ravenform", "unravenform"],
]) {
  test(`${on} changes the druid, and back`, async () => {
    const field = await trial(id, { caster: type });
    await field.castFully(undefined, on);
    assert.is(field.typeOf(field.caster), field.ability.unitTypes[0]);
    await field.castFully(undefined, off);
    assert.is(field.typeOf(field.caster), type);
  });
}

test("Detonate ends the wisp, and drains mana round it", async () => {
  const field = await trial("Adtn");
  const foe = field.foe();
  await field.cast([50, 0]);
  assert.equal([field.isAlive(field.caster), field.mana(foe)], [false, 1000 - field.data[0]]);
});

test("Slow Poison slows and wears down, but never kills", async () => {
  const field = await trial("Aspo");
  const [foe, weakling] = [field.foe(), field.foe([-150, 0])];
  field.setLife(weakling, 3);
  for (const unit of [foe, weakling]) field.strike(field.caster, unit, 1);
  assert.is(field.stats(foe).speedFactor, 1 - field.data[1]);
  await field.run(field.ability.duration + 1);
  assert.equal([field.wounds(foe), field.life(weakling)], [1 + field.data[0] * field.ability.duration, 1]);
});

test("Taunt turns foes on the caster", async () => {
  const field = await trial("Atau");
  const foe = field.foe([400, 0], "fighter");
  field.friend([460, 0]);
  await field.cast();
  assert.is(field.read("target", foe), field.caster);
});

test("War Club fells a tree and gives the second weapon for so many blows", async () => {
  const field = await trial("Agra", { caster: "emtg", trees: [[320, 64]] });
  const attackType = () => field.stats(field.caster).weapons[0].attackType;
  await field.cast(field.trees[0]);
  assert.not.ok(field.game.destructables.isAlive(field.trees[0]));
  const foe = field.foe([2000, 0]);
  for (let blow = 0; blow < field.data[4]; blow++) {
    assert.is(attackType(), "siege");
    field.strike(field.caster, foe);
  }
  assert.is(attackType(), "normal");
});

test("Eat Tree fells a tree and heals over time", async () => {
  const field = await trial("Aeat", { trees: [[320, 64]] });
  field.wound(field.caster, 2000);
  await field.cast(field.trees[0]);
  await field.run(field.ability.duration + 1);
  assertClose(field.wounds(field.caster), 2000 - field.data[2], 0.1);
  assert.not.ok(field.game.destructables.isAlive(field.trees[0]));
});

test("Hardened Skin takes from each attack, down to its least", async () => {
  const field = await trial("Assk");
  const [, least, ignored] = field.data;
  assert.equal(
    [100, 10, 1].map((amount) => field.strike(field.foe(), field.caster, amount)),
    [100 - ignored, least, 1],
  );
});

test("Corrosive Breath eats at buildings alone", async () => {
  const field = await trial("Acor");
  const [house, foe] = [field.foe([512, 0], "house"), field.foe()];
  for (const unit of [house, foe]) field.strike(field.caster, unit);
  await field.run(field.ability.duration + 1);
  assert.equal([field.wounds(house), field.wounds(foe)], [100 + field.data[0] * field.ability.duration, 100]);
});

test("a lightning attack shows a beam", async () => {
  const field = await trial("Alit");
  field.strike(field.caster, field.foe());
  assert.ok(field.visuals.some(({ kind }) => kind === "beam"));
});

test("Night Sight sees as far as by day", async () => {
  const field = await trial("Ault");
  assert.is(field.stats(field.caster).nightSight, field.stats(field.caster).daySight);
});

test("the glaive's and the blades' research come with their buttons", async () => {
  const field = await trial("Amgl", { caster: "esen" });
  const { mostTargets } = field.game.objects.unit("esen").weapons[0].spread.bounce;
  assert.is(field.stats(field.caster).weapons[0].spread.bounce.mostTargets, mostTargets + 1);
  const thrower = field.friend([0, 300], "ebal");
  const before = field.stats(thrower).weapons;
  setResearchLevel(field.game, 0, "Repb", 1);
  assert.ok(field.game.units.abilityOf(thrower, "Aimp"));
  assert.not.equal(field.stats(thrower).weapons, before);
});

test("one who keeps still at night fades, and shows again on moving and at dawn", async () => {
  const field = await trial("Ashm");
  const isUnseen = async (seconds) => {
    await field.run(seconds);
    return field.stats(field.caster).isInvisible;
  };
  setTimeOfDay(field.game, NOON);
  assert.is(await field.attempt(), "Onlyatnight");
  assert.not.ok(await isUnseen(3));
  setTimeOfDay(field.game, MIDNIGHT);
  assert.equal([await isUnseen(1), await isUnseen(1.5)], [false, true]);
  await field.tell(field.caster, "move", [400, 0]);
  assert.equal([await isUnseen(0.6), await isUnseen(4)], [false, true]);
  setTimeOfDay(field.game, NOON);
  assert.not.ok(await isUnseen(0.1));
});

test("one who is told to hide holds her fire", async () => {
  const field = await trial("Ashm", { caster: "shooter" });
  setTimeOfDay(field.game, MIDNIGHT);
  await field.attempt();
  const foe = field.foe([300, 0]);
  await field.run(4);
  assert.equal([field.wounds(foe), field.stats(field.caster).isInvisible], [0, true]);
});

test("a well shares its mana between life and mana for one who comes to it, and fills only at night", async () => {
  const field = await trial("Ambt", { caster: "emow" });
  const [perMana, perLife] = field.data;
  setTimeOfDay(field.game, NOON);
  await field.tell(field.caster, "rechargeoff");
  field.setMana(field.caster, 200);
  const drinker = field.wound(field.friend([1500, 0]), 5000);
  await field.tell(drinker, "smart", field.caster);
  await field.runUntilIdle(drinker);
  await field.run(5);
  assert.equal(
    [field.wounds(drinker), field.mana(drinker), field.mana(field.caster)],
    [5000 - 100 / perLife, 1000 + 100 / perMana, 0],
  );
  setTimeOfDay(field.game, MIDNIGHT);
  await field.tell(field.caster, "rechargeon");
  field.core.calls.teleportUnit(drinker, 200, 0);
  await field.runUntil(() => field.wounds(drinker) < 5000 - 100 / perLife, 20);
});

test("archers each mount a hippogryph of their own, and dismount after a rest", async () => {
  const field = await trial("Aco2", { caster: "earc" });
  const archers = [field.caster, field.friend([0, 100], "earc")];
  const mounts = [field.friend([400, 0], "ehip"), field.friend([500, 300], "ehip")];
  const food = field.me.foodUsed;
  await field.tell(archers, "coupleinstant");
  await field.runUntil(() => mounts.every((mount) => field.typeOf(mount) === "ehpr"), 5);
  assert.equal([field.me.alive, field.me.foodUsed], [2, food]);
  assert.is(await field.tell(mounts[0], "decouple"), "Cooldown");
  await field.run(30);
  await field.tell(mounts[0], "decouple");
  await field.run(1);
  assert.equal(Object.fromEntries(field.me.finished), { ehpr: 1, earc: 1, ehip: 1 });
});

test("an archer waits for her hippogryph, which flies to her", async () => {
  const field = await trial("Aco2", { caster: "earc" });
  const mount = field.friend([800, 0], "ehip");
  await field.tell(field.caster, "coupleinstant");
  await field.runUntil(() => field.typeOf(mount) === "ehpr", 5);
  assert.ok(field.game.units.positionOf(mount).x < 200);
});

test("Sentinel shows the ground round a tree until the tree is harmed, and a huntress has one owl", async () => {
  const field = await trial("Aesn", {
    trees: [
      [1984, 64],
      [1984, 320],
    ],
    fog: true,
    changes: { cooldown: 0 },
  });
  const isSeen = () => isPlaceVisible(field.game, { x: 2400, y: 64 }, 0);
  await field.cast(field.trees[0]);
  assert.is(await field.attempt(field.trees[1]), "Noowls");
  await field.walk(field.caster, [0, 0]);
  assert.ok(isSeen());
  field.game.destructables.damage(field.trees[0], 1);
  await field.run(2);
  assert.not.ok(isSeen());
});

test("Mana Burn harms by the mana that it finds", async () => {
  const field = await trial("AEmb", { level: 2 });
  const foe = field.foe();
  field.setMana(foe, 70);
  await field.cast(foe);
  assert.equal([field.mana(foe), field.wounds(foe)], [0, 70]);
});

test("Immolation burns foes near and drains mana, until it is put out", async () => {
  const field = await trial("AEim");
  const [foe, friend] = [field.foe([100, 0]), field.friend([0, 100])];
  await field.cast();
  await field.run(3);
  await field.tell(field.caster, "unimmolation");
  await field.run(2);
  const [damage, drain] = field.data;
  assert.equal(
    [field.wounds(foe), field.wounds(friend), field.mana(field.caster)],
    [3 * damage, 0, 1000 - field.ability.manaCost - 3 * drain],
  );
});

test("Evasion dodges its share of attacks, and a weaker one adds nothing", async () => {
  const field = await trial("AEev", { level: 3 });
  field.teach(field.caster, "ACev");
  const foe = field.foe();
  for (let blow = 0; blow < 3000; blow++) field.strike(foe, field.caster, 1);
  assertClose(field.wounds(field.caster) / 3000, 1 - field.data[0], 0.03);
});

test("Metamorphosis gives another form and more life, for a time", async () => {
  const field = await trial("AEme", { caster: "Edem" });
  const { life } = field.stats(field.caster);
  field.setMana(field.caster, 200);
  await field.castFully();
  assert.equal([field.typeOf(field.caster), field.stats(field.caster).life], ["Edmm", life + field.data[4]]);
  await field.run(field.ability.heroDuration);
  assert.equal([field.typeOf(field.caster), field.stats(field.caster).life], ["Edem", life]);
});

test("Entangling Roots hold, disarm and harm", async () => {
  const field = await trial("AEer");
  const foe = field.foe([700, 0], "fighter");
  await field.cast(foe);
  await field.tell(foe, "move", [1500, 0]);
  await field.run(4);
  assertNear(field.position(foe), [700, 0], 1);
  assert.equal([field.stats(foe).isDisarmed, field.wounds(foe)], [true, 4 * field.data[0]]);
});

test("Force of Nature turns trees into summons, and spends nothing where there are none", async () => {
  const field = await trial("AEfn", {
    trees: [
      [448, 64],
      [448, -64],
      [576, 64],
    ],
  });
  await field.attempt([-500, 0]);
  await field.run(1);
  assert.equal([field.refusals, field.mana(field.caster)], [["Targettree"], 1000]);
  await field.cast([480, 0]);
  assert.equal([field.summoned.length, field.game.destructables.fallen.size], [field.data[0], field.data[0]]);
});

test("Thorns Aura returns a share of melee blows", async () => {
  const field = await trial("AEah");
  const [friend, foe] = [field.friend(), field.foe()];
  await field.settleAuras();
  field.strike(foe, friend, 100);
  field.strike(foe, friend, 100, { isRanged: true });
  assertClose(field.wounds(foe), 100 * field.data[0], 0.01);
});

test("Tranquility heals friends all through its channel", async () => {
  const field = await trial("AEtq");
  const [friend, foe] = [field.wound(field.friend(), 5000), field.wound(field.foe(), 5000)];
  await field.castFully();
  assert.equal(
    [field.wounds(friend), field.wounds(foe)],
    [5000 - field.data[0] * field.ability.duration, 5000],
  );
});

test("Scout summons an owl", async () => {
  const field = await trial("AEst");
  await field.cast();
  assert.equal(
    field.summoned.map((unit) => field.typeOf(unit)),
    field.ability.unitTypes,
  );
});

test("Searing Arrows add damage for mana while they are on", async () => {
  const field = await trial("AHfa");
  const foe = field.foe();
  assert.is(field.strike(field.caster, foe), 100);
  await field.tell(field.caster, "flamingarrows");
  assert.equal(
    [field.strike(field.caster, foe), field.mana(field.caster)],
    [100 + field.data[0], 1000 - field.ability.manaCost],
  );
});

test("True Shot Aura helps those who shoot", async () => {
  const field = await trial("AEar", { level: 3 });
  const [shooter, fighter] = [field.friend([0, 150], "shooter"), field.friend([0, -150], "fighter")];
  await field.settleAuras();
  assert.equal(
    [field.stats(shooter).damageBonus, field.stats(fighter).damageBonus],
    [Math.round(21 * field.data[0]), 0],
  );
});

test("Starfall strikes foes in waves, and buildings less", async () => {
  const field = await trial("AEsf");
  const [foe, house, friend] = [field.foe(), field.foe([512, 0], "house"), field.friend()];
  const [damage, interval, toBuildings] = field.data;
  await field.cast();
  await field.run(2.5 * interval);
  assert.equal(
    [foe, house, friend].map((unit) => field.wounds(unit)),
    [2 * damage, 2 * damage * toBuildings, 0],
  );
});

test("Fan of Knives shares out its most damage among many", async () => {
  const field = await trial("AEfk");
  const foes = field.placeBlock("plain", 6, [200, 0], { player: 1 });
  await field.cast();
  assert.equal(
    foes.map((foe) => field.wounds(foe)),
    Array(6).fill(field.data[1] / 6),
  );
});

test("Blink goes no farther than its most, and not under its least", async () => {
  const field = await trial("AEbl");
  assert.is(await field.attempt([50, 0]), "UnderRange");
  await field.cast([2000, 0]);
  assertNear(field.position(field.caster), [field.data[0], 0], 1);
});

test("Shadow Strike harms at once and again, and its slowing wears off", async () => {
  const field = await trial("AEsh");
  const foe = field.foe();
  const [again, slowing, , , first] = field.data;
  await field.cast(foe);
  assert.equal([field.wounds(foe), field.stats(foe).speedFactor], [first, 1 - slowing]);
  await field.run(2.5 * field.ability.castTime);
  assert.is(field.wounds(foe), first + 2 * again);
  assert.ok(field.stats(foe).speedFactor > 1 - slowing / 2 && field.stats(foe).speedFactor < 1);
});

test("Vengeance summons an avatar, which raises spirits from corpses that die with it", async () => {
  const field = await trial("AEsv");
  await field.cast();
  const [avatar] = field.summoned;
  for (const y of [100, -100]) field.kill(field.friend([200, y]));
  await field.runUntil(() => field.summoned.length === 3, 20);
  field.kill(avatar);
  assert.equal(
    field.summoned.map((unit) => field.isAlive(unit)),
    [false, false, false],
  );
});

test.run();
