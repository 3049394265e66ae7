// Chapter two.
globals
    constant string FERRYMAN = "Old Tobbin"
    constant string CAPTAIN = "The Drowned Captain"
    constant integer BEACON_KIT = 'tsct'
    constant integer BEACON = 'hwtw'
    constant real DOCK_SECONDS = 10
    constant real SUMMIT_RANGE = 800

    unit ferryman = null
    unit ferry = null
    unit captain = null
    unit beacon = null
    unit sergeant = null
    group landingBand = CreateGroup()
    group summitBand = CreateGroup()
    group denBand = CreateGroup()
endglobals

function LoseWarden takes nothing returns nothing
    call Lose("The warden has fallen")
endfunction

function SetUpCompany takes nothing returns nothing
    call CallWarden("hearth", 3, OffsetLocation(atRoadside, 0, 250))
    call OnDeath(warden, function LoseWarden)
    set sergeant = PlaceBeside(you, 'hfoo', atRoadside, 140, 170)
    call Muster(null, you, 'hfoo', 3, atRoadside)
    call Muster(null, you, 'hrif', 2, OffsetLocation(atRoadside, -60, -200))
    call PlaceBeside(you, 'hmpr', atRoadside, 100, -240)
    call SetPlayerState(you, PLAYER_STATE_RESOURCE_FOOD_CAP, 30)
    set ferryman = PlaceBeside(friends, 'nvl2', atFerryman, 0, 0)
    set ferry = PlaceBeside(friends, 'hbot', atWestDock, 0, 0)
    call BlzSetUnitName(ferry, "Ferry")
    call SetUnitInvulnerable(ferryman, true)
    call SetUnitInvulnerable(ferry, true)
    // Nobody boards until it runs.
    call ShowUnit(ferry, false)
endfunction

function SetUpTheDead takes nothing returns nothing
    call Muster(null, foe, 'nske', 3, atAmbush)
    call Muster(null, foe, 'nzom', 4, atHamlet)
    call CreateItemLoc('phea', OffsetLocation(atHamlet, 200, 200))
    call Muster(denBand, foe, 'nspb', 3, atDen)
    call GroupAddUnit(denBand, PlaceBeside(foe, 'nsgt', atDen, 0, 200))
    call Muster(landingBand, foe, 'nske', 3, atLanding)
    call Muster(landingBand, foe, 'nska', 2, OffsetLocation(atLanding, 200, 0))
    call GroupAddUnit(landingBand, PlaceBeside(foe, 'nskg', atLanding, -200, 0))
    call Muster(null, foe, 'nzom', 3, OffsetLocation(atGraveyard, 200, 0))
    call Muster(null, foe, 'ugho', 2, OffsetLocation(atGraveyard, 400, 0))
    call Muster(null, foe, 'nska', 3, atHillFoot)
    set captain = PlaceBeside(foe, 'nsrv', atSummit, 0, 0)
    call GroupAddUnit(summitBand, captain)
    call Muster(summitBand, foe, 'nske', 4, OffsetLocation(atSummit, 0, -250))
endfunction

function OpeningScene takes nothing returns nothing
    call BeginScene()
    call Shot(atSummit, 2200, 60, 0)
    call Linger(0.25)
    call Shot(atSummit, 1300, 100, 7)
    call Say(captain, CAPTAIN, "No fire on this hill. The Reeve would have the city sleeping when he knocks.")
    call Shot(atWestDock, 2000, 150, 4)
    call Say(sergeant, "Sergeant Pell", "The bridge is gone, sir, and they hold the landing. There is only Tobbin's ferry, if he lives.")
    call Shot(atRoadside, 1300, 90, 3)
    call Say(warden, WARDEN, "Then we take the landing, and pay the fare. Stay close, all of you.")
    call EndScene(atRoadside)
endfunction

function FreeCaptives takes nothing returns nothing
    local quest freeing
    loop
        exitwhen IsWardenNear(atHamlet, 600) or Living(denBand) == 0
        call Pause()
    endloop
    set freeing = AddQuest(bj_QUESTTYPE_OPT_DISCOVERED, "The missing patrol", "Drag marks lead north from the burnt hamlet, into the spiders' wood.")
    call QuestMessageBJ(GetPlayersAll(), bj_QUESTMESSAGE_DISCOVERED, Key("Optional quest: ") + "a patrol was dragged off along the north track.")
    call PingMinimap(GetLocationX(atDen), GetLocationY(atDen), 4)
    loop
        exitwhen Living(denBand) == 0
        call Pause()
    endloop
    call CompleteQuest(freeing, "The missing patrol")
    call PlaceBeside(you, 'hmpr', atCaptives, 100, -80)
    call UnitAddItemById(warden, 'rat6')
    call Say(PlaceBeside(you, 'hkni', atCaptives, 0, -150), "Dame Iselde", "Three days in a web. Take these claws, Warden, and point me at something.")
endfunction

function TakeLanding takes nothing returns nothing
    local quest taking = AddQuest(bj_QUESTTYPE_REQ_DISCOVERED, "The ferry", "Clear the dead from the landing, and cross the Greywater. The warden must live.")
    call SetGoal("Clear the ferry's landing", "Follow the road north, then east. " + Key("The warden must live."))
    call PointAt(atLanding, "Landing")
    call Hint("Spend the warden's skill points: " + Key("F1") + ", then " + Key("O") + ". Holy Light heals the living and burns the dead.")
    loop
        exitwhen Living(landingBand) == 0
        call Pause()
    endloop
    call ClearGoal()
    call ShowUnit(ferry, true)
    call WarflowStartFerry(ferry, GetLocationX(atWestDock), GetLocationY(atWestDock), GetLocationX(atEastDock), GetLocationY(atEastDock), DOCK_SECONDS)
    call UnitAddItemById(warden, BEACON_KIT)
    call Say(ferryman, FERRYMAN, "I sank her in the reeds when they came. And take this: a whole beacon tower, folded small. Wizard's work.")
    call SetGoal("Cross the Greywater", "Select your company and " + Key("right-click the ferry") + ". They board when it is in, and step off on the far bank.")
    call PointAt(atWestDock, "Ferry")
    loop
        exitwhen GetUnitX(warden) > 0 and not IsUnitLoaded(warden)
        call Pause()
    endloop
    // Boarding emptied the selection, and the far bank is out of the picture.
    call PanCameraToTimed(GetLocationX(atFarBank), GetLocationY(atFarBank), 1)
    call SelectGroupBJ(GetUnitsOfPlayerAll(you))
    call CompleteQuest(taking, "The ferry")
endfunction

// A tower anywhere else would leave the mission with no way to be won.
function CheckBeacon takes nothing returns nothing
    local unit tower = GetConstructingStructure()
    if IsUnitInRangeLoc(tower, atSummit, SUMMIT_RANGE) then
        set beacon = tower
        call SetUnitInvulnerable(beacon, true)
        return
    endif
    call Pause()
    call RemoveUnit(tower)
    call UnitAddItemById(warden, BEACON_KIT)
    call Hint("Nobody would see it from there. The tower folds up again: take it to the top of Beacon Hill.")
endfunction

function LightBeacon takes nothing returns nothing
    local quest lighting = AddQuest(bj_QUESTTYPE_REQ_DISCOVERED, "The beacon", "Take Beacon Hill, and unfold the Tiny Scout Tower on its top.")
    call SetGoal("Take Beacon Hill", "Follow the road east, then north. The fountain by the landing heals those who stand near it.")
    call PointAt(atSummit, "Beacon Hill")
    loop
        exitwhen Living(summitBand) == 0
        call Pause()
    endloop
    call SetGoal("Raise the beacon", "Select the warden, " + Key("click the Tiny Scout Tower") + " among his items, then click on the paved summit.")
    call PointAt(atSummit, "Build here")
    loop
        exitwhen beacon != null and GetPlayerTechCount(you, BEACON, true) > 0
        call Pause()
    endloop
    call ClearGoal()
    call CompleteQuest(lighting, "The beacon")
endfunction

function ClosingScene takes nothing returns nothing
    call SetUnitInvulnerable(warden, true)
    call SetHeroLevel(warden, IMaxBJ(6, GetHeroLevel(warden)), false)
    call AddSpecialEffectTarget("Warflow\\Effects\\bonfire-fire.mdx", beacon, "overhead")
    call BeginScene()
    call Shot(GetUnitLoc(beacon), 1500, 140, 6)
    call Say(warden, WARDEN, "There: an answering light, and another beyond it. Now let us reach the city before the dead do.")
    call EndScene(atSummit)
endfunction

function Play takes nothing returns nothing
    call OpeningScene()
    call SelectUnit(warden, true)
    call Start(function FreeCaptives)
    call TakeLanding()
    call LightBeacon()
    call ClosingScene()
    call Win("ferry", "siege.w3x")
endfunction

function BeginMission takes nothing returns nothing
    local trigger building = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(building, you, EVENT_PLAYER_UNIT_CONSTRUCT_START, null)
    call TriggerAddAction(building, function CheckBeacon)
    call SetUpSides(PLAYER_COLOR_PURPLE)
    call SetTimeOfDay(16)
    call SuspendTimeOfDay(true)
    call SetUpCompany()
    call SetUpTheDead()
    call Start(function Play)
endfunction
