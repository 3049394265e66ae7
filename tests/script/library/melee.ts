import { test } from "uvu";
import * as assert from "uvu/assert";
import { distanceBetween } from "../../../host-ts/game/geometry.ts";
import { items } from "../../../host-ts/game/items/item-state.ts";
import { HERO_GROUP } from "../../../host-ts/game/production/requirements.ts";
import { killUnit } from "../../../host-ts/game/units/lifecycle.ts";
import { isPlaceVisible, switchFog } from "../../../host-ts/game/vision/sight.ts";
import { placeOf } from "../../../host-ts/game/widgets.ts";
import { startLocationOf } from "../../../host-ts/script/natives/basics/lobby.ts";
import { seatsOf } from "../../../host-ts/script/natives/basics/seats.ts";
import { openDialogs } from "../../../host-ts/ui/stage/script-dialogs.ts";
import { realm } from "../../support/realm.ts";
import { corpusPath, corpusTests } from "../../support/requirements.ts";
import { worldOf } from "../../support/scenario.ts";
import { jass, scripted } from "../../support/script.ts";

const RACES = ["undead", "nightelf", "orc", "human"];
const STARTS = {
  human: "hpea hpea hpea hpea hpea htow",
  orc: "ogre opeo opeo opeo opeo opeo",
  undead: "uaco uaco uaco ugho ugol unpl",
  nightelf: "egol etol ewsp ewsp ewsp ewsp ewsp",
};
const CORPUS_MAPS = [
  "equalrium-ffa-lua-v31",
  "hammerfall-lua-v31",
  "ponds-v31",
  "scrimmage-lua-v33",
  "shattered-exile-v31",
  "ventilo-v25",
];

function resultsOf({ match }, players) {
  return players.map((player) => seatsOf(match.script)[player].result);
}

async function started(name) {
  const races = Array.from({ length: 24 }, (_, player) => RACES[player % RACES.length]);
  return realm({ world: await worldOf(name), races });
}

function assertStart(map, player) {
  const { units, players, roster } = map.game;
  const { race, gold, lumber, freeHeroes, heroGifts, limits } = players[player];
  const start = startLocationOf(map.match.script, player);
  const own = units.ownedBy(player);
  assert.is(
    own
      .map((unit) => map.typeOf(unit))
      .sort()
      .join(" "),
    STARTS[race],
  );
  assert.equal([gold, lumber, freeHeroes, heroGifts, limits.get(HERO_GROUP)], [500, 150, 1, 1, 3]);
  assert.ok(
    units
      .inRange(start, 64, 1 << player)
      .some((unit) => units.definitionOf(unit).classes.includes("townhall")),
  );
  assert.equal(units.inRange(start, 1400, 1 << roster.neutralHostile), []);
}

async function assertMelee(map) {
  const { units } = map.game;
  const playing = seatsOf(map.match.script).flatMap(({ state }, player) =>
    state === "playing" ? [player] : [],
  );
  assert.ok(playing.length >= 2);
  for (const player of playing) assertStart(map, player);
  await map.run(0.6);
  assert.equal(
    resultsOf(map, playing),
    playing.map(() => undefined),
  );
  const [victor] = units.ownedBy(playing[0]);
  const isFoe = (player) => map.game.areEnemies(playing[0], player);
  for (const unit of playing.filter(isFoe).flatMap((player) => units.ownedBy(player)))
    if (units.definitionOf(unit).isBuilding) killUnit(map.game, unit, victor);
  await map.run(0.6);
  assert.equal(
    resultsOf(map, playing),
    playing.map((player) => (isFoe(player) ? "defeat" : "victory")),
  );
  assert.equal(map.match.script.errors.list, []);
}

/** Players 0 and 1 have a hall each, and player 1 a farm too. */
async function twoBases(main = "", functions = {}) {
  const map = await scripted(jass({ functions, main: `${main}\ncall MeleeInitVictoryDefeat()` }));
  map.place("htow", [-3000, 0]);
  return Object.assign(map, {
    hall: map.place("htow", [3000, 0], 1),
    farm: map.place("hhou", [3000, 2000], 1),
  });
}

test("the built-in melee map starts from its script, and is won by razing the other base", async () => {
  await assertMelee(await started("duel"));
});

test("each creep of the built-in map that carries an item drops it, once", async () => {
  const map = await started("duel");
  const { units, roster } = map.game;
  const carriers = map.match.script.map.units.filter(({ itemSets }) => itemSets.length > 0);
  for (const creep of units.ownedBy(roster.neutralHostile)) map.kill(creep);
  await map.run(0.2);
  const dropped = [...items(map.game).all.keys()].map((item) => placeOf(map.game, item));
  assert.ok(carriers.length > 10);
  assert.is(dropped.length, carriers.length);
  for (const carrier of carriers) assert.ok(dropped.some((place) => distanceBetween(place, carrier) < 200));
});

for (const name of CORPUS_MAPS)
  corpusTests()(`${name} gives each player a base, and is won by razing the others`, async () => {
    await assertMelee(await started(corpusPath(`maps/melee-${name}.w3x`)));
  });

test("a player with buildings but no hall is revealed after two minutes, until a hall is begun", async () => {
  const map = await twoBases("", {
    Hurry: `call SayReal(TimerGetTimeout(bj_crippledTimer[1]))
      call TimerStart(bj_crippledTimer[1], 1, false, null)`,
  });
  const isFarmSeen = () => isPlaceVisible(map.game, { x: 3000, y: 2000 }, 0);
  switchFog(map.game, { fog: true, mask: true });
  map.kill(map.hall);
  await map.run(1);
  map.script.threads.start(map.script.engine.functionNamed("Hurry"));
  await map.run(0.6);
  assert.not.ok(isFarmSeen());
  await map.run(7);
  assert.ok(isFarmSeen());
  assert.equal(map.said, ["120.000", "Player 2 has no hall, and is revealed."]);
  map.place("htow", [3000, -2000], 1);
  await map.run(6);
  assert.not.ok(isFarmSeen());
  assert.equal(resultsOf(map, [0, 1]), [undefined, undefined]);
});

test("a last building that is removed loses the match too, and the loser's units stop fighting", async () => {
  const map = await twoBases();
  const soldier = map.place("hfoo", [2000, 0], 1);
  map.remove(map.hall);
  map.remove(map.farm);
  await map.run(0.6);
  assert.equal(resultsOf(map, [0, 1]), ["victory", "defeat"]);
  assert.not.ok(map.game.areEnemies(map.game.units.ownerOf(soldier), 0));
});

test("a player lives on an ally's buildings, and allies win together", async () => {
  const map = await twoBases(
    "call SetForceAllianceStateBJ(GetPlayersAll(), GetPlayersAll(), bj_ALLIANCE_ALLIED)",
  );
  map.kill(map.hall);
  map.kill(map.farm);
  await map.run(0.6);
  assert.equal(resultsOf(map, [0, 1]), ["victory", "victory"]);
});

test("a map's own victory and defeat give the players their results, and the game runs on", async () => {
  const map = await scripted(
    jass({
      functions: { Ring: 'call Say("running")' },
      main: `call CustomVictoryBJ(Player(0), true, true)
        call CustomDefeatBJ(Player(1), "Too slow")
        call TimerStart(CreateTimer(), 0.1, false, function Ring)`,
    }),
  );
  await map.run(0.2);
  assert.equal([resultsOf(map, [0, 1]), map.said], [["victory", "defeat"], ["running"]]);
  assert.equal(
    Array.from(openDialogs(map.script.stage), ({ message }) => message),
    ["Victory!"],
  );
});
