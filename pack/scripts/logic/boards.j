globals
    // A walk over some cells of a multiboard, row by row. It counts from 0, and each end is one past the last.
    multiboard wf_board = null
    multiboarditem wf_cell = null
    integer wf_row = 0
    integer wf_rowEnd = 0
    integer wf_column = 0
    integer wf_columnStart = 0
    integer wf_columnEnd = 0
endglobals

// The column and the row count from 1, and 0 means all of them.
function wf_StartCells takes multiboard board, integer column, integer row returns nothing
    set wf_board = board
    set wf_row = IMaxBJ(row - 1, 0)
    set wf_rowEnd = MultiboardGetRowCount(board)
    set wf_columnStart = IMaxBJ(column - 1, 0)
    set wf_column = wf_columnStart
    set wf_columnEnd = MultiboardGetColumnCount(board)
    if row != 0 then
        set wf_rowEnd = IMinBJ(row, wf_rowEnd)
    endif
    if column != 0 then
        set wf_columnEnd = IMinBJ(column, wf_columnEnd)
    endif
endfunction

function wf_NextCell takes nothing returns boolean
    if wf_cell != null then
        call MultiboardReleaseItem(wf_cell)
        set wf_cell = null
    endif
    if wf_column >= wf_columnEnd then
        set wf_column = wf_columnStart
        set wf_row = wf_row + 1
    endif
    if wf_row >= wf_rowEnd or wf_column >= wf_columnEnd then
        return false
    endif
    set wf_cell = MultiboardGetItem(wf_board, wf_row, wf_column)
    set wf_column = wf_column + 1
    return true
endfunction

function ForceSetLeaderboardBJ takes leaderboard board, force viewers returns nothing
    local integer slot = 0
    loop
        exitwhen slot == bj_MAX_PLAYERS
        if IsPlayerInForce(Player(slot), viewers) then
            call PlayerSetLeaderboard(Player(slot), board)
        endif
        set slot = slot + 1
    endloop
endfunction

// Neutral passive, if no player stands at that position.
function LeaderboardGetIndexedPlayerBJ takes integer position, leaderboard board returns player
    local integer slot = 0
    loop
        exitwhen slot == bj_MAX_PLAYERS
        if LeaderboardHasPlayerItem(board, Player(slot)) and LeaderboardGetPlayerIndexBJ(Player(slot), board) == position then
            return Player(slot)
        endif
        set slot = slot + 1
    endloop
    return Player(PLAYER_NEUTRAL_PASSIVE)
endfunction
