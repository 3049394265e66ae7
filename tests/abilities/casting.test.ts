import { test } from "uvu";
import * as assert from "uvu/assert";
import { ORDER_HOLD, ORDER_PATROL } from "../../host-ts/core/codes.ts";
import { itemOf } from "../../host-ts/game/items/item-state.ts";
import { setAutocast } from "../../host-ts/game/orders/autocast.ts";
import { castBy, cooldownOf, stun } from "../../host-ts/game/spells/index.ts";
import { lastingVisuals } from "../../host-ts/game/spells/lasting-visuals.ts";
import { assertClose, assertNear, PLAIN, trial } from "./kit.ts";

const phasesOf = (field) => field.phases.map(([phase]) => phase);
const isUnspent = (field) =>
  field.mana(field.caster) === 1000 && !cooldownOf(field.game, field.caster, field.ability);

function stunCaster(field, seconds) {
  const foe = field.foe([0, 2000]);
  stun(castBy(field.game, foe, field.teach(foe, "AHtb")), field.caster, seconds);
}

test("a caster walks into range, pays at its cast point, and ends after its backswing", async () => {
  const field = await trial("Aslo");
  const ticks = {};
  field.game.hooks.spell.listen((phase) => Object.assign(ticks, { [phase]: field.match.tick }));
  await field.attempt(field.foe([1500, 0]));
  await field.runUntil(() => ticks.cast, 10);
  assertClose(field.position(field.caster)[0], 1500 - field.ability.range, 80);
  assert.ok(isUnspent(field));
  await field.runUntilIdle(field.caster);
  assert.equal(phasesOf(field), ["channel", "cast", "effect", "finish", "end"]);
  assert.equal(
    [ticks.effect - ticks.cast, ticks.end - ticks.effect],
    [PLAIN.castPoint * 32, PLAIN.castBackswing * 32],
  );
  assert.is(field.mana(field.caster), 1000 - field.ability.manaCost);
});

test("an invalid cast says why and spends nothing", async () => {
  const field = await trial("AHtb");
  const foe = field.foe();
  assert.is(await field.attempt(field.friend()), "Notowned");
  assert.is(await field.attempt(field.foe([0, -200], "machine")), "Notmechanical");
  assert.is(await field.attempt(), "Targetunit");
  assert.ok(isUnspent(field));
  await field.cast(foe);
  assert.is(await field.attempt(foe), "Cooldown");
  await field.run(field.ability.cooldown);
  field.setMana(field.caster, field.ability.manaCost - 1);
  assert.is(await field.attempt(foe), "Nomana");
});

test("a cast that is called off, or whose target dies, before its effect costs nothing", async () => {
  const field = await trial("AHtb");
  const foe = field.foe();
  await field.attempt(foe);
  await field.tell(field.caster, "stop");
  await field.attempt(foe);
  field.kill(foe);
  await field.runUntilIdle(field.caster);
  assert.equal(phasesOf(field), ["channel", "cast", "end", "channel", "cast", "end"]);
  assert.ok(isUnspent(field));
});

test("a listener that gives another order as a spell begins calls it off", async () => {
  const field = await trial("AHtb");
  field.game.hooks.spell.listen((phase, { caster }) => phase === "cast" && field.kill(caster));
  const foe = field.foe();
  await field.attempt(foe);
  await field.run(1);
  assert.equal([phasesOf(field), field.wounds(foe)], [["channel", "cast", "end"], 0]);
});

test("a spell for friends is cast on oneself when no target is chosen", async () => {
  const field = await trial("Ainf");
  await field.cast();
  assert.equal(field.buffs(field.caster), field.ability.buffs);
});

test("of a group, the nearest that can casts a spell at a target, and all cast one with no aim", async () => {
  const field = await trial("AHtb");
  const [near, nearest] = [field.friend([200, 0]), field.friend([300, 0])];
  const group = [field.caster, near, nearest];
  for (const unit of group) for (const id of ["AHtb", "AHtc"]) field.teach(unit, id);
  field.setMana(nearest, 0);
  const casters = () => field.phases.splice(0).flatMap(([phase, unit]) => (phase === "effect" ? unit : []));
  await field.tell(group, "thunderbolt", field.foe([600, 0]));
  await field.run(1);
  assert.equal(casters(), [near]);
  await field.tell(group, "thunderclap");
  await field.run(1);
  assert.equal(casters(), [field.caster, near]);
});

test("a stun puts off a spell that is still to come, and breaks a channel", async () => {
  const field = await trial("AHbz");
  const foe = field.foe([500, 0]);
  stunCaster(field, 2);
  await field.attempt([500, 0]);
  await field.run(1.9);
  assert.ok(isUnspent(field));
  await field.runUntil(() => field.wounds(foe) > 0, 3);
  stunCaster(field, 1);
  await field.run(5);
  assert.equal([field.wounds(foe), phasesOf(field)], [field.data[1], ["channel", "cast", "effect", "end"]]);
});

test("a silenced unit casts nothing", async () => {
  const field = await trial("AHbz");
  const foe = field.foe();
  field.teach(foe, "Aply");
  await field.cast([500, 0]);
  await field.tell(foe, "polymorph", field.caster);
  await field.runUntilIdle(field.caster, 1);
  assert.is(await field.attempt([500, 0]), "Silenced");
});

test("a spell's missile follows its target, is listed for drawing, and outlives its caster", async () => {
  const field = await trial("AHtb");
  const foe = field.foe([600, 0]);
  await field.attempt(foe);
  await field.runUntil(() => lastingVisuals(field.game).length > 0, 1);
  assert.is(lastingVisuals(field.game)[0].model, field.ability.definition.art.missile.model);
  field.remove(field.caster);
  field.order(foe, "move", [600, 2000]);
  await field.run(2);
  assert.equal([field.wounds(foe), lastingVisuals(field.game)], [field.data[0], []]);
});

test("a missile does nothing to a target that has become invulnerable on the way", async () => {
  const field = await trial("AHtb");
  const foe = field.foe([600, 0]);
  field.teach(foe, "AHds");
  await field.attempt(foe);
  await field.runUntil(() => lastingVisuals(field.game).length > 0, 1);
  await field.tell(foe, "divineshield");
  await field.run(1);
  assert.equal([field.buffs(foe), field.stats(foe).isPaused], [["BHds"], false]);
});

test("an item's spell spends a charge, and items of one group cool down together", async () => {
  const field = await trial("AInv");
  const { objects } = field.game;
  const wand = { ...objects.item("phea"), abilities: ["Aslo"], charges: 2, cooldownGroup: "wands" };
  const wands = { one: wand, other: { ...wand, abilities: ["AHbn"] } };
  Object.assign(objects, { item: (id) => wands[id] });
  const [one] = ["one", "other"].map((type) => field.equip(field.caster, type));
  const foe = field.foe();
  await field.cast(foe, "useslot1");
  assert.is(itemOf(field.game, one).charges, 1);
  assert.is(await field.attempt(foe, "useslot2"), "Itemcooldown");
  await field.run(1);
  await field.cast(foe, "useslot1");
  assert.is(itemOf(field.game, one), undefined);
});

test("a summon can be dismissed, and no other unit", async () => {
  const field = await trial("AHwe");
  await field.cast();
  await field.tell([field.caster, ...field.summoned], "dismiss");
  assert.equal([field.isAlive(field.caster), field.isAlive(field.summoned[0])], [true, false]);
});

test("autocast breaks off an attack-move and takes it up again, with its queue", async () => {
  const field = await trial("Ahea");
  const friend = field.wound(field.friend([700, 200]), 50);
  await field.attempt(undefined, "healon");
  field.order(field.caster, "attack", [1500, 0]);
  field.order(field.caster, "move", [1500, 600], { queued: true });
  await field.runUntil(
    () => field.position(field.caster)[0] > 1450 && field.position(field.caster)[1] < 100,
    20,
  );
  await field.runUntilIdle(field.caster);
  assert.is(field.wounds(friend), 0);
  assertNear(field.position(field.caster), [1500, 600]);
});

test("autocast leaves a move alone, and takes a patrol up between its own ends", async () => {
  const field = await trial("Ahea");
  const friend = field.wound(field.friend([900, 100]), 25);
  setAutocast(field.game, field.caster, "Ahea", true);
  await field.walk(field.caster, [2000, 0]);
  assert.is(field.wounds(friend), 25);
  field.order(field.caster, "patrol", [0, 0]);
  await field.runUntil(() => field.position(field.caster)[0] < 50, 20);
  await field.runUntil(() => field.position(field.caster)[0] > 1950, 20);
  assert.equal([field.wounds(friend), field.read("order", field.caster)], [0, ORDER_PATROL]);
});

test("a unit that holds its position autocasts only within its range, and goes on holding", async () => {
  const field = await trial("Ahea");
  const [near, far] = [field.wound(field.friend(), 25), field.friend([450, 0])];
  await field.attempt(undefined, "holdposition");
  await field.attempt(undefined, "healon");
  await field.run(2);
  field.wound(far, 25);
  await field.run(3);
  assert.equal(
    [field.wounds(near), field.wounds(far), field.read("order", field.caster)],
    [0, 25, ORDER_HOLD],
  );
});

test("autocasters in a fight share the foes out, and go back to their targets", async () => {
  const field = await trial("Aslo");
  const mages = [0, 100].map((north) => field.friend([0, 300 + north], "hsor"));
  const foes = [0, 100].map((north) => field.foe([400, 300 + north], "fighter"));
  const idler = field.foe([-500, 400]);
  for (const foe of foes) field.order(foe, "attack", field.caster);
  field.order(mages, "attack", idler);
  await field.run(6);
  assert.equal(
    [...foes, idler].map((unit) => field.buffs(unit).length),
    [1, 1, 0],
  );
  assert.is(phasesOf(field).filter((phase) => phase === "effect").length, 2);
  for (const mage of mages) assert.is(field.read("target", mage), idler);
});

test.run();
