// Move, attack, patrol, stop and hold, for one unit at a time.
import {
  NO_POINT,
  ORDER_ATTACK,
  ORDER_ATTACK_MOVE,
  ORDER_FOLLOW,
  ORDER_HOLD,
  ORDER_MOVE,
  ORDER_NONE,
  ORDER_PATROL,
  SLOT_MASK,
} from "../../core/codes.ts";
import { attackDestructable, attackGround, checkAttack } from "../combat/attack-order.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import { placeOf } from "../widgets.ts";
import { finishTask } from "./dispatch.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "./order.ts";
import { approach, defineTask } from "./tasks.ts";

export function mustMove(game: Game, unit: Handle): Refusal | undefined {
  return game.units.canMove(unit) ? undefined : IMPOSSIBLE;
}

function walkTo(game: Game, unit: Handle, order: number, { x, y }: Point): void {
  const { calls, views } = game.core;
  calls.orderToPoint(unit, order, x, y, NO_POINT, NO_POINT, 0, views.units.speed[unit & SLOT_MASK], 0, 0);
}

/** Following what cannot move would never end, so the unit just goes there. */
const visit = defineTask<Widget>("visit", {
  start: (game, unit, target) => approach(game, unit, target),
  arrived: (game, unit) => finishTask(game, unit),
});

const move: OrderKind = {
  aims: ["point", "target"],
  check: (game, unit, { target }) => (target === unit ? IMPOSSIBLE : mustMove(game, unit)),
  start(game, unit, { point, target = 0, delay = 0 }) {
    if (point) walkTo(game, unit, ORDER_MOVE, point);
    else if (target > 0 && game.units.canMove(target))
      game.core.calls.orderAtUnit(unit, ORDER_FOLLOW, target, delay);
    else visit.begin(game, unit, target);
  },
};

const attack: OrderKind = {
  aims: ["point", "target"],
  check: (game, unit, { target }) =>
    target === undefined ? mustMove(game, unit) : checkAttack(game, unit, target),
  start(game, unit, { point, target = 0, delay = 0 }) {
    if (point) walkTo(game, unit, ORDER_ATTACK_MOVE, point);
    else if (target > 0) game.core.calls.orderAtUnit(unit, ORDER_ATTACK, target, delay);
    else attackDestructable(game, unit, target);
  },
};

const patrol: OrderKind = {
  aims: ["point", "target"],
  check: mustMove,
  start(game, unit, { point, target = 0 }) {
    walkTo(game, unit, ORDER_PATROL, point ?? placeOf(game, target) ?? game.units.positionOf(unit));
  },
};

function inPlace(order: number): OrderKind {
  return { aims: ["none"], start: (game, unit) => game.core.calls.orderInPlace(unit, order) };
}

/** A right click attacks enemies and what is in the way, but not trees. Those who cannot hit it go along. */
function smartAttack(game: Game, unit: Handle, target: Widget): string | undefined {
  const { units, destructables } = game;
  const isHostile =
    target > 0
      ? game.areEnemies(units.ownerOf(unit), units.ownerOf(target))
      : destructables.get(target)?.definition.targetedAs.includes("debris");
  return isHostile && !checkAttack(game, unit, target) ? "attack" : undefined;
}

export function installBasicOrders({ rules }: Game): void {
  rules.orders
    .set("move", move)
    .set("attack", attack)
    .set("attackground", attackGround)
    .set("patrol", patrol);
  rules.orders.set("stop", inPlace(ORDER_NONE)).set("holdposition", inPlace(ORDER_HOLD));
  rules.smartOrders.push(smartAttack);
}
