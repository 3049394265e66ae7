import {
  ORDER_ATTACK,
  ORDER_ATTACK_MOVE,
  ORDER_FOLLOW,
  ORDER_HOLD,
  ORDER_MOVE,
  ORDER_PATROL,
  ORDER_STRIKE,
  SLOT_MASK,
} from "../../../core/codes.ts";
import type { Handle, Widget } from "../../../game/commands.ts";
import type { Point } from "../../../game/geometry.ts";
import { finishTask, isIdle, issueOrder, stopUnit } from "../../../game/orders/dispatch.ts";
import { aimOf, type Order } from "../../../game/orders/order.ts";
import { orderIdOf, orderNameOf } from "../../../game/orders/order-ids.ts";
import { clearQueue, orderQueues } from "../../../game/orders/order-queues.ts";
import { taskKindOf } from "../../../game/orders/tasks.ts";
import { canRally, rallyPointOf, rallyWidgetOf } from "../../../game/production/rally.ts";
import { giveShopOrder } from "../../../game/shops/shop-orders.ts";
import { placeOf } from "../../../game/widgets.ts";
import { BOOLEAN, INTEGER, type Kind, NOTHING, optional, REAL, STRING } from "../../runtime/kinds.ts";
import { type Native, native, type Subject } from "../../runtime/native.ts";
import { defineResponses } from "../../runtime/responses.ts";
import type { Script } from "../../runtime/script.ts";
import { defineScriptState } from "../../runtime/state.ts";
import { isAwaited } from "../../runtime/triggers.ts";
import { DESTRUCTABLE, ITEM, PLAYER, UNIT, WIDGET } from "../../runtime/widget-kinds.ts";
import { GROUP, membersOf } from "../basics/groups.ts";
import { LOCATION } from "../basics/places.ts";
import { scriptNameOf, unitTypeNamed } from "../basics/type-names.ts";
import { isHeard, raiseUnitEvent, unitEvent } from "./unit-triggers.ts";

const ORDER_OPERATIONS = 50;
/** The ids of named orders are below this, and those of objects above. */
const LEAST_OBJECT_ID = 1 << 24;
const EVENTS_BY_AIM = {
  none: unitEvent("ISSUED_ORDER"),
  point: unitEvent("ISSUED_POINT_ORDER"),
  target: unitEvent("ISSUED_TARGET_ORDER"),
};
const CORE_ORDERS = new Map([
  [ORDER_MOVE, "move"],
  [ORDER_FOLLOW, "move"],
  [ORDER_ATTACK_MOVE, "attack"],
  [ORDER_ATTACK, "attack"],
  [ORDER_STRIKE, "attack"],
  [ORDER_PATROL, "patrol"],
  [ORDER_HOLD, "holdposition"],
]);

const answers = defineResponses({
  GetOrderedUnit: UNIT,
  GetIssuedOrderId: INTEGER,
  GetOrderPointX: REAL,
  GetOrderPointY: REAL,
  GetOrderTarget: WIDGET,
  GetOrderTargetUnit: UNIT,
  GetOrderTargetItem: ITEM,
  GetOrderTargetDestructable: DESTRUCTABLE,
});

/** By unit, the name of the last order that was not instant. */
const lastOrders = defineScriptState("lastOrders", () => new Map<Handle, string>());

function idOfName(name: string): number {
  const id = orderIdOf(name.toLowerCase());
  return id < LEAST_OBJECT_ID ? id : 0;
}

/** An order as the rules name it, from a script's word for it or for a unit type. */
const NAMED: Kind<string> = {
  ...STRING,
  read(script, value) {
    const name = STRING.read(script, value) ?? "";
    return idOfName(name) === 0 ? unitTypeNamed(script.game, name) : name.toLowerCase();
  },
};
const NUMBERED: Kind<string> = {
  type: "integer",
  read: (_, id) => orderNameOf(id as number),
  write: (_, name) => orderIdOf(name),
};

function issue({ game, threads }: Script, unit: Handle, order: Order): boolean {
  threads.charge(ORDER_OPERATIONS);
  return issueOrder(game, unit, order) === undefined;
}

function issueToAll(script: Script, units: readonly Handle[], order: Order): boolean {
  return units.filter((unit) => issue(script, unit, order)).length > 0;
}

function shop(
  { game }: Script,
  player: number,
  at: Handle,
  order: string,
  aim: { target?: Widget; point?: Point } = {},
): boolean {
  return giveShopOrder(game, { player, shop: at, order, ...aim }) === undefined;
}

/** Each way of ordering comes in two: by a word, and by an id. */
function* waysOfOrdering(byId: string, name: Kind<string>): Generator<[string, Native]> {
  const toUnit = (script: Script, unit: Handle, order: string, x: number, y: number) =>
    issue(script, unit, { name: order, point: { x, y } });
  const atTarget = (script: Script, unit: Handle, order: string, target: Widget) =>
    issue(script, unit, { name: order, target });
  yield [
    `IssueImmediateOrder${byId}`,
    native([UNIT, name], BOOLEAN, (script, unit, order) => issue(script, unit, { name: order })),
  ];
  yield [`IssuePointOrder${byId}`, native([UNIT, name, REAL, REAL], BOOLEAN, toUnit)];
  yield [`IssueBuildOrder${byId}`, native([UNIT, name, REAL, REAL], BOOLEAN, toUnit)];
  yield [
    `IssueInstantPointOrder${byId}`,
    native([UNIT, name, REAL, REAL, optional(WIDGET)], BOOLEAN, toUnit),
  ];
  yield [
    `IssuePointOrder${byId}Loc`,
    native([UNIT, name, LOCATION], BOOLEAN, (script, unit, order, point) =>
      issue(script, unit, { name: order, point }),
    ),
  ];
  yield [`IssueTargetOrder${byId}`, native([UNIT, name, WIDGET], BOOLEAN, atTarget)];
  yield [`IssueInstantTargetOrder${byId}`, native([UNIT, name, WIDGET, optional(WIDGET)], BOOLEAN, atTarget)];
  yield [
    `GroupImmediateOrder${byId}`,
    native([GROUP, name], BOOLEAN, (script, group, order) =>
      issueToAll(script, membersOf(script, group), { name: order }),
    ),
  ];
  yield [
    `GroupPointOrder${byId}`,
    native([GROUP, name, REAL, REAL], BOOLEAN, (script, group, order, x, y) =>
      issueToAll(script, membersOf(script, group), { name: order, point: { x, y } }),
    ),
  ];
  yield [
    `GroupPointOrder${byId}Loc`,
    native([GROUP, name, LOCATION], BOOLEAN, (script, group, order, point) =>
      issueToAll(script, membersOf(script, group), { name: order, point }),
    ),
  ];
  yield [
    `GroupTargetOrder${byId}`,
    native([GROUP, name, WIDGET], BOOLEAN, (script, group, order, target) =>
      issueToAll(script, membersOf(script, group), { name: order, target }),
    ),
  ];
  yield [`IssueNeutralImmediateOrder${byId}`, native([PLAYER, UNIT, name], BOOLEAN, shop)];
  yield [
    `IssueNeutralPointOrder${byId}`,
    native([PLAYER, UNIT, name, REAL, REAL], BOOLEAN, (script, player, at, order, x, y) =>
      shop(script, player, at, order, { point: { x, y } }),
    ),
  ];
  yield [
    `IssueNeutralTargetOrder${byId}`,
    native([PLAYER, UNIT, name, WIDGET], BOOLEAN, (script, player, at, order, target) =>
      shop(script, player, at, order, { target }),
    ),
  ];
}

function queueing(script: Script, unit: Handle, order: Order): boolean {
  return issueOrder(script.game, unit, order, true) === undefined;
}

function currentOrder(script: Script, unit: Handle): string | undefined {
  const { game } = script;
  if (taskKindOf(game, unit) !== undefined) return lastOrders(script).get(unit);
  return CORE_ORDERS.get(game.core.views.units.order[unit & SLOT_MASK]);
}

function announce(script: Script, unit: Handle, order: Order): void {
  const event = EVENTS_BY_AIM[aimOf(order)];
  if (!script.game.units.exists(unit) || !isHeard(script, event, unit)) return;
  const { name, wasSmart, point, target } = order;
  const responses = answers.of({
    GetOrderedUnit: unit,
    GetIssuedOrderId: orderIdOf(wasSmart ? "smart" : name),
    GetOrderPointX: point?.x,
    GetOrderPointY: point?.y,
    GetOrderTarget: target,
    GetOrderTargetUnit: target,
    GetOrderTargetItem: target,
    GetOrderTargetDestructable: target,
  });
  raiseUnitEvent(script, event, unit, responses);
}

function rallyWidget(kind: Kind<Widget>): Native {
  return native([UNIT], kind, ({ game }, unit) =>
    canRally(game, unit) ? rallyWidgetOf(game, unit) : undefined,
  );
}

export const orders: Subject = {
  title: "Orders",
  natives: {
    ...answers.natives,
    ...Object.fromEntries([...waysOfOrdering("", NAMED), ...waysOfOrdering("ById", NUMBERED)]),
    BlzQueueImmediateOrderById: native([UNIT, NUMBERED], BOOLEAN, (script, unit, name) =>
      queueing(script, unit, { name }),
    ),
    BlzQueuePointOrderById: native([UNIT, NUMBERED, REAL, REAL], BOOLEAN, (script, unit, name, x, y) =>
      queueing(script, unit, { name, point: { x, y } }),
    ),
    BlzQueueBuildOrderById: native([UNIT, NUMBERED, REAL, REAL], BOOLEAN, (script, unit, name, x, y) =>
      queueing(script, unit, { name, point: { x, y } }),
    ),
    BlzQueueTargetOrderById: native([UNIT, NUMBERED, WIDGET], BOOLEAN, (script, unit, name, target) =>
      queueing(script, unit, { name, target }),
    ),
    BlzQueueInstantPointOrderById: native(
      [UNIT, NUMBERED, REAL, REAL, optional(WIDGET)],
      BOOLEAN,
      (script, unit, name, x, y) => queueing(script, unit, { name, point: { x, y } }),
    ),
    BlzQueueInstantTargetOrderById: native(
      [UNIT, NUMBERED, WIDGET, optional(WIDGET)],
      BOOLEAN,
      (script, unit, name, target) => queueing(script, unit, { name, target }),
    ),
    // A shop serves at once, so there is nothing to wait behind.
    BlzQueueNeutralImmediateOrderById: native([PLAYER, UNIT, NUMBERED], BOOLEAN, shop),
    BlzQueueNeutralPointOrderById: native(
      [PLAYER, UNIT, NUMBERED, REAL, REAL],
      BOOLEAN,
      (script, player, at, order, x, y) => shop(script, player, at, order, { point: { x, y } }),
    ),
    BlzQueueNeutralTargetOrderById: native(
      [PLAYER, UNIT, NUMBERED, WIDGET],
      BOOLEAN,
      (script, player, at, order, target) => shop(script, player, at, order, { target }),
    ),
    BlzGetUnitOrderCount: native(
      [UNIT],
      INTEGER,
      ({ game }, unit) => Number(!isIdle(game, unit)) + (orderQueues(game).get(unit)?.length ?? 0),
    ),
    BlzUnitClearOrders: native([UNIT, BOOLEAN], NOTHING, ({ game }, unit, isOnlyQueued) =>
      isOnlyQueued ? clearQueue(game, unit) : stopUnit(game, unit),
    ),
    BlzUnitForceStopOrder: native([UNIT, BOOLEAN], NOTHING, ({ game }, unit, clearsQueue) =>
      clearsQueue ? stopUnit(game, unit) : finishTask(game, unit),
    ),
    OrderId: native([STRING], INTEGER, (_, name) => idOfName(name)),
    OrderId2String: native([INTEGER], STRING, ({ game }, id) =>
      id < LEAST_OBJECT_ID ? orderNameOf(id) : scriptNameOf(game, orderNameOf(id) ?? ""),
    ),
    GetUnitCurrentOrder: native([UNIT], NUMBERED, currentOrder),
    GetOrderPointLoc: native([], LOCATION, (script) => {
      const { GetOrderPointX: x, GetOrderPointY: y } = answers.now(script);
      return x === undefined || y === undefined ? undefined : { x, y };
    }),
    GetUnitRallyPoint: native([UNIT], LOCATION, ({ game }, unit) =>
      canRally(game, unit) ? (rallyPointOf(game, unit) ?? placeOf(game, unit)) : undefined,
    ),
    GetUnitRallyUnit: rallyWidget(UNIT),
    GetUnitRallyDestructable: rallyWidget(DESTRUCTABLE),
  },
  install(script) {
    const { game } = script;
    game.hooks.orderStarted.listen((unit, order, isInstant) => {
      if (!isInstant && taskKindOf(game, unit) !== undefined) lastOrders(script).set(unit, order.name);
      announce(script, unit, order);
    });
    game.hooks.marched.listen((units, order) => {
      const { ofPlayer, ofUnit } = EVENTS_BY_AIM.point;
      if (isAwaited(script, ofPlayer) || isAwaited(script, ofUnit))
        for (const unit of units) announce(script, unit, order);
    });
    game.hooks.left.listen((unit) => lastOrders(script).delete(unit));
  },
};
