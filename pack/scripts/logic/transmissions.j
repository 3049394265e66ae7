// A portrait that speaks.

function CancelCineSceneBJ takes nothing returns nothing
    call StopSoundBJ(bj_cineSceneLastSound, true)
    call EndCinematicScene()
endfunction

// The key that skips a cinematic also ends the speech.
function TryInitCinematicBehaviorBJ takes nothing returns nothing
    local integer slot = 0
    if bj_cineSceneBeingSkipped != null then
        return
    endif
    set bj_cineSceneBeingSkipped = CreateTrigger()
    call TriggerAddAction(bj_cineSceneBeingSkipped, function CancelCineSceneBJ)
    loop
        exitwhen slot == bj_MAX_PLAYERS
        call TriggerRegisterPlayerEventEndCinematic(bj_cineSceneBeingSkipped, Player(slot))
        set slot = slot + 1
    endloop
endfunction

function GetTransmissionDuration takes sound voice, integer method, real seconds returns real
    if method == bj_TIMETYPE_SET then
        return RMaxBJ(seconds, 0)
    elseif method == bj_TIMETYPE_SUB then
        return RMaxBJ(GetSoundDurationBJ(voice) - seconds, 0)
    endif
    return RMaxBJ(GetSoundDurationBJ(voice) + seconds, 0)
endfunction

function GetLastTransmissionDurationBJ takes nothing returns real
    return bj_lastTransmissionDuration
endfunction

// Goes by the sound's stated length, which is the same on every machine, heard or not.
function WaitTransmissionDuration takes sound voice, integer method, real seconds returns nothing
    call TriggerSleepAction(GetTransmissionDuration(voice, method, seconds))
endfunction

function SetCinematicSceneBJ takes sound voice, integer portrait, playercolor color, string speaker, string text, real duration, real speaking returns nothing
    set bj_cineSceneLastSound = voice
    call SetCinematicScene(portrait, color, speaker, text, duration, speaking)
    call PlaySoundBJ(voice)
endfunction

function DoTransmissionBasicsXYBJ takes integer portrait, playercolor color, real x, real y, sound voice, string speaker, string text, real duration returns nothing
    call SetCinematicSceneBJ(voice, portrait, color, speaker, text, duration + bj_TRANSMISSION_PORT_HANGTIME, duration)
    if portrait != 0 then
        call PingMinimap(x, y, bj_TRANSMISSION_PING_TIME)
    endif
endfunction

// Gives whether the player at this machine is among the listeners.
function wf_BeginTransmission takes force listeners, sound voice, integer method, real seconds returns boolean
    call TryInitCinematicBehaviorBJ()
    set bj_lastPlayedSound = voice
    set bj_lastTransmissionDuration = GetTransmissionDuration(voice, method, seconds)
    return IsPlayerInForce(GetLocalPlayer(), listeners)
endfunction

function wf_AwaitTransmission takes boolean waits returns nothing
    if waits and bj_lastTransmissionDuration > 0 then
        call TriggerSleepAction(bj_lastTransmissionDuration)
    endif
endfunction

function wf_SpeakAs takes unit who, integer portrait, sound voice, string speaker, string text returns nothing
    local playercolor color = PLAYER_COLOR_RED
    if who != null then
        set color = GetPlayerColor(GetOwningPlayer(who))
    endif
    call DoTransmissionBasicsXYBJ(portrait, color, GetUnitX(who), GetUnitY(who), voice, speaker, text, bj_lastTransmissionDuration)
    if who != null and not IsUnitHidden(who) then
        call UnitAddIndicator(who, bj_TRANSMISSION_IND_RED, bj_TRANSMISSION_IND_GREEN, bj_TRANSMISSION_IND_BLUE, bj_TRANSMISSION_IND_ALPHA)
    endif
endfunction

function TransmissionFromUnitWithNameBJ takes force listeners, unit who, string speaker, sound voice, string text, integer method, real seconds, boolean waits returns nothing
    if wf_BeginTransmission(listeners, voice, method, seconds) then
        call wf_SpeakAs(who, GetUnitTypeId(who), voice, speaker, text)
    endif
    call wf_AwaitTransmission(waits)
endfunction

function TransmissionFromUnitTypeWithNameBJ takes force listeners, player owner, integer portrait, string speaker, location place, sound voice, string text, integer method, real seconds, boolean waits returns nothing
    if wf_BeginTransmission(listeners, voice, method, seconds) then
        call DoTransmissionBasicsXYBJ(portrait, GetPlayerColor(owner), GetLocationX(place), GetLocationY(place), voice, speaker, text, bj_lastTransmissionDuration)
    endif
    call wf_AwaitTransmission(waits)
endfunction

function wf_SpeakerOf takes sound voice returns string
    return GetLocalizedString(GetDialogueSpeakerNameKey(voice))
endfunction

function wf_WordsOf takes sound voice returns string
    return GetLocalizedString(GetDialogueTextKey(voice))
endfunction

function PlayDialogueFromSpeakerEx takes force listeners, unit who, integer portrait, sound voice, integer method, real seconds, boolean waits returns boolean
    if wf_BeginTransmission(listeners, voice, method, seconds) then
        call wf_SpeakAs(who, portrait, voice, wf_SpeakerOf(voice), wf_WordsOf(voice))
    endif
    call wf_AwaitTransmission(waits)
    return true
endfunction

function PlayDialogueFromSpeakerTypeEx takes force listeners, player owner, integer portrait, location place, sound voice, integer method, real seconds, boolean waits returns boolean
    call TransmissionFromUnitTypeWithNameBJ(listeners, owner, portrait, wf_SpeakerOf(voice), place, voice, wf_WordsOf(voice), method, seconds, waits)
    return true
endfunction
