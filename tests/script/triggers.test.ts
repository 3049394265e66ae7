import { test } from "uvu";
import * as assert from "uvu/assert";
import { jass, scripted } from "../support/script.ts";

const CLOCK = "timer clock = CreateTimer()";
const START_CLOCK = "call TimerStart(clock, 1000, false, null)";
const SAY_TIME = "call SayReal(TimerGetElapsed(clock))";

test("timers fire at their own moments within a tick, in order", async () => {
  const map = await scripted(
    jass({
      globals: CLOCK,
      functions: { Ring: SAY_TIME },
      main: `${START_CLOCK}
        call TimerStart(CreateTimer(), 0.025, false, function Ring)
        call TimerStart(CreateTimer(), 0.01, true, function Ring)`,
    }),
  );
  await map.match.advance(1);
  assert.equal(map.take(), ["0.010", "0.020", "0.025", "0.030"]);
});

test("a timer of a tenth of a second has fired ten times after a second, and one of no length 10,000", async () => {
  const map = await scripted(
    jass({
      globals: "integer slow = 0\ninteger fast = 0",
      functions: {
        Slow: "set slow = slow + 1",
        Fast: "set fast = fast + 1",
        Report: "call SayInteger(slow)\ncall SayInteger(fast)",
      },
      main: "call TimerStart(CreateTimer(), 0.1, true, function Slow)\ncall TimerStart(CreateTimer(), 0, true, function Fast)",
    }),
  );
  await map.run(1);
  assert.equal(map.call("Report"), ["10", "10000"]);
});

test("a paused timer keeps its time, and a destroyed one never fires", async () => {
  const map = await scripted(
    jass({
      globals: `${CLOCK}\ntimer paused = CreateTimer()\ntimer gone = CreateTimer()`,
      functions: {
        Ring: `call SayBoolean(GetExpiredTimer() == paused)\n${SAY_TIME}`,
      },
      main: `${START_CLOCK}
        call TimerStart(paused, 2, false, function Ring)
        call TimerStart(gone, 2, false, function Ring)
        call TriggerSleepAction(0.5)
        call PauseTimer(paused)
        call DestroyTimer(gone)
        call TriggerSleepAction(3)
        call SayReal(TimerGetRemaining(paused))
        call ResumeTimer(paused)`,
    }),
  );
  await map.run(6);
  assert.equal(map.take(), ["1.500", "true", "5.000"]);
});

test("an event's answers outlast a sleep and a nested event, and reach an executed trigger", async () => {
  const map = await scripted(
    jass({
      globals: "trigger helper = CreateTrigger()",
      functions: {
        Help: 'call Say("helper " + GetEventPlayerChatString())',
        Rich: 'call Say("rich " + I2S(GetPlayerId(GetTriggerPlayer())))',
        Hear: `call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD) + 60)
          call TriggerSleepAction(1)
          call Say(I2S(GetPlayerId(GetTriggerPlayer())) + GetEventPlayerChatStringMatched())
          call TriggerExecute(helper)`,
      },
      main: `local trigger chat = CreateTrigger()
        local trigger gold = CreateTrigger()
        call TriggerAddAction(helper, function Help)
        call TriggerRegisterPlayerChatEvent(chat, Player(1), "-go", false)
        call TriggerAddAction(chat, function Hear)
        call TriggerRegisterPlayerStateEvent(gold, Player(0), PLAYER_STATE_RESOURCE_GOLD, GREATER_THAN, 100)
        call TriggerAddAction(gold, function Rich)`,
    }),
  );
  for (const [player, text] of [
    [1, "-go one"],
    [0, "-go wrong"],
    [1, "stay"],
    [1, "-GO two"],
  ])
    map.match.submit({ kind: "chat", player, text, audience: "all" });
  await map.run(2);
  assert.equal(map.take(), ["rich 0", "1-go", "helper -go one", "1-go", "helper -GO two"]);
});

test("all conditions run, And and Or stop early, and a sleep ends a condition", async () => {
  const map = await scripted(
    jass({
      functions: {
        IsYes: 'call Say("yes")\nreturn true',
        IsNo: 'call Say("no")\nreturn false',
        IsSleepy: 'call TriggerSleepAction(0)\ncall Say("woke")\nreturn true',
      },
      main: `local trigger t = CreateTrigger()
        call TriggerAddCondition(t, And(Condition(function IsNo), Condition(function IsYes)))
        call TriggerAddCondition(t, Or(Condition(function IsYes), Condition(function IsNo)))
        call SayBoolean(TriggerEvaluate(t))
        call TriggerClearConditions(t)
        call TriggerAddCondition(t, Condition(function IsSleepy))
        call SayBoolean(TriggerEvaluate(t))
        call SayInteger(GetTriggerEvalCount(t))
        call SayBoolean(Condition(function IsNo) == Condition(function IsNo))`,
    }),
  );
  await map.run(1);
  assert.equal(map.take(), ["no", "yes", "false", "false", "2", "true"]);
});

test("a disabled or destroyed trigger hears nothing, and a removed action does not run", async () => {
  const map = await scripted(
    jass({
      globals: "trigger t = CreateTrigger()\ntriggeraction extra = null",
      functions: {
        Beat: 'call Say("beat")',
        Extra: 'call Say("extra")\ncall TriggerRemoveAction(t, extra)',
        Off: "call DisableTrigger(t)",
        On: "call EnableTrigger(t)",
        End: "call DestroyTrigger(t)",
      },
      main: `call TriggerRegisterTimerEvent(t, 1, true)
        call TriggerAddAction(t, function Beat)
        set extra = TriggerAddAction(t, function Extra)`,
    }),
  );
  const heard = [];
  for (const step of ["Off", "On", "End", "On"]) {
    await map.run(1);
    heard.push(map.call(step));
  }
  assert.equal(heard, [["beat", "extra"], [], ["beat"], []]);
});

test("a variable's event fires as the variable is set", async () => {
  const map = await scripted(
    jass({
      globals: "real signal = 0",
      functions: { Hear: 'call Say("heard")' },
      main: `local trigger t = CreateTrigger()
        call TriggerRegisterVariableEvent(t, "signal", EQUAL, 1)
        call TriggerAddAction(t, function Hear)
        set signal = 2
        set signal = 1
        call Say("after")`,
    }),
  );
  assert.equal(map.take(), ["heard", "after"]);
});

test("the clock running past an hour meets it once a day", async () => {
  const map = await scripted(
    jass({
      functions: { Hear: "call SayInteger(R2I(GetFloatGameState(GAME_STATE_TIME_OF_DAY)))" },
      main: `local trigger t = CreateTrigger()
        call TriggerRegisterGameStateEvent(t, GAME_STATE_TIME_OF_DAY, EQUAL, 9.003)
        call TriggerRegisterGameStateEvent(t, GAME_STATE_TIME_OF_DAY, EQUAL, 0)
        call TriggerAddAction(t, function Hear)
        call SetTimeOfDayScale(48)`,
    }),
  );
  await map.run(11);
  assert.equal(map.take(), ["9", "0", "9"]);
});

test("while a script pauses the game, units and timers stand still and sleeps go on", async () => {
  const map = await scripted(
    jass({
      globals: CLOCK,
      main: `${START_CLOCK}\ncall PauseGame(true)\ncall TriggerSleepAction(2)\n${SAY_TIME}\ncall PauseGame(false)`,
    }),
  );
  await map.run(3);
  assert.equal([map.take(), map.match.tick], [["0.000"], 32]);
});

test("a fault ends its own thread, with the line and the calls, and the match goes on", async () => {
  const source = jass({
    globals: "integer zero = 0",
    functions: { Divide: "call SayInteger(1 / zero)", Outer: 'call Divide()\ncall Say("unreached")' },
    main: 'call ExecuteFunc("Outer")\ncall ExecuteFunc("Absent")',
  });
  const map = await scripted(source);
  const line = source.text.split("\n").findIndex((text) => text.includes("1 / zero")) + 1;
  assert.equal(map.said, []);
  assert.match(
    map.errors[0],
    new RegExp(`^test.j:${line}: .*zero\n  at test.j:${line} in Divide\n  at .* in Outer$`),
  );
  assert.match(map.errors[1], /no function "Absent"/);
});

test("triggers that fire each other for ever are stopped", async () => {
  const map = await scripted(
    jass({
      globals: "trigger t = CreateTrigger()",
      functions: { Twice: "call TriggerExecute(t)\ncall TriggerExecute(t)", Later: 'call Say("later")' },
      main: "call TriggerAddAction(t, function Twice)\ncall TimerStart(CreateTimer(), 1, false, function Later)\ncall TriggerExecute(t)",
    }),
  );
  await map.run(1);
  assert.equal([map.errors.length, map.said], [1, ["later"]]);
  assert.match(map.errors[0], /nested 100 deep at Twice/);
});

test("an endless loop on a timer is given up after three tries", async () => {
  const map = await scripted(
    jass({
      functions: { Spin: 'call Say("try")\nloop\nendloop' },
      main: "call TimerStart(CreateTimer(), 0, true, function Spin)",
    }),
    { scriptOperations: 100_000 },
  );
  await map.run(1);
  assert.equal(map.said, ["try", "try", "try"]);
  assert.match(map.errors[0], /stopped after 100,000 operations/);
  assert.match(map.errors[1], /will not be started again/);
});

test("a native that Warflow lacks is reported once, when it is called", async () => {
  const source = jass({ main: "call SayInteger(Absent(1))\ncall SayInteger(Absent(2))" });
  const declarations =
    "native Absent takes integer a returns integer\nnative Unused takes nothing returns nothing";
  const map = await scripted({
    ...source,
    text: source.text.replace("endglobals", `endglobals\n${declarations}`),
  });
  assert.equal([map.said, map.match.missing], [["0", "0"], ["native Absent"]]);
});

test("a snapshot holds timers, sleeping threads, groups and tables, and plays on alike", async () => {
  const source = jass({
    globals: "hashtable table = InitHashtable()",
    functions: {
      Turn: `local integer drawn = GetRandomInt(1, 1000)
        call SaveInteger(table, 0, 0, LoadInteger(table, 0, 0) + drawn)
        call TriggerSleepAction(GetRandomReal(0, 2))
        call SayInteger(drawn + LoadInteger(table, 0, 0))`,
    },
    main: "local trigger t = CreateTrigger()\ncall TriggerRegisterTimerEvent(t, 0.3, true)\ncall TriggerAddAction(t, function Turn)",
  });
  const [first, second] = [await scripted(source), await scripted(source)];
  await first.run(3);
  first.take();
  second.match.restore(structuredClone(first.match.snapshot()));
  for (const map of [first, second]) await map.run(5);
  const said = first.take();
  assert.ok(said.length > 10);
  assert.equal([second.take(), second.match.hash()], [said, first.match.hash()]);
});

test("what a script does for one player alone leaves the hash the same for all", async () => {
  const source = jass({
    globals: 'string mine = ""',
    main: 'if GetLocalPlayer() == Player(1) then\nset mine = "second"\ncall SetPlayerName(Player(0), mine)\nendif\ncall Say(mine)',
  });
  const maps = [await scripted(source, { viewer: 0 }), await scripted(source, { viewer: 1 })];
  for (const map of maps) await map.run(1);
  assert.equal(
    maps.map((map) => map.take()),
    [[""], ["second"]],
  );
  assert.is(maps[0].match.hash(), maps[1].match.hash());
});

test.run();
