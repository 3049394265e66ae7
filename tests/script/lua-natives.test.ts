// Lua on the real natives, library and rules.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { lua, scripted } from "../support/script.ts";

const SCRIPT = `
local function failure(...) return (select(2, pcall(...)):gsub("^.-: ", "")) end
function main() end

function Handles()
  local unit = CreateUnit(Player(0), FourCC("hfoo"), 10, "20.5", 0)
  local names = { [unit] = "footman", [Player(1)] = "blue", [PLAYER_COLOR_RED] = "red" }
  local group = CreateGroup()
  GroupAddUnit(group, unit)
  print(names[FirstOfGroup(group)], names[Player(1)], names[ConvertPlayerColor(0)], FirstOfGroup(nil))
  print(type(unit), tostring(unit) == ("unit: %016X"):format(GetHandleId(unit)), EVENT_PLAYER_UNIT_DEATH)
  print(ConvertPlayerColor(0) == ConvertRace(0), GetHandleId(PLAYER_COLOR_BLUE), GetHandleId(nil))
  print(math.type(GetUnitX(unit)), GetUnitTypeId(unit) == FourCC("hfoo"), I2S(3.0), R2S(2))
  RemoveUnit(unit)
  print(names[unit])
end

function Mistakes()
  print(failure(I2S, 1.5))
  print(failure(R2S))
  print(failure(GetUnitX, CreateGroup()))
  print(failure(SetPlayerColor, Player(0), RACE_ORC))
  print(failure(TriggerAddAction, CreateTrigger(), "Handles"))
  print(failure(StringLength, {}))
end

function Bytes()
  local first, second = SubString("é", 0, 1), SubString("é", 1, 2)
  print(StringLength("é"), first:byte(), first .. second, StringLength(("é"):sub(2)), GetUnitName(nil) == "")
end

function Waits()
  local start = os.clock()
  local function say(what) print(what, math.floor(os.clock() - start + 0.5)) end
  TriggerSleepAction(1)
  say("slept")
  pcall(PolledWait, 2)
  say("polled")
  local me = coroutine.running()
  TimerStart(CreateTimer(), 1, false, function() coroutine.resume(me) end)
  coroutine.yield()
  say("resumed")
end

function Events()
  globals(function(_ENV) level = 0.0 end)
  local trigger = CreateTrigger()
  TriggerRegisterVariableEvent(trigger, "level", GREATER_THAN, 1)
  TriggerAddCondition(trigger, Condition(function() return globals.level < 5 and "truthy" end))
  TriggerAddAction(trigger, function() print(globals.level, GetTriggerEventId() == EVENT_GAME_VARIABLE_LIMIT) end)
  for _, level in ipairs({ 1.0, 2.0, 0.0, 9.0 }) do globals.level = level end
end`;

const played = await scripted(lua(SCRIPT));
const SECOND = 32;

test("handles are values that compare, key tables and print as the game's do", () => {
  assert.equal(played.call("Handles"), [
    "footman blue red nil",
    "userdata true playerunitevent: 0000000000000014",
    "false 1 0",
    "float true 3 2.000",
    "footman",
  ]);
});

test("a wrong argument says which, and what was wanted", () => {
  assert.equal(played.call("Mistakes"), [
    "bad argument #1 to 'I2S' (number has no integer representation)",
    "bad argument #1 to 'R2S' (real expected, got nil)",
    "bad argument #1 to 'GetUnitX' (unit expected, got group)",
    "bad argument #2 to 'SetPlayerColor' (playercolor expected, got race)",
    "bad argument #2 to 'TriggerAddAction' (code expected, got string)",
    "bad argument #1 to 'StringLength' (string expected, got table)",
  ]);
});

test("strings cross to the natives and back as bytes", () => {
  assert.equal(played.call("Bytes"), ["2 195 é 1 true"]);
});

test("a thread sleeps, waits through the library and is resumed from a timer, restored each second", async () => {
  played.call("Waits");
  for (let second = 0; second < 5; second++) {
    played.script.restore(structuredClone(played.script.snapshot()));
    await played.match.advance(SECOND);
  }
  assert.equal(played.take(), ["slept 1", "polled 3", "resumed 4"]);
});

test("setting a field of `globals` fires variable events", () => {
  assert.equal(played.call("Events"), ["2.0 true"]);
});

test.run();
