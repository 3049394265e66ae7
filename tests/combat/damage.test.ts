import { test } from "uvu";
import * as assert from "uvu/assert";
import { setTimeOfDay } from "../../host-ts/game/clock.ts";
import { joinDamage } from "../../host-ts/game/combat/blow.ts";
import { applyDamage, MISSED, spellSource } from "../../host-ts/game/combat/damage.ts";
import { checkTarget } from "../../host-ts/game/combat/target-mask.ts";
import { setBlight } from "../../host-ts/game/economy/blight.ts";
import { setResearchLevel } from "../../host-ts/game/production/research.ts";
import { setAbilityLevel } from "../../host-ts/game/units/own-abilities.ts";
import { assertClose, assertNear } from "../support/realm.ts";
import { battlefield, DUMMY, steady } from "./support.ts";

const STAGES = ["striking", "struck", "taking", "absorbing", "dealt", "taken"];

test("a blow passes the attacker's and the target's stages in turn, each unit's by their order", async () => {
  const field = await battlefield({
    types: { plated: { ...DUMMY, armor: 10 }, striker: { weapons: [steady()] } },
  });
  const [attacker, target] = [field.place("striker", [0, 0]), field.place("plated", [100, 0], 1)];
  const seen = [];
  const watching = Object.fromEntries(
    STAGES.map((stage) => [stage, (_, blow, who) => seen.push(`${who} ${stage} ${Math.round(blow.amount)}`)]),
  );
  const doubling = { order: -1, striking: (_, blow) => Object.assign(blow, { amount: blow.amount * 2 }) };
  const shield = { order: 1, absorbing: (_, blow) => Object.assign(blow, { amount: blow.amount - 25 }) };
  field.afflict(attacker, (stats) => {
    joinDamage(stats, watching, "attacker");
    joinDamage(stats, doubling, undefined);
  });
  field.afflict(target, (stats) => {
    joinDamage(stats, shield, undefined);
    joinDamage(stats, watching, "target");
  });
  await field.runUntilHit();
  assert.equal(seen, [
    "attacker striking 200",
    "target struck 200",
    "target taking 200",
    "target absorbing 125",
    "attacker dealt 100",
    "target taken 100",
  ]);
  assert.is(field.game.units.missingLifeOf(target), 100);
});

test("an ability's stages come and go with it, and an evaded attack does nothing, though a spell still hits", async () => {
  const field = await battlefield({ abilities: { A000: { base: "Awan" } } });
  const { game } = field;
  game.rules.abilities.set("Awan", {
    damage: { struck: (_, blow) => Object.assign(blow, { isMissed: true }) },
  });
  const target = field.place("dummy", [0, 0], 1);
  setAbilityLevel(game, target, "A000", 1);
  assert.is(field.hurt(target, 10, 0, { isAttack: true }), MISSED);
  assert.is(field.hurt(target, 10), 10);
  setAbilityLevel(game, target, "A000", 0);
  assert.is(field.hurt(target, 10, 0, { isAttack: true }), 10);
});

test("two units that answer each blow with two more come to an end, and each blow keeps its own amount", async () => {
  const field = await battlefield({ types: { wall: { ...DUMMY, life: 1e7 } } });
  const units = [field.place("wall", [0, 0]), field.place("wall", [500, 0], 1)];
  const thorns = {
    taking(game, { source, target }) {
      for (let left = 2; left > 0; left--) applyDamage(game, spellSource(game, target), source.attacker, 1);
    },
  };
  for (const unit of units) field.afflict(unit, (stats) => joinDamage(stats, thorns, undefined));
  assert.is(field.hurt(units[0], 7, units[1]), 7);
  assert.ok(field.blows.length > 1000 && field.blows.length <= 20_000);
});

test("spells pass armour; immunity stops magic but not universal damage; the ethereal take only magic, and more", async () => {
  const field = await battlefield({ types: { plated: { ...DUMMY, armor: 10 } } });
  const target = field.place("plated", [0, 0], 1);
  const sources = [
    { attackType: "normal" },
    { attackType: "magic" },
    { attackType: "spells", damageType: "magic" },
    { attackType: "spells", damageType: "universal" },
  ];
  for (const [state, expected] of [
    [{}, [100, 100, 160, 160]],
    [{ isMagicImmune: true }, [100, 0, 0, 160]],
    [{ isEthereal: true }, [0, 166, 266, 266]],
    [{ isInvulnerable: true }, [0, 0, 0, 0]],
  ]) {
    field.afflict(target, state);
    assert.equal(
      sources.map((source) => Math.round(field.hurt(target, 160, 0, source))),
      expected,
    );
  }
});

test("only magic weapons turn on the ethereal, and only others on the immune", async () => {
  const wand = { weapons: [steady("hrif", { attackType: "magic" })] };
  for (const [state, striker, refusal] of [
    [{ isEthereal: true }, 1, "Notethereal"],
    [{ isMagicImmune: true }, 0, "Immunetomagic"],
  ]) {
    const field = await battlefield({ types: { wand } });
    const units = [field.place("hfoo", [0, 0]), field.place("wand", [0, 200])];
    const target = field.place("dummy", [120, 0], 1);
    field.afflict(target, state);
    assert.is(await field.tell(units[1 - striker], "attack", target), refusal);
    await field.run(3);
    assert.equal([...new Set(field.blows.map(({ attacker }) => attacker))], [units[striker]]);
  }
});

test("a target mask gives the game's key for what it leaves out", async () => {
  const field = await battlefield({ trees: [[1024, 1024]] });
  const { game } = field;
  game.roster.makeAllies(0, 2);
  const place = (type, player) => field.place(type, [-2000, 0], player);
  const unit = place("hfoo", 0);
  const [own, ally, enemy, sheep, corpse] = [0, 2, 1, game.roster.neutralPassive, 1].map((id) =>
    place("hfoo", id),
  );
  const shielded = place("hfoo", 1);
  field.kill(corpse);
  field.afflict(shielded, { isInvulnerable: true });
  for (const [words, target, expected] of [
    ["ground enemy", enemy, undefined],
    ["ground enemies", own, "Notowned"],
    ["ground enemy", ally, "Notfriendly"],
    ["ground enemy", sheep, "Notneutral"],
    ["friend", enemy, "Notenemy"],
    ["friend", own, undefined],
    ["allies", own, "Notowned"],
    ["player", ally, "Notfriendly"],
    ["friend", unit, "Notself"],
    ["ground notself", unit, "Notself"],
    ["friend self", unit, undefined],
    ["self", own, "Notowned"],
    ["air", enemy, "Noground"],
    ["ground", corpse, "Notcorpse"],
    ["ground dead", corpse, undefined],
    ["ground dead", enemy, "Targetcorpse"],
    ["alive dead", enemy, undefined],
    ["ground", shielded, "Notinvulnerable"],
    ["vuln invu", shielded, undefined],
    ["hero", enemy, "Targethero"],
    ["hero nonhero", enemy, undefined],
    ["mechanical", enemy, "Notorganic"],
    ["nonancient", place("etol", 0), "Notancient"],
    ["ancient", enemy, "Targetancient"],
    ["nonsapper", place("ngsp", 1), "Notsapper"],
    ["ground debris", field.trees[0], "Notree"],
    ["tree", field.trees[0], undefined],
    ["tree", enemy, "Noground"],
  ])
    assert.is(checkTarget(game, words.split(" "), { unit, player: 0 }, target), expected, words);
});

test("a paused or rooted unit stands for as long as it lasts, and then takes its order up again", async () => {
  for (const state of [{ isPaused: true }, { isRooted: true }]) {
    const field = await battlefield();
    const unit = field.place("hfoo", [0, 0]);
    field.order(unit, "move", [1500, 0]);
    await field.run(1);
    field.afflict(unit, state);
    const held = field.position(unit);
    await field.run(10);
    assert.equal(field.position(unit), held);
    field.afflict(unit, {});
    await field.runUntilIdle(unit);
    assertNear(field.position(unit), [1500, 0], 2);
  }
});

test("the rooted fight on; the paused, the disarmed and the ethereal lose even a swing that has begun", async () => {
  for (const state of ["isRooted", "isPaused", "isDisarmed", "isEthereal"]) {
    const field = await battlefield();
    const unit = field.place("hfoo", [0, 0]);
    field.place("dummy", [100, 0], 1);
    await field.runUntil(() => field.animation(unit) === 2, 2);
    field.afflict(unit, { [state]: true });
    await field.run(3);
    assert.is(field.blows.length, state === "isRooted" ? 2 : 0, state);
    field.afflict(unit, {});
    await field.runUntil(() => field.blows.length > 2, 5);
  }
});

test("a paused worker does not chop", async () => {
  const field = await battlefield({ trees: [[256, 0]] });
  const worker = field.place("hpea", [0, 0]);
  field.order(worker, "smart", field.trees[0]);
  await field.runUntilMessage("chop", worker);
  field.afflict(worker, { isPaused: true });
  await field.run(5);
  assert.equal(field.carried(worker), ["lumber", 1]);
  field.afflict(worker, {});
  await field.runUntilMessage("chop", worker, 2);
});

test("a change of speed tells in mid-walk, within the game's limits", async () => {
  const field = await battlefield();
  const unit = field.place("hfoo", [-3500, 0]);
  field.afflict(unit, { speedFactor: 0.75 });
  field.order(unit, "move", [3500, 0]);
  await field.run(1);
  for (const [speedFactor, speed] of [
    [1, 270],
    [0.1, 150],
    [9, 400],
  ]) {
    field.afflict(unit, { speedFactor });
    const [before] = field.position(unit);
    await field.run(1);
    assertClose(field.position(unit)[0] - before, speed, 1);
  }
});

test("a flyer that is brought down can be hit by swords", async () => {
  const field = await battlefield();
  field.place("hfoo", [0, 0]);
  field.afflict(field.place("balloon", [200, 0], 1), { moveType: "foot" });
  await field.runUntilHit(3);
  assert.is(field.blows.length, 1);
});

test("spiked buildings hurt those who strike them, but not those who shoot", async () => {
  const field = await battlefield();
  setResearchLevel(field.game, 1, "Rosp", 1);
  field.place("obar", [0, 0], 1);
  const [footman, archer] = [field.place("hfoo", [300, 0]), field.place("earc", [0, 500])];
  await field.runUntil(() => field.blows.some(({ target }) => target === footman), 5);
  assert.is(field.damageTo(footman), 4);
  await field.run(3);
  assert.is(field.damageTo(archer), 0);
});

test("the undead regenerate only on blight", async () => {
  const field = await battlefield();
  const ghouls = [field.place("ugho", [0, 0]), field.place("ugho", [2000, 0])];
  setBlight(field.game, { x: 0, y: 0 }, 256, true);
  for (const ghoul of ghouls) field.setLife(ghoul, 100);
  await field.run(10);
  assert.equal(
    ghouls.map((ghoul) => field.read("life", ghoul)),
    [120, 100],
  );
});

test("night elves regenerate only at night, and some units only by day", async () => {
  const field = await battlefield({ types: { sunflower: { lifeRegeneration: 2, regenerationType: "day" } } });
  const units = [field.place("earc", [0, 0]), field.place("sunflower", [200, 0])];
  for (const unit of units) field.setLife(unit, 100);
  await field.run(10);
  assert.equal(
    units.map((unit) => field.read("life", unit)),
    [100, 120],
  );
  setTimeOfDay(field.game, 22);
  await field.run(10);
  assert.equal(
    units.map((unit) => field.read("life", unit)),
    [105, 120],
  );
});

test("regeneration below zero drains life until the unit dies", async () => {
  const field = await battlefield({ types: { ember: { life: 100, lifeRegeneration: -25 } } });
  const unit = field.place("ember", [0, 0]);
  assertClose(await field.runUntil(() => !field.game.units.isAlive(unit), 6), 4, 0.5);
});

test.run();
