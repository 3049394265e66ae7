import { test } from "uvu";
import * as assert from "uvu/assert";
import { cargoOf } from "../../host-ts/game/cargo/cargo.ts";
import { corpsesNear } from "../../host-ts/game/combat/corpses.ts";
import { isAutocastOn } from "../../host-ts/game/orders/autocast.ts";
import { jobsOf } from "../../host-ts/game/production/jobs.ts";
import { setResearchLevel } from "../../host-ts/game/production/research.ts";
import { timedBarOf } from "../../host-ts/game/spells/traits/statuses.ts";
import { assertClose, assertNear, PLAIN, trial } from "./kit.ts";

const SPELL = { attackType: "spells", damageType: "magic", isAttack: false };

function corpse(field, place) {
  const unit = field.foe(place);
  field.kill(unit);
  return unit;
}

const lying = (field, [x, y] = [0, 0], radius = 400) => corpsesNear(field.game, { x, y }, radius);
const secondsOf = ({ began, ends }) => (ends - began) / 32;

for (const id of ["Arai", "AIrd"]) {
  test(`Raise Dead (${id}) uses a corpse up for two skeletons`, async () => {
    const field = await trial(id);
    assert.is(await field.attempt(), "Cantfindcorpse");
    const body = corpse(field, [400, 0]);
    await field.cast();
    assert.equal(
      [field.summoned.map((unit) => field.typeOf(unit)), field.game.units.exists(body)],
      [["uske", "uske"], false],
    );
    assertNear(field.position(field.summoned[0]), [400, 0]);
    assert.is(secondsOf(timedBarOf(field.game, field.summoned[0])), field.ability.duration);
  });
}

test("research makes one of the raised a mage, and their lives longer", async () => {
  const field = await trial("Acri", { caster: "unec" });
  for (const id of ["Rusm", "Rusl"]) setResearchLevel(field.game, 0, id, 1);
  corpse(field, [400, 0]);
  await field.cast(undefined, "raisedead");
  assert.equal(
    field.summoned.map((unit) => field.typeOf(unit)),
    ["uske", "uskm"],
  );
  const [{ amount }] = field.game.objects.upgrade("Rusl").effects;
  const { duration } = field.game.objects.ability("Arai").level(2);
  assert.is(secondsOf(timedBarOf(field.game, field.summoned[0])), duration + amount);
});

test("Raise Dead casts itself only in a fight, and draws on a meat wagon", async () => {
  const field = await trial("Arai");
  const wagon = field.friend([-200, 0], "umtw");
  corpse(field, [-300, 0]);
  await field.tell(wagon, "loadcorpse");
  await field.runUntilIdle(wagon);
  await field.attempt(undefined, "raisedeadon");
  await field.run(3);
  assert.equal([field.summoned.length, cargoOf(field.game, wagon).length], [0, 1]);
  field.foe([100, 0], "fighter");
  await field.run(4);
  assert.equal([field.summoned.length, cargoOf(field.game, wagon).length], [2, 0]);
});

test("Unholy Frenzy quickens a unit and eats its life", async () => {
  const field = await trial("Auhf");
  const [attack, damage] = field.data;
  const friend = field.friend();
  await field.cast(friend);
  await field.run(3.1);
  assert.equal([field.stats(friend).attackSpeedBonus, field.wounds(friend)], [attack, 3 * damage]);
});

test("Cripple slows and weakens a foe", async () => {
  const field = await trial("Acri");
  const [move, attack, damage] = field.data;
  const foe = field.foe([500, 0], "fighter");
  await field.cast(foe);
  const {
    speedFactor,
    attackSpeedBonus,
    damageBonus,
    weapons: [weapon],
  } = field.stats(foe);
  assert.equal([speedFactor, attackSpeedBonus], [1 - move, -attack]);
  assertClose(
    damageBonus,
    -damage * (weapon.damageBase + (weapon.damageDice * (weapon.damageSides + 1)) / 2),
    0.5,
  );
});

test("Curse casts itself on a foe in a fight, who then misses its share", async () => {
  const field = await trial("Acrs");
  const foe = field.foe([200, 0], "fighter");
  await field.attempt(undefined, "curseon");
  await field.run(3);
  const misses = Array.from({ length: 1000 }, () => field.strike(foe, field.caster, 1)).filter(
    (dealt) => dealt < 0,
  );
  assertClose(misses.length, 1000 * field.data[0], 50);
});

test("Anti-magic Shell takes spell damage until it is spent, and no blow", async () => {
  const field = await trial("Aam2");
  const [friend, foe] = [field.friend(), field.foe()];
  await field.cast(friend);
  assert.equal([field.strike(foe, friend), field.strike(foe, friend, 100, SPELL)], [100, 0]);
  assert.equal([field.strike(foe, friend, field.data[2], SPELL), field.buffs(friend)], [100, []]);
});

test("a shell with no life of its own gives spell immunity", async () => {
  const field = await trial("Aam2", { changes: { data: [0, 0, 0, 0] } });
  await field.cast();
  assert.ok(field.stats(field.caster).isMagicImmune);
});

test("Possession holds a foe and lays her open, and then she is gone and it is hers", async () => {
  const field = await trial("Aps2");
  const [host, other] = [field.foe(), field.foe([600, 0])];
  await field.cast(host);
  assert.equal([field.stats(host).isPaused, field.stats(host).isInvulnerable], [true, true]);
  assertClose(field.strike(other, field.caster), 100 * field.data[1], 0.01);
  await field.run(field.ability.duration + 0.1);
  assert.equal(
    [field.stats(host).owner, field.buffs(host), field.game.units.exists(field.caster)],
    [0, [], false],
  );
});

test("a possession that is broken off frees its host", async () => {
  const field = await trial("Aps2");
  const host = field.foe();
  await field.cast(host);
  field.kill(field.caster);
  assert.equal([field.stats(host).owner, field.stats(host).isPaused], [1, false]);
});

test("the creeps' possession is at once, and fails on a strong creep", async () => {
  const field = await trial("ACps", { types: { giant: { ...PLAIN, level: 9 } } });
  assert.is(
    await field.attempt(field.place("giant", [0, 150], field.game.roster.neutralHostile)),
    "Creeptoopowerful",
  );
  const host = field.foe();
  await field.cast(host);
  assert.equal([field.stats(host).owner, field.game.units.exists(field.caster)], [0, false]);
});

test("Restore Life heals the most hurt, up to its number, and pays for some of them", async () => {
  const field = await trial("Arpl");
  const [life, , , , charged] = field.data;
  const { castTime: most, manaCost } = field.ability;
  const friends = field
    .placeBlock("plain", most + 1, [0, 300])
    .map((unit, index) => field.wound(unit, 100 + index));
  await field.cast();
  assert.equal(
    friends.map((unit, index) => 100 + index - field.wounds(unit)),
    [0, ...Array(most).fill(life)],
  );
  assert.is(field.mana(field.caster), 1000 - charged * manaCost);
});

test("Restore Mana casts itself until nobody lacks any", async () => {
  const field = await trial("Arpm");
  const friend = field.friend();
  field.setMana(friend, PLAIN.mana - 2 * field.data[1]);
  await field.attempt(undefined, "replenishmanaon");
  await field.run(8);
  assert.equal(
    [field.mana(friend), field.mana(field.caster)],
    [PLAIN.mana, 1000 - 2 * field.ability.manaCost],
  );
});

test("Replenish gives both life and mana", async () => {
  const field = await trial("Arpb");
  const friend = field.wound(field.friend(), 100);
  await field.cast();
  assert.equal([field.wounds(friend), field.mana(friend)], [100 - field.data[0], 1000 + field.data[1]]);
});

test("a destroyer regenerates by the ability's data only where the change is not permanent", async () => {
  for (const [flags, bonus] of [
    [31, 0],
    [7, 8],
  ]) {
    const field = await trial("Aave", { caster: "uobs", abilities: { Aave: { data: [0, flags, 1, 0, 8] } } });
    field.me.foodMade = 20;
    await field.castFully();
    assert.equal([field.typeOf(field.caster), field.stats(field.caster).lifeRegeneration], ["ubsp", bonus]);
  }
});

test("a statue becomes a destroyer for good, if there is food, and its mana then drains", async () => {
  const field = await trial("Aave", { caster: "uobs" });
  const { game, caster } = field;
  assert.is(await field.attempt(), "Nofood");
  field.me.foodMade = 20;
  await field.castFully();
  assert.equal(
    [field.typeOf(caster), field.mana(caster), isAutocastOn(game, caster, "Afak")],
    ["ubsp", 0, true],
  );
  await field.attempt(undefined, "unavengerform");
  field.setMana(caster, 100);
  await field.run(10);
  assert.is(field.typeOf(caster), "ubsp");
  assertClose(field.mana(caster), 100 + 10 * field.stats(caster).manaRegeneration, 2);
});

test("Devour Magic feeds on a foe's blessing, and spares a friend's", async () => {
  const field = await trial("Advm");
  const [life, mana] = field.data;
  const units = [field.foe([400, 0]), field.friend([400, 100])];
  for (const unit of units) {
    field.teach(unit, "Ablo");
    await field.tell(unit, "bloodlust", unit);
  }
  await field.run(1);
  field.wound(field.caster, 500);
  await field.cast([400, 0]);
  assert.equal(
    units.map((unit) => field.buffs(unit)),
    [[], ["Bblo"]],
  );
  assert.equal([field.wounds(field.caster), field.mana(field.caster)], [500 - life, 1000 + mana]);
});

test("Orb of Ruin spends mana for more damage and a splash", async () => {
  const field = await trial("Afak");
  const [bonus, medium, small] = field.data;
  const units = [
    [400, 0],
    [400, 70],
    [400, -140],
    [400, 300],
  ].map((place) => field.foe(place));
  await field.attempt(undefined, "flamingattack");
  field.strike(field.caster, units[0]);
  for (const [index, share] of [1, medium, small, 0].entries())
    assertClose(field.wounds(units[index]), (100 + bonus) * share, 0.01);
  assert.is(field.mana(field.caster), 1000 - field.ability.manaCost);
});

test("Absorb Mana empties one of its own", async () => {
  const field = await trial("Aabs");
  const friend = field.friend();
  field.setMana(friend, 300);
  await field.castFully(friend);
  assert.equal([field.mana(friend), field.mana(field.caster)], [0, 1300]);
  assert.is(await field.attempt(friend), "Absorbmana");
});

test("each hurt ghoul of a group eats a corpse of its own, until it is whole", async () => {
  const field = await trial("Acan");
  const [life] = field.data;
  const other = field.friend();
  field.teach(other, "Acan");
  assert.is(await field.attempt(), "HPmaxed");
  field.wound(field.caster, 3 * life);
  field.wound(other, 5000);
  const bodies = [corpse(field, [300, 0]), corpse(field, [300, 200])];
  await field.tell([field.caster, other], "cannibalize");
  await field.runUntilIdle([field.caster, other]);
  assert.equal([field.wounds(field.caster), field.wounds(other)], [0, 5000 - life * field.ability.duration]);
  assert.not(bodies.some((body) => field.game.units.exists(body)));
});

test("a crypt fiend webs a flyer unbidden, and then shoots it", async () => {
  const field = await trial("Aweb", { caster: "ucry" });
  const flyer = field.foe([350, 0], "flyer");
  await field.run(6);
  assert.equal(
    [field.buffs(flyer), field.stats(flyer).isRooted, field.wounds(flyer) > 0],
    [["Bwea"], true, true],
  );
});

test("Burrow hides a fiend until it comes up", async () => {
  const field = await trial("Abur", { caster: "ucry" });
  const state = () => [
    field.typeOf(field.caster),
    field.stats(field.caster).isInvisible,
    field.game.units.canMove(field.caster),
  ];
  await field.castFully();
  assert.equal(state(), ["ucrm", true, false]);
  await field.castFully(undefined, "unburrow");
  assert.equal(state(), ["ucry", false, true]);
});

test("Stone Form lands a gargoyle, which heals", async () => {
  const field = await trial("Astn", { caster: "ugar" });
  await field.castFully();
  field.wound(field.caster, 200);
  await field.run(10);
  assertClose(field.wounds(field.caster), 200 - 10 * field.data[4], 1);
  assert.is.not(field.stats(field.caster).moveType, "fly");
  await field.castFully(undefined, "unstoneform");
  assert.is(field.stats(field.caster).moveType, "fly");
});

test("Disease infects living foes nearby, never kills, and leaves a cloud that nothing can touch", async () => {
  const field = await trial("Aap1");
  const units = [
    field.foe([100, 0]),
    field.foe([0, 100], "undead"),
    field.friend([-100, 0]),
    field.foe([0, -100]),
  ];
  field.setLife(units[3], 2);
  await field.run(5.1);
  assert.equal(
    units.map((unit) => field.wounds(unit)),
    [4 * field.data[1], 0, 0, PLAIN.life - 1],
  );
  field.kill(field.caster);
  const [cloud] = field.summoned;
  const comer = field.foe([200, 0], "fighter");
  assert.is(await field.tell(comer, "attack", cloud), "Nothidden");
  await field.run(2);
  assert.equal(field.buffs(comer), ["Bapl"]);
  await field.run(field.data[2]);
  assert.equal(
    field.summoned.map((unit) => field.isAlive(unit)),
    [false],
  );
});

test("a meat wagon's shot leaves a cloud of disease", async () => {
  const field = await trial("Apts", { caster: "umtw" });
  const foe = field.foe([800, 0]);
  await field.attempt(foe, "attack");
  await field.runUntil(() => field.buffs(foe).includes("Bapl"), 8);
  assertNear(field.position(field.summoned[0]), [800, 0], 100);
});

test("a meat wagon gathers corpses as cargo, keeps them fresh, and tips them out elsewhere", async () => {
  const field = await trial("Amel", { caster: "umtw" });
  const { game, caster } = field;
  const bodies = [corpse(field, [200, 0]), corpse(field, [300, 100])];
  await field.attempt(undefined, "loadcorpseon");
  await field.run(120);
  assert.equal([cargoOf(game, caster), lying(field)], [bodies, []]);
  assert.is(await field.tell(field.friend([0, 300]), "board", caster), "Canttransport");
  await field.walk(caster, [-1000, 0]);
  await field.attempt(undefined, "unloadallcorpses");
  await field.run(3);
  assert.equal([cargoOf(game, caster), lying(field, [-1000, 0]).toSorted()], [[], bodies.toSorted()]);
});

test("Exhume fills a wagon up to its number, and its wreck spills them", async () => {
  const field = await trial("Aexh", { caster: "umtw" });
  const [most] = field.data;
  await field.run(field.ability.duration + 0.1);
  assert.is(cargoOf(field.game, field.caster).length, 1);
  await field.run(field.ability.duration * most);
  field.kill(field.caster);
  assert.is(lying(field).length, most);
});

test("a graveyard keeps its number of corpses about it, and nobody dies for them", async () => {
  const field = await trial("Agyd", { caster: "ugrv" });
  const deaths = [];
  field.game.hooks.died.listen((unit) => deaths.push(unit));
  await field.run(field.ability.cooldown * (field.data[0] + 1) + 0.1);
  assert.equal([lying(field).length, deaths, field.me.foodUsed], [field.data[0], [], 0]);
});

for (const id of ["Afra", "Afrb"]) {
  test(`a frost attack (${id}) chills for its duration`, async () => {
    const field = await trial(id);
    const foe = field.foe();
    field.strike(field.caster, foe);
    await field.run(field.ability.duration - 0.1);
    assert.is(
      field.stats(foe).speedFactor,
      1 - field.game.objects.constants.number("FrostMoveSpeedDecrease"),
    );
    await field.run(0.2);
    assert.is(field.stats(foe).speedFactor, 1);
  });
}

test("a frost wyrm's splash chills too", async () => {
  const field = await trial("Afrb", { caster: "ufro" });
  const [foe, near] = [field.foe([250, 0]), field.foe([250, 80])];
  await field.attempt(foe, "attack");
  await field.runUntil(() => field.wounds(foe) > 0, 5);
  assert.equal(field.buffs(near), ["Bfro"]);
});

test("Freezing Breath stops a building's work for its duration", async () => {
  const field = await trial("Afrz", { gold: 1000, food: 20 });
  const barracks = field.foe([500, 0], "hbar");
  await field.tell(barracks, "hfoo");
  const done = () => jobsOf(field.game, barracks)[0].ticks;
  const before = done();
  field.strike(field.caster, barracks);
  await field.run(field.ability.duration - 0.1);
  assert.is(done(), before);
  await field.run(1);
  assert.ok(done() > before);
});

test("Unsummon takes a building apart for a share of its price", async () => {
  const field = await trial("Auns", { gold: 0, lumber: 0 });
  const [salvage, lifePerSecond] = field.data;
  const ziggurat = field.friend([400, 0], "uzig");
  const {
    life,
    definition: { price },
  } = field.stats(ziggurat);
  await field.castFully(ziggurat);
  assert.is(await field.attempt(ziggurat), "Notunsummoned");
  await field.run(life / lifePerSecond);
  assert.not(field.isAlive(ziggurat));
  assert.equal(
    [field.me.gold, field.me.lumber],
    [price.gold, price.lumber].map((part) => Math.floor(part * salvage)),
  );
});

async function sacrifice(byPit) {
  const field = await trial("Alam", { caster: "uaco", food: 10 });
  const pit = field.friend([500, 0], "usap");
  assert.is(await (byPit ? field.tell(pit, "sacrifice", field.caster) : field.attempt(pit)), undefined);
  await field.runUntil(() => field.game.units.isHidden(field.caster), 10);
  return { field, pit };
}

for (const byPit of [false, true]) {
  test(`an acolyte goes into the pit, by ${byPit ? "the pit's" : "its own"} order, and a shade comes out`, async () => {
    const { field, pit } = await sacrifice(byPit);
    const second = field.friend([0, 200], "uaco");
    assert.is(await field.tell(second, "requestsacrifice", pit), "Pitalreadysacrificing");
    const shade = await field.runUntilDelivered(20);
    assert.equal(
      [field.typeOf(shade), field.game.units.exists(field.caster), field.me.foodUsed],
      ["ushd", false, 2],
    );
  });
}

test("a sacrifice that is cancelled gives the acolyte back, and one with no acolyte ends", async () => {
  const { field, pit } = await sacrifice(false);
  await field.tell(pit, "cancel");
  assert.ok(field.game.units.isInWorld(field.caster));
  await field.attempt(pit);
  await field.runUntil(() => field.game.units.isHidden(field.caster), 10);
  field.remove(field.caster);
  assert.equal(jobsOf(field.game, pit), []);
});

test.run();
