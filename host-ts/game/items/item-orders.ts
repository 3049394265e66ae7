// Picking up, dropping, handing over and rearranging items.

import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { type Point, squareAround } from "../geometry.ts";
import { finishTask } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../orders/order.ts";
import { approach, defineTask } from "../orders/tasks.ts";
import { buysItems, checkPawning, pawnItem } from "../shops/pawning.ts";
import { refreshStats } from "../units/stats.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import {
  checkTaking,
  dropOverflow,
  giveItem,
  INVENTORY_CODE,
  packOf,
  putOnGround,
  setSlot,
} from "./inventory.ts";
import { inventoryOf, itemDefinitionOf, itemOf } from "./item-state.ts";
import { SORT_ORDER, sortItems } from "./sorting.ts";

const SLOT_NUMBERS = [1, 2, 3, 4, 5, 6];

function checkReceiver(game: Game, unit: Widget, item: Widget): Refusal | undefined {
  const definition = itemDefinitionOf(game, item);
  return definition ? checkTaking(game, unit, definition) : "Targetitem";
}

function checkParting(game: Game, unit: Handle, item: Widget, to: Widget): Refusal | undefined {
  if (buysItems(game, to)) return checkPawning(game, unit, item, to);
  const isFriend = to > 0 && game.roster.areFriends(game.units.ownerOf(unit), game.units.ownerOf(to));
  return isFriend ? checkReceiver(game, to, item) : "Targetally";
}

const fetching = defineTask<Widget>("get item", {
  start: (game, unit, item) =>
    approach(game, unit, item, game.objects.constants.number("PickupItemRange") - game.units.radiusOf(unit)),
  arrived(game, unit, item, isInReach) {
    const refusal =
      isInReach && itemOf(game, item)?.holder === 0 ? checkReceiver(game, unit, item) : IMPOSSIBLE;
    if (!refusal) giveItem(game, unit, item);
    finishTask(game, unit, refusal);
  },
});

const parting = defineTask<{ readonly item: Widget; readonly to: Point | Handle }>("drop item", {
  start(game, unit, { to }) {
    const { constants } = game.objects;
    if (typeof to !== "number") approach(game, unit, squareAround(to, 1), constants.number("DropItemRange"));
    else approach(game, unit, to, constants.number(buysItems(game, to) ? "PawnItemRange" : "GiveItemRange"));
  },
  arrived(game, unit, { item, to }, isInReach) {
    if (itemOf(game, item)?.holder !== unit) return finishTask(game, unit, IMPOSSIBLE);
    if (typeof to !== "number") {
      // What cannot be reached gets it as near as the unit came.
      putOnGround(game, item, isInReach ? to : game.units.positionOf(unit));
      return finishTask(game, unit);
    }
    const refusal = isInReach ? checkParting(game, unit, item, to) : IMPOSSIBLE;
    if (refusal) return finishTask(game, unit, refusal);
    if (buysItems(game, to)) pawnItem(game, unit, item, to);
    else giveItem(game, to, item);
    return finishTask(game, unit);
  },
});

const getItem: OrderKind<UnitAbility> = {
  aims: ["target"],
  check: (game, unit, { target = 0 }) => checkReceiver(game, unit, target),
  start: (game, unit, { target = 0 }) => fetching.begin(game, unit, target),
};

/** At a unit, it hands the item over; at a shop, it sells it. */
const dropItem: OrderKind<UnitAbility> = {
  aims: ["point", "target"],
  check(game, unit, { slot = 0, target }) {
    const item = inventoryOf(game, unit)[slot] ?? 0;
    const definition = itemDefinitionOf(game, item);
    if (!definition || target === unit || game.units.statsOf(unit).isIllusion) return IMPOSSIBLE;
    if (!packOf(game, unit)?.canDrop || !definition.isDroppable) return "Cantdropitem";
    return target === undefined ? undefined : checkParting(game, unit, item, target);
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
      refreshStats(game, unit);
    },
  };
}

const sort: OrderKind<UnitAbility> = {
  aims: ["none"],
  isInstant: true,
  start: (game, unit) => sortItems(game, unit),
};

export function installItemOrders({ rules }: Game): void {
  const moves = Object.fromEntries(
    SLOT_NUMBERS.map((number) => [`moveslot${number}`, moveToSlot(number - 1)]),
  );
  rules.abilities.set(INVENTORY_CODE, {
    isUnlisted: true,
    orders: { getitem: getItem, dropitem: dropItem, [SORT_ORDER]: sort, ...moves },
    lost: dropOverflow,
    smart: (game, _, target) => (itemOf(game, target) ? "getitem" : undefined),
  });
}
