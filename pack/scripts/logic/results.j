// Victory and defeat. The game runs on behind the dialog, so that a player can stay and watch.

// Only a cheat could forbid either, and Warflow has none.
function AllowVictoryDefeat takes playergameresult result returns boolean
    return true
endfunction

function EndGameBJ takes nothing returns nothing
    call EndGame(true)
endfunction

function wf_ShowResult takes player who, string message, sound fanfare, boolean goesOn returns nothing
    local dialog window
    local trigger onward
    if not wf_IsUser(who) then
        return
    endif
    set window = DialogCreate()
    call DialogSetMessage(window, message)
    if goesOn then
        set onward = CreateTrigger()
        call TriggerRegisterDialogButtonEvent(onward, DialogAddButton(window, "Next chapter", 'N'))
        call TriggerAddAction(onward, function CustomVictoryOkBJ)
    endif
    call DialogAddButton(window, "Keep watching", 'K')
    call DialogAddQuitButton(window, true, "Leave the match", 'L')
    call DialogDisplay(who, window, true)
    call StartSoundForPlayerBJ(who, fanfare)
    // A map that ends in a cinematic would leave the dialog out of reach.
    if GetLocalPlayer() == who then
        call EnableUserControl(true)
        call EnableUserUI(true)
    endif
endfunction

function wf_TellOthers takes player who, string news returns nothing
    if GetLocalPlayer() != who then
        call DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, 20, GetPlayerName(who) + news)
    endif
endfunction

function CustomVictoryDialogBJ takes player winner returns nothing
    call wf_ShowResult(winner, "Victory!", bj_victoryDialogSound, bj_changeLevelMapName != null)
endfunction

function CustomDefeatDialogBJ takes player loser, string message returns nothing
    call wf_ShowResult(loser, message, bj_defeatDialogSound, false)
endfunction

function MeleeVictoryDialogBJ takes player winner, boolean hasLeft returns nothing
    call wf_TellOthers(winner, " has won.")
    call CustomVictoryDialogBJ(winner)
endfunction

function MeleeDefeatDialogBJ takes player loser, boolean hasLeft returns nothing
    if hasLeft then
        call wf_TellOthers(loser, " has left the match.")
    else
        call wf_TellOthers(loser, " is out of the match.")
        call CustomDefeatDialogBJ(loser, "Defeat")
    endif
endfunction

function GameOverDialogBJ takes player who, boolean hasLeft returns nothing
    call wf_ShowResult(who, "The match is over", bj_defeatDialogSound, false)
endfunction

function RemovePlayerPreserveUnitsBJ takes player who, playergameresult result, boolean hasLeft returns nothing
    call RemovePlayer(who, result)
    if result == PLAYER_GAME_RESULT_VICTORY then
        call MeleeVictoryDialogBJ(who, hasLeft)
    elseif result == PLAYER_GAME_RESULT_DEFEAT then
        call MeleeDefeatDialogBJ(who, hasLeft)
    else
        call GameOverDialogBJ(who, hasLeft)
    endif
endfunction

function CustomVictoryBJ takes player winner, boolean showsDialog, boolean showsScores returns nothing
    set bj_changeLevelShowScores = showsScores
    call RemovePlayer(winner, PLAYER_GAME_RESULT_VICTORY)
    // With no chapter to go on to, skipping the dialog would end the match without a word.
    if showsDialog or bj_changeLevelMapName == null then
        call CustomVictoryDialogBJ(winner)
    else
        call CustomVictorySkipBJ(winner)
    endif
endfunction

function CustomDefeatBJ takes player loser, string message returns nothing
    call RemovePlayer(loser, PLAYER_GAME_RESULT_DEFEAT)
    call CustomDefeatDialogBJ(loser, message)
endfunction

function CustomVictoryQuitBJ takes nothing returns nothing
    call EndGame(bj_changeLevelShowScores)
endfunction

function CustomVictoryOkBJ takes nothing returns nothing
    if bj_changeLevelMapName == null then
        call CustomVictoryQuitBJ()
    else
        call ChangeLevel(bj_changeLevelMapName, bj_changeLevelShowScores)
    endif
endfunction

function CustomVictorySkipBJ takes player winner returns nothing
    if GetLocalPlayer() == winner then
        call CustomVictoryOkBJ()
    endif
endfunction

function CustomDefeatQuitBJ takes nothing returns nothing
    call EndGame(true)
endfunction

function CustomDefeatRestartBJ takes nothing returns nothing
    call RestartGame(true)
endfunction

function CustomDefeatLoadBJ takes nothing returns nothing
    call DisplayLoadDialog()
endfunction
