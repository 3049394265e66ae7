// Chapter three. Three waves climb to the castle. Dawn and the knights come after the last, and the Reeve can then be hurt.
globals
    constant string REEVE = "The Pale Reeve"
    constant real SPACING = 72
    constant real WAVE_SECONDS = 75
    // A wave counts as broken when so few of the host are left.
    constant integer STRAGGLERS = 60

    unit castle = null
    unit reeve = null
    group host = CreateGroup()
    group idlers = CreateGroup()
endglobals

// A block of `columns` by `rows`, with its middle `east` and `north` of a place. They join `band`, unless it is null.
function Ranks takes group band, player owner, integer kind, integer columns, integer rows, location at, real east, real north returns nothing
    local real west = GetLocationX(at) + east - (columns - 1) * SPACING / 2
    local real south = GetLocationY(at) + north - (rows - 1) * SPACING / 2
    local integer made = 0
    local unit soldier
    loop
        exitwhen made == columns * rows
        set soldier = CreateUnit(owner, kind, west + ModuloInteger(made, columns) * SPACING, south + made / columns * SPACING, NORTH)
        call SetUnitUseFood(soldier, false)
        if owner == foe then
            call SetUnitFacing(soldier, SOUTH)
        endif
        if band != null then
            call GroupAddUnit(band, soldier)
        endif
        set made = made + 1
    endloop
endfunction

function LoseCastle takes nothing returns nothing
    call Lose("Highlantern has fallen")
endfunction

function TendWarden takes nothing returns nothing
    call Hint("The warden has fallen. He will be back at the castle in 20 seconds.")
    call TriggerSleepAction(20)
    call ReviveHeroLoc(warden, OffsetLocation(atCastle, 0, 400), true)
endfunction

// `outward` is 1 for the east gate and -1 for the west.
function ManSideGate takes location gate, real outward returns nothing
    call Ranks(null, you, 'hfoo', 3, 14, gate, outward * 540, 0)
    call Ranks(null, you, 'hrif', 2, 14, gate, outward * 350, 0)
    call Ranks(null, you, 'hmpr', 1, 6, gate, outward * 230, 0)
    call Ranks(null, you, 'hmtm', 1, 4, gate, outward * 150, 0)
    call PlaceBeside(you, 'hgtw', gate, outward * 256, 896)
    call PlaceBeside(you, 'hgtw', gate, outward * 256, -896)
endfunction

function SetUpCity takes nothing returns nothing
    set castle = PlaceBeside(you, 'hcas', atCastle, 0, 0)
    call OnDeath(castle, function LoseCastle)
    call CallWarden("ferry", 6, OffsetLocation(atNorthGate, 0, -330))
    call OnDeath(warden, function TendWarden)
    call Ranks(null, you, 'hfoo', 28, 5, atNorthGate, 0, 430)
    call Ranks(null, you, 'hrif', 28, 4, atNorthGate, 0, 100)
    call Ranks(null, you, 'hmpr', 24, 1, atNorthGate, 0, -90)
    call Ranks(null, you, 'hmtm', 24, 1, atNorthGate, 0, -170)
    call PlaceBeside(you, 'hgtw', atNorthGate, -1280, 128)
    call PlaceBeside(you, 'hgtw', atNorthGate, 1280, 128)
    call ManSideGate(atWestGate, -1)
    call ManSideGate(atEastGate, 1)
    // The reserve, for the player to send where the line is thin.
    call Ranks(null, you, 'hfoo', 24, 5, atCastle, 0, 1200)
    call Ranks(null, you, 'hrif', 24, 4, atCastle, 0, 860)
    call Ranks(null, you, 'hmtm', 16, 1, atCastle, 0, 660)
    call Muster(null, friends, 'nvil', 4, OffsetLocation(atCastle, -600, -700))
    call Muster(null, friends, 'nvlw', 4, OffsetLocation(atCastle, 600, -700))
endfunction

function SetUpReeve takes nothing returns nothing
    set reeve = PlaceBeside(foe, 'Ulic', atReeve, 0, 300)
    call SetHeroLevel(reeve, 10, false)
    call BlzSetHeroProperName(reeve, REEVE)
    call BlzSetUnitMaxHP(reeve, 3000)
    call SetUnitLifePercentBJ(reeve, 100)
    call SetUnitInvulnerable(reeve, true)
    call PlaceBeside(foe, 'unp2', atReeve, 0, 768)
    call PlaceBeside(foe, 'uzg1', atReeve, -1024, 256)
    call PlaceBeside(foe, 'uzg1', atReeve, 1024, 256)
    call Ranks(null, foe, 'ugho', 24, 5, atReeve, 0, -450)
    call Ranks(null, foe, 'nska', 24, 3, atReeve, 0, -100)
endfunction

function GatherIfIdle takes nothing returns nothing
    if not IsUnitAliveBJ(GetEnumUnit()) then
        call GroupRemoveUnit(host, GetEnumUnit())
    elseif GetUnitCurrentOrder(GetEnumUnit()) == 0 then
        call GroupAddUnit(idlers, GetEnumUnit())
    endif
endfunction

function DriveHost takes nothing returns nothing
    call ForGroup(host, function GatherIfIdle)
    call GroupPointOrderLoc(idlers, "attack", atCastle)
    call GroupClear(idlers)
endfunction

// Thirty abreast: so many rows of each kind, with the archers last.
function RaiseColumn takes location field, integer skeletons, integer ghouls, integer archers returns nothing
    call Ranks(host, foe, 'nske', 30, skeletons, field, 0, -(skeletons + ghouls) * SPACING / 2)
    call Ranks(host, foe, 'ugho', 30, ghouls, field, 0, 0)
    call Ranks(host, foe, 'nska', 30, archers, field, 0, (archers + ghouls) * SPACING / 2)
endfunction

// Sends what has been raised, and waits until it is broken or its time is up.
function Withstand takes integer wave, string guide, location gate, real seconds returns nothing
    local integer left
    call DriveHost()
    call SetGoal("Hold the castle", guide)
    call PingMinimapEx(GetLocationX(gate), GetLocationY(gate), 5, 255, 0, 0, false)
    loop
        set left = Living(host)
        call ShowGoal("Hold: wave " + I2S(wave) + " of 3, " + Key(I2S(left)) + " of the dead")
        exitwhen left <= STRAGGLERS or seconds <= 0
        call TriggerSleepAction(2)
        set seconds = seconds - 2
        call DriveHost()
    endloop
endfunction

function OpeningScene takes nothing returns nothing
    call BeginScene()
    call Shot(atReeve, 1800, 90, 0)
    call Linger(0.25)
    call Shot(atNorthField, 3600, 60, 7)
    call Say(reeve, REEVE, "Everyone in that city is owed to me, sooner or later. I have only come to collect early.")
    call Shot(atNorthGate, 3000, 90, 4)
    call Say(warden, WARDEN, "Three ramps, one night. The knights saw our fire. Hold until dawn, and we shall see who pays.")
    // The footmen go forward to the ramp, and the fight there belongs in the middle of the picture.
    call EndScene(OffsetLocation(atNorthGate, 0, 700))
    call SetCameraField(CAMERA_FIELD_TARGET_DISTANCE, 4200, 0)
endfunction

function HoldTheNight takes nothing returns nothing
    local quest holding = AddQuest(bj_QUESTTYPE_REQ_DISCOVERED, "Hold until dawn", "Three waves will climb the ramps. The castle must stand.")
    call Withstand(1, "They come by the north ramp. Your soldiers fight by themselves; " + Key("turn the wheel") + " to see the whole field.", atNorthGate, WAVE_SECONDS)
    call SetTimeOfDay(5)
    call SetPlayerHandicap(foe, 0.4)
    call RaiseColumn(atWestField, 12, 8, 6)
    call Withstand(2, "The west ramp! " + Key("Drag a box") + " round the reserve by the castle, press " + Key("A") + " and click there.", atWestGate, WAVE_SECONDS)
    call SetTimeOfDay(5.5)
    call RaiseColumn(atNorthField, 14, 8, 6)
    call RaiseColumn(atEastField, 12, 6, 5)
    call Ranks(host, foe, 'uabo', 16, 3, atEastField, 0, -1400)
    call Ranks(host, foe, 'uabo', 16, 2, atNorthField, 0, -1500)
    call Withstand(3, "North and east together. Bring over whoever is left in the west.", atEastGate, WAVE_SECONDS)
    call CompleteQuest(holding, "Hold until dawn")
endfunction

function RideOut takes nothing returns nothing
    local group riders = CreateGroup()
    local quest ending = AddQuest(bj_QUESTTYPE_REQ_DISCOVERED, "The Pale Reeve", "Daylight has broken his ward. He waits at the end of the north road.")
    call SetTimeOfDay(8)
    call SetUnitInvulnerable(reeve, false)
    // The player is told to send everyone, so daylight withers the host and the castle is safe.
    call SetPlayerHandicap(foe, 0.2)
    call SetUnitInvulnerable(castle, true)
    call Ranks(riders, you, 'hkni', 16, 15, atRidersRoad, 0, 0)
    call GroupPointOrderLoc(riders, "attack", atEastGate)
    call SetGoal("Destroy the Pale Reeve", "Dawn has broken his ward. " + Key("Ctrl+A") + " selects everyone; press " + Key("A") + " and click his camp on the minimap.")
    call PointAt(atReeve, REEVE)
    call Say(FirstOfGroup(riders), "Dame Iselde", "Somebody lit a fire, Warden. We have brought twelve score lances to put it out.")
    loop
        exitwhen not IsUnitAliveBJ(reeve)
        call TriggerSleepAction(2)
        call DriveHost()
    endloop
    call CompleteQuest(ending, "The Pale Reeve")
endfunction

function Crumble takes nothing returns nothing
    call KillUnit(GetEnumUnit())
endfunction

function Play takes nothing returns nothing
    call RaiseColumn(atNorthField, 18, 4, 6)
    call OpeningScene()
    call HoldTheNight()
    if isOver then
        return
    endif
    call RideOut()
    call ClearGoal()
    call ForGroup(GetUnitsOfPlayerAll(foe), function Crumble)
    call Say(warden, WARDEN, "Let them lie, and put out the lanterns. We shall not need them today.")
    call Win("siege", "")
endfunction

function BeginMission takes nothing returns nothing
    call SetUpSides(PLAYER_COLOR_PURPLE)
    // With their usual life, a fight on a ramp's narrow front would take a quarter of an hour.
    call SetPlayerHandicap(you, 0.6)
    call SetPlayerHandicap(foe, 0.25)
    call FogEnable(false)
    call FogMaskEnable(false)
    call SetTimeOfDay(4.5)
    call SuspendTimeOfDay(true)
    call SetUpCity()
    call SetUpReeve()
    call Start(function Play)
endfunction
