// The sounds of dawn and dusk, and the ambience of the hours between.

function wf_IsDaytime takes nothing returns boolean
    return GetTimeOfDay() >= bj_TOD_DAWN and GetTimeOfDay() < bj_TOD_DUSK
endfunction

function wf_FollowTheSun takes nothing returns nothing
    if wf_IsDaytime() == bj_dncIsDaytime then
        return
    endif
    set bj_dncIsDaytime = not bj_dncIsDaytime
    if bj_dncIsDaytime then
        call StopSound(bj_nightAmbientSound, false, true)
        call StartSound(bj_dayAmbientSound)
    else
        call StopSound(bj_dayAmbientSound, false, true)
        call StartSound(bj_nightAmbientSound)
    endif
endfunction

function SetDNCSoundsDay takes nothing returns nothing
    call wf_FollowTheSun()
endfunction

function SetDNCSoundsNight takes nothing returns nothing
    call wf_FollowTheSun()
endfunction

function SetDNCSoundsDawn takes nothing returns nothing
    if bj_useDawnDuskSounds then
        call StartSound(bj_dawnSound)
    endif
endfunction

function SetDNCSoundsDusk takes nothing returns nothing
    if bj_useDawnDuskSounds then
        call StartSound(bj_duskSound)
    endif
endfunction

function wf_AtHour takes limitop comparison, real hour, code action returns trigger
    local trigger watcher = CreateTrigger()
    call TriggerRegisterGameStateEventTimeOfDay(watcher, comparison, hour)
    call TriggerAddAction(watcher, action)
    return watcher
endfunction

function InitDNCSounds takes nothing returns nothing
    set bj_dawnSound = wf_InterfaceSound("RoosterSound")
    set bj_duskSound = wf_InterfaceSound("WolfSound")
    set bj_dncSoundsDawn = wf_AtHour(EQUAL, bj_TOD_DAWN, function SetDNCSoundsDawn)
    set bj_dncSoundsDusk = wf_AtHour(EQUAL, bj_TOD_DUSK, function SetDNCSoundsDusk)
    set bj_dncSoundsDay = wf_AtHour(GREATER_THAN_OR_EQUAL, bj_TOD_DAWN, function SetDNCSoundsDay)
    set bj_dncSoundsNight = wf_AtHour(GREATER_THAN_OR_EQUAL, bj_TOD_DUSK, function SetDNCSoundsNight)
    // For a clock that a script sets back.
    call TriggerRegisterGameStateEventTimeOfDay(bj_dncSoundsDay, LESS_THAN, bj_TOD_DUSK)
    call TriggerRegisterGameStateEventTimeOfDay(bj_dncSoundsNight, LESS_THAN, bj_TOD_DAWN)
endfunction

function wf_ReplaceAmbience takes sound old, string label, boolean isDue returns sound
    local sound ambience = CreateMIDISound(label, 20, 20)
    if old != null then
        call StopSound(old, true, true)
    endif
    if isDue then
        call StartSound(ambience)
    endif
    return ambience
endfunction

function SetAmbientDaySound takes string label returns nothing
    set bj_dncIsDaytime = wf_IsDaytime()
    set bj_dayAmbientSound = wf_ReplaceAmbience(bj_dayAmbientSound, label, bj_dncIsDaytime)
endfunction

function SetAmbientNightSound takes string label returns nothing
    set bj_dncIsDaytime = wf_IsDaytime()
    set bj_nightAmbientSound = wf_ReplaceAmbience(bj_nightAmbientSound, label, not bj_dncIsDaytime)
endfunction
