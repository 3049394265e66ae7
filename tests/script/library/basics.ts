import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { checkJass } from "../../../host-ts/script/jass/check-jass.ts";
import { apiFor } from "../../../host-ts/script/natives/index.ts";
import { buildLibrary } from "../../../pack/scripts/index.ts";
import { match, writeRows } from "../../../pack/scripts/rows.ts";
import { corpusPath, corpusTests } from "../../support/requirements.ts";
import { jass, scripted } from "../../support/script.ts";

const [file, bytes] = buildLibrary();
const text = new TextDecoder().decode(bytes);

/** What a script says that only makes these calls. */
async function saidBy(...calls) {
  const map = await scripted(jass({ main: calls.map((call) => `call ${call}`).join("\n") }));
  return map.take();
}

test("the library passes the type check", () => {
  assert.equal(checkJass(apiFor(24), [{ file, text }]).errors, []);
});

corpusTests()("it has every function that the corpus's maps name, with the same types", () => {
  const ours = new Map();
  for (const [, name, takes, returns] of text.matchAll(/^function (\w+) takes (.*) returns (\w+)/gm))
    ours.set(name, [takes.replace(/ \w+(,|$) ?/g, "$1").replace("nothing", ""), returns]);
  const named = readFileSync(corpusPath("expected/script-api-usage.tsv"), "utf8")
    .split("\n")
    .map((line) => line.split("\t"))
    .filter(([, kind, , , , direct]) => kind !== "native" && Number(direct) > 0);
  assert.ok(named.length > 300);
  for (const [name, , , parameters, returns] of named)
    assert.equal([name, ours.get(name)], [name, [parameters.replace("nothing", ""), returns]]);
});

test("a row becomes a function, and words in its strings are left alone", () => {
  const rows = {
    "item Find(unit, integer way)": match("way", "bj_", { UP: 'bj_last = Seek("unit", unit.xy)' }),
  };
  assert.equal(writeRows(rows)[0].split(/\n */), [
    "function Find takes unit theUnit, integer way returns item",
    "if way == bj_UP then",
    'set bj_last = Seek("unit", GetUnitX(theUnit), GetUnitY(theUnit))',
    "return bj_last",
    "endif",
    "return null",
    "endfunction",
  ]);
});

test("remainders are never negative, percentages are clamped, and indices count from 1", async () => {
  const said = await saidBy(
    "SayInteger(ModuloInteger(-8, 5))",
    "SayInteger(ModuloInteger(18, 5))",
    "SayReal(ModuloReal(-0.5, 360))",
    "SayInteger(PercentTo255(100))",
    "SayInteger(PercentTo255(250))",
    "SayInteger(PercentTo255(-1))",
    'Say(SubStringBJ("abcdef", 2, 4))',
    "SayInteger(GetPlayerId(ConvertedPlayer(2)))",
    "SayInteger(bj_MISSION_INDEX_U05)",
    "SayInteger(R2I(0.5 + AngleBetweenPoints(Location(1, 1), Location(1, 9))))",
    "SayInteger(R2I(0.5 + GetLocationY(PolarProjectionBJ(Location(0, 5), 100, 30))))",
    "SayReal(DistanceBetweenPoints(Location(1, 1), Location(4, 5)))",
  );
  assert.equal(said, ["2", "3", "359.500", "255", "255", "0", "bcd", "1", "2004", "90", "55", "5.000"]);
});

test("hashtables and the game cache take their keys in the editor's order", async () => {
  const said = await saidBy(
    "SaveIntegerBJ(7, 1, 2, InitHashtableBJ())",
    "SayInteger(LoadInteger(bj_lastCreatedHashtable, 2, 1))",
    "SayBoolean(HaveSavedValue(1, bj_HASHTABLE_INTEGER, 2, bj_lastCreatedHashtable))",
    "SayBoolean(HaveSavedValue(1, bj_HASHTABLE_REAL, 2, bj_lastCreatedHashtable))",
    'SayBoolean(LoadStringBJ(1, 2, bj_lastCreatedHashtable) == "")',
    'StoreStringBJ("value", "key", "mission", InitGameCacheBJ("test.w3v"))',
    'Say(GetStoredString(bj_lastCreatedGameCache, "mission", "key"))',
  );
  assert.equal(said, ["7", "true", "false", "true", "value"]);
});

test("a message reaches only the players of its force, and gold that is given counts as gathered", async () => {
  const said = await saidBy(
    'DisplayTextToForce(GetForceOfPlayer(Player(1)), "theirs")',
    'DisplayTextToForce(GetPlayersAll(), "ours")',
    "AdjustPlayerStateBJ(50, Player(0), PLAYER_STATE_RESOURCE_GOLD)",
    "SetPlayerStateBJ(Player(0), PLAYER_STATE_RESOURCE_GOLD, 20)",
    "SayInteger(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD))",
    "SayInteger(GetPlayerState(Player(0), PLAYER_STATE_GOLD_GATHERED))",
  );
  assert.equal(said, ["ours", "20", "50"]);
});

test("each state of alliance sets its own settings and clears the rest", async () => {
  const settings = ["PASSIVE", "SHARED_XP", "SHARED_VISION", "SHARED_CONTROL", "SHARED_ADVANCED_CONTROL"];
  const states = {
    ALLIED_ADVUNITS: "11111",
    UNALLIED_VISION: "00100",
    ALLIED_UNITS: "11110",
    NEUTRAL: "10000",
    ALLIED_VISION: "11100",
    ALLIED: "11000",
    NEUTRAL_VISION: "10100",
    UNALLIED: "00000",
  };
  const digits = settings
    .map(
      (setting) =>
        `I2S(IntegerTertiaryOp(GetPlayerAlliance(Player(0), Player(1), ALLIANCE_${setting}), 1, 0))`,
    )
    .join(" + ");
  const said = await saidBy(
    ...Object.keys(states).flatMap((state) => [
      `SetForceAllianceStateBJ(bj_FORCE_PLAYER[0], GetPlayersAll(), bj_ALLIANCE_${state})`,
      `Say(${digits})`,
    ]),
  );
  assert.equal(said, Object.values(states));
});

test("InitBlizzard does nothing the second time, and the game is marked as started by the first tick", async () => {
  const map = await scripted(
    jass({
      globals: "force before",
      functions: { Report: "call SayBoolean(bj_gameStarted)" },
      main: `set before = GetPlayersAll()
        call InitBlizzard()
        call SayBoolean(before == GetPlayersAll())
        call SayInteger(CountPlayersInForceBJ(before))
        call Report()`,
    }),
  );
  await map.match.advance(1);
  assert.equal(map.call("Report"), ["true", "2", "false", "true"]);
});

test("PolledWait goes by game time, and so outlasts a pause", async () => {
  const map = await scripted(
    jass({
      functions: {
        Wait: 'call PolledWait(0)\ncall Say("at once")\ncall PolledWait(1)\ncall Say("later")',
        Resume: "call PauseGame(false)",
      },
      main: 'call ExecuteFunc("Wait")\ncall PauseGame(true)',
    }),
  );
  await map.run(2);
  assert.equal(map.call("Resume"), ["at once"]);
  await map.run(0.9);
  assert.equal(map.take(), []);
  await map.run(0.2);
  assert.equal(map.take(), ["later"]);
});

test("queued triggers run one at a time; one that fails its condition or takes too long is dropped", async () => {
  const names = ["First", "Refused", "Second", "Third"];
  const map = await scripted(
    jass({
      globals: names.map((name) => `trigger for${name} = CreateTrigger()`).join("\n"),
      functions: {
        ...Object.fromEntries(names.map((name) => [name, `call Say("${name}")`])),
        IsNever: "return false",
        Leave: "call QueuedTriggerRemoveBJ(forFirst)\ncall SayInteger(QueuedTriggerCountBJ())",
        Hurry:
          "call TimerStart(bj_queuedExecTimeoutTimer, TimerGetRemaining(bj_queuedExecTimeoutTimer) - 179.9, false, null)",
      },
      main: [
        "call TriggerAddCondition(forRefused, Condition(function IsNever))",
        ...names.map((name) => `call TriggerAddAction(for${name}, function ${name})`),
        ...names.map((name) => `call QueuedTriggerAddBJ(for${name}, true)`),
      ].join("\n"),
    }),
  );
  assert.equal(map.take(), ["First"]);
  assert.equal(map.call("Leave"), ["Second", "2"]);
  assert.equal(map.call("Hurry"), []);
  await map.run(0.2);
  assert.equal(map.take(), ["Third"]);
});

test("a random distribution follows its chances", async () => {
  const map = await scripted(
    jass({
      globals: "integer array drawn",
      main: `local integer round = 0
        local integer id
        call SayInteger(RandomDistChoose())
        call RandomDistAddItem(0, 10)
        call RandomDistAddItem(1, 0)
        call RandomDistAddItem(2, 60)
        call RandomDistAddItem(3, 30)
        loop
          exitwhen round == 5000
          set id = RandomDistChoose()
          set drawn[id] = drawn[id] + 1
          set round = round + 1
        endloop
        ${[0, 1, 2, 3].map((id) => `call SayInteger((drawn[${id}] + 250) / 500)`).join("\n")}`,
    }),
  );
  assert.equal(map.take(), ["-1", "1", "0", "6", "3"]);
});

test("a group is destroyed after one use if that is asked for, and random picks are even", async () => {
  const map = await scripted(
    jass({
      globals: "group all\ninteger firsts = 0\ninteger among = 0",
      functions: {
        Count: `set all = GetUnitsOfPlayerAll(Player(0))
          call SayInteger(CountUnitsInGroup(all))
          set bj_wantDestroyGroup = true
          call SayInteger(CountUnitsInGroup(all))
          call SayBoolean(IsUnitGroupEmptyBJ(all) and not bj_wantDestroyGroup)`,
        Draw: `local integer round = 0
          local group some
          set all = GetUnitsOfPlayerAll(Player(0))
          loop
            exitwhen round == 2000
            set some = GetRandomSubGroup(3, all)
            set firsts = firsts + IntegerTertiaryOp(GroupPickRandomUnit(all) == FirstOfGroup(all), 1, 0)
            set among = among + IntegerTertiaryOp(FirstOfGroup(some) == FirstOfGroup(all), 1, 0)
            exitwhen CountUnitsInGroup(some) != 3
            call DestroyGroup(some)
            set round = round + 1
          endloop
          call SayInteger(round)
          call SayInteger((firsts + 100) / 200)
          call SayInteger((among + 100) / 200)`,
      },
    }),
  );
  for (let index = 0; index < 5; index++) map.place("hfoo", [index * 100, 0]);
  assert.equal(map.call("Count"), ["5", "5", "true"]);
  assert.equal(map.call("Draw"), ["2000", "2", "6"]);
});
