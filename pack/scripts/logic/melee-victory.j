// Who has won a melee match. A timer reads counts that the rules keep anyway, so a death costs the script nothing,
// and a building that is removed or changes hands counts like one that falls.

globals
    constant real wf_MELEE_CHECK_PERIOD = 0.5
    // Those who began the match, whatever has become of them.
    boolean array wf_isContender
    timer wf_meleeTimer = null
endglobals

function wf_IsInMatch takes integer slot returns boolean
    return wf_isContender[slot] and not bj_meleeDefeated[slot] and not bj_meleeVictoried[slot]
endfunction

// Those at peace with each other win together, since the interface has no box for agreeing to that apart.
function MeleePlayerIsOpponent takes integer slot, integer other returns boolean
    return wf_IsPlaying(Player(other)) and not bj_meleeDefeated[other] and not PlayersAreCoAllied(Player(slot), Player(other))
endfunction

// Unfinished ones count.
function wf_CountBuildings takes player owner, boolean hallsOnly returns integer
    if hallsOnly then
        return BlzGetPlayerTownHallCount(owner)
    endif
    return GetPlayerStructureCount(owner, true)
endfunction

function wf_CountForTeam takes player member, boolean hallsOnly returns integer
    local integer count = 0
    local integer slot = 0
    loop
        exitwhen slot == bj_MAX_PLAYERS
        if PlayersAreCoAllied(member, Player(slot)) then
            set count = count + wf_CountBuildings(Player(slot), hallsOnly)
        endif
        set slot = slot + 1
    endloop
    return count
endfunction

function MeleeGetAllyStructureCount takes player member returns integer
    return wf_CountForTeam(member, false)
endfunction

function MeleeGetAllyKeyStructureCount takes player member returns integer
    return wf_CountForTeam(member, true)
endfunction

// Those still in the match, the player aside.
function MeleeGetAllyCount takes player member returns integer
    local integer count = 0
    local integer slot = 0
    loop
        exitwhen slot == bj_MAX_PLAYERS
        if Player(slot) != member and wf_IsPlaying(Player(slot)) and not bj_meleeDefeated[slot] and PlayersAreCoAllied(member, Player(slot)) then
            set count = count + 1
        endif
        set slot = slot + 1
    endloop
    return count
endfunction

// The player's own count is asked first, and nearly always settles it.
function wf_TeamLacks takes player member, boolean halls returns boolean
    return wf_CountBuildings(member, halls) == 0 and wf_CountForTeam(member, halls) == 0
endfunction

function MeleePlayerIsCrippled takes player member returns boolean
    return wf_TeamLacks(member, true) and not wf_TeamLacks(member, false)
endfunction

function MeleeExposePlayer takes player exposed, boolean isExposed returns nothing
    local force viewers = GetPlayersEnemies(exposed)
    set bj_playerIsExposed[GetPlayerId(exposed)] = isExposed
    call CripplePlayer(exposed, viewers, isExposed)
    call DestroyForce(viewers)
endfunction

function wf_SetCrippled takes integer slot, boolean isCrippled returns nothing
    local player who = Player(slot)
    if isCrippled == bj_playerIsCrippled[slot] then
        return
    endif
    set bj_playerIsCrippled[slot] = isCrippled
    if isCrippled then
        set bj_crippledTimer[slot] = CreateTimer()
        set bj_crippledTimerWindows[slot] = CreateTimerDialog(bj_crippledTimer[slot])
        call TimerStart(bj_crippledTimer[slot], bj_MELEE_CRIPPLE_TIMEOUT, false, null)
        call TimerDialogSetTitle(bj_crippledTimerWindows[slot], "Build a hall")
        call TimerDialogDisplayForPlayerBJ(true, bj_crippledTimerWindows[slot], who)
        call DisplayTimedTextToPlayer(who, 0, 0, bj_MELEE_CRIPPLE_MSG_DURATION, "Your side has no hall. Build one soon, or your enemies will see your buildings.")
        return
    endif
    call DestroyTimerDialog(bj_crippledTimerWindows[slot])
    call DestroyTimer(bj_crippledTimer[slot])
    if bj_playerIsExposed[slot] then
        call MeleeExposePlayer(who, false)
    endif
endfunction

function wf_CheckHall takes integer slot returns nothing
    call wf_SetCrippled(slot, wf_IsInMatch(slot) and MeleePlayerIsCrippled(Player(slot)))
    if bj_playerIsCrippled[slot] and not bj_playerIsExposed[slot] and TimerGetRemaining(bj_crippledTimer[slot]) <= 0 then
        call TimerDialogDisplay(bj_crippledTimerWindows[slot], false)
        call DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, bj_MELEE_CRIPPLE_MSG_DURATION, GetPlayerName(Player(slot)) + " has no hall, and is revealed.")
        call MeleeExposePlayer(Player(slot), true)
    endif
endfunction

function MeleeCheckForCrippledPlayers takes nothing returns nothing
    local integer slot = 0
    loop
        exitwhen slot == bj_MAX_PLAYERS
        call wf_CheckHall(slot)
        set slot = slot + 1
    endloop
endfunction

function MeleeDoDefeat takes player loser returns nothing
    set bj_meleeDefeated[GetPlayerId(loser)] = true
    call RemovePlayerPreserveUnitsBJ(loser, PLAYER_GAME_RESULT_DEFEAT, false)
endfunction

function MeleeDoLeave takes player leaver returns nothing
    set bj_meleeDefeated[GetPlayerId(leaver)] = true
    call RemovePlayerPreserveUnitsBJ(leaver, PLAYER_GAME_RESULT_DEFEAT, true)
endfunction

// Allies take over the units of a player who is out; with none left, the units stop fighting.
function wf_SettleEstate takes player gone returns nothing
    if MeleeGetAllyCount(gone) > 0 then
        call ShareEverythingWithTeam(gone)
    else
        call MakeUnitsPassiveForTeam(gone)
    endif
endfunction

function wf_CheckForLoss takes integer slot returns nothing
    local player who = Player(slot)
    if not wf_IsInMatch(slot) then
        return
    elseif not wf_IsPlaying(who) then
        set bj_meleeDefeated[slot] = true
        call wf_SettleEstate(who)
    elseif wf_TeamLacks(who, false) then
        call MeleeDoDefeat(who)
        call wf_SettleEstate(who)
    endif
endfunction

function wf_IsContested takes nothing returns boolean
    local integer slot = 0
    local integer other
    loop
        exitwhen slot == bj_MAX_PLAYERS
        set other = slot + 1
        loop
            exitwhen other == bj_MAX_PLAYERS or not wf_IsInMatch(slot)
            if wf_IsInMatch(other) and MeleePlayerIsOpponent(slot, other) then
                return true
            endif
            set other = other + 1
        endloop
        set slot = slot + 1
    endloop
    return false
endfunction

function wf_CrownSurvivor takes nothing returns nothing
    local integer slot = GetPlayerId(GetEnumPlayer())
    if wf_IsInMatch(slot) then
        set bj_meleeVictoried[slot] = true
        call RemovePlayerPreserveUnitsBJ(GetEnumPlayer(), PLAYER_GAME_RESULT_VICTORY, false)
    endif
endfunction

function MeleeCheckForLosersAndVictors takes nothing returns nothing
    local integer slot = 0
    if bj_meleeGameOver then
        return
    endif
    loop
        exitwhen slot == bj_MAX_PLAYERS
        call wf_CheckForLoss(slot)
        set slot = slot + 1
    endloop
    if not wf_IsContested() then
        set bj_meleeGameOver = true
        call wf_ForMeleePlayers(function wf_CrownSurvivor)
    endif
endfunction

function wf_CheckMelee takes nothing returns nothing
    call MeleeCheckForLosersAndVictors()
    call MeleeCheckForCrippledPlayers()
    if bj_meleeGameOver then
        call PauseTimer(wf_meleeTimer)
    endif
endfunction

function wf_Enlist takes nothing returns nothing
    set wf_isContender[GetPlayerId(GetEnumPlayer())] = true
endfunction

function MeleeInitVictoryDefeat takes nothing returns nothing
    call wf_ForMeleePlayers(function wf_Enlist)
    if wf_meleeTimer == null then
        call WarflowAddMeleeQuest()
        set wf_meleeTimer = CreateTimer()
        call TimerStart(wf_meleeTimer, wf_MELEE_CHECK_PERIOD, true, function wf_CheckMelee)
    endif
endfunction
