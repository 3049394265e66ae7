// Picking up, dropping, handing over and rearranging items.
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { type Point, squareAround } from "../geometry.ts";
import { finishTask } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../orders/order.ts";
import { approach, defineTask } from "../orders/tasks.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import { freeSlotOf, giveItem, INVENTORY_CODE, packOf, putOnGround, setSlot } from "./inventory.ts";
import { inventoryOf, itemOf } from "./item-state.ts";

const SLOT_NUMBERS = [1, 2, 3, 4, 5, 6];

function checkReceiver(game: Game, unit: Widget): Refusal | undefined {
  if (!game.units.isInWorld(unit) || !packOf(game, unit)?.canGet) return "NeedInventory";
  return freeSlotOf(game, unit) < 0 ? "Inventoryfull" : undefined;
}

const fetching = defineTask<Widget>("get item", {
  start: (game, unit, item) => approach(game, unit, item),
  arrived(game, unit, item, isInReach) {
    const refusal = isInReach && itemOf(game, item)?.holder === 0 ? checkReceiver(game, unit) : IMPOSSIBLE;
    if (!refusal) giveItem(game, unit, item);
    finishTask(game, unit, refusal);
  },
});

const parting = defineTask<{ readonly item: Widget; readonly to: Point | Handle }>("drop item", {
  start(game, unit, { to }) {
    const { constants } = game.objects;
    if (typeof to === "number") approach(game, unit, to, constants.number("GiveItemRange"));
    else approach(game, unit, squareAround(to, 1), constants.number("DropItemRange"));
  },
  arrived(game, unit, { item, to }, isInReach) {
    if (itemOf(game, item)?.holder !== unit) return finishTask(game, unit, IMPOSSIBLE);
    if (typeof to !== "number") {
      // What cannot be reached gets it as near as the unit came.
      putOnGround(game, item, isInReach ? to : game.units.positionOf(unit));
      return finishTask(game, unit);
    }
    const refusal = isInReach ? checkReceiver(game, to) : IMPOSSIBLE;
    if (!refusal) giveItem(game, to, item);
    return finishTask(game, unit, refusal);
  },
});

const getItem: OrderKind<UnitAbility> = {
  aims: ["target"],
  check: (game, unit, { target = 0 }) => (itemOf(game, target) ? checkReceiver(game, unit) : "Targetitem"),
  start: (game, unit, { target = 0 }) => fetching.begin(game, unit, target),
};

/** At a unit, it hands the item over. */
const dropItem: OrderKind<UnitAbility> = {
  aims: ["point", "target"],
  check(game, unit, { slot = 0, target }) {
    const item = itemOf(game, inventoryOf(game, unit)[slot] ?? 0);
    if (!item || target === unit) return IMPOSSIBLE;
    if (!packOf(game, unit)?.canDrop || !game.objects.item(item.typeId)?.isDroppable) return "Cantdropitem";
    if (target === undefined) return undefined;
    const isFriend =
      target > 0 && game.roster.areFriends(game.units.ownerOf(unit), game.units.ownerOf(target));
    return isFriend ? checkReceiver(game, target) : "Targetally";
  },
  start: (game, unit, { slot = 0, point, target = 0 }) =>
    parting.begin(game, unit, { item: inventoryOf(game, unit)[slot], to: point ?? target }),
};

/** Swaps the item in the order's `slot` with what is in the slot that the order's name gives. */
function moveToSlot(to: number): OrderKind<UnitAbility> {
  return {
    aims: ["none"],
    isInstant: true,
    check: (game, unit, { slot = 0 }) =>
      inventoryOf(game, unit)[slot] && to < (packOf(game, unit)?.slots ?? 0) ? undefined : IMPOSSIBLE,
    start(game, unit, { slot = 0 }) {
      const held = inventoryOf(game, unit);
      setSlot(game, unit, to, held[slot]);
      setSlot(game, unit, slot, held[to]);
    },
  };
}

export function installItemOrders({ rules }: Game): void {
  const moves = Object.fromEntries(
    SLOT_NUMBERS.map((number) => [`moveslot${number}`, moveToSlot(number - 1)]),
  );
  rules.abilities.set(INVENTORY_CODE, {
    isUnlisted: true,
    orders: { getitem: getItem, dropitem: dropItem, ...moves },
    smart: (game, _, target) => (itemOf(game, target) ? "getitem" : undefined),
  });
}
