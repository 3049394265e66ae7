import type { Handle, Widget } from "../../../game/commands.ts";
import { giveItem, packOf, putOnGround, setSlot } from "../../../game/items/inventory.ts";
import { inventoryOf } from "../../../game/items/item-state.ts";
import { issueOrder } from "../../../game/orders/dispatch.ts";
import type { Order } from "../../../game/orders/order.ts";
import { BOOLEAN, INTEGER, NOTHING, REAL, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { ITEM, UNIT, WIDGET } from "../../runtime/widget-kinds.ts";
import { isItemLeaving, makeItem } from "./items.ts";

type Aim = Pick<Order, "point" | "target">;

function slotOf({ game }: Script, unit: Handle, item: Widget): number {
  return inventoryOf(game, unit).indexOf(item);
}

/** With no room for it, it lies at the unit's feet. */
function giveNew(script: Script, unit: Handle, typeId: string): Widget {
  const item = makeItem(script, typeId, script.game.units.positionOf(unit));
  if (item !== 0) giveItem(script.game, unit, item);
  return item;
}

function drop(script: Script, unit: Handle, item: Widget): Widget {
  if (item === 0 || slotOf(script, unit, item) < 0) return 0;
  putOnGround(script.game, item, script.game.units.positionOf(unit));
  return item;
}

/** `nameFor` is given the item's slot, from 0. */
function orderWith(
  script: Script,
  unit: Handle,
  item: Widget,
  nameFor: (slot: number) => string,
  aim: Aim = {},
): boolean {
  const slot = slotOf(script, unit, item);
  return slot >= 0 && issueOrder(script.game, unit, { name: nameFor(slot), slot, ...aim }) === undefined;
}

const dropping = () => "dropitem";
const using = (slot: number) => `useslot${slot + 1}`;

export const inventories: Subject = {
  title: "Inventories",
  natives: {
    UnitAddItem: native(
      [UNIT, ITEM],
      BOOLEAN,
      (script, unit, item) =>
        !isItemLeaving(script, item) && slotOf(script, unit, item) < 0 && giveItem(script.game, unit, item),
    ),
    UnitAddItemById: native([UNIT, TYPE_ID], ITEM, giveNew),
    UnitAddItemToSlotById: native([UNIT, TYPE_ID, INTEGER], BOOLEAN, (script, unit, typeId, wanted) => {
      const { game } = script;
      const isFree = () =>
        wanted >= 0 && wanted < (packOf(game, unit)?.slots ?? 0) && !inventoryOf(game, unit)[wanted];
      if (!isFree()) return false;
      const item = giveNew(script, unit, typeId);
      if (item !== 0 && slotOf(script, unit, item) >= 0 && isFree()) {
        setSlot(game, unit, slotOf(script, unit, item), 0);
        setSlot(game, unit, wanted, item);
      }
      return item !== 0;
    }),
    UnitRemoveItem: native([UNIT, ITEM], NOTHING, drop),
    UnitRemoveItemFromSlot: native([UNIT, INTEGER], ITEM, (script, unit, slot) =>
      drop(script, unit, inventoryOf(script.game, unit)[slot] ?? 0),
    ),
    UnitHasItem: native([UNIT, ITEM], BOOLEAN, (script, unit, item) => slotOf(script, unit, item) >= 0),
    UnitItemInSlot: native([UNIT, INTEGER], ITEM, ({ game }, unit, slot) => inventoryOf(game, unit)[slot]),
    UnitInventorySize: native([UNIT], INTEGER, ({ game }, unit) => packOf(game, unit)?.slots),
    UnitDropItemPoint: native([UNIT, ITEM, REAL, REAL], BOOLEAN, (script, unit, item, x, y) =>
      orderWith(script, unit, item, dropping, { point: { x, y } }),
    ),
    UnitDropItemTarget: native([UNIT, ITEM, WIDGET], BOOLEAN, (script, unit, item, target) =>
      orderWith(script, unit, item, dropping, { target }),
    ),
    UnitDropItemSlot: native([UNIT, ITEM, INTEGER], BOOLEAN, (script, unit, item, to) =>
      orderWith(script, unit, item, () => `moveslot${to + 1}`),
    ),
    UnitUseItem: native([UNIT, ITEM], BOOLEAN, (script, unit, item) => orderWith(script, unit, item, using)),
    UnitUseItemPoint: native([UNIT, ITEM, REAL, REAL], BOOLEAN, (script, unit, item, x, y) =>
      orderWith(script, unit, item, using, { point: { x, y } }),
    ),
    UnitUseItemTarget: native([UNIT, ITEM, WIDGET], BOOLEAN, (script, unit, item, target) =>
      orderWith(script, unit, item, using, { target }),
    ),
  },
};
