// Alliances of many players at once, and what becomes of the units of those who are out.

globals
    force wf_otherForce = null
    player wf_allying = null
    integer wf_allianceState = 0
endglobals

function wf_AllyWithOne takes nothing returns nothing
    call SetPlayerAllianceStateBJ(wf_allying, GetEnumPlayer(), wf_allianceState)
endfunction

function wf_AllyWithAll takes nothing returns nothing
    set wf_allying = GetEnumPlayer()
    call ForForce(wf_otherForce, function wf_AllyWithOne)
endfunction

function SetForceAllianceStateBJ takes force sources, force others, integer state returns nothing
    set wf_otherForce = others
    set wf_allianceState = state
    call ForForce(sources, function wf_AllyWithAll)
endfunction

function wf_ShareWithAllies takes player giver, boolean computersOnly returns nothing
    local integer slot = 0
    local player ally
    loop
        exitwhen slot == bj_MAX_PLAYERS
        set ally = Player(slot)
        if ally != giver and PlayersAreCoAllied(giver, ally) and not (computersOnly and wf_IsUser(ally)) then
            call SetPlayerAllianceStateVisionBJ(giver, ally, true)
            call SetPlayerAllianceStateControlBJ(giver, ally, true)
            call SetPlayerAllianceStateFullControlBJ(giver, ally, true)
        endif
        set slot = slot + 1
    endloop
endfunction

function ShareEverythingWithTeam takes player giver returns nothing
    call wf_ShareWithAllies(giver, false)
endfunction

function ShareEverythingWithTeamAI takes player giver returns nothing
    call wf_ShareWithAllies(giver, true)
endfunction

// The victim attacks no one, any player may attack it, and creeps leave it be.
function ConfigureNeutralVictim takes nothing returns nothing
    local player victim = Player(bj_PLAYER_NEUTRAL_VICTIM)
    local player creeps = Player(PLAYER_NEUTRAL_AGGRESSIVE)
    local integer slot = 0
    call SetPlayerAlliance(victim, creeps, ALLIANCE_PASSIVE, true)
    call SetPlayerAlliance(creeps, victim, ALLIANCE_PASSIVE, true)
    call SetPlayerFlagBJ(PLAYER_STATE_GIVES_BOUNTY, false, victim)
    loop
        exitwhen slot == bj_MAX_PLAYERS
        call SetPlayerAlliance(victim, Player(slot), ALLIANCE_PASSIVE, true)
        call SetPlayerAlliance(Player(slot), victim, ALLIANCE_PASSIVE, false)
        set slot = slot + 1
    endloop
endfunction

function MakeUnitsPassiveForPlayerEnum takes nothing returns nothing
    call SetUnitOwner(GetEnumUnit(), Player(bj_PLAYER_NEUTRAL_VICTIM), false)
endfunction

function MakeUnitsPassiveForPlayer takes player owner returns nothing
    call wf_ForUnitsOf(owner, function MakeUnitsPassiveForPlayerEnum)
endfunction

function MakeUnitsPassiveForTeam takes player member returns nothing
    local integer slot = 0
    loop
        exitwhen slot == bj_MAX_PLAYERS
        if PlayersAreCoAllied(member, Player(slot)) then
            call MakeUnitsPassiveForPlayer(Player(slot))
        endif
        set slot = slot + 1
    endloop
endfunction
