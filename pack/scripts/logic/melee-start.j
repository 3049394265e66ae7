// The start of a melee match. What each race begins with is data, which the natives named Warflow... read.

function wf_ForMeleePlayers takes code action returns nothing
    local force playing = CreateForce()
    local integer slot = 0
    loop
        exitwhen slot == bj_MAX_PLAYERS
        if wf_IsPlaying(Player(slot)) and not IsPlayerObserver(Player(slot)) then
            call ForceAddPlayer(playing, Player(slot))
        endif
        set slot = slot + 1
    endloop
    call ForForce(playing, action)
    call DestroyForce(playing)
endfunction

function MeleeStartingVisibility takes nothing returns nothing
    call SetTimeOfDay(bj_MELEE_STARTING_TOD)
endfunction

function wf_GiveStock takes nothing returns nothing
    if VersionGet() == VERSION_REIGN_OF_CHAOS then
        call SetPlayerState(GetEnumPlayer(), PLAYER_STATE_RESOURCE_GOLD, bj_MELEE_STARTING_GOLD_V0)
        call SetPlayerState(GetEnumPlayer(), PLAYER_STATE_RESOURCE_LUMBER, bj_MELEE_STARTING_LUMBER_V0)
    else
        call WarflowGiveMeleeStock(GetEnumPlayer())
    endif
endfunction

function MeleeStartingResources takes nothing returns nothing
    call wf_ForMeleePlayers(function wf_GiveStock)
endfunction

function wf_LimitHeroes takes nothing returns nothing
    call WarflowLimitMeleeHeroes(GetEnumPlayer())
endfunction

function MeleeStartingHeroLimit takes nothing returns nothing
    call wf_ForMeleePlayers(function wf_LimitHeroes)
endfunction

function MeleeTrainedUnitIsHeroBJFilter takes nothing returns boolean
    return IsUnitType(GetFilterUnit(), UNIT_TYPE_HERO)
endfunction

function MeleeGrantItemsToHero takes unit hero returns nothing
    local integer slot = GetPlayerId(GetOwningPlayer(hero))
    if bj_meleeTwinkedHeroes[slot] < bj_MELEE_MAX_TWINKED_HEROES then
        set bj_meleeTwinkedHeroes[slot] = bj_meleeTwinkedHeroes[slot] + 1
        call UnitAddItemById(hero, 'stwp')
    endif
endfunction

function MeleeGrantItemsToTrainedHero takes nothing returns nothing
    call MeleeGrantItemsToHero(GetTrainedUnit())
endfunction

function MeleeGrantItemsToHiredHero takes nothing returns nothing
    call MeleeGrantItemsToHero(GetSoldUnit())
endfunction

function wf_PromiseHeroItem takes nothing returns nothing
    call WarflowPromiseHeroItems(GetEnumPlayer(), bj_MELEE_MAX_TWINKED_HEROES)
endfunction

function MeleeGrantHeroItems takes nothing returns nothing
    set bj_meleeGrantHeroItems = true
    call wf_ForMeleePlayers(function wf_PromiseHeroItem)
endfunction

function MeleeClearNearbyUnits takes real x, real y, real radius returns nothing
    call WarflowClearCreeps(x, y, radius)
endfunction

function wf_ClearStart takes nothing returns nothing
    local player owner = GetEnumPlayer()
    call MeleeClearNearbyUnits(GetPlayerStartLocationX(owner), GetPlayerStartLocationY(owner), bj_MELEE_CLEAR_UNITS_RADIUS)
endfunction

function MeleeClearExcessUnits takes nothing returns nothing
    call wf_ForMeleePlayers(function wf_ClearStart)
endfunction

function MeleeEnumFindNearestMine takes nothing returns nothing
    local unit mine = GetEnumUnit()
    local real x = GetUnitX(mine) - GetLocationX(bj_meleeNearestMineToLoc)
    local real y = GetUnitY(mine) - GetLocationY(bj_meleeNearestMineToLoc)
    if GetUnitTypeId(mine) == 'ngol' and (bj_meleeNearestMine == null or wf_Length(x, y) < bj_meleeNearestMineDist) then
        set bj_meleeNearestMine = mine
        set bj_meleeNearestMineDist = wf_Length(x, y)
    endif
endfunction

function MeleeFindNearestMine takes location place, real radius returns unit
    set bj_meleeNearestMine = null
    set bj_meleeNearestMineToLoc = place
    call wf_ForGroupOnce(GetUnitsInRangeOfLocAll(radius, place), function MeleeEnumFindNearestMine)
    return bj_meleeNearestMine
endfunction

function MeleeGetProjectedLoc takes location from, location towards, real distance, real turn returns location
    return PolarProjectionBJ(from, distance, AngleBetweenPoints(from, towards) + turn)
endfunction

function MeleeGetNearestValueWithin takes real value, real least, real most returns real
    return wf_Clamp(value, least, most)
endfunction

function MeleeGetLocWithinRect takes location place, rect area returns location
    local real x = wf_Clamp(GetLocationX(place), GetRectMinX(area), GetRectMaxX(area))
    return Location(x, wf_Clamp(GetLocationY(place), GetRectMinY(area), GetRectMaxY(area)))
endfunction

function MeleeRandomHeroLoc takes player owner, integer first, integer second, integer third, integer fourth, location place returns unit
    local integer roll = GetRandomInt(1, 4)
    local integer id = IntegerTertiaryOp(roll <= 2, IntegerTertiaryOp(roll == 1, first, second), IntegerTertiaryOp(roll == 3, third, fourth))
    local unit hero = CreateUnitAtLoc(owner, id, place, bj_UNIT_FACING)
    if bj_meleeGrantHeroItems then
        call MeleeGrantItemsToHero(hero)
    endif
    return hero
endfunction

function wf_FoundBase takes player owner, race people, location place, boolean withHero, boolean movesCamera returns nothing
    call WarflowCreateMeleeBase(owner, people, GetLocationX(place), GetLocationY(place), withHero)
    if movesCamera then
        // A little to the south, since the console covers the foot of the screen.
        call SetCameraPositionForPlayer(owner, GetLocationX(place), GetLocationY(place) - 250)
        call SetCameraQuickPositionLocForPlayer(owner, place)
    endif
endfunction

function MeleeStartingUnitsForPlayer takes race people, player owner, location place, boolean withHero returns nothing
    call wf_FoundBase(owner, people, place, withHero, false)
endfunction

function wf_FoundOwnBase takes nothing returns nothing
    local location start = GetPlayerStartLocationLoc(GetEnumPlayer())
    call wf_FoundBase(GetEnumPlayer(), GetPlayerRace(GetEnumPlayer()), start, true, true)
    call RemoveLocation(start)
endfunction

function MeleeStartingUnits takes nothing returns nothing
    call wf_ForMeleePlayers(function wf_FoundOwnBase)
endfunction

// Takes one of the scripts that are given.
function PickMeleeAI takes player computer, string first, string second, string third returns nothing
    local integer roll = GetRandomInt(1, 3)
    if roll == 2 and second != null then
        set first = second
    elseif roll == 3 and third != null then
        set first = third
    endif
    call StartMeleeAI(computer, first)
endfunction

function wf_StartComputer takes nothing returns nothing
    local player computer = GetEnumPlayer()
    local race people = GetPlayerRace(computer)
    if GetPlayerController(computer) != MAP_CONTROL_COMPUTER then
        return
    elseif people == RACE_ORC then
        call StartMeleeAI(computer, "orc.ai")
    elseif people == RACE_UNDEAD then
        call StartMeleeAI(computer, "undead.ai")
    elseif people == RACE_NIGHTELF then
        call StartMeleeAI(computer, "elf.ai")
    else
        call StartMeleeAI(computer, "human.ai")
    endif
    call ShareEverythingWithTeamAI(computer)
endfunction

function MeleeStartingAI takes nothing returns nothing
    call wf_ForMeleePlayers(function wf_StartComputer)
endfunction
