import { test } from "uvu";
import * as assert from "uvu/assert";
import { isFogOn, isMaskOn } from "../../../host-ts/game/vision/sight.ts";
import { scriptSounds } from "../../../host-ts/ui/sound/script-sounds.ts";
import { boards } from "../../../host-ts/ui/stage/boards.ts";
import { interfaceMode, transmission } from "../../../host-ts/ui/stage/interface-mode.ts";
import { surroundings } from "../../../host-ts/ui/stage/surroundings.ts";
import { jass, scripted } from "../../support/script.ts";

test("a multiboard's cells count from 1, and 0 is a whole row or column", async () => {
  const write = (column, row, text) =>
    `call MultiboardSetItemValueBJ(bj_lastCreatedMultiboard, ${column}, ${row}, "${text}")`;
  const writes = [
    write(0, 0, "."),
    write(0, 1, "r"),
    write(3, 0, "c"),
    write(2, 2, "x"),
    write(4, 1, "!"),
    write(1, 3, "!"),
  ];
  const map = await scripted(
    jass({ main: ['call CreateMultiboardBJ(3, 2, "Score")', ...writes].join("\n") }),
  );
  map.take();
  const { cells } = boards(map.script.stage).multiboard;
  assert.equal(
    cells.map((row) => row.map(({ text }) => text).join("")),
    ["rrc", ".xc"],
  );
});

test("a leaderboard has one row for each player, and its positions count from 1", async () => {
  const BOARD = "bj_lastCreatedLeaderboard";
  const map = await scripted(
    jass({
      main: `call CreateLeaderboardBJ(GetPlayersAll(), "Kills")
        call LeaderboardAddItemBJ(Player(0), ${BOARD}, "old", 9)
        call LeaderboardAddItemBJ(Player(0), ${BOARD}, "red", 1)
        call LeaderboardAddItemBJ(Player(1), ${BOARD}, "blue", 0)
        call LeaderboardSetPlayerItemValueBJ(Player(1), ${BOARD}, 5)
        call LeaderboardSortItemsBJ(${BOARD}, bj_SORTTYPE_SORTBYVALUE, false)
        call SayInteger(GetPlayerId(LeaderboardGetIndexedPlayerBJ(1, ${BOARD})))
        call SayInteger(LeaderboardGetPlayerIndexBJ(Player(0), ${BOARD}))`,
    }),
  );
  assert.equal(map.take(), ["1", "2"]);
  assert.equal(
    boards(map.script.stage).leaderboard.items.map(({ label }) => label),
    ["blue", "red"],
  );
});

test("cinematic mode lifts the fog and takes control, and gives back what was there before the first call", async () => {
  const map = await scripted(
    jass({
      functions: { End: "call CinematicModeBJ(false, GetPlayersAll())" },
      main: `call FogEnableOn()
        call FogMaskEnableOff()
        call CinematicModeBJ(true, GetPlayersAll())
        call CinematicModeBJ(true, GetPlayersAll())`,
    }),
  );
  const state = () => {
    const { showsConsole, hasControl } = interfaceMode(map.script.stage);
    return [isFogOn(map.game), isMaskOn(map.game), showsConsole, hasControl];
  };
  assert.equal(state(), [false, false, false, false]);
  map.call("End");
  assert.equal(state(), [true, false, true, true]);
});

test("a transmission holds its thread for its length, whoever hears it", async () => {
  const speak = (player, text) =>
    `call TransmissionFromUnitTypeWithNameBJ(bj_FORCE_PLAYER[${player}], Player(1), 'hfoo', "Guard", Location(0, 0), null, "${text}", bj_TIMETYPE_SUB, 4.5, true)`;
  const map = await scripted(jass({ main: `${speak(0, "Halt")}\n${speak(1, "Secret")}\ncall Say("done")` }));
  await map.run(0.9);
  assert.equal([transmission(map.script.stage).current.text, map.take()], ["Halt", []]);
  await map.run(0.3);
  assert.equal(map.take(), ["done"]);
});

test("a fade out and in darkens for half its time, clears for the rest, and is then gone", async () => {
  const map = await scripted(
    jass({ main: 'call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUTIN, 1, "", 0, 0, 0, 0)' }),
  );
  const darkens = () => {
    const { filter } = surroundings(map.script.stage);
    return filter && filter.to.color[3] > filter.from.color[3];
  };
  assert.is(darkens(), true);
  await map.run(0.6);
  assert.is(darkens(), false);
  await map.run(0.5);
  assert.equal([darkens(), map.take()], [undefined, []]);
});

test("the ambience follows the hour, also when the clock is set back, and dusk is sounded once", async () => {
  const map = await scripted(
    jass({
      functions: { Evening: "call SetTimeOfDay(17.99)", Noon: "call SetTimeOfDay(12)" },
      main: 'call SetTimeOfDay(12)\ncall SetAmbientDaySound("Birds")\ncall SetAmbientNightSound("Owls")',
    }),
  );
  const sounds = scriptSounds(map.game);
  const heard = [];
  await map.run(0.1);
  assert.is(sounds.wishes.ambience, "Birds");
  sounds.listener = { play: ({ label }) => heard.push(label), stop: () => {} };
  map.call("Evening");
  await map.run(0.5);
  assert.equal([sounds.wishes.ambience, heard], ["Owls", ["WolfSound"]]);
  map.call("Noon");
  await map.run(0.1);
  assert.is(sounds.wishes.ambience, "Birds");
});
