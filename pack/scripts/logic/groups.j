// Groups and forces that take a walk to make.

// Takes each unit with the chance that leaves every subset as likely.
function GetRandomSubGroupEnum takes nothing returns nothing
    if GetRandomInt(1, bj_randomSubGroupTotal) <= bj_randomSubGroupWant then
        set bj_randomSubGroupWant = bj_randomSubGroupWant - 1
        call GroupAddUnit(bj_randomSubGroupGroup, GetEnumUnit())
    endif
    set bj_randomSubGroupTotal = bj_randomSubGroupTotal - 1
endfunction

function GetRandomSubGroup takes integer count, group source returns group
    set bj_randomSubGroupTotal = BlzGroupGetSize(source)
    set bj_randomSubGroupWant = count
    set bj_randomSubGroupGroup = CreateGroup()
    call ForGroupBJ(source, function GetRandomSubGroupEnum)
    return bj_randomSubGroupGroup
endfunction

function GetUnitsOfTypeIdAll takes integer id returns group
    local group all = CreateGroup()
    local integer slot = 0
    set bj_groupEnumTypeId = id
    set bj_groupAddGroupDest = all
    loop
        exitwhen slot == bj_MAX_PLAYER_SLOTS
        call wf_ForGroupOnce(wf_OfPlayer(CreateGroup(), Player(slot), filterGetUnitsOfTypeIdAll), function GroupAddGroupEnum)
        set slot = slot + 1
    endloop
    return all
endfunction

function GetPlayersByMapControl takes mapcontrol control returns force
    local force found = CreateForce()
    local integer slot = 0
    loop
        exitwhen slot == bj_MAX_PLAYER_SLOTS
        if GetPlayerController(Player(slot)) == control then
            call ForceAddPlayer(found, Player(slot))
        endif
        set slot = slot + 1
    endloop
    return found
endfunction
