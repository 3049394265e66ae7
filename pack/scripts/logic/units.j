// Making, replacing and pausing units.

function CreateNUnitsAtLoc takes integer count, integer id, player owner, location place, real facing returns group
    call GroupClear(bj_lastCreatedGroup)
    loop
        exitwhen count <= 0
        call GroupAddUnit(bj_lastCreatedGroup, CreateUnitAtLocSaveLast(owner, id, place, facing))
        set count = count - 1
    endloop
    return bj_lastCreatedGroup
endfunction

function wf_FreezeCorpse takes string animation returns nothing
    if IsUnitDeadBJ(GetEnumUnit()) then
        call UnitSuspendDecay(GetEnumUnit(), true)
        call SetUnitAnimation(GetEnumUnit(), animation)
        call SetUnitTimeScale(GetEnumUnit(), 0)
    endif
endfunction

function DelayedSuspendDecayFleshEnum takes nothing returns nothing
    call wf_FreezeCorpse("decay flesh")
endfunction

function DelayedSuspendDecayBoneEnum takes nothing returns nothing
    call wf_FreezeCorpse("decay bone")
endfunction

function DelayedSuspendDecay takes nothing returns nothing
    call ForGroup(bj_suspendDecayFleshGroup, function DelayedSuspendDecayFleshEnum)
    call ForGroup(bj_suspendDecayBoneGroup, function DelayedSuspendDecayBoneEnum)
    call GroupClear(bj_suspendDecayFleshGroup)
    call GroupClear(bj_suspendDecayBoneGroup)
endfunction

function DelayedSuspendDecayCreate takes nothing returns nothing
    if bj_delayedSuspendDecayTrig == null then
        set bj_delayedSuspendDecayTrig = CreateTrigger()
        call TriggerRegisterTimerExpireEvent(bj_delayedSuspendDecayTrig, bj_delayedSuspendDecayTimer)
        call TriggerAddAction(bj_delayedSuspendDecayTrig, function DelayedSuspendDecay)
    endif
endfunction

// The corpse is frozen a moment later, when it has lain down.
function CreatePermanentCorpseLocBJ takes integer style, integer id, player owner, location place, real facing returns unit
    set bj_lastCreatedUnit = CreateCorpse(owner, id, GetLocationX(place), GetLocationY(place), facing)
    if style == bj_CORPSETYPE_FLESH then
        call GroupAddUnit(bj_suspendDecayFleshGroup, bj_lastCreatedUnit)
    else
        call GroupAddUnit(bj_suspendDecayBoneGroup, bj_lastCreatedUnit)
    endif
    call DelayedSuspendDecayCreate()
    call TimerStart(bj_delayedSuspendDecayTimer, 0.05, false, null)
    return bj_lastCreatedUnit
endfunction

function wf_CarryStateOver takes unit old, unit fresh, integer method, unitstate state, unitstate most returns nothing
    if GetUnitState(fresh, most) <= 0 then
        return
    elseif method == bj_UNIT_STATE_METHOD_MAXIMUM then
        call SetUnitState(fresh, state, GetUnitState(fresh, most))
    elseif GetUnitState(old, most) <= 0 then
        return
    elseif method == bj_UNIT_STATE_METHOD_ABSOLUTE then
        call SetUnitState(fresh, state, GetUnitState(old, state))
    elseif method == bj_UNIT_STATE_METHOD_RELATIVE then
        call SetUnitState(fresh, state, GetUnitState(fresh, most) * GetUnitState(old, state) / GetUnitState(old, most))
    endif
endfunction

function wf_CarryHeroOver takes unit old, unit fresh returns nothing
    local integer slot = 0
    local item carried
    call SetHeroXP(fresh, GetHeroXP(old), false)
    loop
        exitwhen slot == bj_MAX_INVENTORY
        set carried = UnitRemoveItemFromSlot(old, slot)
        if carried != null then
            call UnitAddItem(fresh, carried)
        endif
        set slot = slot + 1
    endloop
endfunction

function ReplaceUnitBJ takes unit old, integer id, integer method returns unit
    local boolean wasHidden = IsUnitHidden(old)
    local unit fresh = null
    if old != null then
        // Out of the way, so that the new unit can stand on the same spot.
        call ShowUnit(old, false)
        if id == 'ugol' then
            set fresh = CreateBlightedGoldmine(GetOwningPlayer(old), GetUnitX(old), GetUnitY(old), GetUnitFacing(old))
        else
            set fresh = CreateUnit(GetOwningPlayer(old), id, GetUnitX(old), GetUnitY(old), GetUnitFacing(old))
        endif
        call wf_CarryStateOver(old, fresh, method, UNIT_STATE_LIFE, UNIT_STATE_MAX_LIFE)
        call wf_CarryStateOver(old, fresh, method, UNIT_STATE_MANA, UNIT_STATE_MAX_MANA)
        if GetResourceAmount(old) > 0 then
            call SetResourceAmount(fresh, GetResourceAmount(old))
        endif
        if IsUnitType(old, UNIT_TYPE_HERO) and IsUnitType(fresh, UNIT_TYPE_HERO) then
            call wf_CarryHeroOver(old, fresh)
        endif
        // A hidden unit is likely inside something, which must hear that it is gone.
        if wasHidden then
            call KillUnit(old)
        endif
        call RemoveUnit(old)
    endif
    set bj_lastReplacedUnit = fresh
    return fresh
endfunction

function BlightGoldMineForPlayerBJ takes unit mine, player owner returns unit
    local real x = GetUnitX(mine)
    local real y = GetUnitY(mine)
    local integer gold = GetResourceAmount(mine)
    local unit haunted
    if GetUnitTypeId(mine) != 'ngol' then
        return null
    endif
    call RemoveUnit(mine)
    set haunted = CreateBlightedGoldmine(owner, x, y, bj_UNIT_FACING)
    call SetResourceAmount(haunted, gold)
    return haunted
endfunction

function PauseAllUnitsBJEnum takes nothing returns nothing
    call PauseUnit(GetEnumUnit(), bj_pauseAllUnitsFlag)
endfunction

function PauseAllUnitsBJ takes boolean paused returns nothing
    local integer slot = 0
    loop
        exitwhen slot == bj_MAX_PLAYER_SLOTS
        if GetPlayerController(Player(slot)) == MAP_CONTROL_COMPUTER then
            call PauseCompAI(Player(slot), paused)
        endif
        set bj_pauseAllUnitsFlag = paused
        call wf_ForUnitsOf(Player(slot), function PauseAllUnitsBJEnum)
        set slot = slot + 1
    endloop
endfunction
