import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { diskFolder } from "../../host-ts/cli/files/disk.ts";
import { TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import { historyOf } from "../../host-ts/game/history.ts";
import { sharesSight } from "../../host-ts/game/vision/alliances.ts";
import { mountInstall } from "../../host-ts/io/files/install.ts";
import {
  CONTROLLER_COMPUTER,
  CONTROLLER_USER,
  MAP_CUSTOM_FORCES,
  MAP_FIXED_PLAYER_SETTINGS,
} from "../../host-ts/io/map/map-info.ts";
import { drawRace, Lobby } from "../../host-ts/match/lobby.ts";
import { needsOf } from "../../host-ts/match/map-needs.ts";
import { Match } from "../../host-ts/match/match.ts";
import { gridLevels } from "../../host-ts/ui/front/plot.ts";
import { scoreCardOf } from "../../host-ts/ui/front/score-card.ts";
import { playerLooks } from "../../host-ts/ui/stage/player-looks.ts";
import { folderWith, miniInstall } from "../support/mini-install.ts";
import { platform, scenario, worldOf } from "../support/scenario.ts";

const duel = await worldOf("duel");
const { info } = duel.map;

function infoWith(controllers, more = {}) {
  const players = controllers.map((controller, id) => ({ ...info.players[0], id, controller, race: 2 }));
  return { ...info, players, ...more };
}

function layerOf(files) {
  const bytesOf = (path) => (path in files ? new TextEncoder().encode(files[path]) : undefined);
  return { name: "map", has: (path) => path in files, read: async (path) => bytesOf(path) };
}

test("a lobby's slots, races, teams and colours reach the match", async () => {
  const lobby = new Lobby(info, true);
  const [first, second] = lobby.slots;
  lobby.seat(second, "user");
  lobby.paint(second, first.color);
  Object.assign(first, { race: "orc", team: second.team });
  second.race = "undead";
  assert.match(lobby.problem, "opponent");
  const { game, script } = await Match.start(duel, platform, {
    seed: 1,
    armyUnits: 0,
    threads: 0,
    ...lobby.options(1),
  });
  assert.equal([game.fog.viewer, game.players[0].race, game.players[1].race], [1, "orc", "undead"]);
  assert.equal(playerLooks(script.stage).colors.slice(0, 2), [1, 0]);
  assert.equal([game.areEnemies(0, 1), game.areEnemies(1, 0), sharesSight(game, 0, 1)], [false, false, true]);
  assert.ok(game.areEnemies(1, game.roster.neutralHostile));
});

test("whatever is chosen, the player has one slot and no two slots share a colour", () => {
  const move = fc.tuple(fc.nat(5), fc.constantFrom("user", "computer", "empty"), fc.nat(11));
  const property = fc.property(fc.array(move), (moves) => {
    const lobby = new Lobby(infoWith([2, 1, 1, 2, 1, 1]), false);
    for (const [slot, occupant, color] of moves) {
      lobby.seat(lobby.slots[slot], occupant);
      lobby.paint(lobby.slots[slot], color);
    }
    const { occupants, viewer } = lobby.options(1);
    assert.equal([occupants.indexOf("user"), occupants.lastIndexOf("user")], [viewer, viewer]);
    assert.equal([occupants[0], occupants[3]], ["computer", "computer"]);
    assert.is(new Set(lobby.slots.map(({ color }) => color)).size, 6);
  });
  fc.assert(property, { seed: 11 });
});

test("a scenario with fixed settings keeps its own races, teams and colours", () => {
  const flags = MAP_FIXED_PLAYER_SETTINGS | MAP_CUSTOM_FORCES;
  const lobby = new Lobby(
    infoWith([CONTROLLER_USER, CONTROLLER_USER, CONTROLLER_COMPUTER], { flags }),
    false,
  );
  const { occupants, races, teams, colors } = lobby.options(1);
  assert.equal(occupants.slice(0, 3), ["user", "empty", "computer"]);
  assert.equal([...new Set([...races, ...colors, teams, lobby.problem])], [undefined]);
});

test("a computer has the lobby's name for it in the match, and its slot's number if there are several", async () => {
  async function namesOn(world, options) {
    const match = await Match.start(world, platform, { seed: 1, armyUnits: 0, threads: 0, ...options });
    const names = playerLooks(match.script.stage).names.slice(0, 2);
    match.dispose();
    return names;
  }
  const difficulties = [undefined, "easy"];
  assert.equal(await namesOn(duel, { occupants: ["user"], difficulties }), ["Player 1", "Computer (easy)"]);
  assert.equal(await namesOn(duel, { occupants: ["computer", "computer"], difficulties }), [
    "Computer 1 (normal)",
    "Computer 2 (easy)",
  ]);
  assert.equal(await namesOn(await worldOf("ferry"), { occupants: ["user", "computer"] }), [
    "The Wardens",
    "The Pale Host",
  ]);
});

test("random races come in all sixteen pairs", () => {
  const pairs = Array.from(
    { length: 200 },
    (_, seed) => `${drawRace("random", seed, 0)} ${drawRace("random", seed, 1)}`,
  );
  assert.is(new Set(pairs).size, 16);
});

test("an install lists the maps that lie loose in it", async () => {
  const files = {
    ...miniInstall("War3.mpq"),
    "Maps/Frozen/(2)Isle.w3x": "",
    "Maps/notes.txt": "",
    "save/a.w3x": "",
  };
  const install = await mountInstall(diskFolder(folderWith(files)), () => {});
  assert.equal(install.maps.paths, ["Maps/Frozen/(2)Isle.w3x"]);
  assert.equal(install.files, ["War3.mpq", "Maps/Frozen/(2)Isle.w3x"]);
});

test("what a map lacks is told before it is played", async () => {
  const needsWith = (text) =>
    needsOf({ ...duel, files: duel.files.withLayer(layerOf({ "war3map.j": text })) });
  assert.equal(await needsOf(duel), []);
  const own =
    "native Teleport takes nothing returns nothing\nfunction main takes nothing returns nothing\ncall Teleport()\nendfunction";
  assert.equal(await needsWith(own), ["Script functions: Teleport"]);
  assert.match((await needsWith("function main takes"))[0], /has a fault: war3map\.j/);
});

test("a score card has the army, income and kills of the whole match, through a snapshot", async () => {
  const game = await scenario({ world: duel });
  const [{ startX: x, startY: y }] = info.players;
  await game.run(20);
  game.match.submit({ kind: "spawn", player: 0, unitTypeId: "hkni", count: 9, x: x + 500, y });
  game.match.submit({ kind: "spawn", player: 1, unitTypeId: "hpea", count: 2, x: x + 500, y });
  await game.run(25);
  const resumed = await Match.start(duel, platform, game.match.options, game.match.snapshot());
  const [card, again] = [game.match, resumed].map((match) =>
    scoreCardOf(match.game, [{ id: 1 }, { id: 0 }], 0, "Duel"),
  );
  assert.equal(again, card);
  const [own, enemy] = card.players.map(({ series }) => series);
  assert.equal([own.army[0], own.army.at(-1), own.kills[0], own.kills.at(-1)], [0, 9, 0, 2]);
  assert.equal([card.seconds.length, card.seconds.at(-1), enemy.income[0]], [24, 45, 0]);
  assert.ok(enemy.income.at(-1) > 200 && enemy.income.at(-1) < 900, `${enemy.income.at(-1)} a minute`);
});

test("a long match's history stays small and evenly spread", async () => {
  const game = await scenario({ cells: 32 });
  await game.match.advance(300 * TICKS_PER_SECOND);
  const ticks = historyOf(game.game).map(({ tick }) => tick);
  assert.is(ticks.length, 76);
  assert.equal(
    [...new Set(ticks.slice(1, -1).map((tick, index) => tick - ticks[index]))],
    [4 * TICKS_PER_SECOND],
  );
});

test("a plot's grid is round and covers its values", () => {
  assert.equal(
    [gridLevels(0), gridLevels(3), gridLevels(5000)],
    [
      [0, 1],
      [0, 1, 2, 3],
      [0, 2000, 4000, 6000],
    ],
  );
});

test.run();
