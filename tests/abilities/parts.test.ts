// The parts that no human ability uses in full are tried here under made-up codes.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { installEntries } from "../../host-ts/game/spells/entries.ts";
import {
  AT_A_CORPSE,
  applyBuff,
  arrow,
  castBy,
  chainOf,
  defineBuff,
  defineWave,
  dispelBuffs,
  harm,
  morph,
  orb,
  passive,
  spell,
  toggle,
} from "../../host-ts/game/spells/index.ts";
import { statusesOf, timedBarOf } from "../../host-ts/game/spells/traits/statuses.ts";
import { changeOwner } from "../../host-ts/game/units/lifecycle.ts";
import { setAbilityLevel } from "../../host-ts/game/units/own-abilities.ts";
import { assertClose, trial } from "./kit.ts";

const addDamage = (cast, blow) => {
  blow.amount += cast.data[0];
};
const sendWave = defineWave("test wave", (cast, unit) => harm(cast, unit, 10));
const POISON = defineBuff("test poison", {
  polarity: "negative",
  stacksByCaster: true,
  pulse: (cast) => harm(cast, cast.target, 10),
});
const SLEEP = defineBuff("test sleep", { polarity: "negative", breaksOn: ["damage"] });

const MADE_UP = [
  orb("Torb", { striking: addDamage }),
  arrow("Tarr", { order: "shoot", onOrder: "shooton", offOrder: "shootoff", striking: addDamage }),
  toggle("Ttog", { order: "on", offOrder: "off", drain: ({ data }) => data[0] }),
  morph("Tmor", { order: "change", offOrder: "unchange" }),
  passive("Tshi", { blocksSpell: () => true }),
  spell("Twav", {
    order: "wave",
    aim: "point",
    effect: (cast) => sendWave(cast, { distance: 800, startRadius: 50, endRadius: 250 }),
  }),
  spell("Tcor", {
    order: "eat",
    ...AT_A_CORPSE,
    effect: ({ game, target }) => game.hooks.summoned.raise(target, 0),
  }),
];

/** A trial whose caster has made-up abilities. Each is named by its code, and has the figures given. */
async function madeUp(figuresByCode, options) {
  const field = await trial("Arsk", options);
  const { objects } = field.game;
  const stock = objects.ability;
  const base = stock("Asph");
  const define = (id) => ({
    ...base,
    id,
    code: id,
    level: () => ({ ...base.level(1), cooldown: 0, ...figuresByCode[id] }),
  });
  objects.ability = (id) => (id in figuresByCode ? define(id) : stock(id));
  installEntries(field.game, MADE_UP);
  for (const code of Object.keys(figuresByCode)) field.ability = field.teach(field.caster, code);
  return field;
}

test("a buff is refreshed, never shortened, and never weakened by a lower level", async () => {
  const field = await trial("AHbn", { level: 3, abilities: { AHbn: { cooldown: 0 } } });
  const [foe, novice] = [field.foe(), field.friend()];
  field.teach(novice, "AHbn");
  await field.cast(foe);
  await field.tell(novice, "banish", foe);
  await field.run(1);
  assert.is(field.stats(foe).speedFactor, 1 - field.data[0]);
  assert.equal(
    statusesOf(field.game, foe).map(({ tip }) => tip),
    ["Banish"],
  );
  assertClose(await field.runUntil(() => field.buffs(foe).length === 0, 30), field.ability.duration - 1, 0.1);
});

test("a buff may stack by caster, pulse, break on damage, and be dispelled by polarity", async () => {
  const field = await trial("Aslo");
  const foe = field.foe();
  const casts = [field.caster, field.caster, field.friend()].map((unit) =>
    castBy(field.game, unit, field.ability),
  );
  for (const cast of casts) applyBuff(cast, foe, POISON, { seconds: 3 });
  applyBuff(casts[0], foe, SLEEP, { id: "BUsl" });
  assert.is(dispelBuffs(field.game, foe, "positive"), 0);
  await field.run(1);
  assert.equal(field.buffs(foe), ["Bslo"]);
  await field.run(5);
  assert.is(field.wounds(foe), 2 * 3 * 10);
});

test("of auras with one buff the strongest wins, and the next takes over when it goes", async () => {
  const field = await trial("AHad");
  const [master, friend] = [field.friend([300, 0]), field.friend()];
  const strong = field.teach(master, "AHad", 3);
  const armor = async () => {
    await field.settleAuras();
    return field.stats(friend).armor;
  };
  assert.is(await armor(), strong.data[0]);
  assert.equal(
    statusesOf(field.game, friend).map(({ id }) => id),
    field.ability.buffs,
  );
  changeOwner(field.game, master, 1);
  assert.is(await armor(), field.data[0]);
  field.kill(field.caster);
  assert.is(await armor(), 0);
});

test("auras reach just those in range, wherever they stand, and equals share their stats", async () => {
  const field = await trial("AHad", { changes: { area: 300 } });
  let seed = 7;
  const coordinate = () => {
    seed = (seed * 48271) % 2147483647;
    return (seed % 4000) - 2000;
  };
  const units = Array.from({ length: 400 }, (_, index) =>
    field.place("plain", [coordinate(), coordinate()], index % 2),
  );
  const sources = [field.caster, ...units.slice(0, 70)];
  for (const unit of sources) field.teach(unit, "A000");
  await field.run(3);
  const { units: all } = field.game;
  const reaches = (source, unit) =>
    all.inRange(all.positionOf(source), 300, 1 << all.ownerOf(source)).includes(unit);
  for (const unit of units)
    assert.is(
      field.stats(unit).armor > 0,
      sources.some((source) => reaches(source, unit)),
    );
  assert.is(new Set(units.slice(70).map((unit) => field.stats(unit))).size, 4);
});

test("a blow carries one orb, and an arrow that is paid for goes first", async () => {
  const field = await madeUp(
    { Torb: { data: [5] }, Tarr: { data: [20], manaCost: 600 } },
    { caster: "shooter" },
  );
  const foe = field.foe([2000, 0]);
  assert.is(field.strike(field.caster, foe), 105);
  await field.attempt(undefined, "shooton");
  assert.equal([field.strike(field.caster, foe), field.strike(field.caster, foe)], [120, 105]);
  assert.is(field.mana(field.caster), 400);
});

test("an arrow can be ordered for one shot", async () => {
  const field = await madeUp({ Tarr: { data: [1000], manaCost: 10 } }, { caster: "shooter" });
  const foe = field.foe([300, 0]);
  await field.attempt(foe);
  await field.run(5);
  assert.equal([Math.floor(field.wounds(foe) / 1000), field.mana(field.caster)], [1, 990]);
});

test("a toggle drains mana until there is none, and goes with its ability", async () => {
  const field = await madeUp({ Ttog: { data: [100], manaCost: 500, buffs: ["Binf"] } });
  await field.cast();
  assertClose(await field.runUntil(() => field.buffs(field.caster).length === 0, 10), 5, 0.1);
  field.setMana(field.caster, 1000);
  await field.cast();
  setAbilityLevel(field.game, field.caster, "Ttog", 0);
  assert.equal(field.buffs(field.caster), []);
});

test("a morph is undone by order, or when its time is up", async () => {
  const field = await madeUp({
    Tmor: { dataTexts: ["plain"], unitTypes: ["flyer"], duration: 1, heroDuration: 5 },
  });
  await field.castFully();
  assert.is(field.typeOf(field.caster), "flyer");
  await field.castFully(undefined, "unchange");
  assert.equal([field.typeOf(field.caster), timedBarOf(field.game, field.caster)], ["plain", undefined]);
  await field.cast();
  assertClose(await field.runUntil(() => field.typeOf(field.caster) === "plain", 10), 5, 0.1);
});

test("a spell shield stops an enemy's spell, which is paid for all the same", async () => {
  const field = await madeUp({ Tshi: {} });
  const foe = field.foe();
  const bolt = field.teach(foe, "AHtb");
  await field.tell(foe, "thunderbolt", field.caster);
  await field.run(2);
  assert.equal([field.wounds(field.caster), field.mana(foe)], [0, 1000 - bolt.manaCost]);
});

test("a wave widens as it goes, and hits each once", async () => {
  const field = await madeUp({ Twav: { range: 800 } });
  const hit = [field.foe([100, 0]), field.foe([750, 200])];
  const spared = [field.caster, field.foe([100, 200]), field.foe([-60, 0]), field.foe([900, 0])];
  await field.cast([400, 0]);
  assert.equal(
    [...hit, ...spared].map((unit) => field.wounds(unit)),
    [10, 10, 0, 0, 0, 0],
  );
});

test("a chain leaps to the nearest that it has not touched", async () => {
  const field = await trial("Aslo", { changes: { area: 300 } });
  const [first, third, second] = [200, 650, 400, 1200].map((east) => field.foe([east, 0]));
  const cast = castBy(field.game, field.caster, field.ability, { target: first });
  assert.equal(
    chainOf(cast, 9, () => true),
    [first, second, third],
  );
});

test("a spell at a corpse finds the nearest and walks up to it", async () => {
  const field = await madeUp({ Tcor: { targets: ["dead"], range: 50, area: 800 } });
  assert.is(await field.attempt(), "Cantfindcorpse");
  const [far, near] = [field.foe([700, 0]), field.foe([0, 500])];
  for (const unit of [far, near]) field.kill(unit);
  await field.cast();
  assert.equal(field.summoned, [near]);
  assert.ok(field.position(field.caster)[1] > 350);
});

test.run();
