function wf_CopyAngle takes camerasetup setup, camerafield field returns nothing
    call CameraSetupSetField(setup, field, GetCameraField(field) * bj_RADTODEG, 0)
endfunction

function wf_CopyDistance takes camerasetup setup, camerafield field returns nothing
    call CameraSetupSetField(setup, field, GetCameraField(field), 0)
endfunction

function GetCurrentCameraSetup takes nothing returns camerasetup
    local camerasetup setup = CreateCameraSetup()
    call CameraSetupSetDestPosition(setup, GetCameraTargetPositionX(), GetCameraTargetPositionY(), 0)
    call wf_CopyAngle(setup, CAMERA_FIELD_ROTATION)
    call wf_CopyAngle(setup, CAMERA_FIELD_ANGLE_OF_ATTACK)
    call wf_CopyAngle(setup, CAMERA_FIELD_ROLL)
    call wf_CopyAngle(setup, CAMERA_FIELD_FIELD_OF_VIEW)
    call wf_CopyDistance(setup, CAMERA_FIELD_TARGET_DISTANCE)
    call wf_CopyDistance(setup, CAMERA_FIELD_ZOFFSET)
    call wf_CopyDistance(setup, CAMERA_FIELD_FARZ)
    return setup
endfunction

// Stays if the place is in view, and jumps if it is a long way off.
function wf_PanIfFar takes real x, real y, real duration returns nothing
    local real distance = wf_Length(x - GetCameraTargetPositionX(), y - GetCameraTargetPositionY())
    if distance >= bj_SMARTPAN_TRESHOLD_SNAP then
        call PanCameraToTimed(x, y, 0)
    elseif distance >= bj_SMARTPAN_TRESHOLD_PAN then
        call PanCameraToTimed(x, y, duration)
    endif
endfunction

// Edges that would cross meet halfway.
function wf_WidenCameraBounds takes real west, real east, real north, real south returns nothing
    local real left = GetCameraBoundMinX() - west
    local real right = GetCameraBoundMaxX() + east
    local real bottom = GetCameraBoundMinY() - south
    local real top = GetCameraBoundMaxY() + north
    local real x = (left + right) / 2
    local real y = (bottom + top) / 2
    call wf_BoundCamera(RMinBJ(left, x), RMinBJ(bottom, y), RMaxBJ(right, x), RMaxBJ(top, y))
endfunction
