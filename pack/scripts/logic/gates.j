// Gates and elevators. An elevator keeps its height, 1 to 3, in its occluder's; its walls are unseen blockers.

globals
    constant real wf_ELEVATOR_HALF_WIDTH = 192.0
    constant real wf_WALL_TOLERANCE = 32.0
endglobals

function ModifyGateBJ takes integer operation, destructable gate returns nothing
    if operation == bj_GATEOPERATION_CLOSE then
        if IsDestructableDeadBJ(gate) then
            call DestructableRestoreLife(gate, GetDestructableMaxLife(gate), true)
        endif
        call SetDestructableAnimation(gate, "stand")
        return
    endif
    if IsDestructableAliveBJ(gate) then
        call KillDestructable(gate)
    endif
    if operation == bj_GATEOPERATION_OPEN then
        call SetDestructableAnimation(gate, "death alternate")
    else
        call SetDestructableAnimation(gate, "death")
    endif
endfunction

function GetElevatorHeight takes destructable elevator returns integer
    return R2I(wf_Clamp(GetDestructableOccluderHeight(elevator) / bj_CLIFFHEIGHT, 0, 2)) + 1
endfunction

function ChangeElevatorHeight takes destructable elevator, integer height returns nothing
    set height = IMaxBJ(1, IMinBJ(height, 3))
    call SetDestructableOccluderHeight(elevator, (height - 1) * bj_CLIFFHEIGHT)
    if height == 1 then
        call SetDestructableAnimation(elevator, "stand")
    elseif height == 2 then
        call SetDestructableAnimation(elevator, "stand second")
    else
        call SetDestructableAnimation(elevator, "stand third")
    endif
endfunction

function NearbyElevatorExistsEnum takes nothing returns nothing
    local integer id = GetDestructableTypeId(GetEnumDestructable())
    if id == bj_ELEVATOR_CODE01 or id == bj_ELEVATOR_CODE02 then
        set bj_elevatorNeighbor = GetEnumDestructable()
    endif
endfunction

function FindElevatorWallBlockerEnum takes nothing returns nothing
    if GetDestructableTypeId(GetEnumDestructable()) == bj_ELEVATOR_BLOCKER_CODE then
        set bj_elevatorWallBlocker = GetEnumDestructable()
    endif
endfunction

function wf_ForDestructablesAt takes real x, real y, code action returns nothing
    call wf_ForDestructablesOnce(wf_RectAround(x, y, wf_WALL_TOLERANCE, wf_WALL_TOLERANCE), null, action)
endfunction

function NearbyElevatorExists takes real x, real y returns boolean
    set bj_elevatorNeighbor = null
    call wf_ForDestructablesAt(x, y, function NearbyElevatorExistsEnum)
    return bj_elevatorNeighbor != null
endfunction

function ChangeElevatorWallBlocker takes real x, real y, real facing, boolean open returns nothing
    set bj_elevatorWallBlocker = null
    call wf_ForDestructablesAt(x, y, function FindElevatorWallBlockerEnum)
    if bj_elevatorWallBlocker != null then
        call ModifyGateBJ(IntegerTertiaryOp(open, bj_GATEOPERATION_DESTROY, bj_GATEOPERATION_CLOSE), bj_elevatorWallBlocker)
    elseif not open then
        call CreateDestructable(bj_ELEVATOR_BLOCKER_CODE, x, y, facing, 1, 0)
    endif
endfunction

// Two elevators side by side have no wall between them.
function wf_ChangeWall takes destructable elevator, real east, real north, real facing, boolean open returns nothing
    local real x = GetDestructableX(elevator)
    local real y = GetDestructableY(elevator)
    if not NearbyElevatorExists(x + east * 2 * bj_CELLWIDTH, y + north * 2 * bj_CELLWIDTH) then
        call ChangeElevatorWallBlocker(x + east * wf_ELEVATOR_HALF_WIDTH, y + north * wf_ELEVATOR_HALF_WIDTH, facing, open)
    endif
endfunction

function ChangeElevatorWalls takes boolean open, integer walls, destructable elevator returns nothing
    local boolean all = walls == bj_ELEVATOR_WALL_TYPE_ALL
    if all or walls == bj_ELEVATOR_WALL_TYPE_EAST then
        call wf_ChangeWall(elevator, 1, 0, 0, open)
    endif
    if all or walls == bj_ELEVATOR_WALL_TYPE_NORTH then
        call wf_ChangeWall(elevator, 0, 1, 90, open)
    endif
    if all or walls == bj_ELEVATOR_WALL_TYPE_SOUTH then
        call wf_ChangeWall(elevator, 0, -1, 90, open)
    endif
    if all or walls == bj_ELEVATOR_WALL_TYPE_WEST then
        call wf_ChangeWall(elevator, -1, 0, 0, open)
    endif
endfunction

// Setting a thing down where it is moves it to the nearest free ground.
function NudgeUnitsInRectEnum takes nothing returns nothing
    call SetUnitPosition(GetEnumUnit(), GetUnitX(GetEnumUnit()), GetUnitY(GetEnumUnit()))
endfunction

function NudgeItemsInRectEnum takes nothing returns nothing
    call SetItemPosition(GetEnumItem(), GetItemX(GetEnumItem()), GetItemY(GetEnumItem()))
endfunction

function NudgeObjectsInRect takes rect area returns nothing
    call wf_ForGroupOnce(GetUnitsInRectAll(area), function NudgeUnitsInRectEnum)
    call EnumItemsInRect(area, null, function NudgeItemsInRectEnum)
endfunction
