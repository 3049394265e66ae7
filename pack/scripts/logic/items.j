// Inventories, loot and marketplaces.

globals
    constant real wf_LOOT_SCATTER = 32.0
endglobals

// From 1; 0 if it carries none.
function GetInventoryIndexOfItemTypeBJ takes unit carrier, integer id returns integer
    local integer slot = 0
    loop
        exitwhen slot == bj_MAX_INVENTORY
        set slot = slot + 1
        if id != 0 and GetItemTypeId(UnitItemInSlotBJ(carrier, slot)) == id then
            return slot
        endif
    endloop
    return 0
endfunction

function UnitInventoryCount takes unit carrier returns integer
    local integer slot = 0
    local integer count = 0
    loop
        exitwhen slot == bj_MAX_INVENTORY
        if UnitItemInSlot(carrier, slot) != null then
            set count = count + 1
        endif
        set slot = slot + 1
    endloop
    return count
endfunction

function RandomDistReset takes nothing returns nothing
    set bj_randDistCount = 0
endfunction

function RandomDistAddItem takes integer id, integer chance returns nothing
    set bj_randDistID[bj_randDistCount] = id
    set bj_randDistChance[bj_randDistCount] = chance
    set bj_randDistCount = bj_randDistCount + 1
endfunction

// Each entry takes the choice over with its share of the chances so far, which weighs all of them rightly.
function RandomDistChoose takes nothing returns integer
    local integer chosen = -1
    local integer sum = 0
    local integer entry = 0
    loop
        exitwhen entry >= bj_randDistCount
        if bj_randDistChance[entry] > 0 then
            set sum = sum + bj_randDistChance[entry]
            if GetRandomInt(1, sum) <= bj_randDistChance[entry] then
                set chosen = bj_randDistID[entry]
            endif
        endif
        set entry = entry + 1
    endloop
    return chosen
endfunction

// -1 is the draw that gives nothing.
function wf_DropLoot takes integer id, real x, real y returns item
    if id == -1 then
        return null
    endif
    set x = x + GetRandomReal(-wf_LOOT_SCATTER, wf_LOOT_SCATTER)
    return CreateItem(id, x, y + GetRandomReal(-wf_LOOT_SCATTER, wf_LOOT_SCATTER))
endfunction

function WidgetDropItem takes widget source, integer id returns item
    return wf_DropLoot(id, GetWidgetX(source), GetWidgetY(source))
endfunction

function UnitDropItem takes unit source, integer id returns item
    local item loot = wf_DropLoot(id, GetUnitX(source), GetUnitY(source))
    call SetItemDropID(loot, GetUnitTypeId(source))
    call UpdateStockAvailability(loot)
    return loot
endfunction

// The rules stock marketplaces on their own clock, with the kinds of item that they are told of here.
function UpdateStockAvailability takes item loot returns nothing
    call WarflowStockItemsLike(loot)
endfunction

// Optimised maps start the deliveries by one of these names, and the rules have started them already.
function StartStockUpdates takes nothing returns nothing
endfunction

function PerformStockUpdates takes nothing returns nothing
endfunction

function InitNeutralBuildings takes nothing returns nothing
endfunction

function UpdateEachStockBuildingEnum takes nothing returns nothing
    local integer tries = bj_STOCK_MAX_ITERATIONS
    local integer id
    loop
        set id = ChooseRandomItemEx(bj_stockPickedItemType, bj_stockPickedItemLevel)
        exitwhen IsItemIdSellable(id)
        set tries = tries - 1
        if tries == 0 then
            return
        endif
    endloop
    call AddItemToStock(GetEnumUnit(), id, 1, 1)
endfunction

function UpdateEachStockBuilding takes itemtype kind, integer level returns nothing
    set bj_stockPickedItemType = kind
    set bj_stockPickedItemLevel = level
    call wf_ForGroupOnce(GetUnitsOfTypeIdAll('nmrk'), function UpdateEachStockBuildingEnum)
endfunction

function RemovePurchasedItem takes nothing returns nothing
    call RemoveItemFromStock(GetSellingUnit(), GetItemTypeId(GetSoldItem()))
endfunction
