// Chapter one. Each lesson waits for a state, not for an event, so a player who runs ahead is never held up.
globals
    constant string ELDER = "Elder Maren"
    constant integer PEASANT = 'hpea'
    constant integer FARM = 'hhou'
    constant integer BARRACKS = 'hbar'
    constant integer FOOTMAN = 'hfoo'

    unit elder = null
    group campBand = CreateGroup()
    quest settling = null
    quest breaking = null
    commandbuttoneffect menuGlow = null
    commandbuttoneffect choiceGlow = null
endglobals

function LoseHall takes nothing returns nothing
    call Lose("Thornwick has fallen")
endfunction

function TendWarden takes nothing returns nothing
    call Hint("The warden has fallen. The villagers will have him on his feet again in 15 seconds.")
    call TriggerSleepAction(15)
    call ReviveHeroLoc(warden, atWarden, true)
endfunction

function Forbid takes integer kind returns nothing
    call SetPlayerTechMaxAllowed(you, kind, 0)
endfunction

function SetUpThornwick takes nothing returns nothing
    call OnDeath(PlaceBeside(you, 'htow', atHall, 0, 0), function LoseHall)
    call Muster(null, you, PEASANT, 5, atWorkers)
    call CallWarden("", 1, atWarden)
    call OnDeath(warden, function TendWarden)
    call SetPlayerState(you, PLAYER_STATE_RESOURCE_GOLD, 250)
    call SetPlayerState(you, PLAYER_STATE_RESOURCE_LUMBER, 100)
    // The card offers little more than the lessons need.
    call Forbid('htow')
    call Forbid('hkee')
    call Forbid('halt')
    call Forbid('harm')
    call Forbid('hars')
    call Forbid('hgra')
    call Forbid('hvlt')
    call Forbid('hkni')
    call Forbid('Rhpm')
    set elder = PlaceBeside(friends, 'nvlw', atElder, 0, 0)
    call PlaceBeside(friends, 'nvil', atVillage, -200, 100)
    call PlaceBeside(friends, 'nvl2', atVillage, 220, 60)
    call PlaceBeside(friends, 'nvlk', atVillage, 100, -180)
endfunction

function SetUpBandits takes nothing returns nothing
    call Muster(null, foe, 'nban', 2, atOutpost)
    call PlaceBeside(foe, 'nten', atCamp, -384, 320)
    call PlaceBeside(foe, 'nten', atCamp, 384, 320)
    call PlaceBeside(foe, 'nten', atCamp, 512, -128)
    call GroupAddUnit(campBand, PlaceBeside(foe, 'nrog', atCamp, 0, 0))
    call GroupAddUnit(campBand, PlaceBeside(foe, 'nbrg', atCamp, 200, 60))
    call Muster(campBand, foe, 'nban', 3, OffsetLocation(atCamp, -120, -160))
endfunction

// Lights the card's buttons that the lesson names, in place of the last lesson's. Either may be null.
function Light takes commandbuttoneffect menu, commandbuttoneffect choice returns nothing
    call DestroyCommandButtonEffect(menuGlow)
    call DestroyCommandButtonEffect(choiceGlow)
    set menuGlow = menu
    set choiceGlow = choice
endfunction

function AwaitGathered takes playerstate gathered, integer amount returns nothing
    loop
        call ShowProgress(GetPlayerState(you, gathered), amount)
        exitwhen GetPlayerState(you, gathered) >= amount
        call Pause()
    endloop
endfunction

// Finished, and alive.
function Owned takes integer kind returns integer
    return GetPlayerTechCount(you, kind, true)
endfunction

function AwaitOwned takes integer kind, integer count returns nothing
    loop
        call ShowProgress(Owned(kind), count)
        exitwhen Owned(kind) >= count
        call Pause()
    endloop
endfunction

function AwaitTrained takes integer kind, integer count returns nothing
    call Light(null, CreateTrainCommandButtonEffectBJ(kind))
    call AwaitOwned(kind, count)
    call Light(null, null)
endfunction

function TeachBuilding takes integer kind, string name, string hotkey, string why returns nothing
    call SetGoal("Build a " + name, why + " Select a Peasant, press " + Key("B") + " for Build, then " + Key(hotkey) + " for " + name + ", and click on open ground.")
    call Light(CreateCommonCommandButtonEffectBJ("buildmenu"), CreateBuildCommandButtonEffectBJ(kind))
    loop
        exitwhen CountLivingPlayerUnitsOfTypeId(kind, you) > 0
        call Pause()
    endloop
    call Light(null, null)
    call SetGoal("Finish the " + name, "The " + name + " is going up. Afterwards, send the builder back to work with a " + Key("right-click") + " on the mine or a tree. To wait less, " + Key("+") + " speeds the game up, and " + Key("-") + " slows it again.")
    call AwaitOwned(kind, 1)
endfunction

function TeachEconomy takes nothing returns nothing
    call SetGoal("Gather gold", Key("Drag a box") + " round your Peasants with the left mouse button, then " + Key("right-click") + " the Gold Mine.")
    call PointAt(atMine, "Gold Mine")
    call AwaitGathered(PLAYER_STATE_GOLD_GATHERED, 30)

    call SetGoal("Train a sixth Peasant", "They will keep at it by themselves. " + Key("Click the Town Hall") + ", then press " + Key("P") + " or the glowing button at the bottom right.")
    call PointAt(atHall, "Town Hall")
    call AwaitTrained(PEASANT, 6)

    call SetGoal("Gather lumber", "Buildings need lumber too. " + Key("Click a Peasant") + ", then " + Key("right-click a tree") + ".")
    call PointAt(atTrees, "Trees")
    call AwaitGathered(PLAYER_STATE_LUMBER_GATHERED, 10)

    call TeachBuilding(FARM, "Farm", "F", "Every unit needs food, and Farms give it.")
    call TeachBuilding(BARRACKS, "Barracks", "B", "Soldiers come from a Barracks.")

    call SetGoal("Train Footmen", Key("Click the Barracks") + " and press " + Key("F") + " three times. If you run out of food, build another Farm.")
    call AwaitTrained(FOOTMAN, 3)
    call CompleteQuest(settling, "Put Thornwick to work")
endfunction

function Raid takes nothing returns nothing
    local group raiders = CreateGroup()
    call ClearGoal()
    call Muster(raiders, foe, 'nban', 3, atFord)
    call GroupPointOrderLoc(raiders, "attack", atPlot)
    call Say(elder, ELDER, "Warden! They are over the ford!")
    call SetGoal("Beat the raiders", Key("Ctrl+A") + " selects your whole army. Press " + Key("A") + " and click on the ground, and it fights whatever it meets on the way.")
    call PingMinimap(GetLocationX(atFord), GetLocationY(atFord), 4)
    loop
        call ShowProgress(3 - Living(raiders), 3)
        exitwhen Living(raiders) == 0
        call Pause()
    endloop
    call ClearGoal()
    call SetHeroLevel(warden, IMaxBJ(2, GetHeroLevel(warden)), true)
    // They feed themselves, or the gift would overdraw the one Farm.
    call SetUnitUseFood(PlaceBeside(you, 'hrif', atElder, -70, 0), false)
    call SetUnitUseFood(PlaceBeside(you, 'hrif', atElder, 70, 0), false)
    call Say(elder, ELDER, "Take our two hunters. They know the way to that camp, and they have a score to settle.")
endfunction

function Teach takes nothing returns nothing
    call TeachEconomy()
    call Raid()
    call SetGoal("Clear the bandits' camp", "Follow the road north-east. The " + Key("arrow keys") + " or the minimap move the view.")
    call PointAt(atCamp, "Bandits' camp")
    call Hint("The warden can learn a skill. Press " + Key("F1") + " to select him, then " + Key("O") + ", and choose one.")
    loop
        call ShowProgress(5 - Living(campBand), 5)
        exitwhen Living(campBand) == 0
        call Pause()
    endloop
endfunction

// It wins the mission whichever lesson is due.
function BreakCamp takes nothing returns nothing
    local unit straggler
    loop
        exitwhen Living(campBand) == 0 and IsUnitAliveBJ(warden)
        call Pause()
    endloop
    call EndGoals()
    call CompleteQuest(breaking, "Break the bandits' camp")
    call SetUnitInvulnerable(warden, true)
    call SetHeroLevel(warden, IMaxBJ(3, GetHeroLevel(warden)), true)
    call UnitAddItemById(warden, 'rde1')
    set straggler = PlaceBeside(friends, 'nban', atCamp, 250, 200)
    call Say(straggler, "Bandit", "Enough! We never wanted your turnips. We were running. The graves are open, all the way up the coast.")
    call Say(warden, WARDEN, "Then they will make for Highlantern, and nobody there knows. We march tonight.")
endfunction

function Play takes nothing returns nothing
    set settling = AddQuest(bj_QUESTTYPE_REQ_DISCOVERED, "Put Thornwick to work", "Gather gold and lumber, build a Farm and a Barracks, and train three Footmen.")
    set breaking = AddQuest(bj_QUESTTYPE_REQ_DISCOVERED, "Break the bandits' camp", "The camp lies over the ford, at the end of the north-east road.")
    call TransmissionFromUnitWithNameBJ(GetPlayersAll(), elder, ELDER, null, "We asked for an army, Warden. Well, you shall have to make one. Our hands are yours.", bj_TIMETYPE_SET, 7, false)
    call Start(function Teach)
    call BreakCamp()
    call Win("hearth", "ferry.w3x")
endfunction

function BeginMission takes nothing returns nothing
    call SetUpSides(PLAYER_COLOR_RED)
    call SetTimeOfDay(10)
    call SuspendTimeOfDay(true)
    call SetUpThornwick()
    call SetUpBandits()
    call Start(function Play)
endfunction
