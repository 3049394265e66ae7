// Waiting, and the queue in which triggers run one after another. The trigger at the queue's head is the one that runs.

// Waits in game time, which stands still while the game is paused.
function PolledWait takes real duration returns nothing
    local timer clock
    if duration <= 0 then
        return
    endif
    set clock = CreateTimer()
    call TimerStart(clock, duration, false, null)
    loop
        exitwhen TimerGetRemaining(clock) <= 0
        call TriggerSleepAction(TimerGetRemaining(clock))
    endloop
    call DestroyTimer(clock)
endfunction

function TriggerRegisterAnyUnitEventBJ takes trigger listener, playerunitevent happening returns nothing
    local integer slot = 0
    loop
        exitwhen slot == bj_MAX_PLAYER_SLOTS
        call TriggerRegisterPlayerUnitEvent(listener, Player(slot), happening, null)
        set slot = slot + 1
    endloop
endfunction

function QueuedTriggerCountBJ takes nothing returns integer
    return bj_queuedExecTotal
endfunction

function IsTriggerQueueEmptyBJ takes nothing returns boolean
    return bj_queuedExecTotal == 0
endfunction

// -1 if it is not queued.
function QueuedTriggerGetIndex takes trigger sought returns integer
    local integer place = 0
    loop
        exitwhen place == bj_queuedExecTotal
        if bj_queuedExecTriggers[place] == sought then
            return place
        endif
        set place = place + 1
    endloop
    return -1
endfunction

function IsTriggerQueuedBJ takes trigger sought returns boolean
    return QueuedTriggerGetIndex(sought) >= 0
endfunction

function QueuedTriggerRemoveByIndex takes integer place returns boolean
    if place < 0 or place >= bj_queuedExecTotal then
        return false
    endif
    loop
        set place = place + 1
        exitwhen place == bj_queuedExecTotal
        set bj_queuedExecTriggers[place - 1] = bj_queuedExecTriggers[place]
        set bj_queuedExecUseConds[place - 1] = bj_queuedExecUseConds[place]
    endloop
    set bj_queuedExecTotal = bj_queuedExecTotal - 1
    return true
endfunction

// Runs the first trigger whose conditions hold, and drops those before it.
function QueuedTriggerAttemptExec takes nothing returns boolean
    call PauseTimer(bj_queuedExecTimeoutTimer)
    loop
        if IsTriggerQueueEmptyBJ() then
            return false
        endif
        exitwhen not bj_queuedExecUseConds[0] or TriggerEvaluate(bj_queuedExecTriggers[0])
        call QueuedTriggerRemoveByIndex(0)
    endloop
    call TimerStart(bj_queuedExecTimeoutTimer, bj_QUEUED_TRIGGER_TIMEOUT, false, null)
    call TriggerExecute(bj_queuedExecTriggers[0])
    return true
endfunction

function QueuedTriggerDoneBJ takes nothing returns nothing
    if QueuedTriggerRemoveByIndex(0) then
        call QueuedTriggerAttemptExec()
    endif
endfunction

function QueuedTriggerRemoveBJ takes trigger leaving returns nothing
    local integer place = QueuedTriggerGetIndex(leaving)
    if place == 0 then
        call QueuedTriggerDoneBJ()
    else
        call QueuedTriggerRemoveByIndex(place)
    endif
endfunction

// A trigger that never leaves the queue is dropped after a time.
function InitQueuedTriggers takes nothing returns nothing
    if bj_queuedExecTimeout == null then
        set bj_queuedExecTimeout = CreateTrigger()
        call TriggerRegisterTimerExpireEvent(bj_queuedExecTimeout, bj_queuedExecTimeoutTimer)
        call TriggerAddAction(bj_queuedExecTimeout, function QueuedTriggerDoneBJ)
    endif
endfunction

function QueuedTriggerAddBJ takes trigger joining, boolean checked returns boolean
    local integer place = bj_queuedExecTotal
    if place == bj_MAX_QUEUED_TRIGGERS then
        return false
    endif
    set bj_queuedExecTotal = place + 1
    set bj_queuedExecTriggers[place] = joining
    set bj_queuedExecUseConds[place] = checked
    if place == 0 then
        call InitQueuedTriggers()
        call QueuedTriggerAttemptExec()
    endif
    return true
endfunction

function QueuedTriggerClearBJ takes nothing returns nothing
    set bj_queuedExecTotal = 0
    call PauseTimer(bj_queuedExecTimeoutTimer)
endfunction

function QueuedTriggerClearInactiveBJ takes nothing returns nothing
    set bj_queuedExecTotal = IMinBJ(bj_queuedExecTotal, 1)
endfunction
