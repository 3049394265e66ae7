import { test } from "uvu";
import * as assert from "uvu/assert";
import { checkOrder } from "../../host-ts/game/orders/resolve.ts";
import { applyBuff, castBy, INVISIBILITY } from "../../host-ts/game/spells/index.ts";
import { isSeenBy, switchFog } from "../../host-ts/game/vision/sight.ts";
import { assertClose, assertNear, PLAIN, trial } from "./kit.ts";

/** Has a new unit of `player` cast an ability, and gives the ability. */
async function castByOther(field, player, id, goal) {
  const unit = field.place("plain", [-200, 0], player);
  const ability = field.teach(unit, id);
  const order = Object.keys(field.game.rules.abilities.get(ability.code).orders)[0];
  assert.is(await field.tell(unit, order, goal), undefined);
  await field.runUntilIdle(unit);
  return ability;
}

test("Heal restores life, and a priest does it unbidden for the most hurt", async () => {
  const field = await trial("Ahea");
  const [scratched, maimed] = [field.wound(field.friend(), 100), field.wound(field.friend([150, 0]), 5000)];
  await field.cast(scratched);
  assert.is(field.wounds(scratched), 100 - field.data[0]);
  field.friend([100, 100], "hmpr");
  await field.runUntil(() => field.wounds(maimed) < 5000, 3);
  assert.equal([field.wounds(scratched), field.wounds(maimed)], [100 - field.data[0], 5000 - field.data[0]]);
});

test("Dispel Magic lifts spells in its area, and harms the summoned", async () => {
  const field = await trial("Adis");
  const friend = field.friend([-100, 100]);
  await castByOther(field, 1, "Aslo", friend);
  await castByOther(field, 0, "AHwe");
  const [elemental] = field.summoned;
  await field.cast([-100, 0]);
  assert.equal([field.buffs(friend), field.wounds(friend)], [[], 0]);
  assertClose(field.wounds(elemental), field.data[1], 0.1);
});

test("Inner Fire adds armour and a share of damage", async () => {
  const field = await trial("Ainf");
  const [share, armor] = field.data;
  const knight = field.friend([0, 150], "hkni");
  const before = field.stats(knight);
  const [{ damageBase, damageDice, damageSides }] = before.weapons;
  await field.cast(knight);
  assert.is(field.stats(knight).armor, before.armor + armor);
  assertClose(
    field.stats(knight).damageBonus,
    share * (damageBase + (damageDice * (damageSides + 1)) / 2),
    0.5,
  );
});

test("Slow slows a foe's walk and its attacks", async () => {
  const field = await trial("Aslo");
  const foe = field.foe();
  const speed = field.read("speed", foe);
  await field.cast(foe);
  const { speedFactor, attackSpeedBonus } = field.stats(foe);
  assert.equal([speedFactor, attackSpeedBonus], [1 - field.data[0], -field.data[1]]);
  assert.ok(field.read("speed", foe) < speed);
});

test("Invisibility lasts until its bearer strikes or casts", async () => {
  const field = await trial("Aivs");
  const [fighter, mage] = [field.friend([0, 150], "fighter"), field.friend([0, -150])];
  await field.cast(fighter);
  await field.cast(mage);
  const foe = field.foe([0, 300]);
  await field.run(2);
  assert.equal(
    [field.stats(fighter).isInvisible, field.stats(mage).isInvisible, field.wounds(foe)],
    [true, true, 0],
  );
  field.teach(mage, "Aslo");
  field.order(mage, "slow", foe);
  field.order(fighter, "attack", foe);
  await field.run(2);
  assert.equal([field.stats(fighter).isInvisible, field.stats(mage).isInvisible], [false, false]);
});

test("Polymorph makes a harmless sheep, but not of a hero, the resistant or a strong creep", async () => {
  const types = { tough: { ...PLAIN, abilities: ["ACrk"] }, giant: { ...PLAIN, level: 9 } };
  const field = await trial("Aply", { types });
  assert.is(await field.attempt(field.foe([300, 0], "hero")), "Nohero");
  assert.is(await field.attempt(field.foe([300, 100], "tough")), "Resistant");
  const giant = field.place("giant", [300, -100], field.game.roster.neutralHostile);
  assert.is(await field.attempt(giant), "Creeptoopowerful");
  const foe = field.foe([-400, 0], "fighter");
  await field.cast(foe);
  await field.run(field.ability.duration - 1);
  assert.equal([field.stats(foe).disguise, field.wounds(field.caster)], [field.ability.dataTexts[1], 0]);
  await field.runUntil(() => field.wounds(field.caster) > 0, 5);
  assert.is(field.stats(foe).disguise, undefined);
});

test("Spell Steal moves a blessing to a friend and a curse to a foe", async () => {
  const field = await trial("Asps", { changes: { cooldown: 0 } });
  const [foe, friend] = [field.foe([300, 0]), field.friend([250, 60])];
  assert.is(await field.attempt(foe), "Needstealbuff");
  const blessing = await castByOther(field, 1, "Ainf", foe);
  const curse = await castByOther(field, 1, "Aslo", friend);
  await field.cast(foe);
  await field.cast(friend);
  assert.equal([field.buffs(friend), field.buffs(foe)], [blessing.buffs, curse.buffs]);
  assert.is(field.stats(friend).armor, blessing.data[1]);
});

test("Control Magic takes over a summon, for mana by its life", async () => {
  const field = await trial("Acmg", { types: { hwat: { ...PLAIN, life: 400 } } });
  assert.is(await field.attempt(field.foe()), "Needsummoned");
  await castByOther(field, 1, "AHwe");
  const [elemental] = field.summoned;
  field.setMana(field.caster, field.ability.manaCost + 1);
  assert.is(await field.attempt(elemental), "Nomana");
  field.setMana(field.caster, 1000);
  await field.cast(elemental);
  assert.is(field.game.units.ownerOf(elemental), 0);
  assertClose(field.mana(field.caster), 1000 - field.ability.manaCost - 400 * field.data[1], 0.01);
});

test("Feedback burns mana with each blow and deals as much, less from a hero", async () => {
  const field = await trial("Afbk");
  const [unitMana, unitFactor, heroMana] = field.data;
  const [foe, hero] = [field.foe(), field.foe([300, 0], "hero")];
  for (const unit of [foe, hero]) field.strike(field.caster, unit);
  assert.equal([field.mana(foe), field.mana(hero)], [1000 - unitMana, 1000 - heroMana]);
  assert.is(field.wounds(foe), 100 + unitMana * unitFactor);
});

test("Spell Immunity refuses spells and keeps off those of an area", async () => {
  const field = await trial("AHtc");
  const foe = field.foe([100, 0], "immune");
  field.teach(field.caster, "Aslo");
  assert.is(await field.attempt(foe, "slow"), "Immunetomagic");
  await field.cast();
  assert.equal([field.wounds(foe), field.buffs(foe)], [0, []]);
});

test("Resistant Skin cuts a spell to its hero duration", async () => {
  const field = await trial("Aslo");
  const foe = field.foe();
  field.teach(foe, "Arsk");
  await field.cast(foe);
  assertClose(await field.runUntil(() => field.buffs(foe).length === 0, 70), field.ability.heroDuration, 0.1);
});

test("Defend lessens arrows and turns some back, at a cost in speed", async () => {
  const field = await trial("Adef");
  const [pierce, , slowing, , , chance] = field.data;
  const foe = field.foe();
  const shot = { attackType: "pierce", isRanged: true };
  await field.cast();
  assert.is(field.stats(field.caster).speedFactor, 1 - slowing);
  const blows = Array.from({ length: 400 }, () => field.strike(foe, field.caster, 10, shot));
  const deflected = blows.filter((damage) => damage === 0).length;
  assertClose(deflected, 4 * chance, 30);
  assert.equal(
    [field.wounds(field.caster), field.wounds(foe)],
    [(400 - deflected) * 10 * pierce, deflected * 10],
  );
  assert.is(field.strike(foe, field.caster), 100);
  await field.cast(undefined, "undefend");
  assert.equal([field.stats(field.caster).speedFactor, field.strike(foe, field.caster, 10, shot)], [1, 10]);
});

test("Flak Cannons harm the flyers around the target, less with distance", async () => {
  const field = await trial("Aflk");
  const [medium, small, ...damages] = field.data;
  const target = field.foe([500, 0], "flyer");
  const others = [field.ability.area, medium, small, small + 100].map((north) =>
    field.foe([500, north], "flyer"),
  );
  const walker = field.foe([500, -40]);
  field.strike(field.caster, target);
  assert.equal(
    [target, ...others, walker].map((unit) => field.wounds(unit)),
    [100, ...damages.slice(0, 3), 0, 0],
  );
});

test("Shrapnel adds to a shell's harm to the unarmoured, even with no target", async () => {
  const woundsWith = async (isResearched) => {
    const field = await trial("Afla", { types: { bare: { ...PLAIN, defenseType: "none" } } });
    const mortar = field.friend([0, 100], "hmtm");
    const shrapnel = isResearched ? field.teach(mortar, "Afsh") : undefined;
    const units = [field.foe([800, 60], "bare"), field.foe([800, -60])];
    field.order(mortar, "attackground", [800, 0]);
    await field.runUntil(() => field.wounds(units[0]) > 0, 10);
    const factor = field.game.objects.constants.damageBonus.siege.none;
    return { wounds: units.map((unit) => field.wounds(unit)), bonus: shrapnel?.data[2] * factor };
  };
  const [before, after] = [await woundsWith(false), await woundsWith(true)];
  assertClose(after.wounds[0] - before.wounds[0], after.bonus, 0.01);
  assert.is(after.wounds[1], before.wounds[1]);
});

test("Barrage sends rockets at other flyers with each shot", async () => {
  const field = await trial("Aroc");
  const [damage, , most] = field.data;
  const [target, ...others] = field.placeBlock("flyer", most + 3, [250, 0], { player: 1 });
  field.strike(field.caster, target);
  await field.run(1);
  assert.is(field.wounds(target), 100);
  assert.equal(others.map((unit) => field.wounds(unit)).sort(), [0, 0, ...Array(most).fill(damage)]);
});

test("Bombs let a flying machine attack the ground, and Storm Hammers go through a rank", async () => {
  const field = await trial("Agyb");
  const [machine, rider] = [field.friend([0, 1500], "hgyr"), field.friend([0, -1500], "hgry")];
  const [below, first, second] = [field.foe([0, 1500]), field.foe([300, -1500]), field.foe([420, -1500])];
  field.teach(rider, "Asth");
  field.order(machine, "attack", below);
  field.order(rider, "attack", first);
  await field.run(4);
  assert.ok(field.wounds(below) > 0 && field.wounds(second) > 0);
});

test("Shackles hold and harm a flyer for as long as the rider keeps at it", async () => {
  const field = await trial("Amls");
  const foe = field.foe([300, 0], "flyer");
  await field.cast(foe);
  field.order(foe, "move", [2000, 0]);
  await field.run(3);
  assertNear(field.position(foe), [300, 0]);
  await field.tell(field.caster, "stop");
  await field.run(2);
  assert.is(field.wounds(foe), 3 * field.data[0]);
  assert.ok(field.position(foe)[0] > 600);
});

test("towers in a Cloud cannot shoot until it lifts", async () => {
  const field = await trial("Aclf");
  field.foe([896, 0], "hgtw");
  await field.cast([896, 0]);
  const friend = field.friend([600, 0]);
  await field.run(field.ability.duration - 1);
  assert.is(field.wounds(friend), 0);
  await field.runUntil(() => field.wounds(friend) > 0, 4);
});

for (const id of ["Agyv", "Adts"]) {
  test(`the true sight of ${id} shows the invisible within its range`, async () => {
    const field = await trial(id, { types: { plain: { ...PLAIN, daySight: 1800, nightSight: 1800 } } });
    const foes = [-200, 200].map((beyond) => field.foe([field.ability.range + beyond, 0]));
    for (const foe of foes) applyBuff(castBy(field.game, foe, field.teach(foe, "Aivs")), foe, INVISIBILITY);
    await field.run(1);
    assert.equal(
      foes.map((foe) => isSeenBy(field.game, foe, 0)),
      [true, false],
    );
  });
}

for (const id of ["Afla", "AHta"]) {
  test(`${id} shows a far place and the invisible in it, for its duration`, async () => {
    const field = await trial(id);
    switchFog(field.game, { fog: true, mask: true });
    const foe = field.foe([2200, 2200]);
    applyBuff(castBy(field.game, foe, field.teach(foe, "Aivs")), foe, INVISIBILITY);
    await field.cast([2200, 2000]);
    await field.runUntil(() => isSeenBy(field.game, foe, 0), 1.5);
    assertClose(await field.runUntil(() => !isSeenBy(field.game, foe, 0), 30), field.ability.duration, 0.5);
  });
}

const channelWith = (data, order) => ({ changes: { data, dataTexts: ["", "", "", "", "", order] } });

test("Channel takes its order, its aim and its length from data", async () => {
  const field = await trial("ANcl", channelWith([2, 2, 1, 0, 0], "Roar"));
  const { button } = field.game.rules.abilities.get("ANcl");
  assert.equal(button(field.game, field.caster, field.ability), { order: "roar" });
  for (const order of [{ name: "roar" }, { name: "channel", point: { x: 0, y: 0 } }])
    assert.is(checkOrder(field.game, field.caster, order), "Impossible");
  await field.cast([300, 0], "roar");
  assertClose(await field.runUntilIdle(field.caster), 2, 0.1);
  assert.equal(
    field.phases.map(([phase]) => phase),
    ["channel", "cast", "effect", "finish", "end"],
  );
});

test("Channel can be universal, and can keep its caster from other orders", async () => {
  const field = await trial("ANcl", channelWith([2, 1, 8, 0, 1], "channel"));
  await field.cast(field.foe([100, 0], "immune"));
  field.order(field.caster, "move", [-500, 0]);
  await field.run(2.1);
  assertNear(field.position(field.caster), [0, 0], 1);
  await field.walk(field.caster, [-500, 0]);
  assertNear(field.position(field.caster), [-500, 0]);
});

test("a Spell Book lends its spells and passives, which cool down together", async () => {
  const changes = { data: [0, 1, 4, 4], dataTexts: ["AHtb,AHtc,AHad,A000", "", "", "", "spellbook"] };
  const field = await trial("Aspb", { changes });
  const pages = field.stats(field.caster).abilities.filter(({ book }) => book === "A000");
  assert.equal(
    pages.map(({ id }) => id),
    ["AHtb", "AHtc", "AHad"],
  );
  const foe = field.foe();
  await field.cast(foe, "thunderbolt");
  assert.is(await field.attempt(undefined, "thunderclap"), "Cooldown");
  await field.settleAuras();
  assert.equal([field.wounds(foe), field.stats(field.caster).armor], [pages[0].data[0], pages[2].data[0]]);
});

test.run();
