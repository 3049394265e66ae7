import { test } from "uvu";
import * as assert from "uvu/assert";
import { DETECTS_ALL, DETECTS_INVISIBLE } from "../../host-ts/core/codes.ts";
import { setTimeOfDay } from "../../host-ts/game/clock.ts";
import { changeOwner } from "../../host-ts/game/units/lifecycle.ts";
import { hideUnit } from "../../host-ts/game/units/presence.ts";
import { refreshPlayerStats } from "../../host-ts/game/units/stats.ts";
import { shareSight } from "../../host-ts/game/vision/alliances.ts";
import {
  addFogModifier,
  removeFogModifier,
  revealArea,
  setFogState,
} from "../../host-ts/game/vision/fog-modifiers.ts";
import { isFogOn } from "../../host-ts/game/vision/sight.ts";
import { realm } from "../support/realm.ts";
import { box, flat, worldOf } from "../support/scenario.ts";
import { cell, foggy } from "./support.ts";

const circle = ([x, y], radius) => ({ x, y, radius });

test("ground is masked until it is seen, visible within the sight radius, and fogged afterwards", async () => {
  const field = await foggy();
  const scout = field.place("scout", cell(0));
  assert.equal(
    [field.fogAt(cell(8)), field.fogAt(cell(9)), field.fogAt(cell(0), 1)],
    ["visible", "masked", "masked"],
  );
  await field.walk(scout, cell(-4));
  assert.equal(
    [field.fogAt(cell(4)), field.fogAt(cell(5)), field.fogAt(cell(-12))],
    ["visible", "fogged", "visible"],
  );
});

test("sight has its night radius from dusk, unless night sight is researched", async () => {
  const field = await foggy({ types: { elf: { daySight: 1024, nightSight: 512, upgrades: ["Rguv"] } } });
  field.place("elf", cell(0));
  setTimeOfDay(field.game, 18);
  await field.match.advance(1);
  assert.equal([field.fogAt(cell(4)), field.fogAt(cell(5))], ["visible", "fogged"]);
  field.me.researched.set("Rguv", 1);
  refreshPlayerStats(field.game, 0);
  assert.is(field.fogAt(cell(8)), "visible");
});

test("a tree is seen but hides what is behind it, until it is felled", async () => {
  const field = await foggy({ trees: [cell(3)] });
  field.place("scout", cell(0));
  assert.equal(
    [cell(3), cell(4), cell(5, 3)].map((place) => field.fogAt(place)),
    ["visible", "masked", "visible"],
  );
  field.game.destructables.kill(field.trees[0]);
  assert.is(field.fogAt(cell(4)), "visible");
});

test("a diagonal row of trees has no gaps to see through", async () => {
  const field = await foggy({ trees: [cell(1, 4), cell(2, 3), cell(3, 2), cell(4, 1)] });
  field.place("scout", cell(0));
  assert.equal([field.fogAt(cell(2, 2)), field.fogAt(cell(3, 3))], ["visible", "masked"]);
});

test("higher ground is not seen from below, and from above nothing below blocks", async () => {
  const field = await foggy({ levelAt: (east) => (east >= 3 ? 3 : 2), trees: [cell(-1)] });
  field.place("scout", cell(0));
  field.place("scout", cell(4), 1);
  assert.equal([field.fogAt(cell(2)), field.fogAt(cell(3))], ["visible", "masked"]);
  assert.is(field.fogAt(cell(-3), 1), "visible");
});

test("flyers see over trees and cliffs", async () => {
  const field = await foggy({ levelAt: (east) => (east >= 3 ? 3 : 2), trees: [cell(-1)] });
  field.place("bird", cell(0));
  assert.equal([field.fogAt(cell(8)), field.fogAt(cell(-8))], ["visible", "visible"]);
});

test("a unit sees for its present owner, and not from inside something or once removed", async () => {
  const field = await foggy();
  const [given, hidden, removed] = [-20, 0, 20].map((east) => field.place("scout", cell(east)));
  changeOwner(field.game, given, 1);
  hideUnit(field.game, hidden);
  field.remove(removed);
  await field.match.advance(1);
  assert.equal(
    [-20, 0, 20].map((east) => field.fogAt(cell(east))),
    ["fogged", "fogged", "fogged"],
  );
  assert.equal([field.fogAt(cell(-20), 1), field.sees(hidden)], ["visible", true]);
});

test("a dying unit sees 500 round it for three seconds", async () => {
  const field = await foggy();
  const scout = field.place("scout", cell(0));
  field.kill(scout);
  await field.run(2.9);
  assert.equal([field.fogAt(cell(3)), field.fogAt(cell(5)), field.sees(scout)], ["visible", "fogged", true]);
  await field.run(0.2);
  assert.equal([field.fogAt(cell(0)), field.sees(scout)], ["fogged", false]);
});

test("the invisible are seen by their owner, and by others only within detection and sight", async () => {
  const field = await foggy({ trees: [cell(0, 2)] });
  const detector = field.place("scout", cell(0));
  const spies = [cell(3), cell(6), cell(0, 3)].map((place) =>
    field.enchant(field.place("scout", place, 1), { isInvisible: true }),
  );
  assert.equal([field.sees(spies[0]), field.sees(spies[0], 1)], [false, true]);
  field.enchant(detector, { detectionRange: 512 });
  assert.equal(
    spies.map((spy) => field.sees(spy)),
    [true, false, false],
  );
  await field.teleport(detector, cell(8));
  assert.equal(
    spies.map((spy) => field.sees(spy)),
    [false, true, false],
  );
});

test("the burrowed take a detector of their own kind", async () => {
  const field = await foggy();
  const detector = field.enchant(field.place("scout", cell(0)), {
    detectionRange: 512,
    detects: DETECTS_INVISIBLE,
  });
  const mole = field.enchant(field.place("scout", cell(2), 1), { isInvisible: true, isBurrowed: true });
  assert.not.ok(field.sees(mole));
  field.enchant(detector, { detectionRange: 512, detects: DETECTS_ALL });
  assert.ok(field.sees(mole));
});

test("shared sight goes one way, is not passed on, includes detection and the invisible, and can be ended", async () => {
  const field = await foggy();
  const ally = field.enchant(field.place("scout", cell(20), 1), { detectionRange: 512, isInvisible: true });
  const spy = field.enchant(field.place("blind", cell(22), 3), { isInvisible: true });
  field.place("scout", cell(-20));
  shareSight(field.game, 1, 0);
  shareSight(field.game, 0, 2);
  assert.equal([field.fogAt(cell(24)), field.sees(ally), field.sees(spy)], ["visible", true, true]);
  assert.equal([field.fogAt(cell(-20), 1), field.fogAt(cell(24), 2)], ["masked", "masked"]);
  shareSight(field.game, 1, 0, false);
  assert.equal([field.fogAt(cell(24)), field.sees(ally)], ["fogged", false]);
});

test("one unit can be made to see for another player, which shows it even while invisible", async () => {
  const field = await foggy();
  const marked = field.enchant(field.place("scout", cell(0), 1), { isInvisible: true, sharesSightWith: 1 });
  assert.equal([field.fogAt(cell(8)), field.sees(marked)], ["visible", true]);
});

test("a revealed area shows through trees, with the invisible if asked, until its time is up", async () => {
  const field = await foggy({ trees: [cell(1)] });
  const spy = field.enchant(field.place("blind", cell(2), 1), { isInvisible: true });
  revealArea(field.game, 0, circle(cell(0), 400), 1);
  assert.equal(
    [field.fogAt(cell(3)), field.fogAt(cell(3, 3)), field.sees(spy)],
    ["visible", "masked", false],
  );
  revealArea(field.game, 0, circle(cell(2), 100), 2, DETECTS_ALL);
  await field.run(1.5);
  assert.equal([field.fogAt(cell(3)), field.sees(spy)], ["fogged", true]);
  await field.run(0.5);
  assert.equal([field.fogAt(cell(2)), field.sees(spy)], ["fogged", false]);
});

test("a lasting mask returns behind a unit, and one that blinds units hides all but a visible area", async () => {
  const field = await foggy();
  const { game } = field;
  const where = box(-512, -512, 512, 512);
  const scout = field.place("scout", cell(0));
  const mask = addFogModifier(game, { player: 0, state: "masked", where });
  assert.is(field.fogAt(cell(3)), "visible");
  await field.teleport(scout, cell(-25));
  assert.equal([field.fogAt(cell(3)), field.fogAt(cell(4))], ["masked", "fogged"]);
  removeFogModifier(game, mask);
  await field.teleport(scout, cell(0));
  const blindfold = addFogModifier(game, { player: 0, state: "fogged", where, blindsUnits: true });
  addFogModifier(game, { player: 0, state: "visible", where: circle(cell(2), 10) });
  assert.equal(
    [1, 2, 4].map((east) => field.fogAt(cell(east))),
    ["fogged", "visible", "visible"],
  );
  removeFogModifier(game, blindfold);
  assert.is(field.fogAt(cell(1)), "visible");
});

test("a fog modifier reaches those who come to share sight, unless it is private", async () => {
  const field = await foggy();
  addFogModifier(field.game, { player: 1, state: "visible", where: circle(cell(0), 200) });
  addFogModifier(field.game, { player: 1, state: "visible", where: circle(cell(9), 200), isPrivate: true });
  shareSight(field.game, 1, 0);
  assert.equal([field.fogAt(cell(0)), field.fogAt(cell(9))], ["visible", "masked"]);
});

test("a place can be explored or forgotten once", async () => {
  const field = await foggy();
  setFogState(field.game, { player: 0, state: "fogged", where: circle(cell(0), 1000) });
  setFogState(field.game, { player: 0, state: "masked", where: circle(cell(0), 200) });
  assert.equal([field.fogAt(cell(1)), field.fogAt(cell(3))], ["masked", "fogged"]);
});

test("nonsense radii and places see nothing or all, and harm nothing", async () => {
  const field = await foggy({ types: { odd: { daySight: Number.NaN }, keen: { daySight: 1e30 } } });
  field.place("odd", cell(-20));
  field.place("keen", cell(31, 31));
  for (const place of [
    [Number.NaN, 0],
    [1e30, 0],
    [0, -Infinity],
  ])
    revealArea(field.game, 0, circle(place, 500), 1);
  assert.is(revealArea(field.game, 99, circle(cell(0), 500), 1), 0);
  assert.equal(
    [cell(-20), cell(31), cell(16, 31), cell(15, 31)].map((place) => field.fogAt(place)),
    ["masked", "masked", "visible", "masked"],
  );
  revealArea(field.game, 0, circle(cell(0), Infinity), 1);
  assert.is(field.fogAt(cell(-32, -32)), "visible");
});

test("fog and mask are switched apart by a command, and the invisible stay so with neither", async () => {
  const field = await foggy();
  const scout = field.place("scout", cell(20));
  const spy = field.enchant(field.place("blind", cell(1), 1), { isInvisible: true });
  await field.teleport(scout, cell(0));
  const statesWith = async (switches) => {
    field.match.submit({ kind: "fog", ...switches });
    await field.match.advance(1);
    return [field.fogAt(cell(20)), field.fogAt(cell(-20)), field.sees(spy)];
  };
  assert.equal(await statesWith({ mask: false }), ["fogged", "fogged", false]);
  assert.equal(await statesWith({ fog: false }), ["visible", "visible", false]);
  assert.equal(await statesWith({ mask: true }), ["visible", "masked", false]);
  assert.equal(await statesWith({ fog: true }), ["fogged", "masked", false]);
});

test("a melee match starts with fog; the sandbox and a battle of armies do so only if asked", async () => {
  const duel = await worldOf("duel");
  const starts = [
    { world: duel },
    { world: duel, fog: false },
    { world: duel, armyUnits: 20 },
    { world: flat },
    { world: flat, fog: true },
  ];
  const answers = [];
  for (const options of starts) answers.push(isFogOn((await realm(options)).game));
  assert.equal(answers, [true, false, false, false, true]);
});

test("sight that is newly shared at the edge of the map is the same after a restore", async () => {
  const [field, copy] = [await foggy(), await foggy()];
  field.place("bird", cell(-31));
  shareSight(field.game, 0, 1, true);
  await field.match.advance(1);
  copy.match.restore(structuredClone(field.match.snapshot()));
  assert.is(copy.match.hash(), field.match.hash());
});

test.run();
