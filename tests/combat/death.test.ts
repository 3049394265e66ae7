import { test } from "uvu";
import * as assert from "uvu/assert";
import { ANIMATION_DEATH, ANIMATION_STAND, LOOK_HIDDEN } from "../../host-ts/core/published.ts";
import { setGivesBounty } from "../../host-ts/game/combat/bounty.ts";
import {
  consumeCorpse,
  corpsesNear,
  decayPhaseOf,
  isRaisable,
  MOST_CORPSES,
  releaseCorpse,
  reserveCorpse,
} from "../../host-ts/game/combat/corpses.ts";
import { reviveUnit } from "../../host-ts/game/units/lifecycle.ts";
import { assertClose, assertNear } from "../support/realm.ts";
import { battlefield, DUMMY } from "./support.ts";

const ORIGIN = { x: 0, y: 0 };

test("the dead take no orders, are no target, and fall from the animation's first frame", async () => {
  const field = await battlefield();
  const [unit, other] = [field.place("hfoo", [0, 0]), field.place("hfoo", [0, 2000])];
  field.order(unit, "move", [2000, 0]);
  await field.run(1);
  field.kill(unit);
  const [place, tick] = [field.position(unit), field.match.tick];
  await field.tell(unit, "move", [0, 0]);
  await field.tell(other, "attack", unit);
  await field.run(1);
  assert.equal(
    [field.position(unit), field.animation(unit), field.read("animationStart", unit)],
    [place, ANIMATION_DEATH, tick],
  );
  assert.ok(field.isIdle(other));
});

test("a body lies as flesh and then bones, as rubble, or not at all, by its death type", async () => {
  const field = await battlefield();
  const { game } = field;
  const types = ["hfoo", "hmtt", "hhou", "hgry"];
  const units = types.map((type, index) => field.place(type, [index * 256, 0]));
  const lasted = new Map();
  game.hooks.removed.listen((unit) =>
    lasted.set(unit, game.tick / 32 - game.units.definitionOf(unit).deathTime),
  );
  for (const unit of units) field.kill(unit);
  assert.equal(
    units.map((unit) => isRaisable(game, unit)),
    [true, false, false, false],
  );
  const phases = [];
  for (const seconds of [1, 3, 3]) {
    await field.run(seconds);
    phases.push(decayPhaseOf(game, units[0]));
  }
  assert.equal(phases, ["falling", "flesh", "bones"]);
  await field.run(100);
  assert.equal(
    units.map((unit) => Math.abs(Math.round(lasted.get(unit)))),
    [90, 90, 30, 0],
  );
  assert.equal(corpsesNear(game, ORIGIN, 1e30), []);
});

test("corpses are listed nearest first; a reserved one is not, and its decay waits; a consumed one is gone", async () => {
  const field = await battlefield();
  const { game } = field;
  const [far, near, beyond] = [700, -100, 900].map((x) => field.place("hfoo", [x, 0]));
  for (const unit of [far, near, beyond]) field.kill(unit);
  assert.equal(corpsesNear(game, ORIGIN, 800), [near, far]);
  await field.run(80);
  assert.equal([reserveCorpse(game, near), reserveCorpse(game, near)], [true, false]);
  assert.equal(corpsesNear(game, ORIGIN, 800), [far]);
  consumeCorpse(game, far);
  assert.not.ok(game.units.exists(far));
  await field.run(30);
  releaseCorpse(game, near);
  const left = await field.runUntil(() => !game.units.exists(near), 20);
  assertClose(left, 10 + game.objects.unit("hfoo").deathTime, 0.1);
});

test("beyond the most corpses the oldest go, but all finish falling, and a reserved one stays", async () => {
  const field = await battlefield();
  const { game } = field;
  const units = field.placeBlock("hfoo", MOST_CORPSES + 101, [0, 0]);
  for (const unit of units) field.kill(unit);
  reserveCorpse(game, units[0]);
  await field.run(2);
  assert.ok(units.every((unit) => game.units.exists(unit)));
  await field.run(2);
  assert.equal(
    units.filter((unit) => !game.units.exists(unit)),
    units.slice(1, 101),
  );
});

test("a hero fades, stays hidden for good, and is revived as the same unit", async () => {
  const field = await battlefield();
  const { game } = field;
  const hero = field.place("Hpal", [0, 0]);
  const faded = [];
  game.hooks.dissipated.listen((unit) => faded.push(unit));
  field.kill(hero);
  assertClose(
    await field.runUntil(() => faded.length > 0, 10),
    game.units.definitionOf(hero).deathTime + 3,
    0.1,
  );
  await field.run(120);
  assert.ok(game.units.exists(hero) && field.read("look", hero) & LOOK_HIDDEN);

  assert.ok(reviveUnit(game, hero, { place: { x: 1000, y: 500 }, lifeShare: 0.5, mana: 0 }));
  assert.not.ok(reviveUnit(game, hero));
  assert.equal([field.read("look", hero) & LOOK_HIDDEN, field.animation(hero)], [0, ANIMATION_STAND]);
  assert.is(field.read("life", hero), field.read("maximumLife", hero) / 2);
  assert.equal(
    [field.me.alive, field.me.foodUsed, game.units.inRange({ x: 1000, y: 500 }, 10, 1)],
    [1, 5, [hero]],
  );
  await field.walk(hero, [0, 0]);
  assertNear(field.position(hero), [0, 0], 2);
  field.place("dummy", [100, 0], 1);
  await field.runUntilHit();
});

test("a corpse raised for another player fights for it, and does not decay under it", async () => {
  const field = await battlefield();
  const unit = field.place("hfoo", [0, 0]);
  const formerFriend = field.place("dummy", [100, 0]);
  field.kill(unit);
  await field.run(5);
  reviveUnit(field.game, unit, { owner: 1 });
  await field.run(100);
  assert.ok(field.game.units.isAlive(unit) && field.damageTo(formerFriend) > 0);
  assert.not.ok(isRaisable(field.game, unit));
});

test("an illusion leaves no body, even a hero's", async () => {
  const field = await battlefield();
  const unit = field.place("Hpal", [0, 0]);
  field.afflict(unit, { isIllusion: true });
  field.kill(unit);
  await field.run(0.1);
  assert.not.ok(field.game.units.exists(unit));
});

const bounty = { gold: { base: 10, count: 2, sides: 3 }, lumber: { base: 5, count: 0, sides: 0 } };
const PRIZE = { ...DUMMY, life: 1, bounty };

test("a creep's bounty is rolled die by die and paid in full, whatever the upkeep, with a label over the body", async () => {
  const field = await battlefield({ types: { prize: PRIZE }, gold: 0, lumber: 0 });
  field.me.foodUsed = 90;
  const killer = field.place("dummy", [-2000, 0]);
  const victims = field.placeBlock("prize", 100, [2000, 0], { player: field.hostile });
  for (const victim of victims) field.hurt(victim, 5, killer);
  const golds = field.incomes.filter(({ resource }) => resource === "gold");
  assert.equal([...new Set(golds.map(({ net }) => net))].sort(), [12, 13, 14, 15, 16]);
  assert.equal(
    golds.map(({ source }) => source),
    victims,
  );
  assert.equal([field.me.gold, field.me.lumber], [golds.reduce((sum, { net }) => sum + net, 0), 500]);
});

test("no bounty comes from a player who gives none, a friend, an illusion or a death with no killer", async () => {
  const field = await battlefield({ types: { prize: PRIZE } });
  const { game } = field;
  const killer = field.place("dummy", [-2000, 0]);
  const slay = (player) => field.hurt(field.place("prize", [0, 0], player), 5, killer);
  slay(1);
  for (const player of [0, 1, 2]) setGivesBounty(game, player, true);
  game.roster.makeAllies(0, 2);
  slay(0);
  slay(2);
  const illusion = field.place("prize", [0, 0], 1);
  field.afflict(illusion, { isIllusion: true });
  field.hurt(illusion, 5, killer);
  field.kill(field.place("prize", [0, 0], 1));
  assert.equal(field.incomes, []);
  slay(1);
  assert.is(field.incomes.length, 2);
});

test("an arrow earns its kill and its bounty though the archer is gone", async () => {
  const field = await battlefield({ types: { prize: PRIZE } });
  const deaths = [];
  field.game.hooks.died.listen((...death) => deaths.push(death));
  const archer = field.place("earc", [0, 0], 1);
  const victim = field.place("prize", [500, 0], field.hostile);
  await field.runUntil(() => field.game.current.flightCount === 1, 3);
  field.remove(archer);
  await field.runUntilHit();
  assert.equal(deaths, [[victim, archer, 1]]);
  assert.equal([field.game.players[1].kills, field.incomes[0].player], [1, 1]);
});

test.run();
