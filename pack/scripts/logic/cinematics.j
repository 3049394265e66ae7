// Cinematic mode, and the filter that fades the screen.

// What holds for every player: the speed, the fog and the sounds of the hour.
function wf_StageTheWorld takes nothing returns nothing
    if not bj_cineModeAlreadyIn then
        set bj_cineModeAlreadyIn = true
        set bj_cineModePriorFogSetting = IsFogEnabled()
        set bj_cineModePriorMaskSetting = IsFogMaskEnabled()
        set bj_cineModePriorDawnDusk = bj_useDawnDuskSounds
        set bj_cineModePriorSpeed = GetGameSpeed()
    endif
    set bj_useDawnDuskSounds = false
    call FogEnable(false)
    call FogMaskEnable(false)
    call SetGameSpeed(bj_CINEMODE_GAMESPEED)
    call LockGameSpeedBJ()
endfunction

function wf_RestoreTheWorld takes nothing returns nothing
    if bj_cineModeAlreadyIn then
        set bj_cineModeAlreadyIn = false
        set bj_useDawnDuskSounds = bj_cineModePriorDawnDusk
        call FogEnable(bj_cineModePriorFogSetting)
        call FogMaskEnable(bj_cineModePriorMaskSetting)
        call UnlockGameSpeedBJ()
        call SetGameSpeed(bj_cineModePriorSpeed)
    endif
endfunction

function CinematicModeExBJ takes boolean on, force viewers, real fade returns nothing
    if on then
        call wf_StageTheWorld()
    else
        call wf_RestoreTheWorld()
    endif
    if not IsPlayerInForce(GetLocalPlayer(), viewers) then
        return
    endif
    // A map that opens with a cinematic should never show its interface.
    if not bj_gameStarted then
        set fade = 0
    endif
    call ShowInterface(not on, fade)
    call EnableUserControl(not on)
    call EnableOcclusion(not on)
    if on then
        call ClearTextMessages()
        call SetCineModeVolumeGroupsBJ()
    else
        call VolumeGroupReset()
        call EndThematicMusic()
        call CameraResetSmoothingFactorBJ()
    endif
endfunction

function CinematicModeBJ takes boolean on, force viewers returns nothing
    call CinematicModeExBJ(on, viewers, bj_CINEMODE_INTERFACEFADE)
endfunction

function AbortCinematicFadeBJ takes nothing returns nothing
    call DestroyTimer(bj_cineFadeContinueTimer)
    call DestroyTimer(bj_cineFadeFinishTimer)
    set bj_cineFadeContinueTimer = null
    set bj_cineFadeFinishTimer = null
endfunction

function wf_ShowFilter takes real duration, blendmode blending, string texture returns nothing
    call SetCineFilterTexture(texture)
    call SetCineFilterBlendMode(blending)
    call SetCineFilterTexMapFlags(TEXMAP_FLAG_NONE)
    call SetCineFilterStartUV(0, 0, 1, 1)
    call SetCineFilterEndUV(0, 0, 1, 1)
    call SetCineFilterDuration(duration)
    call DisplayCineFilter(true)
endfunction

function CinematicFilterGenericBJ takes real duration, blendmode blending, string texture, real red, real green, real blue, real transparency, real endRed, real endGreen, real endBlue, real endTransparency returns nothing
    call AbortCinematicFadeBJ()
    call wf_SetFilterStartColor(red, green, blue, transparency)
    call wf_SetFilterEndColor(endRed, endGreen, endBlue, endTransparency)
    call wf_ShowFilter(duration, blending, texture)
endfunction

function CinematicFadeCommonBJ takes real red, real green, real blue, real duration, string texture, real from, real to returns nothing
    if duration <= 0 then
        set from = to
    endif
    call EnableUserUI(false)
    call wf_SetFilterStartColor(red, green, blue, from)
    call wf_SetFilterEndColor(red, green, blue, to)
    call wf_ShowFilter(duration, BLEND_MODE_BLEND, texture)
endfunction

function FinishCinematicFadeBJ takes nothing returns nothing
    call AbortCinematicFadeBJ()
    call DisplayCineFilter(false)
    call EnableUserUI(true)
endfunction

function FinishCinematicFadeAfterBJ takes real duration returns nothing
    set bj_cineFadeFinishTimer = CreateTimer()
    call TimerStart(bj_cineFadeFinishTimer, duration, false, function FinishCinematicFadeBJ)
endfunction

function ContinueCinematicFadeBJ takes nothing returns nothing
    call CinematicFadeCommonBJ(bj_cineFadeContinueRed, bj_cineFadeContinueGreen, bj_cineFadeContinueBlue, bj_cineFadeContinueDuration, bj_cineFadeContinueTex, bj_cineFadeContinueTrans, 100)
endfunction

// After `duration`, fades back in for as long again.
function ContinueCinematicFadeAfterBJ takes real duration, real red, real green, real blue, real transparency, string texture returns nothing
    set bj_cineFadeContinueTimer = CreateTimer()
    call TimerStart(bj_cineFadeContinueTimer, duration, false, function ContinueCinematicFadeBJ)
    set bj_cineFadeContinueDuration = duration
    set bj_cineFadeContinueTex = texture
    set bj_cineFadeContinueRed = red
    set bj_cineFadeContinueGreen = green
    set bj_cineFadeContinueBlue = blue
    set bj_cineFadeContinueTrans = transparency
endfunction

function CinematicFadeBJ takes integer kind, real duration, string texture, real red, real green, real blue, real transparency returns nothing
    call AbortCinematicFadeBJ()
    if kind == bj_CINEFADETYPE_FADEOUT then
        call CinematicFadeCommonBJ(red, green, blue, duration, texture, 100, transparency)
        return
    elseif kind == bj_CINEFADETYPE_FADEIN then
        call CinematicFadeCommonBJ(red, green, blue, duration, texture, transparency, 100)
    elseif duration > 0 then
        call CinematicFadeCommonBJ(red, green, blue, duration / 2, texture, 100, transparency)
        call ContinueCinematicFadeAfterBJ(duration / 2, red, green, blue, transparency, texture)
    endif
    call FinishCinematicFadeAfterBJ(duration)
endfunction
