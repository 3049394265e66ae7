// Scripts that keep timers, triggers, groups, tables and sleeping threads going, for a save to hold.
import type { ScriptFile } from "../../../host-ts/script/load-script.ts";

export const JASS_AT_WORK: ScriptFile = {
  file: "work.j",
  language: "jass",
  text: `globals
hashtable notes = InitHashtable()
group near = CreateGroup()
region middle = CreateRegion()
location spot = Location(100, 100)
rect field = Rect(-900, -900, 900, 900)
integer array counts
endglobals
function Nap takes nothing returns nothing
local integer turn = counts[1]
call TriggerSleepAction(0.4)
call SaveStr(notes, turn, 0, I2S(turn))
call DestroyEffect(AddSpecialEffectLoc("spark.mdx", spot))
endfunction
function Beat takes nothing returns nothing
set counts[1] = counts[1] + 1
call GroupEnumUnitsInRangeOfLoc(near, spot, 2000, null)
call GroupPointOrderLoc(near, "attack", spot)
call EnumDestructablesInRect(field, null, function DoNothing)
call UnitApplyTimedLife(CreateUnitAtLoc(Player(0), 'hfoo', spot, 0), 'BTLF', 2)
call ExecuteFunc("Nap")
endfunction
function main takes nothing returns nothing
local trigger watch = CreateTrigger()
call RegionAddRect(middle, field)
call TriggerRegisterEnterRegion(watch, middle, null)
call TriggerRegisterTimerEvent(watch, 0.3, true)
call TriggerRegisterAnyUnitEventBJ(watch, EVENT_PLAYER_UNIT_DEATH)
call TriggerAddAction(watch, function Nap)
call FogModifierStart(CreateFogModifierRect(Player(0), FOG_OF_WAR_VISIBLE, field, true, false))
call CreateDestructable('LTlt', 300, 300, 0, 1, 0)
call CreateItem('phea', 0, 0)
call CreateMultiboardBJ(2, 2, "Board")
call TimerStart(CreateTimer(), 0.5, true, function Beat)
endfunction`,
};

export const LUA_AT_WORK: ScriptFile = {
  file: "work.lua",
  language: "lua",
  text: `function main()
  local notes = setmetatable({}, { __index = function() return 0 end })
  local count = coroutine.wrap(function() for turn = 1, 1000 do coroutine.yield(turn) end end)
  local watch = CreateTrigger()
  TriggerRegisterTimerEvent(watch, 0.3, true)
  TriggerAddAction(watch, function()
    local turn = count()
    local unit = CreateUnit(Player(turn % 2), FourCC("hfoo"), 0, 0, 0)
    pcall(TriggerSleepAction, 0.5)
    notes[unit] = notes[turn] + GetUnitX(unit)
  end)
end`,
};
