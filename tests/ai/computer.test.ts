import { test } from "uvu";
import * as assert from "uvu/assert";
import { computers } from "../../host-ts/ai/computer/mind.ts";
import { parseEntrants, seatEntrants } from "../../host-ts/cli/commands/ai-option.ts";
import { TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import { NO_REGION } from "../../host-ts/core/diagnostics.ts";
import { RECOVERING } from "../../host-ts/game/abilities/items/cures.ts";
import { heroesOf, heroOf } from "../../host-ts/game/heroes/hero-state.ts";
import { createItem, giveItem } from "../../host-ts/game/items/inventory.ts";
import { itemOf } from "../../host-ts/game/items/item-state.ts";
import { hasBuff } from "../../host-ts/game/spells/traits/buffs.ts";
import { wallsOf } from "../../host-ts/game/units/footings.ts";
import { shareSight } from "../../host-ts/game/vision/alliances.ts";
import { RACES } from "../../host-ts/io/objects/definitions.ts";
import { resultOf } from "../../host-ts/match/results.ts";
import { realm } from "../support/realm.ts";
import { distance, worldOf } from "../support/scenario.ts";
import { jass, scripted } from "../support/script.ts";

const duel = await worldOf("duel");
const { objects } = duel;

function skirmish(entrants, options) {
  return realm({ world: duel, ...seatEntrants("duel", duel.map.info, parseEntrants(entrants)), ...options });
}

function mindOf(field, player = 0) {
  return computers(field.game).minds.get(player);
}

function homeOf(field, player = 0) {
  const { x, y } = mindOf(field, player).home;
  return [x, y];
}

test("each race's plan names only what that race can make and learn", () => {
  for (const race of RACES) {
    const plan = objects.computer.races[race];
    const known = new Set([objects.melee.races[race].hall]);
    for (const id of known) {
      const {
        builds = [],
        trains = [],
        upgradesTo = [],
        researches = [],
        makesItems = [],
        abilities = [],
        hero,
      } = objects.unit(id) ?? {};
      for (const next of [
        builds,
        trains,
        upgradesTo,
        researches,
        makesItems,
        abilities,
        hero?.skills ?? [],
      ].flat())
        known.add(next);
    }
    const { worker, lumberjack, farm, expansion, heroes, skills, spells, autocast, shopping } = plan;
    const quotas = [...plan.build, ...plan.army].map(({ id }) => id);
    const named = [
      worker,
      lumberjack,
      farm,
      expansion,
      heroes,
      skills,
      spells,
      autocast,
      shopping,
      quotas,
    ].flat();
    assert.equal(
      named.filter((id) => !known.has(id) && !["army", "heroes", "mines"].includes(id)),
      [],
      race,
    );
  }
  assert.equal(
    Object.values(objects.computer.items)
      .flat()
      .filter((id) => !objects.item(id)),
    [],
  );
});

for (const entrants of ["human,orc", "undead,nightelf"]) {
  test(`${entrants}: in four minutes each has an economy, a skilled hero, soldiers and an open base`, async () => {
    const field = await skirmish(entrants);
    const { game } = field;
    await field.run(240);
    for (const player of game.players.slice(0, 2)) {
      assert.ok(player.gathered.gold > 2000 && player.gathered.lumber > 200, player.race);
      assert.ok(player.foodUsed >= 22 && player.foodUsed <= player.foodMade, player.race);
      assert.ok(heroOf(game, heroesOf(game, player.id)[0]).skills.size > 0, player.race);
      const largest = game.core.calls.mobilityFor(0, 48);
      const outside = game.core.calls.regionAt(largest, ...field.position(heroesOf(game, player.id)[0]));
      const built = field.constructions
        .map(([, site]) => site)
        .filter((site) => game.units.ownerOf(site) === player.id);
      assert.ok(outside !== NO_REGION && built.length >= 8);
      for (const { minX, minY, maxX, maxY } of built.map((site) => wallsOf(game, site))) {
        const corners = [minX - 64, maxX + 63].flatMap((x) => [minY - 64, maxY + 63].map((y) => [x, y]));
        for (const corner of corners) assert.is(game.core.calls.regionAt(largest, ...corner), outside);
      }
    }
    const snapshot = field.match.snapshot();
    await field.run(20);
    const hash = field.match.hash();
    field.match.restore(snapshot);
    await field.run(20);
    assert.is(field.match.hash(), hash);
  });
}

test("it finds an idle player, and then the building that was hidden far from its base", async () => {
  const field = await skirmish("orc:hard,idle");
  const [{ startX, startY }] = duel.map.info.players;
  field.placeBlock("ogru", 16, [startX + 700, startY + 700]);
  const farm = field.place("hhou", [-3900, 2300], 1);
  await field.runUntil(() => resultOf(field.match, 0) === "victory", 600);
  assert.not.ok(field.game.units.isAlive(farm));
});

test("it knows nothing of an army in the fog, and turns out to meet one in its base", async () => {
  const field = await skirmish("human,idle");
  await field.run(2);
  const [x, y] = homeOf(field);
  const guards = field.placeBlock("hfoo", 3, [x + 500, y + 500]);
  const hidden = field.place("ogru", [-x - 600, -y - 600], 1);
  await field.run(3);
  assert.not.ok(mindOf(field).sightings.has(hidden));
  const raider = field.place("ogru", [x - 300, y + 500], 1);
  await field.run(3);
  assert.is(mindOf(field).mission.kind, "defend");
  await field.runUntil(() => !field.game.units.isAlive(raider), 60);
  assert.ok(guards.some((guard) => field.game.units.isAlive(guard)));
});

test("it marches to the help of an ally", async () => {
  const field = await skirmish("human,idle");
  field.game.roster.makeAllies(0, 2);
  shareSight(field.game, 2, 0);
  await field.run(1);
  const [x, y] = homeOf(field);
  field.placeBlock("hfoo", 3, [x + 500, y + 500]);
  field.place("hbar", [x + 2400, y + 1200], 2);
  const raider = field.place("ogru", [x + 2400, y + 1500], 1);
  await field.run(3);
  assert.is(mindOf(field).mission.kind, "defend");
  await field.runUntil(() => !field.game.units.isAlive(raider), 40);
});

test("an army that is outmatched in the field runs for home", async () => {
  const field = await skirmish("human,idle");
  const [soldier] = field.placeBlock("hkni", 2, [0, -300]);
  field.placeBlock("ogru", 9, [400, 300], { player: 1 });
  await field.run(3);
  assert.is(mindOf(field).mission.kind, "retreat");
  await field.runUntil(() => distance(field.position(soldier), homeOf(field)) < 1500, 40);
});

test("a wounded army waits at home to be healed, but not beyond its patience", async () => {
  const field = await skirmish("orc,idle");
  for (const grunt of field.placeBlock("ogru", 17, [0, 0])) field.setLife(grunt, 400);
  const mind = mindOf(field);
  const missionAfterWaiting = async (seconds) => {
    mind.attackTick = field.game.tick - seconds * TICKS_PER_SECOND;
    await field.run(3);
    return mind.mission.kind;
  };
  mind.temper = 0;
  assert.equal([await missionAfterWaiting(60), await missionAfterWaiting(700)], ["gather", "attack"]);
});

test("a hero picks up what lies near, shops, and drinks when it is hurt", async () => {
  const field = await skirmish("human:hard,idle", { gold: 5000 });
  await field.run(1);
  const [x, y] = homeOf(field);
  const hero = field.place("Hmkg", [x + 500, y + 500]);
  field.place("hkee", [x + 1500, y + 1500]);
  field.place("hvlt", [x + 900, y + 300]);
  const ring = createItem(field.game, "rde1", { x: x + 200, y: y + 600 });
  const [bought, used] = [[], []];
  field.game.hooks.itemSold.listen((_, item) => bought.push(itemOf(field.game, item).typeId));
  field.game.hooks.itemUsed.listen((_, item) => used.push(itemOf(field.game, item).typeId));
  await field.runUntil(() => itemOf(field.game, ring).holder === hero && bought.includes("phea"), 30);
  field.setLife(hero, 200);
  const [heroX, heroY] = field.position(hero);
  field.place("ogru", [heroX + 200, heroY], 1);
  await field.runUntil(() => used.includes("phea"), 5);
});

test("between fights a hero salves the worst hurt of its soldiers", async () => {
  const field = await skirmish("orc:hard,idle");
  await field.run(1);
  const [x, y] = homeOf(field);
  const hero = field.place("Otch", [x + 500, y + 500]);
  giveItem(field.game, hero, createItem(field.game, "hslv", { x, y }));
  const [grazed, maimed] = field.placeBlock("ogru", 2, [x + 600, y + 500]);
  field.setLife(grazed, 400);
  field.setLife(maimed, 100);
  const isSalved = (unit) => hasBuff(field.game, unit, RECOVERING);
  await field.runUntil(() => [grazed, maimed].some(isSalved), 10);
  assert.equal([grazed, maimed].map(isSalved), [false, true]);
});

test("a script starts it, pauses it and reads its difficulty", async () => {
  const source = jass({
    functions: { Resume: "call PauseCompAI(Player(0), false)" },
    main: `call StartMeleeAI(Player(0), "human.ai")
      call PauseCompAI(Player(0), true)
      call SayBoolean(GetAIDifficulty(Player(0)) == AI_DIFFICULTY_INSANE)
      call SayBoolean(GetAIDifficulty(Player(1)) == AI_DIFFICULTY_NORMAL)`,
  });
  const field = await scripted(source, { difficulties: ["hard"], races: ["human"], gold: 500 });
  assert.equal(field.take(), ["true", "true"]);
  field.place("htow", [0, 0]);
  await field.run(3);
  assert.is(field.me.gold, 500);
  await field.call("Resume");
  await field.run(3);
  assert.is(field.me.owned.get("hpea"), 1);
});

test("no computer plays in a match that keeps them idle", async () => {
  const field = await realm({ world: duel, computersIdle: true });
  await field.run(3);
  assert.is(field.game.players[1].gold, 500);
});

test("--ai seats its entries in the order of the slots, and refuses what it cannot", () => {
  const seat = (text) => seatEntrants("duel", duel.map.info, parseEntrants(text));
  assert.equal(seat("none,Orc:hard"), {
    races: [undefined, "orc"],
    occupants: ["user", "computer"],
    difficulties: [undefined, "hard"],
  });
  assert.equal(seat("human").occupants, ["computer", "empty"]);
  for (const text of ["", "elf", "orc:insane", "orc:hard:hard", "orc,"])
    assert.throws(() => seat(text), /Each entry/);
  assert.throws(() => seat("orc,orc,orc"), /3 players, but the map has 2 slots/);
});

test("in a mass skirmish a job trains a company, and gold, food and upkeep are scaled to match", async () => {
  const field = await realm({ massScale: 50, gold: 20_000 });
  const [hall, barracks] = [field.place("htow", [0, 0]), field.place("hbar", [0, 900])];
  await field.tell(barracks, "hfoo");
  await field.tell(hall, "hpea");
  assert.equal([field.me.gold, field.me.foodUsed], [20_000 - 50 * 135 - 75, 101]);
  await field.run(25);
  assert.equal(
    [field.me.finished.get("hfoo"), field.me.finished.get("hpea"), field.me.foodUsed],
    [50, 1, 101],
  );
  await field.tell(field.place("hpea", [0, -300]), "harvest", field.mine([0, -900]));
  await field.runUntil(() => field.incomes.length > 0, 30);
  assert.is(field.incomes[0].net, 500);
});

test("a company that is cancelled on its way out refunds only those still inside", async () => {
  const field = await realm({ massScale: 50, gold: 50 * 135, food: 10 });
  const barracks = field.place("hbar", [0, 0]);
  await field.tell(barracks, "hfoo");
  await field.runUntil(() => field.delivered.length >= 10, 25);
  await field.tell(barracks, "cancel");
  const out = field.me.finished.get("hfoo");
  assert.ok(out < 50);
  assert.equal(
    [field.me.gold, field.me.foodUsed, field.me.owned.get("hfoo")],
    [(50 - out) * 135, out * 2, out],
  );
});

test.run();
