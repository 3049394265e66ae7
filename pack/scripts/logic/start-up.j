// What a map's `config` and `main` call first. Optimised maps call the steps of InitBlizzard one by one.

globals
    boolexpr filterIssueHauntOrderAtLocBJ = null
    boolexpr filterEnumDestructablesInCircleBJ = null
    boolexpr filterGetUnitsInRectOfPlayer = null
    boolexpr filterGetUnitsOfTypeIdAll = null
    boolexpr filterGetUnitsOfPlayerAndTypeId = null
    boolexpr filterMeleeTrainedUnitIsHeroBJ = null
    boolexpr filterLivingPlayerUnitsOfTypeId = null
    boolean wf_isInitialized = false
endglobals

function CheckInitPlayerSlotAvailability takes nothing returns nothing
    set bj_slotControlReady = true
endfunction

function SetPlayerSlotAvailable takes player who, mapcontrol control returns nothing
    set bj_slotControlReady = true
    set bj_slotControlUsed[GetPlayerId(who)] = true
    set bj_slotControl[GetPlayerId(who)] = control
endfunction

// Deals the slots in use out to the teams in turn.
function TeamInitPlayerSlots takes integer teams returns nothing
    local integer slot = 0
    local integer dealt = 0
    call SetTeams(teams)
    loop
        exitwhen slot == bj_MAX_PLAYERS or teams <= 0
        if bj_slotControlUsed[slot] then
            call SetPlayerTeam(Player(slot), ModuloInteger(dealt, teams))
            set dealt = dealt + 1
        endif
        set slot = slot + 1
    endloop
endfunction

function MeleeInitPlayerSlots takes nothing returns nothing
    call TeamInitPlayerSlots(bj_MAX_PLAYERS)
endfunction

function FFAInitPlayerSlots takes nothing returns nothing
    call TeamInitPlayerSlots(bj_MAX_PLAYERS)
endfunction

function OneOnOneInitPlayerSlots takes nothing returns nothing
    call SetPlayers(2)
    call TeamInitPlayerSlots(2)
endfunction

function InitGenericPlayerSlots takes nothing returns nothing
    local gametype chosen = GetGameTypeSelected()
    if chosen == GAME_TYPE_MELEE or chosen == GAME_TYPE_FFA then
        call MeleeInitPlayerSlots()
    elseif chosen == GAME_TYPE_ONE_ON_ONE then
        call OneOnOneInitPlayerSlots()
    elseif chosen == GAME_TYPE_TWO_TEAM_PLAY then
        call TeamInitPlayerSlots(2)
    elseif chosen == GAME_TYPE_THREE_TEAM_PLAY then
        call TeamInitPlayerSlots(3)
    elseif chosen == GAME_TYPE_FOUR_TEAM_PLAY then
        call TeamInitPlayerSlots(4)
    endif
endfunction

function wf_InitFilters takes nothing returns nothing
    set filterIssueHauntOrderAtLocBJ = Filter(function IssueHauntOrderAtLocBJFilter)
    set filterEnumDestructablesInCircleBJ = Filter(function EnumDestructablesInCircleBJFilter)
    set filterGetUnitsInRectOfPlayer = Filter(function GetUnitsInRectOfPlayerFilter)
    set filterGetUnitsOfTypeIdAll = Filter(function GetUnitsOfTypeIdAllFilter)
    set filterGetUnitsOfPlayerAndTypeId = Filter(function GetUnitsOfPlayerAndTypeIdFilter)
    set filterMeleeTrainedUnitIsHeroBJ = Filter(function MeleeTrainedUnitIsHeroBJFilter)
    set filterLivingPlayerUnitsOfTypeId = Filter(function LivingPlayerUnitsOfTypeIdFilter)
endfunction

function wf_InitForces takes nothing returns nothing
    local integer slot = 0
    local integer users = 0
    set bj_FORCE_ALL_PLAYERS = GetPlayersMatching(null)
    loop
        exitwhen slot == bj_MAX_PLAYER_SLOTS
        set bj_FORCE_PLAYER[slot] = GetForceOfPlayer(Player(slot))
        if slot < bj_MAX_PLAYERS and wf_IsUser(Player(slot)) and wf_IsPlaying(Player(slot)) then
            set users = users + 1
        endif
        set slot = slot + 1
    endloop
    set bj_isSinglePlayer = users == 1
endfunction

function wf_InitSounds takes nothing returns nothing
    set bj_rescueSound = wf_InterfaceSound("Rescue")
    set bj_questDiscoveredSound = wf_InterfaceSound("QuestNew")
    set bj_questUpdatedSound = wf_InterfaceSound("QuestUpdate")
    set bj_questCompletedSound = wf_InterfaceSound("QuestCompleted")
    set bj_questFailedSound = wf_InterfaceSound("QuestFailed")
    set bj_questHintSound = wf_InterfaceSound("Hint")
    set bj_questSecretSound = wf_InterfaceSound("SecretFound")
    set bj_questItemAcquiredSound = wf_InterfaceSound("ItemReward")
    set bj_questWarningSound = wf_InterfaceSound("Warning")
    set bj_victoryDialogSound = wf_InterfaceSound("QuestCompleted")
    set bj_defeatDialogSound = wf_InterfaceSound("QuestFailed")
endfunction

function InitBlizzardGlobals takes nothing returns nothing
    local boolean isOld = VersionGet() == VERSION_REIGN_OF_CHAOS
    set bj_MELEE_MAX_TWINKED_HEROES = IntegerTertiaryOp(isOld, bj_MELEE_MAX_TWINKED_HEROES_V0, bj_MELEE_MAX_TWINKED_HEROES_V1)
    call wf_InitFilters()
    call wf_InitForces()
    call wf_InitSounds()
endfunction

function InitMapRects takes nothing returns nothing
    local real west = GetCameraBoundMinX() - GetCameraMargin(CAMERA_MARGIN_LEFT)
    local real east = GetCameraBoundMaxX() + GetCameraMargin(CAMERA_MARGIN_RIGHT)
    local real south = GetCameraBoundMinY() - GetCameraMargin(CAMERA_MARGIN_BOTTOM)
    local real north = GetCameraBoundMaxY() + GetCameraMargin(CAMERA_MARGIN_TOP)
    set bj_mapInitialCameraBounds = GetCurrentCameraBoundsMapRectBJ()
    set bj_mapInitialPlayableArea = Rect(west, south, east, north)
endfunction

function InitSummonableCaps takes nothing returns nothing
    local integer slot = 0
    loop
        exitwhen slot == bj_MAX_PLAYERS
        call SetPlayerTechMaxAllowed(Player(slot), 'uske', bj_MAX_SKELETONS)
        set slot = slot + 1
    endloop
endfunction

// Lua maps replace this function, to run code as soon as the clock moves.
function MarkGameStarted takes nothing returns nothing
    set bj_gameStarted = true
    call DestroyTimer(bj_gameStartedTimer)
endfunction

function DetectGameStarted takes nothing returns nothing
    set bj_gameStartedTimer = CreateTimer()
    call TimerStart(bj_gameStartedTimer, bj_GAME_STARTED_THRESHOLD, false, function MarkGameStarted)
endfunction

function InitBlizzard takes nothing returns nothing
    if wf_isInitialized then
        return
    endif
    set wf_isInitialized = true
    call InitBlizzardGlobals()
    call InitMapRects()
    call ConfigureNeutralVictim()
    call InitRescuableBehaviorBJ()
    call InitDNCSounds()
    call InitSummonableCaps()
    call DetectGameStarted()
endfunction
