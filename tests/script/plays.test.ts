// Real custom maps, played through a player's commands as far as their main loop.
import * as assert from "uvu/assert";
import { seatingOf } from "../../host-ts/app/session/seating.ts";
import { boards } from "../../host-ts/ui/stage/boards.ts";
import { openDialogs } from "../../host-ts/ui/stage/script-dialogs.ts";
import { INPUTS } from "../../host-ts/ui/stage/script-input.ts";
import { realm } from "../support/realm.ts";
import { corpusPath, corpusTests } from "../support/requirements.ts";
import { distance, worldOf } from "../support/scenario.ts";

const test = corpusTests();

async function open(name) {
  const world = await worldOf(corpusPath(`maps/${name}.w3x`));
  const map = await realm({ world, ...seatingOf(world, { armyUnits: 0 }) });
  const { units } = map.game;
  const { stage, errors } = map.match.script;
  const input = (name, ...values) => map.match.submit({ kind: "input", player: 0, name, values });
  return Object.assign(map, {
    input,
    boards: () => boards(stage),
    living: (isWanted) =>
      units
        .all()
        .filter((unit) => units.isAlive(unit) && isWanted(units.definitionOf(unit), units.ownerOf(unit))),
    /** Presses the first button of each dialog that comes up, until something is so. */
    answerUntil: (isDone, seconds) =>
      map.runUntil(isDone, seconds, () => {
        const [dialog] = openDialogs(stage);
        if (dialog) input(INPUTS.dialog, dialog.buttons[0].id);
      }),
    assertSound: () =>
      assert.equal([errors.list, map.match.missing.filter((entry) => entry.startsWith("native "))], [[], []]),
  });
}

/** The first armed tower that the builder can pay for, as near to a place as the ground allows. */
async function buildTower(map, builder, [x, y]) {
  const { game } = map;
  const types = game.units.definitionOf(builder).builds.map((id) => game.objects.unit(id));
  const [type] = types.filter(
    ({ weapons, price }) =>
      weapons.some(({ targets }) => targets.includes("ground")) &&
      price.gold <= map.me.gold &&
      price.lumber === 0,
  );
  const spots = Array.from({ length: 400 }, (_, at) => [
    x + ((at % 20) - 10) * 64,
    y + (Math.floor(at / 20) - 10) * 64,
  ]);
  for (const spot of spots.sort((one, other) => distance(one, [x, y]) - distance(other, [x, y]))) {
    if (await map.tell(builder, type.id, spot)) continue;
    await map.runUntil(() => map.isIdle(builder), 60);
    return;
  }
  assert.unreachable("no ground to build on");
}

async function defend(map, isCreep) {
  const builders = () => map.living(({ builds }, owner) => owner === 0 && builds.length > 0);
  await map.answerUntil(() => builders().length > 0 && map.living(isCreep).length > 0, 200);
  const [builder] = builders();
  const home = map.position(builder);
  const [first] = map
    .living(isCreep)
    .sort((one, other) => distance(map.position(one), home) - distance(map.position(other), home));
  const start = map.position(first);
  await map.run(5);
  const lane = map.position(first);
  assert.ok(distance(start, lane) > 500, "the wave walks");
  for (let towers = 0; towers < 3; towers++) await buildTower(map, builder, lane);
  await map.runUntil(() => map.me.kills > 1, 120);
}

test("green-circle-td: waves walk, towers kill for bounty, and what is left overruns the circle", async () => {
  const map = await open("green-circle-td-v25");
  await defend(map, (_, owner) => owner === 10 || owner === 11);
  assert.ok(map.incomes.some(({ player, net }) => player === 0 && net > 0));
  const overrun = () => map.boards().leaderboard.items.find(({ label }) => label.includes("Overrun")).value;
  const before = overrun();
  await map.runUntil(() => overrun() > before, 60);
  map.assertSound();
});

test("element-td: waves walk, towers kill for bounty, and leaks cost lives", async () => {
  const map = await open("element-td-slk-protected-v25");
  await defend(map, ({ speed }, owner) => owner === 8 && speed > 0);
  const { gold, kills } = map.me;
  await map.runUntil(() => map.me.kills > kills, 30);
  assert.ok(map.me.gold > gold);
  const lives = () =>
    Number(
      map
        .boards()
        .multiboard.cells.at(-1)[1]
        .text.replace(/\|c.{8}|\|r/gi, ""),
    );
  await map.runUntil(() => lives() < 50, 90);
  map.assertSound();
});

test("footmen-vs-grunts: troops spawn, and take orders", async () => {
  const map = await open("footmen-vs-grunts-protected-v25");
  const troops = () => map.living(({ isBuilding }, owner) => owner === 0 && !isBuilding);
  await map.run(2);
  const { length } = troops();
  await map.runUntil(() => troops().length > length, 60);
  const [scout] = troops();
  map.order(scout, "move", [-3000, 500]);
  await map.runUntil(() => distance(map.position(scout), [-3000, 500]) < 300, 30);
  map.assertSound();
});

test("x-hero-siege: a double click picks a hero, and waves come", async () => {
  const map = await open("x-hero-siege-implode-v25");
  await map.answerUntil(() => map.match.tick > 30 * 32, 60);
  const [offered] = map.living(
    ({ isHero }, owner) => isHero && owner !== 0 && map.game.areEnemies(0, owner) === false,
  );
  for (const selected of [[offered], [], [offered]]) {
    map.input(INPUTS.selection, ...selected);
    await map.run(0.1);
  }
  await map.runUntil(() => map.living(({ isHero }, owner) => isHero && owner === 0).length > 0, 10);
  const foes = () =>
    map.living(({ isBuilding }, owner) => !isBuilding && map.game.areEnemies(0, owner)).length;
  const before = foes();
  await map.runUntil(() => foes() > before + 10, 240);
  map.assertSound();
});

test.run();
