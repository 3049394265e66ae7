// Units that join the player who comes near them.

function RescueUnitBJ takes unit rescued, player rescuer, boolean recolored returns nothing
    if IsUnitAliveBJ(rescued) and GetOwningPlayer(rescued) != rescuer then
        call SetUnitOwner(rescued, rescuer, recolored)
        call StartSoundForPlayerBJ(rescuer, bj_rescueSound)
        call UnitAddIndicator(rescued, 0, 255, 0, 255)
        call PingMinimapForPlayer(rescuer, GetUnitX(rescued), GetUnitY(rescued), bj_RESCUE_PING_TIME)
    endif
endfunction

function TriggerActionUnitRescuedBJ takes nothing returns nothing
    local boolean recolored = bj_rescueChangeColorUnit
    if IsUnitType(GetTriggerUnit(), UNIT_TYPE_STRUCTURE) then
        set recolored = bj_rescueChangeColorBldg
    endif
    call RescueUnitBJ(GetTriggerUnit(), GetOwningPlayer(GetRescuer()), recolored)
endfunction

function TryInitRescuableTriggersBJ takes nothing returns nothing
    if bj_rescueUnitBehavior == null then
        set bj_rescueUnitBehavior = CreateTrigger()
        call TriggerRegisterAnyUnitEventBJ(bj_rescueUnitBehavior, EVENT_PLAYER_UNIT_RESCUED)
        call TriggerAddAction(bj_rescueUnitBehavior, function TriggerActionUnitRescuedBJ)
    endif
endfunction

function InitRescuableBehaviorBJ takes nothing returns nothing
    local force rescuable = GetPlayersByMapControl(MAP_CONTROL_RESCUABLE)
    if CountPlayersInForceBJ(rescuable) > 0 then
        call TryInitRescuableTriggersBJ()
    endif
    call DestroyForce(rescuable)
endfunction

function SetRescueUnitColorChangeBJ takes boolean recolored returns nothing
    set bj_rescueChangeColorUnit = recolored
endfunction

function SetRescueBuildingColorChangeBJ takes boolean recolored returns nothing
    set bj_rescueChangeColorBldg = recolored
endfunction

function MakeUnitRescuableToForceBJEnum takes nothing returns nothing
    call SetUnitRescuable(bj_makeUnitRescuableUnit, GetEnumPlayer(), bj_makeUnitRescuableFlag)
endfunction

function MakeUnitRescuableToForceBJ takes unit captive, boolean isRescuable, force rescuers returns nothing
    call TryInitRescuableTriggersBJ()
    set bj_makeUnitRescuableUnit = captive
    set bj_makeUnitRescuableFlag = isRescuable
    call ForForce(rescuers, function MakeUnitRescuableToForceBJEnum)
endfunction
