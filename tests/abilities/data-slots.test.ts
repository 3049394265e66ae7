// The Data slots that stock abilities seldom use, and that a map's copies do.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createCorpse } from "../../host-ts/game/combat/corpses.ts";
import { judgeOnArrival } from "../../host-ts/game/construction/placement.ts";
import { raiseAttributes } from "../../host-ts/game/heroes/attributes.ts";
import { refreshPlayerStats } from "../../host-ts/game/units/stats.ts";
import { flat } from "../support/scenario.ts";
import { assertClose, assertNear, PLAIN, trial } from "./kit.ts";

const MAGIC = { attackType: "spells", damageType: "magic", isAttack: false };

/** A custom copy with some of its Data slots changed, by letter. */
function altered(id, slots, { changes, ...options } = {}) {
  const data = [...flat.objects.ability(id).level(1).data];
  for (const [letter, value] of Object.entries(slots)) data["ABCDEFGHI".indexOf(letter)] = value;
  return trial(id, { changes: { data, ...changes }, ...options });
}

for (const id of ["AHbh", "ANdb"]) {
  test(`${id} gets past evasion only if it never misses`, async () => {
    for (const isSure of [0, 1]) {
      const field = await altered(id, { A: 100, E: isSure }, { abilities: { AEev: { data: [1] } } });
      const foe = field.foe();
      field.teach(foe, "AEev");
      field.strike(field.caster, foe);
      assert.is(field.wounds(foe) > 0, isSure === 1);
    }
  });
}

test("a unit has only so many flares", async () => {
  const field = await altered("Afla", { C: 1 }, { changes: { cooldown: 0 } });
  await field.castFully([500, 0]);
  assert.is(await field.attempt([500, 0]), "Nocharges");
});

for (const [id, slot] of [
  ["Amim", "A"],
  ["AHav", "D"],
  ["AOww", "B"],
  ["AIxs", "B"],
]) {
  test(`${id} lets its factor of magic damage through`, async () => {
    for (const factor of [0, 0.25]) {
      const field = await altered(id, { [slot]: factor });
      if (id !== "Amim") await field.cast();
      assertClose(field.strike(field.foe([900, 0]), field.caster, 100, MAGIC), 100 * factor, 0.01);
    }
  });
}

test("each bearer of a book that lists more than it holds draws its own pages", async () => {
  const pages = ["AHtb", "AHhb", "AHbz", "AHwe", "AHtc"];
  const changes = { dataTexts: [pages.join(), "", "", "", ""] };
  const field = await altered("Aspb", { C: 2, D: 3 }, { changes });
  const draws = Array.from({ length: 12 }, (_, index) => {
    const unit = field.friend([index * 50, 200]);
    field.teach(unit, "A000");
    return field.stats(unit).abilities.flatMap(({ id, book }) => (book ? id : []));
  });
  assert.equal([...new Set(draws.map(({ length }) => length))].sort(), [2, 3]);
  assert.equal([...new Set(draws.flat())].sort(), pages.toSorted());
});

test("the animated dead have upgrades only if the spell says so", async () => {
  for (const inherits of [0, 1]) {
    const field = await altered("AUan", { C: inherits });
    field.me.researched.set("Rhar", 1);
    refreshPlayerStats(field.game, 0);
    const corpse = createCorpse(field.game, { typeId: "hfoo", owner: 1, x: 200, y: 0 });
    await field.cast();
    const { armor, definition } = field.stats(corpse);
    assert.is(armor, definition.armor + inherits * definition.armorPerUpgrade);
  }
});

test("a netted flyer is held at once, and takes a while to come down", async () => {
  const field = await trial("Aens");
  const flyer = field.foe([300, 0], "flyer");
  await field.cast(flyer);
  assert.equal([field.stats(flyer).isRooted, field.stats(flyer).moveType], [true, "fly"]);
  await field.run(field.data[0] + 0.1);
  assert.is(field.stats(flyer).moveType, "foot");
});

test("the bodiless may be proof against Polymorph, and may block a building", async () => {
  for (const flag of [0, 1]) {
    const field = await trial("Aply", { abilities: { Aeth: { data: [flag, flag] } } });
    const foe = field.foe([256, 0]);
    field.teach(foe, "Aeth");
    await field.run(0.1);
    const { refusal } = judgeOnArrival(field.game, field.caster, field.game.objects.unit("hhou"), {
      x: 256,
      y: 0,
    });
    assert.is(refusal, flag ? undefined : "Buildingblocked");
    assert.is(await field.attempt(foe), flag ? "Notthisunit" : undefined);
  }
});

test("a player has 25 raised dead at most, unless the spell names no type to count", async () => {
  for (const [unitTypes, living] of [
    [["uske"], 25],
    [[], 30],
  ]) {
    const field = await altered("Arai", { A: 30 }, { changes: { unitTypes } });
    createCorpse(field.game, { typeId: "hfoo", owner: 1, x: 200, y: 0 });
    await field.cast();
    assert.equal(
      field.summoned.filter((unit) => field.isAlive(unit)),
      field.summoned.slice(30 - living),
    );
  }
});

for (const [id, goal, changes] of [
  ["AOww"],
  ["AUin", [150, 0]],
  ["AOeq", [150, 0]],
  ["AHfs", [150, 0]],
  ["Asds", [20, 0]],
  ["AOsh", [400, 0], { targets: ["ground", "debris"] }],
]) {
  test(`${id} breaks debris`, async () => {
    const field = await trial(id, { changes });
    const placed = { typeId: "LTcr", x: 150, y: 0, z: 0, angle: 0, scale: [1, 1, 1], life: 100 };
    field.game.destructables.place([placed, { ...placed, x: -1500 }]);
    await field.cast(goal);
    await field.run(3);
    assert.equal(
      field.trees.map((crate) => field.game.destructables.isAlive(crate)),
      [false, true],
    );
  });
}

test("a toy that strays beyond the leash is called back to its factory", async () => {
  const field = await altered("ANsy", { C: 60 });
  await field.cast([300, 0]);
  await field.runUntil(() => field.summoned.length > 1, 10);
  const [factory, toy] = field.summoned;
  field.core.calls.teleportUnit(toy, 400 + field.data[4], 0);
  await field.run(8);
  assertNear(field.position(toy), field.position(factory), 250);
});

test("Immolation needs some mana over its cost", async () => {
  const field = await trial("AEim");
  const needed = field.ability.manaCost + field.data[2];
  field.setMana(field.caster, needed - 1);
  assert.is(await field.attempt(), "Nomana");
  field.setMana(field.caster, needed);
  assert.is(await field.attempt(), undefined);
});

test("flames that cost mana go out with it", async () => {
  const field = await altered("Apig", { B: 5 });
  const foe = field.foe([100, 0]);
  field.setMana(field.caster, 10);
  await field.run(5);
  assertClose(field.wounds(foe), 2 * field.data[0], 0.01);
});

test("a roar for a few goes first to the side that it prefers", async () => {
  const field = await altered("Aroa", { E: 1, G: 1 }, { changes: { targets: ["ground"] } });
  const hearers = [field.friend([0, 100]), field.foe([400, 0])];
  await field.cast();
  assert.equal(
    hearers.map((unit) => field.buffs(unit).length),
    [0, 1],
  );
});

test("a taunt draws so many enemies, within its limit in all", async () => {
  const field = await altered(
    "Atau",
    { A: 3, C: 2 },
    { types: { calm: { acquisitionRange: 0, classes: ["peon"] } } },
  );
  const foes = [300, 360, 420].map((x) => field.foe([x, 0], "calm"));
  await field.cast();
  assert.equal(
    foes.map((foe) => field.isIdle(foe)),
    [false, false, true],
  );
});

for (const [flags, stacks] of [
  [0, 1],
  [7, 2],
]) {
  test(`with the stacking flags ${flags}, the slow poison of two counts ${stacks} times`, async () => {
    const field = await altered("Aspo", { B: 0.2, D: flags });
    const [other, foe] = [field.friend(), field.foe()];
    field.teach(other, "A000");
    for (const striker of [field.caster, other]) field.strike(striker, foe, 1);
    assertClose(field.stats(foe).speedFactor, 1 - 0.2 * stacks, 1e-6);
    await field.run(1.1);
    assertClose(field.wounds(foe), 2 + field.data[0] * stacks, 0.01);
  });

  test(`with the stacking flags ${flags}, the frost arrows of two count ${stacks} times`, async () => {
    const field = await altered("AHca", { D: flags });
    const [other, foe] = [field.friend(), field.foe()];
    field.teach(other, "A000");
    await field.tell([field.caster, other], "coldarrows");
    for (const striker of [field.caster, other]) field.strike(striker, foe, 1);
    assertClose(field.stats(foe).attackSpeedBonus, -field.data[2] * stacks, 1e-6);
  });
}

test("a stampede runs on a wide front", async () => {
  const field = await trial("ANst");
  const flanks = [field.foe([60, 400]), field.foe([60, -400])];
  await field.castFully([300, 0]);
  assert.ok(flanks.every((foe) => field.wounds(foe) > 0));
});

test("Blink does not go where its player has never seen", async () => {
  const field = await trial("AEbl", { fog: true, types: { plain: { ...PLAIN, daySight: 500 } } });
  await field.run(0.2);
  assert.is(await field.attempt([900, 0]), "Mustexplore");
  await field.cast([300, 0]);
  assertNear(field.position(field.caster), [300, 0]);
});

test("Ahid hides by day too", async () => {
  const field = await trial("Ahid");
  assert.is(await field.attempt(), undefined);
  await field.run(2);
  assert.ok(field.stats(field.caster).isInvisible);
});

test("Turn to Gold pays the bounty too only if it allows it", async () => {
  for (const allows of [0, 1]) {
    const field = await altered("ANtm", { A: 0, D: allows });
    const creep = field.place("ngno", [600, 0], field.game.roster.neutralHostile);
    const { gold } = field.me;
    await field.cast(creep);
    assert.equal([field.isAlive(creep), field.me.gold > gold], [false, allows === 1]);
  }
});

test("Permanent Invisibility takes its duration to fade, and again after a blow or a spell", async () => {
  const field = await trial("Apiv");
  const isUnseen = () => field.stats(field.caster).isInvisible;
  field.teach(field.caster, "Absk");
  for (const act of [
    () => {},
    () => field.strike(field.caster, field.foe()),
    () => field.cast(undefined, "berserk"),
  ]) {
    await act();
    assert.not.ok(isUnseen());
    await field.run(field.ability.duration + 0.1);
    assert.ok(isUnseen());
  }
});

test("Invisibility may take a while to work", async () => {
  const field = await altered("Aivs", { A: 2 });
  const friend = field.friend();
  await field.cast(friend);
  assert.not.ok(field.stats(friend).isInvisible);
  await field.run(2.1);
  assert.ok(field.stats(friend).isInvisible);
});

test("Drench silences nobody, and does not take the place of a silence", async () => {
  const field = await trial("ANdh");
  const foe = field.foe();
  field.teach(field.caster, "ANsi");
  await field.cast(foe);
  assert.not.ok(field.stats(foe).isSilenced);
  await field.cast([150, 0], "silence");
  assert.equal([field.stats(foe).isSilenced, field.stats(foe).speedFactor], [true, 1 - field.data[2]]);
});

test("a hero keeps its attributes in another form, and on the way back", async () => {
  const field = await trial("AEme", {
    caster: "Edem",
    changes: { unitTypes: ["Hpal"], manaCost: 0, heroDuration: 3 },
  });
  raiseAttributes(field.game, field.caster, { agility: 5 });
  const { attributes } = field.stats(field.caster);
  await field.cast();
  assert.equal([field.typeOf(field.caster), field.stats(field.caster).attributes], ["Hpal", attributes]);
  await field.run(4);
  assert.equal([field.typeOf(field.caster), field.stats(field.caster).attributes], ["Edem", attributes]);
});

test("Purge may slow the rate of attack too", async () => {
  const field = await altered("Aprg", { B: 5 });
  const foe = field.foe();
  await field.cast(foe);
  assertClose(field.stats(foe).attackSpeedBonus, 1 / field.data[0] - 1, 1e-6);
});

test("a Rejuvenation that needs no target mends its caster", async () => {
  const field = await altered("Arej", { D: 1 });
  field.wound(field.caster, 1000);
  await field.cast();
  await field.run(field.ability.duration + 0.1);
  assertClose(field.wounds(field.caster), 1000 - field.data[0], 1);
});

test.run();
