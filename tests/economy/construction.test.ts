import { test } from "uvu";
import * as assert from "uvu/assert";
import { CELL_NO_BUILD, CELL_NO_WALK, CELL_NOT_WATER } from "../../host-ts/core/codes.ts";
import {
  ANIMATION_BIRTH,
  ANIMATION_BIRTH_PAUSED,
  ANIMATION_STAND,
  FULL_PROGRESS,
  STANCE_ALTERNATE,
  STANCE_PLAIN,
} from "../../host-ts/core/published.ts";
import { judgePlacement } from "../../host-ts/game/construction/placement.ts";
import { progressOf, siteOf } from "../../host-ts/game/construction/sites.ts";
import { isBlighted } from "../../host-ts/game/economy/blight.ts";
import { castBy, stun } from "../../host-ts/game/spells/index.ts";
import { abilityAt } from "../../host-ts/game/units/type-stats.ts";
import { assertClose, assertNear, realm } from "../support/realm.ts";
import { box } from "../support/scenario.ts";

async function camp(workerType, options = {}) {
  const field = await realm({ gold: 2000, lumber: 2000, ...options });
  return { field, worker: field.place(workerType, [-500, 0]) };
}

function judge(field, type, [x, y]) {
  return judgePlacement(field.game, field.game.objects.unit(type), { x, y });
}

test("a building snaps so that its footprint's corner lies on the build grid", async () => {
  const { field } = await camp("hpea");
  const snapped = (type) => [judge(field, type, [70, -20]).x, judge(field, type, [70, -20]).y];
  assert.equal(snapped("hhou"), [64, 0]);
  assert.equal(snapped("otrb"), [96, -32]);
});

test("placement is refused for the ground, the edge, blight, mines and the shore, cell by cell", async () => {
  const { field, worker } = await camp("hpea", {
    walls: [
      { ...box(1024, 0, 1088, 512), flags: CELL_NO_BUILD | CELL_NOT_WATER },
      { ...box(-2048, 2048, 0, 2560), flags: CELL_NO_WALK | CELL_NO_BUILD },
    ],
    trees: [[-1088, -1088]],
    types: { dock: { base: "hhou", placement: { needs: [], forbids: ["unbuildable"], waterRadius: 256 } } },
  });
  field.mine([0, -2048]);
  const cases = [
    ["hhou", [0, 0], undefined],
    ["hhou", [1024, 128], "Cantplace"],
    ["hhou", [-1088, -1088], "Cantplace"],
    ["hhou", [4096, 0], "Outofbounds"],
    ["uzig", [0, 0], "Offblight"],
    ["htow", [0, -1536], "Tooclosetomine"],
    ["htow", [0, -1280], undefined],
    ["dock", [-1024, 1024], "Notonshoreline"],
    ["dock", [-1024, 1920], undefined],
  ];
  assert.equal(
    cases.map(([type, place]) => judge(field, type, place).refusal),
    cases.map(([, , refusal]) => refusal),
  );
  const { cells } = judge(field, "hhou", [1024, 128]);
  assert.equal([cells.length, cells.filter(({ refusal }) => refusal).length], [16, 8]);
  assert.is(await field.tell(worker, "hhou", [1024, 128]), "Cantplace");
});

test("a refused order changes nothing, not even what the worker was doing", async () => {
  const { field, worker } = await camp("hpea", { gold: 79, lumber: 0 });
  await field.tell(worker, "move", [-500, 900]);
  assert.is(await field.tell(worker, "hhou", [0, 0]), "Nogold");
  field.me.gold = 500;
  assert.is(await field.tell(worker, "hhou", [0, 0]), "Nolumber");
  assert.is(await field.tell(worker, "hars", [0, 0]), "Requires");
  await field.tell(worker, "obar", [0, 0]);
  await field.runUntilIdle(worker);
  assertNear(field.position(worker), [-500, 900]);
  assert.equal([field.me.gold, field.constructions], [500, []]);
});

test("the place is judged again on arrival, and nothing is paid for a walk in vain", async () => {
  for (const [type, owner, refusal] of [
    ["hhou", 0, "Cantplace"],
    ["hpea", 1, "Buildingblocked"],
  ]) {
    const { field, worker } = await camp("hpea");
    await field.tell(worker, "hhou", [0, 0]);
    field.order(field.place(type, [0, 0], owner), "holdposition");
    await field.runUntilIdle(worker);
    assert.equal([field.refusals, field.me.gold], [[refusal], 2000]);
  }
});

test("the player's own units, and the builder, are put aside", async () => {
  const { field } = await camp("hpea");
  const worker = field.place("hpea", [0, 0]);
  const idlers = field.placeBlock("hfoo", 4, [0, 0], { spacing: 120 });
  const site = await field.build(worker, "hbar", [0, 0]);
  assert.is(field.core.calls.countTrespassers(), 0);
  assert.ok(idlers.every((unit) => Math.max(...field.position(unit).map(Math.abs)) > 128));
  await field.runUntilBuilt(site);
});

test("a site starts at a tenth of its life, keeps its damage, and gives food only when it is done", async () => {
  const { field, worker } = await camp("hpea");
  const farm = await field.build(worker, "hhou", [0, 0]);
  const { life, buildTime, price, foodMade } = field.game.objects.unit("hhou");
  assertClose(field.read("life", farm), life / 10, 1);
  assert.equal(
    [field.me.gold, field.me.lumber, field.me.foodMade],
    [2000 - price.gold, 2000 - price.lumber, 0],
  );
  field.setLife(farm, field.read("life", farm) - 30);
  assertClose(await field.runUntilBuilt(farm), buildTime, 0.2);
  assertClose(field.read("life", farm), life - 30, 1);
  assert.equal([field.me.foodMade, field.animation(farm)], [foodMade, ANIMATION_STAND]);
});

test("a human site rises only while a peasant works, and is flagged as paused while none does", async () => {
  const { field, worker } = await camp("hpea");
  const farm = await field.build(worker, "hhou", [0, 0]);
  const helper = field.place("hpea", [900, 0]);
  const progress = () => progressOf(siteOf(field.game, farm));
  await field.run(3);
  assert.is(field.animation(farm), ANIMATION_BIRTH);
  await field.tell(worker, "move", [-900, 0]);
  const paused = progress();
  await field.tell(helper, "smart", farm);
  await field.run(2);
  assert.equal([progress(), field.animation(farm)], [paused, ANIMATION_BIRTH_PAUSED]);
  assert.is(field.read("animationStart", farm), Math.floor(paused * FULL_PROGRESS));
  await field.tell(worker, "smart", farm);
  await field.run(4);
  field.kill(helper);
  assert.is(field.animation(farm), ANIMATION_BIRTH);
  field.kill(worker);
  assert.is(field.animation(farm), ANIMATION_BIRTH_PAUSED);
});

test("a stunned peasant does no work, and takes it up again afterwards", async () => {
  const { field, worker } = await camp("hpea");
  const farm = await field.build(worker, "hhou", [0, 0]);
  await field.run(1);
  stun(castBy(field.game, worker, abilityAt(field.game, "AHtb", 1)), worker, 3);
  const paused = progressOf(siteOf(field.game, farm));
  await field.run(2);
  assert.equal(
    [progressOf(siteOf(field.game, farm)), field.animation(farm)],
    [paused, ANIMATION_BIRTH_PAUSED],
  );
  await field.runUntilBuilt(farm);
});

test("five peasants raise a hall in 53 seconds, for 616 gold", async () => {
  const { field } = await camp("hpea");
  const crew = field.placeBlock("hpea", 5, [-225, 0], { columns: 1, spacing: 40 });
  const hall = await field.build(crew[0], "htow", [0, 0]);
  await field.tell(crew.slice(1), "smart", hall);
  assertClose(await field.runUntilBuilt(hall), 53, 0.5);
  assertClose(2000 - field.me.gold, 616, 4);
  await field.runUntilIdle(crew, 1);
});

test("a helper whom the player cannot pay stops, and the first goes on", async () => {
  const { field, worker } = await camp("hpea", { gold: 80 });
  const farm = await field.build(worker, "hhou", [0, 0]);
  await field.tell(field.place("hpea", [200, 0]), "smart", farm);
  await field.runUntilBuilt(farm);
  assert.equal([field.refusals, field.me.gold], [["Nogold"], 0]);
});

test("a peon works hidden inside, and comes out when it is done, called off or destroyed", async () => {
  const ends = [
    (field, site) => field.runUntilBuilt(site),
    (field, site) => field.tell(site, "cancel"),
    (field, site) => field.kill(site),
  ];
  for (const end of ends) {
    const { field, worker } = await camp("opeo");
    const site = await field.build(worker, "otrb", [0, 0]);
    await field.tell(worker, "move", [900, 0]);
    assert.ok(field.game.units.isHidden(worker));
    await end(field, site);
    assert.ok(field.game.units.isInWorld(worker) && field.isIdle(worker));
    assert.is(field.core.calls.countTrespassers(), 0);
  }
});

test("buildings queued with Shift go up one after another", async () => {
  const { field, worker } = await camp("opeo");
  for (const x of [0, 256, 512]) await field.tell(worker, "otrb", [x, 0], { queued: true });
  await field.runUntil(() => field.me.finished.get("otrb") === 3, 200);
});

test("an acolyte starts a building and is free, and blight spreads from it when it is done", async () => {
  const { field, worker } = await camp("uaco");
  const hall = await field.build(worker, "unpl", [0, 0]);
  await field.runUntilIdle(worker, 2);
  assert.is(await field.tell(worker, "uzig", [512, 0]), "Offblight");
  await field.runUntilBuilt(hall);
  await field.run(2);
  assert.equal(
    [900, 1100].map((x) => isBlighted(field.game, { x, y: 0 })),
    [true, false],
  );
  await field.runUntilBuilt(await field.build(worker, "uzig", [512, 0]));
});

test("a living race's building clears the blight round it", async () => {
  const { field } = await camp("hpea");
  field.place("uzig", [0, 0]);
  await field.run(2);
  field.place("hhou", [512, 0]);
  await field.run(2);
  assert.equal(
    [-600, 300].map((x) => isBlighted(field.game, { x, y: 0 })),
    [true, false],
  );
});

test("a wisp is used up by an ancient, but comes back from a well and from a cancel", async () => {
  for (const [type, isCancelled, survives] of [
    ["eaom", false, false],
    ["eaom", true, true],
    ["emow", false, true],
  ]) {
    const { field, worker } = await camp("ewsp");
    const site = await field.build(worker, type, [0, 0]);
    assert.ok(field.game.units.isHidden(worker));
    await (isCancelled ? field.tell(site, "cancel") : field.runUntilBuilt(site));
    assert.equal([field.game.units.isInWorld(worker), field.me.foodUsed], [survives, Number(survives)]);
  }
});

test("a cancelled site gives back three quarters, less if it is damaged, and frees its ground", async () => {
  for (const [lifeShare, gold] of [
    [1, 60],
    [0.5, 30],
  ]) {
    const { field, worker } = await camp("hpea", { gold: 80 });
    const farm = await field.build(worker, "hhou", [0, 0]);
    await field.tell(worker, "stop");
    field.setLife(farm, field.read("life", farm) * lifeShare);
    await field.tell(farm, "cancel");
    assertClose(field.me.gold, gold, 1);
    assert.is(judge(field, "hhou", [0, 0]).refusal, undefined);
  }
});

test("a whole repair costs 35% of the price and takes 150% of the repair time", async () => {
  const { field, worker } = await camp("hpea");
  const barracks = field.place("hbar", [-200, 0]);
  const { repairPrice, repairTime } = field.game.objects.unit("hbar");
  assert.is(await field.tell(worker, "repair", barracks), "RepairHPmaxed");
  assert.is(await field.tell(worker, "repair", field.place("hfoo", [0, 600])), "Targetrepair");
  field.setLife(barracks, 1);
  await field.tell(worker, "smart", barracks);
  assertClose(await field.runUntilIdle(worker, 200), repairTime * 1.5, 2);
  assert.is(field.game.units.missingLifeOf(barracks), 0);
  assert.equal(
    [2000 - field.me.gold, 2000 - field.me.lumber],
    [repairPrice.gold, repairPrice.lumber].map((price) => Math.ceil(price * 0.35)),
  );
});

test("with autocast on, an idle worker repairs what is near, and stops when the gold runs out", async () => {
  const { field, worker } = await camp("hpea", { gold: 3 });
  const barracks = field.place("hbar", [-100, 0]);
  field.setLife(barracks, 100);
  await field.run(3);
  assert.ok(field.isIdle(worker));
  await field.tell(worker, "repairon");
  await field.run(30);
  assert.ok(field.read("life", barracks) > 150);
  assert.equal([field.me.gold, field.refusals, field.isIdle(worker)], [0, ["Nogold"], true]);
});

test("an ancient uproots to walk, which frees its ground and halts its queue, and roots where it could be built", async () => {
  const { field } = await camp("ewsp", { food: 20, trees: [[64, 1088]] });
  const ancient = field.place("eaom", [0, 0]);
  assert.is(field.stance(ancient), STANCE_ALTERNATE);
  await field.tell(ancient, "earc");
  await field.tell(ancient, "unroot");
  assertClose(await field.runUntilIdle(ancient), 2.5, 0.1);
  assert.equal(
    [field.stance(ancient), field.game.units.statsOf(ancient).defenseType],
    [STANCE_PLAIN, "large"],
  );
  assert.is(judge(field, "emow", [0, 0]).refusal, undefined);
  assert.is(await field.tell(ancient, "root", [0, 1024]), "Cantroot");
  await field.run(30);
  assert.equal(field.delivered, []);
  await field.tell(ancient, "root", [500, 10]);
  await field.runUntilIdle(ancient);
  assert.equal([field.position(ancient), field.game.units.canMove(ancient)], [[512, 0], false]);
  assert.is(judge(field, "emow", [512, 0]).refusal, "Cantplace");
  assert.is(field.typeOf(await field.runUntilDelivered()), "earc");
});

test("a building neither moves nor turns, whatever it is told, and a tower still shoots", async () => {
  const { field } = await camp("hpea");
  const tower = field.place("hgtw", [1024, 0]);
  const facing = field.core.calls.facingOf(tower);
  const enemy = field.place("hpea", [1024, 500], 1);
  for (const order of ["move", "attack", "patrol", "smart"]) await field.tell(tower, order, [2000, 0]);
  await field.tell(tower, "move", enemy);
  await field.run(4);
  assert.equal([field.position(tower), field.core.calls.facingOf(tower)], [[1024, 0], facing]);
  assert.ok(field.game.units.missingLifeOf(enemy) > 0);
});

test("soldiers reach a building's walls from any side, and its ground is free when it falls", async () => {
  const { field } = await camp("hpea");
  const hall = field.place("htow", [1024, 1024], 1);
  const soldiers = [
    [0, 0],
    [1024, 200],
    [2000, 2000],
  ].map((place) => field.place("hfoo", place));
  const hitters = new Set();
  field.game.hooks.damaged.listen((_, attacker) => hitters.add(attacker));
  await field.tell(soldiers, "smart", hall);
  await field.runUntil(() => hitters.size === 3, 15);
  field.setLife(hall, 1);
  await field.runUntilIdle(soldiers);
  assert.is(judge(field, "htow", [1024, 1024]).refusal, undefined);
});

test("the build-all switch waives requirements and the price of buildings, but not the ground", async () => {
  const { field, worker } = await camp("hpea", { gold: 0, lumber: 0, trees: [[1088, 64]] });
  field.match.submit({ kind: "build-all", player: 0, enabled: true });
  assert.is(await field.tell(worker, "hgra", [1024, 0]), "Cantplace");
  await field.build(worker, "hgra", [0, 0]);
  assert.is(field.me.gold, 0);
});

test.run();
