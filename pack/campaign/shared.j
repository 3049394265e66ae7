// What every mission of the campaign uses: the sides, the warden, speech, scenes, goals and endings.
globals
    constant string WARDEN = "Warden Corvane"
    constant real POLL_SECONDS = 0.25
    constant real GUIDE_SECONDS = 30
    // Messages fade by the clock on the wall, which runs on while the game is paused or slowed.
    constant real GUIDE_SHOWN_SECONDS = 600
    constant real NORTH = 90
    constant real SOUTH = 270

    player you = Player(0)
    player foe = Player(1)
    player friends = Player(2)
    gamecache carried = null
    unit warden = null
    boolean isOver = false
    boolean isInScene = false
    boolean isSkipped = false

    boolean hasGoals = true
    multiboard goalBoard = null
    string goalText = ""
    string guideText = ""
    timer guideTimer = CreateTimer()
    texttag pointer = null
    minimapicon pointerIcon = null
endglobals

function Pause takes nothing returns nothing
    call TriggerSleepAction(POLL_SECONDS)
endfunction

// In a thread of its own, which may sleep.
function Start takes code thread returns nothing
    local trigger starter = CreateTrigger()
    call TriggerAddAction(starter, thread)
    call TriggerExecute(starter)
endfunction

function OnDeath takes unit who, code action returns nothing
    local trigger death = CreateTrigger()
    call TriggerRegisterUnitEvent(death, who, EVENT_UNIT_DEATH)
    call TriggerAddAction(death, action)
endfunction

// Units

function PlaceBeside takes player owner, integer kind, location at, real east, real north returns unit
    return CreateUnit(owner, kind, GetLocationX(at) + east, GetLocationY(at) + north, SOUTH)
endfunction

// In a spiral round a place. They join `band`, unless it is null.
function Muster takes group band, player owner, integer kind, integer count, location at returns nothing
    local integer made = 0
    local real reach
    local unit recruit
    loop
        exitwhen made == count
        set reach = 60 * SquareRoot(made + 1)
        set recruit = PlaceBeside(owner, kind, at, reach * Cos(made * 2.4), reach * Sin(made * 2.4))
        if band != null then
            call GroupAddUnit(band, recruit)
        endif
        set made = made + 1
    endloop
endfunction

function CountEnumIfAlive takes nothing returns nothing
    if IsUnitAliveBJ(GetEnumUnit()) then
        set bj_groupCountUnits = bj_groupCountUnits + 1
    endif
endfunction

function Living takes group band returns integer
    set bj_groupCountUnits = 0
    call ForGroup(band, function CountEnumIfAlive)
    return bj_groupCountUnits
endfunction

function IsWardenNear takes location at, real range returns boolean
    return not IsUnitLoaded(warden) and IsUnitInRangeLoc(warden, at, range)
endfunction

// As he left the mission named `after`. Where that was not played, he is new, and of `level`.
function CallWarden takes string after, integer level, location at returns nothing
    set warden = RestoreUnit(carried, after, "warden", you, GetLocationX(at), GetLocationY(at), NORTH)
    if warden == null then
        set warden = CreateUnitAtLoc(you, 'Hpal', at, NORTH)
        call SetHeroLevel(warden, level, false)
    endif
    call BlzSetHeroProperName(warden, WARDEN)
endfunction

// Speech and scenes

function SkipScene takes nothing returns nothing
    set isSkipped = isInScene
endfunction

// Cut short when the scene is skipped.
function Linger takes real seconds returns nothing
    loop
        exitwhen isSkipped or seconds <= 0
        call Pause()
        set seconds = seconds - POLL_SECONDS
    endloop
endfunction

// Waits for as long as the words take to read.
function Say takes unit speaker, string name, string words returns nothing
    local real seconds = 1.5 + StringLength(words) / 20.0
    if not isSkipped then
        call TransmissionFromUnitWithNameBJ(GetPlayersAll(), speaker, name, null, words, bj_TIMETYPE_SET, seconds, false)
        call Linger(seconds)
    endif
endfunction

// Moves the camera over `seconds`. `heading` is in degrees, and 90 looks north.
function Shot takes location at, real distance, real heading, real seconds returns nothing
    if not isSkipped then
        call PanCameraToTimed(GetLocationX(at), GetLocationY(at), seconds)
        call SetCameraField(CAMERA_FIELD_TARGET_DISTANCE, distance, seconds)
        call SetCameraField(CAMERA_FIELD_ROTATION, heading, seconds)
        call SetCameraField(CAMERA_FIELD_ANGLE_OF_ATTACK, 322, seconds)
    endif
endfunction

function BeginScene takes nothing returns nothing
    set isInScene = true
    call CinematicModeBJ(true, GetPlayersAll())
    call DisplayTimedTextToPlayer(you, 0, 0, 5, "|cffaaaaaaEsc skips this scene|r")
endfunction

function EndScene takes location at returns nothing
    call EndCinematicScene()
    call ClearTextMessages()
    call CinematicModeBJ(false, GetPlayersAll())
    call ResetToGameCamera(0)
    call PanCameraToTimed(GetLocationX(at), GetLocationY(at) - 200, 0)
    set isInScene = false
    set isSkipped = false
endfunction

// Goals

function Key takes string words returns string
    return "|cffffcc00" + words + "|r"
endfunction

function Hint takes string words returns nothing
    call DisplayTimedTextToPlayer(you, 0, 0, 15, "|cff80d0ffHint:|r " + words)
endfunction

function RepeatGuide takes nothing returns nothing
    call ClearTextMessages()
    call DisplayTimedTextToPlayer(you, 0, 0, GUIDE_SHOWN_SECONDS, guideText)
endfunction

function ShowGoal takes string words returns nothing
    call MultiboardSetItemsValue(goalBoard, words)
    call MultiboardDisplay(goalBoard, hasGoals and words != "")
endfunction

function ShowProgress takes integer done, integer wanted returns nothing
    call ShowGoal(goalText + "  " + Key(I2S(IMinBJ(done, wanted)) + " / " + I2S(wanted)))
endfunction

function ClearGoal takes nothing returns nothing
    call PauseTimer(guideTimer)
    call ClearTextMessages()
    call DestroyTextTag(pointer)
    call DestroyMinimapIcon(pointerIcon)
    set pointer = null
    set pointerIcon = null
    call ShowGoal("")
endfunction

function EndGoals takes nothing returns nothing
    set hasGoals = false
    call ClearGoal()
endfunction

// The goal stands at the top right, and the guide among the messages, until the next.
function SetGoal takes string goal, string guide returns nothing
    if not hasGoals then
        return
    endif
    call ClearGoal()
    set goalText = goal
    set guideText = guide
    call ShowGoal(goal)
    call RepeatGuide()
    call TimerStart(guideTimer, GUIDE_SECONDS, true, function RepeatGuide)
    call StartSound(bj_questUpdatedSound)
endfunction

// Marks the goal's place on the minimap, and on the ground.
function PointAt takes location at, string words returns nothing
    set pointer = CreateTextTagLocBJ(words, OffsetLocation(at, -9 * StringLength(words), 0), 220, 12, 100, 85, 20, 0)
    set pointerIcon = CreateMinimapIconAtLoc(at, 255, 220, 50, "", FOG_OF_WAR_MASKED)
    call PingMinimap(GetLocationX(at), GetLocationY(at), 4)
endfunction

function AddQuest takes integer kind, string title, string words returns quest
    call FlashQuestDialogButton()
    return CreateQuestBJ(kind, title, words, "ReplaceableTextures\\CommandButtons\\BTNHeroPaladin.blp")
endfunction

function CompleteQuest takes quest done, string title returns nothing
    call QuestSetCompleted(done, true)
    call QuestMessageBJ(GetPlayersAll(), bj_QUESTMESSAGE_COMPLETED, Key("Quest completed: ") + title)
endfunction

// Endings

function Lose takes string why returns nothing
    if not isOver then
        set isOver = true
        call EndGoals()
        call CustomDefeatBJ(you, why)
    endif
endfunction

// Keeps the warden under the mission's name. `next` is a map of the campaign, or "" after the last.
function Win takes string mission, string next returns nothing
    if isOver then
        return
    endif
    set isOver = true
    call EndGoals()
    call StoreUnit(carried, mission, "warden", warden)
    call SaveGameCache(carried)
    call SetNextLevelBJ(next)
    call CustomVictoryBJ(you, true, next == "")
endfunction

function SetUpSides takes playercolor foeColor returns nothing
    local trigger escape = CreateTrigger()
    call TriggerRegisterPlayerEvent(escape, you, EVENT_PLAYER_END_CINEMATIC)
    call TriggerAddAction(escape, function SkipScene)
    set carried = InitGameCache("LanternRoad.w3v")
    call SetPlayerColor(you, PLAYER_COLOR_BLUE)
    call SetPlayerColor(foe, foeColor)
    call SetPlayerColor(friends, PLAYER_COLOR_YELLOW)
    call SetPlayerAllianceStateBJ(you, friends, bj_ALLIANCE_ALLIED_VISION)
    call SetPlayerAllianceStateBJ(friends, you, bj_ALLIANCE_ALLIED_VISION)
    call SetPlayerAllianceStateBJ(foe, friends, bj_ALLIANCE_NEUTRAL)
    call SetPlayerAllianceStateBJ(friends, foe, bj_ALLIANCE_NEUTRAL)
    set goalBoard = CreateMultiboardBJ(1, 1, "Goal")
    call MultiboardSetItemsStyle(goalBoard, true, false)
    call MultiboardSetItemsWidth(goalBoard, 0.19)
    call ShowGoal("")
endfunction
