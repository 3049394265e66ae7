import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertNear } from "../support/realm.ts";
import { jass, scripted } from "../support/script.ts";

const GLOBALS = "unit a = null\nunit b = null\ntrigger t = CreateTrigger()\ngroup g = CreateGroup()";
const make = (name, type, x, y, player = 0) =>
  `set ${name} = CreateUnit(Player(${player}), '${type}', ${x}, ${y}, 90)`;
const onEvent = (event, player = 0) =>
  `call TriggerRegisterPlayerUnitEvent(t, Player(${player}), ${event}, null)`;
const play = (main, functions = {}, options = {}) =>
  scripted(
    jass({
      globals: GLOBALS,
      functions,
      main: functions.Hear ? `call TriggerAddAction(t, function Hear)\n${main}` : main,
    }),
    options,
  );
const firstUnit = (map) => map.game.units.all()[0];

test("a new unit has its owner, place, facing and an id that stays", async () => {
  const map = await play(`${make("a", "hfoo", 100, 200, 1)}
    call SayInteger(GetPlayerId(GetOwningPlayer(a)))
    call Say(R2S(GetUnitX(a)) + " " + R2S(GetUnitY(a)) + " " + R2S(GetUnitFacing(a)))
    call GroupEnumUnitsOfType(g, UnitId2String('hfoo'), null)
    call SayBoolean(FirstOfGroup(g) == a and GetHandleId(a) > 0x100000)
    call SayBoolean(CreateUnit(Player(0), 'zzzz', 0, 0, 0) == null)`);
  assert.equal(
    [map.take(), map.match.missing],
    [["1", "100.000 200.000 90.000", "true", "true"], ["unit zzzz"]],
  );
});

test("a removed unit is readable until the tick ends, dies no death, and then names nothing", async () => {
  const map = await play(
    `${onEvent("EVENT_PLAYER_UNIT_DEATH")}\n${make("a", "hfoo", 0, 0)}
    call RemoveUnit(a)
    call SayBoolean(GetUnitTypeId(a) == 'hfoo')
    call GroupEnumUnitsOfPlayer(g, Player(0), null)
    call SayInteger(BlzGroupGetSize(g))
    call TriggerSleepAction(0)
    ${make("b", "hkni", 0, 0)}
    call SayInteger(GetUnitTypeId(a))`,
    { Hear: 'call Say("died")' },
  );
  await map.run(1);
  assert.equal([map.take(), map.me.foodUsed], [["true", "0", "0"], 4]);
});

test("a death names the killer, and bounty is paid where a script has turned it on", async () => {
  const map = await play(
    `${onEvent("EVENT_PLAYER_UNIT_DEATH", 1)}\n${make("a", "hkni", 0, 0)}\n${make("b", "hpea", 200, 0, 1)}
    call SetPlayerState(Player(1), PLAYER_STATE_GIVES_BOUNTY, 1)
    call SetUnitState(b, UNIT_STATE_LIFE, 1)`,
    {
      Hear: "call SayBoolean(GetDyingUnit() == b and GetKillingUnit() == a and IsUnitType(b, UNIT_TYPE_DEAD))",
    },
  );
  await map.run(4);
  assert.equal(map.take(), ["true"]);
  assert.ok(map.me.gold > 0);
});

test("damage events see the blow before and after armour, and can change it", async () => {
  const map = await play(
    `${make("a", "hfoo", 0, 0)}\n${make("b", "hfoo", 2000, 0, 1)}
    call TriggerRegisterUnitEvent(t, b, EVENT_UNIT_DAMAGING)
    call TriggerRegisterUnitEvent(t, b, EVENT_UNIT_DAMAGED)
    call UnitDamageTarget(a, b, 112, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call SayReal(GetUnitState(b, UNIT_STATE_MAX_LIFE) - GetUnitState(b, UNIT_STATE_LIFE))`,
    {
      Hear: "call SayReal(GetEventDamage())\nif GetTriggerEventId() == EVENT_UNIT_DAMAGED then\ncall BlzSetEventDamage(7)\nendif",
    },
  );
  assert.equal(map.take(), ["112.000", "100.000", "7.000"]);
});

test("regions report a new unit at once, and a walker as it enters and leaves", async () => {
  const map = await play(
    `call Watch()\n${make("a", "hfoo", 0, 0)}\ncall Say("made")\n${make("b", "hfoo", -600, 100)}\ncall IssuePointOrder(b, "move", 1200, 100)`,
    {
      Hear: `if GetTriggerEventId() == EVENT_GAME_ENTER_REGION then
        call Say("in " + I2S(R2I(GetUnitX(GetEnteringUnit()) / 100)))
        else
        call Say("out " + I2S(R2I(GetUnitX(GetLeavingUnit()) / 100)))
        endif`,
      Watch: `local region r = CreateRegion()
        call RegionAddRect(r, Rect(-220, -200, 300, 200))
        call RegionAddRect(r, Rect(200, -200, 900, 200))
        call RegionClearRect(r, Rect(640, -500, 2000, 500))
        call TriggerRegisterEnterRegion(t, r, null)
        call TriggerRegisterLeaveRegion(t, r, null)`,
    },
  );
  await map.run(9);
  assert.equal(map.take(), ["in 0", "made", "in -2", "out 6"]);
});

test("an area finds corpses but not the hidden, from the south-west, through its filter", async () => {
  const map = await play(
    `${make("a", "hfoo", 300, 300)}\n${make("a", "hfoo", -300, 300)}\ncall KillUnit(a)\n${make("a", "hfoo", 100, -300)}
    ${make("a", "hfoo", 0, 0)}\ncall ShowUnit(a, false)\n${make("a", "hpea", 0, 100)}\n${make("a", "hfoo", 900, 0)}
    call GroupEnumUnitsInRange(g, 0, 0, 600, Filter(function IsFootman))
    call ForGroup(g, function Tell)`,
    {
      IsFootman: "return GetUnitTypeId(GetFilterUnit()) == 'hfoo'",
      Tell: "call SayInteger(R2I(GetUnitX(GetEnumUnit())))",
    },
  );
  assert.equal(map.take(), ["100", "-300", "300"]);
});

test("a player's right click and a script's order are both heard, by their ids", async () => {
  const map = await play(`${onEvent("EVENT_PLAYER_UNIT_ISSUED_POINT_ORDER")}\n${make("a", "hfoo", 0, 0)}`, {
    Hear: 'call Say(OrderId2String(GetIssuedOrderId()) + " " + R2S(GetOrderPointX()))',
    Send: `call SayBoolean(IssuePointOrderById(a, 851983, 500, 0))
      call SayInteger(GetUnitCurrentOrder(a))
      call SayBoolean(IssueImmediateOrder(a, "nonsense"))
      call SayInteger(OrderId("hfoo"))`,
  });
  await map.tell(firstUnit(map), "smart", [300, 0]);
  assert.equal(map.call("Send"), ["smart 300.000", "attack 500.000", "true", "851983", "false", "0"]);
  await map.run(3);
  assertNear(map.position(firstUnit(map)), [500, 0]);
});

test("a hidden unit with a new ability casts it, and its phases are heard in order", async () => {
  const phases = ["CHANNEL", "CAST", "EFFECT", "FINISH", "ENDCAST"].map((phase) =>
    onEvent(`EVENT_PLAYER_UNIT_SPELL_${phase}`),
  );
  const map = await play(
    `${phases.join("\n")}\n${make("a", "hmpr", 0, 0)}\n${make("b", "hpea", 400, 0, 1)}
    call ShowUnit(a, false)
    call UnitAddAbility(a, 'AHtb')
    call SayInteger(SetUnitAbilityLevel(a, 'AHtb', 9))
    call SetUnitState(b, UNIT_STATE_LIFE, 200)
    call SetUnitState(a, UNIT_STATE_MANA, 200)
    call IssueTargetOrder(a, "thunderbolt", b)`,
    {
      Hear: "if GetSpellAbilityId() == 'AHtb' and GetSpellTargetUnit() == b then\ncall SayInteger(GetHandleId(GetTriggerEventId()))\nendif",
      Ask: "call SayBoolean(UnitAlive(b))",
    },
  );
  await map.run(4);
  assert.equal(map.call("Ask"), ["3", "272", "273", "274", "275", "276", "false"]);
});

test("a paused unit stands, an invulnerable one is unhurt, and a set speed is walked at", async () => {
  const map = await play(
    `${make("a", "hfoo", 0, 0)}
    call SetUnitMoveSpeed(a, 400)
    call SetUnitFacing(a, 0)
    call SetUnitInvulnerable(a, true)
    call UnitDamageTarget(a, a, 9999, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
    call IssuePointOrder(a, "move", 3000, 0)
    call PauseUnit(a, true)
    call TriggerSleepAction(2)
    call PauseUnit(a, false)`,
  );
  await map.run(2);
  assertNear(map.position(firstUnit(map)), [0, 0], 1);
  await map.run(2);
  assertNear(map.position(firstUnit(map)), [800, 0]);
});

test("a timed life ends in a death, and a life limit fires once as it is crossed", async () => {
  const map = await play(
    `${make("a", "hfoo", 0, 0)}
    call TriggerRegisterUnitStateEvent(t, a, UNIT_STATE_LIFE, LESS_THAN, 100)
    call SetUnitState(a, UNIT_STATE_LIFE, 50)
    call SetUnitState(a, UNIT_STATE_LIFE, 40)
    call UnitApplyTimedLife(a, 'BTLF', 2)
    call SayInteger(GetUnitAbilityLevel(a, 'BTLF'))`,
    { Hear: 'call Say("low")' },
  );
  await map.run(1.9);
  assert.is(map.me.alive, 1);
  await map.run(0.2);
  assert.equal([map.take(), map.me.alive], [["low", "1"], 0]);
});

test("training and building are heard, and the rally getters follow the flag", async () => {
  const map = await play(
    `${onEvent("EVENT_PLAYER_UNIT_TRAIN_FINISH")}\n${onEvent("EVENT_PLAYER_UNIT_CONSTRUCT_FINISH")}
    ${make("a", "htow", 0, 0)}
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 1000)
    call SayBoolean(GetUnitRallyUnit(a) == a)
    call IssuePointOrder(a, "setrally", 640, 0)
    call SayBoolean(GetUnitRallyUnit(a) == null and GetLocationX(GetUnitRallyPoint(a)) == 640)
    call IssueImmediateOrderById(a, 'hpea')`,
    {
      Hear: `call Say(UnitId2String(GetUnitTypeId(GetTriggerUnit())))
        call TriggerSleepAction(0)
        call IssueBuildOrderById(GetTrainedUnit(), 'hhou', 640, 640)`,
    },
  );
  await map.run(60);
  assert.equal(map.take(), ["true", "true", "townhall", "farm"]);
});

test("a unit that comes near is heard once, and rescues a captive", async () => {
  const map = await play(
    `${make("a", "hpea", 1000, 0, "PLAYER_NEUTRAL_PASSIVE")}\n${make("b", "hfoo", 0, 0)}
    call TriggerRegisterUnitInRange(t, a, 600, null)
    call TriggerRegisterUnitEvent(t, a, EVENT_UNIT_CHANGE_OWNER)
    call SetUnitRescuable(a, Player(0), true)
    call IssuePointOrder(b, "move", 900, 0)`,
    { Hear: "call Say(GetUnitName(GetTriggerUnit()))" },
  );
  await map.run(6);
  assert.equal([map.take(), map.me.alive], [["Footman", "Peasant"], 2]);
});

test("research, limits and alliances reach the rules", async () => {
  const map = await play(`${make("a", "hfoo", 0, 0)}
    call AddPlayerTechResearched(Player(0), 'Rhar', 9)
    call SayInteger(GetPlayerTechCount(Player(0), 'Rhar', true))
    call SetPlayerTechMaxAllowed(Player(0), 'hfoo', 0)
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
    call SayBoolean(IsUnitAlly(a, Player(1)) and IsPlayerEnemy(Player(1), Player(0)))`);
  assert.equal(
    [map.take(), map.game.units.statsOf(firstUnit(map)).armor, map.me.limits.get("hfoo")],
    [["3", "true"], 8, 0],
  );
});

test("a unit's being hidden is told, and its being detected once for each time that it is found", async () => {
  const listen = (event, action) => `set t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_${event}, null)
    call TriggerAddAction(t, function ${action})`;
  const game = await scripted(
    jass({
      globals: "trigger t\nunit shade",
      functions: {
        Found:
          "call SayBoolean(GetDetectedUnit() == shade)\ncall SayInteger(GetPlayerId(GetEventDetectingPlayer()))",
        Gone: "call SayBoolean(GetTriggerUnit() == shade)",
        Hide: "call ShowUnit(shade, false)\ncall ShowUnit(shade, false)",
      },
      main: `set shade = CreateUnit(Player(0), 'ushd', 0, 0, 0)
        ${listen("DETECTED", "Found")}
        ${listen("HIDDEN", "Gone")}`,
    }),
    { fog: true },
  );
  game.place("hhou", [300, 300], 1);
  for (let round = 0; round < 2; round++) {
    await game.run(3);
    assert.equal(game.take(), []);
    const seer = game.place("ushd", [300, 0], 1);
    await game.run(2);
    assert.equal(game.take(), ["true", "1"]);
    game.remove(seer);
  }
  assert.equal(game.call("Hide"), ["true"]);
});

test.run();
