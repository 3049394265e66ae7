import { test } from "uvu";
import * as assert from "uvu/assert";
import { setTimeOfDay } from "../../host-ts/game/clock.ts";
import { judgePlacement } from "../../host-ts/game/construction/placement.ts";
import { ringSlots } from "../../host-ts/game/economy/haunted-mine.ts";
import { grant } from "../../host-ts/game/economy/stock.ts";
import { createItem, giveItem } from "../../host-ts/game/items/inventory.ts";
import { setAbilityLevel } from "../../host-ts/game/units/own-abilities.ts";
import { Camera } from "../../host-ts/ui/camera/camera.ts";
import { MOST_TEXTS, TEXT_COLORS } from "../../host-ts/ui/world/floating-texts.ts";
import { MOST_BRIEF_MODELS } from "../../host-ts/ui/world/loose-models.ts";
import { WorldView } from "../../host-ts/ui/world/world-view.ts";
import { realm } from "../support/realm.ts";

/** A realm as player 0 sees it. `shown` brings the view up to date, and gives the loose models that have not ended. */
async function watch(options = {}) {
  const land = await realm({ gold: 5000, lumber: 5000, food: 50, ...options });
  const view = new WorldView(land.game, 0, new Camera());
  function shown(...selected) {
    view.update(0, 1, Uint32Array.from(selected));
    return view.models.all.filter((model) => model.end === Infinity);
  }
  return { land, view, shown };
}

test("a rally flag shows for selected producers that the player controls, and rides its unit", async () => {
  const { land, shown } = await watch();
  const [own, second, theirs] = [
    land.place("hbar", [0, 0]),
    land.place("hbar", [0, 640]),
    land.place("hbar", [2560, 0], 1),
  ];
  const soldier = land.place("hfoo", [-600, 0]);
  const riders = () => shown(own).map((flag) => [flag.unit, flag.attachment]);
  assert.equal(riders(), [[own, "rally"]]);
  await land.tell([own, second], "setrally", [500, 300]);
  await land.tell(theirs, "setrally", [2000, 300], { player: 1 });
  assert.equal(
    shown(own, second).map(({ x, y, player }) => [x, y, player]),
    [[500, 300, 0]],
  );
  assert.equal([shown(), shown(theirs)], [[], []]);
  await land.tell(own, "setrally", soldier);
  assert.equal(riders(), [[soldier, "rally"]]);
  land.kill(soldier);
  assert.equal(riders(), [[own, "rally"]]);
});

test("planned buildings show as ghosts until their ground is broken", async () => {
  const { land, shown } = await watch();
  const worker = land.place("opeo", [0, 0]);
  await land.tell(worker, "otrb", [650, 10]);
  await land.tell(worker, "obar", [0, 900], { queued: true });
  const ghosts = () => shown().map(({ art, x, y }) => [art.id, x, y]);
  const barracks = ["obar", 0, 896];
  assert.equal(ghosts(), [["otrb", 672, 32], barracks]);
  await land.runUntil(() => land.constructions.length > 0, 20);
  assert.equal(ghosts(), [barracks]);
  land.kill(worker);
  assert.equal(ghosts(), []);
});

test("the preview follows its placement, and reddens where it is refused", async () => {
  const { land, view, shown } = await watch();
  land.place("htow", [0, 0]);
  const definition = land.game.objects.unit("hhou");
  const previewAt = (x) => {
    view.preview = { definition, placement: judgePlacement(land.game, definition, { x, y: 0 }) };
    return shown().map((ghost) => [ghost.x, ghost.tint[1] < 0.5]);
  };
  assert.equal([previewAt(645), previewAt(5)], [[[640, false]], [[0, true]]]);
  view.preview = undefined;
  assert.equal(shown(), []);
});

test("an upgrade shows as the next tier's Birth, at the job's progress", async () => {
  const { land, shown } = await watch();
  const hall = land.place("htow", [0, 0]);
  await land.tell(hall, "hkee");
  await land.match.advance(land.game.objects.unit("hkee").buildTime * 8);
  const [{ art, replaces, progress }] = shown();
  assert.equal([art.id, replaces, progress.toFixed(2)], ["hkee", hall, "0.25"]);
  await land.tell(hall, "cancel");
  assert.equal(shown(), []);
});

test("a haunted mine shows its art at each ring slot for as long as it stands", async () => {
  const { land, shown } = await watch();
  land.mine([0, 0]);
  const mine = land.place("ugol", [0, 0]);
  const slots = ringSlots(land.game, mine);
  assert.is(slots.length, 5);
  assert.equal(
    shown().map(({ x, y, facing }) => ({ x, y, angle: facing })),
    slots,
  );
  land.kill(mine);
  assert.ok(shown().every((model) => model.playsOnce));
});

test("a wisp's art is on its tree only while it works there", async () => {
  const { land, shown } = await watch({ trees: [[512, 0]] });
  const wisp = land.place("ewsp", [0, 0]);
  await land.tell(wisp, "harvest", land.trees[0]);
  assert.equal(shown(), []);
  await land.runUntilMessage("start-chop", wisp);
  assert.equal(
    shown().map(({ x, y, height }) => [x, y, height]),
    [[512, 0, 150]],
  );
  await land.tell(wisp, "stop");
  assert.equal(shown(), []);
});

test("a tree hall wears its art for as long as it holds a mine", async () => {
  const { land, shown } = await watch();
  const tree = land.place("etol", [768, 0]);
  await land.tell(tree, "entangle", land.mine([0, 0]));
  assert.equal(shown(), []);
  await land.runUntil(() => land.constructions.length > 0, 5);
  assert.equal(
    shown().map(({ unit }) => unit),
    [tree],
  );
  land.kill(land.constructions[0][1]);
  assert.equal(
    shown().filter(({ unit }) => unit === tree),
    [],
  );
});

test("an item and its glint show while it lies on the ground", async () => {
  const { land, shown } = await watch();
  const item = createItem(land.game, "phea", { x: 100, y: 200 });
  assert.equal(
    shown().map(({ widget, x, y }) => [widget, x, y]),
    [
      [item, 100, 200],
      [undefined, 100, 200],
    ],
  );
  giveItem(land.game, land.place("Hpal", [0, 0]), item);
  assert.equal(shown(), []);
});

test("an arrow is over the player's own patron of a shop, until it walks off", async () => {
  const { land, shown } = await watch();
  land.place("ngme", [0, 0], land.game.roster.neutralPassive);
  land.place("Hamg", [-400, 0], 1);
  const hero = land.place("Hpal", [400, 0]);
  const marked = () => shown().flatMap(({ art, unit }) => (/AneuTarget/.test(art) ? unit : []));
  await land.run(1);
  assert.equal(marked(), [hero]);
  await land.tell(hero, "move", [1500, 0]);
  await land.run(2);
  assert.equal(marked(), []);
});

test("a building burns worse as it is beaten down, and no more once it is mended", async () => {
  const { land, shown } = await watch();
  const { units } = land.game;
  const farm = land.place("hhou", [0, 0]);
  const foe = land.place("ogru", [200, 0], 1);
  const most = units.lifeOf(farm);
  async function firesBelow(share) {
    await land.runUntil(() => units.lifeOf(farm) < most * share, 120);
    return shown().flatMap(({ unit, scale }) => (unit === farm ? scale : []));
  }
  await land.tell(foe, "attack", farm, { player: 1 });
  const [scratched, small, large] = [await firesBelow(1), await firesBelow(0.75), await firesBelow(0.25)];
  assert.equal([scratched.length, small.length, large.length], [0, 1, 3]);
  assert.ok(small[0] > 0 && large[0] > small[0]);
  units.heal(farm, most);
  assert.equal(shown(), []);
});

test("the player's own income floats up in its colour, and then goes", async () => {
  const { land, view, shown } = await watch();
  const workers = [0, 1].map((player) => {
    land.place("htow", [0, 1280 * player], player);
    const worker = land.place("hpea", [300, 1280 * player], player);
    land.carry(worker, "lumber", 7);
    land.order(worker, "returnresources", undefined, { player });
    return worker;
  });
  await land.runUntil(() => workers.every((worker) => !land.carried(worker)), 10);
  assert.equal(
    view.texts.all.map(({ text, color }) => [text, color]),
    [["+7", TEXT_COLORS.lumber]],
  );
  await land.match.advance(100);
  shown();
  assert.equal(view.texts.all, []);
});

test("a bounty of both resources shows two labels, one above the other", async () => {
  const { land, view, shown } = await watch();
  const victim = land.place("nkob", [0, 0], 1);
  for (const resource of ["gold", "lumber"]) grant(land.game, 0, resource, 5, victim, true);
  shown();
  const [gold, lumber] = view.texts.all;
  assert.ok(lumber.height >= gold.height + 50);
});

test("floods of texts and effects are capped, and far-off texts take no place", async () => {
  const { land, view, shown } = await watch();
  assert.is(view.texts.add({ text: "far", x: 9000, y: 0 }), undefined);
  for (let count = 0; count < 2 * MOST_BRIEF_MODELS; count++) {
    view.texts.add({ text: "|cffff0000<b>|r", x: 0, y: 0 });
    view.models.playOnce({ art: "spark.mdx" });
  }
  assert.equal(
    [view.texts.all.length, view.texts.all[0].text, shown().length],
    [MOST_TEXTS, "<b>", MOST_BRIEF_MODELS],
  );
  await land.match.advance(320);
  assert.equal(shown(), []);
});

test("a spell shows its art once, its missile in flight, and its buff for as long as that lasts", async () => {
  const { land, view, shown } = await watch();
  const [king, foe] = [land.place("Hmkg", [0, 0]), land.place("otau", [550, 0], 1)];
  setAbilityLevel(land.game, king, "AHtb", 1);
  assert.is(await land.tell(king, "thunderbolt", foe), undefined);
  await land.runUntil(() => shown().length > 0, 5);
  const [bolt] = shown();
  const setOutFrom = bolt.x;
  await land.match.advance(4);
  assert.ok(shown()[0] === bolt && bolt.x > setOutFrom && Math.abs(bolt.facing) < 0.2);
  assert.is(view.guises.of(foe), undefined);
  await land.runUntil(() => !shown().includes(bolt), 5);
  assert.equal(
    shown().map(({ unit, playsOnce }) => [unit, playsOnce]),
    [[foe, true]],
  );
  assert.equal(
    view.guises.of(foe).worn.map((art) => art.attachment),
    ["overhead"],
  );
  await land.runUntil(() => view.guises.of(foe) === undefined, 10);
});

test("a building out of sight shows as it was, even after it has fallen", async () => {
  const { land, shown } = await watch({ fog: true, viewer: 0 });
  const [scout, farm] = [land.place("hpea", [0, 0]), land.place("hhou", [384, 0], 1)];
  await land.match.advance(16);
  assert.equal(shown(), []);
  await land.tell(scout, "move", [-2000, 0]);
  await land.runUntil(() => land.isIdle(scout), 30);
  land.kill(farm);
  await land.match.advance(200);
  assert.equal(
    shown().map(({ art, player, x, isMemory }) => [art.id, player, x, isMemory]),
    [["hhou", 1, 384, true]],
  );
  await land.tell(scout, "move", [0, 0]);
  await land.runUntil(() => shown().length === 0, 30);
});

test("creeps in sight snore at night, until they are attacked", async () => {
  const { land, shown } = await watch({ fog: true, viewer: 0 });
  const hostile = land.game.roster.neutralHostile;
  const [near] = [land.place("ngno", [300, 0], hostile), land.place("ngno", [3000, 0], hostile)];
  const snoring = () => shown().flatMap(({ art, unit }) => (/asleep/.test(art) ? unit : []));
  setTimeOfDay(land.game, 20);
  const soldier = land.place("hfoo", [0, 0]);
  await land.run(1);
  assert.equal(snoring(), [near]);
  await land.tell(soldier, "attack", near);
  await land.runUntil(() => snoring().length === 0, 5);
  assert.ok(land.game.units.isAlive(near));
});

test.run();
