// Items, shops' stock and destructables. Inventory slots count from 1.
import { each, match, type Rows, when } from "../rows.ts";

const ITEMS: Rows = {
  "item CreateItemLoc(id, location)": "bj_lastCreatedItem = CreateItem(id, location.xy)",
  "item GetLastCreatedItem()": "bj_lastCreatedItem",
  "item GetLastRemovedItem()": "bj_lastRemovedItem",
  "location GetItemLoc(item)": "Location(item.xy)",
  "SetItemPositionLoc(item, location)": "SetItemPosition(item, location.xy)",
  "real GetItemLifeBJ(widget)": "GetWidgetLife",
  "SetItemLifeBJ(widget, real life)": "SetWidgetLife",
  ...each(["Invulnerable", "DropOnDeath", "Droppable"], (name) => ({
    [`SetItem${name}BJ(item, flag)`]: `SetItem${name}`,
  })),
  "SetItemPlayerBJ(item, player, flag)": "SetItemPlayer",
  "SetItemVisibleBJ(flag, item)": "SetItemVisible(item, flag)",
  "boolean IsItemHiddenBJ(item)": "not IsItemVisible(item)",
  "ItemAddIndicatorBJ(item, rgba)": "AddIndicator(item, rgba)",
  "integer ChooseRandomItemBJ(level)": "ChooseRandomItem",
  "integer ChooseRandomItemExBJ(level, itemtype)": "ChooseRandomItemEx(itemtype, level)",
  "EnumItemsInRectBJ(rect, code)": "EnumItemsInRect(rect, null, code)",
  "boolean CheckItemStatus(item, integer status)": match("status", "bj_ITEM_STATUS_", {
    HIDDEN: "IsItemHiddenBJ(item)",
    OWNED: "IsItemOwned(item)",
    INVULNERABLE: "IsItemInvulnerable(item)",
    POWERUP: "IsItemPowerup(item)",
    SELLABLE: "IsItemSellable(item)",
    PAWNABLE: "IsItemPawnable(item)",
  }),
  "boolean CheckItemcodeStatus(id, integer status)": match("status", "bj_ITEMCODE_STATUS_", {
    POWERUP: "IsItemIdPowerup(id)",
    SELLABLE: "IsItemIdSellable(id)",
    PAWNABLE: "IsItemIdPawnable(id)",
  }),
};

const INVENTORIES: Rows = {
  "boolean UnitAddItemSwapped(item, unit)": "UnitAddItem(unit, item)",
  // Made on the ground first, where it stays if the unit has no room, and named before any trigger hears of it.
  "item UnitAddItemByIdSwapped(id, unit)": [
    "bj_lastCreatedItem = CreateItem(id, unit.xy)",
    "UnitAddItem(unit, bj_lastCreatedItem)",
    "bj_lastCreatedItem",
  ],
  "UnitRemoveItemSwapped(item, unit)": ["bj_lastRemovedItem = item", "UnitRemoveItem(unit, item)"],
  "item UnitRemoveItemFromSlotSwapped(slot, unit)":
    "bj_lastRemovedItem = UnitRemoveItemFromSlot(unit, slot - 1)",
  "item UnitItemInSlotBJ(unit, slot)": "UnitItemInSlot(unit, slot - 1)",
  "integer UnitInventorySizeBJ(unit)": "UnitInventorySize",
  "boolean UnitHasItemOfTypeBJ(unit, id)": "GetInventoryIndexOfItemTypeBJ(unit, id) > 0",
  "item GetItemOfTypeFromUnitBJ(unit, id)": when({
    "UnitHasItemOfTypeBJ(unit, id)": "UnitItemInSlotBJ(unit, GetInventoryIndexOfItemTypeBJ(unit, id))",
  }),
  "boolean UnitDropItemPointBJ(unit, item, x, y)": "UnitDropItemPoint",
  "boolean UnitDropItemPointLoc(unit, item, location)": "UnitDropItemPoint(unit, item, location.xy)",
  "boolean UnitDropItemSlotBJ(unit, item, slot)": "UnitDropItemSlot(unit, item, slot - 1)",
  "boolean UnitDropItemTargetBJ(unit, item, widget)": "UnitDropItemTarget",
  "boolean UnitUseItemDestructable(unit, item, widget)": "UnitUseItemTarget",
  "boolean UnitUseItemPointLoc(unit, item, location)": "UnitUseItemPoint(unit, item, location.xy)",
  ...each(["Item", "Unit"], (ware) => ({
    [`Add${ware}ToStockBJ(id, unit, count, integer most)`]: `Add${ware}ToStock(unit, id, count, most)`,
    [`Remove${ware}FromStockBJ(id, unit)`]: `Remove${ware}FromStock(unit, id)`,
  })),
};

const DESTRUCTABLES: Rows = {
  "destructable CreateDestructableLoc(id, location, facing, real scale, integer variation)":
    "bj_lastCreatedDestructable = CreateDestructable(id, location.xy, facing, scale, variation)",
  "destructable CreateDeadDestructableLocBJ(id, location, facing, real scale, integer variation)":
    "bj_lastCreatedDestructable = CreateDeadDestructable(id, location.xy, facing, scale, variation)",
  "destructable GetLastCreatedDestructable()": "bj_lastCreatedDestructable",
  "location GetDestructableLoc(destructable)": "Location(destructable.xy)",
  "ShowDestructableBJ(flag, destructable)": "ShowDestructable(destructable, flag)",
  "SetDestructableInvulnerableBJ(destructable, flag)": "SetDestructableInvulnerable",
  "boolean IsDestructableInvulnerableBJ(destructable)": "IsDestructableInvulnerable",
  "boolean IsDestructableDeadBJ(destructable)": "GetDestructableLife(destructable) <= 0",
  "boolean IsDestructableAliveBJ(destructable)": "GetDestructableLife(destructable) > 0",
  "SetDestructableMaxLifeBJ(destructable, real life)": "SetDestructableMaxLife",
  "SetDestructableLifePercentBJ(destructable, percent)":
    "SetDestructableLife(destructable, GetDestructableMaxLife(destructable) * percent / 100)",
  "SetDestructableAnimationBJ(destructable, text)": "SetDestructableAnimation",
  "QueueDestructableAnimationBJ(destructable, text)": "QueueDestructableAnimation",
  "SetDestAnimationSpeedPercent(destructable, percent)":
    "SetDestructableAnimationSpeed(destructable, percent / 100)",
  "DestructableAddIndicatorBJ(destructable, rgba)": "AddIndicator(destructable, rgba)",
  "EnumDestructablesInRectAll(rect, code)": "EnumDestructablesInRect(rect, null, code)",
  "wf_ForDestructablesOnce(rect, boolexpr, code)": ["EnumDestructablesInRect", "RemoveRect(rect)"],
  "real wf_DistanceTo(destructable, location)":
    "wf_Length(destructable.x - location.x, destructable.y - location.y)",
  "boolean EnumDestructablesInCircleBJFilter()":
    "wf_DistanceTo(GetFilterDestructable(), bj_enumDestructableCenter) <= bj_enumDestructableRadius",
  "EnumDestructablesInCircleBJ(radius, location, code)": [
    "bj_enumDestructableCenter = location",
    "bj_enumDestructableRadius = radius",
    "wf_ForDestructablesOnce(GetRectFromCircleBJ(location, radius), filterEnumDestructablesInCircleBJ, code)",
  ],
};

export const THINGS: Rows = { ...ITEMS, ...INVENTORIES, ...DESTRUCTABLES };
